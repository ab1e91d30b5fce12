"""Figures of bullets: how fast ones slip through thin things, and when one has left the screen."""

from dataclasses import dataclass
from itertools import pairwise

from arcadelib.collision import Rect, bounding_rect, off_screen, rects_overlap
from arcadelib.engine.clock import DT
from arcadelib.engine.controls import Controls
from arcadelib.engine.game import Figure
from arcadelib.engine.knobs import Handle, Slider
from arcadelib.engine.palette import BLUE, GREEN, GRID, MUTED, NIGHT, RED, SLATE, WHITE, YELLOW
from arcadelib.engine.screen import Screen
from arcadelib.figures import kit
from arcadelib.figures.kit import short, solid, whose
from arcadelib.figures.worksheet import NOTES_LEFT, draw_notes
from arcadelib.matrix import asteroid_outline, placement, transform_points
from arcadelib.motion import lerp
from arcadelib.swept import sweep_polygon
from arcadelib.vector import Floats, Points, Vec2, angle_of, polar

GUN = Vec2(30, 175)
RELOAD, SCATTER, MARKS_KEPT, HAIR = 0.15, 0.05, 12, 0.01
# Each target's outline, place and speed of spin.
TARGETS: list[tuple[Points, Vec2, float]] = [
    (Rect(-5, -70, 10, 140).corners, Vec2(250, 130), 0.3),
    ([(0, 0), (-45, -50), (-35, -55), (14, 0), (-35, 55), (-45, 50)], Vec2(390, 235), -0.5),
    (asteroid_outline([70, 14] * 5), Vec2(530, 125), 0.4),
]


class _Firing(Figure):
    """A bullet's step is tested either where it ends or, if `swept`, all along its length."""

    uses = ("point_in_polygon", "segment_hits_polygon")
    swept = False

    def hits(self, start: Vec2, end: Vec2, polygon: Points, swept: bool) -> bool:
        if swept:
            return bool(self.parts.segment_hits_polygon(start, end, polygon))
        return bool(self.parts.point_in_polygon(end, polygon))


@dataclass
class _Bullet:
    position: Vec2
    step: Vec2
    tunneled: bool = False


class Gallery(_Firing):
    """A gun fires at three thin, turning targets. A cross marks each bullet that went through."""

    size = (640, 320)
    poster_steps = 100
    aim = Handle((330, 130))
    speed = Slider(200, 3000, 2400, step=100, unit="px/s", label="bullet speed", restart=True)

    def start(self) -> None:
        self.time = self.next_shot = 0.0
        self.stopped = self.through = 0
        self.bullets: list[_Bullet] = []
        self.marks: list[tuple[Vec2, bool]] = []

    def targets(self) -> list[Floats]:
        return [
            transform_points(placement(place, spin * self.time), outline)
            for outline, place, spin in TARGETS
        ]

    def update(self, dt: float, controls: Controls) -> None:
        self.time += dt
        if self.time > self.next_shot:
            self.next_shot += RELOAD
            angle = angle_of(self.aim - GUN) + self.random.uniform(-SCATTER, SCATTER)
            step = polar(angle, self.speed * dt)
            # A shot is fired part of the way through a step, so no two land on the same spots.
            self.bullets.append(_Bullet(GUN + step * self.random.random(), step))
        targets = self.targets()
        self.bullets = [bullet for bullet in self.bullets if self._flies_on(bullet, targets)]
        del self.marks[:-MARKS_KEPT]

    def _flies_on(self, bullet: _Bullet, targets: list[Floats]) -> bool:
        start = bullet.position
        end = bullet.position = start + bullet.step
        for target in targets:
            if not rects_overlap(bounding_rect([start, end]), bounding_rect(target)):
                continue
            fraction = sweep_polygon(start, end, HAIR, target)
            contact = end if fraction is None else lerp(start, end, fraction)
            if self.hits(start, end, target, self.swept):
                self.stopped += not bullet.tunneled
                self.marks.append((contact, True))
                return False
            if fraction is not None and not bullet.tunneled:
                bullet.tunneled = True
                self.through += 1
                self.marks.append((contact, False))
        return not off_screen(end, 0, self.size)

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        kit.dashed(screen, GUN, self.aim, SLATE)
        for target in self.targets():
            solid(screen, target, BLUE)
        for bullet in self.bullets:
            color = RED if bullet.tunneled else YELLOW
            screen.line(bullet.position - bullet.step, bullet.position, color, alpha=0.4, width=2)
            screen.circle(bullet.position, 3, color)
        for place, stopped in self.marks:
            if stopped:
                screen.circle(place, 4, GREEN)
            else:
                screen.lines(
                    [(place - arm, place + arm) for arm in [(5, 5), (5, -5)]], RED, width=2
                )
        kit.ship(screen, GUN, angle_of(self.aim - GUN), WHITE, 16)
        screen.text(f"● stopped {self.stopped}", (14, 20), GREEN, bold=True)
        screen.text(f"× went through {self.through}", (170, 20), RED, bold=True)


