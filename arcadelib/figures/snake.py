"""Figures for the lesson on Snake."""

from collections.abc import Sequence
from typing import ClassVar

from arcadelib.engine.controls import Controls
from arcadelib.engine.game import Figure
from arcadelib.engine.knobs import Choice, Handle, Slider, button
from arcadelib.engine.palette import (
    BLUE,
    GREEN,
    MUTED,
    NIGHT,
    ORANGE,
    PANEL,
    RED,
    SLATE,
    WHITE,
    YELLOW,
)
from arcadelib.engine.screen import Screen
from arcadelib.figures import kit
from arcadelib.figures.kit import BLANK
from arcadelib.figures.snake_board import NAMES, Board
from arcadelib.figures.snake_clocks import Blink as Blink
from arcadelib.figures.snake_clocks import DoubleTurn as DoubleTurn
from arcadelib.figures.snake_clocks import HeldKey as HeldKey
from arcadelib.figures.worksheet import NOTES_LEFT
from arcadelib.grid import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Cell,
    advance_snake,
    as_cell,
    free_cells,
    snake_crashed,
    step_cell,
)
from arcadelib.vector import Vec2, distance

NOTES = (NOTES_LEFT, 24)


class Cells(Figure):
    """A numbered board, with arrows from one cell to its four neighbours."""

    still = True
    size = (640, 290)
    board = Board((60, 45), (8, 5), 40)
    view = board.matrix
    head = Handle((4, 2), snap=1)

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        self.board.draw(screen, numbered=True)
        head = as_cell(self.head)
        self.board.fill(screen, [head], GREEN, width=3)
        lines = [(f"cell   {head}", GREEN), BLANK]
        for direction, name in NAMES.items():
            beside = step_cell(head, direction)
            outside = snake_crashed([beside], self.board.size)
            color = ORANGE if outside else BLUE
            self.board.arrow(screen, head, direction, color)
            lines.append((f"{name:6} {beside}{' outside' * outside}", color))
        kit.readout(screen, (430, 60), lines)


class Follow(Figure):
    """Three ways to move a snake round a corner. The last two always cover the same cells."""

    still = True
    size = (640, 250)
    board = Board((10, 4), (6, 6), 30)
    ROUTE = (DOWN, DOWN, DOWN, LEFT, UP, UP, UP, RIGHT)
    START = ((4, 1), (3, 1), (2, 1), (1, 1))
    LETTERS = "ABCD"

    def start(self) -> None:
        self.moves = 0
        self.rigid: Sequence[Cell] = self.START
        self.body: Sequence[Cell] = self.START
        self.vacated: list[Cell] = []

    @button("Move")
    def move(self) -> None:
        direction = self.ROUTE[self.moves % len(self.ROUTE)]
        self.rigid = [step_cell(cell, direction) for cell in self.rigid]
        self.vacated = [self.body[-1]]
        self.body = advance_snake(self.body, direction, grow=False)
        self.moves += 1

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        cut = -self.moves % len(self.LETTERS)
        recycled = self.LETTERS[cut:] + self.LETTERS[:cut]
        ways = [
            ("all step one way", self.rigid, self.LETTERS, ORANGE),
            ("follow the leader", self.body, self.LETTERS, BLUE),
            ("tail jumps to front", self.body, recycled, GREEN),
        ]
        for box, (heading, body, letters, color) in zip(kit.columns(screen, 3), ways, strict=True):
            with kit.pane(screen, box, heading, color):
                self.board.draw(screen)
                if color == GREEN:
                    self.board.fill(screen, self.vacated, MUTED, width=1.5)
                self.board.snake(screen, body, color, letters)


class TwoEnds(Figure):
    """A move down adds (2, 1) at the front. It drops (1, 0) from the back, unless growing."""

    still = True
    size = (640, 210)
    board = Board((32, 26), (4, 2), 38)
    BODY = ((2, 0), (1, 0))

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        bodies: list[tuple[str, Sequence[Cell]]] = [
            ("before", self.BODY),
            ("after a move down", advance_snake(self.BODY, DOWN, grow=False)),
            ("or, if it grows", advance_snake(self.BODY, DOWN, grow=True)),
        ]
        for box, (heading, body) in zip(kit.columns(screen, 3), bodies, strict=True):
            with kit.pane(screen, box, heading) as space:
                self.board.draw(screen, numbered=True)
                self.board.snake(screen, body)
                cells = " ".join(map(str, body))
                screen.text(cells, (space.x / 2, 122), WHITE, size=kit.SMALL, align="center")
                if added := set(body) - set(self.BODY):
                    self.board.fill(screen, added, YELLOW, width=2)
                    screen.text("added", (24, 146), YELLOW, size=kit.NORMAL)
                if dropped := set(self.BODY) - set(body):
                    self.board.fill(screen, dropped, RED, width=2)
                    screen.text("dropped", (176, 146), RED, size=kit.NORMAL, align="right")


