"""The things in Asteroids' world, which has its origin in the middle and y up.

A body keeps a shape that never changes, and a position and angle that do. Its polygon is worked
out afresh from those whenever it is needed, so there is no stored polygon to go stale.
"""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from arcadelib.engine.parts import Parts
from arcadelib.engine.timers import Countdown
from arcadelib.matrix import Matrix
from arcadelib.vector import Floats, Point, Vec2

WIDTH = HEIGHT = 2
WORLD = (WIDTH, HEIGHT)
ORIGIN = Vec2(0, 0)

NOSE = 0.0325
SHIP_SHAPE = ((NOSE, 0), (-NOSE, -NOSE), (0, 0), (-NOSE, NOSE))
SHIP_RADIUS = math.hypot(NOSE, NOSE)


class Size(NamedTuple):
    radius: float
    points: int


SIZES = (Size(0.19, 20), Size(0.11, 50), Size(0.06, 100))


@dataclass(eq=False)
class Ship:
    position: Vec2 = ORIGIN
    velocity: Vec2 = ORIGIN
    heading: float = 0
    thrusting: bool = False
    damage: Countdown = field(default_factory=Countdown)
    """While this runs the ship is a wreck, and only drifts."""
    shield: Countdown = field(default_factory=Countdown)

    def matrix(self, parts: Parts) -> Matrix:
        # Read from the right: turn about the origin first, and only then move away from it.
        matrix: Matrix = parts.translation(*self.position) @ parts.rotation(self.heading)
        return matrix

    def copies(self, parts: Parts) -> list[Floats]:
        polygon = parts.transform_points(self.matrix(parts), SHIP_SHAPE)
        return list(parts.wrapped_copies(polygon, WORLD))


@dataclass(eq=False)
class Rock:
    position: Vec2
    velocity: Vec2
    shape: Floats
    """Its outline round the origin, reaching out no further than 1."""
    splits: int = 0
    """How many splits it took to make it: its place in SIZES."""
    spin: float = 0
    angle: float = 0

    @property
    def radius(self) -> float:
        return SIZES[self.splits].radius

    def copies(self, parts: Parts) -> list[Floats]:
        matrix = parts.placement(self.position, self.angle, self.radius)
        return list(parts.wrapped_copies(parts.transform_points(matrix, self.shape), WORLD))


@dataclass(eq=False)
class Bullet:
    position: Vec2
    velocity: Vec2
    age: float = 0


def offset_between(a: Point, b: Point) -> Vec2:
    """The shortest arrow from `a` to `b`, which may go over an edge of the world.

    >>> offset_between((0.75, 0), (-0.75, 0.25))
    Vec2(0.5, 0.25)
    """
    return Vec2(math.remainder(b[0] - a[0], WIDTH), math.remainder(b[1] - a[1], HEIGHT))


def gap_between(a: Point, b: Point) -> float:
    """The length of that arrow."""
    return math.hypot(*offset_between(a, b))


def in_world(point: Point) -> bool:
    x, y = point
    return abs(x) <= WIDTH / 2 and abs(y) <= HEIGHT / 2
