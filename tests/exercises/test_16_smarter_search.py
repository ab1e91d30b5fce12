"""Checks for lesson 16, Smarter search."""

import math

import numpy as np

from arcadelib.engine.palette import PANEL, SLATE, WHITE
from arcadelib.engine.watchdog import TookTooLong
from arcadelib.exercises import Exercise, Mistake, close
from arcadelib.exercises.drawing import EXPECTED, GIVEN, YOURS, grids, line, plot, point
from arcadelib.exercises.mazes import any_trip, draw_trip, maze, path_fault, path_mistakes, trip
from arcadelib.grid import as_cell
from arcadelib.search import (
    astar,
    bfs,
    dijkstra,
    distance_field,
    downhill,
    eight_neighbors,
    manhattan,
    neighbors,
    path_cost,
)

RANDOM_CASES = 8
MOST_CELLS_SEEN = 30
SEARCHES = ["bfs", "astar", "dijkstra", "distance_field", "watch_search"]
INF = math.inf
# A search that adds up its estimates along the way takes the wrong turning here.
WINDING = ".#..#.# ....... ..##... .#.#.#. G#.#..S"

NEVER_ENDS = Mistake(
    "Either the frontier never empties or the parents form a loop. Accept a route only when it is "
    "strictly cheaper than the best so far, with `<`, and begin with `best = {start: 0}`.",
    raises=TookTooLong,
)


def ground(*rows):
    return np.array(rows, dtype=float)


def any_ground(random, prices=(1, 1, 2, 5, 9)):
    open_cells, start, goal = any_trip(random, walls=0.15)
    costs = np.reshape(random.choices(prices, k=open_cells.size), open_cells.shape)
    return np.where(open_cells, costs, INF), start, goal


def draw_numbers(screen, left, title, color, values, marked=(), path=None):
    """A grid of numbers in one half of the picture, with some cells ringed or a path over it."""
    rows, columns = np.shape(values)
    side = min(200 / columns, 200 / rows, 44)
    corner = np.array([left + 110, 145]) - np.array([columns, rows]) * side / 2
    screen.text(title, (left + 110, corner[1] - 14), color, size=14, align="center", bold=True)
    for (y, x), value in np.ndenumerate(values):
        box = (*(corner + np.multiply((x, y), side)), side - 1, side - 1)
        screen.rect(box, PANEL if np.isfinite(value) else SLATE)
        if (x, y) in marked:
            screen.rect(box, color, width=2)
    if path is not None and len(path):
        centers = corner + (np.array(path, float) + 0.5) * side
        screen.polyline(centers, color, width=side / 3, alpha=0.55)
    for (y, x), value in np.ndenumerate(values):
        center = corner + np.add((x, y), 0.5) * side
        screen.text(f"{value:g}", center, WHITE, size=12, align="center")


def draw_priced_paths(screen, got, expected, costs, start, goal):
    draw_numbers(screen, 0, "yours", YOURS, costs, [start, goal], got)
    draw_numbers(screen, 220, "expected", EXPECTED, costs, [start, goal], expected)


def total(costs, path):
    return path_cost(path, costs)


def any_route(random):
    costs, start, goal = any_ground(random)
    return costs, bfs(np.isfinite(costs), start, goal) or [start]


@Exercise(
    "route_cost",
    hints=[
        "Add up one number from `costs` for each cell that you step into.",
        "You never step into the first cell. `path[1:]` is all the others.",
        "Loop `for x, y in path[1:]`, and add `costs[y, x]` to a total.",
    ],
    library=["path_cost"],
)
def test_route_cost(answer, random):
    square = ground([7, 5], [2, 1])
    answer.matches(
        total,
        [(square, [(0, 0), (1, 0), (1, 1)]), (square, [(1, 0)])]
        + [any_route(random) for _ in range(RANDOM_CASES)],
        draw=lambda screen, got, expected, costs, path: draw_numbers(
            screen, 110, "the path, from the ringed cell", GIVEN, costs, path[:1], path
        ),
        mistakes=[
            Mistake(
                "This pays for the first cell too. You are already standing on it.",
                like=lambda costs, path: sum(costs[y, x] for x, y in path),
            ),
            Mistake(
                "This pays for the cells that you leave. Pay for those you enter.",
                like=lambda costs, path: sum(costs[y, x] for x, y in path[:-1]),
            ),
            Mistake(
                "This reads `costs[x, y]`. The row comes first.",
                like=lambda costs, path: sum(costs[cell] for cell in path[1:]),
            ),
        ],
    )


