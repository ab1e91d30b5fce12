from collections import deque
from itertools import pairwise

import pytest

from arcadelib.engine.slips import Slip
from arcadelib.games import Snake
from arcadelib.games.shell import sounds
from arcadelib.grid import DOWN, LEFT, RIGHT, UP, advance_snake
from tests.games.playing import Player

ROW = [(5, 5), (4, 5), (3, 5), (2, 5), (1, 5)]
SQUARE = [(5, 5), (5, 6), (6, 6), (6, 5)]
both_presets = pytest.mark.parametrize("settings", [Snake.classic, Snake.settings])


def snake(body, heading=RIGHT, food=(0, 0), settings=Snake.classic, **options):
    player = Player(Snake, settings=settings, ready_seconds=0, **options).begin()
    player.rules.body, player.rules.heading, player.rules.food = deque(body), heading, food
    return player


def move(player, times=1):
    goal = player.rules.moves + times
    while player.rules.moves < goal and player.rules.outcome is None:
        player.hold()
    return list(player.rules.body)


def test_it_starts_one_cell_long_on_a_random_cell_heading_away_from_the_nearest_wall():
    starts = set()
    for seed in range(100):
        rules = Player(Snake, seed=seed, settings=Snake.classic).rules
        ((x, y),) = rules.body
        behind = {RIGHT: x, LEFT: 19 - x, DOWN: y, UP: 19 - y}
        assert 0 <= behind[rules.heading] == min(behind.values())
        starts.add((x, y))
    assert len(starts) > 80


@pytest.mark.parametrize(
    ("key", "heading", "cell"),
    [("up", RIGHT, (5, 4)), ("down", RIGHT, (5, 6)), ("left", UP, (4, 5)), ("right", UP, (6, 5))],
)
def test_the_arrow_keys_turn_it(key, heading, cell):
    assert move(snake([(5, 5)], heading).tap(key)) == [cell]


@both_presets
@pytest.mark.parametrize("length", [1, 2, 5])
def test_it_never_reverses(settings, length):
    assert move(snake(ROW[:length], settings=settings).tap("left"))[0] == (6, 5)


def test_the_body_follows_the_head_through_every_turn():
    player = snake(ROW)
    for key in ("down", "right", "up"):
        body = move(player.tap(key))
    assert body == [(6, 5), (6, 6), (5, 6), (5, 5), (4, 5)]


def test_eating_grows_it_by_one_cell_and_scores_ten():
    player = snake(ROW, food=(6, 5))
    assert move(player) == [(6, 5), *ROW]
    assert player.rules.score == 10
    assert sounds.PICKUP in player.run.take_sounds()
    player.rules.food = (0, 0)
    assert len(move(player, 3)) == 6


def test_new_food_can_be_on_any_free_cell_and_nowhere_else():
    body = [(2, 0), (1, 0), (0, 0), (0, 1)]
    rules = snake(body, columns=5, rows=4).rules
    places = set()
    for _ in range(300):
        rules.place_food()
        places.add(rules.food)
    assert places == {(x, y) for x in range(5) for y in range(4)} - set(body)


@pytest.mark.parametrize(
    ("cell", "heading"), [((19, 3), RIGHT), ((0, 3), LEFT), ((3, 0), UP), ((3, 19), DOWN)]
)
def test_each_wall_ends_the_game(cell, heading):
    player = snake([cell], heading)
    assert move(player) == [cell]
    assert player.game.verdict() == ("game over", "You hit the wall.")
    assert player.game.phase == "over"


@both_presets
def test_its_own_body_ends_the_game(settings):
    player = snake([*SQUARE, (7, 5)], UP, settings=settings).tap("right")
    move(player)
    assert (player.rules.outcome, player.game.verdict()[1]) == ("lost", "You bit yourself.")


@pytest.mark.parametrize(("settings", "outcome"), [(Snake.classic, "lost"), (Snake.settings, None)])
def test_moving_into_the_cell_that_the_tail_leaves_is_legal_but_not_classic(settings, outcome):
    player = snake(SQUARE, UP, settings=settings).tap("right")
    move(player)
    assert player.rules.outcome == outcome


@pytest.mark.parametrize(
    ("options", "speed"), [({}, 8), ({"difficulty": 1}, 4), ({"difficulty": 10}, 13)]
)
def test_the_speed_is_three_more_than_the_difficulty(options, speed):
    assert snake([(0, 5)], columns=50, **options).hold(steps=181).rules.head == (3 * speed, 5)


def test_it_waits_a_moment_before_setting_off_and_accepts_a_turn_meanwhile():
    player = Player(Snake).begin()
    player.rules.body, player.rules.heading = deque([(5, 5)]), RIGHT
    assert player.tap("up").hold(seconds=0.7).rules.moves == 0
    assert move(player) == [(5, 4)]


@both_presets
@pytest.mark.parametrize("in_one_step", [True, False])
def test_two_quick_turns_do_not_reverse_it(settings, in_one_step):
    player = snake(ROW, settings=settings)
    player.tap("up", "left") if in_one_step else player.tap("up").tap("left")
    assert move(player)[0] == (5, 4)
    assert move(player)[0] == ((4, 4) if settings.turn_queue > 1 else (5, 3))


def test_a_third_quick_turn_is_dropped():
    player = snake([(5, 5)], settings=Snake.settings).tap("up", "left", "down")
    assert move(player, 3) == [(3, 4)]


@both_presets
def test_filling_the_board_wins_and_does_not_search_for_ever_for_a_place_for_food(settings):
    lap = [(x if y % 2 else 3 - x, y) for y in range(4) for x in range(4)]
    player = snake(lap[1:], RIGHT, food=lap[0], columns=4, rows=4, settings=settings)
    assert len(move(player)) == 16
    assert (player.rules.outcome, player.rules.food) == ("won", None)
    assert "You filled the whole board." in player.hold(seconds=1).run.frame(overlay=True).texts


def test_holding_or_drumming_on_a_key_neither_stops_nor_hurries_the_clock():
    idle, holding, drumming = (snake([(0, 5)]) for _ in range(3))
    idle.hold(steps=62)
    holding.hold("right", steps=62)
    for _ in range(31):
        drumming.tap("right")
    assert idle.rules.head == holding.rules.head == drumming.rules.head == (8, 5)


@pytest.mark.parametrize(
    "options", [{"difficulty": 11}, {"difficulty": "hard"}, {"columns": 7.5}, {"rows": 10**6}]
)
def test_an_unplayable_setting_is_refused_by_name(options):
    with pytest.raises(Slip, match=f"{next(iter(options))} must be a whole number from"):
        Player(Snake, **options)


def test_a_students_part_that_changes_its_argument_cannot_tear_the_snake():
    def in_place(body, direction, grow):
        moved = advance_snake(body, direction, grow)
        body.clear()
        return moved

    body = move(snake(ROW, using={"advance_snake": in_place}), 3)
    assert [a[0] - b[0] for a, b in pairwise(body)] == [1] * 4


def test_a_snake_that_never_crashes_leaves_the_board_and_can_still_be_drawn():
    player = snake(ROW, using={"snake_crashed": lambda body, board_size: False})
    assert move(player, 30)[0] == (35, 5)
    assert "head (35, 5)  food (0, 0)" in player.run.frame(overlay=True).texts
