"""A finished picture as plain data: all that a host needs to know about drawing.

Every number is finite and in the game's pixels, with y down; transforms are already applied.
A host starts from black and paints the batches in order. Outlines are centred on their
edge and have round ends and corners. A `colors` array is uint8, with an RGBA row per shape.
"""

from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from arcadelib.engine.colors import RGBA
from arcadelib.engine.sprites import Sprite

type Floats = NDArray[np.float32]
type Bytes = NDArray[np.uint8]
type Box = tuple[float, float, float, float]
type Align = Literal["left", "center", "right"]

FONT_FAMILY = '"DejaVu Sans Mono", Menlo, Consolas, "Liberation Mono", monospace'
LETTER_WIDTH = 0.6
"""A letter of these fonts is this fraction of the text's size wide, or a little less."""


@dataclass(frozen=True, eq=False)
class _Batch:
    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return False
        return all(map(_same, vars(self).values(), vars(other).values(), strict=True))


def _same(mine: Any, theirs: Any) -> bool:
    if type(mine) is np.ndarray:
        # Comparing bytes is much quicker than comparing a few numbers.
        return bool(mine.shape == theirs.shape and mine.tobytes() == theirs.tobytes())
    return bool(mine == theirs)


@dataclass(frozen=True, eq=False)
class Rects(_Batch):
    """Filled rectangles, a row of (x, y, width, height) each. No size is negative."""

    boxes: Floats
    colors: Bytes


@dataclass(frozen=True, eq=False)
class Circles(_Batch):
    """A row of (x, y, radius) each. They are filled when `width` is 0, else outlined."""

    circles: Floats
    colors: Bytes
    width: float


@dataclass(frozen=True, eq=False)
class Paths(_Batch):
    """Polygons (`closed`) or lines. Each takes the next `counts[i]` rows of `points`, two or more.

    They are filled when `width` is 0, else outlined.
    """

    points: Floats
    counts: NDArray[np.int32]
    colors: Bytes
    width: float
    closed: bool


@dataclass(frozen=True, eq=False)
class Text(_Batch):
    """One line of text. `y` is its middle: the baseline is `0.35 * size` lower."""

    text: str
    x: float
    y: float
    color: RGBA
    size: float
    align: Align
    bold: bool

    @property
    def baseline(self) -> float:
        return self.y + 0.35 * self.size


@dataclass(frozen=True, eq=False)
class Sprites(_Batch):
    """Sprites, drawn without smoothing.

    A row of `placements` is (a, b, c, d, e, f), as in a canvas's `transform`: the point (x, y),
    measured from the sprite's centre, lands on (a x + c y + e, b x + d y + f).
    """

    sprites: tuple[Sprite, ...]
    placements: Floats
    alphas: Floats


@dataclass(frozen=True, eq=False)
class Pixels(_Batch):
    """A (height, width, 4) RGBA array, stretched over `box` without smoothing."""

    pixels: Bytes
    box: Box


@dataclass(frozen=True, eq=False)
class Clip(_Batch):
    """Later batches show only inside `box`. It replaces the clip before it; None removes it."""

    box: Box | None


type Batch = Rects | Circles | Paths | Text | Sprites | Pixels | Clip


@dataclass(frozen=True)
class Frame:
    """One picture. Two frames are equal when they hold the same drawing."""

    size: tuple[int, int]
    batches: tuple[Batch, ...]

    @property
    def texts(self) -> list[str]:
        """Every line of text in the picture."""
        return [batch.text for batch in self.batches if isinstance(batch, Text)]
