"""Checks for lesson 13, polygons.

No case puts a point on an outline, where the library and a textbook answer may fairly disagree.
Random coordinates are whole numbers, so that this can be tested exactly.
"""

import math

import numpy as np

from arcadelib.collision import (
    Rect,
    bounding_rect,
    hash_cells,
    point_in_polygon,
    point_in_rect,
    polygons_overlap,
    rects_overlap,
    segment_hits_polygon,
    segments_cross,
)
from arcadelib.exercises import Exercise, Mistake, any_order, close
from arcadelib.exercises.drawing import (
    EXPECTED,
    FAINT,
    GIVEN,
    OTHER,
    YOURS,
    arrow,
    line,
    plot,
    point,
    points,
    polygon,
    rect,
)
from arcadelib.geometry import crossings, edges, side
from arcadelib.grid import cell_at
from arcadelib.matrix import asteroid_outline
from arcadelib.motion import lerp
from arcadelib.vector import Vec2

TRIANGLE = [(0, 0), (8, 2), (2, 8)]
DART = [(4, 0), (-4, -4), (0, 0), (-4, 4)]
CUP = [(0, 0), (3, 0), (3, 6), (7, 6), (7, 0), (10, 0), (10, 9), (0, 9)]
WALL = [(5, -9), (6, -9), (6, 9), (5, 9)]
RANDOM_CASES = 12
UNPACK = Mistake(
    "A point here may be a plain pair, with no `.x` or `.y`. Unpack it: `x, y = point`.",
    raises=AttributeError,
)


def any_point(random, reach=9):
    return random.randint(-reach, reach), random.randint(-reach, reach)


def any_rock(random, reach=0):
    outline = asteroid_outline([random.choice((3, 5, 9)) for _ in range(6)]).round().astype(int)
    corners = [(x, y) for x, y in (outline + any_point(random, reach)).tolist()]
    return corners[:: random.choice((1, -1))]


def in_general_position(a, b):
    """Whether no corner of either shape is in line with an edge of the other."""
    return all(
        side(start, end, corner) != 0
        for one, other in [(a, b), (b, a)]
        if len(one) > 1
        for start, end in edges(one)
        for corner in other
    )


def random_pairs(make_a, make_b, count=RANDOM_CASES):
    pairs = []
    while len(pairs) < count:
        a, b = make_a(), make_b()
        if in_general_position(a, b):
            pairs.append((a, b))
    return pairs


def steps_and_rocks(random):
    pairs = random_pairs(lambda: [any_point(random), any_point(random)], lambda: any_rock(random))
    return [(*step, rock) for step, rock in pairs]


def x_at(a, b, y):
    return lerp(a, b, (y - a[1]) / (b[1] - a[1])).x


def draw_level(screen, got, expected, a, b, y):
    plot(
        screen,
        line([(min(a[0], b[0]) - 1, y), (max(a[0], b[0]) + 1, y)], FAINT, f"y = {y}"),
        line([a, b], GIVEN),
        point(a, GIVEN, "a"),
        point(b, GIVEN, "b"),
        point((expected, y), EXPECTED),
        point((got, y), YOURS),
    )


@Exercise(
    "edge_x_at",
    hints=[
        "What fraction of the way from `a` to `b` have you gone, by the time you reach `y`?",
        "The fraction is how far `y` is from `ay`, divided by how far `by` is from `ay`. "
        "Go the same fraction of the way from `ax` to `bx`.",
        "With `fraction = (y - ay) / (by - ay)`, the answer is `ax` plus that much of `bx - ax`.",
    ],
    library=["crossings"],
)
def test_edge_x_at(answer, random):
    def any_case():
        (ax, y), (bx, _) = any_point(random), any_point(random)
        ends = [(ax, y - random.randint(1, 6)), (bx, y + random.randint(1, 6))]
        return (*random.sample(ends, 2), y)

    answer.matches(
        x_at,
        [((2, 2), (14, 10), 4), ((14, 10), (2, 2), 4), ((3, 0), (3, 8), 5), ((0, 0), (1, 4), 1)]
        + [any_case() for _ in range(RANDOM_CASES)],
        draw=draw_level,
        mistakes=[
            UNPACK,
            Mistake(
                "An upright edge has no slope to divide by. Divide only by `by - ay`.",
                raises=ZeroDivisionError,
            ),
            Mistake(
                "This is how far across the crossing is from `a`. Add `ax` to it.",
                like=lambda a, b, y: x_at(a, b, y) - a[0],
            ),
            Mistake(
                "The fraction is measured from `a`, so it starts with `y - ay`, not plain `y`.",
                like=lambda a, b, y: x_at(a, b, y + a[1]),
            ),
            Mistake(
                "This goes the wrong way from `a`. Subtract in the same order every time, "
                "and keep the signs: no `abs`.",
                when=lambda got, expected, a, *_: close(got, 2 * a[0] - expected),
            ),
        ],
    )


