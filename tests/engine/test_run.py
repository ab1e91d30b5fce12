import copy
from dataclasses import dataclass

import numpy as np
import pytest

from arcadelib import Choice, Figure, Game, Handle, Slider, Vec2, button, simulate
from arcadelib.engine.controls import Controls
from arcadelib.engine.parts import Parts, is_stub
from arcadelib.engine.run import Run
from arcadelib.engine.slips import Slip


@dataclass(frozen=True)
class Settings:
    speed: float = 60


class Walker(Game):
    settings = Settings()
    uses = ("polar", "length")

    def start(self):
        self.position = Vec2(0, self.random.random())

    def update(self, dt, controls):
        if controls.held("right"):
            self.position += self.parts.polar(0, self.settings.speed * dt)


class Dials(Figure):
    view = np.diag([10.0, 10.0, 1.0])
    count = Slider(1, 9, 3, restart=True)
    mode = Choice(["a", "b"])
    first = Handle((5, 5), snap=1)
    second = Handle((20, 5))

    def start(self):
        self.items = [0] * self.count

    @button("Add")
    def add(self):
        self.items.append(1)


def walked(**options):
    return simulate(Walker, 60, keys=lambda step: {"right"}, **options).game.position


def test_a_seed_decides_the_game_and_options_change_only_this_run():
    assert walked(seed=1) == walked(seed=1) != walked(seed=2)
    assert walked(speed=30).x == pytest.approx(30)
    assert walked().x == pytest.approx(60)
    with pytest.raises(Slip, match="Did you mean 'speed'"):
        walked(sped=30)


def test_a_students_part_changes_only_the_game_it_was_given_to():
    def polar(angle, length):
        return [-length, 0]

    assert walked(using=[polar]).x == pytest.approx(-60)
    assert walked().x == pytest.approx(60)
    assert Parts([polar]).polar(0, 2) == Vec2(-2, 0)
    assert Parts([polar], Walker.uses).summary() == "1 of 2 parts are yours: polar."


def test_ours_stands_in_for_a_stub_and_the_summary_says_so():
    def polar(angle, length):
        """Not written yet."""

    assert walked(using=[polar]).x == pytest.approx(60)
    assert "Ours stands in until you write polar" in Parts([polar]).summary()
    assert not is_stub(lambda: 0)
    assert not is_stub(lambda x: x)


def test_a_part_that_returns_nothing_is_named():
    def polar(angle, length):
        Vec2(length, 0)

    with pytest.raises(Slip, match=r"your `polar` returned None.*`return` missing"):
        walked(using=[polar])


@pytest.mark.parametrize("using", [["polar"], "polar", [Vec2(1, 0)], [lambda a, b: 0]])
def test_using_takes_named_functions(using):
    with pytest.raises(Slip, match=r"using=\[polar\]"):
        walked(using=using)


def test_a_copy_plays_on_by_itself():
    run = Run(Walker)
    twin = copy.deepcopy(run)
    twin.step(Controls(held_keys=("right",)))
    assert (run.game.position.x, twin.game.position.x) == (0, 1)


def test_knobs_restart_clamp_and_click():
    run = Run(Dials)
    run.set_knob("count", 50)
    run.set_knob("add")
    assert run.game.items == [0] * 9 + [1]
    with pytest.raises(Slip, match="one of"):
        run.set_knob("mode", "c")


def test_the_nearest_handle_follows_the_mouse_in_its_own_coordinates():
    path = [(52, 48), (100, 100), (133, 78), (133, 78), (300, 300)]
    game = simulate(Dials, 5, keys=lambda n: ["mouse_left"] * (n < 3), mouse=path.__getitem__).game
    assert (game.first, game.second) == ((13, 8), (20, 5))


def test_handles_move_by_keyboard():
    keys = [["right"], ["enter"], ["down"]]
    game = simulate(Dials, 3, keys=keys.__getitem__).game
    assert game.first == (6, 5)
    assert game.second == pytest.approx((20, 5.8))


class Misspelt(Game):
    def udpate(self, dt, controls): ...


class NoControls(Game):
    def update(self, dt): ...


class Swapped(Game):
    def update(self, controls, dt): ...


class Nested(Game):
    def start(self):
        def draw(self, screen): ...


class Plain:
    def update(self, dt, controls): ...


@pytest.mark.parametrize(
    ("game", "message"),
    [
        (Misspelt, r"Did you mean `update`\?\s+line \d+: def udpate"),
        (NoControls, r"Write `def update\(self, dt, controls\):`"),
        (Swapped, "wrong parameters"),
        (Nested, "indented too far"),
        (Plain, r"class Plain\(Game\)"),
        (Walker(), r"Walker, not Walker\(\)"),
    ],
)
def test_a_slip_in_the_class_is_named(game, message):
    with pytest.raises(Slip, match=message):
        simulate(game)


def test_helpers_and_a_bare_init_are_not_slips():
    class Tidy(Game):
        def __init__(self):
            self.size = 3
            self.starts()

        def starts(self):
            self.ready = True

    result = simulate(Tidy)
    assert result.game.ready
    assert result.image().shape == (300, 400, 3)
