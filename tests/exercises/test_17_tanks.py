"""Checks for lesson 17, Tanks."""

import math
import textwrap
from collections import deque

import numpy as np

from arcadelib import Vec2
from arcadelib.exercises import Exercise, Mistake, close
from arcadelib.exercises.drawing import (
    EXPECTED,
    FAINT,
    GIVEN,
    YOURS,
    arrow,
    grids,
    line,
    plot,
    point,
    rect,
)
from arcadelib.exercises.mazes import draw_trip, judge_path
from arcadelib.grid import DOWN, LEFT, RIGHT, UP, as_cell
from arcadelib.search import bfs, neighbors, trace_path
from arcadelib.tilemap import clear_shot, find_tiles, passable_cells, snap_to_lane, tiles_under

RANDOM_CASES = 16
ROUTE, SHOOT = ".", ".~"


def level(rows):
    return np.array([list(row) for row in rows.split()])


def any_level(random, tiles):
    columns, rows = random.randint(5, 7), random.randint(3, 4)
    return np.array([random.choices(tiles, k=columns) for _ in range(rows)])


def any_chase(random, tiles):
    """A random level, and two of its ground cells."""
    while len(ground := find_tiles(board := any_level(random, tiles), ".")) < 2:
        pass
    return board, *random.sample(ground, 2)


def true_cells(array):
    return np.argwhere(np.atleast_2d(array))[:, ::-1]


def draw_passable(screen, got, expected, tiles, passable):
    grids(screen, expected, true_cells(got), true_cells(expected), joined=False)


@Exercise(
    "passable_cells",
    hints=[
        "For one tile, the question is `tile in passable`. Ask it of every tile.",
        "`for row in tiles` gives each row, and `for tile in row` gives each character of it.",
        "Build `[[tile in passable for tile in row] for row in tiles]`, and hand it to `np.array`.",
    ],
    library=["find_tiles"],
)
def test_passable_cells(answer, random):
    def same_array(got, expected, *_):
        if not isinstance(got, np.ndarray):
            return "A search needs `.shape` and `[y, x]`. Wrap your lists in `np.array`."
        return got.dtype == bool and np.array_equal(got, expected)

    answer.matches(
        passable_cells,
        [(level(".#. ..#"), "."), (level(".B~ #*."), ".*B"), (level(".#"), "")]
        + [
            (any_level(random, ".B#~*"), "".join(random.sample(".B#~*", random.randint(1, 4))))
            for _ in range(RANDOM_CASES)
        ],
        judge=same_array,
        draw=draw_passable,
        unchanged=True,
        mistakes=[
            Mistake(
                "`in` asks about one character, not a whole array. Loop over the tiles.",
                like=lambda tiles, passable: tiles in passable,
                raises=TypeError,
            ),
            Mistake(
                "The test is inverted: these are the walls. True should mean open.",
                like=lambda tiles, passable: ~passable_cells(tiles, passable),
            ),
            Mistake(
                "Rows and columns are swapped. The outer loop goes over the rows.",
                like=lambda tiles, passable: passable_cells(tiles, passable).T,
            ),
            Mistake(
                "This compares each tile with the whole string. Ask whether it is `in` the string; "
                "`np.isin` needs `list(passable)`.",
                like=lambda tiles, passable: tiles == passable,
            ),
            Mistake(
                "These are numbers. The array should hold True and False: try `dtype=bool`.",
                when=lambda got, expected, *_: got.dtype != bool and np.array_equal(got, expected),
            ),
        ],
    )


def draw_footprint(screen, got, expected, box, size):
    def squares(cells, color, inset):
        side = size * (1 - 2 * inset)
        return [rect(((x + inset) * size, (y + inset) * size, side, side), color) for x, y in cells]

    yours = squares(got or [], YOURS, 0.1)
    plot(screen, *squares(expected, EXPECTED, 0), *yours, rect(box, GIVEN, "rect"))


def cells_between(first, past_last):
    """A version of `tiles_under` that finds the ends of its ranges with these two functions."""

    def version(box, size):
        x, y, width, height = box
        columns = range(first(x / size), past_last((x + width) / size))
        rows = range(first(y / size), past_last((y + height) / size))
        return [(column, row) for row in rows for column in columns]

    return version


