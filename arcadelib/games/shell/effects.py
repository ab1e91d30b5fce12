"""Feedback that changes the picture and never the play: sparks, shake, flash and banners."""

import math
from dataclasses import dataclass

from arcadelib.engine import palette
from arcadelib.engine.colors import Color
from arcadelib.engine.objects import GameObject, World
from arcadelib.engine.particles import Particles
from arcadelib.engine.screen import Screen
from arcadelib.engine.timers import Countdown
from arcadelib.games.shell import lettering
from arcadelib.vector import Point, Vec2

SHAKE_SECONDS = 0.35
# In radians a second. The two differ so that the shake does not run along one line.
SHAKE_RATES = (71, 93)
FLASH_SECONDS = 0.25
FLASH_ALPHA = 0.3
BANNER_SECONDS = 1.8
BANNER_SLIDE_SECONDS = 0.25
POPUP_SECONDS = 0.8
POPUP_LIFT = 16
POPUP_RISE = 22
RING_SECONDS = 0.4


@dataclass(eq=False)
class _Fleeting(GameObject):
    position: Vec2
    color: Color
    life: Countdown

    def update(self, dt: float) -> None:
        self.life.tick(dt)
        if not self.life.running:
            self.destroy()


@dataclass(eq=False)
class _Popup(_Fleeting):
    text: str

    def draw(self, screen: Screen) -> None:
        left = self.life.fraction_left
        x, y = self.position - (0, POPUP_LIFT + POPUP_RISE * (1 - left**2))
        margin = lettering.width_of(self.text) + 2
        inside = min(max(x, margin), screen.width - margin), max(y, lettering.HEIGHT + 2)
        lettering.write(screen, self.text, inside, self.color, alpha=3 * left)


@dataclass(eq=False)
class _Ring(_Fleeting):
    radius: float

    def draw(self, screen: Screen) -> None:
        left = self.life.fraction_left
        screen.circle(self.position, self.radius * (1 - left**2), self.color, width=2, alpha=left)


class Effects:
    """Everything here is in the field's pixels. Throw sparks with `particles.burst`."""

    def __init__(self, field: tuple[int, int]) -> None:
        self.field = field
        self.particles = Particles()
        self._fleeting = World()
        self._shake, self._shake_pixels = Countdown(), 0.0
        self._flash = Countdown()
        self._flash_color: Color = palette.WHITE
        self._banner = Countdown()
        self._banner_lines = ("", "")
        self._banner_color: Color = palette.WHITE

    def shake(self, pixels: float) -> None:
        """Rattle the field: 2 is a bump, 8 a disaster. A small shake never cuts a big one short."""
        if pixels >= self._shake_pixels * self._shake.fraction_left:
            self._shake_pixels = pixels
            self._shake.start(SHAKE_SECONDS)

    def flash(self, color: Color = palette.WHITE) -> None:
        """Tint the field for a moment. One flash must end before the next, so it cannot strobe."""
        if not self._flash.running:
            self._flash_color = color
            self._flash.start(FLASH_SECONDS)

    def banner(self, text: str, caption: str = "", color: Color = palette.YELLOW) -> None:
        """Announce something, such as "WAVE 2", across the field."""
        self._banner_lines, self._banner_color = (text, caption), color
        self._banner.start(BANNER_SECONDS)

    def popup(self, text: str, position: Point, color: Color = palette.WHITE) -> None:
        """Float a few letters, such as "+10", up from just above a point."""
        self._fleeting.add(_Popup(Vec2(*position), color, Countdown(POPUP_SECONDS), text))

    def ring(self, position: Point, radius: float, color: Color = palette.WHITE) -> None:
        """Send out a shock wave."""
        self._fleeting.add(_Ring(Vec2(*position), color, Countdown(RING_SECONDS), radius))

    @property
    def offset(self) -> Vec2:
        """How far the shake has thrown the field, in whole pixels so that sprites stay sharp."""
        reach = self._shake_pixels * self._shake.fraction_left
        return Vec2(*(round(reach * math.sin(r * self._shake.remaining)) for r in SHAKE_RATES))

    def update(self, dt: float) -> None:
        self.particles.update(dt)
        self._fleeting.update(dt)
        for countdown in (self._shake, self._flash, self._banner):
            countdown.tick(dt)

    def draw(self, screen: Screen) -> None:
        self.particles.draw(screen)
        self._fleeting.draw(screen)
        if self._flash.running:
            alpha = FLASH_ALPHA * self._flash.fraction_left
            screen.rect((0, 0, *self.field), self._flash_color, alpha=alpha)

    def draw_banner(self, screen: Screen) -> None:
        if not self._banner.running:
            return
        width, height = self.field
        text, caption = self._banner_lines
        entering = max(1 - (BANNER_SECONDS - self._banner.remaining) / BANNER_SLIDE_SECONDS, 0)
        leaving = max(1 - self._banner.remaining / BANNER_SLIDE_SECONDS, 0)
        middle = Vec2(width * (0.5 + entering**2 - leaving**2), height * 0.28)
        scale = lettering.fitted_scale(text, width * 0.9, height / 90)
        lettering.logo(screen, text, middle, self._banner_color, scale=scale)
        below = middle + Vec2(0, scale * lettering.HEIGHT + 4)
        screen.text(caption, below, palette.WHITE, size=14, align="center", bold=True)
