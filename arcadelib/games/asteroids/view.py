"""Draws Asteroids. Everything stays in world units, and the screen's transform makes the pixels."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache

import numpy as np

from arcadelib.engine import palette
from arcadelib.engine.colors import Color, mix
from arcadelib.engine.parts import Parts
from arcadelib.engine.screen import Screen
from arcadelib.games.asteroids.bodies import (
    HEIGHT,
    NOSE,
    SHIP_RADIUS,
    WIDTH,
    WORLD,
    Bullet,
    Rock,
    Ship,
    gap_between,
)
from arcadelib.games.asteroids.rules import AsteroidsRules
from arcadelib.games.asteroids.sky import SPACE
from arcadelib.matrix import Matrix
from arcadelib.vector import Floats, Vec2, length

FIELD = 640
FILL = 0.9
MARGIN = FIELD * (1 - FILL) / 2
WORLD_RECT = (-WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT)
CONTROLS = "Left, Right: turn     Up: thrust     Space: fire     P: pause"

HULL = "#3c4048"
FLAME = ((-0.3 * NOSE, 0.3 * NOSE), (-2.1 * NOSE, 0), (-0.3 * NOSE, -0.3 * NOSE), (0, 0))
FLAME_LAYERS = ((1.0, palette.ORANGE), (0.6, palette.YELLOW))
FLICKER_RATE = 50
SHIELD_RADIUS = 1.5 * SHIP_RADIUS
SIGHTS = ((0.12, 0.7), (0.19, 0.55), (0.26, 0.4), (0.33, 0.25))
"""The dots to aim by: how far ahead each is, and how solid."""
TRAIL_SECONDS = 0.045

WAVE_COLORS = (palette.BLUE, palette.ORANGE, palette.PURPLE, palette.TEAL, palette.PINK)
LIGHT = np.array([-0.6, 0.8])
SUMMIT = 0.5
"""An asteroid's flat top is its outline shrunk by this much."""


def viewport(parts: Parts) -> Matrix:
    matrix: Matrix = parts.fit_viewport(WORLD, (FIELD, FIELD), FILL)
    return matrix


def wave_color(wave: int) -> str:
    return WAVE_COLORS[(wave - 1) % len(WAVE_COLORS)]


@contextmanager
def world_units(screen: Screen, parts: Parts) -> Iterator[None]:
    """Draw in world units. What sticks out of the world is cut off: its copy shows instead."""
    with screen.transform(viewport(parts)), screen.clip(WORLD_RECT):
        yield


def draw_frame(screen: Screen, color: Color) -> None:
    side = FIELD * FILL
    screen.rect((MARGIN, MARGIN, side, side), mix(color, palette.NIGHT, 0.6), width=2)


def draw_controls(screen: Screen) -> None:
    screen.text(CONTROLS, (FIELD / 2, FIELD - MARGIN / 2), palette.MUTED, size=12, align="center")


def draw_round(screen: Screen, rules: AsteroidsRules, time: float) -> None:
    draw_rocks(screen, rules.rocks, rules.parts, wave_color(rules.wave))
    _draw_bullets(screen, rules.bullets)
    _draw_ship(screen, rules.ship, rules.parts, time)


def draw_drifting(screen: Screen, rules: AsteroidsRules, time: float) -> None:
    """The first wave as it would be after `time` with no ship in its way."""
    rocks = [
        replace(
            rock,
            position=rules.parts.wrap(rock.position + rock.velocity * time, WORLD),
            angle=rock.angle + rock.spin * time,
        )
        for rock in rules.rocks
    ]
    draw_rocks(screen, rocks, rules.parts, wave_color(rules.wave))


def draw_rocks(screen: Screen, rocks: Sequence[Rock], parts: Parts, color: str) -> None:
    """All the asteroids in three calls. Each is a flat top in a ring of sunlit slopes."""
    rims = np.array([copy for rock in rocks for copy in rock.copies(parts)])
    if not len(rims):
        return
    middles = rims.mean(axis=1, keepdims=True)
    tops = middles + (rims - middles) * SUMMIT
    next_rims, next_tops = np.roll(rims, -1, axis=1), np.roll(tops, -1, axis=1)
    sides = (next_rims - rims).reshape(-1, 2)
    facing = np.arctan2(-sides[:, 0], sides[:, 1])
    brightness = (1 + np.cos(facing) * LIGHT[0] + np.sin(facing) * LIGHT[1])[:, np.newaxis] / 2
    shadow, top, sunlit = _stone(color)
    slopes = np.stack([rims, next_rims, next_tops, tops], axis=2).reshape(-1, 4, 2)
    screen.polygons(rims, top)
    screen.polygons(slopes, shadow + (sunlit - shadow) * brightness)
    screen.polygons(rims, color, width=1.5)


