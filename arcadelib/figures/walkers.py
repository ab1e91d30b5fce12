"""A game of walking about, and copies of it with one fault each, for a test to tell apart."""

from arcadelib.engine.controls import Controls
from arcadelib.engine.game import Game
from arcadelib.motion import keep_inside
from arcadelib.steering import input_direction
from arcadelib.vector import Vec2

SPEED, RADIUS = 160, 10
FAULTS = ("no fault", "too slow", "upside down", "fast diagonals", "no floor", "no left wall")


def walker(fault: str) -> type[Game]:
    """A new class of game with one of the `FAULTS`. Only its behaviour gives the fault away."""

    class Walker(Game):
        def start(self) -> None:
            self.position = Vec2(*self.size) / 2

        def update(self, dt: float, controls: Controls) -> None:
            left, right, up, down = map(controls.held, ("left", "right", "up", "down"))
            if fault == "upside down":
                up, down = down, up
            direction = input_direction(left, right, up, down)
            if fault == "fast diagonals":
                direction = Vec2(right - left, down - up)
            speed = SPEED * 0.75 if fault == "too slow" else SPEED
            wanted = self.position + direction * speed * dt
            x, y = keep_inside(wanted, (RADIUS, RADIUS), self.size)
            self.position = Vec2(
                min(x, wanted.x) if fault == "no left wall" else x,
                max(y, wanted.y) if fault == "no floor" else y,
            )

    return Walker
