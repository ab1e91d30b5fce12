"""The smoke test in a stock Firefox, which Playwright cannot drive, over WebDriver BiDi."""

import itertools
import json
import re
import shutil
from contextlib import closing, contextmanager

import nbformat
from websocket import create_connection

from tests.browser.lab import serving
from tests.browser.notebook import KERNEL
from tests.browser.probe import BADGE_AT, BLUE, GREEN, LAMP, PLAY_PROBE, RED, Probe
from tests.browser.stage import PATIENCE_SECONDS, wait_until

STAGE = "document.querySelector('.arcade-stage')"
# With these, Firefox asks no other host for anything.
OFFLINE_PREFERENCES = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.provider.mozilla.updateURL": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "browser.startup.homepage_override.mstone": "ignore",
    "browser.startup.page": 0,
    "browser.topsites.contile.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.dns.disablePrefetch": True,
    "network.proxy.type": 0,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}
# A released Firefox ignores the last of those without this.
ENVIRONMENT = {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}


class Firefox:
    """A tab of a running Firefox."""

    def __init__(self, socket):
        self._socket, self._ids = socket, itertools.count()
        self.version = self.call("session.new", capabilities={})["capabilities"]["browserVersion"]
        # The first tab never gets the focus, and JupyterLab then has no current notebook.
        self.tab = self.call("browsingContext.create", type="tab")["context"]

    def call(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        reply = json.loads(self._socket.recv())
        assert reply["type"] == "success", reply
        return reply["result"]

    def evaluate(self, expression):
        """The value of a JavaScript expression, or None if it throws."""
        outcome = self.call(
            "script.evaluate",
            expression=f"JSON.stringify({expression})",
            target={"context": self.tab},
            awaitPromise=False,
        )
        return json.loads(outcome.get("result", {}).get("value", "null"))

    def wait_for(self, expression, value):
        wait_until(lambda: self.evaluate(expression) == value)

    def wait_for_pixel(self, point, color):
        read = f"""((canvas, x, y, zoom = canvas.width / {Probe.size[0]}) =>
            [...canvas.getContext("2d").getImageData(x * zoom, y * zoom, 1, 1).data].slice(0, 3)
        )({STAGE}.querySelector("canvas"), ...{list(point)})"""
        self.wait_for(read, list(color))

    def click(self, element):
        box = self.evaluate(f"{element}.getBoundingClientRect()")
        x, y = int(box["x"] + box["width"] / 2), int(box["y"] + box["height"] / 2)
        click = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.act("pointer", {"type": "pointerMove", "x": x, "y": y}, *click)

    def act(self, device, *actions):
        source = {"type": device, "id": device, "actions": actions}
        self.call("input.performActions", context=self.tab, actions=[source])


@contextmanager
def headless_firefox(folder):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "Firefox is not on the PATH. On Debian, install firefox-esr."
    profile, log = folder / "profile", folder / "firefox.log"
    profile.mkdir()
    lines = [f"user_pref({json.dumps(pair)[1:-1]});" for pair in OFFLINE_PREFERENCES.items()]
    (profile / "user.js").write_text("\n".join(lines), encoding="utf-8")
    command = [program, "--headless", "--no-remote", "--profile", profile]
    with serving([*command, "--remote-debugging-port=0"], ENVIRONMENT, folder, log):
        found = wait_until(lambda: re.search(r"listening on (ws://\S+)\n", log.read_text("utf-8")))
        socket = create_connection(f"{found[1]}/session", PATIENCE_SECONDS, suppress_origin=True)
        with closing(socket):
            yield Firefox(socket)


def smoke_test_in_firefox(lab, firefox):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(PLAY_PROBE)])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, lab.root / "check.ipynb")
    address = f"{lab.url}/lab/tree/check.ipynb?token={lab.token}"
    firefox.call("browsingContext.navigate", context=firefox.tab, url=address)
    firefox.wait_for(f"{KERNEL}.status", "idle")
    firefox.wait_for("!document.querySelector('#jupyterlab-splash')", True)
    firefox.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
    firefox.wait_for(f"{STAGE}.dataset.state", "ready")
    firefox.click(f"{STAGE}.querySelector('canvas')")
    firefox.wait_for(f"{STAGE}.dataset.state", "running")
    for change, color in (("keyDown", GREEN), ("keyUp", RED)):
        firefox.act("key", {"type": change, "value": "w"})
        firefox.wait_for_pixel(LAMP, color)
    firefox.wait_for_pixel(BADGE_AT, BLUE)
    print(f"firefox {firefox.version}")
