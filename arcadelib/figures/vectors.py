"""Figures for the lesson on vectors."""

import math

from arcadelib.engine.controls import Controls
from arcadelib.engine.game import Figure
from arcadelib.engine.knobs import Handle, Slider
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
from arcadelib.figures.kit import BLANK, Lines, Paper, pair, short, whose
from arcadelib.figures.museum import Museum as Museum
from arcadelib.figures.worksheet import NOTES_LEFT, Worksheet, drawing_area
from arcadelib.vector import Vec2, angle_of, length, normalize, polar

ZERO = Vec2(0, 0)


class _GraphSheet(Worksheet):
    """A worksheet on graph paper, with the origin in its middle."""

    size = (640, 320)
    notes_corner = (NOTES_LEFT, 16)
    paper = Paper((200, 160), 32)
    view = paper.matrix

    def backdrop(self, screen: Screen) -> None:
        self.paper.draw(screen, drawing_area(screen))

    def legs(self, screen: Screen, tip: Vec2) -> None:
        """Show a vector as a walk across and a walk down."""
        corner = self.paper.pixel((tip.x, 0))
        screen.line(self.paper.origin, corner, BLUE, width=3)
        screen.line(corner, self.paper.pixel(tip), PINK, width=3)


class Race(Figure):
    """Eight runners leave one spot, each holding different arrow keys, and run for a second."""

    size = (640, 330)
    uses = ("normalize",)
    fixed = False
    poster_steps = 70

    def start(self) -> None:
        self.time = 0.0

    def update(self, dt: float, controls: Controls) -> None:
        self.time = (self.time + dt) % 2.5

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        headings = ["straight from the keys", "normalised first"][: 1 + self.fixed]
        for index, box in enumerate(kit.columns(screen, len(headings))):
            with kit.pane(screen, box, headings[index]) as space:
                middle = space / 2
                screen.circle(middle, 100, SLATE, width=1.5)
                for keys in [Vec2(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]:
                    direction = self.parts.normalize(keys) if index else keys
                    run = direction * 100 * min(self.time, 1)
                    color = ORANGE if length(direction) > 1.001 else BLUE
                    screen.line(middle, middle + run, color, alpha=0.4, width=2)
                    screen.circle(middle + run, 7, color)
                    if self.time > 0.6:
                        beyond = middle + run + normalize(keys) * 25
                        screen.text(round(length(run)), beyond, color, size=14, align="center")


class Arrow(_GraphSheet):
    """One vector, drawn from three starting points. All three arrows are the same vector."""

    tip = Handle((3, 2), snap=1)

    def sketch(self, screen: Screen) -> Lines:
        x, y = self.tip
        self.legs(screen, self.tip)
        for start in (Vec2(-5, -4), Vec2(-5, 2)):
            self.paper.arrow(screen, start, start + self.tip, MUTED, width=2)
        self.paper.arrow(screen, ZERO, self.tip, YELLOW)
        return [
            (f"Vec2{pair(self.tip)}", YELLOW),
            (f"x: {abs(x)} to the {'left' if x < 0 else 'right'}", BLUE),
            (f"y: {abs(y)} {'up' if y < 0 else 'down'}", PINK),
            BLANK,
            ("The grey arrows are", MUTED),
            ("the same vector.", MUTED),
        ]


class Add(_GraphSheet):
    """Vector b is stretched, then laid on the tip of vector a. The sum joins start to finish."""

    a = Handle((3, 1), BLUE, snap=1)
    b = Handle((1, -2), PINK, snap=1)
    k = Slider(-2, 2, 1, step=0.5, label="scale b by")

    def sketch(self, screen: Screen) -> Lines:
        scaled = self.b * self.k
        name = "b" if self.k == 1 else f"b * {short(self.k)}"
        self.paper.arrow(screen, ZERO, self.b, SLATE, width=2)
        self.paper.arrow(screen, ZERO, self.a + scaled, YELLOW)
        self.paper.arrow(screen, self.a, self.a + scaled, PINK)
        self.paper.arrow(screen, ZERO, self.a, BLUE)
        for text, start, color in [("a", self.a / 2, BLUE), (name, self.a + scaled / 2, PINK)]:
            kit.label(screen, text, self.paper.pixel(start) + Vec2(14, 16), color)
        return [
            (f"a = {pair(self.a)}", BLUE),
            (f"b = {pair(self.b)}", PINK),
            (f"{name} = {pair(scaled)}" if self.k != 1 else "", PINK),
            BLANK,
            (f"a + {name}", YELLOW),
            (f"  = {pair(self.a + scaled)}", YELLOW),
        ]


class Between(_GraphSheet):
    """The vector from a guard to a thief is the thief's position minus the guard's."""

    paper = Paper((40, 32), 32)
    view = paper.matrix
    guard = Handle((2, 5), BLUE, snap=1)
    thief = Handle((8, 2), PINK, snap=1)

    def sketch(self, screen: Screen) -> Lines:
        self.paper.arrow(screen, self.guard, self.thief, YELLOW)
        for name, position, color in [("guard", self.guard, BLUE), ("thief", self.thief, PINK)]:
            kit.dashed(screen, self.paper.origin, self.paper.pixel(position), color)
            kit.label(screen, name, self.paper.pixel(position) + Vec2(0, 26), color)
        return [
            (f"thief = {pair(self.thief)}", PINK),
            (f"guard = {pair(self.guard)}", BLUE),
            BLANK,
            ("thief - guard", YELLOW),
            (f"  = {pair(self.thief - self.guard)}", YELLOW),
        ]


class Length(_GraphSheet):
    """A vector is the long side of a right-angled triangle whose other sides are x and y."""

    tip = Handle((4, 3), snap=1)

    def sketch(self, screen: Screen) -> Lines:
        x, y = self.tip
        size = self.parts.length(self.tip)
        screen.circle(self.paper.origin, length(self.tip) * self.paper.unit, SLATE, width=1)
        self.legs(screen, self.tip)
        self.paper.arrow(screen, ZERO, self.tip, YELLOW, short(size))
        return [
            (f"x * x = {x * x}", BLUE),
            (f"y * y = {y * y}", PINK),
            (f"sum   = {x * x + y * y}", WHITE),
            BLANK,
            (f"{whose(self.parts, 'length')}: {short(size)}", YELLOW),
        ]


class Unit(_GraphSheet):
    """Wherever a vector points, its normalised form points the same way with length 1."""

    paper = Paper((200, 160), 64)
    view = paper.matrix
    tip = Handle((1.5, 2), snap=0.5)

    def sketch(self, screen: Screen) -> Lines:
        screen.circle(self.paper.origin, self.paper.unit, SLATE, width=1.5)
        self.paper.arrow(screen, ZERO, self.tip, YELLOW, width=2)
        lines = [
            (f"vector = {pair(self.tip)}", YELLOW),
            (f"length = {length(self.tip):.3g}", YELLOW),
        ]
        if self.tip == ZERO:
            return [
                *lines,
                BLANK,
                ("No length to divide by,", ORANGE),
                ("no direction.", ORANGE),
            ]
        unit = normalize(self.tip)
        self.paper.arrow(screen, ZERO, unit, GREEN, width=5)
        return [*lines, BLANK, ("vector / length", GREEN), (f"  = {pair(unit)}", GREEN)]


class Arrival(Figure):
    """Two walkers head for a flag in slow motion. One takes only whole strides, and cannot land."""

    size = (640, 260)
    uses = ("move_toward",)
    stride = Slider(20, 120, 70, step=10, unit="px", restart=True)
    poster_steps = 260
    HOME, FLAG = Vec2(60, 50), Vec2(460, 50)

    def start(self) -> None:
        self.walks = [[self.HOME], [self.HOME]]
        self.wait = 0.0

    def update(self, dt: float, controls: Controls) -> None:
        self.wait += dt
        if self.wait < 0.4:
            return
        self.wait = 0
        if len(self.walks[0]) > 400 / self.stride + 10:
            self.start()
        whole, careful = (walk[-1] for walk in self.walks)
        self.walks[0].append(whole + normalize(self.FLAG - whole) * self.stride)
        self.walks[1].append(self.parts.move_toward(careful, self.FLAG, self.stride))

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        lanes = [("always a whole stride", ORANGE), ("move_toward", GREEN)]
        for row, (walk, (heading, color)) in enumerate(zip(self.walks, lanes, strict=True)):
            with kit.pane(screen, (10, 10 + 125 * row, 620, 115), heading, color):
                top = self.FLAG - (0, 42)
                screen.line(self.FLAG, top, WHITE, width=2)
                screen.polygon([top, top + Vec2(20, 7), top + Vec2(0, 14)], YELLOW)
                screen.circles(walk, 4, SLATE)
                screen.circle(walk[-1], 10, color)
                gap = length(self.FLAG - walk[-1])
                words = f"{gap:.0f} px from the flag" if gap else "arrived"
                screen.text(words, (12, 74), MUTED, size=kit.NORMAL)


class Polar(_GraphSheet):
    """An angle and a length pick out a vector. Cosine gives its x, and sine its y."""

    angle = Slider(0, 6.28, 0.52, step=0.01, unit="radians")
    reach = Slider(0, 4.5, 4, step=0.5, label="length")

    def sketch(self, screen: Screen) -> Lines:
        tip = self.parts.polar(self.angle, self.reach)
        screen.circle(self.paper.origin, self.reach * self.paper.unit, SLATE, width=1)
        kit.arc(screen, self.paper.origin, 36, 0, self.angle, GREEN)
        self.legs(screen, tip)
        self.paper.arrow(screen, ZERO, tip, YELLOW)
        return [
            (f"{self.angle:.2f} radians is {math.degrees(self.angle):.0f}°", GREEN),
            BLANK,
            (f"cos(angle) = {short(math.cos(self.angle))}", BLUE),
            (f"sin(angle) = {short(math.sin(self.angle))}", PINK),
            BLANK,
            (f"{whose(self.parts, 'polar')}:", YELLOW),
            (f"  {pair(tip)}", YELLOW),
        ]


class _TwoArrows(_GraphSheet):
    a = Handle((3, -1), BLUE, snap=1)
    b = Handle((2, 3), PINK, snap=1)

    def halves(self, screen: Screen, toward: Vec2, product: str) -> Lines:
        """Shade the half of the paper where the product is positive, and draw both arrows."""
        if toward != ZERO:
            out = normalize(toward)
            edge, middle = Vec2(-out.y, out.x) * 500, self.paper.origin
            half = [middle + edge, middle + out * 700, middle - edge]
            screen.polygon(half, GREEN, alpha=0.12)
            kit.dashed(screen, middle + edge, middle - edge, GREEN)
            kit.label(screen, "positive", middle + out * 138 + edge * 0.1, GREEN)
            kit.label(screen, "negative", middle - out * 138, MUTED)
        self.paper.arrow(screen, ZERO, self.a, BLUE, "a")
        self.paper.arrow(screen, ZERO, self.b, PINK, "b")
        between = math.remainder(angle_of(self.b) - angle_of(self.a), math.tau)
        start = angle_of(self.a)
        kit.arc(screen, self.paper.origin, 26, start, start + between, WHITE)
        value = getattr(self.parts, product)(self.a, self.b)
        return [
            (f"a = {pair(self.a)}", BLUE),
            (f"b = {pair(self.b)}", PINK),
            (
                f"{abs(math.degrees(between)):.0f}° apart" if ZERO not in (self.a, self.b) else "",
                WHITE,
            ),
            BLANK,
            (f"{whose(self.parts, product)}(a, b) = {short(value)}", YELLOW),
        ]


class Dot(_TwoArrows):
    """The dot product of a and b is positive wherever b is in front of a."""

    def sketch(self, screen: Screen) -> Lines:
        (ax, ay), (bx, by) = self.a, self.b
        return [*self.halves(screen, self.a, "dot"), (f"{ax} * {bx} + {ay} * {by}", MUTED)]


class Cross(_TwoArrows):
    """The cross product of a and b is positive wherever b is clockwise from a on the screen."""

    def sketch(self, screen: Screen) -> Lines:
        (ax, ay), (bx, by) = self.a, self.b
        lines = self.halves(screen, Vec2(-ay, ax), "cross")
        return [*lines, (f"{ax} * {by} - {ay} * {bx}", MUTED)]


class Wall(_GraphSheet):
    """A ball meets a wall. Its velocity is one part along the wall and one part into it."""

    paper = Paper((200, 200), 32)
    view = paper.matrix
    ball = Handle((-4, -3), snap=1)
    tilt = Slider(-45, 45, 0, step=5, unit="°", label="tilt the wall")

    def sketch(self, screen: Screen) -> Lines:
        along = polar(math.radians(self.tilt), 1)
        normal, velocity = Vec2(along.y, -along.x), -self.ball
        into = normal * self.parts.dot(velocity, normal)
        slab = [along * 20, along * -20, normal * -20]
        screen.polygon([self.paper.pixel(corner) for corner in slab], SLATE, alpha=0.55)
        self.paper.arrow(screen, self.ball, self.ball + into, PINK, width=2)
        self.paper.arrow(screen, self.ball + into, ZERO, BLUE, width=2)
        self.paper.arrow(screen, self.ball, ZERO, YELLOW)
        self.paper.arrow(screen, ZERO, normal, WHITE)
        lines = [
            (f"velocity {pair(velocity, 1)}", YELLOW),
            (f"normal   {pair(normal)}", WHITE),
            (f"into     {pair(into, 1)}", PINK),
            (f"along    {pair(velocity - into, 1)}", BLUE),
            BLANK,
        ]
        if not self.parts.is_yours("bounce"):
            return [*lines, ("Your bounce will", MUTED), ("show here in green.", MUTED)]
        after = self.parts.bounce(velocity, normal)
        self.paper.arrow(screen, ZERO, after, GREEN)
        return [*lines, (f"bounce   {pair(after, 1)}", GREEN)]
