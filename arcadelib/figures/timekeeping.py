"""Figures of timers and animations, for the lesson on game objects."""

import math
from itertools import accumulate
from typing import Any

from arcadelib.engine.controls import Controls
from arcadelib.engine.game import Figure
from arcadelib.engine.knobs import Slider
from arcadelib.engine.palette import (
    BLUE,
    GRID,
    MUTED,
    NIGHT,
    ORANGE,
    PANEL,
    SLATE,
    TEAL,
    WHITE,
    YELLOW,
)
from arcadelib.engine.screen import Screen
from arcadelib.engine.sprites import Sprite
from arcadelib.figures import kit
from arcadelib.figures.kit import NORMAL, SMALL, short
from arcadelib.games.shooter.art import explosion

BURST_SIDE = 16


class Guns(Figure):
    """Three seconds of fire. A timer that is reset at each shot fires fewer than it should."""

    size = (640, 270)
    still = True
    uses = ("tick_timer",)
    rate = Slider(5, 60, 20, step=5, label="steps a second")
    period, seconds = 0.11, 3
    left, zoom = 20, 200

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        dt = 1 / self.rate
        ends = [step * dt for step in range(1, self.seconds * self.rate + 1)]
        wanted = [(n * self.period, 1) for n in range(1, int(self.seconds / self.period) + 1)]
        # A reset forgets its lateness, so every wait is rounded up to whole steps.
        wait = math.ceil(self.period / dt)
        reset = [(end, 1) for end in ends[wait - 1 :: wait]]
        carried, remaining = [], self.period
        for end in ends:
            times, remaining = self.parts.tick_timer(remaining, dt, self.period)
            carried.append((end, times))
        rows = [
            (f"wanted, one every {self.period} s", wanted, WHITE),
            ("remaining = period", reset, ORANGE),
            ("tick_timer", carried, TEAL),
        ]
        for row, (title, shots, color) in enumerate(rows):
            y = 72 + 80 * row
            total = sum(times for _, times in shots)
            screen.text(f"{title}: {total} shots", (self.left, y - 46), color, size=NORMAL)
            xs = [self.left + end * self.zoom for end in [0, *ends]]
            screen.lines([((x, y), (x, y + 8)) for x in xs], SLATE)
            for time, times in shots:
                for above in range(min(times, 3)):
                    screen.circle((self.left + time * self.zoom, y - 7 - 10 * above), 4, color)
        screen.text("each tick is a step", (620, 256), MUTED, size=SMALL, align="right")


class Filmstrip(Figure):
    """Eight pictures of a burst lie along a time line, and its age points at one of them."""

    size = (640, 290)
    still = True
    uses = ("animation_frame",)
    age = Slider(0, 1.2, 0.3, step=0.01, unit="s")
    frame_time, left, cell = 0.125, 24, 62

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        frames = explosion(BURST_SIDE)
        chosen = self.parts.animation_frame(self.age, self.frame_time, len(frames))
        for index, frame in enumerate(frames):
            x = self.left + index * self.cell
            screen.rect((x + 1, 170, self.cell - 2, 62), GRID if index == chosen else PANEL)
            screen.sprite(frame, (x + self.cell / 2, 201), scale=3)
            screen.text(index, (x + self.cell / 2, 158), WHITE, size=NORMAL, align="center")
        for index in range(0, len(frames) + 1, 2):
            place = (self.left + index * self.cell, 276)
            screen.text(f"{index * self.frame_time:g} s", place, MUTED, size=SMALL, align="center")
        x = self.left + self.age / self.frame_time * self.cell
        kit.arrow(screen, (x, 264), (x, 234), YELLOW)
        screen.rect((self.left, 14, 124, 124), PANEL, rounding=6)
        if chosen in range(len(frames)):
            screen.sprite(frames[chosen], (self.left + 62, 76), scale=7)
        lengths = short(self.age / self.frame_time)
        lines = [
            (f"{short(self.age)} s is {lengths} pictures' worth of time", MUTED),
            (f"animation_frame gives {chosen}", YELLOW),
        ]
        kit.readout(screen, (172, 54), lines)


def _eye(art: str) -> Sprite:
    return Sprite.from_text(art, {"o": SLATE, "w": WHITE, "b": BLUE, "k": NIGHT})


class Blink(Figure):
    """Two eyes loop the same pictures. One gives each an equal time, and looks half asleep."""

    size = (640, 230)
    uses = ("looping_frame",)
    poster_steps = 40
    wide = _eye("..ooooo.. .owbbbwo. owwbkbwwo .owbbbwo. ..ooooo..")
    half = _eye("..ooooo.. .ooooooo. ooooooooo .owbbbwo. ..ooooo..")
    shut = _eye("..ooooo.. .ooooooo. ooooooooo .kkkkkkk. ..ooooo..")
    frames = (wide, half, shut, half)
    even, uneven = (0.5, 0.5, 0.5, 0.5), (1.5, 0.125, 0.25, 0.125)

    def start(self) -> None:
        self.age = 0.0

    def update(self, dt: float, controls: Controls) -> None:
        self.age += dt

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        left, right = kit.columns(screen, 2)
        with kit.pane(screen, left, "equal times"):
            self._draw_eye(screen, self.even, int(self.age / self.even[0]) % len(self.frames))
        with kit.pane(screen, right, "your looping_frame"):
            index = None
            if self.parts.is_yours("looping_frame"):
                index = self.parts.looping_frame(self.age, list(self.uneven))
            self._draw_eye(screen, self.uneven, index)

    def _draw_eye(self, screen: Screen, durations: tuple[float, ...], index: Any) -> None:
        left, zoom = 22, 130
        if index in range(len(self.frames)):
            screen.sprite(self.frames[int(index)], (152, 58), scale=16)
        else:
            screen.text("no picture yet", (152, 58), MUTED, size=NORMAL, align="center")
        for number, end in enumerate(accumulate(durations)):
            width = durations[number] * zoom
            x = left + end * zoom - width
            screen.rect((x + 1, 122, width - 2, 26), SLATE if number == index else GRID)
            screen.text(number, (x + width / 2, 135), WHITE, size=SMALL, align="center")
        x = left + self.age % sum(durations) * zoom
        kit.arrow(screen, (x, 174), (x, 150), YELLOW)
