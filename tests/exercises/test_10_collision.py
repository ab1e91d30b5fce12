"""Checks for lesson 10, collision."""

from itertools import combinations

from arcadelib import Vec2
from arcadelib.collision import (
    Rect,
    circle_rect_overlap,
    circles_overlap,
    nearest_point,
    point_in_rect,
    push_apart,
    rects_overlap,
)
from arcadelib.exercises import Exercise, Mistake, any_order, close
from arcadelib.exercises.cases import any_point
from arcadelib.exercises.drawing import (
    EXPECTED,
    FAINT,
    GIVEN,
    OTHER,
    YOURS,
    circle,
    line,
    plot,
    point,
    rect,
)
from arcadelib.motion import lerp
from arcadelib.vector import distance, normalize

ORIGIN = Vec2(0, 0)
BALE = (4, 4, 6, 4)
RANDOM_CASES = 24
REACH = 6
TOUCHING = "These only touch, and touching is not overlapping. Compare with `<`, not `<=`."
PLAIN_RECT = Mistake(
    "A rectangle is four plain numbers, with no names. Unpack it: `x, y, width, height = rect`.",
    raises=AttributeError,
)


def any_radius(random):
    """Never whole, nor is the sum of two, so no random case turns on whether shapes touch."""
    return random.randint(1, 4) + 0.25


def any_rect(random):
    return (*any_point(random, 4), random.randint(1, 8), random.randint(1, 8))


def pairs_of_circles(random):
    return [
        (any_point(random, REACH), any_radius(random), any_point(random, REACH), any_radius(random))
        for _ in range(RANDOM_CASES)
    ]


def circles_and_rects(random):
    return [
        (any_point(random, REACH), any_radius(random), any_rect(random))
        for _ in range(RANDOM_CASES)
    ]


def gap(center_a, radius_a, center_b, radius_b):
    return distance(center_a, center_b) - radius_a - radius_b


def draw_circles(screen, got, expected, center_a, radius_a, center_b, radius_b):
    plot(
        screen,
        circle(center_a, radius_a, GIVEN, f"a, radius {radius_a}"),
        circle(center_b, radius_b, OTHER, f"b, radius {radius_b}"),
        line([center_a, center_b], FAINT, f"{distance(center_a, center_b):.3g} apart"),
    )


@Exercise(
    "circle_gap",
    hints=[
        "The line from centre to centre has three stretches. Which two do you already know?",
        "Start from the distance between the centres, and take away what is inside each circle.",
        "Subtract `radius_a` and `radius_b` from `distance(center_a, center_b)`.",
    ],
)
def test_circle_gap(answer, random):
    answer.matches(
        gap,
        [
            (Vec2(4, 4), 3, Vec2(12, 10), 2),
            (Vec2(4, 4), 3, Vec2(8, 4), 2),
            (ORIGIN, 3, Vec2(3, 4), 2),
            (ORIGIN, 3, ORIGIN, 1),
            *pairs_of_circles(random),
        ],
        draw=draw_circles,
        mistakes=[
            Mistake(
                "This is the distance between the centres. Take both radii away from it.",
                like=lambda a, ra, b, rb: distance(a, b),
            ),
            Mistake(
                "The second radius is being added. Write `d - ra - rb`, or `d - (ra + rb)`.",
                like=lambda a, ra, b, rb: distance(a, b) - ra + rb,
            ),
            Mistake(
                "The sign is the wrong way round. Circles that are apart have a positive gap.",
                like=lambda *case: -gap(*case),
            ),
            Mistake(
                "These overlap, so let the gap go negative: it says how deep the overlap is.",
                when=lambda got, expected, *_: expected < 0 <= got,
            ),
        ],
    )


