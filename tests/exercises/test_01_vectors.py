"""Checks for lesson 01, vectors."""

import math

from arcadelib import Vec2
from arcadelib.exercises import Exercise, Mistake, close
from arcadelib.exercises.cases import any_vector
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
    polygon,
)
from arcadelib.motion import move_toward
from arcadelib.vector import cross, dot, length, normalize, polar

ORIGIN = Vec2(0, 0)
RANDOM_CASES = 20


def draw_length(screen, got, expected, vector):
    plot(
        screen,
        line([ORIGIN, (vector.x, 0), vector], FAINT),
        circle(ORIGIN, expected, EXPECTED),
        circle(ORIGIN, got, YOURS),
        arrow(vector, GIVEN, "vector"),
    )


@Exercise(
    "length",
    hints=[
        "The vector is the long side of a right-angled triangle. The short sides are `x` and `y`.",
        "Pythagoras: the long side squared is `x` squared plus `y` squared.",
        "Work out `vector.x ** 2 + vector.y ** 2`, then return `math.sqrt` of it.",
    ],
    library=["distance"],
)
def test_length(answer, random):
    answer.matches(
        length,
        [Vec2(3, 4), Vec2(-5, 0), Vec2(1, 1), ORIGIN]
        + [any_vector(random) for _ in range(RANDOM_CASES)],
        draw=draw_length,
        mistakes=[
            Mistake(
                "This is the length squared. Take the square root at the end.",
                like=lambda v: v.x**2 + v.y**2,
            ),
            Mistake(
                "Adding `x` and `y` walks round the corner. The length goes straight across.",
                when=lambda got, _, v: got in (v.x + v.y, abs(v.x) + abs(v.y)),
            ),
            Mistake(
                "`x * 2` doubles a number. To square it, write `x ** 2` or `x * x`.",
                like=lambda v: math.sqrt(v.x * 2 + v.y * 2),
            ),
            Mistake(
                "In Python `^` is not a power. Write `x ** 2` or `x * x`.",
                when=lambda got, _, v: round(got**2) in ((v.x ^ 2) + (v.y ^ 2), v.x ^ 2 + v.y ^ 2),
            ),
            Mistake(
                "`** 1 / 2` raises to the power 1 and then halves. Use `math.sqrt`.",
                like=lambda v: (v.x**2 + v.y**2) / 2,
            ),
            Mistake(
                "The components are `vector.x` and `vector.y`. The square root is `math.sqrt`, "
                "once the first cell has run `import math`.",
                raises=NameError,
            ),
            Mistake(
                "A length need not be a whole number: leave out the rounding.",
                when=lambda got, expected, _: got in (int(expected), round(expected)),
            ),
        ],
    )


def draw_normalize(screen, got, expected, vector):
    plot(
        screen,
        circle(ORIGIN, 1, FAINT, "length 1"),
        arrow(vector, GIVEN, "vector"),
        arrow(expected, EXPECTED),
        arrow(got, YOURS),
    )


@Exercise(
    "normalize",
    hints=[
        "Scaling a vector changes its length but not its direction. What factor turns 5 into 1?",
        "Divide the vector by its length. Which one vector cannot be divided like that?",
        "Set `size = length(vector)`. If it is 0 return `Vec2(0, 0)`; otherwise `vector / size`.",
    ],
)
def test_normalize(answer, random):
    answer.matches(
        normalize,
        [Vec2(3, 4), Vec2(0, -2), Vec2(-1, 1), Vec2(0.3, 0.4), ORIGIN, Vec2(0.0003, 0)]
        + [any_vector(random) for _ in range(RANDOM_CASES)],
        draw=draw_normalize,
        mistakes=[
            Mistake(
                "The zero vector has length 0, and nothing can be divided by 0. "
                "Return `Vec2(0, 0)` for it before you divide.",
                raises=ZeroDivisionError,
                when=lambda got, _, vector: vector == ORIGIN,
            ),
            Mistake(
                "The zero vector points nowhere, so it should stay `Vec2(0, 0)`.",
                when=lambda got, _, vector: vector == ORIGIN,
            ),
            Mistake(
                "Divide by a number. `length` alone is the function, and `length(vector)` is "
                "the number that it returns.",
                raises=TypeError,
                like=lambda vector: vector / length,
            ),
            Mistake(
                "This divides by the length squared. Divide by the length itself.",
                when=lambda got, _, vector: close(got, vector / dot(vector, vector)),
            ),
            Mistake(
                "This multiplies by the length. To bring it down to 1, divide by it.",
                like=lambda vector: vector * length(vector),
            ),
            Mistake(
                "Only the zero vector stays zero. This one has a direction, though one part is 0.",
                when=lambda got, _, vector: close(got, ORIGIN) and 0 in vector,
            ),
            Mistake(
                "A vector shorter than 1 has to grow to length 1, just as a long one shrinks.",
                when=lambda got, _, vector: close(got, vector) and length(vector) < 1,
            ),
            Mistake(
                "The direction is right, but the length is not 1. Divide by `length(vector)`.",
                when=lambda got, expected, _: close(normalize(got), expected),
            ),
        ],
    )


