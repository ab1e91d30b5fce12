"""Splinters: the edges of broken polygons, which tumble apart and fade. They hit nothing."""

import numpy as np

from arcadelib.engine.colors import Color, rgba
from arcadelib.engine.screen import Screen
from arcadelib.motion import decay
from arcadelib.vector import Floats, Point, normalize

SECONDS = 0.9
SPEEDS = (0.15, 0.6)
KEEP_SPEED = 0.96
FASTEST_SPIN = 6

SPLINTER = np.dtype(
    [
        *((name, float, 2) for name in ("middle", "velocity")),
        *((name, float) for name in ("length", "angle", "spin", "left")),
        ("color", np.uint8, 4),
    ]
)


class Debris:
    """Every splinter is a row of one array, so that all of them move and draw in a few calls."""

    def __init__(self) -> None:
        self.splinters = np.zeros(0, SPLINTER)
        self.random = np.random.default_rng(0)

    def scatter(self, polygon: Floats, velocity: Point, color: Color) -> None:
        sides = np.roll(polygon, -1, axis=0) - polygon
        new = np.zeros(len(sides), SPLINTER)
        new["middle"] = polygon + sides / 2
        outward = np.array([normalize(way) for way in new["middle"] - polygon.mean(axis=0)])
        new["velocity"] = outward * self.random.uniform(*SPEEDS, (len(new), 1)) + velocity
        new["length"], new["angle"] = np.hypot(*sides.T), np.arctan2(sides[:, 1], sides[:, 0])
        new["spin"] = self.random.uniform(-FASTEST_SPIN, FASTEST_SPIN, len(new))
        new["left"], new["color"] = 1, rgba(color)
        self.splinters = np.concatenate([self.splinters, new])

    def update(self, dt: float) -> None:
        splinters = self.splinters
        splinters["middle"] += splinters["velocity"] * dt
        splinters["velocity"] *= decay(1, KEEP_SPEED, dt)
        splinters["angle"] += splinters["spin"] * dt
        splinters["left"] -= dt / SECONDS
        self.splinters = splinters[splinters["left"] > 0]

    def draw(self, screen: Screen) -> None:
        splinters = self.splinters
        middle, angle, left = splinters["middle"], splinters["angle"], splinters["left"]
        half = (np.array([np.cos(angle), np.sin(angle)]) * splinters["length"] * left / 2).T
        lines = np.stack([middle - half, middle + half], axis=1)
        screen.lines(lines, splinters["color"], width=2, alpha=left)
