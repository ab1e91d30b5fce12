import heapq
import math
from collections import deque

import numpy as np

from arcadelib.grid import is_open, on_map
from arcadelib.search import dijkstra, eight_neighbors, manhattan, neighbors, octile, trace_path
from tests.course.proofs import right, wrong


@right("route_cost")
def all_but_the_first(costs, path):
    prices = [costs[y][x] for x, y in path]
    return sum(prices) - prices[0]


@wrong("route_cost", "first cell too")
def every_cell(costs, path):
    return sum(costs[y, x] for x, y in path)


@wrong("route_cost", "row comes first")
def x_first(costs, path):
    return sum(costs[x, y] for x, y in path[1:])


def search(open_cells, start, goal, price, priority, moves=neighbors):
    """Settles a cell when it leaves the heap, where the solution does so when it goes in."""
    parents = {}
    frontier = [(0, 0, start, None)] if is_open(open_cells, start) else []
    while frontier and goal not in parents:
        _, cost, current, parent = heapq.heappop(frontier)
        if current not in parents:
            parents[current] = parent
            for cell in moves(open_cells, current):
                total = cost + price(current, cell)
                heapq.heappush(frontier, (priority(total, cell), total, cell, current))
    return trace_path(parents, goal)


def by_cost(cost, cell):
    return cost


@right("dijkstra")
def settling_late(costs, start, goal):
    return search(costs < math.inf, start, goal, lambda _, cell: costs[cell[::-1]], by_cost)


@wrong("dijkstra", "pays too much")
def counts_steps(costs, start, goal):
    return search(costs < math.inf, start, goal, math.dist, by_cost)


@wrong("dijkstra", "last step")
def cheapest_next_step(costs, start, goal):
    return search(costs < math.inf, start, goal, math.dist, lambda _, cell: costs[cell[::-1]])


@right("manhattan")
def with_numpy(a, b):
    return np.abs(np.subtract(a, b)).sum()


@wrong("manhattan", "straight line")
def as_the_crow_flies(a, b):
    return math.dist(a, b)


@wrong("manhattan", "cancel")
def one_abs(a, b):
    return abs(a[0] - b[0] + a[1] - b[1])


def guided(open_cells, start, goal, diagonal, priority):
    moves = eight_neighbors if diagonal else neighbors
    return search(open_cells, start, goal, math.dist, priority, moves)


@right("astar")
def straight_line_estimate(open_cells, start, goal, diagonal=False):
    return guided(open_cells, start, goal, diagonal, lambda g, cell: g + math.dist(cell, goal))


@wrong("astar", "every direction")
def no_estimate(open_cells, start, goal, diagonal=False):
    return guided(open_cells, start, goal, diagonal, by_cost)


@wrong("astar", "lured")
def greedy(open_cells, start, goal, diagonal=False):
    return guided(open_cells, start, goal, diagonal, lambda g, cell: manhattan(cell, goal))


@wrong("astar", "three things change")
def never_slants(open_cells, start, goal, diagonal=False):
    return guided(open_cells, start, goal, False, lambda g, cell: g + octile(cell, goal))


@wrong("astar", "would overestimate")
def manhattan_on_diagonals(open_cells, start, goal, diagonal=False):
    return guided(open_cells, start, goal, diagonal, lambda g, cell: g + manhattan(cell, goal))


@right("road_estimate")
def knows_the_last_step(costs, cell, goal):
    steps = manhattan(cell, goal)
    return (steps - 1) * costs.min() + costs[goal[::-1]] if steps else 0


@wrong("road_estimate", "too timid")
def nothing(costs, cell, goal):
    return 0


@wrong("road_estimate", "overestimates")
def ground_underfoot(costs, cell, goal):
    return manhattan(cell, goal) * costs[cell[::-1]]


@wrong("road_estimate", "one kind of road")
def always_a_quarter(costs, cell, goal):
    return manhattan(cell, goal) * 0.25


@right("distance_field")
def ring_by_ring(open_cells, goal):
    field = np.full(open_cells.shape, np.inf)
    ring, steps = {goal} if is_open(open_cells, goal) else set(), 0
    while ring:
        for x, y in ring:
            field[y, x] = steps
        unreached = open_cells & np.isinf(field)
        ring, steps = {near for cell in ring for near in neighbors(unreached, cell)}, steps + 1
    return field


@wrong("distance_field", "math.inf")
def zero_for_walls(open_cells, goal):
    return np.nan_to_num(ring_by_ring(open_cells, goal), posinf=0)


@wrong("distance_field", "popleft")
def newest_first(open_cells, goal):
    field = np.full(open_cells.shape, np.inf)
    field[goal[::-1]] = 0
    frontier = deque([goal])
    while frontier:
        current = frontier.pop()
        for cell in neighbors(open_cells & np.isinf(field), current):
            field[cell[::-1]] = field[current[::-1]] + 1
            frontier.append(cell)
    return field


@right("downhill")
def by_sorting(field, cell):
    if not on_map(field, cell):
        return None
    options = sorted((field[y, x], (x, y)) for x, y in neighbors(np.isfinite(field), cell))
    return options[0][1] if options and options[0][0] < field[cell[::-1]] else None


@wrong("downhill", "step off the goal")
def always_moves(field, cell):
    return min(neighbors(np.isfinite(field), cell), key=lambda near: field[near[::-1]])


@wrong("downhill", "lower still")
def first_that_is_lower(field, cell):
    return next(iter(neighbors(field < field[cell[::-1]], cell)), None)


@right("digging_route")
def nearly_free_floor(open_cells, start, goal):
    return dijkstra(np.where(open_cells, 1 / open_cells.size, 1), start, goal)


@wrong("digging_route", "too cheap")
def walls_cost_ten(open_cells, start, goal):
    return dijkstra(np.where(open_cells, 1, 10), start, goal)


@wrong("digging_route", "wanders")
def free_floor(open_cells, start, goal):
    return dijkstra(np.where(open_cells, 0, 1), start, goal)


@wrong("digging_route", "not infinite")
def never_digs(open_cells, start, goal):
    return dijkstra(np.where(open_cells, 1, math.inf), start, goal)


@wrong("dijkstra", "`inf` counts as `True`")
def costs_for_a_map(costs, start, goal):
    return search(costs, start, goal, lambda _, cell: costs[cell[::-1]], by_cost)


@wrong("dijkstra", "includes a wall")
def neighbors_of_costs(costs, start, goal):
    def moves(_, cell):
        return neighbors(costs, cell)

    return search(np.isfinite(costs), start, goal, lambda _, to: costs[to[::-1]], by_cost, moves)


@wrong("dijkstra", "row comes first")
def priced_x_first(costs, start, goal):
    return search(costs < math.inf, start, goal, lambda _, cell: costs[cell], by_cost)


@wrong("astar", "leaking")
def builds_on_the_popped_number(open_cells, start, goal, diagonal=False):
    moves, estimate = (eight_neighbors, octile) if diagonal else (neighbors, manhattan)
    parents, best = {start: None}, {start: 0}
    frontier = [(0, start)] if is_open(open_cells, start) else []
    while frontier:
        popped, current = heapq.heappop(frontier)
        if current == goal:
            return trace_path(parents, goal)
        for cell in moves(open_cells, current):
            cost = popped + math.dist(current, cell)
            if cost < best.get(cell, math.inf):
                best[cell], parents[cell] = cost, current
                heapq.heappush(frontier, (cost + estimate(cell, goal), cell))
    return None


@wrong("digging_route", "no fixed number")
def walls_cost_a_thousand(open_cells, start, goal):
    return dijkstra(np.where(open_cells, 1, 1000), start, goal)
