"""Figures for lesson 16, Smarter search."""

from itertools import accumulate

import numpy as np

from arcadelib.engine.controls import Controls
from arcadelib.engine.knobs import Choice, Slider, Toggle
from arcadelib.engine.palette import ORANGE, RED
from arcadelib.engine.screen import Screen
from arcadelib.figures.distance_fields import Field as Field
from arcadelib.figures.distance_fields import Horde as Horde
from arcadelib.figures.kit import pair, short
from arcadelib.figures.local_views import Estimates as Estimates
from arcadelib.figures.maze_kit import MUD, ROAD, WALL, Board, MapFigure, describe_path
from arcadelib.figures.search_player import Recording, RecordingPlayer, SearchPlayer, record
from arcadelib.grid import Cell
from arcadelib.search import bfs, dijkstra, manhattan, path_cost
from arcadelib.search_steps import Heuristic, SearchStep, watch_search
from arcadelib.tilemap import find_tiles

MARSH = """
    ...............
    ...............
    ......:::......
    .....:::::.....
    ..S..:::::..G..
    .....:::::.....
    .....:::::.....
    ......:::......
    ......:::......
"""
HOOK = """
    ...............
    ....###........
    .....######..G.
    ......#...#....
    ......#...#....
    ..S.......#....
    ...............
    ...............
    ...............
"""
BRUSHES = {"wall": WALL, "mud": MUD, "road": ROAD}


class _Costed(SearchPlayer):
    """Searches over ground that has costs, one for each of the `methods`."""

    methods: tuple[str, ...] = ()

    def searches(self) -> list[list[SearchStep]]:
        return [self.search(method) for method in self.methods]

    def search(self, method: str, heuristic: Heuristic | None = None) -> list[SearchStep]:
        return list(
            watch_search(self.open_cells, *self.ends, method, costs=self.costs, heuristic=heuristic)
        )

    def verdict(self, path: list[Cell] | None) -> str:
        return f"path costs {short(path_cost(path, self.costs))}" if path else "no path"


class ThreeSearches(_Costed):
    """Breadth-first search wades through mud. Dijkstra and A* go round, and A* explores least."""

    size = (640, 300)
    level = """
        .............
        .............
        .............
        .............
        .............
        .....:::.....
        ....:::::....
        .S..:::::..G.
        ....:::::....
        .....:::.....
        ......#......
        ......#......
        ......#......
        .............
        .............
    """
    headings = ("Breadth-first", "Dijkstra", "A*")
    methods = ("bfs", "dijkstra", "astar")
    brush = Choice(["wall", "mud"])

    def paint_tile(self) -> str:
        return BRUSHES[self.brush]


class Wade(MapFigure):
    """Two walkers race to G. The one with fewer steps is slowed by mud, and loses."""

    size = (640, 250)
    level = MARSH
    headings = ("Fewest steps", "Lowest cost")
    caption_lines = 2
    poster_steps = 90
    mud = Slider(1, 9, 5, label="cost of mud")
    cost_per_second, rest = 7, 8

    def paint_tile(self) -> str:
        return MUD

    def mud_cost(self) -> float:
        return float(self.mud)

    def rethink(self) -> None:
        self.routes = [bfs(self.open_cells, *self.ends), dijkstra(self.costs, *self.ends)]
        self.spent = 0.0

    def update(self, dt: float, controls: Controls) -> None:
        super().update(dt, controls)
        lap = path_cost(self.routes[0] or [], self.costs) + self.rest
        self.spent = (self.spent + self.cost_per_second * dt) % lap

    def draw_pane(self, screen: Screen, board: Board, index: int) -> list[str]:
        route, costs = self.routes[index], self.costs
        if route is None:
            return ["no path"]
        arrivals = list(accumulate((costs[y, x] for x, y in route[1:]), initial=0))
        place = [np.interp(self.spent, arrivals, axis) for axis in zip(*route, strict=True)]
        board.path(screen, route)
        screen.circles(board.centers([np.array(place)]), board.side * 0.4, ORANGE)
        return [describe_path(route), f"cost: {arrivals[-1]:g}"]


class CheapestFirst(_Costed):
    """Dijkstra's algorithm, with each cell's cost so far, beside its priority queue."""

    level = MARSH
    has_sidebar = True
    methods = ("dijkstra",)
    seconds = 12
    queue_heading = "queue    cost"

    def start(self) -> None:
        super().start()
        self.progress = 40

    def paint_tile(self) -> str:
        return MUD

    def priority(self, cell: Cell, cost: float) -> float:
        return cost

    def working(self, cell: Cell, cost: float) -> str:
        return f"{cost:3g}"

    def annotate(self, screen: Screen, board: Board, step: SearchStep) -> None:
        costs, frontier = step.costs, step.frontier
        board.numbers(screen, {cell: self.priority(cell, cost) for cell, cost in costs.items()})
        rows = [f"{pair(cell):8}{self.working(cell, costs[cell])}" for cell in frontier]
        self.list_queue(screen, step, self.queue_heading, rows)


