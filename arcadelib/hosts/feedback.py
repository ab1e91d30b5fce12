"""What a student calls about their exercises: check, hint, stub, my_work and progress.

Each shows HTML in a notebook or the book, and prints text anywhere else.
"""

import sys
import time
from collections import Counter
from pathlib import Path
from typing import Any

from arcadelib.engine.frame import Frame
from arcadelib.exercises import html
from arcadelib.exercises.checking import run_checks
from arcadelib.exercises.course import Course, Lesson
from arcadelib.exercises.course_map import course_map, map_html, map_text
from arcadelib.exercises.exercise import CourseError, Function
from arcadelib.exercises.feedback import hints_text, result_text
from arcadelib.exercises.key import starter
from arcadelib.exercises.runner import LocalRunner
from arcadelib.exercises.work import Unsaved, Work, saved_lessons
from arcadelib.hosts.choice import current_page
from arcadelib.hosts.headless import png

PICTURE_SCALE = 2
"""Pictures stay sharp on high-density screens."""

_passed_here: dict[str, Unsaved] = {}
"""Answers that passed in this kernel. JupyterLab may not have saved them yet."""
_hints_opened: Counter[str] = Counter()


def check(answer: Function) -> None:
    """Run an exercise's checks on your function or class, as in `check(polar)`."""
    if not callable(answer):
        raise CourseError(
            f"check takes the function itself, as in check(polar), but it got {answer!r:.60}. "
            "Leave out any quotes or brackets. If the name now stands for something else, "
            "run the exercise's cell again."
        )
    lesson, name = _find(answer)
    result = run_checks(lesson, name, LocalRunner(answer))
    if result.passed:
        _passed_here[name] = Unsaved(answer, time.time())
    else:
        _passed_here.pop(name, None)
    page = current_page.get()
    encode = page.picture_address if page else picture_address
    _show(result_text(result), lambda: html.result_html(result, encode))


def hint(exercise: Function | str) -> None:
    """Show a hint, as in `hint(polar)`. Ask again for the next one."""
    lesson, name = _find(exercise)
    _hints_opened[name] += 1
    declared, opened = lesson.exercises[name], _hints_opened[name]
    _show(hints_text(declared, opened), lambda: html.hints_html(declared, opened))


def stub(exercise: Function | str) -> None:
    """Get an exercise's cell back as it first was, as in `stub("polar")`.

    It is printed and, in a notebook, put in a new cell below. Nothing of yours is replaced.
    """
    source = starter(*_find(exercise))
    print(source)
    if shell := _shell():
        shell.set_next_input(source)


def my_work() -> Work:
    """Your solved exercises from every lesson, for `play(Asteroids, using=my_work())`."""
    folder = Path.cwd()
    return Work(saved_lessons(folder, Course.at(folder)), _passed_here)


def progress() -> None:
    """Show the lessons, and your marks in each as it was last saved."""
    folder = Path.cwd()
    stops = course_map(folder, Course.at(folder), list(_passed_here))
    _show(map_text(stops), lambda: map_html(stops))


def picture_address(frame: Frame) -> str:
    """A drawing as a `data:` URL, for `result_html`."""
    return html.png_address(png(frame, PICTURE_SCALE))


def _find(exercise: Function | str) -> tuple[Lesson, str]:
    course = Course.at(Path.cwd())
    name = exercise if isinstance(exercise, str) else getattr(exercise, "__name__", repr(exercise))
    # After `polar = lambda ...` or `polar = my_version`, a function's own name is not the one.
    aliases = [key for key, value in vars(sys.modules["__main__"]).items() if value is exercise]
    name = next((alias for alias in [name, *aliases] if alias in course.names), name)
    return course.lesson_with(name), name


def _shell() -> Any:
    ipython = sys.modules.get("IPython")
    return ipython and ipython.get_ipython()


def _show(text: str, markup: Function) -> None:
    if page := current_page.get():
        page.show_html(markup())
    elif _shell():
        _shell().display_pub.publish({"text/plain": text, "text/html": markup()})
    else:
        print(text)
