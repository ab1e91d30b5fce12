"""Finding students and their lessons in whatever was downloaded."""

import os
import zipfile

import pytest

from arcadelib.exercises.course import Course
from arcadelib.exercises.exercise import CourseError
from arcadelib.grading import unpacking
from arcadelib.grading.intake import Student, take_in
from tests.grading.classes import (
    DOUBLE,
    HALF_SOLVED,
    LESSON,
    SOLVED,
    linux_only,
    notebook,
    write_files,
    zipped,
)

LITTER = {
    ".DS_Store": "",
    "__MACOSX/._a": "",
    "Thumbs.db": "",
    ".ipynb_checkpoints/a.ipynb": SOLVED,
}
LAYOUTS = {
    "folders": (["ann/a.ipynb", "Zoë/b/c.ipynb"], [Student("Zoë"), Student("ann")]),
    "one student": (["ann/01_a.ipynb", "ann/old/b.ipynb"], [Student("ann")]),
    "loose": (["ann.ipynb", "b.c.ipynb.txt", "d.zip"], list(map(Student, ["ann", "b.c", "d"]))),
    "canvas": (
        ["liann_7_100_01_a-1.ipynb", "liann_LATE_7_101_b.ipynb", "liann_8_9_a", "po_9_text.html"],
        [Student("liann", "7"), Student("liann", "8"), Student("po", "9")],
    ),
    "anonymous canvas": (
        ["anon_x1Yz_55_a.ipynb", "LATE_anon_q7_56_a.ipynb"],
        [Student("anon_q7"), Student("anon_x1Yz")],
    ),
    "moodle": (
        ["Ann Li_3_assignsubmission_file_/a.ipynb", "Bo_4_assignsubmission_file_01_a.ipynb"],
        [Student("Ann Li", moodle_id="3"), Student("Bo", moodle_id="4")],
    ),
    "wrapped": (["all/liann_7_100_a.ipynb"], [Student("liann", "7")]),
}


@pytest.mark.parametrize("as_zip", [False, True], ids=["folder", "zip"])
@pytest.mark.parametrize(("names", "students"), LAYOUTS.values(), ids=LAYOUTS)
def test_students_are_found(tmp_path, names, students, as_zip):
    files = dict.fromkeys(names, SOLVED) | LITTER
    write_files(tmp_path, {"class.zip": zipped(files)} if as_zip else files)
    found = take_in(tmp_path / "class.zip" if as_zip else tmp_path).submissions
    assert [submission.student for submission in found] == students


@pytest.mark.parametrize("names", [["all/a.ipynb", "all/b.ipynb"], ["all/a/x", "all/b/x"]])
def test_the_folder_that_was_zipped_is_not_a_student(tmp_path, names):
    write_files(tmp_path, {"class.zip": zipped(dict.fromkeys(names, SOLVED))})
    assert [it.student.name for it in take_in(tmp_path / "class.zip").submissions] == ["a", "b"]


def test_a_path_that_escapes_belongs_to_nobody(tmp_path):
    files = {"../x.ipynb": SOLVED, "/y.ipynb": SOLVED, "ann/../bo/z.ipynb": SOLVED, "bo/a": ""}
    found, skipped = take_in(write_files(tmp_path, {"c.zip": zipped(files)}) / "c.zip")
    assert len(skipped) == 2
    assert [len(submission.files) for submission in found] == [1, 1]
    assert "leads out" in unpacking.unpack(found[0], Course())[1][0].cause


def test_a_download_cut_short_is_refused(tmp_path):
    write_files(tmp_path, {"c.zip": zipped({"a.ipynb": SOLVED})[:50]})
    with pytest.raises(CourseError, match="download them again"):
        take_in(tmp_path / "c.zip")


@pytest.fixture
def unpack(tmp_path, sample_course):
    def unpack(files):
        write_files(tmp_path / "ann", files)
        [submission] = take_in(tmp_path).submissions
        return unpacking.unpack(submission, Course(sample_course))

    return unpack


def test_a_lesson_is_found_by_content_in_a_zip_in_a_zip(unpack):
    inner = zipped({"01_vectors.txt": SOLVED, **LITTER})
    lessons, problems = unpack({"a.zip": zipped({"b.dat": inner})})
    assert (lessons[LESSON].file, problems) == ("ann/a.zip/b.dat/01_vectors.txt", [])


def test_of_two_versions_the_fuller_counts_and_then_the_newer(unpack, tmp_path):
    write_files(tmp_path / "ann", {"a.ipynb": HALF_SOLVED, "b.ipynb": SOLVED})
    os.utime(tmp_path / "ann" / "b.ipynb", (0, 0))
    work = unpack({"c.ipynb": notebook(DOUBLE)})[0][LESSON]
    assert (work.file, sorted(work.passed_over)) == ("ann/a.ipynb", ["ann/b.ipynb", "ann/c.ipynb"])


def nested(depth):
    return zipped({"z.zip": nested(depth - 1)}) if depth else SOLVED


UNREADABLE = {
    "cut short": ("a.ipynb", lambda: SOLVED[:-9], "cut short"),
    "pdf": ("a.pdf", lambda: b"%PDF-1.7", "a PDF"),
    "html": ("a.html", lambda: b"<html>", "HTML export"),
    "damaged zip": ("a.zip", lambda: zipped({"a.ipynb": SOLVED})[:60], "damaged"),
    "empty zip": ("a.zip", lambda: zipped({".DS_Store": ""}), "empty"),
    "bomb": ("a.zip", lambda: zipped({"a.ipynb": bytes(51_000_000)}), "larger than 50 MB"),
    "bzip2": ("a.zip", lambda: zipped({"a.ipynb": SOLVED}, zipfile.ZIP_BZIP2), "unusual"),
    "deep": ("a.zip", lambda: nested(4), "inside more than 3"),
    "escaping": ("a.zip", lambda: zipped({"../../a.ipynb": SOLVED}), "leads out"),
    "many": ("a.zip", lambda: zipped(dict.fromkeys(map(str, range(2100)), "")), "2,000 files"),
}


@pytest.mark.parametrize(("name", "content", "cause"), UNREADABLE.values(), ids=UNREADABLE)
def test_what_cannot_be_read_has_a_cause(unpack, name, content, cause):
    lessons, problems = unpack({name: content()})
    [problem] = [problem for problem in problems if problem.serious]
    assert not lessons
    assert cause in problem.cause


def test_unpacking_stops_at_the_total_limit(unpack, monkeypatch):
    monkeypatch.setattr(unpacking, "MOST_BYTES", 2_000_000)
    _, problems = unpack({"a.zip": zipped({f"{n}.ipynb": bytes(900_000) for n in range(3)})})
    assert "more than 2 MB" in problems[-1].cause


@linux_only
def test_links_and_pipes_are_not_opened(unpack, tmp_path, tmp_path_factory):
    others = write_files(tmp_path_factory.mktemp("others"), {"bob.ipynb": SOLVED})
    (tmp_path / "ann").mkdir()
    (tmp_path / "ann" / "a.ipynb").symlink_to(others / "bob.ipynb")
    (tmp_path / "ann" / "folder").symlink_to(others)
    os.mkfifo(tmp_path / "ann" / "b.ipynb")
    lessons, problems = unpack({})
    assert not lessons
    assert ["a link or a device" in problem.cause for problem in problems] == [True] * 3