@Exercise(
    "tiles_under",
    hints=[
        "Find the range of columns and the range of rows separately, then pair them up.",
        "Divide each edge by `tile_size`. Round the left edge down and the right edge up.",
        "`range(math.floor(x / tile_size), math.ceil((x + width) / tile_size))` is the columns. "
        "Do the same for the rows, and make the rows the outer loop.",
    ],
)
def test_tiles_under(answer, random):
    def any_case():
        corner = (random.randint(-120, 400) / 2 for _ in range(2))
        return (*corner, random.randint(1, 70), random.randint(1, 70)), random.choice([16, 20, 30])

    fixed = [(35, 5, 8, 8), (50, 30, 30, 30), (30, 60, 30, 30), (50, 10, 30, 30), (-2, 0, 30, 30)]
    answer.matches(
        tiles_under,
        [(box, 30) for box in [*fixed, (5, 5, 80, 8)]] + [any_case() for _ in range(RANDOM_CASES)],
        draw=draw_footprint,
        mistakes=[
            Mistake(
                "This counts cells that the rectangle only touches, so a tank could never fit a "
                "gap of its own size. Round the far edge up with `math.ceil`, and add nothing.",
                like=cells_between(math.floor, lambda edge: math.floor(edge) + 1),
            ),
            Mistake(
                "`int` rounds towards zero, so -0.07 becomes column 0. Use `math.floor` or `//`.",
                like=cells_between(int, math.ceil),
            ),
            Mistake(
                "The last column and row are missing. `range` stops short of its end, so round "
                "the far edge up.",
                like=cells_between(math.floor, math.floor),
            ),
            Mistake(
                "These are (row, column). A cell is (x, y), with the column first.",
                when=lambda got, expected, *_: (
                    {(y, x) for x, y in got} == set(expected) != set(got)
                ),
            ),
            Mistake(
                "The right cells, but they should come once each, row by row.",
                when=lambda got, expected, *_: set(map(tuple, got)) == set(expected),
            ),
        ],
    )


def draw_lanes(screen, got, expected, position, direction, lane):
    left, top = (math.floor(number / lane) * lane for number in position)
    plot(
        screen,
        line(
            [
                (left, top),
                (left + lane, top),
                (left + lane, top + lane),
                (left, top + lane),
                (left, top),
            ],
            FAINT,
        ),
        arrow(Vec2(*direction) * lane / 3, GIVEN, "direction", start=position),
        point(position, GIVEN),
        point(expected, EXPECTED),
        point(got, YOURS),
    )


@Exercise(
    "snap_to_lane",
    hints=[
        "There are three cases: going across, going up or down, and standing still.",
        "The nearest multiple of 30 to 96 is `round(96 / 30) * 30`.",
        "If the direction's x is not 0, keep `x` and snap `y`. If its y is not 0, snap `x` and "
        "keep `y`. Otherwise change nothing.",
    ],
)
def test_snap_to_lane(answer, random):
    def any_case():
        # A quarter past a whole number is never halfway between two lanes.
        position = Vec2(random.randint(-40, 200) + 0.25, random.randint(-40, 200) + 0.25)
        return position, random.choice([LEFT, RIGHT, UP, DOWN]), random.choice([10, 16, 30])

    answer.matches(
        snap_to_lane,
        [(Vec2(96, 40), way, 30) for way in (DOWN, RIGHT, UP, LEFT, (0, 0))]
        + [(Vec2(84, 50), way, 30) for way in (DOWN, RIGHT)]
        + [any_case() for _ in range(RANDOM_CASES)],
        draw=draw_lanes,
        mistakes=[
            Mistake(
                "A direction is a plain tuple, so unpack it: `dx, dy = direction`. And a `Vec2` "
                "never changes, so return a new one.",
                raises=AttributeError,
            ),
            Mistake(
                "This snaps along the way the tank is going, which would hold it still. "
                "Snap the other coordinate.",
                like=lambda position, way, lane: snap_to_lane(position, way[::-1], lane),
            ),
            Mistake(
                "Both coordinates were snapped, so the tank could never leave its cell.",
                when=lambda got, _, p, way, lane: (
                    any(way) and close(got, [round(n / lane) * lane for n in p])
                ),
            ),
            Mistake(
                "A tank that is standing still, with direction (0, 0), should not move at all.",
                when=lambda got, _, position, way, lane: not any(way),
            ),
            Mistake(
                "`//` and `int` go to the lane before. Use `round` for the nearest.",
                when=lambda got, expected, p, way, lane: close(sum(expected) - sum(got), lane),
            ),
            Mistake(
                "Left and up are negative. Test whether a component is not 0.",
                when=lambda got, _, position, way, lane: sum(way) < 0 and close(got, position),
            ),
        ],
    )


