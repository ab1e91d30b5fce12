"""Snake's autopilot. It takes the shortest way to the food, unless that would trap it.

A snake that can reach its own tail is never trapped, because the tail keeps making room.
"""

from collections.abc import Sequence
from random import Random

import numpy as np

from arcadelib.engine.controls import Intent
from arcadelib.games.snake.rules import DIRECTIONS, SnakeRules
from arcadelib.grid import Cell, OpenCells, on_map, step_cell
from arcadelib.search import neighbors

PATIENCE = 3
"""After going hungry for this many boards' worth of moves, it takes a risk."""


def steer(rules: SnakeRules) -> Intent:
    """Think once in each cell, and tap a key if the plan turns there."""
    route = plan(rules) if rules.just_arrived else []
    return Intent(
        [
            key
            for key, direction in DIRECTIONS.items()
            if direction != rules.heading and step_cell(rules.head, direction) in route[1:2]
        ]
    )


def plan(rules: SnakeRules) -> list[Cell]:
    """The cells that the snake means to visit, starting with the one it is in."""
    if rules.food is None:
        return []
    body = list(rules.body)
    open_cells = _board_without(rules, [*_obstacles(rules, body), _cell_behind(rules)])
    route: list[Cell] | None = rules.parts.bfs(open_cells, rules.head, rules.food)
    starving = rules.moves - rules.last_meal > PATIENCE * open_cells.size
    if route and (starving or _way_to_tail(rules, _after(rules, route))):
        return route
    # Play for time: take the step that leaves the longest way round to the tail.
    steps = [[rules.head, cell] for cell in neighbors(open_cells, rules.head)]
    ways = [(step, _way_to_tail(rules, _after(rules, step))) for step in steps]
    safe = [step + way[1:] for step, way in ways if way]
    if safe and rules.moves - rules.last_meal > open_cells.size:
        # The same choices would give the same lap for ever, so vary them.
        return Random(rules.moves).choice(safe)
    return max(safe or steps, key=len, default=[])


def _after(rules: SnakeRules, route: list[Cell]) -> list[Cell]:
    """The body once the head has followed this route."""
    length = len(rules.body) + (route[-1] == rules.food)
    return [*reversed(route[1:]), *rules.body][:length]


def _way_to_tail(rules: SnakeRules, body: list[Cell]) -> list[Cell] | None:
    way: list[Cell] | None = rules.parts.bfs(_board_without(rules, body[1:-1]), body[0], body[-1])
    right_behind_tail = way is not None and len(way) == 2 and len(body) > 2
    return None if right_behind_tail and not rules.settings.chase_tail else way


def _obstacles(rules: SnakeRules, body: list[Cell]) -> list[Cell]:
    return body[1:-1] if rules.settings.chase_tail else body[1:]


def _cell_behind(rules: SnakeRules) -> Cell:
    dx, dy = rules.heading
    return step_cell(rules.head, (-dx, -dy))


def _board_without(rules: SnakeRules, closed: Sequence[Cell]) -> OpenCells:
    open_cells = np.ones((rules.settings.rows, rules.settings.columns), dtype=bool)
    for x, y in closed:
        if on_map(open_cells, (x, y)):
            open_cells[y, x] = False
    return open_cells
