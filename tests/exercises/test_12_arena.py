"""Checks for lesson 12, Arena."""

import math

import numpy as np

from arcadelib import Vec2
from arcadelib.exercises import Exercise, Mistake, close
from arcadelib.exercises.drawing import (
    EXPECTED,
    FAINT,
    GIVEN,
    OTHER,
    YOURS,
    arrow,
    bars,
    circle,
    line,
    plot,
    point,
    points,
)
from arcadelib.motion import decay, step_particles
from arcadelib.steering import knock_back, lead_target
from arcadelib.timing import chance_in
from arcadelib.vector import distance, dot, length, normalize

ORIGIN = Vec2(0, 0)
NO_SPARKS = np.empty((0, 2))
RANDOM_CASES = 15


def anywhere(random, reach=200):
    return Vec2(random.randint(-reach, reach), random.randint(-reach, reach))


def any_rows(random, count, reach=200):
    return np.array([anywhere(random, reach) for _ in range(count)], float)


def rows(*pairs):
    return np.array(pairs, float)


def draw_numbers(screen, got, expected, *case):
    bars(screen, got, expected)


def never_arrives(position, direction, left, stride):
    if left > 0:
        position += direction * stride
    return position, left


def stops_on_the_goal(position, direction, left, stride):
    walked = min(stride, left)
    return position + direction * walked, left - walked


def draw_walk_on(screen, got, expected, position, direction, left, stride):
    plot(
        screen,
        point(position, GIVEN, "start"),
        point(position + direction * left, GIVEN, "goal"),
        arrow(direction * expected[1], EXPECTED, "left", start=expected[0]),
        point(expected[0], EXPECTED),
        arrow(got and direction * got[1], YOURS, start=got[0] if got else position),
        point(got and got[0], YOURS),
    )


@Exercise(
    "walk_on",
    hints=[
        "Follow `left` through three calls. When does it reach zero?",
        "Whatever is walked must come off `left`. And the last stride is usually a short one.",
        "Set `walked = min(stride, left)`, and use it for both the position and what is left.",
    ],
    starter=never_arrives,
)
def test_walk_on(answer, random):
    east, directions = Vec2(1, 0), [Vec2(0, -1), Vec2(0.6, 0.8), Vec2(-0.8, 0.6)]

    def any_walk():
        left, stride = random.randint(0, 90), random.randint(1, 60)
        return anywhere(random), random.choice(directions), left, stride

    answer.matches(
        stops_on_the_goal,
        [(ORIGIN, east, left, 60) for left in (200, 20, 60, 0)]
        + [any_walk() for _ in range(RANDOM_CASES)],
        draw=draw_walk_on,
        mistakes=[
            Mistake(
                "This stops short. With less than a stride to go, walk what is left.",
                when=lambda got, _, position, direction, left, stride: (
                    0 < left <= stride and close(got[0], position)
                ),
            ),
            Mistake(
                "`left` never goes down, so the walk never ends. Take the stride off it.",
                when=lambda got, _, position, direction, left, stride: got[1] == left > 0,
            ),
            Mistake(
                "A whole stride goes past the goal. Walk no further than `left`.",
                when=lambda got, _, position, direction, left, stride: (
                    left < stride and close(got[0], position + direction * stride)
                ),
            ),
            Mistake(
                "`left` has gone below zero. Take off only the distance that was walked.",
                when=lambda got, *rest: got[1] < 0,
            ),
        ],
    )


def draw_knock_back(screen, got, expected, victim, source, speed):
    plot(
        screen,
        point(source, OTHER, "source"),
        point(victim, GIVEN, "victim"),
        arrow(expected, EXPECTED, start=victim),
        arrow(got, YOURS, start=victim),
    )


