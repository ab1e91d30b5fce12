"""A game that shows what reached it, for tests to put in a notebook's cell."""

import threading

from arcadelib import Game, Sound, Sprite

RED, GREEN, BLUE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0)
BADGE = Sprite.from_text("XX XX", {"X": BLUE})
LAMP, BADGE_AT, OVERLAY_AT = (20, 20), (60, 20), (100, 20)
PLAY_PROBE = "from tests.browser.probe import *\nfrom arcadelib import *\nplay(Probe)"


class Probe(Game):
    """A lamp that is green while any key is held."""

    size = (360, 120)
    touch_keys = ("left", "space")
    latest = None

    def start(self):
        Probe.latest = self
        self.steps, self.held, self.pressed, self.clicks = 0, (), [], []

    def update(self, dt, controls):
        Probe.latest = self
        self.steps += 1
        self.thread = threading.current_thread().name
        self.held = controls.held_keys
        self.pressed += controls.pressed_keys
        if controls.pressed("mouse_right"):
            self.clicks.append(tuple(controls.mouse))
        if controls.pressed("p"):
            print("<b>printed</b>")
        if controls.pressed("s"):
            self.play_sound(Sound(440, seconds=0.2))
            self.best_score += 10
        if controls.pressed("x"):
            raise RuntimeError("crashed on purpose")
        while controls.pressed("l"):
            pass

    def draw(self, screen):
        screen.circle(LAMP, 10, GREEN if self.held else RED)
        screen.sprite(BADGE, BADGE_AT, scale=8)
        screen.text(f"step {self.steps}", (20, 60), "white")

    def draw_overlay(self, screen):
        screen.circle(OVERLAY_AT, 10, GREEN)


def assert_playable(stage):
    """A Probe's stage draws, and sees a key held and then released."""
    stage.play()
    stage.page.keyboard.down("w")
    stage.wait_for_pixel(*LAMP, GREEN)
    stage.page.keyboard.up("w")
    stage.wait_for_pixel(*LAMP, RED)
    assert stage.pixel(*BADGE_AT) == BLUE
