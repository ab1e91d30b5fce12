"""Right and wrong attempts at lesson 09."""

import math

from arcadelib import Vec2
from arcadelib.vector import polar
from tests.course.proofs import right, wrong


@right("muzzle")
def by_trigonometry(position, angle, reach):
    return position.x + reach * math.cos(angle), position.y + reach * math.sin(angle)


@wrong("muzzle", "Add it to `position`")
def only_the_offset(position, angle, reach):
    return polar(angle, reach)


@wrong("muzzle", "does not turn")
def always_to_the_right(position, angle, reach):
    return position + Vec2(reach, 0)


@right("Flare")
class CountsDown:
    alive = True

    def __init__(self, position, velocity, lifetime):
        self.position, self.velocity, self.fuel = position, velocity, lifetime

    def update(self, dt):
        self.position = self.position + dt * self.velocity
        self.fuel -= dt
        if self.fuel <= 0:
            self.alive = False


@wrong("Flare", "attribute is missing")
class NoAliveAtBirth:
    def __init__(self, position, velocity, lifetime):
        self.position = position

    def update(self, dt):
        self.alive = True


@wrong("Flare", "outlives")
class NeverAges(CountsDown):
    def update(self, dt):
        self.position += self.velocity * dt
        self.alive = dt < self.fuel


@wrong("Flare", "exactly its lifetime")
class Lingers(CountsDown):
    def update(self, dt):
        super().update(dt)
        self.alive = self.fuel >= 0


@wrong("Flare", "Multiply the velocity")
class ForgetsDt(CountsDown):
    def update(self, dt):
        self.position += self.velocity


@right("update_and_sweep")
def walks_a_copy(things, dt):
    for thing in things.copy():
        thing.update(dt)
        if not thing.alive:
            things.remove(thing)
    return things


@wrong("update_and_sweep", "skipped")
def deletes_by_index(things, dt):
    for index, thing in enumerate(things):
        thing.update(dt)
        if not thing.alive:
            del things[index]
    return things


@wrong("update_and_sweep", "still in the list")
def sweeps_first(things, dt):
    living = [thing for thing in things if thing.alive]
    for thing in living:
        thing.update(dt)
    return living


@wrong("update_and_sweep", "order has changed")
def walks_backwards(things, dt):
    for thing in reversed(things):
        thing.update(dt)
    return [thing for thing in things if thing.alive]


@right("tick_timer")
def by_a_loop(remaining, dt, period):
    remaining, fired = remaining - dt, 0
    while remaining <= 0:
        remaining, fired = remaining + period, fired + 1
    return [fired, remaining]


@wrong("tick_timer", "forgets how late")
def resets(remaining, dt, period):
    return (0, remaining - dt) if remaining > dt else (1, period)


@wrong("tick_timer", "more than one firing")
def fires_once(remaining, dt, period):
    return (0, remaining - dt) if remaining > dt else (1, remaining - dt + period)


@wrong("tick_timer", "exactly zero")
def waits_for_negative(remaining, dt, period):
    return (0, remaining - dt) if remaining >= dt else by_a_loop(remaining, dt, period)


@right("animation_frame")
def by_searching(age, frame_time, frame_count):
    return next((n for n in range(frame_count) if age < (n + 1) * frame_time), None)


@wrong("animation_frame", "one too many")
def one_past_the_end(age, frame_time, frame_count):
    index = int(age / frame_time)
    return None if index > frame_count else index


@wrong("animation_frame", "half over")
def rounds(age, frame_time, frame_count):
    return round(age / frame_time)


@wrong("animation_frame", "indexed by the float")
def floor_division(age, frame_time, frame_count):
    return age // frame_time


@right("looping_frame")
def round_and_round(age, durations):
    index = 0
    while age >= durations[index]:
        age -= durations[index]
        index = (index + 1) % len(durations)
    return index


@wrong("looping_frame", "past the first lap")
def plays_once(age, durations):
    return next((n for n in range(len(durations)) if age < sum(durations[: n + 1])), 3)


@wrong("looping_frame", "On a boundary")
def changes_late(age, durations):
    time = age % sum(durations)
    return next(n for n in range(len(durations)) if time <= sum(durations[: n + 1]))


@wrong("looping_frame", "each duration alone")
def never_adds_up(age, durations):
    for index, duration in enumerate(durations):
        if age % sum(durations) < duration:
            return index
    return None


@wrong("looping_frame", "finds only the first")
def looks_up_the_duration(age, durations):
    age %= sum(durations)
    for duration in durations:
        age -= duration
        if age < 0:
            return durations.index(duration)
    return None


@wrong("tick_timer", "swapped")
def time_before_count(remaining, dt, period):
    times = 0
    while remaining <= dt:
        times, remaining = times + 1, remaining + period
    return remaining - dt, times


@wrong("update_and_sweep", "Nothing was updated")
def only_sweeps(things, dt):
    return [thing for thing in things if thing.alive]


@wrong("Flare", "cannot see the parameters")
class ForgetsSelf:
    def __init__(self, position, velocity, lifetime):
        self.position, self.alive = position, True

    def update(self, dt):
        self.position += velocity * dt  # noqa: F821