@Exercise(
    "knock_back",
    hints=[
        "A velocity is a direction times a speed. Which arrow points away from the source?",
        "There minus here, with the source as here. Its length has to go before `speed` comes in.",
        "Normalise `victim - source`, and multiply by `speed`. `normalize` leaves zero as zero.",
    ],
)
def test_knock_back(answer, random):
    answer.matches(
        knock_back,
        [(Vec2(5, 5), Vec2(2, 1), 10), (Vec2(1, 0), Vec2(3, 0), 4), (Vec2(2, 2), Vec2(2, 2), 10)]
        + [
            (anywhere(random), anywhere(random), random.randint(1, 900))
            for _ in range(RANDOM_CASES)
        ],
        draw=draw_knock_back,
        mistakes=[
            Mistake(
                "This pulls the victim towards the source. Away is `victim - source`.",
                like=lambda victim, source, speed: normalize(source - victim) * speed,
            ),
            Mistake(
                "A far source now throws harder than a near one. Normalise before you scale.",
                like=lambda victim, source, speed: (victim - source) * speed,
            ),
            Mistake(
                "That is the direction alone. Multiply it by `speed`.",
                like=lambda victim, source, speed: normalize(victim - source),
            ),
            Mistake(
                "This is a position. Return only the velocity, without adding `victim`.",
                when=lambda got, expected, victim, *rest: close(got, victim + expected),
            ),
            Mistake(
                "The two positions are equal, so their distance is 0. Return `Vec2(0, 0)`.",
                raises=ZeroDivisionError,
            ),
            Mistake(
                "`victim` and `source` are positions already, not fighters. Use them as they are.",
                raises=AttributeError,
            ),
        ],
    )


def whole_slide(speed, keep):
    return speed / 60 / (1 - keep)


def slid(speed, keep, dt):
    return whole_slide(speed - decay(speed, keep, dt), keep)


@Exercise(
    "slide_distance",
    hints=[
        "At speed 600 there are 50 pixels to go, and at 480 there are 40. How far did it move?",
        "Work out the whole slide twice: from the speed now, and from the speed after `dt`.",
        "The later speed is `decay(speed, keep, dt)`. Put each speed through "
        "`speed / 60 / (1 - keep)`, and subtract.",
    ],
)
def test_slide_distance(answer, random):
    answer.matches(
        slid,
        [(600, 0.8, dt) for dt in (1 / 60, 2 / 60, 1 / 120, 0, 5)]
        + [(0, 0.5, 0.1)]
        + [
            (random.randint(1, 900), random.randint(50, 95) / 100, random.randint(1, 99) / 1000)
            for _ in range(RANDOM_CASES)
        ],
        draw=draw_numbers,
        mistakes=[
            Mistake(
                "`speed * dt` holds the speed steady for the whole step, but it is falling.",
                like=lambda speed, keep, dt: speed * dt,
            ),
            Mistake(
                "This uses the speed at the end for the whole step. No one speed will do: "
                "compare the distance to go before and after.",
                like=lambda speed, keep, dt: decay(speed, keep, dt) * dt,
            ),
            Mistake(
                "This is the whole slide. Take away what is still to go after `dt`.",
                like=lambda speed, keep, dt: whole_slide(speed, keep),
            ),
            Mistake(
                "This is the distance still to go after `dt`. Subtract it from the whole slide.",
                like=lambda speed, keep, dt: whole_slide(decay(speed, keep, dt), keep),
            ),
            Mistake(
                "`keep` is per 1/60 s, so its power is `dt * 60`, not `dt`.",
                like=lambda speed, keep, dt: whole_slide(speed, keep) * (1 - keep**dt),
            ),
            Mistake(
                "This is one step of 1/60 s, whatever `dt` is. The later speed is "
                "`decay(speed, keep, dt)`.",
                like=lambda speed, keep, dt: speed / 60,
            ),
            Mistake(
                "The whole slide always starts from `speed / 60`, because `keep` is per 1/60 s. "
                "`dt` belongs only inside `decay`.",
                like=lambda speed, keep, dt: slid(speed, keep, dt) * 60 * dt,
            ),
            Mistake(
                "This counts whole steps of 1/60 s, but `dt` may be part of one. Compare the "
                "distance to go before and after, with no loop.",
                when=lambda got, _, speed, keep, dt: close(
                    got, slid(speed, keep, math.floor(dt * 60) / 60)
                ),
            ),
            Mistake(
                "This is 60 times too far. The whole slide starts from `speed / 60`.",
                like=lambda speed, keep, dt: 60 * slid(speed, keep, dt),
            ),
        ],
    )