def always_a_full_step(position, target, max_step):
    offset = target - position
    gap = math.dist(position, target)
    direction = offset / gap
    return position + direction * max_step


def draw_move(screen, got, expected, position, target, max_step):
    plot(
        screen,
        circle(position, max_step, FAINT, "max_step"),
        point(position, GIVEN, "position"),
        point(target, OTHER, "target"),
        line([position, expected], EXPECTED),
        line([position, got], YOURS),
        point(expected, EXPECTED),
        point(got, YOURS),
    )


@Exercise(
    "move_toward",
    hints=[
        "Try it on paper with the target 2 away and a `max_step` of 5. Where do you land?",
        "There are two cases: the target is within one step, or it is not. The code knows one.",
        "Before dividing, compare `gap` with `max_step`. If it is no more, return `target`.",
    ],
    starter=always_a_full_step,
)
def test_move_toward(answer, random):
    here = Vec2(1, 1)
    far, near = (here, Vec2(7, 9), 5), (here, Vec2(3, 1), 5)
    answer.matches(
        move_toward,
        [far, near, (here, Vec2(4, 5), 5), (here, here, 2), (here, Vec2(4, 5), 0), (here, here, 0)]
        + [(*pair, random.randint(1, 12)) for pair in pairs_of_vectors(random)],
        draw=draw_move,
        mistakes=[
            Mistake(
                "It is on the target already, so the distance is 0 and cannot be divided by. "
                "Test for arriving, with `<=`, before you divide.",
                raises=ZeroDivisionError,
            ),
            Mistake(
                "It still overshoots. When the target is within `max_step`, stop exactly on it.",
                when=lambda got, _, *case: close(got, always_a_full_step(*case)),
            ),
            Mistake(
                "It stops short and never arrives. When the target is in reach, return `target`.",
                when=lambda got, _, position, *rest: close(got, position),
            ),
            Mistake(
                "It jumps to a target that is out of reach. Go no further than `max_step`.",
                when=lambda got, _, position, target, step: close(got, target),
            ),
            Mistake(
                "This is the step, not the place that it leads to. Add it to `position`.",
                when=lambda got, expected, position, *rest: close(position + got, expected),
            ),
        ],
    )


def draw_polar(screen, got, expected, angle, size):
    arc = [polar(angle * n / 24, size / 3) for n in range(25)]
    plot(
        screen,
        circle(ORIGIN, size, FAINT),
        line([ORIGIN, (size, 0)], FAINT, "angle 0"),
        line(arc, GIVEN),
        arrow(expected, EXPECTED),
        arrow(got, YOURS),
    )


