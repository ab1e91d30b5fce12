"""Finds the slips in a game's class that Python would let pass, or report obscurely."""

import inspect
from collections.abc import Callable
from types import CodeType, FunctionType
from typing import Any

from arcadelib.engine.game import Game
from arcadelib.engine.slips import Slip, closest, quote_line

HOOKS = {
    "start": ("self",),
    "update": ("self", "dt", "controls"),
    "draw": ("self", "screen"),
    "draw_overlay": ("self", "screen"),
}
# What other game libraries call them.
_OTHER_NAMES = {
    "setup": "start",
    "init": "start",
    "on_update": "update",
    "tick": "update",
    "on_draw": "draw",
    "render": "draw",
    "paint": "draw",
}
MAX_SIDE = 2048


def check_is_game(game: Any) -> None:
    if isinstance(game, Game):
        name = type(game).__name__
        raise Slip(f"give the class itself, with no brackets after it: {name}, not {name}().")
    if not isinstance(game, type):
        raise Slip(f"expected a game's class, such as Snake, but got {game!r}.")
    if not issubclass(game, Game):
        raise Slip(f"{game.__name__} must build on Game: write `class {game.__name__}(Game):`.")


def check_class(game: Any) -> None:
    """Raise a Slip unless `game` is a class that can be played."""
    check_is_game(game)
    methods = {
        name: method
        for base in reversed(game.__mro__)
        if base not in Game.__mro__
        for name, method in vars(base).items()
        if isinstance(method, FunctionType)
    }
    _check_names(methods)
    for name in HOOKS.keys() & methods.keys():
        _check_signature(name, methods[name])


def checked_size(size: Any) -> tuple[int, int]:
    try:
        width, height = size
        if 1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE:
            return round(width), round(height)
    except TypeError, ValueError:
        pass
    raise Slip(f"size must be (width, height), each 1 to {MAX_SIDE} pixels, not {size!r}.")


def _check_names(methods: dict[str, FunctionType]) -> None:
    missing = HOOKS.keys() - methods.keys()
    mentioned = {name for method in methods.values() for name in _names_in(method.__code__)}
    for name, method in methods.items():
        for inner in method.__code__.co_consts:
            if isinstance(inner, CodeType) and inner.co_name in missing and _takes_self(inner):
                raise Slip(
                    f"`{inner.co_name}` is indented too far, which puts it inside `{name}`. "
                    f"Line its `def` up with the one above.{quote_line(inner)}"
                )
        # A method that the game calls itself is a helper, whatever its name looks like.
        if name in mentioned or name in HOOKS or name.startswith("__"):
            continue
        meant = _OTHER_NAMES.get(name) or closest(name, HOOKS, cutoff=0.75)
        if meant in missing and not name.startswith(("draw_", "update_", "restart")):
            raise Slip(
                f"nothing will ever call `{name}`. Did you mean `{meant}`?"
                f"{quote_line(method.__code__)}"
            )


def _check_signature(name: str, method: Callable[..., Any]) -> None:
    wanted = HOOKS[name]
    signature = inspect.signature(method)
    given = tuple(signature.parameters)
    try:
        signature.bind(*wanted)
        swapped = sorted(given) == sorted(wanted) and given != wanted
    except TypeError:
        swapped = True
    if swapped:
        raise Slip(
            f"`{name}` has the wrong parameters. Write `def {name}({', '.join(wanted)}):`."
            f"{quote_line(method.__code__)}"
        )


def _takes_self(code: CodeType) -> bool:
    return code.co_varnames[:1] == ("self",)


def _names_in(code: CodeType) -> set[str]:
    inner = (constant for constant in code.co_consts if isinstance(constant, CodeType))
    return set(code.co_names).union(*map(_names_in, inner))
