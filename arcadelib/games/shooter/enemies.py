"""Shooter's enemies. Each says only how it differs: the way it flies, and the way it fires."""

import math
from typing import TYPE_CHECKING

from arcadelib.engine.timers import Countdown, Timer
from arcadelib.games.shooter.things import DOWN, TOP_LEVELS, EnemyShot, Thing
from arcadelib.vector import Point, Vec2, angle_of, rotate

if TYPE_CHECKING:
    from arcadelib.games.shooter.rules import ShooterRules
    from arcadelib.games.shooter.waves import Squad

FLASH_SECONDS = 0.05
GUN_REACH = 15
HEALTH_PER_WAVE = 9
"""How many more hits a boss takes with each wave."""


class Enemy(Thing):
    radius = 13
    speed: float
    full_health = 1
    points: int
    fire_seconds = math.inf
    squad: Squad | None = None

    def __init__(self, rules: ShooterRules, position: Point) -> None:
        super().__init__(rules, position, (0, self.speed))
        self.health = self.full_health
        self.gun = Timer(self.fire_seconds, parts=self.parts)
        self.volleys = 0
        self.flash = Countdown()

    def act(self, dt: float) -> None:
        self.steer(dt)
        super().act(dt)
        self.flash.tick(dt)
        for _ in range(self.gun.tick(dt)):
            if self.position.y >= -self.radius:
                self.fire()
                self.volleys += 1
                self.rules.report("enemy fired", self.position)

    def finished(self) -> bool:
        # Above the screen it has not left: it has yet to arrive.
        return self.position.y > 0 and super().finished()

    def steer(self, dt: float) -> None:
        """Change the velocity."""

    def fire(self) -> None:
        """Let off one volley."""

    def prize(self) -> str | None:
        """The power-up that it leaves when it is shot down, if any."""
        return None

    def survives(self, damage: int) -> bool:
        """Take some damage, and say whether there is anything left."""
        self.health -= damage
        self.flash.start(FLASH_SECONDS)
        if self.health <= 0:
            self.destroy()
        return self.alive

    def toward_plane(self, speed: float) -> Vec2:
        velocity: Vec2 = self.parts.aim(self.position, self.rules.plane.position, speed)
        return velocity

    def fan(self, count: int, degrees: float, middle: float | None = None) -> None:
        """Fire `count` bullets, spread over so many degrees: at the plane, or about `middle`."""
        if middle is None:
            middle = angle_of(self.toward_plane(1))
        for angle in self.parts.fan_angles(middle, math.radians(degrees), count):
            start = self.parts.muzzle(self.position, angle, GUN_REACH)
            velocity = self.parts.polar(angle, self.settings.bullet_speed)
            self.world.add(EnemyShot(self.rules, start, velocity))

    def ring(self, count: int, turn: float) -> None:
        # One gap short of a full circle, or the first and last bullets would coincide.
        self.fan(count, 360 - 360 / count, middle=turn)


class Weaver(Enemy):
    """Sways from side to side."""

    look, speed, points = "weaver", 75, 10
    sway_speed, sway_rate = 85, 2.4

    def steer(self, dt: float) -> None:
        self.velocity = Vec2(self.sway_speed * math.cos(self.sway_rate * self.age), self.speed)


class Dart(Enemy):
    """Dives at the place where the plane was when it set off."""

    look, speed, points = "dart", 175, 20

    def start(self) -> None:
        self.velocity = self.toward_plane(self.speed)


class Swooper(Enemy):
    """Curves across the screen, and takes a shot on the way."""

    look, speed, points = "swooper", 135, 20
    full_health, fire_seconds = 2, 1.1
    turn_rate, turn_seconds = 0.6, 2.6

    def start(self) -> None:
        self.turn = self.turn_rate if self.position.x > self.rules.field.x / 2 else -self.turn_rate

    def steer(self, dt: float) -> None:
        if self.age < self.turn_seconds:
            self.velocity = rotate(self.velocity, self.turn * dt)

    def fire(self) -> None:
        if self.volleys == 0:
            self.fan(1, 0)


class Gunner(Enemy):
    """Stops near the top to snipe, and then moves on."""

    look, speed, points = "gunner", 90, 50
    radius, full_health, fire_seconds = 15, 8, 1.2
    stops_at, leaves_at = 1.1, 6

    def steer(self, dt: float) -> None:
        self.velocity = Vec2(0, 0 if self.stops_at < self.age < self.leaves_at else self.speed)

    def fire(self) -> None:
        if self.age < self.leaves_at:
            self.fan(1, 0)


class Boss(Enemy):
    """Comes straight down. Its volleys grow with the waves."""

    look, points = "boss", 200
    radius, box_size = 33, (62, 34)
    start_y = -200

    def __init__(self, rules: ShooterRules, x: float) -> None:
        settings = rules.settings
        self.speed, self.fire_seconds = settings.boss_speed, settings.boss_fire_seconds
        self.rank = max(rules.wave, 1)
        self.full_health = settings.boss_health + HEALTH_PER_WAVE * (self.rank - 1)
        super().__init__(rules, (x, self.start_y))

    def fire(self) -> None:
        size = min(self.rank, 6)
        if not self.settings.patterns:
            self.fan(1, 0, middle=DOWN)
        elif self.volleys % 2 == 0:
            self.fan(2 + size, degrees=30 + 15 * size, middle=DOWN)
        else:
            self.fan(1 if size < 3 else 3, degrees=30)

    def prize(self) -> str:
        """Something that the gun still has room for, or else a shield."""
        plane = self.rules.plane
        wanted = [name for name, top in TOP_LEVELS.items() if plane.levels[name] < top]
        return self.rules.random.choice(wanted or ["shield"])


class Flagship(Enemy):
    """Ends the last wave. It stays until it is beaten, and changes its pattern as it goes."""

    look, speed, points = "flagship", 45, 2000
    radius, box_size = 55, (104, 44)
    full_health, fire_seconds = 240, 0.24
    station_y, sway_rate = 70, 0.6
    volleys_per_pattern, rest_volleys = 20, 4

    def steer(self, dt: float) -> None:
        arrived = self.position.y >= self.station_y
        x = self.rules.field.x * (0.5 + 0.28 * arrived * math.sin(self.sway_rate * self.age))
        self.velocity = Vec2(x - self.position.x, 0 if arrived else self.speed)

    def fire(self) -> None:
        pattern, beat = divmod(self.volleys, self.volleys_per_pattern)
        if beat < self.rest_volleys:
            return
        if pattern % 3 == 0:
            self.ring(6, turn=0.22 * beat)  # each a little further round: a spiral
        elif pattern % 3 == 1 and beat % 4 < 2:
            self.fan(5, degrees=72)
        elif pattern % 3 == 2 and beat % 3 == 0:
            self.ring(22, turn=beat)
