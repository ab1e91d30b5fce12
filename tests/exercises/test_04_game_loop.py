"""Checks for lesson 04, the game loop."""

from itertools import accumulate

import numpy as np

from arcadelib import Vec2
from arcadelib.exercises import Exercise, Mistake, close
from arcadelib.exercises.cases import any_point
from arcadelib.exercises.drawing import (
    EXPECTED,
    FAINT,
    GIVEN,
    OTHER,
    YOURS,
    bars,
    line,
    plot,
    point,
)
from arcadelib.motion import lerp
from arcadelib.timing import fixed_steps

RANDOM_CASES = 20


def rest_of_frame(work, frame_time):
    return max(frame_time - work, 0)


@Exercise(
    "time_to_wait",
    hints=[
        "The work and the wait together should add up to `frame_time`.",
        "Subtract the work from the frame. What should happen if that comes out below zero?",
        "`max(a, 0)` gives `a`, unless `a` is negative. Use it on `frame_time - work`.",
    ],
)
def test_time_to_wait(answer, random):
    answer.matches(
        rest_of_frame,
        [(8, 20), (20, 20), (26, 20), (0, 10), (0.005, 0.02)]
        + [(random.randint(0, 400) / 10, random.randint(10, 40)) for _ in range(RANDOM_CASES)],
        draw=lambda screen, got, expected, *case: bars(screen, got, expected),
        mistakes=[
            Mistake(
                "This frame is late already, and nothing can sleep for a negative time. Return 0.",
                like=lambda work, frame_time: frame_time - work,
            ),
            Mistake(
                "A late frame should not wait at all: that would make it later still.",
                when=lambda got, _, work, frame_time: work >= frame_time and got > 0,
            ),
            Mistake(
                "This sleeps for a whole frame on top of the work. Take the work off.",
                like=lambda work, frame_time: frame_time,
            ),
            Mistake(
                "The subtraction is the wrong way round, or `min` stands where `max` should.",
                when=lambda got, expected, *case: expected > 0 and got in (0, -expected),
            ),
        ],
    )


def draw_steps(screen, got, expected, saved, elapsed, step, max_steps):
    rows = [
        (f"{saved:g} saved + {elapsed:g} elapsed", (0, saved + elapsed), GIVEN),
        ("expected: {:g} to run, {:g} saved".format(*expected), expected, EXPECTED),
    ]
    if got is not None:
        rows.append(("yours: {:g} to run, {:g} saved".format(*got), got, YOURS))
    zoom = 400 / max(step, *(steps * step + rest for _, (steps, rest), _ in rows))
    for row, (name, (steps, rest), color) in enumerate(rows):
        y = 50 + 80 * row
        screen.text(name, (20, y - 16), color, size=14)
        for index in range(min(int(steps), 100)):
            screen.rect((20 + index * step * zoom, y, step * zoom, 30), color, width=2)
        screen.rect((20 + steps * step * zoom, y + 7, max(rest, 0) * zoom, 16), color)


def steps_are_right(got, expected, *case):
    if close(got, expected) and isinstance(got[0], float):
        return "The numbers are right, but the count of steps must be an `int`."
    return close(got, expected)


