"""Making a Gradescope autograder. Run as a module, this is the autograder itself."""

import json
import os
import re
import sys
import tempfile
import time
import zipfile
from collections.abc import Iterator
from contextlib import closing
from dataclasses import asdict, replace
from importlib.metadata import requires
from pathlib import Path
from typing import Any

from arcadelib.exercises.course import CHECKS, LESSONS, OUR_FOLDER, SOLUTIONS
from arcadelib.exercises.exercise import CourseError
from arcadelib.grading.choices import Choices
from arcadelib.grading.grades import PENDING, LessonGrade, concerns, grade_lesson, lessons_in
from arcadelib.grading.intake import Student, Submission, files_under
from arcadelib.grading.marking import Marker
from arcadelib.grading.records import RECORDS, SETTINGS, VERSION, Record, Settings, Store, replacing
from arcadelib.grading.sandbox.launch import NoSandbox, Sandbox
from arcadelib.grading.sandbox.limits import TimeLimits
from arcadelib.grading.scheme import schemes_for

PACKAGE = Path(__file__).resolve().parents[1]
SCRIPTS = ("setup.sh", "run_autograder")
NEEDED = re.compile(r"(ipython|numpy|pillow|platformdirs|pytest)\b")
PRIVATE = "private"
NOBODY = 65534
EXECUTABLE_FILE = 0o100755 << 16  # a zip keeps Unix's mode in the top half of its attributes


def write_autograder(out: Path, choices: Choices) -> Settings:
    settings = choices.settings()
    if out.exists() and not _is_autograder(out):
        raise CourseError(f"{out} is not an autograder from arcadelib. Choose another name.")
    homes = {f"{PRIVATE}/course-{n}": Path(path) for n, path in enumerate(settings.courses, 1)}
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out.parent) as folder:
        draft = Path(folder, out.name)
        with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            for name in SCRIPTS:
                script = zipfile.ZipInfo(name)
                script.external_attr = EXECUTABLE_FILE
                source = Path(__file__).parent / "templates" / name
                archive.writestr(script, source.read_text(encoding="utf-8"))
            needed = filter(NEEDED.match, requires("arcadelib") or [])
            archive.writestr("requirements.txt", "\n".join(it for it in needed if ";" not in it))
            packed = {"version": VERSION, **asdict(replace(settings, courses=list(homes)))}
            archive.writestr(f"{PRIVATE}/{RECORDS}/{SETTINGS}", json.dumps(packed))
            for path, name in _contents({"arcadelib/course": OUR_FOLDER, **homes}):
                archive.write(path, name)
        draft.replace(out)
    return settings


def _is_autograder(path: Path) -> bool:
    return zipfile.is_zipfile(path) and zipfile.Path(path, f"{PRIVATE}/{RECORDS}/").exists()


def _contents(courses: dict[str, Path]) -> Iterator[tuple[Path, str]]:
    for file in files_under(PACKAGE, "arcadelib/"):
        if not file.name.startswith("arcadelib/course/"):
            yield Path(file.location), file.name
    for home, folder in courses.items():
        for part in (LESSONS, CHECKS, SOLUTIONS):
            if (folder / part).is_dir():
                for file in files_under(folder / part, f"{home}/{part.as_posix()}/"):
                    yield Path(file.location), file.name


def run_autograder(root: Path) -> None:
    """Grade `root/submission` into `root/results/results.json`."""
    began = time.monotonic()
    try:
        results = _grade(root)
    except NoSandbox as error:
        print(f"This container cannot confine students' code ({error.reason}), so none was run.")
        results = _no_score("The autograder could not start")
    with replacing(root / "results" / "results.json") as file:
        json.dump(results | {"execution_time": round(time.monotonic() - began)}, file, indent=1)


def _grade(root: Path) -> dict[str, Any]:
    source = root / "source"
    settings = Store(source / PRIVATE).settings()
    assert settings
    settings.courses = [str(source / home) for home in settings.courses]
    submission = Submission(Student("student"), list(files_under(root / "submission")))
    # The container holds one student, and run_autograder has closed the checks to other users.
    account = NOBODY if os.geteuid() == 0 else None
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Sandbox(Path(folder), account=account)) as sandbox,
    ):
        marker = Marker(settings, sandbox, TimeLimits())
        record, _ = marker.mark(submission)
    schemes = schemes_for(lessons_in(record), marker.course, settings)
    grades = [grade_lesson(record, scheme, {}) for scheme in schemes.values()]
    for heading, text in concerns(record, grades):
        print(f"{heading}: {text}")  # only the instructor sees this
    return _results(record, grades)


def _no_score(cause: str) -> dict[str, Any]:
    """With no score, Gradescope reports an error in the autograder instead of a mark."""
    return {"output": f"{cause}, through no fault of yours. Please tell your instructor."}


def _results(record: Record, grades: list[LessonGrade]) -> dict[str, Any]:
    notes = [f"{it.file} was not graded: {it.cause}" for it in record.problems if it.serious]
    tests = []
    for grade in grades:
        work = record.lessons.get(grade.scheme.lesson)
        notes.append(f"{grade.scheme.title}: {f'graded {work.file}' if work else grade.status}.")
        tests += [
            {
                "name": f"{grade.scheme.title}: {item.name}",
                "score": item.score or 0,
                "max_score": item.max_score,
                "status": "passed" if item.status == "passed" else "failed",
                "output": work.marks[item.name].text if work else f"The lesson is {grade.status}.",
                "output_format": "text",
            }
            for item in grade.items
        ]
    if any(item.status == PENDING for grade in grades for item in grade.items):
        return _no_score("A check failed")
    if not grades:
        notes.append("No lesson was found. Hand in the .ipynb file itself.")
    return {
        "score": sum(grade.score or 0 for grade in grades),
        "output": "\n".join(notes),
        "visibility": "visible",
        "stdout_visibility": "hidden",
        "tests": tests,
    }


if __name__ == "__main__":
    run_autograder(Path(sys.argv[1]).resolve())
