"""Moving, turning and stretching points with 3 x 3 matrices.

A matrix acts on the column (x, y, 1), so in `a @ b` it is `b` that happens first.
"""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from arcadelib.vector import Floats, Point, Points, Vec2, polar

type Matrix = NDArray[np.float64]
"""A 3 x 3 array that moves, turns or scales points."""


def identity() -> Matrix:
    """The matrix that changes nothing.

    >>> transform_point(identity(), (3, 4))
    Vec2(3.0, 4.0)
    """
    return np.eye(3)


def translation(dx: float, dy: float) -> Matrix:
    """The matrix that slides every point by (dx, dy).

    >>> transform_point(translation(10, 20), (3, 4))
    Vec2(13.0, 24.0)
    """
    return np.array(
        [
            [1.0, 0.0, dx],
            [0.0, 1.0, dy],
            [0.0, 0.0, 1.0],
        ]
    )


def rotation(angle: float) -> Matrix:
    """The matrix that turns every point about the origin, from +x towards +y.

    >>> transform_points(rotation(math.pi / 2), [(2, 0)]).round()
    array([[0., 2.]])
    """
    cos, sin = math.cos(angle), math.sin(angle)
    return np.array(
        [
            [cos, -sin, 0.0],
            [sin, cos, 0.0],
            [0.0, 0.0, 1.0],
        ]
    )


def scaling(sx: float, sy: float) -> Matrix:
    """The matrix that stretches away from the origin. A negative factor flips that axis.

    >>> transform_point(scaling(2, -1), (3, 4))
    Vec2(6.0, -4.0)
    """
    return np.array(
        [
            [sx, 0.0, 0.0],
            [0.0, sy, 0.0],
            [0.0, 0.0, 1.0],
        ]
    )


def placement(position: Point, angle: float, size: float = 1) -> Matrix:
    """The matrix that scales a shape drawn around the origin, turns it, then moves it into place.

    >>> transform_points(placement((10, 20), math.pi / 2, size=3), [(1, 0)]).round()
    array([[10., 23.]])
    """
    x, y = position
    matrix: Matrix = translation(x, y) @ rotation(angle) @ scaling(size, size)
    return matrix


def inverse(matrix: Matrix) -> Matrix:
    """The matrix that undoes this one. A singular matrix has none, and raises ValueError.

    >>> transform_point(inverse(translation(10, 20)), (13, 24))
    Vec2(3.0, 4.0)
    """
    (a, b, _), (c, d, _), _ = matrix
    # The determinant is a*d - b*c. Rounding can leave it a hair off zero, so allow for that.
    if math.isclose(a * d, b * c, rel_tol=1e-12):
        raise ValueError(
            "this matrix is singular: it flattens the plane onto a line or a point, "
            "which cannot be undone. Look for a scale or a size of 0."
        )
    return np.linalg.inv(matrix).astype(float)


def transform_point(matrix: Matrix, point: Point) -> Vec2:
    """Where the matrix sends one point.

    >>> transform_point(translation(1, 0) @ scaling(2, 2), (3, 4))
    Vec2(7.0, 8.0)
    """
    x, y = point
    new_x, new_y, _ = np.dot(matrix, (x, y, 1.0)).tolist()
    return Vec2(new_x, new_y)


def transform_points(matrix: Matrix, points: Points) -> Floats:
    """Where the matrix sends each of n points, as a new (n, 2) array.

    >>> transform_points(translation(10, 20), [(0, 0), (1, 2)])
    array([[10., 20.],
           [11., 22.]])
    """
    columns = np.ones((3, len(points)))  # one (x, y, 1) column for each point
    columns[:2] = np.asarray(points).reshape(len(points), 2).T
    moved: Floats = (matrix @ columns)[:2].T
    return moved


def asteroid_outline(radii: Sequence[float] | Floats) -> Floats:
    """The tips of evenly spaced spokes with these lengths, as an (n, 2) array.

    The first spoke points along +x, and the rest follow towards +y.

    >>> asteroid_outline([1, 2, 3, 4]).round().astype(int).tolist()
    [[1, 0], [0, 2], [-3, 0], [0, -4]]
    """
    if len(radii) < 3:
        raise ValueError(f"an outline needs at least 3 radii, not {len(radii)}")
    gap = math.tau / len(radii)
    return np.array([polar(spoke * gap, radius) for spoke, radius in enumerate(radii)])
