"""Pictures for failed checks. Each zooms to fit, and leaves out any value it cannot draw."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from arcadelib.engine import palette
from arcadelib.engine.frame import LETTER_WIDTH
from arcadelib.engine.screen import Screen
from arcadelib.exercises.labels import TEXT_SIZE, Labels
from arcadelib.vector import Vec2, angle_of, length, polar

PICTURE_SIZE = (440, 280)
BACKGROUND = palette.NIGHT
YOURS = palette.ORANGE
EXPECTED = palette.GREEN
GIVEN = palette.BLUE
OTHER = palette.PURPLE
"""For a second thing that is given."""
FAINT = palette.MUTED

MARGIN = 36
MOST_ANCHORS = 8
ALONG_ARROW = (0.5, 0.25, 1)
GRID_LINES = 10
"""About how many squares of graph paper fit across a plot."""
FAR = 1e9
HEAD_LENGTH, HEAD_ANGLE = 11, 0.4
DOT_RADIUS = 4
CIRCLE_CORNERS = 64
KEY = {YOURS: "yours", EXPECTED: "expected"}

Kind = Literal["arrow", "points", "line", "polygon"]


@dataclass(frozen=True)
class Shape:
    kind: Kind
    corners: NDArray[np.float64]
    color: str
    label: str


def arrow(vector: Any, color: str, label: str = "", *, start: Any = (0, 0)) -> Shape:
    ends = _pairs([start, vector]).cumsum(axis=0)
    return Shape("arrow", ends, color, label)


def point(position: Any, color: str, label: str = "") -> Shape:
    return points([position], color, label)


def points(positions: Any, color: str, label: str = "") -> Shape:
    return Shape("points", _pairs(positions), color, label)


def line(corners: Any, color: str, label: str = "") -> Shape:
    """A line through two or more points."""
    return Shape("line", _pairs(corners), color, label)


def polygon(corners: Any, color: str, label: str = "") -> Shape:
    return Shape("polygon", _pairs(corners), color, label)


def rect(box: Any, color: str, label: str = "") -> Shape:
    numbers = _numbers(box)
    if numbers.shape != (4,):
        return polygon(None, color)
    return polygon(numbers[:2] + numbers[2:] * [(0, 0), (1, 0), (1, 1), (0, 1)], color, label)


def circle(center: Any, radius: Any, color: str, label: str = "") -> Shape:
    middle, size = _pairs([center]), _numbers(radius)
    if not len(middle) or size.shape != ():
        return polygon(None, color)
    rim = [polar(math.tau * n / CIRCLE_CORNERS, 1) for n in range(CIRCLE_CORNERS)]
    return polygon(middle + size * rim, color, label)


def plot(screen: Screen, *shapes: Shape, y_up: bool = False) -> None:
    """Draw the shapes on graph paper. As on a screen, y grows downwards, unless `y_up`."""
    visible = [shape for shape in shapes if len(shape.corners)]
    if not visible:
        return
    corners = np.concatenate([shape.corners for shape in visible])
    low, high = corners.min(axis=0), corners.max(axis=0)
    room = np.array(screen.size) - 2 * MARGIN
    zoom = 1 / (((high - low) / room).max() or 1 / room.min())
    scale = np.array([zoom, -zoom if y_up else zoom])
    origin = np.array(screen.size) / 2 - (low + high) / 2 * scale
    _draw_paper(screen, origin, scale)
    # The student's shape goes on last and thinnest, so that it shows where the two overlap.
    visible.sort(key=lambda shape: shape.color == YOURS)
    placed = [(shape, shape.corners * scale + origin) for shape in visible]
    for shape, pixels in placed:
        _draw_shape(screen, shape, pixels)
    labels = Labels(screen, [stroke for pair in placed for stroke in _strokes(*pair)])
    for shape, pixels in placed:
        if shape.label:
            labels.write(shape.label, _anchors(shape, pixels), shape.color)
    _draw_key(screen, [color for color in KEY if any(shape.color == color for shape in visible)])


def grids(
    screen: Screen,
    open_cells: Any,
    got: Any,
    expected: Any,
    *,
    start: Any = None,
    goal: Any = None,
    joined: bool = True,
) -> None:
    """The same grid twice, with the student's cells beside the expected ones.

    Cells are `joined` into a path, or else only shaded. `open_cells[y, x]` is False for a wall.
    """
    rows, columns = np.shape(open_cells)
    half = screen.width / 2
    side = min((half - MARGIN / 2) / columns, (screen.height - 2 * MARGIN) / rows, MARGIN)
    for index, (cells, color) in enumerate([(got, YOURS), (expected, EXPECTED)]):
        middle = Vec2(half * (index + 0.5), screen.height / 2)
        corner = middle - Vec2(columns, rows) * side / 2
        title = (middle.x, corner.y - TEXT_SIZE)
        screen.text(KEY[color], title, color, size=TEXT_SIZE, align="center", bold=True)
        for (y, x), is_open in np.ndenumerate(open_cells):
            tile = (*(corner + Vec2(x, y) * side), side - 1, side - 1)
            screen.rect(tile, palette.PANEL if is_open else palette.SLATE)
        with screen.clip((half * index, 0, half, screen.height)):
            centers = _tile_centers(cells, corner, side)
            for center in centers:
                screen.rect((*(center - (side - 1) / 2), side - 1, side - 1), color, alpha=0.35)
            if joined and len(centers):
                screen.polyline(centers, color, width=max(side / 8, 1))
                screen.circles(centers, side / 8, color)
        for letter, cell in (("S", start), ("G", goal)):
            for center in _tile_centers([cell], corner, side):
                screen.circle(center, side * 0.36, GIVEN)
                screen.text(letter, center, BACKGROUND, size=side / 2, align="center", bold=True)


def bars(screen: Screen, got: Any, expected: Any) -> None:
    """Two numbers, or two lists of them, as bars side by side."""
    series = {YOURS: _numbers(got).ravel(), EXPECTED: _numbers(expected).ravel()}
    values = np.concatenate([[0], *series.values()])
    zoom = (screen.height - 2 * MARGIN) / (np.ptp(values) or 1)
    floor = MARGIN + values.max() * zoom
    count = max(1, *map(len, series.values()))
    slot = min((screen.width - 2 * MARGIN) / count, screen.width / 3)
    left, width = (screen.width - slot * count) / 2, slot * 0.4
    screen.line((MARGIN, floor), (screen.width - MARGIN, floor), palette.SLATE)
    for side, (color, numbers) in enumerate(series.items()):
        for index, number in enumerate(numbers):
            x, top = left + (index + 0.1) * slot + side * width, floor - max(number, 0) * zoom
            screen.rect((x, top, width * 0.9, max(abs(number) * zoom, 1)), color)
            if len(text := f"{number:.4g}") * LETTER_WIDTH * TEXT_SIZE < width:
                place = (x + width * 0.45, top - TEXT_SIZE * 0.75)
                screen.text(text, place, color, size=TEXT_SIZE, align="center")
    _draw_key(screen, series)


def _tile_centers(cells: Any, corner: Vec2, side: float) -> NDArray[np.float64]:
    """Tiles are drawn a pixel short of `side`, which moves each centre by half of one."""
    centers: NDArray[np.float64] = np.add(corner, (_pairs(cells) + 0.5) * side - 0.5)
    return centers


def _numbers(value: Any) -> NDArray[np.float64]:
    """The value as an array of reasonable numbers, or else an empty one."""
    try:
        numbers = np.array(list(value) if isinstance(value, (set, frozenset)) else value, float)
    except TypeError, ValueError, OverflowError:
        return np.empty(0)
    return numbers if (abs(numbers) < FAR).all() else np.empty(0)


def _pairs(value: Any) -> NDArray[np.float64]:
    numbers = _numbers(value)
    return numbers if numbers.shape[1:] == (2,) else np.empty((0, 2))


def _draw_paper(screen: Screen, origin: NDArray[Any], scale: NDArray[Any]) -> None:
    rough = screen.width / scale[0] / GRID_LINES
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    for axis in (0, 1):
        first, last = sorted((np.array([0, screen.size[axis]]) - origin[axis]) / scale[axis] / step)
        for count in range(math.ceil(first), math.floor(last) + 1):
            at = origin[axis] + count * step * scale[axis]
            ends = [(at, 0), (at, screen.height)] if axis == 0 else [(0, at), (screen.width, at)]
            screen.polyline(ends, palette.PANEL if count else palette.SLATE)
            if MARGIN / 2 < at < screen.size[axis] - MARGIN / 2:
                place = (at + 3, screen.height - 8) if axis == 0 else (4, at - 7)
                screen.text(f"{count * step:g}", place, FAINT, size=TEXT_SIZE - 2, alpha=0.7)


def _draw_shape(screen: Screen, shape: Shape, pixels: NDArray[Any]) -> None:
    color, width = shape.color, 4 if shape.color == EXPECTED else 2
    tail, tip = Vec2(*pixels[0]), Vec2(*pixels[-1])
    if shape.kind == "points" or (shape.kind == "arrow" and length(tip - tail) < 1):
        screen.circles(pixels, DOT_RADIUS + width / 2, color)
    elif shape.kind == "arrow":
        heading, head = angle_of(tip - tail), min(HEAD_LENGTH + width, length(tip - tail))
        barbs = [tip - polar(heading + turn, head) for turn in (-HEAD_ANGLE, HEAD_ANGLE)]
        screen.line(tail, tip - polar(heading, head / 2), color, width=width)
        screen.polygon([tip, *barbs], color)
    elif shape.kind == "line":
        screen.polyline(pixels, color, width=width)
    else:
        screen.polygon(pixels, color, alpha=0.12)
        screen.polygon(pixels, color, width=width)


def _strokes(shape: Shape, pixels: NDArray[Any]) -> list[NDArray[Any]]:
    if shape.kind == "points":
        return list(pixels[:MOST_ANCHORS, None])
    return [np.concatenate([pixels, pixels[:1]]) if shape.kind == "polygon" else pixels]


def _anchors(shape: Shape, pixels: NDArray[Any]) -> NDArray[Any]:
    """The places on a shape that its label may stand beside."""
    if shape.kind == "arrow":
        return np.array([pixels[0] + along * (pixels[-1] - pixels[0]) for along in ALONG_ARROW])
    if shape.kind == "points":
        return pixels[-1:]
    [stroke] = _strokes(shape, pixels)
    middles = (stroke[1:] + stroke[:-1]) / 2 if len(stroke) > 1 else stroke
    return middles[:: math.ceil(len(middles) / MOST_ANCHORS)]


def _draw_key(screen: Screen, colors: Iterable[str]) -> None:
    right = screen.width - TEXT_SIZE / 2
    for color in reversed(list(colors)):
        text = f"■ {KEY[color]}"
        screen.text(text, (right, TEXT_SIZE), color, size=TEXT_SIZE, align="right")
        right -= (len(text) + 2) * LETTER_WIDTH * TEXT_SIZE
