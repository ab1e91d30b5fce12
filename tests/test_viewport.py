from random import Random

import numpy as np
import pytest
import shapely
from pytest import approx

from arcadelib.matrix import transform_point, transform_points
from arcadelib.viewport import fit_viewport, screen_to_world, scroll_offsets, wrap, wrapped_copies
from tests.shapes import random_point, random_polygon


@pytest.mark.parametrize(
    ("screen", "fill", "corners"),
    [
        ((640, 640), 0.9, [(32, 176), (608, 464)]),
        ((1000, 200), 1, [(300, 0), (700, 200)]),
        ((200, 1000), 1, [(0, 450), (200, 550)]),
    ],
)
def test_the_world_is_centred_upright_and_unsquashed(screen, fill, corners):
    view = fit_viewport((4, 2), screen, fill)
    assert transform_points(view, [(-2, 1), (2, -1)]) == approx(np.array(corners))
    assert screen_to_world(view, transform_point(view, (0.3, -0.7))) == approx((0.3, -0.7))


def test_a_world_or_screen_of_no_size_is_explained():
    with pytest.raises(ValueError, match="above 0"):
        fit_viewport((0, 2), (640, 640))
    with pytest.raises(ValueError, match="singular"):
        screen_to_world(fit_viewport((2, 2), (0, 640)), (1, 1))


@pytest.mark.parametrize(
    ("position", "wrapped"),
    [((0.5, -0.5), (0.5, -0.5)), ((2, 1), (-2, -1)), ((-2, -1), (-2, -1)), ((41, -7.5), (1, 0.5))],
)
def test_wrap(position, wrapped):
    assert wrap(position, (4, 2)) == wrapped


def test_the_copies_show_the_whole_polygon_exactly_once():
    random, world, counts = Random(4), shapely.box(-12, -9, 12, 9), set()
    for _ in range(200):
        corners = random_polygon(random)
        corners += wrap(random_point(random, 50), (24, 18)) - corners.mean(axis=0)
        copies = wrapped_copies(corners, (24, 18))
        shown = sum(shapely.Polygon(copy).intersection(world).area for copy in copies)
        assert shown == approx(shapely.Polygon(corners).area)
        assert copies[0] == approx(corners)
        assert not np.shares_memory(copies[0], corners)
        counts.add(len(copies))
    assert counts == {1, 2, 4}


def test_touching_an_edge_needs_no_copy():
    assert len(wrapped_copies([(0, 0), (1, 0), (0, -1)], (2, 2))) == 1


@pytest.mark.parametrize("distance", [0, 0.5, 599.5, 600, 12345, -70])
def test_scrolling_covers_the_screen_with_no_seam(distance):
    upper, lower = scroll_offsets(distance, 600)
    assert upper + 600 == lower
    assert upper <= 0 <= lower
    assert (lower - distance) % 600 == 0
