import json

import numpy as np
import pytest

from arcadelib import Controls, Game, Replay, Vec2, simulate
from arcadelib.engine.history import History
from arcadelib.engine.replay import RulesChanged
from arcadelib.engine.run import Recipe
from arcadelib.engine.slips import Slip


class Diary(Game):
    mood = None

    def start(self):
        self.entries = [self.best_score]

    def update(self, dt, controls):
        self.entries.append((controls, self.random.random()))


def record(**options):
    history = History(Recipe(Diary, seed=5, options=options), best_score=40)
    history.step(Controls(("a",), ("a",), (), Vec2(1.25, 2)))
    for _ in range(600):
        history.step(Controls(("a",), mouse=Vec2(1.25, 2)))
    return history


@pytest.fixture
def path(tmp_path):
    return record().replay().save(tmp_path)


def rewrite(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_bytes()) | changes), encoding="utf-8")


def test_a_small_file_brings_back_the_whole_run(tmp_path):
    history = record(mood=(1, "two"))
    path = history.replay().save(tmp_path)
    assert path.stat().st_size < 400
    assert Replay.load(path) == history.replay()
    game = simulate(Diary, replay=path).game
    assert (game.entries, game.mood) == (history.run.game.entries, (1, "two"))
    assert simulate(Diary, steps=7, replay=Replay.load(path)).run.steps == 7


def test_saving_never_overwrites(path):
    before = path.read_bytes()
    assert record(mood=1).replay().save(path.parent).name == "diary-2.replay.json"
    assert path.read_bytes() == before


def test_changed_rules_are_noted_and_the_replay_still_plays(path):
    class Revised(Diary):
        rules_version = 2

    with pytest.warns(RulesChanged, match="from version 1 to 2") as caught:
        assert simulate(Revised, replay=path).run.steps == 601
    assert caught[0].filename == __file__


def test_an_option_that_a_file_cannot_hold_is_asked_for(tmp_path):
    path = record(mood=np.zeros(2)).replay().save(tmp_path)
    with pytest.raises(Slip, match="Give simulate the same option"):
        simulate(Diary, replay=path)
    assert simulate(Diary, replay=path, mood=1).game.mood == 1


def test_a_replay_refuses_another_game_or_other_input(path):
    with pytest.raises(Slip, match="a replay of Diary, not of Game"):
        simulate(Game, replay=path)
    with pytest.raises(Slip, match="its own input"):
        simulate(Diary, replay=path, autopilot=True)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"version": 2}, "Upgrade arcadelib"),
        ({"format": "other"}, "save one with the button"),
        ({"steps": 10**12}, "24 hours"),
        ({"seed": "one"}, "whole number"),
        ({"controls": [[0, ["nokey"], [], [], [0, 0]]]}, "no key called"),
        ({"controls": 5}, "not a replay"),
        ({"options": {"mood": "print('code')"}}, "not a replay"),
    ],
)
def test_a_damaged_file_is_refused_with_the_reason(path, changes, words):
    rewrite(path, **changes)
    with pytest.raises(Slip, match=words):
        Replay.load(path)


def test_a_file_that_is_not_json_is_refused(path):
    path.write_bytes(b"\x80\x04not json")
    with pytest.raises(Slip, match="not a replay"):
        Replay.load(path)
