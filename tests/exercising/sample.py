"""An instructor's course of one small lesson, and a way to write notebooks."""

import json

LESSON = "90_sample"
STUBS = {
    "double": 'def double(x):\n    """Twice x."""\n    ...',
    "quadruple": "def quadruple(x): ...",
    "halve": 'PARTS = 3\n\n\ndef halve(x):\n    """Half of x."""\n    return x / PARTS',
}
DOUBLE = "def double(x):\n    return 2 * x"
QUADRUPLE = "def quadruple(x):\n    return double(double(x))"

CHECKS = """
import pytest

from arcadelib.exercises import Exercise, Mistake

PARTS = 3


def thirds(x):
    return x / PARTS


@Exercise("double", hints=["Add it to itself.", "Or multiply."], library=["dot"], points=2)
def test_double(answer, random):
    squares = Mistake("This squares it.", like=lambda x: x * x)
    answer.matches(lambda x: 2 * x, [3, 0, random.randint(10, 10**6)], mistakes=[squares])


@pytest.mark.parametrize(("x", "expected"), [(1, 4), pytest.param(0.1, 0.4, id="fraction")])
@Exercise("quadruple")
def test_quadruple(answer, x, expected):
    assert answer(x) == pytest.approx(expected), "It should be four times as much."


@Exercise("halve", starter=thirds)
def test_halve(answer):
    answer.matches(lambda x: x / 2, [6, 1])
"""

SOLUTIONS = '''
import operator

TWO = 2


def times(a: float, b: float = TWO) -> float:
    product: float = operator.mul(a, b)  # type: ignore[misc]
    return product


def double(x):
    """Twice x.

    >>> double(2)
    4
    """
    # A comment: it stays.
    return times(x)


def quadruple(x):
    return double(double(x))


def halve(x):
    return x / 2
'''


def notebook(*sources, tags=()):
    metadata = {"tags": list(tags)} if tags else {}
    code = {"cell_type": "code", "metadata": metadata, "outputs": [], "execution_count": None}
    cells = [{"cell_type": "markdown", "metadata": {}, "source": "# 90. A <small> lesson"}]
    cells += [{**code, "source": source.splitlines(keepends=True)} for source in sources]
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4}).encode()


def write_course(folder):
    files = {
        f"lessons/{LESSON}.ipynb": notebook(*STUBS.values(), tags=["exercise"]),
        f"tests/exercises/test_{LESSON}.py": CHECKS.encode(),
        f"solutions/lesson_{LESSON}.py": SOLUTIONS.encode(),
        "conftest.py": b'pytest_plugins = ["arcadelib.exercises.plugin"]',
    }
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder
