import math

import numpy as np

from arcadelib import Vec2
from tests.course.proofs import right, wrong


@right("length")
def numpy_norm(vector):
    return np.linalg.norm(vector)


@wrong("length", "square root")
def no_root(vector):
    return vector.x**2 + vector.y**2


@wrong("length", "round the corner")
def sum_of_sides(vector):
    return abs(vector.x) + abs(vector.y)


@wrong("length", "not a power")
def caret(vector):
    return math.sqrt((vector.x ^ 2) + (vector.y ^ 2))


@right("normalize")
def by_angle(vector):
    angle = math.atan2(vector.y, vector.x)
    return [math.cos(angle), math.sin(angle)] if any(vector) else [0, 0]


@wrong("normalize", "divided by 0")
def forgets_zero(vector):
    return vector / math.hypot(*vector)


@wrong("normalize", "one part is 0")
def either_part_zero(vector):
    return Vec2(0, 0) if vector.x == 0 or vector.y == 0 else vector / math.hypot(*vector)


@wrong("normalize", "has to grow")
def only_shrinks(vector):
    return vector / max(math.hypot(*vector), 1)


@right("polar")
def complex_power(angle, length):
    z = length * math.e ** (1j * angle)
    return z.real, z.imag


@wrong("polar", "as degrees")
def converts_to_radians(angle, length):
    return Vec2(math.cos(math.radians(angle)), math.sin(math.radians(angle))) * length


@wrong("polar", "swapped")
def sine_first(angle, length):
    return Vec2(math.sin(angle), math.cos(angle)) * length


@right("dot")
def matrix_product(a, b):
    return np.array(a) @ np.array(b)


@wrong("dot", "Add them")
def not_summed(a, b):
    return Vec2(a.x * b.x, a.y * b.y)


@wrong("dot", "pairs `x` with `y`")
def each_with_itself(a, b):
    return a.x * a.y + b.x * b.y


@right("cross")
def determinant(a, b):
    return np.linalg.det([a, b])


@wrong("cross", "sign is reversed")
def backwards(a, b):
    return a.y * b.x - a.x * b.y


@wrong("cross", "subtracted")
def added(a, b):
    return a.x * b.y + a.y * b.x


@right("move_toward")
def by_fraction(position, target, max_step):
    gap = math.dist(position, target)
    return position + (target - position) * (min(max_step / gap, 1) if gap else 0)


@wrong("move_toward", "still overshoots")
def only_guards_zero(position, target, max_step):
    gap = math.dist(position, target)
    return position + (target - position) / gap * max_step if gap else target


@wrong("move_toward", "before you divide")
def only_stops_overshoot(position, target, max_step):
    gap = math.dist(position, target)
    return position + (target - position) / gap * min(gap, max_step)


@wrong("move_toward", "never arrives")
def stops_short(position, target, max_step):
    gap = math.dist(position, target)
    return position if gap <= max_step else position + (target - position) / gap * max_step


@right("bounce")
def mirrored_angle(velocity, normal):
    angle = 2 * math.atan2(normal.y, normal.x) - math.atan2(-velocity.y, -velocity.x)
    return np.array([math.cos(angle), math.sin(angle)]) * math.hypot(*velocity)


@wrong("bounce", "slides along")
def subtracts_once(velocity, normal):
    return velocity - normal * np.dot(velocity, normal)


@wrong("bounce", "this one slopes")
def flips_an_axis(velocity, normal):
    if abs(normal.x) > abs(normal.y):
        return Vec2(-velocity.x, velocity.y)
    return Vec2(velocity.x, -velocity.y)


@wrong("length", "`vector.x` and `vector.y`")
def bare_components(vector):
    return math.sqrt(x * x + y * y)  # noqa: F821


@wrong("normalize", "alone is the function")
def never_calls_it(vector):
    return vector / math.hypot


@wrong("dot", "Multiply their components")
def starred(a, b):
    return a * b


@wrong("bounce", "suits a floor")
def always_a_floor(velocity, normal):
    return Vec2(velocity.x, -velocity.y)


@wrong("bounce", "is one number")
def subtracts_a_number(velocity, normal):
    return velocity - 2 * (velocity.x * normal.x + velocity.y * normal.y)
