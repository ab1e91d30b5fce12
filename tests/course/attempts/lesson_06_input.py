import math
from itertools import pairwise

from arcadelib import Vec2
from arcadelib.vector import normalize
from tests.course.proofs import right, wrong


@right("keys_after")
def with_operators(held, events):
    for kind, key in events:
        held = {"down": held | {key}, "up": held - {key}, "blur": set()}[kind]
    return held


@wrong("keys_after", "`discard` does not mind")
def removes(held, events):
    held = set(held)
    for kind, key in events:
        (held.add if kind == "down" else held.remove)(key)
    return held


@wrong("keys_after", "stuck")
def ignores_blur(held, events):
    for kind, key in events:
        held = held | {key} if kind == "down" else held - {key}
    return held


@right("input_direction")
def by_hand(left, right, up, down):
    x, y = right - left, down - up
    size = math.hypot(x, y) or 1
    return x / size, y / size


@wrong("input_direction", "diagonals")
def not_normalized(left, right, up, down):
    return Vec2(right - left, down - up)


@wrong("input_direction", "one of them wins")
def left_wins(left, right, up, down):
    return normalize(Vec2(-1 if left else int(right), -1 if up else int(down)))


@wrong("input_direction", "up is -1")
def y_up(left, right, up, down):
    return normalize(Vec2(right - left, up - down))


@right("count_presses")
def with_a_flag(key, was_down, events):
    count = 0
    for kind, name in events:
        if kind == "blur" or name == key:
            count += kind == "down" and not was_down
            was_down = kind == "down"
    return count


@wrong("count_presses", "counts repeats")
def every_down(key, was_down, events):
    return sum(event == ("down", key) for event in events)


@wrong("count_presses", "blur lets go")
def skips_blur(key, was_down, events):
    count = 0
    for kind, name in events:
        if name == key:
            count += kind == "down" and not was_down
            was_down = kind == "down"
    return count


@wrong("count_presses", "remember that the key is down")
def never_notes_the_press(key, was_down, events):
    presses = 0
    for kind, name in events:
        if (kind, name) == ("down", key) and not was_down:
            presses += 1
        elif name in (key, None):
            was_down = False
    return presses


@right("newest_direction")
def last_match(held, directions):
    steps = [directions[key] for key in held if key in directions]
    return Vec2(*steps[-1]) if steps else None


@wrong("newest_direction", "oldest key wins")
def first_match(held, directions):
    return next((directions[key] for key in held if key in directions), None)


@wrong("newest_direction", "leap key would stop")
def only_the_last(held, directions):
    return directions.get(held[-1]) if held else None


@wrong("newest_direction", "keep looking")
def gets_the_last(held, directions):
    return directions.get(held[-1])


@right("pointer_to_game")
def axis_by_axis(pointer, box, game_size):
    return [(pointer[axis] - box[axis]) / box[axis + 2] * game_size[axis] for axis in (0, 1)]


@wrong("pointer_to_game", "own scale for y")
def one_scale(pointer, box, game_size):
    return (pointer - box[:2]) * game_size[0] / box[2]


@wrong("pointer_to_game", "before you scale")
def scales_first(pointer, box, game_size):
    return pointer * game_size[0] / box[2] - box[:2]


@wrong("pointer_to_game", "upside down")
def shrinks_again(pointer, box, game_size):
    x, y, width, height = box
    return (pointer.x - x) * width / game_size[0], (pointer.y - y) * height / game_size[1]


@wrong("pointer_to_game", "x and y separately")
def multiplies_two_vectors(pointer, box, game_size):
    return (pointer - box[:2]) * Vec2(game_size[0] / box[2], game_size[1] / box[3])


@right("dash_times")
def by_index(presses, window):
    dashes, index = [], 1
    while index < len(presses):
        (earlier, first), (time, second) = presses[index - 1], presses[index]
        if first == second and time <= earlier + window:
            dashes.append(time)
            index += 1
        index += 1
    return dashes


@wrong("dash_times", "used in two dashes")
def every_pair(presses, window):
    return [b[0] for a, b in pairwise(presses) if a[1] == b[1] and b[0] - a[0] <= window]


@wrong("dash_times", "same key")
def any_two_keys(presses, window):
    return [b[0] for a, b in pairwise(presses) if b[0] - a[0] <= window]


@wrong("dash_times", "none before it")
def looks_back_from_the_first(presses, window):
    return [
        time
        for index, (time, key) in enumerate(presses)
        if key == presses[index - 1][1] and time - presses[index - 1][0] <= window
    ]


@wrong("keys_after", "no `keys =` in front")
def keeps_the_result_of_add(held, events):
    held = set(held)
    for kind, key in events:
        if kind == "down":
            held = held.add(key)
        elif kind == "up":
            held = held.discard(key)
        else:
            held = set()
    return held