@Exercise(
    "circles_overlap",
    hints=[
        "You have a function that measures the room between two circles.",
        "What is true of the gap when circles overlap, and not when they touch or are apart?",
        "Call `circle_gap` with the same four arguments, and return whether it is below 0.",
    ],
)
def test_circles_overlap(answer, random):
    answer.matches(
        circles_overlap,
        [
            (ORIGIN, 3, Vec2(4, 0), 2),
            (ORIGIN, 3, Vec2(7, 0), 2),
            (ORIGIN, 3, Vec2(5, 0), 2),
            (ORIGIN, 3, Vec2(4, 4), 2),
            (ORIGIN, 1, Vec2(0, -4), 4),
            (ORIGIN, 5, Vec2(1, 1), 1),
            (ORIGIN, 2, ORIGIN, 2),
            *[(ORIGIN, 9, Vec2(x, 5), 1) for x in range(-2, 3)],
            *[(ORIGIN, 1, Vec2(x, 1), 9) for x in range(-2, 3)],
            *pairs_of_circles(random),
        ],
        draw=draw_circles,
        mistakes=[
            Mistake(
                "This is back to front: circles overlap when the gap is below 0.",
                like=lambda *case: gap(*case) > 0,
            ),
            Mistake(TOUCHING, when=lambda got, _, *case: got and gap(*case) == 0),
            Mistake(
                "Only one radius is counted. The circles meet when the distance is both together.",
                like=lambda a, ra, b, rb: distance(a, b) < ra,
            ),
            Mistake(
                "This compares a squared distance with plain radii. Square both sides, or neither.",
                like=lambda a, ra, b, rb: distance(a, b) ** 2 < ra + rb,
            ),
            Mistake(
                "Add the radii before squaring: `(ra + rb) ** 2` is not `ra ** 2 + rb ** 2`.",
                like=lambda a, ra, b, rb: distance(a, b) ** 2 < ra**2 + rb**2,
            ),
            Mistake(
                "Testing `x` and `y` separately makes squares of the circles. Use the distance.",
                like=lambda a, ra, b, rb: max(map(abs, a - b)) < ra + rb,
            ),
        ],
    )


def shadow_gaps(a, b):
    """The gap between the rectangles' shadows, on each axis."""
    return [max(a[i], b[i]) - min(a[i] + a[i + 2], b[i] + b[i + 2]) for i in (0, 1)]


def has_corner_in(a, b):
    return any(point_in_rect(corner, b) for corner in Rect(*a).corners)


def draw_rects(screen, got, expected, a, b):
    plot(screen, rect(a, GIVEN, "a"), rect(b, OTHER, "b"))


@Exercise(
    "rects_overlap",
    hints=[
        "Forget `y` at first. When do the ranges `ax` to `ax + a_width` and `bx` to "
        "`bx + b_width` overlap?",
        "Each must start before the other ends. That is two comparisons for `x`, and two for `y`.",
        "For `x`: `ax < bx + b_width and bx < ax + a_width`. Join the same for `y` with `and`.",
    ],
)
def test_rects_overlap(answer, random):
    square, plank, post = (0, 0, 4, 4), (2, 3, 7, 2), (5, 2, 2, 5)
    pairs = [(square, (3, 3, 4, 4)), (square, (6, 1, 2, 2)), (square, (1, 6, 2, 2))]
    pairs += [(square, (4, 0, 4, 4)), (square, (0, 4, 4, 4)), (square, (4, 4, 1, 1))]
    pairs += [(plank, post), (square, (1, 1, 1, 2)), (square, square)]
    answer.matches(
        rects_overlap,
        [case for a, b in pairs for case in [(a, b), (b, a)]]
        + [(any_rect(random), any_rect(random)) for _ in range(RANDOM_CASES)],
        draw=draw_rects,
        mistakes=[
            PLAIN_RECT,
            Mistake(TOUCHING, when=lambda got, _, a, b: got and max(shadow_gaps(a, b)) == 0),
            Mistake(
                "One pair of shadows is not enough. They must overlap on `x` and on `y`.",
                like=lambda a, b: min(shadow_gaps(a, b)) < 0,
            ),
            Mistake(
                "The last two numbers are a size. The right edge is at `x + width`.",
                like=lambda a, b: a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3],
            ),
            Mistake(
                "`(x, y)` is the top left corner of a rectangle, not its centre.",
                like=lambda a, b: all(2 * abs(a[i] - b[i]) < a[i + 2] + b[i + 2] for i in (0, 1)),
            ),
            Mistake(
                "These overlap with no corner of `a` inside `b`. Compare shadows, not corners.",
                when=lambda got, expected, a, b: expected and not got and not has_corner_in(a, b),
            ),
            Mistake(
                "There is a gap between the shadows on one axis. Each axis needs two "
                "comparisons: `a` starts before `b` ends, and `b` starts before `a` ends.",
                when=lambda got, expected, *_: got is True and not expected,
            ),
        ],
    )


