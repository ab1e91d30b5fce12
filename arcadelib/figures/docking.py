"""The small game that opens and closes the lesson on matrices."""

import math
from typing import NamedTuple

from arcadelib.engine.controls import Controls, Intent
from arcadelib.engine.game import Game
from arcadelib.engine.palette import GREEN, MUTED, NIGHT, PANEL, SLATE, WHITE
from arcadelib.engine.screen import Screen
from arcadelib.figures import kit
from arcadelib.figures.matrix_kit import SHIP, draw_ghost, draw_matrix, draw_ship
from arcadelib.matrix import Matrix
from arcadelib.vector import Vec2, distance, polar


class Berth(NamedTuple):
    position: Vec2
    heading: float
    size: float


BERTHS = [
    Berth(Vec2(310, 180), 0, 12),
    Berth(Vec2(210, 80), math.pi, 12),
    Berth(Vec2(110, 230), math.pi / 2, 24),
    Berth(Vec2(330, 260), -0.8, 8),
    Berth(Vec2(210, 130), -2.4, 28),
]
WIDTH, HEIGHT = 420, 340
SPEED, TURN_SPEED, GROWTH = 110, 2.2, 12
SMALLEST, LARGEST = 5, 32
SNUG = 13
"""How near, in pixels, every corner must be to the berth's."""
STARS = 50


class Docking(Game):
    """A ship moves, turns and grows to fit a dashed outline. Beside it, its matrix changes."""

    size = (640, HEIGHT)
    title = "Docking"
    uses = ("scaling", "translation", "rotation", "transform_points", "placement")
    touch_keys = ("left", "right", "up", "down", "w", "s")
    poster_steps = 30

    def start(self) -> None:
        self.position, self.heading, self.scale = Vec2(70, 180), 0.0, 12.0
        self.docked = 0
        self.stars = [
            (self.random.uniform(0, WIDTH), self.random.uniform(0, HEIGHT)) for _ in range(STARS)
        ]

    def update(self, dt: float, controls: Controls) -> None:
        self.heading += (controls.held("right") - controls.held("left")) * TURN_SPEED * dt
        self.scale += (controls.held("w") - controls.held("s")) * GROWTH * dt
        self.scale = min(max(self.scale, SMALLEST), LARGEST)
        throttle = controls.held("up") - controls.held("down")
        x, y = self.position + polar(self.heading, throttle * SPEED * dt)
        self.position = Vec2(min(max(x, 0), WIDTH), min(max(y, 0), HEIGHT))

        ship = self.parts.transform_points(self._ship_matrix(), SHIP)
        berth = self.parts.transform_points(self._berth_matrix(), SHIP)
        if max(map(distance, ship, berth, strict=False)) < SNUG:
            self.docked += 1

    def _ship_matrix(self) -> Matrix:
        matrix: Matrix = self.parts.placement(self.position, self.heading, self.scale)
        return matrix

    def _berth_matrix(self) -> Matrix:
        parts, (position, heading, size) = self.parts, BERTHS[self.docked % len(BERTHS)]
        matrix: Matrix = (
            parts.translation(*position) @ parts.rotation(heading) @ parts.scaling(size, size)
        )
        return matrix

    def autopilot(self) -> Intent:
        return Intent(["up"])

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        screen.circles(self.stars, 1, SLATE)
        draw_ghost(screen, self.parts.transform_points(self._berth_matrix(), SHIP), GREEN)
        draw_ship(screen, self.parts.transform_points(self._ship_matrix(), SHIP))

        screen.rect((WIDTH, 0, screen.width - WIDTH, HEIGHT), PANEL)
        left = WIDTH + 14
        screen.text(f"docked {self.docked}", (left, 26), GREEN, size=18, bold=True)
        screen.text("the ship's matrix", (left, 80), WHITE, size=kit.NORMAL)
        draw_matrix(screen, self._ship_matrix(), (left, 100), [WHITE] * 3)
        keys = ["up, down     fly", "left, right  turn", "W, S         resize"]
        kit.readout(screen, (left, 250), [(line, MUTED) for line in keys])
