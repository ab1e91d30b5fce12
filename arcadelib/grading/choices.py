"""What the instructor asked for, checked and turned into a class's settings."""

import math
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from arcadelib.exercises.course import Course, load_module
from arcadelib.exercises.exercise import CourseError
from arcadelib.grading.records import Settings

SEED_BITS = 48


@dataclass(frozen=True)
class Choices:
    """Whatever is left empty stays as it was the last time."""

    courses: Sequence[Path] = ()
    lessons: Sequence[str] = ()
    """Each is like `01` or `01=10`."""
    points: Sequence[str] = ()
    """Each is like `polar=3`."""
    roster: Path | None = None
    seed: int | None = None
    forget: bool = False
    """Drop the last time's choices, but not its seed."""

    def settings(self, earlier: Settings | None = None) -> Settings:
        settings = replace(earlier) if earlier else Settings(secrets.randbits(SEED_BITS))
        if self.forget:
            settings = Settings(settings.seed, source=settings.source, students=settings.students)
        if self.seed is not None:
            settings.seed = self.seed
        if self.roster:
            settings.roster = str(self.roster.resolve())
        settings.courses = [str(path.resolve()) for path in self.courses] or settings.courses
        course = Course(*map(Path, settings.courses))
        lessons = {course.lesson(name).name: worth for name, worth in map(_split, self.lessons)}
        settings.lessons = lessons or settings.lessons
        settings.points = dict(_points(text, course) for text in self.points) or settings.points
        for name in settings.lessons:
            course.lesson(name)
        _import_own_checks(course)
        return settings


def _import_own_checks(course: Course) -> None:
    """A slip in the instructor's checks is reported now, rather than once for every student."""
    for lesson in course.lessons.values():
        for path in lesson.check_files:
            if any(path.is_relative_to(folder) for folder in course.folders[1:]):
                load_module(path)


def _points(text: str, course: Course) -> tuple[str, float]:
    name, worth = _split(text)
    course.lesson_with(name)
    if worth is None:
        raise CourseError(f"say what {name} is worth, as in --points {name}=2.")
    return name, worth


def _split(text: str) -> tuple[str, float | None]:
    name, equals, worth = (part.strip() for part in text.partition("="))
    if not equals:
        return name, None
    try:
        if 0 <= float(worth) < math.inf:
            return name, float(worth)
    except ValueError:
        pass
    raise CourseError(f"in {text!r}, what follows = must be a number of marks, as in {name}=10.")
