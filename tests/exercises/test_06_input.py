"""Checks for lesson 06, input."""

from itertools import accumulate, pairwise, product

from arcadelib import Vec2
from arcadelib.exercises import Exercise, Mistake, close
from arcadelib.exercises.drawing import (
    EXPECTED,
    FAINT,
    GIVEN,
    YOURS,
    arrow,
    circle,
    plot,
    point,
    rect,
)
from arcadelib.steering import input_direction, newest_direction
from arcadelib.vector import length, normalize

RANDOM_CASES = 20
KEYS = ["a", "d", "w", "space"]
DOWN, UP, BLUR = ("down", "d"), ("up", "d"), ("blur", None)


def any_keys(random):
    return random.sample(KEYS, random.randint(0, len(KEYS)))


def any_events(random):
    events = [*product(["down", "down", "up"], KEYS[:2]), BLUR]
    return random.choices(events, k=random.randint(2, 7))


def draw_direction(screen, got, expected, *keys):
    plot(screen, circle((0, 0), 1, FAINT, "length 1"), arrow(expected, EXPECTED), arrow(got, YOURS))


@Exercise(
    "input_direction",
    hints=[
        "Find how far across and how far down first, each -1, 0 or 1. Then see to the length.",
        "`True` counts as 1 and `False` as 0, so `right - left` cancels by itself.",
        "Return `normalize` of the `Vec2` made from `right - left` and `down - up`.",
    ],
)
def test_input_direction(answer):
    every_case = sorted(product([True, False], repeat=4), key=lambda keys: sum(keys) or len(keys))
    answer.matches(
        input_direction,
        every_case,
        draw=draw_direction,
        mistakes=[
            Mistake(
                "These keys add up to the zero vector, whose length cannot be divided by.",
                raises=ZeroDivisionError,
            ),
            Mistake(
                "On a screen y grows downwards, so up is -1.",
                when=lambda got, expected, *keys: close(got, (expected[0], -expected[1])),
            ),
            Mistake(
                "Left and right have changed places: it is `right - left`.",
                when=lambda got, expected, *keys: close(got, (-expected[0], expected[1])),
            ),
            Mistake(
                "The way is right but the length is not 1, so diagonals go at another speed.",
                when=lambda got, expected, *keys: length(got) and close(normalize(got), expected),
            ),
            Mistake(
                "Opposite keys should cancel, but here one of them wins.",
                when=lambda got, _, left, right, up, down: (left and right) or (up and down),
            ),
            Mistake(
                "Only one of the two keys counts. Work out across and down separately.",
                when=lambda got, expected, *keys: 0 in tuple(got) and 0 not in expected,
            ),
        ],
    )


def is_down(key, was_down, events):
    """The last event that concerns a key decides."""
    kinds = [kind for kind, name in events if name in (key, None)]
    return kinds[-1] == "down" if kinds else was_down


def still_down(held, events):
    named = held | {key for _, key in events if key}
    return {key for key in named if is_down(key, key in held, events)}


def assigns_what_add_returns(held, events):
    keys = set(held)
    for kind, key in events:
        keys = set() if key is None else keys.add(key) if kind == "down" else keys.discard(key)
    return keys


@Exercise(
    "keys_after",
    hints=[
        "Copy the set, then go through the events in order, changing the copy.",
        "`for kind, key in events:` unpacks each pair. There are three kinds to tell apart.",
        "Use `add` for down, `discard` for up and `clear` for blur. Return after the loop.",
    ],
)
def test_keys_after(answer, random):
    answer.matches(
        still_down,
        [
            (set(), [DOWN]),
            ({"a"}, [DOWN, ("up", "a")]),
            (set(), [DOWN, DOWN, UP]),
            (set(), [UP]),
            ({"a", "d"}, [BLUR]),
            ({"a"}, [BLUR, DOWN]),
            ({"d"}, [UP, DOWN]),
            ({"a"}, []),
        ]
        + [(set(any_keys(random)), any_events(random)) for _ in range(RANDOM_CASES)],
        unchanged=True,
        mistakes=[
            Mistake(
                "`remove` fails on a key that is not in the set. `discard` does not mind.",
                raises=KeyError,
            ),
            Mistake(
                "`add` and `discard` change the set and return `None`. Write `keys.add(key)`, "
                "with no `keys =` in front.",
                like=assigns_what_add_returns,
            ),
            Mistake(
                "`{}` is an empty dictionary. An empty set is `set()`.",
                when=lambda got, *rest: got == {},
            ),
            Mistake(
                "A key is stuck. After a blur, nothing should be down.",
                like=lambda held, events: still_down(held, [e for e in events if e != BLUR]),
            ),
            Mistake(
                "Events after a blur still count. Empty the set, and carry on with the loop.",
                when=lambda got, _, held, events: BLUR in events[:-1] and not got,
            ),
            Mistake(
                "The keys that were already down are forgotten. Start from a copy of `held`.",
                like=lambda held, events: still_down(set(), events),
            ),
            Mistake(
                "Only the first event was handled. Is the `return` inside the loop?",
                when=lambda got, _, held, events: got == still_down(held, events[:1]),
            ),
        ],
    )


