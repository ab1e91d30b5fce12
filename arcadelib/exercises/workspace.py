"""Putting lessons into a folder without ever overwriting a student's work."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from arcadelib.exercises.course import LESSONS, Course, Workspace, read_workspace, write_workspace
from arcadelib.exercises.exercise import CourseError
from arcadelib.exercises.key import solved_notebook
from arcadelib.exercises.notebook import source_of
from arcadelib.exercises.work import SavedLesson, saved_lessons

UPDATES = "updated"
"""The folder, inside a workspace, for new versions of lessons that the student has edited."""


@dataclass
class Changes:
    """The names of the lessons that `set_up` did something about."""

    added: list[str] = field(default_factory=list)
    refreshed: list[str] = field(default_factory=list)
    """Changed in the course and never touched by the student, so replaced."""
    kept: list[str] = field(default_factory=list)
    """Changed in the course but also by the student, so the new version is in `UPDATES`."""


def set_up(folder: Path, courses: Sequence[Path] = ()) -> Changes:
    """Make a workspace, or bring an older one up to date. It remembers its `courses`."""
    workspace = read_workspace(folder)
    extra = [path.resolve() for path in courses or workspace.courses]
    course = Course(*extra)
    _refuse_course_folder(folder, course)
    folder.mkdir(parents=True, exist_ok=True)
    renamed = {
        copy.lesson.name: copy.path
        for copy in saved_lessons(folder, course)
        if copy.lesson.name in workspace.copied and _is_whole_lesson(copy)
    }
    changes, copied = Changes(), dict(workspace.copied)
    for name, lesson in course.lessons_with_notebooks.items():
        fresh, target = lesson.notebook.read_bytes(), folder / lesson.notebook.name
        if not target.exists():
            target = renamed.get(name, target)
        given, copied[name] = copied.get(name), _digest(fresh)
        if not target.exists():
            target.write_bytes(fresh)
            changes.added.append(name)
        elif given in (None, copied[name]):
            continue
        elif _digest(target.read_bytes()) == given:
            target.write_bytes(fresh)
            changes.refreshed.append(name)
        else:
            (folder / UPDATES).mkdir(exist_ok=True)
            _unused(folder / UPDATES / lesson.notebook.name).write_bytes(fresh)
            changes.kept.append(name)
    write_workspace(folder, Workspace(extra, copied))
    return changes


def write_key(folder: Path, course: Course) -> list[Path]:
    """Write every lesson with its solutions. It replaces an earlier key, but no other notebook."""
    _refuse_course_folder(folder, course)
    notebooks = {
        folder / lesson.notebook.name: solved_notebook(lesson)
        for lesson in course.lessons_with_notebooks.values()
    }
    for path, notebook in notebooks.items():
        if path.exists() and not _is_untouched_key(path):
            raise CourseError(f"{path} may hold someone's work. Choose an empty folder.")
        notebook["metadata"]["arcadelib_key"] = _digest(json.dumps(notebook).encode())
    folder.mkdir(parents=True, exist_ok=True)
    for path, notebook in notebooks.items():
        text = json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"
        path.write_text(text, encoding="utf-8")
    if extra := list(course.folders[1:]):
        write_workspace(folder, Workspace(extra, {}))
    return list(notebooks)


def _is_whole_lesson(copy: SavedLesson) -> bool:
    """A scratch notebook may have an exercise or two in it, but not most of them."""
    present = [program for program in copy.programs.values() if program.statements]
    return len(present) > len(copy.programs) / 2


def _refuse_course_folder(folder: Path, course: Course) -> None:
    if folder.resolve() in [top / LESSONS for top in course.folders]:
        raise CourseError(f"{folder} holds the course's own lessons. Choose another folder.")


def _digest(notebook: bytes) -> str:
    """Running a notebook and saving it leaves this alone. Any edit to a cell changes it."""
    try:
        cells = [source_of(cell) for cell in json.loads(notebook)["cells"]]
    except ValueError, LookupError, TypeError, AttributeError:
        return ""
    return hashlib.sha256(json.dumps([cell for cell in cells if cell]).encode()).hexdigest()


def _is_untouched_key(path: Path) -> bool:
    data = path.read_bytes()
    digest = _digest(data)
    return bool(digest) and digest.encode() in data


def _unused(path: Path) -> Path:
    """The path, or the first of `name-2`, `name-3` and so on that is free."""
    candidate, number = path, 1
    while candidate.exists():
        number += 1
        candidate = path.with_stem(f"{path.stem}-{number}")
    return candidate
