"""Prints, errors and endless loops."""

from playwright.sync_api import expect

from tests.browser.probe import GREEN, LAMP, PLAY_PROBE


def test_prints_appear_under_the_game_as_text(notebook, probe):
    probe.play()
    notebook.page.keyboard.press("p")
    expect(probe.prints).to_have_text("<b>printed</b>")


def test_a_flood_of_prints_keeps_only_the_latest(notebook):
    [stage] = notebook.show("""
        from arcadelib import Game, play
        class Chatty(Game):
            def start(self):
                for number in range(5000):
                    print(number)
        play(Chatty)
    """)
    lines = stage.prints.inner_text().split()
    assert lines[-1] == "4999" and len(lines) <= 200


def test_a_broken_game_shows_the_line_and_harms_no_other(notebook):
    broken, healthy = notebook.show(
        """
        from arcadelib import Game, play
        class Lost(Game):
            size = (200, 60)
            def draw(self, screen):
                screen.circle((float("nan"), 0), 5, "red")
        play(Lost)
        """,
        PLAY_PROBE,
    )
    assert broken.state == "error"
    expect(broken.error).to_contain_text('line 5, in draw: screen.circle((float("nan")')
    healthy.play()
    notebook.page.keyboard.down("w")
    healthy.wait_for_pixel(*LAMP, GREEN)
    notebook.page.keyboard.up("w")


def test_a_crash_keeps_the_keyboard_and_restart_clears_it(notebook, probe):
    probe.play()
    notebook.page.keyboard.press("x")
    probe.wait_for("error")
    expect(probe.error).to_contain_text("RuntimeError: crashed on purpose")
    notebook.page.keyboard.type("dda")
    probe.press("Restart")
    probe.wait_for("running")
    expect(probe.error).to_be_hidden()
    assert notebook.cells.count() == 1


def test_an_endless_loop_is_stopped_and_the_kernel_keeps_its_variables(notebook):
    [stage] = notebook.show("treasure = 42", PLAY_PROBE)
    stage.play()
    notebook.page.keyboard.press("l")
    stage.wait_for("error")
    expect(stage.error).to_contain_text("Is there a loop that never ends?")
    assert notebook.value("treasure") == 42
