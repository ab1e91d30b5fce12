import math

import numpy as np

import arcadelib.matrix as ours
from tests.course.proofs import right, wrong


@right("scaling")
def diagonal(sx, sy):
    return np.diag([sx, sy, 1])


@wrong("scaling", "must be 3 × 3")
def two_by_two(sx, sy):
    return np.array([[sx, 0], [0, sy]])


@wrong("scaling", "bottom row")
def empty_bottom_row(sx, sy):
    return np.array([[sx, 0, 0], [0, sy, 0], [0, 0, 0]])


@wrong("scaling", "outer pair")
def no_outer_brackets(sx, sy):
    return np.array([sx, 0, 0], [0, sy, 0], [0, 0, 1])


@right("translation")
def edited_identity(dx, dy):
    matrix = np.eye(3)
    matrix[:2, 2] = dx, dy
    return matrix


@wrong("translation", "down the third column")
def columns_as_rows(dx, dy):
    return np.array([[1, 0, 0], [0, 1, 0], [dx, dy, 1]])


@wrong("translation", "shrinks to a point")
def no_axes(dx, dy):
    return np.array([[0, 0, dx], [0, 0, dy], [0, 0, 1]])


@right("rotation")
def quarter_turn_apart(angle):
    x_axis, y_axis = ((math.cos(a), math.sin(a), 0) for a in (angle, angle + math.pi / 2))
    return np.array([x_axis, y_axis, (0, 0, 1)]).T


@wrong("rotation", "wrong way")
def transposed(angle):
    cos, sin = math.cos(angle), math.sin(angle)
    return np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]])


@wrong("rotation", "folds up")
def no_minus(angle):
    cos, sin = math.cos(angle), math.sin(angle)
    return np.array([[cos, sin, 0], [sin, cos, 0], [0, 0, 1]])


@wrong("rotation", "radians already")
def converted(angle):
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])


@right("transform_points")
def one_at_a_time(matrix, points):
    return [tuple(matrix @ (x, y, 1))[:2] for x, y in points]


@right("transform_points")
def as_the_hint_says(matrix, points):
    return (matrix @ np.vstack([np.array(points).T, np.ones(len(points))]))[:2].T


@wrong("transform_points", "standing in columns")
def not_transposed_back(matrix, points):
    return (matrix @ np.vstack([np.array(points).T, np.ones(len(points))]))[:2]


@wrong("transform_points", "never moved")
def zero_for_one(matrix, points):
    return np.array([(matrix @ (x, y, 0))[:2] for x, y in points])


@wrong("transform_points", "extra 1")
def keeps_the_one(matrix, points):
    return np.array([matrix @ (x, y, 1) for x, y in points])


@wrong("transform_points", "shapes do not fit")
def no_ones(matrix, points):
    return matrix @ np.array(points).T


@wrong("transform_points", "fractions are lost")
def into_whole_numbers(matrix, points):
    result = np.array(points)
    for row, (x, y) in enumerate(points):
        result[row] = (matrix @ (x, y, 1))[:2]
    return result


@right("placement")
def column_by_column(position, angle, size=1):
    cos, sin = size * math.cos(angle), size * math.sin(angle)
    return np.array([[cos, -sin, position[0]], [sin, cos, position[1]], [0, 0, 1]])


@wrong("placement", "still orbits")
def turns_last(position, angle, size=1):
    return ours.rotation(angle) @ ours.translation(*position) @ ours.scaling(size, size)


@wrong("placement", "position is being scaled")
def scales_last(position, angle, size=1):
    return ours.scaling(size, size) @ ours.translation(*position) @ ours.rotation(angle)


@wrong("placement", "with `@`")
def starred(position, angle, size=1):
    return ours.translation(*position) * ours.rotation(angle) * ours.scaling(size, size)


@right("turn_about")
def turned_then_corrected(pivot, angle):
    strayed = ours.transform_point(ours.rotation(angle), pivot)
    return ours.placement(pivot - strayed, angle)


@wrong("turn_about", "slides are swapped")
def left_to_right(pivot, angle):
    return ours.translation(*-pivot) @ ours.rotation(angle) @ ours.translation(*pivot)


@wrong("turn_about", "at the pivot already")
def as_for_a_ship(pivot, angle):
    return ours.translation(*pivot) @ ours.rotation(angle)


@wrong("turn_about", "never carried back")
def left_at_the_origin(pivot, angle):
    return ours.rotation(angle) @ ours.translation(*-pivot)


@wrong("transform_points", "only the first point")
def returns_in_the_loop(matrix, points):
    for x, y in points:
        return (matrix @ (x, y, 1))[:2]
    return None


@wrong("transform_points", "`len(points)` ones")
def three_ones(matrix, points):
    return (matrix @ np.vstack([np.array(points).T, np.ones(3)]))[:2].T


@wrong("turn_about", "takes two numbers")
def slides_by_a_vector(pivot, angle):
    return ours.translation(pivot) @ ours.rotation(angle) @ ours.translation(-pivot)