def crossings_ahead(place, corners):
    return [x for x in crossings(corners, place[1]) if x > place[0]]


def counting_one_way(way):
    def version(place, corners):
        x, y = place
        ends = (edge[::way] for edge in edges(corners))
        return sum(a[1] <= y < b[1] and x_at(a, b, y) > x for a, b in ends) % 2 == 1

    return version


def draw_ray(screen, got, expected, place, corners):
    x, y = place
    ahead = [(at, y) for at in crossings_ahead(place, corners)]
    plot(
        screen,
        polygon(corners, GIVEN),
        arrow((max(bounding_rect(corners).right - x, 0) + 2, 0), FAINT, start=place),
        points(ahead, FAINT, f"crossings: {len(ahead)}"),
        point(place, OTHER, "point"),
    )


@Exercise(
    "point_in_polygon",
    hints=[
        "Loop with `for a, b in edges(polygon)`, and count the edges that the ray crosses.",
        "An edge counts if it passes two tests, in this order: exactly one of its ends has a "
        "greater `y` than the point, and it crosses that level to the right of the point.",
        "The tests are `(ay > y) != (by > y)` and `edge_x_at(a, b, y) > x`. After the loop, "
        "return whether the count is odd.",
    ],
    library=["crossings"],
)
def test_point_in_polygon(answer, random):
    rocks = random_pairs(lambda: [any_point(random, 6)], lambda: any_rock(random), 20)
    answer.matches(
        point_in_polygon,
        [(place, TRIANGLE) for place in [(3, 3), (-2, 3), (7, 7), (3, 11), (0, 5)]]
        + [(place, CUP) for place in [(1, 3), (5, 3), (-2, 3), (8, 3)]]
        + [((1, 0), DART), ((-2, 1), DART), ((-2, 0), DART), ((3, 2), TRIANGLE)]
        + [((-2, 8), TRIANGLE), ((1, 6), CUP), ((5, 0), CUP), ((3, 3), np.array(TRIANGLE[::-1]))]
        + [(place, rock) for [place], rock in rocks],
        draw=draw_ray,
        mistakes=[
            UNPACK,
            Mistake(
                "A level edge has `by - ay` equal to 0. Find the crossing only after you know "
                "that the edge has one end on each side of the ray.",
                raises=ZeroDivisionError,
            ),
            Mistake(
                "One crossing or more is not the rule: a ray from outside goes in and out again. "
                "The count must be odd.",
                like=lambda place, corners: bool(crossings_ahead(place, corners)),
            ),
            Mistake(
                "Exactly one crossing is not the rule. Three or five also mean inside.",
                like=lambda place, corners: len(crossings_ahead(place, corners)) == 1,
            ),
            Mistake(
                "This is always `False`, as it would be if edges behind the point were counted "
                "too. Count only crossings to its right.",
                like=lambda place, corners: False,
            ),
            Mistake(
                "The edge from the last corner back to the first is missing. `edges` includes it.",
                like=lambda p, corners: (
                    sum(
                        (a[1] > p[1]) != (b[1] > p[1]) and x_at(a, b, p[1]) > p[0]
                        for a, b in edges(corners)[:-1]
                    )
                    % 2
                    == 1
                ),
            ),
            Mistake(
                "This tests the box round the polygon. Count the edges that the ray crosses.",
                like=lambda place, corners: point_in_rect(place, bounding_rect(corners)),
            ),
            *(
                Mistake(
                    "This counts edges that run one way and misses those that run the other. "
                    "Either end may be the lower one: `(ay > y) != (by > y)`.",
                    like=counting_one_way(way),
                )
                for way in (1, -1)
            ),
            Mistake(
                "The ray goes exactly through a corner, and miscounts it. Sort both ends of an "
                "edge with the same test: `(ay > y) != (by > y)`.",
                when=lambda got, _, place, corners: any(y == place[1] for _, y in corners),
            ),
        ],
    )


