"""Figures of a world whose opposite edges are joined."""

import math

import numpy as np

from arcadelib.engine.controls import Controls
from arcadelib.engine.game import Figure
from arcadelib.engine.knobs import Handle, Slider, Toggle
from arcadelib.engine.palette import (
    BLUE,
    GREEN,
    MUTED,
    NIGHT,
    ORANGE,
    PANEL,
    PINK,
    SLATE,
    WHITE,
)
from arcadelib.engine.screen import Screen
from arcadelib.figures import kit
from arcadelib.figures.kit import Paper, pair, whose
from arcadelib.figures.matrix_kit import SHIP, draw_ship
from arcadelib.figures.window import WORLD, WORLD_BOX, draw_space
from arcadelib.matrix import (
    placement,
    transform_points,
)
from arcadelib.vector import Floats, Vec2, length, polar
from arcadelib.viewport import fit_viewport, wrap

NEIGHBORS = [Vec2(x * WORLD.x, y * WORLD.y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
"""From the middle of the world to the middle of itself and of each copy around it."""


class _Tiled(Figure):
    """The world, with copies of itself laid all round it like floor tiles."""

    size = (640, 360)
    still = True
    paper = Paper((320, 170), 24, y_up=True)
    view = paper.matrix

    def draw(self, screen: Screen) -> None:
        screen.clear(PANEL)
        with screen.transform(self.paper.matrix):
            screen.rects([(*(middle - WORLD / 2), *WORLD) for middle in NEIGHBORS], SLATE, width=1)
            draw_space(screen)
            screen.rect(WORLD_BOX, WHITE, width=1.5)
        caption = self.sketch(screen)
        screen.rect((0, 330, 640, 30), NIGHT)
        screen.text(caption, (320, 345), WHITE, size=kit.NORMAL, align="center")

    def sketch(self, screen: Screen) -> str:
        """Draw on the tiles, and return a caption."""
        raise NotImplementedError

    def echoes(self, screen: Screen, spot: Vec2, color: str) -> None:
        """Mark the same place on every tile."""
        home = wrap(spot, WORLD)
        screen.circles([self.paper.pixel(home + step) for step in NEIGHBORS], 5, color, width=1.5)


class Tiles(_Tiled):
    """Wherever a point strays among copies of the world, it has a twin in the real one."""

    uses = ("wrap",)
    position = Handle((5, 1), snap=0.5)

    def sketch(self, screen: Screen) -> str:
        wrapped = self.parts.wrap(self.position, WORLD)
        self.echoes(screen, self.position, MUTED)
        self.paper.arrow(screen, self.position, wrapped, GREEN, width=2)
        screen.circle(self.paper.pixel(wrapped), 6, GREEN)
        return f"{whose(self.parts, 'wrap')}({pair(self.position)}, (8, 6)) is {pair(wrapped)}"


def _compare(screen: Screen, versions: dict[str, list[Floats]]) -> None:
    """Two worlds side by side, each with a heading and its own ships."""
    for box, (heading, copies) in zip(kit.columns(screen, 2), versions.items(), strict=True):
        with (
            kit.pane(screen, box, heading) as space,
            screen.transform(fit_viewport(WORLD, space, 0.94)),
        ):
            draw_space(screen)
            with screen.clip(WORLD_BOX):
                for copy in copies:
                    draw_ship(screen, copy)


class Pop(Figure):
    """A ship crosses the edge twice: drawn once it jumps, and drawn with copies it slides."""

    size = (640, 274)
    uses = ("wrap", "wrapped_copies")
    through_the_corner = Toggle(False, restart=True)
    speed = Slider(0.2, 3, 1.2, step=0.2, unit="units a second")
    poster_steps = 90
    SHIP_SIZE = 0.5

    def start(self) -> None:
        self.heading = math.atan2(WORLD.y, WORLD.x) if self.through_the_corner else 0
        self.position = polar(self.heading, 1.7)

    def update(self, dt: float, controls: Controls) -> None:
        self.position = self.parts.wrap(self.position + polar(self.heading, self.speed * dt), WORLD)

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        ship = transform_points(placement(self.position, self.heading, self.SHIP_SIZE), SHIP)
        versions = {
            "one polygon": [ship],
            whose(self.parts, "wrapped_copies"): self.parts.wrapped_copies(ship, WORLD),
        }
        _compare(screen, versions)


class Smear(Figure):
    """A ship whose corners are wrapped one by one is smeared across the whole world."""

    size = (640, 254)
    still = True

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        ship = transform_points(placement((3.2, 0), 0.2, 0.5), SHIP)
        smeared = np.array([wrap(corner, WORLD) for corner in ship])
        _compare(screen, {"the nose sticks out": [ship], "each corner wrapped": [smeared]})


class Copies(_Tiled):
    """A ship that sticks out of the world, and the copies that bring the lost pieces back in."""

    uses = ("wrapped_copies",)
    position = Handle((3.5, 0), snap=0.25)
    heading = Slider(0, 6.28, 0.0, step=0.01, unit="radians")

    def knob_changed(self, name: str) -> None:
        self.position = Vec2(*np.clip(self.position, WORLD / -2, WORLD / 2).tolist())

    def sketch(self, screen: Screen) -> str:
        ship = transform_points(placement(self.position, self.heading, 0.75), SHIP)
        copies = self.parts.wrapped_copies(ship, WORLD)
        with screen.transform(self.paper.matrix):
            for copy in copies:
                draw_ship(screen, copy, alpha=0.3)
            with screen.clip(WORLD_BOX):
                for copy in copies:
                    draw_ship(screen, copy)
        return "shifted by " + ", ".join(pair(copy[0] - ship[0]) for copy in copies)


class ShortCut(_Tiled):
    """The straight line from a ship to a crate, and the crate's twins on the tiles all round."""

    uses = ("shortest_way",)
    ship = Handle((3, 1), BLUE, snap=0.5)
    crate = Handle((-3, -1), PINK, snap=0.5)

    def knob_changed(self, name: str) -> None:
        self.ship, self.crate = wrap(self.ship, WORLD), wrap(self.crate, WORLD)

    def sketch(self, screen: Screen) -> str:
        self.echoes(screen, self.crate, PINK)
        self.paper.arrow(screen, self.ship, self.crate, ORANGE, width=2)
        for name, spot, color in [("ship", self.ship, BLUE), ("crate", self.crate, PINK)]:
            kit.label(screen, name, self.paper.pixel(spot) - (0, 24), color)
        direct = self.crate - self.ship
        caption = f"crate - ship: {pair(direct)}, length {length(direct):.1f}"
        if not self.parts.is_yours("shortest_way"):
            return caption
        way = Vec2(*self.parts.shortest_way(self.ship, self.crate, WORLD))
        self.paper.arrow(screen, self.ship, self.ship + way, GREEN)
        return f"{caption}   yours: {pair(way)}, {length(way):.1f}"
