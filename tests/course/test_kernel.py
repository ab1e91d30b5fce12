"""Every lesson runs from top to bottom in a real kernel, both untouched and solved."""

import re

import nbformat
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell

from arcadelib.exercises.key import solved_notebook
from tests.course.lessons import each_lesson

CELL_SECONDS = 180
# With no browser to ask for frames, a stage only draws its first. These play each one on.
RECORD_GAMES = """
%reset -f
import arcadelib.hosts.notebook as _host
if not hasattr(_host, "played"):
    _host.played, _host.real_play = [], _host.play
    _host.play = lambda recipe, h=_host: (h.played.append(recipe), h.real_play(recipe))
"""
PLAY_ON = """
from arcadelib.engine.simulation import drive as _drive
while _host.played:
    _run = _host.played.pop().run()
    _drive(_run, 60, autopilot=True)
    _run.frame()
"""
FORGET_GAMES = "_host.played.clear()"


def with_games_played(notebook):
    cells = [new_code_cell(RECORD_GAMES)]
    for cell in notebook.cells:
        cells.append(cell)
        if cell.cell_type == "code" and "play(" in cell.source:
            on_purpose = "fails-on-purpose" in cell.metadata.get("tags", [])
            cells.append(new_code_cell(FORGET_GAMES if on_purpose else PLAY_ON))
    return cells


def outputs(cells):
    return [output for cell in cells for output in cell.get("outputs", [])]


def stage_errors(cells):
    stages = [output.get("metadata", {}).get("arcadelib", {}) for output in outputs(cells)]
    return [f"{stage['title']}: {stage['error']}" for stage in stages if stage.get("error")]


def verdicts(cells):
    """What each `check` said, as (exercise, status)."""
    shown = [output.get("data", {}) for output in outputs(cells)]
    return {
        (data["text/plain"].split("`")[1], status[1])
        for data in shown
        if (status := re.search(r'data-status="([^"]+)"', data.get("text/html", "")))
        if status[1] not in ("hints", "map")
    }


@each_lesson
def test_runs_untouched_and_solved(lesson, tmp_path):
    untouched = with_games_played(nbformat.read(lesson.notebook, as_version=4))
    solved = with_games_played(nbformat.v4.to_notebook(solved_notebook(lesson)))
    # Starting a kernel is the slow part, so one runs both, and forgets its names in between.
    both = nbformat.v4.new_notebook()
    both.cells = untouched + solved
    NotebookClient(
        both,
        kernel_name="python3",
        timeout=CELL_SECONDS,
        resources={"metadata": {"path": str(tmp_path)}},
        store_widget_state=False,
        shutdown_kernel="immediate",
    ).execute()

    assert stage_errors(both.cells) == []
    assert verdicts(untouched) == {(name, "not started") for name in lesson.names}
    assert verdicts(solved) == {(name, "passed") for name in lesson.names}
