"""Checks for lesson 00, the start."""

from arcadelib.exercises import Exercise, Mistake
from arcadelib.exercises.drawing import EXPECTED, GIVEN, OTHER, YOURS, line, plot, point, rect


def moved_on(position, speed, dt):
    return position + speed * dt


def draw_move(screen, got, expected, position, speed, dt):
    gap = abs(expected - position) / 4 or 1
    plot(
        screen,
        point((position, 0), GIVEN, "position"),
        line([(position, gap), (expected, gap)], EXPECTED),
        point((expected, gap), EXPECTED),
        line([(position, 2 * gap), (got, 2 * gap)], YOURS),
        point((got, 2 * gap), YOURS),
    )


@Exercise(
    "position_after",
    hints=[
        "At 100 pixels a second, how far do you go in half a second? Which sum did you just do?",
        "The distance covered is `speed * dt`. The new position is that far on from the old one.",
        "Replace the `...` with one line: `return`, then `position`, plus the distance covered.",
    ],
)
def test_position_after(answer, random):
    answer.matches(
        moved_on,
        [(30, 100, 0.5), (200, -60, 2), (50, 0, 1), (10, 5, 0.25), (70, 90, 0)]
        + [
            (random.randint(0, 400), random.randint(-300, 300), random.randint(1, 99) / 100)
            for _ in range(20)
        ],
        draw=draw_move,
        mistakes=[
            Mistake(
                "That is how far it moved. Add it to `position` to find where it ends up.",
                like=lambda position, speed, dt: speed * dt,
            ),
            Mistake(
                "This moves a whole second's worth, whatever `dt` is. Multiply `speed` by `dt`.",
                like=lambda position, speed, dt: position + speed,
            ),
            Mistake(
                "Only the speed should be multiplied by `dt`. Take the brackets away.",
                like=lambda position, speed, dt: (position + speed) * dt,
            ),
            Mistake(
                "Less time should mean less distance: multiply by `dt`, rather than dividing.",
                like=lambda position, speed, dt: position + speed / dt,
            ),
            Mistake(
                "`dt` is not always 1/60. Multiply by the `dt` that you are given.",
                like=lambda position, speed, dt: position + speed / 60,
            ),
            Mistake(
                "This is the example's answer, whatever the question. Work it out from "
                "`position`, `speed` and `dt`.",
                like=lambda position, speed, dt: 80,
            ),
            Mistake(
                "The only names in here are `position`, `speed` and `dt`. Check their spelling, "
                "and leave out `self`, which belongs inside a class.",
                raises=NameError,
            ),
            Mistake(
                "A negative speed already goes backwards, so always add.",
                like=lambda position, speed, dt: position - speed * dt,
            ),
        ],
    )


def within_basket(star_x, basket_x, width):
    return abs(star_x - basket_x) <= width / 2


def draw_basket(screen, got, expected, star_x, basket_x, width):
    plot(
        screen,
        rect((basket_x - width / 2, 0, width, width / 4), GIVEN, "basket"),
        point((star_x, -width / 4), OTHER, "star"),
        line([(star_x, -width / 4), (star_x, width / 4)], OTHER),
    )


@Exercise(
    "is_caught",
    hints=[
        "Work out where the basket's two edges are. Each is half the width from `basket_x`.",
        "The left edge is `basket_x - width / 2`. The star must be at or past it, and at or "
        "before the right edge.",
        "A comparison is already `True` or `False`, and Python can chain two: "
        "`return left <= star_x <= right`.",
    ],
)
def test_is_caught(answer, random):
    answer.matches(
        within_basket,
        [(star_x, 200, 80) for star_x in (210, 170, 250, 150, 240, 160, 300, 100)]
        + [(12.25, 10, 5)]
        + [
            (random.randint(120, 280), random.randint(150, 250), random.randint(40, 140))
            for _ in range(30)
        ],
        draw=draw_basket,
        mistakes=[
            Mistake(
                "`basket_x` is the middle, so the basket reaches only half its width each way.",
                like=lambda star, basket, width: abs(star - basket) <= width,
            ),
            Mistake(
                "A star exactly on an edge counts as caught: use `<=` rather than `<`.",
                when=lambda got, _, star, basket, width: abs(star - basket) == width / 2,
            ),
            Mistake(
                "This tests the right edge only. A star can miss on the left as well.",
                like=lambda star, basket, width: star <= basket + width / 2,
            ),
            Mistake(
                "This tests the left edge only. A star can miss on the right as well.",
                like=lambda star, basket, width: star >= basket - width / 2,
            ),
            Mistake(
                "This treats `basket_x` as the left edge, but it is the basket's middle.",
                like=lambda star, basket, width: basket <= star <= basket + width,
            ),
            Mistake(
                "This catches every star. Both edges must be satisfied: use `and`, not `or`.",
                like=lambda star, basket, width: True,
            ),
            Mistake(
                "This fits the example's basket only. Work out the edges from `basket_x` and "
                "`width`.",
                like=lambda star, basket, width: 160 <= star <= 240,
            ),
            Mistake(
                "Not every basket is 80 wide. It reaches `width / 2` each way.",
                like=lambda star, basket, width: abs(star - basket) <= 40,
            ),
            Mistake(
                "Check the spelling of `star_x`, `basket_x` and `width`. `True` and `False` "
                "need their capital letters.",
                raises=NameError,
            ),
            Mistake(
                "`//` rounds down, which narrows a basket of odd width. Halve it with `/`.",
                like=lambda star, basket, width: abs(star - basket) <= width // 2,
            ),
        ],
    )
