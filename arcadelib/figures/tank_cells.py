"""Figures of a tank that rolls in pixels over a map that is made of cells."""

from arcadelib.engine.game import Figure
from arcadelib.engine.knobs import Handle
from arcadelib.engine.palette import GREEN, MUTED, NIGHT, ORANGE, SLATE, WHITE, YELLOW
from arcadelib.engine.screen import Screen
from arcadelib.figures import kit
from arcadelib.figures.kit import BLANK, Lines, pair
from arcadelib.figures.tank_kit import LevelMap, level_of
from arcadelib.games.tanks.units import TILE
from arcadelib.grid import Cell, cell_at, on_map
from arcadelib.matrix import placement
from arcadelib.vector import Vec2


class _Yard(Figure):
    """A tank to drag by its corner, over a small map with its pixels numbered."""

    still = True
    map = LevelMap(level_of("..... ...#. ..... ....."), (70, 50), 2 * TILE)
    view = placement(map.corner, 0, 2)
    corner = Handle((50, 30), snap=2)

    def draw_yard(self, screen: Screen, shaded: list[Cell], lines: Lines) -> None:
        screen.clear(NIGHT)
        self.map.draw(screen)
        left, top = self.map.corner
        for index in range(6):
            x, y = left + index * self.map.side, top + index * self.map.side
            screen.line((x, top), (x, top + 240), SLATE)
            screen.text(index * TILE, (x, top - 14), MUTED, size=kit.SMALL, align="center")
            if index < 5:
                screen.line((left, y), (left + 300, y), SLATE)
                screen.text(index * TILE, (left - 12, y), MUTED, size=kit.SMALL, align="right")
        self.map.shade(screen, shaded, GREEN, 0.4)
        self.map.tank(screen, self.corner / TILE)
        kit.readout(screen, (420, 44), lines)


class Addresses(_Yard):
    """A tank's rectangle is outlined, and the one cell under its centre is shaded."""

    def draw(self, screen: Screen) -> None:
        center = self.corner + Vec2(TILE, TILE) / 2
        cell = cell_at(center, TILE)
        lines = [
            ("rectangle", YELLOW),
            (f"  {(*self.corner, TILE, TILE)}", YELLOW),
            BLANK,
            (f"centre {pair(center)}", WHITE),
            BLANK,
            (f"{center.x:3g} // {TILE} = {cell[0]}", GREEN),
            (f"{center.y:3g} // {TILE} = {cell[1]}", GREEN),
            (f"cell {cell}", GREEN),
        ]
        self.draw_yard(screen, [cell], lines)
        with screen.transform(self.view):
            screen.rect((*self.corner, TILE, TILE), YELLOW, width=1.5)
            screen.circles([center, center], [3.5, 2], [NIGHT, WHITE])


class Footprint(_Yard):
    """A tank on a grid, with the one, two or four cells that it overlaps shaded."""

    uses = ("tiles_under",)

    def draw(self, screen: Screen) -> None:
        x, y = self.corner
        cells = self.parts.tiles_under((x, y, TILE, TILE), TILE)
        lines = [
            (f"left  {x:3} / 30 = {x / TILE:.2f}", WHITE),
            (f"right {x + TILE:3} / 30 = {x / TILE + 1:.2f}", WHITE),
            (f"top   {y:3} / 30 = {y / TILE:.2f}", MUTED),
            (f"foot  {y + TILE:3} / 30 = {y / TILE + 1:.2f}", MUTED),
            BLANK,
        ]
        for cell in cells:
            tile = self.map.tiles[cell[::-1]] if on_map(self.map.tiles, cell) else ""
            note = {".": "", "#": "  steel", "": "  off the map"}[tile]
            lines.append((f"{cell}{note}", ORANGE if note else GREEN))
        self.draw_yard(screen, cells, lines)
