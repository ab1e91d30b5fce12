"""Runs a student's code in this process so that the usual accidents end only that code.

This is a seat belt, not a sandbox: it is for the student's own machine, and for use inside the
grader's sandbox.
"""

import builtins
import io
import linecache
import os
import sys
import traceback
import warnings
from collections.abc import Collection, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from types import FrameType
from typing import Any, NoReturn

MOST_LETTERS_KEPT = 600
OUR_PACKAGES = ("arcadelib.", "solutions.")
# In a notebook, `exit` is one of IPython's objects, and calling it shuts the kernel down.
NOTEBOOK_EXITS = ("ExitAutocall.__call__", "ZMQExitAutocall.__call__")


class AskedForInput(BaseException):
    """The code called `input()`, and there is nobody to reply."""


class Printout(io.TextIOBase):
    """Keeps the start of what is printed."""

    def __init__(self) -> None:
        self.text = ""

    def write(self, text: str) -> int:
        self.text += text[: MOST_LETTERS_KEPT - len(self.text)]
        return len(text)

    def take(self) -> str:
        text, self.text = self.text, ""
        return text


@contextmanager
def quiet() -> Iterator[Printout]:
    """Catch printing, drop warnings and refuse `input()`."""
    printout: Any = Printout()
    real_input, builtins.input = builtins.input, _refuse_input
    try:
        with (
            redirect_stdout(printout),
            redirect_stderr(printout),
            warnings.catch_warnings(action="ignore"),
        ):
            yield printout
    finally:
        builtins.input = real_input


def _refuse_input(prompt: object = "") -> NoReturn:
    raise AskedForInput


class Lookout:
    """Watches the calls made inside a `with` block.

    It notes the first library function among `forbidden` that runs, under whatever name it was
    reached, and turns the ways of ending the whole process into an ordinary `SystemExit`.
    """

    def __init__(self, forbidden: Collection[str] = ()) -> None:
        self.forbidden = frozenset(forbidden)
        self.borrowed = ""

    def __enter__(self) -> None:
        self._earlier = sys.getprofile()
        sys.setprofile(self._notice)

    def __exit__(self, *exception: object) -> None:
        sys.setprofile(self._earlier)

    def _notice(self, frame: FrameType, event: str, callee: object) -> None:
        if event == "c_call":
            if callee is os._exit or callee is os.abort:
                raise SystemExit
        elif event == "call":
            qualified = frame.f_code.co_qualname
            name = qualified.partition(".")[0]
            if name in self.forbidden:
                if str(frame.f_globals.get("__name__")).startswith(OUR_PACKAGES):
                    self.borrowed = self.borrowed or name
            elif qualified in NOTEBOOK_EXITS:
                raise SystemExit


def line_that_raised(error: BaseException, module: str | None) -> str:
    """The last line of that module which was running when the error was raised."""
    lines = [
        linecache.getline(frame.f_code.co_filename, number or 0).strip()
        for frame, number in traceback.walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__") == module
    ]
    return lines[-1][:MOST_LETTERS_KEPT] if lines else ""
