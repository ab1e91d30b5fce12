"""Figures for the lesson on input."""

import math
from collections import deque

from arcadelib.engine.controls import Controls, Intent
from arcadelib.engine.game import Figure, Game
from arcadelib.engine.knobs import Choice, Handle, Slider
from arcadelib.engine.palette import (
    BLUE,
    GREEN,
    GRID,
    MUTED,
    NIGHT,
    ORANGE,
    PANEL,
    PINK,
    SLATE,
    WHITE,
    YELLOW,
)
from arcadelib.engine.screen import Screen
from arcadelib.figures import kit
from arcadelib.figures.kit import NORMAL, SMALL, pair
from arcadelib.figures.tag import ARROWS, REPEAT_DELAY, REPEAT_INTERVAL
from arcadelib.figures.tag import BareTag as BareTag
from arcadelib.figures.tag import Tag as Tag
from arcadelib.vector import Vec2, angle_of


def strip(screen: Screen, name: str, y: float, history: list[bool], color: str) -> None:
    """A row of a chart with a mark for each step on which something was true, newest last."""
    screen.text(name, (96, y), color, size=NORMAL, align="right")
    screen.line((106, y + 10), (626, y + 10), SLATE)
    marks = [(622 - 4 * age, y - 10, 3, 20) for age, on in enumerate(reversed(history)) if on]
    screen.rects(marks, color)


class _Charted(Game):
    """A game that keeps its last few seconds of yes-or-no facts, to draw as strips."""

    REMEMBERED = 130

    def start(self) -> None:
        self.steps = 0
        self.history: deque[tuple[bool, ...]] = deque(maxlen=self.REMEMBERED)

    def record(self, *facts: bool) -> None:
        self.steps += 1
        self.history.append(facts)

    def chart(self, screen: Screen, top: float, rows: dict[str, str]) -> None:
        for row, (name, color) in enumerate(rows.items()):
            strip(screen, name, top + 32 * row, [facts[row] for facts in self.history], color)


