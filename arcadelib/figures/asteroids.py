"""Figures for the lesson in which the student builds Asteroids."""

import math
from random import Random

import numpy as np

from arcadelib.engine.clock import DT, STEPS_PER_SECOND
from arcadelib.engine.game import Figure
from arcadelib.engine.knobs import Slider, Toggle
from arcadelib.engine.palette import BLUE, GREEN, MUTED, NIGHT, ORANGE, RED, SLATE, WHITE, YELLOW
from arcadelib.engine.parts import Part
from arcadelib.engine.screen import Screen
from arcadelib.figures import kit
from arcadelib.figures.asteroid_field import DART, ROCK, WORLD
from arcadelib.figures.asteroid_field import Room as Room
from arcadelib.figures.asteroid_field import Seam as Seam
from arcadelib.figures.kit import BLANK, SMALL, Lines, Paper, Plot, pair, short, solid
from arcadelib.figures.worksheet import Worksheet
from arcadelib.matrix import placement, rotation, scaling, transform_points, translation
from arcadelib.motion import ship_velocity
from arcadelib.vector import Vec2, length
from arcadelib.viewport import fit_viewport

ORIGIN = Vec2(0, 0)
TINY_SCREEN = (160, 160)
TINY_VIEW = fit_viewport(WORLD, TINY_SCREEN)
TINY_RECT = (0, 0, *TINY_SCREEN)
TINY_CORNER = Vec2(20, 8)


class ThreeSpaces(Figure):
    """One ship three times: as a shape round its own origin, in the world, and in pixels."""

    size = (640, 270)
    still = True
    x = Slider(-0.7, 0.7, 0.5, step=0.05)
    heading = Slider(0, 360, 90, step=5, unit="degrees")
    move_first = Toggle(False, label="move first, then turn")

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        move, turn = translation(self.x, 0.25), rotation(math.radians(self.heading))
        matrix = (turn @ move if self.move_first else move @ turn) @ scaling(0.25, 0.25)
        in_world = transform_points(matrix, DART)
        middle = TINY_CORNER + Vec2(*TINY_SCREEN) / 2
        spaces = [
            ("shape", DART, Paper(middle, 60, y_up=True), "never changes"),
            ("world", in_world, Paper(middle, 80, y_up=True), "for the rules"),
            ("screen", transform_points(TINY_VIEW, in_world), Paper(TINY_CORNER, 1), "for drawing"),
        ]
        for box, (name, corners, paper, use) in zip(kit.columns(screen, 3), spaces, strict=True):
            with kit.pane(screen, box, name) as space:
                area = (TINY_CORNER.x, TINY_CORNER.y, *TINY_SCREEN)
                screen.rect(area, NIGHT)
                if name != "screen":
                    paper.draw(screen, area, numbered=0)
                screen.circle(paper.origin, 3, WHITE)
                with screen.transform(paper.matrix):
                    solid(screen, corners, GREEN)
                screen.circle(paper.pixel(corners[0]), 4, YELLOW)
                nose = pair(corners[0].tolist(), 0 if name == "screen" else 2)
                screen.text(f"nose {nose}", (space.x / 2, 186), YELLOW, size=14, align="center")
                screen.text(use, (space.x / 2, 207), MUTED, size=SMALL, align="center")


class Spokes(Worksheet):
    """Spokes of random lengths, evenly spaced round a centre, with their tips joined up."""

    uses = ("asteroid_outline",)
    paper = Paper((200, 180), 150, y_up=True)
    spokes = Slider(3, 30, 6)
    shortest = Slider(0.1, 1.0, 0.55, step=0.05, label="shortest spoke")
    rock = Slider(1, 20, 1, label="rock number")

    def sketch(self, screen: Screen) -> Lines:
        random = Random(self.rock)
        radii = [round(random.uniform(self.shortest, 1), 1) for _ in range(self.spokes)]
        tips = self.parts.asteroid_outline(radii)
        with screen.transform(self.paper.matrix):
            screen.circle(ORIGIN, 1, SLATE, width=1)
            solid(screen, tips, BLUE)
            screen.lines([(ORIGIN, tip) for tip in tips], MUTED)
            screen.circles(tips, 0.025, WHITE)
        shown = list(enumerate(zip(radii, tips.tolist(), strict=False)))[:6]
        for index, (_, tip) in shown:
            kit.label(
                screen, str(index), self.paper.pixel(Vec2(*tip) * (1 + 0.11 / (length(tip) or 1)))
            )
        return [
            (f"{short(360 / self.spokes, 1)}° between spokes", WHITE),
            BLANK,
            ("   radius  tip", MUTED),
            *((f"{index}  {radius:<6} {pair(tip)}", BLUE) for index, (radius, tip) in shown),
            ("..." if len(radii) > len(shown) else "", BLUE),
        ]


