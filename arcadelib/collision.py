"""Do two shapes overlap? Throughout, touching is not overlapping.

A rectangle is `(x, y, width, height)`, with (x, y) its top left corner and no negative size.
A polygon is its corners in order, either way round. It may be concave but must not cross itself.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from arcadelib.geometry import edges, interior_point, on_segment, side
from arcadelib.grid import Cell, cell_at
from arcadelib.motion import lerp
from arcadelib.vector import Point, Points, Vec2, distance

type RectLike = Sequence[float] | NDArray[Any]
"""Any four numbers (x, y, width, height): a Rect, a tuple, a list or an array."""


class Rect(NamedTuple):
    """An upright rectangle. Like a Vec2 it never changes, and it keeps its fractions.

    >>> box = Rect.around((50, 50), size=(20, 10))
    >>> box
    Rect(x=40.0, y=45.0, width=20, height=10)
    >>> box.moved((0.5, 0)).right
    60.5
    """

    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, center: Point, size: Point) -> Rect:
        """The rectangle with this centre and this (width, height)."""
        x, y = center
        width, height = size
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def left(self) -> float:
        return self.x

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def top(self) -> float:
        return self.y

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> Vec2:
        return Vec2(self.x + self.width / 2, self.y + self.height / 2)

    @property
    def size(self) -> Vec2:
        return Vec2(self.width, self.height)

    @property
    def corners(self) -> list[Vec2]:
        """The rectangle as a polygon, clockwise on screen from its top left."""
        left, top, right, bottom = self.left, self.top, self.right, self.bottom
        return [Vec2(left, top), Vec2(right, top), Vec2(right, bottom), Vec2(left, bottom)]

    def moved(self, offset: Point) -> Rect:
        """The same rectangle, slid by `offset`."""
        dx, dy = offset
        return Rect(self.x + dx, self.y + dy, self.width, self.height)

    def grown(self, margin: float) -> Rect:
        """The rectangle with `margin` added on every side. A negative margin shrinks it."""
        width, height = self.size + Vec2(margin, margin) * 2
        return Rect.around(self.center, (max(width, 0), max(height, 0)))


def bounding_rect(points: Points) -> Rect:
    """The smallest upright rectangle that holds all the points.

    >>> bounding_rect([(1, 5), (4, 2), (2, 3)])
    Rect(x=1, y=2, width=3, height=3)
    """
    if len(points) == 0:
        raise ValueError("a shape needs at least one point, and this one has none")
    xs, ys = np.asarray(points).T.tolist()
    left, top = min(xs), min(ys)
    return Rect(left, top, max(xs) - left, max(ys) - top)


def circles_overlap(center_a: Point, radius_a: float, center_b: Point, radius_b: float) -> bool:
    """Whether two circles overlap.

    >>> circles_overlap((0, 0), 3, (4, 0), 2), circles_overlap((0, 0), 3, (5, 0), 2)
    (True, False)
    """
    return distance(center_a, center_b) < radius_a + radius_b


def rects_overlap(a: RectLike, b: RectLike) -> bool:
    """Whether two rectangles overlap. One of no size counts as the point or line it has become.

    >>> rects_overlap((0, 0, 4, 4), (3, 3, 4, 4)), rects_overlap((0, 0, 4, 4), (4, 0, 4, 4))
    (True, False)
    """
    ax, ay, a_width, a_height = a
    bx, by, b_width, b_height = b
    return ax < bx + b_width and bx < ax + a_width and ay < by + b_height and by < ay + a_height


def point_in_rect(point: Point, rect: RectLike) -> bool:
    """Whether a point is inside a rectangle. A point on its outline is not.

    >>> point_in_rect((1, 1), (0, 0, 4, 4)), point_in_rect((0, 1), (0, 0, 4, 4))
    (True, False)
    """
    x, y = point
    return rects_overlap((x, y, 0, 0), rect)


def nearest_point(rect: RectLike, point: Point) -> Vec2:
    """The point of a solid rectangle closest to `point`: the point itself, if it is inside.

    >>> nearest_point((0, 0, 4, 4), (9, 1))
    Vec2(4, 1)
    """
    left, top, width, height = rect
    x, y = point
    return Vec2(max(left, min(x, left + width)), max(top, min(y, top + height)))


def circle_rect_overlap(center: Point, radius: float, rect: RectLike) -> bool:
    """Whether a circle overlaps a rectangle. A circle of radius 0 never does.

    >>> circle_rect_overlap((7, 2), 4, (0, 0, 4, 4)), circle_rect_overlap((7, 7), 4, (0, 0, 4, 4))
    (True, False)
    """
    return distance(center, nearest_point(rect, center)) < radius


def push_apart(
    center_a: Point, radius_a: float, center_b: Point, radius_b: float
) -> tuple[Vec2, Vec2]:
    """New centres for two circles, each moved back by half their overlap so that they just touch.

    Circles that do not overlap stay put. With the same centre, `a` goes left and `b` right.

    >>> push_apart((0, 0), 3, (4, 0), 3)
    (Vec2(-1.0, 0.0), Vec2(5.0, 0.0))
    """
    a, b = Vec2(*center_a), Vec2(*center_b)
    gap = distance(a, b)
    overlap = radius_a + radius_b - gap
    if overlap <= 0:
        return a, b
    direction = (b - a) / gap if gap > 0 else Vec2(1, 0)
    push = direction * (overlap / 2)
    return a - push, b + push


def off_screen(position: Point, radius: float, screen_size: Point) -> bool:
    """Whether a circle has gone wholly past one of the screen's four edges, even if it touches it.

    >>> off_screen((-4, 50), 5, (400, 300)), off_screen((-5, 50), 5, (400, 300))
    (False, True)
    """
    x, y = position
    width, height = screen_size
    return not (-radius < x < width + radius and -radius < y < height + radius)


def point_in_polygon(point: Point, polygon: Points) -> bool:
    """Whether a point is inside a polygon. A point exactly on its outline is not.

    A ray from the point crosses the outline an odd number of times only if it starts inside.

    >>> dart = [(4, 0), (-4, -4), (0, 0), (-4, 4)]
    >>> point_in_polygon((1, 0), dart), point_in_polygon((-1, 0), dart)
    (True, False)
    """
    x, y = point
    inside = False
    for (ax, ay), (bx, by) in edges(polygon):
        if (ay > y) != (by > y):  # the edge has one end on each side of the ray's line
            crossing_x = ax + (bx - ax) * (y - ay) / (by - ay)
            if crossing_x > x:
                inside = not inside
    return inside and not any(on_segment(point, a, b) for a, b in edges(polygon))


def segments_cross(a: Point, b: Point, c: Point, d: Point) -> bool:
    """Whether the segment from `a` to `b` passes right through the one from `c` to `d`.

    Each must have its ends on opposite sides of the other, so touching or lying along is not it.

    >>> segments_cross((0, 0), (4, 4), (0, 4), (4, 0))
    True
    >>> segments_cross((0, 0), (2, 2), (0, 4), (4, 0))
    False
    """
    return side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0


def segment_hits_polygon(start: Point, end: Point, polygon: Points) -> bool:
    """Whether any of a segment is inside a polygon. Given a bullet's whole step, it cannot tunnel.

    >>> wall = [(5, -9), (6, -9), (6, 9), (5, 9)]
    >>> segment_hits_polygon((0, 0), (20, 0), wall), segment_hits_polygon((0, 0), (5, 0), wall)
    (True, False)
    """
    outline = edges(polygon)
    if any(segments_cross(start, end, a, b) for a, b in outline):
        return True
    # It crosses no edge, but may lie wholly inside or slip in exactly through a corner.
    # So cut it at each corner it meets, and try the middle of every piece.
    corners = [corner for corner, _ in outline if on_segment(corner, start, end)]
    cuts = sorted((x, y) for x, y in [start, end, *corners])
    return any(point_in_polygon(lerp(a, b, 0.5), polygon) for a, b in pairwise(cuts))


def polygons_overlap(a: Points, b: Points) -> bool:
    """Whether two polygons share any area. Either may be concave, or wholly inside the other.

    >>> across, upright = Rect(0, 4, 9, 1).corners, Rect(4, 0, 1, 9).corners
    >>> polygons_overlap(across, upright), polygons_overlap(across, Rect(0, 5, 9, 1).corners)
    (True, False)
    """
    if not rects_overlap(bounding_rect(a), bounding_rect(b)):
        return False  # most pairs are far apart, and this is the quick way to tell
    return (
        any(segment_hits_polygon(start, end, b) for start, end in edges(a))
        or any(segment_hits_polygon(start, end, a) for start, end in edges(b))
        or point_in_polygon(interior_point(a), b)  # one may lie exactly on top of the other
    )


def copies_overlap(copies_a: Sequence[Points], copies_b: Sequence[Points]) -> bool:
    """Whether any wrapped copy of one polygon overlaps any wrapped copy of another.

    >>> ship = [Rect(4, 0, 2, 2).corners, Rect(-6, 0, 2, 2).corners]
    >>> copies_overlap(ship, [Rect(-5, 1, 3, 3).corners])
    True
    """
    return any(polygons_overlap(a, b) for a in copies_a for b in copies_b)


def hash_cells(rect: RectLike, cell_size: float) -> list[Cell]:
    """The cells to file a rectangle under in a spatial hash, row by row.

    They run from the cell holding its top left corner to the one holding its bottom right,
    so even a rectangle of no size has a cell.

    >>> hash_cells((-5, 12, 20, 5), cell_size=10)
    [(-1, 1), (0, 1), (1, 1)]
    """
    x, y, width, height = rect
    left, top = cell_at((x, y), cell_size)
    right, bottom = cell_at((x + width, y + height), cell_size)
    return [(column, row) for row in range(top, bottom + 1) for column in range(left, right + 1)]
