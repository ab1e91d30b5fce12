"""What a game draws on. It only takes notes; a host paints them later."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arcadelib.engine import batching
from arcadelib.engine.arguments import (
    box,
    coordinates,
    each,
    extent,
    inks,
    number,
    point,
    rows,
    unpacked,
)
from arcadelib.engine.colors import Color, packed
from arcadelib.engine.frame import Align, Batch, Box, Clip, Frame, Pixels, Text
from arcadelib.engine.slips import Slip
from arcadelib.engine.sprites import Sprite, rgba_array
from arcadelib.vector import Point, Points

type Colors = Color | Sequence[Color]
"""One colour for all of the shapes, or a colour for each."""

ALIGNMENTS = get_args(Align.__value__)
LINE_SPACING = 1.3
MAX_PEN = 1000
"""The widest outline and the largest text, in pixels."""


class Screen:
    """A picture `size` pixels large. (0, 0) is its top left corner, and y grows downwards.

    Shapes are filled, unless you give the `width` of an outline. `alpha` goes from
    0 (clear) to 1 (solid). Later shapes cover earlier ones.

    >>> screen = Screen((400, 300))
    >>> for x in range(0, 400, 4):
    ...     screen.circle((x, 150), 2, "orange")
    >>> len(screen.frame().batches)  # a run of like shapes travels as one batch
    1
    """

    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self.width, self.height = size
        self._batches: list[Batch] = []
        self._matrix: batching.Transform = None
        self._clip: Box | None = None
        # The run of like shapes that is being collected.
        self._kind = ""
        self._pen: float = 0
        self._numbers: list[float] = []
        self._inks: list[int] = []
        self._counts: list[int] = []
        self._pictures: list[Sprite] = []

    def clear(self, color: Color = "black") -> None:
        """Cover the whole screen with one colour."""
        ink = unpacked([packed(color)])
        self._add(batching.rects(np.array([(0, 0, *self.size)]), ink, 0, None))

    def rect(
        self, rect: Point, color: Color, *, width: float = 0, alpha: float = 1, rounding: float = 0
    ) -> None:
        """A rectangle (x, y, width, height). `rounding` is the radius of its corners."""
        rect = box(rect, "the rectangle")
        if rounding:
            outline = batching.rounded(rect, extent(rounding, "the rounding"))
            self.polygon(outline, color, width=width, alpha=alpha)
        else:
            self._note("rect", width, rect, packed(color, alpha))

    def circle(
        self, center: Point, radius: float, color: Color, *, width: float = 0, alpha: float = 1
    ) -> None:
        x, y = point(center, "the circle's centre")
        radius = extent(radius, "the circle's radius")
        self._note("circle", width, (x, y, radius), packed(color, alpha))

    def polygon(self, points: Points, color: Color, *, width: float = 0, alpha: float = 1) -> None:
        """The shape with these corners."""
        self._path("polygon", coordinates(points, "the polygon"), packed(color, alpha), width)

    def line(
        self, start: Point, end: Point, color: Color, *, width: float = 1, alpha: float = 1
    ) -> None:
        ends = [*point(start, "the line's start"), *point(end, "the line's end")]
        if width:
            self._path("line", ends, packed(color, alpha), width)

    def polyline(self, points: Points, color: Color, *, width: float = 1, alpha: float = 1) -> None:
        """One line through all these points."""
        if width:
            self._path("line", coordinates(points, "the line"), packed(color, alpha), width)

    def text(
        self,
        text: object,
        position: Point,
        color: Color = "white",
        *,
        size: float = 16,
        align: Align = "left",
        bold: bool = False,
        alpha: float = 1,
    ) -> None:
        """Text whose first line is level with `position`. A letter is about `0.6 * size` wide."""
        if align not in ALIGNMENTS:
            raise Slip(f'align must be "left", "center" or "right", not {align!r}.')
        x, y = point(position, "the text's position (the second argument)")
        if self._matrix is not None:
            x, y = batching.moved(np.array([x, y]), self._matrix)
        size = float(min(extent(size, "the text's size"), MAX_PEN))
        red, green, blue, opacity = packed(color, alpha).to_bytes(4, "little")
        ink = red, green, blue, opacity
        for row, line in enumerate(str(text).splitlines()):
            top = y + row * size * LINE_SPACING
            if size > 0 and max(abs(x), abs(top)) < batching.FAR:
                self._add(Text(line, float(x), float(top), ink, size, align, bool(bold)))

    def sprite(
        self, sprite: Sprite, center: Point, *, angle: float = 0, scale: float = 1, alpha: float = 1
    ) -> None:
        """A sprite, turned about its centre by `angle` radians."""
        x, y = point(center, "the sprite's centre")
        row = x, y, number(angle, "the angle"), number(scale, "the scale"), number(alpha, "alpha")
        _require_sprite(sprite)
        self._note("sprite", 0, row, 0)
        self._pictures.append(sprite)

    def pixels(self, pixels: ArrayLike, rect: Point | None = None) -> None:
        """A (height, width, 3) array of 0 to 255, stretched over `rect` or the whole screen."""
        area = box((0, 0, *self.size) if rect is None else rect, "the rectangle")
        self._add(Pixels(rgba_array(pixels), batching.bounds(area, self._matrix)))

    # The array forms draw many shapes in one call. Give each shape its own size, colour
    # and alpha, or give one for all.

    def rects(
        self, rects: ArrayLike, colors: Colors, *, width: float = 0, alpha: ArrayLike = 1
    ) -> None:
        boxes = rows(rects, (4,), "the rectangles")
        if len(boxes):
            ink = inks(colors, alpha, len(boxes))
            self._add(batching.rects(boxes, ink, _pen(width), self._matrix))

    def circles(
        self,
        centers: Points,
        radii: ArrayLike,
        colors: Colors,
        *,
        width: float = 0,
        alpha: ArrayLike = 1,
    ) -> None:
        middles = rows(centers, (2,), "the centres")
        if len(middles):
            sizes = each(radii, len(middles), "the radii")
            extent(sizes.min(), "the smallest radius")
            table, ink = np.column_stack([middles, sizes]), inks(colors, alpha, len(middles))
            self._add(batching.circles(table, ink, _pen(width), self._matrix))

    def polygons(
        self, polygons: ArrayLike, colors: Colors, *, width: float = 0, alpha: ArrayLike = 1
    ) -> None:
        """Polygons with the same number of corners, as an array of shape (n, corners, 2)."""
        self._shapes(rows(polygons, (-1, 2), "the polygons"), colors, width, alpha, closed=True)

    def lines(
        self, lines: ArrayLike, colors: Colors, *, width: float = 1, alpha: ArrayLike = 1
    ) -> None:
        """Separate lines, as an array of shape (n, 2, 2): a start and an end each."""
        if width:
            self._shapes(rows(lines, (-1, 2), "the lines"), colors, width, alpha, closed=False)

    def sprites(
        self,
        sprite: Sprite,
        centers: Points,
        *,
        angle: ArrayLike = 0,
        scale: ArrayLike = 1,
        alpha: ArrayLike = 1,
    ) -> None:
        """One sprite in many places."""
        _require_sprite(sprite)
        middles = rows(centers, (2,), "the centres")
        if count := len(middles):
            extras = {"the angles": angle, "the scales": scale, "the alphas": alpha}
            table = np.column_stack([middles, *(each(v, count, k) for k, v in extras.items())])
            self._add(batching.sprites([sprite] * count, table, self._matrix))

    @contextmanager
    def transform(self, matrix: ArrayLike) -> Iterator[None]:
        """Inside `with screen.transform(matrix):`, everything passes through a 3 x 3 matrix.

        Text stays upright, and its size and the width of outlines stay in pixels.
        """
        inner = rows(matrix, (3,), "the matrix's rows")
        if len(inner) != 3:
            raise Slip(f"a transform must be a 3 x 3 matrix, but this has {len(inner)} rows.")
        self._finish_run()
        outer = self._matrix
        self._matrix = inner.copy() if outer is None else outer @ inner
        try:
            yield
        finally:
            self._finish_run()
            self._matrix = outer

    @contextmanager
    def clip(self, rect: Point) -> Iterator[None]:
        """Inside `with screen.clip(rect):`, nothing shows outside the rectangle."""
        outer = self._clip
        x, y, width, height = batching.bounds(box(rect, "the rectangle"), self._matrix)
        right, bottom = x + width, y + height
        if outer:
            x, right = max(x, outer[0]), min(right, outer[0] + outer[2])
            y, bottom = max(y, outer[1]), min(bottom, outer[1] + outer[3])
        self._clip = (x, y, max(right - x, 0), max(bottom - y, 0))
        self._add(Clip(self._clip))
        try:
            yield
        finally:
            self._clip = outer
            self._add(Clip(outer))

    def frame(self) -> Frame:
        """Everything drawn so far."""
        self._finish_run()
        return Frame(self.size, tuple(self._batches))

    def _note(self, kind: str, width: float, numbers: Sequence[float], ink: int) -> None:
        if kind != self._kind or width != self._pen:
            self._finish_run()
            self._kind, self._pen = kind, _pen(width)
        self._numbers += numbers
        self._inks.append(ink)

    def _path(self, kind: str, flat: list[float], ink: int, width: float) -> None:
        if len(flat) >= 4:  # fewer than two points leave no mark
            self._note(kind, width, flat, ink)
            self._counts.append(len(flat) // 2)

    def _shapes(
        self, shapes: NDArray[Any], colors: Colors, width: float, alpha: ArrayLike, closed: bool
    ) -> None:
        if shapes.shape[1] >= 2 and len(shapes):
            ink = inks(colors, alpha, len(shapes))
            self._add(batching.polygons(shapes, ink, _pen(width), self._matrix, closed))

    def _add(self, batch: Batch) -> None:
        self._finish_run()
        self._batches.append(batch)

    def _finish_run(self) -> None:
        if not self._inks:
            return
        numbers, colors = np.fromiter(self._numbers, np.float64), unpacked(self._inks)
        style = (colors, self._pen, self._matrix)
        batch: Batch
        if self._kind == "rect":
            batch = batching.rects(numbers.reshape(-1, 4), *style)
        elif self._kind == "circle":
            batch = batching.circles(numbers.reshape(-1, 3), *style)
        elif self._kind == "sprite":
            batch = batching.sprites(self._pictures, numbers.reshape(-1, 5), self._matrix)
        else:
            closed = self._kind == "polygon"
            batch = batching.paths(numbers.reshape(-1, 2), np.array(self._counts), *style, closed)
        self._batches.append(batch)
        self._numbers, self._inks, self._counts, self._pictures = [], [], [], []


def _pen(width: float) -> float:
    return float(min(extent(width, "the outline's width"), MAX_PEN))


def _require_sprite(sprite: object) -> None:
    if not isinstance(sprite, Sprite):
        raise Slip(
            f"the first argument must be a Sprite, not {type(sprite).__name__}. "
            "Make one with Sprite.from_text(art, colors) or Sprite(pixels)."
        )
