import math
from pathlib import Path
from random import Random

import networkx
import numpy as np
import pytest
from pytest import approx

from arcadelib.search import (
    astar,
    bfs,
    dijkstra,
    distance_field,
    downhill,
    flood_fill,
    path_cost,
    trace_path,
)
from arcadelib.search_steps import watch_search
from arcadelib.tilemap import parse_level, passable_cells
from arcadelib.vector import Vec2
from tests.shapes import assert_cheapest, graph_of, random_costs, random_map

MOVING_AI = Path(__file__).resolve().parents[2] / "shared" / "movingai"
SPLIT = passable_cells(parse_level("..#.\n..#."), ".")


def dijkstra_on_level_ground(open_cells, start, goal):
    return dijkstra(np.where(open_cells, 1, math.inf), start, goal)


every_search = pytest.mark.parametrize("search", [bfs, astar, dijkstra_on_level_ground])


def test_paths_agree_with_networkx():
    random = Random(18)
    for _ in range(200):
        open_cells, *ends = random_map(random)
        graph, costs = graph_of(open_cells), random_costs(random, open_cells)
        assert_cheapest(bfs(open_cells, *ends), graph, *ends)
        assert_cheapest(astar(open_cells, *ends), graph, *ends)
        assert_cheapest(astar(open_cells, *ends, True), graph_of(open_cells, diagonal=True), *ends)
        assert_cheapest(dijkstra(costs, *ends), graph_of(open_cells, costs), *ends)


def test_fields_and_fills_agree_with_networkx():
    random = Random(19)
    for _ in range(200):
        open_cells, start, goal = random_map(random)
        graph, field = graph_of(open_cells), distance_field(open_cells, goal)
        steps = networkx.single_source_shortest_path_length(graph, goal)
        assert flood_fill(open_cells, goal) == set(steps)
        for (y, x), value in np.ndenumerate(field):
            assert value == steps.get((x, y), math.inf)
        walk = [start]
        while cell := downhill(field, walk[-1]):
            walk.append(cell)
        assert_cheapest(walk if walk[-1] == goal else None, graph, start, goal)


@pytest.mark.skipif(not MOVING_AI.is_dir(), reason="the Moving AI benchmark is not present")
def test_all_the_moving_ai_lengths():
    _, rows = (MOVING_AI / "random-32-32-10.map").read_text(encoding="utf-8").split("map\n")
    open_cells = passable_cells(parse_level(rows), ".")
    problems = np.loadtxt(MOVING_AI / "random-32-32-10.map.scen", skiprows=1, usecols=range(4, 9))
    assert len(problems) == 461
    for start_x, start_y, goal_x, goal_y, length in problems:
        path = astar(open_cells, (start_x, start_y), (goal_x, goal_y), diagonal=True)
        assert path_cost(path) == approx(length, abs=1e-6)


@every_search
def test_the_path_from_a_cell_to_itself(search):
    assert search(SPLIT, (1, 1), (1, 1)) == [(1, 1)]


@every_search
@pytest.mark.parametrize("cell", [(3, 0), (2, 0), (-1, 0), (0, -1), (4, 0), (0, 2)])
def test_there_is_no_path_to_or_from_the_far_side_a_wall_or_off_the_map(search, cell):
    assert search(SPLIT, (0, 0), cell) is None
    assert search(SPLIT, cell, (0, 0)) is None


@pytest.mark.parametrize("cell", [(2, 0), (-1, 0), (0, 2)])
def test_nothing_starts_in_a_wall_or_off_the_map(cell):
    for search in (bfs, astar, dijkstra_on_level_ground):
        assert search(SPLIT, cell, cell) is None
    assert flood_fill(SPLIT, cell) == set()
    assert np.isinf(distance_field(SPLIT, cell)).all()


def test_downhill_leads_out_of_a_wall_but_not_on_to_the_map():
    field = distance_field(SPLIT, (0, 0))
    assert downhill(field, (2, 0)) == (1, 0)
    assert downhill(field, (-1, 0)) is None


@every_search
def test_any_pair_of_whole_numbers_is_a_cell(search):
    assert search(SPLIT, [0, 0], np.array([1, 0])) == [(0, 0), (1, 0)]
    assert search(SPLIT, Vec2(0.0, 0.0), Vec2(1.0, 0.0)) == [(0, 0), (1, 0)]


@pytest.mark.parametrize("costs", [[[1, -1]], [[1, math.nan]], [[True, False]], [["#", "."]]])
def test_what_is_not_a_cost_is_refused(costs):
    with pytest.raises(ValueError, match="0 or more"):
        dijkstra(np.array(costs), (0, 0), (1, 0))


@pytest.mark.parametrize("search", [bfs, astar])
@pytest.mark.parametrize("not_a_map", [parse_level(".#."), [[True, False, True]]])
def test_what_is_not_a_map_is_refused(search, not_a_map):
    with pytest.raises(TypeError, match="passable_cells"):
        search(not_a_map, (0, 0), (2, 0))


@pytest.mark.parametrize(
    "search",
    [
        lambda costs: bfs(costs, (0, 0), (2, 0)),
        lambda costs: astar(costs, (0, 0), (2, 0)),
        lambda costs: flood_fill(costs, (0, 0)),
        lambda costs: distance_field(costs, (0, 0)),
        lambda costs: list(watch_search(costs, (0, 0), (2, 0))),
    ],
)
def test_costs_are_not_taken_for_a_map_without_walls(search):
    with pytest.raises(TypeError, match=r"isfinite\(costs\)"):
        search(np.array([[1, np.inf, 1]]))


def test_free_ground_does_not_trap_dijkstra():
    assert dijkstra(np.zeros((1, 3)), (0, 0), (2, 0)) == [(0, 0), (1, 0), (2, 0)]


def test_a_loop_of_parents_is_an_error_not_a_hang():
    with pytest.raises(ValueError, match="loop"):
        trace_path({(0, 0): (1, 0), (1, 0): (0, 0)}, (1, 0))
