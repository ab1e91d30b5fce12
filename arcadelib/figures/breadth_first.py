"""Figures for lesson 15, Breadth-first search."""

import math
from itertools import count, pairwise, product

import numpy as np

from arcadelib.engine.controls import Controls
from arcadelib.engine.game import Figure
from arcadelib.engine.knobs import Choice, Handle, Slider, button
from arcadelib.engine.palette import BLUE, GREEN, GRID, MUTED, NIGHT, ORANGE, PINK, RED, TEAL, WHITE
from arcadelib.engine.screen import Screen
from arcadelib.figures.kit import BLANK, SMALL, Paper, arrow, pair, readout
from arcadelib.figures.local_views import Neighbors as Neighbors
from arcadelib.figures.local_views import StraightLine as StraightLine
from arcadelib.figures.maze_kit import WALL, Board, MapFigure, describe_path
from arcadelib.figures.maze_kit import draw_maze as draw_maze
from arcadelib.figures.queues import Queue as Queue
from arcadelib.figures.search_player import Recording, RecordingPlayer, SearchPlayer, record
from arcadelib.grid import DOWN, LEFT, RIGHT, UP, Cell, as_cell, is_open, step_cell
from arcadelib.search import neighbors
from arcadelib.search_steps import SearchStep, watch_search
from arcadelib.tilemap import parse_level

CUP = """
    ...............
    ...............
    .....#####.....
    .........#.....
    .S.......#...G.
    .........#.....
    .....#####.....
    ...............
    ...............
"""
CELLAR = """
    ......#........
    ......#...###..
    ..##..#.....#..
    ...#........#..
    ...#.S.##...#G.
    ........#...#..
    .####...#......
    ........#..##..
    ........#......
"""
NOWHERE = (-1, -1)


class Chase(MapFigure):
    """Two hounds run from S to G. One is stuck in a cup of walls; the other goes round it."""

    size = (640, 240)
    level = CUP
    headings = ("Always step closer", "Search first")
    poster_steps = 100
    stride_seconds = 0.13

    @button("Run again")
    def run_again(self) -> None:
        self.kennel = NOWHERE
        self.rethink()

    def start(self) -> None:
        self.kennel = NOWHERE
        self.trails: list[list[Cell]] = []
        self.waited = 0.0
        super().start()

    def rethink(self) -> None:
        hounds_are_free = self.kennel == self.markers["S"] and all(
            is_open(self.open_cells, trail[-1]) for trail in self.trails
        )
        if not hounds_are_free:
            self.kennel = self.markers["S"]
            self.trails = [[self.kennel] for _ in self.headings]
        self.route = self.parts.bfs(self.open_cells, self.trails[1][-1], self.markers["G"])

    def update(self, dt: float, controls: Controls) -> None:
        super().update(dt, controls)
        self.waited += dt
        if self.waited < self.stride_seconds:
            return
        self.waited = 0
        greedy, searcher = self.trails
        if (closer := self._closer(greedy[-1])) != greedy[-1]:
            greedy.append(closer)
        if searcher[-1] != self.markers["G"]:
            self.rethink()
            searcher.extend((self.route or [])[1:2])

    def draw_pane(self, screen: Screen, board: Board, index: int) -> list[str]:
        *behind, here = self.trails[index]
        if index and self.route:
            board.path(screen, self.route)
        screen.circles(board.centers(behind[-self.tiles.shape[1] :]), 2.5, PINK)
        screen.circles(board.centers([here]), board.side * 0.4, ORANGE)
        if here == self.markers["G"]:
            return ["caught you"]
        if index:
            return ["on its way" if self.route else "no way through"]
        return ["stuck" if self._closer(here) == here else "on its way"]

    def _closer(self, cell: Cell) -> Cell:
        choices = [cell, *neighbors(self.open_cells, cell)]
        return min(choices, key=lambda choice: math.dist(choice, self.markers["G"]))


