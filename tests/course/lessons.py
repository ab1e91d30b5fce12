"""The lessons and exercises that the tests in this folder are run for."""

import pytest

from arcadelib.exercises.course import Course

COURSE = Course()

each_lesson = pytest.mark.parametrize("lesson", COURSE.lessons.values(), ids=list(COURSE.lessons))
each_exercise = pytest.mark.parametrize(
    ("lesson", "name"),
    [
        pytest.param(lesson, name, id=f"{lesson.name}-{name}")
        for lesson in COURSE.lessons.values()
        for name in lesson.names
    ],
)
