"""Figures for the lesson on collision."""

import operator
from itertools import combinations, product

from arcadelib.collision import Rect, circles_overlap, nearest_point, rects_overlap
from arcadelib.engine.controls import Controls
from arcadelib.engine.game import Figure
from arcadelib.engine.knobs import Handle, Slider
from arcadelib.engine.palette import (
    BLUE,
    GREEN,
    GRID,
    MUTED,
    NIGHT,
    ORANGE,
    PINK,
    RED,
    SLATE,
    WHITE,
    YELLOW,
)
from arcadelib.engine.screen import Screen
from arcadelib.figures import kit
from arcadelib.figures.kit import BLANK, Lines, pair, short, whose
from arcadelib.figures.shape_sheet import ShapeSheet
from arcadelib.figures.sheepdog import GRASS, draw_sheep
from arcadelib.figures.sheepdog import Sheepdog as Sheepdog
from arcadelib.motion import move_toward
from arcadelib.vector import Vec2, distance, normalize, polar

BALE = Rect(4, 4, 6, 4)


class Circles(ShapeSheet):
    """Two circles, with both radii laid along the line between their centres."""

    a = Handle((4, 4), BLUE, snap=1)
    b = Handle((12, 10), PINK, snap=1)
    radius_a = Slider(1, 5, 3)
    radius_b = Slider(1, 5, 2)

    def sketch(self, screen: Screen) -> Lines:
        self.rule(screen)
        apart, reach = distance(self.a, self.b), self.radius_a + self.radius_b
        direction = normalize(self.b - self.a)
        rim_a, rim_b = self.a + direction * self.radius_a, self.b - direction * self.radius_b
        self.disc(screen, self.a, self.radius_a, BLUE)
        self.disc(screen, self.b, self.radius_b, PINK)
        self.join(screen, self.a, rim_a, BLUE)
        self.join(screen, self.b, rim_b, PINK)
        self.join(screen, rim_a, rim_b, RED if apart < reach else YELLOW, 5)
        self.tag(screen, "a", self.a, BLUE)
        self.tag(screen, "b", self.b, PINK)
        state = "overlapping" if apart < reach else "apart" if apart > reach else "just touching"
        return [
            (f"centre to centre {short(apart):>5}", WHITE),
            (f"radius of a      {self.radius_a:>5}", BLUE),
            (f"radius of b      {self.radius_b:>5}", PINK),
            (f"gap              {short(apart - reach):>5}", RED if apart < reach else YELLOW),
            BLANK,
            (state, WHITE),
            *self.verdict("circles_overlap", self.a, self.radius_a, self.b, self.radius_b),
        ]


class Shadows(ShapeSheet):
    """Two rectangles cast shadows on the axes. They overlap only when both pairs of shadows do."""

    a = Handle((2, 3), BLUE, snap=1)
    b = Handle((6, 8), PINK, snap=1)

    def sketch(self, screen: Screen) -> Lines:
        self.rule(screen)
        a, b = Rect(*self.a, 7, 2), Rect(*self.b, 2, 5)
        for name, rect, color, lane in (("a", a, BLUE, 0.25), ("b", b, PINK, 0.55)):
            for x in (rect.left, rect.right):
                self.dash(screen, (x, lane), (x, rect.top), SLATE)
            for y in (rect.top, rect.bottom):
                self.dash(screen, (lane, y), (rect.left, y), SLATE)
            self.join(screen, (rect.left, lane), (rect.right, lane), color, 6)
            self.join(screen, (lane, rect.top), (lane, rect.bottom), color, 6)
            self.box(screen, rect, color)
            screen.text(name, self.paper.pixel(rect.center), color, align="center")
        return [
            *self._compare("x", (a.left, a.right), (b.left, b.right)),
            BLANK,
            *self._compare("y", (a.top, a.bottom), (b.top, b.bottom)),
            *self.verdict("rects_overlap", a, b),
        ]

    @staticmethod
    def _compare(axis: str, a: tuple[float, float], b: tuple[float, float]) -> Lines:
        gap = max(a[0], b[0]) - min(a[1], b[1])
        state = "overlap" if gap < 0 else f"have a gap of {gap}" if gap else "just touch"
        return [
            (f"a: {axis} from {a[0]} to {a[1]}", BLUE),
            (f"b: {axis} from {b[0]} to {b[1]}", PINK),
            (f"shadows {state}", RED if gap < 0 else GREEN),
        ]


