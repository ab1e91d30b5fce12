"""Random arguments for checks, rounded so that they read well in feedback."""

from random import Random

from arcadelib.vector import Vec2


def any_number(random: Random, low: float = -9, high: float = 9) -> float:
    """A number with one decimal place."""
    return round(random.uniform(low, high), 1)


def any_vector(random: Random, reach: float = 9) -> Vec2:
    """A vector whose x and y have one decimal place, and are within `reach` of 0."""
    return Vec2(any_number(random, -reach, reach), any_number(random, -reach, reach))


def any_point(random: Random, reach: int = 9) -> Vec2:
    """A vector whose x and y are whole, so that sums are exact, and are within `reach` of 0."""
    return Vec2(random.randint(-reach, reach), random.randint(-reach, reach))
