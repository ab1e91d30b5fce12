"""Finding the lessons among one student's files, by content, within stated limits."""

import io
import re
import zipfile
from collections import defaultdict
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from arcadelib.exercises.course import Course
from arcadelib.exercises.notebook import (
    MAX_NOTEBOOK_BYTES,
    UnreadableNotebook,
    code_cells,
    parse_notebook,
)
from arcadelib.exercises.reader import identify, select
from arcadelib.grading.intake import File, Submission, escapes, members, open_zip
from arcadelib.grading.records import Problem, Work
from arcadelib.grading.sandbox.limits import MEGABYTE

MOST_FILES = 2000
MOST_BYTES = 500 * MEGABYTE
"""For all that one student hands in, unpacked."""
MOST_ZIP_BYTES = 200 * MEGABYTE
MOST_NESTED_ZIPS = 3
ZIP_START = b"PK\x03\x04"
# Python unpacks the other methods without regard to how much was asked for.
SAFE_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
MEANT_AS_WORK = re.compile(r"\.(ipynb|pdf|html?|zip|rar|7z|tar|tgz|gz)$|/$", re.IGNORECASE)
SEARCHED_FOR_CLUES = MEGABYTE

_class_archive = lru_cache(maxsize=1)(open_zip)  # or its index would be read again for each student


class _Copy(NamedTuple):
    file: File
    cells: list[str]


def unpack(submission: Submission, course: Course) -> tuple[dict[str, Work], list[Problem]]:
    """The student's copy of each lesson, and the files that could not be used."""
    search = _Search(course)
    archive = _class_archive(submission.archive) if submission.archive else None
    search.look_through(submission.files, archive)
    lessons = {name: _choose(copies, course, name) for name, copies in search.copies.items()}
    return lessons, search.problems


def _choose(copies: list[_Copy], course: Course, lesson: str) -> Work:
    """The copy with more answers written counts; then the newer; then the later name."""

    def rank(copy: _Copy) -> tuple[int, tuple[float, ...], str]:
        programs = select(copy.cells, course.lessons[lesson].names).values()
        return sum(program.written for program in programs), copy.file.moment, copy.file.name

    best = max(copies, key=rank) if len(copies) > 1 else copies[0]
    others = [copy.file.name for copy in copies if copy.cells != best.cells]
    return Work(best.file.name, best.cells, passed_over=others)


class _Search:
    def __init__(self, course: Course) -> None:
        self.course = course
        self.copies: dict[str, list[_Copy]] = defaultdict(list)
        self.problems: list[Problem] = []
        self.files_left = MOST_FILES
        self.bytes_left = MOST_BYTES

    def look_through(
        self, files: list[File], archive: zipfile.ZipFile | None, depth: int = 0
    ) -> None:
        # Notebooks first, so that a folder of pictures cannot use up the limits before them.
        for file in sorted(files, key=lambda file: (not file.name.endswith(".ipynb"), file.size)):
            if self.files_left < 0:
                return
            self.files_left -= 1
            data = b""
            try:
                data = self._read(file, archive)
                if data.startswith(ZIP_START):
                    self._look_inside(file, data, depth + 1)
                else:
                    self._keep(file, code_cells(parse_notebook(data)))
            except UnreadableNotebook as error:
                text = data[:SEARCHED_FOR_CLUES].decode(errors="replace")
                serious = self.files_left < 0 or bool(MEANT_AS_WORK.search(file.name))
                lessons = self._lessons_of(file, [text]) if serious or '"cells"' in text else []
                self.problems += [
                    Problem(file.name, str(error), lesson, serious or bool(lesson))
                    for lesson in lessons or [""]
                ]

    def _read(self, file: File, archive: zipfile.ZipFile | None) -> bytes:
        if self.files_left < 0:
            raise UnreadableNotebook(f"there are more than {MOST_FILES:,} files. Hand in fewer.")
        if escapes(file.name):
            raise UnreadableNotebook("its path leads out of the zip.")
        most = MOST_ZIP_BYTES if file.name.lower().endswith(".zip") else MAX_NOTEBOOK_BYTES
        if file.size > most:
            raise UnreadableNotebook(
                f"it is larger than {most // MEGABYTE} MB. Hand in the notebook alone, "
                "with its outputs cleared."
            )
        if file.size > self.bytes_left:
            raise UnreadableNotebook(f"the files unpack to more than {MOST_BYTES // MEGABYTE} MB.")
        self.bytes_left -= file.size
        try:
            with _open(file, archive) as stream:
                return stream.read(file.size)
        except UnreadableNotebook:
            raise
        except Exception as error:  # zipfile has no one class for a damaged or locked member
            reason = getattr(error, "strerror", None) or "the zip is damaged, or has a password"
            raise UnreadableNotebook(f"it cannot be opened: {reason}.") from error

    def _look_inside(self, file: File, data: bytes, depth: int) -> None:
        if depth > MOST_NESTED_ZIPS:
            raise UnreadableNotebook(f"it is inside more than {MOST_NESTED_ZIPS} other zips.")
        try:
            archive = open_zip(io.BytesIO(data))
        except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
            raise UnreadableNotebook("the zip is cut short or damaged.") from error
        inner = [
            member._replace(name=f"{file.name}/{member.name}", moment=file.moment + member.moment)
            for member in members(archive)
        ]
        if not inner:
            raise UnreadableNotebook("the zip is empty.")
        self.look_through(inner, archive, depth)

    def _keep(self, file: File, cells: list[str]) -> None:
        lessons = self._lessons_of(file, cells)
        for lesson in lessons:
            self.copies[lesson].append(_Copy(file, cells))
        if not lessons:
            self.problems.append(Problem(file.name, "it has none of the course's exercises."))

    def _lessons_of(self, file: File, cells: list[str]) -> list[str]:
        """By its exercises or, if it shows none, by its name."""
        if lessons := identify(cells, self.course):
            return [lesson.name for lesson in lessons]
        stem = PurePosixPath(file.name).name.lower()
        return sorted(name for name in self.course.lessons if name.lower() in stem)[-1:]


def _open(file: File, archive: zipfile.ZipFile | None) -> IO[bytes]:
    if archive:
        if archive.getinfo(file.location).compress_type not in SAFE_METHODS:
            raise UnreadableNotebook("it is compressed in an unusual way. Use an ordinary zip.")
        return archive.open(file.location)
    path = Path(file.location)
    if path.is_symlink() or not (path.is_file() or path.is_dir()):
        raise UnreadableNotebook("it is a link or a device. Hand in the file itself.")
    return path.open("rb")
