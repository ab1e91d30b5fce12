"""What can be told about each lesson by reading it."""

import re

import nbformat

from arcadelib.exercises.key import exercise_cells
from arcadelib.exercises.statements import statements_of
from tests.course.lessons import COURSE, each_lesson

EXERCISES, FIRST_LESSON_EXERCISES = 5, 2
LIVE_FIGURES = 3
WORDS = 1500


def read(lesson):
    return nbformat.read(lesson.notebook, as_version=4)


def sources(lesson, kind):
    return [cell.source for cell in read(lesson).cells if cell.cell_type == kind]


@each_lesson
def test_is_valid_and_stores_no_outputs(lesson):
    notebook = read(lesson)
    nbformat.validate(notebook)
    assert "widgets" not in notebook.metadata
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in notebook.cells)


@each_lesson
def test_cells_and_checks_name_the_same_exercises_in_the_same_order(lesson):
    assert list(exercise_cells(read(lesson))) == list(lesson.exercises)
    assert set(lesson.names) == set(lesson.exercises)


@each_lesson
def test_exercise_names_are_unique_and_never_rebound(lesson):
    statements = [item for cell in sources(lesson, "code") for item in statements_of(cell)]
    for name in lesson.names:
        assert COURSE.names.count(name) == 1, f"another lesson has an exercise called {name}"
        binders = [item.source for item in statements if item.binds & {name, "*"}]
        assert len(binders) == 1, f"{name} is bound more than once"


@each_lesson
def test_has_enough_exercises(lesson):
    assert len(lesson.names) >= (FIRST_LESSON_EXERCISES if lesson.name < "01" else EXERCISES)


@each_lesson
def test_has_enough_live_figures(lesson):
    played = re.findall(r"^play\(\s*([\w.]+)", "\n".join(sources(lesson, "code")), re.MULTILINE)
    assert len(set(played)) >= LIVE_FIGURES


@each_lesson
def test_has_enough_words(lesson):
    assert len(re.findall(r"\S*\w\S*", " ".join(sources(lesson, "markdown")))) >= WORDS