class Darts(Figure):
    """Random guesses at a free cell. The fuller the board is, the more of them hit the snake."""

    size = (640, 320)
    board = Board((50, 10), (10, 10), 30)
    length = Slider(5, 100, 90, label="snake's length", restart=True)
    poster_steps = 40
    GUESS_SECONDS, ADMIRE_SECONDS = 0.12, 1.2

    def start(self) -> None:
        columns, rows = self.board.size
        zigzag = [(columns - 1 - x if y % 2 else x, y) for y in range(rows) for x in range(columns)]
        self.body = zigzag[: self.length][::-1]
        self.guesses: list[Cell] = []
        self.count = 0
        self.wait = 0.0

    @property
    def found(self) -> bool:
        return bool(self.guesses) and self.guesses[-1] not in self.body

    def update(self, dt: float, controls: Controls) -> None:
        self.wait -= dt
        if self.wait > 0:
            return
        if self.found:
            self.start()
        columns, rows = self.board.size
        guess = (self.random.randrange(columns), self.random.randrange(rows))
        self.guesses = [*(cell for cell in self.guesses if cell != guess), guess]
        self.count += 1
        self.wait = self.ADMIRE_SECONDS if self.found else self.GUESS_SECONDS

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        self.board.draw(screen)
        self.board.snake(screen, self.body)
        for cell in self.guesses:
            if cell in self.body:
                self.board.cross(screen, cell, WHITE)
            else:
                self.board.food(screen, cell)
        cells = self.board.size[0] * self.board.size[1]
        free = cells - self.length
        outlook = f"{kit.short(cells / free, 1)} on average" if free else "It will never stop."
        lines = [(f"free cells: {free}", GREEN), BLANK, (f"guesses: {self.count}", WHITE)]
        kit.readout(screen, NOTES, [*lines, (outlook, MUTED if free else ORANGE)])


class CloseCalls(Figure):
    """Three snakes before a move and after it: into a wall, a flank, and a departing tail."""

    still = True
    size = (640, 250)
    uses = ("snake_crashed",)
    board = Board((36, 14), (4, 4), 32)
    moment = Choice(["before the move", "after the move"])
    CALLS = (
        ([(3, 1), (2, 1), (1, 1), (0, 1)], RIGHT),
        ([(1, 2), (2, 2), (2, 1), (1, 1), (0, 1)], UP),
        ([(1, 2), (2, 2), (2, 1), (1, 1)], UP),
    )

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        for box, (body, direction) in zip(kit.columns(screen, 3), self.CALLS, strict=True):
            with kit.pane(screen, box, f"{len(body)} long, going {NAMES[direction]}") as space:
                self.board.draw(screen)
                if self.moment == "before the move":
                    self.board.snake(screen, body)
                    self.board.arrow(screen, body[0], direction, WHITE)
                    verdict, color = "?", MUTED
                else:
                    moved = advance_snake(body, direction, grow=False)
                    crashed = self.parts.snake_crashed(moved, self.board.size)
                    verdict, color = ("crashed", RED) if crashed else ("alive", GREEN)
                    self.board.snake(screen, moved, color)
                screen.text(verdict, (space.x / 2, 177), color, size=16, align="center", bold=True)


