"""Shows an author the feedback that a lesson's wrong attempts get.

`python -m tests.course.preview 01 /tmp/01.png` prints it, and saves the drawings on one sheet.
"""

import sys

import numpy as np
from PIL import Image

from arcadelib.exercises.checking import run_checks
from arcadelib.exercises.feedback import result_text
from arcadelib.exercises.runner import LocalRunner
from arcadelib.hosts.headless import render
from tests.course.lessons import COURSE
from tests.course.test_proofs import attempts

COLUMNS = 4
BORDER = ((3, 3), (3, 3), (0, 0))


def preview(lesson, sheet):
    pictures = []
    for name in lesson.names:
        for attempt, _ in attempts(lesson, name):
            result = run_checks(lesson, name, LocalRunner(attempt))
            if result.failure:
                print(f"--- {attempt.__name__}\n{result_text(result)}")
            if result.failure and result.failure.picture:
                pictures.append(np.pad(render(result.failure.picture), BORDER, constant_values=255))
    if pictures:
        pictures += [np.zeros_like(pictures[0])] * (-len(pictures) % COLUMNS)
        rows = [np.hstack(pictures[n : n + COLUMNS]) for n in range(0, len(pictures), COLUMNS)]
        Image.fromarray(np.vstack(rows)).save(sheet)


if __name__ == "__main__":
    preview(COURSE.lesson(sys.argv[1]), sys.argv[2])
