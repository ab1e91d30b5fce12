"""Each check starts its own server and browser. It raises if it fails."""

from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Playwright

from tests.browser.lab import HOW_TO_GET_CHROMIUM, OVER_SUBSHELLS, find_chromium, jupyter_lab
from tests.browser.probe import PLAY_PROBE, assert_playable
from tests.classroom import endurance
from tests.classroom.cost import measure_cost
from tests.classroom.environments import python_with
from tests.classroom.firefox import headless_firefox, smoke_test_in_firefox
from tests.classroom.hub import jupyter_hub

NEWEST_PYTHON = "3.15"
VERSIONS = """
import platform
from importlib.metadata import distributions
installed = {package.name: package.version for package in distributions()}
installed["python"] = platform.python_version()
"""
REPORTED = ("python", "ipykernel", "jupyterlab", "notebook", "jupyterhub")


class Bench(NamedTuple):
    """What a check works with: an empty folder, and browsers."""

    folder: Path
    playwright: Playwright

    def chromium(self):
        path = find_chromium(self.playwright)
        assert path, HOW_TO_GET_CHROMIUM
        return self.playwright.chromium.launch(executable_path=path)

    @contextmanager
    def notebook(self, **server_options):
        server = jupyter_lab(self.folder, self.chromium(), **server_options)
        with server as lab, lab.open("check.ipynb") as notebook:
            yield notebook


def smoke_test(notebook):
    """Draw, hold a key and release it. Gives the versions of what the kernel has installed."""
    while notebook.errors:
        print(f"Before any cell ran, the front end raised {notebook.errors.pop()}")
    [stage] = notebook.show(VERSIONS, PLAY_PROBE)
    assert_playable(stage)
    assert notebook.value("Probe.latest.pressed") == ["w"]
    assert notebook.page.locator(".arcade-poster").is_hidden()
    assert not notebook.errors, notebook.errors
    installed = notebook.value("installed")
    browser = notebook.page.context.browser
    versions = [f"{name} {installed[name]}" for name in REPORTED if name in installed]
    print(*versions, f"{browser.browser_type.name} {browser.version}", sep=", ")
    return installed


def notebook7(bench):
    with bench.notebook(python=python_with("notebook>=7,<8"), app="notebook") as notebook:
        assert notebook.page.evaluate("jupyterapp.name") == "Jupyter Notebook"
        smoke_test(notebook)


def jupyterhub(bench):
    with jupyter_hub(bench.folder, bench.chromium()) as hub, hub.open("check.ipynb") as notebook:
        smoke_test(notebook)


def ipykernel6(bench):
    with bench.notebook(python=python_with("ipykernel<7")) as notebook:
        assert smoke_test(notebook)["ipykernel"].startswith("6.")


def subshells(bench):
    with bench.notebook(settings=OVER_SUBSHELLS) as notebook:
        smoke_test(notebook)
        assert notebook.value("Probe.latest.thread").startswith("subshell")


def newest_python(bench):
    with bench.notebook(python=python_with()) as notebook:
        assert smoke_test(notebook)["python"].startswith(NEWEST_PYTHON)


def firefox(bench):
    with jupyter_lab(bench.folder, None) as lab, headless_firefox(bench.folder) as browser:
        smoke_test_in_firefox(lab, browser)


def cost(bench):
    with jupyter_hub(bench.folder, bench.chromium()) as hub:
        measure_cost(hub)


def reruns(bench):
    with bench.notebook() as notebook:
        endurance.rerun_one_cell(notebook)


def long_play(bench):
    with bench.notebook() as notebook:
        endurance.play_on_and_on(notebook)


SMOKE_TESTS = (notebook7, jupyterhub, ipykernel6, subshells, newest_python, firefox)
CHECKS = {check.__name__: check for check in (*SMOKE_TESTS, cost, reruns, long_play)}
