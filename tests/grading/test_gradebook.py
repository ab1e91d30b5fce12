"""Rosters, weights and marks by hand, laid over stored records."""

import pytest

from arcadelib.exercises.course import Course
from arcadelib.exercises.exercise import CourseError
from arcadelib.grading.choices import Choices
from arcadelib.grading.exports import write_exports
from arcadelib.grading.gradebook import Gradebook
from arcadelib.grading.hand_marks import read_hand_marks
from arcadelib.grading.intake import Student
from arcadelib.grading.pages import write_pages
from arcadelib.grading.records import Mark, Record, Store, Work
from arcadelib.grading.roster import read_roster
from tests.grading.classes import LESSON, rows, scores, write_files

HEADINGS = "student,lesson,item,score,max_score,comment\n"
ANN, BO = Student("ann"), Student("bo")


@pytest.fixture
def report(tmp_path, sample_course):
    """Everyone has `double` right, for 2, and `negate` wrong, for 0 of 1."""

    def report(students=(ANN, BO), marks="", roster="", headings=HEADINGS, **choices):
        store, course = Store(tmp_path), Course(sample_course)
        results = {"double": Mark("passed", "", ""), "negate": Mark("failed", "", "")}
        for student in students:
            store.save(Record(student, lessons={LESSON: Work("a.ipynb", [], marks=results)}))
        write_files(tmp_path, {"marks.csv": headings + marks, "roster.csv": roster})
        entries = read_roster(tmp_path / "roster.csv") if roster else []
        settings = Choices([sample_course], **choices).settings()
        book = Gradebook(store, course, settings, entries, read_hand_marks(tmp_path, course))
        write_exports(tmp_path, book)
        write_pages(tmp_path, book, [])
        return scores(tmp_path)

    return report


def test_weights(report, tmp_path):
    report([ANN], lessons=["90=10"], points=["negate=3"])
    assert rows(tmp_path / "grades.csv")[1] == ["ann", LESSON, "graded", "4", "10"]


@pytest.mark.parametrize("choice", ["90=many", "90=-1", "90=nan", "99"])
def test_a_bad_choice_of_lesson(report, choice):
    with pytest.raises(CourseError):
        report(lessons=[choice])


@pytest.mark.parametrize(
    ("marks", "ann", "bo"),
    [
        ("ann,90,negate,0.5,,", ("graded", "2.5"), ("graded", "2")),
        ('Ann , 90_sample ,,"1,5",,', ("graded", "1.5"), ("graded", "2")),
        ("ann,90,,,,Only a comment", ("graded", "2"), ("graded", "2")),
        ("ann,90,Fun,3,4,", ("graded", "5"), ("pending", "")),
        (",90,Fun,,4,\nbo,90,Fun,0,,", ("pending", ""), ("graded", "2")),
        ("ann,90,Late,-0.5,0,", ("graded", "1.5"), ("graded", "2")),
    ],
)
def test_marks_by_hand(report, marks, ann, bo):
    assert report(marks=marks) == {"ann": ann, "bo": bo}


@pytest.mark.parametrize(
    ("marks", "complaint"),
    [
        ("anne,90,,1,,", "no student 'anne'.*ann"),
        ("ann,99,,1,,", "no lesson"),
        ("ann,90,negat,1,,", "no exercise 'negat'.*negate"),
        ("ann,90,negate,15,,", "not between 0 and 1"),
        ("ann,90,negate,half,,", "not a number"),
        ("ann,90,Fun,1,4,\nbo,90,Fun,1,5,", "out of 4, not 5"),
        ("ann,90,,1,,\nann,90,,2,,", "marked already"),
        (",90,,1,,", "which student"),
        ("ann,90,,1,,Good, mostly", "more cells than headings"),
    ],
)
def test_a_slip_in_the_marks_is_named_with_its_line(report, marks, complaint):
    with pytest.raises(CourseError, match=rf"marks.csv, line \d.*{complaint}"):
        report(marks=marks)


def test_marks_as_a_spreadsheet_saves_them(report):
    headings = "\ufeffMy marks\r\n\r\nStudent;Lesson;Item;Score;Max score;Comment\r\n"
    assert report(marks=";;;;;\r\nann;90;negate;0,5;;a, b", headings=headings)["ann"][1] == "2.5"


