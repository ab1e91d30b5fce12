"""What lies behind Asteroids: a dithered nebula, and stars that twinkle."""

from functools import cache

import numpy as np

from arcadelib.engine import palette
from arcadelib.engine.colors import mix
from arcadelib.engine.screen import Screen
from arcadelib.engine.sprites import Sprite
from arcadelib.games.asteroids.bodies import WIDTH
from arcadelib.vector import Floats

NEBULA_PIXELS = 288
SPACE = mix(palette.NIGHT, "black", 0.45)
CLOUD = mix(palette.BLUE, palette.PURPLE, 0.7)
SHADES = [mix(SPACE, CLOUD, amount) for amount in (0, 0.04, 0.08, 0.125, 0.17, 0.22)]
DITHER = np.array([(0, 2), (3, 1)]) / 4
RIPPLES = 24
STARS = 90
TWINKLE_RATE = 1.7


def draw_sky(screen: Screen, time: float) -> None:
    """Fill the world. The screen must be in world units."""
    screen.sprite(_nebula(), (0, 0), scale=WIDTH / NEBULA_PIXELS)
    boxes, brightness, phases = _stars()
    twinkle = 0.75 + 0.25 * np.sin(TWINKLE_RATE * time + phases)
    screen.rects(boxes, palette.WHITE, alpha=brightness * twinkle)


@cache
def _nebula() -> Sprite:
    """A slanting band, made ragged by adding up ripples that are fainter the finer they are."""
    random = np.random.default_rng(3)
    y, x = np.mgrid[-1 : 1 : NEBULA_PIXELS * 1j, -1 : 1 : NEBULA_PIXELS * 1j]
    ripples = np.zeros_like(x)
    for fineness in np.geomspace(2, 30, RIPPLES):
        way, phase = random.uniform(0, 2 * np.pi, 2)
        ripples += np.sin(fineness * (x * np.cos(way) + y * np.sin(way)) + phase) / fineness**0.9
    density = np.exp(-2.5 * (y - 0.6 * x + 0.3 * ripples) ** 2) * (0.55 + 0.3 * ripples)
    dither = np.tile(DITHER, (NEBULA_PIXELS // 2, NEBULA_PIXELS // 2))
    shade = (density * (len(SHADES) - 1) + dither).astype(int).clip(0, len(SHADES) - 1)
    return Sprite(np.array(SHADES, np.uint8)[shade])


@cache
def _stars() -> tuple[Floats, Floats, Floats]:
    random = np.random.default_rng(1)
    nearness = random.random(STARS) ** 3
    sides = 0.005 + 0.004 * nearness
    boxes = np.column_stack([random.uniform(-1, 1, (STARS, 2)), sides, sides])
    return boxes, 0.3 + 0.45 * nearness, random.uniform(0, 2 * np.pi, STARS)
