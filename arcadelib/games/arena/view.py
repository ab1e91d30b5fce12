"""Draws Arena's fighters, fireballs and markers. Like shapes go together, in one call."""

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from arcadelib.engine import palette
from arcadelib.engine.colors import RGBA, Color, mix, rgba
from arcadelib.engine.screen import Screen
from arcadelib.games.arena import scenery
from arcadelib.games.arena.bots import Bot, meeting_point
from arcadelib.games.arena.fighters import Fighter, Fireball
from arcadelib.games.arena.orders import You
from arcadelib.games.arena.rules import BOT_COLORS, ISLAND_RADIUS, ArenaRules
from arcadelib.games.arena.settings import CENTER, WIDTH
from arcadelib.games.shell import lettering
from arcadelib.grid import DOWN, LEFT, RIGHT, UP
from arcadelib.vector import Point, Vec2, length, normalize, polar

FLASH_SPEED = 150
"""A fighter flashes while its knock-back is faster than this."""
GHOST_OPACITY = 45
"""Out of 255, for a fighter's trail. Its marks overlap, so each must be faint."""

# Shapes are measured in radii.
SHADOW = (0.1, 0.22)
BODY = (
    ((0, 0), 1, palette.NIGHT, 0.45),
    ((-0.04, -0.08), 0.9, palette.NIGHT, 0),
    ((-0.42, -0.52), 0.17, palette.WHITE, 0.55),
)
"""Discs, each with a centre, a size, a tint and how much of the tint."""
EYE = ((0.29, palette.NIGHT), (0.25, palette.WHITE))
EYE_SPACING, PUPIL, EYE_ROLL_RATE = 0.32, 0.13, 14
STARS, STAR_RATE = 3, 7
LEFT_BROW = ((-0.62, -0.45), (-0.08, -0.21), (-0.08, -0.35), (-0.58, -0.57))
BROWS = [([(side * x, y) for x, y in LEFT_BROW], palette.NIGHT) for side in (1, -1)]
HAT = [
    ([(-0.62, -0.66), (-0.2, -1.45), (0.42, -1.75), (0.26, -1.35), (0.62, -0.66)], palette.BLUE),
    ([(-0.95, -0.5), (-0.7, -0.78), (0.7, -0.78), (0.95, -0.5)], "#3f75b2"),
]
FLAME = ((2.6, palette.ORANGE, 0.13), (1.7, palette.ORANGE, 0.25), (1, palette.ORANGE, 1))
FLAME_CORE = (0.55, mix(palette.YELLOW, palette.WHITE, 0.6), 1)
CROSSHAIR = (6, 15)
AIM_DOTS, AIM_DOT_GAP = 9, 14

PARADE_RADIUS, PARADE_RATE = 245, 0.22

_tinted = cache(mix)


class Look(NamedTuple):
    """All that it takes to draw a fighter."""

    position: Vec2
    radius: float
    color: str | RGBA
    gaze: Vec2
    is_you: bool = False
    stunned: bool = False

    @property
    def face(self) -> Vec2:
        """The point between the eyes, which slides the way that it is looking."""
        return Vec2(0.3 * self.gaze.x, 0.22 * self.gaze.y + 0.05)

    def place(self, spot: Point) -> tuple[float, float]:
        """From radii, measured from its centre, to pixels."""
        return self.position.x + spot[0] * self.radius, self.position.y + spot[1] * self.radius


def trail_marks(rules: ArenaRules) -> list[tuple[Vec2, float, Color]]:
    """The (position, radius, colour) that each moving thing leaves behind in this step."""
    moving = [fighter for fighter in rules.fighters if fighter.stunned or any(fighter.velocity)]
    return [
        *((f.position, f.radius, (*rgba(f.color)[:3], GHOST_OPACITY)) for f in moving),
        *((f.position, f.radius, palette.ORANGE) for f in rules.world.all(Fireball)),
    ]


def draw_ground(screen: Screen, rules: ArenaRules, time: float) -> None:
    if rules.settings.lava:
        scenery.draw_island(screen, rules.island, time)
    else:
        scenery.draw_floor(screen)


def draw_round(screen: Screen, rules: ArenaRules, time: float) -> None:
    you = rules.you
    playing = rules.outcome is None
    if playing and you.goal is not None and not you.on_keys:
        screen.circle(you.goal, 7 + 2 * math.sin(8 * time), palette.GREEN, width=2)
        screen.circle(you.goal, 2, palette.GREEN)
    # You come last, so that you are never hidden in a crowd.
    _draw_fighters(screen, [_look_of(fighter) for fighter in reversed(rules.fighters)], time)
    if playing:
        _draw_flames(screen, _flames(rules), time)
        _draw_your_markers(screen, you)
    if playing and rules.truce.running:
        notice = f"bots hold fire {math.ceil(rules.truce.remaining)}"
        lettering.write(screen, notice, (WIDTH / 2, 56), palette.MUTED)
        above = you.position - (0, 1.75 * you.radius + 14)
        lettering.logo(screen, "you", above, palette.WHITE, scale=2)


def draw_parade(screen: Screen, time: float) -> None:
    """Fighters who chase each other round the title."""
    scenery.draw_island(screen, ISLAND_RADIUS, time)
    colors = (palette.WHITE, *BOT_COLORS)
    looks, flames = [], []
    for place, color in enumerate(colors):
        angle = PARADE_RATE * time + math.tau * place / len(colors)
        position, ahead = CENTER + polar(angle, PARADE_RADIUS), polar(angle + math.pi / 2, 1)
        looks.append(Look(position, 26 - 4 * (place % 3), color, ahead, is_you=place == 0))
        flames.append((CENTER + polar(angle + math.pi / len(colors), PARADE_RADIUS), 6.0))
    _draw_fighters(screen, looks, time)
    _draw_flames(screen, flames, time)