@Exercise(
    "fixed_steps",
    hints=[
        "Add `saved` and `elapsed` first. The rest is a division with a remainder.",
        "`total // step` is the whole steps and `total % step` the change. Only one is limited.",
        "Return `min(int(total // step), max_steps)` and `total % step`, with a comma between.",
    ],
)
def test_fixed_steps(answer, random):
    def any_case():
        # Eighths are exact in binary, so no way of dividing can round differently.
        step = random.randint(2, 16)
        times = (random.randrange(step), random.randint(0, 8 * step), step)
        return (*(time / 8 for time in times), random.randint(1, 6))

    small = [(0, 14), (8, 14), (0, 4), (0, 17), (6, 14), (0, 93), (3, 0)]
    answer.matches(
        fixed_steps,
        [(*times, 10, 5) for times in small]
        + [(0.125, 0.5, 0.25, 5)]
        + [any_case() for _ in range(RANDOM_CASES)],
        judge=steps_are_right,
        draw=draw_steps,
        mistakes=[
            Mistake(
                "`//` on floats gives a float, which `range` refuses. Put `int(...)` round it.",
                when=lambda got, expected, *case: close(got, expected),
            ),
            Mistake(
                "The pair is the wrong way round: the steps come first, then the time to save.",
                when=lambda got, expected, *case: close(got[::-1], expected),
            ),
            Mistake(
                "The time saved from the last frame is left out. Add `saved` to `elapsed`.",
                like=lambda saved, elapsed, step, most: fixed_steps(0, elapsed, step, most),
            ),
            Mistake(
                "The savings are never spent. Add `saved` to `elapsed` before you divide.",
                when=lambda got, _, saved, elapsed, step, most: (
                    saved > 0 and close(got, (elapsed // step, saved + elapsed % step))
                ),
            ),
            Mistake(
                "That is more than `max_steps`, which is how the spiral of death begins.",
                when=lambda got, _, saved, elapsed, step, most: got[0] > most,
            ),
            Mistake(
                "A step that fits exactly should run. Use `>=` rather than `>`.",
                when=lambda got, expected, saved, elapsed, step, _: (
                    got[1] == step and got[0] == expected[0] - 1
                ),
            ),
            Mistake(
                "The steps beyond the limit are still in the savings, so the debt only grows. "
                "Keep just the fraction of a step.",
                when=lambda got, _, saved, elapsed, step, most: got[0] == most and got[1] >= step,
            ),
            Mistake(
                "The fraction of a step is lost, so the game would run slow. Save the remainder.",
                when=lambda got, expected, *case: close(got, (expected[0], 0)),
            ),
            Mistake(
                "Only whole steps can run. Divide with `//`, which always rounds down.",
                when=lambda got, expected, *case: expected[0] < got[0] <= expected[0] + 1,
            ),
        ],
    )


def draw_lerp(screen, got, expected, a, b, t):
    ends = point(a, GIVEN, "a"), point(b, OTHER, "b")
    plot(screen, line([a, b], FAINT), *ends, point(expected, EXPECTED), point(got, YOURS))


@Exercise(
    "lerp",
    hints=[
        "Start at `a`, and go part of the way along the arrow from `a` to `b`.",
        "That arrow is there minus here. Scaling it by `t` gives the part that you want.",
        "Add `(b - a) * t` to `a`.",
    ],
)
def test_lerp(answer, random):
    answer.matches(
        lerp,
        [(Vec2(2, 4), Vec2(10, 2), t) for t in (0.25, 0, 1, 1.5, -0.5)]
        + [
            (any_point(random), any_point(random), random.randint(-5, 15) / 10)
            for _ in range(RANDOM_CASES)
        ],
        draw=draw_lerp,
        mistakes=[
            Mistake(
                "This is the way to go, not the place that it leads to. Add it to `a`.",
                like=lambda a, b, t: (b - a) * t,
            ),
            Mistake(
                "This starts from `b`. When `t` is 0 the result should be `a`.",
                like=lambda a, b, t: lerp(b, a, t),
            ),
            Mistake(
                "This scales `b` itself. Scale the arrow from `a` to `b`, which is `b - a`.",
                like=lambda a, b, t: a + b * t,
            ),
            Mistake(
                "Python multiplies before it subtracts, so `b - a` needs brackets round it.",
                like=lambda a, b, t: a + b - a * t,
            ),
            Mistake(
                "This heads away from `b`. The arrow is there minus here: `b - a`.",
                like=lambda a, b, t: lerp(a, b, -t),
            ),
            Mistake(
                "This stops at the ends. Outside 0 to 1 it should carry straight on.",
                like=lambda a, b, t: lerp(a, b, min(max(t, 0), 1)),
            ),
        ],
    )


class CountingLamp:
    def start(self):
        self.count = 0

    def update(self, dt):
        pass

    def draw(self):
        self.count += 1
        return "lit" if self.count % 60 < 30 else "dark"


class TimedLamp:
    def start(self):
        self.time = 0

    def update(self, dt):
        self.time += dt

    def draw(self):
        return "dark" if int(self.time * 2) % 2 else "lit"


class ResettingLamp(TimedLamp):
    def start(self):
        self.time, self.lit = 0, True

    def update(self, dt):
        self.time += dt
        if self.time >= 0.5:
            self.time, self.lit = 0, not self.lit

    def draw(self):
        return "lit" if self.lit else "dark"


def watch(lamp_class, steps, draws):
    """lamp = WarningLamp()
    lamp.start()
    for dt in {steps}:
        lamp.update(dt)
        lamp.draw()  # called {draws} time(s); the last result is listed"""
    lamp = lamp_class()
    lamp.start()
    seen = []
    for dt in steps:
        lamp.update(dt)
        looks = [lamp.draw() for _ in range(draws)]
        seen.append(looks[-1])
    return seen


def draw_lamps(screen, got, expected, steps, draws):
    spacing = 400 / len(steps)
    for index, time in enumerate(accumulate(steps)):
        screen.text(f"{time:g} s", (20 + spacing * (index + 0.5), 30), FAINT, align="center")
    for y, name, states, color in [
        (110, "expected", expected, EXPECTED),
        (210, "yours", got, YOURS),
    ]:
        screen.text(name, (20, y - 40), color, size=14)
        for index, state in enumerate(states or []):
            middle = (20 + spacing * (index + 0.5), y)
            screen.circle(middle, 20, color, width=0 if state == "lit" else 2)


@Exercise(
    "WarningLamp",
    hints=[
        "Which method is told how much time has passed? Which one is doing the counting?",
        "Keep the total time in `update`. Then `draw` only has to look at it.",
        "`self.time % 1` is how far into the current second it is. Compare that with 0.5.",
    ],
    starter=CountingLamp,
)
def test_warning_lamp(answer, random):
    def any_steps():
        # Starting at 0.05 keeps every total clear of the moments when the lamp changes.
        return [0.05] + [random.randint(1, 14) / 10 for _ in range(4)]

    answer.matches(
        TimedLamp,
        [([0.4] * 4, 1), ([0.1, 0.1], 2), ([0.1, 0.1], 40), ([1.2, 1.1, 0.4], 1)]
        + [(any_steps(), random.randint(1, 3)) for _ in range(RANDOM_CASES)],
        driver=watch,
        draw=draw_lamps,
        mistakes=[
            Mistake(
                "It reads an attribute that was never set. Give each its first value in `start`.",
                raises=AttributeError,
            ),
            Mistake(
                '`draw` should return the word `"lit"` or `"dark"`.',
                when=lambda got, *rest: not set(got) <= {"lit", "dark"},
            ),
            Mistake(
                "Setting the timer back to 0 throws away the time past the half second, "
                "so the lamp drifts. Keep the change, as the accumulator does.",
                like=ResettingLamp,
            ),
            Mistake(
                "Drawing more often changes the lamp, so `draw` is still changing something.",
                when=lambda got, _, steps, draws: draws > 1,
            ),
            Mistake(
                "The lamp never changes. Count seconds, by adding up `dt` with `+=`, and "
                "remember that 60 and 30 were numbers of frames.",
                when=lambda got, *rest: len(set(got)) == 1,
            ),
            Mistake(
                "It goes dark and stays dark. `%` brings a growing time back round to 0.",
                when=lambda got, *rest: got == ["lit", "dark", "dark", "dark"],
            ),
            Mistake(
                "It is dark when it should be lit, and lit when it should be dark.",
                when=lambda got, expected, *case: all(map(str.__ne__, got, expected, strict=False)),
            ),
            Mistake(
                "One long step can hold several changes. Work the state out from the total time.",
                when=lambda got, _, steps, draws: max(steps) > 0.5,
            ),
            Mistake(
                "It blinks at the wrong pace. Lit and then dark take one second together.",
                when=lambda got, *rest: len(set(got)) > 1,
            ),
        ],
    )


def replay(recording, time):
    times, positions = zip(*recording, strict=True)
    return Vec2(*(float(np.interp(time, times, axis)) for axis in zip(*positions, strict=True)))


def is_outside(recording, time):
    return not recording[0][0] <= time <= recording[-1][0]


def draw_ghost(screen, got, expected, recording, time):
    plot(
        screen,
        line([position for _, position in recording], FAINT),
        *(point(position, GIVEN, f"{when:g} s") for when, position in recording),
        point(expected, EXPECTED, f"{time:g} s"),
        point(got, YOURS),
    )


@Exercise(
    "ghost_position",
    hints=[
        "Deal with the two ends first. Otherwise `time` lies between two neighbouring records.",
        "Find that pair with a loop, then use `lerp`. What fraction of their gap has gone by?",
        "Between records at `earlier` and `later`, `t` is `(time - earlier) / (later - earlier)`.",
    ],
)
def test_ghost_position(answer, random):
    def any_case():
        times = sorted(random.sample(range(1, 12), random.randint(2, 5)))
        return [(time, any_point(random)) for time in times], random.randint(0, 48) / 4

    short = [(1, Vec2(0, 0)), (5, Vec2(8, 4))]
    bent = [*short, (6, Vec2(8, 8))]
    answer.matches(
        replay,
        [(short, time) for time in (2.5, 2, 9, 0, 1, 5)]
        + [(bent, 5.5), (bent, 3), (bent, 5), (short[1:], 2), (short[1:], 5)]
        + [any_case() for _ in range(RANDOM_CASES)],
        draw=draw_ghost,
        mistakes=[
            Mistake(
                "This is a whole record. Return only its position, the second of the pair.",
                when=lambda got, _, recording, time: any(close(got, pair) for pair in recording),
            ),
            Mistake(
                "This time is outside the recording. The ghost should wait at the nearer end.",
                when=lambda got, _, *case: is_outside(*case),
            ),
            Mistake(
                "It looks past the end of the list. The last record has none after it.",
                raises=IndexError,
            ),
            Mistake(
                "This time is exactly that of a record. Should a `<` be `<=`?",
                when=lambda got, _, recording, time: time in dict(recording),
            ),
            Mistake(
                "The ghost jumps from record to record. Use `lerp` to go between two of them.",
                when=lambda got, _, recording, time: any(close(got, at) for _, at in recording),
            ),
            Mistake(
                "This cuts straight from the first record to the last. Use the two around `time`.",
                like=lambda recording, time: replay([recording[0], recording[-1]], time),
            ),
            Mistake(
                "The line is right, but `t` is not. It is the time since the earlier record, "
                "divided by the gap between the two.",
                when=lambda got, _, recording, time: recording == short and got[0] == 2 * got[1],
            ),
        ],
    )
