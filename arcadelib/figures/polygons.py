"""Figures for the lesson on polygons."""

from arcadelib.collision import point_in_polygon, segments_cross
from arcadelib.engine.knobs import Choice, Handle, Slider, Toggle
from arcadelib.engine.palette import BLUE, GREEN, MUTED, ORANGE, PINK, RED, WHITE, YELLOW
from arcadelib.engine.screen import Screen
from arcadelib.figures import kit
from arcadelib.figures.broad_phase import Cells as Cells
from arcadelib.figures.broad_phase import Drift as Drift
from arcadelib.figures.broad_phase import Filing as Filing
from arcadelib.figures.broad_phase import Timings as Timings
from arcadelib.figures.bullets import Gallery as Gallery
from arcadelib.figures.bullets import Stopped as Stopped
from arcadelib.figures.bullets import Tunnel as Tunnel
from arcadelib.figures.kit import BLANK, Lines, pair, short, whose
from arcadelib.figures.shape_sheet import ShapeSheet
from arcadelib.geometry import crossings, edges, on_segment, side
from arcadelib.motion import lerp
from arcadelib.vector import Point, Points, Vec2, normalize

CAVE = [(2, 2), (14, 1), (15, 8), (14, 12), (11, 12), (11, 5), (8, 9), (5, 5), (5, 12), (1, 11)]
FAR = 20
"""Well off the paper, for lines that have no end."""


def crossed_edges(start: Point, end: Point, polygon: Points) -> list[tuple[Point, Point]]:
    return [(a, b) for a, b in edges(polygon) if segments_cross(start, end, a, b)]


class Ray(ShapeSheet):
    """A ray runs to the right from a point. It crosses the outline an odd number of times only
    if the point is inside."""

    point = Handle((3, 7), snap=0.5)
    careful = Toggle(False, label="a corner on the ray counts as above it")

    def sketch(self, screen: Screen) -> Lines:
        self.rule(screen)
        self.shape(screen, CAVE, BLUE)
        x, y = self.point
        if self.careful:
            xs = crossings(CAVE, y)
        else:
            xs = [
                ax + (bx - ax) * (y - ay) / (by - ay)
                for (ax, ay), (bx, by) in edges(CAVE)
                if ay != by and min(ay, by) <= y <= max(ay, by)
            ]
        ahead = sorted(at for at in xs if at > x)
        self.join(screen, self.point, (FAR, y), YELLOW, 2)
        for count, at in enumerate(ahead, 1):
            self.dot(screen, (at, y), WHITE)
            offset = Vec2(0, 18 if ahead.index(at) < count - 1 else -18)
            kit.label(screen, str(count), self.paper.pixel((at, y)) + offset)
        odd = len(ahead) % 2 == 1
        lines = [
            (f"point {pair(self.point)}", YELLOW),
            (f"crossings: {len(ahead)}", WHITE),
            ("odd, so inside" if odd else "even, so outside", WHITE),
            BLANK,
        ]
        if any(on_segment(self.point, a, b) for a, b in edges(CAVE)):
            return [*lines, ("on the outline itself", MUTED)]
        return lines if odd == point_in_polygon(self.point, CAVE) else [*lines, ("WRONG", RED)]


class Level(ShapeSheet):
    """A level line cuts an edge as far across, in proportion, as it is down."""

    a = Handle((2, 2), BLUE, snap=1)
    b = Handle((14, 10), PINK, snap=1)
    y = Slider(0, 13, 4)

    def sketch(self, screen: Screen) -> Lines:
        self.rule(screen)
        (ax, ay), (bx, by), y = self.a, self.b, self.y
        self.join(screen, (-FAR, y), (FAR, y), YELLOW, 2)
        self.join(screen, self.a, self.b, WHITE)
        self.tag(screen, "a", self.a, BLUE)
        self.tag(screen, "b", self.b, PINK)
        lines = [(f"a = {pair(self.a)}", BLUE), (f"b = {pair(self.b)}", PINK), BLANK]
        if (ay > y) == (by > y):
            return [*lines, ("The edge does not", MUTED), ("cross this level.", MUTED)]
        fraction = (y - ay) / (by - ay)
        cut = lerp(self.a, self.b, fraction)
        self.join(screen, self.a, (ax, y), ORANGE)
        self.join(screen, (ax, y), cut, GREEN, 4)
        self.dot(screen, cut, WHITE)
        return [
            *lines,
            (f"down   {y - ay} of {by - ay} = {short(fraction)}", ORANGE),
            (f"across {short(fraction)} of {bx - ax} = {short(cut.x - ax)}", GREEN),
            BLANK,
            (f"x = {short(cut.x)}", WHITE),
        ]


class Rain(ShapeSheet):
    """A grid of points over a polygon. Those that the test calls inside are large and green."""

    shift = Slider(0, 1, 0, step=0.1, label="move the points down")

    def sketch(self, screen: Screen) -> Lines:
        self.shape(screen, CAVE, BLUE)
        drops = [Vec2(x + 0.35, y + self.shift) for x in range(-1, 16) for y in range(14)]
        inside = [drop for drop in drops if self.parts.point_in_polygon(drop, CAVE)]
        with screen.transform(self.paper.matrix):
            screen.circles(drops, 0.07, MUTED)
            screen.circles(inside, 0.2, GREEN)
        return [
            (whose(self.parts, "point_in_polygon"), WHITE),
            (f"  {len(inside)} inside (large)", GREEN),
            (f"  {len(drops) - len(inside)} outside (small)", MUTED),
        ]


