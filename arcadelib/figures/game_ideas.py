"""Sketches of the three games that the last lesson suggests making, and of how one grows."""

from collections.abc import Callable, Mapping
from itertools import product

from arcadelib.engine.game import Figure
from arcadelib.engine.palette import (
    BLUE,
    GREEN,
    MUTED,
    NIGHT,
    ORANGE,
    PINK,
    RED,
    SLATE,
    TEAL,
    WHITE,
    YELLOW,
)
from arcadelib.engine.screen import Screen
from arcadelib.figures import kit
from arcadelib.vector import Vec2

ICE, EARTH = "#cfe3f5", "#2b2a20"
TARGET, STONE = Vec2(124, 56), Vec2(52, 156)
THROWN = (TARGET + Vec2(-30, 32), TARGET + Vec2(20, 14))
FOREST = (
    "**TT.TTT",
    "***T.TTH",
    "**TT.THH",
    "*TTT.TTT",
    "TTT@TTTT",
    "TTTTTTTT",
    "TTTTTTTT",
)
"""Fire is `*`, a tree `T`, a stump `.`, a house `H` and the woodcutter `@`."""
TILE = 23
ROCKS = (
    ((0, 0), (200, 0), (200, 22), (140, 34), (104, 70), (78, 36), (30, 28), (0, 44)),
    ((0, 180), (0, 140), (44, 152), (92, 128), (122, 158), (200, 166), (200, 180)),
)
EEL = ((196, 62), (184, 54), (172, 64), (160, 58), (150, 70), (138, 72))


class Ideas(Figure):
    """Three sketches: stones on ice, a fire nearing a village, and a submarine in a dark cave."""

    size = (640, 230)
    still = True

    def draw(self, screen: Screen) -> None:
        _side_by_side(screen, {"Last Stone": _last_stone, "Firebreak": _firebreak, "Ping": _ping})


class Milestones(Figure):
    """Last Stone three times: one plain circle to slide, then the whole game in plain circles,
    and only then with ice, colours and instructions."""

    size = (640, 230)
    still = True

    def draw(self, screen: Screen) -> None:
        versions = {
            "0. A toy": _toy,
            "1. Another go": _with_rules,
            "5. A stranger": _for_a_stranger,
        }
        _side_by_side(screen, versions)


def _side_by_side(screen: Screen, sketches: Mapping[str, Callable[[Screen, Vec2], None]]) -> None:
    screen.clear(NIGHT)
    for box, (title, sketch) in zip(kit.columns(screen, 3), sketches.items(), strict=True):
        with kit.pane(screen, box, title) as size:
            sketch(screen, size)


def _toy(screen: Screen, size: Vec2) -> None:
    screen.circle(STONE, 11, WHITE)
    _throw(screen, MUTED)


def _with_rules(screen: Screen, size: Vec2) -> None:
    _toy(screen, size)
    screen.circle(TARGET, 44, MUTED, width=1.5)
    screen.circles(THROWN, 11, WHITE)
    _stones_left(screen, size, WHITE)


def _for_a_stranger(screen: Screen, size: Vec2) -> None:
    _last_stone(screen, size)
    _stones_left(screen, size, NIGHT)
    screen.text("Click to\nslide", (8, 14), NIGHT, size=kit.SMALL, bold=True)


def _stones_left(screen: Screen, size: Vec2, color: str) -> None:
    screen.text("3 stones left", size - (8, 14), color, size=kit.SMALL, align="right")


def _throw(screen: Screen, color: str) -> None:
    kit.arrow(screen, STONE + Vec2(11, -12), STONE + Vec2(44, -46), color)


def _last_stone(screen: Screen, size: Vec2) -> None:
    screen.rect((0, 0, *size), ICE)
    screen.circles([TARGET] * 3, [44, 29, 13], [BLUE, WHITE, RED])
    screen.circles([*THROWN, STONE], 11, SLATE)
    screen.circles([*THROWN, STONE], 6, YELLOW)
    _throw(screen, SLATE)


def _firebreak(screen: Screen, size: Vec2) -> None:
    screen.rect((0, 0, *size), EARTH)
    for row, column in product(range(len(FOREST)), range(len(FOREST[0]))):
        at = Vec2(20, 20) + Vec2(column, row) * TILE
        peak = [at + corner for corner in (Vec2(0, -10), Vec2(8, 9), Vec2(-8, 9))]
        match FOREST[row][column]:
            case "T":
                screen.polygon(peak, GREEN, alpha=0.7)
            case "*":
                screen.polygon(peak, ORANGE)
                screen.circle(at + Vec2(0, 4), 4, YELLOW)
            case "H":
                screen.rect((at.x - 7, at.y, 14, 9), WHITE)
                screen.polygon([at - (0, 9), at + Vec2(10, 0), at - (10, 0)], RED)
            case "@":
                screen.circle(at, 8, BLUE)
            case _:
                screen.circle(at, 4, SLATE)


def _ping(screen: Screen, size: Vec2) -> None:
    screen.rect((0, 0, *size), "black")
    submarine = Vec2(56, 90)
    for rock in ROCKS:
        kit.solid(screen, rock, SLATE)
    for radius, brightness in ((28, 0.3), (46, 0.6), (64, 1)):
        screen.circle(submarine, radius, TEAL, width=1.5, alpha=brightness)
    screen.rect((*(submarine - (14, 6)), 28, 12), YELLOW, rounding=6)
    screen.rect((*(submarine - (3, 12)), 7, 8), YELLOW)
    screen.polyline(EEL, PINK, width=4)
    screen.circle(EEL[-1], 5, PINK)
    screen.circle((172, 146), 6, WHITE)
