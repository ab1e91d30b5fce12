"""Each game's own table of library functions, in which a student's can replace ours."""

import dis
import reprlib
from collections.abc import Callable, Iterable, Mapping
from functools import cache, wraps
from importlib import import_module
from types import FunctionType
from typing import Any, get_type_hints

from arcadelib.engine.conversion import converter
from arcadelib.engine.slips import Slip, closest, did_you_mean, quote_line

type Part = Callable[..., Any]
type Using = Mapping[str, Part] | Iterable[Part] | Part

LIBRARY_MODULES = (
    *("vector", "matrix", "viewport", "motion", "timing", "steering", "grid"),
    *("geometry", "collision", "swept", "tilemap", "search", "search_steps"),
)
_BOOKKEEPING = ("RESUME", "NOP", "RETURN_VALUE")


@cache
def library() -> dict[str, Part]:
    """Every public function of the library, by name."""
    modules = [import_module(f"arcadelib.{name}") for name in LIBRARY_MODULES]
    return {
        name: item
        for module in modules
        for name, item in vars(module).items()
        if isinstance(item, FunctionType) and item.__module__ == module.__name__
        if not name.startswith("_")
    }


def is_stub(function: object) -> bool:
    """Is this a function that nobody has written yet, with just `...` or `pass` in it?

    >>> def polar(angle, length): ...
    >>> is_stub(polar)
    True
    """
    return isinstance(function, FunctionType) and all(
        step.opname in _BOOKKEEPING or ("CONST" in step.opname and step.argval is None)
        for step in dis.get_instructions(function)
    )


class Parts:
    """`parts.polar` is the student's `polar` if they gave one, and ours if not.

    >>> def length(vector): return 42
    >>> parts = Parts([length])
    >>> parts.length((3, 4)), parts.dot((1, 2), (3, 4))
    (42, 11)
    """

    def __init__(self, using: Using = (), uses: Iterable[str] = ()) -> None:
        self._uses = tuple(uses)
        self._asked_by_name = not isinstance(using, Mapping)
        if isinstance(using, Mapping):
            given = {name: using[name] for name in self._uses or using if name in using}
        else:
            given = _by_name([using] if callable(using) or isinstance(using, str) else using)
            self._check_spelling(given)
        self._stubs = [name for name, part in given.items() if is_stub(part)]
        self._theirs = {name: part for name, part in given.items() if name not in self._stubs}

    def is_yours(self, name: str) -> bool:
        """Has the student supplied a written function of this name?"""
        return name in self._theirs

    def summary(self, is_starter: Callable[[Part], bool] = lambda part: False) -> str:
        """A line for the stage, saying whose code is running.

        The code that a lesson gives, for the student to mend, runs but is not yet theirs.
        """
        running = [name for name in self._theirs if name in (self._uses or self._theirs)]
        unused = [name for name in self._theirs if name not in running]
        given = [name for name in running if self._asked_by_name and is_starter(self._theirs[name])]
        yours = [name for name in running if name not in given]
        sentences = []
        if self._uses and (self._theirs or self._stubs or not self._asked_by_name):
            listed = f": {', '.join(yours)}" if yours else ""
            sentences.append(f"{len(yours)} of {len(self._uses)} parts are yours{listed}.")
        elif yours and self._asked_by_name:
            sentences.append(f"Running on your {', '.join(yours)}.")
        if given:
            sentences.append(f"Running on the {', '.join(given)} that you were given.")
        if standing_in := [name for name in self._stubs if name in library()]:
            sentences.append(f"Ours stands in until you write {', '.join(standing_in)}.")
        if waiting := [name for name in self._stubs if name not in library()]:
            sentences.append(f"Waiting for you to write {', '.join(waiting)}.")
        if unused:
            sentences.append(f"This game does not use {', '.join(unused)}.")
        return " ".join(sentences)

    def __getattr__(self, name: str) -> Part:
        if name.startswith("_"):
            raise AttributeError(name)
        theirs, ours = self._theirs.get(name), library().get(name)
        part = _converting(theirs, ours) if theirs and ours else theirs or ours
        if part is None:
            if name in self._stubs:
                raise Slip(f"`{name}` is not written yet, and the library has none to stand in.")
            advice = did_you_mean(name, [*library(), *self._theirs])
            raise AttributeError(f"there is no part called {name!r}.{advice}")
        setattr(self, name, part)  # the next lookup finds it at once
        return part

    def __deepcopy__(self, memo: object) -> Parts:
        return self

    def _check_spelling(self, given: dict[str, Part]) -> None:
        for name in given.keys() - library().keys() - set(self._uses):
            if meant := closest(name, self._uses, cutoff=0.8):
                raise Slip(f"a part is known by its name: call `{name}` `{meant}` instead.")


def _by_name(functions: Iterable[Part]) -> dict[str, Part]:
    table = {}
    for function in functions:
        if not callable(function) or getattr(function, "__name__", "<lambda>") == "<lambda>":
            raise Slip(
                "`using` takes functions by name, with no quotes or brackets, as in "
                f"using=[polar]. It got {reprlib.repr(function)}."
            )
        table[function.__name__] = function
    return table


def _converting(theirs: Part, ours: Part) -> Part:
    """Their function, returning the same type as ours: a Vec2 for a tuple, say."""
    convert = converter(get_type_hints(ours).get("return"))

    @wraps(theirs)
    def part(*args: Any, **kwargs: Any) -> Any:
        result = theirs(*args, **kwargs)
        try:
            return convert(result)
        except TypeError, ValueError:
            forgot = " Is a `return` missing?" if result is None else ""
            where = quote_line(theirs.__code__) if isinstance(theirs, FunctionType) else ""
            raise Slip(
                f"your `{ours.__name__}` returned {reprlib.repr(result)}, which the game cannot "
                f"use.{forgot} check({ours.__name__}) will say more.{where}"
            ) from None

    return part
