"""Turns runs of like shapes into a frame's batches, applying the screen's transform."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from arcadelib.engine.frame import Box, Bytes, Circles, Floats, Paths, Rects, Sprites
from arcadelib.engine.sprites import Sprite

type Array = NDArray[Any]
type Transform = Array | None

# Hosts slow down or fail on huge numbers, and this far out nothing is visible anyway.
FAR = 100_000
_ANGLES = np.linspace(0, 2 * np.pi, 48, endpoint=False)
_UNIT_CIRCLE = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])
_UNIT_SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])


def moved(points: Array, matrix: Transform) -> Array:
    return points if matrix is None else points @ matrix[:2, :2].T + matrix[:2, 2]


def corners(boxes: Array) -> Array:
    """The four corners of each (x, y, width, height) row."""
    result: Array = boxes[:, None, :2] + boxes[:, None, 2:] * _UNIT_SQUARE
    return result


def bounds(box: Box, matrix: Transform) -> Box:
    """The upright box that holds this one once it is transformed."""
    xs, ys = _near(moved(corners(np.array([box]))[0], matrix)).T.tolist()
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def rounded(box: Box, radius: float) -> Array:
    """The outline of a rectangle with round corners."""
    x, y, width, height = box
    radius = min(radius, abs(width) / 2, abs(height) / 2)
    arcs = _UNIT_CIRCLE[(np.arange(4)[:, None] * 12 + np.arange(0, 13, 3)) % 48]
    inset = np.array([abs(width) / 2 - radius, abs(height) / 2 - radius])
    quarters = np.array([(1, 1), (-1, 1), (-1, -1), (1, -1)])[:, None] * inset
    outline: Array = (x + width / 2, y + height / 2) + quarters + radius * arcs
    return outline.reshape(-1, 2)


def rects(boxes: Array, colors: Bytes, width: float, matrix: Transform) -> Rects | Paths:
    if width or (matrix is not None and (matrix[0, 1] or matrix[1, 0])):
        return polygons(corners(boxes), colors, width, matrix)
    if matrix is None and boxes.min() >= 0 and boxes.max() <= FAR / 2:
        return Rects(boxes.astype(np.float32), colors)  # as most are: nothing to put right
    start = _near(moved(boxes[:, :2], matrix))
    end = _near(moved(boxes[:, :2] + boxes[:, 2:], matrix))
    return Rects(np.hstack([np.minimum(start, end), abs(end - start)]), colors)


def circles(rows: Array, colors: Bytes, width: float, matrix: Transform) -> Circles | Paths:
    if matrix is not None:
        (a, c), (b, d) = matrix[:2, :2].tolist()
        stretch_x, stretch_y = a * a + b * b, c * c + d * d
        if abs(stretch_x - stretch_y) + abs(a * c + b * d) > 1e-6 * stretch_x:
            # Stretched unevenly, a circle is an ellipse: draw it as a polygon.
            outlines = rows[:, None, :2] + rows[:, None, 2:] * _UNIT_CIRCLE
            return polygons(outlines, colors, width, matrix)
        centers, rows = moved(rows[:, :2], matrix), rows * stretch_x**0.5
        rows[:, :2] = centers
    return Circles(_near(rows), colors, width)


def polygons(
    shapes: Array, colors: Bytes, width: float, matrix: Transform, closed: bool = True
) -> Paths:
    """Shapes with the same number of corners, as an array of shape (n, corners, 2)."""
    counts = np.full(len(shapes), shapes.shape[1])
    return paths(shapes.reshape(-1, 2), counts, colors, width, matrix, closed)


def paths(
    points: Array, counts: Array, colors: Bytes, width: float, matrix: Transform, closed: bool
) -> Paths:
    return Paths(_near(moved(points, matrix)), counts.astype(np.int32), colors, width, closed)


def sprites(pictures: list[Sprite], rows: Array, matrix: Transform) -> Sprites:
    """Each row is (x, y, angle, scale, alpha)."""
    x, y, angle, scale, alpha = rows.T
    cos, sin = scale * np.cos(angle), scale * np.sin(angle)
    # Each sprite's x axis, y axis and centre.
    vectors = np.array([cos, sin, -sin, cos, x, y]).T.reshape(-1, 3, 2)
    if matrix is not None:
        vectors = vectors @ matrix[:2, :2].T
        vectors[:, 2] += matrix[:2, 2]
    placements = _near(vectors.reshape(-1, 6))
    return Sprites(tuple(pictures), placements, alpha.clip(0, 1).astype(np.float32))


def _near(numbers: Array) -> Floats:
    result: Floats = np.minimum(np.maximum(numbers, -FAR), FAR).astype(np.float32, order="C")
    return result
