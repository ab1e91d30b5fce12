"""Right and wrong attempts at lesson 18."""

import math

from arcadelib import Vec2, simulate
from arcadelib.figures.walkers import walker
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


@right("tip_to_show")
def by_filtering(tips, done, waited):
    needed = [tip for tip in tips if tip[0] not in done]
    return "" if not needed or waited < needed[0][1] else needed[0][2]


@wrong("tip_to_show", "jumped the queue")
def any_tip_that_is_due(tips, done, waited):
    due = [words for deed, patience, words in tips if deed not in done and waited >= patience]
    return due[0] if due else ""


@wrong("tip_to_show", "too soon")
def never_waits(tips, done, waited):
    return by_filtering(tips, done, math.inf)


@wrong("tip_to_show", "already done")
def forgets_the_deeds(tips, done, waited):
    return by_filtering(tips, set(), waited)


@wrong("tip_to_show", "exactly")
def waits_too_long(tips, done, waited):
    return by_filtering(tips, done, waited - 0.001)


@wrong("tip_to_show", "empty string")
def falls_off_the_end(tips, done, waited):
    return by_filtering(tips, done, waited) or None


@wrong("tip_to_show", "not `TIPS`")
def reads_the_global(tips, done, waited):
    return by_filtering([("walk", 1, "Arrow keys to walk.")], done, waited)


@wrong("verify_walking", "class that you were handed")
def tries_another_game(game):
    wall_by_wall(walker("no fault"))


@wrong("verify_walking", "72 steps away")
def stops_before_the_wall(game):
    assert math.isclose(walk(game, 60, "right").x, 390)


@wrong("verify_walking", "must be a function")
def keys_as_a_set(game):
    assert simulate(game, 30, keys={"right"}).game.position.x > 200


@wrong("verify_walking", ".game.position")
def asks_the_simulation(game):
    assert simulate(game, 30).position == (200, 150)
