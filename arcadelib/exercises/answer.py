"""The `answer` that a check is given: the student's function or class, at arm's length."""

import inspect
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NoReturn

from arcadelib.engine.frame import Frame
from arcadelib.engine.screen import Screen
from arcadelib.exercises import diagnosing, plain
from arcadelib.exercises.comparing import TOLERANCE, close, first_difference, show
from arcadelib.exercises.drawing import BACKGROUND, PICTURE_SIZE
from arcadelib.exercises.exercise import CourseError, Exercise, Function, Mistake
from arcadelib.exercises.feedback import CheckFailed, Failure
from arcadelib.exercises.runner import (
    BORROWED,
    LocalRunner,
    Outcome,
    Request,
    Runner,
    driver_source,
)

Case = tuple[Any, ...]
Facts = tuple[tuple[str, str], ...]

OUR_SECONDS = 20
"""The time limit for a reference or a wrong implementation."""
LIKENESS = 0.75
"""The share of wrong cases on which an answer must agree with a mistake to be told it made it."""
LONG_RESULT = 60
"""Past this many letters, feedback says where two results differ."""
RETURNS_A_VALUE = re.compile(r"^ *return (?!None$)", re.MULTILINE)


class Answer:
    """Every call gets copies of its arguments, and only plain data comes back."""

    def __init__(self, exercise: Exercise, runner: Runner) -> None:
        self.exercise = exercise
        self.runner = runner
        self.cases_passed = 0
        self.last_call: Facts = ()

    def __call__(self, *arguments: Any) -> Any:
        """Call the answer once. If it raises an error, the check fails."""
        return self._call(arguments, None)

    def drive(self, driver: Function, *arguments: Any) -> Any:
        """Call `driver(answer, *arguments)` beside the answer, and return its trace."""
        return self._call(arguments, driver)

    def raises(self, error: type[BaseException], *arguments: Any) -> None:
        """The check fails unless this call raises this error."""
        [outcome] = self._run([arguments], None)
        if outcome.error != error.__name__:
            facts = self._facts(arguments, outcome, None)
            raise CheckFailed(Failure(f"This call should raise `{error.__name__}`.", facts))
        self.cases_passed += 1

    def matches(
        self,
        reference: Function,
        cases: Iterable[Any],
        *,
        mistakes: Sequence[Mistake] = (),
        draw: Function | None = None,
        judge: Function | None = None,
        driver: Function | None = None,
        tolerance: float = TOLERANCE,
        unchanged: bool = False,
    ) -> None:
        """Fail at the first case in which the answer differs from `reference`.

        A case is a tuple of arguments; anything else, even a Vec2, is the only argument.
        `judge(got, expected, *case)` replaces the usual comparison: it returns True, or else
        False or a sentence. `draw(screen, got, expected, *case)` pictures the failure.
        With `unchanged`, changing an argument is a failure too.
        """
        calls = [case if type(case) is tuple else (case,) for case in cases]
        expected = _run_ours(reference, calls, driver)
        for case, outcome in zip(calls, expected, strict=False):
            if outcome.error:
                raise CourseError(
                    f"the reference failed on {show(case)}: {outcome.error}: {outcome.message}"
                )
        batch = _Batch(calls, self._run(calls, driver), expected, judge, driver, tolerance)
        for index, outcome in enumerate(batch.outcomes):
            if not batch.is_right(index, outcome):
                self._fail(batch, index, reference, mistakes, draw)
            if unchanged and outcome.changed is not None:
                self._fail_for_changing(calls[index], outcome, driver)
            self.cases_passed += 1
        if len(batch.outcomes) < len(calls):
            raise CourseError("the runner stopped early without saying why.")

    def _run(self, cases: list[Case], driver: Function | None) -> list[Outcome]:
        forbidden = (self.exercise.name, *self.exercise.library)
        outcomes = self.runner.run(Request(cases, _source(driver), forbidden))
        for outcome in outcomes:
            if outcome.error == BORROWED:
                advice = diagnosing.diagnose_error(outcome, "")
                raise CheckFailed(Failure(diagnosing.summarize_error(outcome), diagnosis=advice))
        return outcomes

    def _call(self, case: Case, driver: Function | None) -> Any:
        [outcome] = self._run([case], driver)
        self.last_call = self._facts(case, outcome, driver)
        if outcome.error:
            diagnosis = self.blame_helper() or diagnosing.diagnose_error(outcome, "")
            raise CheckFailed(
                Failure(diagnosing.summarize_error(outcome), self.last_call, diagnosis)
            )
        self.cases_passed += 1
        return outcome.value

    def _fail(
        self,
        batch: _Batch,
        index: int,
        reference: Function,
        mistakes: Sequence[Mistake],
        draw: Function | None,
    ) -> NoReturn:
        case, outcome = batch.cases[index], batch.outcomes[index]
        expected = batch.expected[index].value
        never_returns = all(other.value is None and not other.error for other in batch.outcomes)
        suspects = self._explaining_none(batch, index, mistakes) if never_returns else mistakes
        named = (mistake.diagnosis for mistake in suspects if batch.shows(mistake, index))
        diagnosis = self.blame_helper() or next(named, "")
        if not diagnosis and never_returns:
            diagnosis = diagnosing.diagnose_no_result(outcome)
        elif not diagnosis and outcome.error:
            signature = "" if isinstance(reference, type) else self._signature(reference)
            diagnosis = diagnosing.diagnose_error(outcome, signature)
        elif not diagnosis:
            diagnosis = diagnosing.diagnose_value(outcome.value, expected)
        label = "One right result" if batch.judge else "Expected"
        facts = (*self._facts(case, outcome, batch.driver), (label, show(expected)))
        picture = _picture(draw, outcome.value, expected, case) if draw else None
        raise CheckFailed(Failure(batch.summary(index), facts, diagnosis, picture))

    def _explaining_none(
        self, batch: _Batch, index: int, mistakes: Sequence[Mistake]
    ) -> list[Mistake]:
        """The mistakes that may say more than "is a `return` missing?" of an answer that only
        ever gives None. A predicate must be about None itself: `not got` fits by accident."""
        has_return = RETURNS_A_VALUE.search(self.runner.outline().fingerprint)
        return [
            mistake
            for mistake in mistakes
            if mistake.like or (has_return and not batch.would_fit(mistake, index, False))
        ]

    def _fail_for_changing(self, case: Case, outcome: Outcome, driver: Function | None) -> NoReturn:
        pairs = zip(case, outcome.changed or (), strict=False)
        changes = [(show(old), show(new)) for old, new in pairs if not close(new, old, 0)]
        facts = [fact for old, new in changes for fact in (("Before", old), ("After", new))]
        raise CheckFailed(
            Failure(
                "The result is right, but your answer changed what it was given.",
                (("Call", self._describe(case, driver)), *facts),
                "The caller still needs the original. Make a copy or a new value, and change that.",
            )
        )

    def blame_helper(self) -> str:
        """The diagnosis for an answer that calls a stub, or else nothing."""
        names = self.runner.outline().unwritten_helpers
        return f"It uses `{names[0]}`, which is not written yet. Do that first." if names else ""

    def _signature(self, reference: Function) -> str:
        parameters = inspect.signature(reference).parameters.values()
        bare = [parameter.replace(annotation=parameter.empty) for parameter in parameters]
        return f"{self.exercise.name}({', '.join(map(str, bare))})"

    def _facts(self, case: Case, outcome: Outcome, driver: Function | None) -> Facts:
        raised = outcome.error and outcome.error not in diagnosing.SUMMARIES
        facts = {
            "Call": self._describe(case, driver),
            "Printed": outcome.printed.rstrip(),
            "At your line": outcome.line,
            "Error": f"{outcome.error}: {outcome.message}" if raised else "",
            "Yours": "" if outcome.error else show(outcome.value),
        }
        return tuple((label, code) for label, code in facts.items() if code)

    def _describe(self, case: Case, driver: Function | None) -> str:
        """The call as code. A driver describes itself, in a docstring that names its arguments."""
        shown = [show(argument) for argument in case]
        if driver and driver.__doc__:
            names = list(inspect.signature(driver).parameters)[1:]
            return inspect.cleandoc(driver.__doc__).format(**dict(zip(names, shown, strict=False)))
        if any("\n" in argument for argument in shown):
            lines = ",\n".join(shown).replace("\n", "\n    ")
            return f"{self.exercise.name}(\n    {lines},\n)"
        return f"{self.exercise.name}({', '.join(shown)})"