def draw_overlay(screen: Screen, rules: AsteroidsRules, aim: Vec2 | None) -> None:
    """Every copy, uncut; the circles of the cheap test; velocities; and the autopilot's aim."""
    parts, ship = rules.parts, rules.ship
    bodies: list[Ship | Rock] = [ship, *rules.rocks]
    nearest = min(
        rules.rocks, key=lambda rock: gap_between(ship.position, rock.position), default=None
    )
    with screen.transform(viewport(parts)):
        for body in bodies:
            for copy in body.copies(parts):
                screen.polygon(copy, palette.YELLOW if body is nearest else palette.WHITE, width=1)
        radii = [SHIP_RADIUS, *(rock.radius for rock in rules.rocks)]
        screen.circles([body.position for body in bodies], radii, palette.MUTED, width=1)
        arrows = [(body.position, body.position + body.velocity) for body in bodies]
        screen.lines(arrows, palette.YELLOW)
        if aim:
            screen.line(ship.position, aim, palette.PINK, alpha=0.6)
            screen.circle(aim, 0.02, palette.PINK, width=2)
    x, y = ship.position
    status = f"ship ({x:+.2f}, {y:+.2f})  speed {length(ship.velocity):.2f}"
    if nearest:
        corners, touching = len(rules.corners_inside(nearest)), rules.touches_ship(nearest)
        status += f"  nearest rock: corners inside {corners}, hit {touching}"
    screen.text(status, (MARGIN, MARGIN / 2), size=12)


@cache
def _stone(color: str) -> Floats:
    """An asteroid's colours: in shadow, on top, and in full sun."""
    stone = mix(color, palette.MUTED, 0.55)
    return np.array([mix(stone, SPACE, darkness) for darkness in (0.88, 0.52, 0.15)], float)


def _draw_bullets(screen: Screen, bullets: Sequence[Bullet]) -> None:
    for bullet in bullets:
        tail = bullet.position - bullet.velocity * min(bullet.age, TRAIL_SECONDS)
        screen.line(tail, bullet.position, palette.YELLOW, width=2, alpha=0.55)
    for bullet in bullets:
        screen.circle(bullet.position, 0.019, palette.YELLOW, alpha=0.22)
        screen.circle(bullet.position, 0.008, palette.WHITE)


def _draw_ship(screen: Screen, ship: Ship, parts: Parts, time: float) -> None:
    color = palette.RED if ship.damage.running else palette.GREEN
    if ship.thrusting:
        flicker = 1 + 0.25 * math.sin(FLICKER_RATE * time)
        for size, heat in FLAME_LAYERS:
            matrix = ship.matrix(parts) @ parts.scaling(size * flicker, size * 1.4)
            for copy in parts.wrapped_copies(parts.transform_points(matrix, FLAME), WORLD):
                screen.polygon(copy, heat)
    if not ship.damage.running:
        for reach, alpha in SIGHTS:
            sight = ship.position + parts.polar(ship.heading, reach)
            screen.circle(sight, 0.005, color, alpha=alpha)
    for copy in ship.copies(parts):
        screen.polygon(copy, color, width=6, alpha=0.18)
        screen.polygon(copy, HULL)
        screen.polygon(copy, color, width=2)
    if ship.shield.running:
        _draw_shield(screen, ship, parts)


def _draw_shield(screen: Screen, ship: Ship, parts: Parts) -> None:
    """A bubble, whose rim unwinds as the time runs out."""
    angles = np.linspace(0, math.tau, 32)
    rim = ship.position + SHIELD_RADIUS * np.column_stack([np.sin(angles), np.cos(angles)])
    left = math.ceil(len(rim) * ship.shield.fraction_left)
    for copy in parts.wrapped_copies(rim, WORLD):
        screen.polygon(copy, palette.TEAL, alpha=0.13)
        screen.polyline(copy[:left], palette.TEAL, width=2)
