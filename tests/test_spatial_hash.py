from itertools import combinations
from random import Random

import pygame
import pytest

from arcadelib.spatial_hash import SpatialHash


@pytest.mark.parametrize("cell_size", [3, 10, 12.5, 1000])
def test_it_finds_what_pygame_finds_by_trying_everything(cell_size):
    random, space = Random(16), SpatialHash(cell_size)
    rects = [
        pygame.Rect(random.choices(range(-50, 50), k=2), random.choices(range(1, 25), k=2))
        for _ in range(100)
    ]
    for index, rect in enumerate(rects):
        space.add(index, rect)
    pairs = combinations(range(len(rects)), 2)
    assert space.pairs() == [(i, j) for i, j in pairs if rects[i].colliderect(rects[j])]
    for rect in rects:
        assert space.query(rect) == rect.collidelistall(rects)


def test_items_may_be_equal_and_unhashable():
    space = SpatialHash(10)
    space.add([], (0, 0, 5, 5))
    space.add([], (1, 1, 0, 0))
    assert space.pairs() == [([], [])]


def test_impossible_sizes_are_refused_and_nothing_is_added():
    with pytest.raises(ValueError, match="cell_size"):
        SpatialHash(0)
    space = SpatialHash(1)
    with pytest.raises(ValueError, match="larger cell_size"):
        space.add("sky", (0, 0, 1e9, 1e9))
    with pytest.raises(ValueError, match="negative size"):
        space.add("inside out", (0, 0, -5, 5))
    assert len(space) == 0
