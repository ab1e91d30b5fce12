import math
import re

import numpy as np
import pytest

from arcadelib import Game, Screen, Sprite, simulate
from arcadelib.hosts.headless import render

RED, BLUE, BLACK = [255, 0, 0], [0, 0, 255], [0, 0, 0]


def painted(draw, scale=1):
    screen = Screen((60, 40))
    draw(screen)
    return render(screen.frame(), scale)


@pytest.mark.parametrize("scale", [1, 2])
@pytest.mark.parametrize(
    ("draw", "area"),
    [
        (lambda s: s.rect((30, 30, -20, -10), "red"), 200),
        (lambda s: s.circle((30, 20), 15, "red"), math.pi * 15**2),
        (lambda s: s.circle((30, 20), 15, "red", width=2), 2 * math.pi * 15 * 2),
        (lambda s: s.polygon([(5, 5), (55, 5), (5, 35)], "red"), 750),
        (lambda s: s.line((10, 20), (50, 20), "red", width=4), 160 + math.pi * 4),
        (lambda s: s.rect((0, 0, 60, 40), "red", alpha=0.25), 600),
        (lambda s: s.circle((0, 0), 1e30, "red"), 2400),
        (lambda s: s.sprite(Sprite([[RED]]), (30, 20), angle=1, scale=20, alpha=0.5), 200),
    ],
)
def test_shapes_cover_their_area(draw, area, scale):
    assert painted(draw, scale)[..., 0].sum() / 255 / scale**2 == pytest.approx(area, rel=0.06)


def test_sprites_turn_from_x_towards_y():
    image = painted(
        lambda s: s.sprite(Sprite([[RED, BLUE]]), (30, 20), angle=math.pi / 2, scale=10)
    )
    assert (image[15, 30].tolist(), image[25, 30].tolist()) == (RED, BLUE)


def test_pixels_stretch_without_blur_and_clips_nest():
    def draw(screen):
        with screen.clip((10, 0, 50, 20)), screen.clip((0, 0, 40, 40)):
            screen.pixels([[RED, BLUE]])

    expected = np.zeros((40, 60, 3))
    expected[:20, 10:30], expected[:20, 30:40] = RED, BLUE
    assert (painted(draw) == expected).all()


def test_text_is_aligned_and_fades():
    solid = painted(lambda s: s.text("HH", (30, 20), align="right"))
    faint = painted(lambda s: s.text("HH", (30, 20), align="right", alpha=0.5))
    rows, columns = np.nonzero(solid[..., 0])
    assert columns.max() <= 30
    assert rows.mean() == pytest.approx(20, abs=2)
    assert faint.sum() == pytest.approx(solid.sum() / 2, rel=0.1)


@pytest.mark.parametrize(("name", "value"), [("keys", {"right"}), ("mouse", (20, 30))])
def test_input_that_is_not_a_function_is_shown_as_one(name, value):
    with pytest.raises(TypeError, match=re.escape(f"{name}=lambda step: {value}")):
        simulate(Game, **{name: value})
