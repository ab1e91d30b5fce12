"""Loads the pixel art in `art/`, and paints a level's scenery once, as two large sprites.

Every picture uses the same letters, from dark to light: k, d, m, l, w. Tracks are t and u.
"""

from functools import cache, lru_cache

import numpy as np

from arcadelib.engine import palette
from arcadelib.engine.colors import mix, rgba
from arcadelib.engine.sprites import Sprite
from arcadelib.games.tanks import levels

type Paint = str | tuple[int, ...]
"""A colour that can be a cache's key."""

SIDE = 15
"""A tile's side, in the art's own pixels."""

EARTH = mix(palette.NIGHT, palette.PANEL, 0.8)
PEBBLE = mix(palette.PANEL, palette.GRID, 0.8)
CLAY = mix(mix(palette.ORANGE, palette.RED, 0.5), palette.NIGHT, 0.33)
IRON = mix(palette.SLATE, palette.MUTED, 0.55)
RIVER = mix(palette.BLUE, palette.NIGHT, 0.55)
FOAM = mix(palette.BLUE, palette.WHITE, 0.15)
BANK = mix(RIVER, palette.NIGHT, 0.5)
LEAVES = mix(palette.GREEN, palette.NIGHT, 0.52)
PEBBLE_SHARE = 0.012

GROUND_LAYER: dict[str, tuple[str, Paint]] = {
    levels.BRICK: ("brick", CLAY),
    levels.STEEL: ("steel", IRON),
    levels.WATER: ("water", RIVER),
}


@cache
def picture(name: str, color: Paint, rolled: bool = False) -> Sprite:
    """One file of `art/` in shades of one colour. `rolled` moves the tracks on by a link."""
    tracks = (palette.MUTED, palette.GRID)
    shades = {
        "k": mix(color, palette.NIGHT, 0.75),
        "d": mix(color, palette.NIGHT, 0.38),
        "m": color,
        "l": mix(color, palette.WHITE, 0.25),
        "w": mix(color, palette.WHITE, 0.75),
        "t": tracks[rolled],
        "u": tracks[not rolled],
    }
    return Sprite.from_resource("arcadelib.games.tanks", f"art/{name}.txt", shades)


@lru_cache(maxsize=8)
def scenery(layout: tuple[str, ...]) -> tuple[Sprite, Sprite]:
    """What lies under the tanks, and the bushes that hang over them."""
    tiles = np.array([list(row) for row in layout])
    under_pixel = tiles.repeat(SIDE, axis=0).repeat(SIDE, axis=1)

    def tiled(name: str, color: Paint) -> np.ndarray:
        return np.tile(picture(name, color).pixels, (*tiles.shape, 1))

    pebbles = np.random.default_rng(0).random((*under_pixel.shape, 1)) < PEBBLE_SHARE
    ground = np.where(pebbles, rgba(PEBBLE), rgba(EARTH))
    for tile, (name, color) in GROUND_LAYER.items():
        ground[under_pixel == tile] = tiled(name, color)[under_pixel == tile]

    water = np.pad(under_pixel == levels.WATER, 2, mode="edge")
    wet = water[2:-2, 2:-2]
    ground[wet & ~(water[2:-2, 1:-3] & water[2:-2, 3:-1] & water[3:-1, 2:-2])] = rgba(FOAM)
    ground[wet & ~water[:-4, 2:-2]] = rgba(BANK)

    bushes = tiled("bush", LEAVES) * (under_pixel == levels.BUSH)[..., np.newaxis]
    return Sprite(ground), Sprite(bushes)