def draw_nearest(screen, got, expected, box, place):
    plot(
        screen,
        rect(box, GIVEN, "rect"),
        line([place, expected], FAINT),
        point(place, OTHER, "point"),
        point(expected, EXPECTED),
        point(got, YOURS),
    )


@Exercise(
    "nearest_point",
    hints=[
        "Find the answer's `x` without looking at any `y`. There are three things it can be.",
        "An `x` left of the rectangle becomes the left edge, one to its right becomes the right "
        "edge, and any other stays. The same goes for `y`.",
        "`max(left, min(x, left + width))` clamps `x`. Clamp `y` too, and return a `Vec2`.",
    ],
)
def test_nearest_point(answer, random):
    around = [(13, 6), (1, 1), (7, 11), (2, 5), (6, 0), (12, 12), (6, 5), (10, 5), (4.5, 9.5)]
    answer.matches(
        nearest_point,
        [(BALE, Vec2(*place)) for place in around]
        + [(any_rect(random), any_point(random, 9)) for _ in range(RANDOM_CASES)],
        draw=draw_nearest,
        mistakes=[
            PLAIN_RECT,
            Mistake(
                "`width` and `height` are sizes. The far edges are `x + width` and `y + height`.",
                like=lambda r, p: (max(r[0], min(p.x, r[2])), max(r[1], min(p.y, r[3]))),
            ),
            Mistake(
                "`min` and `max` are swapped. `min` holds a value under the far edge, and `max` "
                "holds it over the near one.",
                like=lambda r, p: r[:2],
            ),
            Mistake(
                "The rectangle is solid, so a point inside it is its own nearest point.",
                when=lambda got, _, box, place: point_in_rect(place, box),
            ),
            Mistake(
                "This is a corner, but the nearest point can be anywhere along a side. "
                "A coordinate that is already in range should stay as it is.",
                when=lambda got, expected, box, _: (
                    tuple(got) in Rect(*box).corners and expected not in Rect(*box).corners
                ),
            ),
            Mistake(
                "This is outside the rectangle. Clamp both `x` and `y`, at both ends.",
                when=lambda got, _, box, place: not close(got, nearest_point(box, got)),
            ),
        ],
    )


def clearance(center, radius, box):
    return distance(center, nearest_point(box, center)) - radius


def draw_circle_and_rect(screen, got, expected, center, radius, box):
    nearest = nearest_point(box, center)
    plot(
        screen,
        rect(box, GIVEN, "rect"),
        circle(center, radius, OTHER, f"radius {radius}"),
        line([center, nearest], FAINT, f"{distance(center, nearest):.3g} away"),
        point(nearest, FAINT),
    )


@Exercise(
    "circle_rect_overlap",
    hints=[
        "Only one point of the rectangle matters, and you have a function that finds it.",
        "Is the rectangle's nearest point to the centre inside the circle?",
        "Compare `distance(center, nearest_point(rect, center))` with the radius.",
    ],
)
def test_circle_rect_overlap(answer, random):
    square = (0, 0, 4, 4)
    circles = [((7, 2), 4), ((9, 2), 4), ((7, 7), 4), ((7, 2), 3), ((5, 2), 1.5), ((2, 2), 1)]
    circles += [((2, 2), 9), ((-1, -1), 2), ((-2, 6), 2.5)]
    answer.matches(
        circle_rect_overlap,
        [(Vec2(*center), radius, square) for center, radius in circles] + circles_and_rects(random),
        draw=draw_circle_and_rect,
        mistakes=[
            PLAIN_RECT,
            Mistake(TOUCHING, when=lambda got, _, *case: got and clearance(*case) == 0),
            Mistake(
                "This tests the box round the circle, which sticks out at the corners. "
                "Measure to the nearest point instead.",
                like=lambda center, radius, box: point_in_rect(center, Rect(*box).grown(radius)),
            ),
            Mistake(
                "This measures to the middle of the rectangle. Measure to its nearest point.",
                like=lambda center, radius, box: distance(center, Rect(*box).center) < radius,
            ),
            Mistake(
                "A circle can cut into a side without reaching a corner. Use the nearest point.",
                like=lambda center, radius, box: any(
                    distance(center, corner) < radius for corner in Rect(*box).corners
                ),
            ),
            Mistake(
                "This compares a squared distance with the radius. Square both, or neither.",
                like=lambda center, radius, box: clearance(center, 0, box) ** 2 < radius,
            ),
            Mistake(
                "`nearest_point` takes the rectangle first and the point second.",
                like=lambda center, radius, box: (
                    distance(center, nearest_point(center, box)) < radius
                ),
            ),
        ],
    )


