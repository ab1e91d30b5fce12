"""What the `start` and `check` commands say."""

import textwrap
from collections.abc import Sequence
from pathlib import Path

from rich.console import Console
from rich.text import Text

from arcadelib.exercises.course import WORKSPACE_FILE, Course
from arcadelib.exercises.exercise import CourseError
from arcadelib.exercises.feedback import Result, Status, failure_text
from arcadelib.exercises.notebook import UnreadableNotebook
from arcadelib.exercises.work import SavedLesson, best_copies, read_saved
from arcadelib.exercises.workspace import UPDATES, Changes

STYLES = {
    Status.PASSED: "green",
    Status.FAILED: "yellow",
    Status.NOT_STARTED: "dim",
    Status.BROKEN: "red",
}


def find_workspace(usual: Path) -> Path:
    """The current folder if it has the student's lessons, or else the usual one."""
    here = Path()
    has_lessons = (here / WORKSPACE_FILE).exists() or any(here.glob("[0-9][0-9]_*.ipynb"))
    return here if has_lessons else usual


def course_for(folder: Path, courses: Sequence[Path]) -> Course:
    return Course(*courses) if courses else Course.at(folder)


def print_changes(folder: Path, changes: Changes) -> None:
    reports = {
        "Added": changes.added,
        "Updated, as you had not edited them": changes.refreshed,
        f"Changed since you edited them (yours are kept; see {folder / UPDATES})": changes.kept,
    }
    for heading, names in reports.items():
        if names:
            _say(f"{heading}: {', '.join(names)}")
    _say(f"Your lessons are in {folder.resolve()}.")


def print_progress(paths: Sequence[Path], courses: Sequence[Path]) -> bool:
    """Report on notebooks, and on the notebooks in folders. False if one could not be read."""
    found, all_read = [], True
    for path in filter(Path.exists, paths):
        course = course_for(path if path.is_dir() else path.parent, courses)
        for file in sorted(path.glob("*.ipynb")) if path.is_dir() else [path]:
            try:
                found += read_saved(file, course)
            except UnreadableNotebook as error:
                _say(f"{file} is unreadable: {error}", "red")
                all_read = False
    if not found and all_read:
        raise CourseError(
            f"there is no lesson in {', '.join(map(str, paths))}. "
            "Name your notebooks or their folder, or run `arcadelib start` to get the lessons."
        )
    if found:
        _print_lessons(found)
    return all_read


def _print_lessons(copies: list[SavedLesson]) -> None:
    counted = best_copies(copies)
    everything: list[Result] = []
    to_hand_in = []
    for copy in counted:
        results = copy.results()
        everything += results
        started = any(result.status is not Status.NOT_STARTED for result in results)
        _say(f"{copy.lesson.name}: {_marks(results)}", "bold" if started else "dim")
        for other in copies:
            if other.lesson == copy.lesson and other.path != copy.path:
                _say(f"  Using {copy.path}, not {other.path}: it has more answers, or is newer.")
        if started or len(counted) == 1:
            for result in results:
                _print_result(result)
        if started:
            to_hand_in.append(str(copy.path))
    _say(f"\nTotal: {_marks(everything)}", "bold")
    _say("\n  ".join(["Hand in:", *to_hand_in]) if to_hand_in else "Nothing to hand in yet.")


def _print_result(result: Result) -> None:
    _say(f"  {result.status:<13}{result.exercise.name}", STYLES[result.status])
    if result.failure and result.status is not Status.NOT_STARTED:
        _say(textwrap.indent(failure_text(result.failure), " " * 6))


def _marks(results: Sequence[Result]) -> str:
    score = sum(result.score for result in results)
    return f"{score:g} of {sum(result.exercise.points for result in results):g} marks"


def _say(text: str, style: str = "") -> None:
    # As Text, so that brackets in a student's values are not taken for markup.
    Console().print(Text(text, style), soft_wrap=True)
