"""A student's whole round: the commands, and the calls that they make in a notebook."""

import json
import os
import time

import pytest
from typer.testing import CliRunner

from arcadelib import Game, check, cli, hint, my_work, progress, stub
from arcadelib.engine.parts import Parts
from arcadelib.engine.run import Recipe
from arcadelib.exercises.course import WORKSPACE_FILE, Course
from arcadelib.exercises.course_map import course_map, map_html
from arcadelib.exercises.exercise import CourseError
from arcadelib.exercises.notebook import read_code
from arcadelib.hosts.session import Session
from tests.exercising.sample import DOUBLE, LESSON, QUADRUPLE, STUBS, notebook, write_course

FILE = f"{LESSON}.ipynb"
WRONG = "def double(x):\n    return x * x"


def command(*arguments, status=0):
    result = CliRunner().invoke(cli.app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


@pytest.fixture
def course(tmp_path):
    return write_course(tmp_path / "course")


@pytest.fixture
def home(tmp_path, course, monkeypatch, fresh_kernel):
    """A new workspace, which is the working folder."""
    command("start", tmp_path / "home", "--no-launch", "--course", course)
    monkeypatch.chdir(tmp_path / "home")
    return tmp_path / "home"


def save(path, *cells, later=0):
    path.write_bytes(notebook(*STUBS.values(), *cells))
    os.utime(path, (time.time() + later,) * 2)


def revise(course):
    (course / "lessons" / FILE).write_bytes(notebook(*STUBS.values(), "# revised"))


def test_start_brings_missing_lessons_and_leaves_edits_alone(home):
    save(home / FILE, DOUBLE)
    (home / "01_vectors.ipynb").unlink()
    assert command("start", "--no-launch").startswith("Added: 01_vectors\n")
    assert DOUBLE in read_code(home / FILE)


def test_start_updates_a_lesson_that_was_only_run(home, course):
    ran = json.loads((home / FILE).read_bytes())
    ran["cells"][1]["execution_count"] = 1
    (home / FILE).write_text(json.dumps(ran), encoding="utf-8")
    revise(course)
    assert f"not edited them: {LESSON}" in command("start", "--no-launch")
    assert "# revised" in read_code(home / FILE)


@pytest.mark.parametrize("mine", [notebook(DOUBLE), b'{"cells": [cut short'])
def test_start_puts_a_new_version_beside_an_edited_one(home, course, mine):
    (home / FILE).write_bytes(mine)
    revise(course)
    assert LESSON in command("start", "--no-launch")
    assert (home / FILE).read_bytes() == mine
    assert "# revised" in read_code(home / "updated" / FILE)
    assert LESSON not in command("start", "--no-launch")


def test_start_knows_a_renamed_lesson(home):
    (home / FILE).rename(home / "mine.ipynb")
    command("start", "--no-launch")
    assert not (home / FILE).exists()


def test_start_does_not_take_a_scratch_notebook_for_the_lesson(home):
    (home / FILE).unlink()
    (home / "scratch.ipynb").write_bytes(notebook(DOUBLE))
    command("start", "--no-launch")
    assert (home / FILE).exists()


@pytest.mark.parametrize("folder", [[], ["."]])
def test_start_passes_options_to_jupyterlab(home, monkeypatch, folder):
    launches = []
    monkeypatch.setattr(cli, "_run_lab", lambda *arguments: launches.append(arguments))
    command("start", *folder, "--", "--ServerApp.root_dir=a//b/", "--port", "9")
    [(where, options)] = launches
    assert where.resolve() == home.resolve()
    assert options == ["--ServerApp.root_dir=a//b/", "--port", "9"]


@pytest.mark.parametrize(("record", "advice"), [("{", "delete it"), ('{"version": 9}', "upgrade")])
def test_a_record_that_cannot_be_read_is_explained(home, record, advice):
    (home / WORKSPACE_FILE).write_text(record, encoding="utf-8")
    assert advice in command("start", "--no-launch", status=2)


def test_check_reports_each_exercise_and_what_to_hand_in(home):
    save(home / FILE, WRONG, "def quadruple(x):\n    return 4 * x")
    report = command("check")
    for line in ["1 of 4 marks", "This squares it.", "not started  halve", f"Hand in:\n  {FILE}\n"]:
        assert line in report


def test_check_says_which_of_two_copies_counts(home):
    save(home / "copy.ipynb", DOUBLE, later=-100)
    assert f"Using copy.ipynb, not {FILE}" in command("check")


def test_check_goes_on_past_a_damaged_file(home):
    (home / "broken.ipynb").write_bytes(b"%PDF")
    report = command("check", status=1)
    assert "it is a PDF" in report
    assert "Nothing to hand in yet" in report


def test_check_with_no_lessons_says_how_to_get_them(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "arcadelib start" in command("check", status=2)


def test_the_key_has_full_marks_and_reads_simply(course, tmp_path):
    for _ in range(2):
        command("key", "--out", tmp_path / "key", "--course", course)
    assert "4 of 4 marks" in command("check", tmp_path / "key" / FILE)
    assert read_code(tmp_path / "key" / FILE) == [
        "import operator\n\n\nTWO = 2\n\n\n"
        "def times(a, b=TWO):\n    product = operator.mul(a, b)\n    return product\n\n\n"
        'def double(x):\n    """Twice x."""\n    # A comment: it stays.\n    return times(x)',
        QUADRUPLE,
        "PARTS = 3\n\n\ndef halve(x):\n    return x / 2",
    ]


def test_the_key_never_overwrites_work_or_the_course(home, course):
    assert "someone's work" in command("key", "--out", home, status=2)
    assert "own lessons" in command(
        "key", "--out", course / "lessons", "--course", course, status=2
    )


def test_a_stub_can_be_had_back(home, capsys):
    save(home / FILE, "def halve(")
    assert command("stub", "halve") == STUBS["halve"] + "\n"
    stub("double")
    assert capsys.readouterr().out == STUBS["double"] + "\n"


def test_hints_open_one_at_a_time(home, capsys):
    hint("double")
    assert "multiply" not in capsys.readouterr().out
    hint("double")
    assert "Hint 2 of 2: Or multiply." in capsys.readouterr().out


def test_check_explains_a_wrong_name_or_a_call(home):
    def duoble(x): ...

    with pytest.raises(CourseError, match="Did you mean 'double'"):
        check(duoble)
    with pytest.raises(CourseError, match="the function itself"):
        check(duoble(2))


def test_my_work_follows_the_saved_notebook(home):
    assert dict(my_work()) == {}
    save(home / FILE, DOUBLE, QUADRUPLE)
    assert list(my_work()) == ["double", "quadruple"]
    assert Parts(my_work(), ["quadruple"]).quadruple(5) == 20
    save(home / FILE, WRONG, QUADRUPLE)
    assert dict(my_work()) == {}


def test_my_work_has_a_checked_answer_until_another_is_saved(home, capsys):
    def double(x):
        return x + x

    save(home / FILE, WRONG, later=-100)
    check(double)
    assert "`double` passed" in capsys.readouterr().out
    assert my_work()["double"] is double
    save(home / FILE, WRONG, later=100)
    assert "double" not in my_work()


def test_an_answer_that_fetches_itself_from_my_work_is_not_solved(home, short_limits):
    save(home / FILE, "from arcadelib import my_work", "double = my_work()['double']")
    assert "double" not in my_work()


def test_check_works_in_a_courses_own_lessons_folder(course, monkeypatch, capsys, fresh_kernel):
    def double(x):
        return x * x

    monkeypatch.chdir(course / "lessons")
    check(double)
    assert "This squares it." in capsys.readouterr().out


def test_the_map_links_to_the_students_own_files(home, capsys):
    (home / FILE).unlink()
    save(home / "my work.ipynb", DOUBLE)
    progress()
    assert "1 of 3  90. A <small> lesson" in capsys.readouterr().out
    page = map_html(course_map(home, Course.at(home)))
    assert '<a href="my%20work.ipynb">90. A &lt;small&gt; lesson</a>' in page


PARTS = 3


class Halving(Game):
    uses = ("halve", "double")

    def draw(self, screen):
        screen.text(self.parts.halve(6), (0, 0))


def stage_on(*using):
    frame, status = Session(Recipe(Halving, using)).answer({})
    return frame.texts, status["parts"]


def test_a_game_runs_on_an_untouched_starter_without_calling_it_yours(home):
    def double(x):
        return x + x

    def halve(x):
        return x / PARTS  # a comment is no repair

    line = "1 of 2 parts are yours: double. Running on the halve that you were given."
    assert stage_on(halve, double) == (["2.0"], line)


def test_an_edited_starter_is_yours_even_if_it_is_wrong(home):
    def halve(x):
        return x / 4

    assert stage_on(halve) == (["1.5"], "1 of 2 parts are yours: halve.")


def test_a_damaged_lesson_of_an_instructors_is_named(course, tmp_path):
    (course / "lessons" / FILE).write_bytes(notebook(*STUBS.values())[:-20])
    said = command("key", "--out", tmp_path / "key", "--course", course, status=2)
    assert FILE in said
    assert "cut short" in said
