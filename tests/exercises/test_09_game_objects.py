"""Checks for lesson 09, Game objects."""

import math
from bisect import bisect_left, bisect_right
from itertools import accumulate

from arcadelib import Vec2
from arcadelib.exercises import Exercise, Mistake, close
from arcadelib.exercises.cases import any_point
from arcadelib.exercises.drawing import (
    EXPECTED,
    FAINT,
    GIVEN,
    YOURS,
    arrow,
    circle,
    plot,
    point,
    points,
)
from arcadelib.figures.kit import label
from arcadelib.steering import muzzle
from arcadelib.timing import animation_frame, tick_timer
from arcadelib.vector import polar

RANDOM_CASES = 20
REACH = 99


def eighths(random, low, high):
    """A time that a float holds exactly, so that no answer fails by rounding."""
    return random.randint(low, high) / 8


def draw_muzzle(screen, got, expected, position, angle, reach):
    plot(
        screen,
        circle(position, reach, FAINT),
        arrow(polar(angle, reach / 2), GIVEN, "heading", start=position),
        point(expected, EXPECTED),
        point(got, YOURS),
    )


@Exercise(
    "muzzle",
    hints=[
        "First find the arrow from the ship's centre to its nose.",
        "That arrow has an angle and a length, and lesson 01 has a function for such arrows.",
        "Add `polar(angle, reach)` to `position`.",
    ],
)
def test_muzzle(answer, random):
    answer.matches(
        muzzle,
        [(Vec2(100, 50), 0, 12), (Vec2(100, 50), math.pi / 2, 12), (Vec2(20, 30), 2.5, 0)]
        + [
            (any_point(random, REACH), round(random.uniform(-6, 6), 2), random.randint(5, 40))
            for _ in range(RANDOM_CASES)
        ],
        draw=draw_muzzle,
        mistakes=[
            Mistake(
                "This is the arrow from the centre to the nose. Add it to `position`.",
                like=lambda position, angle, reach: polar(angle, reach),
            ),
            Mistake(
                "The offset does not turn with the ship: it never uses `angle`.",
                like=lambda position, angle, reach: position + Vec2(reach, 0),
            ),
            Mistake(
                "`polar` takes the angle first and the length second.",
                like=lambda position, angle, reach: position + polar(reach, angle),
            ),
            Mistake(
                "`angle` is in radians already, so it needs no converting.",
                like=lambda position, angle, reach: position + polar(math.radians(angle), reach),
            ),
        ],
    )


class RightFlare:
    def __init__(self, position, velocity, lifetime):
        self.position, self.velocity, self.left, self.alive = position, velocity, lifetime, True

    def update(self, dt):
        self.position += self.velocity * dt
        self.left -= dt
        self.alive = self.left > 0


def flight(flare_class, position, velocity, lifetime, steps):
    """flare = Flare({position}, {velocity}, {lifetime})
    # (flare.position, flare.alive) at birth, and after each update with dt in {steps}"""
    flare = flare_class(position, velocity, lifetime)
    other = flare_class(Vec2(0, 0), Vec2(1, 1), 100)
    trace = [(Vec2(*flare.position), flare.alive)]
    for dt in steps:
        other.update(dt)
        flare.update(dt)
        trace.append((Vec2(*flare.position), flare.alive))
    return trace


def draw_flight(screen, got, expected, *case):
    def marks(trace, color):
        deaths = [point(place, color, "dead") for place, alive in trace if not alive]
        return [points([place for place, _ in trace], color), *deaths[:1]]

    plot(screen, *marks(expected, EXPECTED), *marks(got or [], YOURS))


def same_path(got, expected):
    return close([place for place, _ in got], [place for place, _ in expected])


