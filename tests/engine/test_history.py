import numpy as np
import pytest

from arcadelib import Controls, Game, Slider
from arcadelib.engine import history as history_module
from arcadelib.engine.history import REWIND_STEPS, History
from arcadelib.engine.run import Recipe


class Drunkard(Game):
    stride = Slider(1, 5, 1)

    def start(self):
        self.x = 0.0

    def update(self, dt, controls):
        self.x += self.stride * self.random.random() + controls.held("right")

    def draw(self, screen):
        screen.text(str(self.x), (0, 0), "white")


class Uncopyable(Drunkard):
    def start(self):
        super().start()
        self.numbers = (number for number in range(9))


def played(game, steps):
    history = History(Recipe(game, seed=3))
    history.draw()
    for step in range(steps):
        if step % 50 == 20:
            history.set_knob("stride", step % 4 + 1)
            history.draw()
        history.step(Controls(held_keys=("right",) if step % 7 < 3 else ()))
        history.draw()
    return history


@pytest.mark.parametrize("game", [Drunkard, Uncopyable])
@pytest.mark.parametrize("step", [0, 20, 119, 120, 121, 299])
def test_resuming_brings_back_the_game_and_its_luck(game, step):
    history = played(game, 300)
    history.seek(step)
    assert history.resume()
    expected = played(game, step).run.game
    assert history.run.game.x == expected.x
    assert history.run.game.random.getstate() == expected.random.getstate()
    assert history.span == (0, step)


def test_the_replay_of_a_rewound_run_follows_the_new_future():
    history = played(Drunkard, 200)
    history.seek(130)
    history.resume()
    for _ in range(100):
        history.step(Controls())
    assert history.replay().play(Drunkard, None, (), {}).game.x == history.run.game.x


def test_only_the_last_thirty_seconds_are_kept():
    history = played(Drunkard, REWIND_STEPS + 500)
    history.seek(0)
    assert (history.position, history.span) == (500, (500, REWIND_STEPS + 500))
    assert history.resume()


def test_heavy_frames_shorten_the_past(monkeypatch):
    class Heavy(Drunkard):
        def draw(self, screen):
            screen.pixels(np.zeros((50, 50, 3)))

    monkeypatch.setattr(history_module, "MAX_FRAME_BYTES", 100_000)
    first, last = played(Heavy, 40).span
    assert last == 40 and 5 < last - first < 10


def test_endless_input_is_forgotten_but_rewinding_still_works(monkeypatch):
    monkeypatch.setattr(history_module, "MAX_INPUT_CHANGES", 700)
    history = played(Drunkard, 2600)
    history.seek(0)
    assert history.resume()
    assert history.replay() is None


class Backdrop(Drunkard):
    def draw(self, screen):
        screen.circle((5, 5), 3, "red")
        super().draw(screen)
        if int(self.x) % 2:
            screen.rect((self.x, 0, 2, 2), "blue")


def test_recorded_frames_share_what_did_not_change_and_stay_true():
    history = played(Backdrop, 12)
    frames = []
    for step in range(13):
        history.seek(step)
        frames.append(history.recorded())
        assert frames[-1] == played(Backdrop, step).run.frame()
    assert all(frame.batches[0] is frames[0].batches[0] for frame in frames)
