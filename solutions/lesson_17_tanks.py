"""Worked answers to lesson 17, Tanks."""

from collections import deque

from arcadelib.search import neighbors, trace_path
from arcadelib.tilemap import clear_shot as clear_shot
from arcadelib.tilemap import passable_cells as passable_cells
from arcadelib.tilemap import snap_to_lane as snap_to_lane
from arcadelib.tilemap import tiles_under as tiles_under


def hunting_path(open_cells, start, goal):
    """A shortest path from start to goal, or None if there is none."""
    parents = {start: None}
    frontier = deque([start])
    while frontier:
        current = frontier.popleft()
        if current == goal:
            return trace_path(parents, goal)
        for cell in neighbors(open_cells, current):
            if cell not in parents:
                parents[cell] = current
                frontier.append(cell)
    # The frontier ran dry, so `current` is only the last cell that happened to be explored.
    return None


def path_to_firing_post(routable, shootable, start, target):
    """A shortest path to any cell with a clear shot at the target, or None if there is none."""
    parents = {start: None}
    frontier = deque([start])
    while frontier:
        current = frontier.popleft()
        # Cells leave the frontier nearest first, so the first that will do is the best.
        if clear_shot(shootable, current, target):
            return trace_path(parents, current)
        for cell in neighbors(routable, current):
            if cell not in parents:
                parents[cell] = current
                frontier.append(cell)
    return None
