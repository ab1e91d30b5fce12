"""Comparing what came back with what was expected, and writing both down for a student."""

import math
from collections import deque
from itertools import islice
from typing import Any

import numpy as np

from arcadelib.vector import Vec2

TOLERANCE = 1e-6
SEQUENCES = (tuple, list, deque, np.ndarray)
SETS = (set, frozenset)
MOST_ITEMS_SHOWN = 24
MOST_LETTERS_SHOWN = 900
DIGITS_SHOWN = 7


def close(got: Any, expected: Any, tolerance: float = TOLERANCE) -> bool:
    """Is `got` the same as `expected`, allowing for rounding and for the kind of sequence?

    >>> close([0.1 + 0.2, 1], Vec2(0.3, 1.0))
    True
    >>> close(True, 1.0), close([(1, 2)], {(1, 2)})
    (False, True)
    """
    if isinstance(expected, np.generic):
        expected = expected.item()
    if isinstance(got, np.generic):
        got = got.item()
    if isinstance(expected, bool):
        return isinstance(got, int) and got == expected
    if isinstance(expected, (int, float)):
        return _close_numbers(got, expected, tolerance)
    if isinstance(expected, SEQUENCES):
        return isinstance(got, SEQUENCES) and _close_sequences(got, expected, tolerance)
    if isinstance(expected, SETS):
        return (isinstance(got, SETS) and got == expected) or any_order(got, expected)
    if isinstance(expected, dict):
        return (
            isinstance(got, dict)
            and got.keys() == expected.keys()
            and all(close(got[key], expected[key], tolerance) for key in expected)
        )
    return type(got) is type(expected) and bool(got == expected)


def _close_numbers(got: Any, expected: float, tolerance: float) -> bool:
    if isinstance(got, bool) or not isinstance(got, (int, float)):
        return False
    if isinstance(got, int) and (
        isinstance(expected, int) or abs(got) > np.finfo(float).max.item()
    ):
        return got == expected
    if math.isnan(expected):
        return math.isnan(got)
    return math.isclose(got, expected, rel_tol=tolerance, abs_tol=tolerance)


def _close_sequences(got: Any, expected: Any, tolerance: float) -> bool:
    if len(got) != len(expected):
        return False
    if len(got) and _is_numeric_array(got) and _is_numeric_array(expected):
        return got.shape == expected.shape and np.allclose(
            got, expected, tolerance, tolerance, equal_nan=True
        )
    return all(close(a, b, tolerance) for a, b in zip(got, expected, strict=True))


def _is_numeric_array(value: object) -> bool:
    return isinstance(value, np.ndarray) and value.dtype.kind in "biuf"


def any_order(got: Any, expected: Any, *arguments: Any) -> bool:
    """A judge for results whose order does not matter. Repeats still count.

    >>> any_order([(1, 0), (0, 1)], [Vec2(0, 1), Vec2(1, 0)])
    True
    """
    if not isinstance(got, SEQUENCES + SETS) or len(got) != len(expected):
        return False
    unmatched = list(expected)
    for item in got:
        twin = next((i for i, other in enumerate(unmatched) if close(item, other)), None)
        if twin is None:
            return False
        del unmatched[twin]
    return True


def first_difference(got: Any, expected: Any, tolerance: float, path: str = "") -> str:
    """A sentence that points into two long results.

    >>> first_difference([[1, 2], [3, 4]], [[1, 2], [3, 5]], TOLERANCE)
    'They first differ at `[1][1]`, where yours has `4` instead of `5`.'
    """
    if isinstance(got, SEQUENCES) and isinstance(expected, SEQUENCES):
        if len(got) != len(expected):
            subject = f"At `{path}`, yours" if path else "Yours"
            return f"{subject} has a length of {len(got)} instead of {len(expected)}."
        for index, (yours, ours) in enumerate(zip(got, expected, strict=True)):
            if not close(yours, ours, tolerance):
                return first_difference(yours, ours, tolerance, f"{path}[{index}]")
    if not path:
        return ""
    return (
        f"They first differ at `{path}`, where yours has `{show(got)}` "
        f"instead of `{show(expected)}`."
    )


def show(value: Any) -> str:
    """The value as a student would type it, without rounding dust, and cut short if it is long.

    >>> show([Vec2(0.1 + 0.2, 6e-17), (1,)])
    '[Vec2(0.3, 0.0), (1,)]'
    """
    text = _spell(value)
    return text if len(text) <= MOST_LETTERS_SHOWN else text[:MOST_LETTERS_SHOWN] + " …"


def _spell(value: Any) -> str:
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, float):
        return repr(float(f"{round(value, 2 * DIGITS_SHOWN):.{DIGITS_SHOWN}g}") + 0.0)
    if isinstance(value, np.ndarray):
        rows = np.array2string(
            value, precision=4, suppress_small=True, separator=", ", threshold=80
        )
        return "array(" + rows.replace("\n", "\n      ") + ")"
    if isinstance(value, dict):
        pairs = (f"{_spell(key)}: {_spell(item)}" for key, item in value.items())
        return "{" + _listed(pairs, len(value)) + "}"
    if not isinstance(value, SEQUENCES + SETS) or len(value) == 0:
        return repr(value)
    items = _listed(map(_spell, value), len(value))
    if isinstance(value, Vec2):
        return f"Vec2({items})"
    if isinstance(value, tuple):
        return f"({items},)" if len(value) == 1 else f"({items})"
    if isinstance(value, SETS):
        return "{" + items + "}"
    return f"deque([{items}])" if isinstance(value, deque) else f"[{items}]"


def _listed(items: Any, count: int) -> str:
    more = f", … {count - MOST_ITEMS_SHOWN} more" if count > MOST_ITEMS_SHOWN else ""
    return ", ".join(islice(items, MOST_ITEMS_SHOWN)) + more
