"""Figures for the lesson on the game loop that lay time out from left to right."""

from arcadelib.engine.frame import Box
from arcadelib.engine.game import Figure
from arcadelib.engine.knobs import Slider
from arcadelib.engine.palette import BLUE, GREEN, GRID, MUTED, NIGHT, ORANGE, PINK, WHITE, YELLOW
from arcadelib.engine.screen import Screen
from arcadelib.figures import kit
from arcadelib.figures.kit import NORMAL, SMALL


def _block(screen: Screen, box: Box, color: str, text: str = "") -> None:
    """A stretch of time, a little short so that it stands apart from the next."""
    x, y, width, height = box
    screen.rect((x, y, width - 2, height), color)
    screen.text(text, (x + width / 2 - 1, y + height / 2), NIGHT, size=SMALL, align="center")


class Trips(Figure):
    """In a fifth of a second one computer adds 2 to x twelve times, and the other five times."""

    size = (640, 190)
    still = True
    SECONDS, STRIDE, WIDTH = 0.2, 2, 500

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        for row, (rate, color) in enumerate([(60, BLUE), (25, ORANGE)]):
            heading = f"a fifth of a second, at {rate} frames a second"
            with kit.pane(screen, (10, 10 + 90 * row, 620, 80), heading):
                frames = round(rate * self.SECONDS)
                width = self.WIDTH / frames
                for frame in range(frames):
                    _block(screen, (14 + frame * width, 6, width, 32), color, f"+{self.STRIDE}")
                screen.text(f"{frames * self.STRIDE} pixels", (528, 22), color, size=NORMAL)


class WriteOff(Figure):
    """Of a 93 ms frame, five steps of 10 ms are run, four are thrown away, and 3 ms are saved."""

    size = (640, 130)
    still = True
    ELAPSED, STEP, MOST_STEPS, ZOOM, LEFT = 93, 10, 5, 6, 30

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        whole, change = divmod(self.ELAPSED, self.STEP)
        shares = [
            ("run", [self.STEP] * self.MOST_STEPS, BLUE),
            ("thrown away", [self.STEP] * (whole - self.MOST_STEPS), MUTED),
            ("saved", [change], PINK),
        ]
        words = f"{self.ELAPSED} ms to spend, on at most {self.MOST_STEPS} steps of {self.STEP}"
        screen.text(words, (self.LEFT, 24), WHITE, size=NORMAL)
        x = self.LEFT
        for fate, lengths, color in shares:
            middle = x + sum(lengths) * self.ZOOM / 2
            screen.text(fate, (middle, 106), color, size=NORMAL, align="center")
            for length in lengths:
                _block(screen, (x, 48, length * self.ZOOM, 40), color, str(length))
                x += length * self.ZOOM


class LampTrial(Figure):
    """Three seconds of a lamp that changes every half second, and of WarningLamp under it."""

    size = (640, 190)
    still = True
    uses = ("WarningLamp",)
    rate = Slider(10, 120, 20, step=10, unit="frames a second", label="their computer")
    SECONDS, ZOOM, LEFT = 3, 196, 16

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        frames = range(self.SECONDS * self.rate)
        with kit.pane(screen, (10, 10, 620, 80), "when it should be lit"):
            self.strip(screen, [frame % self.rate < self.rate / 2 for frame in frames], GREEN)
        with kit.pane(screen, (10, 100, 620, 80), "when WarningLamp is lit"):
            if self.parts.is_yours("WarningLamp"):
                self.strip(screen, self.watch(len(frames)), ORANGE)

    def watch(self, frames: int) -> list[bool]:
        """Whether the student's lamp is lit in each frame."""
        lamp, seen = self.parts.WarningLamp(), []
        lamp.start()
        # Look in the middle of each frame, where rounding cannot tip the lamp either way.
        lamp.update(0.5 / self.rate)
        for _ in range(frames):
            seen.append(lamp.draw() == "lit")
            lamp.update(1 / self.rate)
        return seen

    def strip(self, screen: Screen, lit: list[bool], color: str) -> None:
        width = self.ZOOM / self.rate
        # A pixel too wide, so that no seam shows between two frames.
        boxes = [(self.LEFT + frame * width, 4, width + 1, 24) for frame in range(len(lit))]
        screen.rect((self.LEFT, 4, self.SECONDS * self.ZOOM, 24), GRID)
        screen.rects([box for box, on in zip(boxes, lit, strict=True) if on], color)
        for second in range(self.SECONDS + 1):
            place = (self.LEFT + second * self.ZOOM, 40)
            screen.text(f"{second} s", place, MUTED, size=SMALL, align="center")


class TakingTurns(Figure):
    """A slider's message waits out a loop that uses time.sleep, but is read at the next await."""

    size = (640, 260)
    still = True
    FRAMES, PERIOD, WORK, LEFT, SENT = 4, 130, 46, 14, 166

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        with kit.pane(screen, (10, 10, 620, 115), "time.sleep keeps the kernel", ORANGE):
            self.timeline(screen, "asleep", ORANGE, self.LEFT + self.FRAMES * self.PERIOD)
        with kit.pane(screen, (10, 135, 620, 115), "await lets it go", GREEN):
            self.timeline(screen, "free", GREEN, self.LEFT + self.PERIOD + self.WORK)

    def timeline(self, screen: Screen, rest: str, color: str, free_at: float) -> None:
        """The kernel's time, and under it a message that waits until the kernel is free."""
        for frame in range(self.FRAMES):
            x = self.LEFT + frame * self.PERIOD
            _block(screen, (x, 4, self.WORK, 30), BLUE, "work")
            _block(screen, (x + self.WORK, 4, self.PERIOD - self.WORK, 30), color, rest)
        end = self.LEFT + self.FRAMES * self.PERIOD
        _block(screen, (end, 4, 74, 30), GREEN, "free")
        read = free_at + 10
        screen.text("slider dragged", (self.SENT - 12, 64), YELLOW, size=NORMAL, align="right")
        screen.circle((self.SENT, 64), 5, YELLOW)
        kit.dashed(screen, (self.SENT, 64), (read, 64), YELLOW, width=2)
        kit.arrow(screen, (read, 64), (read, 36), YELLOW, width=2)
        screen.text("read", (read + 12, 56), YELLOW, size=NORMAL)
