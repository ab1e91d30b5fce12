"""Playing a game with no screen and no player: from a script, or on its autopilot."""

import math
import reprlib
import time
from collections.abc import Callable, Iterable
from typing import Any

from arcadelib.engine.controls import Intent, Keyboard
from arcadelib.engine.frame import Frame
from arcadelib.engine.run import Recipe, Run
from arcadelib.vector import Point

type KeyScript = Callable[[int], Iterable[str] | None]
type MouseScript = Callable[[int], Point | None]


def drive(
    run: Run[Any],
    steps: int,
    keys: KeyScript | None = None,
    mouse: MouseScript | None = None,
    autopilot: bool = False,
    seconds: float = math.inf,
) -> None:
    """Run some steps, or as many as fit in `seconds`.

    `keys(step)` gives the keys that are down, and `mouse(step)` its place.
    """
    for name, script in {"keys": keys, "mouse": mouse}.items():
        if script is not None and not callable(script):
            raise TypeError(
                f"{name} must be a function of the step's number. For the same at every step, "
                f"write {name}=lambda step: {reprlib.repr(script)}."
            )
    keyboard, deadline = Keyboard(), time.monotonic() + seconds
    for step in range(steps):
        if time.monotonic() > deadline:
            return
        intent = run.game.autopilot() if autopilot else Intent()
        keyboard.follow(
            Intent(
                (keys(step) or ()) if keys else intent.keys, mouse(step) if mouse else intent.mouse
            )
        )
        run.step(keyboard.next_step())


def poster(recipe: Recipe, seconds: float = math.inf) -> Frame:
    """A picture to stand for the game: the frame that its autopilot reaches in `poster_steps`."""
    run = recipe.run()
    drive(run, run.game.poster_steps, autopilot=True, seconds=seconds)
    return run.frame()