@dataclass(frozen=True)
class _Batch:
    """The cases of one `matches`, with what the answer and the reference made of them."""

    cases: list[Case]
    outcomes: list[Outcome]
    expected: list[Outcome]
    judge: Function | None
    driver: Function | None
    tolerance: float

    def is_right(self, index: int, outcome: Outcome) -> bool:
        verdict = not outcome.error and self._verdict(index, outcome)
        return not isinstance(verdict, str) and bool(verdict)

    def summary(self, index: int) -> str:
        outcome, expected = self.outcomes[index], self.expected[index].value
        if outcome.error:
            return diagnosing.summarize_error(outcome)
        if isinstance(verdict := self._verdict(index, outcome), str):
            return verdict
        summary = "This is the first case that went wrong."
        if not self.judge and len(show(expected)) > LONG_RESULT:
            summary += " " + first_difference(outcome.value, expected, self.tolerance)
        return summary.strip()

    def shows(self, mistake: Mistake, index: int) -> bool:
        outcome = self.outcomes[index]
        if mistake.raises and outcome.error != mistake.raises.__name__:
            return False
        if mistake.when:
            if outcome.error and not mistake.raises:
                return False
            if not self._ask(mistake.when, index, outcome):
                return False
        return not mistake.like or self._is_like(mistake.like, index)

    def would_fit(self, mistake: Mistake, index: int, value: Any) -> bool:
        """Would the mistake's predicate hold if the answer had returned `value`?"""
        return bool(mistake.when and self._ask(mistake.when, index, Outcome(value)))

    def _is_like(self, wrong: Function, index: int) -> bool:
        # Agreeing on one case is not enough: any two wrong answers to a yes-or-no question do.
        [twin] = _run_ours(wrong, [self.cases[index]], self.driver)
        if not self._agree(self.outcomes[index], twin):
            return False
        twins = _run_ours(wrong, self.cases[: len(self.outcomes)], self.driver)
        votes = [
            self._agree(outcome, twin)
            for i, (outcome, twin) in enumerate(zip(self.outcomes, twins, strict=False))
            if not (self.is_right(i, outcome) and self.is_right(i, twin))
        ]
        return sum(votes) >= LIKENESS * len(votes)

    def _agree(self, one: Outcome, other: Outcome) -> bool:
        return one.error == other.error and close(one.value, other.value, self.tolerance)

    def _verdict(self, index: int, outcome: Outcome) -> Any:
        if self.judge:
            return self._ask(self.judge, index, outcome)
        return close(outcome.value, self.expected[index].value, self.tolerance)

    def _ask(self, question: Function, index: int, outcome: Outcome) -> Any:
        """An author's function may assume a result of the right shape. Any other is a no."""
        with suppress(Exception):
            answer = question(outcome.value, self.expected[index].value, *self.cases[index])
            return answer if isinstance(answer, str) else bool(answer)
        return False


def _source(driver: Function | None) -> str:
    return driver_source(driver) if driver else ""


def _run_ours(function: Function, cases: list[Case], driver: Function | None) -> list[Outcome]:
    try:
        return LocalRunner(function, ours=True).run(
            Request(cases, _source(driver), (), OUR_SECONDS)
        )
    except plain.NotPlain as error:
        raise CourseError(f"a case holds {error}, which is not plain data.") from error


def _picture(draw: Function, got: Any, expected: Any, case: Case) -> Frame | None:
    """If the result is too odd to draw, draw the case without it."""
    for value in (got, None):
        screen = Screen(PICTURE_SIZE)
        screen.clear(BACKGROUND)
        with suppress(Exception):
            draw(screen, value, expected, *case)
            return screen.frame()
    return None
