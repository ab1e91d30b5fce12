"""The host with no screen: for tests, posters and the grader's drawings."""

import io
import os
import sys
from dataclasses import dataclass
from importlib import import_module
from typing import Any

import numpy as np
from numpy.typing import NDArray

from arcadelib.engine.clock import STEPS_PER_SECOND
from arcadelib.engine.frame import Frame
from arcadelib.engine.game import Game
from arcadelib.engine.parts import Using
from arcadelib.engine.replay import Replay
from arcadelib.engine.run import Run
from arcadelib.engine.simulation import KeyScript, MouseScript, drive, poster
from arcadelib.engine.slips import Slip

__all__ = ["Simulation", "png", "poster", "render", "simulate"]


def render(frame: Frame, scale: float = 1) -> NDArray[np.uint8]:
    """The frame as a (height, width, 3) array."""
    painter = "web.raster" if sys.platform == "emscripten" else "raster"  # a page has no Pillow
    return np.array(import_module(f"arcadelib.hosts.{painter}").paint(frame, scale))


def png(frame: Frame, scale: float = 1) -> bytes:
    from arcadelib.hosts.raster import paint

    file = io.BytesIO()
    paint(frame, scale).save(file, "PNG", compress_level=3)
    return file.getvalue()


@dataclass(frozen=True)
class Simulation[AnyGame: Game]:
    """A game as `simulate` left it."""

    run: Run[AnyGame]

    @property
    def game(self) -> AnyGame:
        return self.run.game

    def frame(self, overlay: bool = False) -> Frame:
        return self.run.frame(overlay)

    def image(self, overlay: bool = False) -> NDArray[np.uint8]:
        """The last frame as a (height, width, 3) array."""
        return render(self.frame(overlay))

    def __repr__(self) -> str:
        return f"<{type(self.game).__name__} after {self.run.steps} steps>"

    def _repr_png_(self) -> bytes:
        return png(self.frame())


def simulate[AnyGame: Game](
    game: type[AnyGame],
    steps: int | None = None,
    *,
    seed: int = 0,
    keys: KeyScript | None = None,
    mouse: MouseScript | None = None,
    autopilot: bool = False,
    using: Using = (),
    replay: Replay | str | os.PathLike[str] | None = None,
    **options: Any,
) -> Simulation[AnyGame]:
    """Play a game as fast as it will go, with no browser.

    `keys(step)` gives the keys that are down at each step, and `mouse(step)` where the mouse is.
    `using` and the options are those of `play`. It plays for one second unless given `steps`.
    A `replay`, or the path of a saved one, brings its own seed, options, input and length.
    """
    if replay is not None:
        if keys or mouse or autopilot or seed:
            raise Slip("a replay has its own input: leave out seed, keys, mouse and autopilot.")
        recording = replay if isinstance(replay, Replay) else Replay.load(replay)
        return Simulation(recording.play(game, steps, using, options))
    run = Run(game, seed=seed, using=using, options=options)
    drive(run, STEPS_PER_SECOND if steps is None else steps, keys, mouse, autopilot)
    return Simulation(run)