def judge_cheapest(got, expected, costs, start, goal):
    if got is None or expected is None:
        return got is expected
    if fault := path_fault(got, np.isfinite(costs), start, goal):
        return fault
    paid, least = path_cost([as_cell(cell) for cell in got], costs), path_cost(expected, costs)
    return close(paid, least) or f"This path costs {paid:g}, but there is one for {least:g}."


@Exercise(
    "dijkstra",
    hints=[
        "Start from breadth-first search. The frontier becomes `[(0, start)]`, and there is a "
        "second dictionary, `best = {start: 0}`.",
        "`cost_so_far, current = heapq.heappop(frontier)`. If that is the goal, trace the path. "
        "A neighbour `(x, y)` would cost `cost_so_far + costs[y, x]`.",
        "`if cost < best.get(cell, math.inf):` set `best[cell]` and `parents[cell]`, and "
        "`heapq.heappush(frontier, (cost, cell))`. After the loop, return `None`.",
    ],
    points=2,
    library=SEARCHES,
)
def test_dijkstra(answer, random):
    answer.matches(
        dijkstra,
        [
            (ground([1, 1, 1]), (0, 0), (2, 0)),
            (ground([1, 9, 1], [1, 1, 1]), (0, 0), (2, 0)),
            (ground([1, 2, 1], [1, 1, 1]), (0, 0), (2, 0)),
            (ground([1, 1, 1], [1, 9, 1]), (2, 1), (0, 1)),
            (ground([1, 1, INF, 1]), (0, 0), (3, 0)),
            (ground([4, 1]), (0, 0), (0, 0)),
            (ground([INF, 1]), (0, 0), (1, 0)),
            (ground([1, INF]), (0, 0), (1, 0)),
            (ground([1, 1]), (-1, 0), (1, 0)),
            (ground([1, 0.9, 1], [0.25, 0.25, 0.25]), (0, 0), (2, 0)),
            (ground([0, 0, 0], [0, 0, 0]), (0, 0), (2, 1)),
        ]
        + [any_ground(random) for _ in range(RANDOM_CASES)],
        judge=judge_cheapest,
        draw=draw_priced_paths,
        unchanged=True,
        mistakes=[
            NEVER_ENDS,
            Mistake("The row comes first: a cell `(x, y)` costs `costs[y, x]`.", raises=IndexError),
            Mistake(
                "This path includes a wall. `neighbors` and the test of the start both need "
                "`np.isfinite(costs)`: to Python, `inf` counts as `True`.",
                when=lambda got, _, costs, *ends: any(costs[y, x] == INF for x, y in got),
            ),
            *path_mistakes(np.isfinite),
            Mistake(
                "This takes few steps but pays too much. The heap must be ordered by cost: push "
                "`(cost, cell)`, with the cost first, and add `costs[y, x]` for each step, not 1.",
                when=lambda got, expected, *_: len(got) < len(expected),
            ),
            Mistake(
                "This detour costs more than it saves. Order the heap by the whole cost from the "
                "start, not by the cost of the last step.",
                when=lambda got, expected, *_: len(got) >= len(expected),
            ),
        ],
    )


def draw_blocks(screen, got, expected, a, b):
    blocks = line([a, (b[0], a[1]), b], EXPECTED, f"{expected} steps")
    plot(screen, blocks, point(a, GIVEN, "a"), point(b, GIVEN, "b"))


