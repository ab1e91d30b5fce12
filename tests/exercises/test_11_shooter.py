"""Checks for lesson 11, Shooter."""

import math
from collections import Counter

from arcadelib import Vec2
from arcadelib.collision import off_screen
from arcadelib.exercises import Exercise, Mistake, close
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
    rect,
)
from arcadelib.motion import keep_inside
from arcadelib.steering import aim, fan_angles
from arcadelib.vector import length, normalize, polar

RANDOM_CASES = 20
WIDE, TALL = Vec2(400, 300), Vec2(300, 500)
KINDS = ["Plane", "Shot", "Boss", "Weaver", "Squad", "PowerUp"]


def any_screen(random):
    return Vec2(random.randrange(200, 600, 20), random.randrange(200, 600, 20))


def in_or_near(size, random):
    return Vec2(*(random.randint(-90, side + 90) for side in size))


@Exercise(
    "tally_kinds",
    hints=[
        "Start with an empty dictionary, and go through the names one at a time.",
        "A name that you have not met yet counts 1. One that you have counts 1 more than it did.",
        "`counts.get(name, 0)` is the count so far, or 0. Add 1, and store it in `counts[name]`.",
    ],
)
def test_tally_kinds(answer, random):
    answer.matches(
        lambda names: dict(Counter(names)),
        [["Plane"], ["Shot", "Shot"], ["Plane", "Shot", "Boss", "Shot"], [], ["Comet"]]
        + [random.choices(KINDS, k=random.randint(3, 9)) for _ in range(RANDOM_CASES)],
        mistakes=[
            Mistake(
                "The first time that a name comes up, it is not in the dictionary yet. "
                "`counts.get(name, 0)` gives 0 for a missing name.",
                raises=KeyError,
            ),
            Mistake(
                "Every count is 1. Add to the count that is there, instead of replacing it.",
                like=lambda names: dict.fromkeys(names, 1),
            ),
            Mistake(
                "Each count is one short. The first time that you meet a name counts too.",
                like=lambda names: {name: names.count(name) - 1 for name in names},
            ),
        ],
    )


def draw_kept(screen, got, expected, position, half_size, size):
    def box(center, color):
        return rect((*(Vec2(*center) - half_size), *(half_size * 2)), color)

    plot(
        screen,
        rect((0, 0, *size), FAINT, "screen"),
        point(position, GIVEN, "position"),
        box(expected, EXPECTED),
        *([] if got is None else [box(got, YOURS)]),
    )


def one_axis_only(position, half_size, size):
    x, y = keep_inside(position, half_size, size)
    return Vec2(x, position.y if x != position.x else y)


@Exercise(
    "keep_inside",
    hints=[
        "Treat `x` and `y` separately. How far left may the centre go? How far right?",
        "`x` stays between `half_size.x` and `screen_size.x - half_size.x`. "
        "`y` has limits of its own.",
        "`max(low, min(value, high))` holds a value between two limits. Use it once for each axis.",
    ],
    library=["nearest_point"],
)
def test_keep_inside(answer, random):
    half = Vec2(20, 10)
    places = [(100, 100), (-30, 100), (430, 100), (100, -40), (100, 350), (450, -50), (395, 295)]
    sizes = [any_screen(random) for _ in range(RANDOM_CASES)]
    answer.matches(
        keep_inside,
        [(Vec2(*place), half, WIDE) for place in places]
        + [(Vec2(100.5, 450.25), half, TALL)]
        + [
            (in_or_near(size, random), Vec2(random.randint(5, 40), random.randint(5, 40)), size)
            for size in sizes
        ],
        draw=draw_kept,
        mistakes=[
            Mistake(
                "The bottom edge is being worked out from the screen's width. It needs the height.",
                like=lambda p, half, size: keep_inside(p, half, (size.x, size.x)),
            ),
            Mistake(
                "This keeps the centre on the screen, so half of the box hangs over the edge. "
                "Bring each limit in by `half_size`.",
                like=lambda p, _, size: keep_inside(p, (0, 0), size),
            ),
            Mistake(
                "The limits for `y` are using half the box's width. They need `half_size.y`.",
                like=lambda p, half, size: keep_inside(p, (half.x, half.x), size),
            ),
            Mistake(
                "In a corner both `x` and `y` need putting right. An `elif` or an early `return` "
                "stops after the first.",
                like=one_axis_only,
            ),
            Mistake(
                "`half_size` is already a half. There is no need to divide it by 2.",
                like=lambda p, half, size: keep_inside(p, half / 2, size),
            ),
        ],
    )


