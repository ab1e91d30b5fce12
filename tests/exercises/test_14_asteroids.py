"""Checks for lesson 14, Asteroids."""

import math

from arcadelib import Vec2
from arcadelib.collision import copies_overlap, point_in_polygon, polygons_overlap
from arcadelib.exercises import Exercise, Mistake, close
from arcadelib.exercises.cases import any_number, any_vector
from arcadelib.exercises.drawing import (
    EXPECTED,
    FAINT,
    GIVEN,
    OTHER,
    YOURS,
    arrow,
    circle,
    line,
    plot,
    point,
    points,
    polygon,
    rect,
)
from arcadelib.matrix import asteroid_outline, rotation
from arcadelib.motion import apply_friction, cap_speed, ship_velocity, split_velocities
from arcadelib.vector import distance, length, polar, rotate
from arcadelib.viewport import wrap, wrapped_copies

ORIGIN = Vec2(0, 0)
RANDOM_CASES = 10
WORLD = (10, 10)


def spokes(radii, gap, first=0):
    return [polar((first + index) * gap, radius) for index, radius in enumerate(radii)]


def draw_outline(screen, got, expected, radii):
    plot(
        screen,
        *(line([ORIGIN, tip], FAINT) for tip in expected),
        polygon(expected, EXPECTED),
        polygon(got, YOURS),
        point(expected[0], EXPECTED, "corner 0"),
        y_up=True,
    )


@Exercise(
    "asteroid_outline",
    hints=[
        "Each corner has an angle and a length. The lengths are given; what are the angles?",
        "The spokes share a whole turn, `math.tau`, so the gap is `math.tau / len(radii)`.",
        "Loop with `for i, radius in enumerate(radii)`. Corner `i` is at the angle `i * gap`, "
        "and `polar` turns that and `radius` into a point.",
    ],
)
def test_asteroid_outline(answer, random):
    def any_radii():
        return [any_number(random, 0.5, 3) for _ in range(random.randint(3, 14))]

    answer.matches(
        asteroid_outline,
        [[1, 2, 3, 4], [2, 2, 2], [1, 0.5] * 3] + [any_radii() for _ in range(RANDOM_CASES)],
        draw=draw_outline,
        unchanged=True,
        mistakes=[
            Mistake(
                "The gap is in degrees, but `polar` takes radians. A whole turn is `math.tau`.",
                like=lambda radii: spokes(radii, 360 / len(radii)),
            ),
            Mistake(
                "The angle and the length are swapped. It is `polar(angle, length)`.",
                like=lambda radii: [
                    polar(r, i * math.tau / len(radii)) for i, r in enumerate(radii)
                ],
            ),
            Mistake(
                "The spokes cover only half a turn. A whole turn is `math.tau`, which is 2 pi.",
                like=lambda radii: spokes(radii, math.pi / len(radii)),
            ),
            Mistake(
                "The last spoke lies on top of the first. There are as many gaps as spokes, so "
                "divide the turn by `len(radii)`.",
                like=lambda radii: spokes(radii, math.tau / (len(radii) - 1)),
            ),
            Mistake(
                "Every spoke is one place too far round. The first is at angle 0.",
                like=lambda radii: spokes(radii, math.tau / len(radii), first=1),
            ),
            Mistake(
                "The spokes go round the other way. They should turn from +x towards +y.",
                like=lambda radii: spokes(radii, -math.tau / len(radii)),
            ),
            Mistake(
                "`radii.index` finds the first spoke of that length, so equal spokes share an "
                "angle. Count with `enumerate` instead.",
                like=lambda radii: [
                    polar(radii.index(r) * math.tau / len(radii), r) for r in radii
                ],
            ),
            Mistake(
                "The first corner is repeated at the end. A polygon closes itself.",
                when=lambda got, expected, _: close(got, [*expected, expected[0]]),
            ),
        ],
    )


def first_attempt(velocity, heading, thrust, dt, top_speed, friction):
    velocity = velocity + polar(heading, thrust) * dt
    velocity = apply_friction(velocity, friction, dt)
    speed = length(velocity)
    return velocity / speed * min(speed, top_speed)


def friction_first(velocity, heading, thrust, dt, top_speed, friction):
    pushed = velocity + polar(heading, thrust) * dt
    return cap_speed(apply_friction(pushed, friction, dt), top_speed)


def draw_flight(screen, got, expected, velocity, heading, thrust, dt, top_speed, friction):
    plot(
        screen,
        circle(ORIGIN, top_speed, FAINT, "top_speed"),
        arrow(velocity, GIVEN, "velocity"),
        arrow(polar(heading, thrust * dt), OTHER, "push" if thrust else "", start=velocity),
        arrow(expected, EXPECTED),
        arrow(got, YOURS),
        y_up=True,
    )


