"""Checks for lesson 02, matrices."""

import math

import numpy as np

import arcadelib.matrix as ours
from arcadelib import Vec2
from arcadelib.exercises import Exercise, Mistake, close
from arcadelib.exercises.cases import any_number
from arcadelib.exercises.drawing import EXPECTED, FAINT, GIVEN, YOURS, plot, point, points, polygon
from arcadelib.matrix import identity, placement, rotation, scaling, transform_points, translation

SHIP = [(3, 0), (-1, 2), (0, 0), (-1, -2)]
QUARTER_TURN = math.pi / 2
RANDOM_CASES = 12

# Slips that can be made in writing out any matrix.
TABLE_MISTAKES = [
    Mistake(
        "`np.array` takes one list, with the rows inside it. It needs an outer pair of square "
        "brackets, and commas between the rows.",
        raises=TypeError,
        like=lambda *_: np.array([1, 0, 0], [0, 1, 0], [0, 0, 1]),
    ),
    Mistake(
        "The matrix must be 3 × 3. The third column is where the origin lands, "
        "and the bottom row is `[0, 0, 1]`.",
        when=lambda got, *_: np.shape(got) in [(2, 2), (2, 3), (3, 2)],
    ),
    Mistake(
        "The top two rows are right. The bottom row is always `[0, 0, 1]`, to pass the 1 along.",
        when=lambda got, expected, *_: close(got[:2], expected[:2]) and not close(got, expected),
    ),
]


def is_matrix(got, expected, *_):
    if close(got, expected) and not isinstance(got, np.ndarray):
        # Two lists cannot be chained, so the next exercise would fail for this one's reason.
        return "The numbers are right, but `@` needs an array. Put `np.array(...)` round them."
    return close(got, expected)


def any_pair(random):
    return any_number(random), any_number(random)


def any_angle(random):
    return round(random.uniform(-7, 7), 2)


def ships(got, expected):
    """The ship as it was drawn, and where each of the two matrices puts it."""
    yours = None if got is None else transform_points(np.array(got), SHIP)
    return [
        polygon(SHIP, FAINT),
        polygon(transform_points(expected, SHIP), EXPECTED),
        polygon(yours, YOURS),
        points(yours, YOURS),  # a ship that has collapsed has no outline to see
    ]


def draw_ships(screen, got, expected, *_):
    plot(screen, *ships(got, expected))


@Exercise(
    "scaling",
    hints=[
        "Where should one step along x, (1, 0), land? And (0, 1)? And the origin?",
        "The columns are (sx, 0), (0, sy) and (0, 0), with `0, 0, 1` as a row underneath.",
        "Copy the layout of `lean`. The top row is `[sx, 0, 0]`.",
    ],
)
def test_scaling(answer, random):
    answer.matches(
        scaling,
        [(2, 3), (0.5, 1), (1, -1), (0, 2)] + [any_pair(random) for _ in range(RANDOM_CASES)],
        judge=is_matrix,
        draw=draw_ships,
        mistakes=[
            *TABLE_MISTAKES,
            Mistake(
                "The factors are swapped. `sx` stretches the x axis, which is the first column.",
                like=lambda sx, sy: scaling(sy, sx),
            ),
            Mistake(
                "The third column moves the origin. To stretch, lengthen the first two columns.",
                like=translation,
            ),
            Mistake(
                "Each axis should keep its direction: the x axis lands on (sx, 0), "
                "and the y axis on (0, sy). The other entries of those columns are 0.",
                when=lambda got, *_: got[0][1] != 0 or got[1][0] != 0,
            ),
        ],
    )


@Exercise(
    "translation",
    hints=[
        "A slide leaves both axis arrows as they were. Only the origin goes anywhere.",
        "The columns are (1, 0), (0, 1) and (dx, dy), with `0, 0, 1` as a row underneath.",
        "`np.array` wants rows, so the top one is `[1, 0, dx]`.",
    ],
)
def test_translation(answer, random):
    answer.matches(
        translation,
        [(6, 2), (-0.5, 3), (0, 0)] + [any_pair(random) for _ in range(RANDOM_CASES)],
        judge=is_matrix,
        draw=draw_ships,
        mistakes=[
            *TABLE_MISTAKES,
            Mistake(
                "`dx` and `dy` are along the bottom row. They belong down the third column: "
                "each inner list that you give `np.array` is a row.",
                like=lambda dx, dy: translation(dx, dy).T,
            ),
            Mistake(
                "Both axes land on (0, 0), so the ship shrinks to a point. "
                "To leave them alone, the first two columns must be (1, 0) and (0, 1).",
                when=lambda got, *_: not np.array(got)[:2, :2].any(),
            ),
            Mistake(
                "This stretches instead of sliding. `dx` and `dy` go in the third column.",
                like=scaling,
            ),
            Mistake(
                "`dx` and `dy` are swapped. The top row makes the new x.",
                like=lambda dx, dy: translation(dy, dx),
            ),
        ],
    )


