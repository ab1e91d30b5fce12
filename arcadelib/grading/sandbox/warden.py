"""Watches an answer's process from outside, and ends it if it takes too much.

The limits inside the process give better feedback, but an answer can defeat them.
"""

import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path

from arcadelib.grading.sandbox import limits
from arcadelib.grading.sandbox.launch import Child

TICK_SECONDS = 0.1
PROCESSES = Path("/proc")
# Positions in /proc/PID/stat, counted from after the program's name.
STATE, USER_TIME, SYSTEM_TIME = 0, 11, 12
CLOCK_SECONDS_PER_SECOND = 5
"""Where processor time cannot be read, as on macOS and Windows, the clock stands in for it."""


class Breach(Enum):
    PROCESSOR = auto()
    ASLEEP = auto()
    WRITING = auto()
    STALLED = auto()


@dataclass
class _Turn:
    """The time between a request and its reply."""

    seconds: float
    began: float = field(default_factory=time.monotonic)
    processor_at_start: float | None = None


class Warden:
    def __init__(self, child: Child, time_limits: limits.TimeLimits) -> None:
        self.breach: Breach | None = None
        self._child = child
        self._limits = time_limits
        self._turn: _Turn | None = None
        self._asleep = 0.0
        self._dismissed = threading.Event()
        self._thread = threading.Thread(target=self._watch, daemon=True)
        self._thread.start()

    @contextmanager
    def turn(self, seconds: float) -> Iterator[None]:
        """Allow this much processor time while the block waits for the child."""
        self._turn = _Turn(seconds)
        try:
            yield
        finally:
            self._turn = None

    def wait_for_end(self) -> None:
        """Wait until the child has died, or been killed for a breach."""
        while not self.breach and self._status()[:1] not in ([], [b"Z"]):
            time.sleep(TICK_SECONDS)
        self.dismiss()

    def dismiss(self) -> None:
        self._dismissed.set()
        self._thread.join()

    def _watch(self) -> None:
        while not self.breach and not self._dismissed.wait(TICK_SECONDS):
            turn = self._turn
            if self._has_written_too_much():
                self.breach = Breach.WRITING
            elif turn:
                self.breach = self._overstay(turn)
        if self.breach:
            self._child.kill()

    def _overstay(self, turn: _Turn) -> Breach | None:
        elapsed = time.monotonic() - turn.began
        status = self._status()
        if not status:
            return Breach.PROCESSOR if elapsed > turn.seconds * CLOCK_SECONDS_PER_SECOND else None
        used = (int(status[USER_TIME]) + int(status[SYSTEM_TIME])) / os.sysconf("SC_CLK_TCK")
        if turn.processor_at_start is None:
            turn.processor_at_start = used
        # A process that is queueing for a processor is "R", so a busy machine adds nothing here.
        self._asleep += TICK_SECONDS if status[STATE] == b"S" else 0
        if used - turn.processor_at_start > turn.seconds:
            return Breach.PROCESSOR
        if self._asleep > self._limits.asleep:
            return Breach.ASLEEP
        return Breach.STALLED if elapsed > self._limits.backstop else None

    def _has_written_too_much(self) -> bool:
        # The kernel's count includes files that were deleted but are still held open.
        written = self._about("io").partition(b"wchar:")[2].split()[:1]
        sizes = []
        with suppress(OSError):  # a file went away while it was being counted
            for file in self._child.scratch.iterdir():
                sizes.append(file.lstat().st_size)
        most = max([sum(sizes), *map(int, written)])
        return len(sizes) > limits.SCRATCH_FILES or most > limits.WRITTEN_BYTES

    def _status(self) -> list[bytes]:
        return self._about("stat").rpartition(b")")[2].split()

    def _about(self, subject: str) -> bytes:
        try:
            return (PROCESSES / str(self._child.pid) / subject).read_bytes()
        except OSError:
            return b""
