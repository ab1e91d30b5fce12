"""What checking an exercise found, as data, and as plain text. Prose marks code with backticks."""

import textwrap
from dataclasses import dataclass
from enum import StrEnum

from arcadelib.engine.frame import Frame
from arcadelib.exercises.exercise import Exercise


class Status(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    NOT_STARTED = "not started"
    BROKEN = "check broken"
    """The fault is the course's or the grader's, so nothing is known about the answer."""


@dataclass(frozen=True)
class Failure:
    """The first case that went wrong. Whatever does not apply is empty."""

    summary: str
    facts: tuple[tuple[str, str], ...] = ()
    """Labelled code: the call, what came back, what was expected."""
    diagnosis: str = ""
    picture: Frame | None = None


class CheckFailed(AssertionError):
    def __init__(self, failure: Failure) -> None:
        super().__init__(failure_text(failure))
        self.failure = failure


@dataclass(frozen=True)
class Result:
    exercise: Exercise
    status: Status
    cases: int = 0
    """How many calls the answer got right."""
    failure: Failure | None = None

    @property
    def passed(self) -> bool:
        return self.status is Status.PASSED

    @property
    def score(self) -> float:
        return self.exercise.points if self.passed else 0

    @property
    def headline(self) -> str:
        name = f"`{self.exercise.name}`"
        return {
            Status.PASSED: f"{name} passed: {self.cases} of {self.cases} cases right.",
            Status.FAILED: f"{name} is not right yet.",
            Status.NOT_STARTED: f"{name} is not started.",
            Status.BROKEN: f"{name} could not be checked. The fault is not yours.",
        }[self.status]


def result_text(result: Result) -> str:
    details = [textwrap.indent(failure_text(result.failure), "  ")] if result.failure else []
    return "\n".join([result.headline, *details])


def failure_text(failure: Failure) -> str:
    width = max((len(label) for label, _ in failure.facts), default=0)
    facts = [
        f"  {label:<{width}}  " + code.replace("\n", "\n" + " " * (width + 4))
        for label, code in failure.facts
    ]
    return "\n".join(filter(None, [failure.summary, *facts, failure.diagnosis]))


def hints_text(exercise: Exercise, opened: int) -> str:
    count = len(exercise.hints)
    hints = [f"Hint {n} of {count}: {hint}" for n, hint in enumerate(exercise.hints[:opened], 1)]
    return "\n".join(hints) or f"`{exercise.name}` has no hints."
