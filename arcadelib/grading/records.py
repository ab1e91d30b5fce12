"""What a results folder remembers between runs: versioned JSON, each file replaced whole."""

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, TextIO

from arcadelib.exercises.exercise import CourseError
from arcadelib.grading.intake import Student

VERSION = 1
RECORDS = "records"
SETTINGS = "class.json"
DIGEST_LETTERS = 16


@dataclass
class Mark:
    """What the checks made of one answer."""

    status: str
    text: str
    html: str
    """The same feedback as `text`, with everything of the student's escaped."""
    code: str = ""
    diagnosis: str = ""
    concern: str = ""
    """Why a person should look at it, if one should."""
    lent: list[str] = field(default_factory=list)
    """Earlier answers that were wrong, and that it passed only with the solutions of."""


@dataclass
class Work:
    """A student's copy of one lesson. Its code is kept, so it can be regraded without its file."""

    file: str
    cells: list[str]
    passed_over: list[str] = field(default_factory=list)
    marks: dict[str, Mark] = field(default_factory=dict)
    marked_by: str = ""
    """A digest of the checks, library and seed that gave the marks."""
    source: str = ""
    """The folder or zip that it came in."""
    replaced: list[str] = field(default_factory=list)
    """The digests of the different versions that were graded before it."""
    carried_over: bool = False
    """Whether it was absent from the latest submissions."""

    @property
    def digest(self) -> str:
        return digest(json.dumps(self.cells).encode())


@dataclass
class Problem:
    """A file that was not graded."""

    file: str
    cause: str
    lesson: str = ""
    serious: bool = False
    """Whether it looks like an attempt to hand in a lesson."""


@dataclass
class Record:
    student: Student
    late: bool = False
    lessons: dict[str, Work] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    fault: str = ""
    """What went wrong in the grader, if it could not finish with this student."""


@dataclass
class Settings:
    """The choices that decide marks. They are the same for the whole class."""

    seed: int
    courses: list[str] = field(default_factory=list)
    lessons: dict[str, float | None] = field(default_factory=dict)
    """The chosen lessons, each with what it is marked out of if that was given."""
    points: dict[str, float] = field(default_factory=dict)
    roster: str = ""
    source: str = ""
    students: dict[str, list[int]] = field(default_factory=dict)
    """The sizes of each student's files, by which the class is recognised."""


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder / RECORDS

    def settings(self) -> Settings | None:
        path = self.folder / SETTINGS
        with _damage_reported(path, "It holds the class's seed: restore it, or grade afresh"):
            return Settings(**_read(path)) if path.exists() else None

    def save_settings(self, settings: Settings) -> None:
        _write(self.folder / SETTINGS, asdict(settings))

    def load(self, key: str) -> Record | None:
        path = self._path(key)
        return self._load(path) if path.exists() else None

    def save(self, record: Record) -> None:
        _write(self._path(record.student.key), asdict(record))

    def __iter__(self) -> Iterator[Record]:
        return map(self._load, sorted(self.folder.glob("student-*.json")))

    def _path(self, key: str) -> Path:
        return self.folder / f"student-{digest(key.encode())}.json"

    def _load(self, path: Path) -> Record:
        with _damage_reported(path, "Delete it, and that student will be graded afresh"):
            record = _read(path)
            for work in record["lessons"].values():
                work["marks"] = {name: Mark(**mark) for name, mark in work["marks"].items()}
            record["lessons"] = {name: Work(**work) for name, work in record["lessons"].items()}
            record["problems"] = [Problem(**problem) for problem in record["problems"]]
            return Record(Student(**record.pop("student")), **record)


def digest(*pieces: bytes) -> str:
    return hashlib.sha256(b"\0".join(pieces)).hexdigest()[:DIGEST_LETTERS]


@contextmanager
def replacing(path: Path, encoding: str = "utf-8") -> Iterator[TextIO]:
    """Write a file so that it is always either wholly old or wholly new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.getpid()}.draft")
    try:
        with draft.open("w", encoding=encoding, errors="replace", newline="") as file:
            yield file
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _write(path: Path, fields: dict[str, Any]) -> None:
    with replacing(path) as file:
        file.write(json.dumps({"version": VERSION, **fields}))


def _read(path: Path) -> dict[str, Any]:
    fields: dict[str, Any] = json.loads(path.read_bytes())
    if fields.pop("version") > VERSION:
        raise CourseError(f"{path} was written by a newer arcadelib. Please upgrade.")
    return fields


@contextmanager
def _damage_reported(path: Path, advice: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise CourseError(f"{path} is damaged. {advice}.") from error
