"""Every exercise accepts right answers, and tells wrong ones what is wrong."""

import json
from importlib import import_module

from arcadelib.engine.parts import library
from arcadelib.exercises.checking import run_checks
from arcadelib.exercises.feedback import Status, result_text
from arcadelib.exercises.key import solved_notebook
from arcadelib.exercises.loading import load
from arcadelib.exercises.notebook import code_cells
from arcadelib.exercises.reader import select
from arcadelib.exercises.runner import LocalRunner
from tests.course.lessons import each_exercise

# A grader draws other random cases than a student sees.
SEEDS = range(3)
HINTS = 3


def attempts(lesson, name):
    """Each attempt, and the fragment of feedback that it should get, or None if it is right."""
    members = vars(import_module(f"tests.course.attempts.lesson_{lesson.name}")).values()
    marked = [(item, *vars(item)["proves"]) for item in members if hasattr(item, "proves")]
    return [(attempt, fragment) for attempt, exercise, fragment in marked if exercise == name]


def read(notebook, lesson, name):
    return load(select(code_cells(notebook), lesson.names)[name])


@each_exercise
def test_right_answers_pass(lesson, name):
    others = [attempt for attempt, fragment in attempts(lesson, name) if fragment is None]
    assert others, f'add a @right("{name}") attempt'
    for runner in [read(solved_notebook(lesson), lesson, name), *map(LocalRunner, others)]:
        for seed in SEEDS:
            result = run_checks(lesson, name, runner, seed)
            assert result.passed, result_text(result)


@each_exercise
def test_the_starter_is_not_started(lesson, name):
    result = run_checks(lesson, name, read(json.loads(lesson.notebook.read_bytes()), lesson, name))
    advice = "If the cell is not a stub, give the Exercise the same code as its starter=."
    assert result.status is Status.NOT_STARTED, f"{result_text(result)}\n{advice}"


@each_exercise
def test_wrong_answers_get_their_diagnosis(lesson, name):
    wrong = [(attempt, fragment) for attempt, fragment in attempts(lesson, name) if fragment]
    assert len(wrong) >= 2, f'add two @wrong("{name}", ...) attempts'
    for attempt, fragment in wrong:
        result = run_checks(lesson, name, LocalRunner(attempt))
        report = f"{attempt.__name__}: {result_text(result)}"
        assert result.status is Status.FAILED, report
        assert fragment in f"{result.failure.summary} {result.failure.diagnosis}", report


@each_exercise
def test_the_declaration_is_complete(lesson, name):
    exercise = lesson.exercises[name]
    assert len(exercise.hints) >= HINTS
    if name in library():
        assert lesson.solution(name) is library()[name], "import a part; do not repeat it"
