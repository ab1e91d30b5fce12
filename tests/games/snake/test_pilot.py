from collections import deque

import pytest

from arcadelib.games import Snake
from arcadelib.games.snake.pilot import plan
from arcadelib.grid import LEFT, RIGHT
from tests.games.playing import Player


def rules_with(body, heading, food):
    rules = Player(Snake).rules
    rules.body, rules.heading, rules.food = deque(body), heading, food
    return rules


def test_it_takes_a_shortest_route_to_the_food():
    route = plan(rules_with([(5, 5), (4, 5)], RIGHT, food=(9, 8)))
    assert (route[0], route[-1], len(route)) == ((5, 5), (9, 8), 8)


def test_it_goes_round_to_food_that_is_right_behind_it():
    player = Player(Snake, ready_seconds=0).begin()
    player.rules.body, player.rules.heading, player.rules.food = deque([(5, 5)]), RIGHT, (4, 5)
    assert player.autoplay(1, until=lambda: player.rules.score)


def test_it_leaves_food_that_is_in_a_dead_end():
    wall = [(2, 1), (1, 1), (0, 1), (0, 2), (0, 3), (0, 4), (0, 5), (0, 6)]
    rules = rules_with([(2, 0), *wall], (0, -1), food=(0, 0))
    assert plan(rules)[1] == (3, 0)
    rules = rules_with([(2, 0), (3, 0)], LEFT, food=(0, 0))
    assert plan(rules)[-1] == (0, 0)


@pytest.mark.parametrize("settings", [Snake.classic, Snake.settings])
def test_it_plays_well_at_top_speed(settings):
    player = Player(Snake, settings=settings, difficulty=10)
    assert not player.autoplay(45, until=lambda: player.rules.outcome)
    assert len(player.rules.body) > 30
