"""The rules of Asteroids. Positions, those of events too, are in world units."""

import math
from random import Random

from arcadelib.engine.controls import Controls
from arcadelib.engine.parts import Parts
from arcadelib.engine.timers import Countdown
from arcadelib.games.asteroids.bodies import (
    NOSE,
    ORIGIN,
    SHIP_RADIUS,
    SIZES,
    WORLD,
    Bullet,
    Rock,
    Ship,
    gap_between,
    in_world,
)
from arcadelib.games.asteroids.settings import Settings
from arcadelib.games.shell import Rules
from arcadelib.vector import Vec2, angle_of

SPOKES = 12
SPOKE_LENGTHS = (0.76, 1.0)
DENT_LENGTHS = (0.48, 0.62)
ARRIVAL_DISTANCES = (0.7, 1.0)
"""How far from the ship a wave's asteroids appear."""
SPEED_FACTORS = (0.7, 1.3)
SPEED_UP_EACH_WAVE = 0.08
SPLIT_SPREADS = (0.35, 0.9)
SPLIT_BOOST = 1.4
FASTEST_ROCK = 3.2
"""As a multiple of `rock_speed`."""

HITS_PER_MULTIPLE = 4
WAVE_BREAK_SECONDS = 2.0
DAMAGE_SECONDS = 1.4
WRECK_SPIN = 7
SAFE_ROOM = 0.3
RESPAWN_PLACES = [ORIGIN, *(Vec2(x, y) for x in (-0.6, 0, 0.6) for y in (-0.6, 0, 0.6) if x or y)]