@Exercise(
    "Flare",
    hints=[
        "`update` can see only `dt` and what `__init__` stored on `self`.",
        "Store the three arguments, `self.alive`, and an age that starts at 0.",
        "In `update`, move by `self.velocity * dt`, add `dt` to the age, and compare the age "
        "with `self.lifetime`.",
    ],
)
def test_flare(answer, random):
    def any_life():
        steps = [eighths(random, 1, 6) for _ in range(random.randint(2, 4))]
        lifetime = sum(steps) + random.choice([-1, 1]) / 16
        return any_point(random, REACH), any_point(random, REACH), lifetime, steps

    start, velocity = Vec2(10, 20), Vec2(40, 8)
    lives = [(1, []), (1, [0.5]), (0.4, [0.5]), (0.8, [0.5, 0.5]), (1, [0.5, 0.5])]
    answer.matches(
        RightFlare,
        [(start, velocity, *life) for life in lives] + [any_life() for _ in range(RANDOM_CASES)],
        driver=flight,
        draw=draw_flight,
        mistakes=[
            Mistake(
                "An attribute is missing. `__init__` must store everything on `self`, "
                "`self.alive` included.",
                raises=AttributeError,
            ),
            Mistake(
                "The flare moves by a whole second's worth. Multiply the velocity by `dt`.",
                when=lambda got, expected, start, velocity, *_: got[1][0] == start + velocity,
            ),
            Mistake(
                "The flare is still alive at exactly its lifetime. That moment is its end.",
                when=lambda got, expected, start, velocity, lifetime, steps: (
                    same_path(got, expected) and got[-1][1] and sum(steps) == lifetime
                ),
            ),
            Mistake(
                "The flare outlives its lifetime. Add `dt` to an age kept on `self`, then compare, "
                "then set `self.alive`.",
                when=lambda got, expected, *_: same_path(got, expected) and got[-1][1],
            ),
            Mistake(
                "The flare should still move in the step in which it dies.",
                when=lambda got, expected, *_: got[-1][0] == got[-2][0] and not got[-1][1],
            ),
            Mistake(
                "`update` cannot see the parameters of `__init__`. Store each on `self`, and "
                "read it back from there: `self.velocity`, not `velocity`.",
                raises=NameError,
            ),
        ],
    )


def remove_while_walking(things, dt):
    for thing in things:
        thing.update(dt)
        if not thing.alive:
            things.remove(thing)
    return things


def update_then_sweep(things, dt):
    for thing in things:
        thing.update(dt)
    return [thing for thing in things if thing.alive]


def one_step(sweep, names, dying, dt):
    """update_and_sweep(things, {dt})
    # the things are called {names}, and these die in this step: {dying}"""
    updated = []

    class Thing:
        def __init__(self, name):
            self.name, self.alive = name, True

        def update(self, seconds):
            updated.append(self.name if seconds == dt else f"{self.name} with dt={seconds}")
            self.alive = self.name not in dying

    kept = sweep([Thing(name) for name in names], dt)
    return {"updated": updated, "returned": kept if kept is None else [it.name for it in kept]}


@Exercise(
    "update_and_sweep",
    starter=remove_while_walking,
    hints=[
        "The loop and `remove` are both using the same list at the same time.",
        "Do the two jobs one after the other: update everything, and only then deal with the dead.",
        "After the loop, build a new list of the things that are alive, and return that.",
    ],
)
def test_update_and_sweep(answer, random):
    def any_crowd():
        names = random.sample("ABCDEFGH", random.randint(3, 7))
        return names, [name for name in names if random.random() < 0.5], eighths(random, 1, 4)

    crowds = [("AB", ""), ("AB", "A"), ("ABC", "AB"), ("AB", "B"), ("", "")]
    answer.matches(
        update_then_sweep,
        [(list(names), list(dying), 0.5) for names, dying in crowds]
        + [any_crowd() for _ in range(RANDOM_CASES)],
        driver=one_step,
        mistakes=[
            Mistake(
                "Nothing was updated. Call each thing's `update(dt)` before you look at its flag.",
                when=lambda got, expected, names, *_: names and not got["updated"],
            ),
            Mistake(
                "Nothing came back. End with `return` and the list of survivors.",
                when=lambda got, *_: got["returned"] is None,
            ),
            Mistake(
                "The list got shorter, but the `range` of slots was fixed before the loop began.",
                raises=IndexError,
            ),
            Mistake(
                "A thing was skipped. When one is removed, the next slides into its slot, and the "
                "loop has already finished with that slot.",
                when=lambda got, expected, names, *_: len(got["updated"]) < len(names),
            ),
            Mistake(
                "The order has changed. Update and return the things oldest first.",
                when=lambda got, expected, *_: all(
                    sorted(got[key]) == sorted(expected[key]) for key in expected
                ),
            ),
            Mistake(
                "Everything was updated, but a dead thing is still in the list. Sweep after "
                "updating, and never remove from a list that a loop is walking.",
                when=lambda got, expected, names, dying, dt: set(got["returned"]) & set(dying),
            ),
        ],
    )


