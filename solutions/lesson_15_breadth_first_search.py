"""Worked answers to lesson 15, Breadth-first search."""

from collections import deque

from arcadelib.grid import is_open
from arcadelib.search import bfs as bfs
from arcadelib.search import flood_fill as flood_fill
from arcadelib.search import neighbors as neighbors
from arcadelib.search import trace_path as trace_path


def room_size(open_cells, start):
    """How many cells can be reached from start, itself included."""
    reached = {start}  # a set answers `in` without reading through what it holds
    frontier = deque([start])
    while frontier:
        for cell in neighbors(open_cells, frontier.popleft()):
            if cell not in reached:
                reached.add(cell)
                frontier.append(cell)
    return len(reached)


def fewest_slides(open_cells, start, goal):
    """The cells you stop on, from start to goal, in the fewest slides. None if there is no way."""
    parents = {start: None}
    frontier = deque([start])
    while frontier and goal not in parents:
        current = frontier.popleft()
        # The search is the same as ever. Only the meaning of "one move away" has changed.
        for dx, dy in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
            x, y = current
            while is_open(open_cells, (x + dx, y + dy)):
                x, y = x + dx, y + dy
            if (x, y) not in parents:
                parents[x, y] = current
                frontier.append((x, y))
    return trace_path(parents, goal)
