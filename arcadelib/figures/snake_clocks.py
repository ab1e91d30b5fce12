"""Three bugs in Snake that come from mixing up the clocks of the keyboard, display and snake."""

from collections.abc import Sequence
from typing import ClassVar

from arcadelib.engine.colors import mix
from arcadelib.engine.controls import Controls
from arcadelib.engine.game import Figure
from arcadelib.engine.knobs import Choice, Slider, Toggle
from arcadelib.engine.palette import GREEN, MUTED, NIGHT, ORANGE, RED, WHITE, YELLOW
from arcadelib.engine.screen import Screen
from arcadelib.figures import kit
from arcadelib.figures.snake_board import NAMES, Board
from arcadelib.grid import DOWN, LEFT, RIGHT, UP, Cell, advance_snake, snake_crashed

LANES = [(10, 10, 620, 105), (10, 125, 620, 105)]
DIM_FOOD = mix(RED, NIGHT, 0.6)


class HeldKey(Figure):
    """Two snakes, each with a bar that fills up to its next move. A held key stalls the first."""

    size = (640, 240)
    board = Board((10, 4), (20, 1), 30)
    holding = Toggle(label="hold the right arrow")
    poster_steps = 130
    MOVE_SECONDS, REPEAT_SECONDS = 0.25, 0.1

    def start(self) -> None:
        self.saved = [0.0, 0.0]
        self.columns = [0, 0]
        self.since_key = 0.0

    def update(self, dt: float, controls: Controls) -> None:
        self.since_key += dt
        if self.holding and self.since_key >= self.REPEAT_SECONDS:
            self.since_key = self.saved[0] = 0
        for lane, saved in enumerate(self.saved):
            moves, self.saved[lane] = divmod(saved + dt, self.MOVE_SECONDS)
            self.columns[lane] = (self.columns[lane] + int(moves)) % self.board.size[0]

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        ways = [("each key event restarts the wait", ORANGE), ("keys leave the wait alone", GREEN)]
        for lane, (heading, color) in enumerate(ways):
            with kit.pane(screen, LANES[lane], heading, color):
                self.board.draw(screen)
                self.board.snake(screen, [(self.columns[lane], 0)], color)
                screen.text("time saved", (12, 56), MUTED, size=kit.NORMAL)
                screen.rect((110, 49, 200, 14), NIGHT)
                screen.rect((110, 49, 200 * self.saved[lane] / self.MOVE_SECONDS, 14), color)
                screen.text("move", (318, 56), MUTED, size=kit.NORMAL)
                if self.holding:
                    screen.text("right right right ...", (420, 56), YELLOW, size=kit.NORMAL)


class Blink(Figure):
    """Two seconds of a blinking apple. Counting frames ties the blink to the display."""

    size = (640, 240)
    board = Board((12, 4), (1, 1), 56)
    rate = Slider(15, 150, 60, step=15, unit="frames a second", label="display")
    poster_steps = 35
    FRAMES_PER_FLIP, SECONDS_PER_FLIP, SECONDS_SHOWN = 15, 0.25, 2
    STRIP = (90, 12, 510, 26)

    def start(self) -> None:
        self.time = 0.0

    def update(self, dt: float, controls: Controls) -> None:
        self.time = (self.time + dt) % self.SECONDS_SHOWN

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        ways = [
            ("draw flips it every 15th frame", self.FRAMES_PER_FLIP / self.rate, ORANGE),
            ("draw works it out from the time", self.SECONDS_PER_FLIP, GREEN),
        ]
        left, top, width, height = self.STRIP
        for box, (heading, flip, color) in zip(LANES, ways, strict=True):
            with kit.pane(screen, box, heading, color):
                self.board.food(screen, (0, 0), DIM_FOOD if int(self.time / flip) % 2 else RED)
                stripe = width * flip / self.SECONDS_SHOWN
                screen.rect(self.STRIP, DIM_FOOD)
                for index in range(0, round(width / stripe), 2):
                    screen.rect((left + index * stripe, top, stripe, height), RED)
                now = left + width * self.time / self.SECONDS_SHOWN
                screen.line((now, top - 4), (now, top + height + 4), WHITE, width=2)
                words = f"blinks a second: {kit.short(1 / (2 * flip))}"
                screen.text(words, (left, 58), MUTED, size=kit.NORMAL)


