"""Checks for lesson 18, Your own game."""

import math

import numpy as np

from arcadelib import Vec2
from arcadelib.exercises import Exercise, Mistake, close
from arcadelib.exercises.drawing import (
    EXPECTED,
    FAINT,
    GIVEN,
    YOURS,
    arrow,
    bars,
    circle,
    plot,
    rect,
)

RANDOM_CASES = 20
ARROWS = ["left", "right", "up", "down"]


@Exercise(
    "ramp_up",
    hints=[
        "What fraction of the way to `goal` is this score?",
        "Go that fraction of the way from `easy` to `hard`, but never more than the whole way.",
        "The fraction is `min(score / goal, 1)`, and the whole way is `hard - easy`.",
    ],
)
def test_ramp_up(answer, random):
    answer.matches(
        lambda score, easy, hard, goal: float(np.interp(score, [0, goal], [easy, hard])),
        [(score, 60, 180, 10) for score in (0, 5, 10, 15)]
        + [(1, 3, 1, 4), (9, 3, 1, 4)]
        + [
            (random.randint(0, 25), *random.sample(range(200), 2), random.randint(1, 20))
            for _ in range(RANDOM_CASES)
        ],
        draw=lambda screen, got, expected, *_: bars(screen, got, expected),
        mistakes=[
            Mistake(
                "Past the goal the ramp should level off at `hard`.",
                like=lambda score, easy, hard, goal: easy + (hard - easy) * score / goal,
            ),
            Mistake(
                "`min(..., hard)` stops a ramp that goes up, but this one goes down. Limit the "
                "fraction of the way, instead of the result.",
                like=lambda score, easy, hard, goal: min(easy + (hard - easy) * score / goal, hard),
            ),
            Mistake(
                "The whole climb is `hard - easy`, since the ramp starts from `easy`.",
                when=lambda got, expected, score, easy, hard, goal: math.isclose(
                    got, easy + hard * score / goal
                ),
            ),
        ],
    )


def latest_keys(script, step):
    return next((keys for start, keys in reversed(script) if start <= step), set())


@Exercise(
    "keys_at",
    hints=[
        "A change stays in force until the next one.",
        "You want the last change whose step is not after `step`.",
        "Start with `set()`. Go through the script, and whenever a change has already happened, "
        "let its keys replace the ones that you had.",
    ],
)
def test_keys_at(answer, random):
    def any_script():
        steps = sorted(random.sample(range(60), random.randint(1, 4)))
        return [(step, set(random.sample(ARROWS, random.randint(0, 2)))) for step in steps]

    script = [(10, {"right"}), (40, {"right", "up"}), (70, {"left"})]
    answer.matches(
        latest_keys,
        [(script, step) for step in (25, 45, 40, 500, 3)]
        + [([], 5)]
        + [(any_script(), random.randrange(70)) for _ in range(RANDOM_CASES)],
        unchanged=True,
        mistakes=[
            Mistake(
                "Before the first change, no keys are down: return an empty set.",
                raises=UnboundLocalError,
            ),
            Mistake(
                "`{}` is an empty dictionary. An empty set is `set()`.",
                when=lambda got, *_: got == {},
            ),
            Mistake(
                "Keys stay down between changes. Look for the latest change so far, not for one "
                "at exactly this step.",
                like=lambda script, step: dict(script).get(step, set()),
            ),
            Mistake(
                "This is the earliest change that has happened. A later one has replaced it.",
                like=lambda script, step: latest_keys(script[::-1], step),
            ),
            Mistake(
                "A change takes effect on its own step, so compare with `<=`.",
                like=lambda script, step: latest_keys(script, step - 1),
            ),
            Mistake(
                "Each change lists all the keys that are down. It replaces the old ones.",
                like=lambda script, step: {k for at, keys in script if at <= step for k in keys},
            ),
        ],
    )


def verdict(verify, fault):
    """verify_walking(game)  # a game with {fault}"""
    from arcadelib.figures.walkers import walker

    try:
        verify(walker(fault))
    except AssertionError as error:
        return f"an assert failed: {error}" if str(error) else "an assert failed"
    return "no assert failed"


