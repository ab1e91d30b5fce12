"""Figures for the lesson on Arena. Most run one rule on a slow, a normal and a fast machine."""

import math

import numpy as np

from arcadelib.engine.controls import Controls
from arcadelib.engine.game import Figure
from arcadelib.engine.knobs import Choice, Handle, Slider
from arcadelib.engine.palette import (
    BLUE,
    GREEN,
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
from arcadelib.figures.arena_bugs import Runaway as Runaway
from arcadelib.figures.arena_bugs import Shielded as Shielded
from arcadelib.figures.kit import pair, short
from arcadelib.motion import decay
from arcadelib.vector import Vec2, distance, length

RATES = (30, 60, 144)
"""The three machines' steps a second."""
KNOCK_SPEED = 600
NOTES = (426, 16)


class _Machines(Figure):
    """Plays the same few seconds over and over, on each of the three machines."""

    seconds = 2.0
    pace = 1.0

    def start(self) -> None:
        self.time = 0.0
        self.steps = dict.fromkeys(RATES, 0)
        self.rewind()

    def update(self, dt: float, controls: Controls) -> None:
        self.time += dt * self.pace
        if self.time > self.seconds:
            self.start()
        for rate in RATES:
            while self.steps[rate] < int(self.time * rate):
                self.steps[rate] += 1
                self.step(rate)

    def rewind(self) -> None:
        raise NotImplementedError

    def step(self, rate: int) -> None:
        """Take one step on the machine that takes `rate` of them a second."""
        raise NotImplementedError


class Slides(_Machines):
    """One knock-back on three machines, in slow motion. A tick marks where each step ended."""

    size = (640, 300)
    seconds, pace = 1.2, 0.3
    poster_steps = 220
    rule = Choice(["keep, each step", "decay", "your slide_distance"], restart=True)
    keep = Slider(0.5, 0.8, 0.8, step=0.05, restart=True)
    START, ZOOM = 130, 4

    def rewind(self) -> None:
        self.speeds = dict.fromkeys(RATES, float(KNOCK_SPEED))
        self.marks = {rate: [0.0] for rate in RATES}

    @property
    def exact(self) -> bool:
        return self.rule == "your slide_distance" and self.parts.is_yours("slide_distance")

    def step(self, rate: int) -> None:
        speed, dt = self.speeds[rate], 1 / rate
        moved = self.parts.slide_distance(speed, self.keep, dt) if self.exact else speed * dt
        self.marks[rate].append(self.marks[rate][-1] + moved)
        each_step = self.rule == "keep, each step"
        self.speeds[rate] = speed * self.keep if each_step else decay(speed, self.keep, dt)

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        intended = self.START + self.ZOOM * KNOCK_SPEED / 60 / (1 - self.keep)
        for lane, rate in enumerate(RATES):
            y = 75 + 85 * lane
            xs = [self.START + self.ZOOM * mark for mark in self.marks[rate]]
            screen.rect((10, y - 38, 620, 76), PANEL, rounding=6)
            screen.text(f"{rate} steps\na second", (22, y - 9), size=kit.NORMAL)
            screen.lines([((x, y + 22), (x, y + 34)) for x in xs], ORANGE, width=1.5)
            screen.circle((xs[-1], y - 4), 22, BLUE)
            kit.label(screen, f"{self.marks[rate][-1]:.0f} px", (620, y - 4), align="right")
        kit.dashed(screen, (intended, 30), (intended, 285), WHITE)
        screen.text("as tuned", (intended, 18), size=kit.NORMAL, align="center")
        if self.rule == "your slide_distance" and not self.exact:
            screen.text("not written: this is decay", (600, 18), YELLOW, size=12, align="right")


class Shove(Figure):
    """A fireball touches a fighter, who is thrown along the line between their centres."""

    still = True
    uses = ("knock_back",)
    fireball = Handle((160, 130), ORANGE, snap=10)
    VICTIM = Vec2(200, 160)
    ARROW_SECONDS = 0.2

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        knock = self.parts.knock_back(self.VICTIM, self.fireball, KNOCK_SPEED)
        screen.circle(self.VICTIM, 44, BLUE)
        kit.arrow(screen, self.fireball - (100, 0), self.fireball - (16, 0), MUTED, "flight")
        kit.dashed(screen, self.fireball, self.VICTIM, WHITE)
        screen.circle(self.fireball, 6, ORANGE)
        kit.arrow(screen, self.VICTIM, self.VICTIM + knock * self.ARROW_SECONDS, YELLOW)
        screen.rect((410, 0, 230, 320), PANEL)
        offset = self.VICTIM - self.fireball
        lines = [
            *(("victim - fireball", WHITE), (f"  {pair(offset)}", WHITE)),
            *((f"  {short(length(offset), 1)} long", WHITE), ("", WHITE)),
            *(("knock-back", YELLOW), (f"  {pair(knock, 0)}", YELLOW)),
            (f"  {length(knock):.0f} px a second", YELLOW),
        ]
        kit.readout(screen, NOTES, lines)


class Bursts(_Machines):
    """The same burst of sparks on three machines. The ring is its reach at 60 steps a second."""

    size = (640, 260)
    uses = ("step_particles",)
    seconds, pace = 1.0, 0.4
    poster_steps = 50
    count = Slider(10, 1000, 300, step=10, label="sparks in each", restart=True)
    KEEP, TOP_SPEED = 0.9, 480

    def rewind(self) -> None:
        random = np.random.default_rng(0)
        angles = random.uniform(0, math.tau, self.count)
        speeds = self.TOP_SPEED * np.sqrt(random.random((self.count, 1)))
        velocities = np.column_stack([np.cos(angles), np.sin(angles)]) * speeds
        self.sparks = {rate: (np.zeros((self.count, 2)), velocities.copy()) for rate in RATES}

    def step(self, rate: int) -> None:
        self.sparks[rate] = self.parts.step_particles(*self.sparks[rate], self.KEEP, 1 / rate)

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        for rate, box in zip(RATES, kit.columns(screen, len(RATES)), strict=True):
            with kit.pane(screen, box, f"{rate} steps a second") as space:
                screen.circles(self.sparks[rate][0] + space / 2, 1.6, ORANGE)
                screen.circle(space / 2, self.TOP_SPEED / 60 / (1 - self.KEEP), WHITE, width=1)


class Sieve(Figure):
    """Two thousand sparks and a circle. Those that the student's function picks are enlarged."""

    still = True
    uses = ("sparks_within",)
    center = Handle((320, 160))
    reach = Slider(10, 200, 90, unit="px")

    def start(self) -> None:
        self.sparks = np.random.default_rng(0).random((2000, 2)) * self.size

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        screen.circles(self.sparks, 1.3, SLATE)
        caption = "waiting for your sparks_within"
        if self.parts.is_yours("sparks_within"):
            picked = self.parts.sparks_within(self.sparks.copy(), self.center, self.reach)
            screen.circles(picked, 3, ORANGE)
            caption = f"{len(picked)} of {len(self.sparks)} rows"
        screen.circle(self.center, self.reach, WHITE, width=1.5)
        kit.label(screen, caption, (12, 18), align="left")


class Dice(_Machines):
    """Four hundred bots on each of three machines. A bot lights up once it has thrown."""

    size = (640, 300)
    uses = ("chance_in",)
    seconds, pace = 8.0, 2.0
    poster_steps = 160
    rule = Choice(["1 in 300, each step", "chance_in"], restart=True)
    FIRE_RATE, TRIAL_SECONDS, SIDE = 0.2, 5, 20

    def rewind(self) -> None:
        self.dice = np.random.default_rng(self.random.getrandbits(32))
        self.thrown = {rate: np.zeros(self.SIDE**2, bool) for rate in RATES}

    def step(self, rate: int) -> None:
        if self.steps[rate] <= self.TRIAL_SECONDS * rate:
            chance = self.FIRE_RATE / 60
            if self.rule == "chance_in":
                chance = self.parts.chance_in(self.FIRE_RATE, 1 / rate)
            self.thrown[rate] |= self.dice.random(self.SIDE**2) < chance

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        places = np.indices((self.SIDE, self.SIDE)).reshape(2, -1).T * 9 + (14, 12)
        for rate, box in zip(RATES, kit.columns(screen, len(RATES)), strict=True):
            with kit.pane(screen, box, f"{rate} steps a second") as space:
                thrown = self.thrown[rate]
                screen.circles(places[~thrown], 1.5, SLATE)
                screen.circles(places[thrown], 3.6, ORANGE)
                seconds = min(self.time, self.TRIAL_SECONDS)
                caption = f"{thrown.mean():.0%} have thrown\nafter {seconds:.1f} s"
                screen.text(caption, (space.x / 2, 212), size=kit.NORMAL, align="center")


class Chances(Figure):
    """The chance of a throw against the length of the wait: a line, and a curve that levels off."""

    size = (640, 280)
    still = True
    rate = Slider(0.1, 1, 0.2, step=0.1, unit="a second")
    dt = Slider(0, 10, 5, step=0.25, unit="s", label="dt")

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        plot = kit.Plot((10, 10, 400, 260), (0, 10), (0, 2))
        plot.axes(screen, "dt, in seconds", "chance")
        screen.text("1", plot.pixels((0, 1)) - (6, 0), MUTED, size=kit.SMALL, align="right")
        waits = np.linspace(0, 10, 80)
        plot.curve(screen, np.column_stack([waits, self.rate * waits]), PINK)
        plot.curve(screen, np.column_stack([waits, 1 - np.exp(-self.rate * waits)]), GREEN)
        kit.dashed(screen, plot.pixels((self.dt, 0)), plot.pixels((self.dt, 2)))
        expected = self.rate * self.dt
        lines = [
            *(("line: rate * dt", PINK), (f"  {expected:.3f}", PINK), ("", WHITE)),
            *(("curve: the true chance", GREEN), (f"  {1 - math.exp(-expected):.3f}", GREEN)),
        ]
        kit.readout(screen, NOTES, lines)


class _Throw(Figure):
    """A thrower, and a target whose velocity is set by where it will be after a second."""

    still = True
    shot_speed = Slider(100, 400, 250, step=10, unit="px a second")
    after_a_second = Handle((260, 220), BLUE, snap=10)
    ORIGIN, TARGET = Vec2(60, 70), Vec2(260, 70)


class Guesses(_Throw):
    """Throws at a walking target. Each is aimed where the target was when the last one landed."""

    guesses = Slider(1, 8, 2, step=1)

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        velocity = self.after_a_second - self.TARGET
        kit.arrow(screen, self.TARGET, self.after_a_second, SLATE, width=2)
        aim = there = self.TARGET
        lines = [("guess  flight  misses by", WHITE)]
        for guess in range(1, self.guesses + 1):
            aim = there
            time = distance(self.ORIGIN, aim) / self.shot_speed
            there = self.TARGET + velocity * time
            screen.line(self.ORIGIN, aim, ORANGE, alpha=0.5)
            screen.circle(aim, 3, ORANGE)
            row = f"{guess:>3}   {time:5.2f} s {distance(aim, there):5.0f} px"
            lines.append((row, ORANGE if guess == self.guesses else MUTED))
        screen.circle(self.ORIGIN, 12, WHITE)
        kit.dashed(screen, aim, there, WHITE)
        screen.circle(there, 9, BLUE)
        kit.arrow(screen, self.ORIGIN, aim, ORANGE)
        kit.label(screen, "thrower", self.ORIGIN - (0, 48))
        kit.label(screen, f"guess {self.guesses}", aim + Vec2(8, -22), ORANGE, align="left")
        kit.label(screen, "target by then", there + Vec2(16, 26), BLUE, align="left")
        screen.rect((410, 0, 230, 320), PANEL)
        kit.readout(screen, NOTES, [(f"velocity {pair(velocity)}", BLUE), ("", WHITE), *lines])


class Intercept(_Throw):
    """A walking target, and the growing ring of places that a fireball could have reached."""

    uses = ("lead_target",)
    time = Slider(0, 2, 0.5, step=0.05, unit="s")
    CLOSE_ENOUGH = 4

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        velocity = self.after_a_second - self.TARGET
        there, reach = self.TARGET + velocity * self.time, self.shot_speed * self.time
        screen.circle(self.ORIGIN, reach, ORANGE, alpha=0.1)
        screen.circle(self.ORIGIN, reach, ORANGE, width=2)
        kit.arrow(screen, self.TARGET, self.after_a_second, SLATE, width=2)
        screen.circle(self.ORIGIN, 12, WHITE)
        screen.circle(there, 9, BLUE)
        kit.label(screen, "thrower", self.ORIGIN - (0, 28))
        kit.label(screen, "target", there + Vec2(18, 0), BLUE, align="left")
        if self.parts.is_yours("lead_target"):
            aim = self.parts.lead_target(self.ORIGIN, self.TARGET, velocity, self.shot_speed)
            kit.arrow(screen, self.ORIGIN, aim, YELLOW, "your aim")
        screen.rect((410, 0, 230, 320), PANEL)
        away = distance(self.ORIGIN, there)
        verdict = "out of reach" if away > reach else "inside the ring"
        lines = [
            *((f"velocity {pair(velocity)}", BLUE), ("", WHITE)),
            (f"after {short(self.time)} s", WHITE),
            (f"target is {away:.0f} away", BLUE),
            *((f"fireball has gone {reach:.0f}", ORANGE), ("", WHITE)),
            ("they meet" if abs(away - reach) < self.CLOSE_ENOUGH else verdict, YELLOW),
        ]
        kit.readout(screen, NOTES, lines)
