"""Worked answers to lesson 12, Arena."""

from arcadelib.motion import decay
from arcadelib.motion import step_particles as step_particles
from arcadelib.steering import knock_back as knock_back
from arcadelib.steering import lead_target as lead_target
from arcadelib.timing import chance_in as chance_in


def walk_on(position, direction, left, stride):
    """The position and the distance left after one stride, which never passes the goal."""
    walked = min(stride, left)
    return position + direction * walked, left - walked


def slide_distance(speed, keep, dt):
    """How far a slowing slide travels in `dt`, whatever the length of `dt`."""
    to_go_now = speed / 60 / (1 - keep)
    # The distance to go is proportional to the speed, so it decays just as the speed does.
    return to_go_now - decay(to_go_now, keep, dt)


def sparks_within(positions, center, reach):
    """The rows of `positions` that are less than `reach` from `center`."""
    offsets = positions - center
    return positions[offsets[:, 0] ** 2 + offsets[:, 1] ** 2 < reach**2]
