"""A little solar system, and a window on it that the reader can resize."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from arcadelib.engine.game import Game
from arcadelib.engine.knobs import Handle
from arcadelib.engine.palette import BLUE, GRID, MUTED, NIGHT, PANEL, PURPLE, SLATE, WHITE
from arcadelib.engine.screen import Screen
from arcadelib.figures import kit
from arcadelib.matrix import Matrix, translation
from arcadelib.vector import Vec2, polar

WORLD = Vec2(8, 6)
WORLD_BOX = (*(WORLD / -2), *WORLD)
MOON = Vec2(2, 1)
CIRCLE = np.array([polar(math.tau * n / 48, 1) for n in range(48)])
RULED = [((x, -3), (x, 3)) for x in range(-3, 4)] + [((-4, y), (4, y)) for y in range(-2, 3)]
WINDOW_CORNER = Vec2(20, 32)
SMALLEST, LARGEST = (120, 80), (600, 300)
TITLE_BAR = 22


def draw_space(screen: Screen) -> None:
    """The empty world, ruled in its own units."""
    screen.rect(WORLD_BOX, NIGHT)
    screen.lines(RULED, GRID)
    screen.rect(WORLD_BOX, SLATE, width=1.5)


def draw_planets(screen: Screen) -> None:
    """A planet of radius 1 at the origin, and its moon up and to the right."""
    screen.polygon(CIRCLE * math.hypot(*MOON), SLATE, width=1)
    screen.polygon(CIRCLE, BLUE)
    screen.polygon(CIRCLE * 0.2 + (-0.4, 0.4), WHITE, alpha=0.3)
    screen.polygon(CIRCLE * 0.35 + MOON, PURPLE)


class Windowed(Game):
    """A game shown in a pretend window, with a handle on its corner."""

    size = (640, 380)
    view = translation(*WINDOW_CORNER)
    window = Handle((400, 300), snap=10)

    def knob_changed(self, name: str) -> None:
        self.window = Vec2(*np.clip(self.window, SMALLEST, LARGEST).tolist())

    @contextmanager
    def looking_through(self, screen: Screen, view: Matrix) -> Iterator[None]:
        """Draw the window. Inside the `with`, draw in it in the world's units."""
        width, height = self.window
        screen.clear(PANEL)
        with screen.transform(translation(*WINDOW_CORNER)):
            screen.rect((-1, -TITLE_BAR, width + 2, height + TITLE_BAR + 1), SLATE)
            screen.text(f"{width} x {height}", (8, -TITLE_BAR / 2), WHITE, size=kit.NORMAL)
            screen.rect((0, 0, width, height), "black")
            with screen.clip((0, 0, width, height)), screen.transform(view):
                draw_space(screen)
                yield

    def caption(self, screen: Screen, text: str, color: str = MUTED) -> None:
        screen.text(text, (WINDOW_CORNER.x, screen.height - 20), color, size=kit.NORMAL)
