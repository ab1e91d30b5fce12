"""Made-up submissions for a two-exercise lesson, and ways to read the results."""

import csv
import io
import json
import sys
import zipfile

import pytest

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="the sandbox needs Linux")

LESSON = "90_sample"
DOUBLE = "def double(x):\n    return 2 * x"
NEGATE = "def negate(x):\n    return -x"
WRONG = "def double(x):\n    return x + 2"
CHECKS = """
from arcadelib.exercises import Exercise, Mistake
from arcadelib.exercises.drawing import bars


@Exercise("double", points=2)
def test_double(answer, random):
    answer.matches(
        lambda x: 2 * x,  # a private remark
        [2, 3] + [random.randint(10, 10**6) for _ in range(5)],
        mistakes=[Mistake("This adds two.", like=lambda x: x + 2)],
        draw=lambda screen, got, expected, x: bars(screen, got, expected),
    )


@Exercise("negate")
def test_negate(answer):
    assert answer(4) == -4
"""


def notebook(*cells, **fields):
    code = [{"cell_type": "code", "source": cell, "metadata": {}} for cell in cells]
    return json.dumps({"cells": code, **fields}).encode()


SOLVED = notebook(DOUBLE, NEGATE)
HALF_SOLVED = notebook(WRONG, NEGATE)


def write_files(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def scores(out):
    """Each student's status and score, where one lesson was graded."""
    return {row[0]: (row[2], row[3]) for row in rows(out / "grades.csv")[1:]}
