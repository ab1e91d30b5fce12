"""Answering exercises in the page."""

import re

from playwright.sync_api import expect

from arcadelib.exercises.course import Course
from arcadelib.exercises.work import read_saved

SWAPPED = "def polar(angle, length):\n    return Vec2(math.sin(angle), math.cos(angle)) * length"
POLAR = "def polar(angle, length):\n    return Vec2(math.cos(angle), math.sin(angle)) * length"
LENGTH = "def length(vector):\n    return math.hypot(vector.x, vector.y)"


def test_an_answer_fails_then_passes_and_is_kept_played_on_and_downloaded(reader):
    page = reader.open("01_vectors.html")
    cell = page.locator("#answer-polar")
    expect(cell.locator(".cell-solution .highlight")).to_be_hidden()
    cell.get_by_role("button", name="Check").click()
    expect(cell.locator(".arcade-feedback")).to_contain_text("not started")

    feedback = reader.run(cell, SWAPPED)
    expect(feedback.locator(".arcade-diagnosis")).to_be_visible()
    assert feedback.locator("img").evaluate("image => image.decode().then(() => image.width)")
    cell.get_by_role("button", name="Hint").click()
    expect(cell.locator(".cell-hints p:visible")).to_have_count(1)
    expect(reader.run(cell, "def polar(angle:")).to_contain_text("SyntaxError")

    figure = reader.cell_with("play(figures.Length, using=[length])")
    expect(reader.live_stage(figure).parts).to_contain_text("Ours stands in")
    expect(reader.run(cell, POLAR)).to_contain_text("passed")
    expect(reader.run(page.locator("#answer-length"), LENGTH)).to_contain_text("passed")
    expect(reader.live_stage(figure).parts).to_contain_text("Running on your length")

    page.reload()
    expect(cell.locator(".cm-content")).to_contain_text("math.cos(angle), math.sin(angle)")
    expect(page.locator(".chapter-tools")).to_contain_text(re.compile(r"2 of \d+ solved"))
    with page.expect_download() as saving:
        page.get_by_role("link", name="Download the notebook").click()
    results = read_saved(saving.value.path(), Course())[0].results()
    assert [result.exercise.name for result in results if result.passed] == ["length", "polar"]

    reader.open("00_start.html")
    progress = reader.cell_with("progress()")
    progress.scroll_into_view_if_needed()
    expect(progress).to_contain_text("You have solved 2 of")
    expect(progress.get_by_role("link", name="Vectors")).to_have_attribute(
        "href", "01_vectors.html"
    )
    progress.get_by_role("button", name="Edit").click()
    reader.run(
        progress, "from arcadelib import games, my_work\nplay(games.Asteroids, using=my_work())"
    )
    expect(reader.live_stage(progress).parts).to_contain_text(re.compile("yours: .*polar"))


def test_endless_loops_are_stopped_and_cost_no_text(reader):
    page = reader.open("01_vectors.html")
    page.clock.install()
    cell = page.locator("#answer-length")
    looping = "def length(vector):\n    while True: pass"
    expect(reader.run(cell, looping)).to_contain_text("never ends")
    stage = reader.live_stage(reader.cell_with("play(figures.Length, using=[length])"))
    expect(stage.error).to_contain_text("while True: pass")

    # No signal interrupts one long call into C, so the page must replace the whole worker.
    reader.write(cell, "import itertools\nsum(itertools.repeat(0))")
    page.keyboard.press("Shift+Enter")
    page.clock.run_for(20_000)
    expect(cell.locator(".cell-error")).to_contain_text("Python was restarted")
    expect(cell.locator(".cm-content")).to_contain_text("itertools.repeat")
    expect(reader.run(cell, LENGTH)).to_contain_text("passed")
    expect(stage.parts).to_contain_text("Running on your length")
