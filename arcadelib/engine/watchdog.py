"""Stops an endless loop in a student's code without losing the Python process.

One background thread watches every open `time_limit`, and asks the interpreter to raise
`TookTooLong` in a thread that overstays. Only Python code can be stopped: one long call into C,
such as `time.sleep(60)`, ends first.
"""

import sys
import threading
import time
from types import FrameType
from typing import Any

HAS_THREADS = sys.platform not in ("emscripten", "wasi")
TICK_SECONDS = 0.1
# Limits count processor time, so that a busy machine does not trip them. Code that waits uses
# none, and is stopped after this many times its limit.
PATIENCE = 6
LINES_BETWEEN_LOOKS = 2000


class TookTooLong(BaseException):
    """Raised inside code that ran past its time limit. `except Exception` does not catch it."""

    def __str__(self) -> str:
        return "this code ran for too long and was stopped. Is there a loop that never ends?"

    def __del__(self) -> None:
        # Being thrown away while the limit is still open means that a bare `except:` swallowed
        # us. Trace the frame that did it, to raise again on its next line, outside its `try`.
        for limit in _open_limits.copy():
            if limit.expired and limit.thread == threading.get_ident():
                frame = sys._getframe(1)
                if frame is not limit.owner and frame.f_globals is not globals():
                    frame.f_trace = _raise_again
                    sys.settrace(_trace_nothing)


class TimeLimit:
    """One use of `time_limit`."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.expired = False
        self.thread = threading.get_ident()
        self.owner: FrameType | None = None
        self._started: float | None = None
        self._looks = 0
        self._lines = 0

    def __enter__(self) -> None:
        self.owner = sys._getframe(1)
        self._earlier_trace = sys.gettrace()
        if HAS_THREADS:
            _start_watching()
        else:
            sys.settrace(self._count_lines)
        _open_limits.add(self)

    def __exit__(self, *exception: object) -> None:
        _open_limits.discard(self)
        self.owner = None
        if self.expired or not HAS_THREADS:
            sys.settrace(self._earlier_trace)

    def has_run_out(self) -> bool:
        """Look at the clock. It starts at the first look, which keeps entering a limit cheap."""
        now = time.process_time() if HAS_THREADS else time.monotonic()
        if self._started is None:
            self._started = now
        used = now - self._started
        if HAS_THREADS:
            waited = self._looks * TICK_SECONDS
            self._looks += 1
            # The process's clock also counts other threads, so it can outrun the wall's.
            used = max(min(used, waited), waited / PATIENCE)
        self.expired = used >= self.seconds
        return self.expired

    def _count_lines(self, frame: FrameType, event: str, argument: object) -> Any:
        if frame.f_globals is globals():
            return None
        self._lines += 1
        if self._lines % LINES_BETWEEN_LOOKS == 0 and self.has_run_out():
            raise TookTooLong
        return self._count_lines


def time_limit(seconds: float) -> TimeLimit:
    """Raise `TookTooLong` in the code that a `with` block calls, once it has had `seconds`.

    Catch it outside the block. Without threads, as in Pyodide, the block is traced line by line
    instead, which makes it several times slower.

    >>> with time_limit(1):
    ...     sum(range(10))
    45
    """
    return TimeLimit(seconds)


_open_limits: set[TimeLimit] = set()
_watcher: threading.Thread | None = None


def _start_watching() -> None:
    global _watcher
    if _watcher is None or not _watcher.is_alive():
        _watcher = threading.Thread(target=_watch, name="arcadelib watchdog", daemon=True)
        _watcher.start()


def _watch() -> None:
    import ctypes  # Pyodide need not have it.

    raise_in_thread = ctypes.pythonapi.PyThreadState_SetAsyncExc
    while True:
        time.sleep(TICK_SECONDS)
        for limit in _open_limits.copy():
            if limit.has_run_out() and _can_interrupt(limit):
                raise_in_thread(ctypes.c_ulong(limit.thread), ctypes.py_object(TookTooLong))


def _can_interrupt(limit: TimeLimit) -> bool:
    """An exception that landed in `__exit__` would leave the limit open for ever."""
    frame = sys._current_frames().get(limit.thread)
    return frame is not None and frame.f_globals is not globals() and limit in _open_limits


def _raise_again(frame: FrameType, event: str, argument: object) -> None:
    raise TookTooLong


def _trace_nothing(frame: FrameType, event: str, argument: object) -> None:
    """Frames are only traced while their thread has a trace function."""
