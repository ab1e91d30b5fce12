"""Figures for the lesson on finishing a game."""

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
    SLATE,
    TEAL,
    WHITE,
    YELLOW,
)
from arcadelib.engine.run import Run
from arcadelib.engine.screen import Screen
from arcadelib.figures import kit
from arcadelib.figures.game_ideas import Ideas as Ideas
from arcadelib.figures.game_ideas import Milestones as Milestones
from arcadelib.figures.kit import NORMAL, short
from arcadelib.figures.walkers import FAULTS, SPEED, walker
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


class Suspects(Figure):
    """Six games are given the same keys. Five have a fault, and the reader's test judges each."""

    size = (640, 380)
    uses = ("verify_walking",)
    poster_steps = 236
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
    hitch = Slider(15, 205, 205, step=10, unit="ms", label="slowest frame")
    frames, mean, speed = 20, 15, 150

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


class Tips(Figure):
    """What a newcomer and an old hand are told, as each does three deeds at their own pace."""

    size = (640, 250)
    still = True
    uses = ("tip_to_show",)
    seconds = Slider(0, 10, 1.5, step=0.5, unit="s")
    tips = (
        ("walk", 1, "Arrow keys to walk."),
        ("pick", 3, "Walk into the apple."),
        ("pick again", 2, "Pick ten. Mind the wasps."),
    )
    players = (("newcomer", (2.5, 7, 10)), ("old hand", (0.5, 1.5, 3)))

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        deeds = [deed for deed, _, _ in self.tips]
        for box, (player, times) in zip(kit.columns(screen, 2), self.players, strict=True):
            done = {deed: at for deed, at in zip(deeds, times, strict=True) if at <= self.seconds}
            waited = self.seconds - max(done.values(), default=0)
            with kit.pane(screen, box, player) as size:
                lines = [
                    (f"{deed}: done at {short(done[deed])} s", GREEN)
                    if deed in done
                    else (f"{deed}: not yet", MUTED)
                    for deed in deeds
                ]
                kit.readout(screen, (14, 12), [*lines, (f"waited {short(waited)} s", WHITE)])
                screen.rect((10, 112, size.x - 20, 76), NIGHT)
                for row, words in enumerate(self._told(set(done), waited)):
                    place = (size.x / 2, 128 + 22 * row)
                    screen.text(words, place, YELLOW, size=NORMAL, align="center")

    def _told(self, done: set[str], waited: float) -> list[str]:
        if self.parts.is_yours("tip_to_show"):
            return [self.parts.tip_to_show(list(self.tips), done, waited)]
        return [words for _, _, words in self.tips]
