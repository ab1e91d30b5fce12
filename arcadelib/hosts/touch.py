"""Finds the keys of a game that has not listed its `touch_keys`, so that a phone can play it."""

from collections.abc import Iterator
from types import CodeType

from arcadelib.engine.controls import KEYS
from arcadelib.engine.game import Game

ARROWS = ("left", "right", "up", "down")


def keys_named(game: type[Game]) -> list[str]:
    """The keys whose names appear in the game's `update`, or in one that it inherits.

    >>> class Hop(Game):
    ...     def update(self, dt, controls):
    ...         self.mood = "keen" if controls.pressed("space") else "idle"
    ...         self.moves = [controls.held(key) for key in ("right", "left", "mouse_left")]
    >>> class Again(Hop):
    ...     def update(self, dt, controls):
    ...         super().update(dt, controls)
    >>> keys_named(Again)
    ['left', 'right', 'space']
    """
    updates = [vars(ancestor).get("update") for ancestor in game.__mro__]
    words = {word for update in updates for word in _words(getattr(update, "__code__", None))}
    keys = {word for word in words & KEYS if not word.startswith("mouse")}
    return [key for key in ARROWS if key in keys] + sorted(keys.difference(ARROWS))


def _words(constant: object) -> Iterator[str]:
    if isinstance(constant, str):
        yield constant
    elif isinstance(constant, CodeType):
        yield from _words(constant.co_consts)
    elif isinstance(constant, (tuple, frozenset)):
        for item in constant:
            yield from _words(item)
