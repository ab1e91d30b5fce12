"""One browser and one JupyterLab for the whole session, and one kernel for tests to share."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.lab import HOW_TO_GET_CHROMIUM, find_chromium, jupyter_lab
from tests.browser.probe import PLAY_PROBE


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = find_chromium(playwright)
        if chromium is None:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(HOW_TO_GET_CHROMIUM)
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="session")
def lab(browser, tmp_path_factory):
    with jupyter_lab(tmp_path_factory.mktemp("lab"), browser) as server:
        yield server


@pytest.fixture(scope="session")
def shared_notebook(lab):
    with lab.open("shared.ipynb") as opened:
        yield opened


@pytest.fixture
def notebook(shared_notebook):
    """A notebook whose kernel other tests have used. The page must raise no error."""
    shared_notebook.errors.clear()
    yield shared_notebook
    shared_notebook.set_cells("")
    assert shared_notebook.errors == []


@pytest.fixture
def probe(notebook):
    """The stage of a Probe that nobody has clicked yet."""
    [stage] = notebook.show(PLAY_PROBE)
    return stage
