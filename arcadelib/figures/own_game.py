"""Figures for the lesson on designing, debugging, testing and profiling a game."""

from collections import deque
from itertools import accumulate
from typing import Any

import numpy as np

from arcadelib.engine.clock import STEPS_PER_SECOND
from arcadelib.engine.controls import Controls
from arcadelib.engine.game import Figure
from arcadelib.engine.knobs import Slider
from arcadelib.engine.palette import (
    GREEN,
    GRID,
    MUTED,
    NIGHT,
    ORANGE,
    PANEL,
    RED,
    SLATE,
    TEAL,
    WHITE,
    YELLOW,
)
from arcadelib.engine.run import Run
from arcadelib.engine.screen import Screen
from arcadelib.figures import kit
from arcadelib.figures.kit import NORMAL, SMALL, pair, short
from arcadelib.figures.walkers import FAULTS, RADIUS, SPEED, walker
from arcadelib.vector import Vec2


class Ramp(Figure):
    """Wasp speed climbs with the score until it levels off. A dashed line is the player's speed."""

    size = (640, 280)
    still = True
    uses = ("ramp_up",)
    easy = Slider(20, 240, 60, step=10, unit="px/s")
    hard = Slider(20, 240, 180, step=10, unit="px/s")
    goal = Slider(1, 14, 10, unit="apples")
    top_score, top_speed = 16, 240

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        plot = kit.Plot((10, 10, 620, 260), (0, self.top_score), (0, self.top_speed))
        plot.axes(screen, "score", "speed of a new wasp")
        left, right = plot.pixels([(0, SPEED), (self.top_score, SPEED)]).tolist()
        kit.dashed(screen, left, right)
        corners = [(0, self.easy), (self.goal, self.hard), (self.top_score, self.hard)]
        plot.curve(screen, corners, YELLOW)
        kit.label(screen, f"you: {SPEED}", (left[0] + 8, left[1] - 13), MUTED, align="left")
        scores = np.arange(self.top_score + 1)
        faster = scores[np.interp(scores, (0, self.goal), (self.easy, self.hard)) > SPEED]
        note = (
            f"first outruns you at a score of {faster[0]}" if len(faster) else "never outruns you"
        )
        screen.text(note, (590, 20), YELLOW, size=NORMAL, align="right")
        if self.parts.is_yours("ramp_up"):
            for score in range(self.top_score + 1):
                speed = self.parts.ramp_up(score, self.easy, self.hard, self.goal)
                screen.circle(plot.pixels((score, speed)).tolist(), 5, TEAL, width=2)


class Script(Figure):
    """A short list of changes gives the keys for every step, and so the player's whole path."""

    size = (640, 300)
    still = True
    uses = ("keys_at",)
    step = Slider(0, 120, 45)
    changes = ((10, {"right"}), (40, {"right", "up"}), (70, {"left"}), (105, set[str]()))
    left, zoom = 70, 2.6

    def start(self) -> None:
        ends = [*(step for step, _ in self.changes[1:]), int(Script.step.high)]
        self.spans = [(at, end, keys) for (at, keys), end in zip(self.changes, ends, strict=True)]
        run: Run[Any] = Run(walker(FAULTS[0]))
        self.path = [run.game.position]
        for first, end, keys in [(0, self.changes[0][0], set[str]()), *self.spans]:
            for _ in range(first, end):
                run.step(Controls(tuple(keys)))
                self.path.append(run.game.position)

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        for row, key in enumerate(("right", "up", "left")):
            y = 44 + 34 * row
            screen.text(key, (self.left - 10, y + 12), WHITE, size=NORMAL, align="right")
            screen.rect((self.left, y, Script.step.high * self.zoom, 24), PANEL)
            for first, end, keys in self.spans:
                if key in keys:
                    screen.rect((self._x(first), y, (end - first) * self.zoom, 24), TEAL)
        for first, _, _ in self.spans:
            screen.text(first, (self._x(first), 30), MUTED, size=SMALL, align="center")
        screen.line((self._x(self.step), 38), (self._x(self.step), 144), YELLOW, width=2)
        script = [(at, set(keys)) for at, keys in self.changes]
        answer = "keys_at goes here"
        if self.parts.is_yours("keys_at"):
            answer = f"your keys_at: {sorted(self.parts.keys_at(script, self.step))}"
        lines = [
            (f"from {at:>3}: {' and '.join(sorted(keys)) or 'nothing'}", MUTED)
            for at, keys in script
        ]
        kit.readout(screen, (self.left, 160), [*lines, (answer, YELLOW)])
        with kit.pane(screen, (404, 10, 226, 280), f"after {self.step} steps"):
            places = [place - (140, 0) for place in self.path]
            screen.polyline(places, SLATE, width=2)
            screen.circle(places[self.step], RADIUS, WHITE)
            where = pair(self.path[self.step], 0)
            screen.text(where, (113, 230), MUTED, size=NORMAL, align="center")

    def _x(self, step: int) -> float:
        return self.left + step * self.zoom


