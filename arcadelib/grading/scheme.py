"""What each graded lesson is made of, and what each piece is worth."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from arcadelib.engine.slips import did_you_mean
from arcadelib.exercises.course import Course
from arcadelib.grading.hand_marks import HandMark
from arcadelib.grading.records import Settings
from arcadelib.grading.tables import number


@dataclass(frozen=True)
class Scheme:
    lesson: str
    title: str
    exercises: dict[str, float]
    rubric: dict[str, float] = field(default_factory=dict)
    """The lines that are marked by hand. One that is worth 0 is an optional bonus or penalty."""

    @property
    def items(self) -> dict[str, float]:
        """What every student is marked on."""
        return self.exercises | {item: most for item, most in self.rubric.items() if most}

    @property
    def max_score(self) -> float:
        return sum(self.items.values())


def schemes_for(
    handed_in: Iterable[str], course: Course, settings: Settings, marks: Sequence[HandMark] = ()
) -> dict[str, Scheme]:
    """For the chosen lessons or, if none were chosen, for those handed in or marked by hand."""
    names = settings.lessons or {*handed_in, *(mark.lesson for mark in marks if mark.student)}
    schemes = {name: _scheme(name, course, settings) for name in course.lessons if name in names}
    relevant = [mark for mark in marks if mark.lesson in schemes]
    for mark in relevant:
        scheme = schemes[mark.lesson]
        if mark.item and mark.item not in scheme.exercises and mark.max_score is not None:
            scheme.rubric.setdefault(mark.item, mark.max_score)
    for mark in relevant:
        _verify(mark, schemes[mark.lesson])
    return schemes


def _scheme(name: str, course: Course, settings: Settings) -> Scheme:
    lesson = course.lessons[name]
    points = {item: settings.points.get(item, it.points) for item, it in lesson.exercises.items()}
    total, wanted = sum(points.values()), settings.lessons.get(name)
    if wanted is not None and total:
        points = {item: worth * wanted / total for item, worth in points.items()}
    return Scheme(name, lesson.title if name in course.lessons_with_notebooks else name, points)


def _verify(mark: HandMark, scheme: Scheme) -> None:
    worth = {"": scheme.max_score, **scheme.exercises, **scheme.rubric}
    if mark.item not in worth:
        raise mark.error(
            f"{mark.lesson} has no exercise {mark.item!r}.{did_you_mean(mark.item, worth)} "
            "For a line of a rubric, give its max_score."
        )
    most, subject = worth[mark.item], mark.item or mark.lesson
    if mark.max_score is not None and (number(mark.max_score) != number(most) or most < 0):
        raise mark.error(f"{subject} is out of {number(most)}, not {number(mark.max_score)}.")
    if mark.score is not None and most and not 0 <= mark.score <= max(most, float(number(most))):
        raise mark.error(
            f"{number(mark.score)} is not between 0 and {number(most)}, which {subject} is out of. "
            "For a bonus or a penalty, add an item whose max_score is 0."
        )
