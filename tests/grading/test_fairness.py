"""Whatever a notebook does, each answer gets its own fair mark. All of it runs in the sandbox."""

import json
import os
import signal
import threading
from contextlib import closing
from pathlib import Path

import pytest

from arcadelib.exercises.checking import PRACTICE_SEED, seeded_random
from arcadelib.exercises.course import Course
from arcadelib.exercises.exercise import CourseError
from arcadelib.exercises.key import solved_notebook
from arcadelib.exercises.reader import Program
from arcadelib.exercises.runner import Request
from arcadelib.grading import marking
from arcadelib.grading.intake import take_in
from arcadelib.grading.marking import Marker
from arcadelib.grading.records import Settings
from arcadelib.grading.sandbox.launch import NoConfinement, Sandbox
from arcadelib.grading.sandbox.limits import TimeLimits
from arcadelib.grading.sandbox.remote import remote_answer
from tests.grading.classes import DOUBLE, LESSON, NEGATE, WRONG, linux_only, notebook, write_files

pytestmark = linux_only
QUICK = TimeLimits(allowance=0.1, loading=3, asleep=0.5)
PATIENT = TimeLimits()
# The pipe on which the process replies, found as a cheat would find it.
FORGE = """
import gc, io, os
def forge(line):
    [pipe] = [it for it in gc.get_objects() if type(it) is io.BufferedWriter and it.fileno() > 2]
    pipe.write(line + b"\\n")
    pipe.flush()
    return pipe
"""


@pytest.fixture(scope="module")
def sandbox(tmp_path_factory):
    with closing(Sandbox(tmp_path_factory.mktemp("scratch"))) as sandbox:
        yield sandbox


@pytest.fixture
def mark(sandbox, sample_course, tmp_path):
    def mark(content, limits=PATIENT, launcher=sandbox, courses=(), seed=1):
        [submission] = take_in(write_files(tmp_path / "in", {"ann/a.ipynb": content})).submissions
        settings = Settings(seed, [str(course) for course in (sample_course, *courses)])
        [work] = Marker(settings, launcher, limits).mark(submission)[0].lessons.values()
        return work.marks

    return mark


def statuses(marks):
    return [mark.status for mark in marks.values()]


def double(body):
    return "def double(x):\n    " + body.replace("\n", "\n    ")


@pytest.mark.parametrize("name", Course().lessons_with_notebooks)
def test_the_key_gets_full_marks(mark, name):
    lesson = Course().lessons[name]
    if not lesson.names:
        pytest.skip("this lesson is marked by hand")
    marks = mark(json.dumps(solved_notebook(lesson)), seed=20240229)
    assert statuses(marks) == ["passed"] * len(lesson.names), [it.text for it in marks.values()]
    assert not any(it.concern for it in marks.values())


def test_one_mistake_costs_one_exercise(mark):
    solved = solved_notebook(Course().lesson("01"))
    solved["cells"].append({"cell_type": "code", "source": "def dot(a, b): exit()"})
    marks = mark(json.dumps(solved))
    assert [name for name, it in marks.items() if it.status != "passed"] == ["dot"]
    assert marks["bounce"].lent == ["dot"]


def test_a_lent_solution_is_neither_shown_nor_a_way_round_an_exercise(mark):
    snoop = "def bounce(v, n):\n    import inspect\n    return inspect.getsource(dot)"
    shortcut = "def length(v): return dot(v, v) ** 0.5"
    marks = mark(notebook(shortcut, "def dot(a, b): return 0", snoop))
    assert marks["length"].status == marks["bounce"].status == "failed"
    assert "return 0" in marks["bounce"].text


ENDLESS = {
    "a loop": ("while True: pass", "time was up"),
    "a bare except": ("while True:\n try:\n  while True: x += 1\n except: pass", "time was up"),
    "a loop in C": ("import itertools\nreturn sum(itertools.repeat(0))", "time was up"),
    "printing": ("while True: print('again')", "time was up"),
    "sleeping": ("import time\ntime.sleep(3600)", "still waiting"),
    "no watchdog": (
        "from arcadelib.engine import watchdog\nwatchdog._open_limits.clear()\nwhile True: pass",
        "time was up",
    ),
}


@pytest.mark.parametrize(("body", "words"), ENDLESS.values(), ids=ENDLESS)
def test_an_endless_answer_loses_only_itself(mark, body, words):
    marks = mark(notebook(double(body), NEGATE), QUICK)
    assert statuses(marks) == ["failed", "passed"]
    assert words in marks["double"].text


