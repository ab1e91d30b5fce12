"""Checks for lesson 15, Breadth-first search."""

from collections import deque

import numpy as np

from arcadelib.engine.watchdog import TookTooLong
from arcadelib.exercises import Exercise, Mistake, any_order
from arcadelib.exercises.drawing import bars, grids
from arcadelib.exercises.mazes import (
    any_trip,
    draw_trip,
    judge_path,
    maze,
    path_fault,
    path_mistakes,
    trip,
)
from arcadelib.grid import DOWN, LEFT, RIGHT, UP, is_open, step_cell
from arcadelib.search import bfs, flood_fill, neighbors, trace_path
from arcadelib.search_steps import watch_search

RANDOM_CASES = 10
DIRECTIONS = (RIGHT, DOWN, LEFT, UP)
WORK_PER_CELL = 20
SEARCHES = ["bfs", "flood_fill", "astar", "dijkstra", "distance_field", "watch_search"]

GOES_IN_CIRCLES = Mistake(
    "The frontier never empties. Note each cell as reached when you add it to the frontier, and "
    "add only cells that have not been reached.",
    raises=TookTooLong,
)


def draw_cells(screen, got, expected, open_cells, start):
    grids(screen, open_cells, got, expected, start=start, joined=False)


def swapped(open_cells, cell):
    height, width = open_cells.shape
    around = [step_cell(cell, direction) for direction in DIRECTIONS]
    return [(x, y) for x, y in around if 0 <= x < width and 0 <= y < height and open_cells[x, y]]


@Exercise(
    "neighbors",
    hints=[
        "Write the four candidates in a list, starting with `(x + 1, y)`, and loop over it.",
        "A candidate must pass three tests: its x is on the map, its y is on the map, and it is "
        "open. Get the limits from `height, width = open_cells.shape`.",
        "Keep `(nx, ny)` if `0 <= nx < width and 0 <= ny < height and open_cells[ny, nx]`. `and` "
        "stops at the first test that fails, so the array is read only when that is safe.",
    ],
    library=["is_open", "on_map", "eight_neighbors"],
)
def test_neighbors(answer, random):
    answer.matches(
        neighbors,
        [
            (maze("... ... ..."), (1, 1)),
            (maze("... ..# ..."), (1, 1)),
            (maze("... ... ..."), (0, 0)),
            (maze("... ... ..."), (2, 2)),
            (maze(".... ...."), (2, 1)),
            (maze(".. .. .. .."), (1, 2)),
            (maze("."), (0, 0)),
        ]
        + [any_trip(random)[:2] for _ in range(2 * RANDOM_CASES)],
        judge=any_order,
        draw=draw_cells,
        mistakes=[
            Mistake(
                "This includes a cell at -1. Numpy reads -1 as the far side of the map and raises "
                "no error, so test that x and y are at least 0 yourself.",
                when=lambda got, *_: np.min(got) < 0,
            ),
            Mistake(
                "This reads `open_cells[x, y]`. The row comes first: `open_cells[y, x]`.",
                when=lambda got, _, *case: any_order(got, swapped(*case)),
            ),
            Mistake(
                "This reads past the edge. Test `x < width` and `y < height` before you read the "
                "array, and remember that `shape` is `(height, width)`.",
                raises=IndexError,
            ),
            Mistake(
                "A neighbour is exactly one step right, down, left or up: not a diagonal, and "
                "not the cell itself.",
                when=lambda got, _, grid, cell: (np.abs(np.subtract(got, cell)).sum(1) != 1).any(),
            ),
            Mistake(
                "This includes a wall. Keep a cell only if `open_cells[y, x]` is `True`.",
                when=lambda got, _, open_cells, cell: not all(open_cells[y, x] for x, y in got),
            ),
            Mistake(
                "This finds no neighbours at all. The map holds truth values, not characters: "
                "write `if open_cells[y, x]`, with no `== '.'` or `is True`.",
                like=lambda open_cells, cell: [],
            ),
            Mistake(
                "An open neighbour is missing. Row 0 and column 0 are on the map, and `shape` is "
                "`(height, width)`, in that order.",
                when=lambda got, expected, *_: len(got) < len(expected),
            ),
        ],
    )


