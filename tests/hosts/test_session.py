import json
import sys
import threading
from base64 import b64decode

import numpy as np
import pytest

from arcadelib import Figure, Game, Handle, Intent, Slider, Sound, button, simulate
from arcadelib.engine.clock import DT, MAX_CATCH_UP
from arcadelib.engine.run import Recipe
from arcadelib.hosts import session as session_module
from arcadelib.hosts.session import DIVERGED, Session

BEEP = Sound(440)


class Walker(Game):
    """Walks right."""

    stride = Slider(1, 5, 1)

    def start(self):
        self.x = 0
        self.to_beat = self.best_score

    def update(self, dt, controls):
        self.x += self.stride * (10 if controls.held("right") else 1)
        if controls.pressed("space"):
            print("jump")
            self.play_sound(BEEP)
            self.best_score += 5
        if controls.pressed("x"):
            self.x /= 0

    def draw(self, screen):
        screen.text(str(self.x), (0, 0), "white")

    def draw_overlay(self, screen):
        screen.text(f"best {self.to_beat} at {self.x}", (0, 0), "white")


def start(game, **options):
    return Session(Recipe(game, options=options))


def tell(session, *commands):
    return session.answer({"commands": commands})


def tick(session, *events, steps=1):
    for _ in range(steps):
        answer = session.answer({"elapsed": DT, "events": events})
        events = ()
    return answer


def tap(session, key):
    answer = tick(session, ("down", key), ("up", key))
    tick(session)
    return answer


def test_a_frame_is_sent_only_when_the_page_lacks_it():
    session = start(Walker)
    assert tell(session, ["hello", 0]).frame.texts == ["0"]
    assert tell(session).frame is None
    assert tick(session, ("down", "right")).frame.texts == ["10"]
    assert tell(session, ["redraw", True]).frame.texts == ["10"]
    assert tell(session, ["hello", 0]).frame.texts == ["10"]


def test_catching_up_is_bounded():
    assert start(Walker).answer({"elapsed": 3600}).status["position"] == MAX_CATCH_UP


def test_everything_for_the_page_is_plain_data():
    session = start(Walker)
    for data in (session.about, tap(session, "space").status):
        assert json.loads(json.dumps(data, allow_nan=False)) == data
    assert session.about["description"] == "Walks right."


def test_a_sounds_samples_are_sent_once_to_each_page():
    session = start(Walker)
    [first], [second] = (tap(session, "space").status["sounds"] for _ in range(2))
    assert np.array_equal(np.frombuffer(b64decode(first["samples"]), np.float32), BEEP.samples())
    assert second == {"id": first["id"]}
    tell(session, ["hello", 0])
    assert tap(session, "space").status["sounds"] == [first]


def test_start_sees_the_pages_best_score_and_a_restart_keeps_a_new_one():
    session = start(Walker)
    assert tell(session, ["hello", 30], ["overlay", True]).frame.texts[1] == "best 30 at 0"
    assert tap(session, "space").status["best"] == 35
    assert tell(session, ["restart"]).frame.texts[1] == "best 35 at 0"


def test_prints_go_to_the_stage_but_another_threads_do_not(capsys):
    class Busy(Game):
        def start(self):
            print("mine")
            other = threading.Thread(target=print, args=["theirs"])
            other.start()
            other.join()

    stdout = sys.stdout
    assert tell(start(Busy)).status["prints"] == "mine\n"
    assert sys.stdout is stdout
    assert capsys.readouterr().out == "theirs\n"


def test_an_error_names_only_the_students_lines():
    class Typo(Game):
        def draw(self, screen):
            screen.circle((0, 0), 5, "ornage")

    error = start(Typo).error
    assert "orange" in error
    assert error.count(", in ") == 1
    assert error.endswith('in draw:\n    screen.circle((0, 0), 5, "ornage")')


