"""Figures of collisions in Asteroids' wrapping world, which is 2 units across."""

import numpy as np

from arcadelib.collision import polygons_overlap
from arcadelib.engine.knobs import Handle
from arcadelib.engine.palette import BLUE, GREEN, MUTED, PANEL, RED, SLATE, WHITE, YELLOW
from arcadelib.engine.screen import Screen
from arcadelib.figures import kit
from arcadelib.figures.kit import BLANK, SMALL, Lines, Paper, pair, short, solid
from arcadelib.figures.worksheet import Worksheet
from arcadelib.matrix import asteroid_outline, placement, transform_points
from arcadelib.vector import Floats, Point, Vec2, distance, length
from arcadelib.viewport import wrap, wrapped_copies

WORLD = (2, 2)
WORLD_RECT = (-1, -1, 2, 2)
DART = np.array([(1, 0), (-1, -1), (0, 0), (-1, 1)], float)
ROCK = asteroid_outline([1, 0.85, 0.95, 0.6, 0.9, 1, 0.8, 0.95, 0.6, 0.9, 0.85])
SPOTS = [Vec2(x, y) for y in (0.7, 0, -0.7) for x in (-0.7, 0, 0.7)]


def verdict(test: str, hit: bool) -> tuple[str, str]:
    return f"{test}: {'HIT' if hit else 'miss'}", RED if hit else WHITE


def copies_of(shape: Floats, position: Point, angle: float, size: float) -> list[Floats]:
    matrix = placement(wrap(position, WORLD), angle, size)
    return wrapped_copies(transform_points(matrix, shape), WORLD)


class Seam(Worksheet):
    """A rock on the right edge has a copy on the left edge, where it overlaps the ship."""

    uses = ("copies_overlap",)
    paper = Paper((200, 180), 130, y_up=True)
    view = paper.matrix
    ship = Handle((-0.7, 0.15), GREEN, snap=0.01)
    rock = Handle((0.95, 0.1), BLUE, snap=0.01)
    fixed = False

    def sketch(self, screen: Screen) -> Lines:
        ships, rocks = copies_of(DART, self.ship, 0.6, 0.19), copies_of(ROCK, self.rock, 0, 0.36)
        with screen.transform(self.paper.matrix):
            screen.rect(WORLD_RECT, PANEL)
            for copies, color in ((rocks, BLUE), (ships, GREEN)):
                for copy in copies:
                    screen.polygon(copy, color, width=1, alpha=0.5)
                    with screen.clip(WORLD_RECT):
                        solid(screen, copy, color)
            screen.rect(WORLD_RECT, SLATE, width=1.5)
        for name, copies, color in (("rock", rocks, BLUE), ("ship", ships, GREEN)):
            for index, copy in enumerate(copies):
                x, y = self.paper.pixel(copy.mean(axis=0))
                place = (x, y - 30 if name == "rock" else y + 44)
                kit.label(screen, f"{name} {index}", place, color, size=SMALL)
        touching = [
            (f"  ship {i} with rock {j}", YELLOW)
            for i, ship in enumerate(ships)
            for j, rock in enumerate(rocks)
            if polygons_overlap(ship, rock)
        ]
        ship, rock = wrap(self.ship, WORLD), wrap(self.rock, WORLD)
        tests = [verdict("originals only", polygons_overlap(ships[0], rocks[0]))]
        if self.fixed:
            tests.append(verdict("copies_overlap", self.parts.copies_overlap(ships, rocks)))
        return [
            *tests,
            BLANK,
            ("centre to centre", MUTED),
            (f"  straight  {distance(ship, rock):.2f}", WHITE),
            (f"  short way {length(wrap(rock - ship, WORLD)):.2f}", WHITE),
            BLANK,
            ("pairs that overlap", MUTED),
            *(touching or [("  none", WHITE)]),
        ]


class Room(Worksheet):
    """Nine places for a new ship, each labelled with the room between it and the nearest rock."""

    uses = ("safest_spot",)
    paper = Paper((200, 180), 165, y_up=True)
    view = paper.matrix
    large = Handle((0.95, 0.45), BLUE, snap=0.05)
    small = Handle((0.3, -0.4), BLUE, snap=0.05)

    def sketch(self, screen: Screen) -> Lines:
        rocks = [(wrap(self.large, WORLD), 0.3), (wrap(self.small, WORLD), 0.15)]
        with screen.transform(self.paper.matrix), screen.clip(WORLD_RECT):
            screen.rect(WORLD_RECT, PANEL)
            for position, radius in rocks:
                for copy in copies_of(ROCK, position, 0, radius):
                    solid(screen, copy, BLUE)
            screen.circles(SPOTS, 0.02, WHITE)
        for spot in SPOTS:
            room = min(length(wrap(place - spot, WORLD)) - radius for place, radius in rocks)
            kit.label(screen, short(room), self.paper.pixel(spot) + Vec2(0, 27), size=SMALL)
        naive = max(SPOTS, key=lambda spot: min(distance(spot, at) - size for at, size in rocks))
        x, y = self.paper.pixel(naive)
        screen.rect((x - 15, y - 15, 30, 30), RED, width=2)
        lines = [("square: the choice if", RED), ("edges are forgotten", RED), (pair(naive), RED)]
        if not self.parts.is_yours("safest_spot"):
            return lines
        chosen = self.parts.safest_spot(list(SPOTS), rocks, WORLD)
        if chosen is None:
            return [*lines, BLANK, ("yours returned None", GREEN)]
        kit.ship(screen, self.paper.pixel(chosen), 0, GREEN)
        return [*lines, BLANK, ("ship: your safest_spot", GREEN), (pair(chosen), GREEN)]
