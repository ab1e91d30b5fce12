"""Shooter's pictures. `art.txt` holds the left half of each, up to and including its middle."""

from functools import cache
from importlib import resources

import numpy as np

from arcadelib.engine import palette
from arcadelib.engine.colors import Color, mix, rgba
from arcadelib.engine.sprites import CLEAR, Sprite
from arcadelib.games.shooter.things import BURST_FRAMES

SCALE = 2
"""Screen pixels to one pixel of the art."""

_BRIGHT = {
    **{"w": palette.WHITE, "g": palette.MUTED, "s": palette.SLATE, "k": palette.PANEL},
    **{"r": palette.RED, "o": palette.ORANGE, "y": palette.YELLOW, "e": palette.GREEN},
    **{"t": palette.TEAL, "b": palette.BLUE, "p": palette.PURPLE, "n": palette.PINK},
}
INKS: dict[str, Color] = {
    **_BRIGHT,
    **{letter.upper(): mix(color, palette.NIGHT, 0.48) for letter, color in _BRIGHT.items()},
}
"""A capital letter is the small letter's colour in shadow."""

FIRE = (palette.WHITE, palette.YELLOW, palette.ORANGE, palette.RED, palette.SLATE)
_BURST_COLORS = {
    "shot": (palette.WHITE, palette.TEAL, palette.TEAL, INKS["T"]),
    "orb": (palette.PINK, INKS["R"], palette.SLATE, palette.GRID),
}
_BURST_SIDES = {"shot": 13, "orb": 9}


@cache
def picture(name: str) -> Sprite:
    sheet = (resources.files(__package__) / "art.txt").read_text("utf-8")
    halves = {title: rows for title, *rows in map(str.split, sheet.split("\n\n"))}
    return Sprite.from_text(" ".join(row + row[-2::-1] for row in halves[name]), INKS)


@cache
def flashed(name: str) -> Sprite:
    """The picture washed with white, for the moment after a hit."""
    pixels = picture(name).pixels.copy()
    pixels[..., :3] = pixels[..., :3] // 2 + 127
    return Sprite(pixels)


@cache
def burst(name: str) -> tuple[Sprite, ...]:
    """The frames in which a bullet bursts."""
    return _fireball(_BURST_SIDES[name], _BURST_COLORS[name], roughness=0.25)


@cache
def explosion(side: int) -> tuple[Sprite, ...]:
    return _fireball(side, FIRE, roughness=0.3)


def _fireball(side: int, colors: tuple[Color, ...], roughness: float) -> tuple[Sprite, ...]:
    """A ragged ball that swells, cools through `colors`, and burns away from the inside."""
    across = np.linspace(-1, 1, side)
    x, y = np.meshgrid(across, across)
    around = np.arctan2(y, x)
    lumps = (np.sin(5 * around) + np.sin(8 * around + 1)) / 4 + 0.5
    grain = np.random.default_rng(side).random((side, side))
    reach = np.hypot(x, y) * (1 + roughness * lumps) + 0.12 * grain
    inks = np.array([rgba(color) for color in colors])
    frames = []
    for time in np.linspace(0, 1, BURST_FRAMES):
        outer, inner = 0.5 + 0.65 * time**0.6, 1.75 * time - 0.7
        coolness = (0.6 * time + 0.55 * (reach / outer) ** 2) * len(inks)
        pixels = inks[coolness.astype(int).clip(0, len(inks) - 1)]
        pixels[(reach > outer) | (reach < inner)] = CLEAR
        frames.append(Sprite(pixels))
    return tuple(frames)
