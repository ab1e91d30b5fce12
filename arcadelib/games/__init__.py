"""The five finished games. Each is loaded only when it is first asked for.

`arcadelib.games.shell` holds what they share, and tells how to write another.
"""

from importlib import import_module
from typing import Any

__all__ = ["Arena", "Asteroids", "Shooter", "Snake", "Tanks"]


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"There is no game called {name!r}. The games are {__all__}.")
    return getattr(import_module(f"{__name__}.{name.lower()}"), name)


def __dir__() -> list[str]:
    return __all__
