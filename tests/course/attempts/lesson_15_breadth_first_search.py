from collections import deque

from arcadelib.grid import is_open
from arcadelib.search import bfs, neighbors, trace_path
from tests.course.proofs import right, wrong

WAYS = [(0, -1), (-1, 0), (0, 1), (1, 0)]


def around(cell):
    return [(cell[0] + dx, cell[1] + dy) for dx, dy in WAYS]


@right("neighbors")
def from_a_set_of_floor(open_cells, cell):
    floor = {
        (x, y) for y, row in enumerate(open_cells) for x, is_floor in enumerate(row) if is_floor
    }
    return [near for near in around(cell) if near in floor]


@wrong("neighbors", "far side")
def no_lower_limit(open_cells, cell):
    height, width = open_cells.shape
    return [(x, y) for x, y in around(cell) if x < width and y < height and open_cells[y, x]]


@wrong("neighbors", "row comes first")
def x_first(open_cells, cell):
    height, width = open_cells.shape
    inside = [(x, y) for x, y in around(cell) if 0 <= x < width and 0 <= y < height]
    return [near for near in inside if open_cells[near]]


@wrong("neighbors", "past the edge")
def no_upper_limit(open_cells, cell):
    return [(x, y) for x, y in around(cell) if x >= 0 and y >= 0 and open_cells[y, x]]


@wrong("neighbors", "(height, width)")
def shape_backwards(open_cells, cell):
    width, height = open_cells.shape
    inside = [(x, y) for x, y in around(cell) if 0 <= x < width and 0 <= y < height]
    return [(x, y) for x, y in inside if open_cells[y, x]]


def spread(open_cells, start, take=deque.popleft, moves=neighbors):
    parents, frontier = {start: None}, deque([start])
    while frontier:
        current = take(frontier)
        for cell in moves(open_cells, current):
            if cell not in parents:
                parents[cell] = current
                frontier.append(cell)
    return parents


@right("flood_fill")
def by_recursion(open_cells, start):
    reached = set()

    def visit(cell):
        if is_open(open_cells, cell) and cell not in reached:
            reached.add(cell)
            for near in around(cell):
                visit(near)

    visit(start)
    return reached


@wrong("flood_fill", "stops early")
def one_ring(open_cells, start):
    return {start, *neighbors(open_cells, start)}


@wrong("flood_fill", "in a wall")
def from_inside_a_wall(open_cells, start):
    return set(spread(open_cells, start))


@right("room_size")
def with_a_dictionary(open_cells, start):
    return len(spread(open_cells, start))


@wrong("room_size", "still reads through")
def a_deque_for_a_list(open_cells, start):
    reached, frontier = deque([start]), [start]
    while frontier:
        fresh = [cell for cell in neighbors(open_cells, frontier.pop()) if cell not in reached]
        reached.extend(fresh)
        frontier.extend(fresh)
    return len(reached)


@wrong("room_size", "two numbers")
def set_of_the_numbers(open_cells, start):
    return len(set(start) | set(spread(open_cells, start)))


@right("trace_path")
def recursively(parents, goal):
    if goal not in parents:
        return None
    return [goal] if parents[goal] is None else [*recursively(parents, parents[goal]), goal]


@wrong("trace_path", "backwards")
def not_reversed(parents, goal):
    path = recursively(parents, goal)
    return path and path[::-1]


@wrong("trace_path", "start is missing")
def stops_short(parents, goal):
    path = recursively(parents, goal)
    return path and path[1:]


@wrong("trace_path", "never reached")
def trusts_the_goal(parents, goal):
    return [goal] if parents[goal] is None else [*trusts_the_goal(parents, parents[goal]), goal]


@right("bfs")
def from_the_other_end(open_cells, start, goal):
    path = trace_path(spread(open_cells, goal), start) if is_open(open_cells, goal) else None
    return path and path[::-1]


@wrong("bfs", "popleft")
def newest_first(open_cells, start, goal):
    return trace_path(spread(open_cells, start, take=deque.pop), goal)


@wrong("bfs", "somewhere else")
def to_the_last_cell(open_cells, start, goal):
    parents = spread(open_cells, start)
    return trace_path(parents, goal if goal in parents else list(parents)[-1])


@wrong("bfs", "start is in a wall")
def out_of_a_wall(open_cells, start, goal):
    return trace_path(spread(open_cells, start), goal)


def passes(open_cells, cell, way):
    cells = [cell]
    while is_open(open_cells, ahead := (cells[-1][0] + way[0], cells[-1][1] + way[1])):
        cells.append(ahead)
    return cells


def stops(open_cells, cell):
    return [passes(open_cells, cell, way)[-1] for way in WAYS]


@right("fewest_slides")
def with_other_moves(open_cells, start, goal):
    return trace_path(spread(open_cells, start, moves=stops), goal)


@wrong("fewest_slides", "one cell at a time")
def walks(open_cells, start, goal):
    return bfs(open_cells, start, goal)


@wrong("fewest_slides", "stop on it")
def brakes_anywhere(open_cells, start, goal):
    def moves(open_cells, cell):
        return [passed for way in WAYS for passed in passes(open_cells, cell, way)]

    return trace_path(spread(open_cells, start, moves=moves), goal)


@wrong("neighbors", "truth values")
def looking_for_dots(open_cells, cell):
    return [
        (x, y) for x, y in from_a_set_of_floor(open_cells, cell) if str(open_cells[y, x]) == "."
    ]


@wrong("flood_fill", "deque([start])")
def queue_of_two_numbers(open_cells, start):
    return {start, *neighbors(open_cells, deque(start).popleft())}


@wrong("room_size", "keep that one set")
def a_new_set_each_time(open_cells, start):
    reached = [start]
    for current in reached:
        reached.extend([c for c in neighbors(open_cells, current) if c not in set(reached)])
    return len(reached)


def search_by(stops, start, goal):
    parents, frontier = {start: None}, [start]
    for current in frontier:
        for stop in stops(current):
            if stop not in parents:
                parents[stop] = current
                frontier.append(stop)
    return trace_path(parents, goal)


@wrong("fewest_slides", "afresh")
def each_slide_follows_the_last(open_cells, start, goal):
    def stops(cell):
        x, y = cell
        for dx, dy in reversed(WAYS):
            while is_open(open_cells, (x + dx, y + dy)):
                x, y = x + dx, y + dy
            yield x, y

    return search_by(stops, start, goal)


@wrong("fewest_slides", "last open cell")
def into_the_rock(open_cells, start, goal):
    def stops(cell):
        for dx, dy in WAYS:
            x, y = cell
            while is_open(open_cells, (x, y)):
                x, y = x + dx, y + dy
            yield x, y

    return search_by(stops, start, goal)
