"""Maps made of equal square tiles, written as text with one character for each tile."""

import math
import os
import statistics
import textwrap
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from arcadelib.collision import RectLike
from arcadelib.grid import Cell, OpenCells, on_map
from arcadelib.vector import Point, Vec2

type Tiles = NDArray[np.str_]
"""A level: `tiles[y, x]` is one character."""

MAX_LEVEL_CHARACTERS = 1_000_000
BYTE_ORDER_MARK = "\ufeff"


class LevelError(ValueError):
    """A level that cannot be read. The message says where, and what to change."""


def parse_level(text: str, known: str | None = None) -> Tiles:
    r"""The tiles of a level. `known` lists the characters allowed; by default any visible one is.

    Line endings, a byte-order mark, blank lines around the level, spaces after a row and an
    indent that all rows share make no difference.

    >>> parse_level("#..\n#.#").tolist()
    [['#', '.', '.'], ['#', '.', '#']]
    >>> parse_level("#..\n#?#", known="#.")
    Traceback (most recent call last):
    arcadelib.tilemap.LevelError: line 2, column 2: '?' is not a tile. Use one of: # .
    """
    if len(text) > MAX_LEVEL_CHARACTERS:
        raise LevelError(f"this level is too big: the limit is {MAX_LEVEL_CHARACTERS:,} characters")
    lines = [line.rstrip() for line in text.removeprefix(BYTE_ORDER_MARK).splitlines()]
    filled = [index for index, line in enumerate(lines) if line]
    if not filled:
        raise LevelError("this level is empty: write a row of tiles on each line, such as #..#")
    first, last = filled[0], filled[-1]
    rows = textwrap.dedent("\n".join(lines[first : last + 1])).split("\n")
    indent = len(lines[first]) - len(rows[0])
    # The commonest width is the one that was meant, even when the first row is the wrong one.
    width = statistics.mode(len(row) for row in rows if row)
    for line_number, row in enumerate(rows, start=first + 1):
        if fault := _first_fault(row, width, known):
            index, problem = fault
            raise LevelError(f"line {line_number}, column {indent + index + 1}: {problem}")
    return np.array([list(row) for row in rows])


def _first_fault(row: str, width: int, known: str | None) -> tuple[int, str] | None:
    for index, tile in enumerate(row):
        if known is not None and tile not in known:
            return index, f"{tile!r} is not a tile. Use one of: {' '.join(known)}"
        if tile.isspace() or not tile.isprintable():
            return index, f"{tile!r} is not a tile. Use a visible character, such as . for ground."
    if len(row) != width:
        problem = f"this row is {len(row)} tiles long, not {width}. Make every row the same length."
        return min(len(row), width), problem
    return None


def load_level(path: str | os.PathLike[str], known: str | None = None) -> Tiles:
    """The tiles of a level saved as a UTF-8 text file. See `parse_level`.

    >>> from tempfile import TemporaryDirectory
    >>> with TemporaryDirectory() as folder:
    ...     _ = Path(folder, "level.txt").write_text("#..#", encoding="utf-8")
    ...     load_level(Path(folder, "level.txt")).shape
    (1, 4)
    """
    try:
        with Path(path).open(encoding="utf-8") as file:
            return parse_level(file.read(MAX_LEVEL_CHARACTERS + 1), known)
    except UnicodeDecodeError:
        raise LevelError(f"{path}: this is not UTF-8 text. Save it again as UTF-8.") from None
    except LevelError as error:
        raise LevelError(f"{path}: {error}") from None


def find_tiles(tiles: Tiles, wanted: Iterable[str]) -> list[Cell]:
    r"""The cells that hold any of the `wanted` characters, row by row.

    >>> find_tiles(parse_level("..E\nE.."), "E")
    [(2, 0), (0, 1)]
    """
    return [(x, y) for y, x in np.argwhere(passable_cells(tiles, wanted)).tolist()]


def passable_cells(tiles: Tiles, passable: Iterable[str]) -> OpenCells:
    """An array of the same shape, True wherever the tile is one of the `passable` characters.

    >>> passable_cells(parse_level(".#B~"), ".B")
    array([[ True, False,  True, False]])
    """
    return np.isin(tiles, list(passable))


def tiles_under(rect: RectLike, tile_size: float) -> list[Cell]:
    """The cells that a rectangle overlaps, row by row. Those it only touches are left out.

    The cells may be off the map, so check before indexing with them.

    >>> tiles_under((20, 10, 20, 20), tile_size=20)
    [(1, 0), (1, 1)]
    """
    x, y, width, height = rect
    columns = range(math.floor(x / tile_size), math.ceil((x + width) / tile_size))
    rows = range(math.floor(y / tile_size), math.ceil((y + height) / tile_size))
    return [(column, row) for row in rows for column in columns]


def snap_to_lane(position: Point, direction: Point, lane: float) -> Vec2:
    """The position, moved sideways to the nearest multiple of `lane` so that gaps are easy to hit.

    Going left or right snaps y, going up or down snaps x, and standing still snaps nothing.

    >>> snap_to_lane((33, 18), direction=(1, 0), lane=10)
    Vec2(33, 20)
    """
    x, y = position
    dx, dy = direction
    if dx != 0:
        return Vec2(x, round(y / lane) * lane)
    if dy != 0:
        return Vec2(round(x / lane) * lane, y)
    return Vec2(x, y)


def clear_shot(open_cells: OpenCells, shooter: Cell, target: Cell) -> bool:
    """Whether two cells share a row or a column, with only open cells between them.

    The two cells themselves need not be open, but must be on the map.

    >>> corridor = passable_cells(parse_level("...#."), ".")
    >>> clear_shot(corridor, (0, 0), (3, 0)), clear_shot(corridor, (0, 0), (4, 0))
    (True, False)
    """
    if not (on_map(open_cells, shooter) and on_map(open_cells, target)):
        return False
    (x1, y1), (x2, y2) = shooter, target
    if y1 == y2:
        return all(open_cells[y1, x] for x in range(min(x1, x2) + 1, max(x1, x2)))
    if x1 == x2:
        return all(open_cells[y, x1] for y in range(min(y1, y2) + 1, max(y1, y2)))
    return False
