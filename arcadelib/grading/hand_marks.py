"""marks.csv: what the instructor decides. The grader makes it once, then only reads it."""

import re
from dataclasses import dataclass
from pathlib import Path

from arcadelib.exercises.course import Course
from arcadelib.exercises.exercise import CourseError
from arcadelib.grading.tables import fold, read_table, write_table

MARKS = "marks.csv"
COLUMNS = ("student", "lesson", "item", "score", "max_score", "comment")
HEADINGS = {fold(column): column for column in COLUMNS} | {"exercise": "item"}
# Three digits after a comma might be thousands, so they are not taken for decimals.
NUMBER = re.compile(r"[-+]?(?:\d+(?:\.\d*|,\d{1,2})?|\.\d+)")


@dataclass(frozen=True)
class HandMark:
    place: str
    student: str
    """Empty in a row that only declares a line of a rubric."""
    lesson: str
    item: str
    """An exercise, a line of a rubric, or nothing for the whole lesson."""
    score: float | None
    max_score: float | None
    comment: str

    def error(self, complaint: str) -> CourseError:
        return CourseError(f"{self.place}: {complaint}")


def start_hand_marks(folder: Path) -> None:
    if not (folder / MARKS).exists():
        write_table(folder / MARKS, [COLUMNS])


def read_hand_marks(folder: Path, course: Course) -> list[HandMark]:
    if not (folder / MARKS).exists():
        return []
    marks = []
    # Or "Design" would be a second line of the rubric, beside "design".
    spellings = {
        (it.name, name.casefold()): name for it in course.lessons.values() for name in it.names
    }
    for place, cells in read_table(folder / MARKS, HEADINGS, ["student"], strict=True):
        try:
            if not cells["lesson"]:
                raise CourseError("say which lesson this is for, or remove the row.")
            lesson = course.lesson(cells["lesson"]).name
            score, most = _number(cells["score"]), _number(cells["max_score"])
        except CourseError as error:
            raise CourseError(f"{place}: {error}") from error
        item = spellings.setdefault((lesson, cells["item"].casefold()), cells["item"])
        mark = HandMark(place, cells["student"], lesson, item, score, most, cells["comment"])
        if not mark.student and (score is not None or most is None or not mark.item):
            raise mark.error("say which student this is for.")
        marks.append(mark)
    return marks


def _number(text: str) -> float | None:
    text = text.replace("−", "-")
    if text and not NUMBER.fullmatch(text):
        raise CourseError(f"{text!r} is not a number. Write it like 2 or 1.5.")
    return float(text.replace(",", ".")) if text else None
