"""Figures for the search lessons: what a cell can tell about its surroundings, with no search."""

import math

from arcadelib.engine.knobs import Choice
from arcadelib.engine.palette import TEAL
from arcadelib.engine.screen import Screen
from arcadelib.figures.kit import pair, short
from arcadelib.figures.maze_kit import GRASS, Board, MapFigure
from arcadelib.grid import Cell
from arcadelib.search import manhattan, neighbors, octile
from arcadelib.tilemap import find_tiles


class Neighbors(MapFigure):
    """A small map. The open cells beside S are outlined, and listed underneath."""

    size = (640, 230)
    still = True
    level = """
        .S#...#
        ..#....
        ....##.
        #......
    """

    def draw_pane(self, screen: Screen, board: Board, index: int) -> list[str]:
        here = self.markers["S"]
        cells = neighbors(self.open_cells, here)
        board.shade(screen, cells, TEAL, outline=3)
        return [f"beside {pair(here)}: [{', '.join(map(pair, cells))}]"]


class _Distances(MapFigure):
    """Each open cell shows how far it is from G, by a measure that ignores the walls."""

    still = True

    def to_goal(self, cell: Cell) -> float:
        raise NotImplementedError

    def write_distances(self, screen: Screen, board: Board) -> None:
        cells = find_tiles(self.tiles, GRASS)
        board.numbers(screen, {cell: round(self.to_goal(cell), 1) for cell in cells})


class StraightLine(_Distances):
    """Each cell's straight distance to G. S is in a cup, and every cell beside it is further."""

    size = (640, 370)
    level = """
        ...............
        .....#####.....
        .........#.....
        .........#.....
        ........S#...G.
        .........#.....
        .....#####.....
        ...............
    """

    def to_goal(self, cell: Cell) -> float:
        return math.dist(cell, self.markers["G"])

    def draw_pane(self, screen: Screen, board: Board, index: int) -> list[str]:
        here = self.markers["S"]
        moves = neighbors(self.open_cells, here)
        board.shade(screen, moves, TEAL, outline=2)
        self.write_distances(screen, board)
        best = min([here, *moves], key=self.to_goal)
        verdict = "no step is closer" if best == here else f"it steps to {pair(best)}"
        return [f"the hound is {short(self.to_goal(here), 1)} away, and {verdict}"]


class Estimates(_Distances):
    """Each cell's estimate of the steps to G. The walls make no difference to it."""

    level = """
        ...........
        ....G......
        ...........
        ..#####....
        ......#....
        .S....#....
        ...........
    """
    estimate = Choice(["manhattan", "octile"])

    def to_goal(self, cell: Cell) -> float:
        measure = manhattan if self.estimate == "manhattan" else octile
        return measure(cell, self.markers["G"])

    def draw_pane(self, screen: Screen, board: Board, index: int) -> list[str]:
        self.write_distances(screen, board)
        start, goal = self.ends
        return [f"{self.estimate}({pair(start)}, {pair(goal)}) is {short(self.to_goal(start))}"]
