"""The drawing tools that figures share, so that they all look like pages of one book.

Everything here works in pixels, except the methods of `Paper`, `Squares` and `Plot`.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

import numpy as np
from numpy.typing import ArrayLike

from arcadelib.engine.batching import moved
from arcadelib.engine.colors import Color
from arcadelib.engine.frame import LETTER_WIDTH, Align, Box
from arcadelib.engine.palette import GRID, MUTED, NIGHT, PANEL, SLATE, WHITE
from arcadelib.engine.parts import Parts
from arcadelib.engine.screen import Screen
from arcadelib.grid import Cell, cell_at
from arcadelib.matrix import placement, translation
from arcadelib.vector import Floats, Point, Points, Vec2, distance, normalize, polar

type Lines = list[tuple[str, str]]
"""Lines of working for `readout`, each with its colour."""

SMALL, NORMAL = 12, 14
"""The two sizes of text in a figure."""
MARGIN = 10
HEADING = 28
BLANK = ("", WHITE)


def short(number: float, places: int = 2) -> str:
    """A number for a label.

    >>> short(2.0), short(0.7071), short(-0.001)
    ('2', '0.71', '0')
    """
    return f"{round(number, places) + 0:g}"


def pair(point: Point, places: int = 2) -> str:
    """A point or vector for a label."""
    return f"({short(point[0], places)}, {short(point[1], places)})"


def whose(parts: Parts, name: str) -> str:
    """A part's name for a label, marked if the student wrote it."""
    return f"your {name}" if parts.is_yours(name) else name


def label(
    screen: Screen,
    text: str,
    position: Point,
    color: Color = WHITE,
    *,
    size: float = NORMAL,
    align: Align = "center",
) -> None:
    """One line of text on a dark plate, readable over anything."""
    width = len(text) * size * LETTER_WIDTH
    left = position[0] - width * {"left": 0, "center": 0.5, "right": 1}[align]
    plate = (left - 3, position[1] - 0.7 * size, width + 6, 1.4 * size)
    screen.rect(plate, NIGHT, alpha=0.75)
    screen.text(text, position, color, size=size, align=align)


def readout(screen: Screen, corner: Point, lines: Sequence[tuple[str, Color]]) -> None:
    """A column of coloured lines, for a figure's working, with its top left at `corner`."""
    for row, (text, color) in enumerate(lines):
        screen.text(text, (corner[0], corner[1] + 10 + 22 * row), color, size=NORMAL)


def arrow(
    screen: Screen, start: Point, end: Point, color: Color, name: str = "", *, width: float = 3
) -> None:
    """An arrow, with its name beside its middle. With no length it is a dot."""
    tail, tip = Vec2(*start), Vec2(*end)
    along = normalize(tip - tail)
    across = Vec2(along.y, -along.x)
    head = min(distance(tail, tip), 5 + 2.5 * width)
    if head < 1:
        screen.circle(tail, width, color)
    else:
        neck = tip - along * head
        screen.line(tail, neck, color, width=width)
        screen.polygon([tip, neck + across * head * 0.45, neck - across * head * 0.45], color)
    if name:
        clearance = 15 + abs(across.x) * len(name) * NORMAL * LETTER_WIDTH / 2
        label(screen, name, (tail + tip) / 2 + (across if head else Vec2(0, -1)) * clearance, color)


def dashed(
    screen: Screen, start: Point, end: Point, color: Color = MUTED, *, width: float = 1.5
) -> None:
    dashes = min(max(1, round(distance(start, end) / 10)), 200)
    screen.lines(np.linspace(start, end, 2 * dashes).reshape(-1, 2, 2), color, width=width)


def arc(
    screen: Screen, center: Point, radius: float, start: float, end: float, color: Color
) -> None:
    """Part of a circle, from one angle to another."""
    angles = np.linspace(start, end, 32).tolist()
    screen.polyline([polar(angle, radius) + center for angle in angles], color, width=2)


def solid(screen: Screen, polygon: Points, color: Color, alpha: float = 0.25) -> None:
    """An outline with a see-through filling."""
    screen.polygon(polygon, color, alpha=alpha)
    screen.polygon(polygon, color, width=2)


def ship(screen: Screen, position: Point, angle: float, color: Color, size: float = 12) -> None:
    """A dart, for anything that has a heading."""
    spokes = [(0, 1), (2.5, 1), (math.pi, 0.4), (-2.5, 1)]
    screen.polygon([polar(angle + turn, size * reach) + position for turn, reach in spokes], color)


def columns(screen: Screen, count: int) -> list[Box]:
    """The screen cut into equal panes, side by side."""
    width = (screen.width - MARGIN) / count - MARGIN
    height = screen.height - 2 * MARGIN
    return [(MARGIN + index * (width + MARGIN), MARGIN, width, height) for index in range(count)]


@contextmanager
def pane(screen: Screen, box: Box, heading: str = "", color: Color = WHITE) -> Iterator[Vec2]:
    """A titled panel. Inside the `with`, (0, 0) is the top left under the title and nothing
    spills out. It gives the size of that space."""
    x, y, width, height = box
    screen.rect(box, PANEL, rounding=6)
    if heading:
        middle = (x + width / 2, y + HEADING / 2 + 2)
        screen.text(heading, middle, color, size=NORMAL, align="center", bold=True)
        y, height = y + HEADING, height - HEADING
    with screen.clip((x, y, width, height)), screen.transform(translation(x, y)):
        yield Vec2(width, height)


