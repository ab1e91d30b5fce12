"""Boards of square cells, and a snake that lives on one.

A cell is an `(x, y)` pair of whole numbers, with (0, 0) at the top left and y pointing down.
A direction is the step from a cell to the next, such as (1, 0). Arrays are indexed `[y, x]`.
"""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from arcadelib.vector import Point

type Cell = tuple[int, int]
"""A cell's (x, y): its column, and then its row."""

type OpenCells = NDArray[np.bool_]
"""A map: `open_cells[y, x]` is True where you may walk and False in a wall."""

RIGHT: Cell = (1, 0)
DOWN: Cell = (0, 1)
LEFT: Cell = (-1, 0)
UP: Cell = (0, -1)


def as_cell(pair: Point) -> Cell:
    """Any pair of whole numbers as a cell, which can go in a set or be a dictionary's key.

    >>> as_cell([2.0, 3])
    (2, 3)
    """
    x, y = pair
    if x % 1 != 0 or y % 1 != 0:
        raise ValueError(
            f"({x}, {y}) is not a cell: both numbers must be whole. "
            "To find the cell under a position, use cell_at(position, cell_size)."
        )
    return int(x), int(y)


def cell_at(position: Point, cell_size: float) -> Cell:
    """The cell that a position lies in. A cell owns its left and top edges.

    >>> cell_at((45, -1), cell_size=20)
    (2, -1)
    """
    x, y = position
    return int(x // cell_size), int(y // cell_size)


def on_map(array: NDArray[Any], cell: Cell) -> bool:
    """Whether `array[y, x]` is really that cell. Python would take -1 to mean the far side.

    >>> on_map(np.zeros((2, 3)), (2, 1)), on_map(np.zeros((2, 3)), (-1, 0))
    (True, False)
    """
    x, y = cell
    height, width = array.shape
    return 0 <= x < width and 0 <= y < height


def is_open(open_cells: OpenCells, cell: Cell) -> bool:
    """Whether the cell is on the map and is not a wall.

    >>> row = np.array([[True, False]])
    >>> is_open(row, (0, 0)), is_open(row, (1, 0)), is_open(row, (2, 0))
    (True, False, False)
    """
    # Every character counts as True, so a level's tiles would pass for a map with no walls.
    if not isinstance(open_cells, np.ndarray) or open_cells.dtype.kind == "U":
        raise TypeError(
            "open_cells must be a numpy array of True and False. "
            "Make one with np.array(rows), or from a level with passable_cells(tiles, '.')."
        )
    # So does inf, which is a wall in a map of costs.
    if open_cells.dtype.kind == "f":
        raise TypeError(
            "open_cells must hold True and False, not floats. For a map of costs, pass "
            "np.isfinite(costs). Make any other map with dtype=bool."
        )
    x, y = cell
    return on_map(open_cells, cell) and bool(open_cells[y, x])


def step_cell(cell: Cell, direction: Cell) -> Cell:
    """The cell one step away in this direction.

    >>> step_cell((4, 7), UP)
    (4, 6)
    """
    x, y = cell
    dx, dy = direction
    return x + dx, y + dy


def advance_snake(body: Sequence[Cell], direction: Cell, grow: bool) -> deque[Cell]:
    """A new body, head first, one step on. A growing snake leaves its tail where it was.

    >>> advance_snake([(2, 0), (1, 0)], DOWN, grow=False)
    deque([(2, 1), (2, 0)])
    >>> advance_snake([(2, 0), (1, 0)], DOWN, grow=True)
    deque([(2, 1), (2, 0), (1, 0)])
    """
    moved = deque(body)
    moved.appendleft(step_cell(body[0], direction))
    if not grow:
        moved.pop()
    return moved


def snake_crashed(body: Sequence[Cell], board_size: tuple[int, int]) -> bool:
    """Whether a snake that has just moved has its head off the board or on its own body.

    >>> snake_crashed([(19, 5), (18, 5)], (20, 20)), snake_crashed([(20, 5), (19, 5)], (20, 20))
    (False, True)
    """
    head, *rest = body
    x, y = head
    width, height = board_size
    return not (0 <= x < width and 0 <= y < height) or head in rest


def free_cells(body: Iterable[Cell], board_size: tuple[int, int]) -> list[Cell]:
    """Every cell that the snake is not on, row by row. A full board gives an empty list.

    >>> free_cells([(0, 0)], (2, 2))
    [(1, 0), (0, 1), (1, 1)]
    """
    taken = set(body)
    width, height = board_size
    return [(x, y) for y in range(height) for x in range(width) if (x, y) not in taken]


def queue_turn(turns: Sequence[Cell], heading: Cell, turn: Cell, limit: int = 2) -> list[Cell]:
    """A new list of waiting turns, with `turn` added if there is room and it is a real turn.

    A turn is judged against the way the snake will be going by then: the last turn waiting,
    or `heading` if none is. Going the same way, or straight back, is not a turn.

    >>> queue_turn([], heading=RIGHT, turn=LEFT)
    []
    >>> queue_turn([UP], heading=RIGHT, turn=LEFT)
    [(0, -1), (-1, 0)]
    """
    dx, dy = turns[-1] if turns else heading
    if len(turns) >= limit or turn in [(dx, dy), (-dx, -dy)]:
        return list(turns)
    return [*turns, turn]