@Exercise(
    "manhattan",
    hints=[
        "How many steps across? How many up or down?",
        "A number of steps is never negative, whichever way you go. `abs` drops a minus sign.",
        "Take `abs` of the difference in x, and `abs` of the difference in y, and add them.",
    ],
)
def test_manhattan(answer, random):
    def anywhere():
        return random.randint(0, 20), random.randint(0, 20)

    answer.matches(
        manhattan,
        [((1, 5), (4, 1)), ((4, 1), (1, 5)), ((2, 2), (2, 2))]
        + [(anywhere(), anywhere()) for _ in range(RANDOM_CASES)],
        draw=draw_blocks,
        mistakes=[
            Mistake("This is the straight line. Count steps across and down.", like=math.dist),
            Mistake(
                "The two differences cancel. Take `abs` of each one before you add them.",
                when=lambda got, _, a, b: abs(got) == abs(a[0] - b[0] + a[1] - b[1]),
            ),
        ],
    )


def judge_shortest(got, expected, open_cells, start, goal, diagonal=False):
    if got is None or expected is None:
        return got is expected
    if fault := path_fault(
        got, open_cells, start, goal, eight_neighbors if diagonal else neighbors
    ):
        return fault
    length, least = path_cost(got), path_cost(expected)
    return close(length, least) or f"This path is {length:.3g} long, but {least:.3g} is possible."


def cells_seen(astar, start, goal):
    """astar(np.ones((11, 11), dtype=bool), {start}, {goal})
    # and note which cells of the map it reads"""
    seen = set()

    class Watched(np.ndarray):
        def __getitem__(self, key):
            if isinstance(key, tuple) and not any(isinstance(part, slice) for part in key):
                seen.add((int(key[1]), int(key[0])))
            return super().__getitem__(key)

    astar(np.ones((11, 11), dtype=bool).view(Watched), start, goal)
    return seen


ASTAR = Exercise(
    "astar",
    hints=[
        "Start from your `dijkstra`. Choose the two tools first: `neighbors` and `manhattan`, or "
        "with `diagonal`, `eight_neighbors` and `octile`.",
        "The number in the heap is no longer the cost so far, so read that from `best[current]`. "
        "A step costs `math.dist(current, cell)`.",
        "Store `best[cell] = cost`, but push `(cost + to_go, to_go, cell)`, where `to_go` is the "
        "estimate from `cell` to the goal.",
    ],
    points=2,
    library=SEARCHES,
)


@ASTAR
def test_astar_finds_shortest_paths(answer, random):
    straight = [
        trip("S.G"),
        trip("S#G ..."),
        trip("S.#G"),
        (maze(".."), (1, 0), (1, 0)),
        (maze("#."), (0, 0), (1, 0)),
        (maze(".#"), (0, 0), (1, 0)),
        (maze(".."), (-1, 0), (1, 0)),
        trip("#... ..#G S..."),
        trip("..... ...#G S...."),
    ]
    slanting = [
        "S. .G",
        "S# .G",
        "S# #G",
        "S... .#.. ...G",
        "S.... ...#G ..###",
        "S.... ...#G #.#..",
        "S..... ..#... .....G .#....",
    ]
    answer.matches(
        astar,
        straight
        + [(*trip(rows), True) for rows in [*slanting, WINDING]]
        + [(*any_trip(random), index % 2 == 1) for index in range(RANDOM_CASES)],
        judge=judge_shortest,
        draw=draw_trip,
        unchanged=True,
        mistakes=[
            NEVER_ENDS,
            Mistake(
                "This cuts the corner of a wall. `eight_neighbors` knows not to.",
                when=lambda got, _, open_cells, start, goal, diagonal: (
                    path_fault(got, open_cells, start, goal, eight_neighbors)
                    and not path_fault(got, open_cells | True, start, goal, eight_neighbors)
                    and all(open_cells[y, x] for x, y in got)
                    and start != goal
                ),
            ),
            *path_mistakes(),
            Mistake(
                "On a winding path this goes astray. Are estimates leaking into the cost? The "
                "number that you pop includes one, so take the cost so far from `best[current]`.",
                when=lambda got, _, open_cells, *rest: (
                    got is not None and np.array_equal(open_cells, maze(WINDING))
                ),
            ),
            Mistake(
                "With diagonals, three things change: the moves are `eight_neighbors`, a step "
                "costs `math.dist(current, cell)`, and the estimate is `octile`, because "
                "`manhattan` would overestimate.",
                when=lambda got, _, open_cells, start, goal, diagonal: got is not None,
            ),
            Mistake(
                "The search was lured the wrong way. Order the heap by cost so far plus estimate, "
                "keep the estimate out of `best`, and let a cheaper route replace an earlier one.",
                when=lambda got, _, *case: not path_fault(got, *case),
            ),
        ],
    )


