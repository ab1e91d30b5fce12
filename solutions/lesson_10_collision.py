"""Worked answers to lesson 10, collision."""

from arcadelib.collision import circle_rect_overlap as circle_rect_overlap
from arcadelib.collision import circles_overlap as circles_overlap
from arcadelib.collision import nearest_point as nearest_point
from arcadelib.collision import push_apart as push_apart
from arcadelib.collision import rects_overlap as rects_overlap
from arcadelib.vector import distance, normalize


def circle_gap(center_a, radius_a, center_b, radius_b):
    """The room between two circles: 0 if they touch, and negative if they overlap."""
    return distance(center_a, center_b) - radius_a - radius_b


def bumping_pairs(centers, radius):
    """Each pair (i, j) of different circles that overlap, once, with i < j."""
    pairs = []
    for i in range(len(centers)):
        # Starting after i leaves out the circle itself, and every pair that is already done.
        for j in range(i + 1, len(centers)):
            if distance(centers[i], centers[j]) < 2 * radius:
                pairs.append((i, j))
    return pairs


def push_off_rect(center, radius, rect):
    """The circle's centre, moved the shortest way so that it no longer overlaps the rectangle."""
    nearest = nearest_point(rect, center)
    if distance(center, nearest) >= radius:
        return center
    # The way out is straight away from the nearest point, whether that is a side or a corner.
    return nearest + normalize(center - nearest) * radius
