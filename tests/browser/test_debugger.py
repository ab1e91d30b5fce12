"""The bar under a game."""

import re

from playwright.sync_api import expect

from arcadelib import simulate
from tests.browser.probe import BLACK, GREEN, LAMP, OVERLAY_AT, RED, Probe
from tests.browser.stage import wait_until


def pause(notebook, stage):
    """Pause, and give the step that the game has reached."""
    stage.press("Play or pause")
    stage.wait_for("paused")
    steps = notebook.value("Probe.latest.steps")
    wait_until(lambda: stage.step == steps)
    return steps


def light_the_lamp(notebook, stage):
    stage.play()
    wait_until(lambda: notebook.value("Probe.latest.steps") > 10)
    notebook.page.keyboard.down("w")
    stage.wait_for_pixel(*LAMP, GREEN)


def test_pause_step_and_overlay(notebook, probe):
    probe.play()
    steps = pause(notebook, probe)
    notebook.page.keyboard.down("w")
    probe.press("Step one frame")
    probe.wait_for_pixel(*LAMP, GREEN)
    notebook.page.keyboard.up("w")
    assert notebook.value("Probe.latest.steps") == steps + 1
    for color in (GREEN, BLACK):
        probe.press("Debug overlay")
        probe.wait_for_pixel(*OVERLAY_AT, color)
    assert probe.state == "paused"


def test_slow_motion_runs_fewer_steps_than_the_clock(notebook, probe):
    for _ in range(3):
        probe.press("Slow motion")
    began = notebook.page.evaluate("performance.now()")
    probe.play()
    steps = wait_until(lambda: notebook.value("Probe.latest.steps // 4 * 4"))
    seconds = (notebook.page.evaluate("performance.now()") - began) / 1000
    assert steps <= seconds * 60 / 10 + 1


def test_rewind_shows_the_past_and_play_goes_on_from_there(notebook, probe):
    light_the_lamp(notebook, probe)
    pause(notebook, probe)
    notebook.page.keyboard.up("w")
    probe.scrubber.fill("5")
    probe.wait_for_pixel(*LAMP, RED)
    probe.play()
    wait_until(lambda: notebook.value("Probe.latest.pressed") == [])
    expect(probe.notice).to_be_hidden()


def test_after_a_crash_the_moments_before_it_can_be_seen_and_played_from(notebook, probe):
    light_the_lamp(notebook, probe)
    notebook.page.keyboard.press("x")
    probe.wait_for("error")
    notebook.page.keyboard.up("w")
    probe.scrubber.fill("5")
    probe.wait_for_pixel(*LAMP, RED)
    expect(probe.error).to_be_visible()
    probe.play()
    expect(probe.error).to_be_hidden()


def test_a_saved_replay_ends_in_the_same_state(lab, notebook, probe):
    light_the_lamp(notebook, probe)
    notebook.page.keyboard.up("w")
    notebook.page.mouse.click(*probe.point(200, 50), button="right")
    clicks = wait_until(lambda: notebook.value("Probe.latest.clicks"))
    steps = pause(notebook, probe)
    probe.press("Save a replay")
    expect(probe.notice).to_contain_text("Saved")
    [name] = re.findall(r'replay="(.+)"', probe.notice.inner_text())
    game = simulate(Probe, replay=lab.root / name).game
    assert (game.steps, game.pressed, game.clicks) == (steps, ["w", "mouse_right"], clicks)