def draw_particles(screen, got, expected, positions, velocities, keep, dt):
    """Each spark's new place, and the stride that its new velocity gives it next."""
    shapes = [points(positions, GIVEN, "before")]
    for result, color in [(expected, EXPECTED), (got, YOURS)]:
        for place, velocity in zip(*result or ((), ()), strict=True):
            shapes += [point(place, color), arrow(np.multiply(velocity, dt), color, start=place)]
    plot(screen, *shapes)


@Exercise(
    "step_particles",
    hints=[
        "Write it for one particle. The same two expressions work on whole arrays.",
        "Move with the old velocities. `+=` and `*=` change an array in place, so avoid them.",
        "Return `positions + velocities * dt`, and the velocities times `decay(1, keep, dt)`.",
    ],
)
def test_step_particles(answer, random):
    one, two = (rows((0, 0)), rows((60, 120))), (rows((0, 0), (5, 5)), rows((60, 0), (0, -90)))
    answer.matches(
        step_particles,
        [(*one, 0.5, 1 / 60), (*two, 0.5, 1 / 30), (NO_SPARKS, NO_SPARKS, 0.8, 1 / 60)]
        + [
            (any_rows(random, n), any_rows(random, n), random.randint(50, 99) / 100, n / 200)
            for n in range(1, 9)
        ],
        draw=draw_particles,
        unchanged=True,
        mistakes=[
            Mistake(
                "This keeps `keep` once per step, however long the step is. Use `decay`.",
                like=lambda p, v, keep, dt: (p + v * dt, v * keep),
            ),
            Mistake(
                "These sparks slow down before they move. Move with the old velocities.",
                like=lambda p, v, keep, dt: (p + v * decay(dt, keep, dt), v * decay(1, keep, dt)),
            ),
            Mistake(
                "`keep` is per 1/60 s, so its power is `dt * 60`, not `dt`.",
                like=lambda p, v, keep, dt: (p + v * dt, v * keep**dt),
            ),
            Mistake(
                "A velocity is per second. Multiply it by `dt` before adding it.",
                when=lambda got, _, p, v, keep, dt: close(got[0], p + v),
            ),
            Mistake(
                "`decay` takes one number, not an array. Multiply by `decay(1, keep, dt)`.",
                like=lambda p, v, keep, dt: (p + v * dt, decay(v, keep, dt)),
            ),
        ],
    )


def distances(positions, center):
    return np.hypot(*(positions - center).T)


def within(positions, center, reach):
    return positions[distances(positions, center) < reach]


def same_rows(got, expected, *case):
    """With no rows to return, any empty collection will do."""
    return close(got, expected) if len(expected) else len(got) == 0


def draw_sparks_within(screen, got, expected, positions, center, reach):
    plot(
        screen,
        circle(center, reach, GIVEN, "reach"),
        points(positions, FAINT),
        points(expected, EXPECTED),
        points(got, YOURS),
    )


