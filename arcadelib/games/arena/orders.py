"""Turns the mouse and keys into orders for your fighter."""

from arcadelib.engine.controls import Controls
from arcadelib.engine.timers import Countdown
from arcadelib.games.arena.fighters import Fighter
from arcadelib.games.arena.settings import CENTER
from arcadelib.steering import input_direction

WALKING_KEYS = (("left", "a"), ("right", "d"), ("up", "w"), ("down", "s"))


class You(Fighter):
    def start(self) -> None:
        self.armed = False
        self.cooldown = Countdown()
        self.pointer = CENTER
        self.dragging = False
        """Is the left button, or a finger, still down from a press that meant "walk"?"""
        self.on_keys = False
        """Did a key set the goal?"""

    def obey(self, dt: float, controls: Controls) -> None:
        self.pointer = controls.mouse
        self.cooldown.tick(dt)
        if controls.pressed("q"):
            self.armed = True
        if self.settings.easy_controls:
            self.obey_easy_controls(dt, controls)
        elif controls.pressed("mouse_right") and not self.stunned:
            self.walk_to(self.pointer)
        if self.armed and controls.pressed("mouse_left"):
            self.throw()

    def obey_easy_controls(self, dt: float, controls: Controls) -> None:
        """For trackpads and touch screens. An order given while stunned waits, and is not lost."""
        tapped = controls.pressed("mouse_left") and not self.armed
        self.dragging = tapped or (self.dragging and controls.held("mouse_left"))
        if self.dragging or controls.held("mouse_right"):
            self.walk_to(self.pointer)
        way = input_direction(*(any(map(controls.held, keys)) for keys in WALKING_KEYS))
        if any(way):
            # Two steps ahead, so that it is still under way when this step ends.
            self.walk_to(self.position + way * (2 * self.settings.speed * dt))
        elif self.on_keys:
            self.goal = None
        self.on_keys = any(way)
        if controls.held("space"):
            self.throw()

    def throw(self) -> None:
        if not self.cooldown.running:
            self.throw_at(self.pointer)
            self.armed = False
            self.cooldown.start(self.settings.cooldown)
