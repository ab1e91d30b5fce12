from random import Random

import pytest
import shapely
from pytest import approx

from arcadelib.motion import lerp
from arcadelib.swept import sweep_circle, sweep_polygon, sweep_rect, sweep_segment
from tests.shapes import random_point, random_polygon, shapely_segment

WALL = (10, -5, 0.01, 10)


def test_first_hits_agree_with_shapely():
    random = Random(15)
    for _ in range(500):
        start, end, a, b = (random_point(random) for _ in range(4))
        radius, corners = random.uniform(0.1, 2), random_polygon(random)
        for fraction, shape, reach in [
            (sweep_circle(start, end, radius, a, 2), shapely.Point(a), radius + 2),
            (sweep_segment(start, end, radius, a, b), shapely_segment(a, b), radius),
            (sweep_polygon(start, end, radius, corners), shapely.Polygon(corners), radius),
        ]:
            assert (fraction is not None) == (shape.distance(shapely_segment(start, end)) < reach)
            assert (fraction == 0) == (shape.distance(shapely.Point(start)) < reach)
            if fraction:
                hit = lerp(start, end, fraction)
                assert shape.distance(shapely.Point(hit)) == approx(reach)
                assert shape.distance(shapely_segment(start, hit)) == approx(reach)


@pytest.mark.parametrize(
    ("start", "end", "fraction"),
    [
        pytest.param((0, 0), (900, 0), 0.01, id="too fast to be seen inside"),
        pytest.param((0, 0), (9, 0), None, id="ends touching"),
        pytest.param((9, 0), (20, 0), 0, id="touching, moves in"),
        pytest.param((9, 0), (0, 0), None, id="touching, moves away"),
        pytest.param((9, -9), (9, 9), None, id="slides along"),
        pytest.param((0, 0), (0, 0), None, id="still, outside"),
        pytest.param((10, 0), (10, 0), 0, id="still, overlapping"),
    ],
)
def test_a_circle_and_a_thin_wall(start, end, fraction):
    assert sweep_rect(start, end, 1, WALL) == fraction


def test_shapes_of_no_size():
    assert sweep_segment((0, 0), (8, 0), 1, (5, 0), (5, 0)) == 0.5
    assert sweep_circle((0, 0), (8, 0), 0, (5, 0), 1) == 0.5
    with pytest.raises(ValueError, match="segment_hits_polygon"):
        sweep_rect((0, 0), (20, 0), 0, WALL)
