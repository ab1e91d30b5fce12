"""Who handed in which files, in a folder or in an LMS's zip. Nothing is unpacked or changed."""

import re
import unicodedata
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from arcadelib.exercises.exercise import CourseError

LITTER = re.compile(
    r"\.[^.].*|.*~|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini|site-packages|node_modules"
)
NOT_WORK = (".csv", ".xlsx", ".md")
"""Loose among the submissions, these are the instructor's own lists and notes."""
LESSON_FILE = re.compile(r"\d\d_")
MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_.*")
CANVAS = re.compile(
    r"(?P<name>.*?)_(?P<late>LATE_)?(?P<id>\d+)_(?:(?P<upload>\d+)_.+|(?:text|link)\.html)"
)
CANVAS_ANONYMOUS = re.compile(r"(?P<late>LATE_)?(?P<name>anon_[^_]+)_(?:(?P<upload>\d+)_)?.+")


@dataclass(frozen=True)
class Student:
    name: str
    canvas_id: str = ""
    moodle_id: str = ""

    @property
    def key(self) -> str:
        """Tells namesakes apart."""
        return "_".join(filter(None, [self.name, self.canvas_id, self.moodle_id]))


class File(NamedTuple):
    name: str
    """Its path among the submissions, with forward slashes."""
    size: int
    moment: tuple[float, ...]
    """Sorts from oldest to newest."""
    location: str
    """Its path on disk, or its exact name in the zip."""


@dataclass
class Submission:
    student: Student
    files: list[File] = field(default_factory=list)
    late: bool = False
    archive: Path | None = None


class Intake(NamedTuple):
    submissions: list[Submission]
    skipped: list[str]
    """A sentence for each file that belongs to nobody."""


def take_in(source: Path) -> Intake:
    archive = None if source.is_dir() else source
    files = _unwrapped(_zipped_files(source) if archive else list(files_under(source)), archive)
    found: dict[Student, Submission] = {}
    skipped = []
    if not archive and not any(_lms_named(file.name.partition("/")[0]) for file in files):
        for folder in source.iterdir():  # an empty folder is a student who handed in nothing
            if folder.is_dir() and not is_litter(folder.name):
                student = _owner(folder.name, loose=False)[0]
                found[student] = Submission(student)
    for file in files:
        top, inside, _ = file.name.partition("/")
        if escapes(top + inside):
            skipped.append(f"`{file.name}` was refused: its path leads out of the zip.")
        elif not inside and top.lower().endswith(NOT_WORK) and not _lms_named(top):
            skipped.append(f"`{file.name}` was not taken for a submission.")
        else:
            student, late, upload = _owner(top, loose=not inside)
            submission = found.setdefault(student, Submission(student, archive=archive))
            submission.files.append(file._replace(moment=(upload, *file.moment)))
            submission.late |= late
    if not found:
        raise CourseError(f"{source} holds no submissions.")
    return Intake(sorted(found.values(), key=lambda found: found.student.key), skipped)


def files_under(folder: Path, prefix: str = "") -> Iterator[File]:
    """Links are listed but never followed: one could lead to somebody else's work."""
    for path in sorted(folder.iterdir()):
        name = prefix + _tidy(path.name)
        if is_litter(path.name):
            continue
        if path.is_dir() and not path.is_symlink():
            try:
                yield from files_under(path, name + "/")
                continue
            except OSError, RecursionError:
                name += "/"  # reading it will fail, and say why
        status = path.lstat()
        yield File(name, status.st_size, (status.st_mtime,), str(path))


def open_zip(file: Path | IO[bytes]) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(file, metadata_encoding="utf-8")  # macOS does not mark its UTF-8
    except UnicodeDecodeError:
        return zipfile.ZipFile(file)


def members(archive: zipfile.ZipFile) -> list[File]:
    files = [
        File(_tidy(info.filename).removeprefix("./"), info.file_size, info.date_time, info.filename)
        for info in archive.infolist()
    ]
    return [file for file in files if not file.name.endswith("/") and not is_litter(file.name)]


def is_litter(name: str) -> bool:
    return any(map(LITTER.fullmatch, name.split("/")))


def escapes(name: str) -> bool:
    return name.startswith("/") or ".." in name.split("/") or bool(re.match(r"[A-Za-z]:/", name))


def _tidy(name: str) -> str:
    printable = "".join(letter if letter.isprintable() else " " for letter in name)
    return unicodedata.normalize("NFC", printable).replace("\\", "/")


def _zipped_files(source: Path) -> list[File]:
    try:
        with open_zip(source) as archive:
            return members(archive)
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise CourseError(
            f"{source} is not a folder or a whole zip. Put the submissions in a folder, "
            "or download them again."
        ) from error


def _unwrapped(files: list[File], archive: Path | None) -> list[File]:
    """Without the one folder that zipping or unzipping may have put around the whole class."""
    tops = {file.name.partition("/")[0] for file in files}
    inner = [file._replace(name=file.name.partition("/")[2]) for file in files]
    if len(tops) != 1 or not all(file.name for file in inner) or _lms_named(tops.pop()):
        return files
    names = {file.name.partition("/")[0] for file in inner}
    several_students = len(names) > 1 and not any(map(LESSON_FILE.match, names))
    return inner if any(map(_lms_named, names)) or (archive and several_students) else files


def _lms_named(name: str) -> bool:
    return any(pattern.fullmatch(name) for pattern in (MOODLE, CANVAS_ANONYMOUS, CANVAS))


def _owner(name: str, *, loose: bool) -> tuple[Student, bool, int]:
    """The student, whether Canvas marked it late, and Canvas's number for the upload."""
    name = _tidy(name)
    if found := MOODLE.fullmatch(name):
        return Student(found["name"], moodle_id=found["id"]), False, 0
    if not loose:
        return Student(name), False, 0
    if found := CANVAS_ANONYMOUS.fullmatch(name) or CANVAS.fullmatch(name):
        canvas_id = found.groupdict().get("id", "")
        student = Student(found["name"] or canvas_id, canvas_id)
        return student, bool(found["late"]), int(found["upload"] or 0)
    stem = name.partition(".ipynb")[0] if ".ipynb" in name else PurePosixPath(name).stem
    return Student(stem), False, 0