class States(Figure):
    """Four states joined by arrows: ready to playing, playing to lost or won, and back to ready."""

    still = True
    size = (640, 260)
    PLACES: ClassVar = {
        "ready": Vec2(90, 120),
        "playing": Vec2(310, 120),
        "lost": Vec2(540, 60),
        "won": Vec2(540, 180),
    }
    ARROWS: ClassVar = {
        ("ready", "Enter"): "playing",
        ("playing", "crash"): "lost",
        ("playing", "full board"): "won",
        ("lost", "Enter"): "ready",
        ("won", "Enter"): "ready",
    }
    HALF = Vec2(50, 20)

    def start(self) -> None:
        self.state, self.news = "ready", ""

    def happen(self, event: str) -> None:
        after = self.ARROWS.get((self.state, event))
        self.news = f"{event}: " + (f"{self.state} to {after}" if after else "no arrow, no change")
        self.state = after or self.state

    @button("Press Enter")
    def enter(self) -> None:
        self.happen("Enter")

    @button("Crash")
    def crash(self) -> None:
        self.happen("crash")

    @button("Fill the board")
    def fill(self) -> None:
        self.happen("full board")

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        for (state, event), after in self.ARROWS.items():
            start, end = self.PLACES[state], self.PLACES[after]
            color = YELLOW if state == self.state else MUTED
            if end.x > start.x:
                edge = Vec2(self.HALF.x + 4, 0)
                start, end = start + edge, end - edge
                kit.arrow(screen, start, end, color, width=2)
                clear_of_line = Vec2(-12, 24) if end.y > start.y else Vec2(-6, -20)
                kit.label(screen, event, (start + end) / 2 + clear_of_line, color)
            else:  # the way back goes round the outside
                outward = Vec2(0, 1 if start.y > end.y else -1)
                corner = start + outward * 40
                screen.polyline([start, corner, (end.x, corner.y)], color, width=2)
                kit.arrow(screen, (end.x, corner.y), end + outward * 24, color, width=2)
                kit.label(screen, event, (self.PLACES["playing"].x, corner.y), color)
        for state, place in self.PLACES.items():
            box = (*(place - self.HALF), *(self.HALF * 2))
            here = state == self.state
            screen.rect(box, YELLOW if here else PANEL, rounding=10)
            screen.rect(box, SLATE, width=1.5, rounding=10)
            screen.text(state, place, NIGHT if here else WHITE, size=16, align="center", bold=here)
        screen.text(self.news, (screen.width / 2, 245), WHITE, size=kit.NORMAL, align="center")


class Forager(Figure):
    """A snake that plays by itself, always taking whichever move brings it nearest to the food."""

    size = (640, 320)
    uses = ("safe_directions",)
    board = Board((50, 10), (12, 12), 25)
    speed = Slider(2, 60, 10, unit="moves a second")
    poster_steps = 240
    MOURNING_SECONDS = 2.0

    def start(self) -> None:
        self.lengths: list[int] = []
        self.hatch()

    def hatch(self) -> None:
        self.body: Sequence[Cell] = [(2, 6), (1, 6), (0, 6)]
        self.heading = RIGHT
        self.wait = 0.0
        self.place_food()

    def place_food(self) -> None:
        self.food = self.random.choice(free_cells(self.body, self.board.size) or [self.body[0]])

    def options(self) -> list[Cell]:
        if self.parts.is_yours("safe_directions"):
            safe = self.parts.safe_directions(self.body, self.heading, self.board.size)
            return [as_cell(direction) for direction in safe]
        return [(dx, dy) for dx, dy in NAMES if (-dx, -dy) != self.heading]

    @property
    def crashed(self) -> bool:
        return snake_crashed(self.body, self.board.size)

    def update(self, dt: float, controls: Controls) -> None:
        self.wait -= dt
        if self.wait > 0:
            return
        if self.crashed:
            self.lengths = [len(self.body), *self.lengths[:4]]
            self.hatch()
        head = self.body[0]
        self.heading = min(
            self.options() or [self.heading],
            key=lambda direction: distance(step_cell(head, direction), self.food),
        )
        eating = step_cell(head, self.heading) == self.food
        self.body = advance_snake(self.body, self.heading, eating)
        if eating:
            self.place_food()
        self.wait += self.MOURNING_SECONDS if self.crashed else 1 / self.speed

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        self.board.draw(screen)
        self.board.food(screen, self.food)
        self.board.snake(screen, self.body)
        if self.crashed:
            self.board.cross(screen, self.body[0])
        else:
            for direction in self.options():
                self.board.arrow(screen, self.body[0], direction, YELLOW)
        careful = self.parts.is_yours("safe_directions")
        lines = [
            ("your safe_directions", GREEN) if careful else ("not looking ahead", ORANGE),
            (f"length: {len(self.body)}", WHITE),
            BLANK,
            ("earlier lives:" if self.lengths else "", MUTED),
            (", ".join(map(str, self.lengths)), MUTED),
        ]
        kit.readout(screen, NOTES, lines)
