"""A stand-in for ipycanvas while the book is built, so that a cell which uses it gets a picture.

It knows the calls that the lessons make. Any other stops the build, and can be added here.
"""

from collections.abc import Callable
from contextlib import nullcontext
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from arcadelib.engine.frame import Frame
from arcadelib.engine.screen import Screen
from arcadelib.hosts.headless import render

hold_canvas = nullcontext


class Canvas:
    fill_style = stroke_style = "black"
    line_width = global_alpha = 1.0

    def __init__(self, width: int = 700, height: int = 500, **widget_options: Any) -> None:
        self.width, self.height = width, height
        self.clear()

    def clear(self) -> None:
        self._screen = Screen((self.width, self.height))
        self._screen.clear("white")  # a clear canvas shows the notebook's page

    def fill_rect(self, x: float, y: float, width: float, height: float | None = None) -> None:
        rect = (x, y, width, width if height is None else height)
        self._screen.rect(rect, self.fill_style, alpha=self.global_alpha)

    def fill_circle(self, x: float, y: float, radius: float) -> None:
        self._screen.circle((x, y), radius, self.fill_style, alpha=self.global_alpha)

    def stroke_line(self, x1: float, y1: float, x2: float, y2: float) -> None:
        self._screen.line((x1, y1), (x2, y2), self.stroke_style, width=self.line_width)

    def put_image_data(self, pixels: ArrayLike, x: float = 0, y: float = 0) -> None:
        height, width = np.shape(pixels)[:2]
        self._screen.pixels(pixels, (x, y, width, height))

    def draw_image(self, source: "Canvas", x: float = 0, y: float = 0) -> None:
        self.put_image_data(render(source.frame()), x, y)

    def on_key_down(self, callback: Callable[..., None]) -> None:
        """Nobody presses a key during a build."""

    def frame(self) -> Frame:
        return self._screen.frame()
