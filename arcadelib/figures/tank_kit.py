"""What the figures for Tanks share: a level drawn with the game's own art."""

import math
from collections.abc import Iterable, Sequence

import numpy as np

from arcadelib.engine.palette import RED, SLATE, WHITE, YELLOW
from arcadelib.engine.screen import Screen
from arcadelib.figures import kit
from arcadelib.games.tanks import art
from arcadelib.grid import DOWN, UP, Cell
from arcadelib.tilemap import Tiles, parse_level
from arcadelib.vector import Point, Vec2, angle_of

DRIVE, SHOOT, ROUTE = ".*", ".*~", ".*B"


class LevelMap(kit.Squares):
    """A level on the screen, with its top left at `corner` and tiles `side` pixels wide."""

    def __init__(self, tiles: Tiles, corner: Point, side: float) -> None:
        super().__init__(corner, side)
        self.tiles = tiles

    def nearest_cell(self, point: Point) -> Cell:
        x, y = np.clip(point, 0, np.array(self.tiles.shape[::-1]) - 1).tolist()
        return round(x), round(y)

    def draw(self, screen: Screen) -> None:
        rows, columns = self.tiles.shape
        for layer in art.scenery(tuple("".join(row) for row in self.tiles)):
            middle = Vec2(columns, rows) * self.side / 2 + self.corner
            screen.sprite(layer, middle, scale=self.side / art.SIDE)
        screen.rect((*self.corner, columns * self.side, rows * self.side), SLATE, width=1.5)

    def shade(self, screen: Screen, cells: Iterable[Cell], color: str, alpha: float) -> None:
        for cell in cells:
            x, y = self.middle(cell) - Vec2(self.side, self.side) / 2
            screen.rect((x + 1, y + 1, self.side - 2, self.side - 2), color, alpha=alpha)

    def tank(self, screen: Screen, cell: Point, enemy: bool = False, heading: Cell = UP) -> None:
        picture = art.picture("hunter", RED) if enemy else art.picture("player", YELLOW)
        angle = angle_of(heading) + math.pi / 2
        screen.sprite(picture, self.middle(cell), angle=angle, scale=self.side / art.SIDE)

    def chase(self, screen: Screen, enemy: Cell, player: Cell, path: Sequence[Cell] | None) -> None:
        if path:
            screen.polyline([self.middle(cell) for cell in path], WHITE, width=3)
            screen.circle(self.middle(path[-1]), self.side / 4, WHITE)
        self.tank(screen, enemy, enemy=True, heading=DOWN)
        self.tank(screen, player)


def level_of(rows: str) -> Tiles:
    return parse_level("\n".join(rows.split()))


def describe_route(path: Sequence[Cell] | None) -> str:
    return f"{len(path) - 1} steps, ending at {kit.pair(path[-1])}" if path else f"{path}: no path"