def straddles(a, b, c, d):
    return side(a, b, c) * side(a, b, d) < 0


def draw_segments(screen, got, expected, a, b, c, d):
    ends = map(point, (a, b, c, d), (GIVEN, GIVEN, OTHER, OTHER), "abcd", strict=False)
    plot(screen, line([a, b], GIVEN), line([c, d], OTHER), *ends)


@Exercise(
    "segments_cross",
    hints=[
        "The figure shows four calls of `side`. What is true of their signs when there is a cross?",
        "`c` and `d` must be on opposite sides of the line through `a` and `b`. Then ask the same "
        "with the two segments swapped.",
        "The first half is `side(a, b, c) * side(a, b, d) < 0`. Join the second to it with `and`.",
    ],
)
def test_segments_cross(answer, random):
    def any_segment():
        return [any_point(random), any_point(random)]

    slope = [(0, 4), (4, 0)]
    pairs = [([(0, 0), (4, 4)], slope), ([(0, 0), (1, 1)], slope), (slope, [(0, 0), (1, 1)])]
    pairs += [([(2, -3), (2, 3)], [(0, 0), (5, 0)]), ([(1, 5), (5, 1)], slope)]
    pairs += [([(0, 0), (2, 0)], [(4, 0), (7, 0)])]
    answer.matches(
        segments_cross,
        [(*one, *other) for one, other in pairs + random_pairs(any_segment, any_segment, 30)],
        draw=draw_segments,
        mistakes=[
            UNPACK,
            Mistake(
                "Upright or parallel segments make a slope divide by 0. `side` never divides.",
                raises=ZeroDivisionError,
            ),
            Mistake(
                "One segment crosses the other's endless line, but beyond its end. "
                "Ask both ways round, and require both. Compare the signs of `side`, "
                "not its values.",
                when=lambda got, _, a, b, c, d: (
                    got and straddles(a, b, c, d) != straddles(c, d, a, b)
                ),
            ),
            Mistake(
                "These lie on one line but never meet. A `side` of 0 is on neither side: use `<`.",
                when=lambda got, _, a, b, c, d: got and side(a, b, c) == side(a, b, d) == 0,
            ),
            Mistake(
                "These do cross. Opposite sides give a negative product, and each product should "
                "test both ends of one segment against the other segment.",
                when=lambda got, expected, *_: expected and got is False,
            ),
        ],
    )


def crossed(start, end, corners):
    return [(a, b) for a, b in edges(corners) if segments_cross(start, end, a, b)]


def step_shapes(start, end, corners):
    step = arrow(Vec2(*end) - start, OTHER, start=start)
    return polygon(corners, GIVEN), step, point(start, OTHER, "start")


def draw_step(screen, got, expected, start, end, corners):
    plot(screen, *step_shapes(start, end, corners))


@Exercise(
    "segment_hits_polygon",
    hints=[
        "There are two ways to hit: by crossing the outline, or by being inside all along.",
        "Try `segments_cross` on each edge. If none is crossed, the whole segment is inside or the "
        "whole of it is outside, so one point settles it.",
        "In a loop over `edges(polygon)`, return `True` at the first crossing. After the loop, "
        "return `point_in_polygon(start, polygon)`.",
    ],
    library=["sweep_polygon", "polygons_overlap"],
)
def test_segment_hits_polygon(answer, random):
    answer.matches(
        segment_hits_polygon,
        [
            ((0, 0), (4, 0), WALL),
            ((0, 0), (20, 0), WALL),
            ((2, 2), (3, 4), TRIANGLE),
            ((9, 9), (3, 3), TRIANGLE),
            ((2, 4), (-3, 4), TRIANGLE),
            ((-3, 4), (2, 4), TRIANGLE),
            ((5, -2), (5, 4), CUP),
            ((0, 0), (20, 0), [(5.03, -9), (5.04, -9), (5.04, 9), (5.03, 9)]),
            ((0, 0), (20, 0), np.array(WALL)),
            *steps_and_rocks(random),
        ],
        draw=draw_step,
        mistakes=[
            UNPACK,
            Mistake(
                "This segment is wholly inside, so it crosses no edge. Test one of its ends too.",
                when=lambda got, expected, *case: expected and not got and not crossed(*case),
            ),
            Mistake(
                "The bullet tunnels: both ends are outside, but the path goes through. Testing "
                "points along it can always miss. Try every edge before you say `False`.",
                when=lambda got, expected, start, end, corners: (
                    expected
                    and not got
                    and not any(point_in_polygon(at, corners) for at in (start, end))
                ),
            ),
            Mistake(
                "This segment crosses an edge. Does your loop try them all before saying `False`?",
                when=lambda got, expected, *_: expected and got is False,
            ),
        ],
    )


