"""`arcadelib grade` and `arcadelib gradescope`, from end to end."""

import json
import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
import sysconfig
import tempfile
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from arcadelib.cli import app
from arcadelib.exercises.course import OUR_FOLDER
from arcadelib.grading.batch import grade_class
from arcadelib.grading.choices import Choices
from arcadelib.grading.gradescope import PACKAGE
from arcadelib.grading.sandbox import launch
from tests.grading.classes import (
    CHECKS,
    DOUBLE,
    HALF_SOLVED,
    LESSON,
    NEGATE,
    SOLVED,
    linux_only,
    notebook,
    rows,
    scores,
    write_files,
    zipped,
)

pytestmark = linux_only
FULL, HALF = ("graded", "3"), ("graded", "1")


def run(*arguments, status=0):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_term(tmp_path, sample_course):
    loud = notebook("def double(x):\n    print('<script>')\n    return x + 2", NEGATE)
    files = {"ann/a.ipynb": SOLVED, "bo/a.ipynb": loud, "cy/a.pdf": "%PDF", "di/.DS_Store": ""}
    source, out = write_files(tmp_path / "in", files), tmp_path / "out"
    before = contents(source)
    run("grade", source, "--out", out, "--course", sample_course, "--jobs", 2)
    assert scores(out) == {"ann": FULL, "bo": HALF, "cy": ("unreadable", ""), "di": ("missing", "")}
    assert ["bo", LESSON, "double", "failed", "0", "2"] in rows(out / "exercises.csv")
    page = (out / "feedback" / "bo.html").read_text("utf-8")
    assert all(part in page for part in ["This adds two", "data:image/png", "&lt;script&gt;"])
    assert not any(part in page for part in ["<script", "private remark", "ann.html"])
    assert "a PDF" in (out / "feedback" / "cy.html").read_text("utf-8")
    assert re.search("a PDF.*This adds two", (out / "class.html").read_text("utf-8"), re.DOTALL)
    assert contents(source) == before

    # Late work comes separately. The course is remembered, and so is a mark given by hand.
    with (out / "marks.csv").open("a", encoding="utf-8") as marks:
        marks.write("bo,90,double,1,,Nearly\n")
    resubmitted = {"ann.ipynb": HALF_SOLVED, "cy.ipynb": SOLVED, "ed.ipynb": SOLVED}
    late = write_files(tmp_path, {"late.zip": zipped(resubmitted)})
    results = contents(out)
    assert "--add" in run("grade", late / "late.zip", "--out", out, status=2)
    assert contents(out) == results
    assert "in this run: 3." in run("grade", late / "late.zip", "--out", out, "--add", "--jobs", 1)
    assert [score for _, score in scores(out).values()] == ["1", "2", "3", "", "3"]

    # The first download again: nothing is new, and the resubmissions stand.
    latest = scores(out)
    assert "in this run: 0." in run("grade", source, "--out", out, "--add", "--jobs", 1)
    assert scores(out) == latest


def test_another_class_with_the_same_names_is_refused(tmp_path, sample_course):
    first = write_files(tmp_path / "first", {"ann.ipynb": SOLVED, "bo.ipynb": SOLVED})
    second = write_files(tmp_path / "second", {"ann.ipynb": "{}", "bo.ipynb": SOLVED, "cy": ""})
    out = tmp_path / "out"
    run("grade", first, "--out", out, "--course", sample_course, "--jobs", 1)
    assert "another class" in run("grade", second, "--out", out, status=2)
    assert "among the submissions" in run("grade", first, "--out", first / "out", status=2)
    mine = write_files(tmp_path / "mine", {"grades.csv": "precious"})
    assert "not from this grader" in run("grade", first, "--out", mine, status=2)


