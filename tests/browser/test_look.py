"""The tool that tries a whole notebook."""

from tests.browser.look import ON_PURPOSE, problems
from tests.browser.notebook import PANEL
from tests.browser.probe import PLAY_PROBE


def test_only_a_tagged_cell_may_crash_its_game(notebook):
    stages = notebook.show(PLAY_PROBE, PLAY_PROBE)
    tag_first_cell = f"(tag) => {PANEL}.content.model.cells.get(0).setMetadata('tags', [tag])"
    notebook.page.evaluate(tag_first_cell, ON_PURPOSE)
    for stage in stages:
        stage.play()
        notebook.page.keyboard.press("x")
        stage.wait_for("error")
    [problem] = problems(notebook, stages)
    assert problem.startswith("Stage 2 (Probe) stopped")
