"""Figures for the lesson on the game loop. Each imitates computers of different speeds."""

import math

from arcadelib.engine.controls import Controls
from arcadelib.engine.game import Figure
from arcadelib.engine.knobs import Handle, Slider, Toggle
from arcadelib.engine.palette import (
    BLUE,
    GREEN,
    GRID,
    MUTED,
    NIGHT,
    ORANGE,
    PINK,
    SLATE,
    WHITE,
    YELLOW,
)
from arcadelib.engine.screen import Screen
from arcadelib.figures import kit
from arcadelib.figures.kit import NORMAL, SMALL, pair, short
from arcadelib.figures.loop_timelines import LampTrial as LampTrial
from arcadelib.figures.loop_timelines import TakingTurns as TakingTurns
from arcadelib.figures.loop_timelines import Trips as Trips
from arcadelib.figures.loop_timelines import WriteOff as WriteOff
from arcadelib.vector import Vec2, polar

USUAL_RATE = 60
NO_LIMIT = 10**9
RATE_LABEL = "their computer"


class _TwoComputers(Figure):
    """The same program, started together on your computer and on theirs."""

    size = (640, 250)
    rate = Slider(5, 120, 25, step=5, unit="frames a second", label=RATE_LABEL, restart=True)
    poster_steps = 200
    SECONDS, REST = 4, 1.5

    def start(self) -> None:
        self.time = 0.0

    def update(self, dt: float, controls: Controls) -> None:
        self.time = (self.time + dt) % (self.SECONDS + self.REST)

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        for row, (whose, rate) in enumerate([("yours", USUAL_RATE), ("theirs", self.rate)]):
            heading = f"{whose} can draw {rate} frames a second"
            with kit.pane(screen, (10, 10 + 120 * row, 620, 110), heading):
                self.lane(screen, rate, min(self.time, self.SECONDS), (BLUE, ORANGE)[row])

    def lane(self, screen: Screen, rate: int, time: float, color: str) -> None:
        raise NotImplementedError


class PerFrame(_TwoComputers):
    """Two cars each move 2 pixels a frame for four seconds. The faster computer's car wins."""

    SPEED, ZOOM, LEFT = 120, 0.58, 40

    def progress(self, rate: int, time: float) -> tuple[int, float]:
        """How many frames there have been, and how far the car has gone."""
        frames = int(time * rate)
        return frames, frames * self.SPEED / USUAL_RATE

    def lane(self, screen: Screen, rate: int, time: float, color: str) -> None:
        frames, distance = self.progress(rate, time)
        x, finish = (self.LEFT + far * self.ZOOM for far in (distance, self.SPEED * self.SECONDS))
        screen.line((10, 46), (610, 46), SLATE, width=2)
        kit.dashed(screen, (finish, 4), (finish, 50), WHITE)
        screen.line((self.LEFT, 46), (x, 46), color, width=2)
        body = [(0, 40), (0, 31), (-8, 29), (-13, 21), (-26, 21), (-31, 29), (-32, 40)]
        screen.polygon([(x + across, y) for across, y in body], color)
        screen.circles([(x - 8, 41), (x - 25, 41)], 4, WHITE)
        words = f"{time:.1f} s   {frames:3} frames   {distance:3.0f} pixels"
        screen.text(words, (12, 66), MUTED, size=NORMAL)


class Waiting(PerFrame):
    """The race with a wait in each frame. The fast computer is tamed; the slow one still loses."""

    def progress(self, rate: int, time: float) -> tuple[int, float]:
        return super().progress(min(rate, USUAL_RATE), time)


class Measured(PerFrame):
    """The race with each move scaled by the frame's length. The cars finish together."""

    def progress(self, rate: int, time: float) -> tuple[int, float]:
        frames = int(time * rate)
        return frames, frames * self.SPEED / rate


