"""Figures that play a search forwards and back: the library's, or the student's own."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from arcadelib.engine.controls import Controls
from arcadelib.engine.knobs import Slider, button
from arcadelib.engine.palette import BLUE, MUTED, ORANGE, TEAL, WHITE
from arcadelib.engine.screen import Screen
from arcadelib.figures.kit import pair, readout
from arcadelib.figures.maze_kit import Board, MapFigure, describe_path
from arcadelib.grid import Cell, is_open
from arcadelib.search_steps import SearchStep

FINISHED = 100
MOST_LOOKS = 5000
"""Several times what any right search needs on the lessons' maps."""
FRESH_LOOKS = 4
QUEUE_SHOWN = 9


class Player(MapFigure):
    """A map with a timeline. All its panes move along the timeline together."""

    progress = Slider(0, FINISHED, FINISHED, step=0.1, unit="%")
    seconds = 6.0
    """How long Play takes to go through the whole timeline."""
    _playhead: float | None = None

    @button("Back")
    def back(self) -> None:
        self._go_to(self.moment - 1)

    @button("Forward")
    def forward(self) -> None:
        self._go_to(self.moment + 1)

    @button("Play")
    def play_or_pause(self) -> None:
        self._playhead = self.progress % FINISHED if self._playhead is None else None

    def last_moment(self) -> int:
        raise NotImplementedError

    @property
    def moment(self) -> int:
        return round(float(self.progress) / FINISHED * self.last_moment())

    def knob_changed(self, name: str) -> None:
        if name == "progress":
            self._playhead = None
        else:
            self.rethink()

    def update(self, dt: float, controls: Controls) -> None:
        super().update(dt, controls)
        if self._playhead is not None:
            self._playhead += FINISHED * dt / self.seconds
            self.progress = round(self._playhead, 1)
            if self._playhead >= FINISHED:
                self._playhead = None

    def _go_to(self, moment: int) -> None:
        self._playhead = None
        self.progress = round(FINISHED * moment / max(1, self.last_moment()), 2)


class SearchPlayer(Player):
    """A library search in each pane. One moment is one explored cell."""

    caption_lines = 2

    def searches(self) -> list[list[SearchStep]]:
        raise NotImplementedError

    def rethink(self) -> None:
        self.runs = self.searches()

    def last_moment(self) -> int:
        return max(map(len, self.runs)) - 1

    def step_in(self, index: int) -> SearchStep:
        return self.runs[index][min(self.moment, len(self.runs[index]) - 1)]

    def annotate(self, screen: Screen, board: Board, step: SearchStep) -> None:
        """Draw whatever else this figure shows about the step."""

    def list_queue(self, screen: Screen, step: SearchStep, heading: str, rows: list[str]) -> None:
        """Fill the sidebar with the frontier, a row for each cell."""
        lines = [(f"exploring {pair(step.current)}", WHITE), (heading, MUTED)]
        lines += [(row, TEAL) for row in rows[:QUEUE_SHOWN]]
        if len(rows) > QUEUE_SHOWN:
            lines.append((f"and {len(rows) - QUEUE_SHOWN} more", MUTED))
        readout(screen, self.sidebar, lines)

    def verdict(self, path: list[Cell] | None) -> str:
        return describe_path(path)

    def draw_pane(self, screen: Screen, board: Board, index: int) -> list[str]:
        step = self.step_in(index)
        board.shade(screen, step.visited, BLUE, alpha=0.26)
        board.shade(screen, step.frontier, TEAL, outline=2)
        board.shade(screen, [step.current], WHITE, outline=2)
        board.path(screen, step.path, alpha=0.4 if self.has_sidebar else 1)
        self.annotate(screen, board, step)
        is_over = step is self.runs[index][-1]
        return [f"explored: {step.count}", self.verdict(step.path) if is_over else "searching"]


class TooManyLooks(Exception):
    """A search has read its map so often that it is surely going round in circles."""


class WatchedMap(np.ndarray[Any, Any]):
    """An array that notes each cell that is read from it, as `[y, x]` or as `[y][x]`.

    >>> grid = watched(np.ones((2, 3), dtype=bool))
    >>> bool(grid[0, 2] and grid[1][-1]), grid.looks
    (True, [(2, 0), (-1, 1)])
    """

    looks: list[Cell]
    _row: int | None = None

    def __array_finalize__(self, source: Any) -> None:
        # A map made from this one, such as np.isfinite(costs), writes in the same list.
        self.looks = getattr(source, "looks", [])

    def __getitem__(self, key: Any) -> Any:
        item = super().__getitem__(key)
        if isinstance(item, WatchedMap):
            item._row = int(key) if isinstance(key, (int, np.integer)) else None
        elif self.ndim == 2:
            self._note(int(key[1]), int(key[0]))
        elif self._row is not None:
            self._note(int(key), self._row)
        return item

    def _note(self, x: int, y: int) -> None:
        self.looks.append((x, y))
        if len(self.looks) >= MOST_LOOKS:
            raise TooManyLooks


def watched(array: NDArray[Any]) -> WatchedMap:
    return array.copy().view(WatchedMap)


class Recording(NamedTuple):
    looks: list[Cell]
    path: list[Cell] | None
    gave_up: bool


def record(search: Callable[..., Any], grid: NDArray[Any], *arguments: Any) -> Recording:
    """Run any search, and note the cells it looks at. One that never ends is cut short.

    >>> record(lambda grid: [(1, 0)] if grid[0, 1] else None, np.ones((1, 2)))
    Recording(looks=[(1, 0)], path=[(1, 0)], gave_up=False)
    >>> record(lambda grid: all(grid[0, 0] for _ in range(10**9)), np.ones((1, 2))).gave_up
    True
    """
    spy = watched(grid)
    try:
        return Recording(spy.looks, search(spy, *arguments), gave_up=False)
    except TooManyLooks:
        return Recording(spy.looks, None, gave_up=True)


class RecordingPlayer(Player):
    """One of the student's searches in each pane. One moment is one look at the map."""

    caption_lines = 2

    def record_all(self) -> list[Recording]:
        raise NotImplementedError

    def rethink(self) -> None:
        self.recordings = self.record_all()

    def last_moment(self) -> int:
        return max(len(recording.looks) for recording in self.recordings)

    def verdict(self, path: list[Cell] | None) -> str:
        return describe_path(path)

    def draw_pane(self, screen: Screen, board: Board, index: int) -> list[str]:
        every_look, path, gave_up = self.recordings[index]
        looks = every_look[: self.moment]
        open_cells = self.open_cells
        seen = [cell for cell in dict.fromkeys(looks) if is_open(open_cells, cell)]
        board.shade(screen, seen, BLUE, alpha=0.3)
        tally = f"looks: {len(looks)}  cells seen: {len(seen)}"
        if len(looks) < len(every_look):
            board.shade(screen, looks[-FRESH_LOOKS:], ORANGE, outline=2)
            return [tally, "searching"]
        board.path(screen, path)
        return [tally, "stopped: is it going in circles?" if gave_up else self.verdict(path)]
