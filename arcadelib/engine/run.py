"""One playing of a game, a step at a time. Hosts decide when to step and where frames go."""

import dataclasses
import inspect
from collections.abc import Mapping
from random import Random
from typing import TYPE_CHECKING, Any

from arcadelib.engine.clock import DT
from arcadelib.engine.controls import Controls
from arcadelib.engine.frame import Frame
from arcadelib.engine.game import Game
from arcadelib.engine.handles import Handles
from arcadelib.engine.hooks import check_class, checked_size
from arcadelib.engine.knobs import Button, Handle, knobs_of
from arcadelib.engine.parts import Parts, Using
from arcadelib.engine.screen import Screen
from arcadelib.engine.slips import Slip, did_you_mean

if TYPE_CHECKING:
    from arcadelib.engine.sound import Sound

MAX_SOUNDS = 16
"""The most sounds that wait for a host to collect them."""


class Run[AnyGame: Game]:
    """A started game. Each of the `options` sets a knob, a setting or a class attribute.

    It can be deep-copied, which is how the debugger takes snapshots.
    """

    def __init__(
        self,
        game: type[AnyGame],
        *,
        seed: int = 0,
        using: Using = (),
        options: Mapping[str, Any] | None = None,
        best_score: int = 0,
    ) -> None:
        check_class(game)
        self.seed = seed
        self.steps = 0
        # Made in two halves, so that a student's own __init__ needs no call to super().
        self.game = game.__new__(game)
        self.parts = self.game.parts = Parts(using, game.uses)
        self.game.random = Random(seed)
        self.game.best_score = best_score
        self.game._sounds = []
        _apply(options or {}, self.game)
        # Read once: a beginner may well go on to use `self.size` for something else.
        self.size = checked_size(self.game.size)
        knobs = knobs_of(game)
        self._knob_names = tuple(knobs)
        handles = [knob for knob in knobs.values() if isinstance(knob, Handle)]
        self._handles = Handles(handles, self.size)
        game.__init__(self.game)
        self.game.start()

    def step(self, controls: Controls) -> None:
        """Move the game on by one sixtieth of a second."""
        if drag := self._handles.update(self.game, controls):
            self.set_knob(*drag)
        self.game.update(DT, controls)
        self.steps += 1
        del self.game._sounds[:-MAX_SOUNDS]

    def frame(self, overlay: bool = False) -> Frame:
        """The game's picture as it is now."""
        screen = Screen(self.size)
        self.game.draw(screen)
        self._handles.draw(self.game, screen)
        if overlay:
            self.game.draw_overlay(screen)
        return screen.frame()

    def set_knob(self, name: str, value: Any = None) -> None:
        """Do what the reader did: move a knob, or click a button."""
        knob = knobs_of(type(self.game))[name]
        if isinstance(knob, Button):
            knob.action(self.game)
        elif knob.accept(value) != getattr(self.game, name):
            setattr(self.game, name, value)
            if knob.restart:
                self.game.random.seed(self.seed)
                self.game.start()
            self.game.knob_changed(name)

    def knob_values(self) -> dict[str, Any]:
        """Where each knob stands. A figure may move its own."""
        return {name: getattr(self.game, name) for name in self._knob_names}

    def take_sounds(self) -> list[Sound]:
        """The sounds played since the last call."""
        sounds, self.game._sounds = self.game._sounds, []
        return sounds


@dataclasses.dataclass(frozen=True)
class Recipe:
    """Everything that `play` was told, from which a host can start the game again and again."""

    game: type[Game]
    using: Using = ()
    seed: int = 0
    options: Mapping[str, Any] = dataclasses.field(default_factory=dict)

    def run(self, best_score: int = 0) -> Run[Game]:
        return Run(
            self.game, seed=self.seed, using=self.using, options=self.options, best_score=best_score
        )

    @property
    def description(self) -> str:
        """What the picture shows, in words."""
        docstring = inspect.cleandoc(vars(self.game).get("__doc__") or "").split("\n\n")[0]
        named = self.game.title or self.game.__name__
        return self.game.description or " ".join(docstring.split()) or named


def _apply(options: Mapping[str, Any], game: Game) -> None:
    settings = options.get("settings", game.settings)
    fields = dataclasses.fields(settings) if dataclasses.is_dataclass(settings) else ()
    changes = {field.name: options[field.name] for field in fields if field.name in options}
    attributes = [
        name
        for name in dir(type(game))
        if not name.startswith("_") and not inspect.isfunction(getattr(type(game), name))
    ]
    for name in options.keys() - changes.keys():
        if name not in attributes:
            known = [field.name for field in fields]
            advice = did_you_mean(name, [*known, *attributes, "using", "seed"])
            listed = f" Its settings are {', '.join(known)}." if known else ""
            raise Slip(f"{type(game).__name__} has no setting called {name!r}.{advice}{listed}")
        setattr(game, name, options[name])
    if changes:
        game.settings = dataclasses.replace(settings, **changes)
