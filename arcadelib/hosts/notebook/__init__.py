"""The host for Jupyter: a widget carries a Session's requests, and ipycanvas draws its frames.

Its imports wait until they are needed, because Jupyter's server loads this package as it starts.
"""

import gc
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from arcadelib.engine.run import Recipe


def play(recipe: Recipe) -> None:
    """Put the game in the output of the cell that is running."""
    from IPython.core.getipython import get_ipython

    shell = get_ipython()
    if not hasattr(shell, "kernel"):
        print(
            "play() shows a game in a notebook, and this code is not running in one. Open "
            "JupyterLab with `arcadelib start`, or run the game with no screen: "
            f"simulate({recipe.game.__name__}, steps=600)."
        )
        return
    from arcadelib.hosts.notebook.cells import show_in_cell

    _exempt_modules_from_collection()
    show_in_cell(recipe, shell)


@cache
def _exempt_modules_from_collection() -> None:
    """Or the garbage collector walks all of Jupyter now and then, which takes four frames."""
    gc.freeze()