@Exercise(
    "ship_velocity",
    hints=[
        "What is `speed` when the ship is at rest with its engine off? Then compare the order of "
        "the lines with the three numbered rules.",
        "The last two lines are a home-made speed cap. It divides even when there is nothing to "
        "cap, and it comes after the friction.",
        "Delete those two lines. Call `cap_speed` between the thrust and the friction, and return "
        "what `apply_friction` gives.",
    ],
    starter=first_attempt,
)
def test_ship_velocity(answer, random):
    def any_flight():
        controls = any_number(random, -7, 7), random.choice([0, 2, 6])
        limits = random.randint(1, 5), any_number(random, 0, 2)
        return any_vector(random, 3), *controls, random.choice([0.1, 0.25]), *limits

    answer.matches(
        ship_velocity,
        [
            (Vec2(1, 0), math.pi / 2, 2, 0.5, 3, 0.5),
            (ORIGIN, 0, 0, 0.5, 2, 0.5),
            (ORIGIN, 0, 8, 0.5, 2, 0.5),
            (Vec2(-1, 0), 0, 2, 0.5, 2, 0.5),
            (Vec2(3, 4), 1, 0, 0.5, 2, 0),
            *(any_flight() for _ in range(RANDOM_CASES)),
        ],
        draw=draw_flight,
        mistakes=[
            Mistake(
                "The speed is 0 here, and the cap divides by it. A cap should leave alone any "
                "velocity that is within the limit.",
                raises=ZeroDivisionError,
            ),
            Mistake(
                "Friction still comes before the cap, so the cap hides it. Cap first.",
                when=lambda got, _, *case: close(got, friction_first(*case)),
            ),
            Mistake(
                "A ship at rest can no longer set off. Add the thrust before looking at the speed.",
                when=lambda got, _, velocity, *rest: velocity == ORIGIN and close(got, ORIGIN),
            ),
            Mistake(
                "The friction has gone missing. It applies in every step, after the cap.",
                like=lambda *case: ship_velocity(*case[:-1], 0),
            ),
            Mistake(
                "The cap has gone missing. It belongs between the thrust and the friction.",
                like=lambda *case: ship_velocity(*case[:4], math.inf, case[-1]),
            ),
        ],
    )


def square(x, y, half):
    corners = [
        (x - half, y - half),
        (x + half, y - half),
        (x + half, y + half),
        (x - half, y + half),
    ]
    return wrapped_copies(corners, WORLD)


def draw_copies(screen, got, expected, copies_a, copies_b):
    plot(
        screen,
        rect((-5, -5, *WORLD), FAINT),
        *(polygon(copy, GIVEN, f"a[{index}]") for index, copy in enumerate(copies_a)),
        *(polygon(copy, OTHER, f"b[{index}]") for index, copy in enumerate(copies_b)),
        y_up=True,
    )


def any_corner_inside(copies_a, copies_b):
    pairs = [pair for a in copies_a for b in copies_b for pair in ((a, b), (b, a))]
    return any(point_in_polygon(corner, other) for one, other in pairs for corner in one.tolist())