class DoubleTurn(Figure):
    """In slow motion, quick keys arrive between two moves. Three snakes treat them differently."""

    size = (640, 300)
    uses = ("queue_turn",)
    board = Board((10, 4), (6, 5), 30)
    keys = Choice(["up, left", "up, down", "up, up, left"], restart=True)
    poster_steps = 270
    BEAT_SECONDS, MOVES, REST_BEATS = 1.0, 2, 3
    DIRECTIONS: ClassVar = {"up": UP, "down": DOWN, "left": LEFT}

    def start(self) -> None:
        self.script = [*self.keys.split(", "), *["move"] * self.MOVES]
        self.beats, self.saved = 0, 0.0
        self.bodies: list[Sequence[Cell]] = [[(4, 3), (3, 3), (2, 3), (1, 3)]] * 3
        self.headings = [RIGHT] * 3
        self.turns: list[list[Cell]] = [[], [], []]

    def update(self, dt: float, controls: Controls) -> None:
        beat, self.saved = divmod(self.saved + dt, self.BEAT_SECONDS)
        if not beat:
            return
        if self.beats < len(self.script):
            event = self.script[self.beats]
            if event == "move":
                self.move()
            else:
                self.press(self.DIRECTIONS[event])
        self.beats += 1
        if self.beats > len(self.script) + self.REST_BEATS:
            self.start()

    def press(self, turn: Cell) -> None:
        dx, dy = self.headings[0]
        if turn != (-dx, -dy):
            self.headings[0] = turn
        self.turns[1] = self.turns[1] or [turn]
        self.turns[2] = self.parts.queue_turn(self.turns[2], self.headings[2], turn)

    def move(self) -> None:
        for index, body in enumerate(self.bodies):
            if not snake_crashed(body, self.board.size):
                if self.turns[index]:
                    self.headings[index] = self.turns[index].pop(0)
                self.bodies[index] = advance_snake(body, self.headings[index], grow=False)

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        queue = "queue_turn" if self.parts.is_yours("queue_turn") else "a queue of turns"
        titles = ["turn at once", "one key per move", queue]
        for index, (x, y, width, height) in enumerate(kit.columns(screen, 3)):
            with kit.pane(screen, (x, y + 44, width, height - 44), titles[index]):
                self.draw_snake(screen, index)
        for index, event in enumerate(self.script):
            middle = screen.width / 2 + 100 * (index - (len(self.script) - 1) / 2)
            done = index < self.beats
            color = WHITE if event == "move" else YELLOW
            screen.rect((middle - 44, 12, 88, 30), color, width=0 if done else 1, rounding=6)
            words = event if event == "move" else f"{event} key"
            screen.text(words, (middle, 27), NIGHT if done else color, size=14, align="center")

    def draw_snake(self, screen: Screen, index: int) -> None:
        body, heading = self.bodies[index], self.headings[index]
        self.board.draw(screen)
        self.board.snake(screen, body)
        if snake_crashed(body, self.board.size):
            self.board.cross(screen, body[0])
            kit.readout(screen, (10, 160), [("crashed", RED)])
            return
        self.board.arrow(screen, body[0], heading, YELLOW)
        waiting = ", ".join(NAMES.get(turn, "?") for turn in self.turns[index])
        lines = [(f"heading: {NAMES.get(heading, '?')}", YELLOW)]
        kit.readout(screen, (10, 160), lines + [(f"waiting: {waiting}", WHITE)] * bool(waiting))
