"""What the shell needs from a game's rules, and how the rules tell it what happened."""

from abc import ABC, abstractmethod
from typing import Any, Literal, NamedTuple

from arcadelib.engine.controls import Controls
from arcadelib.vector import Point, Vec2


class Event(NamedTuple):
    """Something that happened in one step, for the game to turn into sound and sparks."""

    kind: str
    position: Vec2
    detail: Any


class Rules(ABC):
    """One round of a game, from its first step to winning or losing. It never draws."""

    def __init__(self) -> None:
        self.score = 0
        self.outcome: Literal["won", "lost"] | None = None
        self._events: list[Event] = []

    @abstractmethod
    def update(self, dt: float, controls: Controls) -> None:
        """Apply the rules for `dt` seconds. Set `outcome` to end the round."""

    def step(self, dt: float, controls: Controls) -> list[Event]:
        """Take one step, unless the round is over, and say what happened in it."""
        if self.outcome is None:
            self.update(dt, controls)
        events, self._events = self._events, []
        return events

    def report(self, kind: str, position: Point = (0, 0), detail: Any = None) -> None:
        """Note that something happened. A finished level or wave has the kind "cleared"."""
        self._events.append(Event(kind, Vec2(*position), detail))
