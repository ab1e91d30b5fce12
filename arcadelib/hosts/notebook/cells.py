"""Games in cells' outputs. Running a cell again, or deleting it, frees the games it made."""

from collections import defaultdict
from typing import Any

from IPython.core.getipython import get_ipython

from arcadelib.engine.run import Recipe
from arcadelib.hosts.notebook.poster import Poster
from arcadelib.hosts.notebook.quiet import allow_quiet_requests
from arcadelib.hosts.notebook.widget import StageWidget
from arcadelib.hosts.session import Session

WIDGET_TYPE = "application/vnd.jupyter.widget-view+json"
COVER_SECONDS = 0.1

_stages: defaultdict[str, list[StageWidget]] = defaultdict(list)


def show_in_cell(recipe: Recipe, shell: Any) -> None:
    session = Session(recipe, cover_seconds=COVER_SECONDS)
    poster = Poster(session)
    stage = StageWidget(session, poster.address)
    allow_quiet_requests(shell.kernel)
    # Registering the same function again changes nothing.
    shell.events.register("pre_run_cell", _free_replaced_games)
    _stages[_request_details(shell).get("cellId", "")].append(stage)
    view = {"model_id": stage.model_id, "version_major": 2, "version_minor": 0}
    # Two outputs, because JupyterLab never falls back from a dead widget to its picture.
    shell.display_pub.publish(*poster.output())
    shell.display_pub.publish({WIDGET_TYPE: view, "text/plain": ""})


def _free_replaced_games(cell: Any) -> None:
    details = _request_details(get_ipython())
    for cell_id in filter(None, [cell.cell_id, *details.get("deletedCells", ())]):
        for stage in _stages.pop(cell_id, ()):
            stage.close()


def _request_details(shell: Any) -> dict[str, Any]:
    """What the front end said about the cell that is running."""
    details: dict[str, Any] = shell.get_parent().get("metadata", {})
    return details
