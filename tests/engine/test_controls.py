from random import Random

import pytest

from arcadelib.engine.clock import MAX_CATCH_UP, Clock
from arcadelib.engine.controls import Controls, Intent, Keyboard
from arcadelib.engine.slips import Slip


@pytest.mark.parametrize("seed", range(10))
def test_every_press_counts_once_and_in_order_however_events_fall(seed):
    random, keyboard = Random(seed), Keyboard()
    down, made, steps = set(), [], []
    for _ in range(200):
        key = random.choice(["a", "left", "mouse_left"])
        if random.random() < 0.6:
            made += [key] * (key not in down)
            down.add(key)
            keyboard.down(key)
        else:
            down.discard(key)
            keyboard.up(key)
        if random.random() < 0.3:
            steps.append(keyboard.next_step())
    keyboard.follow(Intent())
    while keyboard.waiting:
        steps.append(keyboard.next_step())
    assert [key for step in steps for key in step.pressed_keys] == made
    assert sorted(key for step in steps for key in step.released_keys) == sorted(made)
    assert all(step.held(key) for step in steps for key in step.pressed_keys)
    assert steps[-1].held_keys == ()


def test_a_click_counts_where_it_happened():
    keyboard = Keyboard()
    keyboard.move((5, 6))
    keyboard.down("mouse_right")
    keyboard.move((50, 60))
    assert keyboard.next_step().mouse == (5, 6)
    assert keyboard.next_step().mouse == (50, 60)


@pytest.mark.parametrize(
    ("key", "advice"),
    [("lfet", "'left'"), ("ArrowUp", "'up'"), ("W", "'w'"), (" ", "'space'"), ("esc", "out of")],
)
def test_an_unknown_key_gets_advice(key, advice):
    with pytest.raises(Slip, match=advice):
        Controls().held(key)


@pytest.mark.parametrize("rate", [20, 30, 60, 75, 144])
def test_the_clock_makes_sixty_steps_a_second_at_any_frame_rate(rate):
    clock = Clock()
    assert sum(clock.steps(1 / rate) for _ in range(10 * rate)) == 600


def test_the_clock_forgets_a_long_stall_and_ignores_jitter():
    clock = Clock()
    assert clock.steps(30) == MAX_CATCH_UP
    assert {clock.steps(1 / 60 + jitter) for jitter in [-0.002, 0.002] * 50} == {1}


def test_input_that_repeats_takes_no_more_memory():
    keyboard, kept = Keyboard(), []
    for _ in range(500):
        keyboard.down("left")
        keyboard.up("left")
        kept += [keyboard.next_step() for _ in range(3)]
    assert len({id(controls) for controls in kept}) == len(set(kept)) == 3
