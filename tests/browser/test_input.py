"""Keys, mouse, touch and focus."""

import pytest
from playwright.sync_api import expect

from tests.browser.probe import GREEN, LAMP, PLAY_PROBE, RED
from tests.browser.stage import wait_until


def test_a_game_waits_for_a_click_then_follows_the_keys(notebook, probe):
    assert probe.state == "ready"
    expect(probe.node.get_by_text("Click to play")).to_be_visible()
    assert notebook.value("Probe.latest.steps") == 0
    probe.play()
    notebook.page.keyboard.down("ArrowLeft")
    probe.wait_for_pixel(*LAMP, GREEN)
    notebook.page.keyboard.up("ArrowLeft")
    probe.wait_for_pixel(*LAMP, RED)
    assert notebook.value("Probe.latest.pressed") == ["left"]


def test_keys_never_reach_jupyterlab_until_escape(notebook, probe):
    probe.play()
    for key in ("a", "d", "d", "m", "Shift+Enter", "Space", "ArrowDown"):
        notebook.page.keyboard.press(key)
    expected = ["a", "d", "d", "m", "shift", "enter", "space", "down"]
    wait_until(lambda: notebook.value("Probe.latest.pressed") == expected)
    assert (notebook.cells.count(), probe.state) == (1, "running")

    notebook.page.keyboard.press("Escape")
    probe.wait_for("paused")
    notebook.page.keyboard.press("b")
    expect(notebook.cells).to_have_count(2)


def test_a_key_released_under_shift_does_not_stick(notebook, probe):
    probe.play()
    keyboard = notebook.page.keyboard
    keyboard.down("KeyW")
    probe.wait_for_pixel(*LAMP, GREEN)
    keyboard.down("Shift")
    keyboard.up("KeyW")
    keyboard.up("Shift")
    probe.wait_for_pixel(*LAMP, RED)


def test_losing_focus_pauses_and_lets_go_of_every_key(notebook, probe):
    probe.play()
    notebook.page.keyboard.down("w")
    probe.wait_for_pixel(*LAMP, GREEN)
    notebook.cells.locator(".cm-content").click()
    probe.wait_for("paused")
    notebook.page.keyboard.up("w")
    steps = notebook.value("Probe.latest.steps")
    probe.let_frames_pass(10)
    assert notebook.value("Probe.latest.steps") == steps
    probe.play()
    probe.wait_for_pixel(*LAMP, RED)


def test_a_right_click_reaches_the_game_and_opens_no_menu(notebook, probe):
    probe.play()
    notebook.page.mouse.click(*probe.point(300, 40), button="right")
    [click] = wait_until(lambda: notebook.value("Probe.latest.clicks"))
    assert click == pytest.approx((300, 40), abs=1)
    assert notebook.page.locator(".lm-Menu").count() == 0
    assert probe.state == "running"


def test_a_game_can_be_started_from_the_keyboard(notebook, probe):
    expect(probe.node.get_by_role("img", name="A lamp that is green")).to_be_visible()
    probe.screen.focus()
    assert probe.state == "ready"
    notebook.page.keyboard.press("Enter")
    probe.wait_for("running")


def test_a_sound_plays_each_time_and_the_best_score_outlives_the_game(notebook, probe):
    notebook.page.evaluate(
        """() => {
            const { start } = AudioBufferSourceNode.prototype;
            window.heard = [];
            AudioBufferSourceNode.prototype.start = function () {
                heard.push(this.buffer.duration);
                start.call(this);
            };
        }"""
    )
    probe.play()
    for count in (1, 2):
        notebook.page.keyboard.press("s")
        notebook.page.wait_for_function(f"heard.length === {count}")
    assert notebook.page.evaluate("heard") == pytest.approx([0.2, 0.2])
    notebook.show(PLAY_PROBE)
    assert notebook.value("Probe.latest.best_score") == 20


def test_on_a_phone_the_stage_shrinks_stays_sharp_and_takes_touches(lab):
    phone = {"viewport": {"width": 400, "height": 800}, "device_scale_factor": 3, "has_touch": True}
    with lab.open("phone.ipynb", **phone) as notebook:
        [stage] = notebook.show(PLAY_PROBE)
        box = stage.screen.bounding_box()
        assert box["width"] < 360 and box["x"] + box["width"] <= 400
        pixels = pytest.approx(box["width"] * 3, abs=2)
        wait_until(lambda: stage.canvas.evaluate("canvas => canvas.width") == pixels)
        stage.screen.tap()
        stage.wait_for("running")
        stage.node.get_by_role("button", name="left").tap()
        wait_until(lambda: notebook.value("Probe.latest.pressed") == ["left"])
        assert stage.state == "running"
