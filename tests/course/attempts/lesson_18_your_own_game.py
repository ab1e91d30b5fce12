"""Right and wrong attempts at lesson 18."""

import math
from bisect import bisect_left

from arcadelib import Vec2, simulate
from tests.course.proofs import right, wrong


@right("ramp_up")
def in_two_cases(score, easy, hard, goal):
    return hard if score >= goal else (easy * (goal - score) + hard * score) / goal


@wrong("ramp_up", "level off")
def climbs_for_ever(score, easy, hard, goal):
    return easy + (hard - easy) * score / goal


@wrong("ramp_up", "goes down")
def limits_the_result(score, easy, hard, goal):
    return min(climbs_for_ever(score, easy, hard, goal), hard)


@right("keys_at")
def by_filtering(script, step):
    past = [keys for start, keys in script if start <= step]
    return list(past[-1]) if past else []


@wrong("keys_at", "stay down")
def only_on_the_step(script, step):
    return dict(script).get(step, set())


@wrong("keys_at", "earliest change")
def first_match(script, step):
    return next((keys for start, keys in script if start <= step), set())


def walk(game, steps, *keys):
    return simulate(game, steps, keys=lambda step: keys).game.position


def check_speeds(game):
    assert math.isclose(walk(game, 15, "down").y, 190)
    assert math.isclose(math.dist(walk(game, 15, "up", "left"), (200, 150)), 40)


@right("verify_walking")
def wall_by_wall(game):
    check_speeds(game)
    for key in ("left", "right", "up", "down"):
        x, y = walk(game, 80, key)
        assert 10 <= x <= 390 and 10 <= y <= 290


@wrong("verify_walking", "every wall")
def never_reaches_a_wall(game):
    check_speeds(game)


@wrong("verify_walking", "rejects a correct game")
def forgets_the_wall(game):
    assert math.isclose(walk(game, 60, "down").y, 310)


@right("first_bad_step")
def by_the_standard_library(is_bad, last):
    return bisect_left(range(last + 1), True, key=is_bad)


@wrong("first_bad_step", "more than 25")
def one_at_a_time(is_bad, last):
    return next(step for step in range(last + 1) if is_bad(step))


@wrong("first_bad_step", "last good step")
def one_early(is_bad, last):
    return by_the_standard_library(is_bad, last) - 1


@wrong("first_bad_step", "round in circles")
def waits_for_them_to_meet(is_bad, last):
    good, bad = 0, last
    while good < bad:
        middle = (good + bad) // 2
        good, bad = (good, middle) if is_bad(middle) else (middle, bad)
    return bad


def rebound_one(at, speed, radius, side):
    approaching = (at < radius and speed < 0) or (at > side - radius and speed > 0)
    return -speed if approaching else speed


@right("wall_rebound")
def only_when_approaching(position, velocity, radius, size):
    return [rebound_one(position[axis], velocity[axis], radius, size[axis]) for axis in (0, 1)]


@wrong("wall_rebound", "already leaving")
def mends_only_x(position, velocity, radius, size):
    vy = velocity.y if radius <= position.y <= size.y - radius else -velocity.y
    return Vec2(rebound_one(position.x, velocity.x, radius, size.x), vy)


@wrong("wall_rebound", "still heading into")
def forgets_the_far_walls(position, velocity, radius, size):
    return only_when_approaching(position, velocity, radius, size * 10)


@right("frame_percentile")
def by_counting(times, percent):
    ranked = enumerate(sorted(times), start=1)
    return next(time for count, time in ranked if count / len(times) >= percent / 100)


@wrong("frame_percentile", "Sort them")
def unsorted(times, percent):
    return times[math.ceil(len(times) * percent / 100) - 1]


@wrong("frame_percentile", "one place too far")
def counts_from_one(times, percent):
    return sorted(times)[int(len(times) * percent / 100)]


@wrong("frame_percentile", "Round the number of frames up")
def rounds_down(times, percent):
    return sorted(times)[int(len(times) * percent / 100) - 1]


@wrong("keys_at", "empty dictionary")
def curly_brackets(script, step):
    return by_filtering(script, step) or {}


@wrong("first_bad_step", "whole numbers")
def true_division(is_bad, last):
    good, bad = 0, last
    while bad - good > 1:
        middle = (good + bad) / 2
        good, bad = (good, middle) if is_bad(middle) else (middle, bad)
    return bad
