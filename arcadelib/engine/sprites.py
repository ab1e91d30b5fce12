"""Small pictures that a game draws again and again."""

from collections.abc import Mapping
from importlib import resources

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arcadelib.engine.colors import Color, rgba
from arcadelib.engine.slips import Slip

MAX_SIDE = 4096
CLEAR = (0, 0, 0, 0)


def rgba_array(pixels: ArrayLike) -> NDArray[np.uint8]:
    """A fresh (height, width, 4) copy of grey, RGB or RGBA pixels, limited to 0 to 255."""
    array = np.asarray(pixels)
    if array.ndim == 2:
        array = np.dstack([array] * 3)
    if array.ndim != 3 or array.shape[2] not in (3, 4) or array.dtype.kind not in "biuf":
        raise Slip(
            "pixels must be numbers in an array of shape (height, width, 3), "
            f"but this holds {array.dtype} in shape {array.shape}."
        )
    height, width, channels = array.shape
    if not (0 < height <= MAX_SIDE and 0 < width <= MAX_SIDE):
        raise Slip(f"a picture's sides must be 1 to {MAX_SIDE} pixels, not {width} x {height}.")
    if array.dtype.kind == "f" and np.isnan(array).any():
        raise Slip("some of these pixels are NaN (not a number). Look for a division by zero.")
    result = np.full((height, width, 4), 255, np.uint8)
    result[..., :channels] = array * 255 if array.dtype == bool else array.clip(0, 255)
    return result


class Sprite:
    """A picture that never changes, so that a host needs to load it only once.

    >>> Sprite.from_text('''
    ...     .X.
    ...     XXX
    ... ''', {"X": "orange"}).size
    (3, 2)
    """

    def __init__(self, pixels: ArrayLike) -> None:
        self.pixels = rgba_array(pixels)
        self.pixels.flags.writeable = False
        self.size: tuple[int, int] = (self.pixels.shape[1], self.pixels.shape[0])
        self._hash = hash((self.size, self.pixels.tobytes()))

    @classmethod
    def from_text(cls, art: str, colors: Mapping[str, Color]) -> Sprite:
        """Pixel art, a letter to a pixel. A full stop is see-through."""
        rows = art.split()
        inks = {".": CLEAR} | {letter: rgba(color) for letter, color in colors.items()}
        for number, row in enumerate(rows, start=1):
            if len(row) != len(rows[0]):
                raise Slip(
                    f"row {number} of the sprite has {len(row)} letters, but row 1 has "
                    f"{len(rows[0])}. Fill the gaps with full stops."
                )
            if unknown := sorted(set(row) - set(inks)):
                raise Slip(f"row {number} of the sprite uses {unknown[0]!r}, which has no colour.")
        return cls([[inks[letter] for letter in row] for row in rows])

    @classmethod
    def from_resource(cls, package: str, name: str, colors: Mapping[str, Color]) -> Sprite:
        """Pixel art from a text file inside a package, whatever the working directory is."""
        return cls.from_text((resources.files(package) / name).read_text("utf-8-sig"), colors)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sprite) and np.array_equal(self.pixels, other.pixels)

    def __hash__(self) -> int:
        return self._hash

    def __deepcopy__(self, memo: object) -> Sprite:
        return self

    def __repr__(self) -> str:
        return f"<Sprite {self.size[0]} x {self.size[1]}>"
