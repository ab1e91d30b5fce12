"""ipycanvas draws what the headless host draws."""

import io
from base64 import b64decode

import numpy as np
import pytest
from PIL import Image

from arcadelib import simulate
from tests.browser import scenes


def picture(stage):
    address = stage.canvas.evaluate("canvas => canvas.toDataURL()")
    return np.array(Image.open(io.BytesIO(b64decode(address.split(",")[1]))).convert("RGB"))


def show(notebook, call):
    imports = "from arcadelib import play\nfrom tests.browser.scenes import *"
    [stage] = notebook.show(f"{imports}\n{call}")
    return stage


@pytest.mark.parametrize("count", [2, 40], ids=["plain commands", "batch commands"])
def test_every_kind_of_drawing_matches_the_headless_picture(notebook, count):
    seen = picture(show(notebook, f"play(Everything, count={count})"))
    expected = simulate(scenes.Everything, steps=0, count=count).image()
    # Edges are smoothed differently, so compare small squares rather than single pixels.
    difference = (seen.astype(int) - expected).reshape(-1, 10, seen.shape[1] // 10, 10, 3)
    assert abs(difference.mean(axis=(1, 3))).max() < 25


def test_pixel_buffers_arrive_without_loss_and_follow_changes(notebook):
    stage = show(notebook, "play(Noise)")
    assert np.array_equal(picture(stage), scenes.noise(0))
    stage.node.get_by_label("pattern").fill("1")
    stage.wait_for_pixel(0, 0, tuple(scenes.noise(1)[0, 0]))
    assert np.array_equal(picture(stage), scenes.noise(1))
