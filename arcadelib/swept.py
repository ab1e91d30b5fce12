"""When does a moving circle first hit something? Testing its whole step stops it tunnelling.

Each function takes the circle's centre at the `start` and `end` of a step, and gives the fraction
of the step, from 0 up to 1, at which it hits: `lerp(start, end, fraction)` is where it is then.
A circle that already overlaps hits at 0. One that misses, or only touches, gives None.
To test for a hit write `is not None`, because 0 is a hit too.
"""

import math
from collections.abc import Iterable

from arcadelib.collision import Rect, RectLike, point_in_polygon
from arcadelib.geometry import edges, nearest_on_segment, side
from arcadelib.motion import lerp
from arcadelib.vector import Point, Points, Vec2, distance, dot


def sweep_circle(
    start: Point, end: Point, radius: float, center: Point, other_radius: float
) -> float | None:
    """When a moving circle hits a still one. If both move, take the other's step off `end`.

    >>> sweep_circle((0, 0), (20, 0), 1, center=(8, 0), other_radius=2)
    0.25
    """
    # They touch at the t when length(offset + step * t) is the sum of the radii: a quadratic.
    step, offset = Vec2(*end) - start, Vec2(*start) - center
    a = dot(step, step)
    b = 2 * dot(offset, step)
    c = dot(offset, offset) - (radius + other_radius) ** 2
    if c < 0:
        return 0.0
    discriminant = b * b - 4 * a * c
    if b >= 0 or discriminant <= 0:
        return None  # it is not getting closer, or it passes by
    fraction = (-b - math.sqrt(discriminant)) / (2 * a)
    return fraction if fraction < 1 else None


def sweep_segment(start: Point, end: Point, radius: float, a: Point, b: Point) -> float | None:
    """When a moving circle hits the segment from `a` to `b`. Its radius must be above 0.

    >>> sweep_segment((0, 0), (20, 0), 1, a=(11, -5), b=(11, 5))
    0.5
    """
    if radius <= 0:
        raise ValueError(
            f"radius must be above 0, not {radius}. "
            "For a moving point, use segments_cross or segment_hits_polygon."
        )
    if distance(start, nearest_on_segment(a, b, start)) < radius:
        return 0.0
    tips = [sweep_circle(start, end, radius, tip, 0) for tip in (a, b)]
    return _earliest([*tips, _sweep_flat_side(start, end, radius, a, b)])


def sweep_polygon(start: Point, end: Point, radius: float, polygon: Points) -> float | None:
    """When a moving circle hits a solid polygon. Its radius must be above 0.

    >>> sweep_polygon((0, 0), (20, 0), 1, [(6, 0), (9, -3), (9, 3)])
    0.25
    """
    if point_in_polygon(start, polygon):
        return 0.0
    return _earliest(sweep_segment(start, end, radius, a, b) for a, b in edges(polygon))


def sweep_rect(start: Point, end: Point, radius: float, rect: RectLike) -> float | None:
    """When a moving circle hits a solid rectangle. Its radius must be above 0.

    >>> sweep_rect((0, 0), (20, 0), 1, (16, -5, 1, 10))
    0.75
    """
    return sweep_polygon(start, end, radius, Rect(*rect).corners)


def _sweep_flat_side(start: Point, end: Point, radius: float, a: Point, b: Point) -> float | None:
    span = distance(a, b)
    if span == 0:
        return None
    # How far the centre is from the segment's line, counting the side it starts on as positive.
    before, after = side(a, b, start) / span, side(a, b, end) / span
    if before < 0:
        before, after = -before, -after
    if after >= min(before, radius):
        return None
    # Rounding can put a circle that rests against the segment a hair within its radius.
    fraction = max(before - radius, 0) / (before - after)
    along = dot(lerp(start, end, fraction) - a, Vec2(*b) - a) / span
    return fraction if 0 < along < span else None


def _earliest(fractions: Iterable[float | None]) -> float | None:
    return min((fraction for fraction in fractions if fraction is not None), default=None)
