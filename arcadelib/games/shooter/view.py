"""Draws Shooter. Nearly everything is a sprite, so that a whole frame is a handful of batches."""

import math
from collections import Counter
from collections.abc import Sequence

from arcadelib.collision import Rect
from arcadelib.engine import palette
from arcadelib.engine.animation import Animation
from arcadelib.engine.objects import GameObject
from arcadelib.engine.screen import Screen
from arcadelib.games.shooter import art
from arcadelib.games.shooter.enemies import Dart, Enemy, Swooper
from arcadelib.games.shooter.rules import ShooterRules
from arcadelib.games.shooter.things import DOWN, UP, Bullet, Plane, PowerUp, Shot, Thing
from arcadelib.vector import Point, Vec2, angle_of

COLORS = {
    **{"weaver": palette.GREEN, "dart": palette.ORANGE, "swooper": palette.PURPLE},
    **{"gunner": palette.MUTED, "boss": palette.RED, "flagship": palette.PURPLE},
    **{"spread": palette.ORANGE, "rapid": palette.YELLOW, "range": palette.TEAL},
    **{"shield": palette.BLUE, "life": palette.PINK},
}
EXPLOSION_FRAME_SECONDS = 0.055
LEAN = 0.14
"""How far the plane tips, in radians, when it flies sideways."""
FLAME_OFFSET = 21
FLICKER_RATE, PULSE_RATE = 40, 7
SHIELD_RADIUS = 25
BAR_HEIGHT = 4
ARROW_SECONDS = 0.25
"""The overlay's lines show where each thing will be after this long."""


class Explosion(GameObject):
    """Decoration: it lives outside the rules, and burns on after the round has ended."""

    def __init__(self, position: Point, radius: float, delay: float = 0) -> None:
        self.position, self.delay = position, delay
        self.animation = Animation(art.explosion(round(radius)), EXPLOSION_FRAME_SECONDS)

    def update(self, dt: float) -> None:
        self.delay -= dt
        if self.delay <= 0:
            self.animation.update(dt)
        if self.animation.finished:
            self.destroy()

    def draw(self, screen: Screen) -> None:
        if self.delay <= 0:
            self.animation.draw(screen, self.position, scale=art.SCALE)


def draw_round(screen: Screen, rules: ShooterRules, time: float) -> None:
    things = sorted(rules.world.all(Thing), key=lambda thing: thing.layer)
    for thing in things:
        if isinstance(thing, PowerUp):
            _draw_bubble(screen, thing)
    if rules.plane.alive:
        _draw_flame_and_shield(screen, rules.plane, time)
    for thing in things:
        draw_thing(screen, thing)
    if rules.settings.collisions:
        _draw_health_bars(screen, rules.world.all(Enemy))


def draw_thing(screen: Screen, thing: Thing) -> None:
    sprite, angle, alpha = art.picture(thing.look), 0.0, 1.0
    if isinstance(thing, Bullet) and thing.bursting:
        sprite = art.burst(thing.look)[thing.burst_frame or 0]
    elif isinstance(thing, Shot):
        angle = angle_of(thing.velocity) - UP
    elif isinstance(thing, (Dart, Swooper)):
        angle = angle_of(thing.velocity) - DOWN
    elif isinstance(thing, Plane):
        angle = LEAN * thing.velocity.x / thing.settings.plane_speed
        if thing.safe.running:
            alpha = 0.6 + 0.3 * math.sin(2 * PULSE_RATE * thing.safe.remaining)
    if isinstance(thing, Enemy) and thing.flash.running:
        sprite = art.flashed(thing.look)
    screen.sprite(sprite, thing.position, angle=angle, scale=art.SCALE, alpha=alpha)


def _draw_bubble(screen: Screen, power_up: PowerUp) -> None:
    color, radius = COLORS[power_up.prize], power_up.radius
    glow = radius + 4 + 2 * math.sin(PULSE_RATE * power_up.age)
    screen.circle(power_up.position, glow, color, alpha=0.25)
    screen.circle(power_up.position, radius + 1, color)
    screen.circle(power_up.position, radius - 1, palette.GRID)


def _draw_flame_and_shield(screen: Screen, plane: Plane, time: float) -> None:
    if plane.shielded:
        screen.circle(plane.position, SHIELD_RADIUS, palette.BLUE, alpha=0.18)
        alpha = 0.7 + 0.2 * math.sin(PULSE_RATE * time)
        screen.circle(plane.position, SHIELD_RADIUS, palette.BLUE, width=2, alpha=alpha)
    push = plane.velocity / plane.settings.plane_speed
    reach = FLAME_OFFSET - 1 + math.sin(FLICKER_RATE * time) - 2 * push.y
    tail = plane.position + Vec2(-LEAN * push.x, 1) * reach
    screen.sprite(art.picture("flame"), tail, scale=art.SCALE)


def _draw_health_bars(screen: Screen, enemies: Sequence[Enemy]) -> None:
    for enemy in enemies:
        if enemy.box_size or enemy.health < enemy.full_health:
            width = 1.6 * enemy.radius
            above = art.picture(enemy.look).size[1] * art.SCALE / 2 + 2 * BAR_HEIGHT
            x, y = enemy.position - (width / 2, above)
            left = enemy.health / enemy.full_health
            screen.rect((x - 1, y - 1, width + 2, BAR_HEIGHT + 2), palette.SLATE)
            screen.rect((x, y, width, BAR_HEIGHT), palette.NIGHT)
            screen.rect((x, y, width * left, BAR_HEIGHT), palette.YELLOW)


def draw_escort(screen: Screen, field: tuple[int, int], time: float) -> None:
    """The title screen's cast, all round the instructions."""
    width, height = field
    for row, names in enumerate([("swooper", "gunner"), ("dart", "weaver")]):
        for side, name in zip((-1, 1), names, strict=True):
            x = width * (0.5 + 0.38 * side) + 8 * math.sin(2 * time + row)
            screen.sprite(art.picture(name), (x, height * (0.55 + 0.16 * row)), scale=art.SCALE)
    screen.sprite(art.picture("boss"), (width / 2, 36 + 4 * math.sin(time)), scale=art.SCALE)
    screen.sprite(
        art.picture("plane"), (width / 2 + 40 * math.sin(time), height - 45), scale=art.SCALE
    )


def draw_overlay(screen: Screen, rules: ShooterRules, goal: Point) -> None:
    """Hitboxes, velocities, the timers, a census, and a cross where the autopilot wants to be."""
    things = rules.world.all(Thing)
    for thing in things:
        if thing.box_size:
            screen.rect(Rect.around(thing.position, thing.box_size), palette.GREEN, width=1)
    circles = [thing for thing in things if not thing.box_size]
    centers, radii = [c.position for c in circles], [c.radius for c in circles]
    screen.circles(centers, radii, palette.GREEN, width=1)
    screen.lines(
        [(t.position, t.position + t.velocity * ARROW_SECONDS) for t in things], palette.YELLOW
    )
    screen.text("+", goal, palette.WHITE, size=20, align="center")
    census = Counter(type(thing).__name__ for thing in rules.world)
    lines = [
        f"next shot {rules.plane.gun.remaining:.2f} s",
        f"next boss {rules.boss_timer.remaining:.1f} s",
        *(f"{count:3} {name}" for name, count in sorted(census.items())),
    ]
    screen.text("\n".join(lines), (8, 14), size=12)
