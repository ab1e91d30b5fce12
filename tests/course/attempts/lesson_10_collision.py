import math

import numpy as np

from arcadelib import Vec2
from arcadelib.collision import Rect, nearest_point, rects_overlap
from arcadelib.vector import angle_of, distance, normalize, polar
from tests.course.proofs import right, wrong


@right("circle_gap")
def with_hypot(a, ra, b, rb):
    return math.hypot(a.x - b.x, a.y - b.y) - (ra + rb)


@wrong("circle_gap", "second radius is being added")
def no_brackets(a, ra, b, rb):
    return distance(a, b) - ra + rb


@wrong("circle_gap", "go negative")
def never_negative(a, ra, b, rb):
    return abs(distance(a, b) - ra - rb)


@right("circles_overlap")
def squared(a, ra, b, rb):
    return (a.x - b.x) ** 2 + (a.y - b.y) ** 2 < (ra + rb) ** 2


@wrong("circles_overlap", "only touch")
def circles_touch(a, ra, b, rb):
    return distance(a, b) <= ra + rb


@wrong("circles_overlap", "Square both sides")
def half_squared(a, ra, b, rb):
    return (a.x - b.x) ** 2 + (a.y - b.y) ** 2 < ra + rb


@wrong("circles_overlap", "makes squares")
def by_axis(a, ra, b, rb):
    return abs(a.x - b.x) < ra + rb and abs(a.y - b.y) < ra + rb


@right("rects_overlap")
def by_centers(a, b):
    return all(
        abs(2 * a[i] + a[i + 2] - 2 * b[i] - b[i + 2]) < a[i + 2] + b[i + 2] for i in range(2)
    )


@wrong("rects_overlap", "only touch")
def rects_touch(a, b):
    return all(a[i] <= b[i] + b[i + 2] and b[i] <= a[i] + a[i + 2] for i in range(2))


@wrong("rects_overlap", "not corners")
def corners_only(a, b):
    return any(
        left < x < left + width and top < y < top + height
        for one, (left, top, width, height) in [(a, b), (b, a)]
        for x, y in Rect(*one).corners
    )


@wrong("rects_overlap", "One pair of shadows")
def either_axis(a, b):
    return any(a[i] < b[i] + b[i + 2] and b[i] < a[i] + a[i + 2] for i in range(2))


@right("nearest_point")
def clipped(rect, point):
    return np.clip(point, rect[:2], np.add(rect[:2], rect[2:]))


@wrong("nearest_point", "are sizes")
def size_as_edge(rect, point):
    x, y, width, height = rect
    return Vec2(max(x, min(point.x, width)), max(y, min(point.y, height)))


@wrong("nearest_point", "anywhere along a side")
def nearest_corner(rect, point):
    return min(Rect(*rect).corners, key=lambda corner: distance(corner, point))


@wrong("nearest_point", "are swapped")
def swapped(rect, point):
    x, y, width, height = rect
    return Vec2(min(x, max(point.x, x + width)), min(y, max(point.y, y + height)))


@right("circle_rect_overlap")
def by_overhang(center, radius, rect):
    x, y, width, height = rect
    across = max(x - center.x, 0, center.x - x - width)
    down = max(y - center.y, 0, center.y - y - height)
    return across**2 + down**2 < radius**2


@wrong("circle_rect_overlap", "box round the circle")
def boxed(center, radius, rect):
    return rects_overlap(Rect.around(center, (2 * radius, 2 * radius)), rect)


@wrong("circle_rect_overlap", "only touch")
def rim_touches(center, radius, rect):
    return distance(center, nearest_point(rect, center)) <= radius


@right("bumping_pairs")
def below_the_diagonal(centers, radius):
    return [
        [i, j]
        for j in range(len(centers))
        for i in range(j)
        if distance(centers[i], centers[j]) < 2 * radius
    ]


def bumps(centers, radius, wanted):
    places = range(len(centers))
    pairs = [(i, j) for i in places for j in places if wanted(i, j)]
    return [(i, j) for i, j in pairs if distance(centers[i], centers[j]) < 2 * radius]


@wrong("bumping_pairs", "reported twice")
def both_ways(centers, radius):
    return bumps(centers, radius, lambda i, j: i != j)


@wrong("bumping_pairs", "into itself")
def from_i(centers, radius):
    return bumps(centers, radius, lambda i, j: i <= j)


@wrong("bumping_pairs", "same spot")
def by_position(centers, radius):
    return bumps(centers, radius, lambda i, j: i < j and centers[i] != centers[j])


@right("push_apart")
def by_angle(a, ra, b, rb):
    push = polar(angle_of(b - a), max(ra + rb - distance(a, b), 0) / 2)
    return [a - push, b + push]


@wrong("push_apart", "choose one")
def stuck_together(a, ra, b, rb):
    push = normalize(b - a) * max(ra + rb - distance(a, b), 0) / 2
    return a - push, b + push


@wrong("push_apart", "do not overlap")
def magnetic(a, ra, b, rb):
    push = normalize(b - a) * (ra + rb - distance(a, b)) / 2
    return a - push, b + push


@wrong("push_apart", "whole overlap")
def twice_too_far(a, ra, b, rb):
    push = polar(angle_of(b - a), max(ra + rb - distance(a, b), 0))
    return a - push, b + push


@right("push_off_rect")
def stretched(center, radius, rect):
    nearest = nearest_point(rect, center)
    return nearest + (center - nearest) * max(radius / distance(center, nearest), 1)


@wrong("push_off_rect", "stay where it is")
def always_snaps(center, radius, rect):
    nearest = nearest_point(rect, center)
    return nearest + normalize(center - nearest) * radius


@wrong("push_off_rect", "whole radius")
def from_the_center(center, radius, rect):
    return center + normalize(center - nearest_point(rect, center)) * radius


@wrong("circle_rect_overlap", "rectangle first")
def point_before_rect(center, radius, rect):
    return distance(center, nearest_point(center, rect)) < radius


@wrong("push_off_rect", "Normalise")
def scales_the_raw_offset(center, radius, rect):
    nearest = nearest_point(rect, center)
    if distance(center, nearest) >= radius:
        return center
    return nearest + (center - nearest) * radius
