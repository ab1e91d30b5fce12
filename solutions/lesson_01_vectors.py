"""Worked answers to lesson 01, vectors."""

from arcadelib.motion import move_toward as move_toward
from arcadelib.vector import cross as cross
from arcadelib.vector import dot as dot
from arcadelib.vector import length as length
from arcadelib.vector import normalize as normalize
from arcadelib.vector import polar as polar


def bounce(velocity, normal):
    """The velocity after bouncing off a wall. `normal` has length 1 and points out of the wall."""
    # How much of the velocity lies along the normal. It is negative on the way into the wall.
    outward = dot(velocity, normal)
    # Taking that part away once would slide along the wall. Taking it away twice reverses it.
    return velocity - normal * (2 * outward)
