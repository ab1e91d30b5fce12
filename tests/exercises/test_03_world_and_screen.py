"""Checks for lesson 03, the world and the screen."""

import math

import numpy as np

from arcadelib import Vec2
from arcadelib.exercises import Exercise, Mistake, any_order, close
from arcadelib.exercises.drawing import (
    EXPECTED,
    FAINT,
    GIVEN,
    OTHER,
    YOURS,
    arrow,
    plot,
    point,
    polygon,
    rect,
)
from arcadelib.matrix import (
    inverse,
    rotation,
    scaling,
    transform_point,
    transform_points,
    translation,
)
from arcadelib.vector import polar
from arcadelib.viewport import fit_viewport, screen_to_world, wrap, wrapped_copies

WORLD = (8, 6)
VIEW = fit_viewport(WORLD, (400, 300))
RANDOM_CASES = 12


def any_world(random):
    return 2 * random.randint(3, 9), 2 * random.randint(3, 9)


def any_screen(random):
    return random.randint(100, 900), random.randint(100, 900)


def any_point(random, world_size):
    """A point inside the world. It is in quarters, which are exact, and never on an edge."""
    return Vec2(*(random.randint(1 - 2 * side, 2 * side - 1) / 4 for side in world_size))


def outline(world_size):
    return rect((*Vec2(*world_size) / -2, *world_size), FAINT)


def draw_viewport(screen, got, expected, world_size, screen_size, *_):
    """The world's edge as each matrix shows it, and a round planet with a spike on top."""
    edge = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * world_size / 2
    reaches = [2, *[1] * 23]
    planet = [
        polar(math.tau * (n / len(reaches) + 1 / 4), reach * min(world_size) / 5)
        for n, reach in enumerate(reaches)
    ]
    shapes = [
        polygon(transform_points(np.array(view), corners), color)
        for view, color in [(expected, EXPECTED), (got, YOURS)]
        if view is not None
        for corners in (edge, planet)
    ]
    plot(screen, *shapes, rect((0, 0, *screen_size), GIVEN, "screen"))


def moved_first(view):
    return scaling(view[0, 0], view[1, 1]) @ translation(*view[:2, 2])


VIEWPORT_MISTAKES = [
    Mistake(
        "The world is upside down. Its y points up and the screen's points down, "
        "so the y scale must be negative.",
        when=lambda got, expected, *_: close(got, expected @ scaling(1, -1)),
    ),
    Mistake(
        "The move to the middle is being scaled too. Scale first, which means on the right of `@`.",
        when=lambda got, expected, *_: close(got, moved_first(expected)),
    ),
    Mistake(
        "The scale is right, but the world's origin is not in the middle of the screen. "
        "The third column should be half the screen's width and half its height.",
        when=lambda got, expected, *_: close(np.array(got)[:, :2], expected[:, :2]),
    ),
    Mistake(
        "The division is upside down. A scale is pixels per unit: screen size over world size.",
        when=lambda got, _, world, screen, *rest: any(
            close(got[0][0], units / pixels) for units, pixels in zip(world, screen, strict=True)
        ),
    ),
    Mistake(
        "`//` rounds down, and a scale need not be a whole number. Divide with `/`.",
        when=lambda got, expected, *_: (
            expected[0, 0] % 1 != 0 and got[0][0] == math.floor(expected[0, 0])
        ),
    ),
]


def stretched(world_size, screen_size):
    across, down = np.divide(screen_size, world_size)
    return translation(*Vec2(*screen_size) / 2) @ scaling(across, -down)


@Exercise(
    "stretch_viewport",
    hints=[
        "Decide the three columns. How many pixels is one unit across? One unit up? "
        "Which pixel does the origin land on?",
        "8 units must cover 600 pixels, so a unit is 600 / 8 across. Upwards is the same idea, "
        "with a minus sign.",
        "Chain `translation(width / 2, height / 2)` with a `scaling`, so that the scaling "
        "acts first.",
    ],
)
def test_stretch_viewport(answer, random):
    answer.matches(
        stretched,
        [(WORLD, (400, 300)), (WORLD, (600, 240)), ((2, 2), (301, 500))]
        + [(any_world(random), any_screen(random)) for _ in range(RANDOM_CASES)],
        draw=draw_viewport,
        mistakes=[
            *VIEWPORT_MISTAKES,
            Mistake(
                "One scale cannot reach all four edges. Work out one from the widths, "
                "and another from the heights.",
                when=lambda got, expected, *_: (
                    close(got[0][0], -got[1][1]) and not close(expected[0, 0], -expected[1, 1])
                ),
            ),
        ],
    )