class Lamps(_TwoComputers):
    """A lamp that changes every 30 frames blinks at a different pace on each computer."""

    FRAMES_PER_CHANGE, PIXELS_PER_SECOND = 30, 130

    def lane(self, screen: Screen, rate: int, time: float, color: str) -> None:
        spell = self.FRAMES_PER_CHANGE / rate
        changes = int(time / spell)
        screen.circle((38, 34), 20, color, width=2 * (changes % 2))
        screen.rect((80, 22, time * self.PIXELS_PER_SECOND, 24), GRID)
        for change in range(0, changes + 1, 2):
            begin, length = change * spell, min(spell, time - change * spell)
            zoom = self.PIXELS_PER_SECOND
            screen.rect((80 + begin * zoom, 22, length * zoom, 24), color)
        screen.text(f"lit for {short(spell)} s at a time", (80, 64), MUTED, size=NORMAL)


class Budget(Figure):
    """Frames along a timeline. Each is some work, then a wait that should fill it to 20 ms."""

    size = (640, 170)
    still = True
    work = Slider(4, 36, 8, unit="ms", label="work in a frame")
    TARGET, SHOWN, ZOOM, LEFT = 20, 100, 6, 20

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        wait, whose = self.TARGET - min(self.work, self.TARGET), "the"
        if self.parts.is_yours("time_to_wait"):
            wait, whose = self.parts.time_to_wait(self.work, self.TARGET), "your"
        period = self.work + max(wait, 0)
        with screen.clip((self.LEFT, 0, self.SHOWN * self.ZOOM, screen.height)):
            for frame in range(math.ceil(self.SHOWN / period)):
                x = self.LEFT + frame * period * self.ZOOM
                for name, length, color in [("work", self.work, BLUE), ("wait", wait, MUTED)]:
                    width = max(length * self.ZOOM - 2, 0)
                    screen.rect((x, 60, width, 44), color)
                    if width > 32:
                        screen.text(name, (x + width / 2, 82), NIGHT, size=SMALL, align="center")
                    x += length * self.ZOOM
        for due in range(0, self.SHOWN + 1, self.TARGET):
            x = self.LEFT + due * self.ZOOM
            screen.lines([((x, 46), (x, 58)), ((x, 106), (x, 118))], YELLOW, width=2)
            screen.text(due, (x, 128), YELLOW, size=SMALL, align="center")
        screen.text("milliseconds", (320, 152), MUTED, size=SMALL, align="center")
        waiting = f"{whose} wait is {short(wait)} ms"
        screen.text(f"{1000 / period:.0f} frames a second; {waiting}", (20, 26), WHITE, size=NORMAL)


class Jump(Figure):
    """One jump for a coin on two computers. With long steps, the jump falls short."""

    size = (640, 300)
    still = True
    fixed = False
    rate = Slider(5, 120, 10, step=5, unit="frames a second", label=RATE_LABEL)
    LAUNCH, GRAVITY, COIN, GROUND = 600, 1200, 142, 216

    def flight(self, rate: int) -> tuple[list[Vec2], list[Vec2]]:
        """The (time, height) after each step, and the same for each frame."""
        dt = 1 / (USUAL_RATE if self.fixed else rate)
        steps, frames = [Vec2(0, 0)], []
        speed, saved = float(self.LAUNCH), 0.0
        for _ in range(rate):
            count = 1
            if self.fixed:
                count, saved = self.parts.fixed_steps(saved, 1 / rate, dt, USUAL_RATE)
            for _ in range(min(count, USUAL_RATE)):
                speed -= self.GRAVITY * dt
                steps.append(Vec2(steps[-1].x + dt, max(steps[-1].y + speed * dt, 0)))
            frames.append(steps[-1])
        return steps, frames

    def pixel(self, moment: Vec2) -> Vec2:
        return Vec2(25 + moment.x * 255, self.GROUND - moment.y * 1.3)

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        computers = [("yours", USUAL_RATE, BLUE), ("theirs", self.rate, ORANGE)]
        for box, (whose, rate, color) in zip(kit.columns(screen, 2), computers, strict=True):
            with kit.pane(screen, box, f"{whose}: {rate} frames a second", color):
                steps, frames = self.flight(rate)
                peak = max(height for _, height in steps)
                coin = self.pixel(Vec2(0.5, self.COIN))
                screen.line((0, self.GROUND), (305, self.GROUND), SLATE, width=2)
                kit.dashed(screen, (0, coin.y), (305, coin.y), YELLOW)
                screen.circle(coin - (0, 10), 10, YELLOW, width=2 * (peak >= self.COIN))
                screen.polyline([self.pixel(step) for step in steps], color, alpha=0.6)
                screen.circles([self.pixel(frame) for frame in frames], 3, color)
                verdict = "got the coin" if peak >= self.COIN else "missed"
                words = f"{short(peak, 1)} high: {verdict}"
                screen.text(words, (152, 236), WHITE, size=NORMAL, align="center")


