"""How long the book takes to build and rebuild, as it is and with ten times the lessons.

python -m benchmarks.building
python -m benchmarks.building --copies 1
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import nbformat

from arcadelib.exercises.course import OUR_FOLDER
from arcadelib.site.cache import cache_folder
from benchmarks.table import print_heading, print_times, seconds

PROJECT = ("arcadelib", "book", "docs", "lessons", "solutions", "tests/exercises")
DOWNLOADS = ("npm", "wheels")


def add_cell(lesson, source, exercises=True):
    notebook = json.loads(lesson.read_bytes())
    for cell in notebook["cells"]:
        tags = cell["metadata"].get("tags", [])
        cell["metadata"]["tags"] = [tag for tag in tags if exercises or tag != "exercise"]
    notebook["cells"].append(nbformat.v4.new_code_cell(source))
    return json.dumps(notebook)


def copy_project(folder, copies):
    """Its cache has only the downloads. A lesson's copies run its exercises as plain cells."""
    for name in PROJECT:
        shutil.copytree(OUR_FOLDER / name, folder / name)
    for name in DOWNLOADS:
        if (cache_folder() / name).exists():
            shutil.copytree(cache_folder() / name, folder / "cache" / name)
    lessons = sorted((folder / "lessons").glob("*.ipynb"))
    for lesson in lessons:
        for number in range(1, copies):
            copy = add_cell(lesson, f"copy_number = {number}", exercises=False)
            lesson.with_stem(f"{lesson.stem}_{number}").write_text(copy, "utf-8")
    return lessons


def build_seconds(folder):
    settings = {"ARCADELIB_CACHE": str(folder / "cache"), "PYTHONPATH": str(folder)}
    command = [sys.executable, "-m", "arcadelib", "book", "--out", "built"]
    options = {"cwd": folder, "env": os.environ | settings, "stdout": subprocess.DEVNULL}
    return seconds(subprocess.run, command, check=True, **options)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--copies", nargs="+", type=int, default=(1, 10))
    sizes = parser.parse_args().copies
    print_heading("`arcadelib book`, in seconds", "lessons", "first build", "after an edit to one")
    for copies in sizes:
        with tempfile.TemporaryDirectory() as scratch:
            lessons = copy_project(folder := Path(scratch), copies)
            first = build_seconds(folder)
            lessons[-1].write_text(add_cell(lessons[-1], "edited = True"), "utf-8")
            print_times(str(len(lessons) * copies), first, build_seconds(folder))


if __name__ == "__main__":
    main()
