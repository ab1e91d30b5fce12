"""The still picture that a saved notebook keeps. It shows wherever the game cannot run."""

from base64 import b64encode
from html import escape
from typing import Any

from arcadelib.hosts.headless import png
from arcadelib.hosts.session import Session

WHY_STILL = (
    "A still picture: no running kernel is behind it, or this viewer cannot run widgets. "
    "Run the cell in JupyterLab to bring it to life. If it stays still, install arcadelib "
    "where Jupyter itself is installed, and restart Jupyter."
)
# The next output is the widget. Show it when it holds a live stage, and the poster otherwise.
STYLE = """<style>
.jp-OutputArea-child:has(.arcade-poster):has(+ * .arcade-stage),
.jp-OutputArea-child:has(.arcade-poster) + :not(:has(.arcade-stage)) { display: none; }
.arcade-poster img { max-width: 100%; height: auto; border-radius: 8px; }
</style>"""


class Poster:
    def __init__(self, session: Session) -> None:
        self._about, self._error = session.about, session.error
        self._png = b64encode(png(session.poster)).decode("ascii")
        self.address = f"data:image/png;base64,{self._png}"

    def output(self) -> tuple[dict[str, Any], dict[str, Any]]:
        """A cell output's data and metadata. `metadata["arcadelib"]["error"]` is text or None."""
        description, width = self._about["description"], self._about["size"][0]
        failure = f"{self._about['title']} stopped with an error. {self._error}"
        words = f"<pre>{escape(failure)}</pre>" if self._error else ""
        html = (
            f'{STYLE}<div class="arcade-poster">'
            f'<img src="{self.address}" width="{width}" alt="{escape(description)}">'
            f"{words}<p><small>{WHY_STILL}</small></p></div>"
        )
        data = {
            "text/html": html,
            "image/png": self._png,
            "text/plain": failure if self._error else description,
        }
        metadata = {
            "image/png": {"width": width, "alt": description},
            "arcadelib": {"title": self._about["title"], "error": self._error},
        }
        return data, metadata
