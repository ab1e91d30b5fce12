"""The class that every game starts from."""

from random import Random
from typing import TYPE_CHECKING, Any

from numpy.typing import NDArray

from arcadelib.engine.controls import Controls, Intent
from arcadelib.engine.parts import Parts
from arcadelib.engine.screen import Screen

if TYPE_CHECKING:
    from arcadelib.engine.sound import Sound


class Game:
    """Write `start`, `update` and `draw`, then hand the class to `play`.

    A game that takes its time from `dt`, its input from `controls` and its luck from
    `self.random` plays out the same way every time, so it can be rewound and replayed.
    """

    size: tuple[int, int] = (400, 300)
    title: str = ""
    description: str = ""
    """What the picture shows, for people who cannot see it. By default, the docstring."""
    uses: tuple[str, ...] = ()
    """The parts that the game calls, so that the stage can say how many are the student's."""
    settings: Any = None
    """A frozen dataclass of the game's numbers. `play` takes each field as an option."""
    rules_version: int = 1
    """Raise this when the rules change, and older replays will say so."""
    touch_keys: tuple[str, ...] = ()
    """The keys that get a button on a touch screen."""
    poster_steps: int = 0
    """How long the autopilot plays before the game's still picture is taken."""
    view: NDArray[Any] | None = None
    """The matrix from the coordinates of the drag handles to pixels, if they differ."""
    best_score: int = 0
    """The host sets this before `start`, and remembers it whenever the game raises it."""

    random: Random
    parts: Parts
    _sounds: list[Sound]

    def start(self) -> None:
        """Set the game up. Called once, before anything else."""

    def update(self, dt: float, controls: Controls) -> None:
        """Move the game on by `dt` seconds. Called 60 times a second."""

    def draw(self, screen: Screen) -> None:
        """Draw the whole picture, changing nothing."""

    def draw_overlay(self, screen: Screen) -> None:
        """Draw what the debugger's overlay shows: hitboxes, velocities, paths."""

    def knob_changed(self, name: str) -> None:
        """Called after the reader has changed a knob."""

    def autopilot(self) -> Intent:
        """What a player would do now. It must change nothing, and not draw on `self.random`."""
        return Intent()

    def play_sound(self, sound: Sound) -> None:
        self._sounds.append(sound)


class Figure(Game):
    """A tiny game that explains something. It runs as soon as it is seen, with no click."""

    size = (640, 320)
    still: bool = False
    """A still figure does nothing until the reader does, so it is redrawn only then."""