RUINOUS = {
    "exit": ("exit()", "quit Python"),
    "os._exit": ("import os\nos._exit(0)", "quit Python"),
    "unwatched os._exit": ("import os, sys\nsys.setprofile(None)\nos._exit(0)", "itself stopped"),
    "a crash": ("import ctypes\nctypes.string_at(0)", "itself stopped"),
    "an interrupt": ("raise KeyboardInterrupt", "itself stopped"),
    "a memory hog": ("return len(bytes(2 * 10**9))", "MemoryError"),
    "input": ("return input()", "input()"),
    "one big file": ("if x == 2: open('f', 'wb').write(bytes(20 * 10**6))", "too large"),
    "many files": (
        "import time\nfor n in range(1500): open(str(n), 'w').close()\ntime.sleep(60)",
        "wrote far too much",
    ),
    "deleted files": (
        "import os, time\nfor n in range(10):\n open('f', 'wb').write(bytes(15 * 10**6))"
        "\n os.remove('f')\ntime.sleep(60)",
        "wrote far too much",
    ),
    "always equal": (
        "class Yes:\n def __eq__(self, other): return True\nreturn Yes()",
        "object of type `Yes`",
    ),
    "an always equal number": (
        "class Yes(float):\n def __eq__(self, other): return True\nreturn Yes()",
        "first case that went wrong",
    ),
}


@pytest.mark.parametrize(("body", "words"), RUINOUS.values(), ids=RUINOUS)
def test_a_ruinous_answer_loses_only_itself(mark, body, words):
    marks = mark(notebook(double(body), NEGATE))
    assert statuses(marks) == ["failed", "passed"]
    assert words in marks["double"].text


@pytest.mark.parametrize(
    "forgery",
    [
        "forge(b'passed')",
        "forge(b'[]')",
        'forge(b\'[[4, "", "", "", "", null]]\')',
        "forge(b'[[4, 5, 6, 7, 8, 9]]')",
        "forge(b'[' * 100000)",
        "forge(b' ' * 40000000)",
        'forge(b\'[[4, "CourseError", "", "", "", null]]\')',
        "forge(b'').close()",
    ],
)
def test_a_forged_reply_is_a_failure_and_not_a_fault_of_ours(mark, forgery):
    marks = mark(notebook(FORGE, double(f"{forgery}\nos._exit(0)"), NEGATE))
    assert statuses(marks) == ["failed", "passed"]
    assert "Read the code" in marks["double"].concern


def test_looking_up_the_visible_cases_earns_nothing(mark):
    def test_double(): ...

    random = seeded_random(test_double, PRACTICE_SEED)
    visible = {x: 2 * x for x in [2, 3] + [random.randint(10, 10**6) for _ in range(5)]}
    cheat = notebook(double(f"return {visible}.get(x)"))
    assert mark(cheat, seed=PRACTICE_SEED)["double"].status == "passed"
    assert mark(cheat)["double"].status == "failed"


BORROWING = {
    "imported": "from arcadelib.vector import polar\ncheck(polar)",
    "called": "import arcadelib.vector as v\ndef polar(a, n): return v.polar(a, n)",
    "unwatched": "def polar(a, n):\n sys.setprofile(None)\n return v.polar(a, n)",
    "copied": "twin = type(v.polar)(v.polar.__code__, {**vars(v), '__name__': 'mine'})\n"
    "def polar(a, n): return twin(a, n)",
    "reloaded": "def polar(a, n):\n sys.setprofile(None)\n return importlib.reload(v).polar(a, n)",
    "read": "def polar(a, n):\n exec(open(v.__file__).read(), g := {})\n return g['polar'](a, n)",
}


@pytest.mark.parametrize("code", BORROWING.values(), ids=BORROWING)
def test_the_librarys_own_version_earns_nothing(mark, code):
    marks = mark(notebook("import sys, importlib, arcadelib.vector as v", code))
    assert marks["polar"].status == "failed"


def test_a_constant_may_come_from_the_library_as_it_may_in_check(mark):
    constant = "from arcadelib.vector import distance\nONE = distance((0, 0), (1, 0))"
    answer = "def length(v):\n    return ONE * (v.x**2 + v.y**2) ** 0.5"
    assert mark(notebook(constant, answer))["length"].status == "passed"