@ASTAR
def test_astar_heads_for_the_goal(answer):
    answer.matches(
        astar,
        [((3, 5), (8, 5))],
        driver=cells_seen,
        judge=lambda got, *_: (
            len(got) <= MOST_CELLS_SEEN
            or f"It looked at {len(got)} cells. The limit here is {MOST_CELLS_SEEN}."
        ),
        draw=lambda screen, got, expected, start, goal: grids(
            screen, np.ones((11, 11)), got, expected, start=start, goal=goal, joined=False
        ),
        mistakes=[
            Mistake(
                "The paths are right, but the search spreads in every direction. Add the estimate "
                "from each new cell to the goal to the number that you push.",
                when=lambda got, *_: len(got) > MOST_CELLS_SEEN,
            )
        ],
    )


def a_step_costs_one(costs, cell, goal):
    (x, y), (goal_x, goal_y) = cell, goal
    return abs(goal_x - x) + abs(goal_y - y)


def at_the_best_price(costs, cell, goal):
    return manhattan(cell, goal) * costs.min()


def true_cost(costs, cell, goal):
    path = dijkstra(costs, cell, goal)
    return path_cost(path, costs) if path else INF


def judge_estimate(got, expected, *case):
    truth = true_cost(*case)
    if got > truth and not close(got, truth):
        return f"The estimate is {got:g}, but the trip can be made for {truth:g}."
    return got > expected or close(got, expected) or f"An estimate of {expected:g} would be safe."


def draw_estimate(screen, got, expected, costs, cell, goal):
    title = "the cheapest trip"
    draw_numbers(screen, 110, title, GIVEN, costs, [cell, goal], dijkstra(costs, cell, goal))


@Exercise(
    "road_estimate",
    hints=[
        "`manhattan` counts steps. What does it assume about the cost of each?",
        "Imagine the luckiest trip there could be on this map. What would every step cost?",
        "`costs.min()` is the smallest number in the array. Multiply by it.",
    ],
    library=["dijkstra", "watch_search"],
    starter=a_step_costs_one,
)
def test_road_estimate(answer, random):
    answer.matches(
        at_the_best_price,
        [
            (ground([0.25, 0.25, 0.25]), (0, 0), (2, 0)),
            (ground([1, 1, 1, 1, 1], [0.25] * 5), (0, 0), (4, 0)),
            (ground([0.1, 0.1], [0.1, 0.1]), (0, 0), (1, 1)),
            (ground([3, 3, 3], [3, 3, INF]), (0, 1), (2, 0)),
            (ground([1, 1]), (1, 0), (1, 0)),
        ]
        + [any_ground(random, random.sample([0.2, 0.5, 1, 3], 2)) for _ in range(RANDOM_CASES)],
        judge=judge_estimate,
        draw=draw_estimate,
        mistakes=[
            Mistake(
                "This suits one kind of road only. Find the cheapest ground from `costs`.",
                like=lambda costs, cell, goal: manhattan(cell, goal) / 4,
            ),
            Mistake(
                "This overestimates. Suppose that every step is on the cheapest ground of the "
                "whole map, not on average ground or the ground underfoot.",
                when=lambda got, _, *case: got > true_cost(*case),
            ),
            Mistake(
                "This is safe but too timid: the lower the estimate, the more A* explores. No "
                "step can cost less than the cheapest cell.",
                when=lambda got, expected, *_: got < expected,
            ),
        ],
    )


