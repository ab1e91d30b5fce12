"""Plain data: the only thing that passes between a check and an answer.

Decoding builds nothing but built-in values, arrays and Vec2s, so whatever an answer returns,
none of its code comes along: no `__eq__` that always agrees, and nothing that runs on loading.
"""

import base64
import json
import numbers
from collections import deque
from collections.abc import Callable, Iterator, Mapping, MappingView
from typing import Any

import numpy as np

from arcadelib.vector import Vec2

MAX_ITEMS = 200_000
MAX_BYTES = 16_000_000
"""For all the text and arrays in one value."""
MAX_DEPTH = 30
MAX_INTEGER_BITS = 4096
ARRAY_KINDS = "biufU"

_CONTAINERS: dict[str, type] = {
    kind.__name__: kind for kind in (list, tuple, set, frozenset, deque)
}
_SCALARS = (type(None), bool, int, float, str)


class NotPlain(ValueError):
    """A value that cannot cross. The message completes "Your answer returned ..."."""


def copy(value: object) -> Any:
    """The value rebuilt from plain data, sharing nothing with the original.

    >>> copy({(0, 1): deque([Vec2(1, 2)]), "squares": (n * n for n in range(3))})
    {(0, 1): deque([Vec2(1, 2)]), 'squares': [0, 1, 4]}
    """
    return decode(encode(value))


def dumps(value: object) -> bytes:
    return json.dumps(encode(value)).encode("ascii")


def loads(data: bytes) -> Any:
    """The inverse of `dumps`. Any other bytes raise `NotPlain`, whoever wrote them."""
    try:
        return decode(json.loads(data))
    except (ValueError, TypeError, LookupError, RecursionError) as error:
        raise NotPlain("data that cannot be read") from error


def encode(value: object) -> Any:
    """A scalar as itself, and anything else as a list that starts with the name of its kind."""
    return _Encoder().encode(value, 0)


def decode(data: Any, depth: int = 0) -> Any:
    if type(data) in _SCALARS:
        return data
    if type(data) is not list or depth > MAX_DEPTH:
        raise NotPlain("data that cannot be read")
    kind, *items = data
    if kind == "array":
        dtype, shape, content = np.dtype(str(items[0])), items[1], base64.b64decode(items[2])
        if dtype.kind not in ARRAY_KINDS or any(side > MAX_BYTES for side in shape):
            raise NotPlain(f"an array of {dtype}")
        return np.frombuffer(content, dtype).reshape(shape).copy()
    items = [decode(item, depth + 1) for item in items]
    build: Callable[[list[Any]], Any] = _BUILDERS[kind]
    return build(items)


_BUILDERS: dict[str, Any] = {
    **_CONTAINERS,
    "Vec2": Vec2._make,
    "dict": lambda items: dict(zip(items[::2], items[1::2], strict=True)),
}


class _Encoder:
    """Keeps count of a value's size as it goes, so that an endless one is refused quickly."""

    def __init__(self) -> None:
        self.items = 0
        self.bytes = 0

    def encode(self, value: Any, depth: int) -> Any:
        self.items += 1
        if self.items > MAX_ITEMS:
            raise NotPlain(f"more than {MAX_ITEMS:,} items")
        if depth > MAX_DEPTH:
            raise NotPlain("something that contains itself, or is nested too deeply")
        if value is None or type(value) in (bool, float):
            return value
        if isinstance(value, int):
            if int.bit_length(value) > MAX_INTEGER_BITS:
                raise NotPlain("an enormous number")
            return int.__int__(value)
        if isinstance(value, str):
            self._spend(str.__len__(value))
            return str.__str__(value)
        if isinstance(value, np.ndarray):
            return self._array(np.asarray(value), depth)
        if isinstance(value, np.generic) and value.dtype.kind in ARRAY_KINDS:
            return float(value) if isinstance(value, np.floating) else value.item()
        if isinstance(value, Mapping):
            return ["dict", *(self.encode(x, depth + 1) for pair in value.items() for x in pair)]
        if kind := _kind_of(value):
            return [kind, *(self.encode(item, depth + 1) for item in value)]
        if isinstance(value, numbers.Real):
            return float(value)
        raise NotPlain(f"an object of type `{type(value).__name__}`")

    def _array(self, array: Any, depth: int) -> Any:
        if array.ndim == 0:
            return self.encode(array.item(), depth + 1)
        if array.dtype.kind not in ARRAY_KINDS:
            return self.encode(array.tolist(), depth + 1)
        self._spend(array.nbytes)
        content = base64.b64encode(array.tobytes()).decode("ascii")
        return ["array", array.dtype.str, list(array.shape), content]

    def _spend(self, size: int) -> None:
        self.bytes += size
        if self.bytes > MAX_BYTES:
            raise NotPlain(f"more than {MAX_BYTES // 1_000_000} MB of data")


def _kind_of(value: object) -> str | None:
    if type(value) is Vec2:
        return "Vec2"
    for name, container in _CONTAINERS.items():
        if isinstance(value, container):
            return name
    return "list" if isinstance(value, (Iterator, range, MappingView)) else None
