"""Runs a page's cells once, at build time, and records what each shows.

It is a program of its own, `python -m arcadelib.site.recording FOLDER`, so that one lesson can
disturb neither another nor the build. FOLDER holds cells.json, and gets the recording.
"""

import json
import sys
from pathlib import Path
from typing import Any

from arcadelib.engine.frame import Frame
from arcadelib.engine.run import Recipe
from arcadelib.engine.watchdog import time_limit
from arcadelib.hosts.feedback import PICTURE_SCALE, picture_address
from arcadelib.hosts.headless import png
from arcadelib.hosts.reporting import explain
from arcadelib.hosts.session import Session
from arcadelib.hosts.web.cells import Markup, Output, Outputs, Picture, Printed, run_cell
from arcadelib.hosts.web.frames import plain_number
from arcadelib.site import sketch
from arcadelib.site.cache import PACKAGE, digest, source_files

CELL_SECONDS = 60
CANVAS_DESCRIPTION = "The canvas, as the code above leaves it."


class BuildOutputs(Outputs):
    """Also takes ipycanvas's canvases, which a cell may go on drawing on after showing them."""

    def __init__(self) -> None:
        super().__init__(picture_address, repeatable=True)
        self.canvases: list[sketch.Canvas] = []

    def display(self, *values: object) -> None:
        for value in values:
            if isinstance(value, sketch.Widget):
                self.canvases += value.canvases()
            else:
                super().display(value)


class Recorder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._namespace: dict[str, Any] = {}

    def record(self, source: str) -> list[dict[str, Any]]:
        outputs = BuildOutputs()
        with time_limit(CELL_SECONDS):
            run_cell(source, self._namespace, outputs)
        for canvas in outputs.canvases:
            outputs.show(canvas.frame(), CANVAS_DESCRIPTION)
        return [self._describe(output) for output in outputs.items]

    def _describe(self, output: Output) -> dict[str, Any]:
        match output:
            case Printed(text):
                return {"kind": "text", "text": text}
            case Markup(html):
                return {"kind": "html", "html": html.replace('.ipynb"', '.html"')}
            case Picture(frame, description):
                return {"kind": "picture", "description": description} | self._save(frame)
            case Recipe():
                session = Session(output)
                knobs = session.answer({}).status["knobs"]
                stage = {"about": session.about, "knobs": knobs, "error": session.error}
                return {"kind": "stage"} | stage | self._save(session.poster)

    def _save(self, frame: Frame) -> dict[str, Any]:
        data = png(frame, PICTURE_SCALE)
        path = self._folder / f"{digest([data])}.png"
        path.write_bytes(data)
        return {"file": path.name, "size": frame.size}


def library_files_used() -> list[str]:
    """The modules that have been imported, and the levels and art that lie near them."""
    files = [getattr(module, "__file__", None) for module in list(sys.modules.values())]
    modules = {Path(file) for file in files if file and Path(file).is_relative_to(PACKAGE)}
    data = {
        path
        for folder in {module.parent for module in modules}
        if folder.parent.name == "games" or folder.name == "figures"
        for path in source_files(folder)
        if path.suffix != ".py"
    }
    return sorted(path.relative_to(PACKAGE).as_posix() for path in modules | data)


def main(folder: Path) -> None:
    sys.modules["ipycanvas"] = sys.modules["ipywidgets"] = sketch
    recorder, outputs = Recorder(folder), []
    for source in json.loads((folder / "cells.json").read_bytes()):
        try:
            outputs.append(recorder.record(source))
        except BaseException as error:
            sys.exit(explain(error))
    recording = {"outputs": outputs, "uses": library_files_used()}
    (folder / "recording.json").write_text(json.dumps(recording, default=plain_number), "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