class Savings(Figure):
    """Six frames. Each adds its time to what was saved, and spends whole steps of 10 ms."""

    size = (640, 290)
    still = True
    elapsed = Slider(2, 30, 14, unit="ms", label="each frame takes")
    STEP, FRAMES, ZOOM, LEFT = 10, 6, 8, 90

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        screen.text("saved", (self.LEFT, 20), PINK, size=NORMAL)
        screen.text("+ elapsed", (self.LEFT + 52, 20), BLUE, size=NORMAL)
        screen.text("each box is one step", (self.LEFT + 160, 20), WHITE, size=NORMAL)
        saved = 0.0
        for frame in range(self.FRAMES):
            y = 44 + 40 * frame
            screen.text(f"frame {frame + 1}", (14, y + 14), MUTED, size=NORMAL)
            screen.rect((self.LEFT, y + 5, max(saved + self.elapsed, 0) * self.ZOOM, 18), BLUE)
            screen.rect((self.LEFT, y + 5, max(saved, 0) * self.ZOOM, 18), PINK)
            total = f"{short(saved)} + {self.elapsed}"
            steps, saved = self.parts.fixed_steps(saved, self.elapsed, self.STEP, NO_LIMIT)
            width = self.STEP * self.ZOOM
            for step in range(min(steps, screen.width // width)):
                screen.rect((self.LEFT + step * width, y, width, 28), WHITE, width=2)
            words = f"{total}: run {steps}, save {short(saved)}"
            screen.text(words, (426, y + 14), WHITE, size=NORMAL)


class Spiral(Figure):
    """The lengths of twelve frames in a row. If a step costs too much, each is longer."""

    size = (640, 290)
    still = True
    cost = Slider(2, 16, 6, unit="ms", label="a 10 ms step costs")
    limit = Toggle(False, label="at most 5 steps a frame")
    STEP, DRAWING, STALL, MOST_STEPS, FRAMES = 10, 4, 40, 5, 12
    FLOOR, TALLEST, ZOOM = 230, 170, 2

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        saved, elapsed, steps = 0.0, self.STALL, 0
        most = self.MOST_STEPS if self.limit else NO_LIMIT
        screen.text("ms", (12, self.FLOOR + 16), MUTED, size=SMALL)
        screen.text("steps", (12, self.FLOOR + 38), MUTED, size=SMALL)
        for frame in range(self.FRAMES):
            steps, saved = self.parts.fixed_steps(saved, elapsed, self.STEP, most)
            elapsed = self.DRAWING + max(steps, 0) * self.cost
            x, height = 80 + 48 * frame, min(elapsed * self.ZOOM, self.TALLEST)
            screen.rect((x - 17, self.FLOOR - height, 34, height), ORANGE)
            if elapsed * self.ZOOM > self.TALLEST:
                top = self.FLOOR - height
                screen.polygon([(x - 17, top), (x, top - 14), (x + 17, top)], ORANGE)
            screen.text(elapsed, (x, self.FLOOR + 16), WHITE, size=SMALL, align="center")
            screen.text(steps, (x, self.FLOOR + 38), MUTED, size=SMALL, align="center")
        words = f"after a {self.STALL} ms hiccup, frame {self.FRAMES} takes {elapsed} ms"
        screen.text(words, (14, 22), WHITE, size=NORMAL)


class Lerp(Figure):
    """A point slides along the line from a, where t is 0, to b, where t is 1."""

    size = (640, 240)
    still = True
    paper = kit.Paper((128, 40), 32)
    view = paper.matrix
    a = Handle((2, 4), BLUE, snap=1)
    b = Handle((10, 2), PINK, snap=1)
    t = Slider(-0.5, 1.5, 0.25, step=0.05)

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        self.paper.draw(screen)
        between = self.parts.lerp(self.a, self.b, self.t)
        kit.dashed(screen, self.paper.pixel(self.a), self.paper.pixel(self.b))
        self.paper.arrow(screen, self.a, between, YELLOW)
        for name, at, color in [("a", self.a, BLUE), ("b", self.b, PINK)]:
            kit.label(screen, f"{name} {pair(at)}", self.paper.pixel(at) + Vec2(0, 26), color)
        kit.label(screen, pair(between), self.paper.pixel(between) - (0, 22), YELLOW)


class Judder(Figure):
    """A moon moves in slow steps. Drawn at its newest step it jerks; drawn between, it glides."""

    size = (640, 280)
    rate = Slider(2, 60, 5, unit="steps a second", label="the game takes", restart=True)
    poster_steps = 44
    RADIUS, TURN_SPEED = 85, 2.5

    def start(self) -> None:
        self.steps, self.saved = 0, 0.0

    def update(self, dt: float, controls: Controls) -> None:
        steps, self.saved = self.parts.fixed_steps(self.saved, dt, 1 / self.rate, NO_LIMIT)
        self.steps += steps

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        angles = [step * self.TURN_SPEED / self.rate for step in (self.steps - 1, self.steps)]
        previous, current = (polar(angle, self.RADIUS) for angle in angles)
        t = self.saved * self.rate
        views = [
            ("the newest step", current, ORANGE),
            (f"between steps: t = {t:.1f}", self.parts.lerp(previous, current, t), GREEN),
        ]
        for box, (heading, moon, color) in zip(kit.columns(screen, 2), views, strict=True):
            with kit.pane(screen, box, heading, color) as space:
                screen.circle(space / 2, 30, SLATE)
                screen.circles([space / 2 + previous, space / 2 + current], 13, MUTED, width=1)
                screen.circle(space / 2 + moon, 10, color)


class Ghost(Figure):
    """Six positions recorded at uneven times, and a ghost that replays them smoothly."""

    size = (640, 240)
    still = True
    time = Slider(0, 5, 2, step=0.05, unit="s")
    RECORDING = (
        (0.5, Vec2(60, 170)),
        (1.0, Vec2(150, 80)),
        (1.2, Vec2(215, 70)),
        (3.0, Vec2(400, 170)),
        (3.5, Vec2(490, 150)),
        (4.5, Vec2(580, 70)),
    )

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        screen.polyline([position for _, position in self.RECORDING], SLATE, width=2)
        for time, position in self.RECORDING:
            screen.circle(position, 5, BLUE)
            aside = math.copysign(28, position.y - screen.height / 2)
            kit.label(screen, f"{time} s", position + Vec2(0, aside), BLUE)
        if self.parts.is_yours("ghost_position"):
            ghost = self.parts.ghost_position(list(self.RECORDING), self.time)
            kit.ship(screen, ghost, 0, WHITE, size=16)
        else:
            screen.text("Your ghost will fly here.", (14, 22), MUTED, size=NORMAL)