@Exercise(
    "sparks_within",
    hints=[
        "You need one distance for each row. `positions - center` gives one offset for each row.",
        "Pythagoras works on whole columns: `offsets[:, 0]` is every x, `offsets[:, 1]` every y.",
        "Make `mask = offsets[:, 0] ** 2 + offsets[:, 1] ** 2 < reach ** 2`, and index "
        "`positions` with it.",
    ],
)
def test_sparks_within(answer, random):
    answer.matches(
        within,
        [
            (rows((1, 1), (9, 0), (0, -3)), ORIGIN, 5),
            (rows((11, 10), (1, 1), (10, 7)), Vec2(10, 10), 5),
            (rows((4, 4), (3, 3), (-9, 0)), ORIGIN, 5),
            (rows((0, 0), (3, 4), (1, 1)), ORIGIN, 5),
            (rows((8, 8)), ORIGIN, 2),
            (NO_SPARKS, ORIGIN, 5),
        ]
        # No whole-number point is a whole number and a half away, so none is on the edge.
        + [(any_rows(random, 8, 9), anywhere(random, 4), n + 0.5) for n in range(3, 11)],
        draw=draw_sparks_within,
        judge=same_rows,
        unchanged=True,
        mistakes=[
            Mistake(
                "This is the mask. Use it as an index, `positions[mask]`, to get the rows.",
                when=lambda got, *case: np.asarray(got).dtype == bool,
            ),
            Mistake(
                "A spark exactly `reach` away is left out: compare with `<`.",
                when=lambda got, _, p, c, reach: close(got, p[distances(p, c) <= reach]),
            ),
            Mistake(
                "These are the offsets from the centre. Index `positions` itself with the mask.",
                when=lambda got, expected, p, center, _: close(got, expected - center),
            ),
            Mistake(
                "This compares a squared distance with `reach`. Square `reach` as well.",
                like=lambda p, center, reach: p[distances(p, center) ** 2 < reach],
            ),
            Mistake(
                "Testing x and y separately picks a square. Use the distance, for a circle.",
                like=lambda p, center, reach: p[(abs(p - center) < reach).all(axis=1)],
            ),
            Mistake(
                "This measures from (0, 0). Subtract `center` first.",
                like=lambda p, center, reach: within(p, ORIGIN, reach),
            ),
            Mistake(
                "`length` or `distance` takes one vector at a time, not an array of them. Use "
                "Pythagoras on the two columns, `[:, 0]` and `[:, 1]`.",
                like=lambda p, center, reach: p[length(p - center) < reach],
            ),
            Mistake(
                "`math.sqrt` takes one number. For an array, use `np.sqrt`.",
                like=lambda p, center, reach: p[math.sqrt(distances(p, center) ** 2) < reach],
            ),
            Mistake(
                "This mask has an entry for every x and every y. It needs one for each row, so "
                "work out each row's distance first.",
                when=lambda got, *case: len(got) > 0 and np.ndim(got) == 1,
            ),
        ],
    )


def sixty_steps_a_second(rate, dt):
    return rate / 60


@Exercise(
    "chance_in",
    hints=[
        "Which of the two parameters does the function never use?",
        "The lesson gives the chance that nothing happens. Either nothing does, or something does.",
        "The chance of nothing is `math.exp(-rate * dt)`. Take it away from 1.",
    ],
    starter=sixty_steps_a_second,
)
def test_chance_in(answer, random):
    answer.matches(
        chance_in,
        [(0.2, 5), (0.2, 10), (0.2, 1 / 30), (3, 0), (0, 1)]
        + [(random.randint(1, 40) / 10, random.randint(1, 99) / 100) for _ in range(RANDOM_CASES)],
        draw=draw_numbers,
        mistakes=[
            Mistake(
                "This is the same for every `dt`, so more steps a second mean more throws.",
                like=sixty_steps_a_second,
            ),
            Mistake(
                "`rate * dt` is the average number of throws. The chance of at least one is "
                "smaller: start from the chance of nothing.",
                when=lambda got, _, rate, dt: close(got, rate * dt),
            ),
            Mistake(
                "This is the chance that nothing happens. Take it away from 1.",
                like=lambda rate, dt: math.exp(-rate * dt),
            ),
            Mistake(
                "The power of e needs its minus sign: a longer wait makes nothing less likely.",
                like=lambda rate, dt: 1 - math.exp(rate * dt),
            ),
            Mistake(
                "This is close, but slices of 1/60 s are not fine enough. Use `math.exp`.",
                like=lambda rate, dt: 1 - (1 - rate / 60) ** (dt * 60),
            ),
            Mistake(
                "`rate` is an average count, not the chance in one second. Use `math.exp`.",
                when=lambda got, _, rate, dt: close(got, 1 - (1 - rate) ** dt),
            ),
        ],
    )


def draw_lead_target(screen, got, expected, origin, target, velocity, shot_speed):
    plot(
        screen,
        line([origin, expected], FAINT),
        point(origin, OTHER, "origin"),
        point(target, GIVEN, "target"),
        arrow(velocity, GIVEN, start=target),
        point(expected, EXPECTED),
        point(got, YOURS),
    )


def one_guess(origin, target, velocity, shot_speed):
    return target + velocity * (distance(origin, target) / shot_speed)