class Overwritten(Figure):
    """Two games draw a rock. The one that stores its pixels loses the rock on the second frame."""

    size = (640, 250)
    still = True
    frame = Slider(1, 4, 2, label="frame number")

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        in_world = transform_points(placement((0, 0), 0, 0.5), ROCK)
        overwritten = transform_points(np.linalg.matrix_power(TINY_VIEW, self.frame), in_world)
        games = [
            ("rock = to_pixels(rock)", overwritten, overwritten),
            ("pixels = to_pixels(rock)", in_world, transform_points(TINY_VIEW, in_world)),
        ]
        for box, (name, stored, drawn) in zip(kit.columns(screen, 2), games, strict=True):
            with kit.pane(screen, box, name) as space:
                corner = translation((space.x - TINY_SCREEN[0]) / 2, 6)
                with screen.transform(corner), screen.clip(TINY_RECT):
                    screen.rect(TINY_RECT, NIGHT)
                    solid(screen, drawn, BLUE)
                x, y = stored[0]
                text = f"rock[0] is ({x:.10g}, {y:.10g})"
                screen.text(text, (space.x / 2, 184), YELLOW, size=14, align="center")


class Flight(Figure):
    """A ship's speed over three seconds: it waits, thrusts for one second, and then coasts."""

    size = (640, 280)
    still = True
    uses = ("ship_velocity",)
    wait = Slider(0.0, 1.0, 0.5, step=0.25, unit="s", label="wait before pressing Up")
    plot = Plot((10, 10, 620, 235), (0, 3), (0, 0.6))

    def fly(self, next_velocity: Part) -> list[tuple[float, float]]:
        """The (time, speed) after each step, up to the end or a division by zero."""
        velocity, log = ORIGIN, []
        for step in range(3 * STEPS_PER_SECOND):
            thrust = int(0 <= step - self.wait * STEPS_PER_SECOND < STEPS_PER_SECOND)
            try:
                velocity = next_velocity(velocity, 0, thrust, DT, 0.5, 0.25)
            except ZeroDivisionError:
                break
            log.append(((step + 1) * DT, length(velocity)))
        return log

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        (left, top), (right, bottom) = self.plot.pixels([(self.wait, 0.6), (self.wait + 1, 0)])
        screen.rect((left, top, right - left, bottom - top), ORANGE, alpha=0.12)
        screen.text("Up held", ((left + right) / 2, top + 12), ORANGE, size=SMALL, align="center")
        self.plot.axes(screen, "seconds", "speed")
        ours, flown = self.fly(ship_velocity), self.fly(self.parts.ship_velocity)
        screen.circles(self.plot.pixels(ours[::4]), 2, MUTED)
        self.plot.curve(screen, flown, GREEN)
        if len(flown) < len(ours):
            verdict, color = f"ZeroDivisionError in step {len(flown) + 1}", RED
        else:
            verdict, color = f"line: fastest {max(speed for _, speed in flown):.5f}", GREEN
        screen.text(verdict, (56, 260), color, size=14)
        target = f"dots: fastest {max(speed for _, speed in ours):.5f}"
        screen.text(target, (616, 260), MUTED, size=14, align="right")


class Split(Worksheet):
    """An asteroid's velocity, and those of its two fragments, which fan out to either side."""

    uses = ("split_velocities",)
    paper = Paper((200, 180), 34, y_up=True)
    course = Slider(-180, 180, 0, step=15, unit="degrees")
    spread = Slider(0, 180, 30, step=5, unit="degrees")
    boost = Slider(0.5, 2.0, 1.5, step=0.1)

    def sketch(self, screen: Screen) -> Lines:
        velocity = Vec2(*transform_points(rotation(math.radians(self.course)), [(2, 0)])[0])
        first, second = self.parts.split_velocities(velocity, math.radians(self.spread), self.boost)
        self.paper.draw(screen, (0, 0, 400, 360), numbered=0)
        with screen.transform(self.paper.matrix):
            for place, size in ((ORIGIN, 1.2), (first, 0.6), (second, 0.6)):
                solid(screen, transform_points(placement(place, size, size), ROCK), SLATE)
        self.paper.arrow(screen, ORIGIN, velocity, WHITE)
        for name, fragment, color, lift in (
            ("first", first, YELLOW, 1),
            ("second", second, BLUE, -1),
        ):
            self.paper.arrow(screen, ORIGIN, fragment, color)
            kit.label(screen, name, self.paper.pixel(fragment + Vec2(0, 0.9 * lift)), color)
        arrows = [("parent", velocity, WHITE), ("first", first, YELLOW), ("second", second, BLUE)]
        return [
            (text, color)
            for name, arrow, color in arrows
            for text in (f"{name} {pair(arrow)}", f"  speed {short(length(arrow))}", "")
        ]