def draw_leaving(screen, got, expected, position, radius, size):
    verdict = "gone" if expected else "still showing"
    plot(screen, rect((0, 0, *size), FAINT), circle(position, radius, GIVEN, verdict))


@Exercise(
    "off_screen",
    hints=[
        "Take the left edge alone. Which point of the circle is the last to leave?",
        "Going left, the last point is at `x + radius`, and it has left once that is 0 or less. "
        "Going right, it is at `x - radius`.",
        "Write four comparisons, one for each edge, and join them with `or`. "
        "Two use the screen's width or height.",
    ],
    library=["rects_overlap", "circle_rect_overlap", "point_in_rect"],
)
def test_off_screen(answer, random):
    gone = [(-50, 100), (450, 100), (100, -50), (100, 350)]
    showing = [(-10, 100), (410, 100), (100, -10), (100, 310), (5, 5), (-18, -18)]
    touching = [(-20, 100), (420, 100), (100, -20), (100, 320)]
    sizes = [any_screen(random) for _ in range(RANDOM_CASES)]
    answer.matches(
        off_screen,
        [(Vec2(*place), 20, WIDE) for place in [(100, 100), *gone, *showing, *touching]]
        + [(Vec2(100, 450), 20, TALL)]
        + [(in_or_near(size, random), random.randint(3, 40) + 0.5, size) for size in sizes],
        draw=draw_leaving,
        mistakes=[
            Mistake(
                "This says whether the circle is on the screen. The question is the opposite.",
                like=lambda *case: not off_screen(*case),
            ),
            Mistake(
                "No circle is past all four edges at once. Join the tests with `or`, not `and`.",
                like=lambda *case: False,
            ),
            Mistake(
                "The bottom edge is at the screen's height, and this uses its width.",
                like=lambda p, radius, size: off_screen(p, radius, (size.x, size.x)),
            ),
            Mistake(
                "Part of this circle is still showing, so it would vanish in plain view. "
                "The centre has to be a whole `radius` beyond the edge.",
                when=lambda got, _, p, radius, size: got and off_screen(p, -radius, size),
            ),
            Mistake(
                "This circle only touches the edge from outside, so it has gone. "
                "Use `<=` and `>=`.",
                when=lambda got, _, p, radius, size: (
                    not (got or off_screen(p, radius + 0.01, size))
                ),
            ),
        ],
    )


def fly_bullet(position, angle, speed, dt):
    step = polar(angle, speed * dt)
    return position + Vec2(int(step.x), int(step.y))


def draw_flight(screen, got, expected, position, *_):
    plot(
        screen,
        arrow(expected - position, EXPECTED, start=position),
        arrow(None if got is None else Vec2(*got) - position, YOURS, start=position),
    )


@Exercise(
    "fly_bullet",
    hints=[
        "Print `step` for an angle of 0.26. How much of its `y` reaches the result?",
        "Any whole number is the wrong step. What would 60 lost fractions add up to?",
        "A position may be 100.65. Add `step` as it is, and leave the pixels to the screen.",
    ],
    starter=fly_bullet,
)
def test_fly_bullet(answer, random):
    def anywhere():
        return round(random.uniform(0, 400), 1)

    answer.matches(
        lambda position, angle, speed, dt: position + polar(angle, speed * dt),
        [(Vec2(100, 100), 0.26, 150, 0.02), (Vec2(10.5, 20.25), -2, 40, 0.02)]
        + [
            (Vec2(anywhere(), anywhere()), round(random.uniform(-3, 3), 2), anywhere(), 0.025)
            for _ in range(RANDOM_CASES)
        ],
        draw=draw_flight,
        mistakes=[
            Mistake(
                "`int` throws away the fraction of the step, so the bullet flies off its line.",
                like=fly_bullet,
            ),
            Mistake(
                "Rounding in another way, or in another place, still bends the path: the same "
                "error is made on every step. Keep the fractions.",
                when=lambda got, *_: all(number == int(number) for number in got),
            ),
            Mistake(
                "This is the step alone. Add it to `position`.",
                like=lambda _, angle, speed, dt: polar(angle, speed * dt),
            ),
        ],
    )


