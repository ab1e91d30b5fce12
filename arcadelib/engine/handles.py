"""Dragging a figure's handles, by mouse or by keyboard. It is the same in every host."""

import numpy as np

from arcadelib.engine import palette
from arcadelib.engine.batching import moved
from arcadelib.engine.controls import Controls
from arcadelib.engine.game import Game
from arcadelib.engine.knobs import Handle
from arcadelib.engine.screen import Screen
from arcadelib.vector import Point, Vec2, distance

RADIUS = 6
REACH = 24  # wide enough for a finger
NUDGE = 8
ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Handles:
    """The mouse drags the nearest handle. Enter picks the next one, and the arrows nudge it."""

    def __init__(self, handles: list[Handle], size: tuple[int, int]) -> None:
        self._handles = handles
        self._size = size
        self._picked = 0
        self._dragging = False
        self._touched = False

    def update(self, game: Game, controls: Controls) -> tuple[str, Vec2] | None:
        """The handle that the reader is moving, and where to."""
        if not self._handles:
            return None
        if controls.pressed("mouse_left"):
            gaps = [distance(_pixel(game, each), controls.mouse) for each in self._handles]
            self._dragging = self._touched = min(gaps) <= REACH
            if self._dragging:
                self._picked = gaps.index(min(gaps))
        if controls.pressed("enter"):
            self._picked = (self._picked + self._touched) % len(self._handles)
            self._touched = True
        handle = self._handles[self._picked]
        if self._dragging:
            self._dragging = controls.held("mouse_left")
            return handle.name, self._place(game, controls.mouse)
        for key in controls.pressed_keys:
            if key in ARROWS:
                self._touched = True
                zoom = 1 if game.view is None else np.abs(game.view[:2, :2]).max()
                jump = Vec2(*ARROWS[key]) * max(NUDGE, handle.snap * float(zoom))
                return handle.name, self._place(game, _pixel(game, handle) + jump)
        return None

    def draw(self, game: Game, screen: Screen) -> None:
        for index, handle in enumerate(self._handles):
            center = _pixel(game, handle)
            picked = self._touched and index == self._picked
            screen.circle(center, 2 * RADIUS, handle.color, alpha=0.22)
            screen.circle(center, 2 * RADIUS, palette.WHITE if picked else handle.color, width=1.5)
            screen.circle(center, RADIUS / 2, handle.color)

    def _place(self, game: Game, pixel: Point) -> Vec2:
        # A handle dragged out of the picture could never be dragged back.
        inside = np.clip(pixel, RADIUS, np.subtract(self._size, RADIUS))
        return Vec2(*moved(inside, None if game.view is None else np.linalg.inv(game.view)))


def _pixel(game: Game, handle: Handle) -> Vec2:
    return Vec2(*moved(np.array(getattr(game, handle.name)), game.view).tolist())
