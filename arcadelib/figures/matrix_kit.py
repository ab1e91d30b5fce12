"""The ship, and the ways of picturing a matrix, that the two lessons on matrices share."""

from collections.abc import Sequence

import numpy as np

from arcadelib.engine.colors import Color
from arcadelib.engine.palette import BLUE, MUTED, NIGHT, PINK, WHITE, YELLOW
from arcadelib.engine.screen import Screen
from arcadelib.figures import kit
from arcadelib.matrix import Matrix, transform_points
from arcadelib.vector import Floats, Point, Vec2

SHIP = np.array([(3, 0), (-1, 2), (0, 0), (-1, -2)], float)
"""Nose, lit wing tip, tail, dark wing tip."""
COLUMN_COLORS = (BLUE, PINK, YELLOW)
COLUMN_WIDTH, ROW_HEIGHT = 64, 24


def draw_ship(screen: Screen, corners: Floats, color: Color = WHITE, alpha: float = 1) -> None:
    """The ship's corners, with one wing lit so that a mirror image can be told from a turn."""
    screen.polygon(corners, NIGHT, alpha=0.7 * alpha)
    screen.polygon(corners[:3], color, alpha=0.75 * alpha)
    screen.polygon(corners, color, width=2, alpha=alpha)


def draw_ghost(screen: Screen, corners: Floats, color: Color) -> None:
    """A dashed ship, marking where the real one ought to be."""
    screen.polygon(corners[:3], color, alpha=0.25)
    for start, end in zip(corners, np.roll(corners, 1, axis=0), strict=True):
        kit.dashed(screen, start, end, color, width=2)


def draw_axes(screen: Screen, to_pixels: Matrix, *, named: bool = True) -> None:
    """The arrows that one step along x and one step along y have become."""
    origin, *tips = (Vec2(*at) for at in transform_points(to_pixels, [(0, 0), (1, 0), (0, 1)]))
    for name, tip, color in zip("xy", tips, (BLUE, PINK), strict=True):
        kit.arrow(screen, origin, tip, color, width=4)
        if named:
            kit.label(screen, name, tip + Vec2(15, 15), color)


def draw_matrix(
    screen: Screen, numbers: Floats, corner: Point, colors: Sequence[Color] = COLUMN_COLORS
) -> None:
    """A table of numbers in square brackets, a colour to a column."""
    left, top = corner
    rows, columns = numbers.shape
    right, bottom = left + columns * COLUMN_WIDTH, top + rows * ROW_HEIGHT
    for x, lip in [(left, 6), (right, -6)]:
        screen.polyline([(x + lip, top), (x, top), (x, bottom), (x + lip, bottom)], MUTED, width=2)
    for (row, column), number in np.ndenumerate(numbers):
        middle = (left + (column + 0.5) * COLUMN_WIDTH, top + (row + 0.5) * ROW_HEIGHT)
        text = kit.short(float(number), 2 if abs(number) < 10 else 1 if abs(number) < 100 else 0)
        screen.text(text, middle, colors[column], size=16, align="center")
