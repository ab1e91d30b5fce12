"""Figures for the lesson on the world and the screen."""

import math

import numpy as np

from arcadelib.engine.game import Figure
from arcadelib.engine.knobs import Choice, Handle, Slider
from arcadelib.engine.palette import (
    GREEN,
    MUTED,
    NIGHT,
    ORANGE,
    PANEL,
    PINK,
    WHITE,
    YELLOW,
)
from arcadelib.engine.screen import Screen
from arcadelib.figures import kit
from arcadelib.figures.kit import BLANK, Lines, pair, short
from arcadelib.figures.matrix_kit import SHIP, draw_matrix, draw_ship
from arcadelib.figures.salvage import Salvage as Salvage
from arcadelib.figures.window import WORLD, Windowed, draw_planets, draw_space
from arcadelib.figures.worksheet import NOTES_LEFT
from arcadelib.figures.wrapping import Copies as Copies
from arcadelib.figures.wrapping import Pop as Pop
from arcadelib.figures.wrapping import ShortCut as ShortCut
from arcadelib.figures.wrapping import Smear as Smear
from arcadelib.figures.wrapping import Tiles as Tiles
from arcadelib.matrix import (
    Matrix,
    rotation,
    scaling,
    transform_point,
    transform_points,
    translation,
)
from arcadelib.vector import Vec2, length, normalize
from arcadelib.viewport import fit_viewport

SCREEN = Vec2(400, 300)
VIEW = fit_viewport(WORLD, SCREEN)
NOTES = (NOTES_LEFT, 10)


class _Resizable(Windowed, Figure):
    """The planets through a window, with a measurement of how round they are."""

    size = Windowed.size
    still = True

    def viewport(self) -> Matrix:
        return VIEW

    def draw(self, screen: Screen) -> None:
        view = self.viewport()
        with self.looking_through(screen, view):
            draw_planets(screen)
        across, down = np.hypot(view[0, :2], view[1, :2]).tolist()
        shape, color = ("round", GREEN) if math.isclose(across, down) else ("squashed", ORANGE)
        scales = f"{short(across, 1)} px across and {short(down, 1)} px up"
        self.caption(screen, f"one unit is {scales}: {shape}", color)


class Nailed(_Resizable):
    """A planet placed in pixels stays put as its window is resized, and is cut off or stranded."""

    def draw(self, screen: Screen) -> None:
        with self.looking_through(screen, VIEW):
            draw_planets(screen)
        self.caption(screen, f"planet at (200, 150), middle of window at {pair(self.window / 2)}")


class Stretched(_Resizable):
    """The world is stretched to fill its window. Unless the two are one shape, circles squash."""

    uses = ("stretch_viewport",)

    def viewport(self) -> Matrix:
        if self.parts.is_yours("stretch_viewport"):
            return np.asarray(self.parts.stretch_viewport(WORLD, self.window))
        stretched: Matrix = scaling(self.window.x / SCREEN.x, self.window.y / SCREEN.y) @ VIEW
        return stretched


class Fitted(_Resizable):
    """The world keeps its shape in any window, and black bars take up the spare room."""

    uses = ("fit_viewport",)
    window = Handle((600, 240), snap=10)
    fill = Slider(0.5, 1, 1.0, step=0.05)

    def viewport(self) -> Matrix:
        return np.asarray(self.parts.fit_viewport(WORLD, self.window, self.fill))


class OneScale(_Resizable):
    """One scale serves both axes. Too large crops the world, and too small wastes the window."""

    window = Handle((600, 240), snap=10)
    scale = Slider(10, 80, 75, unit="px per unit")

    def draw(self, screen: Screen) -> None:
        view = translation(*self.window / 2) @ scaling(self.scale, -self.scale)
        with self.looking_through(screen, view):
            draw_planets(screen)
        needed = WORLD * self.scale
        spare = min(self.window - needed)
        verdict = "cropped" if spare < 0 else "room to grow" if spare >= max(WORLD) else "it fits"
        color = GREEN if verdict == "it fits" else ORANGE
        self.caption(screen, f"the world takes {needed.x} x {needed.y} px: {verdict}", color)


class _Annotated(Figure):
    """A 400 by 300 screen on the left, and notes on the right."""

    size = (640, 300)
    still = True

    def draw(self, screen: Screen) -> None:
        screen.clear(PANEL)
        with screen.clip((0, 0, *SCREEN)):
            screen.rect((0, 0, *SCREEN), "black")
            lines = self.sketch(screen)
        kit.readout(screen, NOTES, lines)

    def sketch(self, screen: Screen) -> Lines:
        """Draw on the little screen, and return the notes."""
        raise NotImplementedError


