"""Re-running, reloading, restarting and reopening."""

import pytest
from playwright.sync_api import expect

from tests.browser.lab import OVER_SUBSHELLS, jupyter_lab
from tests.browser.notebook import KERNEL, SESSION
from tests.browser.probe import GREEN, LAMP, PLAY_PROBE, RED, assert_playable
from tests.browser.stage import Stage, wait_until

CENSUS = """
import gc, ipywidgets
from arcadelib.hosts.session import Session
def census():
    gc.collect()
    sessions = sum(type(item) is Session for item in gc.get_objects())
    return sessions, len(ipywidgets.widgets.widget._instances)
"""
DROP_AT_THE_NEXT_RELEASE = f"""() => {{
    const socket = {KERNEL}._ws, send = socket.send.bind(socket);
    socket.send = (message) =>
        new TextDecoder().decode(message).includes('"up"') ? socket.close() : send(message);
}}"""
WEAK_CANVAS = "new WeakRef(document.querySelector('.arcade-stage canvas'))"
ENDINGS = {
    "crash": f"{KERNEL}.requestExecute({{ code: 'import os; os._exit(1)' }})",
    "shutdown": f"{SESSION}.shutdown()",
}


def assert_shows_the_poster(notebook):
    expect(notebook.page.get_by_role("img", name="A lamp that is green")).to_be_visible()
    expect(notebook.page.get_by_text("A still picture: no running kernel")).to_be_visible()
    expect(notebook.page.locator(".arcade-stage")).to_have_count(0)
    expect(notebook.page.get_by_text("Error displaying widget")).to_be_hidden()


def test_running_a_cell_again_or_deleting_it_frees_its_game(notebook):
    [stage] = notebook.show(CENSUS, PLAY_PROBE)
    with_one_game = notebook.value("census()")
    for _ in range(3):
        stage.play()
        notebook.run(1)
        stage.wait_for("ready")
    assert notebook.value("census()") == with_one_game
    traffic = notebook.traffic()
    stage.let_frames_pass(10)
    assert traffic()["send"] == 0
    notebook.show("pass")
    assert notebook.value("census()")[0] == 0


def test_the_page_frees_a_replaced_games_canvas(notebook, probe):
    canvas = notebook.page.evaluate_handle(WEAK_CANVAS)
    probe.play()
    for _ in range(2):  # JupyterLab remembers the last thing to have had the focus.
        notebook.run(0)
        probe.wait_for("ready")
        probe.play()

    def freed():
        notebook.page.request_gc()
        return canvas.evaluate("canvas => !canvas.deref()")

    wait_until(freed)


def test_a_second_view_shows_the_same_game(notebook, probe):
    notebook.select(0)
    notebook.command("notebook:create-output-view")
    second = Stage(notebook.page.locator(".jp-LinkedOutputView .arcade-stage")).wait_until_loaded()
    second.play()
    notebook.page.keyboard.down("w")
    probe.wait_for_pixel(*LAMP, GREEN)
    notebook.page.keyboard.up("w")
    notebook.command("application:close")
    assert_playable(probe)


def test_a_key_released_as_the_connection_drops_does_not_stay_held(notebook, probe):
    probe.play()
    notebook.page.keyboard.down("w")
    probe.wait_for_pixel(*LAMP, GREEN)
    notebook.page.evaluate(DROP_AT_THE_NEXT_RELEASE)
    notebook.page.keyboard.up("w")
    probe.wait_for_pixel(*LAMP, RED)
    assert_playable(probe)
    assert notebook.value("Probe.latest.pressed").count("w") == 2


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_kernel_that_ends_mid_game_leaves_the_poster_and_the_cell_runs_again(lab, ending):
    with lab.open(f"{ending}.ipynb") as notebook:
        [stage] = notebook.show(PLAY_PROBE)
        stage.play()
        notebook.page.keyboard.down("w")
        stage.wait_for_pixel(*LAMP, GREEN)
        notebook.page.evaluate(f"() => {{ {ENDINGS[ending]}; }}")
        assert_shows_the_poster(notebook)
        notebook.page.keyboard.up("w")
        if ending == "crash":
            notebook.page.locator(".jp-Dialog .jp-mod-accept").click()
        else:
            notebook.page.evaluate(f"() => {{ {SESSION}.changeKernel({{ name: 'python3' }}); }}")
        notebook.wait_for_kernel()
        notebook.run_all()
        assert_playable(stage.wait_until_loaded())
        assert notebook.errors == []


@pytest.mark.parametrize("missing", ["@jupyter-widgets", "anywidget", "ipycanvas"])
def test_a_front_end_without_an_extension_shows_the_poster_and_says_why(lab, missing):
    with lab.open("no-widgets.ipynb") as notebook:
        notebook.page.route(f"**/extensions/{missing}/**", lambda route: route.abort())
        notebook.reload()
        notebook.set_cells(PLAY_PROBE)
        notebook.run_all()
        notebook.value("0")  # The widget has been tried by the time that this is answered.
        assert_shows_the_poster(notebook)
        expect(notebook.page.get_by_text("where Jupyter itself is installed")).to_be_visible()


def test_a_reload_recovers_the_game_and_a_dead_kernel_leaves_its_poster(lab):
    with lab.open("lifetime.ipynb") as notebook:
        [stage] = notebook.show(PLAY_PROBE)
        expect(notebook.page.locator(".arcade-poster")).to_be_hidden()
        assert_playable(stage)
        notebook.reload()
        assert_playable(stage.wait_until_loaded())
        assert notebook.value("Probe.latest.pressed") == ["w", "w"]

        notebook.kernel("restart()")
        assert_shows_the_poster(notebook)
        notebook.reload()
        assert_shows_the_poster(notebook)
        notebook.run_all()
        assert_playable(stage.wait_until_loaded())


def test_with_subshells_a_game_plays_while_a_cell_runs_and_each_keeps_its_prints(browser, tmp_path):
    waiting_cell = """
        import time
        while "q" not in Probe.latest.pressed:
            time.sleep(0.01)
        print("from the cell")
    """
    server = jupyter_lab(tmp_path, browser, OVER_SUBSHELLS)
    with server as lab, lab.open("threads.ipynb") as notebook:
        notebook.set_cells(PLAY_PROBE, waiting_cell)
        notebook.run(0)
        [stage] = notebook.stages()
        notebook.select(1)
        notebook.page.evaluate("() => { jupyterapp.commands.execute('notebook:run-cell'); }")
        assert_playable(stage)
        notebook.page.keyboard.type("pq")
        wait_until(lambda: notebook.outputs()[-1].get("text") == "from the cell\n")
        expect(stage.prints).to_have_text("<b>printed</b>")
        notebook.page.keyboard.press("l")
        expect(stage.error).to_contain_text("Is there a loop that never ends?")
        assert notebook.errors == []
