"""Draws Snake. Lengths are in cells, and one matrix turns them into pixels."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from arcadelib.engine import palette
from arcadelib.engine.colors import mix, rgba
from arcadelib.engine.screen import Screen
from arcadelib.games.snake.rules import SnakeRules
from arcadelib.games.snake.settings import Settings
from arcadelib.grid import DOWN, LEFT, RIGHT, UP, Cell, step_cell
from arcadelib.matrix import Matrix, placement, scaling, translation
from arcadelib.vector import Point, Vec2, angle_of, polar

FIELD = 400
TILE = mix(palette.NIGHT, palette.PANEL, 0.75)
SKIN_EDGE = mix(palette.GREEN, palette.NIGHT, 0.68)
SKIN_NECK = rgba(palette.GREEN)
SKIN_TAIL = mix(mix(palette.GREEN, palette.TEAL, 0.45), palette.NIGHT, 0.22)
SPOT = mix(palette.GREEN, palette.YELLOW, 0.6)
DIM_FOOD = mix(palette.RED, palette.NIGHT, 0.3)

# The body is a string of overlapping discs.
DISCS_PER_CELL = 6
BODY_RADIUS = 0.38
HEAD_RADIUS = 0.5
EDGE = 0.07
TAPER_CELLS = 4
CORNER_ROUNDING = 0.25
BULGE = 0.12
TONGUE_PERIOD, TONGUE_SECONDS = 1.3, 0.25

# Shapes are drawn facing right.
EYES = np.array([(0.08, -0.25), (0.08, 0.25)])
CROSS = np.array([[(-1, -1), (1, 1)], [(-1, 1), (1, -1)]]) * 0.1
TONGUE = np.array([[(0.75, 0), tip] for tip in [(0.4, 0.0), (0.92, -0.14), (0.92, 0.14)]])
ARROW = [(0.95, -0.3), (1.35, 0), (0.95, 0.3)]
LEAF = [(0.02, -0.3), (0.1, -0.52), (0.36, -0.56), (0.26, -0.34)]

PARADE_LENGTH = 30
PARADE_SPEED = 6


def board_matrix(settings: Settings) -> Matrix:
    """From cells to pixels. The board is centred in the field, and (0, 0) is a cell's middle."""
    columns, rows = settings.board_size
    cell = FIELD / max(columns, rows)
    to_middle = translation(-(columns - 1) / 2, -(rows - 1) / 2)
    matrix: Matrix = translation(FIELD / 2, FIELD / 2) @ scaling(cell, cell) @ to_middle
    return matrix


def food_is_bright(settings: Settings, time: float) -> bool:
    return int(time / settings.blink_seconds) % 2 == 0


def draw_round(screen: Screen, rules: SnakeRules, time: float) -> None:
    settings = rules.settings
    gliding = settings.smooth and rules.moves > 0 and rules.outcome is None
    lag = 1 - rules.timer.progress if gliding else 0
    with screen.transform(board_matrix(settings)):
        _draw_board(screen, settings.board_size)
        if rules.food:
            _draw_food(screen, rules.food, food_is_bright(settings, time))
        bulge = None
        if rules.last_meal and settings.smooth:
            bulge = rules.moves - rules.last_meal
        if bulge == 0 and lag:
            # The rules have eaten it already, but the gliding head has yet to get there.
            _draw_food(screen, rules.head, bright=True, size=lag)
        head = _draw_body(screen, [*rules.body, rules.last_tail], lag, bulge)
        _draw_head(screen, head, rules.heading, rules.food, time, dead=rules.outcome == "lost")
        if rules.ready.running:
            _draw_pointer(screen, rules)


