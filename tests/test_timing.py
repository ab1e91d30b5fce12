from random import Random

import pytest
from pytest import approx

from arcadelib.timing import animation_frame, chance_in, fixed_steps, tick_timer


def test_uneven_frames_lose_no_time():
    random = Random(6)
    frames = [random.uniform(0, 0.06) for _ in range(2000)]
    total_steps, saved, shots, remaining = 0, 0, 0, 0.025
    for elapsed in frames:
        steps, saved = fixed_steps(saved, elapsed, 1 / 60, max_steps=5)
        fired, remaining = tick_timer(remaining, elapsed, 0.025)
        total_steps, shots = total_steps + steps, shots + fired
        assert 0 <= saved < 1 / 60
        assert 0 < remaining <= 0.025
    assert total_steps / 60 + saved == approx(sum(frames))
    assert shots == sum(frames) // 0.025


def test_a_stall_is_not_caught_up_afterwards():
    steps, saved = fixed_steps(0, 3600, 0.25, max_steps=4)
    assert steps == 4
    assert fixed_steps(saved, 0.25, 0.25, max_steps=4) == (1, 0)


def test_a_timer_fires_on_reaching_zero():
    assert tick_timer(0.5, 0.5, 2) == tick_timer(0, 0, 2) == (1, 2)


@pytest.mark.parametrize(("age", "frame"), [(-1, 0), (0, 0), (0.25, 1), (0.99, 3), (1, None)])
def test_animation_frames(age, frame):
    assert animation_frame(age, 0.25, 4) == frame


@pytest.mark.parametrize("rate", [30, 60, 144])
def test_a_chance_is_the_same_at_every_frame_rate(rate):
    assert (1 - chance_in(0.2, 1 / rate)) ** rate == approx(1 - chance_in(0.2, 1))


@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        (fixed_steps, (0, 1, 0, 5)),
        (fixed_steps, (0, -1, 1, 5)),
        (tick_timer, (1, 1, 0)),
        (animation_frame, (1, 0, 8)),
    ],
)
def test_impossible_times_are_explained(function, arguments):
    with pytest.raises(ValueError, match="must be above 0"):
        function(*arguments)
