"""Figures for the lesson on matrices."""

import math

import numpy as np

from arcadelib.engine.controls import Controls
from arcadelib.engine.game import Figure
from arcadelib.engine.knobs import Choice, Handle, Slider, Toggle
from arcadelib.engine.palette import (
    BLUE,
    GREEN,
    MUTED,
    NIGHT,
    ORANGE,
    PINK,
    SLATE,
    TEAL,
    WHITE,
    YELLOW,
)
from arcadelib.engine.screen import Screen
from arcadelib.figures import kit
from arcadelib.figures.docking import Docking as Docking
from arcadelib.figures.kit import BLANK, Paper, pair, short, whose
from arcadelib.figures.matrix_examples import CornerColumns as CornerColumns
from arcadelib.figures.matrix_examples import TwoJourneys as TwoJourneys
from arcadelib.figures.matrix_kit import (
    COLUMN_COLORS,
    COLUMN_WIDTH,
    SHIP,
    draw_axes,
    draw_ghost,
    draw_matrix,
    draw_ship,
)
from arcadelib.figures.worksheet import NOTES_LEFT, draw_panel, drawing_area
from arcadelib.matrix import (
    Matrix,
    identity,
    placement,
    rotation,
    scaling,
    transform_point,
    transform_points,
    translation,
)
from arcadelib.vector import Point, Vec2

BEHIND_ARROWS = 0.45
"""How solid the ship is when arrows lie on top of it."""
WING_TIP = Vec2(-1, 2)
RULED = [((n, -6), (n, 6)) for n in range(-6, 7)] + [((-6, n), (6, n)) for n in range(-6, 7)]


def _from_columns(x_axis: Point, y_axis: Point, origin: Point = (0, 0)) -> Matrix:
    return np.array([(*x_axis, 0), (*y_axis, 0), (*origin, 1)], float).T


class _Sheet(Figure):
    """A ship on graph paper, with notes beside it."""

    still = True
    paper = Paper((200, 160), 32)
    view = paper.matrix

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        draw_panel(screen)
        with screen.clip(drawing_area(screen)):
            self.paper.draw(screen, drawing_area(screen))
            self.sketch(screen)
        self.notes(screen)

    def matrix(self) -> Matrix:
        """What has been done to the ship."""
        return identity()

    def sketch(self, screen: Screen) -> None:
        to_pixels = self.paper.matrix @ self.matrix()
        with screen.transform(to_pixels):
            screen.lines(RULED, TEAL, alpha=0.2)
        draw_ship(screen, transform_points(to_pixels, SHIP), alpha=BEHIND_ARROWS)
        draw_axes(screen, to_pixels)

    def notes(self, screen: Screen) -> None:
        """Write in the panel on the right."""


class Outline(_Sheet):
    """The ship's four corners on graph paper, with the walk from the origin to one wing tip."""

    paper = Paper((150, 160), 52)

    def sketch(self, screen: Screen) -> None:
        draw_ship(screen, transform_points(self.paper.matrix, SHIP), alpha=BEHIND_ARROWS)
        self.paper.arrow(screen, (0, 0), (-1, 0), BLUE)
        self.paper.arrow(screen, (-1, 0), (-1, 1), PINK)
        self.paper.arrow(screen, (-1, 1), WING_TIP, PINK)
        offsets = [(36, -16), (0, 18), (36, -12), (0, -18)]
        for corner, offset in zip(SHIP.tolist(), offsets, strict=True):
            kit.label(screen, pair(corner), self.paper.pixel(corner) + offset)

    def notes(self, screen: Screen) -> None:
        lines = [
            ("To reach (-1, 2):", WHITE),
            BLANK,
            ("1 step back along x", BLUE),
            ("2 steps along y", PINK),
        ]
        kit.readout(screen, (NOTES_LEFT, 16), lines)


class FourNumbers(_Sheet):
    """Four sliders set the four numbers of a matrix, which bends a ship and its two axes."""

    top_left = Slider(-2, 2, 1.0, step=0.25)
    top_right = Slider(-2, 2, 0.0, step=0.25)
    bottom_left = Slider(-2, 2, 0.0, step=0.25)
    bottom_right = Slider(-2, 2, 1.0, step=0.25)

    def matrix(self) -> Matrix:
        return _from_columns((self.top_left, self.bottom_left), (self.top_right, self.bottom_right))

    def notes(self, screen: Screen) -> None:
        # Left white on purpose: which number belongs to which arrow is for the reader to find.
        draw_matrix(screen, self.matrix()[:2, :2], (456, 40), [WHITE] * 2)
        lines = [
            ("the x arrow ends at", BLUE),
            (f"  {pair(transform_point(self.matrix(), (1, 0)))}", BLUE),
            ("the y arrow ends at", PINK),
            (f"  {pair(transform_point(self.matrix(), (0, 1)))}", PINK),
        ]
        kit.readout(screen, (NOTES_LEFT, 130), lines)


