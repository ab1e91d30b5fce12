"""Grading a class from start to finish."""

import os
import tempfile
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from arcadelib.exercises.course import Course
from arcadelib.exercises.exercise import CourseError
from arcadelib.exercises.notebook import tagged_cells
from arcadelib.grading import exports, pages
from arcadelib.grading.choices import Choices
from arcadelib.grading.gradebook import Gradebook
from arcadelib.grading.hand_marks import read_hand_marks, start_hand_marks
from arcadelib.grading.intake import Submission, take_in
from arcadelib.grading.pool import Job, mark_all
from arcadelib.grading.records import Settings, Store
from arcadelib.grading.roster import read_roster
from arcadelib.grading.sandbox.limits import TimeLimits

OUTPUTS = (
    *(exports.GRADES, exports.EXERCISES, exports.CANVAS, exports.MOODLE),
    *(pages.CLASS_PAGE, pages.FEEDBACK),
)
RUBRIC_TAG = "rubric"
"""Marks a cell that describes work which only a person can mark."""
MOST_JOBS = 60  # Windows cannot wait on more

Progress = Callable[[Iterable[int], int], Iterable[int]]
"""Wraps the students as they finish, given how many there are."""


@dataclass(frozen=True)
class Report:
    book: Gradebook
    settings: Settings
    newly_marked: int
    """How many notebooks were marked in this run."""


def grade_class(
    source: Path,
    out: Path,
    choices: Choices | None = None,
    *,
    add: bool = False,
    sandbox: bool = True,
    jobs: int | None = None,
    time_limits: TimeLimits | None = None,
    progress: Progress = lambda finishing, total: finishing,
) -> Report:
    """Grade a folder or a zip of submissions into `out`, marking only what is new there."""
    source, out = source.resolve(), out.resolve()
    store = Store(out)
    earlier = store.settings()
    _refuse_unsafe_folder(source, out, is_ours=earlier is not None)
    settings = (choices or Choices()).settings(earlier)
    course = Course(*map(Path, settings.courses))
    roster = read_roster(Path(settings.roster)) if settings.roster else []
    marks = read_hand_marks(out, course)
    submissions, notes = take_in(source)
    sizes = {it.student.key: [file.size for file in it.files] for it in submissions}
    if earlier and not add:
        _refuse_another_class(earlier, sizes, source, out)
    settings.source, settings.students = str(source), settings.students | sizes
    submissions += [Submission(it.student) for it in store if it.student.key not in sizes]

    with tempfile.TemporaryDirectory(prefix="arcadelib-", ignore_cleanup_errors=True) as temporary:
        for_workers = replace(settings, students={})
        job = Job(for_workers, out, Path(temporary), sandbox, time_limits or TimeLimits())
        job.launcher().close()  # with no sandbox, stop before anything is written
        store.save_settings(settings)
        finishing = mark_all(job, submissions, min(jobs or _cores(), MOST_JOBS))
        newly_marked = sum(progress(finishing, len(submissions)))

    book = Gradebook(store, course, settings, roster, marks)
    notes += _unused_rubrics(book, course)
    if not sandbox:
        notes.append("This run had no sandbox, so students' code could read the solutions.")
    pages.write_pages(out, book, notes)
    exports.write_exports(out, book)
    start_hand_marks(out)
    return Report(book, settings, newly_marked)


def _unused_rubrics(book: Gradebook, course: Course) -> list[str]:
    return [
        f"“{scheme.title}” has a rubric to mark by hand. So far only its exercises count."
        for scheme in book.schemes
        if (lesson := course.lessons_with_notebooks.get(scheme.lesson)) and not scheme.rubric
        if tagged_cells(lesson.read_notebook(), RUBRIC_TAG)
    ]


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _refuse_unsafe_folder(source: Path, out: Path, *, is_ours: bool) -> None:
    if out.is_relative_to(source):
        raise CourseError(f"{out} is among the submissions. Choose a folder outside {source}.")
    for name in OUTPUTS:
        if (out / name).exists() and not is_ours:
            raise CourseError(f"{out / name} is not from this grader. Choose another folder.")


def _refuse_another_class(
    earlier: Settings, sizes: dict[str, list[int]], source: Path, out: Path
) -> None:
    """It is the same class if most of it is back, in the same place or with the same files."""
    recognized = [
        key
        for key, old in earlier.students.items()
        if key in sizes and (earlier.source == str(source) or set(old) <= set(sizes[key]))
    ]
    all_known = len(recognized) == len(sizes)
    if 2 * len(recognized) <= len(earlier.students) and not all_known:
        raise CourseError(
            f"{out} holds the results of {earlier.source}, and these submissions look like another "
            "class or assignment. Choose another --out or, if this is more work from the same "
            "class, use --add."
        )
