"""`play` and `show`, which use whichever host this Python is running in."""

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from importlib import import_module
from typing import Any, Protocol

from arcadelib.engine.frame import Frame
from arcadelib.engine.game import Figure, Game
from arcadelib.engine.hooks import check_is_game
from arcadelib.engine.parts import Using
from arcadelib.engine.run import Recipe
from arcadelib.engine.simulation import poster


class Page(Protocol):
    """Takes what a cell shows, when there is no notebook: in the book, and while it is built."""

    picture_address: Callable[[Frame], str]
    repeatable: bool
    """True if games must have the same luck each time, as they must for their posters."""

    def play(self, recipe: Recipe) -> None: ...

    def show(self, frame: Frame, description: str) -> None: ...

    def show_html(self, html: str) -> None: ...


current_page: ContextVar[Page | None] = ContextVar("current_page", default=None)


@contextmanager
def shown_on(page: Page) -> Iterator[None]:
    token = current_page.set(page)
    try:
        yield
    finally:
        current_page.reset(token)


def play(game: type[Game], *, using: Using = (), seed: int | None = None, **options: Any) -> None:
    """Put a game or a live figure on the page.

    `using` gives it functions of your own to run on, in place of the library's. Without a
    `seed`, a game's luck is new each time. Any other option changes one of its settings
    or knobs, as in `play(Snake, difficulty=8)`.
    """
    check_is_game(game)
    if seed is None:
        page = current_page.get()
        fixed = issubclass(game, Figure) or (page and page.repeatable)
        seed = 0 if fixed else random.SystemRandom().randrange(1_000_000)
    _host().play(_recipe(game, using, seed, options))


def show(game: type[Game], *, using: Using = (), seed: int = 0, **options: Any) -> None:
    """Put a still picture of a game or a figure on the page. The options are those of `play`."""
    check_is_game(game)
    recipe = _recipe(game, using, seed, options)
    _host("picture").show(poster(recipe), recipe.description)


def _recipe(game: type[Game], using: Using, seed: int, options: dict[str, Any]) -> Recipe:
    # A host may start the game more than once, and an iterator can be read only once.
    return Recipe(game, list(using) if isinstance(using, Iterator) else using, seed, options)


def _host(in_notebook: str = "notebook") -> Any:
    return current_page.get() or import_module(f"arcadelib.hosts.{in_notebook}")
