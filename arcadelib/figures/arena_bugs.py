"""Figures for the lesson on Arena: its classic bugs, each beside its cure."""

from arcadelib.collision import circles_overlap
from arcadelib.engine.controls import Controls
from arcadelib.engine.game import Figure
from arcadelib.engine.palette import BLUE, GREEN, NIGHT, ORANGE, RED, WHITE, YELLOW
from arcadelib.engine.screen import Screen
from arcadelib.figures import kit
from arcadelib.motion import move_toward
from arcadelib.vector import Vec2, polar


class _Lanes(Figure):
    """The bug in the upper lane and its cure in the lower, starting over every few seconds."""

    size = (640, 250)
    headings: tuple[str, str]
    seconds = 4.0

    def start(self) -> None:
        self.time = 0.0

    def update(self, dt: float, controls: Controls) -> None:
        self.time = (self.time + dt) % self.seconds

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        for lane, color in enumerate((RED, GREEN)):
            with kit.pane(screen, (10, 10 + 120 * lane, 620, 110), self.headings[lane], color):
                self.draw_lane(screen, cured=bool(lane))

    def draw_lane(self, screen: Screen, cured: bool) -> None:
        raise NotImplementedError


class Runaway(_Lanes):
    """Two fighters walk to a mark. One never reduces its distance left, and walks on past it."""

    headings = ("distance stored at the click", "move_toward the goal")
    poster_steps = 190
    START, GOAL, SPEED = Vec2(60, 34), Vec2(260, 34), 90

    def draw_lane(self, screen: Screen, cured: bool) -> None:
        walked = self.SPEED * self.time
        position, left = self.START + Vec2(walked, 0), self.GOAL.x - self.START.x
        if cured:
            position = move_toward(self.START, self.GOAL, walked)
            left = self.GOAL.x - position.x
        screen.circle(position, 18, WHITE)
        screen.circle(self.GOAL, 24, YELLOW, width=2)
        screen.text("goal", self.GOAL + Vec2(0, 37), YELLOW, size=kit.SMALL, align="center")
        screen.text(f"left to go: {left:.0f}", (605, 34), size=kit.NORMAL, align="right")


class Shielded(_Lanes):
    """A fireball that tests against every object is stopped by a spark, short of its target."""

    headings = ("tested against every object", "tested against fighters")
    seconds = 3.0
    poster_steps = 140
    TARGET, RADIUS, SPEED = Vec2(500, 40), 26, 240

    def draw_lane(self, screen: Screen, cured: bool) -> None:
        sparks = [(self.TARGET - polar(0.11 * n, 110 - 14 * n * n), 4) for n in range(-2, 3)]
        solid = [(self.TARGET, self.RADIUS), *([] if cured else sparks)]
        x, stopped = 40, False
        while x < 40 + self.SPEED * self.time and not stopped:
            x += 4
            stopped = any(circles_overlap((x, self.TARGET.y), 7, *thing) for thing in solid)
        for center, radius in [(self.TARGET, self.RADIUS), *sparks]:
            screen.circle(center, radius, BLUE)
        screen.circle((x, self.TARGET.y), 7, ORANGE)
        if stopped:
            verdict = "hit the fighter" if cured else "hit a spark"
            kit.label(screen, verdict, (self.TARGET.x - 140, self.TARGET.y), align="right")
