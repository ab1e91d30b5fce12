"""Which way to go and which way to shoot."""

import math
from collections.abc import Mapping, Sequence

from arcadelib.grid import Cell
from arcadelib.vector import Point, Vec2, dot, normalize, polar


def input_direction(left: bool, right: bool, up: bool, down: bool) -> Vec2:
    """The direction that four keys ask for, with y down: length 1, or zero if they cancel out.

    >>> input_direction(left=False, right=False, up=True, down=False)
    Vec2(0.0, -1.0)
    >>> input_direction(left=True, right=True, up=False, down=False)
    Vec2(0, 0)
    """
    return normalize((int(right) - int(left), int(down) - int(up)))


def newest_direction(held: Sequence[str], directions: Mapping[str, Cell]) -> Cell | None:
    """The direction of the newest held key that has one, or None. `held` is oldest first.

    >>> newest_direction(["w", "d", "space"], {"w": (0, -1), "d": (1, 0)})
    (1, 0)
    """
    for key in reversed(held):
        if key in directions:
            return directions[key]
    return None


def muzzle(position: Point, angle: float, reach: float) -> Vec2:
    """Where a shot starts: `reach` ahead of something at `position` that faces along `angle`.

    >>> muzzle((100, 50), angle=0, reach=12)
    Vec2(112.0, 50.0)
    """
    return Vec2(*position) + polar(angle, reach)


def aim(origin: Point, target: Point, speed: float) -> Vec2:
    """The velocity that goes from `origin` towards `target` at `speed`; zero if they coincide.

    >>> aim((1, 1), (4, 5), speed=10)
    Vec2(6.0, 8.0)
    """
    return normalize(Vec2(*target) - origin) * speed


def fan_angles(middle: float, spread: float, count: int) -> list[float]:
    """`count` evenly spaced angles centred on `middle`, with `spread` from the first to the last.

    A single shot goes along `middle`, and a count of 0 gives an empty list.

    >>> fan_angles(middle=2, spread=1, count=3)
    [1.5, 2.0, 2.5]
    """
    if count == 1:
        return [middle]
    first = middle - spread / 2
    return [first + spread * shot / (count - 1) for shot in range(count)]


def knock_back(victim: Point, source: Point, speed: float) -> Vec2:
    """The velocity that throws `victim` straight away from `source`; zero if they coincide.

    >>> knock_back(victim=(3, 4), source=(0, 0), speed=10)
    Vec2(6.0, 8.0)
    """
    return normalize(Vec2(*victim) - source) * speed


def lead_target(origin: Point, target: Point, target_velocity: Point, shot_speed: float) -> Vec2:
    """The point to aim at so that a shot meets a steadily moving target as early as it can.

    If no shot can catch the target, this is where the target is now.

    >>> lead_target(origin=(0, 0), target=(40, 0), target_velocity=(0, 3), shot_speed=5)
    Vec2(40.0, 30.0)
    """
    # They meet at the time t when length(offset + target_velocity * t) == shot_speed * t.
    # Squaring both sides gives a*t*t + b*t + c == 0.
    offset = Vec2(*target) - origin
    a = dot(target_velocity, target_velocity) - shot_speed**2
    b = 2 * dot(offset, target_velocity)
    c = dot(offset, offset)
    discriminant = b * b - 4 * a * c
    if discriminant < 0 or math.sqrt(discriminant) <= b:
        return Vec2(*target)
    # This form of the quadratic formula also works when the speeds are equal and `a` is 0.
    time = 2 * c / (math.sqrt(discriminant) - b)
    return Vec2(*target) + Vec2(*target_velocity) * time
