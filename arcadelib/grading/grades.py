"""One student's grades: the checks' marks, weighted, with the instructor's laid over them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from arcadelib.exercises.feedback import Status
from arcadelib.grading.hand_marks import HandMark
from arcadelib.grading.records import Problem, Record, Work
from arcadelib.grading.scheme import Scheme

GRADED, MISSING, UNREADABLE = "graded", "missing", "unreadable"
PENDING = "pending"
"""The score waits for the instructor: a rubric is unmarked, or the grader or a check failed."""
BY_HAND = "by hand"
MOST_FILES_NAMED = 5
NOT_GRADED = "Not graded"

HandMarks = Mapping[tuple[str, str], HandMark]
"""One student's, by lesson and item."""


@dataclass(frozen=True, slots=True)
class ItemGrade:
    name: str
    status: str
    score: float | None
    max_score: float
    comment: str = ""
    diagnosis: str = ""


@dataclass(frozen=True, slots=True)
class LessonGrade:
    scheme: Scheme
    status: str
    score: float | None
    items: list[ItemGrade]
    causes: list[Problem]
    """The files that may have been this lesson, if it is unreadable."""
    comment: str = ""
    overridden: bool = False


def grade_lesson(record: Record, scheme: Scheme, by_hand: HandMarks) -> LessonGrade:
    work = None if record.fault else record.lessons.get(scheme.lesson)
    causes = [] if work or record.fault else _causes(record, scheme.lesson)
    unmarked = PENDING if work or record.fault else UNREADABLE if causes else MISSING
    extras = {name: 0.0 for name in scheme.rubric if (scheme.lesson, name) in by_hand}
    items = [
        _grade_item(name, most, work, by_hand.get((scheme.lesson, name)), unmarked)
        for name, most in (scheme.items | extras | scheme.items).items()
    ]
    whole = by_hand.get((scheme.lesson, ""))
    comment = whole.comment if whole else ""
    if whole and whole.score is not None:
        return LessonGrade(scheme, GRADED, whole.score, items, causes, comment, overridden=True)
    if not scheme.items or any(item.score is None and item.name in scheme.items for item in items):
        return LessonGrade(scheme, unmarked, None, items, causes, comment)
    score = max(0, sum(item.score or 0 for item in items))
    return LessonGrade(scheme, GRADED, score, items, causes, comment)


def _grade_item(
    name: str, most: float, work: Work | None, by_hand: HandMark | None, unmarked: str
) -> ItemGrade:
    mark = work.marks.get(name) if work else None
    comment, diagnosis = by_hand.comment if by_hand else "", mark.diagnosis if mark else ""
    if by_hand and by_hand.score is not None:
        return ItemGrade(name, BY_HAND, by_hand.score, most, comment, diagnosis)
    if not mark or mark.status == Status.BROKEN:
        return ItemGrade(name, unmarked, None, most, comment)
    score = most if mark.status == Status.PASSED else 0
    return ItemGrade(name, mark.status, score, most, comment, diagnosis)


def _causes(record: Record, lesson: str) -> list[Problem]:
    """A stray picture or note is a cause only if it is all that the student handed in."""
    serious = [problem for problem in record.problems if problem.serious]
    suspects = serious if serious or record.lessons else record.problems
    return [problem for problem in suspects if problem.lesson in (lesson, "")][:MOST_FILES_NAMED]


def lessons_in(record: Record) -> set[str]:
    """Those that the student handed in, or tried to."""
    return {*record.lessons, *(problem.lesson for problem in record.problems if problem.lesson)}


def concerns(record: Record, grades: list[LessonGrade]) -> Iterator[tuple[str, str]]:
    """What a person should look at, each under a heading. A mark given by hand settles it."""
    if record.fault and any(grade.status == PENDING for grade in grades):
        yield NOT_GRADED, f"The grader failed: {record.fault}. Grade again, or mark it by hand."
    causes = [cause for grade in grades if grade.status == UNREADABLE for cause in grade.causes]
    for file, cause in {problem.file: problem.cause for problem in causes}.items():
        yield "Unreadable", f"`{file}`: {cause}"
    for grade in grades:
        work = record.lessons.get(grade.scheme.lesson)
        if work and not grade.overridden:
            yield from _concerns_about(work, grade)
            for problem in record.problems:
                if problem.lesson == grade.scheme.lesson and problem.file.endswith(".ipynb"):
                    yield (
                        "Versions",
                        f"`{work.file}` counted, not `{problem.file}`: {problem.cause}",
                    )
    if record.late:
        yield "Late", "Canvas marks this as late. Nothing was taken off."


def _concerns_about(work: Work, grade: LessonGrade) -> Iterator[tuple[str, str]]:
    for item in grade.items:
        mark = work.marks.get(item.name)
        if mark and mark.concern and item.status != BY_HAND:
            yield (
                NOT_GRADED if item.status == PENDING else "Code",
                f"`{item.name}` {mark.concern}",
            )
    waiting = [it.name for it in grade.items if it.score is None and it.name in grade.scheme.rubric]
    if waiting or not grade.scheme.items:
        yield "To mark", f"`{work.file}` needs marks by hand: {', '.join(waiting) or 'all of it'}."
    if work.passed_over:
        others = ", ".join(f"`{file}`" for file in work.passed_over[:MOST_FILES_NAMED])
        yield "Versions", f"`{work.file}` counted, not {others}."
    if work.replaced:
        yield "Versions", f"`{work.file}` replaced different work that was graded earlier."
    if work.carried_over:
        yield "Kept", f"`{work.file}` is from an earlier run, and is not in these submissions."