ESCAPES = {
    "too slow": "Assert how far it goes, as well as which way.",
    "upside down": "Hold Up or Down alone, and assert which way it goes.",
    "fast diagonals": "Hold two arrows together, and assert the distance covered.",
    "no floor": "Walk into every wall, for long enough to get there.",
    "no left wall": "Walk into every wall, for long enough to get there.",
}


@Exercise(
    "verify_walking",
    hints=[
        "Write a helper that holds some keys for some steps and returns the final position.",
        "In 30 steps the player should cover 80 pixels. Try each arrow, and then a pair. Assert "
        "that the `distance` from the right place is under 0.01.",
        "Two seconds of Left and Up must end at (10, 10), and of Right and Down at (390, 290).",
    ],
)
def test_verify_walking(answer, random):
    false_alarm = (
        "Your test rejects a correct game. Check its numbers, allow for rounding, and remember "
        "that a wall cuts a long walk short."
    )
    assert answer.drive(verdict, "no fault") == "no assert failed", false_alarm
    for fault in random.sample(list(ESCAPES), len(ESCAPES)):
        escaped = (
            f"A faulty game ({fault}) got past your asserts. {ESCAPES[fault]} "
            "Only a failed `assert` counts; returning `False` does not."
        )
        assert answer.drive(verdict, fault) != "no assert failed", escaped


def investigation(search, culprit, last):
    """first_bad_step(is_bad, {last})  # is_bad(step) is True from step {culprit} on"""
    allowed, asked = 25, []

    class OutOfQuestions(Exception):
        pass

    def is_bad(step):
        asked.append(step)
        if len(asked) > allowed:
            raise OutOfQuestions
        return step >= culprit

    try:
        return search(is_bad, last)
    except OutOfQuestions:
        return {"out of questions; the last three were": asked[-3:]}


def by_halving(is_bad, last):
    step = 0
    for power in reversed(range(last.bit_length())):
        if not is_bad(step + 2**power):
            step += 2**power
    return step + 1


def last_questions(got):
    [questions] = got.values()
    return questions


@Exercise(
    "first_bad_step",
    hints=[
        "Keep two numbers: a step that you know is good, and one that you know is bad.",
        "Ask about the step halfway between them. Whatever the reply, it replaces one of the two.",
        "Loop `while bad - good > 1`, with `middle = (good + bad) // 2`. Then return `bad`.",
    ],
)
def test_first_bad_step(answer, random):
    lasts = [random.randint(2, 200_000) for _ in range(RANDOM_CASES)]
    answer.matches(
        by_halving,
        [(5, 8), (1, 8), (8, 8), (1, 1), (437, 600)]
        + [(random.randint(1, last), last) for last in lasts],
        driver=investigation,
        tolerance=1e-9,
        mistakes=[
            Mistake(
                "Steps are whole numbers. Halve with `//`, not `/`.",
                when=lambda got, *_: got != round(got),
            ),
            Mistake(
                "That is the last good step. The first bad one comes just after it.",
                when=lambda got, expected, *_: got == expected - 1,
            ),
            Mistake(
                "The search is going round in circles. Stop when the good step and the bad one "
                "are neighbours, and halve with `//`.",
                when=lambda got, *_: len({round(step) for step in last_questions(got)}) == 1,
            ),
            Mistake(
                "That took more than 25 questions. Make each one rule out half of what is left.",
                when=lambda got, *_: last_questions(got),
            ),
        ],
    )


def flip_when_touching(position, velocity, radius, size):
    vx, vy = velocity
    if position.x < radius or position.x > size.x - radius:
        vx = -vx
    if position.y < radius or position.y > size.y - radius:
        vy = -vy
    return Vec2(vx, vy)


def away_from_walls(position, velocity, radius, size):
    return Vec2(
        *(
            abs(speed) if at < radius else -abs(speed) if at > side - radius else speed
            for at, speed, side in zip(position, velocity, size, strict=True)
        )
    )