class Corridor(Figure):
    """A crate is pushed along a corridor of its own height. If touching counts, it cannot move."""

    size = (640, 250)
    poster_steps = 90
    headroom = Slider(0, 10, 0, unit="px", label="spare room", restart=True)
    SIDE, SPEED, LAP = 36, 150, 4
    RULES = (("touching counts as a hit", operator.le), ("touching does not count", operator.lt))

    def start(self) -> None:
        self.time, self.xs = 0.0, [20.0, 20.0]

    def update(self, dt: float, controls: Controls) -> None:
        self.time += dt
        if self.time > self.LAP:
            self.start()
        for lane, (_, is_hit) in enumerate(self.RULES):
            if not is_hit(self.headroom, 0):
                self.xs[lane] += self.SPEED * dt

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        for lane, (heading, is_hit) in enumerate(self.RULES):
            with kit.pane(screen, (10, 10 + 120 * lane, 620, 110), heading):
                crate = Rect(self.xs[lane], 22, self.SIDE, self.SIDE)
                rows = (crate.top - 12 - self.headroom / 2, crate.bottom + self.headroom / 2)
                screen.rects([(x, y, 30, 12) for x in range(0, 620, 31) for y in rows], SLATE)
                screen.rect(crate, ORANGE)
                screen.rect(crate.grown(-6), NIGHT, width=2)
                if is_hit(self.headroom, 0):
                    words = "stuck: every move would hit the floor and the roof"
                    screen.text(words, (crate.right + 14, crate.center.y), RED, size=kit.NORMAL)


class Nearest(ShapeSheet):
    """A point to drag round a rectangle, joined to the rectangle's nearest point."""

    point = Handle((13, 6), snap=1)

    def sketch(self, screen: Screen) -> Lines:
        self.rule(screen)
        for x in (BALE.left, BALE.right):
            self.dash(screen, (x, 0), (x, 14), MUTED)
        for y in (BALE.top, BALE.bottom):
            self.dash(screen, (0, y), (16, y), MUTED)
        self.box(screen, BALE, BLUE)
        nearest = self.parts.nearest_point(BALE, self.point)
        self.join(screen, self.point, nearest, YELLOW)
        self.dot(screen, nearest, WHITE)
        return [
            (f"point {pair(self.point)}", YELLOW),
            BLANK,
            (f"x must be {BALE.left} to {BALE.right}", BLUE),
            (self._change(self.point.x, nearest.x), WHITE),
            (f"y must be {BALE.top} to {BALE.bottom}", BLUE),
            (self._change(self.point.y, nearest.y), WHITE),
            BLANK,
            (whose(self.parts, "nearest_point"), WHITE),
            (f"  says {pair(nearest)}", WHITE),
        ]

    @staticmethod
    def _change(old: float, new: float) -> str:
        return f"  {short(old)} " + ("stays" if old == new else f"becomes {short(new)}")


class Corner(ShapeSheet):
    """A circle near the corner of a rectangle. The box round the circle hits; the circle misses."""

    center = Handle((12.5, 10.5), snap=0.5)
    radius = 3
    fixed = False

    def sketch(self, screen: Screen) -> Lines:
        self.rule(screen)
        around = Rect.around(self.center, (2 * self.radius, 2 * self.radius))
        self.box(screen, BALE, BLUE)
        with screen.transform(self.paper.matrix):
            screen.rect(around, ORANGE, width=1.5)
        self.disc(screen, self.center, self.radius, YELLOW)
        boxed = rects_overlap(around, BALE)
        lines = [("the box round the circle", ORANGE), (f"  says {boxed}", RED if boxed else GREEN)]
        if not self.fixed:
            return lines
        nearest = nearest_point(BALE, self.center)
        self.join(screen, self.center, nearest, WHITE)
        self.dot(screen, nearest, WHITE)
        return [
            *lines,
            BLANK,
            (f"nearest  {pair(nearest)}", WHITE),
            (f"distance {short(distance(self.center, nearest))}", WHITE),
            (f"radius   {self.radius}", YELLOW),
            *self.verdict("circle_rect_overlap", self.center, self.radius, BALE),
        ]


class Pairs(ShapeSheet):
    """Four sheep, and a table with a square for each (i, j). The pairs reported are marked."""

    first = Handle((3, 4), WHITE, snap=0.5)
    second = Handle((6.5, 4), WHITE, snap=0.5)
    third = Handle((12, 3), WHITE, snap=0.5)
    fourth = Handle((9, 10), WHITE, snap=0.5)
    radius = 2
    TABLE, SQUARE = Vec2(462, 160), 38

    def reported(self) -> list[tuple[int, int]]:
        flock = [self.first, self.second, self.third, self.fourth]
        if self.parts.is_yours("bumping_pairs"):
            return [(i, j) for i, j in self.parts.bumping_pairs(flock, self.radius) or []]
        return [
            (i, j)
            for (i, a), (j, b) in product(enumerate(flock), repeat=2)
            if circles_overlap(a, self.radius, b, self.radius)
        ]

    def sketch(self, screen: Screen) -> Lines:
        pairs = self.reported()
        for index, center in enumerate([self.first, self.second, self.third, self.fourth]):
            bumps = sum(index in found for found in pairs)
            color = RED if bumps else MUTED
            self.disc(screen, center, self.radius, color)
            self.tag(screen, str(index), center, WHITE)
            if bumps:
                kit.label(screen, f"ouch ×{bumps}", self.paper.pixel(center) + Vec2(0, 62), color)
        return [(f"pairs reported: {len(pairs)}", WHITE), BLANK, ("row i, column j", MUTED)]

    def draw(self, screen: Screen) -> None:
        super().draw(screen)
        pairs, side = self.reported(), self.SQUARE
        for i, j in product(range(4), repeat=2):
            square = Rect.around(self.TABLE + Vec2(j, i) * side, (side - 3, side - 3))
            screen.rect(square, RED if (i, j) in pairs else GRID)
            if (i, j) in pairs:
                text = "self" if i == j else "hit"
                screen.text(text, square.center, NIGHT, size=kit.SMALL, align="center", bold=True)
        for index in range(4):
            for offset in (Vec2(index, -0.85), Vec2(-0.85, index)):
                screen.text(index, self.TABLE + offset * side, MUTED, align="center")


