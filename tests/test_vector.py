import copy
import math
import operator
from random import Random

import numpy as np
import pytest
from pygame import Vector2
from pytest import approx

from arcadelib.vector import Vec2, angle_of, cross, distance, dot, length, normalize, polar, rotate
from tests.shapes import random_point


def test_vectors_agree_with_pygame():
    random = Random(1)
    for _ in range(300):
        a, b, angle = random_point(random), random_point(random), random.uniform(-7, 7)
        theirs = Vector2(a)
        assert Vec2(*a) + b == approx(tuple(theirs + b))
        assert b - Vec2(*a) == approx(tuple(b - theirs))
        assert -Vec2(*a) * 3 / 7 == approx(tuple(-theirs * 3 / 7))
        assert length(a) == approx(theirs.length())
        assert distance(a, b) == approx(theirs.distance_to(b))
        assert normalize(a) == approx(tuple(theirs.normalize()))
        assert dot(a, b) == approx(theirs.dot(b))
        assert cross(a, b) == approx(theirs.cross(b))
        assert rotate(a, angle) == approx(tuple(theirs.rotate_rad(angle)))
        assert angle_of(a) == approx(math.radians(theirs.as_polar()[1]))
        assert polar(angle_of(a), length(a)) == approx(a)


@pytest.mark.parametrize("pair", [(3, 4), [3, 4], np.array([3, 4]), Vector2(3, 4)])
def test_any_pair_serves_as_a_vector(pair):
    assert repr(Vec2(1, 1) + pair) in ("Vec2(4, 5)", "Vec2(4.0, 5.0)")
    assert Vec2(1, 1) - pair == (-2, -3)
    assert length(pair) == distance(pair, (0, 0)) == 5


def test_the_zero_vector_has_no_direction():
    assert normalize((0, 0)) == (0, 0)
    assert angle_of(-Vec2(0.0, 0.0)) == 0


@pytest.mark.parametrize("size", [1e-200, 1e200])
def test_extreme_vectors_keep_their_length(size):
    assert length((3 * size, 4 * size)) / size == approx(5)
    assert normalize((3 * size, 4 * size)) == approx((0.6, 0.8))


@pytest.mark.parametrize("two", [2, np.float64(2), np.float32(2), np.int64(2), np.array(2)])
def test_scaling_by_any_number_gives_a_vec2(two):
    for result in (two * Vec2(1, 2), Vec2(1, 2) * two, Vec2(4, 8) / two):
        assert type(result) is Vec2
        assert result == (2, 4)


@pytest.mark.parametrize("rows", [0, 1, 2, 3])
@pytest.mark.parametrize("operation", [operator.add, operator.sub, operator.mul, operator.truediv])
def test_arithmetic_with_many_points_gives_an_array(operation, rows):
    points, pair = np.arange(1.0, 2 * rows + 1).reshape(rows, 2), np.array([1, 2])
    np.testing.assert_equal(operation(points, Vec2(1, 2)), operation(points, pair), strict=True)
    np.testing.assert_equal(operation(Vec2(1, 2), points), operation(pair, points), strict=True)


def test_numpy_otherwise_sees_an_ordinary_pair():
    points = alias = np.zeros((2, 2))
    points += Vec2(1, 2)
    assert points is alias
    assert (points == Vec2(1, 2)).all()
    assert (np.array([[0, -1], [1, 0]]) @ Vec2(1, 2)).tolist() == [-2, 1]
    assert np.sum(Vec2(1, 2)) == 3
    assert np.clip(Vec2(-1, 9), Vec2(0, 0), Vec2(5, 5)).tolist() == [0, 5]
    assert np.allclose(Vec2(1, 2), (1, 2))


def test_a_vec2_is_a_value():
    vector = Vec2(1, 2)
    assert {vector: "found"}[1, 2] == "found"
    assert copy.copy(vector) == copy.deepcopy(vector) == vector
    with pytest.raises(AttributeError, match=r"never changes.*Vec2\(3, v.y\)"):
        vector.x = 3


@pytest.mark.parametrize("operation", [operator.add, operator.sub])
@pytest.mark.parametrize("other", [5, np.float64(5), (1, 2, 3), None])
def test_adding_what_is_not_a_pair_is_explained(operation, other):
    for a, b in [(Vec2(1, 2), other), (other, Vec2(1, 2))]:
        with pytest.raises(TypeError, match="pairs of numbers"):
            operation(a, b)


def test_multiplying_vectors_suggests_dot():
    with pytest.raises(TypeError, match=r"dot\(a, b\)"):
        Vec2(1, 2) * Vec2(3, 4)


@pytest.mark.parametrize("zero", [0, np.float64(0)])
def test_dividing_by_zero_is_an_error(zero):
    with pytest.raises(ZeroDivisionError):
        Vec2(1, 2) / zero