def draw_overlay(screen: Screen, rules: ArenaRules) -> None:
    """Hitboxes, walks, knock-backs, the range left to each fireball, and where to lead each bot."""
    fighters, fireballs = rules.fighters, rules.world.all(Fireball)
    paths = [(f.position, f.position + f.direction * f.range_left) for f in fireballs]
    walks = [(f.position, f.goal) for f in fighters if f.goal is not None]
    screen.lines(paths, palette.ORANGE, alpha=0.6)
    screen.lines(walks, palette.GREEN, alpha=0.7)
    screen.lines([(f.position, f.position + f.knock / 4) for f in fighters], palette.RED, width=3)
    solid: list[Fighter | Fireball] = [*fighters, *fireballs]
    for thing in solid:
        screen.circle(thing.position, thing.radius, palette.WHITE, width=1)
    leads = [meeting_point(rules.you, bot) for bot in rules.rivals_of(rules.you)]
    screen.circles(leads, 4, palette.YELLOW, width=2)
    for fighter in fighters:
        below = fighter.position + Vec2(0, fighter.radius + 12)
        screen.text(f"r {fighter.radius:.0f}", below, size=12, align="center")
    rate = rules.settings.fire_rate * rules.temper
    legend = "line: walk or flight\nring: where to aim"
    screen.text(f"bots throw {rate:.2f}/s\n{legend}", (8, 14), size=12)


def _look_of(fighter: Fighter) -> Look:
    gaze = fighter.facing
    if isinstance(fighter, Bot) and fighter.target:
        gaze = normalize(fighter.target.position - fighter.position)
    is_you = isinstance(fighter, You)
    color: str | RGBA = fighter.color
    if length(fighter.knock) > FLASH_SPEED:
        color = mix(color, palette.RED if is_you else palette.WHITE, 0.6)
    return Look(fighter.position, fighter.radius, color, gaze, is_you, fighter.stunned)


def _flames(rules: ArenaRules) -> list[tuple[Vec2, float]]:
    """The fireballs in flight, and those still growing in someone's hand."""
    size, you = rules.settings.fireball_radius, rules.you
    flames = [(fireball.position, size) for fireball in rules.world.all(Fireball)]
    for bot in rules.fighters:
        if isinstance(bot, Bot) and bot.target:
            flames.append((_hand(bot, bot.target.position), size * (1 - bot.wind_up.fraction_left)))
    if you.armed:
        flames.append((_hand(you, you.pointer), size * (1 - you.cooldown.fraction_left)))
    return flames


def _hand(fighter: Fighter, target: Point) -> Vec2:
    return fighter.position + normalize(target - fighter.position) * (fighter.radius + 7)


def _draw_flames(screen: Screen, flames: Sequence[tuple[Vec2, float]], time: float) -> None:
    flicker = 1 + 0.08 * math.sin(40 * time)
    for size, color, alpha in (*FLAME, FLAME_CORE):
        for position, radius in flames:
            screen.circle(position, radius * size * flicker, color, alpha=alpha)


def _draw_fighters(screen: Screen, looks: Sequence[Look], time: float) -> None:
    """A pass for each kind of shape, so that a crowd takes no more batches than one fighter."""
    for look in looks:
        screen.circle(look.place(SHADOW), look.radius, "black", alpha=0.3)
    for look in looks:
        _draw_discs(screen, look, time)
    for look in looks:
        shift_x, shift_y = (0, 0) if look.is_you else look.face
        for shape, color in HAT if look.is_you else BROWS:
            screen.polygon([look.place((x + shift_x, y + shift_y)) for x, y in shape], color)


def _draw_discs(screen: Screen, look: Look, time: float) -> None:
    for spot, size, tint, amount in BODY:
        screen.circle(look.place(spot), size * look.radius, _tinted(look.color, tint, amount))
    for side in (-1, 1):
        eye = look.face + Vec2(side * EYE_SPACING, 0)
        for size, color in EYE:
            screen.circle(look.place(eye), size * look.radius, color)
        glance = polar(side * EYE_ROLL_RATE * time, 1) if look.stunned else look.gaze
        screen.circle(look.place(eye + glance * 0.1), PUPIL * look.radius, palette.NIGHT)
    for star in range(STARS if look.stunned else 0):
        x, y = polar(STAR_RATE * time + math.tau * star / STARS, 1)
        screen.circle(look.place((x, 0.3 * y - 1.2)), 2.5, palette.YELLOW)


def _draw_your_markers(screen: Screen, you: You) -> None:
    """A ring that closes as the cooldown ends, and the line of an armed fireball."""
    reach, charge = you.radius + 7, 1 - you.cooldown.fraction_left
    arc = scenery.on_circle(np.linspace(0, math.tau * charge, 33) - math.pi / 2)
    color = palette.MUTED if you.cooldown.running else palette.ORANGE
    screen.polyline(np.add(you.position, arc * reach), color, width=2.5)
    if you.armed:
        for way in (LEFT, RIGHT, UP, DOWN):
            inner, outer = (you.pointer + Vec2(*way) * gap for gap in CROSSHAIR)
            screen.line(inner, outer, color, width=2.5)
        aim = normalize(you.pointer - you.position)
        for dot in range(1, AIM_DOTS):
            place = you.position + aim * (reach + AIM_DOT_GAP * dot)
            screen.circle(place, 2, color, alpha=1 - dot / AIM_DOTS)