def draw_timeline(screen, edges, names, marks):
    """A time line, cut at `edges` into named spans, with (time, label, colour) marks."""
    times = [*edges, *(time for time, _, _ in marks)]
    first, span = min(times), max(times) - min(times)

    def x(time):
        return 50 + (time - first) / span * (screen.width - 100)

    for start, end, name in zip(edges, edges[1:], names, strict=False):
        screen.rect((x(start), 60, x(end) - x(start), 40), FAINT, width=1)
        screen.text(name, (x((start + end) / 2), 80), FAINT, size=14, align="center")
    for time in (edges[0], edges[-1]):
        screen.text(f"{time:g} s", (x(time), 46), FAINT, size=12, align="center")
    screen.line((50, 100), (screen.width - 50, 100), FAINT)
    for row, (time, name, color) in reversed(list(enumerate(marks))):
        y = 130 + 40 * row
        screen.line((x(time), 100), (x(time), y), color, width=2)
        side = "left" if x(time) < screen.width / 2 else "right"
        label(screen, name, (x(time) + (8 if side == "left" else -8), y), color, align=side)


def draw_timer(screen, got, expected, remaining, dt, period):
    marks = [(remaining, "first due", GIVEN), (dt + expected[1], "expected next", EXPECTED)]
    if got is not None:
        marks.append((dt + got[1], "your next", YOURS))
    draw_timeline(screen, [0, dt], ["step"], marks)


@Exercise(
    "tick_timer",
    hints=[
        "Take `dt` off `remaining`. If some time is left, nothing fired.",
        "Each firing adds one `period` to `remaining`, which may be negative by then.",
        "Count in a loop: `while remaining <= 0`, add 1 to the count and `period` to `remaining`.",
    ],
)
def test_tick_timer(answer, random):
    answer.matches(
        tick_timer,
        [(1, 0.25, 2), (0.25, 0.5, 2), (0.5, 0.5, 2), (0.25, 2.5, 2), (0.5, 2.5, 1), (0, 0.25, 1)]
        + [
            (eighths(random, 1, 16), eighths(random, 0, 32), eighths(random, 2, 16))
            for _ in range(RANDOM_CASES)
        ],
        draw=draw_timer,
        mistakes=[
            Mistake(
                "The two results are swapped: the count comes first.",
                when=lambda got, expected, *_: close(got[::-1], expected),
            ),
            Mistake(
                "The timer forgets how late it was. Add `period` to `remaining`, instead of "
                "setting `remaining` to it.",
                when=lambda got, expected, remaining, dt, period: (
                    got[1] == period and remaining < dt
                ),
            ),
            Mistake(
                "A timer that reaches exactly zero fires: the test is `<= 0`.",
                when=lambda got, *_: got[1] == 0,
            ),
            Mistake(
                "This step is long enough for more than one firing. An `if` fires once at most, "
                "where a `while` keeps going.",
                when=lambda got, expected, *_: got[0] == 1 < expected[0],
            ),
        ],
    )


def draw_strip(screen, got, expected, age, durations):
    edges = [0, *accumulate(durations)]
    marks = [(age, f"age {age:g}", GIVEN)]
    for index, name, color in [(expected, "expected", EXPECTED), (got, "yours", YOURS)]:
        if index in range(len(durations)):
            marks.append((edges[int(index)] + durations[int(index)] / 2, name, color))
    draw_timeline(screen, edges, range(len(durations)), marks)


