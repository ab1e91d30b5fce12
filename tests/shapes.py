"""Random shapes and maps for comparing the library with Shapely, NetworkX and pygame-ce."""

import math

import networkx
import numpy as np
import shapely


def random_point(random, reach=10):
    return random.uniform(-reach, reach), random.uniform(-reach, reach)


def lattice_point(random):
    """On so small a lattice, shared corners and edges in line are the rule."""
    return random.randint(0, 4), random.randint(0, 4)


def random_polygon(random):
    """A spiky polygon, as an array, wound either way."""
    count = random.randint(3, 12)
    angles = np.linspace(0, math.tau, count, endpoint=False) + random.uniform(0, math.tau)
    radii = np.array([[random.uniform(0.5, 8)] for _ in angles])
    corners = radii * np.column_stack([np.cos(angles), np.sin(angles)]) + random_point(random, 6)
    return corners[:: random.choice([1, -1])]


def lattice_polygon(random):
    while True:
        corners = [lattice_point(random) for _ in range(random.randint(3, 6))]
        if shapely.Polygon(corners).is_valid:
            return corners


def shapely_segment(start, end):
    return shapely.Point(start) if start == end else shapely.LineString([start, end])


def interiors_meet(a, b):
    return shapely.relate_pattern(a, b, "T********")


def random_map(random):
    """A map that is seldom square, with two of its open cells."""
    width, height = random.randint(1, 12), random.randint(1, 9)
    open_cells = np.array([[random.random() > 0.3 for _ in range(width)] for _ in range(height)])
    start, goal = [(random.randrange(width), random.randrange(height)) for _ in range(2)]
    for x, y in (start, goal):
        open_cells[y, x] = True
    return open_cells, start, goal


def random_costs(random, open_cells):
    costs = [[random.choice([0.25, 1, 1, 3, 9]) for _ in row] for row in open_cells]
    return np.where(open_cells, costs, math.inf)


def graph_of(open_cells, costs=None, diagonal=False):
    graph = networkx.DiGraph()
    graph.add_nodes_from((x, y) for y, x in np.argwhere(open_cells).tolist())
    steps = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
    for x, y in list(graph):
        for dx, dy in steps:
            swept = [(x + dx, y + dy), (x + dx, y), (x, y + dy)]
            if all(cell in graph for cell in swept) and (diagonal or not (dx and dy)):
                cost = 1 if costs is None else costs[y + dy, x + dx]
                graph.add_edge((x, y), swept[0], weight=cost * math.hypot(dx, dy))
    return graph


def assert_cheapest(path, graph, start, goal):
    if not networkx.has_path(graph, start, goal):
        assert path is None
        return
    assert (path[0], path[-1]) == (start, goal)
    cheapest = networkx.dijkstra_path_length(graph, start, goal)
    assert math.isclose(networkx.path_weight(graph, path, "weight"), cheapest)
