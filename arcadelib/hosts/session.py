"""One game on one stage, for any host with a browser: plain requests in, plain answers out.

A request is a dict, and any of its entries may be left out:

    elapsed     seconds of play since the last request; none pass while the stage is paused
    events      ["down", key], ["up", key] and ["move", x, y], in order
    commands    ["hello", best_score] from a page that has seen nothing yet, ["redraw", true],
                ["knob", name, value], ["step"], ["seek", step], ["overlay", on], ["resume"],
                ["restart"] and ["save"]

The answer is a frame, unless the page already has it, and a status: see `Session._status`.
Nothing that a game does makes a session raise. Its errors become part of the status.
"""

import math
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import Any, NamedTuple

from arcadelib.engine.clock import MAX_CATCH_UP, Clock
from arcadelib.engine.controls import Keyboard
from arcadelib.engine.frame import Frame
from arcadelib.engine.game import Figure, Game
from arcadelib.engine.history import History
from arcadelib.engine.knobs import Handle, knobs_of
from arcadelib.engine.replay import Replay
from arcadelib.engine.run import Recipe
from arcadelib.engine.simulation import poster
from arcadelib.engine.watchdog import TookTooLong, time_limit
from arcadelib.exercises.checking import is_untouched_starter
from arcadelib.hosts.reporting import Prints, explain
from arcadelib.hosts.speaker import Speaker
from arcadelib.hosts.touch import keys_named

STEP_SECONDS = 3.0
"""How long one `update` or `draw` may take before it counts as an endless loop."""
START_SECONDS = 10.0
"""The same for `start`, for a poster, and for rebuilding a game to resume it."""

DIVERGED = (
    "The game did not come back exactly as it was. It keeps some state outside itself: look for "
    "a global, a list made in the class instead of in start, or random in place of self.random."
)
TOO_LONG_TO_SAVE = "This run has too much input to save. Restart the game to record another."


class Answer(NamedTuple):
    frame: Frame | None
    status: dict[str, Any]


def save_to_file(replay: Replay) -> str:
    """Save a replay in the working directory, and say how to use it."""
    try:
        name = replay.save().name
    except OSError as error:
        return f"The replay could not be saved: {error}"
    return f'Saved. To play it back: simulate({replay.game}, replay="{name}")'


