"""Stops an endless loop under Pyodide, at almost no cost to code that does end.

With no threads, the engine's watchdog has to trace every line, which a game cannot afford.
Pyodide looks out for signals anyway, so static/worker.js sends one when time is up.
"""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType

from arcadelib.engine.watchdog import TookTooLong


class Alarm:
    """`ring_after(seconds)` has SIGINT sent from then on, and `ring_after(None)` stops it."""

    def __init__(self, ring_after: Callable[[float | None], None]) -> None:
        self._ring_after = ring_after
        signal.signal(signal.SIGINT, self._ring)

    @contextmanager
    def limit(self, seconds: float) -> Iterator[None]:
        self._ring_after(seconds)
        try:
            yield
        finally:
            self._ring_after(None)

    def _ring(self, number: int, frame: FrameType | None) -> None:
        raise TookTooLong
