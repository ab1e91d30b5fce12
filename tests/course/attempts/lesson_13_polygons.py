import math
from itertools import product

import numpy as np

from arcadelib.collision import point_in_polygon, segment_hits_polygon, segments_cross
from arcadelib.geometry import edges, side
from arcadelib.motion import lerp
from arcadelib.vector import Vec2, cross, dot
from tests.course.proofs import right, wrong


@right("edge_x_at")
def weighted(a, b, y):
    return (a[0] * (b[1] - y) + b[0] * (y - a[1])) / (b[1] - a[1])


@wrong("edge_x_at", "upright edge")
def by_slope(a, b, y):
    return a[0] + (y - a[1]) / ((b[1] - a[1]) / (b[0] - a[0]))


@wrong("edge_x_at", "Add `ax`")
def from_zero(a, b, y):
    return (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0])


@wrong("edge_x_at", "Unpack it")
def by_name(a, b, y):
    return a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x)


def count_ahead(point, polygon, spans=lambda ay, by, y: (ay > y) != (by > y)):
    x, y = point
    return sum(spans(a[1], b[1], y) and weighted(a, b, y) > x for a, b in edges(polygon))


@right("point_in_polygon")
def textbook(point, polygon):
    return count_ahead(point, polygon) % 2 == 1


@right("point_in_polygon")
def winding(point, polygon):
    spokes = [(Vec2(*a) - point, Vec2(*b) - point) for a, b in edges(polygon)]
    return abs(sum(math.atan2(cross(a, b), dot(a, b)) for a, b in spokes)) > math.pi


@wrong("point_in_polygon", "must be odd")
def any_crossing(point, polygon):
    return count_ahead(point, polygon) > 0


@wrong("point_in_polygon", "through a corner")
def skips_corners(point, polygon):
    return count_ahead(point, polygon, lambda ay, by, y: min(ay, by) < y < max(ay, by)) % 2 == 1


@wrong("point_in_polygon", "level edge")
def divides_first(point, polygon):
    x, y = point
    hits = [weighted(a, b, y) > x and (a[1] > y) != (b[1] > y) for a, b in edges(polygon)]
    return sum(hits) % 2 == 1


@right("segments_cross")
def by_fractions(a, b, c, d):
    along, other, offset = Vec2(*b) - a, Vec2(*d) - c, Vec2(*c) - a
    turn = cross(along, other)
    return turn != 0 and all(0 <= cross(offset, way) / turn <= 1 for way in (along, other))


@wrong("segments_cross", "both ways round")
def one_way(a, b, c, d):
    return side(a, b, c) * side(a, b, d) < 0


@wrong("segments_cross", "on one line")
def zero_counts(a, b, c, d):
    return side(a, b, c) * side(a, b, d) <= 0 and side(c, d, a) * side(c, d, b) <= 0


@wrong("segment_hits_polygon", "wholly inside")
def edges_only(start, end, polygon):
    return any(segments_cross(start, end, a, b) for a, b in edges(polygon))


@right("segment_hits_polygon")
def end_or_edge(start, end, polygon):
    return textbook(end, polygon) or edges_only(start, end, polygon)


@wrong("segment_hits_polygon", "tunnels")
def samples(start, end, polygon):
    return any(point_in_polygon(lerp(start, end, n / 100), polygon) for n in range(101))


@wrong("polygons_overlap", "`a` is wholly inside")
def outlines_only(a, b):
    return any(edges_only(start, end, b) for start, end in edges(a))


@right("polygons_overlap")
def three_kinds(a, b):
    return outlines_only(a, b) or textbook(a[0], b) or textbook(b[0], a)


@wrong("polygons_overlap", "Test the edges")
def corners_both_ways(a, b):
    return any(textbook(c, b) for c in a) or any(textbook(c, a) for c in b)


@wrong("polygons_overlap", "`b` is wholly inside")
def edges_of_a(a, b):
    return any(segment_hits_polygon(start, end, b) for start, end in edges(a))


def spans(rect, size, near, stop):
    x, y, width, height = rect
    ranges = [
        range(near(at / size), stop((at + by) / size)) for at, by in [(x, width), (y, height)]
    ]
    return list(product(*ranges))


@right("hash_cells")
def by_columns(rect, size):
    return spans(rect, size, math.floor, lambda far: math.floor(far) + 1)


@wrong("hash_cells", "add 1")
def stops_short(rect, size):
    return spans(rect, size, math.floor, math.floor)


@wrong("hash_cells", "exactly on a line")
def ceiling(rect, size):
    return spans(rect, size, math.floor, math.ceil)


@wrong("hash_cells", "towards 0")
def truncates(rect, size):
    return spans(rect, size, int, lambda far: int(far) + 1)


def fractions(start, end, outline):
    return [side(a, b, start) / (side(a, b, start) - side(a, b, end)) for a, b in outline]


@right("beam_end")
def keeps_shortening(start, end, polygon):
    for a, b in edges(polygon):
        if segments_cross(start, end, a, b):
            end = lerp(start, end, *fractions(start, end, [(a, b)]))
    return np.array(end)


@wrong("beam_end", "later crossing")
def first_edge(start, end, polygon):
    crossed = [edge for edge in edges(polygon) if segments_cross(start, end, *edge)]
    return lerp(start, end, [*fractions(start, end, crossed), 1][0])


@wrong("beam_end", "This is the fraction")
def only_the_fraction(start, end, polygon):
    crossed = [edge for edge in edges(polygon) if segments_cross(start, end, *edge)]
    return min(fractions(start, end, crossed), default=1)


@wrong("point_in_polygon", "run one way")
def only_downward_edges(point, polygon):
    x, y = point
    return sum(a[1] <= y < b[1] and weighted(a, b, y) > x for a, b in edges(polygon)) % 2 == 1


@wrong("beam_end", "wrong fraction")
def fraction_of_the_edge(start, end, polygon):
    crossed = [(a, b) for a, b in edges(polygon) if segments_cross(start, end, a, b)]
    sides = [(side(start, end, a), side(start, end, b)) for a, b in crossed]
    return lerp(start, end, min((one / (one - other) for one, other in sides), default=1))