@Exercise(
    "fit_viewport",
    hints=[
        "Start from your `stretch_viewport`. It works out two scales, and you may keep only one.",
        "With the larger scale, the other direction would overflow. So take the smaller.",
        "Set `scale = fill * min(...)` of the two, and use `scale` across and `-scale` up. "
        "The translation does not change.",
    ],
)
def test_fit_viewport(answer, random):
    answer.matches(
        fit_viewport,
        [(WORLD, (600, 240)), (WORLD, (200, 400)), (WORLD, (400, 300), 0.5), ((9, 2), (400, 300))]
        + [
            (any_world(random), any_screen(random), random.randint(5, 10) / 10)
            for _ in range(RANDOM_CASES)
        ],
        draw=draw_viewport,
        mistakes=[
            Mistake(
                "`fill` is multiplying the whole matrix, which shifts the middle too. Multiply "
                "only the scale.",
                like=lambda world, screen, fill=1: fit_viewport(world, screen) * fill,
            ),
            *VIEWPORT_MISTAKES,
            Mistake(
                "The scale has come out negative. Take the smaller of two positive scales, and "
                "give y its minus sign afterwards.",
                when=lambda got, *_: got[0][0] < 0,
            ),
            Mistake(
                "The two axes still have different scales, so circles are squashed. "
                "Use one number for both.",
                when=lambda got, *_: not close(abs(got[0][0]), abs(got[1][1])),
            ),
            Mistake(
                "`fill` has no effect. Multiply the scale by it.",
                like=lambda world, screen, fill=1: fit_viewport(world, screen),
            ),
            Mistake(
                "Part of the world is off the screen. Work out the scale that each direction "
                "allows, and take the smaller of the two.",
                when=lambda got, expected, *_: got[0][0] > expected[0, 0],
            ),
        ],
    )


def overwrites_the_polygon(view, polygon):
    pixels = polygon
    for index, corner in enumerate(polygon):
        pixels[index] = transform_point(view, corner)
    return pixels


def drawn_once(polygon_on_screen, view, polygon):
    """view = {view}
    polygon = {polygon}
    pixels = polygon_on_screen(view, polygon)"""
    return {"pixels": polygon_on_screen(view, polygon), "polygon": polygon}


def draw_pixels(screen, got, expected, view, corners):
    plot(
        screen,
        rect((0, 0, 400, 300), GIVEN, "screen"),
        polygon(expected["pixels"], EXPECTED),
        polygon(got and got["pixels"], YOURS),
        polygon(got and transform_points(view, got["polygon"]), OTHER, "the next frame"),
    )


def kept_the_polygon(got, expected, *_):
    if close(got["pixels"], expected["pixels"]) and not close(got, expected):
        return "The pixels are right, but `polygon` has been overwritten."
    return close(got, expected)


