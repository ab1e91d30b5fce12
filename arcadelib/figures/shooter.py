"""Figures for the lesson in which Shooter is built."""

import math
from collections import deque

import numpy as np

from arcadelib.engine.clock import DT
from arcadelib.engine.controls import Controls, Keyboard
from arcadelib.engine.game import Figure
from arcadelib.engine.knobs import Handle, Slider, Toggle
from arcadelib.engine.palette import (
    BLUE,
    GREEN,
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
from arcadelib.engine.screen import Screen
from arcadelib.engine.timers import Timer
from arcadelib.figures import kit
from arcadelib.figures.bug_reports import BugReports as BugReports
from arcadelib.figures.bug_reports import OneWorld as OneWorld
from arcadelib.figures.bullets import Leaving as Leaving
from arcadelib.figures.kit import BLANK, pair, short
from arcadelib.figures.worksheet import NOTES_LEFT, draw_notes
from arcadelib.games.shooter import pilot, view
from arcadelib.games.shooter.art import SCALE, picture
from arcadelib.games.shooter.rules import ShooterRules
from arcadelib.games.shooter.settings import FIELD, Settings
from arcadelib.games.shooter.things import DOWN, Plane, Thing
from arcadelib.games.shooter.waves import WAVES
from arcadelib.motion import keep_inside
from arcadelib.vector import Vec2, angle_of, length, polar

BULLET_SPEED = Settings().bullet_speed
NOTES = (NOTES_LEFT, 36)


class RollCall(Figure):
    """Shooter plays itself beside its list of objects, which grows and shrinks as it goes."""

    size = (640, 400)
    poster_steps = 290
    slots_per_row, slot, most_shown = 6, 35, 30

    def start(self) -> None:
        self.rules = ShooterRules(Settings(waves=len(WAVES)), self.parts, self.random)
        self.keyboard = Keyboard()

    def update(self, dt: float, controls: Controls) -> None:
        self.keyboard.follow(pilot.steer(self.rules))
        self.rules.step(dt, self.keyboard.next_step())
        if self.rules.outcome:
            self.start()

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        view.draw_round(screen, self.rules, self.rules.plane.age)
        things = list(self.rules.world)
        draw_notes(screen, NOTES, [(f"the list: {len(things)} objects", WHITE)])
        shown = things[: self.most_shown]
        places = [
            Vec2(433, 78) + Vec2(*divmod(index, self.slots_per_row)[::-1]) * self.slot
            for index in range(len(shown))
        ]
        screen.rects([(x - 16, y - 16, 32, 32) for x, y in places], NIGHT)
        for thing, place in zip(shown, places, strict=True):
            if isinstance(thing, Thing):
                sprite = picture(thing.look)
                screen.sprite(sprite, place, scale=min(SCALE, 30 / max(sprite.size)))
            else:
                screen.circle(place, 10, YELLOW, width=1.5)
                screen.polyline([place - (0, 7), place, place + Vec2(5, 2)], YELLOW, width=1.5)
        tally = "tally_kinds goes here"
        if self.parts.is_yours("tally_kinds"):
            counts = self.parts.tally_kinds([type(thing).__name__ for thing in things])
            tally = "\n".join(f"{count!s:>3} {name}" for name, count in dict(counts).items())
        screen.text(tally, (NOTES[0], 250), MUTED, size=kit.SMALL)


class Edges(Figure):
    """A plane follows a ring but should stay inside a window. Its bottom limit is the width."""

    size = (640, 420)
    still = True
    uses = ("keep_inside",)
    fixed = False
    corner = Vec2(40, 30)
    width = 320
    height = Slider(200, 360, 320, step=10, unit="px", label="window height")
    wanted = Handle((250, 395))

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        asked, half, size = (
            self.wanted - self.corner,
            Plane.half_size,
            Vec2(self.width, self.height),
        )
        if self.fixed:
            center = self.parts.keep_inside(asked, half, size)
        else:
            center = keep_inside(asked, half, (self.width, self.width))
        screen.rect((*self.corner, *size), PANEL)
        screen.rect((*self.corner, *size), WHITE, width=2)
        screen.rect((*(self.corner + half), *(size - half * 2)), SLATE, width=1)
        kit.dashed(screen, self.wanted, self.corner + center)
        screen.sprite(picture("plane"), self.corner + center, scale=SCALE)
        right = math.dist(center, keep_inside(asked, half, size)) < 0.5
        draw_notes(
            screen,
            NOTES,
            [
                (f"window    {pair(size)}", WHITE),
                (f"half size {pair(half)}", WHITE),
                (f"asked for {pair(asked, 0)}", YELLOW),
                (f"centre    {pair(center, 0)}", BLUE),
                BLANK,
                ("in the right place", GREEN) if right else ("in the wrong place", RED),
            ],
        )


class Leak(Figure):
    """Two fountains of bullets look alike. One list levels off, and the other grows for ever."""

    size = (640, 330)
    uses = ("off_screen",)
    poster_steps = 300
    window, radius = Vec2(305, 150), 7
    seconds, period = 12, 0.1

    def start(self) -> None:
        self.time, self.gun = 0.0, Timer(self.period)
        self.lists: list[list[tuple[Vec2, Vec2]]] = [[], []]
        self.history = [(0.0, 0, 0)]

    def update(self, dt: float, controls: Controls) -> None:
        self.time += dt
        kept, swept = ([(p + v * dt, v) for p, v in bullets] for bullets in self.lists)
        swept = [(p, v) for p, v in swept if not self.parts.off_screen(p, self.radius, self.window)]
        self.lists = [kept, swept]
        for _ in range(self.gun.tick(dt)):
            for bullets in self.lists:
                bullets.append((self.window / 2, polar(7 * self.time, BULLET_SPEED / 2)))
            self.history.append((self.time, len(kept), len(swept)))
        if self.time > self.seconds:
            self.start()

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        sides = [("never removed", ORANGE), ("removed by off_screen", GREEN)]
        for index, box in enumerate(kit.columns(screen, 2)):
            (heading, color), bullets = sides[index], self.lists[index]
            with kit.pane(screen, box, heading, color):
                with screen.clip((0, 0, *self.window)):
                    screen.rect((0, 0, *self.window), NIGHT, alpha=0.6)
                    screen.sprites(picture("orb"), [p for p, _ in bullets], scale=SCALE)
                plot = kit.Plot(
                    (0, 152, 305, 130), (0, self.seconds), (0, self.seconds / self.period)
                )
                plot.axes(screen, "seconds", f"{len(bullets)} bullets in the list")
                plot.curve(screen, np.array(self.history)[:, [0, index + 1]], color)


class WholePixels(Figure):
    """Bullets fired at 72 angles should end on a circle. In whole pixels they end in 16 places."""

    size = (640, 340)
    still = True
    degrees = Slider(0, 90, 15, unit="°", label="aim")
    center, steps, rays = Vec2(200, 170), 60, 72

    def landing(self, angle: float) -> Vec2:
        """Where a bullet is after a second."""
        if not self.parts.is_yours("fly_bullet"):
            return self.center + Vec2(*map(int, polar(angle, BULLET_SPEED * DT))) * self.steps
        position = self.center
        for _ in range(self.steps):
            position = Vec2(*self.parts.fly_bullet(position, angle, BULLET_SPEED, DT))
        return position

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        screen.circle(self.center, BULLET_SPEED, SLATE, width=1.5)
        ends = [self.landing(math.tau * ray / self.rays) for ray in range(self.rays)]
        screen.lines([(self.center, end) for end in ends], SLATE)
        screen.circles(ends, 3, TEAL)
        angle = math.radians(self.degrees)
        meant, flown = polar(angle, BULLET_SPEED), self.landing(angle) - self.center
        kit.dashed(screen, self.center, self.center + meant, GREEN, width=3)
        kit.arrow(screen, self.center, self.center + flown, ORANGE)
        draw_notes(
            screen,
            NOTES,
            [
                (f"aimed (dashed) {self.degrees}°", GREEN),
                (f"a step {pair(meant * DT)}", GREEN),
                (f"speed  {BULLET_SPEED}", GREEN),
                BLANK,
                (f"flew (arrow)   {short(math.degrees(angle_of(flown)), 0)}°", ORANGE),
                (f"a step {pair(flown * DT)}", ORANGE),
                (f"speed  {length(flown):.0f}", ORANGE),
            ],
        )


class Sniper(Figure):
    """A gunner fires at a plane that you drag. Each bullet keeps the velocity it was fired with."""

    uses = ("aim",)
    poster_steps = 100
    gunner = Vec2(80, 50)
    target = Handle((320, 230))
    in_flight = 12

    def start(self) -> None:
        self.gun = Timer(0.3, delay=0)
        self.bullets: deque[tuple[Vec2, Vec2]] = deque(maxlen=self.in_flight)

    def velocity(self) -> Vec2:
        return Vec2(*self.parts.aim(self.gunner, self.target, BULLET_SPEED))

    def update(self, dt: float, controls: Controls) -> None:
        self.bullets = deque(((p + v * dt, v) for p, v in self.bullets), self.in_flight)
        for _ in range(self.gun.tick(dt)):
            self.bullets.append((self.gunner, self.velocity()))

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        kit.dashed(screen, self.gunner, self.target)
        screen.sprite(picture("plane"), self.target, scale=SCALE)
        screen.sprites(picture("orb"), [p for p, _ in self.bullets], scale=SCALE)
        screen.sprite(picture("gunner"), self.gunner, scale=SCALE)
        offset, velocity = self.target - self.gunner, self.velocity()
        kit.arrow(screen, self.gunner, self.gunner + velocity, GREEN)
        draw_notes(
            screen,
            NOTES,
            [
                (f"gunner   {pair(self.gunner, 0)}", WHITE),
                (f"plane    {pair(self.target, 0)}", YELLOW),
                (f"distance {length(offset):.0f}", WHITE),
                BLANK,
                (f"velocity {pair(velocity, 0)}", GREEN),
                (f"speed    {length(velocity):.0f}", GREEN),
            ],
        )


class Patterns(Figure):
    """A boss fires fans on a timer. Four sliders turn them into rings, walls and spirals."""

    size = (640, FIELD[1])
    uses = ("fan_angles",)
    poster_steps = 100
    count = Slider(1, 16, 5)
    spread = Slider(0, 360, 80, step=5, unit="°")
    period = Slider(0.1, 1.0, 0.5, step=0.05, unit="s")
    twist = Slider(-40, 40, 0, unit="° a volley")
    center, lifetime = Vec2(200, 150), 2.2

    def start(self) -> None:
        self.gun, self.turn = Timer(self.period, delay=0), 0.0
        self.angles: list[float] = []
        self.volleys: list[tuple[float, list[Vec2]]] = []

    def update(self, dt: float, controls: Controls) -> None:
        self.gun.period = self.period
        self.volleys = [(age + dt, fan) for age, fan in self.volleys if age < self.lifetime]
        for _ in range(self.gun.tick(dt)):
            self.turn = self.turn + math.radians(self.twist) if self.twist else 0
            spread = math.radians(self.spread)
            self.angles = self.parts.fan_angles(DOWN + self.turn, spread, self.count)
            self.volleys.append((0, [polar(angle, BULLET_SPEED) for angle in self.angles]))

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        rays = [(self.center, self.center + polar(angle, 110)) for angle in self.angles]
        screen.lines(rays, SLATE, width=1.5)
        bullets = [self.center + v * age for age, fan in self.volleys for v in fan]
        screen.sprites(picture("orb"), bullets, scale=SCALE)
        screen.sprite(picture("boss"), self.center, scale=SCALE)
        gaps = self.count - 1
        draw_notes(
            screen,
            NOTES,
            [
                (f"bullets  {self.count}", WHITE),
                (f"gaps     {gaps}", WHITE),
                (f"each gap {short(self.spread / gaps, 1)}°" if gaps else "", YELLOW),
                BLANK,
                (f"{short(self.count / self.period, 1)} bullets a second", MUTED),
            ],
        )


class Timetable(Figure):
    """Steps cut a line of time into slices. A test for equal times misses cues inside a slice."""

    size = (640, 250)
    still = True
    step = Slider(0.25, 3.0, 0.75, step=0.25, unit="s", label="length of a step")
    sliced = Toggle(False, label="ask about the whole slice")
    cues = ((0, "left"), (1, "right"), (2.25, "wall"))
    lap, laps, pixels_per_second = 4, 2, 72

    def x(self, time: float) -> float:
        return 36 + time * self.pixels_per_second

    def is_sent(self, time: float, name: str) -> bool:
        before = time // self.step * self.step
        if not self.sliced:
            return bool(before == time)
        if not self.parts.is_yours("due_cues"):
            return bool(before <= time < before + self.step)
        return name in self.parts.due_cues(list(self.cues), self.lap, before, before + self.step)

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        end = self.lap * self.laps
        for index, start in enumerate(np.arange(0, end, self.step).tolist()):
            width = self.x(min(start + self.step, end)) - self.x(start)
            screen.rect((self.x(start), 130, width, 36), SLATE if index % 2 else PANEL)
            screen.line((self.x(start), 130), (self.x(start), 172), WHITE, width=1.5)
        for second in range(end + 1):
            screen.text(f"{second} s", (self.x(second), 186), MUTED, size=kit.SMALL, align="center")
        cues = [(lap * self.lap + at, name) for lap in range(self.laps) for at, name in self.cues]
        sent = [self.is_sent(*cue) for cue in cues]
        for (time, name), was_sent in zip(cues, sent, strict=True):
            x, color = self.x(time), GREEN if was_sent else RED
            screen.text(name, (x, 22), WHITE, size=kit.NORMAL, align="center")
            screen.sprite(picture("weaver"), (x, 52), scale=SCALE, alpha=1 if was_sent else 0.25)
            screen.text(
                "sent" if was_sent else "missed", (x, 82), color, size=kit.SMALL, align="center"
            )
            kit.arrow(screen, (x, 94), (x, 130), color, width=2)
        question = "is the cue inside this step's slice?" if self.sliced else "is cue == clock?"
        kit.label(screen, f"{question}   {sum(sent)} of {len(sent)} sent", (320, 224))
