import math
from collections import deque

import numpy as np

from arcadelib.search import bfs, flood_fill, neighbors, trace_path
from tests.course.proofs import right, wrong


@right("passable_cells")
def nested_lists(tiles, passable):
    return np.array([[tile in passable for tile in row] for row in tiles])


@wrong("passable_cells", "inverted")
def the_walls(tiles, passable):
    return np.array([[tile not in passable for tile in row] for row in tiles])


@wrong("passable_cells", "whole string")
def isin_a_string(tiles, passable):
    return np.isin(tiles, passable)


@wrong("passable_cells", "np.array")
def plain_lists(tiles, passable):
    return [[tile in passable for tile in row] for row in tiles]


@right("tiles_under")
def by_walking(rect, tile_size):
    x, y, width, height = rect
    cells, row = [], int(y // tile_size)
    while row * tile_size < y + height:
        column = int(x // tile_size)
        while column * tile_size < x + width:
            cells.append([column, row])
            column += 1
        row += 1
    return cells


@wrong("tiles_under", "only touches")
def touching_counts(rect, size):
    x, y, width, height = rect
    rows = range(int(y // size), int((y + height) // size) + 1)
    return [(c, r) for r in rows for c in range(int(x // size), int((x + width) // size) + 1)]


@wrong("tiles_under", "towards zero")
def truncated(rect, size):
    x, y, width, height = rect
    rows = range(int(y / size), math.ceil((y + height) / size))
    return [(c, r) for r in rows for c in range(int(x / size), math.ceil((x + width) / size))]


@right("snap_to_lane")
def by_remainder(position, direction, lane):
    snapped = [n + lane / 2 - (n + lane / 2) % lane for n in position]
    return snapped[0] if direction[1] else position[0], snapped[1] if direction[0] else position[1]


@wrong("snap_to_lane", "other coordinate")
def along_the_way(position, direction, lane):
    return [round(n / lane) * lane if d else n for n, d in zip(position, direction, strict=True)]


@wrong("snap_to_lane", "lane before")
def rounded_down(position, direction, lane):
    x, y = position
    return x // lane * lane if direction[1] else x, y // lane * lane if direction[0] else y


@wrong("snap_to_lane", "standing still")
def two_cases(position, direction, lane):
    x, y = position
    return (x, round(y / lane) * lane) if direction[0] else (round(x / lane) * lane, y)


@right("clear_shot")
def by_slices(open_cells, shooter, target):
    (x1, x2), (y1, y2) = map(sorted, zip(shooter, target, strict=True))
    if min(x1, y1) < 0 or x2 >= open_cells.shape[1] or y2 >= open_cells.shape[0]:
        return False
    return (x1 == x2 or y1 == y2) and open_cells[y1 : y2 + 1, x1 : x2 + 1].ravel()[1:-1].all()


@wrong("clear_shot", "left or up")
def one_way(open_cells, shooter, target):
    (x1, y1), (x2, y2) = shooter, target
    if y1 == y2:
        return open_cells[y1, x1 + 1 : x2].all()
    return x1 == x2 and open_cells[y1 + 1 : y2, x1].all()


@wrong("clear_shot", "off the map")
def no_bounds(open_cells, shooter, target):
    (x1, x2), (y1, y2) = map(sorted, zip(shooter, target, strict=True))
    if y1 == y2:
        return open_cells[y1, x1 + 1 : x2].all()
    return x1 == x2 and open_cells[y1 + 1 : y2, x1].all()


def explore(open_cells, start, goal):
    parents, frontier = {start: None}, deque([start])
    while frontier:
        current = frontier.popleft()
        if current == goal:
            break
        for cell in reversed(neighbors(open_cells, current)):
            if cell not in parents:
                parents[cell] = current
                frontier.append(cell)
    return parents, frontier


@right("hunting_path")
def trace_from_the_goal(open_cells, start, goal):
    return trace_path(explore(open_cells, start, goal)[0], goal)


@wrong("hunting_path", "empty frontier")
def judged_by_the_frontier(open_cells, start, goal):
    parents, frontier = explore(open_cells, start, goal)
    return trace_path(parents, goal) if frontier else None


@wrong("hunting_path", "not an empty list")
def empty_list(open_cells, start, goal):
    return trace_path(explore(open_cells, start, goal)[0], goal) or []


def best_of_all(routable, shootable, start, target):
    posts = [cell for cell in flood_fill(routable, start) if by_slices(shootable, cell, target)]
    return min((bfs(routable, start, post) for post in posts), key=len, default=None)


@right("path_to_firing_post")
def try_every_post(routable, shootable, start, target):
    return best_of_all(routable, shootable, start, target)


@wrong("path_to_firing_post", "all the way")
def to_the_target(routable, shootable, start, target):
    return bfs(routable, start, target)


@wrong("path_to_firing_post", "Bullets cross water")
def water_stops_bullets(routable, shootable, start, target):
    return best_of_all(routable, routable, start, target)


@wrong("path_to_firing_post", "drives over water")
def amphibious(routable, shootable, start, target):
    return best_of_all(shootable, shootable, start, target)


@wrong("passable_cells", "one character")
def the_whole_array_at_once(tiles, passable):
    return tiles in passable


@wrong("snap_to_lane", "unpack it")
def direction_by_name(position, direction, lane):
    return by_remainder(position, (direction.x, direction.y), lane)


@wrong("path_to_firing_post", "post that you found")
def traces_to_the_target(routable, shootable, start, target):
    path = best_of_all(routable, shootable, start, target)
    return path if path and path[-1] == target else None
