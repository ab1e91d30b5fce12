"""The outputs that a page starts with: recorded once, and again only when they could differ."""

import json
import sys
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from arcadelib.site.cache import PACKAGE, cache_folder, cached, digest
from arcadelib.site.downloads import run_tool
from arcadelib.site.runtime import copy_files

PICTURES = "pictures"
templates = Environment(
    loader=PackageLoader("arcadelib.site"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


@dataclass(frozen=True)
class Recording:
    folder: Path

    @property
    def outputs(self) -> list[list[dict[str, Any]]]:
        """Each cell's outputs, as recording.py describes them."""
        return list(_read(self.folder)["outputs"])

    def copy_pictures(self, site: Path) -> None:
        copy_files(self.folder, ["*.png"], site / PICTURES)


def record(name: str, cells: Sequence[str], also_uses: Iterable[Path] = ()) -> Recording:
    """Run some cells in an empty folder, unless they and the code that they used are unchanged."""
    shelf = f"recordings/{digest([*cells, *(path.read_bytes() for path in also_uses)])}"
    for folder in (cache_folder() / shelf).glob("*"):
        if (folder / "recording.json").exists() and folder.name == _library_digest(folder):
            return Recording(folder)
    with tempfile.TemporaryDirectory() as result, tempfile.TemporaryDirectory() as workspace:
        made = Path(result)
        (made / "cells.json").write_text(json.dumps(cells), "utf-8")
        command = [sys.executable, "-X", "utf8", "-m", "arcadelib.site.recording", result]
        run_tool(command, Path(workspace), f"{name} stopped with an error.")
        keep = ["*.png", "recording.json"]
        return Recording(
            cached(shelf, _library_digest(made), lambda to: copy_files(made, keep, to))
        )


def _read(folder: Path) -> Any:
    return json.loads((folder / "recording.json").read_bytes())


def _library_digest(folder: Path) -> str:
    paths = [PACKAGE / name for name in _read(folder)["uses"]]
    return digest(path.read_bytes() for path in paths if path.exists())