def with_the_offset_reversed(origin, target, velocity, shot_speed):
    return lead_target(target, origin, velocity, shot_speed) - origin + target


def without_brackets(origin, target, velocity, shot_speed):
    offset = target - origin
    a = dot(velocity, velocity) - shot_speed**2
    b, c = 2 * dot(offset, velocity), dot(offset, offset)
    return target + velocity * (2 * c / math.sqrt(b * b - 4 * a * c) - b)


def uncatchable(got, expected, origin, target, velocity, shot_speed):
    return expected == target and length(velocity) >= shot_speed


@Exercise(
    "lead_target",
    hints=[
        "Find the time first. The point is then `target + target_velocity * time`.",
        "Work out `offset = target - origin`, then `a`, `b` and `c`. Two things can go wrong in "
        "the formula for the time, and both mean `return target`.",
        "Set `d = b * b - 4 * a * c`. If `d < 0 or math.sqrt(d) - b <= 0`, return `target`. "
        "Otherwise the time is `2 * c / (math.sqrt(d) - b)`.",
    ],
)
def test_lead_target(answer, random):
    ahead = Vec2(40, 0)
    answer.matches(
        lead_target,
        [
            (ORIGIN, ahead, Vec2(0, 30), 50),
            (Vec2(10, 20), Vec2(50, 20), Vec2(10, 0), 30),
            (ORIGIN, ahead, ORIGIN, 50),
            (ORIGIN, ahead, Vec2(-20, 0), 20),  # equal speeds
            (ORIGIN, ahead, Vec2(-30, 0), 10),  # faster, but coming closer
            (ORIGIN, ahead, Vec2(0, 30), 20),  # too fast, going past
            (ORIGIN, ahead, Vec2(30, 0), 20),  # too fast, going away
            (ORIGIN, ahead, Vec2(20, 0), 20),
            (ahead, ahead, Vec2(0, 30), 50),
        ]
        + [
            (anywhere(random), anywhere(random), anywhere(random, 90), random.randint(200, 400))
            for _ in range(RANDOM_CASES)
        ],
        draw=draw_lead_target,
        tolerance=1e-4,
        mistakes=[
            Mistake(
                "This times the flight to where the target is now, but it will have moved. "
                "Solve for the time with `a`, `b` and `c`.",
                like=one_guess,
            ),
            Mistake(
                "The number under the root is negative: no shot can catch this target. "
                "Test for that first, and return `target`.",
                raises=ValueError,
                when=uncatchable,
            ),
            Mistake(
                "This divides by zero. Use the lesson's form of the formula, and return "
                "`target` when the bottom of its fraction is zero or less.",
                raises=ZeroDivisionError,
            ),
            Mistake(
                "No shot can catch this target. A negative time is a meeting in the past, and "
                "guesses run off for ever. Return `target`.",
                when=uncatchable,
            ),
            Mistake(
                "This is measured from `origin`. Add the target's walk to `target`, not `offset`.",
                when=lambda got, expected, origin, *rest: close(got, expected - origin),
            ),
            Mistake(
                "`b` has the wrong sign. `offset` is there minus here: `target - origin`.",
                like=with_the_offset_reversed,
            ),
            Mistake(
                "Put brackets round the whole bottom of the fraction, `- b` included.",
                when=lambda got, _, *case: close(got, without_brackets(*case)),
            ),
            Mistake(
                "This target can be hit, but it is too fast for guesses to settle. The lesson's "
                "formula gives the earliest meeting.",
                when=lambda got, _, origin, target, velocity, speed: length(velocity) >= speed,
            ),
            Mistake(
                "This is close, as a few guesses would be. The formula gives the exact time.",
                when=lambda got, expected, _, target, *rest: (
                    distance(got, expected) < distance(target, expected) / 10
                ),
            ),
            Mistake(
                "This is where the target is now. Add `target_velocity` times the time.",
                when=lambda got, _, origin, target, *rest: close(got, target),
            ),
            Mistake(
                "This is the time of the meeting. Return where the target will be by then.",
                when=lambda got, expected, _, target, velocity, speed: close(
                    target + velocity * got, expected
                ),
            ),
        ],
    )
