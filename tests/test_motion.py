import math
from random import Random

import numpy as np
import pytest
from pygame import FRect, Vector2
from pytest import approx

from arcadelib.motion import (
    apply_friction,
    cap_speed,
    decay,
    keep_inside,
    lerp,
    move_toward,
    ship_velocity,
    split_velocities,
    step_particles,
)
from arcadelib.vector import Vec2, length
from arcadelib.viewport import wrap
from tests.shapes import random_point

DT = 1 / 60


@pytest.mark.parametrize(
    ("thrusting", "coasting", "turn_rate", "x_y_speed"),
    [
        (15, 0, 0, (0.03256, 0, 0.24183)),
        (60, 0, 0, (0.37232, 0, 0.49792)),
        (60, 120, 0, (-0.84603, 0, 0.30169)),
        (60, 0, math.pi, (0.16462, 0.28763, 0.49792)),
    ],
)
def test_the_classic_ship_flies_its_known_course(thrusting, coasting, turn_rate, x_y_speed):
    position, velocity, heading = Vec2(0, 0), Vec2(0, 0), 0
    for thrust in [1] * thrusting + [0] * coasting:
        heading += turn_rate * DT
        velocity = ship_velocity(velocity, heading, thrust, DT, top_speed=0.5, friction=0.25)
        position = wrap(position + velocity * DT, (2, 2))
    assert (*position, length(velocity)) == approx(x_y_speed, abs=5e-6)


def test_motion_agrees_with_pygame():
    random = Random(5)
    for _ in range(300):
        a, b = random_point(random), random_point(random)
        step, t = random.uniform(0, 20), random.random()
        assert move_toward(a, b, step) == approx(tuple(Vector2(a).move_towards(b, step)))
        assert lerp(a, b, t) == approx(tuple(Vector2(a).lerp(b, t)))
        assert cap_speed(a, step) == approx(tuple(Vector2(a).clamp_magnitude(step)))
        turned = [Vector2(a).rotate_rad(angle) * step for angle in (t, -t)]
        assert np.array(split_velocities(a, t, step)) == approx(np.array(turned))
        clamped = FRect(a[0] - 1, a[1] - 2, 2, 4).clamp((0, 0, 8, 6))
        assert keep_inside(a, (1, 2), (8, 6)) == approx(clamped.center, abs=1e-5)


def test_a_walker_stops_exactly_on_its_target():
    position, target = (0, 0), (0.7, -1.3)
    for _ in range(20):
        position = move_toward(position, target, 0.1)
    assert position == target


def test_degenerate_motion():
    assert move_toward((1, 1), (1, 1), 0) == move_toward((1, 1), (1, 1), -1) == (1, 1)
    assert move_toward((1, 1), (5, 5), -1) == (1, 1)
    assert cap_speed((0, 0), 0) == cap_speed((3, 4), 0) == (0, 0)
    assert apply_friction((3, -4), friction=100, dt=1) == (0, 0)
    assert keep_inside((5, 5), (20, 30), (10, 10)) == (20, 30)
    assert (decay(5, 0, DT), decay(5, 0, 0)) == (0, 5)
    with pytest.raises(ValueError, match="top_speed"):
        cap_speed((0, 0), -1)
    with pytest.raises(ValueError, match="keep"):
        decay(1, -0.5, DT)


@pytest.mark.parametrize("rate", [30, 60, 144])
def test_decay_is_the_same_at_every_frame_rate(rate):
    value = 1e6
    for _ in range(rate // 2):
        value = decay(value, 0.8, 1 / rate)
    assert value == approx(1e6 * 0.8**30)


def test_particles_move_then_slow_and_the_old_arrays_are_kept():
    positions, velocities = np.zeros((3, 2)), np.full((3, 2), 30.0)
    moved, slowed = step_particles(positions, velocities, 0.5, 2 * DT)
    assert moved == approx(np.ones((3, 2)))
    assert slowed == approx(velocities / 4)
    assert (positions == 0).all() and (velocities == 30).all()
    assert step_particles(positions[:0], velocities[:0], 0.5, DT)[0].shape == (0, 2)