def corners_only(a, b):
    return any(point_in_polygon(corner, b) for corner in a)


def outlines_cross(a, b):
    return any(crossed(start, end, b) for start, end in edges(a))


def draw_polygons(screen, got, expected, a, b):
    plot(screen, polygon(a, OTHER, "a"), polygon(b, GIVEN, "b"))


@Exercise(
    "polygons_overlap",
    hints=[
        "It sees the pebble. What evidence would show it the spike? And the boulder?",
        "An edge of `a` is a segment, and you have a test for a segment against a polygon. "
        "That leaves only the case where `b` is wholly inside `a`.",
        "Return `True` if `segment_hits_polygon(start, end, b)` for any edge of `a`. "
        "Otherwise return whether `b[0]` is inside `a`.",
    ],
    library=["copies_overlap"],
    starter=corners_only,
)
def test_polygons_overlap(answer, random):
    across, upright = [(0, 4), (9, 4), (9, 5), (0, 5)], [(4, 0), (5, 0), (5, 9), (4, 9)]
    pebble, in_the_cup = [(2, 2), (4, 3), (3, 4)], [(4, 1), (6, 2), (5, 4)]
    answer.matches(
        polygons_overlap,
        [
            (across, upright),
            (pebble, TRIANGLE),
            (TRIANGLE, pebble),
            (pebble, WALL),
            (in_the_cup, CUP),
            (CUP, in_the_cup),
            (np.array(upright), np.array(across)),
            *random_pairs(lambda: any_rock(random), lambda: any_rock(random, 12), 6),
        ],
        draw=draw_polygons,
        mistakes=[
            UNPACK,
            Mistake(
                "The outlines cross, though no corner need be inside. Test the edges as well: "
                "each of `a` against each of `b`.",
                when=lambda got, expected, a, b: not got and outlines_cross(a, b),
            ),
            Mistake(
                "`b` is wholly inside `a`, so no edges cross. Test a corner of `b` against `a`.",
                when=lambda got, expected, a, b: not got and corners_only(b, a),
            ),
            Mistake(
                "`a` is wholly inside `b`, so no edges cross. Keep a test of `a`'s corners too.",
                when=lambda got, expected, a, b: not got and corners_only(a, b),
            ),
            Mistake(
                "The boxes round these overlap, but the shapes do not. Boxes can only rule out.",
                like=lambda a, b: rects_overlap(bounding_rect(a), bounding_rect(b)),
            ),
        ],
    )


def cells_between(first, last):
    return [(x, y) for y in range(first[1], last[1] + 1) for x in range(first[0], last[0] + 1)]


def rounded_by(near, far):
    """Whether a result is what rounding the near and the far edges in these ways would give."""

    def fits(got, _, box, size):
        first, _, last, _ = (corner / size for corner in Rect(*box).corners)
        return any_order(got, cells_between([*map(near, first)], [*map(far, last)]))

    return fits


def draw_cells(screen, got, expected, box, size):
    def squares(cells, color, inset):
        boxes = [Rect(x * size, y * size, size, size) for x, y in cells or []]
        return [rect(square.grown(-inset * size), color) for square in boxes]

    cells = *squares(expected, EXPECTED, 0), *squares(got, YOURS, 0.1)
    plot(screen, *cells, rect(box, GIVEN, "rect"))


