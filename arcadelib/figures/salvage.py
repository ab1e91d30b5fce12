"""The small game that opens and closes the lesson on the world and the screen."""

import math

from arcadelib.engine.controls import Controls
from arcadelib.engine.palette import GREEN, WHITE, YELLOW
from arcadelib.engine.screen import Screen
from arcadelib.figures.matrix_kit import SHIP, draw_ship
from arcadelib.figures.window import WINDOW_CORNER, WORLD, WORLD_BOX, Windowed, draw_planets
from arcadelib.matrix import Matrix, placement, transform_points
from arcadelib.vector import Vec2, angle_of, distance, polar

CRATES = [Vec2(*at) for at in [(-2.5, 2), (3.4, -2.3), (-3.5, -1), (1, 2.5), (-1, -2.5), (3.5, 2)]]
SPEED, TURN_SPEED = 1.6, 5
SHIP_SIZE, CRATE_SIDE, REACH = 0.2, 0.4, 0.5
HANDLE_CLEARANCE = 30


class Salvage(Windowed):
    """A ship flies to wherever you click and wraps round the edges, in a window you can resize."""

    title = "Salvage"
    uses = ("fit_viewport", "screen_to_world", "wrap", "wrapped_copies")
    poster_steps = 60

    def start(self) -> None:
        self.position, self.heading = Vec2(2.2, -1.8), 0.3
        self.beacon: Vec2 | None = None
        self.salvaged = 0

    @property
    def crate(self) -> Vec2:
        return CRATES[self.salvaged % len(CRATES)]

    def _viewport(self) -> Matrix:
        view: Matrix = self.parts.fit_viewport(WORLD, self.window)
        return view

    def update(self, dt: float, controls: Controls) -> None:
        pixel = controls.mouse - WINDOW_CORNER
        if controls.pressed("mouse_left") and distance(pixel, self.window) > HANDLE_CLEARANCE:
            spot = self.parts.screen_to_world(self._viewport(), pixel)
            if abs(spot.x) <= WORLD.x / 2 and abs(spot.y) <= WORLD.y / 2:
                self.beacon = spot
        if self.beacon is not None:
            turn = math.remainder(angle_of(self.beacon - self.position) - self.heading, math.tau)
            self.heading += min(max(turn, -TURN_SPEED * dt), TURN_SPEED * dt)
            if distance(self.position, self.beacon) < REACH:
                self.beacon = None
        self.position = self.parts.wrap(self.position + polar(self.heading, SPEED * dt), WORLD)
        if distance(self.position, self.crate) < REACH:
            self.salvaged += 1

    def draw(self, screen: Screen) -> None:
        ship = transform_points(placement(self.position, self.heading, SHIP_SIZE), SHIP)
        with self.looking_through(screen, self._viewport()), screen.clip(WORLD_BOX):
            draw_planets(screen)
            x, y = self.crate - Vec2(CRATE_SIDE, CRATE_SIDE) / 2
            screen.rect((x, y, CRATE_SIDE, CRATE_SIDE), GREEN, width=2)
            screen.line((x, y), (x + CRATE_SIDE, y + CRATE_SIDE), GREEN, width=2)
            if self.beacon is not None:
                screen.circles([self.beacon] * 2, [0.05, 0.2], YELLOW, width=2)
            for copy in self.parts.wrapped_copies(ship, WORLD):
                draw_ship(screen, copy)
        self.caption(
            screen, f"crates {self.salvaged}   click to steer, drag the ring to resize", WHITE
        )
