"""A bot is a fighter that gives itself orders. The autopilot borrows its tactics."""

import math

from arcadelib.engine.timers import Countdown
from arcadelib.games.arena.fighters import Fighter, Fireball
from arcadelib.games.arena.settings import CENTER, HEIGHT, WIDTH
from arcadelib.vector import Vec2, distance, polar

LOOK_AHEAD_SECONDS = 0.7
CLEARANCE = 12
"""How far a dodger wants to be from a passing fireball."""
SAFE_SHARE = 0.85
"""Bots wander over this much of the island's radius."""
GRUDGE = 0.3
"""In a free-for-all, the chance that a bot picks on you whoever is nearest."""


def nearest_rival(fighter: Fighter) -> Fighter | None:
    rivals = fighter.rules.rivals_of(fighter)
    return min(rivals, key=lambda rival: distance(rival.position, fighter.position), default=None)


def meeting_point(thrower: Fighter, target: Fighter) -> Vec2:
    """Where to throw, if the target keeps walking as it is."""
    point: Vec2 = thrower.parts.lead_target(
        thrower.position, target.position, target.velocity, thrower.settings.fireball_speed
    )
    return point


def sidestep(fighter: Fighter) -> Vec2 | None:
    """A place out of the way of the fireball that would hit soonest, or None if none would."""
    parts, escapes = fighter.parts, []
    for fireball in fighter.world.all(Fireball):
        offset = fighter.position - fireball.position
        seconds_away = parts.dot(fireball.direction, offset) / fireball.speed
        beside = parts.cross(fireball.direction, offset)
        room = fighter.radius + fireball.radius + CLEARANCE
        coming = 0 < seconds_away < LOOK_AHEAD_SECONDS and abs(beside) < room
        if coming and fireball.owner is not fighter:
            across = Vec2(-fireball.direction.y, fireball.direction.x)
            step = math.copysign(room + CLEARANCE, beside) - beside
            escapes.append((seconds_away, fighter.position + across * step))
    return min(escapes)[1] if escapes else None


class Bot(Fighter):
    def start(self) -> None:
        self.target: Fighter | None = None
        """Whom it is winding up to throw at."""
        self.wind_up = Countdown()

    def update(self, dt: float) -> None:
        if not self.stunned:
            self.choose_goal(dt)
        if not self.rules.truce.running:
            self.attack(dt)
        super().update(dt)

    def feels_like(self, rate: float, dt: float) -> bool:
        """True `rate` times a second on average, however many steps a second has."""
        chance: float = self.parts.chance_in(rate * self.rules.temper, dt)
        return self.rules.random.random() < chance

    def choose_goal(self, dt: float) -> None:
        if self.feels_like(self.settings.dodge_rate, dt) and (escape := sidestep(self)):
            self.walk_to(escape)
        if self.goal is None or self.rules.in_lava(self.goal):
            self.walk_to(self.random_point())

    def random_point(self) -> Vec2:
        random = self.rules.random
        if not self.settings.lava:
            return Vec2(random.uniform(0, WIDTH), random.uniform(0, HEIGHT))
        # Without the square root, the points would crowd the middle.
        reach = SAFE_SHARE * self.rules.island * math.sqrt(random.random())
        return CENTER + polar(random.uniform(0, math.tau), reach)

    def attack(self, dt: float) -> None:
        self.wind_up.tick(dt)
        if self.target is None and self.feels_like(self.settings.fire_rate, dt):
            picks_on_you = not self.settings.free_for_all or self.rules.random.random() < GRUDGE
            self.target = self.rules.you if picks_on_you else nearest_rival(self)
            self.wind_up.start(self.settings.wind_up)
        if self.target and not self.wind_up.running:
            leading = self.settings.leading
            self.throw_at(meeting_point(self, self.target) if leading else self.target.position)
            self.target = None
