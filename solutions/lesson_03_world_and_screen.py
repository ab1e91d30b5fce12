"""Worked answers to lesson 03, the world and the screen."""

from arcadelib.matrix import scaling, transform_point, translation
from arcadelib.viewport import fit_viewport as fit_viewport
from arcadelib.viewport import screen_to_world as screen_to_world
from arcadelib.viewport import wrap as wrap
from arcadelib.viewport import wrapped_copies as wrapped_copies


def stretch_viewport(world_size, screen_size):
    """The matrix that makes the world fill the screen from edge to edge."""
    world_width, world_height = world_size
    width, height = screen_size
    # The minus sign is there because y is up in the world and down on the screen.
    stretch = scaling(width / world_width, -height / world_height)
    return translation(width / 2, height / 2) @ stretch


def polygon_on_screen(view, polygon):
    """The polygon's corners in pixels. The polygon itself stays in the world's units."""
    # `pixels = polygon` made a second name for the same list. This builds a new one.
    return [transform_point(view, corner) for corner in polygon]


def shortest_way(start, end, world_size):
    """The shortest vector from `start` to `end` in a world that wraps."""
    # Picture the world centred on the ship. The twin of `end` inside it is the nearest one.
    return wrap(end - start, world_size)