def draw_aim(screen, got, expected, origin, target, speed):
    plot(
        screen,
        line([origin, target], FAINT),
        point(origin, GIVEN, "origin"),
        point(target, OTHER, "target"),
        arrow(expected, EXPECTED, start=origin),
        arrow(got, YOURS, start=origin),
    )


@Exercise(
    "aim",
    hints=[
        "A velocity is a direction times a speed. Where does the direction come from?",
        "The arrow to the target is there minus here. Its length is the distance, and has to go.",
        "`normalize` the arrow from `origin` to `target`, and multiply by `speed`. "
        "`normalize` already copes with the zero vector.",
    ],
    library=["knock_back"],
)
def test_aim(answer, random):
    here = Vec2(80, 50)
    answer.matches(
        aim,
        [(here, Vec2(320, 230), 150), (here, Vec2(74, 58), 150), (here, here, 150)]
        + [
            (in_or_near(WIDE, random), in_or_near(WIDE, random), random.randint(50, 300))
            for _ in range(RANDOM_CASES)
        ],
        draw=draw_aim,
        mistakes=[
            Mistake(
                "The bullet flies away from the target. The arrow is `target - origin`.",
                like=lambda origin, target, speed: aim(target, origin, speed),
            ),
            Mistake(
                "The further the target, the faster this bullet goes. Normalise the arrow first.",
                like=lambda origin, target, speed: (target - origin) * speed,
            ),
            Mistake(
                "This is only the direction. Multiply it by `speed`.",
                like=lambda origin, target, _: normalize(target - origin),
            ),
            Mistake(
                "A velocity has no home, so do not add `origin` to it.",
                like=lambda origin, target, speed: origin + aim(origin, target, speed),
            ),
            Mistake(
                "With the target exactly on the origin there is no direction. "
                "Return `Vec2(0, 0)`, and do not divide.",
                raises=ZeroDivisionError,
            ),
            Mistake(
                "With the target exactly on the origin there is no angle, though `atan2` says 0. "
                "Return `Vec2(0, 0)`.",
                when=lambda got, _, origin, target, speed: origin == target and length(got) > 0,
            ),
            Mistake(
                "This aims from the corner of the screen. Start from `target - origin`.",
                like=lambda origin, target, speed: normalize(target) * speed,
            ),
        ],
    )


def draw_fan(screen, got, expected, middle, *_):
    def rays(angles, color, reach):
        return [arrow(polar(angle, reach), color) for angle in angles]

    plot(
        screen,
        point(polar(middle, 1.15), GIVEN, "middle"),
        *rays(expected, EXPECTED, 1),
        *rays(list(got or [])[:40], YOURS, 0.8),
    )


@Exercise(
    "fan_angles",
    hints=[
        "Find the first angle, and the size of one gap. How many gaps lie between 5 bullets?",
        "The first angle is half of `spread` before `middle`, and there are `count - 1` gaps. "
        "Which count would divide by zero?",
        "Deal with `count == 1` first. Otherwise bullet number `n`, counting from 0, goes at "
        "`first + n * gap`.",
    ],
)
def test_fan_angles(answer, random):
    answer.matches(
        fan_angles,
        [(2, 1, 3), (1.5, 0.6, 2), (0, 1.5, 4), (2, 1, 1), (2, 1, 0), (-1, 0, 3)]
        + [
            (round(random.uniform(-3, 3), 1), random.randint(1, 60) / 10, random.randint(2, 9))
            for _ in range(RANDOM_CASES)
        ],
        draw=draw_fan,
        mistakes=[
            Mistake(
                "The fan stops short on one side. Between `count` bullets there are only "
                "`count - 1` gaps.",
                like=lambda m, spread, count: [
                    m + spread * (n / count - 0.5) for n in range(count)
                ],
            ),
            Mistake(
                "This fan starts at `middle`. It should start half of `spread` before it.",
                when=lambda got, _, m, spread, count: close(
                    got, fan_angles(m + spread / 2, spread, count)
                ),
            ),
            Mistake(
                "`spread` is the angle from the first bullet to the last, and this fan is wider.",
                when=lambda got, expected, _, spread, count: (
                    len(got) == count and got[-1] - got[0] > 1.01 * spread
                ),
            ),
            Mistake(
                "One bullet has no gaps, so there is nothing to divide by. Return `[middle]`.",
                raises=ZeroDivisionError,
            ),
            Mistake(
                "A single bullet goes along `middle`, and not along the edge of the fan.",
                when=lambda got, _, middle, spread, count: count == len(got) == 1,
            ),
        ],
    )


