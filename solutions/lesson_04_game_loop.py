"""Worked answers to lesson 04, the game loop."""

from itertools import pairwise

from arcadelib.motion import lerp as lerp
from arcadelib.timing import fixed_steps as fixed_steps


def time_to_wait(work, frame_time):
    """How long to sleep after the work, so that the frame lasts `frame_time`."""
    return max(frame_time - work, 0)


class WarningLamp:
    """Lit for the first half of every second."""

    def start(self):
        self.time = 0

    def update(self, dt):
        self.time += dt

    def draw(self):
        # Working it out from the time leaves nothing to change here, and nothing to drift.
        return "lit" if self.time % 1 < 0.5 else "dark"


def ghost_position(recording, time):
    """Where the ghost is at this time, given a list of (time, position) pairs."""
    first_time, first_position = recording[0]
    if time <= first_time:
        return first_position
    # `pairwise` gives each record together with the one after it.
    for (earlier, a), (later, b) in pairwise(recording):
        if time <= later:
            return lerp(a, b, (time - earlier) / (later - earlier))
    return recording[-1][1]
