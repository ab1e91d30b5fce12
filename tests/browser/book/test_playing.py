"""Games and figures in the built book."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from arcadelib import games
from arcadelib.exercises.course import Course
from tests.browser.book.reader import PHONE, Reader
from tests.browser.stage import Stage, wait_until

START_CHAPTER = Path(__file__).with_name("start_chapter.js").read_text("utf-8")


def picture(stage):
    return stage.canvas.evaluate("canvas => canvas.toDataURL()")


def test_all_five_games_can_be_played_on_the_front_page(reader):
    page = reader.open("index.html")
    for name in games.__all__:
        page.get_by_role("radio", name=name).check()
        stage = Stage(page.locator(f"#{name.lower()} .arcade-stage"))
        stage.play()
        page.keyboard.press("Enter")
        page.keyboard.down("ArrowUp")
        first = picture(stage)
        wait_until(lambda stage=stage, first=first: picture(stage) != first)
        page.keyboard.up("ArrowUp")
        stage.press("Play or pause")
        stage.wait_for("paused")
        expect(stage.error).to_be_hidden()
    with page.expect_download() as saving:
        stage.press("Save a replay")
    assert '"enter"' in saving.value.path().read_text("utf-8")


@pytest.fixture(scope="module")
def one_python(browser, book_address):
    reader = Reader(browser, book_address)
    yield reader.open("glossary.html")
    reader.context.close()


@pytest.mark.parametrize("lesson", Course().lessons_with_notebooks)
def test_in_each_chapter_every_stage_starts_and_every_solution_passes(one_python, lesson):
    assert one_python.evaluate(START_CHAPTER, lesson) == []


def test_figures_wake_when_seen_and_follow_drags_and_knobs(reader):
    page = reader.open("01_vectors.html")
    cell = reader.cell_with("play(figures.Add)")
    height = cell.bounding_box()["height"]
    stage = reader.live_stage(cell)
    assert cell.bounding_box()["height"] == pytest.approx(height, abs=1), "the page jumped"
    before = picture(stage)
    stage.node.get_by_role("slider").first.fill("-1")
    wait_until(lambda: picture(stage) != before)

    cell = reader.cell_with("velocity = Vec2(30, -40)")
    cell.get_by_role("button", name="Edit").click()
    reader.run(cell, DRAGGED)
    stage = reader.live_stage(cell)
    stage.node.scroll_into_view_if_needed()
    page.mouse.move(*stage.point(100, 100))
    page.mouse.down()
    page.mouse.move(*stage.point(300, 200), steps=4)
    page.mouse.up()
    stage.wait_for_pixel(325, 200, (255, 0, 0))

    pixel = "from arcadelib import simulate\nprint(simulate(Dragged).image()[100, 125])"
    expect(reader.run(cell, DRAGGED.replace("play(Dragged)", pixel))).to_have_text("[255 0 0]")

    cell.get_by_role("button", name="Reset").click()
    cell.get_by_role("button", name="Run").click()
    expect(cell.locator(".cell-output")).to_have_text("30 -40")


DRAGGED = """from arcadelib import Figure, Handle
class Dragged(Figure):
    spot = Handle((100, 100))
    def draw(self, screen): screen.circle(self.spot, 40, "red")
play(Dragged)"""


def test_on_a_phone_a_game_has_touch_controls_and_figures_respect_reduced_motion(
    new_reader, book_address
):
    reader = new_reader(book_address, reduced_motion="reduce", **PHONE)
    page = reader.open("01_vectors.html")
    reader.live_stage(reader.cell_with("play(figures.Arrival)")).wait_for("paused")
    reader.open("index.html")
    stage = reader.live_stage(page.locator(".arcade .cell").first)
    stage.node.get_by_role("button", name="enter").tap()
    stage.wait_for("running")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_if_python_cannot_load_the_poster_says_so_and_a_click_tries_again(reader):
    reader.context.route("**/numpy.zip", lambda route: route.abort())
    page = reader.open("index.html")
    stage = Stage(page.locator(".arcade-stage").first)
    stage.wait_for("error")
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    reader.context.unroute("**/numpy.zip")
    stage.screen.focus()
    page.keyboard.press("Enter")
    stage.wait_for("running")
