"""Worked answers to lesson 06, input."""

from arcadelib import Vec2
from arcadelib.steering import input_direction as input_direction
from arcadelib.steering import newest_direction as newest_direction


def keys_after(held, events):
    """The set of keys that are down once these events have happened."""
    keys = set(held)
    for kind, key in events:
        if kind == "down":
            keys.add(key)
        elif kind == "up":
            keys.discard(key)
        else:
            keys.clear()
    return keys


def count_presses(key, was_down, events):
    """How many times the key went from up to down."""
    held = {key} if was_down else set()
    presses = 0
    # Looking after every event leaves no gap for a tap to fall into.
    for event in events:
        now = keys_after(held, [event])
        if key in now - held:
            presses += 1
        held = now
    return presses


def pointer_to_game(pointer, box, game_size):
    """The game's pixel that is under a point of the window."""
    left, top, width, height = box
    across, down = (pointer.x - left) / width, (pointer.y - top) / height
    return Vec2(across * game_size[0], down * game_size[1])


def dash_times(presses, window):
    """The times of the presses that complete a double tap."""
    dashes = []
    last_time, last_key = 0, None
    for time, key in presses:
        if key == last_key and time - last_time <= window:
            dashes.append(time)
            last_key = None  # This press is used up, and cannot begin another dash.
        else:
            last_time, last_key = time, key
    return dashes
