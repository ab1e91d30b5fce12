"""Writing a site's folder, and serving it."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from arcadelib.site.cache import SiteError, source_files

MANIFEST = ".arcadelib-site"
"""Lists the files that the last build wrote, which are the only ones that the next may remove."""


@contextmanager
def new_site(out: Path) -> Iterator[Path]:
    """An empty folder to build in. On success, its files replace the last build's in `out`."""
    manifest = out / MANIFEST
    if out.exists() and not manifest.exists() and source_files(out):
        raise SiteError(f"{out} holds files that arcadelib did not write. Choose an empty folder.")
    with tempfile.TemporaryDirectory() as scratch:
        draft = Path(scratch, "site")
        draft.mkdir()
        yield draft
        earlier = set(manifest.read_text("utf-8").splitlines()) if manifest.exists() else set()
        for path in source_files(out):
            if path.relative_to(out).as_posix() in earlier:
                path.unlink()
        names = [path.relative_to(draft).as_posix() for path in source_files(draft)]
        (draft / MANIFEST).write_text("\n".join(names), "utf-8")
        (draft / ".nojekyll").touch()  # or GitHub Pages would leave out _static
        shutil.copytree(draft, out, dirs_exist_ok=True)


class _Handler(SimpleHTTPRequestHandler):
    # Windows takes its types from the registry, where a script is sometimes plain text.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
    }

    def log_message(self, format: str, *arguments: Any) -> None:
        """A line for every picture would bury the address."""


class SiteServer(ThreadingHTTPServer):
    """Serves a folder to this machine alone. Port 0 is any free port."""

    request_queue_size = 64  # a page asks for a few dozen files at once

    def __init__(self, folder: Path, port: int = 0) -> None:
        try:
            super().__init__(("127.0.0.1", port), partial(_Handler, directory=str(folder)))
        except OSError as error:
            raise SiteError(f"port {port} is not free. Choose another with --port.") from error
        self.address = f"http://127.0.0.1:{self.server_port}/"
