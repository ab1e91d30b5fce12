"""Whatever a student did to their notebook, each answer gets a fair result."""

import codecs
import json

import pytest

from arcadelib.exercises import notebook as notebook_files
from arcadelib.exercises.checking import run_checks
from arcadelib.exercises.course import Course
from arcadelib.exercises.feedback import Failure, Status, result_text
from arcadelib.exercises.loading import load
from arcadelib.exercises.notebook import UnreadableNotebook, code_cells, parse_notebook, read_code
from arcadelib.exercises.reader import identify, select
from tests.exercising.sample import DOUBLE, QUADRUPLE, STUBS, notebook

WRONG = "def double(x):\n    return x * x"
BY_FACTOR = "def double(x):\n    return FACTOR * x"
BY_HELPER = "def double(x):\n    return helper(x)"
BY_TABLE = "def double(x):\n    return x * TABLE['factor']"
HELPER = "def helper(x):\n    return x + x"
WRONG_HELPER = "def helper(x):\n    return x"


def result(lesson, cells, name="double"):
    program = select(code_cells(parse_notebook(notebook(*cells))), lesson.names)[name]
    return run_checks(lesson, name, load(program))


RIGHT = {
    "scratch that fails": ["1 / 0", DOUBLE, "double()", "import no_such_module"],
    "scratch that hangs or quits": ["while True: pass", DOUBLE, "import os; os._exit(0)"],
    "scratch that does not parse": ["def (", "x = '''", DOUBLE, "\0", "(" * 500],
    "an example call in the cell": [DOUBLE + "\n\nprint(double(input()))"],
    "a syntax error in the cell": ["oops(\n" + DOUBLE + "\n\nprint(double(2)"],
    "a decorator and a syntax error": ["from functools import cache\n@cache\n" + DOUBLE + "\n)("],
    "the last definition": [STUBS["double"], WRONG, DOUBLE],
    "a stub pasted below": [DOUBLE, STUBS["double"]],
    "a later copy that does not parse": [DOUBLE, "def double(x)\n    return 0"],
    "its name reused in scratch": [DOUBLE, "double = 5", "for double in []: pass", "del double"],
    "a lambda": [STUBS["double"], "double = lambda x: 2 * x"],
    "an alias": [STUBS["double"], HELPER, "double = helper"],
    "under an if": ["if True:\n    def double(x):\n        return 2 * x"],
    "an indented cell": ["  def double(x):\n      return 2 * x"],
    "windows line ends": [DOUBLE.replace("\n", "\r\n")],
    "a helper further down": [BY_HELPER, HELPER],
    "a helper put right later": [f"{WRONG_HELPER}\n{BY_HELPER}", HELPER],
    "another answer's helper": [f"{HELPER}\n{BY_HELPER}", f"{WRONG_HELPER}\n{QUADRUPLE}"],
    "a helper's name reused": [HELPER, BY_HELPER, "helper = None"],
    "a constant put right later": ["FACTOR = 3", BY_FACTOR, "FACTOR = 2"],
    "its own cell's constant reused": [f"FACTOR = 2\n{BY_FACTOR}", "FACTOR = 9"],
    "a constant whose scratch hangs": ["FACTOR = 2", BY_FACTOR, "while True: FACTOR = 2"],
    "a constant whose scratch quits": ["import os; FACTOR = 2", BY_FACTOR, "FACTOR = os._exit(0)"],
    "cells out of order": [BY_FACTOR, "FACTOR = math.sqrt(FOUR)", "FOUR = 4", "import math"],
    "a table filled in": ["TABLE = {}", "for n in [2]:\n    TABLE.update(factor=n)", BY_TABLE],
    "a table filled by a call": ["TABLE = {}\ndef fill(): TABLE['factor'] = 2\nfill()", BY_TABLE],
    "a global set by a call": ["def go():\n    global FACTOR\n    FACTOR = 2", "go()", BY_FACTOR],
    "a constant that a comprehension also names": [
        "n = 2",
        "def double(x):\n    ones = [n for n in [1]]\n    return [n * x for _ in ones][0]",
    ],
    "hanging scratch named like a loop variable": [
        "while True: n = 0",
        "while True: n = 1",
        "FACTOR = sum([n for n in (1, 1)])",
        BY_FACTOR,
    ],
    "a lazy import": ["lazy from operator import add", "def double(x):\n    return add(x, x)"],
    "unpacking in a comprehension": ["TABLE = {**row for row in [{'factor': 2}]}", BY_TABLE],
    "a type alias": ["type Number = float", "def double[T: Number](x: T) -> T:\n    return 2 * x"],
    "a star import": ["from operator import *", "def double(x):\n    return add(x, x)"],
    "one bad name in an import": ["from operator import oops, add", "double = lambda x: add(x, x)"],
    "annotations": ["def double(x: Unheard) -> Of:\n    return 2 * x"],
    "a dataclass": [
        "from dataclasses import dataclass\n@dataclass\nclass Box:\n    x: int",
        "Box.twice = lambda self: 2 * self.x",
        "def double(x):\n    return Box(x).twice()",
    ],
    "line magics": [f"%matplotlib inline\n!pip install x\n%time FACTOR = 2\n{BY_FACTOR}\ndouble?"],
    "a timed cell": ["%%time\n" + DOUBLE],
    "a cell that is not Python": [DOUBLE, "%%writefile old.py\n" + WRONG],
    "a magic in the answer": ["def double(x):\n    %pwd\n    return 2 * x"],
}