def test_an_interrupted_run_resumes_and_new_checks_regrade(tmp_path):
    checks = f"tests/exercises/test_{LESSON}.py"
    choices = Choices([write_files(tmp_path / "course", {checks: CHECKS})])
    source = write_files(tmp_path / "in", dict.fromkeys(["a.ipynb", "b.ipynb"], HALF_SOLVED))
    out = tmp_path / "out"

    def interrupt(finishing, total):
        yield next(finishing)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        grade_class(source, out, choices, jobs=1, progress=interrupt)
    assert not (out / "grades.csv").exists()
    resumed = grade_class(source, out, jobs=1)
    assert (resumed.newly_marked, scores(out)) == (1, {"a": HALF, "b": HALF})
    write_files(tmp_path / "course", {checks: CHECKS.replace("2 * x", "x + 2")})
    assert grade_class(source, out, jobs=1).settings.seed == resumed.settings.seed
    assert scores(out) == {"a": FULL, "b": FULL}


def test_a_check_that_kills_its_worker_costs_nobody_marks(tmp_path):
    fatal = CHECKS + "    if answer(7) == 0:\n        import os; os._exit(1)\n"
    course = write_files(tmp_path / "course", {f"tests/exercises/test_{LESSON}.py": fatal})
    unlucky = notebook("def negate(x): return -x * (x != 7)")
    source = write_files(tmp_path / "in", {"ann.ipynb": unlucky, "bo.ipynb": SOLVED})
    output = run(
        "grade", source, "--out", tmp_path / "o", "--course", course, "--jobs", 1, status=1
    )
    assert "left empty" in output
    assert scores(tmp_path / "o") == {"ann": ("pending", ""), "bo": FULL}


@pytest.mark.parametrize("tags", [["rubric"], []])
def test_only_the_tag_makes_a_lesson_ask_for_its_rubric(tmp_path, sample_course, tags):
    course = shutil.copytree(sample_course, tmp_path / "course")
    lesson = json.loads(notebook("# The rubric goes in marks.csv.", DOUBLE, NEGATE))
    for cell, its_tags in zip(lesson["cells"], [tags, ["exercise"], ["exercise"]], strict=True):
        cell["metadata"]["tags"] = its_tags
    write_files(course, {f"lessons/{LESSON}.ipynb": json.dumps(lesson)})
    source = write_files(tmp_path / "in", {"ann.ipynb": SOLVED})
    run("grade", source, "--out", tmp_path / "out", "--course", course, "--jobs", 1)
    page = (tmp_path / "out" / "class.html").read_text("utf-8")
    assert ("rubric to mark by hand" in page) == bool(tags)


def test_lesson_18_asks_for_its_rubric(tmp_path):
    source = write_files(tmp_path / "in", {"ann/18_your_own_game.ipynb": notebook()})
    run("grade", source, "--out", tmp_path / "out")
    assert "rubric to mark by hand" in (tmp_path / "out" / "class.html").read_text("utf-8")


def test_only_no_sandbox_goes_on_without_one(tmp_path, sample_course, monkeypatch):
    monkeypatch.setattr(launch, "sys", SimpleNamespace(platform="darwin"))
    source = write_files(tmp_path / "in", {"ann.ipynb": SOLVED})
    command = ["grade", source, "--out", tmp_path / "out", "--course", sample_course]
    assert "WSL" in run(*command, status=2)
    assert not (tmp_path / "out").exists()
    run(*command, "--no-sandbox")
    assert scores(tmp_path / "out") == {"ann": FULL}


def test_the_guide_to_a_course_of_your_own(tmp_path, monkeypatch):
    guide = (OUR_FOLDER / "docs" / "grading.md").read_text("utf-8")
    guide = guide.partition("## Your own course")[2].partition("\n## ")[0]
    monkeypatch.chdir(tmp_path)
    steps = re.findall(r"(?:`(\S+)`:\n\n)?```(\w+)\n(.*?)```", guide, re.DOTALL)
    assert len(steps) >= 7
    for name, language, text in steps:
        if language == "sh":
            for line in text.replace("\\\n", "").splitlines():
                run(*shlex.split(line)[1:])
        elif Path(name).exists():
            assert Path(name).read_text("utf-8-sig") == text
        else:
            write_files(tmp_path, {name: text})