def real_presses(key, was_down, events):
    states = [is_down(key, was_down, events[:count]) for count in range(len(events) + 1)]
    return sum(now and not before for before, now in pairwise(states))


@Exercise(
    "count_presses",
    hints=[
        "Go through the events one at a time, keeping track of whether this key is down.",
        'Count a `"down"` only if it is for this key and the key is up. Then note that it is down.',
        'Set your flag back to `False` on a `"blur"`, and on an `"up"` for this key and no other.',
    ],
)
def test_count_presses(answer, random):
    fresh = [[DOWN], [DOWN, UP], [DOWN, DOWN], [DOWN, DOWN, UP, DOWN], [("down", "a")], []]
    already = [[DOWN], [UP, DOWN], [BLUR, DOWN], [("up", "a"), DOWN]]
    answer.matches(
        real_presses,
        [("d", False, events) for events in fresh]
        + [("d", True, events) for events in already]
        + [
            (random.choice("ad"), random.choice([True, False]), any_events(random))
            for _ in range(RANDOM_CASES)
        ],
        mistakes=[
            Mistake(
                "The tap is lost: this only compares the start with the end. Look at each event.",
                like=lambda key, was, events: int(is_down(key, was, events) and not was),
            ),
            Mistake(
                "This counts repeats. After a press, remember that the key is down.",
                when=lambda got, _, key, was, events: events == [DOWN, DOWN] and got == 2,
            ),
            Mistake(
                "The key was down to begin with. Start from `was_down`.",
                like=lambda key, was, events: real_presses(key, False, events),
            ),
            Mistake(
                "A blur lets go of the key. Notice that its event has `None` for a key.",
                when=lambda got, expected, key, was, events: BLUR in events and got < expected,
            ),
            Mistake(
                "An event about another key has been taken for this one. Compare it with `key`.",
                when=lambda got, _, key, was, events: any(e[1] not in (key, None) for e in events),
            ),
        ],
    )


@Exercise(
    "newest_direction",
    hints=[
        "The newest key is at the end of the list, but it may not be a direction key.",
        "Look through `held` from the end. `key in directions` says whether a key is bound.",
        "Loop over `reversed(held)`, and return at the first match. After the loop, return `None`.",
    ],
)
def test_newest_direction(answer, random):
    def any_bindings():
        return dict(zip(any_keys(random), [(0, -1), (1, 0), (0, 1), (-1, 0)], strict=False))

    two = {"w": (0, -1), "d": (1, 0)}
    lists = [["d"], ["w", "d"], ["d", "w"], ["w", "d", "space"], ["space"], []]
    answer.matches(
        newest_direction,
        [(held, two) for held in lists]
        + [(any_keys(random), any_bindings()) for _ in range(RANDOM_CASES)],
        unchanged=True,
        mistakes=[
            Mistake("This key has no direction. Test with `in` before you look.", raises=KeyError),
            Mistake("No key is held, so the list has no last item.", raises=IndexError),
            Mistake(
                "This is the key. Look up its direction in `directions`.",
                when=lambda got, *rest: isinstance(got, str),
            ),
            Mistake(
                "The oldest key wins here. The newest is at the end of the list.",
                like=lambda held, directions: newest_direction(held[::-1], directions),
            ),
            Mistake(
                "The leap key would stop the player. Pass over it, and keep looking.",
                when=lambda got, _, held, directions: got is None and held[-1] not in directions,
            ),
            Mistake(
                "With no direction key held, return `None`.",
                when=lambda got, expected, *case: expected is None,
            ),
            Mistake(
                "The order of the dictionary is choosing the winner. Loop over `held` instead.",
                when=lambda got, _, held, directions: got in directions.values(),
            ),
        ],
    )


def only_scales(pointer, box, game_size):
    scale = game_size[0] / box[2]
    return pointer * scale


def under_pointer(pointer, box, game_size):
    x, y = pointer - box[:2]
    return Vec2(x * game_size[0] / box[2], y * game_size[1] / box[3])


def draw_shot(screen, got, expected, pointer, box, game_size):
    game = rect((0, 0, *game_size), GIVEN, "the game")
    plot(screen, game, point(expected, EXPECTED, "under the pointer"), point(got, YOURS))


