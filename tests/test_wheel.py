"""The wheel holds everything that a student needs, with no checkout in sight."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    zipfile.ZipFile(wheel).extractall(folder / "site")
    return folder / "site"


def test_it_installs_one_name(installed):
    assert [path.name for path in installed.iterdir() if "-" not in path.name] == ["arcadelib"]


def test_it_starts_checks_and_plays_from_any_folder(installed, tmp_path):
    def python(*arguments):
        environment = {**os.environ, "PYTHONPATH": str(installed), "PYTHONUTF8": "1"}
        command = [sys.executable, *arguments]
        return subprocess.check_output(command, cwd=tmp_path, env=environment, encoding="utf-8")

    python("-m", "arcadelib", "start", "--no-launch")
    copied = {path.name for path in (tmp_path / "my-course").glob("*.ipynb")}
    assert copied == {path.name for path in (ROOT / "lessons").glob("*.ipynb")}

    python("-m", "arcadelib", "key", "--out", "key")
    assert "7 of 7" in python("-m", "arcadelib", "check", "key/01_vectors.ipynb")

    script = (
        "from arcadelib import games, simulate; print(games.__file__);"
        "[simulate(getattr(games, name), 30, autopilot=True).image() for name in games.__all__]"
    )
    assert Path(python("-c", script).strip()).is_relative_to(installed)