class Sides(ShapeSheet):
    """Two segments cross when each has its two ends on opposite sides of the other's line."""

    a = Handle((2, 7), BLUE, snap=1)
    b = Handle((8, 7), BLUE, snap=1)
    c = Handle((10, 4), PINK, snap=1)
    d = Handle((12, 11), PINK, snap=1)

    def sketch(self, screen: Screen) -> Lines:
        self.rule(screen)
        lines: Lines = []
        for line, ends, color in (("ab", "cd", BLUE), ("cd", "ab", PINK)):
            start, end = (getattr(self, name) for name in line)
            reach = normalize(end - start) * FAR
            self.dash(screen, start - reach, end + reach, color)
            self.join(screen, start, end, color, 4)
            sides = [side(start, end, getattr(self, name)) for name in ends]
            for name, value in zip(ends, sides, strict=True):
                lines.append((f"side({line[0]}, {line[1]}, {name}) = {value:+}", color))
            product = sides[0] * sides[1]
            state = "opposite sides" if product < 0 else "same side" if product else "on the line"
            lines += [(f"  {state}", WHITE), BLANK]
        for name in "abcd":
            self.tag(screen, name, getattr(self, name), BLUE if name in "ab" else PINK)
        return lines[:-1] + self.verdict("segments_cross", self.a, self.b, self.c, self.d)


class Sweep(ShapeSheet):
    """One step of a bullet, as an arrow over a polygon. The edges that it crosses are thick."""

    before = Handle((9, 10), snap=0.5)
    after = Handle((15, 10.5), snap=0.5)

    def sketch(self, screen: Screen) -> Lines:
        self.rule(screen)
        self.shape(screen, CAVE, BLUE)
        crossed = crossed_edges(self.before, self.after, CAVE)
        for a, b in crossed:
            self.join(screen, a, b, RED, 5)
        self.paper.arrow(screen, self.before, self.after, YELLOW)
        return [
            (f"start inside:  {point_in_polygon(self.before, CAVE)}", YELLOW),
            (f"end inside:    {point_in_polygon(self.after, CAVE)}", YELLOW),
            (f"edges crossed: {len(crossed)}", RED if crossed else WHITE),
            *self.verdict("segment_hits_polygon", self.before, self.after, CAVE),
        ]


class Overlap(ShapeSheet):
    """Two polygons, with dots on corners that are inside the other, and thick edges that cross."""

    place = Handle((8.2, 7.1), PINK)
    a = Choice(["spike", "pebble", "boulder"], label="a is a")
    SHAPES = (
        [(-1, 5), (0, -6), (1, 5)],
        [(-0.8, -0.6), (0.7, -0.8), (0.9, 0.6), (-0.5, 0.8)],
        [(-6, -3), (0, -5), (6, -3), (7, 2), (1, 5), (-6, 3)],
    )
    SHIP = ((4, 5), (13, 7), (4, 9), (5.5, 7))

    def sketch(self, screen: Screen) -> Lines:
        a = [self.place + corner for corner in self.SHAPES[Overlap.a.options.index(self.a)]]
        b = self.SHIP
        self.shape(screen, b, BLUE)
        self.shape(screen, a, PINK)
        crossed = [(edge, other) for edge in edges(a) for other in crossed_edges(*edge, b)]
        for edge, other in crossed:
            self.join(screen, *edge, PINK, 5)
            self.join(screen, *other, BLUE, 5)
        lines = []
        for names, one, two, color in (("a in b", a, b, PINK), ("b in a", b, a, BLUE)):
            inside = [corner for corner in one if point_in_polygon(corner, two)]
            for corner in inside:
                self.dot(screen, corner, WHITE)
            lines.append((f"corners of {names}: {len(inside)}", color))
        self.tag(screen, "a", min(a, key=lambda corner: corner.y), PINK)
        self.tag(screen, "b", b[0], BLUE)
        crossing = (f"edge crossings:    {len(crossed)}", WHITE)
        return [*lines, crossing, *self.verdict("polygons_overlap", a, b)]


class Beam(ShapeSheet):
    """A laser beam crosses several edges of a polygon, and should stop at the first."""

    laser = Handle((0, 6.5), RED, snap=0.5)
    target = Handle((13, 8), snap=0.5)

    def sketch(self, screen: Screen) -> Lines:
        self.rule(screen)
        self.shape(screen, CAVE, BLUE)
        self.dash(screen, self.laser, self.target, RED)
        lines: Lines = [("side() of   start    end", MUTED)]
        for number, (a, b) in enumerate(edges(CAVE)):
            if segments_cross(self.laser, self.target, a, b):
                self.join(screen, a, b, BLUE, 5)
                kit.label(screen, str(number), self.paper.pixel(lerp(a, b, 0.15)), WHITE)
                before, after = side(a, b, self.laser), side(a, b, self.target)
                lines.append((f"edge {number}    {before:>+7g}{after:>+7g}", BLUE))
        if not self.parts.is_yours("beam_end"):
            return [*lines, BLANK, ("Your beam_end will", MUTED), ("light the beam.", MUTED)]
        stop = self.parts.beam_end(self.laser, self.target, CAVE)
        self.join(screen, self.laser, stop, RED, 4)
        self.dot(screen, stop, WHITE)
        return [*lines, BLANK, (f"stops at {pair(stop, 1)}", RED)]
