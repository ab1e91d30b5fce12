"""A small Snake board, for the lesson's figures and for the pictures in its checks."""

from collections.abc import Iterable, Sequence

from arcadelib.engine.colors import Color, mix
from arcadelib.engine.palette import GREEN, GRID, MUTED, NIGHT, RED, WHITE
from arcadelib.engine.screen import Screen
from arcadelib.figures import kit
from arcadelib.grid import DOWN, LEFT, RIGHT, UP, Cell
from arcadelib.vector import Point, Vec2

NAMES = {UP: "up", DOWN: "down", LEFT: "left", RIGHT: "right"}


class Board(kit.Squares):
    """`size` cells of `side` pixels each, with the top left at the pixel `corner`."""

    def __init__(self, corner: Point, size: tuple[int, int], side: float) -> None:
        super().__init__(corner, side)
        self.size = size

    def draw(self, screen: Screen, *, numbered: bool = False) -> None:
        columns, rows = self.size
        self.fill(screen, [(x, y) for x in range(columns) for y in range(rows)], GRID)
        if numbered:
            above = [(x, self.middle((x, -0.5)) - (0, 10)) for x in range(columns)]
            beside = [(y, self.middle((-0.5, y)) - (10, 0)) for y in range(rows)]
            for number, place in above + beside:
                screen.text(number, place, MUTED, size=kit.SMALL, align="center")

    def fill(self, screen: Screen, cells: Iterable[Point], color: Color, width: float = 0) -> None:
        """Colour in the cells, or outline them if given a `width`."""
        inner = self.side - 2
        boxes = [(*(self.middle(cell) - (inner / 2, inner / 2)), inner, inner) for cell in cells]
        screen.rects(boxes, color, width=width)

    def snake(
        self, screen: Screen, body: Sequence[Cell], color: Color = GREEN, letters: str = ""
    ) -> None:
        """A string of beads, head first. The head has eyes, unless the beads have `letters`."""
        beads = [self.middle(cell) for cell in body]
        skin = mix(color, NIGHT, 0.25)
        screen.polyline(beads, skin, width=self.side * 0.4)
        screen.circles(beads[1:], self.side * 0.34, skin)
        screen.circle(beads[0], self.side * 0.42, color)
        for letter, bead in zip(letters, beads, strict=False):
            screen.text(letter, bead, NIGHT, size=kit.NORMAL, align="center", bold=True)
        if not letters:
            eyes = [beads[0] + Vec2(across, -0.06) * self.side for across in (-0.16, 0.16)]
            screen.circles(eyes, self.side * 0.14, WHITE)
            screen.circles(eyes, self.side * 0.07, NIGHT)

    def food(self, screen: Screen, cell: Cell, color: Color = RED) -> None:
        middle = self.middle(cell)
        screen.circle(middle, self.side * 0.34, color)
        stalk = [middle + Vec2(*end) * self.side for end in [(0, -0.25), (0.15, -0.45)]]
        screen.polyline(stalk, GREEN, width=self.side / 10)

    def cross(self, screen: Screen, cell: Cell, color: Color = RED) -> None:
        middle, reach = self.middle(cell), self.side * 0.34
        for slant in (Vec2(reach, reach), Vec2(reach, -reach)):
            screen.line(middle - slant, middle + slant, color, width=max(2, self.side / 9))

    def arrow(self, screen: Screen, cell: Cell, direction: Cell, color: Color) -> None:
        """From the edge of the cell to just past the middle of the next."""
        middle, step = self.middle(cell), Vec2(*direction) * self.side
        kit.arrow(screen, middle + step * 0.45, middle + step * 1.2, color, width=self.side / 12)
