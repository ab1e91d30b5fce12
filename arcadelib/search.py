"""Finding the way across a grid.

Cells are `(x, y)` and maps are indexed `[y, x]`. A path is a list of cells that includes both
ends, so the path from a cell to itself is `[cell]`. No path is None, which is also the answer
when the start or the goal is in a wall or off the map.
"""

import heapq
import math
from collections import deque
from collections.abc import Mapping, Sequence
from itertools import pairwise

import numpy as np

from arcadelib.grid import Cell, OpenCells, as_cell, is_open, on_map
from arcadelib.vector import Floats


def neighbors(open_cells: OpenCells, cell: Cell) -> list[Cell]:
    """The open cells one step away, in the order right, down, left, up, and never off the map.

    >>> neighbors(np.array([[True, True, False], [True, True, True]]), (1, 0))
    [(1, 1), (0, 0)]
    """
    x, y = cell
    height, width = open_cells.shape
    found = []
    for neighbor in [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]:
        next_x, next_y = neighbor
        if 0 <= next_x < width and 0 <= next_y < height and open_cells[next_y, next_x]:
            found.append(neighbor)
    return found


def eight_neighbors(open_cells: OpenCells, cell: Cell) -> list[Cell]:
    """The `neighbors`, then the open diagonal cells that can be reached without cutting a corner.

    >>> eight_neighbors(np.array([[True, True, False], [True, True, True]]), (1, 0))
    [(1, 1), (0, 0), (0, 1)]
    """
    x, y = cell
    straight = neighbors(open_cells, cell)
    columns = [next_x for next_x, _ in straight if next_x != x]
    rows = [next_y for _, next_y in straight if next_y != y]
    return straight + [
        (column, row) for row in rows for column in columns if open_cells[row, column]
    ]


def trace_path(parents: Mapping[Cell, Cell | None], goal: Cell) -> list[Cell] | None:
    """The path from the start to `goal`, or None if the search never reached it.

    `parents` gives the cell that each cell was reached from. The start's parent is None.

    >>> trace_path({(0, 0): None, (1, 0): (0, 0), (1, 1): (1, 0)}, (1, 1))
    [(0, 0), (1, 0), (1, 1)]
    """
    if goal not in parents:
        return None
    path = [goal]
    while (parent := parents[path[-1]]) is not None:
        path.append(parent)
        if len(path) > len(parents):
            raise ValueError("these parents go round in a loop: the start's parent must be None")
    return path[::-1]


def bfs(open_cells: OpenCells, start: Cell, goal: Cell) -> list[Cell] | None:
    """A path with the fewest steps, found by breadth-first search over four neighbours.

    >>> bfs(np.array([[True, False, True], [True, True, True]]), (0, 0), (2, 0))
    [(0, 0), (0, 1), (1, 1), (2, 1), (2, 0)]
    """
    start, goal = as_cell(start), as_cell(goal)
    if not is_open(open_cells, start):
        return None
    parents: dict[Cell, Cell | None] = {start: None}
    frontier = deque([start])
    while frontier and goal not in parents:
        current = frontier.popleft()
        for cell in neighbors(open_cells, current):
            if cell not in parents:
                parents[cell] = current
                frontier.append(cell)
    return trace_path(parents, goal)


def flood_fill(open_cells: OpenCells, start: Cell) -> set[Cell]:
    """Every cell that can be reached from `start`, itself included. From a wall, there are none.

    >>> sorted(flood_fill(np.array([[True, True, False, True]]), (0, 0)))
    [(0, 0), (1, 0)]
    """
    start = as_cell(start)
    if not is_open(open_cells, start):
        return set()
    reached = {start}
    frontier = [start]
    while frontier:
        for cell in neighbors(open_cells, frontier.pop()):
            if cell not in reached:
                reached.add(cell)
                frontier.append(cell)
    return reached


def walkable(costs: Floats) -> OpenCells:
    """The open cells of a map of costs, in which `inf` is a wall. Negative costs are refused.

    >>> walkable(np.array([[1, math.inf, 5]]))
    array([[ True, False,  True]])
    """
    if not isinstance(costs, np.ndarray) or costs.dtype.kind in "bU" or not np.all(costs >= 0):
        raise ValueError("costs must be a numpy array of numbers, 0 or more, with inf for a wall")
    return np.isfinite(costs)


