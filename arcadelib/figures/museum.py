"""The small game that opens and closes the lesson on vectors."""

import math

from arcadelib.engine.controls import Controls, Intent
from arcadelib.engine.game import Game
from arcadelib.engine.palette import BLUE, GRID, MUTED, NIGHT, PINK, RED, TEAL, WHITE, YELLOW
from arcadelib.engine.screen import Screen
from arcadelib.figures import kit
from arcadelib.vector import Vec2, normalize, polar

DOOR = Vec2(50, 320)
PLINTHS = [Vec2(*at) for at in [(320, 190), (570, 70), (110, 90), (540, 310), (330, 60)]]
ROUNDS = [Vec2(*at) for at in [(460, 120), (460, 270), (190, 270), (190, 120)]]
THIEF_SPEED, GUARD_SPEED, CHASE_SPEED = 150, 60, 135
TURN_SPEED = 2.6
BEAM_LENGTH, BEAM_ANGLE = 170, math.radians(30)
REACH = 18
ALARM_TIME = 1.0


class Museum(Game):
    """A thief collects gems in a dark room, while a guard with a torch walks the rounds."""

    size = (640, 360)
    title = "Night at the gem room"
    uses = ("length", "normalize", "move_toward", "polar", "dot", "cross")
    touch_keys = ("left", "right", "up", "down")
    poster_steps = 50

    def start(self) -> None:
        self.thief, self.gems, self.caught = DOOR, 0, 0
        self.guard, self.heading, self.corner = ROUNDS[-1], 0.0, 0
        self.alarm = 0.0

    @property
    def gem(self) -> Vec2:
        return PLINTHS[self.gems % len(PLINTHS)]

    def update(self, dt: float, controls: Controls) -> None:
        parts = self.parts
        across = controls.held("right") - controls.held("left")
        down = controls.held("down") - controls.held("up")
        x, y = self.thief + parts.normalize(Vec2(across, down)) * THIEF_SPEED * dt
        self.thief = Vec2(min(max(x, 10), 630), min(max(y, 40), 350))
        if parts.length(self.gem - self.thief) < REACH:
            self.gems += 1

        self.alarm = ALARM_TIME if self._sees_thief() else max(self.alarm - dt, 0)
        goal, speed = (
            (self.thief, CHASE_SPEED) if self.alarm else (ROUNDS[self.corner], GUARD_SPEED)
        )
        side = parts.cross(parts.polar(self.heading, 1), parts.normalize(goal - self.guard))
        self.heading += min(max(8 * side, -1), 1) * TURN_SPEED * dt
        self.guard = parts.move_toward(self.guard, goal, speed * dt)
        if self.guard == ROUNDS[self.corner]:
            self.corner = (self.corner + 1) % len(ROUNDS)
        if self.alarm and parts.length(self.thief - self.guard) < REACH:
            self.caught += 1
            self.thief, self.guard, self.alarm = DOOR, ROUNDS[0], 0

    def _sees_thief(self) -> bool:
        parts, to_thief = self.parts, self.thief - self.guard
        ahead = parts.dot(parts.polar(self.heading, 1), parts.normalize(to_thief))
        return bool(parts.length(to_thief) < BEAM_LENGTH and ahead > math.cos(BEAM_ANGLE))

    def autopilot(self) -> Intent:
        x, y = self.gem - self.thief
        wishes = {"right": x > 3, "left": x < -3, "down": y > 3, "up": y < -3}
        return Intent([key for key, wanted in wishes.items() if wanted])

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        tiles = [(x * 40, y * 40, 40, 40) for x in range(16) for y in range(1, 9) if (x + y) % 2]
        screen.rects(tiles, GRID, alpha=0.35)
        for plinth in PLINTHS:
            screen.rect((plinth.x - 15, plinth.y - 15, 30, 30), GRID, rounding=5)
        facets = [(-11, -3), (-6, -9), (6, -9), (11, -3), (0, 11)]
        screen.polygon([self.gem + facet for facet in facets], TEAL)
        screen.line(self.gem + facets[0], self.gem + facets[3], WHITE)

        light = RED if self.alarm else YELLOW
        for reach in (BEAM_LENGTH, BEAM_LENGTH * 0.6):
            rays = [
                self.parts.polar(self.heading + BEAM_ANGLE * n / 6, reach) for n in range(-6, 7)
            ]
            screen.polygon([self.guard, *(self.guard + ray for ray in rays)], light, alpha=0.16)
        screen.line(self.guard, self.guard + polar(self.heading, 17), light, width=6)
        screen.circle(self.guard, 12, BLUE)
        if self.alarm:
            screen.text("!", self.guard - (0, 26), RED, size=22, align="center", bold=True)

        screen.circle(self.thief, 10, PINK)
        glance = normalize(self.guard - self.thief) * 1.5
        screen.line(self.thief - (6, 2), self.thief + Vec2(6, -2), NIGHT, width=6)
        screen.circles([self.thief + glance + (x, -2) for x in (-4, 4)], 1.6, WHITE)
        screen.text(f"gems {self.gems}   caught {self.caught}", (14, 20), WHITE, bold=True)
        screen.text("arrow keys to sneak", (626, 20), MUTED, size=kit.NORMAL, align="right")
