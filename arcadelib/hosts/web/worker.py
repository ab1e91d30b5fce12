"""The Python end of a page's worker: it runs cells, and answers for the games that they start."""

import dataclasses
import json
from collections.abc import Callable
from contextlib import AbstractContextManager
from itertools import count
from pathlib import Path
from typing import Any

from arcadelib.engine.frame import Frame
from arcadelib.engine.replay import Replay
from arcadelib.engine.run import Recipe
from arcadelib.exercises.statements import statements_of
from arcadelib.hosts.reporting import explain
from arcadelib.hosts.session import Session
from arcadelib.hosts.web.cells import Markup, Output, Outputs, Picture, Printed, run_cell
from arcadelib.hosts.web.frames import Block, FrameWriter, plain_number
from arcadelib.hosts.web.needs import all_statements, needed

CELL_SECONDS = 10.0
"""How long a cell may run, with all that it needs. static/python.js waits longer than this."""

type Limit = Callable[[float], AbstractContextManager[object]]
type Data = dict[str, Any]


class Playing:
    """A session, and what its painter and its reader have been sent."""

    def __init__(self, recipe: Recipe, limit: Limit) -> None:
        # The page has the poster already, and playing up to it would take seconds.
        recipe = dataclasses.replace(recipe, options={**recipe.options, "poster_steps": 0})
        self.session = Session(recipe, self._save, limit)
        self._writer = FrameWriter()
        self._download: Data | None = None

    def answer(self, request: Data, block: Block) -> Data:
        frame, status = self.session.answer(request)
        download, self._download = self._download, None
        listing = frame and self._writer.write(frame, block)
        return {"frame": listing, "status": status, "download": download}

    def _save(self, replay: Replay) -> str:
        name = replay.save().name
        self._download = {"name": name, "text": replay.to_json()}
        return f'Downloaded. To play it back: simulate({replay.game}, replay="{name}")'


class Worker:
    """Its files are in the working directory, which under Pyodide is only in memory."""

    def __init__(self, limit: Limit) -> None:
        self._limit = limit
        self._games: dict[int, Playing] = {}
        self._numbers = count()

    def reply(self, message: str) -> tuple[str, bytearray]:
        """Carry out `[method, *arguments]`, in JSON. The reply is JSON, and its frames' numbers."""
        method, *arguments = json.loads(message)
        self._block = Block()
        result = getattr(self, method)(*arguments)
        return json.dumps(result, default=plain_number), self._block.data

    def run(self, earlier: list[str], sources: list[str]) -> Data:
        """Run `sources` as cells, after whatever they need of the `earlier` ones."""
        drawings: list[Data] = []

        def picture_address(frame: Frame) -> str:
            drawings.append(FrameWriter().write(frame, self._block))
            return f"#{len(drawings) - 1}"  # the page paints it, and puts the real address here

        outputs, unseen, error = Outputs(picture_address), Outputs(lambda frame: ""), None
        namespace: Data = {}
        wanted = [statement for source in sources for statement in statements_of(source)]
        try:
            with self._limit(CELL_SECONDS):
                for statement in needed(all_statements(earlier), wanted):
                    run_cell(statement.source, namespace, unseen)
                for source in sources:
                    run_cell(source, namespace, outputs)
        except BaseException as failure:  # sys.exit() stops only the cell, too
            error = explain(failure)
        described = [self._describe(output) for output in outputs.items]
        return {"outputs": described, "drawings": drawings, "error": error}

    def answer(self, game: int, request: Data) -> Data:
        return self._games[game].answer(request, self._block)

    def close(self, game: int) -> None:
        del self._games[game]

    def save(self, lesson: str, notebook: str) -> None:
        """Keep the reader's copy of a lesson where `my_work` and `progress` will look for it."""
        Path(f"{lesson}.ipynb").write_text(notebook, encoding="utf-8")

    def _describe(self, output: Output) -> Data:
        match output:
            case Printed(text):
                return {"kind": "text", "text": text}
            case Markup(html):
                return {"kind": "html", "html": html}
            case Picture(frame, description):
                listing = FrameWriter().write(frame, self._block)
                return {"kind": "picture", "frame": listing, "description": description}
            case Recipe():
                game = next(self._numbers)
                self._games[game] = Playing(output, self._limit)
                about = self._games[game].session.about
                has_cover = output.game.poster_steps > 0 and not about["figure"]
                return {"kind": "stage", "game": game, "about": about, "has_cover": has_cover}
