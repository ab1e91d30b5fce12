"""The map and the tanks on it: where a tank can drive, and what stops it."""

from collections import Counter

from arcadelib.collision import Rect
from arcadelib.engine.parts import Parts
from arcadelib.games.tanks.levels import BASE, BRICK, BUSH, GATE, GROUND, STARTS, WATER, Level
from arcadelib.games.tanks.units import TILE, Tank, corner_of
from arcadelib.grid import Cell, OpenCells, is_open, on_map
from arcadelib.search import flood_fill, manhattan
from arcadelib.tilemap import find_tiles
from arcadelib.vector import Vec2, dot

DRIVABLE = GROUND + BUSH + GATE + STARTS
GRAIN = 1 / 256
"""Tanks move by multiples of this. Floats hold them exactly, so a tank fits a gap of its size."""


class Battlefield:
    def __init__(self, level: Level, parts: Parts, with_base: bool) -> None:
        self.name, self.parts = level.name, parts
        self.tiles = level.tiles.copy()
        if not with_base:
            self.tiles[self.tiles == BASE] = GROUND
        self.layout = tuple("".join(row) for row in self.tiles)
        """The rows of the map before the first shot."""
        self.base = next(iter(find_tiles(self.tiles, BASE)), None)
        self.gates = find_tiles(self.tiles, GATE)
        self.hits: Counter[Cell] = Counter()
        """How often each brick, and the base, has been shot."""
        self.tanks: list[Tank] = []
        self._survey()

    def _survey(self) -> None:
        """One map answers three questions, each with its own idea of a wall."""
        passable_cells = self.parts.passable_cells
        self.drivable: OpenCells = passable_cells(self.tiles, DRIVABLE)
        self.shootable: OpenCells = passable_cells(self.tiles, DRIVABLE + WATER)
        self.routable: OpenCells = passable_cells(self.tiles, DRIVABLE + BRICK)

    def tile(self, cell: Cell) -> str:
        """The character in a cell. Off the map there is none."""
        x, y = cell
        return str(self.tiles[y, x]) if on_map(self.tiles, cell) else ""

    def demolish(self, cell: Cell) -> None:
        x, y = cell
        self.tiles[y, x] = GROUND
        self._survey()

    def route(self, start: Cell, goal: Cell) -> list[Cell] | None:
        """A shortest way over ground and through brick, or None if there is no way."""
        open_cells = self.routable.copy()
        if goal == self.base:
            open_cells[goal[1], goal[0]] = True
        path: list[Cell] | None = self.parts.bfs(open_cells, start, goal)
        return path

    def walls_under(self, rect: Rect, open_cells: OpenCells) -> list[Cell]:
        """The closed cells that a rectangle overlaps. Every cell off the map is closed."""
        return [c for c in self.parts.tiles_under(rect, TILE) if not is_open(open_cells, c)]

    def obstacles(self, position: Vec2, mover: Tank | None = None) -> list[Vec2]:
        """The corners of the walls and the other tanks that a tank here would overlap."""
        rect = Rect(*position, TILE, TILE)
        return [corner_of(cell) for cell in self.walls_under(rect, self.drivable)] + [
            tank.position
            for tank in self.tanks
            if tank is not mover and self.parts.rects_overlap(rect, tank.rect)
        ]

    def turn(self, tank: Tank, heading: Cell, snap: bool = True) -> None:
        tank.heading = heading
        if snap:
            in_lane = self.parts.snap_to_lane(tank.position, heading, TILE)
            if in_lane != tank.position and not self.obstacles(in_lane, tank):
                tank.position = in_lane

    def drive(self, tank: Tank, distance: float) -> None:
        """Go forward by `distance`, or as far as it takes to touch whatever is in the way."""
        forward = Vec2(*tank.heading)
        distance = round(distance / GRAIN) * GRAIN
        for corner in self.obstacles(tank.position + forward * distance, tank):
            gap = dot(corner - tank.position, forward) - TILE
            distance = min(distance, max(gap, 0))
        tank.position += forward * distance
        tank.moving = distance > 0

    def start_of(self, player_number: int) -> Cell:
        """A player's own start, or player 1's on a map that has only that."""
        return (find_tiles(self.tiles, STARTS[player_number]) or find_tiles(self.tiles, STARTS))[0]

    def parking_near(self, cell: Cell) -> Cell | None:
        """The nearest cell with no tank in it that can be driven to from this one."""
        nearest_first = sorted(
            flood_fill(self.drivable, cell), key=lambda c: (manhattan(c, cell), c)
        )
        return next((c for c in nearest_first if not self.obstacles(corner_of(c))), None)
