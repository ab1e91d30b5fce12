"""Sparks by the thousand. Each is a row in some numpy arrays, so no Python loop touches them."""

import math

import numpy as np
from numpy.typing import NDArray

from arcadelib.engine.clock import DT
from arcadelib.engine.colors import Color, rgba
from arcadelib.engine.parts import Parts
from arcadelib.engine.screen import Screen
from arcadelib.engine.slips import Slip
from arcadelib.vector import Point

type Amount = float | tuple[float, float]
"""One number for every particle, or the (lowest, highest) that each picks from at random."""

MAX_PARTICLES = 20_000
"""Past this many, the oldest make way for the new."""
SPECK_RADIUS = 2.5
SQUARE_SIDE = math.sqrt(math.pi)
"""A square with this side has the area of a circle of radius 1."""


class Particles:
    """Dots that fly apart, slow down, shrink and vanish, alike at any frame rate.

    Every 1/60 s a particle keeps `keep_speed` of its speed and `keep_radius` of its radius. It is
    gone once it is smaller than `min_radius` or slower than `min_speed`. The luck comes from
    `seed` alone, so sparks never change how a game plays out. Give it a game's `self.parts` and
    it runs on that game's `step_particles` and `decay`.

    >>> sparks = Particles()
    >>> sparks.burst((200, 150), count=1000, color="orange", speed=(50, 300), radius=4)
    >>> len(sparks)
    1000
    >>> sparks.update(5.0)
    >>> len(sparks)
    0
    """

    def __init__(
        self,
        seed: int = 0,
        *,
        keep_speed: float = 0.93,
        keep_radius: float = 0.95,
        min_radius: float = 0.5,
        min_speed: float = 0,
        parts: Parts | None = None,
    ) -> None:
        if not (0 < keep_speed <= 1 and 0 < keep_radius <= 1):
            raise Slip(
                "keep_speed and keep_radius are the fractions kept each 1/60 s, so they must be "
                f"above 0 and at most 1, not {keep_speed} and {keep_radius}."
            )
        self.keep_speed, self.keep_radius = keep_speed, keep_radius
        self.min_radius, self.min_speed = min_radius, min_speed
        self.parts = parts or Parts()
        self._saved = DT / 2  # half a step in hand, so that rounding never loses one
        self._random = np.random.default_rng(seed)
        self.positions: NDArray[np.float64] = np.empty((0, 2))
        self.velocities: NDArray[np.float64] = np.empty((0, 2))
        self.radii: NDArray[np.float64] = np.empty(0)
        self.colors: NDArray[np.uint8] = np.empty((0, 4), np.uint8)

    def burst(
        self,
        position: Point,
        count: int,
        color: Color,
        *,
        speed: Amount = (40, 240),
        radius: Amount = (1.5, 4),
        angle: Amount = (0, math.tau),
    ) -> None:
        """Throw `count` new particles from one point: every way, unless you narrow the `angle`."""
        if not 0 <= count <= MAX_PARTICLES:
            raise Slip(f"A burst has from 0 to {MAX_PARTICLES} particles, not {count}.")
        angles = self._pick(angle, count)
        directions = np.column_stack([np.cos(angles), np.sin(angles)])
        velocities = directions * self._pick(speed, count)[:, np.newaxis]
        self.positions = np.vstack([self.positions, np.tile(position, (count, 1))])
        self.velocities = np.vstack([self.velocities, velocities])
        self.radii = np.concatenate([self.radii, self._pick(radius, count)])
        self.colors = np.vstack([self.colors, np.full((count, 4), rgba(color), np.uint8)])
        self._keep(slice(-MAX_PARTICLES, None))

    def update(self, dt: float) -> None:
        # A particle that moves and then slows goes further in one long step than in two short
        # ones, so time is spent in steps of one length.
        steps, self._saved = divmod(self._saved + dt, DT)
        for _ in range(int(steps)):
            if len(self):
                self._step()

    def draw(self, screen: Screen, alpha: float = 1) -> None:
        # Nobody can see that a speck is square, and a browser fills squares far more quickly.
        speck = self.radii < SPECK_RADIUS
        sides = np.repeat(SQUARE_SIDE * self.radii[speck, None], 2, axis=1)
        boxes = np.hstack([self.positions[speck] - sides / 2, sides])
        screen.rects(boxes, self.colors[speck], alpha=alpha)
        screen.circles(self.positions[~speck], self.radii[~speck], self.colors[~speck], alpha=alpha)

    def __len__(self) -> int:
        return len(self.radii)

    def _step(self) -> None:
        self.positions, self.velocities = self.parts.step_particles(
            self.positions, self.velocities, self.keep_speed, DT
        )
        self.radii = self.radii * self.parts.decay(1, self.keep_radius, DT)
        alive = self.radii >= self.min_radius
        if self.min_speed:
            alive &= np.hypot(*self.velocities.T) >= self.min_speed
        if not alive.all():
            self._keep(alive)

    def _pick(self, amount: Amount, count: int) -> NDArray[np.float64]:
        lowest, highest = np.broadcast_to(amount, 2)
        return self._random.uniform(lowest, highest, count)

    def _keep(self, rows: slice | NDArray[np.bool_]) -> None:
        self.positions, self.velocities = self.positions[rows], self.velocities[rows]
        self.radii, self.colors = self.radii[rows], self.colors[rows]
