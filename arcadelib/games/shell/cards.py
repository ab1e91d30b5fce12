"""The pieces that the title, pause and game-over screens are stacked from.

Each is drawn centred on the field, below the one before it.
"""

import math
from collections.abc import Sequence

from arcadelib.engine import palette
from arcadelib.engine.colors import Color
from arcadelib.engine.frame import LETTER_WIDTH
from arcadelib.engine.scenes import Menu
from arcadelib.engine.screen import Screen
from arcadelib.games.shell import lettering

SMALLEST_FIELD = 400
PULSE_RATE = 4


class Stack:
    """Dims the field, then lays pieces down it from `top`, a fraction of its height."""

    def __init__(self, screen: Screen, field: tuple[int, int], top: float, dim: float) -> None:
        self.screen = screen
        self.width, self.height = field
        self.x, self.y = self.width / 2, self.height * top
        # Lengths below are for the smallest field; a larger one gets larger lettering.
        self.zoom: float = (min(field) / SMALLEST_FIELD) ** 0.7
        screen.rect((0, 0, *field), palette.NIGHT, alpha=dim)

    def skip(self, height: float) -> float:
        """Take the next `height` of the field, and give the y of its middle."""
        self.y += height * self.zoom
        return self.y - height * self.zoom / 2

    def heading(self, text: str, color: Color, largest: int) -> None:
        scale = lettering.fitted_scale(text, self.width * 0.86, largest * self.zoom)
        y = self.skip((lettering.HEIGHT + 2) * scale / self.zoom)
        lettering.logo(self.screen, text, (self.x, y), color, scale=scale)

    def caption(self, text: str, color: Color = palette.WHITE) -> None:
        size = round(13 * self.zoom)
        self.screen.text(text, (self.x, self.skip(24)), color, size=size, align="center")

    def line(self, text: str, color: Color, scale: int = 2, alpha: float = 1) -> None:
        position = (self.x, self.skip(lettering.HEIGHT * scale + 10))
        scale = round(scale * self.zoom)
        lettering.write(self.screen, text, position, color, scale=scale, alpha=alpha)

    def prompt(self, text: str, age: float) -> None:
        self.line(text, palette.YELLOW, alpha=0.9 + 0.2 * math.cos(PULSE_RATE * age))

    def menu(self, menu: Menu, color: Color) -> None:
        for option in menu.options:
            if option == menu.selected:
                # The spaces balance the cursor, so that the option stays centred.
                self.line(f"> {option}  ", color)
            else:
                self.line(option, palette.MUTED)

    def instructions(self, rows: Sequence[tuple[str, str]]) -> None:
        """A panel of (keys, what they do). Each word of the keys gets a key cap."""
        size = round(12 * self.zoom)
        letter, gap, row_height, padding = size * LETTER_WIDTH, size / 3, 23, 8
        caps = [[(key, (len(key) + 1.6) * letter) for key in keys.split()] for keys, _ in rows]
        left = max(sum(width + gap for _, width in row) for row in caps)
        right = (max(len(action) for _, action in rows) + 1) * letter
        panel_width = left + right + 4 * padding * self.zoom
        panel_height = (len(rows) * row_height + 2 * padding) * self.zoom
        panel = (self.x - panel_width / 2, self.y, panel_width, panel_height)
        self.screen.rect(panel, palette.PANEL, alpha=0.92, rounding=8)
        self.screen.rect(panel, palette.GRID, width=1.5, rounding=8)
        self.skip(padding)
        divide = self.x + (left - right) / 2
        for row, (_, action) in zip(caps, rows, strict=True):
            x, y = divide, self.skip(row_height)
            self.screen.text(action, (x + letter, y), palette.WHITE, size=size)
            for key, width in reversed(row):
                x -= width + gap
                self._key_cap(key, x, y, width, size)
        self.skip(padding)

    def _key_cap(self, key: str, x: float, y: float, width: float, size: int) -> None:
        height = size * 1.4
        top = y - height / 2 - 1
        self.screen.rect((x, top + 2, width, height), palette.SLATE, rounding=3)
        self.screen.rect((x, top, width, height), palette.WHITE, rounding=3)
        middle = (x + width / 2, y - 1)
        self.screen.text(key, middle, palette.NIGHT, size=size - 1, align="center", bold=True)