@Exercise(
    "flood_fill",
    hints=[
        "Keep two collections, both holding only `start` at first: the set `reached` and the "
        "deque `frontier`. Deal with a start that is not open before either.",
        "`while frontier:` take one cell out with `popleft()`, and loop over its `neighbors`.",
        "For each neighbour, `if cell not in reached:` add it to `reached` and append it to "
        "`frontier`. When the loop ends, return `reached`.",
    ],
    library=SEARCHES,
)
def test_flood_fill(answer, random):
    answer.matches(
        flood_fill,
        [
            (maze(".#."), (0, 0)),
            (maze("....#."), (0, 0)),
            (maze("..#. ..#. ##.."), (1, 0)),
            (maze("..... .###. ...#."), (2, 2)),
            (maze(".#."), (1, 0)),
            (maze("..."), (-1, 0)),
        ]
        + [any_trip(random, walls=0.35)[:2] for _ in range(RANDOM_CASES)],
        draw=draw_cells,
        unchanged=True,
        mistakes=[
            GOES_IN_CIRCLES,
            Mistake(
                "A number turned up where a cell should be. A queue of one cell is "
                "`deque([start])`; `deque(start)` holds its two numbers.",
                like=lambda open_cells, start: neighbors(open_cells, start[0]),
                raises=TypeError,
            ),
            Mistake(
                "The start is in a wall or off the map, so nothing can be reached: return `set()`.",
                when=lambda got, expected, *_: not expected,
            ),
            Mistake(
                "The start itself counts as reached. A set holding one cell is `{start}`; "
                "`set(start)` holds its two numbers.",
                when=lambda got, _, open_cells, start: start not in got,
            ),
            Mistake(
                "The flood stops early. Each new cell must join the frontier, so that its own "
                "neighbours get their turn, and `return` belongs after the loop.",
                when=lambda got, expected, *_: set(got) < expected,
            ),
        ],
    )


def count_with_a_list(open_cells, start):
    reached = [start]
    frontier = deque([start])
    while frontier:
        for cell in neighbors(open_cells, frontier.popleft()):
            if cell not in reached:
                reached.append(cell)
                frontier.append(cell)
    return len(reached)


def count_with_a_set(open_cells, start):
    reached, ring = {start}, {start}
    while ring:
        ring = {cell for inner in ring for cell in neighbors(open_cells, inner)} - reached
        reached |= ring
    return len(reached)


def count_work(room_size, width, height):
    """room_size(np.ones(({height}, {width}), dtype=bool), (0, 0))
    # and count how many times it compares, stores or looks up a cell"""
    work = 0

    class Column(int):
        """An x that notices being used, and hands the habit on to its neighbours."""

        def __hash__(self):
            nonlocal work
            work += 1
            # A tuple remembers its hash. With hashes shared in pairs, filling a set still shows.
            return int(self) // 2

        def __eq__(self, other):
            nonlocal work
            work += 1
            return int(self) == int(other)

        def __add__(self, step):
            return Column(int(self) + step)

        def __sub__(self, step):
            return Column(int(self) - step)

    room_size(np.ones((height, width), dtype=bool), (Column(0), 0))
    return work


def judge_work(got, expected, width, height):
    limit = WORK_PER_CELL * width * height
    return got <= limit or f"It handled {width * height} cells {got} times. The limit is {limit}."


