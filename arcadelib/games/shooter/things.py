"""The one interface that everything in Shooter has, and the plane, bullets and power-ups."""

import math
from typing import TYPE_CHECKING

from arcadelib.collision import Rect
from arcadelib.engine.objects import GameObject
from arcadelib.engine.timers import Countdown, Timer
from arcadelib.vector import Point, Vec2

if TYPE_CHECKING:
    from arcadelib.games.shooter.rules import ShooterRules

UP, DOWN = -math.pi / 2, math.pi / 2
STILL = Vec2(0, 0)

START_ABOVE_BOTTOM = 100
SAFE_SECONDS = 2
"""After a hit, nothing can hurt the plane for this long."""
TOP_LEVELS = {"spread": 2, "rapid": 3, "range": 3}
"""The power-ups that improve the gun, and how many of each it can hold."""
SPREAD_PER_LEVEL = math.radians(20)
RAPID_PER_LEVEL = 0.85
RANGE_PER_LEVEL = 0.3

BURST_FRAMES = 8
BURST_RADIUS = 11
POWER_UP_SPEED = 60


class Thing(GameObject):
    """Moves in `act`, is drawn as the picture called `look`, and says when it is `finished`."""

    look: str
    radius: float
    box_size: tuple[float, float] | None = None
    """A wide thing is hit as a rectangle of this size, and not as a circle."""

    def __init__(self, rules: ShooterRules, position: Point, velocity: Point = STILL) -> None:
        self.rules, self.parts, self.settings = rules, rules.parts, rules.settings
        self.position, self.velocity = Vec2(*position), Vec2(*velocity)
        self.age = 0.0

    def update(self, dt: float) -> None:
        self.age += dt
        self.act(dt)
        if self.finished():
            self.destroy()

    def act(self, dt: float) -> None:
        self.position += self.velocity * dt

    def finished(self) -> bool:
        return bool(self.parts.off_screen(self.position, self.radius, self.rules.field))

    def touches(self, other: Thing) -> bool:
        """Does the other thing's circle overlap this thing?"""
        if self.box_size:
            box = Rect.around(self.position, self.box_size)
            return bool(self.parts.circle_rect_overlap(other.position, other.radius, box))
        circles = self.position, self.radius, other.position, other.radius
        return bool(self.parts.circles_overlap(*circles))


class Plane(Thing):
    look = "plane"
    layer = 3
    radius = 6  # only the cockpit can be hit, so that a near miss is a miss
    half_size = Vec2(17, 17)

    def __init__(self, rules: ShooterRules) -> None:
        width, height = rules.field
        super().__init__(rules, (width / 2, height - START_ABOVE_BOTTOM))
        self.gun = Timer(self.settings.fire_seconds, parts=self.parts)
        self.levels = dict.fromkeys(TOP_LEVELS, 0)
        self.lives = self.settings.lives
        self.shielded = False
        self.safe = Countdown()

    def act(self, dt: float) -> None:
        super().act(dt)
        self.position = self.parts.keep_inside(self.position, self.half_size, self.rules.field)
        self.safe.tick(dt)
        for _ in range(self.gun.tick(dt)):
            self.fire()

    def finished(self) -> bool:
        return False

    @property
    def shot_speed(self) -> float:
        """A faster bullet flies further on the same fuse."""
        return self.settings.bullet_speed * (1 + RANGE_PER_LEVEL * self.levels["range"])

    def fire(self) -> None:
        level = self.levels["spread"]
        for angle in self.parts.fan_angles(UP, SPREAD_PER_LEVEL * level, 1 + 2 * level):
            nose = self.parts.muzzle(self.position, angle, self.half_size.y)
            self.world.add(Shot(self.rules, nose, self.parts.polar(angle, self.shot_speed)))
        self.rules.report("fired", self.position)

    def collect(self, prize: str) -> None:
        if prize == "shield":
            self.shielded = True
        elif prize == "life":
            self.lives += 1
        else:
            self.change_level(prize, 1)

    def change_level(self, name: str, change: int) -> None:
        self.levels[name] = min(max(self.levels[name] + change, 0), TOP_LEVELS[name])
        self.gun.period = self.settings.fire_seconds * RAPID_PER_LEVEL ** self.levels["rapid"]

    def hurt(self) -> None:
        """A hit costs the shield. Without one it costs a life, and a level of rapid fire."""
        self.safe.start(SAFE_SECONDS)
        if self.shielded:
            self.shielded = False
            self.rules.report("blocked", self.position)
            return
        self.lives -= 1
        self.change_level("rapid", -1)
        self.rules.report("hurt", self.position)
        if self.lives == 0:
            self.destroy()


class Bullet(Thing):
    """Flies until its fuse is out, and then bursts, still moving."""

    radius = 4
    fuse: float

    @property
    def bursting(self) -> bool:
        return self.age >= self.fuse

    @property
    def burst_frame(self) -> int | None:
        """Which picture of the burst it has reached, or None when the burst is over."""
        frame: int | None = self.parts.animation_frame(
            self.age - self.fuse, self.settings.burst_frame_seconds, BURST_FRAMES
        )
        return frame

    def finished(self) -> bool:
        return super().finished() or (self.bursting and self.burst_frame is None)


class Shot(Bullet):
    """One of yours. Its burst is wider than it is, and still does damage."""

    look = "shot"
    layer = 2

    def start(self) -> None:
        self.fuse = self.settings.fuse_seconds

    def act(self, dt: float) -> None:
        super().act(dt)
        if self.bursting:
            self.radius = BURST_RADIUS


class EnemyShot(Bullet):
    """One of theirs. It is harmless once it bursts."""

    look = "orb"
    layer = 4

    def start(self) -> None:
        self.fuse = self.settings.enemy_fuse_seconds


class PowerUp(Thing):
    layer = 1
    radius = 13

    def __init__(self, rules: ShooterRules, position: Point, prize: str) -> None:
        inside = rules.parts.keep_inside(position, (self.radius, self.radius), rules.field)
        super().__init__(rules, inside, (0, POWER_UP_SPEED))
        self.look = self.prize = prize

    def reaches(self, plane: Plane) -> bool:
        """Any part of the plane collects it, even a wing tip."""
        box = Rect.around(self.position, (2 * self.radius, 2 * self.radius))
        return bool(self.parts.rects_overlap(box, Rect.around(plane.position, plane.half_size * 2)))
