"""Keeps the library's own answers out of a student's reach.

`check` watches for a call to one, but code can switch that watch off. So in the grader the
functions themselves are taken away, and the files that they came from cannot be read.
"""

import pkgutil
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from types import FunctionType
from typing import Any

PACKAGE = Path(__file__).resolve().parents[2]
MODULES = [
    import_module(f"arcadelib.{module.name}")
    for module in pkgutil.iter_modules([str(PACKAGE)])
    if not module.ispkg and module.name not in ("cli", "__main__")
]
"""What the course teaches. It is imported now, while its files can still be read."""
HIDDEN = [*PACKAGE.glob("*.py"), PACKAGE / "__pycache__", PACKAGE / "course"]

_on_loan: dict[tuple[str, str], FunctionType] = {}


class Borrowed(BaseException):
    """Its name is the error that feedback knows as a call to the library's own version."""


@contextmanager
def last_use_of(names: Collection[str]) -> Iterator[None]:
    """These functions and classes work in the block, for a notebook's constants. Never after."""
    for function in _functions_called(names):
        code = function.__code__
        spare = FunctionType(code, function.__globals__, None, function.__defaults__)
        spare.__kwdefaults__ = function.__kwdefaults__
        _on_loan[code.co_filename, code.co_qualname] = spare
        function.__code__ = _stand_in.__code__.replace(
            co_filename=code.co_filename, co_qualname=code.co_qualname
        )
    try:
        yield
    finally:
        _on_loan.clear()


def _functions_called(names: Collection[str]) -> set[FunctionType]:
    found = [vars(module)[name] for module in MODULES for name in names if name in vars(module)]
    methods = [method for item in found if isinstance(item, type) for method in vars(item).values()]
    return {
        item
        for item in found + methods
        if isinstance(item, FunctionType) and not item.__closure__
        if item.__code__.co_filename == item.__globals__.get("__file__")
        if item.__module__.startswith("arcadelib.")
    }


def _stand_in(*arguments: Any, **options: Any) -> Any:
    # This code runs with the globals of the function that it replaces, so it imports its own.
    import sys

    from arcadelib.grading.sandbox.library import Borrowed, _on_loan

    code = sys._getframe().f_code
    if function := _on_loan.get((code.co_filename, code.co_qualname)):
        return function(*arguments, **options)
    raise Borrowed(code.co_qualname.partition(".")[0])