class Addresses(Figure):
    """A ring on a map, and the cell that numpy really reads when asked about it."""

    size = (640, 280)
    still = True
    board = Board((72, 68), 40)
    view = Paper(board.centers([(0, 0)])[0], board.side).matrix
    tiles = parse_level("..#...#\n..#....\n....##.\n#......")
    index = Choice(["[y, x]", "[x, y]"])
    ring = Handle((2, 1), snap=1)

    def knob_changed(self, name: str) -> None:
        self.ring = np.clip(self.ring, -1, self.tiles.shape[::-1]).tolist()

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        rows, across = self.tiles.shape
        with_border = product(range(-1, across + 1), range(-1, rows + 1))
        self.board.shade(screen, with_border, GRID, outline=1)
        self.board.terrain(screen, self.tiles)
        edges = [((x, -1.9), x) for x in range(-1, across + 1)]
        for place, number in edges + [((-1.9, y), y) for y in range(-1, rows + 1)]:
            screen.text(number, self.board.centers([place])[0], MUTED, size=SMALL, align="center")
        cell = as_cell(self.ring)
        column, row = cell if self.index == "[y, x]" else cell[::-1]
        lines = [(f"the ring is at {pair(cell)}", WHITE), (f"open_cells[{row}, {column}]", WHITE)]
        if -rows <= row < rows and -across <= column < across:
            read = (column % across, row % rows)
            color = GREEN if read == cell else RED
            self.board.shade(screen, [read], color, outline=3)
            lines += [(f"is {self.tiles[row, column] != WALL}", WHITE), BLANK]
            lines.append((f"numpy read {pair(read)}", color))
            lines.append(("the right cell" if read == cell else "the wrong cell!", color))
        else:
            lines.append(("raises IndexError", ORANGE))
        readout(screen, (425, 70), lines)


class Frontier(SearchPlayer):
    """A search spreads from S in rings. Each cell shows its distance; the queue is beside it."""

    level = CELLAR.replace("G", ".")
    has_sidebar = True
    seconds = 12

    def start(self) -> None:
        super().start()
        self.progress = 0

    def searches(self) -> list[list[SearchStep]]:
        return [list(watch_search(self.open_cells, self.markers["S"], NOWHERE))]

    def verdict(self, path: list[Cell] | None) -> str:
        return "the frontier is empty"

    def annotate(self, screen: Screen, board: Board, step: SearchStep) -> None:
        distances, frontier = step.costs, step.frontier
        board.numbers(screen, distances)
        rows = [f"{pair(cell):9}{distances[cell]:3g}" for cell in frontier]
        self.list_queue(screen, step, "queue    steps", rows)


class Flood(MapFigure):
    """The cells that can be reached from S are shaded. A sealed room stays dark."""

    size = (640, 280)
    still = True
    level = """
        .......#.........#.....
        .......#.........#.....
        ..S....#...###...#.....
        ...........#.#.........
        .......#...###...#.....
        ####.###.........######
        .......#......###......
        .......#.....#.........
        .......#.....#.........
    """

    def rethink(self) -> None:
        self.reached = self.parts.flood_fill(self.open_cells, self.markers["S"])

    def draw_pane(self, screen: Screen, board: Board, index: int) -> list[str]:
        board.shade(screen, self.reached, BLUE, alpha=0.3)
        screen.circles(board.centers(self.reached), 2, BLUE)
        return [f"{len(self.reached)} of {self.open_cells.sum()} open cells can be reached"]


def membership_work(side: int) -> tuple[int, int]:
    """How often a flood of an empty square room asks `in`, and how many cells a list compares.

    >>> membership_work(2)
    (8, 17)
    """
    room = np.ones((side, side), dtype=bool)
    reached = [(0, 0)]
    place_in_list = {(0, 0): 1}
    questions = comparisons = 0
    for current in reached:  # the list grows ahead of the loop, so it is its own queue
        for cell in neighbors(room, current):
            questions += 1
            comparisons += place_in_list.get(cell, len(reached))
            if cell not in place_in_list:
                reached.append(cell)
                place_in_list[cell] = len(reached)
    return questions, comparisons


