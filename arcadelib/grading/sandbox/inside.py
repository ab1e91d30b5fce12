"""The process that holds one answer. It calls the answer when asked, and judges nothing.

Run as a module, it serves on its standard streams with no sandbox.
"""

import os
import random
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import IO

import numpy as np

from arcadelib.engine import watchdog
from arcadelib.exercises import plain
from arcadelib.exercises.guard import quiet
from arcadelib.exercises.loading import load
from arcadelib.exercises.reader import Program
from arcadelib.exercises.runner import LocalRunner, Outcome, Request
from arcadelib.grading.sandbox import library, limits, wire
from arcadelib.vector import Vec2


def settle() -> None:
    """Leave nothing of the grader's in the environment, and make every run alike."""
    os.environ.clear()
    np.random.seed(0)
    watchdog.PATIENCE = sys.maxsize  # only the grader can tell sleeping from a busy machine
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        os.dup2(nowhere, stream.fileno())
    os.close(nowhere)


def rehearse() -> None:
    """Python compiles patterns and fills caches on first use. Done here, no fork repeats it."""
    LocalRunner(wire.parse).outline()
    with quiet():
        plain.copy([Outcome(Vec2(1, 2)), {"array": np.eye(2)}, {1.5}])


def serve(requests: IO[bytes], replies: IO[bytes], confine: Callable[[], None]) -> None:
    random.seed(0)
    with watchdog.time_limit(1):
        pass  # this starts the watchdog's thread, while threads are still allowed
    _limit_resources()
    confine()
    wire.send(replies, [])  # whatever goes wrong from here on is the answer's doing
    program, forbidden = wire.parse(requests.readline())
    with library.last_use_of(forbidden):
        runner = load(Program(*program))
    wire.send(replies, [runner.outline()])
    for line in requests:
        options, *cases = wire.parse(line)
        wire.send(replies, runner.run(Request([tuple(case) for case in cases], *options)))


def _limit_resources() -> None:
    if sys.platform == "win32":
        return
    import resource

    for kind, most in {
        resource.RLIMIT_AS: limits.MEMORY_BYTES,
        resource.RLIMIT_FSIZE: limits.FILE_BYTES,
        resource.RLIMIT_NOFILE: limits.OPEN_FILES,
        resource.RLIMIT_NPROC: 0,
        resource.RLIMIT_CORE: 0,
    }.items():
        with suppress(ValueError, OSError):  # it is lower already, or this is macOS and memory
            resource.setrlimit(kind, (most, most))


def main() -> None:
    requests = os.fdopen(os.dup(sys.stdin.fileno()), "rb")
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    settle()
    serve(requests, replies, confine=lambda: None)


if __name__ == "__main__":
    main()
