import math

import numpy as np
import pytest

from arcadelib import Screen, Sprite
from arcadelib.engine.frame import Circles, Paths, Rects
from arcadelib.engine.slips import Slip

DOT = Sprite.from_text("X", {"X": "red"})
TRIANGLE = [(0, 0), (9, 0), (5, 8)]


def drawn(draw):
    screen = Screen((100, 80))
    draw(screen)
    return screen.frame()


def test_only_neighbouring_like_calls_merge_so_order_is_kept():
    def draw(screen):
        screen.circle((1, 2), 3, "red")
        screen.circle((4, 5), 6, "blue", alpha=0.5)
        screen.rect((0, 0, 5, 5), "red")
        screen.circle((1, 2), 3, "red")
        screen.circle((1, 2), 3, "red", width=2)

    batches = drawn(draw).batches
    assert [type(batch) for batch in batches] == [Circles, Rects, Circles, Circles]
    assert batches[0].circles.tolist() == [[1, 2, 3], [4, 5, 6]]
    assert batches[0].colors.tolist() == [[255, 0, 0, 255], [0, 0, 255, 128]]


@pytest.mark.parametrize(
    "matrix", [np.eye(3), [[0, -2, 5], [2, 0, 1], [0, 0, 1]], np.diag([2, 1, 1])]
)
def test_array_forms_draw_what_a_loop_draws(matrix):
    rng = np.random.default_rng(1)
    shapes, colors = rng.uniform(1, 50, (5, 3, 2)), rng.integers(0, 256, (5, 3))

    def loop(screen):
        with screen.transform(matrix):
            for method, arguments in [
                (screen.circle, lambda shape: (shape[0], shape[1, 0])),
                (screen.rect, lambda shape: (shape[:2].ravel(),)),
                (screen.polygon, lambda shape: (shape,)),
                (screen.line, lambda shape: shape[:2]),
            ]:
                for shape, color in zip(shapes, colors, strict=True):
                    method(*arguments(shape), color)
            for shape in shapes:
                screen.sprite(DOT, shape[0], angle=shape[1, 0])

    def arrays(screen):
        with screen.transform(matrix):
            screen.circles(shapes[:, 0], shapes[:, 1, 0], colors)
            screen.rects(shapes[:, :2].reshape(-1, 4), colors)
            screen.polygons(shapes, colors)
            screen.lines(shapes[:, :2], colors)
            screen.sprites(DOT, shapes[:, 0], angle=shapes[:, 1, 0])

    assert drawn(loop) == drawn(arrays)
    assert drawn(loop) != drawn(lambda screen: screen.clear())


def test_an_uneven_transform_squashes_circles_and_ends_with_its_block():
    def draw(screen):
        with screen.transform(np.diag([2, 1, 1])):
            screen.circle((10, 10), 5, "red")
        screen.circle((10, 10), 5, "red")

    ellipse, circle = drawn(draw).batches
    assert isinstance(ellipse, Paths)
    assert np.ptp(ellipse.points, axis=0) == pytest.approx([20, 10])
    assert circle.circles.tolist() == [[10, 10, 5]]


def test_a_frame_does_not_change_with_the_arrays_it_was_drawn_from():
    pixels, centers = np.zeros((2, 2, 3), np.uint8), np.zeros((2, 2))
    frame = drawn(lambda screen: (screen.pixels(pixels), screen.circles(centers, 1, "red")))
    pixels[:], centers[:] = 9, 9
    assert not frame.batches[0].pixels[..., :3].any()
    assert not frame.batches[1].circles[:, :2].any()


def test_nothing_to_draw_is_not_an_error():
    def draw(screen):
        screen.circles([], [], [])
        screen.polygons([], "red")
        screen.polyline([(1, 1)], "red")

    assert drawn(draw).batches == ()


@pytest.mark.parametrize(
    ("draw", "message"),
    [
        (lambda s: s.circle((math.nan, 0), 3, "red"), "centre is .nan, 0.*dividing by zero"),
        (lambda s: s.circle(None, 3, "red"), "forget to `return`"),
        (lambda s: s.circle((0, 0), -1, "red"), "radius is -1"),
        (lambda s: s.circle((0, 0), 1, "ornage"), "Did you mean 'orange'"),
        (lambda s: s.circle((0, 0), 1, (300, 0, 0)), "from 0 to 255"),
        (lambda s: s.circle((0, 0), 1, "red", alpha=math.nan), "alpha must be"),
        (lambda s: s.circle((0, 0), 1, "red", width=-1), "cannot be negative"),
        (lambda s: s.rect((0, 0), "red"), "x, y, width, height"),
        (lambda s: s.polygon([1, 2, 3], "red"), "list of pairs"),
        (lambda s: s.polygon([*TRIANGLE, (math.inf, 0)], "red"), "infinity"),
        (lambda s: s.circles([(0, 0), (1, math.nan)], 1, "red"), "one of the centres is nan"),
        (lambda s: s.circles(TRIANGLE, [1, 2], "red"), "3 shapes, but 2"),
        (lambda s: s.text((5, 5), "hello"), "second argument"),
        (lambda s: s.sprite("ship.png", (0, 0)), "must be a Sprite"),
        (lambda s: s.pixels(np.zeros(9)), "height, width, 3"),
        (lambda s: Sprite.from_text("XX X", {"X": "red"}), "row 2"),
    ],
)
def test_a_slip_is_named_at_the_call(draw, message):
    with pytest.raises(Slip, match=message):
        draw(Screen((10, 10)))
