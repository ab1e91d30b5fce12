"""Where a course keeps its lessons, checks and solutions."""

import importlib.util
import json
import re
import sys
import zlib
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from types import ModuleType
from typing import Any

from arcadelib.engine.slips import did_you_mean
from arcadelib.exercises.exercise import CourseError, Exercise, Function
from arcadelib.exercises.notebook import UnreadableNotebook, read_notebook, source_of

LESSONS = Path("lessons")
CHECKS = Path("tests", "exercises")
SOLUTIONS = Path("solutions")
WORKSPACE_FILE = ".arcadelib.json"
WORKSPACE_VERSION = 1

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the course inside the package. In a checkout it lies beside it.
OUR_FOLDER = _PACKAGE / "course" if (_PACKAGE / "course").is_dir() else _PACKAGE.parent
_DECLARATION = re.compile(r"""\bExercise\(\s*["'](\w+)["']""")


@dataclass(frozen=True)
class Lesson:
    """A notebook, `NN_topic.ipynb`, and the files that share its name."""

    name: str
    folders: tuple[Path, ...]

    @property
    def notebook(self) -> Path:
        if not (paths := self._all(LESSONS / f"{self.name}.ipynb")):
            raise CourseError(f"the course has no lessons/{self.name}.ipynb.")
        return paths[-1]

    def read_notebook(self) -> dict[str, Any]:
        """A fresh copy, which the caller may change."""
        try:
            return read_notebook(self.notebook)
        except UnreadableNotebook as error:
            raise CourseError(f"{self.notebook}: {error}") from error

    @property
    def title(self) -> str:
        """The notebook's first heading, or else its name."""
        cells = self.read_notebook()["cells"]
        text = "\n".join(source_of(cell) for cell in cells if cell["cell_type"] == "markdown")
        heading = re.search(r"^# +(.+)", text, re.MULTILINE)
        return heading[1] if heading else self.name

    @property
    def check_files(self) -> list[Path]:
        return self._all(CHECKS / f"test_{self.name}.py")

    @cached_property
    def names(self) -> tuple[str, ...]:
        """The names of the exercises, found without the cost of importing their checks."""
        sources = [path.read_text(encoding="utf-8") for path in self.check_files]
        return tuple(dict.fromkeys(_DECLARATION.findall("\n".join(sources))))

    @cached_property
    def checks(self) -> list[Function]:
        members = [item for path in self.check_files for item in vars(load_module(path)).items()]
        return [
            check
            for name, check in members
            if name.startswith("test") and hasattr(check, "exercise")
        ]

    @cached_property
    def exercises(self) -> dict[str, Exercise]:
        """By name. A later folder adds checks to an exercise; the first declaration stands."""
        exercises: dict[str, Exercise] = {}
        for check in self.checks:
            exercises.setdefault(vars(check)["exercise"].name, vars(check)["exercise"])
        return exercises

    def checks_of(self, name: str) -> list[Function]:
        return [check for check in self.checks if vars(check)["exercise"].name == name]

    def solution(self, name: str) -> Function:
        for path in reversed(self._all(SOLUTIONS / f"lesson_{self.name}.py")):
            solution: Function | None = getattr(load_module(path), name, None)
            if solution:
                return solution
        raise CourseError(f"solutions/lesson_{self.name}.py has no solution for `{name}`.")

    def _all(self, file: Path) -> list[Path]:
        return [folder / file for folder in self.folders if (folder / file).is_file()]


class Course:
    """Our course, with an instructor's own `folders` laid over it.

    Each has `lessons/`, `tests/exercises/` and `solutions/`, or some of them. Checks add up;
    a notebook replaces an earlier folder's of the same name.
    """

    def __init__(self, *folders: Path) -> None:
        for folder in folders:
            if not (folder / CHECKS).is_dir() and not (folder / LESSONS).is_dir():
                raise CourseError(
                    f"{folder} is not a course: it has neither lessons/ nor tests/exercises/."
                )
        self.folders = tuple(dict.fromkeys([OUR_FOLDER, *(path.resolve() for path in folders)]))
        notebooks = {path.stem for top in self.folders for path in (top / LESSONS).glob("*.ipynb")}
        checked = {
            path.stem.removeprefix("test_")
            for top in self.folders
            for path in (top / CHECKS).glob("test_*.py")
        }
        self.lessons = {name: Lesson(name, self.folders) for name in sorted(notebooks | checked)}
        self.lessons_with_notebooks = {name: self.lessons[name] for name in sorted(notebooks)}

    @classmethod
    def at(cls, folder: Path) -> Course:
        """The course for the notebooks in a folder: a workspace, or a course's own `lessons/`."""
        folder = folder.resolve()
        if folder.name == LESSONS.name and (folder.parent / CHECKS).is_dir():
            return cls(folder.parent)
        return cls(*read_workspace(folder).courses)

    @property
    def names(self) -> list[str]:
        """The name of every exercise."""
        return [name for lesson in self.lessons.values() for name in lesson.names]

    def lesson(self, name: str) -> Lesson:
        """By its name or the start of it, such as "01". A spreadsheet's "1" is that too."""
        start = name.zfill(2) if name.isdigit() else name
        matches = [lesson for lesson in self.lessons.values() if lesson.name.startswith(start)]
        if name not in self.lessons and len(matches) != 1:
            raise CourseError(f"there is no lesson {name!r}.{did_you_mean(name, self.lessons)}")
        return self.lessons.get(name) or matches[0]

    def lesson_with(self, exercise: str) -> Lesson:
        for lesson in self.lessons.values():
            if exercise in lesson.names:
                return lesson
        raise CourseError(
            f"there is no exercise called {exercise!r}.{did_you_mean(exercise, self.names)} "
            "An answer must keep the name that the lesson gave it."
        )


@dataclass(frozen=True)
class Workspace:
    """What `arcadelib start` remembers about a student's folder."""

    courses: list[Path]
    copied: dict[str, str]
    """For each lesson, a digest of the version that the student was last given."""


def read_workspace(folder: Path) -> Workspace:
    path = folder / WORKSPACE_FILE
    if not path.exists():
        return Workspace([], {})
    try:
        record = json.loads(path.read_bytes())
        if record["version"] > WORKSPACE_VERSION:
            raise CourseError(f"{path} was written by a newer arcadelib. Please upgrade.")
        return Workspace([folder / course for course in record["courses"]], dict(record["copied"]))
    except (ValueError, LookupError, TypeError) as error:
        raise CourseError(
            f"{path} is damaged. It holds none of your work: delete it, "
            "and run `arcadelib start` again."
        ) from error


def write_workspace(folder: Path, workspace: Workspace) -> None:
    courses = [str(path) for path in workspace.courses]
    record = {"version": WORKSPACE_VERSION, "courses": courses, "copied": workspace.copied}
    (folder / WORKSPACE_FILE).write_text(json.dumps(record, indent=1), encoding="utf-8")


def load_module(path: Path) -> ModuleType:
    """Import a file of checks or solutions, again if it has been edited."""
    return _load_module(path, path.stat().st_mtime_ns)


@cache
def _load_module(path: Path, modified: int) -> ModuleType:
    name = f"course_{zlib.crc32(bytes(path)):x}_{path.stem}"
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec and spec.loader
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except Exception as error:
        raise CourseError(f"{path} cannot be imported: {type(error).__name__}: {error}") from error
    return module