@Exercise(
    "rotation",
    hints=[
        "The first column is where (1, 0) lands: (cos, sin). The origin does not move.",
        "A quarter turn takes any arrow (x, y) to (-y, x). Do that to the first column, "
        "and you have the second.",
        "With `cos, sin = math.cos(angle), math.sin(angle)`, the top row is `[cos, -sin, 0]`.",
    ],
    library=["rotate"],
)
def test_rotation(answer, random):
    answer.matches(
        rotation,
        [0.5, QUARTER_TURN, 0, -1, math.pi] + [any_angle(random) for _ in range(RANDOM_CASES)],
        judge=is_matrix,
        draw=draw_ships,
        mistakes=[
            *TABLE_MISTAKES,
            Mistake(
                "This turns the wrong way, as it would with the columns typed in as rows. "
                "(cos, sin) goes down the first column, so the minus sign is in the top row.",
                like=lambda angle: rotation(-angle),
            ),
            Mistake(
                "The axes swing towards each other, so the ship folds up. The y axis leans back "
                "towards -x as it turns: one `sin` needs a minus sign.",
                like=lambda angle: rotation(angle) * [(1, -1, 1), (1, 1, 1), (1, 1, 1)],
            ),
            Mistake(
                "This is a mirror image. The second column has both its signs the wrong way round.",
                like=lambda angle: rotation(angle) @ scaling(1, -1),
            ),
            Mistake(
                "The angle is in radians already, as `cos` and `sin` want it. Do not convert it.",
                when=lambda got, _, angle: any(
                    close(got, rotation(convert(angle))) for convert in (math.radians, math.degrees)
                ),
            ),
            Mistake(
                "`sin` and `cos` are swapped. At angle 0 the x axis must stay at (1, 0), "
                "and it is `cos(0)` that is 1.",
                when=lambda got, _, angle: close(got[0][0], math.sin(angle)),
            ),
        ],
    )


def draw_points(screen, got, expected, matrix, corners):
    plot(
        screen,
        polygon(corners, GIVEN, "points"),
        points(corners, GIVEN),
        polygon(expected, EXPECTED),
        points(expected, EXPECTED),
        polygon(got, YOURS),
        points(got, YOURS),
    )


@Exercise(
    "transform_points",
    hints=[
        "For one point, `matrix @ (x, y, 1)` gives three numbers, and you want the first two.",
        "With a loop: collect each new (x, y) in a list, and return `np.array` of that list. "
        "Without: transpose, add a row of ones, apply the matrix, and undo the first two steps.",
        "The columns are `np.vstack([np.array(points).T, np.ones(len(points))])`. "
        "Apply the matrix to them, keep `[:2]`, and take `.T`.",
    ],
    library=["transform_point"],
)
def test_transform_points(answer, random):
    def any_case():
        matrix = translation(*any_pair(random)) @ rotation(any_angle(random))
        corners = [any_pair(random) for _ in range(random.randint(1, 6))]
        return matrix @ scaling(*any_pair(random)), random.choice([list, np.array])(corners)

    lean = np.array([[2, 1, 10], [0, 1, 4], [0, 0, 1]])
    answer.matches(
        transform_points,
        [(lean, SHIP), (lean, SHIP[:2]), (lean, [Vec2(1, 2)]), (scaling(0.5, 0.5), np.array(SHIP))]
        + [any_case() for _ in range(RANDOM_CASES)],
        unchanged=True,
        draw=draw_points,
        mistakes=[
            Mistake(
                "`points` may be a plain list, which has no `.T` or `.shape`. "
                "Start with `np.array(points)`.",
                raises=AttributeError,
                when=lambda got, _, matrix, corners: isinstance(corners, list),
            ),
            Mistake(
                "The shapes do not fit. The matrix needs three numbers for each point, (x, y, 1), "
                "and in a table each point must be a column, over a row of `len(points)` ones. "
                "Print `.shape` at each step.",
                raises=ValueError,
            ),
            Mistake(
                "The points are still standing in columns. Take `.T`, to give each a row.",
                when=lambda got, expected, *_: close(np.transpose(got), expected),
            ),
            Mistake(
                "This is only the first point. Collect them all in a list, and `return` after "
                "the loop has finished.",
                when=lambda got, expected, *_: close(got, expected[0]) or close(got, expected[:1]),
            ),
            Mistake(
                "Each point still has its extra 1. Keep only x and y.",
                when=lambda got, expected, *_: close(np.array(got)[:, :2], expected),
            ),
            Mistake(
                "The points are turned and stretched, but never moved. "
                "The third column counts only if each point has a 1 as its third number.",
                like=lambda matrix, corners: np.array(corners) @ matrix[:2, :2].T,
            ),
            Mistake(
                "The matrix is on the wrong side. It goes on the left: `matrix @ (x, y, 1)`.",
                like=lambda matrix, corners: transform_points(matrix.T, corners),
            ),
            Mistake(
                "The fractions are lost. An array made from whole numbers can hold nothing else, "
                "so build a new array from the results instead of writing them into a copy.",
                when=lambda got, expected, *_: close(got, np.trunc(expected)),
            ),
        ],
    )


