"""Worked answers to lesson 02, matrices."""

from arcadelib.matrix import placement as placement
from arcadelib.matrix import rotation as rotation
from arcadelib.matrix import scaling as scaling
from arcadelib.matrix import transform_points as transform_points
from arcadelib.matrix import translation as translation


def turn_about(pivot, angle):
    """The matrix that turns everything about `pivot`."""
    x, y = pivot
    # From the right: carry the pivot to the origin, turn there, and carry it back.
    return translation(x, y) @ rotation(angle) @ translation(-x, -y)