class Remembering(Figure):
    """Two bars compare the work of flooding a room: a set's is tiny beside a list's."""

    size = (640, 220)
    still = True
    side = Slider(2, 60, 10, label="side of the room", unit="cells", restart=True)

    def start(self) -> None:
        self.questions, self.comparisons = membership_work(self.side)

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        left, longest = 220, 400
        cell_side = min(18, 180 / self.side)
        rules = np.arange(self.side + 1) * cell_side + 20
        lines = [((at, 20), (at, rules[-1])) for at in rules]
        screen.lines(np.vstack([lines, np.flip(lines, axis=2)]), BLUE, alpha=0.5)
        bars = [
            (f"a set: {self.questions:,} look-ups", self.questions, GREEN),
            (f"a list: {self.comparisons:,} comparisons", self.comparisons, RED),
        ]
        for row, (text, work, color) in enumerate(bars):
            top = 20 + 66 * row
            readout(screen, (left, top), [(text, WHITE)])
            screen.rect((left, top + 24, max(1, longest * work / self.comparisons), 24), color)
        ratio = f"{self.comparisons / self.questions:,.0f} times the work"
        readout(screen, (left, 170), [(f"{self.side**2:,} cells: {ratio}", WHITE)])


class Parents(MapFigure):
    """Every cell has an arrow to the cell it was reached from. From G they lead back to S."""

    still = True
    level = CELLAR

    def rethink(self) -> None:
        *_, last = watch_search(self.open_cells, self.markers["S"], NOWHERE)
        self.parents = last.parents
        self.route = self.parts.trace_path(dict(self.parents), self.markers["G"])

    def draw_pane(self, screen: Screen, board: Board, index: int) -> list[str]:
        board.shade(screen, self.route or [], ORANGE, alpha=0.3)
        board.shade(screen, self.route or [], ORANGE, outline=1.5)
        board.arrows(screen, self.parents, BLUE)
        goal = self.markers["G"]
        if goal not in self.parents:
            return [f"{goal} is not in parents: no path"]
        return [f"parents[{goal}] is {self.parents[goal]}    {describe_path(self.route)}"]


class QueueOrStack(SearchPlayer):
    """Taking the oldest cell spreads evenly and finds a short path. Taking the newest wanders."""

    size = (640, 250)
    level = CELLAR
    headings = ("Oldest first: popleft()", "Newest first: pop()")

    def searches(self) -> list[list[SearchStep]]:
        # Greedy search takes the lowest estimate, so estimates that keep falling make a stack.
        falling = count(0, -1)
        stack = watch_search(
            self.open_cells, *self.ends, "greedy", heuristic=lambda *_: next(falling)
        )
        return [list(watch_search(self.open_cells, *self.ends)), list(stack)]


class YourSearch(RecordingPlayer):
    """The cells that your bfs looks at, in the order it looks at them, and the path it returns."""

    size = (640, 340)
    level = CELLAR

    def record_all(self) -> list[Recording]:
        return [record(self.parts.bfs, self.open_cells, *self.ends)]


class Ice(MapFigure):
    """A rink with rocks on it. Arrows show where a slide from S would stop."""

    still = True
    level = """
        ......#......
        .#.........#.
        ........#....
        ..S.........#
        .....#.......
        #.......#....
        ...#...G..#..
        .......#.....
    """

    def rethink(self) -> None:
        self.solved = self.parts.is_yours("fewest_slides")
        self.stops = self.parts.fewest_slides(self.open_cells, *self.ends) if self.solved else None

    def draw_pane(self, screen: Screen, board: Board, index: int) -> list[str]:
        ice = [(x, y) for y, x in np.argwhere(self.open_cells).tolist()]
        board.shade(screen, ice, TEAL, alpha=0.1)
        start = self.markers["S"]
        if self.stops:
            slides = list(pairwise(self.stops))
        else:
            slides = [(start, self._stop(start, way)) for way in (RIGHT, DOWN, LEFT, UP)]
        for slide in slides:
            tail, tip = board.centers(slide)
            arrow(screen, tail, tip, ORANGE if self.stops else WHITE)
        if self.stops:
            return [f"{len(slides)} slides"]
        return ["no way to stop on G" if self.solved else "the slides that you could make from S"]

    def _stop(self, cell: Cell, direction: Cell) -> Cell:
        while is_open(self.open_cells, step_cell(cell, direction)):
            cell = step_cell(cell, direction)
        return cell
