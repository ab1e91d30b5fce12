from itertools import pairwise
from random import Random

import networkx
import numpy as np
import pytest
from pytest import approx

from arcadelib.search import astar, bfs, dijkstra, manhattan, path_cost, trace_path
from arcadelib.search_steps import METHODS, watch_search
from tests.shapes import assert_cheapest, graph_of, random_costs, random_map

FIELD = np.ones((9, 9), dtype=bool)


def last_path(*arguments, **options):
    *_, last = watch_search(*arguments, **options)
    return last.path


def test_watching_finds_the_very_paths_that_the_searches_do():
    random = Random(20)
    for _ in range(100):
        problem = open_cells, start, goal = random_map(random)
        costs = random_costs(random, open_cells)
        assert last_path(*problem, "bfs") == bfs(*problem)
        assert last_path(*problem, "astar") == astar(*problem)
        assert last_path(*problem, "dijkstra", costs=costs) == dijkstra(costs, start, goal)
        path = last_path(*problem, "astar", costs=costs, diagonal=True)
        assert_cheapest(path, graph_of(open_cells, costs, diagonal=True), start, goal)


@pytest.mark.parametrize("method", METHODS)
def test_every_step_stays_true_after_the_search_has_moved_on(method):
    random = Random(21)
    for _ in range(20):
        problem = open_cells, start, goal = random_map(random)
        costs = random_costs(random, open_cells)
        steps = list(watch_search(*problem, method, costs=costs))
        for step, following in pairwise(steps):
            assert step.path is None
            assert step.frontier[0] == following.current
            assert following.visited == [*step.visited, following.current]
            assert sorted(step.visited + step.frontier) == sorted(step.parents)
            route = trace_path(step.parents, step.frontier[-1])
            assert path_cost(route, costs) == approx(step.costs[route[-1]])
        assert bool(steps[-1].path) == networkx.has_path(graph_of(open_cells), start, goal)


def test_an_estimate_saves_work():
    counts = {name: len(list(watch_search(FIELD, (0, 0), (8, 8), name))) for name in METHODS}
    assert counts == {"bfs": 81, "dijkstra": 81, "astar": 17, "greedy": 17}


def test_an_overestimate_is_lured_through_the_mud():
    costs = np.ones((9, 9))
    costs[0, 4] = 5
    problem = FIELD, (0, 0), (8, 0), "astar"
    rash = last_path(*problem, costs=costs, heuristic=lambda a, b: 9 * manhattan(a, b))
    assert path_cost(rash, costs) == 12
    assert path_cost(last_path(*problem, costs=costs), costs) == 10


def test_degenerate_searches():
    assert list(watch_search(FIELD, (-1, 0), (0, 0))) == []
    assert [step.path for step in watch_search(FIELD, (1, 1), (1, 1))] == [[(1, 1)]]
    with pytest.raises(ValueError, match="bfs, dijkstra, astar, greedy"):
        next(watch_search(FIELD, (0, 0), (1, 1), "A*"))