@Exercise(
    "polar",
    hints=[
        "Start with length 1. At angle 0 the vector is (1, 0); a quarter turn on, it is (0, 1).",
        "`math.cos(angle)` is the `x` of that vector, and `math.sin(angle)` is its `y`.",
        "Make `Vec2(math.cos(angle), math.sin(angle))`, then multiply it by `length`.",
    ],
)
def test_polar(answer, random):
    answer.matches(
        polar,
        [(0, 5), (math.pi / 2, 2), (math.pi, 1), (-1, 3), (1, 0)]
        + [(round(random.uniform(-7, 7), 2), random.randint(1, 9)) for _ in range(RANDOM_CASES)],
        draw=draw_polar,
        mistakes=[
            Mistake(
                "This treats the angle as degrees. It is in radians already, as `cos` wants it.",
                like=lambda angle, size: polar(math.radians(angle), size),
            ),
            Mistake(
                "This turns the angle into degrees, but `cos` and `sin` take radians.",
                like=lambda angle, size: polar(math.degrees(angle), size),
            ),
            Mistake(
                "`sin` and `cos` are swapped: `cos` gives `x`, and `sin` gives `y`.",
                like=lambda angle, size: polar(angle, size)[::-1],
            ),
            Mistake(
                "The direction is right, but the length is always 1. Multiply by `length`.",
                like=lambda angle, size: polar(angle, 1),
            ),
            Mistake(
                "This turns the other way. Angles go from +x towards +y, so `y` needs no minus.",
                like=lambda angle, size: polar(-angle, size),
            ),
        ],
    )


def pairs_of_vectors(random):
    return [(any_vector(random), any_vector(random)) for _ in range(RANDOM_CASES)]


def draw_dot(screen, got, expected, a, b):
    """The dot product is the length of `a` times the length of the shadow that `b` casts on it."""
    along = a / (dot(a, a) or 1)
    plot(
        screen,
        line([b, along * expected], FAINT),
        arrow(a, GIVEN, "a"),
        arrow(b, OTHER, "b"),
        point(along * expected, EXPECTED, "b's shadow"),
        point(None if got is None else along * got, YOURS),
    )


@Exercise(
    "dot",
    hints=[
        "The result is one number, made from all four of `a.x`, `a.y`, `b.x` and `b.y`.",
        "Pair like with like: `x` with `x`, and `y` with `y`.",
        "Multiply `a.x` by `b.x`, multiply `a.y` by `b.y`, and add the two.",
    ],
)
def test_dot(answer, random):
    small = [(Vec2(4, 1), Vec2(2, 3)), (Vec2(2, 0), Vec2(0, 3)), (Vec2(3, 1), Vec2(-2, 1))]
    answer.matches(
        dot,
        [*small, (ORIGIN, Vec2(1, 2)), *pairs_of_vectors(random)],
        draw=draw_dot,
        mistakes=[
            Mistake(
                "`*` cannot multiply two vectors. Multiply their components: `a.x` by `b.x`, "
                "and `a.y` by `b.y`.",
                raises=TypeError,
                like=lambda a, b: a * b,
            ),
            Mistake(
                "Those are the two products. Add them, to make one number.",
                like=lambda a, b: (a.x * b.x, a.y * b.y),
            ),
            Mistake("This is the cross product. For `dot`, pair `x` with `x`.", like=cross),
            Mistake(
                "This pairs `x` with `y`. Pair `a.x` with `b.x`, and `a.y` with `b.y`.",
                when=lambda got, _, a, b: got in (a.x * b.y + a.y * b.x, a.x * a.y + b.x * b.y),
            ),
            Mistake(
                "The two products should be added, not subtracted.",
                like=lambda a, b: a.x * b.x - a.y * b.y,
            ),
            Mistake(
                "Keep the sign: a negative result says that the vectors point apart.",
                like=lambda a, b: abs(dot(a, b)),
            ),
        ],
    )


def draw_cross(screen, got, expected, a, b):
    """The cross product is the area of a parallelogram, with a sign for the side it is on."""

    def with_area(area):
        side = b + Vec2(-a.y, a.x) * ((area - expected) / (dot(a, a) or 1))
        return [ORIGIN, a, a + side, side]

    plot(
        screen,
        polygon(with_area(expected), EXPECTED, f"area {expected:g}"),
        polygon(None if got is None else with_area(got), YOURS),
        arrow(a, GIVEN, "a"),
        arrow(b, OTHER, "b"),
    )


