"""What must be true of every finished game."""

import copy
import gc
import sys
from collections import deque
from functools import cache, wraps
from importlib.util import find_spec
from random import Random
from typing import NamedTuple

import numpy as np
import pytest

from arcadelib import games
from arcadelib.engine.clock import STEPS_PER_SECOND
from arcadelib.engine.controls import Intent
from arcadelib.engine.parts import library
from arcadelib.vector import Vec2
from tests.games.playing import Player, state_of


class Trial(NamedTuple):
    """How to put one game through these tests."""

    seed: int = 1
    seconds_to_use_every_part: float = 30
    seconds_to_clear: float = 180
    options_to_clear: tuple = ()
    seconds_to_lose: float = 300
    options_to_lose: tuple = ()


TRIALS = {
    "Arena": Trial(),
    "Asteroids": Trial(),
    "Shooter": Trial(),
    "Snake": Trial(seconds_to_use_every_part=10, options_to_clear=(("columns", 6), ("rows", 6))),
    "Tanks": Trial(seconds_to_use_every_part=8),
}
NAMES = [name for name in games.__all__ if find_spec(f"arcadelib.games.{name.lower()}")]
KEYS = ["left", "right", "up", "down", "space", "shift", "enter", *"wasdgq"]
BUTTONS = ["mouse_left", "mouse_right"]

every_game = pytest.mark.parametrize("name", NAMES)


def player_of(name, **options):
    return Player(getattr(games, name), **{"seed": TRIALS[name].seed, **options})


def mash(player, seconds, random):
    """Hold random keys, with the mouse anywhere on the game or a little off it."""
    width, height = player.game.size
    steps = round(seconds * STEPS_PER_SECOND)
    while steps > 0:
        keys = random.sample(KEYS + BUTTONS, random.randrange(5))
        keys += [key for key in "pm" if random.random() < 0.01]
        mouse = (random.uniform(-20, width + 20), random.uniform(-20, height + 20))
        held_for = random.randint(1, 20)
        player.hold(*keys, steps=held_for, mouse=mouse)
        steps -= held_for


@every_game
def test_nothing_happens_until_enter_is_pressed(name):
    player = player_of(name)
    before = state_of(player.rules)
    player.hold("space", "left", seconds=1)
    assert (player.game.phase, state_of(player.rules)) == ("title", before)
    assert player.begin().game.phase == "playing"


@every_game
def test_drawing_and_asking_the_autopilot_change_nothing(name):
    player = player_of(name)
    for _ in range(8):
        before = state_of(player.game)
        assert player.run.frame(overlay=True) == player.run.frame(overlay=True)
        player.game.autopilot()
        assert state_of(player.game) == before
        player.autoplay(1.1)


@every_game
def test_the_overlay_shows_something(name):
    player = player_of(name)
    player.autoplay(3)
    assert player.run.frame(overlay=True) != player.run.frame()


@every_game
def test_the_seed_and_the_input_decide_everything(name):
    def played(seed):
        player = player_of(name, seed=seed).begin()
        mash(player, 6, Random(0))
        return state_of(player.game), player.run.frame()

    assert played(1) == played(1) != played(2)


@every_game
def test_a_deep_copy_resumes_alike_and_leaves_the_original_alone(name):
    original = player_of(name)
    original.autoplay(6)
    snapshot, before = copy.deepcopy(original), state_of(original.game)
    snapshot.autoplay(3)
    assert state_of(original.game) == before
    original.autoplay(3)
    assert state_of(original.game) == state_of(snapshot.game)
    assert original.run.frame() == snapshot.run.frame()


@every_game
def test_effects_never_disturb_the_rules(name):
    decorated, plain = player_of(name), player_of(name)
    plain.game.react = lambda event: None
    decorated.autoplay(8)
    plain.autoplay(8)
    assert decorated.game.random.getstate() == plain.game.random.getstate()
    assert decorated.events and state_of(decorated.events) == state_of(plain.events)


