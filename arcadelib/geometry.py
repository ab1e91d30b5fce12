"""Facts about one segment or one polygon, on which the collision tests are built."""

import numpy as np

from arcadelib.vector import Point, Points, Vec2, dot


def edges(polygon: Points) -> list[tuple[Point, Point]]:
    """Each corner paired with the next, and the last with the first.

    >>> edges([(0, 0), (4, 0), (0, 3)])
    [((0, 0), (4, 0)), ((4, 0), (0, 3)), ((0, 3), (0, 0))]
    """
    # A loop over plain numbers runs several times faster than one over an array's rows.
    corners = polygon.tolist() if isinstance(polygon, np.ndarray) else list(polygon)
    return list(zip(corners, corners[1:] + corners[:1], strict=True))


def side(start: Point, end: Point, point: Point) -> float:
    """Which side of the line through `start` and `end` a point is on: the sign tells, 0 is on it.

    This is `cross(end - start, point - start)`, written out because it runs so often.

    >>> side((0, 0), (4, 0), (1, 2)), side((0, 0), (4, 0), (1, -2)), side((0, 0), (4, 0), (9, 0))
    (8, -8, 0)
    """
    (start_x, start_y), (end_x, end_y), (x, y) = start, end, point
    return (end_x - start_x) * (y - start_y) - (end_y - start_y) * (x - start_x)


def on_segment(point: Point, start: Point, end: Point) -> bool:
    """Whether a point lies exactly on a segment, its two ends included.

    >>> on_segment((2, 1), (0, 0), (4, 2)), on_segment((6, 3), (0, 0), (4, 2))
    (True, False)
    """
    return side(start, end, point) == 0 and dot(Vec2(*start) - point, Vec2(*end) - point) <= 0


def nearest_on_segment(start: Point, end: Point, point: Point) -> Vec2:
    """The point of the segment that is closest to `point`.

    >>> nearest_on_segment((0, 0), (10, 0), (5, 3))
    Vec2(5.0, 0.0)
    >>> nearest_on_segment((0, 0), (10, 0), (14, 3))
    Vec2(10.0, 0.0)
    """
    along = Vec2(*end) - start
    length_squared = dot(along, along)
    if length_squared == 0:
        return Vec2(*start)
    fraction = dot(Vec2(*point) - start, along) / length_squared
    return Vec2(*start) + along * max(0.0, min(fraction, 1.0))


def crossings(polygon: Points, y: float) -> list[float]:
    """The x of each place where the horizontal line at `y` crosses the outline, left to right.

    An edge owns its end with the smaller y and not the other, so a corner is never miscounted.

    >>> crossings([(0, 0), (4, 0), (0, 4)], y=1)
    [0.0, 3.0]
    """
    return sorted(
        ax + (bx - ax) * (y - ay) / (by - ay)
        for (ax, ay), (bx, by) in edges(polygon)
        if (ay > y) != (by > y)
    )


def interior_point(polygon: Points) -> Vec2:
    """Some point strictly inside the polygon. (A concave one's centre may be outside it.)

    A polygon with no inside gives a point on its outline.

    >>> interior_point([(0, 0), (4, 0), (0, 4)])
    Vec2(1.0, 2.0)
    """
    heights = [y for _, y in polygon]
    middle = (min(heights) + max(heights)) / 2
    below = max(y for y in heights if y <= middle)
    above = min((y for y in heights if y > middle), default=None)
    if above is None:
        return Vec2(*polygon[0])
    # No corner lies at this height, so the first two crossings are a way in and a way out.
    y = (below + above) / 2
    way_in, way_out, *_ = crossings(polygon, y)
    return Vec2((way_in + way_out) / 2, y)
