"""Figures of the spatial hash: which cells a thing is filed under, and what that saves."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations

import numpy as np

from arcadelib.collision import Rect, bounding_rect, hash_cells, rects_overlap
from arcadelib.engine.clock import DT
from arcadelib.engine.controls import Controls
from arcadelib.engine.game import Figure
from arcadelib.engine.knobs import Handle, Slider, Toggle
from arcadelib.engine.palette import (
    BLUE,
    GREEN,
    GRID,
    MUTED,
    NIGHT,
    ORANGE,
    RED,
    SLATE,
    WHITE,
    YELLOW,
)
from arcadelib.engine.parts import Parts
from arcadelib.engine.screen import Screen
from arcadelib.figures import kit
from arcadelib.figures.kit import BLANK, Lines, pair, short, whose
from arcadelib.figures.shape_sheet import ShapeSheet
from arcadelib.figures.worksheet import drawing_area
from arcadelib.grid import Cell
from arcadelib.matrix import asteroid_outline
from arcadelib.vector import polar

CELL = 10
OTHERS = [Rect(x, y, 4, 4) for x, y in [(-7, -6), (24, 23), (33, 3), (3, 22), (-6, 31), (27, 11)]]


def _file(boxes: Sequence[Rect], cell_size: float, parts: Parts) -> dict[Cell, list[int]]:
    cells = defaultdict(list)
    for index, box in enumerate(boxes):
        for cell in parts.hash_cells(box, cell_size):
            cells[cell].append(index)
    return cells


def _sharing(cells: dict[Cell, list[int]]) -> set[tuple[int, int]]:
    return {two for filed in cells.values() for two in combinations(filed, 2)}


class Cells(ShapeSheet):
    """A box on a grid lights up the cells it is filed under. Only boxes there are compared."""

    paper = kit.Paper((80, 72), 7.2)
    view = paper.matrix
    corner = Handle((12, 4), snap=1)

    def sketch(self, screen: Screen) -> Lines:
        box = Rect(*self.corner, 13, 8)
        cells = self.parts.hash_cells(box, CELL)
        side = CELL * self.paper.unit
        kit.Paper(self.paper.origin, side).draw(screen, drawing_area(screen), numbered=0)
        for column, row in cells:
            x, y = self.paper.pixel((column * CELL, row * CELL))
            screen.rect((x + 1, y + 1, side - 2, side - 2), YELLOW, alpha=0.15)
        near = [other for other in OTHERS if set(hash_cells(other, CELL)) & set(cells)]
        for other in OTHERS:
            self.box(screen, other, ORANGE if other in near else SLATE)
            if other in near:
                self.dash(screen, box.center, other.center, ORANGE)
        self.box(screen, box, BLUE)
        for column, row in cells:
            foot = self.paper.pixel(((column + 0.5) * CELL, (row + 1) * CELL)) - (0, 11)
            kit.label(screen, pair((column, row)), foot, YELLOW, size=kit.SMALL)
        return [
            (f"cell size {CELL}", MUTED),
            (f"x from {box.left} to {box.right}", BLUE),
            (f"y from {box.top} to {box.bottom}", BLUE),
            BLANK,
            (whose(self.parts, "hash_cells"), YELLOW),
            (f"  gives {len(cells)} cells", YELLOW),
            BLANK,
            (f"compared with {len(near)} of {len(OTHERS)}", ORANGE),
        ]


class Filing(ShapeSheet):
    """Four numbered boxes on a grid, beside the dictionary that lists the boxes in each cell.
    Only boxes in the same list make a pair to test."""

    size = (640, 290)
    paper = kit.Paper((20, 25), 12)
    BOXES = (Rect(4, 1, 9, 4), Rect(12, 3, 6, 4), Rect(16, 12, 11, 4), Rect(2, 12, 5, 4))

    def sketch(self, screen: Screen) -> Lines:
        kit.Paper(self.paper.origin, CELL * self.paper.unit).draw(screen, numbered=0)
        for index, box in enumerate(self.BOXES):
            self.box(screen, box, BLUE)
            screen.text(index, self.paper.pixel(box.center), WHITE, align="center", bold=True)
        cells = _file(self.BOXES, CELL, self.parts)
        lines = [("cell    boxes", MUTED)]
        for (column, row), filed in sorted(cells.items()):
            color = ORANGE if len(filed) > 1 else WHITE
            foot = self.paper.pixel(((column + 0.5) * CELL, (row + 1) * CELL)) - (0, 11)
            kit.label(screen, pair((column, row)), foot, color, size=kit.SMALL)
            lines.append((f"{pair((column, row))}: {filed}", color))
        tests = [(f"test box {i} against {j}", ORANGE) for i, j in _sharing(cells)]
        return [*lines, BLANK, *tests]


class Timings(Figure):
    """A chart of time against the number of boxes, for all pairs and for the spatial hash."""

    still = True
    rows: Sequence[tuple[int, float, float]] = ()
    """A number of boxes, then the milliseconds for all pairs and for the hash."""
    zoom = Toggle(False, label="only the four smallest crowds")

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        if not self.rows:
            kit.label(screen, "No timings yet: pass yours as rows=.", (320, 160), MUTED)
            return
        rows = np.array(sorted(self.rows)[: 4 if self.zoom else None], float)
        most, slowest, step = rows[:, 0].max(), rows[:, 1:].max(), 1000 * DT
        plot = kit.Plot((10, 10, 460, 300), (0, most), (0, float(f"{slowest * 1.1:.2g}")))
        plot.axes(screen, "boxes", "milliseconds")
        if slowest > step:
            left, right = plot.pixels([(0, step), (most, step)])
            kit.dashed(screen, left, right, RED)
            screen.text("one whole step", np.add(left, (8, -10)), RED, size=kit.SMALL)
        for column, name, color in ((1, "all pairs", ORANGE), (2, "spatial hash", GREEN)):
            points = rows[:, [0, column]]
            plot.curve(screen, points, color)
            dots = plot.pixels(points)
            if column == 1:
                screen.circles(dots, 4, color)
            else:
                screen.rects([Rect.around(dot, (7, 7)) for dot in dots], color)
            lines = [(f"{'●■'[column - 1]} {name}", color), (f"  {points[-1, 1]:.3g} ms", color)]
            kit.readout(screen, (484, 10 + 60 * column), lines)
        kit.readout(screen, (484, 30), [(f"for {short(most)} boxes:", MUTED)])


class Drift(Figure):
    """Forty rocks drift over a grid. Lines join those that share a cell; overlaps are filled."""

    size = (640, 340)
    uses = ("hash_cells",)
    cell_size = Slider(10, 320, 40, step=10, unit="px")
    COUNT, FIELD = 40, (640, 300)

    def start(self) -> None:
        luck, rocks = self.random.uniform, range(self.COUNT)
        self.outlines = np.array([asteroid_outline([luck(7, 17) for _ in range(6)]) for _ in rocks])
        self.places = np.array([[luck(0, side) for side in self.FIELD] for _ in rocks])
        self.velocities = np.array([polar(luck(-np.pi, np.pi), 20) for _ in rocks])
        self._search()

    def update(self, dt: float, controls: Controls) -> None:
        self.places = (self.places + self.velocities * dt) % self.FIELD
        self._search()

    def _search(self) -> None:
        self.rocks = self.outlines + self.places[:, None]
        boxes = [bounding_rect(rock) for rock in self.rocks]
        self.cells = _file(boxes, self.cell_size, self.parts)
        self.near = _sharing(self.cells)
        self.close = [(i, j) for i, j in self.near if rects_overlap(boxes[i], boxes[j])]
        overlap = self.parts.polygons_overlap
        self.hits = [(i, j) for i, j in self.close if overlap(self.rocks[i], self.rocks[j])]

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        side = self.cell_size
        with screen.clip((0, 0, *self.FIELD)):
            screen.rects([(x * side, y * side, side - 1, side - 1) for x, y in self.cells], GRID)
            screen.lines([self.places[[i, j]] for i, j in self.near], YELLOW, alpha=0.7)
            screen.polygons(self.rocks[[index for hit in self.hits for index in hit]], RED)
            screen.polygons(self.rocks, BLUE, width=1.5)
        funnel = (
            f"{self.COUNT * (self.COUNT - 1) // 2} pairs → {len(self.near)} share a cell → "
            f"{len(self.close)} by box → {len(self.hits)} by outline"
        )
        screen.text(funnel, (14, 321), size=kit.NORMAL)
        filings = sum(map(len, self.cells.values()))
        screen.text(f"{filings} filings", (626, 321), MUTED, size=kit.NORMAL, align="right")
