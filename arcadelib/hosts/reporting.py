"""What a game prints and what goes wrong in it, as text to show under its stage."""

import io
import sys
import sysconfig
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from arcadelib.engine.advice import advice_for
from arcadelib.engine.slips import Slip
from arcadelib.engine.watchdog import TookTooLong

MAX_CHARACTERS = 20_000
MAX_MESSAGE_CHARACTERS = 2_000
MAX_CALLS_SHOWN = 5
_LIBRARIES = [
    Path(__file__).parents[1],
    *(Path(sysconfig.get_path(name)) for name in ("stdlib", "purelib", "platlib")),
]


class Prints:
    """The end of whatever was printed inside `capture`."""

    def __init__(self) -> None:
        self._text = ""

    def add(self, text: str) -> None:
        self._text = (self._text + text)[-MAX_CHARACTERS:]

    def take(self) -> str:
        text, self._text = self._text, ""
        return text

    @contextmanager
    def capture(self) -> Iterator[None]:
        """Take this thread's prints only: a cell may be running, and printing, on another."""
        taps = {name: _Tap(getattr(sys, name), self) for name in ("stdout", "stderr")}
        for name, tap in taps.items():
            setattr(sys, name, tap)
        try:
            yield
        finally:
            for name, tap in taps.items():
                tap.thread = None
                if getattr(sys, name) is tap:
                    setattr(sys, name, tap.stream)


class _Tap(io.TextIOBase):
    def __init__(self, stream: TextIO, prints: Prints) -> None:
        self.stream, self.prints = stream, prints
        self.thread: int | None = threading.get_ident()

    def write(self, text: str) -> int:
        if threading.get_ident() != self.thread:
            return self.stream.write(text)
        self.prints.add(text)
        return len(text)


def explain(error: BaseException) -> str:
    """The error, then the student's own lines that led to it, the nearest first."""
    report = traceback.TracebackException.from_exception(error)
    calls = [call for call in report.stack if _is_students(call.filename)]
    if isinstance(error, (Slip, TookTooLong)):
        message = str(error)[:1].upper() + str(error)[1:]
    else:
        message = "".join(report.format_exception_only()).strip()
        if "Did you mean" not in message:  # newer Pythons make some guesses of their own
            message = f"{message}\n{advice_for(error)}".strip()
        calls = calls or report.stack[-1:]
    places = dict.fromkeys(_place(call) for call in reversed(calls))  # recursion repeats itself
    return "\n\n".join([message[:MAX_MESSAGE_CHARACTERS], *list(places)[:MAX_CALLS_SHOWN]])


def _is_students(filename: str) -> bool:
    in_library = any(Path(filename).is_relative_to(folder) for folder in _LIBRARIES)
    return not in_library and not filename.startswith(("<frozen", "<string>"))


def _place(call: traceback.FrameSummary) -> str:
    path = Path(call.filename)
    # A notebook cell's file has a made-up name that would mean nothing to its author.
    file = f"{path.name}, " if path.stem.isidentifier() else ""
    return f"{file}line {call.lineno}, in {call.name}:\n    {call.line}".rstrip()