@every_game
def test_the_classic_preset_plays(name):
    game = getattr(games, name)
    assert type(game.classic) is type(game.settings) and game.classic != game.settings
    player = player_of(name, settings=game.classic).begin()
    first = player.run.frame(overlay=True)
    player.autoplay(4)
    assert player.run.frame(overlay=True) != first


def pictures(name, using=()):
    """What a watcher sees, twice a second, while the autopilot plays."""
    player = player_of(name, using=using)
    for _ in range(round(2 * TRIALS[name].seconds_to_use_every_part)):
        player.autoplay(0.5)
        yield player.run.frame(overlay=True)


@cache
def true_pictures(name):
    return list(pictures(name))


@every_game
def test_uses_lists_exactly_the_parts_that_are_called(name):
    called = set()

    def watched(part):
        @wraps(part)
        def watcher(*args, **kwargs):
            called.add(part.__name__)
            return part(*args, **kwargs)

        return watcher

    watched_pictures = list(pictures(name, [watched(part) for part in library().values()]))
    assert sorted(called) == sorted(getattr(games, name).uses)
    assert watched_pictures == true_pictures(name)


def spoiled(value):
    """A wrong answer of the right type."""
    if isinstance(value, (bool, np.bool_)):
        return not value
    if isinstance(value, np.ndarray) and value.dtype == bool:
        return ~value
    if isinstance(value, int):
        return value - 1 if value > 0 else value + 1
    if isinstance(value, (float, np.ndarray)):
        return value * 0.5
    if isinstance(value, Vec2):
        return Vec2(value.y, value.x * 0.5)
    if isinstance(value, tuple):
        return tuple(map(spoiled, value))
    if isinstance(value, deque):
        return deque(reversed(value))
    if isinstance(value, (list, set)):
        return type(value)(list(value)[1:])
    return value


@every_game
def test_a_wrong_version_of_any_part_shows(name):
    def shows(part):
        def wrong(*args, **kwargs):
            return spoiled(library()[part](*args, **kwargs))

        pairs = zip(pictures(name, {part: wrong}), true_pictures(name), strict=True)
        try:
            return any(theirs != ours for theirs, ours in pairs)
        except ValueError, IndexError:  # an error under the stage shows too
            return True

    assert [part for part in getattr(games, name).uses if not shows(part)] == []


@every_game
def test_the_autopilot_clears_a_level(name):
    trial = TRIALS[name]
    player = player_of(name, **dict(trial.options_to_clear))

    def cleared():
        return any(event.kind == "cleared" for event in player.game.events)

    player.autoplay(trial.seconds_to_clear, until=lambda: cleared() or player.rules.outcome)
    assert cleared()
    assert player.game.best_score == player.rules.score > 0


@every_game
def test_a_player_who_does_nothing_loses_and_can_start_again(name):
    trial = TRIALS[name]
    player = player_of(name, **dict(trial.options_to_lose)).begin()
    for _ in range(round(trial.seconds_to_lose)):
        if player.hold(seconds=1).rules.outcome:
            break
    assert (player.rules.outcome, player.game.phase) == ("lost", "over")
    player.hold(seconds=1).run.frame(overlay=True)
    player.step(Intent(["enter"]))
    assert (player.rules.outcome, player.game.phase, player.rules.score) == (None, "playing", 0)


@every_game
def test_ten_minutes_of_random_input_raise_nothing_and_hold_memory_flat(name):
    player, random = player_of(name), Random(1)
    state_sizes, live_blocks = [], []
    for _ in range(2):
        largest = 0
        for _ in range(30):
            mash(player, 10, random)
            player.run.frame(overlay=True)
            player.events.clear()
            largest = max(largest, len(repr(state_of(player.game))))
        gc.collect()
        state_sizes.append(largest)
        live_blocks.append(sys.getallocatedblocks())
    assert state_sizes[1] < 3 * state_sizes[0]
    # Leaking one object a step would add 18,000 in the second five minutes.
    assert live_blocks[1] - live_blocks[0] < 9000