@pytest.mark.parametrize("hook", ["start", "update", "draw"])
@pytest.mark.parametrize(("mishap", "words"), [("loop", "never ends"), ("exit", "SystemExit")])
def test_no_hook_can_hang_or_end_the_host(monkeypatch, hook, mishap, words):
    monkeypatch.setattr(session_module, "STEP_SECONDS", 0.05)
    monkeypatch.setattr(session_module, "START_SECONDS", 0.05)

    def misbehave(self, *_):
        while mishap == "loop":
            pass
        sys.exit()

    session = start(type("Bad", (Game,), {hook: misbehave}))
    assert words in tick(session).status["error"]
    commands = [["step"], ["seek", 0], ["overlay", True], ["resume"], ["hello", 9]]
    assert words in tell(session, *commands).status["error"]


def test_interrupting_a_games_start_interrupts_the_cell():
    class Interrupted(Game):
        def start(self):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        start(Interrupted)


def test_a_played_poster_covers_a_game_until_it_is_played():
    class Demo(Walker):
        poster_steps = 3

        def autopilot(self):
            return Intent({"right", "space"})

    session = start(Demo)
    frame, status = tell(session, ["hello", 7])
    assert (frame.texts, session.poster.texts, status["prints"]) == (["30"], ["30"], "")
    assert tick(session).frame.texts == ["1"]


def test_a_waiting_player_cuts_a_games_poster_short_but_not_a_figures():
    class Long(Walker):
        poster_steps = 10_000

    class Diagram(Figure):
        poster_steps, steps = 500, 0

        def update(self, dt, controls):
            self.steps += 1

        def draw(self, screen):
            screen.text(self.steps, (0, 0))

    assert int(Session(Recipe(Long), cover_seconds=0).poster.texts[0]) < Long.poster_steps
    assert Session(Recipe(Diagram), cover_seconds=0).poster.texts == ["500"]


def test_a_still_figure_steps_only_for_input():
    class Dot(Figure):
        still = True
        place = Handle((50, 50))
        radius = Slider(1, 9, 3)

        @button("Grow")
        def grow(self):
            self.radius += 1

        def draw(self, screen):
            screen.text(f"{self.place.x:g}", (0, 0), "white")

    session = start(Dot)
    assert tick(session).status["position"] == 0
    drag = [("move", 50, 50), ("down", "mouse_left"), ("move", 90, 50), ("up", "mouse_left")]
    assert "90" in tick(session, *drag).frame.texts
    assert tell(session, ["knob", "grow", None]).status["knobs"] == {"radius": 4}


def test_looking_back_loses_nothing_until_play_resumes():
    session = start(Walker)
    tick(session, steps=200)
    assert tell(session, ["seek", 150]).frame.texts == ["150"]
    frame, status = tell(session, ["step"], ["overlay", True])
    assert (frame.texts, status["range"]) == (["151", "best 0 at 151"], [0, 200])
    status = tell(session, ["overlay", False], ["resume"]).status
    assert (status["range"], status["notice"]) == ([0, 151], "")
    assert tick(session).frame.texts == ["152"]


def test_resuming_says_when_a_global_has_made_the_game_differ():
    total = [0]

    class Leaky(Walker):
        def update(self, dt, controls):
            total[0] += 1
            self.x = total[0]

    session = start(Leaky)
    tick(session, steps=10)
    assert tell(session, ["seek", 5], ["resume"]).status["notice"] == DIVERGED


def test_a_crash_can_be_rewound_saved_and_played_from(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    session = start(Walker)
    tick(session, steps=10)
    assert "ZeroDivisionError" in tap(session, "x").status["error"]
    frame, status = tell(session, ["resume"], ["seek", 4], ["save"])
    assert frame.texts == ["4"] and status["error"]
    assert 'simulate(Walker, replay="walker-1.replay.json")' in status["notice"]
    with pytest.raises(ZeroDivisionError):
        simulate(Walker, replay="walker-1.replay.json")
    tap(session, "x")
    assert tell(session, ["resume"]).status["error"] is None
    assert tick(session, steps=3).frame.texts == ["7"]
