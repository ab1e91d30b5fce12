"""Errors for the slips that beginners make. Each names the cause and the fix."""

import difflib
import linecache
from collections.abc import Iterable
from types import CodeType


class Slip(ValueError):
    """A game asked for something that cannot be done."""


def closest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The choice that `word` is most likely a misspelling of."""
    matches = difflib.get_close_matches(word.lower(), list(choices), n=1, cutoff=cutoff)
    return matches[0] if matches else None


def did_you_mean(word: object, choices: Iterable[str], cutoff: float = 0.6) -> str:
    """A sentence to add to a message, or nothing if no choice is close.

    >>> did_you_mean("lfet", ["left", "right"])
    " Did you mean 'left'?"
    """
    match = closest(str(word), choices, cutoff)
    return f" Did you mean {match!r}?" if match else ""


def quote_line(code: CodeType) -> str:
    """The first line of a function, for slips that no traceback points at."""
    line = linecache.getline(code.co_filename, code.co_firstlineno).strip()
    return f"\n\n    line {code.co_firstlineno}: {line}" if line else ""