class Tunnel(_Firing):
    """Ten bullets fly at a thin wall, with a dot for each step. Fast ones step over the wall."""

    size = (640, 320)
    poster_steps = 75
    speed = Slider(300, 3000, 300, step=150, unit="px/s", label="bullet speed", restart=True)
    LANES, RUN_UP, THICKNESS, LAP = 10, 150, 10, 4

    def start(self) -> None:
        self.time = 0.0
        self.wall = Rect(self.RUN_UP * (1 if self.swept else 2), 0, self.THICKNESS, 220)
        self.flights = [
            [self._fly(lane, swept) for lane in range(self.LANES)]
            for swept in [False, True][: 1 + self.swept]
        ]

    def _fly(self, lane: int, swept: bool) -> tuple[list[Vec2], bool]:
        """Where a bullet is at each step, and whether it was stopped."""
        stride = self.speed * DT
        # The lanes are staggered evenly over one stride, and none lands exactly on the wall's face.
        first = (self.wall.x + stride * (lane + 0.6) / self.LANES) % stride
        count = round(2 * self.wall.x / stride) + 2
        places = [Vec2(first + stride * n, 16 + 21 * lane) for n in range(count)]
        for n, (start, end) in enumerate(pairwise(places)):
            if self.hits(start, end, self.wall.corners, swept):
                return places[: n + 2], True
        return places, False

    def update(self, dt: float, controls: Controls) -> None:
        self.time = (self.time + dt) % self.LAP

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        front = 2 * self.wall.x * self.time
        boxes = kit.columns(screen, len(self.flights))
        for box, flights, part in zip(boxes, self.flights, self.uses, strict=False):
            with kit.pane(screen, box, whose(self.parts, part)) as space:
                screen.rect(self.wall, BLUE, alpha=0.5)
                for places, stopped in flights:
                    shown = [place for place in places if place.x <= front] or places[:1]
                    beyond = RED if not stopped else GREEN
                    colors = [beyond if place.x > self.wall.x else MUTED for place in shown]
                    if part == "segment_hits_polygon":
                        screen.line(shown[0], shown[-1], MUTED)
                    screen.circles(shown, 2, colors)
                    screen.circle(shown[-1], 4, colors[-1])
                caught = sum(stopped for _, stopped in flights)
                sizes = f"step {short(self.speed * DT)} px, wall {self.THICKNESS} px"
                score = f"{caught} of {self.LANES} stopped"
                kit.label(screen, sizes, (space.x / 2, 236), MUTED)
                kit.label(screen, score, (space.x / 2, 258), GREEN if caught == self.LANES else RED)


class Stopped(Figure):
    """A chart of the share of bullets that a wall stops. It is all of them until a step is longer
    than the wall is thick, and then it falls away."""

    size = (640, 240)
    still = True
    thickness = Slider(1, 40, 10, unit="px", label="wall thickness")
    FASTEST, EXAMPLE = 3000, 1200

    def percent_stopped(self, speed: float) -> float:
        return 100 * min(1, self.thickness / (speed * DT))

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        plot = kit.Plot((10, 10, 410, 220), (0, self.FASTEST), (0, 100))
        plot.axes(screen, "speed, px/s", "% stopped")
        speeds = range(10, self.FASTEST + 1, 10)
        plot.curve(screen, [(speed, self.percent_stopped(speed)) for speed in speeds], BLUE)
        safe, share = self.thickness / DT, self.percent_stopped(self.EXAMPLE)
        kit.dashed(screen, plot.pixels((safe, 0)), plot.pixels((safe, 100)), GREEN)
        screen.circle(plot.pixels((self.EXAMPLE, share)), 5, YELLOW)
        lines = [
            ("all are stopped", GREEN),
            (f"  up to {safe:,.0f} px/s", GREEN),
            kit.BLANK,
            (f"at {self.EXAMPLE:,} px/s", YELLOW),
            (f"  step {short(self.EXAMPLE * DT)}, wall {self.thickness}", YELLOW),
            (f"  {share:.0f}% are stopped", YELLOW),
        ]
        kit.readout(screen, (440, 44), lines)


class Leaving(Figure):
    """A bullet of radius 7 crosses the screen's left edge. Part of it is still in view until its
    centre reaches -7."""

    size = (640, 190)
    still = True
    x = Slider(-12, 12, 0, label="the centre's x")
    RADIUS, ZOOM, EDGE = 7, 9, 200

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        view = (self.EDGE, 0, screen.width - self.EDGE, screen.height)
        center, radius = Vec2(self.EDGE + self.x * self.ZOOM, 100), self.RADIUS * self.ZOOM
        screen.rect(view, GRID)
        with screen.clip(view):
            screen.circle(center, radius, YELLOW, alpha=0.6)
        screen.circle(center, radius, YELLOW, width=1.5)
        screen.line((self.EDGE, 0), (self.EDGE, screen.height), WHITE)
        screen.circle(center, 3, WHITE)
        screen.text("out of sight", (self.EDGE - 10, 18), MUTED, size=kit.NORMAL, align="right")
        screen.text("on the screen", (self.EDGE + 10, 18), MUTED, size=kit.NORMAL)
        gone = off_screen((self.x, screen.height / 2), self.RADIUS, screen.size)
        lines = [
            (f"centre at {self.x}", WHITE),
            (f"right side at {self.x + self.RADIUS}", YELLOW),
            kit.BLANK,
            ("gone: remove it", RED) if gone else ("in view: keep it", GREEN),
        ]
        draw_notes(screen, (NOTES_LEFT, 50), lines)