def every_ordered_pair(centers, radius):
    pairs = []
    for i in range(len(centers)):
        for j in range(len(centers)):
            if distance(centers[i], centers[j]) < 2 * radius:
                pairs.append((i, j))
    return pairs


def each_pair_once(centers, radius):
    return [
        (i, j)
        for (i, a), (j, b) in combinations(enumerate(centers), 2)
        if circles_overlap(a, radius, b, radius)
    ]


def draw_flock(screen, got, expected, centers, radius):
    def links(pairs, color):
        return [
            point(centers[i], color) if i == j else line([centers[i], centers[j]], color)
            for i, j in pairs or []
        ]

    flock = [circle(center, radius, GIVEN) for center in centers]
    flock += [point(center, GIVEN, str(i)) for i, center in enumerate(centers)]
    plot(screen, *flock, *links(expected, EXPECTED), *links(got, YOURS))


@Exercise(
    "bumping_pairs",
    hints=[
        "Look at the table in the figure. Which of its squares do you want to visit?",
        "Above the diagonal, `j` is always greater than `i`. One change removes both faults.",
        "Start the inner `range` at `i + 1`.",
    ],
    starter=every_ordered_pair,
)
def test_bumping_pairs(answer, random):
    flocks = [[ORIGIN, Vec2(9, 0), Vec2(3, 0)], [ORIGIN], [], [ORIGIN, Vec2(4, 0)]]
    flocks += [[ORIGIN, ORIGIN], [ORIGIN, Vec2(3, 0), Vec2(1, 2)]]
    answer.matches(
        each_pair_once,
        [(flock, 2) for flock in flocks]
        + [([any_point(random, REACH) for _ in range(5)], any_radius(random)) for _ in range(8)],
        judge=any_order,
        draw=draw_flock,
        mistakes=[
            Mistake(
                "A circle is still bumping into itself. Never let `j` equal `i`.",
                when=lambda got, *_: any(i == j for i, j in got),
            ),
            Mistake(
                "The self-hits are gone, but each bump is reported twice. Keep only `i < j`.",
                when=lambda got, expected, *_: len(got) == 2 * len(expected) > 0,
            ),
            Mistake(
                "Put the smaller number first in each pair.",
                when=lambda got, *_: any(i > j for i, j in got),
            ),
            Mistake(
                "Two different sheep can be on the same spot. To tell whether they are the same "
                "sheep, compare `i` and `j`, not their centres.",
                when=lambda got, _, centers, radius: len(set(centers)) < len(centers) and not got,
            ),
            Mistake(TOUCHING, when=lambda got, expected, *_: got and not expected),
        ],
    )


def pushed_by(share):
    """A `push_apart` that moves each circle by this share of the overlap."""

    def push(a, radius_a, b, radius_b):
        step = normalize(b - a) * max(-gap(a, radius_a, b, radius_b), 0) * share
        return a - step, b + step

    return push


def draw_push(screen, got, expected, center_a, radius_a, center_b, radius_b):
    def both(centers, color, names=("", "")):
        return map(circle, centers, (radius_a, radius_b), (color, color), names, strict=False)

    before = both((center_a, center_b), FAINT, ("a before", "b before"))
    plot(screen, *before, *both(expected, EXPECTED), *both(() if got is None else got, YOURS))