class Push(ShapeSheet):
    """Two overlapping circles, and the places where each ends up after giving way by half."""

    a = Handle((6, 6), BLUE, snap=1)
    b = Handle((9, 6), PINK, snap=1)
    radius_a, radius_b = 3, 2

    def sketch(self, screen: Screen) -> Lines:
        self.rule(screen)
        new_a, new_b = self.parts.push_apart(self.a, self.radius_a, self.b, self.radius_b)
        for old, new, radius, color in (
            (self.a, new_a, self.radius_a, BLUE),
            (self.b, new_b, self.radius_b, PINK),
        ):
            screen.circle(self.paper.pixel(old), radius * self.paper.unit, MUTED, width=1)
            self.disc(screen, new, radius, color)
            self.paper.arrow(screen, old, new, color)
        reach = self.radius_a + self.radius_b
        return [
            ("before (thin outlines)", MUTED),
            (f"  a {pair(self.a)}", BLUE),
            (f"  b {pair(self.b)}", PINK),
            (f"  gap {short(distance(self.a, self.b) - reach)}", WHITE),
            BLANK,
            (f"after {whose(self.parts, 'push_apart')}", MUTED),
            (f"  a {pair(new_a)}", BLUE),
            (f"  b {pair(new_b)}", PINK),
            (f"  gap {short(distance(new_a, new_b) - reach)}", WHITE),
        ]


class Trough(Figure):
    """Twelve sheep press towards one trough. More passes over the pairs leave less overlap."""

    size = (640, 260)
    uses = ("push_apart",)
    poster_steps = 50
    trough = Handle((320, 145))
    passes = Slider(0, 6, 1, label="passes each step")
    COUNT, RADIUS, SPEED = 12, 22, 180

    def start(self) -> None:
        self.sheep = [polar(2.4 * n, 60 + 8 * n) + self.trough for n in range(self.COUNT)]

    def update(self, dt: float, controls: Controls) -> None:
        flock = [move_toward(sheep, self.trough, self.SPEED * dt) for sheep in self.sheep]
        for _ in range(self.passes):
            for i, j in combinations(range(self.COUNT), 2):
                flock[i], flock[j] = self.parts.push_apart(
                    flock[i], self.RADIUS, flock[j], self.RADIUS
                )
        self.sheep = flock

    def draw(self, screen: Screen) -> None:
        screen.clear(GRASS)
        for sheep in self.sheep:
            draw_sheep(screen, sheep, normalize(self.trough - sheep), self.RADIUS)
        closest = min(distance(a, b) for a, b in combinations(self.sheep, 2))
        worst = max(2 * self.RADIUS - closest, 0)
        kit.label(screen, f"worst overlap {worst:.1f} px", (14, 18), align="left")


class Bale(ShapeSheet):
    """A circle has sunk into a rectangle, and must come out by the shortest way."""

    center = Handle((11, 7), snap=0.5)
    radius = 2

    def sketch(self, screen: Screen) -> Lines:
        self.rule(screen)
        nearest = nearest_point(BALE, self.center)
        self.box(screen, BALE, BLUE)
        self.disc(screen, self.center, self.radius, YELLOW)
        self.join(screen, nearest, self.center, WHITE)
        self.dot(screen, nearest, WHITE)
        lines = [
            (f"centre   {pair(self.center)}", YELLOW),
            (f"nearest  {pair(nearest)}", WHITE),
            (f"distance {short(distance(nearest, self.center))}", WHITE),
            (f"radius   {self.radius}", YELLOW),
            BLANK,
        ]
        if nearest == self.center:
            return [*lines, ("The centre is not outside:", MUTED), ("see the challenges.", MUTED)]
        if not self.parts.is_yours("push_off_rect"):
            return [*lines, ("Your push_off_rect will", MUTED), ("show here in green.", MUTED)]
        after = self.parts.push_off_rect(self.center, self.radius, BALE)
        self.disc(screen, after, self.radius, GREEN)
        return [*lines, (f"yours    {pair(after)}", GREEN)]
