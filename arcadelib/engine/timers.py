"""Timers that count a game's own seconds, so that they pause and rewind with it."""

from arcadelib.engine.parts import Parts
from arcadelib.engine.slips import Slip


class Timer:
    """Fires every `period` seconds, and never drifts, whatever the frame rate.

    It first fires after `delay` seconds: one period, unless you say otherwise.
    Give it a game's `self.parts` and it runs on that game's `tick_timer`.

    >>> gun = Timer(0.5)
    >>> [gun.tick(0.2) for _ in range(4)]
    [0, 0, 1, 0]
    >>> gun.tick(1.0)  # a long step loses no shots
    2
    """

    def __init__(
        self, period: float, delay: float | None = None, parts: Parts | None = None
    ) -> None:
        if not period > 0:
            raise Slip(f"A timer's period must be more than 0 seconds, not {period}.")
        self.period = period
        self.remaining = period if delay is None else delay
        self.parts = parts or Parts()

    def tick(self, dt: float) -> int:
        """Let `dt` seconds pass, and say how many times the timer fired in them."""
        fired, self.remaining = self.parts.tick_timer(self.remaining, dt, self.period)
        return int(fired)

    @property
    def progress(self) -> float:
        """From 0, when it has just fired, to 1, when it is about to."""
        return min(max(1 - self.remaining / self.period, 0), 1)


class Countdown:
    """Runs once each time it is started: a cooldown, a shield, a message on the screen.

    >>> shield = Countdown()
    >>> shield.start(2)
    >>> shield.tick(0.5)
    >>> shield.running, shield.fraction_left
    (True, 0.75)
    """

    def __init__(self, seconds: float = 0) -> None:
        self.start(seconds)

    def start(self, seconds: float) -> None:
        self.seconds = seconds
        self.remaining = seconds

    def tick(self, dt: float) -> None:
        self.remaining = max(self.remaining - dt, 0)

    @property
    def running(self) -> bool:
        return self.remaining > 0

    @property
    def fraction_left(self) -> float:
        """From 1, when it has just started, to 0, when it is over."""
        return self.remaining / self.seconds if self.running else 0
