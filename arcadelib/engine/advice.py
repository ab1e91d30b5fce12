"""What to try next, for the errors that Python itself raises at a beginner's slip."""

import inspect
import re

from arcadelib.engine.controls import Controls
from arcadelib.engine.game import Game
from arcadelib.engine.screen import Screen
from arcadelib.engine.slips import did_you_mean

_WRONG_CALL = re.compile(r"Screen\.([a-z]\w*)\(\) (takes|missing|got)")
# What other game libraries call things.
_OTHER_NAMES = {"fill": "clear", "blit": "sprite", "image": "sprite", "rectangle": "rect"}


def advice_for(error: BaseException) -> str:
    """A sentence to follow the error's own message, or nothing."""
    if isinstance(error, TypeError) and (call := _WRONG_CALL.match(str(error))):
        parameters = list(inspect.signature(getattr(Screen, call[1])).parameters.values())[1:]
        needed = ", ".join(each.name for each in parameters if each.default is each.empty)
        return (
            f"Write `screen.{call[1]}({needed})`. A point or a rectangle is one argument, "
            "in brackets of its own: (x, y), or (x, y, width, height)."
        )
    if isinstance(error, AttributeError) and isinstance(error.obj, (Game, Screen, Controls)):
        name = str(error.name)
        known = [each for each in dir(error.obj) if not each.startswith("_")]
        if isinstance(error.obj, Game):
            return f"Give `self.{name}` a value in `start`.{did_you_mean(name, known, cutoff=0.8)}"
        name = re.sub(r"^(draw|fill|is|key)_", "", name)
        return did_you_mean(_OTHER_NAMES.get(name, name), known).strip()
    return ""