def draw_shot(screen, got, expected, open_cells, shooter, target):
    shot = [shooter, target]
    yours = shot if got else []
    grids(screen, open_cells, yours, shot if expected else [], start=shooter, goal=target)


def lined_up(a, b):
    return a[0] == b[0] or a[1] == b[1]


@Exercise(
    "clear_shot",
    hints=[
        "Rule out the easy cases first: a cell off the map, or no shared row or column.",
        "In a shared row, the cells between run from the smaller x plus 1 up to, but not "
        "including, the larger x.",
        "`open_cells[y1, min(x1, x2) + 1 : max(x1, x2)].all()` settles a row. A column is the same "
        "with the slice in the first place.",
    ],
)
def test_clear_shot(answer, random):
    row, yard = level("...#.") == ".", level(".#... ..... .#..#") == "."

    def any_case():
        board, (x, y), other = any_chase(random, "...#")
        return board == ".", (x, y), random.choice([other, (x, other[1]), (other[0], y)])

    answer.matches(
        clear_shot,
        [(row, (a, 0), (b, 0)) for a, b in [(0, 2), (0, 4), (4, 0), (0, 3), (3, 0), (1, 1)]]
        + [(yard, (0, 0), (2, 1)), (yard, (1, 0), (1, 2)), (yard, (4, 0), (4, 2))]
        + [(yard.T, (0, 0), (0, 3)), (yard.T, (0, 3), (0, 0)), (yard, (2, 2), (2, 0))]
        + [(row, (-1, 0), (1, 0)), (row, (4, 0), (5, 0)), (row, (0, 0), (0, -1))]
        + [any_case() for _ in range(2 * RANDOM_CASES)],
        draw=draw_shot,
        mistakes=[
            Mistake(
                "One of these cells is off the map, so the answer is False. Check before you "
                "index: numpy takes -1 to mean the far side.",
                when=lambda got, _, cells, a, b: (
                    not all(0 <= x < cells.shape[1] and 0 <= y < len(cells) for x, y in (a, b))
                ),
            ),
            Mistake(
                "These cells share neither a row nor a column, and tanks cannot fire diagonally.",
                when=lambda got, _, cells, a, b: got and not lined_up(a, b),
            ),
            Mistake(
                "This shot goes left or up, and a range from a larger number to a smaller one is "
                "empty. Use `min` and `max`.",
                when=lambda got, _, cells, a, b: got and a > b,
            ),
            Mistake(
                "Only the cells between count. The shooter's and the target's own may be closed.",
                when=lambda got, expected, cells, a, b: (
                    expected and not (cells[a[::-1]] and cells[b[::-1]])
                ),
            ),
            Mistake("Cells are (x, y), but the array is indexed `[y, x]`.", raises=IndexError),
        ],
    )


def to_the_last_cell_explored(open_cells, start, goal):
    parents = {start: None}
    frontier = deque([start])
    while frontier:
        current = frontier.popleft()
        if current == goal:
            break
        for cell in neighbors(open_cells, current):
            if cell not in parents:
                parents[cell] = current
                frontier.append(cell)
    return trace_path(parents, current)


