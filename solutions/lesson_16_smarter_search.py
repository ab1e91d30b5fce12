"""Worked answers to lesson 16, Smarter search."""

import numpy as np

from arcadelib.search import astar as astar
from arcadelib.search import dijkstra as dijkstra
from arcadelib.search import distance_field as distance_field
from arcadelib.search import downhill as downhill
from arcadelib.search import manhattan as manhattan


def route_cost(costs, path):
    """The total cost of the cells that the path enters."""
    return sum(costs[y, x] for x, y in path[1:])


def road_estimate(costs, cell, goal):
    """An estimate of the cost from cell to goal that is never too high."""
    # At best, every step of the way is on the cheapest ground there is.
    return manhattan(cell, goal) * costs.min()


def digging_route(open_cells, start, goal):
    """The path that digs through the fewest walls, and of those, takes the fewest steps."""
    # No path has as many steps as the map has cells, so no detour outweighs one more wall.
    costs = np.where(open_cells, 1, 1 + open_cells.size)
    return dijkstra(costs, start, goal)
