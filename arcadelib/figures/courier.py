"""The game that opens and closes the lesson on motion."""

import math

from arcadelib.engine.controls import Controls, Intent
from arcadelib.engine.game import Game
from arcadelib.engine.knobs import Slider
from arcadelib.engine.palette import BLUE, GREEN, MUTED, NIGHT, ORANGE, SLATE, WHITE, YELLOW
from arcadelib.engine.screen import Screen
from arcadelib.figures import kit
from arcadelib.motion import keep_inside
from arcadelib.vector import Vec2, angle_of, distance, length, polar

TURN_RATE = 4
PORT_RADIUS = 34
DOCKING_SPEED = 40
PORT_MARGIN = 60
TRIP = 360
FLAME_KEEP, GLOW_KEEP = 0.85, 0.95
ARROW_SECONDS = 0.4
"""The velocity's arrow reaches to where the ship will be after this long."""
WAKE_STEPS, STEPS_PER_DOT = 120, 6
STARS = 50
AIM_TOLERANCE, THRUST_TOLERANCE = 0.08, 0.4


class Courier(Game):
    """A ship with one engine flies from ring to ring, and must slow down inside each one."""

    size = (640, 360)
    uses = ("accelerate", "cap_speed", "apply_friction", "decay")
    touch_keys = ("left", "right", "up")
    poster_steps = 50
    thrust = Slider(50, 800, 300, step=50, unit="px/s²")
    top_speed = Slider(50, 600, 250, step=50, unit="px/s")
    friction = Slider(0, 5, 0.25, step=0.25, unit="a second")

    def start(self) -> None:
        width, height = self.size
        self.position, self.velocity, self.heading = Vec2(110, 250), Vec2(0, 0), 0.0
        self.port = self.last_port = Vec2(500, 110)
        self.flame = self.glow = 0.0
        self.deliveries = 0
        self.wake: list[Vec2] = []
        self.stars = [
            (self.random.uniform(0, width), self.random.uniform(0, height)) for _ in range(STARS)
        ]

    def update(self, dt: float, controls: Controls) -> None:
        self.heading += (controls.held("right") - controls.held("left")) * TURN_RATE * dt
        burning = controls.held("up")
        push = polar(self.heading, self.thrust * burning)
        velocity = self.parts.accelerate(self.velocity, push, dt)
        velocity = self.parts.cap_speed(velocity, self.top_speed)
        self.velocity = self.parts.apply_friction(velocity, self.friction, dt)
        x, y = self.position + self.velocity * dt
        self.position = Vec2(x % self.size[0], y % self.size[1])
        self.wake = [self.position, *self.wake[:WAKE_STEPS]]
        self.flame = 1 if burning else self.parts.decay(self.flame, FLAME_KEEP, dt)
        self.glow = self.parts.decay(self.glow, GLOW_KEEP, dt)
        if self.in_port and length(self.velocity) < DOCKING_SPEED:
            self.deliver()

    @property
    def in_port(self) -> bool:
        return distance(self.position, self.port) < PORT_RADIUS

    def deliver(self) -> None:
        self.deliveries += 1
        self.glow, self.last_port = 1, self.port
        heading_home = angle_of(Vec2(*self.size) / 2 - self.port)
        ahead = self.port + polar(heading_home + self.random.uniform(-1, 1), TRIP)
        self.port = keep_inside(ahead, (PORT_MARGIN, PORT_MARGIN), self.size)

    def autopilot(self) -> Intent:
        """Point along the change of velocity that would close the gap in a second, and burn."""
        wanted = (self.port - self.position) - self.velocity
        turn = math.remainder(angle_of(wanted) - self.heading, math.tau)
        keys = ["right" if turn > 0 else "left"] if abs(turn) > AIM_TOLERANCE else []
        return Intent([*keys, "up"] if abs(turn) < THRUST_TOLERANCE else keys)

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        screen.circles(self.stars, 1, SLATE)
        screen.circle(self.last_port, PORT_RADIUS * (2 - self.glow), GREEN, alpha=self.glow / 2)
        screen.circle(self.port, PORT_RADIUS, YELLOW, width=3)
        words = "too fast" if self.in_port else "stop here"
        kit.label(screen, words, self.port + Vec2(0, PORT_RADIUS + 14), YELLOW)
        screen.circles(self.wake[::STEPS_PER_DOT], 1.5, MUTED)
        ahead = self.position + self.velocity * ARROW_SECONDS
        kit.arrow(screen, self.position, ahead, BLUE, width=2)
        flame = [(2.5, 8), (math.pi, 6 + 24 * self.flame), (-2.5, 8)]
        corners = [self.position + polar(self.heading + turn, reach) for turn, reach in flame]
        screen.polygon(corners, ORANGE, alpha=self.flame)
        kit.ship(screen, self.position, self.heading, WHITE, size=14)
        speed = f"speed {length(self.velocity):.0f}"
        kit.readout(screen, (12, 8), [(f"deliveries {self.deliveries}", GREEN), (speed, BLUE)])