def in_reading_order(position, angle, size=1):
    x, y = position
    return ours.scaling(size, size) @ ours.rotation(angle) @ ours.translation(x, y)


def draw_placement(screen, got, expected, position, *_):
    plot(screen, *ships(got, expected), point(position, GIVEN, "position"))


@Exercise(
    "placement",
    hints=[
        "The comment is right. Does the line under it do those things in that order?",
        "In `a @ b @ c`, it is `c` that reaches the corners first.",
        "The translation must act last, so it goes on the far left.",
    ],
    starter=in_reading_order,
)
def test_placement(answer, random):
    def any_case():
        return Vec2(*any_pair(random)), any_angle(random), random.randint(1, 30) / 10

    answer.matches(
        placement,
        [(Vec2(8, 0), QUARTER_TURN, 1), (Vec2(8, 0), 0, 2), (Vec2(8, 3), 1)]
        + [any_case() for _ in range(RANDOM_CASES)],
        draw=draw_placement,
        mistakes=[
            Mistake(
                "The ship still orbits: it is moved first, and then swung round (0, 0). "
                "A chain acts from right to left.",
                when=lambda got, _, position, angle, size=1: (
                    angle != 0 and close(got, rotation(angle) @ placement(position, 0, size))
                ),
            ),
            Mistake(
                "The position is being scaled along with the ship. Scale before moving, "
                "which means further to the right in the chain.",
                when=lambda got, _, position, angle, size=1: close(
                    got, placement(position * size, angle, size)
                ),
            ),
            Mistake(
                "`*` multiplies the entries one by one. Chain matrices with `@`.",
                like=lambda position, angle, size=1: (
                    translation(*position) * rotation(angle) * scaling(size, size)
                ),
            ),
            Mistake(
                "The ship is in the right place, but `size` has no effect. Keep the scaling.",
                like=lambda position, angle, size=1: placement(position, angle),
            ),
            Mistake(
                "`size` must keep its default: `def placement(position, angle, size=1)`.",
                raises=TypeError,
                when=lambda got, _, position, angle: True,
            ),
        ],
    )


def about(pivot, angle):
    return placement(pivot, angle) @ translation(*-pivot)


def draw_door(screen, got, expected, pivot, angle):
    door = np.array([(0, -0.25), (4, -0.25), (4, 0.25), (0, 0.25)]) + pivot
    plot(
        screen,
        polygon(door, FAINT),
        point((0, 0), FAINT, "(0, 0)"),
        polygon(transform_points(expected, door), EXPECTED),
        polygon(None if got is None else transform_points(np.array(got), door), YOURS),
        point(pivot, GIVEN, "pivot"),
    )


@Exercise(
    "turn_about",
    hints=[
        "`rotation` can turn only about (0, 0). Could you bring the pivot there for a moment?",
        "It takes three steps: slide the pivot to the origin, turn, and slide it back.",
        "The first step is `translation(-x, -y)`, so that goes on the right of the chain.",
    ],
)
def test_turn_about(answer, random):
    answer.matches(
        about,
        [(Vec2(5, -1), QUARTER_TURN), (Vec2(0, 0), 1), (Vec2(2, 3), 0)]
        + [(Vec2(*any_pair(random)), any_angle(random)) for _ in range(RANDOM_CASES)],
        draw=draw_door,
        mistakes=[
            Mistake(
                "The two slides are swapped, so this turns about the point opposite the pivot. "
                "The slide to the origin happens first, so it goes on the right.",
                like=lambda pivot, angle: about(-pivot, angle),
            ),
            Mistake(
                "This would suit a door drawn at (0, 0), but this one is at the pivot already. "
                "Slide it to the origin before you turn it.",
                like=placement,
            ),
            Mistake(
                "The door is carried to the origin and turned, but never carried back.",
                like=lambda pivot, angle: rotation(angle) @ translation(*-pivot),
            ),
            Mistake(
                "This turns about (0, 0). If you have two slides, the turn must come between "
                "them, or they cancel.",
                like=lambda pivot, angle: rotation(angle),
            ),
            Mistake(
                "`*` multiplies the entries one by one. Chain matrices with `@`.",
                like=lambda pivot, angle: identity() * rotation(angle),
            ),
            Mistake(
                "`translation` takes two numbers, not one vector: `translation(pivot.x, pivot.y)`.",
                raises=TypeError,
                like=lambda pivot, angle: translation(pivot),
            ),
            Mistake(
                "The pivot is right, but this turns the opposite way from `rotation`.",
                like=lambda pivot, angle: about(pivot, -angle),
            ),
        ],
    )