def draw_fields(screen, got, expected, open_cells, goal):
    draw_numbers(screen, 220, "expected", EXPECTED, expected)
    if got is not None:
        differ = np.argwhere(got != expected).tolist() if np.shape(got) == expected.shape else []
        draw_numbers(screen, 0, "yours", YOURS, got, [(x, y) for y, x in differ])


@Exercise(
    "distance_field",
    hints=[
        "This is a flood fill from the goal that writes down a number for each cell it reaches.",
        "Begin with `field = np.full(open_cells.shape, math.inf)` and a 0 at the goal. A cell "
        "that still holds `inf` has not been reached.",
        "Take `(x, y)` with `popleft()`. For each neighbour that is still `inf`, write "
        "`field[y, x] + 1` in its place and append it to the frontier.",
    ],
    library=SEARCHES,
)
def test_distance_field(answer, random):
    answer.matches(
        distance_field,
        [
            (maze("...#."), (0, 0)),
            (maze("... ... ..."), (1, 0)),
            (maze(".... .##. ...."), (0, 0)),
            (maze(".#."), (1, 0)),
            (maze("..."), (-1, 0)),
        ]
        + [any_trip(random)[:2] for _ in range(RANDOM_CASES)],
        draw=draw_fields,
        unchanged=True,
        mistakes=[
            Mistake(
                "Only a cell that still holds `inf` should join the frontier.", raises=TookTooLong
            ),
            Mistake("The row comes first: the array is `field[y, x]`.", raises=IndexError),
            Mistake(
                "The goal is in a wall or off the map, so every cell should hold `inf`.",
                when=lambda got, expected, *_: np.isinf(expected).all(),
            ),
            Mistake(
                "Walls and cells with no way to the goal hold `math.inf`. Fill the array with it.",
                when=lambda got, expected, *_: np.isfinite(np.array(got)[np.isinf(expected)]).any(),
            ),
            Mistake(
                "The field is flipped about its diagonal. Write to `field[y, x]`.",
                when=lambda got, expected, *_: close(got, expected.T),
            ),
            Mistake(
                "Some distances are too long. Take the oldest cell, with `popleft()`, start the "
                "goal at 0, and give each neighbour one more than the cell it was reached from.",
                when=lambda got, expected, *_: (got >= expected).all(),
            ),
        ],
    )


def judge_downhill(got, expected, field, cell):
    if got is None or expected is None:
        return got is expected
    x, y = as_cell(got)
    return (x, y) in neighbors(field < INF, cell) and field[y, x] == field[expected[::-1]]


def draw_downhill(screen, got, expected, field, cell):
    for left, title, color, step in [
        (0, "yours", YOURS, got),
        (220, "expected", EXPECTED, expected),
    ]:
        draw_numbers(screen, left, title, color, field, [cell], step and [cell, step])


def any_slope(random):
    open_cells, cell, goal = any_trip(random)
    return distance_field(open_cells, goal), cell


