"""Figures for the lesson on motion."""

from collections.abc import Callable
from itertools import accumulate

from arcadelib.engine.clock import DT
from arcadelib.engine.controls import Controls
from arcadelib.engine.game import Figure
from arcadelib.engine.knobs import Choice, Handle, Slider
from arcadelib.engine.palette import (
    BLUE,
    GREEN,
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
from arcadelib.figures.courier import Courier as Courier
from arcadelib.figures.kit import BLANK, Paper, Plot, pair, short
from arcadelib.figures.worksheet import draw_panel
from arcadelib.motion import decay, lerp
from arcadelib.vector import Vec2, length

CHART = (6, 10, 400, 300)
NOTES = (420, 30)


class Strobe(Figure):
    """Two ships, photographed five times a second. Only the second has to gather speed."""

    still = True
    size = (640, 250)
    hold = Slider(0.2, 2, 1.2, step=0.2, unit="s", label="hold the key for")
    SPEED, THRUST, FLASH_SECONDS, FLASHES = 200, 200, 0.2, 16

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        for lane, heading in enumerate(["the key sets the velocity", "the key adds to it"]):
            with kit.pane(screen, (10, 10 + 120 * lane, 620, 110), heading):
                for flash in reversed(range(self.FLASHES)):
                    time = flash * self.FLASH_SECONDS
                    held = min(time, self.hold)
                    travelled = (
                        self.THRUST * held * (time - held / 2) if lane else self.SPEED * held
                    )
                    color = ORANGE if time < self.hold + DT else BLUE
                    kit.ship(screen, (24 + travelled, 28), 0, color, size=10)
                release = self.THRUST * self.hold**2 / 2 if lane else self.SPEED * self.hold
                kit.arrow(screen, (24 + release, 58), (24 + release, 42), MUTED, width=1.5)
                screen.text("let go", (24 + release, 68), MUTED, size=kit.NORMAL, align="center")


class Swerve(Figure):
    """A path in half-second steps. Each step adds a little of the acceleration to the velocity."""

    still = True
    size = (640, 340)
    uses = ("accelerate",)
    paper = Paper((160, 200), 32)
    view = paper.matrix
    velocity = Handle((3, -4), BLUE, snap=1)
    acceleration = Handle((0, 2), ORANGE, snap=1)
    STEP_SECONDS, STEPS = 0.5, 9

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        self.paper.draw(screen, numbered=0)
        position, velocity = Vec2(0, 0), self.velocity
        for _ in range(self.STEPS):
            velocity = self.parts.accelerate(velocity, self.acceleration, self.STEP_SECONDS)
            ahead = position + velocity * self.STEP_SECONDS
            self.paper.arrow(screen, position, ahead, WHITE, width=1.5)
            position = ahead
        self.paper.arrow(screen, (0, 0), self.velocity, BLUE)
        self.paper.arrow(screen, (0, 0), self.acceleration, ORANGE)
        for name, tip, color in [
            ("velocity", self.velocity, BLUE),
            ("acceleration", self.acceleration, ORANGE),
        ]:
            beyond = Vec2(0, 26 if tip.y >= 0 else -26)
            kit.label(screen, f"{name} {pair(tip)}", self.paper.pixel(tip) + beyond, color)


class Cap(Figure):
    """Two speed limits. Capping x and y apart allows a square; capping the length, a circle."""

    still = True
    uses = ("cap_speed",)
    paper = Paper((200, 160), 28)
    view = paper.matrix
    velocity = Handle((6, -3), snap=1)
    TOP_SPEED = 3

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        self.paper.draw(screen, (0, 0, 400, 320), numbered=0)
        top, reach = self.TOP_SPEED, self.TOP_SPEED * self.paper.unit
        screen.rect((*self.paper.pixel((-top, -top)), 2 * reach, 2 * reach), ORANGE, width=1)
        screen.circle(self.paper.origin, reach, GREEN, width=1)
        boxed = Vec2(*(max(-top, min(component, top)) for component in self.velocity))
        self.paper.arrow(screen, (0, 0), self.velocity, YELLOW, width=1.5)
        self.paper.arrow(screen, (0, 0), boxed, ORANGE)
        rule = "cap_speed" if self.parts.is_yours("cap_speed") else "capped by length"
        try:
            capped = self.parts.cap_speed(self.velocity, top)
        except ZeroDivisionError:  # the bug that the reader is looking for
            outcome = ("ZeroDivisionError!", PINK)
        else:
            self.paper.arrow(screen, (0, 0), capped, GREEN, width=4)
            outcome = (self.describe(capped), GREEN)
        draw_panel(screen)
        lines = [("velocity", YELLOW), (self.describe(self.velocity), YELLOW), BLANK]
        lines += [("x and y capped apart", ORANGE), (self.describe(boxed), ORANGE), BLANK]
        kit.readout(screen, (412, 16), [*lines, (rule, GREEN), outcome])

    def describe(self, velocity: Vec2) -> str:
        return f" {pair(velocity, 1)}, speed {short(length(velocity), 1)}"


class Coast(Figure):
    """Three ships cut their engines at one speed, in loops of 30, 60 and 144 steps a second."""

    size = (640, 280)
    uses = ("apply_friction",)
    rule = Choice(["times 0.95 each step", "apply_friction"], restart=True)
    poster_steps = 290
    RATES, SPEED, SECONDS, KEEP, FRICTION = (30, 60, 144), 720, 5, 0.95, 3

    def start(self) -> None:
        self.time = 0.0
        self.tracks = [self.track(rate) for rate in self.RATES]

    def track(self, rate: int) -> list[float]:
        """How far the ship has gone after each step."""
        velocity, strides = Vec2(self.SPEED, 0), [0.0]
        for _ in range(rate * self.SECONDS):
            if self.rule == "apply_friction":
                velocity = self.parts.apply_friction(velocity, self.FRICTION, 1 / rate)
            else:
                velocity *= self.KEEP
            strides.append(velocity.x / rate)
        return list(accumulate(strides))

    def update(self, dt: float, controls: Controls) -> None:
        self.time = (self.time + dt) % self.SECONDS

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        for lane, (rate, track) in enumerate(zip(self.RATES, self.tracks, strict=True)):
            with kit.pane(screen, (10, 10 + 90 * lane, 620, 80), f"{rate} steps a second"):
                travelled = track[int(self.time * rate)]
                screen.line((30, 22), (30 + travelled, 22), SLATE, width=3)
                kit.ship(screen, (30 + travelled, 22), 0, BLUE)
                screen.text(f"{travelled:.0f} px", (52 + travelled, 22), BLUE, size=kit.NORMAL)


class Cruise(Figure):
    """Speed against time, for four seconds of thrust and four of coasting."""

    still = True
    uses = ("accelerate", "apply_friction")
    thrust = Slider(100, 600, 300, step=50, unit="px/s²")
    friction = Slider(0, 4, 1.5, step=0.25, unit="a second")
    BURN_SECONDS, FASTEST = 4, 600

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        burn_steps = round(self.BURN_SECONDS / DT)
        velocity, curve = Vec2(0, 0), [(0.0, 0.0)]
        for step in range(2 * burn_steps):
            push = Vec2(self.thrust if step < burn_steps else 0, 0)
            velocity = self.parts.accelerate(velocity, push, DT)
            velocity = self.parts.apply_friction(velocity, self.friction, DT)
            curve.append(((step + 1) * DT, velocity.x))
        plot = Plot(CHART, (0, 2 * self.BURN_SECONDS), (0, self.FASTEST))
        plot.axes(screen, "seconds", "speed")
        bottom, top = plot.pixels([(self.BURN_SECONDS, 0), (self.BURN_SECONDS, self.FASTEST)])
        kit.dashed(screen, bottom, top)
        kit.label(screen, "engine off", top + Vec2(50, 12), MUTED, size=kit.SMALL)
        plot.curve(screen, curve, BLUE)
        speed = curve[burn_steps][1]
        lines = [("after 4 seconds:", WHITE), (f"speed {speed:.0f}", BLUE), BLANK]
        lines += [(f"thrust adds    {self.thrust}", ORANGE)]
        lines += [(f"friction takes {speed * self.friction:.0f}", PINK), ("each second", MUTED)]
        kit.readout(screen, NOTES, lines)


class Slices(Figure):
    """A value of 100 loses 80% in a second, cut into steps. Only decay always ends on 20."""

    still = True
    uses = ("apply_friction", "decay")
    steps = Slider(1, 60, 2, label="steps in the second")
    START, KEEP = 100.0, 0.2

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        plot = Plot(CHART, (0, 1), (0, self.START))
        plot.axes(screen, "seconds", "value")
        dt, loss, parts = 1 / self.steps, 1 - self.KEEP, self.parts
        rules: list[tuple[str, str, Callable[[float], float]]] = [
            ("apply_friction", ORANGE, lambda x: parts.apply_friction(Vec2(x, 0), loss, dt).x),
            ("decay", GREEN, lambda x: parts.decay(x, self.KEEP, dt, 1)),
        ]
        for row, (name, color, rule) in enumerate(rules):
            curve = [(0.0, self.START)]
            for step in range(self.steps):
                curve.append(((step + 1) * dt, rule(curve[-1][1])))
            plot.curve(screen, curve, color)
            screen.circles(plot.pixels(curve), 3, color)
            lines = [(kit.whose(parts, name), color), (f"leaves {short(curve[-1][1], 1)}", color)]
            kit.readout(screen, (NOTES[0], 150 + 70 * row), lines)


class Halving(Figure):
    """A value of 80 halves every 2 seconds. Steps of any length land on the same curve."""

    still = True
    size = (640, 260)
    steps = Slider(1, 24, 3, label="steps in the 6 seconds")
    START, KEEP, PERIOD, SECONDS = 80.0, 0.5, 2, 6

    def curve(self, steps: int) -> list[tuple[float, float]]:
        """The time and the value, at the start and after each step."""
        dt, points = self.SECONDS / steps, [(0.0, self.START)]
        for step in range(steps):
            points.append(((step + 1) * dt, decay(points[-1][1], self.KEEP, dt, self.PERIOD)))
        return points

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        plot = Plot((6, 10, 400, 240), (0, self.SECONDS), (0, self.START))
        plot.axes(screen, "seconds", "value")
        plot.curve(screen, self.curve(round(self.SECONDS / DT)), SLATE)
        dt, points = self.SECONDS / self.steps, self.curve(self.steps)
        plot.curve(screen, points, GREEN)
        screen.circles(plot.pixels(points), 4, GREEN)
        for point in self.curve(self.SECONDS // self.PERIOD)[1:]:
            kit.label(screen, short(point[1]), plot.pixels(point) + Vec2(8, -18), MUTED)
        kept = short(decay(1, self.KEEP, dt, self.PERIOD), 3)
        lines = [
            ("each step keeps", WHITE),
            (f"{self.KEEP} ** ({short(dt)} / {self.PERIOD})", GREEN),
        ]
        lines += [(f"= {kept}", GREEN), BLANK, (f"after step {self.steps}:", WHITE)]
        kit.readout(screen, (440, 50), [*lines, (f"{short(points[-1][1])} is left", GREEN)])


class Cameras(Figure):
    """Three cameras, updated 5, 20 and 60 times a second, chase a ship that jumps about."""

    size = (640, 290)
    uses = ("ease_camera",)
    poster_steps = 30
    RATES, HALF_LIFE, STEPS_PER_JUMP = (5, 20, 60), 0.25, 144
    STOPS = (Vec2(540, 26), Vec2(80, 26))

    def start(self) -> None:
        self.steps = 0
        self.cameras = [self.STOPS[1]] * len(self.RATES)

    @property
    def target(self) -> Vec2:
        return self.STOPS[self.steps // self.STEPS_PER_JUMP % len(self.STOPS)]

    def follow(self, camera: Vec2, dt: float) -> Vec2:
        if self.parts.is_yours("ease_camera"):
            return Vec2(*self.parts.ease_camera(camera, self.target, self.HALF_LIFE, dt))
        return lerp(camera, self.target, 0.1)

    def update(self, dt: float, controls: Controls) -> None:
        for lane, rate in enumerate(self.RATES):
            if (self.steps + 1) % round(1 / (rate * dt)) == 0:
                self.cameras[lane] = self.follow(self.cameras[lane], 1 / rate)
        self.steps += 1

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        yours = self.parts.is_yours("ease_camera")
        rule, color = ("your ease_camera", GREEN) if yours else ("a tenth of the gap", ORANGE)
        for lane, (rate, camera) in enumerate(zip(self.RATES, self.cameras, strict=True)):
            with kit.pane(screen, (10, 10 + 93 * lane, 620, 84), f"{rule}, {rate} times a second"):
                kit.ship(screen, self.target, 0, WHITE)
                screen.rect((*(camera - (32, 20)), 64, 40), color, width=2)
