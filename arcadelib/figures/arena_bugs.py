"""Figures for the lesson on Arena: the walker who never arrives, and the shield of sparks."""

from arcadelib.collision import circles_overlap
from arcadelib.engine.controls import Controls
from arcadelib.engine.game import Figure
from arcadelib.engine.knobs import Slider
from arcadelib.engine.palette import BLUE, GREEN, NIGHT, ORANGE, RED, WHITE, YELLOW
from arcadelib.engine.screen import Screen
from arcadelib.figures import kit
from arcadelib.vector import Vec2, polar


class _Lanes(Figure):
    """Two lanes, one above the other, starting over every few seconds."""

    size = (640, 250)
    headings: tuple[str, str]
    colors = (RED, GREEN)
    seconds = 4.0

    def start(self) -> None:
        self.time = 0.0

    def update(self, dt: float, controls: Controls) -> None:
        self.time = (self.time + dt) % self.seconds

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        for lane, color in enumerate(self.colors):
            with kit.pane(screen, (10, 10 + 120 * lane, 620, 110), self.headings[lane], color):
                self.draw_lane(screen, lower=bool(lane))

    def draw_lane(self, screen: Screen, lower: bool) -> None:
        raise NotImplementedError


class Runaway(_Lanes):
    """Two fighters walk to a mark by the student's rule, in whole strides and in half strides."""

    headings = ("whole strides", "half strides")
    colors = (WHITE, WHITE)
    uses = ("walk_on",)
    poster_steps = 210
    stride = Slider(20, 90, 60, step=10, unit="px", restart=True)
    START, GOAL, SPEED = Vec2(40, 34), Vec2(240, 34), 90

    def draw_lane(self, screen: Screen, lower: bool) -> None:
        stride = self.stride / 2 if lower else self.stride
        position, left = self.START, self.GOAL.x - self.START.x
        if self.parts.is_yours("walk_on"):
            for _ in range(int(self.SPEED * self.time / stride)):
                screen.circle(position, 3, BLUE)
                moved, left = self.parts.walk_on(position, Vec2(1, 0), left, stride)
                position = Vec2(*moved)
        screen.circle(position, 18, WHITE)
        screen.circle(self.GOAL, 24, YELLOW, width=2)
        screen.text("goal", self.GOAL + Vec2(0, 37), YELLOW, size=kit.SMALL, align="center")
        lines = [(f"walked {position.x - self.START.x:.0f}", BLUE), (f"left {left:.0f}", WHITE)]
        kit.readout(screen, (510, 12), lines)


class Shielded(_Lanes):
    """A fireball that tests against every object is stopped by a spark, short of its target."""

    headings = ("tested against every object", "tested against fighters")
    seconds = 3.0
    poster_steps = 140
    TARGET, RADIUS, SPEED = Vec2(500, 40), 26, 240

    def draw_lane(self, screen: Screen, lower: bool) -> None:
        sparks = [(self.TARGET - polar(0.11 * n, 110 - 14 * n * n), 4) for n in range(-2, 3)]
        solid = [(self.TARGET, self.RADIUS), *([] if lower else sparks)]
        x, stopped = 40, False
        while x < 40 + self.SPEED * self.time and not stopped:
            x += 4
            stopped = any(circles_overlap((x, self.TARGET.y), 7, *thing) for thing in solid)
        for center, radius in [(self.TARGET, self.RADIUS), *sparks]:
            screen.circle(center, radius, BLUE)
        screen.circle((x, self.TARGET.y), 7, ORANGE)
        if stopped:
            verdict = "hit the fighter" if lower else "hit a spark"
            kit.label(screen, verdict, (self.TARGET.x - 140, self.TARGET.y), align="right")
