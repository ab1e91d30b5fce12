"""The pytest plugin: the `answer` and `random` fixtures, and the `--notebook` option.

A folder of checks turns it on in its conftest.py, with
`pytest_plugins = ["arcadelib.exercises.plugin"]`.
"""

from collections.abc import Generator
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import pytest

from arcadelib.exercises.answer import Answer
from arcadelib.exercises.checking import PRACTICE_SEED, is_starter, seeded_random
from arcadelib.exercises.course import CHECKS, Course, Lesson
from arcadelib.exercises.exercise import Exercise
from arcadelib.exercises.feedback import CheckFailed
from arcadelib.exercises.loading import load
from arcadelib.exercises.notebook import UnreadableNotebook, read_code
from arcadelib.exercises.reader import Program, identify, select
from arcadelib.exercises.runner import LocalRunner

PROGRAMS = pytest.StashKey[dict[str, Program]]()


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("arcadelib")
    group.addoption(
        "--notebook", type=Path, help="check the answers in this notebook instead of solutions/"
    )
    group.addoption(
        "--cases-seed", type=int, default=PRACTICE_SEED, help="the seed for checks' random cases"
    )


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    """With `--notebook`, keep only the checks of that notebook's lesson."""
    if not (path := config.getoption("notebook")):
        return
    try:
        cells = read_code(path)
    except UnreadableNotebook as error:
        raise pytest.UsageError(f"{path}: {error}") from error
    checks = [item for item in items if _exercise_of(item)]
    lessons = identify(cells, Course(*{_course_folder(item) for item in checks}))
    if not lessons:
        raise pytest.UsageError(f"{path}: it has none of the course's exercises in it.")
    config.stash[PROGRAMS] = select(cells, [name for lesson in lessons for name in lesson.names])
    kept = [item for item in checks if _lesson_of(item).name in {it.name for it in lessons}]
    config.hook.pytest_deselected(items=[item for item in items if item not in kept])
    items[:] = kept


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None]:
    """Report a failed check as its feedback, in place of a traceback through the framework."""
    answer = getattr(item, "funcargs", {}).get("answer")
    if not isinstance(answer, Answer) or not _exercise_of(item):
        return (yield)
    outline = answer.runner.outline()
    message = f"{answer.exercise.name} is not started."
    if outline.written:
        try:
            return (yield)
        except CheckFailed as failed:
            if not is_starter(outline, answer.exercise):
                message = str(failed)
    pytest.fail(message, pytrace=False)


@pytest.fixture
def answer(request: pytest.FixtureRequest) -> Answer:
    """The notebook's answer to this check's exercise, or else the solution."""
    exercise = _exercise_of(request.node)
    if not exercise:
        pytest.fail('put @Exercise("name") above this check, to say whose answer it gets.')
    if PROGRAMS in request.config.stash:
        return Answer(exercise, load(request.config.stash[PROGRAMS][exercise.name]))
    solution = _lesson_of(request.node).solution(exercise.name)
    return Answer(exercise, LocalRunner(solution, ours=True))


@pytest.fixture
def random(request: pytest.FixtureRequest) -> Random:
    return seeded_random(request.function, request.config.getoption("cases_seed"))


def _exercise_of(item: Any) -> Exercise | None:
    return getattr(getattr(item, "function", None), "exercise", None)


def _course_folder(item: pytest.Item) -> Path:
    return item.path.parents[len(CHECKS.parts)]


def _lesson_of(item: pytest.Item) -> Lesson:
    return _course(_course_folder(item)).lesson(item.path.stem.removeprefix("test_"))


_course = cache(Course)