class Typist(_Charted):
    """Two paddles on the same keys. The one moved by key messages stalls before it gets going."""

    size = (640, 280)
    title = "Two paddles"
    touch_keys = ("left", "right")
    poster_steps = 70
    SPEED, REACH = 240, 270

    def start(self) -> None:
        super().start()
        self.paddles = [-200.0, -200.0]
        self.repeating, self.age = "", 0

    def update(self, dt: float, controls: Controls) -> None:
        self.age += 1
        # As in a text editor, only the last key to go down repeats.
        for key in controls.pressed_keys:
            self.repeating, self.age = key, 0
        if self.repeating not in controls.held_keys:
            self.repeating = ""
        due = self.age == 0 or (self.age >= REPEAT_DELAY and self.age % REPEAT_INTERVAL == 0)
        message = self.repeating if due else ""
        typed = ((message == "right") - (message == "left")) * REPEAT_INTERVAL
        held = controls.held("right") - controls.held("left")
        for index, way in enumerate([typed, held]):
            x = self.paddles[index] + way * self.SPEED * dt
            self.paddles[index] = min(max(x, -self.REACH), self.REACH)
        self.record(controls.held("left") or controls.held("right"), bool(typed))

    def autopilot(self) -> Intent:
        return Intent(["left" if self.steps // 90 % 2 else "right"])

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        lanes = [("moves on each message", ORANGE), ("moves while the key is down", GREEN)]
        for row, (heading, color) in enumerate(lanes):
            with kit.pane(screen, (10, 10 + 92 * row, 620, 84), heading, color):
                screen.rect((280 + self.paddles[row], 20, 60, 16), color, rounding=8)
        self.chart(screen, 220, {"finger": GREEN, "messages": ORANGE})


class Edges(_Charted):
    """The space bar, step by step: held for many steps, but pressed and released for one each."""

    size = (640, 170)
    title = "Held, pressed, released"
    touch_keys = ("space",)
    poster_steps = 125

    def update(self, dt: float, controls: Controls) -> None:
        self.record(controls.held("space"), controls.pressed("space"), controls.released("space"))

    def autopilot(self) -> Intent:
        return Intent(["space"] if self.steps % 130 in [*range(15, 21), *range(50, 105)] else [])

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        screen.text(
            "Tap the space bar, then hold it. Each mark is one step.", (14, 22), size=NORMAL
        )
        self.chart(screen, 70, {"held": BLUE, "pressed": GREEN, "released": PINK})


Story = list[tuple[str, tuple[str, str | None] | None]]
STORIES: dict[str, Story] = {
    "an ordinary press": [
        ("D goes down", ("down", "d")),
        ("it repeats", ("down", "d")),
        ("it repeats", ("down", "d")),
        ("D comes up", ("up", "d")),
    ],
    "Shift gets in the way": [
        ("D goes down", ("down", "d")),
        ("Shift goes down", ("down", "shift")),
        ("D comes up", ("up", "D")),
        ("Shift comes up", ("up", "shift")),
    ],
    "a click on another window": [
        ("D goes down", ("down", "d")),
        ("it repeats", ("down", "d")),
        ("a click elsewhere", ("blur", None)),
        ("D comes up", None),
    ],
}


class Stuck(Figure):
    """Four things a player does, the event sent for each, and the keys believed to be down."""

    size = (640, 240)
    still = True
    story = Choice(list(STORIES))

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        rows = [("the player", "the event", "the set")]
        held: set[str] = set()
        for action, event in STORIES[self.story]:
            if event and event[1]:
                held = held | {event[1]} if event[0] == "down" else held - {event[1]}
            keys = "{" + ", ".join(map(repr, sorted(held))) + "}" if held else "empty"
            rows.append((action, str(event) if event else "none arrives", keys))
        screen.rects([(10, 44 + 36 * row, 620, 32) for row in range(len(rows) - 1)], PANEL)
        for row, texts in enumerate(rows):
            for x, text, color in zip((22, 230, 450), texts, (WHITE, BLUE, YELLOW), strict=True):
                screen.text(text, (x, 24 + 36 * row), color, size=NORMAL, bold=row == 0)
        verdict = "No finger is down, but the player runs on." if held else "The player stops."
        screen.text(verdict, (22, 212), ORANGE if held else GREEN, size=NORMAL)


class LostTap(Figure):
    """A tap on a timeline, with the moments at which the game looks. It can fall between two."""

    size = (640, 210)
    still = True
    begins = Slider(5, 195, 115, step=10, unit="ms", label="the tap begins at")
    lasts = Slider(10, 100, 60, step=10, unit="ms", label="and lasts")
    rate = Slider(5, 60, 10, step=5, unit="times a second", label="the game looks")
    SHOWN, ZOOM, LEFT = 300, 1.9, 35

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        ends = self.begins + self.lasts
        down, up, right = (self.LEFT + ms * self.ZOOM for ms in (self.begins, ends, self.SHOWN))
        looks = [n * 1000 / self.rate for n in range(self.SHOWN * self.rate // 1000 + 1)]
        sees = [self.begins <= look < ends for look in looks]
        screen.rect((down, 60, up - down, 50), BLUE, alpha=0.3)
        shape = [(self.LEFT, 110), (down, 110), (down, 60), (up, 60), (up, 110), (right, 110)]
        screen.polyline(shape, BLUE, width=3)
        screen.text("key down", ((down + up) / 2, 30), BLUE, size=NORMAL, align="center")
        for look, seen in zip(looks, sees, strict=True):
            x = self.LEFT + look * self.ZOOM
            screen.line((x, 48), (x, 126), SLATE)
            screen.circle((x, 60 if seen else 110), 6, YELLOW, width=0 if seen else 2)
        for ms in range(0, self.SHOWN + 1, 100):
            at = (self.LEFT + ms * self.ZOOM, 140)
            screen.text(f"{ms} ms", at, MUTED, size=SMALL, align="center")
        verdict = "The game sees the tap." if any(sees) else "Every look says up. The tap is lost."
        screen.text(verdict, (14, 182), GREEN if any(sees) else ORANGE, size=NORMAL)


class Corner(Game):
    """Three chasers share the arrow keys, each with its own rule for two keys at once."""

    size = (640, 260)
    title = "Three chasers"
    touch_keys = tuple(ARROWS)
    poster_steps = 78
    SPEED, ROOM, TRAIL = 70, 200, 90
    RULES = (("first in a fixed order", ORANGE), ("last event", PINK), ("newest held", GREEN))
    SCRIPT = (("right",), ("right", "up"), ("right",), ())

    def start(self) -> None:
        self.steps = 0
        self.trails = [deque([Vec2(40, 130)], maxlen=self.TRAIL) for _ in self.RULES]
        self.headings = [0.0] * len(self.RULES)
        self.last: tuple[int, int] | None = None

    def update(self, dt: float, controls: Controls) -> None:
        self.steps += 1
        if ARROWS.keys() & controls.released_keys:
            self.last = None
        for key in controls.pressed_keys:
            self.last = ARROWS.get(key, self.last)
        first = next((way for key, way in ARROWS.items() if controls.held(key)), None)
        newest = self.parts.newest_direction(list(controls.held_keys), ARROWS)
        for index, way in enumerate([first, self.last, newest]):
            if way:
                x, y = self.trails[index][-1] + Vec2(*way) * self.SPEED * dt
                self.trails[index].append(Vec2(x % self.ROOM, y % self.ROOM))
                self.headings[index] = angle_of(way)

    def autopilot(self) -> Intent:
        return Intent(self.SCRIPT[self.steps // 26 % len(self.SCRIPT)])

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        for index, box in enumerate(kit.columns(screen, len(self.RULES))):
            name, color = self.RULES[index]
            with kit.pane(screen, box, name, color):
                screen.circles(list(self.trails[index]), 1.5, color, alpha=0.5)
                kit.ship(screen, self.trails[index][-1], self.headings[index], color, size=14)


class Pointer(Figure):
    """A stage inside a browser window. One point has different coordinates in each."""

    still = True
    pointer = Handle((300, 140), snap=10)
    corner = Handle((200, 80), BLUE, snap=10)
    zoom = Slider(0.25, 0.75, 0.5, step=0.05, label="the stage is shown at")
    GAME, TARGET = Vec2(400, 300), Vec2(120, 200)

    def draw(self, screen: Screen) -> None:
        screen.clear(PANEL)
        screen.text("browser window", (10, 16), MUTED, size=NORMAL)
        screen.rects([(20, y, 130 - y % 50, 8) for y in range(50, 240, 22)], GRID)
        box = (*self.corner, *(self.GAME * self.zoom))
        screen.rect(box, NIGHT)
        screen.rect(box, BLUE, width=2)
        rings = [self.corner + self.TARGET * self.zoom] * 3
        screen.circles(rings, [radius * self.zoom for radius in (36, 24, 12)], [PINK, NIGHT, PINK])
        believed = self.pointer
        if self.parts.is_yours("pointer_to_game"):
            believed = Vec2(*self.parts.pointer_to_game(self.pointer, box, self.GAME))
        shot = self.corner + believed * self.zoom
        kit.dashed(screen, self.pointer, shot)
        arms = [(shot - arm, shot + arm) for arm in (Vec2(8, 8), Vec2(8, -8))]
        screen.lines(arms, ORANGE, width=3)
        screen.rect((0, 262, 640, 58), NIGHT)
        lines = [
            (f"ring:  the pointer, at {pair(self.pointer)} in the window", YELLOW),
            (f"cross: the click, at {pair(believed, 0)} in the 400 x 300 game", ORANGE),
        ]
        kit.readout(screen, (12, 270), lines)


class Dashes(Figure):
    """Presses of two keys along a timeline, with an arrow over each one that makes a dash."""

    size = (640, 170)
    still = True
    window = Slider(50, 500, 250, step=50, unit="ms")
    TIMES = (100, 300, 900, 1300, 1900, 2050, 2200, 2700, 2850, 3000)
    KEYS = "ddaadddada"
    ZOOM, LEFT = 0.19, 20

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        presses = list(zip(self.TIMES, self.KEYS, strict=True))
        screen.line((10, 108), (630, 108), SLATE, width=2)
        for time, key in presses:
            x, color = self.LEFT + time * self.ZOOM, BLUE if key == "d" else PINK
            screen.rect((x - 11, 78, 22, 24), color, rounding=4)
            screen.text(key, (x, 90), NIGHT, size=NORMAL, align="center", bold=True)
        for index, time in enumerate(self.TIMES):
            at = (self.LEFT + time * self.ZOOM, 124 + 18 * (index % 2))
            screen.text(time, at, MUTED, size=SMALL, align="center")
        if not self.parts.is_yours("dash_times"):
            screen.text("Your dashes will be marked here.", (14, 24), MUTED, size=NORMAL)
            return
        for time in self.parts.dash_times(presses, self.window):
            x = self.LEFT + time * self.ZOOM
            kit.ship(screen, (x, 58), math.pi / 2, YELLOW)
            screen.text("dash", (x, 34), YELLOW, size=SMALL, align="center")
