"""The one interface between checks and an answer, and its in-process implementation.

Requests, outlines and outcomes are tuples of plain data, so a runner can stand in front of an
answer in another process.
"""

import ast
import dis
import inspect
import math
import sys
import textwrap
from collections import deque
from functools import cache, partial
from types import FunctionType
from typing import Any, NamedTuple, Protocol

import numpy as np

from arcadelib.engine.parts import is_stub
from arcadelib.engine.watchdog import TookTooLong, time_limit
from arcadelib.exercises import plain
from arcadelib.exercises.exercise import Function
from arcadelib.exercises.guard import (
    MOST_LETTERS_KEPT,
    Lookout,
    line_that_raised,
    quiet,
)
from arcadelib.vector import Vec2

SECONDS_PER_BATCH = 2.0
DRIVER_NAMES = {"math": math, "np": np, "deque": deque, "Vec2": Vec2}
BORROWED = "Borrowed"
"""The `error` of a call that used a forbidden library function. The `message` is its name."""


class Request(NamedTuple):
    cases: list[tuple[Any, ...]]
    """The arguments of each call."""
    driver: str = ""
    """The source of a function to call as `driver(answer, *case)` instead of `answer(*case)`."""
    forbidden: tuple[str, ...] = ()
    seconds: float = SECONDS_PER_BATCH
    """Processor time for all the cases together."""


class Outcome(NamedTuple):
    """What one call did."""

    value: Any = None
    error: str = ""
    """The name of the exception's class, if there was one."""
    message: str = ""
    line: str = ""
    """The student's line that raised it."""
    printed: str = ""
    changed: tuple[Any, ...] | None = None
    """The arguments as the call left them, if it changed them."""

    @classmethod
    def from_error(cls, error: BaseException, module: str | None) -> Outcome:
        line = line_that_raised(error, module)
        return cls(error=type(error).__name__, message=str(error)[:MOST_LETTERS_KEPT], line=line)


class Outline(NamedTuple):
    """What can be told about an answer without calling it."""

    written: bool = True
    """False for a stub, and for an answer that is not there."""
    fingerprint: str = ""
    unwritten_helpers: tuple[str, ...] = ()


class Runner(Protocol):
    """Raise `CourseError` for a fault of the runner's own: it is never held against a student."""

    def outline(self) -> Outline: ...

    def run(self, request: Request) -> list[Outcome]:
        """An outcome for each case, in order. It may stop early, after one that has an error."""


class LocalRunner:
    """Calls a function or class in this process. One that is `ours` may be the library's own."""

    def __init__(self, answer: Function, *, ours: bool = False) -> None:
        self.answer = answer
        self.ours = ours

    def outline(self) -> Outline:
        functions = _functions_of(self.answer)
        unwritten = {
            step.argval
            for function in functions
            for step in dis.get_instructions(function)
            if step.opname == "LOAD_GLOBAL" and is_stub(function.__globals__.get(step.argval))
        }
        written = not functions or not all(map(is_stub, functions))
        return Outline(written, fingerprint(self.answer), tuple(sorted(unwritten)))

    def run(self, request: Request) -> list[Outcome]:
        call = partial(_compile_driver(request.driver), self.answer) if request.driver else None
        lookout = None if self.ours else Lookout(request.forbidden)
        module = getattr(self.answer, "__module__", None)
        outcomes: list[Outcome] = []
        profiler = sys.getprofile()
        with quiet() as printout:
            try:
                with time_limit(request.seconds):
                    for case in request.cases:
                        outcome = _attempt(call or self.answer, case, lookout, module)
                        outcomes.append(outcome._replace(printed=printout.take()))
            except TookTooLong as error:
                sys.setprofile(profiler)  # the watchdog may have struck as the lookout left
                outcomes.append(Outcome.from_error(error, module)._replace(printed=printout.take()))
        return outcomes[: len(request.cases)]


class NoAnswer:
    """Stands for an answer that is missing or, given the `failure`, could not be defined."""

    def __init__(self, failure: Outcome | None = None) -> None:
        self.failure = failure

    def outline(self) -> Outline:
        return Outline(written=self.failure is not None)

    def run(self, request: Request) -> list[Outcome]:
        return [self.failure or Outcome(error="NameError", message="the answer is not defined")]


def _attempt(
    function: Function, case: tuple[Any, ...], lookout: Lookout | None, module: str | None
) -> Outcome:
    arguments = plain.copy(case)
    before = plain.encode(arguments)  # of the copy, whose sets may be in another order
    try:
        if lookout:
            with lookout:
                value = function(*arguments)
                # A generator's body runs only now.
                value = plain.copy(value) if hasattr(value, "__next__") else value
        else:
            value = function(*arguments)
        after = plain.encode(arguments)
        outcome = Outcome(
            plain.copy(value), changed=None if after == before else plain.decode(after)
        )
    except TookTooLong, KeyboardInterrupt:
        raise
    except BaseException as error:
        outcome = Outcome.from_error(error, module)
    if lookout and lookout.borrowed:
        return Outcome(error=BORROWED, message=lookout.borrowed)
    return outcome


@cache
def driver_source(driver: Function) -> str:
    return textwrap.dedent(inspect.getsource(driver))


def _compile_driver(source: str) -> Function:
    defined: dict[str, Function] = {}
    exec(compile(source, "<driver>", "exec"), {"__name__": "driver", **DRIVER_NAMES}, defined)
    [driver] = defined.values()
    return driver


def fingerprint(answer: Function) -> str:
    """The code without its name, docstrings, comments or layout. Empty if there is no source."""
    statements: list[ast.stmt] = []
    for function in _functions_of(answer):
        try:
            [node] = ast.parse(textwrap.dedent(inspect.getsource(function))).body
        except OSError, SyntaxError, ValueError:
            return ""
        if isinstance(node, ast.FunctionDef):
            statements += node.body[1:] if ast.get_docstring(node) else node.body
    return "\n".join(map(ast.unparse, statements))


def _functions_of(answer: Function) -> list[FunctionType]:
    """The function itself, or a class's methods."""
    members = vars(answer).values() if isinstance(answer, type) else [answer]
    unwrapped = [member.fget if isinstance(member, property) else member for member in members]
    return [member for member in unwrapped if isinstance(member, FunctionType)]
