import itertools
from random import Random

import pytest
from pytest import approx

from arcadelib.steering import (
    aim,
    fan_angles,
    input_direction,
    knock_back,
    lead_target,
    newest_direction,
)
from arcadelib.vector import Vec2, distance, length
from tests.shapes import random_point


def test_diagonals_are_no_faster():
    for left, right, up, down in itertools.product([False, True], repeat=4):
        direction = input_direction(left, right, up, down)
        assert length(direction) == approx(1 if left != right or up != down else 0)
        assert (direction.x > 0, direction.y > 0) == (right and not left, down and not up)


def test_the_newest_direction_key_wins():
    directions = {"w": (0, -1), "d": (1, 0)}
    assert newest_direction(["d", "w", "g"], directions) == (0, -1)
    assert newest_direction(["d"], directions) == (1, 0)
    assert newest_direction(["g"], directions) is newest_direction([], directions) is None


def test_there_is_no_direction_from_a_point_to_itself():
    assert aim((2, 3), (2, 3), 5) == knock_back((2, 3), (2, 3), 5) == (0, 0)


@pytest.mark.parametrize(("count", "angles"), [(0, []), (1, [2]), (2, [1.5, 2.5])])
def test_small_fans(count, angles):
    assert fan_angles(2, 1, count) == angles


def test_a_led_shot_meets_a_slower_target():
    random = Random(7)
    for _ in range(300):
        origin, target, velocity = (random_point(random) for _ in range(3))
        speed = length(velocity) * random.uniform(1.01, 3)
        meeting = lead_target(origin, target, velocity, speed)
        flight_time = distance(origin, meeting) / speed
        assert target + Vec2(*velocity) * flight_time == approx(meeting)


@pytest.mark.parametrize(
    ("velocity", "speed", "x"),
    [
        pytest.param((-5, 0), 5, 6, id="as fast, approaching"),
        pytest.param((-10, 0), 5, 4, id="faster, approaching: the earlier meeting"),
        pytest.param((5, 0), 5, 12, id="as fast, fleeing"),
        pytest.param((9, 0), 5, 12, id="faster, fleeing"),
        pytest.param((0, 9), 5, 12, id="faster, passing"),
        pytest.param((0, 0), 0, 12, id="nothing moves"),
    ],
)
def test_leading_a_fast_target(velocity, speed, x):
    assert lead_target((0, 0), (12, 0), velocity, speed) == approx((x, 0))


def test_leading_a_target_that_is_already_here():
    assert lead_target((1, 1), (1, 1), (3, 0), 5) == (1, 1)
