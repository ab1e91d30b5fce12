"""A student's progress, read from their saved notebooks."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from arcadelib.exercises.checking import run_checks
from arcadelib.exercises.course import Course, Lesson
from arcadelib.exercises.exercise import Function
from arcadelib.exercises.feedback import Result
from arcadelib.exercises.loading import load
from arcadelib.exercises.notebook import UnreadableNotebook, read_code
from arcadelib.exercises.reader import Program, identify, select
from arcadelib.exercises.runner import LocalRunner


@dataclass(frozen=True)
class SavedLesson:
    """A student's copy of a lesson. Nothing in it runs until it is asked about."""

    path: Path
    lesson: Lesson
    programs: dict[str, Program]
    modified: float

    def result(self, name: str) -> Result:
        return _checked(self.lesson, self.programs[name])[0]

    def results(self) -> list[Result]:
        return [self.result(name) for name in self.lesson.exercises]

    def solved(self, name: str) -> Function | None:
        """The student's answer, if it passes."""
        return _checked(self.lesson, self.programs[name])[1]


@lru_cache(maxsize=512)
def _checked(lesson: Lesson, program: Program) -> tuple[Result, Function | None]:
    runner = load(program)
    result = run_checks(lesson, program.name, runner)
    return result, runner.answer if result.passed and isinstance(runner, LocalRunner) else None


def read_saved(path: Path, course: Course) -> list[SavedLesson]:
    """The lessons that the notebook is a copy of, known by its content. Usually there is one."""
    cells = read_code(path)
    return [
        SavedLesson(path, lesson, select(cells, lesson.names), path.stat().st_mtime)
        for lesson in identify(cells, course)
    ]


def saved_lessons(folder: Path, course: Course) -> list[SavedLesson]:
    """A copy of each lesson in the folder, passing over any file that cannot be read."""
    copies = []
    for path in sorted(folder.glob("*.ipynb")):
        with suppress(UnreadableNotebook):
            copies += read_saved(path, course)
    return best_copies(copies)


def best_copies(copies: Iterable[SavedLesson]) -> list[SavedLesson]:
    """Of two copies of a lesson, the one with more answers written counts; then the newer."""
    ranked = sorted(copies, key=lambda copy: (copy.lesson.name, _written(copy), copy.modified))
    return list({copy.lesson.name: copy for copy in ranked}.values())


def _written(copy: SavedLesson) -> int:
    return sum(program.written for program in copy.programs.values())


class Unsaved(NamedTuple):
    """An answer that passed in this kernel. It stands until the notebook is next saved."""

    answer: Function
    checked: float


class Work(Mapping[str, Function]):
    """A student's solved exercises, by name.

    An answer is loaded and checked when it is first asked for, so a game pays only for its parts.
    """

    def __init__(self, saved: Iterable[SavedLesson], unsaved: Mapping[str, Unsaved]) -> None:
        self._saved = {
            name: copy for copy in saved for name in copy.programs if copy.programs[name].written
        }
        self._unsaved = {
            name: answer
            for name, (answer, checked) in unsaved.items()
            if name not in self._saved or self._saved[name].modified < checked
        }

    def __getitem__(self, name: str) -> Function:
        answer = self._unsaved.get(name) or self._saved[name].solved(name)
        if answer is None:
            raise KeyError(name)
        return answer

    def __iter__(self) -> Iterator[str]:
        return (name for name in {**self._saved, **self._unsaved} if name in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __repr__(self) -> str:
        return f"Solved so far: {', '.join(self) or 'nothing yet'}."