def draw_rebound(screen, got, expected, position, velocity, radius, size):
    plot(
        screen,
        rect((0, 0, *size), FAINT),
        circle(position, radius, GIVEN),
        arrow(velocity, GIVEN, "before", start=position - velocity),
        arrow(expected, EXPECTED, start=position),
        arrow(got, YOURS, start=position),
    )


@Exercise(
    "wall_rebound",
    starter=flip_when_touching,
    hints=[
        "Follow a wasp that overlaps the left wall and is already flying to the right.",
        "Each wall knows which way is out. Treat the four separately.",
        "At the left wall `vx = abs(vx)`, and at the right `vx = -abs(vx)`. Do the same for `y`.",
    ],
)
def test_wall_rebound(answer, random):
    size = Vec2(120, 90)

    def any_wasp():
        field = Vec2(random.randint(80, 150), random.randint(80, 150))
        places = (random.choice([3, side // 2, side - 3]) + random.randint(-4, 4) for side in field)
        velocity = Vec2(random.randint(-50, 50), random.randint(-50, 50))
        return Vec2(*places), velocity, random.randint(8, 12), field

    places = [(60, 45), (3, 45), (117, 45), (60, 3), (60, 87), (3, 87), (8, 45), (112, 82)]
    answer.matches(
        away_from_walls,
        [(Vec2(*place), Vec2(40, 20) * way, 8, size) for place in places for way in (-1, 1)]
        + [any_wasp() for _ in range(RANDOM_CASES)],
        draw=draw_rebound,
        mistakes=[
            Mistake(
                "This circle is only touching the wall, and touching is not overlapping.",
                when=lambda got, expected, position, velocity, radius, size: (
                    position.x in (radius, size.x - radius)
                ),
            ),
            Mistake(
                "The circle was already leaving this wall, and has been turned back into it.",
                when=lambda got, expected, position, velocity, *rest: close(
                    got, flip_when_touching(position, velocity, *rest)
                ),
            ),
            Mistake(
                "The circle is still heading into a wall. Each of the four has its own way out, "
                "and in a corner two act at once.",
                when=lambda got, expected, position, velocity, *_: any(
                    yours == before != right
                    for yours, before, right in zip(got, velocity, expected, strict=True)
                ),
            ),
        ],
    )


def nearest_rank(times, percent):
    def covered(limit):
        return sum(time <= limit for time in times) * 100 >= percent * len(times)

    return min(filter(covered, times))


@Exercise(
    "frame_percentile",
    hints=[
        "Put the times in order first. `sorted` does so without changing the list.",
        "How many frames make up `percent` per cent? If that is not a whole number, round up.",
        "`math.ceil(len(times) * percent / 100)` counts from 1, and a list's slots count from 0.",
    ],
)
def test_frame_percentile(answer, random):
    times = [9, 40, 7, 8]
    answer.matches(
        nearest_rank,
        [(times, percent) for percent in (50, 60, 100, 1)]
        + [([5], 99)]
        + [
            (random.choices(range(4, 60), k=random.choice([3, 7, 9, 11])), random.randint(1, 99))
            for _ in range(RANDOM_CASES)
        ],
        unchanged=True,
        draw=lambda screen, got, expected, *_: bars(screen, got, expected),
        mistakes=[
            Mistake(
                "The times are in the order that they happened. Sort them first.",
                like=lambda times, percent: times[math.ceil(len(times) * percent / 100) - 1],
            ),
            Mistake(
                "This is one place too far along. The second fastest frame is in slot 1.",
                when=lambda got, expected, times, percent: (
                    got == sorted(times)[sorted(times).index(expected) + 1]
                ),
            ),
            Mistake(
                "Too few frames are this fast. Round the number of frames up, with `math.ceil`.",
                when=lambda got, expected, times, percent: got in times and got < expected,
            ),
            Mistake(
                "The answer is always one of the times, never a value between two of them.",
                when=lambda got, expected, times, percent: min(times) < got and got not in times,
            ),
        ],
    )
