"""Worked answers to lesson 09, Game objects."""

from arcadelib.steering import muzzle as muzzle
from arcadelib.timing import animation_frame as animation_frame
from arcadelib.timing import tick_timer as tick_timer


class Flare:
    """Flies in a straight line, and burns out after `lifetime` seconds."""

    def __init__(self, position, velocity, lifetime):
        self.position = position
        self.velocity = velocity
        self.lifetime = lifetime
        self.age = 0
        self.alive = True

    def update(self, dt):
        self.position += self.velocity * dt
        self.age += dt
        self.alive = self.age < self.lifetime


def update_and_sweep(things, dt):
    """Update each thing once, and return those that are still alive."""
    for thing in things:
        thing.update(dt)
    # Only now, when nothing is walking the list, is it safe to leave the dead out.
    return [thing for thing in things if thing.alive]


def looping_frame(age, durations):
    """Which picture a repeating animation shows, when each has a duration of its own."""
    time = age % sum(durations)
    for index, duration in enumerate(durations):
        if time < duration:
            return index
        time -= duration
    return 0  # Rounding put the time on the very end of a lap, which is the start of the next.
