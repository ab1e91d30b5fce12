from collections import deque

import numpy as np
import pytest

from arcadelib.grid import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    advance_snake,
    as_cell,
    free_cells,
    is_open,
    queue_turn,
    snake_crashed,
)

COILED = [(0, 0), (1, 0), (1, 1), (0, 1)]


def test_advancing_leaves_the_old_body_alone():
    body = deque(COILED)
    assert advance_snake(body, DOWN, grow=False) == deque([(0, 1), (0, 0), (1, 0), (1, 1)])
    assert body == deque(COILED)


@pytest.mark.parametrize("grow", [False, True])
def test_following_the_tail_is_safe_unless_it_stays_put(grow):
    assert snake_crashed(advance_snake(COILED, DOWN, grow), (5, 5)) is grow


@pytest.mark.parametrize(
    ("cell", "off"),
    [((0, 0), False), ((4, 2), False), *[(c, True) for c in [(-1, 0), (0, -1), (5, 0), (0, 3)]]],
)
def test_all_four_walls(cell, off):
    assert snake_crashed([cell], (5, 3)) is off
    assert is_open(np.ones((3, 5), dtype=bool), cell) is not off


def test_free_cells_of_a_crowded_board():
    assert free_cells(COILED, (3, 2)) == [(2, 0), (2, 1)]
    assert free_cells(COILED, (2, 2)) == []


@pytest.mark.parametrize(
    ("turns", "turn", "queued"),
    [
        ([], RIGHT, []),
        ([], LEFT, []),
        ([UP], UP, [UP]),
        ([UP], DOWN, [UP]),
        ([UP], RIGHT, [UP, RIGHT]),
        ([UP, LEFT], DOWN, [UP, LEFT]),
    ],
)
def test_turns_are_judged_against_the_last_one_queued(turns, turn, queued):
    result = queue_turn(turns, RIGHT, turn)
    assert result == queued
    assert result is not turns


@pytest.mark.parametrize("pair", [(1.5, 2), (1, float("nan")), (float("inf"), 0)])
def test_a_position_is_not_a_cell(pair):
    with pytest.raises(ValueError, match="cell_at"):
        as_cell(pair)
