"""Paints a frame into pixels with Pillow."""

from functools import lru_cache
from itertools import pairwise

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from arcadelib.engine.frame import Box, Circles, Clip, Frame, Paths, Pixels, Rects, Sprites, Text

# Pillow's shapes have hard edges. Painting larger and shrinking the result smooths them.
SUPERSAMPLE = 2
# The files behind frame.FONT_FAMILY on Linux, macOS and Windows, regular and bold.
_FONTS = [
    (("DejaVuSansMono.ttf", 0), ("DejaVuSansMono-Bold.ttf", 0)),
    (("Menlo.ttc", 0), ("Menlo.ttc", 1)),
    (("consola.ttf", 0), ("consolab.ttf", 0)),
    (("LiberationMono-Regular.ttf", 0), ("LiberationMono-Bold.ttf", 0)),
]
_ANCHORS = {"left": "ls", "center": "ms", "right": "rs"}


def paint(frame: Frame, scale: float = 1) -> Image.Image:
    """The frame as an RGB image, `scale` times its size."""
    size = [max(1, round(side * scale)) for side in frame.size]
    factor = SUPERSAMPLE if scale < 2 else 1.5
    painter = _Painter((round(size[0] * factor), round(size[1] * factor)), scale * factor)
    for batch in frame.batches:
        getattr(painter, type(batch).__name__.lower())(batch)
    painter.clip(Clip(None))
    if factor == SUPERSAMPLE:
        return painter.image.reduce(SUPERSAMPLE)
    return painter.image.resize((size[0], size[1]), Image.Resampling.BILINEAR)


@lru_cache(maxsize=64)
def _font(size: float, bold: bool) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    for family in _FONTS:
        name, index = family[bold]
        try:
            return ImageFont.truetype(name, size, index, layout_engine=ImageFont.Layout.BASIC)
        except OSError:
            continue
    return ImageFont.load_default(size)


class _Painter:
    """A method for each kind of batch."""

    def __init__(self, size: tuple[int, int], zoom: float) -> None:
        self.image = Image.new("RGB", size)
        self._draw = ImageDraw.Draw(self.image, "RGBA")
        self._zoom = zoom
        self._unclipped: tuple[Image.Image, tuple[int, int, int, int]] | None = None

    def rects(self, batch: Rects) -> None:
        for box, color in zip(batch.boxes.tolist(), batch.colors.tolist(), strict=True):
            left, top, right, bottom = self._edges(box)
            if right > left and bottom > top:
                self._draw.rectangle((left, top, right - 1, bottom - 1), tuple(color))

    def circles(self, batch: Circles) -> None:
        pen = self._pen(batch.width)
        circles = (batch.circles * self._zoom).tolist()
        for (x, y, radius), color in zip(circles, batch.colors.tolist(), strict=True):
            self._circle(x, y, radius + pen / 2, tuple(color), pen)

    def paths(self, batch: Paths) -> None:
        pen = self._pen(batch.width)
        points = [(x, y) for x, y in (batch.points * self._zoom).tolist()]
        spans = pairwise([0, *np.cumsum(batch.counts).tolist()])
        for (start, end), color in zip(spans, map(tuple, batch.colors.tolist()), strict=True):
            path = points[start:end]
            if not pen:
                self._draw.polygon(path, color)
                continue
            self._draw.line(path + path[:1] * batch.closed, color, pen)
            # Round the corners, unless the overlap would show through.
            if pen > 3 and color[3] == 255:
                for x, y in path:
                    self._circle(x, y, pen / 2, color, 0)

    def text(self, batch: Text) -> None:
        font = _font(max(batch.size * self._zoom, 1), batch.bold)
        place = (batch.x * self._zoom, batch.baseline * self._zoom)
        anchor = _ANCHORS[batch.align]
        if batch.color[3] == 255:
            self._draw.text(place, batch.text, batch.color, font, anchor)
            return
        # Pillow ignores the opacity of text, so see-through text goes through a mask.
        left, top, right, bottom = map(round, self._draw.textbbox(place, batch.text, font, anchor))
        mask = Image.new("L", (right - left + 1, bottom - top + 1))
        inside = (place[0] - left, place[1] - top)
        ImageDraw.Draw(mask).text(inside, batch.text, batch.color[3], font, anchor)
        self.image.paste(batch.color[:3], (left, top), mask)

    def sprites(self, batch: Sprites) -> None:
        placements = batch.placements.astype(float) * self._zoom
        for sprite, row, alpha in zip(batch.sprites, placements, batch.alphas, strict=True):
            pixels = sprite.pixels
            if alpha < 1:
                pixels = (pixels * (1, 1, 1, alpha)).astype(np.uint8)
            self._stamp(Image.fromarray(pixels), row.reshape(3, 2).T)

    def pixels(self, batch: Pixels) -> None:
        x, y, width, height = batch.box
        rows, columns, _ = batch.pixels.shape
        placement = [[width / columns, 0, x + width / 2], [0, height / rows, y + height / 2]]
        self._stamp(Image.fromarray(batch.pixels), np.array(placement) * self._zoom)

    def clip(self, batch: Clip) -> None:
        # Pillow cannot clip, so paint freely and then put back what lay outside the box.
        if self._unclipped:
            before, edges = self._unclipped
            before.paste(self.image.crop(edges), edges[:2])
            self.image.paste(before)
        self._unclipped = batch.box and (self.image.copy(), self._edges(batch.box))

    def _edges(self, box: Box) -> tuple[int, int, int, int]:
        x, y, width, height = box
        left, right = (min(max(round(v * self._zoom), 0), self.image.width) for v in (x, x + width))
        top, low = (min(max(round(v * self._zoom), 0), self.image.height) for v in (y, y + height))
        return left, top, right, low

    def _pen(self, width: float) -> int:
        return max(1, round(width * self._zoom)) if width else 0

    def _circle(self, x: float, y: float, radius: float, color: tuple[int, ...], pen: int) -> None:
        left, top, side = round(x - radius), round(y - radius), round(2 * radius) - 1
        if side >= 0:
            box = (left, top, left + side, top + side)
            self._draw.ellipse(box, None if pen else color, color if pen else None, pen)

    def _stamp(self, picture: Image.Image, placement: np.ndarray) -> None:
        """Paste a picture; the 2 x 3 `placement` moves points measured from its centre."""
        axes, center = placement[:, :2], placement[:, 2]
        half = np.array(picture.size) / 2
        reach = abs(axes) @ half
        low = np.maximum(np.floor(center - reach), 0).astype(int)
        high = np.minimum(np.ceil(center + reach), self.image.size).astype(int)
        if (high <= low).any() or abs(np.linalg.det(axes)) < 1e-12:
            return
        back = np.linalg.inv(axes)
        to_picture = np.column_stack([back, back @ (low - center) + half]).ravel().tolist()
        width, height = (high - low).tolist()
        patch = picture.transform((width, height), Image.Transform.AFFINE, to_picture)
        self.image.paste(patch, (int(low[0]), int(low[1])), patch)
