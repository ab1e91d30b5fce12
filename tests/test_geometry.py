from random import Random

import shapely
from pytest import approx

from arcadelib.geometry import interior_point, nearest_on_segment, on_segment
from tests.shapes import lattice_point, lattice_polygon, random_polygon, shapely_segment


def test_points_and_segments_agree_with_shapely():
    random = Random(8)
    for _ in range(1000):
        start, end, point = (lattice_point(random) for _ in range(3))
        segment = shapely_segment(start, end)
        nearest = shapely.shortest_line(segment, shapely.Point(point)).coords[0]
        assert nearest_on_segment(start, end, point) == approx(nearest)
        assert on_segment(point, start, end) == segment.intersects(shapely.Point(point))


def test_an_interior_point_is_inside():
    random = Random(9)
    for _ in range(200):
        for corners in (lattice_polygon(random), random_polygon(random)):
            assert shapely.Polygon(corners).contains(shapely.Point(interior_point(corners)))


def test_a_flat_polygon_gives_a_point_on_its_outline():
    assert interior_point([(0, 1), (4, 1), (2, 1)]) == (0, 1)
    assert interior_point([(0, 0), (4, 4)]) == (2, 2)
