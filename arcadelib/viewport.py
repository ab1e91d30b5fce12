"""Between the world (origin in the middle, y up) and the screen (origin top left, y down)."""

import numpy as np

from arcadelib.matrix import Matrix, inverse, scaling, transform_point, translation
from arcadelib.vector import Floats, Point, Points, Vec2


def fit_viewport(world_size: Point, screen_size: Point, fill: float = 1) -> Matrix:
    """The matrix that shows the whole world in the middle of the screen, without squashing it.

    `fill` is how much of the room to use: 0.9 leaves a margin.

    >>> view = fit_viewport((2, 2), (800, 600))
    >>> transform_point(view, (0, 0)), transform_point(view, (1, 1))
    (Vec2(400.0, 300.0), Vec2(700.0, 0.0))
    """
    world_width, world_height = world_size
    width, height = screen_size
    if world_width <= 0 or world_height <= 0:
        raise ValueError(f"a world's width and height must be above 0, not {world_size}")
    scale = fill * min(width / world_width, height / world_height)
    matrix: Matrix = translation(width / 2, height / 2) @ scaling(scale, -scale)
    return matrix


def screen_to_world(view: Matrix, pixel: Point) -> Vec2:
    """The point of the world that `view` shows at this pixel, such as the one under the mouse.

    >>> screen_to_world(fit_viewport((2, 2), (512, 512)), (512, 128))
    Vec2(1.0, 0.5)
    """
    return transform_point(inverse(view), pixel)


def wrap(position: Point, world_size: Point) -> Vec2:
    """The same place in a world whose opposite edges are joined, however far outside it was.

    A point exactly on the right or top edge comes back on the left or bottom one.

    >>> wrap((1.25, -0.5), (2, 2))
    Vec2(-0.75, -0.5)
    """
    x, y = position
    width, height = world_size
    return Vec2((x + width / 2) % width - width / 2, (y + height / 2) % height - height / 2)


def wrapped_copies(polygon: Points, world_size: Point) -> list[Floats]:
    """The polygon, then a copy on the far side of each edge it sticks out of: 1, 2 or 4 arrays.

    Touching an edge is not sticking out. The polygon should be smaller than the world.

    >>> for copy in wrapped_copies([(4, 0), (6, 0), (4, 1)], (10, 10)):
    ...     print(copy.tolist())
    [[4.0, 0.0], [6.0, 0.0], [4.0, 1.0]]
    [[-6.0, 0.0], [-4.0, 0.0], [-6.0, 1.0]]
    """
    corners = np.array(polygon, dtype=float)
    width, height = world_size
    xs, ys = corners.T.tolist()
    x_shifts, y_shifts = [0.0], [0.0]
    if max(xs) > width / 2:
        x_shifts.append(-width)
    elif min(xs) < -width / 2:
        x_shifts.append(width)
    if max(ys) > height / 2:
        y_shifts.append(-height)
    elif min(ys) < -height / 2:
        y_shifts.append(height)
    return [corners + np.array([dx, dy]) for dy in y_shifts for dx in x_shifts]


def scroll_offsets(distance: float, image_height: float) -> tuple[float, float]:
    """The two y positions, upper first, at which to draw an image scrolled down by `distance`.

    The copies meet with no seam, and cover any screen that is no taller than the image.

    >>> scroll_offsets(distance=650, image_height=600)
    (-550, 50)
    """
    lower = distance % image_height
    return lower - image_height, lower
