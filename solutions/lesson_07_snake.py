"""Worked answers to lesson 07, Snake."""

from arcadelib.grid import advance_snake as advance_snake
from arcadelib.grid import free_cells as free_cells
from arcadelib.grid import queue_turn as queue_turn
from arcadelib.grid import snake_crashed as snake_crashed
from arcadelib.grid import step_cell as step_cell


def safe_directions(body, heading, board_size):
    """The directions in which the snake can make its next move and live."""
    dx, dy = heading
    # Straight on, and a quarter turn each way.
    choices = [(dx, dy), (dy, -dx), (-dy, dx)]
    # advance_snake leaves `body` alone, so each move can be tried out and thrown away.
    return [
        direction
        for direction in choices
        if not snake_crashed(advance_snake(body, direction, False), board_size)
    ]
