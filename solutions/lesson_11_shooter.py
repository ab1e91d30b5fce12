"""Worked answers to lesson 11, Shooter."""

from arcadelib.collision import off_screen as off_screen
from arcadelib.motion import keep_inside as keep_inside
from arcadelib.steering import aim as aim
from arcadelib.steering import fan_angles as fan_angles
from arcadelib.vector import polar


def tally_kinds(names):
    """A dictionary from each name to the number of times that it appears."""
    counts = {}
    for name in names:
        counts[name] = counts.get(name, 0) + 1
    return counts


def fly_bullet(position, angle, speed, dt):
    """Where a bullet is one step later."""
    # Keep the fractions: they add up to whole pixels over the steps that follow.
    return position + polar(angle, speed * dt)


def due_cues(timetable, period, before, now):
    """The names of the cues that fall from `before` up to, but not including, `now`."""
    laps = range(int(before // period), int(now // period) + 1)
    return [name for lap in laps for time, name in timetable if before <= lap * period + time < now]
