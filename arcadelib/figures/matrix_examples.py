"""Pictures of the worked examples in the lesson on matrices."""

import math

import numpy as np

from arcadelib.engine.game import Figure
from arcadelib.engine.palette import GREEN, MUTED, NIGHT, ORANGE, PURPLE, SLATE, TEAL, WHITE, YELLOW
from arcadelib.engine.screen import Screen
from arcadelib.figures import kit
from arcadelib.figures.kit import Paper, pair
from arcadelib.figures.matrix_kit import SHIP, draw_matrix, draw_ship
from arcadelib.matrix import Matrix, rotation, transform_point, transform_points, translation
from arcadelib.vector import Vec2


class CornerColumns(Figure):
    """The ship before and after lean. Each corner has the colour of its column in the table."""

    size = (640, 290)
    still = True
    LEAN = np.array([(2, 1, 10), (0, 1, 20), (0, 0, 1)], float)
    CORNER_COLORS = (ORANGE, GREEN, YELLOW, PURPLE)
    TAIL, UNIT = Vec2(125, 72), 24

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        before = np.vstack([SHIP.T, np.ones(len(SHIP))])
        tables = [("going in", before), ("coming out of lean", self.LEAN @ before)]
        for box, (heading, table) in zip(kit.columns(screen, 2), tables, strict=True):
            corners = table[:2].T
            tail = Vec2(*corners[2])
            paper = Paper(self.TAIL - tail * self.UNIT, self.UNIT)
            with kit.pane(screen, box, heading) as space:
                with screen.clip(sheet := (0, 0, space.x, 2 * self.TAIL.y)):
                    paper.draw(screen, sheet, numbered=0)
                pixels = transform_points(paper.matrix, corners)
                draw_ship(screen, pixels, MUTED)
                screen.circles(pixels, 6, self.CORNER_COLORS)
                draw_matrix(screen, table, (24, 158), self.CORNER_COLORS)


class TwoJourneys(Figure):
    """Turned and then moved, the ship's tail ends at (5, 0). Moved and then turned, at (0, 5)."""

    size = (640, 290)
    still = True
    paper = Paper((90, 50), 22)
    DISTANCE, QUARTER_TURN = 5, math.pi / 2

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        move, turn = translation(self.DISTANCE, 0), rotation(self.QUARTER_TURN)
        left, right = kit.columns(screen, 2)
        with kit.pane(screen, left, "move @ turn") as space:
            self.journey(screen, space, turn, move)
            kit.label(screen, "first, turned", self.paper.pixel((0, 3.8)), MUTED)
        with kit.pane(screen, right, "turn @ move") as space:
            self.journey(screen, space, move, turn)
            kit.label(screen, "first, moved", self.paper.pixel((7.2, 2.8)), MUTED)
            radius = self.DISTANCE * self.paper.unit
            kit.arc(screen, self.paper.origin, radius, 0, self.QUARTER_TURN, YELLOW)

    def journey(self, screen: Screen, space: Vec2, first: Matrix, then: Matrix) -> None:
        """The ship in outline after the first matrix, and solid after both."""
        self.paper.draw(screen, (0, 0, *space), numbered=0)
        screen.polygon(transform_points(self.paper.matrix @ first, SHIP), SLATE, width=2)
        draw_ship(screen, transform_points(self.paper.matrix @ then @ first, SHIP), TEAL)
        self.paper.arrow(screen, (0, 0), (self.DISTANCE, 0), YELLOW, width=2)
        screen.circle(self.paper.origin, 3, WHITE)
        tail = transform_point(then @ first, (0, 0))
        kit.label(screen, pair(tail), self.paper.pixel(tail + Vec2(1.6, 1.6)), TEAL, align="left")