@Exercise(
    "pointer_to_game",
    hints=[
        "Put the pointer on the stage's top left corner. What should come back, and what does?",
        "Measure from the stage's corner before you scale. Then ask if one scale is enough.",
        "Across is `(pointer.x - x) * game_size[0] / width`. Down has its own three numbers.",
    ],
    starter=only_scales,
)
def test_pointer_to_game(answer, random):
    def any_numbers(count):
        return tuple(10 * random.randint(5, 60) for _ in range(count))

    pointer, half, game = Vec2(300, 140), (200, 80, 200, 150), (400, 300)
    answer.matches(
        under_pointer,
        [(pointer, half, game), (pointer, (200, 80, 200, 100), game), (Vec2(150, 60), half, game)]
        + [(Vec2(*any_numbers(2)), any_numbers(4), any_numbers(2)) for _ in range(RANDOM_CASES)],
        draw=draw_shot,
        mistakes=[
            Mistake(
                "This still measures from the window's corner. Subtract the stage's.",
                when=lambda got, _, at, box, size: close(
                    got, under_pointer(at, (0, 0, *box[2:]), size)
                ),
            ),
            Mistake(
                "The corner is in the window's pixels, so subtract it before you scale.",
                when=lambda got, _, at, box, size: close(got, only_scales(at, box, size) - box[:2]),
            ),
            Mistake(
                "The corner is dealt with, but a stretched stage needs its own scale for y.",
                like=lambda at, box, size: only_scales(at - box[:2], box, size),
            ),
            Mistake(
                "The scale is upside down. Divide by the stage's size and multiply by the game's.",
                like=lambda at, box, size: under_pointer(at, (*box[:2], *size), box[2:]),
            ),
            Mistake(
                "A `Vec2` can be scaled by one number only. Work out x and y separately.",
                raises=TypeError,
            ),
            Mistake(
                "These are still the window's pixels. Scale them to the game's size.",
                like=lambda at, box, size: at - box[:2],
            ),
        ],
    )


def double_taps(presses, window):
    dashes = []
    for (earlier, first), (time, second) in pairwise(presses):
        if first == second and time - earlier <= window and earlier not in dashes:
            dashes.append(time)
    return dashes


def draw_dashes(screen, got, expected, presses, window):
    zoom = 300 / presses[-1][0]
    for time, key in presses:
        screen.line((100 + time * zoom, 80), (100 + time * zoom, 230), FAINT, alpha=0.4)
        screen.text(key, (100 + time * zoom, 64), GIVEN, align="center", bold=True)
    screen.text("presses", (12, 64), GIVEN, size=14)
    for y, name, times, color in [
        (130, "expected", expected, EXPECTED),
        (200, "yours", got, YOURS),
    ]:
        screen.text(name, (12, y), color, size=14)
        screen.circles([(100 + time * zoom, y) for time in times or []], 8, color)


def taps(keys, gap=100):
    return [(100 + gap * index, key) for index, key in enumerate(keys)]


@Exercise(
    "dash_times",
    hints=[
        "Walk through the presses, remembering the time and key of the one before.",
        "After a dash, forget the press before, so that the next one has nothing to pair with.",
        "If the key matches and `time - last_time <= window`, add `time` to the list and set "
        "`last_key = None`. Otherwise remember this press.",
    ],
)
def test_dash_times(answer, random):
    def any_presses():
        times = accumulate(random.randrange(50, 400, 10) for _ in range(6))
        return [(time, random.choice("add")) for time in times]

    runs = [taps(keys) for keys in ("d", "dd", "ad", "ddd", "dddd", "dad", "add", "")]
    slow_then_quick = [(100, "d"), (900, "d"), (1000, "d")]
    answer.matches(
        double_taps,
        [(presses, 250) for presses in [*runs, taps("dd", 300), taps("dd", 250), slow_then_quick]]
        + [(any_presses(), random.randrange(100, 400, 50)) for _ in range(RANDOM_CASES)],
        draw=draw_dashes,
        mistakes=[
            Mistake(
                "The first press has none before it. At index 0, `presses[index - 1]` is the last.",
                when=lambda got, _, presses, window: len(presses) == 1 and len(got) == 1,
            ),
            Mistake(
                "A dash happens at the time of its second press, not its first.",
                when=lambda got, expected, *case: expected == [200] and list(got) == [100],
            ),
            Mistake(
                "Both presses must be of the same key.",
                when=lambda got, _, presses, window: presses == taps("ad"),
            ),
            Mistake(
                "One press has been used in two dashes. After a dash, start afresh.",
                when=lambda got, _, presses, window: presses == taps("ddd") and len(got) == 2,
            ),
            Mistake(
                "Another key came in between. Only the press just before counts.",
                when=lambda got, _, presses, window: presses == taps("dad"),
            ),
            Mistake(
                "A gap of exactly `window` is quick enough. Use `<=`.",
                like=lambda presses, window: double_taps(presses, window - 1),
            ),
            Mistake(
                "A press that makes no dash can still begin one. Remember it for next time.",
                when=lambda got, _, presses, window: presses in (taps("add"), slow_then_quick),
            ),
        ],
    )