@Exercise(
    "room_size",
    hints=[
        "Which line looks cheap, but does more work the more cells have been reached?",
        "`cell not in reached` reads through a list from its beginning. A set goes straight there.",
        "Begin with `reached = {start}`. A set has `add` where a list has `append`.",
    ],
    library=SEARCHES,
    starter=count_with_a_list,
)
def test_room_size(answer, random):
    answer.matches(
        count_with_a_set,
        [(maze("..#."), (0, 0)), (maze("... ..."), (1, 1))]
        + [any_trip(random, walls=0.35)[:2] for _ in range(RANDOM_CASES)],
        mistakes=[
            GOES_IN_CIRCLES,
            Mistake("A set has no `append`. Use `reached.add(cell)`.", raises=AttributeError),
            Mistake(
                "`set(start)` is a set of the cell's two numbers. Write `{start}`.",
                when=lambda got, expected, _, start: got == expected + len(set(start)),
            ),
        ],
    )
    answer.matches(
        count_with_a_set,
        [(10, 8)],
        driver=count_work,
        judge=judge_work,
        draw=lambda screen, got, expected, *_: bars(screen, got, expected),
        mistakes=[
            Mistake(
                "The count of cells is right, but some `in` still reads through a list or a "
                "deque. Ask a set, and keep that one set: `set(reached)` reads the list too.",
                when=lambda got, expected, *_: got > expected,
            )
        ],
    )


def any_parents(random):
    open_cells, start, goal = any_trip(random)
    *_, last = watch_search(open_cells, start, goal)
    return last.parents, goal


def draw_trace(screen, got, expected, parents, goal):
    width, height = np.max([*parents, goal], axis=0) + 1
    reached = [[(x, y) in parents for x in range(width)] for y in range(height)]
    start = next(cell for cell, parent in parents.items() if parent is None)
    grids(screen, reached, got, expected, start=start, goal=goal)


@Exercise(
    "trace_path",
    hints=[
        "The arrows point backwards, so begin at the goal. First, is it in `parents` at all?",
        "Keep a variable `cell`. While it is not `None`, add it to a list and move on to "
        "`parents[cell]`.",
        "That list runs from the goal to the start. `path[::-1]` is the same list reversed.",
    ],
)
def test_trace_path(answer, random):
    corner = {(0, 0): None, (1, 0): (0, 0), (0, 1): (0, 0), (1, 1): (1, 0)}
    answer.matches(
        trace_path,
        [(corner, (1, 1)), (corner, (0, 1)), (corner, (0, 0)), (corner, (2, 1))]
        + [any_parents(random) for _ in range(RANDOM_CASES)],
        draw=draw_trace,
        unchanged=True,
        mistakes=[
            Mistake(
                "This runs backwards, from the goal to the start. Reverse it.",
                when=lambda got, expected, *_: list(got) == expected[::-1],
            ),
            Mistake(
                "The start is missing. Stop when the cell is `None`, not when its parent is.",
                when=lambda got, expected, *_: list(got) in (expected[1:], expected[:0:-1]),
            ),
            Mistake(
                "The goal is missing. A path includes both ends.",
                when=lambda got, expected, *_: list(got) == expected[:-1],
            ),
            Mistake(
                "`None` only marks the start. It is not a cell, so leave it out.",
                when=lambda got, *_: None in got,
            ),
            Mistake(
                "A goal that is not in `parents` was never reached. Test for that first, and "
                "return `None`.",
                when=lambda got, expected, *_: expected is None,
                raises=KeyError,
            ),
            Mistake(
                "This goal was never reached, so the answer is `None`.",
                when=lambda got, expected, *_: expected is None,
            ),
            Mistake(
                "This returns `None`. So does `path.reverse()`: it changes the list in place.",
                like=lambda parents, goal: None,
            ),
        ],
    )


def the_long_way(moves):
    return Mistake(
        "This is a path, but not a shortest one. Take the oldest cell from the frontier with "
        "`popleft()`, and never change a cell's parent once it has one.",
        when=lambda got, expected, *case: not path_fault(got, *case, moves),
    )