class AsteroidsRules(Rules):
    def __init__(self, settings: Settings, parts: Parts, random: Random) -> None:
        super().__init__()
        self.settings, self.parts, self.random = settings, parts, random
        self.ship = Ship(shield=Countdown(settings.shield_seconds))
        self.lives = settings.lives
        self.bullets: list[Bullet] = []
        self.since_shot = 0.0
        self.streak = 0
        """Hits since the last miss or crash."""
        self.wave = 1
        self.wave_break = Countdown()
        self.rocks = self.new_wave()

    @property
    def multiplier(self) -> int:
        return min(1 + self.streak // HITS_PER_MULTIPLE, self.settings.top_multiplier)

    def update(self, dt: float, controls: Controls) -> None:
        if self.ship.damage.running:
            self.drift_wreck(dt)
        else:
            self.fly(dt, controls)
            if controls.pressed("space"):
                self.fire()
        for rock in self.rocks:
            rock.position = self.parts.wrap(rock.position + rock.velocity * dt, WORLD)
            rock.angle += rock.spin * dt
        self.move_bullets(dt)
        self.check_ship()
        if not self.rocks and self.outcome is None:
            self.await_wave(dt)

    # The ship.

    def fly(self, dt: float, controls: Controls) -> None:
        ship, settings, parts = self.ship, self.settings, self.parts
        ship.shield.tick(dt)
        ship.heading += (controls.held("left") - controls.held("right")) * settings.turn_speed * dt
        ship.thrusting = controls.held("up")
        # The push goes through `polar`, so that a student's own `polar` steers the ship too.
        push = parts.polar(ship.heading, settings.thrust if ship.thrusting else 0)
        heading, thrust = angle_of(push), parts.length(push)
        ship.velocity = parts.ship_velocity(
            ship.velocity, heading, thrust, dt, settings.top_speed, settings.friction
        )
        ship.position = parts.wrap(ship.position + ship.velocity * dt, WORLD)

    def check_ship(self) -> None:
        ship = self.ship
        if ship.damage.running or ship.shield.running:
            return
        for rock in self.rocks_near(ship.position, SHIP_RADIUS):
            if self.touches_ship(rock):
                self.crash(rock)
                return

    def touches_ship(self, rock: Rock) -> bool:
        if self.settings.edge_hits:
            copies = self.ship.copies(self.parts), rock.copies(self.parts)
            return bool(self.parts.copies_overlap(*copies))
        return bool(self.corners_inside(rock))

    def corners_inside(self, rock: Rock) -> list[Vec2]:
        """The classic test. A thin spike can slip between the corners and go unnoticed."""
        outlines = rock.copies(self.parts)
        corners = [Vec2(*xy) for copy in self.ship.copies(self.parts) for xy in copy.tolist()]
        return [
            corner
            for corner in corners
            if any(self.parts.point_in_polygon(corner, outline) for outline in outlines)
        ]

    def crash(self, rock: Rock) -> None:
        self.lives -= 1
        self.streak = 0
        self.ship.thrusting = False
        self.ship.damage.start(DAMAGE_SECONDS)
        self.ship.velocity = (self.ship.velocity + rock.velocity) / 2
        self.report("crashed", self.ship.position)
        self.shatter(rock)
        if self.lives == 0:
            self.outcome = "lost"

    def drift_wreck(self, dt: float) -> None:
        ship = self.ship
        ship.position = self.parts.wrap(ship.position + ship.velocity * dt, WORLD)
        ship.heading += WRECK_SPIN * dt
        ship.damage.tick(dt)
        if not ship.damage.running:
            # Any place with enough room will do, and a tie goes to the first: the middle.
            place = max(RESPAWN_PLACES, key=lambda place: min(self.room_at(place), SAFE_ROOM))
            self.ship = Ship(place, shield=Countdown(self.settings.shield_seconds))
            self.report("respawned", place)

    def room_at(self, place: Vec2) -> float:
        gaps = (gap_between(place, rock.position) - rock.radius for rock in self.rocks)
        return min(gaps, default=math.inf)

    # Bullets.

    def fire(self) -> None:
        ship, parts = self.ship, self.parts
        # The nose may be over an edge, and then the shot comes from the ship's copy.
        nose = parts.wrap(parts.muzzle(ship.position, ship.heading, NOSE), WORLD)
        self.bullets.append(Bullet(nose, parts.polar(ship.heading, self.settings.bullet_speed)))
        self.since_shot = 0
        self.report("fired", nose)

    def move_bullets(self, dt: float) -> None:
        self.since_shot += dt
        # Collect the survivors. Removing from a list in mid-loop would skip the next bullet.
        flying = []
        for bullet in self.bullets:
            start = bullet.position
            bullet.position += bullet.velocity * dt
            bullet.age += dt
            if rock := self.rock_shot(start, bullet.position):
                self.score_hit(rock)
                self.shatter(rock)
            elif in_world(bullet.position):
                flying.append(bullet)
            else:
                self.streak = 0
        self.bullets = flying

    def rock_shot(self, start: Vec2, end: Vec2) -> Rock | None:
        """The nearest asteroid that a bullet meets in one step."""
        parts = self.parts
        struck = [
            rock
            for rock in self.rocks_near(end, math.dist(start, end))
            for outline in rock.copies(parts)
            if (
                parts.segment_hits_polygon(start, end, outline)
                if self.settings.swept_bullets
                else parts.point_in_polygon(end, outline)
            )
        ]
        return min(struck, key=lambda rock: gap_between(start, rock.position), default=None)

    def score_hit(self, rock: Rock) -> None:
        points = SIZES[rock.splits].points * self.multiplier
        self.report("scored", rock.position, points)
        every = self.settings.extra_life_score
        if every and (self.score + points) // every > self.score // every:
            self.lives += 1
            self.report("extra life", self.ship.position)
        self.score += points
        self.streak += 1

    # Asteroids.

    def rocks_near(self, place: Vec2, reach: float) -> list[Rock]:
        """The few asteroids that are worth a polygon test. They may be across an edge."""
        return [
            rock for rock in self.rocks if gap_between(place, rock.position) < rock.radius + reach
        ]

    def shatter(self, rock: Rock) -> None:
        self.rocks = [other for other in self.rocks if other is not rock]
        self.report("shattered", rock.position, rock)
        splits = rock.splits + 1
        if splits < self.settings.sizes:
            spread = self.random.uniform(*SPLIT_SPREADS)
            fastest = FASTEST_ROCK * self.settings.rock_speed
            self.rocks += [
                self.new_rock(rock.position, self.parts.cap_speed(velocity, fastest), splits)
                for velocity in self.parts.split_velocities(rock.velocity, spread, SPLIT_BOOST)
            ]

    def new_rock(self, position: Vec2, velocity: Vec2, splits: int = 0) -> Rock:
        uniform = self.random.uniform
        # One short spoke in each half makes sure that the outline is concave.
        dents = (0, SPOKES // 2 + self.random.randint(-2, 2))
        radii = [uniform(*DENT_LENGTHS if i in dents else SPOKE_LENGTHS) for i in range(SPOKES)]
        spin = self.settings.rock_spin * (1 + splits) * uniform(-1, 1)
        shape = self.parts.asteroid_outline(radii)
        return Rock(position, velocity, shape, splits, spin, angle=uniform(0, math.tau))

    def new_wave(self) -> list[Rock]:
        """Asteroids in a loose ring round the ship, so that none arrives on top of it."""
        parts, uniform = self.parts, self.random.uniform
        count = self.settings.rocks + self.wave - 1
        speed = self.settings.rock_speed * (1 + SPEED_UP_EACH_WAVE * (self.wave - 1))
        rocks = []
        for index in range(count):
            away = parts.polar(math.tau * (index + uniform(0, 0.7)) / count, 1)
            position = parts.wrap(self.ship.position + away * uniform(*ARRIVAL_DISTANCES), WORLD)
            velocity = parts.polar(uniform(0, math.tau), speed * uniform(*SPEED_FACTORS))
            rocks.append(self.new_rock(position, velocity))
        return rocks

    def await_wave(self, dt: float) -> None:
        if not self.wave_break.running:
            self.report("cleared", self.ship.position, self.wave)
            self.wave_break.start(WAVE_BREAK_SECONDS)
            if self.wave == self.settings.waves:
                self.outcome = "won"
            return
        self.wave_break.tick(dt)
        if not self.wave_break.running:
            self.wave += 1
            self.rocks = self.new_wave()
            self.report("arrived", detail=self.wave)
