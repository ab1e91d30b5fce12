"""Checks for lesson 18, Your own game."""

import math

import numpy as np

from arcadelib import Vec2, simulate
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


def verdict(verify, fault):
    """verify_walking(game)  # a game with {fault}"""
    from arcadelib.figures.walkers import walker

    started = []

    class Suspect(walker(fault)):
        def start(self):
            started.append(self)
            super().start()

    try:
        verify(Suspect)
    except AssertionError as error:
        return f"an assert failed: {error}" if str(error) else "an assert failed"
    return "no assert failed" if started else "the game was never run"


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
    answer.matches(
        lambda game: simulate(game, steps=1),
        ["no fault"],
        driver=verdict,
        mistakes=[
            Mistake(
                "Your test rejects a correct game. Check its numbers, and allow for rounding. A "
                "wall cuts a long walk short, and a side wall is 72 steps away.",
                when=lambda got, *_: got.startswith("an assert failed"),
            ),
            Mistake(
                "Test the class that you were handed: give `simulate` the parameter `game`, not "
                "`Mended`.",
                when=lambda got, *_: got == "the game was never run",
            ),
            Mistake(
                "`game` is a class, for `simulate` to run, and `keys` must be a function: "
                '`simulate(game, steps=30, keys=lambda step: {"right"})`.',
                raises=TypeError,
            ),
            Mistake(
                "The position after a walk is `simulate(game, ...).game.position`.",
                raises=AttributeError,
            ),
        ],
    )
    for fault in random.sample(list(ESCAPES), len(ESCAPES)):
        escaped = (
            f"A faulty game ({fault}) got past your asserts. {ESCAPES[fault]} "
            "Only a failed `assert` counts; returning `False` does not."
        )
        assert answer.drive(verdict, fault) != "no assert failed", escaped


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


def first_needed(tips, done, waited):
    needed = ((patience, words) for deed, patience, words in tips if deed not in done)
    patience, words = next(needed, (0, ""))
    return words if waited >= patience else ""


@Exercise(
    "tip_to_show",
    hints=[
        "There are two questions: which tip is next, and has the player waited long enough for it?",
        "Loop with `for deed, patience, words in tips`, and pass over any deed that is in `done`.",
        "At the first deed that is not done, return either way: its words, or an empty string. "
        "Return an empty string after the loop as well.",
    ],
)
def test_tip_to_show(answer, random):
    def any_moment():
        deeds = random.sample(["jump", "duck", "fire", "hide", "swim"], random.randint(1, 4))
        tips = [(deed, random.randint(0, 5), f"Try to {deed}.") for deed in deeds]
        return tips, {deed for deed in deeds if random.random() < 0.4}, random.randint(0, 12) / 2

    tips = [("walk", 1, "Walk."), ("pick", 3, "Pick."), ("dodge", 2, "Dodge.")]
    answer.matches(
        first_needed,
        [(tips, set(), waited) for waited in (1.5, 0.5, 1)]
        + [(tips, {"walk"}, waited) for waited in (4, 2.5)]
        + [(tips, {"pick"}, 5), (tips, {"walk", "pick", "dodge"}, 9), ([], set(), 9)]
        + [any_moment() for _ in range(RANDOM_CASES)],
        unchanged=True,
        mistakes=[
            Mistake(
                "When there is nothing to say, return the empty string, not `None`.",
                when=lambda got, expected, *_: got is None and expected == "",
            ),
            Mistake(
                "The player has already done this tip's deed. Pass over it.",
                when=lambda got, expected, tips, done, waited: any(
                    got == words and deed in done for deed, _, words in tips
                ),
            ),
            Mistake(
                "These words are in none of the tips. Use the parameter `tips`, not `TIPS`.",
                when=lambda got, expected, tips, *_: (
                    " " in got and all(got != words for _, _, words in tips)
                ),
            ),
            Mistake(
                "This is the right tip, but too soon. Compare `waited` with its patience.",
                like=lambda tips, done, waited: first_needed(tips, done, math.inf),
            ),
            Mistake(
                "A later tip has jumped the queue. While the first that is needed waits, so do "
                "all the others.",
                when=lambda got, expected, tips, *_: any(got == words for _, _, words in tips),
            ),
            Mistake(
                "A wait of exactly the tip's patience is long enough, so compare with `>=`.",
                like=lambda tips, done, waited: first_needed(tips, done, waited - 0.25),
            ),
        ],
    )
