"""Checks on what a game passes to the screen.

They run at the call, so that the error points at the line that made the slip.
"""

import reprlib
from math import inf, isfinite
from typing import Any

import numpy as np
from numpy.typing import NDArray

from arcadelib.engine.colors import packed
from arcadelib.engine.slips import Slip

_NOT_FINITE = (
    "nan (not a number) and inf (infinity) cannot be drawn. They usually come from dividing by "
    "zero, such as by the length of a zero vector, or from a number that grew without limit."
)


def point(value: Any, what: str) -> tuple[float, float]:
    try:
        x, y = value
        if isfinite(x) and isfinite(y):
            return x, y
    except TypeError, ValueError:
        raise _wrong(what, "a pair of numbers, such as (200, 150)", value) from None
    raise _not_finite(what, value)


def number(value: Any, what: str) -> float:
    try:
        if isfinite(value):
            return value  # type: ignore[no-any-return]
    except TypeError:
        raise _wrong(what, "a number", value) from None
    raise _not_finite(what, value)


def extent(value: Any, what: str) -> float:
    """A number that cannot be negative, such as a radius."""
    if type(value) in (int, float) and 0 <= value < inf:
        return value  # type: ignore[no-any-return]
    if number(value, what) < 0:
        raise Slip(f"{what} is {value}, but cannot be negative. max(0, ...) stops it at zero.")
    return float(value)


def box(value: Any, what: str) -> tuple[float, float, float, float]:
    try:
        x, y, width, height = value
        if isfinite(x) and isfinite(y) and isfinite(width) and isfinite(height):
            return x, y, width, height
    except TypeError, ValueError:
        raise _wrong(what, "four numbers in brackets: (x, y, width, height)", value) from None
    raise _not_finite(what, value)


def coordinates(points: Any, what: str) -> list[float]:
    """Points as one flat list: x, y, x, y..."""
    flat: list[float] = []
    try:
        for x, y in points.tolist() if isinstance(points, np.ndarray) else points:
            flat += (x, y)
        if isfinite(sum(flat)):
            return flat
    except TypeError, ValueError:
        raise _wrong(what, "a list of pairs, such as [(0, 0), (9, 0), (5, 8)]", points) from None
    raise _not_finite(what, points)


def rows(values: Any, shape: tuple[int, ...], what: str) -> NDArray[np.float64]:
    """An array of any number of rows of this shape. -1 stands for any length."""
    try:
        array = np.asarray(values, dtype=np.float64)
    except TypeError, ValueError:
        raise _wrong(what, _array_of(shape), values) from None
    if array.size == 0:
        return np.empty((0, *map(abs, shape)))
    if array.shape[1:] != shape or array.ndim == 0:
        fits = (need in (-1, have) for need, have in zip(shape, array.shape[1:], strict=True))
        if array.ndim != len(shape) + 1 or not all(fits):
            raise Slip(f"{what} must be {_array_of(shape)}, but have shape {array.shape}.")
    if not np.isfinite(array).all():
        raise _not_finite(f"one of {what}", array[~np.isfinite(array)][0].item())
    return array


def each(values: Any, count: int, what: str) -> NDArray[np.float64]:
    """One number for each of `count` shapes, given one for all or one each."""
    if _is_number(values):
        return np.full(count, number(values, f"one of {what}"), np.float64)
    array = rows(np.atleast_1d(values), (), what)
    if len(array) not in (1, count):
        raise Slip(f"there are {count} shapes, but {len(array)} of {what}.")
    return array if len(array) == count else array.repeat(count)


def inks(colors: Any, alpha: Any, count: int) -> NDArray[np.uint8]:
    """An RGBA row for each of `count` shapes, given one colour for all or one each."""
    table = _color_table(colors)
    if len(table) not in (1, count):
        raise Slip(f"there are {count} shapes, but {len(table)} colours.")
    if len(table) != count:
        table = table.repeat(count, axis=0)
    if not (_is_number(alpha) and alpha == 1):
        table[:, 3] = np.rint(table[:, 3] * each(alpha, count, "the alphas").clip(0, 1))
    return table


def unpacked(colors: list[int]) -> NDArray[np.uint8]:
    """Packed colours as RGBA rows."""
    return np.array(colors, "<u4").view(np.uint8).reshape(-1, 4)


def _color_table(colors: Any) -> NDArray[np.uint8]:
    if isinstance(colors, np.ndarray) and colors.ndim == 2 and colors.shape[1] in (3, 4):
        if colors.dtype != np.uint8:
            colors = rows(colors, (-1,), "the colours").clip(0, 255)
        table = np.full((len(colors), 4), 255, np.uint8)
        table[:, : colors.shape[1]] = colors
        return table
    single = isinstance(colors, str) or (len(colors) > 0 and _is_number(colors[0]))
    return unpacked([packed(color) for color in ([colors] if single else colors)])


def _array_of(shape: tuple[int, ...]) -> str:
    return f"an array of shape {('n', *shape)}".replace("'", "").replace("-1", "corners")


def _is_number(value: object) -> bool:
    return isinstance(value, (int, float, np.number))


def _wrong(what: str, wanted: str, value: object) -> Slip:
    advice = " Did a function forget to `return` its result?" if value is None else ""
    return Slip(f"{what} must be {wanted}, not {reprlib.repr(value)}.{advice}")


def _not_finite(what: str, value: object) -> Slip:
    return Slip(f"{what} is {reprlib.repr(value)}. {_NOT_FINITE}")
