"""The scrolling sky: pictures whose top joins their bottom, each drawn twice."""

from functools import cache

import numpy as np

from arcadelib.engine import palette
from arcadelib.engine.colors import mix, rgba
from arcadelib.engine.parts import Parts
from arcadelib.engine.screen import Screen
from arcadelib.engine.sprites import Sprite
from arcadelib.games.shooter.art import SCALE
from arcadelib.games.shooter.settings import FIELD, Settings
from arcadelib.vector import Floats

IMAGE_HEIGHT = 640
"""On the screen, in pixels. It is taller than the field."""
COLUMNS, ROWS = FIELD[0] // SCALE, IMAGE_HEIGHT // SCALE
# Nearer things go by faster. These are multiples of the star field's speed.
CLOUD_PACE, DUST_PACE = 0.3, 4
DUST_COUNT, DUST_LENGTH = 12, 14
PIXELS_PER_STAR = 420
PLANET_RADIUS = 34
# Thresholds that turn a smooth shade into a chequer of two flat ones.
DITHER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16


def draw_sky(screen: Screen, settings: Settings, parts: Parts, time: float) -> None:
    distance = settings.scroll_speed * time
    if settings.parallax:
        _draw_layer(screen, parts, clouds(), distance * CLOUD_PACE)
    _draw_layer(screen, parts, stars(), distance)
    if settings.parallax:
        x, y = _dust().T
        y = (y * IMAGE_HEIGHT + distance * DUST_PACE) % IMAGE_HEIGHT - DUST_LENGTH
        streaks = np.column_stack([x * FIELD[0], y, np.tile((1, DUST_LENGTH), (len(x), 1))])
        screen.rects(streaks, palette.MUTED, alpha=0.35)


def _draw_layer(screen: Screen, parts: Parts, image: Sprite, distance: float) -> None:
    # Whole pixels, or a hairline would show where the two copies meet.
    for top in parts.scroll_offsets(round(distance), IMAGE_HEIGHT):
        screen.sprite(image, (FIELD[0] / 2, top + IMAGE_HEIGHT / 2), scale=SCALE)


@cache
def _dust() -> Floats:
    return np.random.default_rng(2).random((DUST_COUNT, 2))


@cache
def stars() -> Sprite:
    random = np.random.default_rng(1)
    pixels = np.zeros((ROWS, COLUMNS, 4), np.uint8)
    for number in range(ROWS * COLUMNS // PIXELS_PER_STAR):
        x, y = random.integers(1, (COLUMNS - 1, ROWS - 1))
        if number % 14 == 0:
            pixels[y, x - 1 : x + 2] = pixels[y - 1 : y + 2, x] = rgba(palette.SLATE)
            pixels[y, x] = rgba(palette.WHITE)
        else:
            pixels[y, x] = rgba(palette.MUTED if number % 4 == 0 else palette.SLATE)
    return Sprite(pixels)


@cache
def clouds() -> Sprite:
    """A nebula and a planet, dim enough that no bullet is lost against them."""
    y, x = np.mgrid[:ROWS, :COLUMNS]
    dither = DITHER[y % 4, x % 4]
    pixels = np.full((ROWS, COLUMNS, 4), rgba(palette.NIGHT), float)
    for seed, color in ((3, palette.PURPLE), (8, palette.TEAL)):
        steps = np.floor(1.5 * _billows(seed) + 0.3 + dither).clip(0, 4)
        pixels += (rgba(color) - pixels) * 0.04 * steps[..., np.newaxis]

    across, down = (x - 0.76 * COLUMNS) / PLANET_RADIUS, (y - 0.2 * ROWS) / PLANET_RADIUS
    depth = np.sqrt(np.maximum(1 - across**2 - down**2, 0))
    bands = np.sin(11 * (down + 0.3 * across - 0.25 * depth))
    light = (0.5 * depth - 0.6 * across - 0.4 * down) * (1 + 0.22 * bands)
    shades = np.array([mix(palette.NIGHT, palette.BLUE, 0.02 + 0.07 * n) for n in range(6)])
    planet = shades[(4.5 * light + dither).astype(int).clip(0, len(shades) - 1)]
    return Sprite(np.where(depth[..., np.newaxis] > 0, planet, pixels))


def _billows(seed: int) -> Floats:
    """Noise with its fine ripples damped. It is a sum of whole waves, so it repeats seamlessly."""
    noise = np.random.default_rng(seed).normal(size=(ROWS, COLUMNS))
    frequency = np.hypot(np.fft.fftfreq(ROWS)[:, np.newaxis], np.fft.fftfreq(COLUMNS))
    smooth = np.fft.ifft2(np.fft.fft2(noise) / (frequency + 0.006) ** 2.2).real
    return np.asarray((smooth - smooth.mean()) / smooth.std())
