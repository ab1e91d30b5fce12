from random import Random

import numpy as np
import pytest
import shapely
from pytest import approx
from shapely import affinity

from arcadelib.matrix import (
    asteroid_outline,
    identity,
    inverse,
    placement,
    rotation,
    scaling,
    transform_point,
    transform_points,
    translation,
)
from tests.shapes import random_point, random_polygon


def test_transforms_agree_with_shapely_and_can_be_undone():
    random = Random(2)
    for _ in range(100):
        corners, position = random_polygon(random), random_point(random)
        angle, size, stretch = random.uniform(-7, 7), random.uniform(0.1, 3), random_point(random)
        theirs = affinity.scale(shapely.MultiPoint(corners), *stretch, origin=(0, 0))
        theirs = affinity.scale(theirs, size, size, origin=(0, 0))
        theirs = affinity.rotate(theirs, angle, origin=(0, 0), use_radians=True)
        expected = shapely.get_coordinates(affinity.translate(theirs, *position))
        matrix = placement(position, angle, size) @ scaling(*stretch)
        assert transform_points(matrix, corners) == approx(expected)
        assert transform_point(matrix, corners[0]) == approx(tuple(expected[0]))
        assert inverse(matrix) @ matrix == approx(identity())


@pytest.mark.parametrize("count", [0, 1, 2, 3])
def test_any_number_of_points_keeps_its_shape(count):
    moved = transform_points(translation(0.5, 0), [(1, 2)] * count)
    assert moved.shape == (count, 2)
    assert moved.tolist() == [[1.5, 2]] * count


@pytest.mark.parametrize("points", [(1, 2), [(1, 2, 3), (4, 5, 6)]])
def test_what_is_not_a_list_of_pairs_is_refused(points):
    with pytest.raises(ValueError, match="shape"):
        transform_points(identity(), points)


def test_transforming_leaves_the_original_alone():
    points = np.array([[1.0, 2.0]])
    transform_points(identity(), points)[0] = 9
    assert points.tolist() == [[1, 2]]


@pytest.mark.parametrize(
    "flat", [scaling(0, 1), placement((1, 2), 3, 0), rotation(0.3) @ scaling(7, 0) @ rotation(1.1)]
)
def test_a_singular_matrix_is_explained(flat):
    with pytest.raises(ValueError, match="singular"):
        inverse(flat)


def test_a_tiny_scale_is_not_singular():
    assert inverse(scaling(1e-9, 1e-9)) == approx(scaling(1e9, 1e9))


def test_an_asteroid_has_its_radii_and_never_crosses_itself():
    radii = np.random.default_rng(3).uniform(0.1, 1, 11)
    outline = asteroid_outline(radii)
    assert np.linalg.norm(outline, axis=1) == approx(radii)
    assert shapely.Polygon(outline).is_valid
    with pytest.raises(ValueError, match="at least 3"):
        asteroid_outline([1, 1])
