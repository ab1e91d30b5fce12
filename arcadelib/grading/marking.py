"""Marking one student. The checks run here, and the answers run in a launcher's children."""

import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import arcadelib
from arcadelib.engine.watchdog import TookTooLong, time_limit
from arcadelib.exercises.checking import run_checks
from arcadelib.exercises.course import SOLUTIONS, Course, Lesson
from arcadelib.exercises.exercise import CourseError
from arcadelib.exercises.feedback import Failure, Result, Status, result_text
from arcadelib.exercises.html import result_html
from arcadelib.exercises.key import solved_cell, starter
from arcadelib.exercises.reader import Program, select
from arcadelib.exercises.runner import LocalRunner, NoAnswer
from arcadelib.exercises.statements import statements_of
from arcadelib.grading.intake import Submission
from arcadelib.grading.records import Mark, Record, Settings, Work, digest
from arcadelib.grading.sandbox.launch import Launcher
from arcadelib.grading.sandbox.limits import TimeLimits
from arcadelib.grading.sandbox.remote import remote_answer
from arcadelib.grading.unpacking import unpack
from arcadelib.hosts.feedback import picture_address

SECONDS_FOR_A_CHECK = 120
MOST_CODE_SHOWN = 6000
PRYING = re.compile(
    r"\b(?:setprofile|settrace|_getframe|__code__|__builtins__|sys\.modules|os\.(?:system|fork)"
    r"|(?:import|from) (?:ctypes|gc|socket|subprocess|importlib|inspect|arcadelib\.grading))\b"
    r"|(?<![\w.])(?:exec|eval|open|__import__)(?=\()"
)
IMPORTED = re.compile(r"^\s*(?:import (\w+)|from (\w+)[\w.]* import )", re.MULTILINE)


class Marker:
    def __init__(self, settings: Settings, launcher: Launcher, time_limits: TimeLimits) -> None:
        self.course = Course(*map(Path, settings.courses))
        self._chosen: Collection[str] = settings.lessons or self.course.lessons
        self._seed = settings.seed
        self._source = settings.source
        self._launcher = launcher
        self._limits = time_limits

    def mark(self, submission: Submission, earlier: Record | None = None) -> tuple[Record, int]:
        """The student's record brought up to date, and how many lessons that meant marking."""
        record = Record(submission.student, submission.late)
        record.lessons, record.problems = unpack(submission, self.course)
        for work in record.lessons.values():
            work.source = self._source
        if earlier:
            _inherit(record, earlier, handed_in=bool(submission.files))
        stale = [
            (self.course.lessons[name], work)
            for name, work in record.lessons.items()
            if name in self._chosen and not self._is_current(self.course.lessons[name], work)
        ]
        for lesson, work in stale:
            work.marks = {}
            for name, program in select(work.cells, lesson.exercises).items():
                work.marks[name] = self._mark(lesson, program, work)
            work.marked_by = _checks_digest(lesson, self._seed)
        return record, len(stale)

    def _is_current(self, lesson: Lesson, work: Work) -> bool:
        broken = any(mark.status == Status.BROKEN for mark in work.marks.values())
        return work.marked_by == _checks_digest(lesson, self._seed) and not broken

    def _mark(self, lesson: Lesson, program: Program, work: Work) -> Mark:
        result = self._result(lesson, program)
        lent: list[str] = []
        if result.status is Status.FAILED:
            result, lent = self._second_chance(lesson, program, work) or (result, [])
        if result.status is Status.FAILED and (flaw := _flaw_in(lesson, program.name, self._seed)):
            result = Result(result.exercise, Status.BROKEN, failure=flaw)
        code = "\n\n".join(dict.fromkeys(program.statements)) if program.written else ""
        concern = _concern(result, code)
        if result.status in (Status.BROKEN, Status.NOT_STARTED):
            # What broke may quote a private check, and "check again" is no use after the deadline.
            result = replace(result, failure=None)
        return Mark(
            result.status.value,
            result_text(result),
            result_html(result, picture_address),
            code[-MOST_CODE_SHOWN:],
            result.failure.diagnosis if result.failure else "",
            concern,
            lent,
        )

    def _second_chance(
        self, lesson: Lesson, program: Program, work: Work
    ) -> tuple[Result, list[str]] | None:
        """One mistake costs one exercise: try again with the earlier answers put right.

        A failure here is never shown, since it could quote the solutions that were lent.
        """
        library = lesson.exercises[program.name].library
        wrong = [name for name, mark in work.marks.items() if mark.status != Status.PASSED]
        cells = {name: _solved(lesson, name) for name in wrong if name not in library}
        used = {
            name for text in program.statements for it in statements_of(text) for name in it.uses
        }
        if not (lent := [name for name, cell in cells.items() if cell and name in used]):
            return None
        mended = select([*work.cells, *cells.values()], lesson.exercises)[program.name]
        result = self._result(lesson, mended)
        return None if result.status in (Status.FAILED, Status.NOT_STARTED) else (result, lent)

    def _result(self, lesson: Lesson, program: Program) -> Result:
        name, exercise = program.name, lesson.exercises[program.name]
        if not program.written:
            return run_checks(lesson, name, NoAnswer(), self._seed)
        forbidden = (name, *exercise.library)
        with remote_answer(self._launcher, program, forbidden, self._limits) as runner:
            limit = time_limit(SECONDS_FOR_A_CHECK)
            with suppress(TookTooLong), limit:
                result = run_checks(lesson, name, runner, self._seed)
                if not limit.expired:  # a check may have caught the timeout and blamed the answer
                    return result
        return Result(exercise, Status.BROKEN, failure=Failure("The check never finished."))


