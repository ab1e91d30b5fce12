"""Turns key and mouse events, which come at any time, into one tidy answer for each step."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from string import ascii_lowercase, digits
from typing import NamedTuple

from arcadelib.engine.slips import Slip, did_you_mean
from arcadelib.vector import Point, Vec2

KEYS = frozenset(
    [
        *ascii_lowercase,
        *digits,
        *("left", "right", "up", "down"),
        *("space", "enter", "shift", "ctrl", "alt", "backspace"),
        *("comma", "period", "slash", "minus", "equal"),
        *("mouse_left", "mouse_middle", "mouse_right"),
    ]
)
_OTHER_NAMES = {" ": "space", "return": "enter", "click": "mouse_left", "mouse": "mouse_left"}
_RESERVED = ("escape", "esc", "tab")
MAX_WAITING_EVENTS = 256
ORIGIN = Vec2(0, 0)


def known_key(key: str) -> str:
    """The key's name, if there is such a key."""
    if isinstance(key, str) and key in KEYS:
        return key
    name = str(key).lower()
    if name in _RESERVED:
        raise Slip(f"{key!r} takes the player out of the game, so a game cannot use it.")
    advice = did_you_mean(_OTHER_NAMES.get(name, name.removeprefix("arrow")), KEYS)
    names = ", ".join(sorted(name for name in KEYS if len(name) > 1))
    raise Slip(f"there is no key called {key!r}.{advice} The keys are a to z, 0 to 9, {names}.")


@dataclass(frozen=True)
class Controls:
    """What the player is doing during one step. Each tuple is in order, oldest first."""

    held_keys: tuple[str, ...] = ()
    pressed_keys: tuple[str, ...] = ()
    released_keys: tuple[str, ...] = ()
    mouse: Vec2 = ORIGIN

    def held(self, key: str) -> bool:
        """Is the key down? A tap shorter than a step is held for one step."""
        return known_key(key) in self.held_keys

    def pressed(self, key: str) -> bool:
        """Did the key go down just now? True for one step for each press."""
        return known_key(key) in self.pressed_keys

    def released(self, key: str) -> bool:
        """Did the key come up just now? True for one step for each release."""
        return known_key(key) in self.released_keys


# A replay keeps every change of input, and a player makes the same few again and again.
_shared = lru_cache(maxsize=1024)(Controls)


class Intent(NamedTuple):
    """What an autopilot wants: the keys to have down, and where to point, if anywhere."""

    keys: Iterable[str] = ()
    mouse: Point | None = None


class Keyboard:
    """Collects events, the mouse's too, and hands them out a step at a time.

    >>> keyboard = Keyboard()
    >>> keyboard.down("space"); keyboard.up("space")
    >>> [keyboard.next_step().pressed("space") for _ in range(3)]
    [True, False, False]
    """

    def __init__(self) -> None:
        self._events: deque[tuple[str, bool, Vec2]] = deque()
        self._down: set[str] = set()  # once every waiting event has happened
        self._held: list[str] = []  # as the game has been told
        self._mouse = ORIGIN

    @property
    def waiting(self) -> bool:
        """Are there events that no step has seen yet?"""
        return bool(self._events)

    def down(self, key: str) -> None:
        # A held key repeats its "down" event; only the first one is a press.
        if known_key(key) not in self._down and len(self._events) < MAX_WAITING_EVENTS:
            self._down.add(key)
            self._events.append((key, True, self._mouse))

    def up(self, key: str) -> None:
        if key in self._down:
            self._down.remove(key)
            self._events.append((key, False, self._mouse))

    def move(self, position: Point) -> None:
        x, y = position
        self._mouse = Vec2(float(x), float(y))

    def follow(self, intent: Intent) -> None:
        """Press and release whatever it takes to match the intent."""
        keys = [intent.keys] if isinstance(intent.keys, str) else intent.keys
        # A set's order changes from run to run, and a game must not.
        wanted = sorted(keys) if isinstance(keys, (set, frozenset)) else list(keys)
        if intent.mouse is not None:
            self.move(intent.mouse)
        for key in sorted(self._down.difference(wanted)):
            self.up(key)
        for key in wanted:
            self.down(key)

    def next_step(self) -> Controls:
        pressed: list[str] = []
        released: list[str] = []
        click = None
        while self._events:
            key, is_down, mouse = self._events[0]
            is_click = key.startswith("mouse")
            # A key changes once a step and a step has one click; the rest wait their turn.
            if key in pressed or key in released or (is_click and click is not None):
                break
            self._events.popleft()
            if is_click:
                click = mouse
            if is_down:
                pressed.append(key)
                self._held.append(key)
            else:
                released.append(key)
                self._held.remove(key)
        # A click counts where it happened, even if the mouse has moved on since.
        return _shared(tuple(self._held), tuple(pressed), tuple(released), click or self._mouse)