@pytest.mark.parametrize("cells", RIGHT.values(), ids=list(RIGHT))
def test_full_marks(short_limits, lesson, cells):
    found = result(lesson, cells)
    assert found.score == 2, result_text(found)


@pytest.mark.parametrize(
    ("cells", "fragment"),
    [
        ([DOUBLE, WRONG], "This squares it."),
        ([STUBS["double"], "def double(x)\n    return 2 * x"], "def double(x)"),
        (["def double(x, by=MISSING):\n    return by * x"], "`MISSING` is not defined"),
        (["def double(x):\n    return {3: 6, 0: 0}[x]"], "return {3: 6, 0: 0}[x]"),
        (["from arcadelib.vector import dot as d", "double = lambda x: d((x, x), (1, 1))"], "own"),
        (["def double(x):\n  while 1:\n    try:\n      while 1: x += 1\n    except: pass"], "loop"),
        (["def double(x):\n    exit()"], "tried to quit"),
        (["def double(x):\n    return [x] * 10**18"], "more memory"),
    ],
)
def test_a_bad_answer_loses_only_its_own_marks(short_limits, lesson, cells, fragment):
    cells = [*cells, "def quadruple(x):\n    return 4 * x"]
    found = result(lesson, cells)
    assert found.status is Status.FAILED
    assert fragment in result_text(found)
    assert result(lesson, cells, "quadruple").passed


@pytest.mark.parametrize(
    "cells", [[], [STUBS["double"]], ["def double(x):\n    pass"], [STUBS["double"], "double = 4"]]
)
def test_not_started(lesson, cells):
    assert result(lesson, cells).status is Status.NOT_STARTED


@pytest.mark.parametrize(
    ("old", "new", "status"),
    [
        ("Half of x.", "Hmm.", Status.NOT_STARTED),
        ("x / PARTS", "x/PARTS  # why?", Status.NOT_STARTED),
        ("x / PARTS", "x // 2", Status.FAILED),
        ("PARTS = 3", "PARTS = 2", Status.PASSED),
    ],
)
def test_a_bug_to_find_is_not_started_until_the_code_changes(lesson, old, new, status):
    assert result(lesson, [STUBS["halve"].replace(old, new)], "halve").status is status


def test_a_bug_to_find_waits_for_the_exercise_that_it_calls():
    lesson = Course().lesson("15")
    found = result(lesson, read_code(lesson.notebook), "room_size")
    assert found.status is Status.NOT_STARTED
    assert found.failure == Failure("It uses `neighbors`, which is not written yet. Do that first.")


def test_an_answer_uses_the_notebooks_other_answers(lesson):
    assert result(lesson, [QUADRUPLE, DOUBLE], "quadruple").passed
    waiting = result(lesson, [STUBS["double"], QUADRUPLE], "quadruple")
    assert "`double`, which is not written yet" in result_text(waiting)


def test_only_what_the_answer_needs_is_selected():
    cells = [
        "from arcadelib import Vec2, play",
        "x = play(0)",
        "def f(x): return Vec2(x, x)",
        "f(x)",
    ]
    assert select(cells, ["f"])["f"].statements == ("from arcadelib import Vec2", cells[2])


def test_shell_lines_are_not_run(lesson, tmp_path):
    touch = f'!echo > "{tmp_path / "ran"}"'
    assert result(lesson, [touch, f"def double(x):\n    {touch}\n    return 2 * x"]).passed
    assert list(tmp_path.iterdir()) == []


def test_a_lesson_is_known_by_its_content(course_folder, lesson):
    course = Course(course_folder)
    assert identify([DOUBLE, QUADRUPLE, "def length(v): ..."], course) == [lesson]
    assert identify(["print('hello')"], course) == []


def test_lessons_pasted_into_one_notebook_all_count(course_folder, lesson):
    course = Course(course_folder)
    vectors = course.lessons["01_vectors"]
    cells = [f"def {name}(): ..." for name in [*lesson.names, *vectors.names]]
    assert identify(cells, course) == [vectors, lesson]


def test_a_byte_order_mark_and_missing_metadata_do_no_harm():
    bare = json.dumps({"cells": [{"cell_type": "code", "source": DOUBLE}]}).encode()
    assert code_cells(parse_notebook(codecs.BOM_UTF8 + bare)) == [DOUBLE]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (notebook(DOUBLE)[:-40], "cut short"),
        (b"", "empty"),
        (b"%PDF-1.7\n\xff\xfe", "PDF"),
        (b"<!DOCTYPE html>", "HTML export"),
        (DOUBLE.encode(), "not a notebook"),
        (b"[1]", "no list of notebook cells"),
        (b'{"cells": [{"cell_type": "code", "source": [1]}]}', "no list of notebook cells"),
    ],
)
def test_an_unreadable_file_says_why(data, cause):
    with pytest.raises(UnreadableNotebook, match=cause):
        parse_notebook(data)


@pytest.mark.parametrize("limit", ["MAX_NOTEBOOK_BYTES", "MAX_CODE_LETTERS"])
def test_an_oversized_notebook_is_refused(monkeypatch, limit):
    monkeypatch.setattr(notebook_files, limit, 10)
    with pytest.raises(UnreadableNotebook, match=r"larger than|more than"):
        parse_notebook(notebook(DOUBLE))
