"""A student's game on a page of its own, and one scene in all three hosts."""

from pathlib import Path

import numpy as np
from playwright.sync_api import expect
from typer.testing import CliRunner

from arcadelib import simulate
from arcadelib.cli import app
from arcadelib.site.cache import source_files
from tests.browser import scenes
from tests.browser.book.reader import served
from tests.browser.stage import Stage
from tests.browser.test_drawing import picture, show
from tests.site.notebooks import write_notebook

GAME = """class Paint(Game):
    title, uses = "<b>Paint</b>", ["length"]
    def start(self): self.color = "blue"
    def update(self, dt, controls):
        if controls.pressed("space"): self.color = (SHADE * self.parts.length(Vec2(3, 4)), 0, 0)
    def draw(self, screen): screen.clear(self.color)"""


def test_a_published_game_plays_on_the_students_parts_and_keeps_their_secrets(new_reader, tmp_path):
    answers = ["def length(v): return (v.x**2 + v.y**2) ** 0.5", "def dot(a, b): return 'SECRET'"]
    write_notebook(tmp_path / "01_vectors.ipynb", *answers)
    notebook = write_notebook(
        tmp_path / "mine.ipynb",
        "from arcadelib import Game, my_work, play\nSHADE = 40  # SECRET\ndiary = 'SECRET'",
        "class Draft(Game): title = 'SECRET'\nplay(Draft)",
        GAME,
        "from arcadelib import Vec2\nplay(Paint, using=my_work())",
        "while True: print('SECRET')",
    )
    out = tmp_path / "www" / "game"
    result = CliRunner().invoke(app, ["publish", str(notebook), "--out", str(out)])
    assert result.exit_code == 0, result.output
    assert "Draft" in result.output
    assert not [path for path in source_files(out) if b"SECRET" in path.read_bytes()]

    with served(out.parent) as address:
        page = new_reader(f"{address}game/").open("")
        expect(page.get_by_role("heading")).to_have_text("<b>Paint</b>")
        stage = Stage(page.locator(".arcade-stage"))
        stage.play()
        page.keyboard.press("Space")
        stage.wait_for_pixel(5, 5, (200, 0, 0))
        expect(stage.parts).to_contain_text("1 of 1 parts are yours")


def test_a_scene_with_every_drawing_call_looks_the_same_in_all_three_hosts(reader, notebook):
    reader.open("01_vectors.html")
    cell = reader.cell_with("velocity = Vec2(30, -40)")
    cell.get_by_role("button", name="Edit").click()
    call = "play(Everything, count=12)"
    reader.run(cell, Path(scenes.__file__).read_text("utf-8") + call)
    web = picture(reader.live_stage(cell)).astype(int)
    headless = simulate(scenes.Everything, steps=0, count=12).image()
    for other in [headless, picture(show(notebook, call))]:
        # Edges are smoothed differently, so compare small squares rather than single pixels.
        squares = (web - other).reshape(-1, 10, web.shape[1] // 10, 10, 3).mean(axis=(1, 3))
        assert np.abs(squares).max() < 25
