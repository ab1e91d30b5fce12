"""The class's grades as spreadsheets, and as files for an LMS to import."""

from collections.abc import Iterator
from pathlib import Path

from arcadelib.grading.gradebook import Gradebook
from arcadelib.grading.roster import Entry
from arcadelib.grading.tables import Cell, write_table

Rows = Iterator[list[Cell]]

GRADES, EXERCISES, CANVAS, MOODLE = "grades.csv", "exercises.csv", "canvas.csv", "moodle.csv"
MOODLE_KEYS = {"email": "Email address", "number": "ID number", "username": "Username"}


def write_exports(folder: Path, book: Gradebook) -> None:
    write_table(folder / EXERCISES, _exercises(book))
    write_table(folder / CANVAS, _canvas(book))
    if key := _moodle_key(book):
        write_table(folder / MOODLE, _moodle(book, key))
    else:
        (folder / MOODLE).unlink(missing_ok=True)  # an earlier one would now be out of date
    write_table(folder / GRADES, _grades(book))


def _grades(book: Gradebook) -> Rows:
    yield ["student", "lesson", "status", "score", "max_score"]
    for person in book.people:
        for grade in person.grades:
            scheme = grade.scheme
            yield [person.label, scheme.lesson, grade.status, grade.score, scheme.max_score]


def _exercises(book: Gradebook) -> Rows:
    yield ["student", "lesson", "exercise", "status", "score", "max_score"]
    for person in book.people:
        for grade in person.grades:
            lesson = grade.scheme.lesson
            for item in grade.items:
                yield [person.label, lesson, item.name, item.status, item.score, item.max_score]


def _canvas(book: Gradebook) -> Rows:
    who = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]
    yield [*who, *(scheme.title for scheme in book.schemes)]
    yield ["Points Possible", *[""] * len(who[1:]), *(it.max_score for it in book.schemes)]
    for person in book.people:
        entry = person.entry or Entry(person.label, person.label)
        # Only a roster from Canvas has sections. Another's `id` could be somebody else's there.
        canvas_id = person.student.canvas_id or (entry.id if entry.section else "")
        scores = [grade.score for grade in person.grades]
        yield [entry.name, canvas_id, entry.number, entry.username, entry.section, *scores]


def _moodle_key(book: Gradebook) -> str:
    """The column that identifies most of the roster, if any does and this is not Canvas."""
    if any(person.student.canvas_id for person in book.people):
        return ""
    entries = [person.entry for person in book.people if person.entry]
    counts = {key: sum(bool(getattr(entry, key)) for entry in entries) for key in MOODLE_KEYS}
    return max(counts, key=counts.__getitem__) if any(counts.values()) else ""


def _moodle(book: Gradebook, key: str) -> Rows:
    """One unknown user aborts Moodle's import, so anyone who is not on the roster is left out."""
    yield [MOODLE_KEYS[key], "Full name", *(scheme.title for scheme in book.schemes)]
    for person in book.people:
        if account := getattr(person.entry, key, ""):
            yield [account, person.name, *(grade.score for grade in person.grades)]
