"""The grader's side of an answer. Every byte that comes back may have been forged."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, NoReturn

from arcadelib.exercises import diagnosing
from arcadelib.exercises.exercise import CourseError
from arcadelib.exercises.feedback import CheckFailed, Failure
from arcadelib.exercises.guard import MOST_LETTERS_KEPT
from arcadelib.exercises.reader import Program
from arcadelib.exercises.runner import Outcome, Outline, Request
from arcadelib.grading.sandbox import limits, wire
from arcadelib.grading.sandbox.launch import Child, Launcher
from arcadelib.grading.sandbox.warden import Breach, Warden

GRACE = 1.5
"""The limit inside the process goes off first, since it can say which line was running."""
BREACHES = {
    Breach.PROCESSOR: Failure(
        diagnosing.SUMMARIES["TookTooLong"], diagnosis=diagnosing.DIAGNOSES["TookTooLong"]
    ),
    Breach.ASLEEP: Failure(
        "Your answer was still waiting when its time was up, so it was stopped.",
        diagnosis="An answer should work out its result and return it, without sleeping.",
    ),
    Breach.WRITING: Failure(
        "Your answer wrote far too much, so it was stopped.",
        diagnosis="It keeps writing files or output. An answer only has to return its result.",
    ),
}
CRASHED = Failure(
    "Python itself stopped while your answer was running.",
    diagnosis="It crashed Python, ended it, or used up all the memory that it is allowed.",
)
GARBLED = Failure(
    "What came back from your answer could not be read.",
    diagnosis="Its results are far too large, or it interferes with the grader.",
)


@contextmanager
def remote_answer(
    launcher: Launcher, program: Program, forbidden: Sequence[str], time_limits: limits.TimeLimits
) -> Iterator[RemoteRunner]:
    with launcher.child() as child:
        warden = Warden(child, time_limits)
        try:
            yield RemoteRunner(child, warden, [program, forbidden], time_limits)
        finally:
            warden.dismiss()


class RemoteRunner:
    """A `Runner` for an answer in another process.

    If that process is lost, this raises `CheckFailed` where the answer was the cause, and
    `CourseError` where it was not.
    """

    def __init__(
        self, child: Child, warden: Warden, opening: list[Any], time_limits: limits.TimeLimits
    ) -> None:
        self._child = child
        self._warden = warden
        self._opening = opening
        self._limits = time_limits
        self._outline: Outline | None = None

    def outline(self) -> Outline:
        if self._outline is None:
            with self._warden.turn(self._limits.loading):
                if not self._child.replies.readline():
                    raise CourseError("the process for the answer did not start.")
            self._outline = self._exchange(self._opening, self._limits.loading, _outline)
        return self._outline

    def run(self, request: Request) -> list[Outcome]:
        self.outline()
        seconds = request.seconds * self._limits.allowance
        rows = [(request.driver, request.forbidden, seconds), *request.cases]
        return self._exchange(rows, seconds * GRACE, lambda got: _outcomes(got, len(request.cases)))

    def _exchange[Reply](
        self, rows: Iterable[Iterable[Any]], seconds: float, read: Callable[[wire.Rows], Reply]
    ) -> Reply:
        with self._warden.turn(seconds):
            with suppress(OSError):  # it has died, which the reply will show
                wire.send(self._child.requests, rows)
            line = self._child.replies.readline(limits.REPLY_BYTES)
        if not line.endswith(b"\n") and len(line) < limits.REPLY_BYTES:
            self._explain_loss()
        try:
            return read(wire.parse(line))
        except Exception as error:
            raise CheckFailed(GARBLED) from error

    def _explain_loss(self) -> NoReturn:
        # An answer can close its end of the pipe and carry on, so wait until it has really ended.
        with self._warden.turn(self._limits.loading):
            self._warden.wait_for_end()
        if self._warden.breach in BREACHES:
            raise CheckFailed(BREACHES[self._warden.breach])
        if self._warden.breach or self._child.killed_from_outside():
            raise CourseError("the machine stalled or ran out of memory. Grade again.")
        raise CheckFailed(CRASHED)


def _outline(rows: wire.Rows) -> Outline:
    [[written, fingerprint, helpers]] = rows
    return Outline(written is True, str.__str__(fingerprint), tuple(map(_short, helpers)))


def _outcomes(rows: wire.Rows, cases: int) -> list[Outcome]:
    outcomes = [
        Outcome._make([value, *map(_short, texts), None if changed is None else tuple(changed)])
        for value, *texts, changed in rows
    ]
    if len(outcomes) > cases or (len(outcomes) < cases and not outcomes[-1].error):
        raise ValueError("there is not one outcome for each case")
    return outcomes


def _short(text: str) -> str:
    """Raises `TypeError` for anything but a string."""
    return str.__str__(text)[:MOST_LETTERS_KEPT]