@Exercise(
    "hash_cells",
    hints=[
        "Find four whole numbers first: the first and last column, and the first and last row.",
        "The first column is `int(x // cell_size)`, and the last comes from `x + width` in the "
        "same way. Then list every cell in between, with one loop inside another.",
        "Loop over `range(top, bottom + 1)` and, inside it, `range(left, right + 1)`, "
        "appending `(column, row)`.",
    ],
)
def test_hash_cells(answer, random):
    def any_box():
        x, y = any_point(random, 30)
        return x + 0.5, y + 0.5, random.randint(1, 25), random.randint(1, 25)

    boxes = [(12, 4, 13, 8), (22, 3, 4, 4), (0, 0, 10, 5), (3, 12, 4, 8), (-5, 12, 10, 5)]
    boxes += [(5, 5, 30, 2), (8.5, 1.5, 3.0, 3.0)]
    answer.matches(
        hash_cells,
        [(box, 10) for box in boxes]
        + [(any_box(), random.choice((8, 10, 16))) for _ in range(RANDOM_CASES)],
        judge=any_order,
        draw=draw_cells,
        mistakes=[
            Mistake(
                "`range` takes only ints, and `//` on a float gives a float. Put `int` round it.",
                raises=TypeError,
                when=lambda got, _, box, size: isinstance(box[0], float),
            ),
            Mistake(
                "A cell is `(column, row)`, with the number from `x` first.",
                when=lambda got, expected, *_: any_order([cell[::-1] for cell in got], expected),
            ),
            Mistake(
                "The last column and row are missing. `range` stops before its end, so add 1.",
                when=rounded_by(math.floor, lambda far: math.floor(far) - 1),
            ),
            Mistake(
                "An edge that lies exactly on a line reaches the next cell too. Round the far "
                "edge down with `//`, and include that cell.",
                when=rounded_by(math.floor, lambda far: math.ceil(far) - 1),
            ),
            Mistake(
                "`int` rounds towards 0, so it puts -5 in column 0. `//` rounds down, to -1.",
                when=rounded_by(int, int),
            ),
            Mistake(
                "Some cells are listed more than once.",
                when=lambda got, *_: len(set(map(tuple, got))) < len(got),
            ),
            Mistake(
                "These are only cells that hold a corner. List every cell from first to last.",
                when=lambda got, expected, box, size: (
                    len(got) < len(expected)
                    and set(got) <= {cell_at(corner, size) for corner in Rect(*box).corners}
                ),
            ),
        ],
    )


def meetings(start, end, corners):
    """The points where the beam crosses the outline, in the order of the edges."""
    sides = [(side(a, b, start), side(a, b, end)) for a, b in crossed(start, end, corners)]
    return [lerp(start, end, before / (before - after)) for before, after in sides]


def first_meeting(start, end, corners):
    return min(meetings(start, end, corners), key=lambda at: math.dist(start, at), default=end)


def draw_beam(screen, got, expected, start, end, corners):
    plot(screen, *step_shapes(start, end, corners), point(expected, EXPECTED), point(got, YOURS))


@Exercise(
    "beam_end",
    hints=[
        "Work with fractions of the beam, and turn just one of them into a point at the end.",
        "For each edge that the beam crosses, find the `side` of `start` and of `end`. They give "
        "the fraction at which it is 0. Keep the smallest, starting from 1.",
        "With `before = side(a, b, start)` and `after = side(a, b, end)`, the fraction is "
        "`before / (before - after)`.",
    ],
    library=["sweep_polygon", "sweep_segment"],
)
def test_beam_end(answer, random):
    answer.matches(
        first_meeting,
        [
            ((0, 0), (20, 4), WALL),
            ((20, 4), (0, 0), WALL),
            ((0, 0), (4, 1), WALL),
            ((0, 12), (9, 12), WALL),
            ((5, 2), (13, 4), CUP),
            ((5, -3), (5, 8), CUP),
            *[case for case in steps_and_rocks(random) if not point_in_polygon(case[0], case[2])],
        ],
        draw=draw_beam,
        mistakes=[
            UNPACK,
            Mistake(
                "A beam that is parallel to an edge has the same `side` at both ends. "
                "Divide only for edges that it crosses.",
                raises=ZeroDivisionError,
            ),
            Mistake(
                "This beam crosses no edge, only their endless lines. It should reach `end`.",
                when=lambda got, _, *case: not meetings(*case),
            ),
            Mistake(
                "This is a later crossing. Edges come in the polygon's order, not the beam's, so "
                "try them all and keep the smallest fraction.",
                when=lambda got, _, *case: any(close(got, at) for at in meetings(*case)),
            ),
            Mistake(
                "This is the fraction. Turn it into a point with `lerp`.",
                when=lambda got, *_: 0 <= got <= 1,
            ),
            Mistake(
                "This is on the beam's line, but at the wrong fraction. Use `side(a, b, start)` "
                "and `side(a, b, end)`, and divide the first by their difference.",
                when=lambda got, _, start, end, corners: close(side(start, end, got), 0),
            ),
        ],
    )