@pytest.fixture(scope="module")
def autograder(sample_course):
    """Gradescope's folders, after it has built the image. Another user can reach them."""
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        root.chmod(0o755)
        run("gradescope", "--out", root / "a.zip", "--course", sample_course, "--lesson", "90=6")
        with zipfile.ZipFile(root / "a.zip") as archive:
            archive.extractall(root / "source")
        Path(shutil.copy(root / "source" / "run_autograder", root)).chmod(0o755)
        # pip finds this environment's packages already there, so it downloads nothing.
        offline = {"PYTHONPATH": sysconfig.get_path("purelib"), "PIP_NO_INDEX": "1"}
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        environment = {**os.environ, **offline, "PATH": path}
        subprocess.run(["bash", root / "source" / "setup.sh"], env=environment, check=True)

        def grade(files, lacking=None):
            """`lacking` is a name in the sandbox's `kernel` module, whose call is made to fail."""
            kernel = root / "source" / "arcadelib" / "grading" / "sandbox" / "kernel.py"
            refusal = f"\ndef {lacking}(*_): _succeed(-errno.ENOSYS)\n" if lacking else ""
            kernel.write_bytes(
                (PACKAGE / "grading/sandbox/kernel.py").read_bytes() + refusal.encode()
            )
            shutil.rmtree(root / "submission", ignore_errors=True)
            write_files(root / "submission", files)
            subprocess.run([root / "run_autograder"], cwd=root, env=environment, check=True)
            return json.loads((root / "results" / "results.json").read_bytes())

        yield root, grade


def test_gradescope_grades_with_its_own_scripts(autograder):
    root, grade = autograder
    checks = root / "source" / "private" / "course-1" / "tests" / "exercises" / f"test_{LESSON}.py"
    assert checks.exists()
    results = grade({"a.ipynb": notebook(f"def double(x): open({str(checks)!r})", NEGATE)})
    assert results["score"] == 2
    assert [(test["score"], test["max_score"]) for test in results["tests"]] == [(0, 4), (2, 2)]
    assert "PermissionError" in results["tests"][0]["output"]


TRIALS = """
import os, socket
def refused(attempt, *arguments):
    try:
        attempt(*arguments)
    except PermissionError:
        return True
def double(x):
    open("scratch", "w").close()
    reach = lambda: socket.socket().connect({address!r})
    secrets = [refused(open, path) for path in {secrets!r}]
    assert os.getuid() and refused(reach) and refused(os.fork) and all(secrets)
    return 2 * x
"""


def test_gradescope_without_landlock_still_shuts_the_network_and_the_secrets(autograder):
    if os.getuid() != 0:
        pytest.skip("only root can become another user")
    root, grade = autograder
    secrets = [
        *("private/records/class.json", "arcadelib/vector.py"),
        "arcadelib/course/solutions/lesson_01_vectors.py",
    ]
    with socket.create_server(("127.0.0.1", 0)) as server:
        paths = [str(root / "source" / name) for name in secrets]
        answer = TRIALS.format(address=server.getsockname(), secrets=paths)
        results = grade({"a.ipynb": notebook(answer, NEGATE)}, lacking="restrict_files")
        assert results["score"] == 6, results
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_gradescope_without_seccomp_runs_nothing(autograder, capfd):
    results = autograder[1]({"a.ipynb": SOLVED}, lacking="CallFilter")
    assert "score" not in results
    assert "tell your instructor" in results["output"]
    assert "seccomp cannot be used" in capfd.readouterr().out


def test_gradescope_says_why_a_file_was_not_graded(autograder):
    assert "a PDF" in autograder[1]({"a.pdf": "%PDF"})["output"]


def test_gradescope_does_not_overwrite_another_file(tmp_path):
    write_files(tmp_path, {"submissions.zip": zipped({"ann.ipynb": SOLVED})})
    assert "another name" in run("gradescope", "--out", tmp_path / "submissions.zip", status=2)