class Session:
    """A started game. `about` describes its stage, and `poster` is its still picture.

    A host may bring its own way to `save` a replay, and its own `limit` on endless loops.
    If a player is waiting, `cover_seconds` cuts short the autopilot's play for a game's poster.
    """

    def __init__(
        self,
        recipe: Recipe,
        save: Callable[[Replay], str] = save_to_file,
        limit: Callable[[float], AbstractContextManager[object]] = time_limit,
        cover_seconds: float = math.inf,
    ) -> None:
        self._recipe, self._save_replay, self._limit = recipe, save, limit
        self._prints = Prints()
        self._speaker = Speaker()
        self._best = 0
        self.error: str | None = None
        self._overlay = self._interrupted = False
        self._sent: Frame | None = None
        self._frame = Frame(Game.size, ())
        with self._prints.capture():
            self._restart()
        if self._interrupted:
            raise KeyboardInterrupt  # It was meant for the cell, and for any queued behind it.
        self.about = _about(recipe, self._history.run.game if self._history else None)
        self.about["size"] = list(self._frame.size)
        played = self._played_poster(math.inf if self.about["figure"] else cover_seconds)
        self.poster = played or self._frame
        # A game waits for its first click behind a picture of it being played.
        self._cover = None if self.about["figure"] else played

    def answer(self, request: Mapping[str, Any]) -> Answer:
        began = time.perf_counter()
        with self._prints.capture():
            for name, *arguments in request.get("commands", ()):
                if name not in ("hello", "redraw"):
                    self._cover = None
                with self._reporting():
                    self._COMMANDS[name](self, *arguments)
            with self._reporting():
                self._play(request.get("elapsed", 0), request.get("events", ()))
                self._speaker.play(self._history.run.take_sounds() if self._history else ())
        if self._history and self._history.run.steps:
            self._cover = None
        showing = self._cover or self._frame
        frame = None if showing == self._sent else showing
        self._sent = showing
        return Answer(frame, self._status() | {"work": time.perf_counter() - began})

    def _status(self) -> dict[str, Any]:
        history = self._history
        values = history.run.knob_values() if history else {}
        inputs = [knob["name"] for knob in self.about["knobs"] if knob["kind"] != "button"]
        return {
            "error": self.error,
            "notice": self._notice,
            "prints": self._prints.take(),
            "sounds": self._speaker.take(),
            "knobs": {name: values[name] for name in inputs if name in values},
            "parts": self._whose_code,
            "best": self._best,
            "range": list(history.span) if history else [0, 0],
            "position": history.position if history else 0,
            "overlay": self._overlay,
        }

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except BaseException as error:  # sys.exit() and an interrupt stop only the game, too
            self.error = explain(error)
            self._interrupted = isinstance(error, KeyboardInterrupt)

    @contextmanager
    def _rerunning(self) -> Iterator[None]:
        """For code that the player has already seen run, or never will: its prints are dropped."""
        with Prints().capture(), self._limit(START_SECONDS):
            yield

    def _played_poster(self, seconds: float) -> Frame | None:
        if self.error or not self._history or not self._history.run.game.poster_steps:
            return None
        # The player should meet any error in their own game, where they can rewind to it.
        with suppress(Exception, TookTooLong), self._rerunning():
            return poster(self._recipe, seconds)
        return None

    def _play(self, elapsed: float, events: list[list[Any]]) -> None:
        for kind, *details in events:
            if kind == "move":
                self._keyboard.move(details)
            else:
                {"down": self._keyboard.down, "up": self._keyboard.up}[kind](*details)
        # Keys tapped at a crashed game must not all arrive when it resumes.
        while self.error and self._keyboard.waiting:
            self._keyboard.next_step()
        if self.about["still"]:
            self._advance(MAX_CATCH_UP if events else 0, only_for_input=True)
        else:
            self._advance(self._clock.steps(elapsed))

    def _advance(self, steps: int, only_for_input: bool = False) -> None:
        history = self._history
        if not steps or self.error or not history or history.rewound:
            return
        for _ in range(steps):
            with self._limit(STEP_SECONDS):
                history.step(self._keyboard.next_step())
            if only_for_input and not self._keyboard.waiting:
                break
        self._draw(history)

    def _draw(self, history: History) -> None:
        with self._limit(STEP_SECONDS):
            self._frame = history.draw(self._overlay)
        self._best = max(self._best, int(history.run.game.best_score))

    def _look_back(self, history: History) -> None:
        with self._rerunning():
            self._frame = history.recorded(self._overlay) or self._frame

    def _hello(self, best_score: float) -> None:
        self._sent = None
        self._speaker = Speaker()
        if best_score > self._best:
            self._best = int(best_score)
            # `start` has run without knowing the best score. Nothing is lost by running it again.
            if self._history and self._history.run.steps == 0 and not self.error:
                with Prints().capture():
                    self._restart()

    def _redraw(self, _: bool) -> None:
        self._sent = None

    def _restart(self) -> None:
        self.error = None
        self._notice = self._whose_code = ""
        self._keyboard, self._clock = Keyboard(), Clock()
        self._history: History | None = None
        with self._reporting():
            with self._limit(START_SECONDS):
                self._history = History(self._recipe, self._best)
            self._whose_code = self._history.run.parts.summary(is_untouched_starter)
            self._frame = Frame(self._history.run.size, ())
            self._draw(self._history)

    def _knob(self, name: str, value: Any) -> None:
        self._resume()
        if self._history and not self.error:
            with self._limit(START_SECONDS):
                self._history.set_knob(name, value)
            if self.about["still"]:
                self._advance(1)
            else:
                self._draw(self._history)

    def _step(self) -> None:
        if self._history and self._history.rewound:
            self._history.seek_next()
            self._look_back(self._history)
        else:
            self._advance(1)

    def _seek(self, step: int) -> None:
        if self._history:
            self._notice = ""
            self._history.seek(step)
            self._look_back(self._history)

    def _set_overlay(self, on: bool) -> None:
        self._overlay = on
        if self._history and (self.error or self._history.rewound):
            self._look_back(self._history)
        elif self._history:
            self._draw(self._history)

    def _resume(self) -> None:
        if self._history and self._history.rewound:
            with self._rerunning():
                self._notice = "" if self._history.resume() else DIVERGED
            self.error = None

    def _save(self) -> None:
        if self._history:
            replay = self._history.replay()
            self._notice = self._save_replay(replay) if replay else TOO_LONG_TO_SAVE

    _COMMANDS: Mapping[str, Callable[..., None]] = {
        "hello": _hello,
        "redraw": _redraw,
        "restart": _restart,
        "knob": _knob,
        "step": _step,
        "seek": _seek,
        "overlay": _set_overlay,
        "resume": _resume,
        "save": _save,
    }


def _about(recipe: Recipe, started: Game | None) -> dict[str, Any]:
    """What a page needs to build the stage. Only a started game knows `play`'s options."""
    game = started or recipe.game
    knobs = knobs_of(recipe.game).values()
    figure = issubclass(recipe.game, Figure)
    return {
        "title": str(game.title or recipe.game.__name__),
        "description": str(recipe.options.get("description") or recipe.description),
        "figure": figure,
        "still": figure and bool(getattr(game, "still", False)),
        "touch_keys": list(game.touch_keys) or keys_named(recipe.game),
        "has_overlay": recipe.game.draw_overlay is not Game.draw_overlay,
        "knobs": [knob.describe() for knob in knobs if not isinstance(knob, Handle)],
    }