@Exercise(
    "polygon_on_screen",
    hints=[
        "In frame 2 the ship's nose is said to be at (175, 75), in a world 8 units wide. "
        "Who put it there?",
        "`pixels = polygon` copies nothing. It gives the same list a second name.",
        "Start from an empty list and `append` each pixel to it, or use a list comprehension.",
    ],
    starter=overwrites_the_polygon,
)
def test_polygon_on_screen(answer, random):
    def any_case():
        corners = [any_point(random, WORLD) for _ in range(random.randint(3, 6))]
        return fit_viewport(WORLD, any_screen(random)), random.choice([list, np.array])(corners)

    triangle = [(0, 0), (2, 1), (2, 0)]
    answer.matches(
        lambda view, corners: [transform_point(view, corner) for corner in corners],
        [(VIEW, triangle), (VIEW, np.array(triangle, float))]
        + [any_case() for _ in range(RANDOM_CASES)],
        driver=drawn_once,
        judge=kept_the_polygon,
        draw=draw_pixels,
        mistakes=[
            Mistake(
                "`polygon[:]` copies a list, but of an array it gives a window on the same "
                "numbers. Build a new list instead.",
                when=lambda got, expected, view, corners: (
                    isinstance(corners, np.ndarray) and close(got["polygon"], expected["pixels"])
                ),
            ),
            Mistake(
                "The pixels are still being written into the caller's polygon, so the next frame "
                "will take them for world units. `=` does not copy a list: make a new one.",
                when=lambda got, expected, *_: close(got["polygon"], expected["pixels"]),
            ),
            Mistake(
                "The polygon is safe, but these are still its world coordinates. "
                "Return the new list, not the old one.",
                when=lambda got, expected, *_: close(got["pixels"], expected["polygon"]),
            ),
            Mistake(
                "An empty list has no places to assign to. Add to it with `pixels.append(...)`.",
                raises=IndexError,
            ),
            Mistake(
                "It returns nothing. Is a `return` missing?",
                when=lambda got, *_: got["pixels"] is None,
            ),
        ],
    )


def draw_click(screen, got, expected, view, pixel):
    seen = transform_points(inverse(view), [(0, 0), (400, 0), (400, 300), (0, 300)])
    plot(
        screen,
        polygon(seen, GIVEN, "400 x 300 px"),
        point(expected, EXPECTED),
        point(got, YOURS),
        y_up=True,
    )


@Exercise(
    "screen_to_world",
    hints=[
        "`view` takes the world to the screen. You need the matrix that goes the other way.",
        "That matrix is `inverse(view)`, and it is applied to a point like any other.",
        "Hand `inverse(view)` and `pixel` to `transform_point`.",
    ],
)
def test_screen_to_world(answer, random):
    def any_case():
        view = fit_viewport(WORLD, any_screen(random)) @ rotation(random.uniform(-3, 3))
        return view, Vec2(*any_screen(random))

    moon, wide = Vec2(300, 100), fit_viewport(WORLD, (600, 240))
    answer.matches(
        screen_to_world,
        [(VIEW, moon), (wide, Vec2(20, 200)), (VIEW @ rotation(0.5), moon)]
        + [any_case() for _ in range(RANDOM_CASES)],
        draw=draw_click,
        mistakes=[
            Mistake(
                "This sends the pixel through the viewport a second time. "
                "To go back, use the viewport's inverse.",
                like=transform_point,
            ),
            Mistake(
                "This works until the view is tilted. Instead of undoing the move and the scale "
                "by hand, let `inverse` undo the whole matrix.",
                like=lambda view, pixel: (np.array(pixel) - view[:2, 2]) / view.diagonal()[:2],
            ),
            Mistake(
                "The point still has its extra 1. Return only x and y, as `transform_point` does.",
                when=lambda got, expected, *_: close(got, [*expected, 1]),
            ),
            Mistake(
                "A 3 × 3 matrix needs three numbers, (x, y, 1). `transform_point` adds the 1.",
                raises=ValueError,
            ),
            Mistake(
                "This is right for the 400 × 300 viewport only. Use the `view` you are given.",
                like=lambda view, pixel: screen_to_world(VIEW, pixel),
            ),
        ],
    )


def draw_wrap(screen, got, expected, position, world_size):
    plot(
        screen,
        outline(world_size),
        point(position, GIVEN, "position"),
        point(expected, EXPECTED),
        point(got, YOURS),
        y_up=True,
    )


