"""Small maps for checks on searches, and what can be wrong with a path across one."""

from collections.abc import Callable
from itertools import pairwise
from random import Random
from typing import Any

import numpy as np

from arcadelib.engine.screen import Screen
from arcadelib.exercises.drawing import grids
from arcadelib.exercises.exercise import Mistake
from arcadelib.grid import Cell, OpenCells, as_cell, is_open
from arcadelib.search import neighbors
from arcadelib.tilemap import find_tiles, parse_level

Trip = tuple[OpenCells, Cell, Cell]
Moves = Callable[[OpenCells, Cell], list[Cell]]


def maze(rows: str) -> OpenCells:
    """A map from rows with spaces between them. `#` is a wall.

    >>> maze(".# ..").tolist()
    [[True, False], [True, True]]
    """
    return np.asarray(parse_level("\n".join(rows.split())) != "#")


def trip(rows: str) -> Trip:
    """A map, and the cells marked `S` and `G` on it.

    >>> trip("S# .G")[1:]
    ((0, 0), (1, 1))
    """
    tiles = parse_level("\n".join(rows.split()))
    [start], [goal] = find_tiles(tiles, "S"), find_tiles(tiles, "G")
    return maze(rows), start, goal


def any_trip(random: Random, walls: float = 0.25) -> Trip:
    """A random map, wider than it is tall, with an open start and an open goal."""
    width, height = random.randint(5, 7), random.randint(3, 4)
    open_cells = np.array([[random.random() > walls for _ in range(width)] for _ in range(height)])
    start, goal = random.sample([(x, y) for y in range(height) for x in range(width)], 2)
    open_cells[start[::-1]] = open_cells[goal[::-1]] = True
    return open_cells, start, goal


def path_fault(
    got: Any, open_cells: OpenCells, start: Cell, goal: Cell, moves: Moves = neighbors
) -> str:
    """Why this is not a path from the start to the goal. If it is one, an empty string.

    >>> path_fault([(0, 0), (2, 0)], *trip("S.G"))
    'There is no move from `(0, 0)` to `(2, 0)`.'
    """
    path = [as_cell(cell) for cell in got]
    if path[:1] != [start] or path[-1] != goal:
        return f"A path begins with the start, `{start}`, and ends with the goal, `{goal}`."
    for here, there in pairwise(path):
        if there not in moves(open_cells, here):
            return f"There is no move from `{here}` to `{there}`."
    return ""


def judge_path(
    got: Any,
    expected: Any,
    open_cells: OpenCells,
    start: Cell,
    goal: Cell,
    moves: Moves = neighbors,
) -> bool | str:
    """A judge that passes any path with as few moves as the expected one.

    >>> judge_path([(0, 0), (0, 1), (1, 1), (1, 0)], [(0, 0), (1, 0)], *trip("SG .."))
    'This takes 3 moves, but it can be done in 1.'
    """
    if got is None or expected is None:
        return got is expected
    if fault := path_fault(got, open_cells, start, goal, moves):
        return fault
    excess = f"This takes {len(got) - 1} moves, but it can be done in {len(expected) - 1}."
    return len(got) == len(expected) or excess


def draw_trip(
    screen: Screen, got: Any, expected: Any, open_cells: OpenCells, start: Cell, goal: Cell, *_: Any
) -> None:
    grids(screen, open_cells, got, expected, start=start, goal=goal)


def path_mistakes(open_cells_of: Callable[[Any], OpenCells] = np.asarray) -> list[Mistake]:
    """Slips that any search can make. A case starts with a map, a start and a goal."""
    return [
        Mistake(
            "No path is `None`, not an empty list.",
            when=lambda got, expected, *_: expected is None and len(got) == 0,
        ),
        Mistake(
            "The start is in a wall or off the map, so there is no path. Test it before the loop.",
            when=lambda got, _, grid, start, *rest: not is_open(open_cells_of(grid), start),
        ),
        Mistake(
            "The goal cannot be reached, so the answer is `None`, not a path to somewhere else.",
            when=lambda got, expected, *_: expected is None,
        ),
        Mistake(
            "This path runs backwards, from the goal to the start.",
            when=lambda got, _, grid, start, goal, *rest: (
                as_cell(got[0]) == goal != start == as_cell(got[-1])
            ),
        ),
        Mistake(
            "The start is also the goal, so the path is `[start]`.",
            when=lambda got, expected, *_: len(expected) == 1,
        ),
    ]
