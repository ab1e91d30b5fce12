"""The cells of lessons 04 and 05 that use ipycanvas directly do what their lessons say."""

import nbformat
from playwright.sync_api import expect

from tests.browser.stage import wait_until
from tests.course.lessons import COURSE

BARS = 30
REPAINTS = 40
# How many bars the browser finds standing on the canvas, at each of its next repaints.
COUNT_BARS = """async (canvas, [bars, repaints]) => {
    const counts = [];
    while (counts.length < repaints) {
        await new Promise(requestAnimationFrame);
        const { data } = canvas.getContext("2d").getImageData(0, 95, canvas.width, 1);
        const isBar = (_, bar) => data[4 * (12 * bar + 5) + 1] > 100;
        counts.push(Array(bars).fill().filter(isBar).length);
    }
    return counts;
}"""


def open_bonnet(notebook, number):
    """Run a lesson's notebook-only cells. Gives their canvas and their Run button."""
    cells = nbformat.read(COURSE.lesson(number).notebook, as_version=4).cells
    sources = [cell.source for cell in cells if "notebook-only" in cell.metadata.get("tags", [])]
    notebook.show(*sources)
    output = notebook.cells.nth(len(sources) - 1).locator(".jp-OutputArea")
    return output.locator("canvas"), output.get_by_role("button", name="Run", exact=True)


def picture(canvas):
    return canvas.evaluate("canvas => canvas.toDataURL()")


def start(canvas, run):
    before = picture(canvas)
    run.click()
    wait_until(lambda: picture(canvas) != before)


def test_a_loop_hears_its_button_only_if_it_takes_turns(notebook):
    _, run = open_bonnet(notebook, "04")
    notebook.value("globals().update(xs=[], draw=draw_ball)")
    notebook.value("globals().update(draw_ball=lambda x: (xs.append(x), draw(x)))")

    def distance_when_switched_off():
        notebook.value("xs.clear()")
        run.click()
        expect(run).to_contain_class("mod-active")
        run.click()
        wait_until(lambda: notebook.value("bool(xs) and not run.value"))
        return notebook.value("xs[-1]")

    five_seconds_of_rolling = 499
    assert distance_when_switched_off() > five_seconds_of_rolling
    notebook.page.get_by_label("take turns").check()
    assert distance_when_switched_off() < five_seconds_of_rolling


def test_flicker_is_real_and_either_buffer_cures_it(notebook):
    canvas, run = open_bonnet(notebook, "05")

    def fewest_bars():
        return min(canvas.evaluate(COUNT_BARS, [BARS, REPAINTS]))

    wait_until(lambda: fewest_bars() == BARS)
    for way in ("back buffer", "held"):
        notebook.page.get_by_role("button", name=way).click()
        start(canvas, run)
        assert fewest_bars() == BARS
        notebook.value("setattr(run, 'value', False)")
        expect(run).not_to_contain_class("mod-active")

    notebook.page.get_by_role("button", name="direct").click()
    start(canvas, run)
    wait_until(lambda: fewest_bars() < BARS)
    assert "rate exceeded" not in str(notebook.outputs())

    notebook.run(2)  # Running the loop's cell again ends the loop.
    notebook.value("globals().update(painted=[], paint_bars=lambda *_: painted.append(1))")
    wait_until(lambda: fewest_bars() == BARS)
    assert notebook.value("painted") == []
