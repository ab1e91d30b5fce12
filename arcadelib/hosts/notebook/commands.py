"""A frame, translated into ipycanvas's drawing commands."""

from collections.abc import Callable
from typing import Any

import numpy as np
from ipycanvas import Canvas
from ipycanvas.canvas import COMMANDS
from numpy.typing import NDArray

from arcadelib.engine.frame import (
    FONT_FAMILY,
    Bytes,
    Circles,
    Clip,
    Frame,
    Paths,
    Pixels,
    Rects,
    Sprites,
    Text,
)
from arcadelib.engine.sprites import Sprite

# A batch command costs more to prepare than a few plain commands do.
FEW_SHAPES = 3
FEW_POINTS = 6
# Browsers take in large messages slowly, so many points travel as 16-bit sixteenths of a pixel.
MANY_POINTS, COMPACT_STEPS = 100, 16
COMPACT_REACH = np.iinfo(np.int16).max // COMPACT_STEPS
BLACK = bytes([0, 0, 0, 255])
DECIMALS = 4
# The two commands that static/batches.js adds to ipycanvas's.
DRAW_SPRITES, USE_COLORS = "drawSprites", "useColors"


class Commands:
    """`listing` and `buffers` make up one ipycanvas message.

    The two functions give the id of an off-screen canvas that holds a sprite or a pixel buffer.
    """

    def __init__(
        self,
        canvas_id: str,
        sprite_canvas: Callable[[Sprite], str],
        pixels_canvas: Callable[[int, Bytes], str],
    ) -> None:
        self.listing: list[list[Any]] = []
        self.buffers: list[bytes] = []
        self._sprite_canvas, self._pixels_canvas = sprite_canvas, pixels_canvas
        self._pixel_buffers = 0
        self._style: dict[str, object] = {}
        self._call("switchCanvas", _reference(canvas_id))

    def draw(self, frame: Frame, width: int, height: int) -> None:
        """Draw the frame to fill a canvas of this many pixels."""
        self._zoom = (width / frame.size[0], height / frame.size[1])
        self._zoom_out(1)
        self._set(line_cap="round", line_join="round", image_smoothing_enabled=False)
        self._ink("fill", BLACK)
        self._call("fillRect", 0, 0, *frame.size)
        self._call("save")
        for batch in frame.batches:
            match batch:
                case Rects():
                    self._shapes("Rect", batch.boxes, batch.colors, 0)
                case Circles():
                    self._shapes("Circle", batch.circles, batch.colors, batch.width)
                case Paths():
                    self._paths(batch)
                case Text():
                    self._text(batch)
                case Sprites():
                    self._sprites(batch)
                case Pixels():
                    self._pixels(batch)
                case Clip():
                    self._clip(batch)
        self._call("restore")

    def _call(self, name: str, *arguments: object) -> None:
        self.listing.append([COMMANDS[name], arguments])

    def _set(self, **style: object) -> None:
        for name, value in style.items():
            if self._style.get(name) != value:
                self._style[name] = value
                self._call("set", Canvas.ATTRS[name], value)

    def _zoom_out(self, units_per_pixel: int) -> None:
        across, down = (zoom / units_per_pixel for zoom in self._zoom)
        self._call("setTransform", across, 0, 0, down, 0, 0)

    def _pen(self, width: float) -> str:
        if not width:
            return "fill"
        self._set(line_width=float(width))
        return "stroke"

    def _ink(self, pen: str, rgba: bytes) -> None:
        if self._style.get(pen) != rgba:
            self._style[pen] = rgba
            self._call("set", Canvas.ATTRS[f"{pen}_style"], f"#{rgba.hex()}")

    def _batch(self, pen: str, shapes: str, columns: list[Any], colors: Bytes) -> None:
        """Many shapes in one command. A colour for each is slower, so say one if one will do."""
        if len(_one_if_alike(colors)) == 1:
            self._ink(pen, colors[0].tobytes())
        else:
            shapes = f"Styled{shapes}"
            self.listing.append([USE_COLORS, [], 1])
            self.buffers.append(colors.tobytes())
            columns = [*columns, "", ""]  # in place of its own colours and alphas
        arguments: list[Any] = []
        buffers: list[bytes] = []
        for column in columns:
            if isinstance(column, np.ndarray):
                arguments.append({"idx": len(buffers), "dtype": column.dtype.type.__name__})
                buffers.append(column.tobytes())
            else:
                arguments.append(column)
        self.listing.append([COMMANDS[pen + shapes], arguments, len(buffers)])
        self.buffers += buffers

    def _shapes(self, shape: str, rows: NDArray[Any], colors: Bytes, width: float) -> None:
        pen = self._pen(width)
        if len(rows) > FEW_SHAPES:
            x, y, *sizes = rows.T
            self._batch(pen, f"{shape}s", [x, y, *map(_number_if_alike, sizes)], colors)
            return
        for row, color in zip(_short(rows), colors, strict=True):
            self._ink(pen, color.tobytes())
            self._call(pen + shape, *row)

    def _paths(self, paths: Paths) -> None:
        closed = paths.closed or not paths.width
        if len(paths.points) > FEW_POINTS:
            self._many_paths("Polygons" if closed else "LineSegments", paths)
            return
        pen = self._pen(paths.width)
        points = iter(_short(paths.points))
        for count, color in zip(paths.counts.tolist(), paths.colors, strict=True):
            self._ink(pen, color.tobytes())
            self._call("beginPath")
            for _ in range(count):
                self._call("lineTo", *next(points))  # The first only moves the pen.
            if closed:
                self._call("closePath")
            self._call(pen)

    def _many_paths(self, shapes: str, paths: Paths) -> None:
        points = paths.points
        compact = len(points) > MANY_POINTS and abs(points).max() < COMPACT_REACH
        if compact:
            points = np.rint(points * COMPACT_STEPS).astype(np.int16)
            self._zoom_out(COMPACT_STEPS)
        pen = self._pen(paths.width * (COMPACT_STEPS if compact else 1))
        columns = [len(paths.counts), points, _number_if_alike(paths.counts)]
        self._batch(pen, shapes, columns, paths.colors)
        if compact:
            self._zoom_out(1)

    def _text(self, text: Text) -> None:
        weight = "bold " if text.bold else ""
        self._set(font=f"{weight}{text.size}px {FONT_FAMILY}", text_align=text.align)
        self._ink("fill", bytes(text.color))
        self._call("fillText", text.text, float(text.x), float(text.baseline))

    def _sprites(self, batch: Sprites) -> None:
        # By identity, because hashing thousands of sprites would cost more than all the rest.
        identities = np.fromiter(map(id, batch.sprites), np.uintp)
        _, firsts, choices = np.unique(identities, return_index=True, return_inverse=True)
        canvases = [self._sprite_canvas(batch.sprites[first]) for first in firsts]
        shapes, centers = batch.placements[:, :4], batch.placements[:, 4:]
        columns = [choices.astype(np.int32), centers, _one_if_alike(shapes)]
        columns.append(_one_if_alike(batch.alphas))
        self.listing.append([DRAW_SPRITES, [canvases, *self._zoom], len(columns)])
        self.buffers += [column.tobytes() for column in columns]

    def _pixels(self, batch: Pixels) -> None:
        source = self._pixels_canvas(self._pixel_buffers, batch.pixels)
        self._pixel_buffers += 1
        self._call("drawImage", _reference(source), *map(float, batch.box))

    def _clip(self, clip: Clip) -> None:
        # A canvas can only shrink its clip. Going back to the saved state also resets the style.
        self._call("restore")
        self._call("save")
        self._style.clear()
        if clip.box is not None:
            self._call("beginPath")
            self._call("rect", *map(float, clip.box))
            self._call("clip")


def _reference(canvas_id: str) -> str:
    return f"IPY_MODEL_{canvas_id}"


def _one_if_alike(rows: NDArray[Any]) -> NDArray[Any]:
    return rows[:1] if rows.tobytes() == rows[:1].tobytes() * len(rows) else rows


def _number_if_alike(column: NDArray[Any]) -> Any:
    """ipycanvas takes one number in place of a column of them."""
    return column if len(_one_if_alike(column)) > 1 else column[0].item()


def _short(numbers: NDArray[Any]) -> Any:
    """Plain numbers that are quick to write as JSON."""
    return numbers.astype(float).round(DECIMALS).tolist()
