"""The widget that puts a stage on the page and answers its requests."""

import re
import threading
from base64 import b64encode
from functools import cache
from importlib import resources
from typing import Any
from uuid import uuid4

from anywidget import AnyWidget
from traitlets import Dict, List, Unicode

from arcadelib.hosts.notebook.painter import Painter
from arcadelib.hosts.session import Session

STATIC = resources.files("arcadelib.hosts") / "static"
# anywidget loads its module afresh for each widget and never frees it. This one only fetches the
# stage's, which the browser keeps a single copy of.
LOADER = """export default {
  async render(view) {
    const address = view.model.get("module");
    if (address) return (await import(address)).render(view);
  },
};"""


@cache
def module_address(name: str) -> str:
    """A `data:` address for one of our JavaScript modules, with those that it imports inside."""
    source = (STATIC / name).read_text("utf-8") + f"//# sourceURL=arcadelib/{name}"
    linked = re.sub(r'from "\./(.+?)"', lambda found: f'from "{module_address(found[1])}"', source)
    return f"data:text/javascript;base64,{b64encode(linked.encode()).decode('ascii')}"


class StageWidget(AnyWidget):
    _esm = LOADER
    _css = (STATIC / "stage.css").read_text("utf-8")
    module = Unicode().tag(sync=True)
    about = Dict().tag(sync=True)
    poster = Unicode().tag(sync=True)
    widget_ids = List(Unicode()).tag(sync=True)
    """The manager and canvas to draw with, and then the other widgets that the page must free."""

    def __init__(self, session: Session, poster: str) -> None:
        self._session: Session | None = session
        # With subshells, requests arrive on other threads than the one that runs cells.
        self._turn = threading.Lock()
        self._painter = Painter(self._answer)
        own_id = uuid4().hex
        helpers = self._painter.manager, self._painter.canvas, self._painter.layout
        super().__init__(
            model_id=own_id,
            module=module_address("notebook.js"),
            about=session.about,
            poster=poster,
            widget_ids=[*(helper.model_id for helper in helpers), own_id],
            layout=self._painter.layout,
        )

    def close(self) -> None:
        if self._session is None:
            return  # The garbage collector closes a widget again, on any thread.
        with self._turn:
            self._session = None
            self.module = self.poster = ""  # The page only frees a stage that it has shown.
            super().close()
            self._painter.close()

    def _answer(self, request: dict[str, Any]) -> None:
        with self._turn:
            if self._session is None:
                return
            if any(name == "hello" for name, *_ in request["commands"]):
                self._painter.forget_pictures()
            frame, status = self._session.answer(request)
            # Not "id": ipykernel would keep each one, waiting for an answer that never comes.
            reply = {"ticket": request["ticket"], "status": status}
            self._painter.send(frame, request["scale"], reply)