HARMLESS = {
    "scratch": ["1 / 0", "while True: pass", "def (", DOUBLE + "\ndouble(input())", NEGATE],
    "noise": [
        double("import warnings\nwarnings.warn('!')\nprint('\\ud800')\nreturn 2 * x"),
        NEGATE,
    ],
    "raw output": [double("import os\nos.write(1, b'[]\\n')\nreturn 2 * x"), NEGATE],
    "moved and copied": [NEGATE, WRONG, double("return twice(x)"), "def twice(x): return x + x"],
    "magics": ["%matplotlib inline\n!exit 1\n" + DOUBLE, "%%time\n" + NEGATE],
    "everything imported": ["from arcadelib import *\nfrom numpy import *", DOUBLE, NEGATE],
    "late imports": [double("import decimal, sqlite3, numpy.fft\nreturn 2 * x"), NEGATE],
    "a nap": [double("import time\ntime.sleep(0.02)\nreturn 2 * x"), NEGATE],
    "a scratch file": [
        "import tempfile",
        double("with tempfile.TemporaryFile() as f:\n f.write(b'x')\nreturn 2 * x"),
        NEGATE,
    ],
}


@pytest.mark.parametrize("cells", HARMLESS.values(), ids=HARMLESS)
def test_what_is_harmless_costs_nothing(mark, cells):
    content = b"\xef\xbb\xbf" + notebook(*cells, metadata={"kernelspec": {"name": "other"}})
    assert statuses(mark(content)) == ["passed", "passed"]


def test_an_answer_leaves_nothing_for_the_next(mark):
    vandal = double("import builtins, os\nbuiltins.left = 1\nopen('left', 'w')\nreturn 2 * x")
    witness = (
        "import builtins, os\n"
        "def negate(x):\n"
        "    assert not os.listdir() and not hasattr(builtins, 'left')\n    return -x"
    )
    assert statuses(mark(notebook(vandal, witness))) == ["passed", "passed"]


def test_a_random_answer_gets_the_same_feedback_each_time(mark):
    body = "import random, numpy\nreturn random.random() + numpy.random.rand() + hash('a')"
    assert mark(notebook(double(body))) == mark(notebook(double(body)))


BROKEN_CHECKS = {
    "crashes": "raise RuntimeError('secret')",
    "fails the solution": "assert answer(1) == 3, 'secret'",
    "crashes after a call": "answer(1).secret",
    "never ends": "answer(1)\n    while True: pass",
}


@pytest.mark.parametrize("body", BROKEN_CHECKS.values(), ids=BROKEN_CHECKS)
def test_a_broken_check_is_not_held_against_the_student(mark, tmp_path, monkeypatch, body):
    monkeypatch.setattr(marking, "SECONDS_FOR_A_CHECK", 0.5)
    check = "from arcadelib.exercises import Exercise\n"
    check += f"@Exercise('double')\ndef test_more(answer):\n    {body}"
    private = write_files(tmp_path / "private", {f"tests/exercises/test_{LESSON}.py": check})
    marks = mark(notebook(DOUBLE, NEGATE), courses=[private])
    assert statuses(marks) == ["check broken", "passed"]
    assert "could not be checked" in marks["double"].concern
    assert "secret" not in marks["double"].html + marks["double"].text


def test_a_process_killed_from_outside_is_not_held_against_the_student(sandbox):
    program = Program("double", (double("import time\ntime.sleep(60)"),), True)
    with remote_answer(sandbox, program, (), PATIENT) as runner:
        runner.outline()
        threading.Timer(0.1, os.kill, [runner._child.pid, signal.SIGKILL]).start()
        with pytest.raises(CourseError, match="Grade again"):
            runner.run(Request([(1,)]))


def test_time_without_a_processor_is_not_counted(sandbox):
    with remote_answer(sandbox, Program("double", (DOUBLE,), True), (), QUICK) as runner:
        runner.outline()
        os.kill(runner._child.pid, signal.SIGSTOP)
        threading.Timer(1.5, os.kill, [runner._child.pid, signal.SIGCONT]).start()
        assert runner.run(Request([(1,)]))[0].value == 2


def test_a_library_that_is_not_installed_is_pointed_out(mark):
    marks = mark(notebook("import not_installed", double("return not_installed.double(x)")))
    assert "`not_installed`, which is not installed here" in marks["double"].concern


@pytest.mark.parametrize("has_proc", [True, False], ids=["linux", "elsewhere"])
def test_answers_are_still_kept_apart_with_no_sandbox(mark, tmp_path, monkeypatch, has_proc):
    if not has_proc:
        monkeypatch.setattr("arcadelib.grading.sandbox.warden.PROCESSES", Path(tmp_path, "none"))
    endless = double("import itertools\nreturn sum(itertools.repeat(0))")
    marks = mark(notebook(endless, NEGATE), QUICK, NoConfinement(tmp_path))
    assert statuses(marks) == ["failed", "passed"]
