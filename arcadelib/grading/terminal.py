"""What `arcadelib grade` shows while it works, and when it is done."""

from collections.abc import Iterable
from pathlib import Path

from rich.console import Console
from rich.progress import track

from arcadelib.grading.batch import Report
from arcadelib.grading.exports import CANVAS, EXERCISES, GRADES, MOODLE
from arcadelib.grading.hand_marks import MARKS
from arcadelib.grading.pages import CLASS_PAGE, FEEDBACK
from arcadelib.grading.records import Settings
from arcadelib.grading.tables import number

REFRESHES_PER_SECOND = 4
PURPOSES = {
    CLASS_PAGE: "start here: the class at a glance",
    FEEDBACK: "a page to hand to each student",
    GRADES: "a score for each student and lesson",
    EXERCISES: "the same, exercise by exercise",
    CANVAS: "to import into Canvas",
    MOODLE: "to import into Moodle",
    MARKS: "your own marks and comments: fill it in, and grade again",
}


def progress_bar(finishing: Iterable[int], total: int) -> Iterable[int]:
    console = Console(stderr=True)
    return track(
        finishing, "Grading", total, console=console, refresh_per_second=REFRESHES_PER_SECOND
    )


def summary(report: Report, out: Path) -> str:
    book = report.book
    statuses = ", ".join(f"{count} {status}" for status, count in book.statuses.most_common())
    lines = [
        f"Students: {len(book.people)}. Lessons: {len(book.schemes)}. Results: {statuses}.",
        f"Notebooks marked in this run: {report.newly_marked}.",
    ]
    if options := _options(report.settings):
        lines.append(f"Remembered for this folder: {' '.join(options)}")
    if book.has_faults:
        lines.append("The grader or a check failed on some work. Those scores are left empty.")
    if needing := sum(bool(person.concerns) for person in book.people):
        lines.append(f"Students whose work needs a look: {needing}.")
    width = max(len(str(out / name)) for name in PURPOSES)
    files = [
        f"  {out / name!s:<{width}}  {purpose}"
        for name, purpose in PURPOSES.items()
        if (out / name).exists()
    ]
    return "\n".join([*lines, "", *files])


def _options(settings: Settings) -> list[str]:
    return [
        *(f"--course {course}" for course in settings.courses),
        *(f"--lesson {name}={number(it)}".rstrip("=") for name, it in settings.lessons.items()),
        *(f"--points {name}={number(worth)}" for name, worth in settings.points.items()),
        *([f"--roster {settings.roster}"] if settings.roster else []),
    ]
