"""A figure of the queue that keeps breadth-first search in order."""

from itertools import islice

import numpy as np

from arcadelib.collision import Rect
from arcadelib.engine.game import Figure
from arcadelib.engine.palette import BLUE, MUTED, NIGHT, ORANGE, PINK, TEAL, WHITE
from arcadelib.engine.screen import Screen
from arcadelib.figures.kit import NORMAL, arrow
from arcadelib.grid import Cell
from arcadelib.search_steps import watch_search
from arcadelib.vector import Vec2


class Queue(Figure):
    """The queue after each of a search's first moves. Cells leave the front and join the back, so
    every 1 is explored before any 2, and every 2 before any 3."""

    size = (640, 290)
    still = True
    MOVES, LEFT_EDGE, PITCH = 8, 150, Vec2(76, 30)
    RING_COLORS = (PINK, ORANGE, TEAL, BLUE, WHITE)

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        search = watch_search(np.ones((5, 5), bool), (0, 0), (4, 4))
        screen.text("taken out", (62, 22), MUTED, size=NORMAL, align="center")
        heading = "the queue, front first (filled: just joined)"
        screen.text(heading, (self.LEFT_EDGE, 22), MUTED, size=NORMAL)
        waiting: list[Cell] = []
        for row, step in enumerate(islice(search, self.MOVES)):
            y, distances = 54 + row * self.PITCH.y, step.costs
            self._ticket(screen, Vec2(62, y), distances[step.current], is_new=False)
            arrow(screen, (self.LEFT_EDGE - 10, y), (100, y), MUTED, width=1.5)
            for place, cell in enumerate(step.frontier):
                middle = Vec2(self.LEFT_EDGE + (place + 0.5) * self.PITCH.x, y)
                self._ticket(screen, middle, distances[cell], is_new=cell not in waiting)
            waiting = step.frontier

    def _ticket(self, screen: Screen, middle: Vec2, steps: float, *, is_new: bool) -> None:
        color, box = self.RING_COLORS[int(steps)], Rect.around(middle, self.PITCH - (6, 6))
        screen.rect(box, color, rounding=4, width=0 if is_new else 1.5)
        ink = NIGHT if is_new else color
        screen.text(f"{steps:g}", middle, ink, size=NORMAL, align="center", bold=True)
