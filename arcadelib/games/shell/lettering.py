"""Chunky pixel capitals, for logos, banners and scores. The letters are in `letters.txt`."""

import math
import re
from functools import cache, lru_cache
from importlib import resources

import numpy as np
from numpy.typing import NDArray

from arcadelib.engine import palette
from arcadelib.engine.colors import RGBA, Color, mix, rgba
from arcadelib.engine.frame import Align
from arcadelib.engine.screen import Screen
from arcadelib.vector import Floats, Point

HEIGHT = 7
_COLUMN = 8
_SPACE = ["..."] * HEIGHT
_ANCHORS = {"left": 0, "center": 0.5, "right": 1}
# From the top of a logo to the bottom: towards white when positive, towards night when negative.
_SHEEN = (0.75, 0.5, 0.25, 0, 0, -0.12, -0.24)


@cache
def _letters() -> dict[str, list[str]]:
    sheet = (resources.files(__package__) / "letters.txt").read_text("utf-8")
    letters = {" ": _SPACE}
    for block in sheet.split("\n\n"):
        names, *rows = block.splitlines()
        for left in range(0, len(names), _COLUMN):
            letters[names[left]] = [row[left : left + _COLUMN].strip() for row in rows]
    return letters


def _rows(text: str) -> list[str]:
    letters = [_letters().get(letter, _letters()["?"]) for letter in text.upper()]
    return [".".join(letter[y] for letter in letters) for y in range(HEIGHT)]


@lru_cache(maxsize=128)
def _bars(text: str) -> NDArray[np.int64]:
    """A rectangle for each unbroken run of pixels, so that a whole text is one drawing call."""
    runs = [(y, run) for y, row in enumerate(_rows(text)) for run in re.finditer("#+", row)]
    return np.array([(run.start(), y, len(run[0]), 1) for y, run in runs], np.int64).reshape(-1, 4)


@lru_cache(maxsize=128)
def width_of(text: str) -> int:
    """How wide the text is at scale 1.

    >>> width_of("A"), width_of("AB")
    (5, 11)
    """
    return len(_rows(text)[0])


def fitted_scale(text: str, width: float, largest: float) -> int:
    """The largest whole scale, up to `largest`, at which the text is no wider than `width`."""
    return max(1, int(min(width / max(width_of(text), 1), largest)))


@lru_cache(maxsize=128)
def _placed(text: str, x: float, y: float, scale: int, align: Align) -> Floats:
    left = round(x - _ANCHORS[align] * width_of(text) * scale)
    return _bars(text) * float(scale) + (left, round(y - HEIGHT * scale / 2), 0, 0)


@lru_cache(maxsize=32)
def _tints(color: RGBA) -> tuple[RGBA, NDArray[np.uint8]]:
    """The colour of a logo's side, and of each row of its face."""
    rows = [mix(color, palette.WHITE if tint > 0 else palette.NIGHT, abs(tint)) for tint in _SHEEN]
    return mix(color, palette.NIGHT, 0.68), np.array(rows, np.uint8)


def write(
    screen: Screen,
    text: str,
    position: Point,
    color: Color = palette.WHITE,
    *,
    scale: int = 2,
    align: Align = "center",
    alpha: float = 1,
) -> None:
    """Flat lettering, `7 * scale` pixels high, with its middle level with `position`."""
    x, y = position
    screen.rects(_placed(text, x, y, scale, align), color, alpha=alpha)


def logo(
    screen: Screen, text: str, center: Point, color: Color, *, scale: int, alpha: float = 1
) -> None:
    """Lettering that stands out from any background: lit from above, solid and outlined."""
    x, y = center
    face = _placed(text, x, y, scale, "center")
    depth, edge = math.ceil(scale / 2), math.ceil(scale / 3)
    side = face + np.array([0, 0, 0, depth])
    outline = side + np.array([-edge, -edge, 2 * edge, 2 * edge])
    shade, sheen = _tints(rgba(color))
    screen.rects(outline, palette.NIGHT, alpha=alpha**3)
    screen.rects(side, shade, alpha=alpha**2)
    screen.rects(face, sheen[_bars(text)[:, 1]], alpha=alpha)
