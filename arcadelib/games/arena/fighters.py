"""The things in the arena: round fighters, and the fireballs that they throw."""

from typing import TYPE_CHECKING, NamedTuple

from arcadelib.engine.clock import DT
from arcadelib.engine.objects import GameObject
from arcadelib.games.arena.settings import CENTER, FIELD
from arcadelib.vector import Point, Vec2

if TYPE_CHECKING:
    from arcadelib.games.arena.rules import ArenaRules

SMALLEST_RADIUS = 1
STEADY_SPEED = 0.1
"""A fighter can steer again once its knock-back is slower than this."""
DEBRIS_COUNT = (10, 15)
STILL = Vec2(0, 0)


class Hit(NamedTuple):
    """The detail of a "hit" event."""

    victim: Fighter
    attacker: Fighter
    radius: float
    """The victim's, as the fireball struck."""
    debris: int


class Fighter(GameObject):
    """You, or a bot's body. Its radius is its health."""

    def __init__(self, rules: ArenaRules, color: str) -> None:
        self.rules, self.settings, self.parts = rules, rules.settings, rules.parts
        self.color = color
        self.position = CENTER
        self.radius = self.settings.radius
        self.goal: Vec2 | None = None
        self.velocity = STILL
        """Of its walk, which is what others lead their shots by."""
        self.knock = STILL
        """The velocity of its knock-back."""
        self.facing = Vec2(0, 1)
        self.last_attacker: Fighter | None = None

    @property
    def stunned(self) -> bool:
        return self.knock != STILL

    def walk_to(self, point: Point) -> None:
        self.goal = self.on_field(point)

    def on_field(self, point: Point) -> Vec2:
        inside: Vec2 = self.parts.keep_inside(point, (self.radius, self.radius), FIELD)
        return inside

    def throw_at(self, point: Point) -> None:
        if point != self.position:
            self.facing = self.parts.normalize(point - self.position)
        self.world.add(Fireball(self, self.facing))

    def update(self, dt: float) -> None:
        self.velocity = STILL
        if self.stunned:
            self.slide(dt)
        elif self.goal is not None:
            self.walk(self.goal, dt)
        if self.rules.in_lava(self.position):
            self.shrink(self.settings.burn_rate * dt)

    def walk(self, goal: Vec2, dt: float) -> None:
        before = self.position
        self.position = self.parts.move_toward(before, goal, self.settings.speed * dt)
        if self.position == goal:
            self.goal = None
        else:
            self.velocity = (self.position - before) / dt
            self.facing = self.parts.normalize(self.velocity)

    def slide(self, dt: float) -> None:
        keep = self.settings.keep
        slower = self.knock * self.parts.decay(1, keep, dt)
        # The distance goes with the speed that was lost. In a step of 1/60 s that is knock * dt,
        # and unlike knock * dt it adds up to the same total in steps of any other length.
        self.position = self.on_field(self.position + (self.knock - slower) * (DT / (1 - keep)))
        self.knock = slower if self.parts.length(slower) >= STEADY_SPEED else STILL

    def take_hit(self, fireball: Fireball) -> None:
        damage = self.settings.damage
        speed = self.settings.knock_back * damage
        self.knock = self.parts.knock_back(self.position, fireball.position, speed)
        self.goal = None
        self.last_attacker = fireball.owner
        hit = Hit(self, fireball.owner, self.radius, self.rules.random.randint(*DEBRIS_COUNT))
        self.rules.count_hit(hit)
        self.shrink(damage)

    def shrink(self, amount: float) -> None:
        self.radius = max(self.radius - amount, 0)
        if self.radius < SMALLEST_RADIUS:
            self.destroy()

    def on_destroy(self) -> None:
        self.rules.count_out(self)


class Fireball(GameObject):
    def __init__(self, owner: Fighter, direction: Vec2) -> None:
        self.owner, self.direction = owner, direction
        self.position = owner.position
        self.radius = owner.settings.fireball_radius
        self.speed = owner.settings.fireball_speed
        self.range_left = owner.settings.fireball_range

    def start(self) -> None:
        self.owner.rules.report("thrown", self.position, self.owner)

    def update(self, dt: float) -> None:
        step = min(self.speed * dt, self.range_left)
        self.position += self.direction * step
        self.range_left -= step
        overlap = self.owner.parts.circles_overlap
        # Only fighters can be hit, and only the first one found.
        for fighter in self.owner.rules.rivals_of(self.owner):
            if overlap(self.position, self.radius, fighter.position, fighter.radius):
                fighter.take_hit(self)
                self.destroy()
                return
        if self.range_left <= 0:
            self.destroy()
