from collections import deque

import numpy as np
import pytest

from arcadelib.games import Snake
from arcadelib.games.snake.view import board_matrix
from arcadelib.grid import RIGHT
from arcadelib.hosts.headless import render
from arcadelib.matrix import transform_points
from tests.games.playing import Player


def playing(settings):
    player = Player(Snake, settings=settings, ready_seconds=0).begin()
    rules = player.rules
    rules.body, rules.heading, rules.food = deque([(5, 5), (4, 5), (3, 5)]), RIGHT, (12, 15)
    return player


def field(player):
    return render(player.run.frame())[:400].astype(int)


def test_the_board_is_twenty_by_twenty_cells_of_twenty_pixels():
    middles = transform_points(board_matrix(Snake.classic), [(0, 0), (19, 19)])
    assert middles.tolist() == [[10, 10], [390, 390]]


def test_a_board_of_another_shape_is_centred_with_square_cells():
    settings = Player(Snake, columns=10, rows=4).game.settings
    middles = transform_points(board_matrix(settings), [(0, 0), (9, 3)])
    assert middles.tolist() == [[20, 140], [380, 260]]


def test_the_snake_is_green_and_the_food_is_red():
    picture = field(playing(Snake.classic))
    assert picture[114, 90].argmax() == 1
    assert picture[312, 252].argmax() == 0


def test_the_food_blinks_by_the_clock_however_often_it_is_drawn():
    player = playing(Snake.classic).hold(steps=5)
    reds = []
    for draws in (1, 2, 3, 2):
        assert all(player.run.frame() == player.run.frame() for _ in range(draws))
        reds.append(field(player)[312, 252, 0])
        player.hold(seconds=0.25)
    assert reds[0] == reds[2] > reds[1] == reds[3]


@pytest.mark.parametrize(
    ("settings", "jumps"), [(Snake.classic, {0, 20}), (Snake.settings, {2, 3})]
)
def test_the_snake_glides_unless_it_is_classic(settings, jumps):
    player = playing(settings).hold(steps=16)
    noses = []
    for _ in range(12):
        green = field(player.hold())[110, :, 1]
        noses.append(np.flatnonzero(green > 150).max())
    assert set(np.diff(noses)) == jumps


def test_the_snake_on_the_title_screen_never_jumps():
    player = Player(Snake)
    heads = []
    for _ in range(150):
        batches = player.hold(steps=6).run.frame().batches
        body = max((batch.circles for batch in batches if hasattr(batch, "circles")), key=len)
        heads.append(body[-1, :2])
    assert np.linalg.norm(np.diff(heads, axis=0), axis=1).max() < 20
