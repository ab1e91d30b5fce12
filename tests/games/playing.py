"""Helpers for testing the games that are built on the shell."""

from collections import deque
from dataclasses import fields, is_dataclass
from enum import Enum
from random import Random

import numpy as np

from arcadelib.engine.clock import STEPS_PER_SECOND
from arcadelib.engine.controls import Intent, Keyboard
from arcadelib.engine.parts import Parts
from arcadelib.engine.run import Run
from arcadelib.engine.sprites import Sprite


class Player:
    """Plays one game through its keyboard, and remembers every event that its rules report."""

    def __init__(self, game, seed=0, using=(), best_score=0, **options):
        self.run = Run(game, seed=seed, using=using, options=options, best_score=best_score)
        self.keyboard = Keyboard()
        self.events = []

    @property
    def game(self):
        return self.run.game

    @property
    def rules(self):
        return self.game.rules

    @property
    def kinds(self):
        return [event.kind for event in self.events]

    def step(self, intent):
        self.keyboard.follow(intent)
        self.run.step(self.keyboard.next_step())
        self.events += self.game.events

    def hold(self, *keys, seconds=None, steps=1, mouse=None):
        """Have just these keys down for a while. With no keys, wait."""
        for _ in range(steps if seconds is None else round(seconds * STEPS_PER_SECOND)):
            self.step(Intent(keys, mouse))
        return self

    def tap(self, *keys, mouse=None):
        """Press keys for one step, and let go for another."""
        return self.hold(*keys, mouse=mouse).hold()

    def begin(self):
        """Leave the title screen. The rules have not taken a step yet."""
        return self.hold("enter")

    def autoplay(self, seconds, until=lambda: False):
        """Let the autopilot play. Says whether `until()` came true in time."""
        for _ in range(round(seconds * STEPS_PER_SECOND)):
            self.step(self.game.autopilot())
            if until():
                return True
        return False


def state_of(thing, seen=None):
    """Everything that an object holds, as plain data that can be compared."""
    seen = {} if seen is None else seen
    if thing is None or isinstance(thing, (str, int, float, np.generic, Enum, Sprite, type)):
        return thing
    if isinstance(thing, Parts):
        return "parts"
    if isinstance(thing, np.ndarray):
        return thing.shape, thing.tobytes()
    if isinstance(thing, Random):
        return thing.getstate()
    if isinstance(thing, np.random.Generator):
        return thing.bit_generator.state
    if isinstance(thing, (list, tuple, deque)):
        return [state_of(item, seen) for item in thing]
    if isinstance(thing, (set, frozenset)):
        return sorted(repr(state_of(item, dict(seen))) for item in thing)
    if isinstance(thing, dict):
        return [(state_of(key, seen), state_of(value, seen)) for key, value in thing.items()]
    assert not callable(thing), f"{thing!r} is in a game's state, and may not rewind with it"
    if is_dataclass(thing) and type(thing).__dataclass_params__.frozen:
        return [state_of(getattr(thing, field.name), seen) for field in fields(thing)]
    if id(thing) in seen:
        return f"object {seen[id(thing)]}"
    seen[id(thing)] = len(seen)
    return type(thing).__name__, state_of(sorted(vars(thing).items()), seen)