@Exercise(
    "cross",
    hints=[
        "Like `dot`, it is one number made of two products, but each pairs an `x` with a `y`.",
        "One product is taken from the other. `cross(Vec2(1, 0), Vec2(0, 1))` must be +1.",
        "Start from `a.x * b.y`, and subtract `a.y * b.x`.",
    ],
)
def test_cross(answer, random):
    small = [(Vec2(4, 1), Vec2(2, 3)), (Vec2(0, 2), Vec2(3, 0)), (Vec2(1, 2), Vec2(2, 4))]
    answer.matches(
        cross,
        [*small, (ORIGIN, Vec2(1, 2)), *pairs_of_vectors(random)],
        draw=draw_cross,
        mistakes=[
            Mistake(
                "The sign is reversed, so left and right are swapped. `a.x * b.y` comes first.",
                like=lambda a, b: cross(b, a),
            ),
            Mistake(
                "The second product should be subtracted, not added.",
                like=lambda a, b: a.x * b.y + a.y * b.x,
            ),
            Mistake(
                "This pairs `x` with `x`, as `dot` does. For `cross`, pair each `x` with a `y`.",
                when=lambda got, _, a, b: got in (dot(a, b), a.x * b.x - a.y * b.y),
            ),
            Mistake(
                "Keep the sign: it is what says which side of `a` the vector `b` is on.",
                like=lambda a, b: abs(cross(a, b)),
            ),
        ],
    )


def reflected(velocity, normal, times=2):
    return velocity - normal * (times * dot(velocity, normal))


def draw_bounce(screen, got, expected, velocity, normal):
    wall = Vec2(-normal.y, normal.x) * length(velocity)
    plot(
        screen,
        polygon([wall, -wall, -wall - normal / 2, wall - normal / 2], FAINT),
        arrow(velocity, GIVEN, "velocity", start=-velocity),
        arrow(normal, OTHER, "normal"),
        arrow(expected, EXPECTED),
        arrow(got, YOURS),
    )


@Exercise(
    "bounce",
    hints=[
        "Think of the velocity as two parts: one along the wall, and one along the normal. "
        "Which of them does a bounce change?",
        "The part along the normal is `normal * dot(velocity, normal)`.",
        "Subtract that part once and the ball slides along the wall. Subtract it twice.",
    ],
)
def test_bounce(answer, random):
    def hit():
        velocity, normal = any_vector(random), polar(random.uniform(0, math.tau), 1)
        return velocity, (normal if dot(velocity, normal) < 0 else -normal)

    floor, left_wall, ramp = Vec2(0, -1), Vec2(1, 0), Vec2(-0.6, -0.8)
    answer.matches(
        reflected,
        [(Vec2(3, 2), floor), (Vec2(-2, 1), left_wall), (Vec2(0, 4), floor), (Vec2(5, 0), ramp)]
        + [(Vec2(4, 0), floor)]
        + [hit() for _ in range(RANDOM_CASES)],
        draw=draw_bounce,
        mistakes=[
            Mistake(
                "The ball slides along the wall. Taking away the part along the normal only "
                "stops it; take it away twice to reverse it.",
                like=lambda velocity, normal: reflected(velocity, normal, times=1),
            ),
            Mistake(
                "The ball goes deeper into the wall. `dot(velocity, normal)` is negative "
                "already, so subtract that part rather than adding it.",
                like=lambda velocity, normal: reflected(velocity, normal, times=-2),
            ),
            Mistake(
                "The ball goes back the way it came. The part along the wall should not change.",
                like=lambda velocity, normal: -velocity,
            ),
            Mistake(
                "This is the opposite of the right vector. Start from `velocity`, and subtract.",
                like=lambda velocity, normal: -reflected(velocity, normal),
            ),
            Mistake(
                "Flipping `y` suits a floor, but walls face every way. Use `dot` to find the "
                "part along `normal`.",
                like=lambda velocity, normal: (velocity.x, -velocity.y),
            ),
            Mistake(
                "Numbers and vectors are mixed up. `dot(velocity, normal)` is one number; "
                "multiply `normal` by it to get an arrow that can be subtracted.",
                raises=TypeError,
            ),
            Mistake(
                "Flipping `x` or `y` works only for upright or level walls, and this one slopes. "
                "Use `dot` to find the part along the normal.",
                when=lambda got, _, v, normal: (
                    0 not in normal and tuple(got) in [(v.x, -v.y), (-v.x, v.y)]
                ),
            ),
        ],
    )
