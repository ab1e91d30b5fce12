"""Draws the ground: a paved island in a lake of lava, or the classic plain floor."""

import math
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from arcadelib.engine import palette
from arcadelib.engine.colors import mix
from arcadelib.engine.screen import Screen
from arcadelib.games.arena.settings import CENTER, FIELD, HEIGHT, WIDTH
from arcadelib.vector import Floats

LAVA = mix(palette.NIGHT, "#c2261b", 0.42)
LAVA_GLOW = "#ff5a1f"
CRUST = mix(palette.NIGHT, "#c2261b", 0.2)
STONE = mix(palette.NIGHT, palette.PANEL, 0.9)
JOINT = mix(palette.GRID, palette.SLATE, 0.2)
SHORE_GLOW = [(reach, mix(LAVA, LAVA_GLOW, heat)) for reach, heat in ((42, 0.22), (18, 0.5))]
KERB = 6
COURSE = 48
"""The width of one ring of paving."""
COURSES = 6
TILE = 40
MARGIN = 10
"""The ground reaches this far past the field, so that a shake shows no gap."""
FLOES, EMBERS = 80, 60
MELTED = 30
"""No crust floats this near to the shore."""
EMBER_RISE = 45


def on_circle(angles: Floats) -> Floats:
    """The unit vector at each angle, along a new last axis."""
    return np.stack([np.cos(angles), np.sin(angles)], axis=-1)


def draw_floor(screen: Screen) -> None:
    screen.rect((0, 0, *FIELD), STONE)
    across = [((0, y), (WIDTH, y)) for y in range(0, HEIGHT, TILE)]
    down = [((x, 0), (x, HEIGHT)) for x in range(0, WIDTH, TILE)]
    screen.lines(across + down, JOINT)


def draw_island(screen: Screen, radius: float, time: float) -> None:
    # Solid discs and hairlines only: a browser is slow to blend or outline shapes this large.
    _draw_lava(screen, radius, time)
    paving = max(radius - KERB, 0)
    for reach, color in ((radius + 2.5, palette.ORANGE), (radius, palette.SLATE), (paving, STONE)):
        screen.circle(CENTER, reach, color)
    for ring in range(COURSE, int(paving), COURSE):
        screen.circle(CENTER, ring, JOINT, width=1)
    screen.lines(_joints_within(int(paving)), JOINT)


@lru_cache(maxsize=1)
def _joints_within(radius: int) -> Floats:
    directions, spans = _joints()
    dry = spans[:, 0] < radius
    lines: Floats = directions[dry, None] * np.minimum(spans[dry], radius)[..., None] + CENTER
    return lines


def _draw_lava(screen: Screen, shore: float, time: float) -> None:
    screen.rect((-MARGIN, -MARGIN, WIDTH + 2 * MARGIN, HEIGHT + 2 * MARGIN), LAVA)
    for reach, color in SHORE_GLOW:
        screen.circle(CENTER, shore + reach * (1 + 0.12 * math.sin(2 * time)), color)
    places, phases, outlines = _floes()
    places = places + 5 * on_circle(0.4 * time + math.tau * phases)
    screen.polygons((places[:, None] + outlines)[_beyond(places, shore + MELTED)], CRUST)
    luck = _luck(EMBERS)
    ages = (time * (0.25 + 0.3 * luck[:, 2]) + luck[:, 3]) % 1
    embers = luck[:, :2] * FIELD - np.outer(ages, (0, EMBER_RISE))
    shown = _beyond(embers, shore)
    screen.circles(embers[shown], 2.4 * np.sin(math.pi * ages[shown]), palette.ORANGE, alpha=0.8)


def _beyond(points: Floats, shore: float) -> NDArray[np.bool_]:
    outside: NDArray[np.bool_] = np.hypot(*np.subtract(points, CENTER).T) > shore
    return outside


@cache
def _luck(count: int) -> Floats:
    """Four numbers from 0 to 1 for each of `count` things, the same in every frame."""
    return np.random.default_rng(count).random((count, 4))


@cache
def _floes() -> tuple[Floats, Floats, Floats]:
    """Where each slab of crust floats, the phase of its drift, and its six corners."""
    random = np.random.default_rng(0)
    # A sunflower's spiral spreads them evenly, with no rows to catch the eye.
    order = np.arange(FLOES, dtype=float)
    reach = math.hypot(*CENTER) * np.sqrt(order / FLOES)
    places = on_circle(order * math.pi * (3 - math.sqrt(5))) * reach[:, None] + CENTER
    corners = (np.arange(6) + random.uniform(0, 0.6, (FLOES, 6))) * math.tau / 6 + order[:, None]
    return places, random.random(FLOES), on_circle(corners) * random.uniform(20, 34, (FLOES, 6, 1))


@cache
def _joints() -> tuple[Floats, Floats]:
    """The direction of each gap between paving stones, and how far out it starts and ends."""
    gaps = [
        ((stone + ring / 2) * math.tau / (6 * ring + 2), ring * COURSE, (ring + 1) * COURSE)
        for ring in range(1, COURSES)
        for stone in range(6 * ring + 2)
    ]
    table = np.array(gaps)
    return on_circle(table[:, 0]), table[:, 1:]