@Exercise(
    "hunting_path",
    hints=[
        "The loop can end in two ways. What is in `current` after each of them?",
        "When the frontier runs dry, `current` is just the last cell explored.",
        "Return the path from inside the loop, at the moment you meet the goal. After the loop, "
        "return `None`.",
    ],
    library=["bfs", "astar", "dijkstra"],
    starter=to_the_last_cell_explored,
)
def test_hunting_path(answer, random):
    chases = [
        (level("..#."), (0, 0), (3, 0)),
        (level("..."), (0, 0), (2, 0)),
        (level(".."), (1, 0), (1, 0)),
        (level("..#"), (0, 0), (2, 0)),
        (level(".#.. ...."), (0, 0), (2, 0)),
    ] + [any_chase(random, "...##") for _ in range(RANDOM_CASES)]
    answer.matches(
        bfs,
        [(board == ".", start, goal) for board, start, goal in chases],
        judge=judge_path,
        draw=draw_trip,
        mistakes=[
            Mistake(
                "This path leads somewhere else. The goal cannot be reached, so return `None`.",
                when=lambda got, expected, *_: expected is None and len(got) > 0,
            ),
            Mistake(
                "No path is `None`, not an empty list.",
                when=lambda got, expected, *_: expected is None and len(got) == 0,
            ),
            Mistake(
                "There is a path here. An empty frontier does not prove failure: the goal may "
                "have been the last cell in it.",
                when=lambda got, expected, *_: got is None,
            ),
        ],
    )


def paths_to_posts(routable, shootable, start, target):
    posts = [
        (x, y) for x, y in true_cells(routable).tolist() if clear_shot(shootable, (x, y), target)
    ]
    return [path for post in posts if (path := bfs(routable, start, post))]


def nearest_post(routable, shootable, start, target):
    return min(paths_to_posts(routable, shootable, start, target), key=len, default=None)


def judge_post(got, expected, routable, shootable, start, target):
    if expected is None or got is None:
        return got is expected
    post = as_cell(got[-1])
    if not clear_shot(shootable, post, target):
        return "There is no clear shot at the target from the last cell of this path."
    return judge_path(got, expected, routable, start, post)


def draw_post(screen, got, expected, routable, shootable, start, target):
    grids(screen, routable, got, expected, start=start, goal=target)
    if water := " ".join(f"({x},{y})" for x, y in true_cells(shootable & ~routable)):
        screen.text(textwrap.fill(f"Bullets can cross {water}", 58), (8, 250), GIVEN, size=12)


@Exercise(
    "path_to_firing_post",
    hints=[
        "Start from `hunting_path`. Only one question in it needs to change.",
        "Breadth-first search explores the nearest cells first, so the first cell with a clear "
        "shot is the one you want.",
        "Stop when `clear_shot(shootable, current, target)`, and trace the path to `current`. "
        "Take neighbours from `routable`.",
    ],
    points=2,
)
def test_path_to_firing_post(answer, random):
    chases = [
        (level("..#. ...."), (0, 0), (3, 1)),
        (level(".#~~ ..~."), (0, 0), (3, 1)),
        (level(".~~."), (0, 0), (3, 0)),
        (level("..#."), (0, 0), (3, 0)),
        (level(".~.. .~#. ...."), (0, 1), (3, 1)),
        (level(".~.. .##. ...."), (0, 1), (3, 1)),
        (level("...#. ~#~#~ ~#~~. ~~~##"), (0, 0), (4, 2)),
        (level(".~~. .##. .##. ...."), (0, 1), (3, 2)),
    ] + [any_chase(random, ".....##~~") for _ in range(RANDOM_CASES)]
    answer.matches(
        nearest_post,
        [(passable_cells(b, ROUTE), passable_cells(b, SHOOT), *ends) for b, *ends in chases],
        judge=judge_post,
        draw=draw_post,
        mistakes=[
            Mistake(
                "This drives all the way to the target. Stop at the first cell with a clear shot.",
                like=lambda routable, _, start, target: bfs(routable, start, target),
            ),
            Mistake(
                "Bullets cross water, though tanks cannot. Give `clear_shot` the `shootable` map.",
                like=lambda routable, _, *ends: nearest_post(routable, routable, *ends),
            ),
            Mistake(
                "This drives over water. Take neighbours from `routable`.",
                when=lambda got, _, routable, shootable, *ends: any(
                    shootable[y, x] and not routable[y, x] for x, y in got
                ),
            ),
            Mistake(
                "The start has a clear shot already, so the path is `[start]`.",
                when=lambda got, expected, *_: len(expected) == 1,
            ),
            Mistake(
                "This finds no path. `return` the path to the post that you found: "
                "the search may never reach `target`.",
                like=lambda *case: None,
            ),
        ],
    )