def cues_where(is_due):
    """A `due_cues` that asks `is_due(before, time, now)` about each cue of each lap."""

    def due_cues(timetable, period, before, now):
        starts = [lap * period for lap in range(math.floor(now / period) + 1)]
        return [name for at in starts for time, name in timetable if is_due(before, at + time, now)]

    return due_cues


def draw_cues(screen, got, expected, timetable, period, before, now):
    laps = range(math.floor(before / period), math.floor(now / period) + 1)
    cues = [(lap * period + time, name) for lap in laps for time, name in timetable]
    height = period * len(laps) / 8
    plot(
        screen,
        rect((before, -height, now - before, 2 * height), FAINT, "this step"),
        *(point((time, 0), GIVEN, name) for time, name in cues),
    )


@Exercise(
    "due_cues",
    hints=[
        "Forget the repeats at first. Which comparison says that a time is inside the slice?",
        "On lap number `lap`, counting from 0, a cue comes at `lap * period + time`. "
        "`int(before // period)` is the lap in which the slice begins.",
        "Loop over the laps from that of `before` to that of `now`, inclusive. Inside, loop over "
        "the timetable, and keep a name if `before <= lap * period + time < now`.",
    ],
)
def test_due_cues(answer, random):
    table = [(0, "left"), (1, "right"), (2.25, "wall")]
    slices = [(0.75, 1.5), (1.25, 2), (0.5, 3), (0.25, 1), (0, 0.5), (4.5, 5.5), (2, 4.5)]

    def any_case():
        # Quarters are exact in floating point, so no answer depends on rounding.
        period, before = random.randint(3, 8), random.randrange(160) / 4
        times = sorted(random.randrange(4 * period) / 4 for _ in range(3))
        names = random.sample(["left", "right", "wall", "boss"], 3)
        return (
            list(zip(times, names, strict=True)),
            period,
            before,
            before + random.randrange(40) / 4,
        )

    answer.matches(
        cues_where(lambda before, time, now: before <= time < now),
        [(table, 4, *ends) for ends in [*slices, (0.5, 9.5), (1, 1)]]
        + [([], 4, 0, 9), ([(1, "wall"), (1, "boss")], 4, 0, 2)]
        + [any_case() for _ in range(RANDOM_CASES)],
        draw=draw_cues,
        unchanged=True,
        mistakes=[
            Mistake(
                "A cue exactly at `now` belongs to the next step. Counted here too, it would be "
                "sent twice.",
                when=lambda got, expected, table, period, _, now: (
                    len(got) > len(expected) and any(time == now % period for time, _ in table)
                ),
            ),
            Mistake(
                "A cue exactly at `before` belongs to this step, or no step would ever send it.",
                like=cues_where(lambda before, time, now: before < time < now),
            ),
            Mistake(
                "This plays the timetable only once. Each cue comes again every `period` seconds.",
                like=lambda table, _, before, now: [n for t, n in table if before <= t < now],
            ),
            Mistake(
                "This slice runs from one lap into another, and cues were lost on the way. "
                "Look at every lap from that of `before` to that of `now`.",
                when=lambda got, expected, _, period, before, now: (
                    len(got) < len(expected) and before // period != now // period
                ),
            ),
            Mistake(
                "These are the right cues in the wrong order. Finish each lap before the next.",
                when=lambda got, expected, *_: sorted(got) == sorted(expected),
            ),
        ],
    )