class _Columns(_Sheet):
    """Shows a matrix column by column, and the sum that finds the lit wing tip."""

    column_names: tuple[str, ...] = ("x axis", "y axis")

    def sketch(self, screen: Screen) -> None:
        super().sketch(screen)
        screen.circle(self.paper.pixel(transform_point(self.matrix(), WING_TIP)), 5, WHITE)

    def notes(self, screen: Screen) -> None:
        matrix, count = self.matrix(), len(self.column_names)
        left = 520 - count * COLUMN_WIDTH / 2
        draw_matrix(screen, matrix[:count, :count], (left, 38))
        lines = [(f"wing tip {pair(WING_TIP)} goes to", WHITE)]
        for index, name in enumerate(self.column_names):
            color, middle = COLUMN_COLORS[index], left + (index + 0.5) * COLUMN_WIDTH
            screen.text(name, (middle, 22), color, size=kit.SMALL, align="center")
            steps = (*WING_TIP, 1)[index]
            lines.append((f"{'+' if index else ' '} {steps:2} * {pair(matrix[:2, index])}", color))
        lines.append((f"= {pair(transform_point(matrix, WING_TIP))}", WHITE))
        kit.readout(screen, (NOTES_LEFT, 130), lines)


PUZZLES = {
    "long and thin": _from_columns((2, 0), (0, 0.5)),
    "mirror image": _from_columns((1, 0), (0, -1)),
    "quarter turn": _from_columns((0, 1), (-1, 0)),
    "leaning": _from_columns((1, 0), (1, 1)),
    "turned and grown": _from_columns((1, -1), (1, 1)),
}


class Axes(_Columns):
    """Dragging the tips of the two axes reshapes the ship, to fit a dashed outline."""

    paper = Paper((150, 160), 40)
    view = paper.matrix
    puzzle = Choice(list(PUZZLES))
    x_axis = Handle((1, 0), BLUE, snap=0.5)
    y_axis = Handle((0, 1), PINK, snap=0.5)

    def matrix(self) -> Matrix:
        return _from_columns(self.x_axis, self.y_axis)

    def sketch(self, screen: Screen) -> None:
        super().sketch(screen)
        draw_ghost(screen, transform_points(self.paper.matrix @ PUZZLES[self.puzzle], SHIP), GREEN)

    def notes(self, screen: Screen) -> None:
        super().notes(screen)
        solved = np.allclose(self.matrix(), PUZZLES[self.puzzle])
        verdict = "It fits." if solved else "Fit the dashed outline."
        screen.text(verdict, (NOTES_LEFT, 292), GREEN, size=kit.NORMAL, bold=solved)


class Origin(_Columns):
    """A third column says where the ship's origin lands. Dragging it slides the whole ship."""

    column_names = ("x axis", "y axis", "origin")
    origin = Handle((2, -1), snap=1)

    def matrix(self) -> Matrix:
        return translation(*self.origin)


class Stretch(_Sheet):
    """Two factors stretch the ship along its axes. A negative one makes a mirror image."""

    uses = ("scaling",)
    sx = Slider(-2, 2, 1.5, step=0.25)
    sy = Slider(-2, 2, 0.75, step=0.25)

    def matrix(self) -> Matrix:
        matrix: Matrix = self.parts.scaling(self.sx, self.sy)
        return matrix

    def notes(self, screen: Screen) -> None:
        screen.text(whose(self.parts, "scaling"), (NOTES_LEFT, 22), WHITE, size=kit.NORMAL)
        draw_matrix(screen, self.matrix(), (424, 42))


class Corners(_Sheet):
    """One matrix transforms a table of the ship's four corners, and the ship follows them."""

    uses = ("transform_points",)
    paper = Paper((150, 160), 40)
    view = paper.matrix
    x_axis = Handle((1.5, -0.5), BLUE, snap=0.5)
    y_axis = Handle((0, 1), PINK, snap=0.5)

    def matrix(self) -> Matrix:
        return _from_columns(self.x_axis, self.y_axis)

    def sketch(self, screen: Screen) -> None:
        super().sketch(screen)
        corners = self.parts.transform_points(self.matrix(), SHIP)
        screen.circles(transform_points(self.paper.matrix, corners), 5, GREEN)

    def notes(self, screen: Screen) -> None:
        corners = self.parts.transform_points(self.matrix(), SHIP)
        tables = [("SHIP", SHIP, WHITE), (whose(self.parts, "transform_points"), corners, GREEN)]
        for top, (name, table, color) in zip((22, 172), tables, strict=True):
            screen.text(name, (NOTES_LEFT, top), color, size=kit.NORMAL)
            draw_matrix(screen, table, (456, top + 20), [color] * 2)


