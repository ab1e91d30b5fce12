"""Figures for the lesson on Arena: its classic bugs, each beside its cure."""

from dataclasses import dataclass

from arcadelib.collision import circles_overlap
from arcadelib.engine.controls import Controls
from arcadelib.engine.game import Figure
from arcadelib.engine.knobs import Handle, Slider
from arcadelib.engine.palette import BLUE, GREEN, MUTED, NIGHT, ORANGE, PANEL, RED, WHITE, YELLOW
from arcadelib.engine.screen import Screen
from arcadelib.figures import kit
from arcadelib.motion import move_toward
from arcadelib.vector import Vec2, polar


class Pointer(Figure):
    """A game inside a browser window, and where it thinks that a click on it landed."""

    still = True
    uses = ("canvas_point",)
    click = Handle((200, 130), snap=10)
    top = Slider(10, 90, 50, step=10, unit="px", label="page above the game")
    zoom = Slider(0.5, 1, 1, step=0.25, label="shown at scale")
    GAME_SIZE = Vec2(400, 200)
    LEFT = 80

    def draw(self, screen: Screen) -> None:
        screen.clear(PANEL)
        corner, shown = Vec2(self.LEFT, self.top), self.GAME_SIZE * self.zoom
        screen.rect((*corner, *shown), NIGHT)
        screen.rect((*corner, *shown), BLUE, width=2)
        screen.text("game", corner + Vec2(8, 14), BLUE, size=kit.NORMAL)
        screen.text("window", (8, 14), MUTED, size=kit.NORMAL)
        yours = self.parts.is_yours("canvas_point")
        goal = self.click
        if yours:
            goal = Vec2(*self.parts.canvas_point(self.click, corner, shown, self.GAME_SIZE))
        landing = corner + goal * self.zoom
        kit.dashed(screen, self.click, landing)
        screen.circle(landing, 16 * self.zoom, WHITE)
        kit.label(screen, "click", self.click - (0, 28), YELLOW)
        kit.label(screen, "walks here", landing + Vec2(0, 30))
        lines = [
            *(("in the window", YELLOW), (kit.pair(self.click), YELLOW), ("", WHITE)),
            *(("your answer" if yours else "told to game", WHITE), (kit.pair(goal), WHITE)),
        ]
        kit.readout(screen, (504, 44), lines)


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


@dataclass(eq=False)
class _Shot:
    row: int
    x: int = 40
    missed_steps: int = 0


class Skipped(_Lanes):
    """Four fireballs fly level. When the first is removed mid-loop, the second misses a step."""

    headings = ("removed inside the loop", "filtered after the loop")
    poster_steps = 200
    STRIDE, WALL, STEPS_A_SECOND = 60, 220, 2

    def draw_lane(self, screen: Screen, cured: bool) -> None:
        shots = [_Shot(row) for row in range(4)]
        for _ in range(int(self.time * self.STEPS_A_SECOND)):
            waiting = set(shots)
            for shot in shots.copy() if cured else shots:
                waiting.remove(shot)
                shot.x += self.STRIDE
                if shot.row == 0 and shot.x >= self.WALL:
                    shots.remove(shot)
            for shot in waiting:
                shot.missed_steps += 1
        screen.rect((self.WALL, 3, 8, 18), MUTED)
        for shot in shots:
            y = 12 + 19 * shot.row
            screen.circle((shot.x, y), 7, ORANGE)
            if shot.missed_steps:
                screen.text("skipped", (shot.x - 14, y), size=kit.SMALL, align="right")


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