class TwoAddresses(_Annotated):
    """One spot has two addresses: units from the world's middle, and pixels from the top left."""

    view = VIEW
    spot = Handle((2, 1), snap=0.5)

    def knob_changed(self, name: str) -> None:
        self.spot = Vec2(min(self.spot.x, WORLD.x / 2), self.spot.y)

    def sketch(self, screen: Screen) -> Lines:
        with screen.transform(VIEW):
            draw_space(screen)
        pixel, middle = transform_point(VIEW, self.spot), SCREEN / 2
        kit.dashed(screen, (0, 0), pixel, ORANGE, width=2)
        kit.dashed(screen, middle, pixel, GREEN, width=2)
        for origin, y_step, color, name, offset in [
            (middle, -50, GREEN, "world (0, 0)", (0, 20)),
            (Vec2(4, 4), 50, ORANGE, "pixel (0, 0)", (120, 8)),
        ]:
            kit.arrow(screen, origin, origin + Vec2(50, 0), color)
            kit.arrow(screen, origin, origin + Vec2(0, y_step), color)
            kit.label(screen, name, origin + offset, color)
        return [
            (f"world {pair(self.spot)}", GREEN),
            (f"pixel {pair(pixel)}", ORANGE),
            BLANK,
            ("the viewport matrix", WHITE),
        ]

    def draw(self, screen: Screen) -> None:
        super().draw(screen)
        draw_matrix(screen, VIEW, (424, 106))


class ThreeFrames(Figure):
    """Three frames of a ship that is standing still. If drawing alters its corners, it vanishes."""

    size = (640, 230)
    still = True
    uses = ("polygon_on_screen",)

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        view = fit_viewport(WORLD, (200, 150))
        ship = SHIP.copy()
        yours = self.parts.is_yours("polygon_on_screen")
        to_pixels = self.parts.polygon_on_screen if yours else transform_points
        for frame, box in enumerate(kit.columns(screen, 3), start=1):
            with kit.pane(screen, box, f"frame {frame}"):
                nose = pair(ship[0], 0)
                with screen.transform(view):
                    draw_space(screen)
                with screen.clip((0, 0, 200, 150)):
                    draw_ship(screen, np.array(to_pixels(view, ship), float))
                screen.text(f"nose at {nose}", (100, 166), MUTED, size=kit.SMALL, align="center")


class Pointer(_Annotated):
    """A pointer's pixel is turned into a place in the world, and a cross is drawn at that place."""

    uses = ("screen_to_world",)
    method = Choice(["use the pixel as it is", "undo it by hand", "screen_to_world"])
    zoom = Slider(20, 80, 50, step=5, unit="px per unit")
    tilt = Slider(-0.8, 0.8, 0.0, step=0.1, unit="radians")
    pointer = Handle((300, 100), snap=5)

    def knob_changed(self, name: str) -> None:
        self.pointer = Vec2(min(self.pointer.x, SCREEN.x), self.pointer.y)

    def _guess(self, view: Matrix) -> Vec2:
        if self.method == "screen_to_world":
            return Vec2(*self.parts.screen_to_world(view, self.pointer))
        if self.method == "undo it by hand":
            x, y = self.pointer - SCREEN / 2
            return Vec2(x / self.zoom, y / -self.zoom)
        return self.pointer

    def sketch(self, screen: Screen) -> Lines:
        view = translation(*SCREEN / 2) @ scaling(self.zoom, -self.zoom) @ rotation(self.tilt)
        with screen.transform(view):
            draw_space(screen)
            draw_planets(screen)
        guess = self._guess(view)
        drawn = transform_point(view, guess)
        miss = drawn - self.pointer
        if 0 <= drawn.x <= SCREEN.x and 0 <= drawn.y <= SCREEN.y:
            arms = np.array([[(-14, -14), (14, 14)], [(-14, 14), (14, -14)]])
            screen.lines(arms + np.array(drawn), WHITE, width=3)
        else:
            kit.arrow(screen, self.pointer, self.pointer + normalize(miss) * 70, PINK)
        found = length(miss) < 1
        return [
            ("the pointer is at pixel", YELLOW),
            (f"  {pair(self.pointer)}", YELLOW),
            ("so the cross is put at", WHITE),
            (f"  world {pair(guess)}", WHITE),
            ("which is drawn at pixel", WHITE),
            (f"  {pair(drawn, 0)}", WHITE),
            BLANK,
            ("under the pointer", GREEN) if found else (f"{length(miss):,.0f} px away", PINK),
        ]
