"""Graph paper with shapes on it, for the figures of both lessons on collision."""

from arcadelib.collision import Rect
from arcadelib.engine.palette import GREEN, RED, WHITE
from arcadelib.engine.screen import Screen
from arcadelib.figures import kit
from arcadelib.figures.kit import BLANK, Lines, whose
from arcadelib.figures.worksheet import Worksheet, drawing_area
from arcadelib.vector import Point, Points

FILL = 0.2


class ShapeSheet(Worksheet):
    """Shapes to drag, in the paper's units, with a test's working beside them."""

    paper = kit.Paper((24, 24), 24)
    view = paper.matrix

    def rule(self, screen: Screen) -> None:
        self.paper.draw(screen, drawing_area(screen), numbered=2)

    def disc(self, screen: Screen, center: Point, radius: float, color: str) -> None:
        screen.circle(self.paper.pixel(center), radius * self.paper.unit, color, alpha=FILL)
        screen.circle(self.paper.pixel(center), radius * self.paper.unit, color, width=2)

    def shape(self, screen: Screen, corners: Points, color: str) -> None:
        with screen.transform(self.paper.matrix):
            kit.solid(screen, corners, color, FILL)

    def box(self, screen: Screen, rect: Rect, color: str) -> None:
        self.shape(screen, rect.corners, color)

    def join(self, screen: Screen, start: Point, end: Point, color: str, width: float = 3) -> None:
        screen.line(self.paper.pixel(start), self.paper.pixel(end), color, width=width)

    def dash(self, screen: Screen, start: Point, end: Point, color: str) -> None:
        kit.dashed(screen, self.paper.pixel(start), self.paper.pixel(end), color)

    def dot(self, screen: Screen, point: Point, color: str) -> None:
        screen.circle(self.paper.pixel(point), 5, color)

    def tag(self, screen: Screen, text: str, point: Point, color: str) -> None:
        """A label just above a point, clear of any handle that is on it."""
        kit.label(screen, text, self.paper.pixel(point) - (0, 22), color)

    def verdict(self, part: str, *arguments: object) -> Lines:
        """What a yes-or-no part says, and whose it is."""
        hit = getattr(self.parts, part)(*arguments)
        return [BLANK, (whose(self.parts, part), WHITE), (f"  says {hit}", RED if hit else GREEN)]
