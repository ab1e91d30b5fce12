"""ipycanvas draws what the headless host draws."""

import io
from base64 import b64decode

import numpy as np
import pytest
from PIL import Image

from arcadelib import simulate
from arcadelib.hosts.notebook.widget import module_address
from tests.browser import scenes

# Paints only at every fourth repaint, so that most frames are covered unseen.
COVER_FRAMES = """async (address) => {
    const { prototype } = (await import(address)).Pacer, { take } = prototype;
    let repaints = 0;
    prototype.take = function () { return ++repaints % 4 ? [] : this.waiting.splice(0); };
    return () => { prototype.take = take; };
}"""


def picture(stage):
    address = stage.canvas.evaluate("canvas => canvas.toDataURL()")
    return np.array(Image.open(io.BytesIO(b64decode(address.split(",")[1]))).convert("RGB"))


def show(notebook, call):
    imports = "from arcadelib import play\nfrom tests.browser.scenes import *"
    [stage] = notebook.show(f"{imports}\n{call}")
    return stage


@pytest.mark.parametrize("count", [2, 20, 120], ids=["plain", "batched", "compact"])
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


def test_a_sprite_shows_even_if_the_frame_that_brought_it_never_did(notebook):
    undo = notebook.page.evaluate_handle(COVER_FRAMES, module_address("pacer.js"))
    try:
        stage = show(notebook, "play(Beads)")
        for number, red in enumerate(scenes.Beads.reds):
            stage.wait_for_pixel(20 + 20 * number, 30, (red, 0, 0))
    finally:
        undo.evaluate("undo => undo()")


def test_a_long_line_keeps_its_shape_when_it_reaches_far_off_the_screen(notebook):
    stage = show(notebook, "play(Horizon)")
    assert stage.pixel(330, 30) == (255, 0, 0) and stage.pixel(330, 10) == (0, 0, 0)
