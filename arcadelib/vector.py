"""Points and arrows in the plane. Angles are radians, measured from +x towards +y."""

import math
import operator
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, NoReturn

import numpy as np
from numpy.typing import NDArray

type Point = Sequence[float] | NDArray[Any]
"""Any pair of numbers: a Vec2, a tuple, a list or an array."""

type Points = Sequence[Point] | NDArray[Any]
"""Many points, such as a polygon's corners in order: a list of pairs or an (n, 2) array."""

type Floats = NDArray[np.float64]
"""An array of floats."""

_OPERATORS: dict[np.ufunc, Callable[[Any, Any], Any]] = {
    np.add: operator.add,
    np.subtract: operator.sub,
    np.multiply: operator.mul,
}


class Vec2(NamedTuple):
    """A pair of numbers with arithmetic. It never changes: each operation makes a new one.

    >>> Vec2(1, 2) + (3, 4)
    Vec2(4, 6)
    >>> 2 * Vec2(1, 2) - Vec2(0, 1)
    Vec2(2, 3)
    >>> x, y = Vec2(3, 4) / 2
    >>> y
    2.0

    With an array of many points, it acts on each row and the result is an array.

    >>> np.array([(0, 0), (5, 5)]) + Vec2(1, 2)
    array([[1, 2],
           [6, 7]])
    """

    x: float
    y: float

    def __add__(self, other: Point) -> Vec2:  # type: ignore[override]
        if isinstance(other, np.ndarray) and other.ndim > 1:
            return NotImplemented
        try:
            x, y = other
        except TypeError, ValueError:
            raise _not_a_pair("add", other) from None
        return Vec2(self.x + x, self.y + y)

    def __radd__(self, other: Point) -> Vec2:
        return self + other

    def __sub__(self, other: Point) -> Vec2:
        if isinstance(other, np.ndarray) and other.ndim > 1:
            return NotImplemented
        try:
            x, y = other
        except TypeError, ValueError:
            raise _not_a_pair("subtract", other) from None
        return Vec2(self.x - x, self.y - y)

    def __rsub__(self, other: Point) -> Vec2:
        return -self + other

    def __mul__(self, factor: float) -> Vec2:  # type: ignore[override]
        if isinstance(factor, (tuple, list)):
            raise TypeError(
                "`*` scales a Vec2 by one number. For the dot product of two vectors use dot(a, b)."
            )
        if isinstance(factor, np.ndarray) and factor.ndim > 0:
            return NotImplemented
        return Vec2(self.x * factor, self.y * factor)

    def __rmul__(self, factor: float) -> Vec2:  # type: ignore[override]
        return self * factor

    def __truediv__(self, divisor: float) -> Vec2:
        if isinstance(divisor, np.ndarray) and divisor.ndim > 0:
            return NotImplemented
        # Say so even when the divisor is a numpy zero, which would quietly give NaN.
        if divisor == 0:
            raise ZeroDivisionError(f"cannot divide {self} by zero")
        return Vec2(self.x / divisor, self.y / divisor)

    def __neg__(self) -> Vec2:
        return Vec2(-self.x, -self.y)

    def __repr__(self) -> str:
        return f"Vec2({self.x}, {self.y})"

    def __deepcopy__(self, memo: object) -> Vec2:
        return self

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(
            f"cannot set .{name}: a Vec2 never changes. "
            "Make a new one instead, such as `v = Vec2(3, v.y)` or `v += (1, 0)`."
        )

    def __array_ufunc__(self, operation: np.ufunc, method: str, *inputs: Any, **rest: Any) -> Any:
        """Treat numpy's numbers like Python's. To numpy's arrays a Vec2 is an ordinary pair."""
        if operation in _OPERATORS and not rest and np.ndim(inputs[0]) == 0:
            return _OPERATORS[operation](np.asarray(inputs[0]).item(), self)
        plain = [tuple(each) if isinstance(each, Vec2) else each for each in inputs]
        return getattr(operation, method)(*plain, **rest)


def _not_a_pair(verb: str, other: object) -> TypeError:
    return TypeError(
        f"cannot {verb} a Vec2 and {other!r}: both must be pairs of numbers, such as Vec2(5, 0)."
    )


def length(vector: Point) -> float:
    """How long the vector is.

    >>> length((3, 4))
    5.0
    """
    x, y = vector
    return math.hypot(x, y)


def normalize(vector: Point) -> Vec2:
    """The vector of length 1 that points the same way. The zero vector stays zero.

    >>> normalize((3, 4))
    Vec2(0.6, 0.8)
    >>> normalize((0, 0))
    Vec2(0, 0)
    """
    x, y = vector
    size = math.hypot(x, y)
    if size == 0:
        return Vec2(0, 0)
    return Vec2(x / size, y / size)


def polar(angle: float, length: float) -> Vec2:
    """The vector with this angle and this length.

    >>> polar(0, 5)
    Vec2(5.0, 0.0)
    """
    return Vec2(length * math.cos(angle), length * math.sin(angle))


def dot(a: Point, b: Point) -> float:
    """Positive when the vectors point roughly the same way, zero at right angles, else negative.

    >>> dot((2, 1), (3, -4))
    2
    """
    ax, ay = a
    bx, by = b
    return ax * bx + ay * by


def cross(a: Point, b: Point) -> float:
    """Positive when `b` is at a larger angle than `a` (by under half a turn), zero when parallel.

    >>> cross((1, 0), (0, 1))
    1
    """
    ax, ay = a
    bx, by = b
    return ax * by - ay * bx


def angle_of(vector: Point) -> float:
    """The vector's angle, from -pi to pi. The zero vector's is 0.

    >>> angle_of((0, 2)) == math.pi / 2
    True
    """
    x, y = vector
    return math.atan2(y, x) if x or y else 0.0


def distance(a: Point, b: Point) -> float:
    """How far apart two points are.

    >>> distance((1, 1), (4, 5))
    5.0
    """
    return math.dist(a, b)


def rotate(vector: Point, angle: float) -> Vec2:
    """The vector turned by an angle, from +x towards +y.

    >>> x, y = rotate((2, 0), math.pi / 2)
    >>> round(x), round(y)
    (0, 2)
    """
    x, y = vector
    cos, sin = math.cos(angle), math.sin(angle)
    return Vec2(x * cos - y * sin, x * sin + y * cos)