@Exercise(
    "wrap",
    hints=[
        "Treat x and y separately. `%` wraps into 0 to 8, and you want -4 to 4.",
        "Slide the world so that it starts at 0, take the remainder, and slide it back.",
        "For x, that is `(x + width / 2) % width - width / 2`.",
    ],
)
def test_wrap(answer, random):
    def any_case():
        world = any_world(random)
        tile = [side * random.randint(-3, 3) for side in world]
        return any_point(random, world) + tile, world

    spots = [(5, 1), (-1, -2), (-4.5, 0), (1, 4), (-1, -16), (4, 0), (0, 3), (-4, -3)]
    answer.matches(
        wrap,
        [(Vec2(*spot), WORLD) for spot in spots]
        + [(Vec2(2, 0), (3, 5))]
        + [any_case() for _ in range(RANDOM_CASES)],
        draw=draw_wrap,
        mistakes=[
            Mistake(
                "This wraps into a world that starts at 0, but ours has 0 in the middle. "
                "Add half the size before the `%`, and take it off afterwards.",
                like=lambda position, world: np.mod(position, world),
            ),
            Mistake(
                "The position comes back unchanged. `%` is worked out before `+`, so a sum in "
                "front of it needs brackets. And is the new position what you return?",
                like=lambda position, world: position,
            ),
            Mistake(
                "This is right for a world of (8, 6) only. Use the `world_size` you are given.",
                like=lambda position, world: wrap(position, WORLD),
            ),
            Mistake(
                "`%` works on single numbers, not on pairs. Unpack `position` and `world_size`, "
                "and wrap x and y separately.",
                raises=TypeError,
            ),
            Mistake(
                "This is half a world out. Half the size has to be added before the `%` "
                "and taken off after it: one of the two is missing.",
                when=lambda got, expected, _, world: close(
                    np.abs(got - expected), np.divide(world, 2)
                ),
            ),
            Mistake(
                "A point exactly on the right or top edge belongs on the left or bottom one.",
                when=lambda got, expected, _, world: (
                    close(wrap(got, world), expected) and (np.abs(got) <= np.divide(world, 2)).all()
                ),
            ),
            Mistake(
                "This is the same place on another tile, but not inside the world. The point may "
                "be many tiles away, in any direction; `%` removes them all at once.",
                when=lambda got, expected, _, world: close(wrap(got, world), expected),
            ),
            Mistake(
                "This lands on the edge, and loses the distance that the point had gone beyond it.",
                when=lambda got, _, position, world: (np.abs(got) == np.divide(world, 2)).any(),
            ),
            Mistake(
                "x is right and y is not. Does y use the world's height?",
                when=lambda got, expected, *_: close(got[0], expected.x),
            ),
        ],
    )


def draw_copies(screen, got, expected, corners, world_size):
    plot(
        screen,
        outline(world_size),
        *(polygon(copy, EXPECTED) for copy in expected),
        *(polygon(copy, YOURS) for copy in ([] if got is None else got)),
        y_up=True,
    )


def triangle_at(x, y):
    return [(x, y), (x + 2, y), (x, y + 1)]


def listed_copies(corners, world_size):
    """The library's answer as plain pairs, which read better in feedback than a list of arrays."""
    return [list(map(tuple, copy.tolist())) for copy in wrapped_copies(corners, world_size)]


def are_among(copies, others):
    return all(any(close(copy, other) for other in others) for copy in copies)