def draw_parade(screen: Screen, time: float) -> None:
    """A long snake that laps the title, for ever just behind its food."""
    settings, lap = Settings(), _parade_lap()
    moves, progress = divmod(time * PARADE_SPEED + PARADE_LENGTH, 1)
    trail = [lap[(int(moves) - back) % len(lap)] for back in range(PARADE_LENGTH)]
    food = lap[(int(moves) // PARADE_LENGTH + 1) * PARADE_LENGTH % len(lap)]
    with screen.transform(board_matrix(settings)):
        _draw_board(screen, settings.board_size)
        _draw_food(screen, food, food_is_bright(settings, time))
        head = _draw_body(screen, trail, 1 - progress, bulge=int(moves) % PARADE_LENGTH)
        _draw_head(screen, head, Vec2(*trail[0]) - trail[1], food, time, dead=False)


def draw_overlay(screen: Screen, rules: SnakeRules, route: Sequence[Cell]) -> None:
    """The cells that the rules see, the autopilot's route and the turns that are waiting."""
    with screen.transform(board_matrix(rules.settings)):
        screen.rects([(x - 0.5, y - 0.5, 1, 1) for x, y in rules.body], palette.WHITE, width=1)
        screen.polyline(route, palette.YELLOW, width=2, alpha=0.7)
        screen.circles(route, 0.14, palette.YELLOW)
    names = {LEFT: "left", RIGHT: "right", UP: "up", DOWN: "down"}
    going = ", then ".join(names.get(way, str(way)) for way in [rules.heading, *rules.turns])
    screen.text(f"head {rules.head}  food {rules.food}\ngoing {going}", (8, 14), size=12)


@cache
def _parade_lap() -> list[Cell]:
    wiggle = [RIGHT] * 3 + [DOWN] + [RIGHT] * 3 + [UP]
    across, down = wiggle * 2 + [RIGHT] * 5, [DOWN] * 17
    lap = [(1, 1)]
    for direction in [*across, *down, *((-dx, -dy) for dx, dy in across + down)][:-1]:
        lap.append(step_cell(lap[-1], direction))
    return lap


@cache
def _tiles(columns: int, rows: int) -> NDArray[np.float64]:
    cells = [(x, y) for y in range(rows) for x in range(columns) if (x + y) % 2]
    return np.array([(x - 0.5, y - 0.5, 1, 1) for x, y in cells])


def _draw_board(screen: Screen, board_size: tuple[int, int]) -> None:
    screen.rects(_tiles(*board_size), TILE)
    screen.rect((-0.5, -0.5, *board_size), palette.SLATE, width=4)


def _draw_food(screen: Screen, cell: Cell, bright: bool, size: float = 1) -> None:
    with screen.transform(placement(cell, 0, size)):
        if bright:
            screen.circles([(0, 0), (0, 0)], [0.85, 0.62], palette.RED, alpha=0.13)
        screen.circles([(-0.1, 0.05), (0.1, 0.05)], 0.35, palette.RED if bright else DIM_FOOD)
        screen.circle((-0.19, -0.07), 0.09, palette.WHITE, alpha=0.75)
        screen.polygon(LEAF, palette.GREEN)


def _draw_body(screen: Screen, trail: Sequence[Cell], lag: float, bulge: int | None) -> Vec2:
    """Draw a snake that is `lag` of a cell short of its place, and say where its head is.

    `trail` is its cells and then the one that it has just left. `bulge` is the index of a meal.
    """
    cells = np.array(trail, dtype=float)

    def along(distances: NDArray[np.float64]) -> NDArray[np.float64]:
        return np.column_stack([np.interp(distances, range(len(cells)), xs) for xs in cells.T])

    length = max(len(cells) - 2, 0)
    # From the tail to the head, so that each disc covers the one behind it.
    behind_head = np.linspace(length, 0, length * DISCS_PER_CELL + 1)
    places = behind_head + lag
    spread = np.minimum(behind_head, CORNER_ROUNDING)
    centers = (along(places - spread) + along(places + spread)) / 2
    taper = np.minimum((length - behind_head) / min(TAPER_CELLS, length + 1), 1)
    radii = BODY_RADIUS * (0.45 + 0.55 * np.sqrt(taper))
    if bulge is not None:
        radii += BULGE * np.exp(-2 * (places - bulge) ** 2)
    tailward = (behind_head / max(length, 2 * TAPER_CELLS))[:, np.newaxis]
    skin = np.multiply(SKIN_NECK, 1 - tailward) + np.multiply(SKIN_TAIL, tailward)
    screen.circles(centers, radii + EDGE, SKIN_EDGE)
    screen.circle(centers[-1], HEAD_RADIUS + EDGE, SKIN_EDGE)
    screen.circles(centers, radii, skin.round())
    spots = slice(DISCS_PER_CELL, -1, DISCS_PER_CELL)
    screen.circles(centers[spots], radii[spots] * 0.33, SPOT, alpha=0.8)
    return Vec2(*centers[-1].tolist())


def _draw_head(
    screen: Screen, head: Vec2, heading: Point, food: Cell | None, time: float, dead: bool
) -> None:
    facing = angle_of(heading)
    with screen.transform(placement(head, facing)):
        if not dead and time % TONGUE_PERIOD < TONGUE_SECONDS:
            screen.lines(TONGUE, palette.PINK, width=1.5)
        screen.circle((0, 0), HEAD_RADIUS, palette.GREEN)
        screen.circles(EYES, 0.23, SKIN_EDGE)
        screen.circles(EYES, 0.19, palette.WHITE)
        if dead:
            screen.lines(np.vstack([CROSS + eye for eye in EYES]), palette.NIGHT, width=1.5)
        else:
            glance = angle_of(food - head) - facing if food else 0
            screen.circles(EYES + polar(glance, 0.075), 0.11, palette.NIGHT)


def _draw_pointer(screen: Screen, rules: SnakeRules) -> None:
    """Rings that close in on the snake, and an arrow for the way that it will go."""
    left = rules.ready.fraction_left
    heading = rules.turns[0] if rules.turns else rules.heading
    with screen.transform(placement(rules.head, angle_of(heading))):
        radii = [0.7 + 2 * left**2, 0.7 + 5 * left**2]
        screen.circles([(0, 0), (0, 0)], radii, palette.WHITE, width=2, alpha=[0.8, 0.35])
        screen.polygon(ARROW, palette.YELLOW)