class Turn(_Sheet):
    """As the ship turns, the tips of its axes travel round a circle, a quarter turn apart."""

    uses = ("rotation",)
    paper = Paper((200, 160), 52)
    angle = Slider(0, 6.28, 0.52, step=0.01, unit="radians")

    def matrix(self) -> Matrix:
        matrix: Matrix = self.parts.rotation(self.angle)
        return matrix

    def sketch(self, screen: Screen) -> None:
        super().sketch(screen)
        screen.circle(self.paper.origin, self.paper.unit, WHITE, width=1, alpha=0.6)

    def notes(self, screen: Screen) -> None:
        call = f"{whose(self.parts, 'rotation')}({self.angle:.2f})"
        screen.text(call, (NOTES_LEFT, 22), WHITE, size=kit.NORMAL)
        draw_matrix(screen, self.matrix(), (424, 42))
        lines = [
            (f"cos(angle) = {short(math.cos(self.angle))}", WHITE),
            (f"sin(angle) = {short(math.sin(self.angle))}", WHITE),
        ]
        kit.readout(screen, (NOTES_LEFT, 140), lines)


class _Turning(Figure):
    """A figure whose angle keeps growing."""

    TURN_SPEED = 0.9
    poster_steps = 60
    turning = Toggle(True)

    def start(self) -> None:
        self.angle = 0.0

    def update(self, dt: float, controls: Controls) -> None:
        self.angle = (self.angle + self.turning * self.TURN_SPEED * dt) % math.tau


class Order(_Turning):
    """Three matrices act on a ship one after another. Their order decides if it spins or orbits."""

    size = (640, 300)
    order = Choice(
        [
            "move @ turn @ shrink",
            "turn @ move @ shrink",
            "shrink @ move @ turn",
            "move @ shrink @ turn",
            "turn @ shrink @ move",
            "shrink @ turn @ move",
        ]
    )
    paper = Paper((100, 108), 12)
    TRAIL = np.linspace(0, math.tau, 24, endpoint=False).tolist()

    def _first(self, count: int, angle: float) -> Matrix:
        """To pixels, by way of the matrices that have acted so far, counting from the right."""
        named = {"move": translation(5, 0), "turn": rotation(angle), "shrink": scaling(0.5, 0.5)}
        product = self.paper.matrix
        for name in self.order.split(" @ ")[3 - count :]:
            product = product @ named[name]
        return product

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        screen.text(f"{self.order} @ corner", (320, 24), WHITE, size=18, align="center")
        names = self.order.split(" @ ")[::-1]
        for done, (x, _, width, _) in enumerate(kit.columns(screen, 3)):
            heading = f"{('first', 'then', 'last')[done]}: {names[done]}"
            with kit.pane(screen, (x, 46, width, 244), heading) as space:
                self.paper.draw(screen, (0, 0, *space), numbered=0)
                before, after = self._first(done, self.angle), self._first(done + 1, self.angle)
                screen.polygon(transform_points(before, SHIP), SLATE, width=1.5)
                if done == len(names) - 1:
                    trail = [transform_point(self._first(3, a), (0, 0)) for a in self.TRAIL]
                    screen.circles(trail, 1.5, YELLOW)
                draw_ship(screen, transform_points(after, SHIP), TEAL)
                screen.circle(self.paper.origin, 3, WHITE)


class Placed(_Turning):
    """A turning ship drawn by placement, and a dashed outline where it ought to be."""

    uses = ("placement",)
    paper = Paper((320, 160), 20)
    view = paper.matrix
    position = Handle((4, 0), snap=1)
    ship_size = Slider(0.5, 1.5, 1.0, step=0.25, label="size")

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        self.paper.draw(screen, numbered=2)
        pose = (self.position, self.angle, self.ship_size)
        draw_ship(screen, transform_points(self.paper.matrix @ self.parts.placement(*pose), SHIP))
        draw_ghost(screen, transform_points(self.paper.matrix @ placement(*pose), SHIP), GREEN)
        arguments = f"{pair(self.position)}, {self.angle:.1f}, {short(self.ship_size)}"
        kit.label(screen, f"placement({arguments})", (12, 18), align="left")


class Hinge(Figure):
    """A door should swing on its hinge. A plain rotation swings it round the origin instead."""

    still = True
    uses = ("turn_about",)
    angle = Slider(-1.57, 1.57, 0.6, step=0.01, unit="radians")
    hinge = Handle((5, -1), snap=1)
    paper = Paper((180, 160), 24)
    view = paper.matrix
    DOOR = np.array([(0, -0.25), (4, -0.25), (4, 0.25), (0, 0.25)])

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        self.paper.draw(screen, numbered=2)
        self._door(screen, identity(), SLATE, "shut")
        self._door(screen, rotation(self.angle), ORANGE, "rotation")
        if self.parts.is_yours("turn_about"):
            self._door(screen, self.parts.turn_about(self.hinge, self.angle), GREEN, "yours")

    def _door(self, screen: Screen, matrix: Matrix, color: str, name: str) -> None:
        to_pixels = self.paper.matrix @ matrix @ translation(*self.hinge)
        screen.polygon(transform_points(to_pixels, self.DOOR), color)
        ink = MUTED if color == SLATE else color
        kit.label(screen, name, transform_point(to_pixels, (4.5, 0)), ink, align="left")