def dijkstra(costs: Floats, start: Cell, goal: Cell) -> list[Cell] | None:
    """A cheapest path over four neighbours. Entering a cell costs `costs[y, x]`; `inf` is a wall.

    >>> dijkstra(np.array([[1, 9, 1], [1, 1, 1]]), (0, 0), (2, 0))
    [(0, 0), (0, 1), (1, 1), (2, 1), (2, 0)]
    """
    start, goal = as_cell(start), as_cell(goal)
    open_cells = walkable(costs)
    parents: dict[Cell, Cell | None] = {start: None}
    best = {start: 0.0}
    frontier = [(0.0, start)] if is_open(open_cells, start) else []
    while frontier:
        cost_so_far, current = heapq.heappop(frontier)
        if current == goal:
            return trace_path(parents, goal)
        for cell in neighbors(open_cells, current):
            x, y = cell
            cost = cost_so_far + float(costs[y, x])
            if cost < best.get(cell, math.inf):
                best[cell], parents[cell] = cost, current
                heapq.heappush(frontier, (cost, cell))
    return None


def manhattan(a: Cell, b: Cell) -> int:
    """How many steps apart two cells are, with no walls and no diagonals.

    >>> manhattan((1, 5), (4, 1))
    7
    """
    ax, ay = a
    bx, by = b
    return abs(ax - bx) + abs(ay - by)


def octile(a: Cell, b: Cell) -> float:
    """How far apart two cells are, with no walls, when a diagonal step costs the square root of 2.

    >>> round(octile((0, 0), (3, 1)), 3)
    3.414
    """
    ax, ay = a
    bx, by = b
    dx, dy = abs(ax - bx), abs(ay - by)
    return abs(dx - dy) + math.sqrt(2) * min(dx, dy)


def astar(
    open_cells: OpenCells, start: Cell, goal: Cell, diagonal: bool = False
) -> list[Cell] | None:
    """A shortest path, found by trying first the cells that promise the shortest whole trip.

    With `diagonal`, a diagonal step costs the square root of 2 and may not cut a wall's corner.

    >>> astar(np.ones((3, 3), dtype=bool), (0, 0), (2, 2), diagonal=True)
    [(0, 0), (1, 1), (2, 2)]
    """
    start, goal = as_cell(start), as_cell(goal)
    moves, estimate = (eight_neighbors, octile) if diagonal else (neighbors, manhattan)
    parents: dict[Cell, Cell | None] = {start: None}
    best = {start: 0.0}
    frontier = [(0.0, 0.0, start)] if is_open(open_cells, start) else []
    while frontier:
        _, _, current = heapq.heappop(frontier)
        if current == goal:
            return trace_path(parents, goal)
        for cell in moves(open_cells, current):
            cost = best[current] + math.dist(current, cell)
            if cost < best.get(cell, math.inf):
                best[cell], parents[cell] = cost, current
                to_go = estimate(cell, goal)  # also breaks ties, in favour of the nearer cell
                heapq.heappush(frontier, (cost + to_go, to_go, cell))
    return None


def path_cost(path: Sequence[Cell], costs: Floats | None = None) -> float:
    """A path's length. Given `costs`, each step is multiplied by the cost of the cell it enters.

    >>> path_cost([(0, 0), (1, 0), (2, 0)])
    2.0
    >>> path_cost([(0, 0), (1, 0), (2, 0)], costs=np.array([[7, 5, 1]]))
    6.0
    """
    return math.fsum(
        math.dist(previous, (x, y)) * (1 if costs is None else costs[y, x])
        for previous, (x, y) in pairwise(path)
    )


def distance_field(open_cells: OpenCells, goal: Cell) -> Floats:
    """The number of steps from every cell to `goal`, as `field[y, x]`; `inf` where there is no way.

    One field serves any number of chasers: each of them just goes `downhill`.

    >>> distance_field(np.array([[True, True, True, False, True]]), (0, 0))
    array([[ 0.,  1.,  2., inf, inf]])
    """
    goal = as_cell(goal)
    steps = {goal: 0} if is_open(open_cells, goal) else {}
    frontier = deque(steps)
    field = np.full(open_cells.shape, math.inf)
    while frontier:
        x, y = current = frontier.popleft()
        field[y, x] = steps[current]
        for cell in neighbors(open_cells, current):
            if cell not in steps:
                steps[cell] = steps[current] + 1
                frontier.append(cell)
    return field


def downhill(field: Floats, cell: Cell) -> Cell | None:
    """The lowest of a cell's four neighbours in a distance field, if it is lower than the cell.

    So it is None at the goal, and where the goal cannot be reached. It is None off the map too.

    >>> field = np.array([[0.0, 1.0, 2.0]])
    >>> downhill(field, (2, 0)), downhill(field, (0, 0))
    ((1, 0), None)
    """
    if not on_map(field, cell):
        return None
    x, y = cell
    lower = neighbors(field < field[y, x], cell)
    return min(lower, key=lambda step: field[step[1], step[0]], default=None)
