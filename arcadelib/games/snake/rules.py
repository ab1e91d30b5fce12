"""The rules of Snake. Positions, those of events too, are cells."""

from collections import deque
from random import Random

from arcadelib.engine.controls import Controls
from arcadelib.engine.parts import Parts
from arcadelib.engine.timers import Countdown, Timer
from arcadelib.games.shell import Rules
from arcadelib.games.snake.settings import Settings
from arcadelib.grid import DOWN, LEFT, RIGHT, UP, Cell

DIRECTIONS = {"left": LEFT, "right": RIGHT, "up": UP, "down": DOWN}


def away_from_nearest_wall(cell: Cell, board_size: tuple[int, int]) -> Cell:
    """The heading that puts the nearest wall behind this cell.

    >>> away_from_nearest_wall((18, 9), (20, 20)) == LEFT
    True
    """
    x, y = cell
    columns, rows = board_size
    room_behind = {RIGHT: x, LEFT: columns - 1 - x, DOWN: y, UP: rows - 1 - y}
    return min(room_behind, key=lambda heading: room_behind[heading])


class SnakeRules(Rules):
    def __init__(self, settings: Settings, parts: Parts, random: Random) -> None:
        super().__init__()
        self.settings, self.parts, self.random = settings, parts, random
        start = (random.randrange(settings.columns), random.randrange(settings.rows))
        self.body: deque[Cell] = deque([start])
        self.heading = away_from_nearest_wall(start, settings.board_size)
        self.turns: list[Cell] = []
        self.food: Cell | None = None
        self.ready = Countdown(settings.ready_seconds)
        self.timer = Timer(1 / settings.speed)
        self.moves = 0
        self.last_meal = 0
        """The number of the move on which the snake last ate."""
        self.last_tail = start
        """Where the tail was before the latest move."""
        self.just_arrived = True
        """Is this the head's first step in its cell?"""
        self.crash: Cell | None = None
        """The cell that the head could not enter."""
        self.place_food()

    @property
    def head(self) -> Cell:
        return self.body[0]

    def update(self, dt: float, controls: Controls) -> None:
        # Keys only ask for turns. The timer alone moves the snake, whatever is held down.
        for key in controls.pressed_keys:
            if key in DIRECTIONS:
                self.turns = self.parts.queue_turn(
                    self.turns, self.heading, DIRECTIONS[key], self.settings.turn_queue
                )
        self.just_arrived = False
        if self.ready.running:
            self.ready.tick(dt)
            return
        for _ in range(self.timer.tick(dt)):
            if self.outcome is None:
                self.move()

    def move(self) -> None:
        if self.turns:
            self.heading = self.turns.pop(0)
            self.report("turned", self.head)
        target = self.parts.step_cell(self.head, self.heading)
        eating = target == self.food
        moved = self.parts.advance_snake(self.body.copy(), self.heading, eating)
        bit_tail = target == self.body[-1] and not self.settings.chase_tail
        if bit_tail or self.parts.snake_crashed(moved, self.settings.board_size):
            self.crash = target
            self.outcome = "lost"
            self.report("crashed", self.head)
            return
        self.last_tail, self.body = self.body[-1], moved
        self.moves += 1
        self.just_arrived = True
        if eating:
            self.score += self.settings.food_score
            self.last_meal = self.moves
            self.report("ate", target)
            self.place_food()

    def place_food(self) -> None:
        # Choose among the free cells. Trying random ones until one is free may never end.
        free = self.parts.free_cells(self.body, self.settings.board_size)
        if free:
            self.food = self.random.choice(free)
        else:
            self.food = None
            self.outcome = "won"
            self.report("cleared", self.head)
