"""Marking on every core. A worker that dies takes only its current student with it."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import Any

from arcadelib.exercises.exercise import CourseError
from arcadelib.grading.intake import Submission
from arcadelib.grading.records import Record, Settings, Store
from arcadelib.grading.sandbox.launch import STEADY, Launcher, NoConfinement, Sandbox
from arcadelib.grading.sandbox.limits import TimeLimits

SECONDS_FOR_A_STUDENT = 300
"""Of the worker's own processor time, which no honest submission comes near."""


@dataclass(frozen=True)
class Job:
    settings: Settings
    out: Path
    temporary: Path
    sandbox: bool
    time_limits: TimeLimits

    def launcher(self) -> Launcher:
        if not self.sandbox:
            return NoConfinement(self.temporary)
        secrets = [self.settings.source, *self.settings.courses, str(self.out)]
        return Sandbox(self.temporary, [Path(path) for path in secrets])


def mark_all(job: Job, submissions: Sequence[Submission], jobs: int) -> Iterator[int]:
    """Save a record for each submission. As each is done, yield how many lessons it had marked."""
    waiting = list(reversed(submissions))
    busy: dict[Any, _Worker] = {}
    idle: list[_Worker] = []
    try:
        while waiting or busy:
            while waiting and len(busy) < jobs:
                worker = idle.pop() if idle else _Worker(job)
                busy[worker.pipe] = worker
                worker.give(waiting.pop())
            for pipe in wait(list(busy)):
                marked = busy[pipe].collect()
                worker = busy.pop(pipe)
                if not pipe.closed:  # type: ignore[union-attr]
                    idle.append(worker)
                yield marked
    finally:
        for worker in busy.values():
            worker.process.kill()
        for worker in [*busy.values(), *idle]:
            worker.stop()


class _Worker:
    def __init__(self, job: Job) -> None:
        context = multiprocessing.get_context("spawn")
        self._store = Store(job.out)
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_work, args=(job, theirs))
        os.environ.update(STEADY)  # the only way to pass them to a spawned process
        self.process.start()
        theirs.close()

    def give(self, submission: Submission) -> None:
        self._student = submission.student
        with suppress(OSError):  # it has died, which `collect` will find
            self.pipe.send(submission)

    def collect(self) -> int:
        try:
            reply = self.pipe.recv()
        except EOFError, OSError:
            reply = "its process died"
        if isinstance(reply, int):
            return reply
        self.stop()
        if isinstance(reply, _Fatal):
            raise CourseError(reply.message)
        record = self._store.load(self._student.key) or Record(self._student)
        record.fault = reply
        self._store.save(record)
        return 0

    def stop(self) -> None:
        self.pipe.close()
        self.process.join()


@dataclass(frozen=True)
class _Fatal:
    """A problem that every student would meet."""

    message: str


def _work(job: Job, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the main process hears Ctrl+C, and ends this one
    with suppress(EOFError, ConnectionError):
        try:
            with closing(job.launcher()) as launcher:
                _mark_until_closed(job, launcher, pipe)
        except CourseError as error:
            pipe.send(_Fatal(str(error)))


def _mark_until_closed(job: Job, launcher: Launcher, pipe: Connection) -> None:
    from arcadelib.grading.marking import Marker  # the main process has no use for it

    marker, store = Marker(job.settings, launcher, job.time_limits), Store(job.out)
    while True:
        submission = pipe.recv()
        earlier = store.load(submission.student.key)
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_PROF, SECONDS_FOR_A_STUDENT)
        try:
            record, marked = marker.mark(submission, earlier)
            store.save(record)
        except Exception as error:
            pipe.send(f"{type(error).__name__}: {error}")
        else:
            pipe.send(marked)
