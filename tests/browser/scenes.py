"""Pictures for comparing one host with another."""

import numpy as np

from arcadelib import Figure, Slider, Sprite

ARROW = Sprite.from_text("XX.. XXOO XX..", {"X": "cyan", "O": "magenta"})


def noise(seed):
    return np.random.default_rng(seed).integers(0, 256, (60, 340, 3), np.uint8)


class Noise(Figure):
    size, still = (340, 60), True
    pattern = Slider(0, 5, 0)

    def draw(self, screen):
        screen.pixels(noise(self.pattern))


class Beads(Figure):
    """A row of sprites that gains a new one at each step."""

    size = (340, 60)
    reds = range(20, 260, 20)

    def start(self):
        self.beads = []

    def update(self, dt, controls):
        if len(self.beads) < len(self.reds):
            self.beads.append(Sprite([[(self.reds[len(self.beads)], 0, 0)]]))

    def draw(self, screen):
        for number, bead in enumerate(self.beads):
            screen.sprite(bead, (20 + 20 * number, 30), scale=10)


class Horizon(Figure):
    """Its last point is too far away for 16-bit sixteenths of a pixel, and would wrap to x = 0."""

    size, still = (340, 60), True

    def draw(self, screen):
        screen.polyline([(x, 30) for x in (*range(200), 4096)], "red", width=6)


class Everything(Figure):
    """Every kind of batch, with `count` shapes in each, in one colour and in many."""

    size, still = (400, 400), True
    count = 2

    def draw(self, screen):
        screen.clear("#203040")
        xs = np.linspace(20, 380, self.count)
        rainbow = [(255, int(x / 2), 255 - int(x / 2)) for x in xs]
        for top, colors, alpha in [(0, "orange", 1), (140, rainbow, np.linspace(0.4, 1, len(xs)))]:
            ink = {"colors": colors, "alpha": alpha}
            screen.rects([(x, top + 4, 8, 14) for x in xs], **ink)
            screen.circles([(x, top + 32) for x in xs], 8, **ink)
            screen.circles([(x, top + 56) for x in xs], 8, width=3, **ink)
            corners = np.array([[(x - 8, top), (x + 8, top), (x, top + 16)] for x in xs])
            screen.polygons(corners + np.array([0, 70]), **ink)
            screen.polygons(corners + np.array([0, 94]), width=3, **ink)
            screen.polyline([(x, top + 120 + x % 11) for x in xs], "white", width=3)
        screen.sprite(ARROW, (30, 300), scale=10)
        screen.pixels(noise(0)[:2, :4], (140, 280, 80, 40))
        screen.sprite(ARROW, (90, 300), scale=10, angle=1, alpha=0.5)
        with screen.clip((240, 280, 40, 40)):
            screen.circle((240, 280), 60, "lime")
        screen.circle((330, 300), 20, "lime")
        screen.text("left", (10, 360), "white", size=16)
        screen.text("right", (390, 360), "yellow", size=16, align="right")