@Exercise(
    "downhill",
    hints=[
        "Keep the best cell so far, `None` at first, and the height to beat: the cell's own.",
        "`neighbors(np.isfinite(field), cell)` gives the neighbours that are on the map and have "
        "a distance.",
        "For each of them, `if field[y, x] < lowest:` remember both the height and the cell. "
        "Return the cell.",
    ],
)
def test_downhill(answer, random):
    answer.matches(
        downhill,
        [
            (ground([0, 1, 2]), (2, 0)),
            (ground([0, 1, 2]), (0, 0)),
            (ground([2, 1, 0]), (0, 0)),
            (ground([0, INF, INF, INF]), (2, 0)),
            (ground([9, 3, 9], [1, 5, 4], [9, 2, 9]), (1, 1)),
            (ground([9, 3, 9], [4, 5, 2], [9, 1, 9]), (1, 1)),
            (ground([2, 2]), (0, 0)),
            (ground([0, 1, 2]), (-1, 0)),
            (ground([0, 1, 2]), (3, 0)),
        ]
        + [any_slope(random) for _ in range(RANDOM_CASES)],
        judge=judge_downhill,
        draw=draw_downhill,
        mistakes=[
            Mistake(
                "This reads outside the array. Return `None` unless `on_map(field, cell)`, take "
                "care at the edges, and index with `[y, x]`.",
                raises=IndexError,
            ),
            Mistake(
                "Numpy reads -1 as the far side of the map. Use `on_map`.",
                when=lambda got, _, field, cell: min(*got, *cell) < 0,
            ),
            Mistake(
                "No neighbour is lower than this cell, so return `None`. Otherwise a chaser that "
                "has arrived would step off the goal again.",
                when=lambda got, expected, *_: expected is None,
            ),
            Mistake(
                "This misses the goal, whose 0 counts as `False`. Hand `neighbors` the map "
                "`np.isfinite(field)`, not the field itself.",
                when=lambda got, expected, field, _: got is None and field[expected[::-1]] == 0,
            ),
            Mistake(
                "Another neighbour is lower still. Look at all four before you choose.",
                when=lambda got, expected, field, _: field[got[1], got[0]] > field[expected[::-1]],
            ),
        ],
    )


def tunnel(open_cells, start, goal):
    return dijkstra(np.where(open_cells, 1, 1 + open_cells.size), start, goal)


def round_a_wall(length):
    corridor = "." * length
    return trip(f"S{corridor} {'#' * length}. G{corridor}")


def round_the_bends(width):
    """The goal is one wall from the start, or about `width` squared steps with no digging."""
    floor, wall = "." * width, "#" * (width - 1)
    bends = [floor, f"{wall}.", floor, f".{wall}"] * (width // 2)
    rows = [f".#{row}" for row in bends]
    return trip(" ".join([f"G#S{floor[1:]}", *rows[1:], f"..{floor}"]))


def walls_dug(path, open_cells):
    return sum(not open_cells[y, x] for x, y in map(as_cell, path))


def judge_tunnel(got, expected, open_cells, start, goal):
    if fault := path_fault(got, open_cells | True, start, goal):
        return fault
    dug, fewest = walls_dug(got, open_cells), walls_dug(expected, open_cells)
    if dug > fewest:
        return f"Walls dug: {dug}. It can be done with {fewest}."
    excess = f"This takes {len(got) - 1} steps, but {len(expected) - 1} would dig no more."
    return len(got) == len(expected) or excess


@Exercise(
    "digging_route",
    hints=[
        "You need no new search. What map of costs would make `dijkstra` want the same as you?",
        "Floor costs 1, so that steps count for something. A wall must cost more than the longest "
        "detour there could be.",
        "No path has more steps than the map has cells, `open_cells.size`. "
        "`np.where(open_cells, a, b)` is an array with `a` for floor and `b` for wall.",
    ],
    points=2,
)
def test_digging_route(answer, random):
    answer.matches(
        tunnel,
        [
            trip("S#G"),
            trip("S#G ..."),
            trip("S##G .#.."),
            trip("..S.. ..... .G..."),
            trip(".... .##. G..S"),
            trip("S#G .#. .#. .#. .#. .#. ..."),
            (maze(".."), (1, 0), (1, 0)),
        ]
        + [any_trip(random, walls=0.55) for _ in range(RANDOM_CASES)]
        + [round_a_wall(60), round_the_bends(34)],
        judge=judge_tunnel,
        draw=draw_trip,
        mistakes=[
            Mistake(
                "There is always a way, if you dig. Walls should be dear, not infinite.",
                when=lambda got, *_: got is None,
            ),
            Mistake(
                "Walls are too cheap. One wall must cost more than the longest possible detour, "
                "on a map of any size, so no fixed number will do. Work it out from the map.",
                when=lambda got, expected, open_cells, *_: (
                    walls_dug(got, open_cells) > walls_dug(expected, open_cells)
                ),
            ),
            Mistake(
                "This wanders. If floor is free, a long walk is as good as a short one.",
                when=lambda got, expected, *_: len(got) > len(expected),
            ),
        ],
    )
