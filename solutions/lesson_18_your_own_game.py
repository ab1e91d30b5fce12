"""Worked answers to lesson 18, Your own game."""

import math

from arcadelib import Vec2, simulate
from arcadelib.vector import distance, normalize


def ramp_up(score, easy, hard, goal):
    """A number that goes steadily from `easy` to `hard` as the score goes from 0 to `goal`."""
    return easy + (hard - easy) * min(score / goal, 1)


def verify_walking(game):
    """Raise AssertionError unless this class of game obeys the three rules of walking."""

    def after(steps, keys):
        return simulate(game, steps, keys=lambda step: keys).game.position

    for keys, way in [({"left"}, (-1, 0)), ({"up"}, (0, -1)), ({"right", "down"}, (1, 1))]:
        expected = Vec2(200, 150) + normalize(way) * 16
        assert distance(after(6, keys), expected) < 0.01, f"{keys} should move it 16 pixels"
    for keys, corner in [({"left", "up"}, (10, 10)), ({"right", "down"}, (390, 290))]:
        assert distance(after(110, keys), corner) < 0.01, f"{keys} should end in a corner"


def wall_rebound(position, velocity, radius, size):
    """The velocity of a circle after the walls have had their say."""
    vx, vy = velocity
    # Say which way to go, instead of "the other way": then saying it twice does no harm.
    if position.x < radius:
        vx = abs(vx)
    if position.x > size.x - radius:
        vx = -abs(vx)
    if position.y < radius:
        vy = abs(vy)
    if position.y > size.y - radius:
        vy = -abs(vy)
    return Vec2(vx, vy)


def frame_percentile(times, percent):
    """The smallest of the times that at least `percent` per cent of them do not exceed."""
    enough = math.ceil(len(times) * percent / 100)
    return sorted(times)[enough - 1]


def tip_to_show(tips, done, waited):
    """The words of the first tip still needed, once its patience has run out, or else ""."""
    for deed, patience, words in tips:
        if deed not in done:
            return words if waited >= patience else ""
    return ""
