"""Worked answers to lesson 13, polygons."""

from arcadelib.collision import hash_cells as hash_cells
from arcadelib.collision import point_in_polygon as point_in_polygon
from arcadelib.collision import polygons_overlap as polygons_overlap
from arcadelib.collision import segment_hits_polygon as segment_hits_polygon
from arcadelib.collision import segments_cross as segments_cross
from arcadelib.geometry import edges, side
from arcadelib.motion import lerp


def edge_x_at(a, b, y):
    """The x at which the edge from a to b is at this y."""
    ax, ay = a
    bx, by = b
    fraction = (y - ay) / (by - ay)
    return ax + fraction * (bx - ax)


def beam_end(start, end, polygon):
    """Where a beam from start to end first meets the polygon, or end if it misses."""
    earliest = 1
    for a, b in edges(polygon):
        if segments_cross(start, end, a, b):
            # These have opposite signs, so their difference is never 0.
            before, after = side(a, b, start), side(a, b, end)
            earliest = min(earliest, before / (before - after))
    return lerp(start, end, earliest)