class Paper:
    """Graph paper: (0, 0) is at the pixel `origin`, and a square is `unit` pixels wide.

    Set a figure's `view` to `paper.matrix`, and its handles are in the paper's coordinates.

    >>> Paper((100, 50), 10).pixel((1, 2))
    Vec2(110.0, 70.0)
    """

    def __init__(self, origin: Point, unit: float, *, y_up: bool = False) -> None:
        self.origin, self.unit = Vec2(*origin), unit
        self._y_sign = -1 if y_up else 1
        self.matrix = np.array(
            [[unit, 0, origin[0]], [0, unit * self._y_sign, origin[1]], [0, 0, 1]], float
        )

    def pixel(self, point: Point) -> Vec2:
        return Vec2(*moved(np.array(point), self.matrix).tolist())

    def arrow(
        self,
        screen: Screen,
        start: Point,
        end: Point,
        color: Color,
        name: str = "",
        *,
        width: float = 3,
    ) -> None:
        arrow(screen, self.pixel(start), self.pixel(end), color, name, width=width)

    def draw(self, screen: Screen, area: Box | None = None, *, numbered: int = 1) -> None:
        """Rule the area, or the whole screen, and put a number on every `numbered`th line."""
        left, top, width, height = area or (0, 0, *screen.size)
        right, bottom = left + width, top + height
        x0, y0 = self.origin
        xs = np.arange(left + (x0 - left) % self.unit, right, self.unit).tolist()
        ys = np.arange(top + (y0 - top) % self.unit, bottom, self.unit).tolist()
        upright = [((x, top), (x, bottom)) for x in xs]
        screen.lines(upright + [((left, y), (right, y)) for y in ys], GRID)
        screen.lines([((left, y0), (right, y0)), ((x0, top), (x0, bottom))], SLATE, width=1.5)
        if not numbered:
            return
        for x in xs:
            if (
                (n := round((x - x0) / self.unit))
                and n % numbered == 0
                and left + 8 < x < right - 8
            ):
                screen.text(n, (x, y0 - 10 * self._y_sign), MUTED, size=SMALL, align="center")
        for y in ys:
            if (
                (n := round((y - y0) / self.unit))
                and n % numbered == 0
                and top + 8 < y < bottom - 8
            ):
                screen.text(n * self._y_sign, (x0 - 6, y), MUTED, size=SMALL, align="right")


class Squares:
    """Square cells, `side` pixels wide, with the top left of cell (0, 0) at the pixel `corner`.

    Set a figure's `view` to `squares.matrix`, and its handles are in cells.

    >>> Squares((100, 50), 20).middle((1, 0))
    Vec2(130.0, 60.0)
    """

    def __init__(self, corner: Point, side: float) -> None:
        self.corner, self.side = Vec2(*corner), side

    @property
    def matrix(self) -> Floats:
        """From cells to the pixels at their middles."""
        return placement(self.middle((0, 0)), 0, self.side)

    def middle(self, cell: Point) -> Vec2:
        return self.corner + (Vec2(*cell) + Vec2(0.5, 0.5)) * self.side

    def centers(self, cells: Iterable[Point]) -> Floats:
        """The middles of many cells, a row for each."""
        places = np.array(list(cells), float).reshape(-1, 2)
        return np.asarray((places + 0.5) * self.side + np.array(self.corner))

    def cell_at(self, pixel: Point) -> Cell:
        return cell_at(Vec2(*pixel) - self.corner, self.side)


class Plot:
    """A small chart inside `box`, which includes its labels. The ranges are (low, high)."""

    def __init__(self, box: Box, x_range: Point, y_range: Point) -> None:
        x, y, width, height = box
        self._area = (x + 46, y + 24, width - 60, height - 50)
        self._low, self._high = np.array([x_range, y_range], float).T

    def pixels(self, points: ArrayLike) -> np.ndarray:
        """Where a point, or an array of points, falls on the screen."""
        x, y, width, height = self._area
        fraction = (np.asarray(points, float) - self._low) / (self._high - self._low)
        return np.asarray((x, y + height) + fraction * (width, -height))

    def axes(self, screen: Screen, x_name: str, y_name: str) -> None:
        x, y, width, height = self._area
        screen.lines([((x, y + height * f), (x + width, y + height * f)) for f in (0, 0.5)], GRID)
        screen.polyline([(x, y), (x, y + height), (x + width, y + height)], SLATE, width=1.5)
        under = y + height + 13
        labels: list[tuple[str, Point, Align]] = [
            (y_name, (x - 6, y - 14), "left"),
            (short(self._high[1]), (x - 6, y), "right"),
            (short(self._low[1]), (x - 6, y + height), "right"),
            (short(self._low[0]), (x, under), "left"),
            (x_name, (x + width / 2, under), "center"),
            (short(self._high[0]), (x + width, under), "right"),
        ]
        for text, position, align in labels:
            screen.text(text, position, MUTED, size=SMALL, align=align)

    def curve(self, screen: Screen, points: ArrayLike, color: Color) -> None:
        x, y, width, height = self._area
        with screen.clip((x, y - 2, width + 2, height + 4)):
            screen.polyline(self.pixels(np.reshape(points, (-1, 2))), color, width=2)
