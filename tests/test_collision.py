from random import Random

import numpy as np
import pygame
import pytest
import shapely
from pytest import approx

from arcadelib.collision import (
    Rect,
    bounding_rect,
    circle_rect_overlap,
    circles_overlap,
    copies_overlap,
    hash_cells,
    nearest_point,
    off_screen,
    point_in_polygon,
    point_in_rect,
    polygons_overlap,
    push_apart,
    rects_overlap,
    segment_hits_polygon,
    segments_cross,
)
from arcadelib.vector import distance
from arcadelib.viewport import wrapped_copies
from tests.shapes import (
    interiors_meet,
    lattice_point,
    lattice_polygon,
    random_point,
    random_polygon,
    shapely_segment,
)

SQUARE = Rect(0, 0, 2, 2).corners


def lattice_rect(random):
    return Rect(*lattice_point(random), random.randint(1, 4), random.randint(1, 4))


def test_rectangles_agree_with_pygame():
    random = Random(10)
    for _ in range(1000):
        a, b = lattice_rect(random), lattice_rect(random)
        theirs = pygame.FRect(a)
        assert rects_overlap(a, b) is theirs.colliderect(b)
        for name in ("left", "right", "top", "bottom", "center", "size"):
            assert getattr(a, name) == getattr(theirs, name)
        assert a.moved((0.5, -2)) == tuple(theirs.move(0.5, -2))
        assert a.grown(1.5) == tuple(theirs.inflate(3, 3))
        assert bounding_rect(a.corners + b.corners) == tuple(theirs.union(b))


def test_circles_and_rectangles_agree_with_shapely():
    random = Random(11)
    for _ in range(1000):
        rect, center, other = lattice_rect(random), lattice_point(random), lattice_point(random)
        radius, box, spot = (
            random.randint(0, 3),
            shapely.Polygon(rect.corners),
            shapely.Point(center),
        )
        assert nearest_point(rect, center) == approx(shapely.shortest_line(box, spot).coords[0])
        assert point_in_rect(center, rect) == box.contains(spot)
        assert circle_rect_overlap(center, radius, rect) == (box.distance(spot) < radius)
        gap = spot.distance(shapely.Point(other))
        assert circles_overlap(center, radius, other, 2) == (gap < radius + 2)


@pytest.mark.parametrize(
    ("make_point", "make_polygon"),
    [(random_point, random_polygon), (lattice_point, lattice_polygon)],
    ids=["anywhere", "lattice"],
)
def test_points_and_segments_against_polygons_agree_with_shapely(make_point, make_polygon):
    random = Random(12)
    for _ in range(200):
        corners = make_polygon(random)
        theirs = shapely.Polygon(corners)
        for _ in range(10):
            a, b, c, d = (make_point(random) for _ in range(4))
            ab, cd = shapely_segment(a, b), shapely_segment(c, d)
            assert point_in_polygon(a, corners) is theirs.contains(shapely.Point(a))
            assert segment_hits_polygon(a, b, corners) == interiors_meet(ab, theirs)
            assert segments_cross(a, b, c, d) == ab.crosses(cd)


@pytest.mark.parametrize("make_polygon", [random_polygon, lattice_polygon])
def test_polygons_agree_with_shapely(make_polygon):
    random, answers = Random(13), set()
    polygons = [make_polygon(random) for _ in range(50)]
    for a in polygons:
        for b in polygons:
            answers.add(expected := interiors_meet(shapely.Polygon(a), shapely.Polygon(b)))
            assert polygons_overlap(a, b) == expected
    assert answers == {True, False}


@pytest.mark.parametrize(
    ("other", "overlap"),
    [
        pytest.param(SQUARE[::-1], True, id="identical"),
        pytest.param(Rect(1, 0, 2, 2).corners, True, id="edges in line"),
        pytest.param([(1, 0), (2, 1), (1, 2), (0, 1)], True, id="inscribed"),
        pytest.param(Rect(-1, -1, 4, 4).corners, True, id="around"),
        pytest.param([(1, -5), (1.01, -5), (1, 9)], True, id="a spike between the corners"),
        pytest.param(Rect(2, 0, 2, 2).corners, False, id="side by side"),
        pytest.param([(2, 0), (3, 0), (3, 3), (0, 3), (0, 2), (2, 2)], False, id="in a notch"),
    ],
)
def test_awkward_polygons(other, overlap):
    assert polygons_overlap(SQUARE, other) is polygons_overlap(other, SQUARE) is overlap


def test_shapes_with_no_area():
    assert not point_in_polygon((0, 0), [])
    assert not point_in_polygon((1, 1), [(0, 0), (2, 2)])
    assert rects_overlap((1, 1, 0, 0), (0, 0, 2, 2))
    assert Rect(0, 0, 2, 8).grown(-3) == (1, 3, 0, 2)
    assert hash_cells((10, -10, 0, 0), 10) == [(1, -1)]
    with pytest.raises(ValueError, match="at least one point"):
        polygons_overlap([], SQUARE)


def test_a_hit_across_the_corner_of_the_world():
    ship, rock = Rect(4, 4, 2, 2).corners, Rect(-4.5, -4.5, 1, 1).corners
    assert not polygons_overlap(ship, rock)
    assert copies_overlap(wrapped_copies(ship, (10, 10)), wrapped_copies(rock, (10, 10)))


def test_pushed_circles_just_touch_and_share_the_move():
    random = Random(14)
    for _ in range(300):
        a, b = lattice_point(random), lattice_point(random)
        new_a, new_b = push_apart(a, 1, b, 2)
        assert distance(new_a, new_b) == approx(max(distance(a, b), 3))
        assert new_a + new_b == approx(tuple(np.add(a, b)))
    assert push_apart((0, 0), 1, (0, 0), 1) == ((-1, 0), (1, 0))


@pytest.mark.parametrize("touching", [(-5, 9), (45, 9), (9, -5), (9, 35)])
def test_leaving_by_each_edge(touching):
    assert off_screen(touching, 5, (40, 30))
    assert not off_screen(touching, 5.1, (40, 30))