@Exercise(
    "copies_overlap",
    hints=[
        "With 2 copies of the ship and 4 of the rock, how many different pairs could touch?",
        "Put one loop inside another, so that each copy of one meets each copy of the other.",
        "Inside both loops, `return True` if `polygons_overlap(a, b)`. Only when both loops have "
        "finished can you `return False`.",
    ],
)
def test_copies_overlap(answer, random):
    def near_the_edges(half):
        # Whole-number centres, with sizes that cannot add up to a whole number, never just touch.
        return square(random.choice([-4, -3, 4, 5]), random.choice([-4, 4, 5]), half)

    across = wrapped_copies([(-3, -0.5), (3, -0.5), (3, 0.5), (-3, 0.5)], WORLD)
    upright = wrapped_copies([(-0.5, -3), (0.5, -3), (0.5, 3), (-0.5, 3)], WORLD)
    answer.matches(
        copies_overlap,
        [
            (square(0, 0, 1), square(1, 1, 1)),
            (square(0, 0, 1), square(3, 0, 1)),
            (square(-3.5, 0, 1), square(4.5, 0.5, 2)),
            (square(4.5, 0.5, 2), square(-3.5, 0, 1)),
            (square(3.5, 0, 1), square(4.5, 0.5, 2)),
            (square(-4.5, 0, 1), square(4.5, 0.5, 2)),
            (square(-4.5, -3, 1), square(4.5, 2, 2)),
            (square(-3.5, -3.5, 1), square(4.5, 4.5, 2)),
            (square(4.5, -3.5, 1), square(-3.5, 4.5, 2.25)),
            (square(-4.5, 3.5, 1), square(3.5, -4.75, 1.25)),
            (across, upright),
            *((near_the_edges(0.75), near_the_edges(1.5)) for _ in range(RANDOM_CASES)),
        ],
        draw=draw_copies,
        unchanged=True,
        mistakes=[
            Mistake(
                "Each argument is a list of polygons, and `polygons_overlap` takes one polygon "
                "from each. Loop over the lists.",
                like=polygons_overlap,
                raises=TypeError,
            ),
            Mistake(
                "Only the first pair is tested, and any copy can touch any other. Is there a "
                "`return False` inside a loop, or a `zip` where two loops should be?",
                like=lambda a, b: polygons_overlap(a[0], b[0]),
            ),
            Mistake(
                "This pairs the copies in order, first with first, as `zip` does. Any copy can "
                "touch any other, so use one loop inside another.",
                like=lambda a, b: any(map(polygons_overlap, a, b, strict=False)),
            ),
            Mistake(
                "Only the first of `copies_a` is tested. Loop over both lists, and `return False` "
                "after the outer loop.",
                like=lambda a, b: copies_overlap(a[:1], b),
            ),
            Mistake(
                "Only the first of `copies_b` is tested. Loop over both lists.",
                like=lambda a, b: copies_overlap(a, b[:1]),
            ),
            Mistake(
                "This asks whether every pair overlaps. One pair is enough.",
                like=lambda a, b: all(polygons_overlap(p, q) for p in a for q in b),
            ),
            Mistake(
                "Only the last pair counts: each result replaces the one before. Stop at a hit.",
                like=lambda a, b: polygons_overlap(a[-1], b[-1]),
            ),
            Mistake(
                "These cross with no corner inside, like lesson 13's spike. "
                "Use `polygons_overlap`.",
                like=any_corner_inside,
            ),
        ],
    )


def draw_split(screen, got, expected, velocity, spread, boost):
    plot(
        screen,
        arrow(velocity, GIVEN, "velocity"),
        arrow(expected[0], EXPECTED, "first"),
        arrow(expected[1], EXPECTED, "second"),
        *(arrow(fragment, YOURS) for fragment in ([] if got is None else got)),
        y_up=True,
    )


@Exercise(
    "split_velocities",
    hints=[
        "Each fragment is the parent's velocity, turned and then lengthened.",
        "A velocity turns like any point: `transform_point(rotation(angle), velocity)`.",
        "Turn it by `spread` for the first and by `-spread` for the second. Multiply each by "
        "`boost`, and `return first, second`.",
    ],
)
def test_split_velocities(answer, random):
    answer.matches(
        split_velocities,
        [(Vec2(2, 0), math.pi / 6, 1.5), (Vec2(0, 3), math.pi / 2, 2), (ORIGIN, 1, 2)]
        + [
            (any_vector(random, 5), any_number(random, 0, 3), any_number(random, 0.5, 2))
            for _ in range(RANDOM_CASES)
        ],
        draw=draw_split,
        mistakes=[
            Mistake(
                "The matrix is 3 by 3, so `@` cannot apply it to a pair. Use `transform_point`.",
                like=lambda velocity, spread, boost: rotation(spread) @ velocity,
                raises=ValueError,
            ),
            Mistake(
                "These are the right two, swapped. The one turned by `+spread` comes first.",
                like=lambda *case: split_velocities(*case)[::-1],
            ),
            Mistake(
                "The directions are right, but the speed is the parent's. Multiply by `boost`.",
                like=lambda velocity, spread, boost: split_velocities(velocity, spread, 1),
            ),
            Mistake(
                "Each fragment turns by the whole of `spread`, not half of it.",
                like=lambda velocity, spread, boost: split_velocities(velocity, spread / 2, boost),
            ),
            Mistake(
                "These fan out around +x, whichever way the parent was going. Turn `velocity`.",
                like=lambda v, spread, boost: split_velocities((length(v), 0), spread, boost),
            ),
            Mistake(
                "The two fragments fly opposite ways. Negate the angle, not the result.",
                like=lambda v, spread, boost: [rotate(v, spread) * k for k in (boost, -boost)],
            ),
            Mistake(
                "`spread` is in radians already, so it needs no converting.",
                like=lambda v, spread, boost: split_velocities(v, math.radians(spread), boost),
            ),
        ],
    )


def rooms(spots, rocks, world_size, worst=min):
    return [
        worst([length(wrap(at - spot, world_size)) - radius for at, radius in rocks] or [0])
        for spot in spots
    ]


