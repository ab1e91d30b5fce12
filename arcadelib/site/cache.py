"""Results that are slow to make, kept between builds in the user's cache folder."""

import hashlib
import os
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from platformdirs import user_cache_path

from arcadelib.exercises.exercise import CourseError

PACKAGE = Path(__file__).resolve().parents[1]
DIGEST_LENGTH = 16


class SiteError(CourseError):
    """A site cannot be built. The message gives the cause and the fix."""


def cache_folder() -> Path:
    return Path(os.environ.get("ARCADELIB_CACHE") or user_cache_path("arcadelib"))


def digest(parts: Iterable[bytes | str]) -> str:
    total = hashlib.sha256()
    for part in parts:
        total.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return total.hexdigest()[:DIGEST_LENGTH]


def cached(name: str, key: str, make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills. It appears whole or not at all, even if a build is stopped."""
    folder = cache_folder() / name / key
    if folder.is_dir():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch, key)
        draft.mkdir()
        make(draft)
        if not folder.is_dir():  # another build may have got there first
            draft.rename(folder)
    return folder


def source_files(folder: Path) -> list[Path]:
    """Every file under a folder, but for Python's and Jupyter's leavings."""
    return sorted(
        path
        for path in folder.rglob("*")
        if path.is_file()
        if not any(part.startswith((".", "__pycache__")) for part in path.relative_to(folder).parts)
    )
