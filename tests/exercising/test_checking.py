"""Checks that use plain pytest give the same results with pytest and without it."""

import subprocess
import sys

import pytest

from arcadelib.exercises.checking import run_checks
from arcadelib.exercises.course import Course
from arcadelib.exercises.feedback import Status, result_text
from arcadelib.exercises.runner import LocalRunner
from tests.exercising.sample import DOUBLE, LESSON, STUBS, notebook


def with_private_checks(course_folder, folder, source):
    (folder / "tests/exercises").mkdir(parents=True)
    header = 'import pytest\nfrom arcadelib.exercises import Exercise\n@Exercise("double")\n'
    (folder / f"tests/exercises/test_{LESSON}.py").write_text(header + source, encoding="utf-8")
    return Course(course_folder, folder).lesson(LESSON)


def test_parametrize_and_approx(lesson):
    assert run_checks(lesson, "quadruple", LocalRunner(lambda x: x * 3 + x)).cases == 2
    text = result_text(run_checks(lesson, "quadruple", LocalRunner(lambda x: 4)))
    assert "quadruple(0.1)" in text
    assert "It should be four times as much." in text


def test_the_seed_decides_the_random_cases(lesson):
    def feedback(seed):
        return run_checks(lesson, "double", LocalRunner(lambda x: 2 * x % 7), seed).failure

    assert feedback(1) == feedback(1) != feedback(2)


@pytest.mark.parametrize(
    ("source", "status"),
    [
        ("def test_more(answer): assert answer(-1) == -2", Status.PASSED),
        ("def test_more(answer): assert answer(-1) == 'SECRET'", Status.FAILED),
        ("def test_more(answer): answer(-1)['SECRET']", Status.FAILED),
        ("def test_more(answer): answer(-1); pytest.fail('No.')", Status.FAILED),
        ("def test_more(answer): 1 / 0", Status.BROKEN),
        ("def test_more(answer, tmp_path): pass", Status.BROKEN),
    ],
)
def test_private_checks_add_to_ours_and_stay_private(course_folder, tmp_path, source, status):
    lesson = with_private_checks(course_folder, tmp_path, source)
    result = run_checks(lesson, "double", LocalRunner(lambda x: 2 * x))
    assert result.status is status
    assert result.exercise.points == 2
    assert "SECRET" not in result_text(result)


def run_pytest(folder, *arguments):
    command = [sys.executable, "-m", "pytest", "tests/exercises"]
    return subprocess.run([*command, *arguments], cwd=folder, capture_output=True, text=True).stdout


def test_pytest_checks_the_solutions(course_folder):
    assert "4 passed" in run_pytest(course_folder)


def test_pytest_checks_a_notebook(course_folder, tmp_path):
    path = tmp_path / "mine.ipynb"
    path.write_bytes(notebook(*STUBS.values(), DOUBLE))
    report = run_pytest(course_folder, "--notebook", str(path))
    assert "3 failed, 1 passed" in report
    assert "quadruple is not started" in report
    assert "halve is not started" in report


def test_checking_needs_nothing_that_a_web_page_lacks():
    script = """
import sys
sys.modules.update(dict.fromkeys(["PIL", "IPython", "nbformat", "pytest", "rich"]))
from arcadelib import check
from arcadelib.engine import watchdog
watchdog.HAS_THREADS = False
def length(vector): return sum(vector)
check(length)
"""
    finished = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert "round the corner" in finished.stdout, finished.stderr
