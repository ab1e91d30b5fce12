"""Converts what a student's part returns into the type that ours is declared to return."""

from collections import deque
from collections.abc import Callable
from numbers import Real
from types import NoneType
from typing import Any, Union, get_args, get_origin

import numpy as np

from arcadelib.vector import Vec2

type Converter = Callable[[Any], Any]


def converter(declared: Any) -> Converter:
    """A function that gives its argument the declared type, or raises TypeError or ValueError.

    >>> converter(list[Vec2] | None)([(1, 2), [3, 4]])
    [Vec2(1, 2), Vec2(3, 4)]
    """
    declared = getattr(declared, "__value__", declared)  # look through a `type` alias
    kind, inner = get_origin(declared) or declared, get_args(declared)
    kind = getattr(kind, "__value__", kind)
    kind = get_origin(kind) or kind
    if kind is Union:
        options = [option for option in inner if option is not NoneType]
        convert = converter(options[0]) if len(options) == 1 else _unchanged
        return lambda value: None if value is None and NoneType in inner else convert(value)
    if kind is tuple and inner and Ellipsis not in inner:
        slots = [converter(item) for item in inner]
        return lambda value: tuple(slot(item) for slot, item in zip(slots, value, strict=True))
    if kind in (list, tuple, set, frozenset, deque) and inner:
        convert = converter(inner[0])
        return lambda value: kind(map(convert, value))
    return _SIMPLE.get(kind, _unchanged)


def _unchanged(value: Any) -> Any:
    return value


def _number(value: Any) -> Any:
    if type(value) in (int, float):
        return value
    if not isinstance(value, (Real, np.bool_)):
        raise TypeError("not a number")
    return float(value)


def _whole_number(value: Any) -> int:
    if _number(value) % 1:
        raise ValueError("not a whole number")
    return int(value)


def _vector(value: Any) -> Vec2:
    x, y = value
    return Vec2(_number(x), _number(y))


def _array(value: Any) -> Any:
    array = np.asarray(value)
    if array.ndim == 0 or array.dtype.kind not in "biuf":
        raise TypeError("not an array of numbers")
    return array


_SIMPLE: dict[Any, Converter] = {
    float: _number,
    int: _whole_number,
    bool: lambda value: bool(_number(value)),
    Vec2: _vector,
    np.ndarray: _array,
}