class LittleMap(CheapestFirst):
    """Dijkstra's algorithm on eight cells. It goes round the mud for 4, not through it for 6."""

    size = (640, 200)
    level = "S:G#\n...."

    def start(self) -> None:
        super().start()
        self.progress = 0


class Aimless(_Costed):
    """Dijkstra's algorithm on open grass. It spreads evenly round S, wherever G may be."""

    size = (640, 290)
    level = """
        ...................
        ...................
        ...................
        ...................
        .........S....G....
        ...................
        ...................
        ...................
        ...................
    """
    methods = ("dijkstra",)

    def draw_pane(self, screen: Screen, board: Board, index: int) -> list[str]:
        explored, verdict = super().draw_pane(screen, board, index)
        start, goal = self.ends
        visited = self.step_in(index).visited
        astray = [cell for cell in visited if manhattan(cell, goal) > manhattan(start, goal)]
        screen.circles(board.centers(astray), 4, ORANGE)
        return [
            f"{explored}, of which {len(astray)} (dotted) are further from G than S is",
            verdict,
        ]


class Greedy(_Costed):
    """Dijkstra explores widely for the best path. Greedy search explores little, for a worse."""

    size = (640, 250)
    level = HOOK
    headings = ("Dijkstra: cost so far", "Greedy: estimate to go")
    methods = ("dijkstra", "greedy")

    def searches(self) -> list[list[SearchStep]]:
        return [self.search(method, self.parts.manhattan) for method in self.methods]


class WholeTrip(CheapestFirst):
    """A*, with each cell's cost so far plus its estimate to go, beside its priority queue."""

    level = HOOK
    methods = ("astar",)
    queue_heading = "queue    g +  h =  f"

    def paint_tile(self) -> str:
        return WALL

    def priority(self, cell: Cell, cost: float) -> float:
        return cost + manhattan(cell, self.markers["G"])

    def working(self, cell: Cell, cost: float) -> str:
        total = self.priority(cell, cost)
        return f"{cost:2g} + {total - cost:2g} = {total:2g}"


class YourSearches(RecordingPlayer):
    """The cells that your dijkstra and your astar look at, side by side on the same map."""

    size = (640, 250)
    level = HOOK
    headings = ("dijkstra", "astar")
    diagonal = Toggle(False, label="astar may go diagonally")

    def record_all(self) -> list[Recording]:
        return [
            record(self.parts.dijkstra, self.costs, *self.ends),
            record(self.parts.astar, self.open_cells, *self.ends, self.diagonal),
        ]

    def verdict(self, path: list[Cell] | None) -> str:
        return f"path length: {short(path_cost(path))}" if path else "no path"


class Overestimate(_Costed):
    """A* beside a copy whose estimate is multiplied. Too high, and it returns a dearer path."""

    size = (640, 250)
    level = MARSH
    headings = ("Estimate × 1", "Estimate × weight")
    weight = Slider(0, 5, 4, step=0.25)

    def paint_tile(self) -> str:
        return MUD

    def searches(self) -> list[list[SearchStep]]:
        weighted = self.search("astar", lambda cell, goal: self.weight * manhattan(cell, goal))
        return [self.search("astar"), weighted]


class Roads(_Costed):
    """Dijkstra takes a detour along a fast road. A* misses it unless its estimate is safe."""

    size = (640, 250)
    level = """
        ...............
        ...............
        .=============.
        .=...........=.
        ...............
        .S...........G.
        ...............
        ...............
        ...............
    """
    headings = ("Dijkstra", "A* with road_estimate")

    def paint_tile(self) -> str:
        return ROAD

    def searches(self) -> list[list[SearchStep]]:
        costs = self.costs

        def estimate(cell: Cell, goal: Cell) -> float:
            if self.parts.is_yours("road_estimate"):
                return float(self.parts.road_estimate(costs, cell, goal))
            return manhattan(cell, goal)

        return [self.search("dijkstra"), self.search("astar", estimate)]


class Dig(MapFigure):
    """G is sealed behind walls. A route digs through, and each wall it breaks is marked."""

    still = True
    level = """
        .....##......#.....
        .....###.....#.....
        .....####...###....
        .....####...####...
        .S...####...####.G.
        .....####...####...
        .....###....####...
        ......#.....####...
        .....###....####...
    """

    def rethink(self) -> None:
        if self.parts.is_yours("digging_route"):
            found = self.parts.digging_route(self.open_cells, *self.ends)
        else:
            found = bfs(np.ones_like(self.open_cells), *self.ends)
        self.route = [] if found is None else [(x, y) for x, y in found]

    def draw_pane(self, screen: Screen, board: Board, index: int) -> list[str]:
        dug = set(self.route) & set(find_tiles(self.tiles, WALL))
        board.shade(screen, dug, RED, outline=3)
        board.path(screen, self.route)
        whose = "your" if self.parts.is_yours("digging_route") else "the straightest"
        return [f"{whose} {describe_path(self.route)}, walls dug: {len(dug)}"]