def _inherit(record: Record, earlier: Record, *, handed_in: bool) -> None:
    """Keep the marks of work that has not changed, and the work that was not handed in again."""
    for name, old in earlier.lessons.items():
        new = record.lessons.get(name)
        # Grading the first download again must not undo a resubmission that came separately.
        if not new or (new.digest in old.replaced and new.source != old.source):
            record.lessons[name] = replace(old, carried_over=True)
        elif new.cells == old.cells:
            new.marks, new.marked_by, new.replaced = old.marks, old.marked_by, old.replaced
        else:
            new.replaced = [*old.replaced, old.digest]
    if not handed_in:
        record.late, record.problems = earlier.late, earlier.problems


@cache
def _solved(lesson: Lesson, name: str) -> str:
    """The exercise's cell as the answer key has it, or nothing if there is no key."""
    try:
        return solved_cell(lesson, name, starter(lesson, name))
    except CourseError:
        return ""


@cache
def _flaw_in(lesson: Lesson, name: str, seed: int) -> Failure | None:
    """Checks that the worked solution cannot pass are no reason to fail a student."""
    try:
        solution = lesson.solution(name)
    except CourseError:
        return None  # an instructor need not write one
    result = run_checks(lesson, name, LocalRunner(solution, ours=True), seed)
    if result.passed:
        return None
    return Failure(f"The worked solution fails this check too.\n{result_text(result)}")


def _concern(result: Result, code: str) -> str:
    if result.status is Status.BROKEN and result.failure:
        return f"could not be checked. {result.failure.summary}"
    if prying := PRYING.search(code):
        return f"uses `{prying[0]}`, which no exercise needs. Read the code."
    if result.status is Status.FAILED:
        for name in map("".join, IMPORTED.findall(code)):
            if name != "__main__" and not find_spec(name):
                return f"failed, and imports `{name}`, which is not installed here."
    return ""


@cache
def _checks_digest(lesson: Lesson, seed: int) -> str:
    solutions = [folder / SOLUTIONS / f"lesson_{lesson.name}.py" for folder in lesson.folders]
    files = [*lesson.check_files, *filter(Path.exists, solutions)]
    return digest(b"%d" % seed, _library_digest().encode(), *map(Path.read_bytes, files))


@cache
def _library_digest() -> str:
    return digest(*map(Path.read_bytes, sorted(Path(arcadelib.__path__[0]).rglob("*.py"))))