def an_index(got, expected, *case):
    if isinstance(got, float) and got == expected:
        return f"A list cannot be indexed by the float {got}. Make it a whole number with `int`."
    return got == expected


@Exercise(
    "animation_frame",
    hints=[
        "How many whole pictures' worth of time fit into `age`?",
        "`int` drops a number's fraction. With 8 pictures, the last index is 7.",
        "The index is `int(age / frame_time)`. Return it only if it is below `frame_count`.",
    ],
)
def test_animation_frame(answer, random):
    ages = [0.3, 0.1, 0, 0.25, 0.95, 1, 3]
    answer.matches(
        animation_frame,
        [(age, 0.125, 8) for age in ages]
        + [
            (eighths(random, 0, 24) + 1 / 16, eighths(random, 1, 4), random.randint(1, 9))
            for _ in range(RANDOM_CASES)
        ],
        judge=an_index,
        draw=lambda screen, got, expected, age, frame_time, count: draw_strip(
            screen, got, expected, age, [frame_time] * count
        ),
        mistakes=[
            Mistake(
                "That is part of the way through a picture. Drop the fraction with `int`.",
                when=lambda got, *_: got % 1,
            ),
            Mistake(
                "The pictures are numbered from 0, so an index of `frame_count` is one too many.",
                when=lambda got, expected, age, frame_time, count: got == count,
            ),
            Mistake(
                "`round` moves on when a picture is only half over. Use `int`.",
                when=lambda got, expected, age, frame_time, count: (
                    got == round(age / frame_time) == expected + 1
                ),
            ),
            Mistake(
                "The animation is over by now, so return `None`.",
                when=lambda got, expected, *_: expected is None,
            ),
        ],
    )


def frame_in_loop(age, durations, search=bisect_right):
    return search(list(accumulate(durations)), age % sum(durations))


@Exercise(
    "looping_frame",
    hints=[
        "Solve it for the first lap, then turn every other age into an age in the first lap.",
        "`age % sum(durations)` is the time since this lap began.",
        "Go through the durations. If the time is less than this one, you have found the picture. "
        "If not, take the duration off the time and go on.",
    ],
)
def test_looping_frame(answer, random):
    def any_loop():
        durations = [eighths(random, 2, 8) for _ in range(random.randint(2, 5))]
        return eighths(random, 0, 60) + 1 / 16, durations

    blink = [1.5, 0.125, 0.25, 0.125]
    answer.matches(
        frame_in_loop,
        [(age, blink) for age in (0.25, 1.25, 1.7, 3.7, 1.5, 2, 0)]
        + [(7.25, [0.5])]
        + [any_loop() for _ in range(RANDOM_CASES)],
        judge=an_index,
        unchanged=True,
        draw=lambda screen, got, expected, age, durations: draw_strip(
            screen, got, expected, age % sum(durations), durations
        ),
        mistakes=[
            Mistake(
                "This gives every picture the same time. Each has a duration of its own.",
                like=lambda age, durations: int(
                    age % sum(durations) / sum(durations) * len(durations)
                ),
            ),
            Mistake(
                "On a boundary, the old picture is over and the new one has begun.",
                when=lambda got, expected, age, durations: (
                    got == frame_in_loop(age, durations, bisect_left)
                ),
            ),
            Mistake(
                "This compares the age with each duration alone. A picture begins only when all "
                "those before it are over, so take each off the age as you pass it.",
                when=lambda got, expected, age, durations: got is None and age < sum(durations),
            ),
            Mistake(
                "Two pictures can have the same duration, and `index` finds only the first. "
                "Count the pictures as you go.",
                like=lambda age, durations: durations.index(
                    durations[frame_in_loop(age, durations)]
                ),
            ),
            Mistake(
                "This age is past the first lap, and the animation should have started again. "
                "`%` gives the time into the current lap.",
                when=lambda got, expected, age, durations: age >= sum(durations),
            ),
        ],
    )