@Exercise(
    "push_apart",
    hints=[
        "You need two things: how deep the overlap is, and the direction from `a` to `b`.",
        "The depth is minus the gap, and the direction is `normalize(center_b - center_a)`. "
        "Deal first with a gap of 0 or more, and with centres that are equal.",
        "With equal centres use `Vec2(1, 0)` as the direction. Then `push = direction * depth / 2` "
        "is taken from `center_a` and added to `center_b`.",
    ],
)
def test_push_apart(answer, random):
    answer.matches(
        push_apart,
        [
            (Vec2(6, 6), 3, Vec2(9, 6), 2),
            (ORIGIN, 4, Vec2(-3, 4), 3),
            (ORIGIN, 1, Vec2(5, 0), 2),
            (ORIGIN, 3, Vec2(0, 5), 2),
            (Vec2(1, 1), 2, Vec2(1, 1), 1),
            (ORIGIN, 1, Vec2(0, 0.5), 1),
            *pairs_of_circles(random),
        ],
        draw=draw_push,
        mistakes=[
            Mistake(
                "The centres are the same, so the distance is 0 and cannot be divided by. "
                "Use the direction `Vec2(1, 0)`.",
                raises=ZeroDivisionError,
            ),
            Mistake(
                "With the same centre there is no direction between them, so choose one: "
                "`a` goes left and `b` goes right, each by half the overlap.",
                when=lambda got, _, a, ra, b, rb: a == b,
            ),
            Mistake(
                "These do not overlap, so return both centres as they are.",
                when=lambda got, _, *case: gap(*case) >= 0,
            ),
            Mistake("Each moves by the whole overlap. Give each half.", like=pushed_by(1)),
            Mistake(
                "This pulls them together. The gap is negative here, so check your signs.",
                like=pushed_by(-0.5),
            ),
            Mistake(
                "The push grows with the distance. Normalise the direction before scaling it.",
                when=lambda got, _, a, ra, b, rb: close(
                    got, pushed_by(distance(a, b) / 2)(a, ra, b, rb)
                ),
            ),
            Mistake(
                "Only one circle has moved. Both give way, by half the overlap each.",
                when=lambda got, _, a, ra, b, rb: close(got[0], a) != close(got[1], b),
            ),
        ],
    )


def moved_clear(center, radius, box):
    way_out = normalize(center - nearest_point(box, center))
    return center - way_out * min(clearance(center, radius, box), 0)


def draw_push_off(screen, got, expected, center, radius, box):
    plot(
        screen,
        rect(box, GIVEN, "rect"),
        circle(center, radius, FAINT, "before"),
        circle(expected, radius, EXPECTED),
        circle(got, radius, YOURS),
    )


@Exercise(
    "push_off_rect",
    hints=[
        "Start from the rectangle's nearest point. Which arrow points straight out of the bale?",
        "The way out runs from the nearest point through the centre. The circle just touches "
        "when its centre is one radius along that line.",
        "If the circle overlaps, return `nearest + normalize(center - nearest) * radius`.",
    ],
)
def test_push_off_rect(answer, random):
    centers = [(11, 7), (5, 3.5), (11, 9), (14, 6), (12, 5), (3, 3), (11.5, 9.5)]
    answer.matches(
        moved_clear,
        [(Vec2(*center), 2, BALE) for center in centers]
        + [(c, r, box) for c, r, box in circles_and_rects(random) if nearest_point(box, c) != c],
        draw=draw_push_off,
        mistakes=[
            PLAIN_RECT,
            Mistake(
                "This circle does not overlap the rectangle, so it should stay where it is.",
                when=lambda got, _, *case: clearance(*case) >= 0,
            ),
            Mistake(
                "This moves by half the overlap. The bale stays put, so move by all of it.",
                when=lambda got, expected, center, *_: close(got, (center + expected) / 2),
            ),
            Mistake(
                "This moves a whole radius from the old centre. Measure it from the nearest point.",
                when=lambda got, _, center, radius, box: close(distance(got, center), radius),
            ),
            Mistake(
                "This is the move itself. Add it to the centre, and return the new position.",
                when=lambda got, expected, center, *_: close(got, expected - center),
            ),
            Mistake(
                "This goes further in. The way out is `center - nearest`, not the reverse.",
                when=lambda got, _, center, radius, box: (
                    clearance(got, radius, box) < clearance(center, radius, box)
                ),
            ),
            Mistake(
                "The way out is right, but not the distance. Normalise `center - nearest` before "
                "you scale it by `radius`.",
                when=lambda got, _, center, radius, box: close(
                    got, lerp(nearest_point(box, center), center, radius)
                ),
            ),
        ],
    )
