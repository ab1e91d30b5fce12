"""Naming the slips that can be made in any exercise."""

import re
from typing import Any

import numpy as np

from arcadelib.exercises.comparing import SEQUENCES, SETS
from arcadelib.exercises.runner import BORROWED, Outcome

IMPORTS = {
    "math": "import math",
    "np": "import numpy as np",
    "heapq": "import heapq",
    "deque": "from collections import deque",
    "Vec2": "from arcadelib import Vec2",
    **{
        name: f"from math import {name}"
        for name in ("sqrt", "hypot", "sin", "cos", "atan2", "pi", "tau", "inf", "floor", "ceil")
    },
}
SUMMARIES = {
    BORROWED: "Your answer calls the library's own `{message}`.",
    "TookTooLong": "Your answer was still running when its time was up, so it was stopped.",
    "AskedForInput": "Your answer called `input()`.",
    "SystemExit": "Your answer tried to quit Python.",
    "NotPlain": "Your answer returned {message}.",
}
DIAGNOSES = {
    BORROWED: "That is the very job of this exercise, so write it yourself.",
    "TookTooLong": "This looks like a loop that never ends. Check that each time round it "
    "gets closer to stopping.",
    "AskedForInput": "Nobody is there to type. Everything it needs arrives in its parameters.",
    "SystemExit": "To leave a function, use `return` rather than `exit()`.",
    "NotPlain": "A check can only take plain data: numbers, strings, tuples, lists, sets, dicts, "
    "arrays and `Vec2`.",
    "RecursionError": "It calls itself again and again, and never reaches a case that stops.",
    "ZeroDivisionError": "Something that it divides by is zero here. Deal with that case first.",
    "UnboundLocalError": "A variable is read before this call has given it a value.",
    "MemoryError": "It asked for more memory than there is. Does a list grow without end?",
    **dict.fromkeys(
        ["SyntaxError", "IndentationError", "TabError"],
        "Python cannot read this line. Look at its brackets, colons and indentation.",
    ),
}
COMPLEX_ROOT = (
    "This looks like the root of a negative number: `** 0.5` makes that a complex number, and "
    "raises no error. Test whether the number is negative before you take its root."
)
# A piece of Python's own message, and what it usually means.
MESSAGES = {
    "'NoneType'": "A value here is `None`. Is a `return` missing from a function that it calls?",
    "'ellipsis'": "A `...` is still standing where a value should be.",
    "for ^:": "In Python `^` is not a power. Write `x ** 2` or `x * x`.",
    "can't set attribute": "A `Rect`, like any named tuple, never changes. Make a new one.",
    "does not support item assignment": "Tuples and `Vec2`s never change. Make a new one.",
    "truth value of an array": "`if` needs one truth value, and comparing arrays gives many. "
    "Compare single numbers, or use `.any()` or `.all()`.",
    "True and False, not floats": "To Python, `inf` counts as `True`, so a map of costs would "
    "seem to have no walls. Pass `np.isfinite(costs)` instead.",
    "can't multiply sequence": "A plain tuple or list has no arithmetic. Make it a `Vec2` first.",
    "object is not callable": "Something followed by `(` is not a function. Is a `*` missing, or "
    "does a variable have the same name as a function?",
}


def summarize_error(outcome: Outcome) -> str:
    return SUMMARIES.get(outcome.error, "Your answer raised an error.").format(**outcome._asdict())


def diagnose_error(outcome: Outcome, signature: str) -> str:
    """`signature` is how the answer's first line should read, if that is known."""
    if outcome.error in ("NotPlain", "TypeError") and re.search(r"\bcomplex\b", outcome.message):
        return COMPLEX_ROOT
    if outcome.error in DIAGNOSES:
        return DIAGNOSES[outcome.error]
    if outcome.error == "NameError" and (found := re.search(r"'(\w+)'", outcome.message)):
        name = found[1]
        if name in IMPORTS:
            return f"`{name}` is not defined. Put `{IMPORTS[name]}` at the top of the cell."
        return f"`{name}` is not defined. Check its spelling, and run the cell that defines it."
    if outcome.error == "TypeError" and "positional arg" in outcome.message and not outcome.line:
        advice = f"It should begin `def {signature}:`." if signature else "Is `self` among them?"
        return f"It has the wrong number of parameters. {advice}"
    return next((text for piece, text in MESSAGES.items() if piece in outcome.message), "")


def diagnose_no_result(outcome: Outcome) -> str:
    if outcome.changed is not None:
        return "It changes what it was given and returns nothing. Make a new value, and return it."
    if outcome.printed:
        return "It prints instead of returning. `print` only shows a value; `return` hands it back."
    return "It returns nothing. Is a `return` missing?"


def diagnose_value(got: Any, expected: Any) -> str:
    if got is None:
        return "It returns nothing in this case. Does every branch end with a `return`?"
    if expected is not None and _kind(got) != _kind(expected):
        return f"It should return {_kind(expected)}, but this is {_kind(got)}."
    if isinstance(got, np.ndarray) and isinstance(expected, np.ndarray):
        if got.shape != expected.shape:
            return f"The array should have the shape `{expected.shape}`, not `{got.shape}`."
        if got.dtype.kind in "iu" and expected.dtype.kind == "f" and _has_fractions(expected):
            return "Your array holds whole numbers, so it drops fractions. Give it `dtype=float`."
    return ""


def _has_fractions(array: Any) -> bool:
    return bool((array != np.trunc(array)).any())


def _kind(value: object) -> str:
    if isinstance(value, (bool, np.bool_)):
        return "`True` or `False`"
    if isinstance(value, (int, float, np.number)):
        return "a single number"
    if isinstance(value, SEQUENCES + SETS):
        return "several values together"
    return "a dict" if isinstance(value, dict) else "a string"
