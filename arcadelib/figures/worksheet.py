"""The layout that many figures share: a drawing on the left, and its working on the right."""

from arcadelib.engine.frame import Box
from arcadelib.engine.game import Figure
from arcadelib.engine.palette import NIGHT, PANEL
from arcadelib.engine.screen import Screen
from arcadelib.figures.kit import Lines, readout
from arcadelib.vector import Point

DRAWING_WIDTH = 400
NOTES_LEFT = 416


def drawing_area(screen: Screen) -> Box:
    return (0, 0, DRAWING_WIDTH, screen.height)


def draw_panel(screen: Screen) -> None:
    """The plate for the working. It hides whatever has spilled out of the drawing."""
    screen.rect((DRAWING_WIDTH, 0, screen.width - DRAWING_WIDTH, screen.height), PANEL)


def draw_notes(screen: Screen, corner: Point, lines: Lines) -> None:
    draw_panel(screen)
    readout(screen, corner, lines)


class Worksheet(Figure):
    """A still figure whose `sketch` draws on the left and returns the working for the right."""

    size = (640, 360)
    still = True
    notes_corner = (414, 16)

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        self.backdrop(screen)
        draw_notes(screen, self.notes_corner, self.sketch(screen))

    def backdrop(self, screen: Screen) -> None:
        """Draw what lies under every sketch."""

    def sketch(self, screen: Screen) -> Lines:
        """Draw, and return the lines of working."""
        raise NotImplementedError
