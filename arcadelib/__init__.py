"""Learn 2D game programming by rebuilding a game library.

Names are imported when they are first used, so `import arcadelib` is instant.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from arcadelib.engine.controls import Controls as Controls
    from arcadelib.engine.controls import Intent as Intent
    from arcadelib.engine.game import Figure as Figure
    from arcadelib.engine.game import Game as Game
    from arcadelib.engine.knobs import Choice as Choice
    from arcadelib.engine.knobs import Handle as Handle
    from arcadelib.engine.knobs import Slider as Slider
    from arcadelib.engine.knobs import Toggle as Toggle
    from arcadelib.engine.knobs import button as button
    from arcadelib.engine.replay import Replay as Replay
    from arcadelib.engine.screen import Screen as Screen
    from arcadelib.engine.sound import Sound as Sound
    from arcadelib.engine.sprites import Sprite as Sprite
    from arcadelib.hosts.choice import play as play
    from arcadelib.hosts.choice import show as show
    from arcadelib.hosts.feedback import check as check
    from arcadelib.hosts.feedback import hint as hint
    from arcadelib.hosts.feedback import my_work as my_work
    from arcadelib.hosts.feedback import progress as progress
    from arcadelib.hosts.feedback import stub as stub
    from arcadelib.hosts.headless import simulate as simulate
    from arcadelib.vector import Vec2 as Vec2

_HOMES = {
    "Choice": "engine.knobs",
    "Controls": "engine.controls",
    "Figure": "engine.game",
    "Game": "engine.game",
    "Handle": "engine.knobs",
    "Intent": "engine.controls",
    "Replay": "engine.replay",
    "Screen": "engine.screen",
    "Slider": "engine.knobs",
    "Sound": "engine.sound",
    "Sprite": "engine.sprites",
    "Toggle": "engine.knobs",
    "Vec2": "vector",
    "button": "engine.knobs",
    "check": "hosts.feedback",
    "hint": "hosts.feedback",
    "my_work": "hosts.feedback",
    "play": "hosts.choice",
    "progress": "hosts.feedback",
    "show": "hosts.choice",
    "simulate": "hosts.headless",
    "stub": "hosts.feedback",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'arcadelib' has no attribute {name!r}")
    return getattr(import_module(f"arcadelib.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
