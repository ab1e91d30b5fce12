"""How fast `arcadelib grade` is beside nbgrader, and how it grows with the class.

nbgrader adds extensions to JupyterLab, so give it an environment of its own:

    python -m venv build/bench && build/bench/bin/pip install '.[bench]'
    build/bench/bin/python benchmarks/grading.py
"""

import argparse
import copy
import csv
import json
import os
import re
import resource
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from arcadelib.exercises.course import Course
from arcadelib.exercises.key import exercise_cells, solved_notebook
from arcadelib.exercises.notebook import source_of

LESSON = Course().lesson("01")
PROGRAMS = Path(sys.executable).parent
SAMPLE_SECONDS = 0.25
# nbgrader runs the very same checks, in the student's kernel.
TEST_CELL = """from arcadelib.exercises import checking, course, runner
lesson = course.Course().lesson("01")
assert checking.run_checks(lesson, "{name}", runner.LocalRunner({name})).passed"""
SLIP = "def dot(a, b):\n    return a.x * b.x - a.y * b.y + {number} / 1e9"


class Cost(NamedTuple):
    seconds: float
    processor: float
    megabytes: float


def measure(folder, *command):
    """The time and the peak memory of a command and all its processes."""
    environment = {**os.environ, "PATH": f"{PROGRAMS}{os.pathsep}{os.environ['PATH']}"}
    before, began, peak = processor_seconds(), time.perf_counter(), 0
    with tempfile.TemporaryFile() as log:
        process = psutil.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)
        while process.returncode is None:
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(member.memory_info().rss for member in family))
            with suppress(psutil.TimeoutExpired):
                process.wait(SAMPLE_SECONDS)
        if process.returncode:
            log.seek(0)
            sys.exit(f"{command} failed:\n{log.read().decode()}")
    return Cost(time.perf_counter() - began, processor_seconds() - before, peak / 1e6)


def processor_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def code_cell(source):
    return {
        "cell_type": "code",
        "source": source,
        "metadata": {},
        "outputs": [],
        "execution_count": None,
    }


def made_distinct(notebook, number):
    """A copy in which every answer's code is this student's alone, so no cache can help."""
    notebook = copy.deepcopy(notebook)
    for cell in exercise_cells(notebook).values():
        cell["source"] = f"{source_of(cell).rstrip()}\n    student = {number}\n"
    return notebook


def save(path, notebook):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(notebook), encoding="utf-8")


def run_ours(folder, students, *, slips=False):
    solved = solved_notebook(LESSON)
    for number in range(students):
        notebook = made_distinct(solved, number)
        if slips:
            notebook["cells"].append(code_cell(SLIP.format(number=number)))
        save(folder / "class" / f"s{number}" / "lesson.ipynb", notebook)
    cost = measure(folder, "arcadelib", "grade", "class", "--out", "out")
    rows = read_rows(folder / "out" / "grades.csv")
    assert [row["status"] for row in rows] == ["graded"] * students
    assert all((row["score"] != row["max_score"]) == slips for row in rows)
    return cost


def for_nbgrader(*, whole):
    """The solved lesson with a test in place of each `check`; or only what the answers need."""
    notebook = solved_notebook(LESSON)
    answers = exercise_cells(notebook)
    cells = []
    for cell in notebook["cells"]:
        source = source_of(cell)
        checked = cell["cell_type"] == "code" and re.match(r"check\((\w+)\)", source)
        flags = {"schema_version": 3, "grade": False, "locked": False, "solution": False}
        if cell in answers.values():
            flags |= {"solution": True, "grade_id": f"answer{len(cells)}"}
            cell["metadata"]["nbgrader"] = flags
        elif checked:
            cell["source"] = TEST_CELL.format(name=checked[1])
            flags |= {"grade": True, "locked": True, "points": 1, "grade_id": f"test{len(cells)}"}
            cell["metadata"]["nbgrader"] = flags
        elif not whole:
            continue
        cells.append(cell)
    if not whole:
        imports = code_cell("import math\nfrom arcadelib import Vec2")
        cells.insert(0, {**imports, "id": "imports"})
    return {**notebook, "cells": cells}


def run_nbgrader(folder, students, *, whole):
    notebook = for_nbgrader(whole=whole)
    save(folder / "source" / "one" / "lesson.ipynb", notebook)
    measure(folder, "nbgrader", "generate_assignment", "one")
    for number in range(students):
        path = folder / "submitted" / f"s{number}" / "one" / "lesson.ipynb"
        save(path, made_distinct(notebook, number))
    cost = measure(folder, "nbgrader", "autograde", "one")
    start_up = measure(folder, "nbgrader", "export")
    rows = read_rows(folder / "grades.csv")
    assert [float(row["score"]) for row in rows] == [len(LESSON.names)] * students
    return Cost(
        cost.seconds - start_up.seconds, cost.processor - start_up.processor, cost.megabytes
    )


def read_rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def main():
    parser = argparse.ArgumentParser(description="Time `arcadelib grade` beside nbgrader.")
    parser.add_argument("--sizes", type=int, nargs=2, default=[100, 1000], help="our two classes")
    parser.add_argument("--nbgrader", type=int, default=8, help="the size of nbgrader's class")
    options = parser.parse_args()
    (small, large), few = options.sizes, options.nbgrader
    runs = [
        ("nbgrader, the solved lesson", few, run_nbgrader, {"whole": True}),
        ("nbgrader, only its answers and tests", few, run_nbgrader, {"whole": False}),
        ("arcadelib, the solved lesson", small, run_ours, {}),
        ("arcadelib, the solved lesson", large, run_ours, {}),
        ("arcadelib, one wrong answer each, drawn", small, run_ours, {"slips": True}),
    ]
    print("| Grader | Class | Seconds | A second | Speed | CPU s each | Peak MB |")
    print("| --- |" + " ---: |" * 6)
    baseline = None
    for name, students, run, settings in runs:
        with tempfile.TemporaryDirectory() as folder:
            cost = run(Path(folder), students, **settings)
        rate = students / cost.seconds
        baseline = baseline or rate
        print(
            f"| {name} | {students:,} | {cost.seconds:.1f} | {rate:.2f} | {rate / baseline:.1f}× "
            f"| {cost.processor / students:.3f} | {cost.megabytes:.0f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
