import math

import numpy as np

from arcadelib import Vec2
from arcadelib.matrix import inverse, scaling, transform_point, transform_points, translation
from tests.course.proofs import right, wrong


def centered(screen_size, across, up):
    return translation(screen_size[0] / 2, screen_size[1] / 2) @ scaling(across, -up)


@right("stretch_viewport")
def from_the_top_left(world_size, screen_size):
    across, up = np.divide(screen_size, world_size)
    return scaling(across, -up) @ translation(world_size[0] / 2, -world_size[1] / 2)


@wrong("stretch_viewport", "upside down. Its y")
def no_flip(world_size, screen_size):
    across, up = np.divide(screen_size, world_size)
    return centered(screen_size, across, -up)


@wrong("stretch_viewport", "being scaled too")
def moves_first(world_size, screen_size):
    across, up = np.divide(screen_size, world_size)
    return scaling(across, -up) @ translation(screen_size[0] / 2, screen_size[1] / 2)


@wrong("stretch_viewport", "pixels per unit")
def units_per_pixel(world_size, screen_size):
    return centered(screen_size, *np.divide(world_size, screen_size))


@right("fit_viewport")
def by_aspect_ratio(world_size, screen_size, fill=1):
    (world_width, world_height), (width, height) = world_size, screen_size
    is_wider = width / height > world_width / world_height
    scale = fill * (height / world_height if is_wider else width / world_width)
    return np.array([[scale, 0, width / 2], [0, -scale, height / 2], [0, 0, 1]])


@wrong("fit_viewport", "smaller of the two")
def larger_scale(world_size, screen_size, fill=1):
    scale = fill * max(np.divide(screen_size, world_size))
    return centered(screen_size, scale, scale)


@wrong("fit_viewport", "squashed")
def still_stretched(world_size, screen_size, fill=1):
    return centered(screen_size, *fill * np.divide(screen_size, world_size))


@wrong("fit_viewport", "`fill` has no effect")
def ignores_fill(world_size, screen_size, fill=1):
    scale = min(np.divide(screen_size, world_size))
    return centered(screen_size, scale, scale)


@right("polygon_on_screen")
def all_at_once(view, polygon):
    return transform_points(view, polygon)


@wrong("polygon_on_screen", "does not copy")
def copies_too_late(view, polygon):
    for index, corner in enumerate(polygon):
        polygon[index] = transform_point(view, corner)
    return list(polygon)


@wrong("polygon_on_screen", "window on the same")
def sliced(view, polygon):
    pixels = polygon[:]
    for index, corner in enumerate(polygon):
        pixels[index] = transform_point(view, corner)
    return pixels


@right("screen_to_world")
def solved_for(view, pixel):
    return np.linalg.solve(view, (*pixel, 1))[:2]


@wrong("screen_to_world", "second time")
def forwards(view, pixel):
    return transform_point(view, pixel)


@wrong("screen_to_world", "until the view is tilted")
def by_hand(view, pixel):
    return Vec2((pixel.x - view[0][2]) / view[0][0], (pixel.y - view[1][2]) / view[1][1])


@wrong("screen_to_world", "extra 1")
def three_numbers(view, pixel):
    return inverse(view) @ (*pixel, 1)


def stepped_inside(value, side):
    while value >= side / 2:
        value -= side
    while value < -side / 2:
        value += side
    return value


@right("wrap")
def tile_by_tile(position, world_size):
    return list(map(stepped_inside, position, world_size, strict=False))


@wrong("wrap", "starts at 0")
def bare_remainder(position, world_size):
    return Vec2(position.x % world_size[0], position.y % world_size[1])


@wrong("wrap", "half a world out")
def never_slid_back(position, world_size):
    return [(value + side / 2) % side for value, side in zip(position, world_size, strict=True)]


@wrong("wrap", "many tiles away")
def one_tile_only(position, world_size):
    return [
        value - math.copysign(side, value) if abs(value) > side / 2 else value
        for value, side in zip(position, world_size, strict=True)
    ]


@wrong("wrap", "loses the distance")
def jumps_to_the_edge(position, world_size):
    return [
        -math.copysign(side / 2, value) if abs(value) > side / 2 else value
        for value, side in zip(position, world_size, strict=True)
    ]


def shifts(values, side, slack=0):
    return [-side] * (max(values) > side / 2 - slack) + [side] * (min(values) < slack - side / 2)


def doubled(polygon, world_size, sign=1, slack=0):
    xs, ys = zip(*np.array(polygon).tolist(), strict=True)
    copies = [list(zip(xs, ys, strict=True))]
    for dy in shifts(ys, world_size[1], slack):
        copies = [[(x, y + sign * dy) for x, y in copy] for copy in copies] + copies
    for dx in shifts(xs, world_size[0], slack):
        copies = [[(x + sign * dx, y) for x, y in copy] for copy in copies] + copies
    return copies


@right("wrapped_copies")
def original_last(polygon, world_size):
    return doubled(polygon, world_size)


@wrong("wrapped_copies", "fourth copy")
def no_diagonal(polygon, world_size):
    return doubled(polygon, world_size)[-3:]


@wrong("wrapped_copies", "wrong way")
def outwards(polygon, world_size):
    return doubled(polygon, world_size, sign=-1)


@wrong("wrapped_copies", "exactly on the edge")
def touching_counts(polygon, world_size):
    return doubled(polygon, world_size, slack=1e-9)


@right("shortest_way")
def nine_twins(start, end, world_size):
    width, height = world_size
    ways = [end + Vec2(x * width, y * height) - start for x in (-1, 0, 1) for y in (-1, 0, 1)]
    return min(ways, key=lambda way: math.hypot(*way))


@wrong("shortest_way", "long way round")
def there_minus_here(start, end, world_size):
    return end - start


@wrong("shortest_way", "way back")
def here_minus_there(start, end, world_size):
    return tile_by_tile(start - end, world_size)


@wrong("fit_viewport", "come out negative")
def flips_before_choosing(world_size, screen_size, fill=1):
    across, up = np.divide(screen_size, world_size)
    scale = fill * min(across, -up)
    return centered(screen_size, scale, scale)


@wrong("fit_viewport", "whole matrix")
def fills_everything(world_size, screen_size, fill=1):
    scale = min(np.divide(screen_size, world_size))
    return centered(screen_size, scale, scale) * fill


@wrong("wrap", "needs brackets")
def no_brackets(position, world_size):
    (x, y), (width, height) = position, world_size
    return Vec2(x + width / 2 % width - width / 2, y + height / 2 % height - height / 2)


@wrong("wrap", "(8, 6) only")
def one_world_only(position, world_size):
    return Vec2((position.x + 4) % 8 - 4, (position.y + 3) % 6 - 3)


@wrong("wrap", "single numbers")
def remainder_of_a_pair(position, world_size):
    return position % world_size


@wrong("wrapped_copies", "makes it longer")
def adds_to_a_list(polygon, world_size):
    xs = [x for x, _ in polygon]
    return [polygon] + [polygon + [dx, 0] for dx in shifts(xs, world_size[0])]  # noqa: RUF005
