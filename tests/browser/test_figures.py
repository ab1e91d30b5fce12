"""Knobs and drag handles."""

import pytest
from playwright.sync_api import expect

from tests.browser.probe import BLACK, BLUE, RED
from tests.browser.stage import wait_until
from tests.browser.test_loop import SPINNER, assert_silent

DIAL = """
from arcadelib import Choice, Figure, Handle, Slider, Toggle, button, play
class Dial(Figure):
    size, still = (400, 160), True
    radius = Slider(20, 60, 20, unit="px")
    shown = Toggle(True)
    color = Choice(["red", "blue"], label="<i>colour</i>")
    center = Handle((80, 80))
    @button("Shrink")
    def shrink(self):
        self.radius = 20
    def draw(self, screen):
        if self.shown:
            screen.circle(self.center, self.radius, self.color)
play(Dial)
"""


@pytest.fixture
def dial(notebook):
    [stage] = notebook.show(DIAL)
    stage.wait_for("running")
    return stage


def test_a_still_figure_sends_nothing_until_a_knob_moves(notebook, dial):
    notebook.page.mouse.move(0, 0)
    dial.let_frames_pass(2)
    assert_silent(notebook, dial)
    assert dial.node.get_by_role("group", name="Debugger").count() == 0

    dial.node.get_by_label("radius").fill("60")
    dial.wait_for_pixel(130, 80, RED)
    expect(dial.node).to_contain_text("60 px")
    dial.node.get_by_label("<i>colour</i>").select_option("blue")
    dial.wait_for_pixel(130, 80, BLUE)
    dial.node.get_by_label("shown").uncheck()
    dial.wait_for_pixel(130, 80, BLACK)
    dial.press("Shrink")
    expect(dial.node.get_by_label("radius")).to_have_value("20")


def test_a_handle_is_dragged_with_no_click_first(notebook, dial):
    dial.node.get_by_label("radius").fill("60")
    mouse = notebook.page.mouse
    mouse.move(*dial.point(80, 80))
    mouse.down()
    mouse.move(*dial.point(250, 80))
    mouse.up()
    dial.wait_for_pixel(300, 80, RED)
    assert dial.pixel(130, 80) == BLACK


def test_a_figure_leaves_the_keyboard_alone_until_it_is_used(notebook, dial):
    notebook.command("notebook:enter-command-mode")
    dial.screen.hover()
    notebook.page.keyboard.press("b")
    expect(notebook.cells).to_have_count(2)
    dial.node.get_by_label("radius").focus()
    for key in ("d", "d", "ArrowRight"):
        notebook.page.keyboard.press(key)
    expect(dial.node).to_contain_text("21 px")
    assert notebook.cells.count() == 2


def test_a_moving_figure_can_be_stopped_and_respects_reduced_motion(notebook):
    notebook.page.emulate_media(reduced_motion="reduce")
    [figure] = notebook.show(SPINNER)
    notebook.page.emulate_media(reduced_motion="no-preference")
    assert figure.state == "paused"
    figure.press("Play or pause")
    wait_until(lambda: notebook.value("Spinner.steps"))
    figure.press("Play or pause")
    figure.wait_for("paused")
    assert_silent(notebook, figure)


def test_no_button_or_knob_covers_the_picture(notebook):
    for figure in notebook.show(SPINNER, DIAL):
        figure.screen.hover()
        picture = figure.screen.bounding_box()
        controls = figure.node.locator("button:visible, input, select").all()
        tops = [control.bounding_box()["y"] for control in controls]
        assert min(tops) >= picture["y"] + picture["height"]
