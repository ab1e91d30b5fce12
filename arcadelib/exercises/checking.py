"""Running an exercise's pytest checks without pytest, which is slow to start and hard to nest."""

import inspect
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

from arcadelib.exercises.answer import Answer
from arcadelib.exercises.course import Course, Lesson
from arcadelib.exercises.exercise import CourseError, Exercise, Function
from arcadelib.exercises.feedback import CheckFailed, Failure, Result, Status
from arcadelib.exercises.runner import LocalRunner, Outline, Runner, fingerprint

PRACTICE_SEED = 0
"""Students always get the same cases, so that a failure stays put while they work on it."""
WRITE_IT = "Put your code in place of the `...`, run that cell, then check again."
FIND_IT = "This is still the code that you were given. Here is a case that it gets wrong."


def seeded_random(check: Function, seed: int) -> Random:
    """Each check has its own stream, so adding one check never changes another's cases."""
    return Random(f"{seed} {check.__name__}")


def run_checks(lesson: Lesson, name: str, runner: Runner, seed: int = PRACTICE_SEED) -> Result:
    """Check one exercise, stopping at the first failure. Marks are all or nothing."""
    exercise = lesson.exercises[name]
    answer = Answer(exercise, runner)
    try:
        outline = runner.outline()
        if not outline.written:
            return Result(exercise, Status.NOT_STARTED, failure=Failure(WRITE_IT))
        for check in lesson.checks_of(name):
            for parameters in _parameter_sets(check):
                _run_check(check, answer, seed, parameters)
    except CourseError as error:
        return Result(exercise, Status.BROKEN, failure=Failure(f"In the check, {error}"))
    except CheckFailed as failed:
        # Only now, since the bug may have been fixed in a helper or a constant.
        if is_starter(outline, exercise):
            clue = replace(failed.failure, summary=FIND_IT, diagnosis="")
            if missing := answer.blame_helper():
                clue = Failure(missing)  # This failure is not the bug to find.
            return Result(exercise, Status.NOT_STARTED, failure=clue)
        return Result(exercise, Status.FAILED, answer.cases_passed, failed.failure)
    return Result(exercise, Status.PASSED, answer.cases_passed)


def is_starter(outline: Outline, exercise: Exercise) -> bool:
    return exercise.starter is not None and outline.fingerprint == fingerprint(exercise.starter)


def is_untouched_starter(answer: Function) -> bool:
    """Is this still the code that an exercise of the working folder's course begins with?"""
    try:
        exercise = Course.at(Path.cwd()).lesson_with(answer.__name__).exercises[answer.__name__]
    except CourseError, KeyError:
        return False
    return is_starter(LocalRunner(answer).outline(), exercise)


def _run_check(check: Function, answer: Answer, seed: int, parameters: dict[str, Any]) -> None:
    available = {"answer": answer, "random": seeded_random(check, seed), **parameters}
    wanted = inspect.signature(check).parameters
    if unknown := [name for name in wanted if name not in available]:
        raise CourseError(f"`{unknown[0]}` is not a fixture: there are `answer` and `random`.")
    answer.last_call = ()
    try:
        check(**{name: available[name] for name in wanted})
    except CheckFailed, CourseError, KeyboardInterrupt:
        raise
    except BaseException as error:  # pytest.fail() does not raise an Exception
        if not answer.last_call:
            raise CourseError(f"{type(error).__name__}: {error}") from error
        # A check may be private, so quote its message but never its source.
        if isinstance(error, AssertionError) or type(error).__name__ == "Failed":
            message = answer.blame_helper() or str(error)
            failure = Failure("This result is not right.", answer.last_call, message)
        else:
            failure = Failure(
                "This is not the kind of result that was asked for.", answer.last_call
            )
        raise CheckFailed(failure) from error


def _parameter_sets(check: Function) -> list[dict[str, Any]]:
    """The arguments with which `pytest.mark.parametrize` would call the check."""
    sets: list[dict[str, Any]] = [{}]
    for mark in getattr(check, "pytestmark", []):
        if mark.name == "parametrize":
            rows = _rows(*mark.args, **mark.kwargs)
            sets = [earlier | row for earlier in sets for row in rows]
    return sets


def _rows(argnames: Any, argvalues: Any, **options: Any) -> list[dict[str, Any]]:
    names = argnames.replace(",", " ").split() if isinstance(argnames, str) else argnames
    bare = isinstance(argnames, str) and len(names) == 1
    rows = [row.values if hasattr(row, "marks") else (row,) if bare else row for row in argvalues]
    return [dict(zip(names, row, strict=True)) for row in rows]
