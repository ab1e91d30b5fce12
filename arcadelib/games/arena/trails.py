"""Fading trails. Each frame is drawn from nothing, so they come from remembered positions."""

from collections import deque
from collections.abc import Sequence

import numpy as np

from arcadelib.engine.colors import Color, rgba
from arcadelib.engine.screen import Screen
from arcadelib.motion import decay
from arcadelib.vector import Vec2

FAINTEST = 0.04


class Trails:
    """Discs that keep the fraction `keep` of their strength every 1/60 s."""

    def __init__(self, keep: float) -> None:
        self.keep = keep
        self.time = 0.0
        self.marks: deque[tuple[float, ...]] = deque()
        """Oldest first: when it was left, x, y, radius, and the colour's four numbers."""

    def update(self, dt: float, discs: Sequence[tuple[Vec2, float, Color]]) -> None:
        """Let time pass, and leave a mark for each (position, radius, colour)."""
        self.time += dt
        while self.marks and decay(1, self.keep, self.time - self.marks[0][0]) < FAINTEST:
            self.marks.popleft()
        self.marks += [(self.time, *place, radius, *rgba(color)) for place, radius, color in discs]

    def draw(self, screen: Screen) -> None:
        if self.marks:
            table = np.array(self.marks)
            strength = decay(1, self.keep, dt=1) ** (self.time - table[:, 0])
            seen = strength * table[:, 7] / 255 >= FAINTEST
            screen.circles(table[seen, 1:3], table[seen, 3], table[seen, 4:], alpha=strength[seen])