def test_an_item_is_the_same_in_any_case(report):
    marks = ",90,design,,4,\nann,90,Design,3,4,\nbo,90,DESIGN,1,,\nbo,90,Negate,1,1,\n"
    assert report(marks=marks) == {"ann": ("graded", "5"), "bo": ("graded", "4")}


def test_a_lesson_without_its_zero_is_not_taken_for_a_later_one(sample_course):
    assert list(Choices([sample_course], ["9"]).settings().lessons) == ["09_game_objects"]


def test_a_roster_that_has_been_through_a_spreadsheet(tmp_path):
    text = "Identifier,Full name,ID,ID number\n12.0,Ann Lee,7.0,0042\n,Total,,\n"
    [ann] = read_roster(write_files(tmp_path, {"roster.csv": text}) / "roster.csv")
    assert (ann.participant, ann.id, ann.number) == ("12", "7", "0042")


def test_an_id_that_has_lost_digits_is_refused(report):
    with pytest.raises(CourseError, match=r"line 2: .* 1\.23457E\+11\..*as text"):
        report(roster="student,ID number\nann,1.23457E+11\n")


def test_a_canvas_roster(report, tmp_path):
    roster = (
        "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (1)\n    Points Possible,,,,,5\n"
        '"Li, Ann",7,s7,ali,A,\n"Li, Ann",8,s8,ali2,A,\n"Student, Test",9,,x,A,\n'
    )
    report([Student("liann", "8")], roster=roster)
    assert sorted(rows(tmp_path / "canvas.csv")) == [
        ["Li, Ann", "7", "s7", "ali", "A", ""],
        ["Li, Ann", "8", "s8", "ali2", "A", "2"],
        ["Points Possible", "", "", "", "", "3"],
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", LESSON],
    ]


def test_a_moodle_roster_never_guesses_between_namesakes(report, tmp_path):
    roster = "First name,Last name,Email address\nZoë,Li,z@x.test\nBo,Wu,b@x.test\nBo,Wu,c@x.test"
    students = [Student("Zoë Li", moodle_id="1"), Student("Bo Wu", moodle_id="2")]
    report(students, roster=roster)
    exported = {row[0]: row[2] for row in rows(tmp_path / "moodle.csv")[1:]}
    assert exported == {"z@x.test": "2", "b@x.test": "", "c@x.test": ""}
    assert "No one line of the roster" in (tmp_path / "class.html").read_text("utf-8")


def test_moodles_worksheet_tells_namesakes_apart(report, tmp_path):
    roster = (
        "Identifier,Full name,Email address\nParticipant 1,Bo,b@x.test\nParticipant 2,Bo,c@x.test"
    )
    report([Student("Bo", moodle_id="2")], roster=roster)
    assert ["c@x.test", "Bo", "2"] in rows(tmp_path / "moodle.csv")


def test_a_roster_marks_who_is_missing(report):
    assert report([ANN], roster="student\nann\ncy") == {
        "ann": ("graded", "2"),
        "cy": ("missing", ""),
    }


def test_a_page_that_says_missing_goes_once_the_work_arrives(report, tmp_path):
    roster = "name\nAnn\nCy Po"
    report([ANN], roster=roster)
    write_files(tmp_path, {"feedback/notes.html": "mine"})
    report([Student("cypo")], roster=roster)
    assert {page.stem for page in (tmp_path / "feedback").iterdir()} == {"ann", "cypo", "notes"}


def test_names_and_comments_stay_text(report, tmp_path):
    names = ["=1+1", "<script>x</script>", "李安", "a b", "a_b", "A_B", "con"]
    assert set(report(map(Student, names), marks="李安,90,,,,<script>")) == {"'=1+1", *names[1:]}
    assert (tmp_path / "grades.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    pages = list((tmp_path / "feedback").iterdir())
    assert len({page.name.lower() for page in pages}) == len(names)
    assert not any(
        "<script" in page.read_text("utf-8") for page in [*pages, tmp_path / "class.html"]
    )


@pytest.mark.parametrize(("text", "complaint"), [("{", "damaged"), ('{"version": 2}', "newer")])
def test_a_record_that_cannot_be_trusted(tmp_path, text, complaint):
    with pytest.raises(CourseError, match=complaint):
        Store(write_files(tmp_path, {"records/class.json": text})).settings()
