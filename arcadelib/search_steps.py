"""Watching a search, one cell at a time.

Breadth-first search, Dijkstra's algorithm, A* and greedy search are the same loop. They differ
in which cell of the frontier they take next.
"""

import heapq
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from arcadelib.grid import Cell, OpenCells, as_cell, is_open
from arcadelib.search import eight_neighbors, manhattan, neighbors, octile, trace_path, walkable
from arcadelib.vector import Floats

type Priority = tuple[float, ...]
"""The lowest leaves the frontier first. Later numbers break ties."""

type Heuristic = Callable[[Cell, Cell], float]
"""A function that estimates the cost from a cell to the goal."""


class _Method(NamedTuple):
    # From how many routes were found before this one, its cost, and the estimate of what is left.
    priority: Callable[[int, float, float], Priority]
    takes_cheaper_routes: bool


_METHODS = {
    "bfs": _Method(lambda order, cost, to_go: (order,), takes_cheaper_routes=False),
    "dijkstra": _Method(lambda order, cost, to_go: (cost,), takes_cheaper_routes=True),
    "astar": _Method(lambda order, cost, to_go: (cost + to_go, to_go), takes_cheaper_routes=True),
    "greedy": _Method(lambda order, cost, to_go: (to_go,), takes_cheaper_routes=False),
}
METHODS = tuple(_METHODS)


class _Route(NamedTuple):
    priority: Priority
    cell: Cell
    parent: Cell | None
    cost: float


@dataclass(frozen=True, eq=False)
class SearchStep:
    """A search just after it has explored `current`, which is its `count`-th cell.

    A step stays as it was while the search goes on, yet copies nothing: all the steps share
    two lists that only grow, and each remembers how long they were.
    """

    current: Cell
    goal: Cell
    count: int
    _explored: list[Cell] = field(repr=False)
    _routes: list[_Route] = field(repr=False)
    _route_count: int = field(repr=False)

    @property
    def visited(self) -> list[Cell]:
        """The cells explored so far, in order, ending with `current`."""
        return self._explored[: self.count]

    @property
    def frontier(self) -> list[Cell]:
        """The cells reached but not yet explored. The first is the next to be taken."""
        visited = set(self.visited)
        waiting = (route for route in self._best_routes() if route.cell not in visited)
        return [route.cell for route in sorted(waiting)]

    @property
    def parents(self) -> dict[Cell, Cell | None]:
        """For every cell reached, the cell it was reached from. The start's is None."""
        return {route.cell: route.parent for route in self._best_routes()}

    @property
    def costs(self) -> dict[Cell, float]:
        """For every cell reached, the cost of the route to it that `parents` gives."""
        return {route.cell: route.cost for route in self._best_routes()}

    @property
    def path(self) -> list[Cell] | None:
        """The finished path if this step explored the goal, and otherwise None."""
        return trace_path(self.parents, self.goal) if self.current == self.goal else None

    def _best_routes(self) -> list[_Route]:
        return list({route.cell: route for route in self._routes[: self._route_count]}.values())


def watch_search(
    open_cells: OpenCells,
    start: Cell,
    goal: Cell,
    method: str = "bfs",
    *,
    costs: Floats | None = None,
    diagonal: bool = False,
    heuristic: Heuristic | None = None,
) -> Iterator[SearchStep]:
    """Yield a step for each cell that "bfs", "dijkstra", "astar" or "greedy" search explores.

    It ends at the goal or when the frontier is empty. A start in a wall or off the map gives no
    steps. `costs[y, x]` is the cost of entering a cell, 1 by default. `heuristic(cell, goal)`
    replaces the usual estimate, which never overestimates.

    >>> steps = list(watch_search(np.ones((2, 2), dtype=bool), (0, 0), (1, 1), "astar"))
    >>> steps[0].current, steps[0].frontier
    ((0, 0), [(0, 1), (1, 0)])
    >>> steps[-1].path
    [(0, 0), (0, 1), (1, 1)]
    """
    if method not in _METHODS:
        raise ValueError(f"there is no search called {method!r}. Use one of: {', '.join(METHODS)}")
    priority_of, takes_cheaper_routes = _METHODS[method]
    start, goal = as_cell(start), as_cell(goal)
    costs = np.ones(open_cells.shape) if costs is None else costs
    affordable = walkable(costs)
    if not (is_open(open_cells, start) and is_open(affordable, start)):
        return
    open_cells = np.logical_and(open_cells, affordable)
    moves = eight_neighbors if diagonal else neighbors
    estimate = heuristic or _safe_heuristic(costs, diagonal)

    routes = [_Route((), start, None, 0.0)]
    frontier = routes.copy()
    best = {start: 0.0}
    explored: list[Cell] = []
    done: set[Cell] = set()
    while frontier and goal not in done:
        current = heapq.heappop(frontier).cell
        if current in done:
            continue  # a cheaper route to this cell has overtaken this one
        done.add(current)
        explored.append(current)
        for cell in moves(open_cells, current) if current != goal else []:
            x, y = cell
            cost = best[current] + math.dist(current, cell) * float(costs[y, x])
            if cell not in best or (
                takes_cheaper_routes and cell not in done and cost < best[cell]
            ):
                best[cell] = cost
                priority = priority_of(len(routes), cost, estimate(cell, goal))
                routes.append(_Route(priority, cell, current, cost))
                heapq.heappush(frontier, routes[-1])
        yield SearchStep(current, goal, len(explored), explored, routes, len(routes))


def _safe_heuristic(costs: Floats, diagonal: bool) -> Heuristic:
    # Where some ground costs less than 1, the plain distance would be an overestimate.
    cheapest = float(costs.min(initial=1))
    distance = octile if diagonal else manhattan
    return lambda cell, goal: cheapest * distance(cell, goal)