@Exercise(
    "wrapped_copies",
    hints=[
        "Compare `max(xs)` and `min(xs)` with half the width. A polygon that sticks out on the "
        "right needs a copy one whole width to the left.",
        "Keep a list of x shifts that starts as `[0]`, and add `-width` or `width` if it is "
        "needed. Do the same for y.",
        "Loop over the y shifts inside a loop over the x shifts, and add each `(dx, dy)` to the "
        "array of corners. That gives 1, 2 or 4 copies with no special case.",
    ],
)
def test_wrapped_copies(answer, random):
    def any_case():
        world = any_world(random)
        x, y = (
            random.choice([-side / 2, 0, side / 2]) - random.uniform(0.1, 0.9) for side in world
        )
        return np.array(triangle_at(round(x, 1), round(y, 1))), world

    inside, edges = [(0, 0)], [(3, 0), (-5, 0), (0, 2.5), (0, -3.5)]
    corners, touching = [(3, 2.5), (-5, 2.5)], [(2, 2), (-4, -3)]
    answer.matches(
        listed_copies,
        [(triangle_at(*spot), WORLD) for spot in inside + edges + corners + touching]
        + [any_case() for _ in range(RANDOM_CASES)],
        judge=any_order,
        unchanged=True,
        draw=draw_copies,
        mistakes=[
            Mistake(
                "Return a list of polygons even when there is only one: `[polygon]`.",
                when=lambda got, _, shape, world: close(got, shape),
            ),
            Mistake(
                "`polygon` may be a plain list, which has no `.T`. Start with `np.array(polygon)`.",
                raises=AttributeError,
            ),
            Mistake(
                "`+` on a list makes it longer, and shifts nothing. Add to `np.array(polygon)` "
                "instead.",
                when=lambda got, _, shape, world: any(len(copy) > len(shape) for copy in got),
            ),
            Mistake(
                "The polygon itself is missing. It belongs in the list, where it is.",
                when=lambda got, _, shape, world: (
                    not are_among([shape], got) and all(np.ndim(copy) == 2 for copy in got)
                ),
            ),
            Mistake(
                "A corner of the world needs a fourth copy, shifted both across and up or down.",
                when=lambda got, expected, *_: len(got) == 3 and are_among(got, expected),
            ),
            Mistake(
                "A copy is missing. Test all four edges, each with the corner that reaches "
                "furthest that way. They are half the world's size from the origin.",
                when=lambda got, expected, *_: (
                    len(got) < len(expected) and are_among(got, expected)
                ),
            ),
            Mistake(
                "A corner exactly on the edge is not sticking out. Compare with `>` and `<`.",
                when=lambda got, expected, shape, world: (
                    len(got) > len(expected) and (np.abs(shape) == np.divide(world, 2)).any()
                ),
            ),
            Mistake(
                "There are too many copies. Add one only for an edge that the polygon crosses.",
                when=lambda got, expected, *_: len(got) > len(expected),
            ),
            Mistake(
                "A copy is shifted the wrong way, further out of the world. "
                "What sticks out on the right comes back in on the left.",
                when=lambda got, expected, shape, world: any_order(
                    [2 * np.array(shape) - copy for copy in got], expected
                ),
            ),
            Mistake(
                "A copy is in the wrong place. Shift every corner by the world's whole width, "
                "or its whole height.",
                when=lambda got, expected, *_: np.shape(got) == np.shape(expected),
            ),
        ],
    )


def nearest_twin(start, end, world_size):
    return wrap(end - start, world_size)


def draw_way(screen, got, expected, start, end, world_size):
    plot(
        screen,
        outline(world_size),
        arrow(expected, EXPECTED, start=start),
        arrow(got, YOURS, start=start),
        point(start, GIVEN, "start"),
        point(end, OTHER, "end"),
        y_up=True,
    )


@Exercise(
    "shortest_way",
    hints=[
        "Take x alone, in a world 8 wide. Going 6 to the left ends at the same place as going "
        "how far to the right?",
        "The best way is never more than half the width across, or half the height up or down.",
        "You have a function that brings any pair into just that range. Give it `end - start`.",
    ],
)
def test_shortest_way(answer, random):
    def any_case():
        world = any_world(random)
        # The odd eighth means that no two ways are equally short.
        return any_point(random, world), any_point(random, world) + Vec2(1, 1) / 8, world

    trips = [((3, 1), (-3, -1)), ((-1, 0), (1, 1)), ((-3, 0), (3, 0)), ((0, 2), (1, -2.5))]
    answer.matches(
        nearest_twin,
        [(Vec2(*start), Vec2(*end), WORLD) for start, end in [*trips, ((3, 2), (-3, -2))]]
        + [any_case() for _ in range(RANDOM_CASES)],
        draw=draw_way,
        mistakes=[
            Mistake(
                "This arrives, but by a long way round. If a part of it is more than half the "
                "world's size, in either direction, crossing the edge is shorter.",
                when=lambda got, expected, start, end, world: close(wrap(got, world), expected),
            ),
            Mistake(
                "This is the way back, from `end` to `start`. Subtract the other way round.",
                like=lambda start, end, world: nearest_twin(end, start, world),
            ),
            Mistake(
                "This is where the nearest twin is. Subtract `start`, to get the way there.",
                when=lambda got, expected, start, *_: close(got, start + expected),
            ),
            Mistake(
                "This is the distance. Return the vector, which has the direction too.",
                when=lambda got, expected, *_: close(got, math.hypot(*expected)),
            ),
        ],
    )
