"""Figures for the lesson on double buffering."""

import numpy as np
from numpy.typing import NDArray

from arcadelib.engine.controls import Controls
from arcadelib.engine.game import Figure
from arcadelib.engine.knobs import Handle, Slider, Toggle
from arcadelib.engine.palette import BLUE, GREEN, GRID, MUTED, NIGHT, ORANGE, PINK, WHITE, YELLOW
from arcadelib.engine.screen import Screen
from arcadelib.figures import kit
from arcadelib.figures.kit import NORMAL, SMALL
from arcadelib.vector import Vec2, polar

SKY, SEA, HULL, SAIL = (28, 40, 84), (36, 104, 160), (255, 159, 67), (242, 245, 252)
GRASS = (30, 84, 62)


class OneBuffer(Figure):
    """A display reads a buffer row by row while the game repaints it, and shows a broken boat."""

    size = (640, 290)
    sweep = Slider(0.5, 6, 3, step=0.5, unit="s", label="one sweep takes")
    cost = Slider(8, 48, 12, step=4, unit="rows", label="painting a frame takes")
    poster_steps = 334
    buffer_count = 1
    SIDE, ZOOM, STRIDE, BOAT = 32, 6, 4, 12
    LAYERS = ("clear", "sea", "hull", "sail")

    def start(self) -> None:
        shape = (self.SIDE, self.SIDE, 3)
        buffers = [np.full(shape, SKY, np.uint8) for _ in range(self.buffer_count)]
        self.front, self.back = buffers[0], buffers[-1]
        self.glass = np.zeros(shape, np.uint8)
        self.row, self.frames, self.worked, self.due = 0, 0, 0, 0.0

    def update(self, dt: float, controls: Controls) -> None:
        self.due += dt * self.SIDE / self.sweep
        while self.due >= 1:
            self.due -= 1
            if self.worked >= self.cost and self.may_swap():
                self.front, self.back = self.back, self.front
                self.frames, self.worked = self.frames + 1, 0
            self.worked += 1
            self.paint()
            self.glass[self.row] = self.front[self.row]
            self.row = (self.row + 1) % self.SIDE

    def may_swap(self) -> bool:
        return True

    @property
    def layer(self) -> int:
        """How many of the layers after the clearing have been painted."""
        return min(
            int(max(self.worked - 1, 0) / self.cost * len(self.LAYERS)), len(self.LAYERS) - 1
        )

    def paint(self) -> None:
        x = self.frames * self.STRIDE % (self.SIDE - self.BOAT + self.STRIDE)
        self.back[:] = SKY
        if self.layer >= 1:
            self.back[25:] = SEA
        if self.layer >= 2:
            self.back[3:23, x + 3] = HULL
            for row in range(4):
                self.back[23 + row, x + row : x + self.BOAT - row] = HULL
        if self.layer >= 3:
            for row in range(18):
                self.back[4 + row, x + 4 : x + 5 + row * 7 // 17] = SAIL

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        job = "waiting" if self.worked > self.cost else f"painting: {self.LAYERS[self.layer]}"
        reading = f"reading row {self.row}"
        views = [("back buffer", self.back, job), ("front buffer", self.front, reading)]
        if self.front is self.back:
            views = [("the buffer", self.front, job)]
        views.append(("what the player sees", self.glass, reading))
        side = self.SIDE * self.ZOOM
        for box, (name, pixels, note) in zip(kit.columns(screen, len(views)), views, strict=True):
            with kit.pane(screen, box, name) as space:
                left, y = (space.x - side) / 2, 8 + self.row * self.ZOOM
                screen.pixels(pixels, (left, 8, side, side))
                if pixels is self.front or pixels is self.glass:
                    screen.line((left - 4, y), (left + side + 4, y), YELLOW, width=2)
                screen.text(note, (space.x / 2, side + 28), MUTED, size=NORMAL, align="center")


class TwoBuffers(OneBuffer):
    """The game paints a hidden buffer and swaps. A swap in mid-sweep tears the boat."""

    buffer_count = 2
    vsync = Toggle(False, label="swap only between sweeps")

    def may_swap(self) -> bool:
        return not self.vsync or self.row == 0


class Slices(Figure):
    """A buffer 12 pixels wide and 7 high, with the pixels that a slice selects lit up."""

    size = (640, 310)
    still = True
    paper = kit.Paper((192, 50), 32)
    view = paper.matrix
    corner = Handle((2, 1), snap=1)
    WIDTH, HEIGHT, BLOCK = 12, 7, (4, 3)

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        x, y = map(int, self.corner)
        width, height = self.BLOCK
        buffer = np.zeros((self.HEIGHT, self.WIDTH), np.uint8)
        if self.parts.is_yours("paint_rect"):
            self.parts.paint_rect(buffer, (x, y, width, height), 1)
            code = f"your paint_rect(buffer, {(x, y, width, height)}, color)"
        else:
            buffer[y : y + height, x : x + width] = 1
            code = f"buffer[{y}:{y + height}, {x}:{x + width}] = color"
        unit = self.paper.unit
        cells = [
            (*self.paper.pixel(at[::-1]), unit - 2, unit - 2) for at in np.ndindex(buffer.shape)
        ]
        screen.rects(cells, [BLUE if lit else GRID for lit in buffer.flat])
        numbers = [(n, (n + 0.5, -0.4)) for n in range(self.WIDTH)]
        for number, at in numbers + [(n, (-0.4, n + 0.5)) for n in range(self.HEIGHT)]:
            screen.text(number, self.paper.pixel(at), MUTED, size=SMALL, align="center")
        outline = (*self.paper.pixel((x, y)), width * unit - 2, height * unit - 2)
        screen.rect(outline, YELLOW, width=2)
        kit.label(screen, code, (384, 292), YELLOW)


class Names(Figure):
    """Two names, each with an arrow to its array. Assigning to a name moves only the arrow."""

    size = (640, 170)
    still = True
    lines = Slider(1, 4, 3, label="lines run")
    HISTORY = (
        ("first = np.zeros(3)", {"first": 0}, ["0 0 0"]),
        ("second = first", {"first": 0, "second": 0}, ["0 0 0"]),
        ("second[:] = 7", {"first": 0, "second": 0}, ["7 7 7"]),
        ("second = np.zeros(3)", {"first": 0, "second": 1}, ["7 7 7", "0 0 0"]),
    )
    """Each line of code, then which array each name is tied to, and what the arrays hold."""
    ROWS = (50, 120)

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        for row, (code, _, _) in enumerate(self.HISTORY[: self.lines]):
            color = YELLOW if row == self.lines - 1 else MUTED
            screen.text(code, (24, 40 + 30 * row), color, size=NORMAL)
        _, ties, arrays = self.HISTORY[self.lines - 1]
        for y, numbers in zip(self.ROWS, arrays, strict=False):
            screen.rect((500, y - 20, 110, 40), BLUE, width=2)
            screen.text(numbers, (555, y), WHITE, size=NORMAL, align="center")
        for y, (name, array) in zip(self.ROWS, ties.items(), strict=False):
            screen.text(name, (360, y), PINK, size=NORMAL, align="right")
            tip = Vec2(494, self.ROWS[array] + (0 if y == self.ROWS[array] else 14))
            kit.arrow(screen, Vec2(372, y), tip, PINK)


class Swap(Figure):
    """Over three frames the same two arrays stay put, and the names front and back trade places."""

    size = (640, 190)
    still = True
    ARRAYS = (("A", BLUE), ("B", GREEN))

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        for frame, box in enumerate(kit.columns(screen, 3)):
            with kit.pane(screen, box, f"frame {frame + 1}"):
                for side, name in enumerate(["front", "back"]):
                    x, target = 54 + 92 * side, 54 + 92 * ((side + frame) % 2)
                    screen.text(name, (x, 16), PINK, size=NORMAL, align="center")
                    kit.arrow(screen, (x, 30), (target, 82), PINK)
                    letter, color = self.ARRAYS[side]
                    screen.rect((x - 38, 88, 76, 40), color, width=2)
                    screen.text(f"array {letter}", (x, 108), color, size=NORMAL, align="center")


class Trails(Figure):
    """A comet in a buffer that is faded instead of cleared, so that it leaves a tail."""

    size = (640, 240)
    keep = Slider(0, 1, 0.95, step=0.01)
    whole = Toggle(False, label="round to whole numbers")
    poster_steps = 90
    SHAPE = (48, 128)
    BACKGROUND = 20

    def start(self) -> None:
        self.time = 0.0
        self.buffer: NDArray[np.float64] = np.full(self.SHAPE, self.BACKGROUND, float)

    def update(self, dt: float, controls: Controls) -> None:
        self.time += dt
        if self.parts.is_yours("fade_pixels"):
            faded = self.parts.fade_pixels(self.buffer, self.BACKGROUND, self.keep)
            self.buffer = np.array(faded, float)
        else:
            self.buffer += (self.BACKGROUND - self.buffer) * (1 - self.keep)
        if self.whole:
            self.buffer = self.buffer.round()
        x = round(62 + polar(self.time * 1.7, 56).x)
        y = round(25 + polar(self.time * 3.9, 16).y)
        self.buffer[y : y + 4, x : x + 4] = 255

    def draw(self, screen: Screen) -> None:
        screen.pixels(self.buffer)


class Scroll(Figure):
    """Two copies of a tall picture slide past a short window, and jump back unseen."""

    size = (640, 340)
    wrong = Toggle(False, label="wrap at the window's height")
    poster_steps = 100
    WIDTH, HEIGHT, WINDOW, TOP, SPEED = 120, 100, 70, 104, 25
    ISLANDS = ((28, 18, 13), (40, 26, 9), (88, 52, 17), (30, 80, 8))

    def start(self) -> None:
        self.distance = 0.0

    def update(self, dt: float, controls: Controls) -> None:
        self.distance += self.SPEED * dt

    def picture(self, screen: Screen, corner: Vec2, zoom: float) -> None:
        screen.rect((*corner, self.WIDTH * zoom, self.HEIGHT * zoom + 1), SEA)
        centers = [corner + Vec2(x, y) * zoom for x, y, _ in self.ISLANDS]
        for shore, color in [(0, YELLOW), (3, GREEN)]:
            screen.circles(centers, [(size - shore) * zoom for *_, size in self.ISLANDS], color)

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        distance = self.distance % self.WINDOW if self.wrong else self.distance
        offsets = self.parts.scroll_offsets(distance, self.HEIGHT)
        behind, seen = kit.columns(screen, 2)
        with kit.pane(screen, behind, f"distance {self.distance:.0f}"):
            for y in offsets:
                self.picture(screen, Vec2(90, self.TOP + y), 1)
            for y in offsets:
                screen.rect((90, self.TOP + y, self.WIDTH, self.HEIGHT), PINK, width=1)
                screen.text(f"y = {y:.0f}", (218, self.TOP + y + 6), PINK, size=NORMAL)
            screen.rect((88, self.TOP, self.WIDTH + 4, self.WINDOW), WHITE, width=3)
            screen.text("window", (80, self.TOP + 35), WHITE, size=NORMAL, align="right")
        zoom, corner = 2.25, Vec2(17, 60)
        with (
            kit.pane(screen, seen, "what the player sees"),
            screen.clip((*corner, self.WIDTH * zoom, self.WINDOW * zoom)),
        ):
            for y in offsets:
                self.picture(screen, corner + Vec2(0, y * zoom), zoom)
            kit.ship(screen, (152, 185), -np.pi / 2, WHITE, size=16)


class Wildfire(Figure):
    """Fire spreads from the middle of a field. Updated in place, it races right and down."""

    size = (640, 290)
    still = True
    steps = Slider(0, 6, 1)
    SIDE, ZOOM = 13, 18

    def spread_in_place(self, field: NDArray[np.int_]) -> None:
        for y, x in np.ndindex(field.shape):
            above, left = max(y - 1, 0), max(x - 1, 0)
            field[y, x] = field[above : y + 2, x].any() or field[y, left : x + 2].any()

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        hasty = np.zeros((self.SIDE, self.SIDE), int)
        hasty[self.SIDE // 2, self.SIDE // 2] = 1
        yours, written = hasty.copy(), self.parts.is_yours("spread_fire")
        for _ in range(self.steps):
            self.spread_in_place(hasty)
            if written:
                yours = np.array(self.parts.spread_fire(yours))
        views = [("one array", hasty), ("your spread_fire" if written else "yours to write", yours)]
        for box, (heading, field) in zip(kit.columns(screen, 2), views, strict=True):
            with kit.pane(screen, box, heading):
                corners = np.indices(field.shape)[::-1].reshape(2, -1).T * self.ZOOM + (36, 2)
                screen.rects([(*at, self.ZOOM - 1, self.ZOOM - 1) for at in corners], GRASS)
                flame = np.array([(8.5, 1), (15, 15), (2, 15)])
                screen.polygons(corners[field.ravel() != 0, None] + flame, ORANGE)
