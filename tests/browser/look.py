"""Run a notebook in real JupyterLab, try each game, and save pictures of the whole page.

    python -m tests.browser.look lessons/07_snake.ipynb --out pictures [--dark]

It prints each cell error, stage error and page error, and fails if there is any. A game may crash
if its cell is tagged `fails-on-purpose`.
"""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.lab import HOW_TO_GET_CHROMIUM, find_chromium, jupyter_lab

ON_PURPOSE = "fails-on-purpose"
KEYS = ("Enter", "ArrowRight", "ArrowUp", "Space")
FRAMES_PER_KEY = 8
WINDOW = {"width": 1000, "height": 1400}
OVERLAP = 60
# Otherwise JupyterLab only guesses the height of the cells that are out of view.
LAY_OUT_EVERY_CELL = {"@jupyterlab/notebook-extension:tracker": {"windowingMode": "none"}}


def try_stage(stage):
    """Let a figure run, or play a game for a moment."""
    stage.screen.scroll_into_view_if_needed()
    if "arcade-game" in stage.node.get_attribute("class"):
        stage.screen.click()
        for key in KEYS:
            stage.page.keyboard.down(key)
            stage.let_frames_pass(FRAMES_PER_KEY)
            stage.page.keyboard.up(key)
        stage.page.keyboard.press("Escape")
    stage.let_frames_pass(FRAMES_PER_KEY)


def photograph(notebook, out, stem):
    scroller = notebook.page.locator(".jp-NotebookPanel .jp-WindowedPanel-outer")
    height = scroller.evaluate("node => node.clientHeight")
    total = scroller.locator(".jp-WindowedPanel-viewport").evaluate("node => node.scrollHeight")
    for number, top in enumerate(range(0, total, height - OVERLAP), start=1):
        scroller.evaluate("(node, top) => node.scrollTo(0, top)", top)
        path = out / f"{stem}-{number:02}.png"
        scroller.screenshot(path=path)
        print(path)


def problems(notebook, stages):
    for output in notebook.outputs():
        if output["output_type"] == "error":
            yield f"A cell raised {output['ename']}: {output['evalue']}"
    for number, (stage, tags) in enumerate(zip(stages, notebook.stage_tags(), strict=True), 1):
        if stage.state == "error" and ON_PURPOSE not in tags:
            title = stage.node.get_attribute("aria-label")
            yield f"Stage {number} ({title}) stopped: {stage.error.inner_text()}"
    for error in notebook.errors:
        yield f"The page raised {error}"


def look(source, out, dark):
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        chromium = find_chromium(playwright) or sys.exit(HOW_TO_GET_CHROMIUM)
        browser = playwright.chromium.launch(executable_path=chromium)
        with jupyter_lab(Path(folder), browser, LAY_OUT_EVERY_CELL) as lab:
            shutil.copy(source, lab.root)
            scheme = "dark" if dark else "light"
            with lab.open(source.name, viewport=WINDOW, color_scheme=scheme) as notebook:
                notebook.run_all()
                stages = notebook.stages()
                for stage in stages:
                    try_stage(stage)
                photograph(notebook, out, source.stem + ("-dark" if dark else ""))
                found = list(problems(notebook, stages))
    print(*found, f"{len(stages)} stages, {len(found)} problems", sep="\n")
    return bool(found)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("notebook", type=Path)
    parser.add_argument("--out", type=Path, required=True, help="the folder for the pictures")
    parser.add_argument("--dark", action="store_true", help="use JupyterLab's dark theme")
    arguments = parser.parse_args()
    sys.exit(look(arguments.notebook, arguments.out, arguments.dark))
