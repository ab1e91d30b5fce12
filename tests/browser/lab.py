"""A real JupyterLab server and a real browser, for tests and for `look`.

Everything here waits for a condition, never for a length of time, so a slow machine is only slow.
"""

import json
import os
import secrets
import shutil
import subprocess
import sys
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import nbformat

import arcadelib.hosts.notebook
from tests.browser.notebook import Notebook
from tests.browser.stage import PATIENCE_MS, wait_until

HOW_TO_GET_CHROMIUM = (
    "Browser tests need Chromium. Install your system's package, "
    "or run `python -m playwright install chromium`."
)
SETTINGS = {
    "@jupyterlab/apputils-extension:notification": {"fetchNews": "false"},
    "@jupyterlab/docmanager-extension:plugin": {"autosave": False},
    "@jupyterlab/apputils-extension:themes": {"adaptive-theme": True},
}
OVER_SUBSHELLS = {
    "@jupyterlab/apputils-extension:kernels-settings": {"commsOverSubshells": "perComm"}
}
OFFLINE = (
    "--LabApp.extension_manager=readonly",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
)
NOTEBOOK_PAGES = {"jupyterlab": "lab/workspaces/{workspace}/tree", "notebook": "notebooks"}


def find_chromium(playwright):
    """The system's Chromium or Playwright's own, or None."""
    names = ("chromium", "chromium-browser", "google-chrome", playwright.chromium.executable_path)
    return next(filter(None, map(shutil.which, names)), None)


def private_jupyter(folder, settings=None):
    """Environment variables that keep a server's settings and state in `folder`."""
    extensions = folder / "config" / "jupyter_server_config.d"
    extensions.mkdir(parents=True)
    shutil.copy(Path(arcadelib.hosts.notebook.__file__).with_name("server.json"), extensions)
    for name, values in (SETTINGS | (settings or {})).items():
        path = folder / "settings" / f"{name.replace(':', '/')}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(values), encoding="utf-8")
    return {
        # So that a cell can import games from the tests.
        "PYTHONPATH": str(Path(__file__).parents[2]),
        # Or every server and kernel would compile all that it imports again.
        "PYTHONDONTWRITEBYTECODE": "",
        "JUPYTER_CONFIG_DIR": str(folder / "config"),
        "JUPYTER_DATA_DIR": str(folder / "data"),
        "JUPYTER_RUNTIME_DIR": str(folder / "runtime"),
        "JUPYTERLAB_SETTINGS_DIR": str(folder / "settings"),
        "JUPYTERLAB_WORKSPACES_DIR": str(folder / "workspaces"),
        "IPYTHONDIR": str(folder / "ipython"),
    }


@contextmanager
def serving(command, environment, folder, log):
    """Run a server in `folder` for as long as the block lasts."""
    with log.open("wb") as output:
        server = subprocess.Popen(
            command, env=os.environ | environment, stdout=output, stderr=output, cwd=folder
        )
    try:
        yield server
    finally:
        server.terminate()
        server.wait()


@contextmanager
def jupyter_lab(folder, browser, settings=None, python=sys.executable, app="jupyterlab"):
    """A server whose files, settings and state all live in `folder`. `app` may be "notebook"."""
    root, log, token = folder / "notebooks", folder / "server.log", secrets.token_hex()
    root.mkdir(exist_ok=True)
    environment = private_jupyter(folder, settings) | {"JUPYTER_TOKEN": token}
    command = [
        *(python, "-m", app, "--no-browser", "--allow-root", "--expose-app-in-browser"),
        *("--ip=127.0.0.1", "--port=0", f"--ServerApp.root_dir={root}", *OFFLINE),
    ]
    with serving(command, environment, root, log) as server:
        port = wait_until(lambda: _port(folder / "runtime", server, log))
        yield Lab(root, f"http://127.0.0.1:{port}", token, browser, app)


def _port(runtime, server, log):
    assert server.poll() is None, log.read_text(encoding="utf-8")
    for path in runtime.glob("jpserver-*.json"):
        if text := path.read_text(encoding="utf-8"):
            return json.loads(text)["port"]
    return None


class Lab:
    """A running server. `root` is the folder that it serves."""

    def __init__(self, root, url, token, browser, app="jupyterlab"):
        self.root, self.url, self.token, self.browser = root, url, token, browser
        self._page = NOTEBOOK_PAGES[app]

    @contextmanager
    def open(self, name, **context_options):
        """Open a notebook under `root`, made empty if there is none, in a window of its own."""
        if not (self.root / name).exists():
            kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
            blank = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell()])
            blank.metadata.kernelspec = kernel
            nbformat.write(blank, self.root / name)
        options = {"viewport": {"width": 1100, "height": 900}} | context_options
        with self.browser.new_context(**options) as context:
            context.set_default_timeout(PATIENCE_MS)
            self.prepare(context)
            page = self._page.format(workspace=secrets.token_hex(4))
            yield Notebook(context.new_page(), f"{self.url}/{page}/{name}?token={self.token}")
        self.stop_kernel(name)

    def prepare(self, context):
        """Get a new window ready to load a notebook. A plain server needs nothing."""

    def stop_kernel(self, name):
        for session in json.loads(self._api("sessions")):
            if session["path"] == name:
                self._api(f"sessions/{session['id']}", "DELETE")

    def _api(self, path, method="GET"):
        headers = {"Authorization": f"token {self.token}"}
        request = urllib.request.Request(f"{self.url}/api/{path}", None, headers, method=method)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as response:
            return response.read()
