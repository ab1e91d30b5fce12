import pytest

from arcadelib.exercises import loading, runner
from arcadelib.exercises.course import Course
from arcadelib.hosts import feedback
from tests.exercising.sample import write_course

SHORT = 0.2


@pytest.fixture
def short_limits(monkeypatch):
    """Endless loops end sooner."""
    monkeypatch.setattr(loading, "SECONDS_PER_STATEMENT", SHORT)
    monkeypatch.setattr(runner.Request.__new__, "__defaults__", ("", (), SHORT))


@pytest.fixture(scope="session")
def course_folder(tmp_path_factory):
    return write_course(tmp_path_factory.mktemp("course"))


@pytest.fixture(scope="session")
def lesson(course_folder):
    return Course(course_folder).lesson("90")


@pytest.fixture
def fresh_kernel(monkeypatch):
    """What `check` and `hint` remember is forgotten."""
    monkeypatch.setattr(feedback, "_passed_here", {})
    monkeypatch.setattr(feedback, "_hints_opened", type(feedback._hints_opened)())