class Suspects(Figure):
    """Six games are given the same keys. Five have a fault, and the reader's test judges each."""

    size = (640, 380)
    uses = ("verify_walking",)
    poster_steps = 200
    tour = (("right", "up"), *[("down",)] * 3, *[("left",)] * 4)
    leg_steps, shrink = 30, 0.3

    def start(self) -> None:
        self.games = [walker(fault) for fault in FAULTS]
        self.verdicts = [self._verdict(game) for game in self.games]
        self._set_off()

    def _verdict(self, game: type) -> tuple[str, str]:
        if not self.parts.is_yours("verify_walking"):
            return "not tested", MUTED
        try:
            self.parts.verify_walking(game)
        except AssertionError:
            return "your test: FAILS", ORANGE
        return "your test: passes", GREEN

    def _set_off(self) -> None:
        self.runs: list[Run[Any]] = [Run(game) for game in self.games]
        self.trails = [[run.game.position] for run in self.runs]

    def update(self, dt: float, controls: Controls) -> None:
        if self.runs[0].steps == len(self.tour) * self.leg_steps:
            self._set_off()
        keys = self.tour[self.runs[0].steps // self.leg_steps]
        for run, trail in zip(self.runs, self.trails, strict=True):
            run.step(Controls(keys))
            trail.append(run.game.position)

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        corner = Vec2(46, 4)
        for index, fault in enumerate(FAULTS):
            row, column = divmod(index, 3)
            with kit.pane(screen, (10 + 210 * column, 10 + 185 * row, 200, 175), fault):
                size = Vec2(*self.games[index].size) * self.shrink
                screen.rect((*corner, *size), SLATE, width=1.5)
                trail = [corner + place * self.shrink for place in self.trails[index][::-3]]
                screen.polyline([trail[0], *trail], TEAL, width=1.5)
                screen.circle(trail[0], 4, WHITE)
                verdict, color = self.verdicts[index]
                kit.label(screen, verdict, (100, 132), color)


class Questions(Figure):
    """Each row is one question put to a run that goes bad. Its bar is what is still in doubt."""

    size = (640, 330)
    still = True
    uses = ("first_bad_step",)
    culprit = Slider(1, 600, 437, label="goes bad at step")
    last, rows, left, zoom = 600, 12, 20, 0.75

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        asked: list[int] = []

        def is_bad(step: int) -> bool:
            asked.append(step)
            return bool(step >= self.culprit)

        if self.parts.is_yours("first_bad_step"):
            found = self.parts.first_bad_step(is_bad, self.last)
        else:
            found = next(filter(is_bad, range(1, self.last + 1)))
        who = "your search" if self.parts.is_yours("first_bad_step") else "one step at a time"
        title = f"{who}: found {found} in {len(asked)} questions"
        screen.text(title, (self.left, 22), WHITE, size=NORMAL)
        good, bad = 0, self.last
        for row, step in enumerate(asked[: self.rows]):
            y = 50 + 22 * row
            screen.rect((self.left, y - 7, self.last * self.zoom, 14), PANEL)
            screen.rect((self._x(good), y - 7, (bad - good) * self.zoom, 14), SLATE)
            verdict, color = ("bad", RED) if step >= self.culprit else ("good", GREEN)
            screen.circle((self._x(step), y), 5, color)
            screen.text(f"{step:>3} is {verdict}", (490, y), color, size=NORMAL)
            good, bad = (good, min(bad, step)) if verdict == "bad" else (max(good, step), bad)
        kit.dashed(screen, (self._x(self.culprit), 38), (self._x(self.culprit), 304), YELLOW)
        if len(asked) > self.rows:
            screen.text(f"and {len(asked) - self.rows} more", (490, 314), MUTED, size=NORMAL)

    def _x(self, step: int) -> float:
        return self.left + step * self.zoom


class Wall(Figure):
    """A wasp is born near a wall, in slow motion. Born overlapping it, the wasp shivers there."""

    size = (640, 240)
    uses = ("wall_rebound",)
    poster_steps = 60
    born_at = Slider(0, 20, 14, unit="px", label="born at x", restart=True)
    radius, field, zoom, slowness, moves = 8, Vec2(400, 300), 10, 12, 20

    def start(self) -> None:
        self.position, self.velocity = Vec2(self.born_at, 150), Vec2(-120, 0)
        self.history = deque([self.born_at], maxlen=6)
        self.steps = 0

    def update(self, dt: float, controls: Controls) -> None:
        self.steps += 1
        if self.steps > self.moves * self.slowness:
            self.start()
        elif self.steps % self.slowness == 0:
            self.position += self.velocity / STEPS_PER_SECOND
            self.history.append(self.position.x)
            if self.parts.is_yours("wall_rebound"):
                self.velocity = Vec2(
                    *self.parts.wall_rebound(self.position, self.velocity, self.radius, self.field)
                )
            elif self.position.x < self.radius:
                self.velocity = -self.velocity

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        wall = 110
        screen.rect((0, 0, wall, 196), GRID)
        screen.text("wall", (14, 20), MUTED, size=NORMAL)
        center = Vec2(wall + self.position.x * self.zoom, 100)
        screen.circle(center, self.radius * self.zoom, YELLOW, width=3)
        kit.arrow(screen, center, center + self.velocity / 2, WHITE)
        recent = ", ".join(map(short, self.history))
        screen.text(f"x has been {recent}", (14, 218), WHITE, size=NORMAL)


class Stutter(Figure):
    """Two balls move at the same average frame time. One has a single long frame in each 20."""

    size = (640, 290)
    uses = ("frame_percentile",)
    poster_steps = 60
    hitch = Slider(20, 210, 210, step=10, unit="ms", label="slowest frame")
    frames, mean, speed = 20, 20, 150

    def start(self) -> None:
        self.milliseconds = 0.0

    def update(self, dt: float, controls: Controls) -> None:
        self.milliseconds += 1000 * dt

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        lap = self.frames * self.mean
        others = (lap - self.hitch) / (self.frames - 1)
        series = [[self.mean] * self.frames, [others] * (self.frames - 1) + [self.hitch]]
        laps, into_lap = divmod(self.milliseconds, lap)
        for box, times in zip(kit.columns(screen, 2), series, strict=True):
            with kit.pane(screen, box, f"mean {short(sum(times) / len(times))} ms") as size:
                drawn_at = max(end for end in [0, *accumulate(times)] if end <= into_lap)
                x = (laps * lap + drawn_at) / 1000 * self.speed % size.x
                screen.circle((x, 28), 12, TEAL)
                bars = [(14 + 14 * n, 190 - ms * 0.6, 11, ms * 0.6) for n, ms in enumerate(times)]
                screen.rects(bars, ORANGE)
                note = "one bar for each frame's time"
                if self.parts.is_yours("frame_percentile"):
                    median, worst = (self.parts.frame_percentile(list(times), p) for p in (50, 99))
                    note = f"50th: {short(median, 1)} ms   99th: {short(worst, 1)} ms"
                screen.text(note, (14, 216), WHITE, size=NORMAL)