def roomiest(spots, rocks, world_size, worst=min):
    room = rooms(spots, rocks, world_size, worst)
    return spots[room.index(max(room))]


def ignoring_edges(spots, rocks, world_size):
    return max(spots, key=lambda spot: min((distance(spot, at) - r for at, r in rocks), default=0))


def is_a_tie(got, expected, spots, *rest):
    room = rooms(spots, *rest)
    return close(room[spots.index(tuple(got))], max(room))


def draw_spots(screen, got, expected, spots, rocks, world_size):
    width, height = world_size
    # Each rock is drawn where it is and, as the short way may cross an edge, as each spot sees it.
    seen = {(spot + wrap(at - spot, world_size), r) for spot in spots for at, r in rocks}
    plot(
        screen,
        rect((-width / 2, -height / 2, width, height), FAINT),
        *(circle(at, radius, FAINT) for at, radius in sorted(seen)),
        *(circle(at, radius, OTHER, "rock") for at, radius in rocks),
        points(spots, GIVEN),
        point(expected, EXPECTED),
        point(got, YOURS),
        y_up=True,
    )


@Exercise(
    "safest_spot",
    hints=[
        "There are two questions. How much room has one spot? And which spot has the most?",
        "A spot's room is the smallest of its gaps, one for each rock. `near` shows how to measure "
        "the short way; take the radius off that.",
        "For each spot, start `room` at `math.inf` and lower it with `min` for each rock. Remember "
        "the spot if `room` is strictly more than the best so far, which starts at `-math.inf`.",
    ],
)
def test_safest_spot(answer, random):
    def any_field():
        spots = [any_vector(random, 4) for _ in range(4)]
        rocks = [(any_vector(random, 4), any_number(random, 0.3, 2)) for _ in range(3)]
        return spots, rocks, random.choice([WORLD, (12, 8)])

    def has_a_clear_winner(field):
        *_, second, best = sorted(rooms(*field))
        return best - second > 0.01

    left, right = Vec2(-4, 0), Vec2(2, 0)
    answer.matches(
        roomiest,
        [
            ([ORIGIN, Vec2(3, 0)], [(Vec2(-1, 0), 0.5)], WORLD),
            ([left, ORIGIN], [(Vec2(4, 0), 1)], WORLD),
            ([Vec2(0, -3), ORIGIN], [(Vec2(0, 3.5), 1)], (16, 8)),
            ([Vec2(-2, 0), right], [(Vec2(-2, 3), 2.5), (Vec2(2, 2), 0.5)], WORLD),
            ([Vec2(-2, 0), ORIGIN], [(Vec2(-2, 1), 0.5), (Vec2(2, 0), 0.5)], WORLD),
            ([ORIGIN, Vec2(1, 0)], [(ORIGIN, 3)], WORLD),
            ([right, -right], [(ORIGIN, 1)], WORLD),
            ([right, left], [], WORLD),
            *filter(has_a_clear_winner, (any_field() for _ in range(RANDOM_CASES))),
        ],
        draw=draw_spots,
        unchanged=True,
        mistakes=[
            Mistake(
                "With no rocks there is nothing to take the `min` of. Return the first spot.",
                raises=ValueError,
                when=lambda got, _, spots, rocks, world_size: not rocks,
            ),
            Mistake("These spots are equally safe, so the earlier one should win.", when=is_a_tie),
            Mistake(
                "Every spot is inside a rock here, so every room is negative. One is still the "
                "best: start the best so far at `-math.inf`, not 0.",
                when=lambda got, _, *field: max(rooms(*field)) < 0,
            ),
            Mistake(
                "This measures straight across the world. A rock just over the edge is close: "
                "measure the short way.",
                like=ignoring_edges,
            ),
            Mistake(
                "This measures to each rock's centre. Take its radius off.",
                like=lambda spots, rocks, size: roomiest(spots, [(at, 0) for at, _ in rocks], size),
            ),
            Mistake(
                "This adds up the gaps, so a distant rock makes up for a close one. Only the "
                "smallest gap counts.",
                like=lambda *field: roomiest(*field, worst=sum),
            ),
            Mistake(
                "This judges a spot by its furthest rock. It is the nearest that will hit.",
                like=lambda *field: roomiest(*field, worst=max),
            ),
            Mistake(
                "The first spot always wins. Start `room` afresh for each spot, and `return` "
                "only after the last.",
                like=lambda spots, *_: spots[0],
            ),
            Mistake(
                "This is how much room there is. Return the spot that has it.",
                when=lambda got, _, *field: close(got, max(rooms(*field))),
            ),
        ],
    )
