"""How things move. Speeds are per second, and `dt` is the length of one step in seconds."""

import numpy as np

from arcadelib.vector import Floats, Point, Points, Vec2, length, polar, rotate


def move_toward(position: Point, target: Point, max_step: float) -> Vec2:
    """Go straight towards the target by at most `max_step`, and stop exactly on it.

    A negative `max_step` goes nowhere.

    >>> move_toward((0, 0), (6, 8), max_step=5)
    Vec2(3.0, 4.0)
    >>> move_toward((0, 0), (6, 8), max_step=50)
    Vec2(6, 8)
    """
    offset = Vec2(*target) - position
    gap = length(offset)
    step = max(max_step, 0)
    if gap <= step:
        return Vec2(*target)
    return Vec2(*position) + offset * (step / gap)


def lerp(a: Point, b: Point, t: float) -> Vec2:
    """The point a fraction `t` of the way from `a` to `b`. Outside 0 to 1 it carries straight on.

    >>> lerp((0, 10), (8, 30), 0.25)
    Vec2(2.0, 15.0)
    """
    ax, ay = a
    bx, by = b
    return Vec2(ax + (bx - ax) * t, ay + (by - ay) * t)


def accelerate(velocity: Point, acceleration: Point, dt: float) -> Vec2:
    """The velocity after accelerating for `dt`.

    >>> accelerate((3, 0), (0, 10), dt=0.5)
    Vec2(3.0, 5.0)
    """
    return Vec2(*velocity) + Vec2(*acceleration) * dt


def cap_speed(velocity: Point, top_speed: float) -> Vec2:
    """The velocity, shortened to `top_speed` if it is faster. At rest it stays at rest.

    >>> cap_speed((6, 8), top_speed=5)
    Vec2(3.0, 4.0)
    >>> cap_speed((0, 0), top_speed=5)
    Vec2(0, 0)
    """
    if top_speed < 0:
        raise ValueError(f"top_speed must be at least 0, not {top_speed}")
    speed = length(velocity)
    if speed <= top_speed:
        return Vec2(*velocity)
    return Vec2(*velocity) * (top_speed / speed)


def apply_friction(velocity: Point, friction: float, dt: float) -> Vec2:
    """The velocity times `1 - friction * dt`. Friction can stop a thing, but never reverse it.

    >>> apply_friction((8, 4), friction=0.5, dt=0.5)
    Vec2(6.0, 3.0)
    >>> apply_friction((8, 4), friction=10, dt=0.5)
    Vec2(0.0, 0.0)
    """
    return Vec2(*velocity) * max(1 - friction * dt, 0.0)


def decay(value: float, keep: float, dt: float, period: float = 1 / 60) -> float:
    """What is left after `dt` of a value that keeps the fraction `keep` of itself every `period`.

    Two short steps leave the same as one long one, so the frame rate makes no difference.
    To decay a vector or an array, multiply it by `decay(1, keep, dt)`.

    >>> decay(100, keep=0.5, dt=2 / 60)
    25.0
    """
    if keep < 0:
        raise ValueError(f"keep is the fraction that remains, so it cannot be {keep}")
    return float(value * keep ** (dt / period))


def keep_inside(position: Point, half_size: Point, screen_size: Point) -> Vec2:
    """The nearest centre at which a box, reaching `half_size` each way, is wholly on the screen.

    A box too big to fit lines up with the left or top edge.

    >>> keep_inside((-5, 500), half_size=(10, 20), screen_size=(400, 300))
    Vec2(10, 280)
    """
    x, y = position
    half_width, half_height = half_size
    width, height = screen_size
    return Vec2(
        max(half_width, min(x, width - half_width)),
        max(half_height, min(y, height - half_height)),
    )


def step_particles(
    positions: Points, velocities: Points, keep: float, dt: float
) -> tuple[Floats, Floats]:
    """New (n, 2) arrays of positions and velocities: every particle moves, and then slows.

    A velocity keeps the fraction `keep` of itself every 1/60 s.

    >>> step_particles([(0, 0)], [(60, 120)], keep=0.5, dt=1 / 60)
    (array([[1., 2.]]), array([[30., 60.]]))
    """
    positions = np.asarray(positions, dtype=float)
    velocities = np.asarray(velocities, dtype=float)
    return positions + velocities * dt, velocities * decay(1, keep, dt)


def ship_velocity(
    velocity: Point, heading: float, thrust: float, dt: float, top_speed: float, friction: float
) -> Vec2:
    """A ship's velocity one step on: accelerate along `heading`, cap the speed, apply friction.

    `thrust` is the size of the acceleration, and is 0 while the engine is off.

    >>> ship_velocity((0, 0), heading=0, thrust=8, dt=0.5, top_speed=2, friction=0.5)
    Vec2(1.5, 0.0)
    """
    velocity = accelerate(velocity, polar(heading, thrust), dt)
    velocity = cap_speed(velocity, top_speed)
    return apply_friction(velocity, friction, dt)


def split_velocities(velocity: Point, spread: float, boost: float) -> tuple[Vec2, Vec2]:
    """The velocities of two fragments, turned by `+spread` and `-spread` and `boost` times as fast.

    >>> one, other = split_velocities((10, 0), spread=np.pi / 6, boost=2)
    >>> round(one.y), round(other.y)
    (10, -10)
    """
    return rotate(velocity, spread) * boost, rotate(velocity, -spread) * boost