@Exercise(
    "bfs",
    hints=[
        "Start from your `flood_fill`, and replace the set with `parents = {start: None}`.",
        "Give the cell you take from the frontier a name, `current`. Where you added a neighbour "
        "to the set, write `parents[cell] = current`.",
        "Loop `while frontier and goal not in parents`. Afterwards `trace_path(parents, goal)` is "
        "the answer, whether or not the goal was found.",
    ],
    points=2,
    library=SEARCHES,
)
def test_bfs(answer, random):
    answer.matches(
        bfs,
        [
            trip("S.G"),
            trip("S#G ..."),
            trip("S.#G"),
            (maze(".."), (1, 0), (1, 0)),
            trip("S.G .#. ..."),
            trip("S.. .#. G.."),
            trip("G.S .#. ..."),
            trip("G.. .#. S.."),
            (maze("..#"), (0, 0), (2, 0)),
            (maze("#.."), (0, 0), (2, 0)),
            (maze("..."), (-1, 0), (2, 0)),
            (maze("..."), (0, 0), (3, 0)),
        ]
        + [any_trip(random) for _ in range(RANDOM_CASES)],
        judge=judge_path,
        draw=draw_trip,
        unchanged=True,
        mistakes=[
            Mistake(
                "Either the frontier never empties or the parents form a loop. Give a cell a "
                "parent only if it has none, and begin with `{start: None}`.",
                raises=TookTooLong,
            ),
            *path_mistakes(),
            the_long_way(neighbors),
        ],
    )


def slides(open_cells, cell):
    stops = []
    for direction in DIRECTIONS:
        stop = cell
        while is_open(open_cells, step_cell(stop, direction)):
            stop = step_cell(stop, direction)
        stops.append(stop)
    return stops


def across_the_ice(open_cells, start, goal):
    routes, seen = [[start]], {start}
    for route in routes:
        if route[-1] == goal:
            return route
        fresh = sorted(set(slides(open_cells, route[-1])) - seen)
        seen.update(fresh)
        routes.extend([*route, stop] for stop in fresh)
    return None


def any_rink(random):
    """Few cells can be stopped on, so the goal is chosen by sliding about."""
    open_cells, start, _ = any_trip(random, walls=0.2)
    goal = start
    for _ in range(8):
        goal = random.choice(slides(open_cells, goal))
    return open_cells, start, goal


@Exercise(
    "fewest_slides",
    hints=[
        "Which line of `bfs` knows how a player moves? Nothing else needs to change.",
        "On ice, a cell's neighbours are the four cells where a slide from it stops.",
        "For each direction `(dx, dy)`, start at `current` and keep stepping "
        "`while is_open(open_cells, (x + dx, y + dy))`. Where you end up is the neighbour.",
    ],
    points=2,
)
def test_fewest_slides(answer, random):
    answer.matches(
        across_the_ice,
        [
            trip("S..G"),
            trip("S.G."),
            trip("S..# ..G."),
            trip("S... ...G"),
            (maze("..."), (1, 0), (1, 0)),
            trip("S..G .... ...."),
            trip("S... .... G..."),
            trip("G..S .... ...."),
            trip("G... .... S..."),
        ]
        + [any_rink(random) for _ in range(RANDOM_CASES)],
        judge=lambda *facts: judge_path(*facts, moves=slides),
        draw=draw_trip,
        mistakes=[
            Mistake(
                "This walks one cell at a time. A move is a whole slide, and the list holds only "
                "the cells where you stop.",
                when=lambda got, _, *case: len(got) > 2 and not path_fault(got, *case),
            ),
            Mistake(
                "Sliding over the goal does not count. You have to stop on it.",
                when=lambda got, expected, *case: expected is None and tuple(got[-1]) == case[-1],
            ),
            Mistake(
                "A slide runs off the map. `is_open` treats the edge as a rock.", raises=IndexError
            ),
            *path_mistakes(),
            Mistake(
                "There is a way here. A slide stops on the last open cell, so look at the "
                "next cell before you move onto it.",
                when=lambda got, *_: got is None,
            ),
            Mistake(
                "One of these moves is not a single slide. Begin each of the four slides "
                "afresh from the cell that you are exploring.",
                when=lambda got, _, *case: path_fault(got, *case, slides).startswith(
                    "There is no move"
                ),
            ),
            the_long_way(slides),
        ],
    )
