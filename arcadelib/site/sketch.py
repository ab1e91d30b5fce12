"""Stands in for ipycanvas and ipywidgets in a build, so that a cell which uses them has a picture.

It knows the calls that the lessons make. Any other stops the build, and can be added here.
"""

from collections.abc import Callable, Iterator
from contextlib import nullcontext
from typing import Any

from arcadelib.engine.frame import Frame
from arcadelib.engine.screen import Screen
from arcadelib.hosts.headless import render

hold_canvas = nullcontext


class Widget:
    """A control or a box. It shows nothing but the canvases inside it."""

    def __init__(self, content: object = None, **options: Any) -> None:
        self._children = content if isinstance(content, list) else []

    def observe(self, callback: Callable[..., None], name: str) -> None:
        """Nobody touches a control during a build."""

    def canvases(self) -> Iterator[Canvas]:
        for child in self._children:
            yield from child.canvases()


Checkbox = IntSlider = ToggleButton = ToggleButtons = VBox = Widget


class Canvas(Widget):
    fill_style = "black"

    def __init__(self, width: int, height: int, **options: Any) -> None:
        self.width, self.height = width, height
        self.clear()

    def canvases(self) -> Iterator[Canvas]:
        yield self

    def clear(self) -> None:
        self._screen = Screen((self.width, self.height))
        self._screen.clear("white")  # a clear canvas shows the notebook's page

    def fill_rect(self, x: float, y: float, width: float, height: float) -> None:
        self._screen.rect((x, y, width, height), self.fill_style)

    def fill_circle(self, x: float, y: float, radius: float) -> None:
        self._screen.circle((x, y), radius, self.fill_style)

    def draw_image(self, source: Canvas, x: float = 0, y: float = 0) -> None:
        self._screen.pixels(render(source.frame()), (x, y, source.width, source.height))

    def frame(self) -> Frame:
        return self._screen.frame()
