"""Worked answers to lesson 14, Asteroids."""

import math

from arcadelib.collision import copies_overlap as copies_overlap
from arcadelib.matrix import asteroid_outline as asteroid_outline
from arcadelib.motion import ship_velocity as ship_velocity
from arcadelib.motion import split_velocities as split_velocities
from arcadelib.vector import length
from arcadelib.viewport import wrap


def safest_spot(spots, rocks, world_size):
    """The spot with the most room. Each rock is a (position, radius) pair."""
    best, most_room = spots[0], -math.inf
    for spot in spots:
        room = math.inf
        for position, radius in rocks:
            # Wrapping the arrow between two places gives the short way, perhaps over an edge.
            room = min(room, length(wrap(position - spot, world_size)) - radius)
        if room > most_room:  # not >=, so that a tie stays with the earlier spot
            best, most_room = spot, room
    return best
