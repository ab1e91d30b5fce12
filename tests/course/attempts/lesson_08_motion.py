import math

import numpy as np

from arcadelib.motion import decay, lerp
from arcadelib.vector import angle_of, normalize, polar
from tests.course.proofs import right, wrong


@right("accelerate")
def by_components(velocity, acceleration, dt):
    return velocity.x + dt * acceleration.x, velocity.y + dt * acceleration.y


@wrong("accelerate", "whole second's gain")
def gains_per_step(velocity, acceleration, dt):
    return velocity + acceleration


@wrong("accelerate", "scaled too")
def scales_both(velocity, acceleration, dt):
    return (velocity + acceleration) * dt


@right("cap_speed")
def by_angle(velocity, top_speed):
    return polar(angle_of(velocity), min(math.hypot(*velocity), top_speed))


@wrong("cap_speed", "at rest has speed 0")
def by_ratio(velocity, top_speed):
    return velocity * min(1, top_speed / math.hypot(*velocity))


@wrong("cap_speed", "separately")
def clips_each_axis(velocity, top_speed):
    return np.clip(velocity, -top_speed, top_speed)


@wrong("cap_speed", "speeds a slow ship up")
def always_top_speed(velocity, top_speed):
    return normalize(velocity) * top_speed


@wrong("cap_speed", "something tiny")
def pads_the_speed(velocity, top_speed):
    speed = math.hypot(*velocity) + 0.001
    return velocity / speed * min(speed, top_speed)


@right("apply_friction")
def by_subtracting(velocity, friction, dt):
    return (0, 0) if friction * dt > 1 else velocity - velocity * friction * dt


@wrong("apply_friction", "tied to the frame rate")
def loses_per_step(velocity, friction, dt):
    return velocity * (1 - friction)


@wrong("apply_friction", "backwards")
def reverses(velocity, friction, dt):
    return velocity * (1 - friction * dt)


@wrong("apply_friction", "may be negative")
def clamps_the_components(velocity, friction, dt):
    return [max(part * (1 - friction * dt), 0) for part in velocity]


@right("decay")
def by_the_second(value, keep, dt, period=1 / 60):
    return value * math.pow(math.pow(keep, 1 / period), dt)


@wrong("decay", "brackets")
def no_brackets(value, keep, dt, period=1 / 60):
    return value * keep**dt / period


@wrong("decay", "Part of a period")
def whole_periods(value, keep, dt, period=1 / 60):
    for _ in range(int(dt / period)):
        value *= keep
    return value


@wrong("decay", "tied to the frame rate")
def keeps_per_step(value, keep, dt, period=1 / 60):
    return value * keep


@right("ease_camera")
def by_lerp(camera, target, half_life, dt):
    return lerp(camera, target, 1 - 2 ** (-dt / half_life))


@wrong("ease_camera", "still to go")
def moves_by_what_is_left(camera, target, half_life, dt):
    return lerp(camera, target, 0.5 ** (dt / half_life))


@wrong("ease_camera", "not a multiple")
def linear(camera, target, half_life, dt):
    return lerp(camera, target, 0.5 * dt / half_life)


@wrong("ease_camera", "decays the position")
def shrinks_the_position(camera, target, half_life, dt):
    return camera * 0.5 ** (dt / half_life)


@wrong("apply_friction", "brackets")
def scales_everything(velocity, friction, dt):
    return velocity * (1 - friction) * dt


@wrong("apply_friction", "too soon")
def stops_on_friction_alone(velocity, friction, dt):
    return velocity * 0 if friction >= 1 else velocity * (1 - friction * dt)


@wrong("ease_camera", "is the `period`")
def keeps_the_half_life(camera, target, half_life, dt):
    return target + (camera - target) * decay(1, half_life, dt)


@wrong("ease_camera", "left of the gap")
def only_the_gap(camera, target, half_life, dt):
    return (camera - target) * decay(1, 0.5, dt, half_life)
