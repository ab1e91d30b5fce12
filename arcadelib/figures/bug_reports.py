"""Six classic bugs of a shooter, each running beside its repair."""

import math
from collections.abc import Callable

from arcadelib.engine.controls import Controls
from arcadelib.engine.game import Figure
from arcadelib.engine.knobs import Choice
from arcadelib.engine.palette import GREEN, GRID, MUTED, NIGHT, ORANGE, SLATE, WHITE, YELLOW
from arcadelib.engine.screen import Screen
from arcadelib.figures import kit
from arcadelib.games.shooter.art import SCALE, explosion, picture
from arcadelib.games.shooter.settings import FIELD
from arcadelib.games.shooter.things import BURST_FRAMES
from arcadelib.steering import input_direction
from arcadelib.timing import animation_frame
from arcadelib.vector import Vec2, length
from arcadelib.viewport import scroll_offsets

LOOP_SECONDS = 6
SLOW_MOTION = 10
WIDTH, MIDDLE, WINDOW_HEIGHT = 305, 152, 220
BUFFER_MEGABYTES = FIELD[0] * FIELD[1] * 4 / 1e6

# Each scene draws one pane, some seconds into its loop, and returns its caption.
Scene = Callable[[Screen, float, bool], str]


def _diagonal(screen: Screen, time: float, faulty: bool) -> str:
    start, reach = Vec2(60, 36), 150
    both_keys = Vec2(1, 1) if faulty else input_direction(False, True, False, True)
    kit.arc(screen, start, reach, 0, math.pi / 2, SLATE)
    for direction in (Vec2(1, 0), both_keys, Vec2(0, 1)):
        place = start + direction * reach * min(time % 3 / 2, 1)
        screen.line(start, place, MUTED)
        screen.sprite(picture("plane"), place, scale=SCALE)
    return f"two keys: {250 * length(both_keys):.0f} px a second"


def _burst(screen: Screen, time: float, faulty: bool) -> str:
    age = time / SLOW_MOTION
    for x, rate in ((85, 25), (220, 100)):
        frames_drawn = int(age * rate)
        index = frames_drawn if faulty else animation_frame(frames_drawn / rate, 0.04, BURST_FRAMES)
        playing = index is not None and index < BURST_FRAMES
        if index is not None and playing:
            screen.sprite(explosion(23)[index], (x, 100), scale=2 * SCALE)
        words = f"{rate} draws/s\n" + (f"picture {index}" if playing else "over")
        screen.text(words, (x, 176), MUTED, size=kit.SMALL, align="center")
    return f"{age:.2f} s after the hit (slowed down)"


def _seam(screen: Screen, time: float, faulty: bool) -> str:
    image_height, band = 320, 40
    wrap_at = WINDOW_HEIGHT if faulty else image_height
    _, lower = scroll_offsets(110 * time, wrap_at)
    for top in (lower - image_height, lower):
        for number in range(image_height // band):
            y = top + number * band
            screen.rect((0, y, WIDTH, band), GRID if number % 2 else NIGHT)
            screen.text(number * band, (30 + 32 * number, y + band / 2), WHITE, size=kit.NORMAL)
    return f"image {image_height} px high, wraps at {wrap_at}"


def _buffers(screen: Screen, time: float, faulty: bool) -> str:
    made = 1 + int(60 * time) if faulty else 1
    screen.rects([(10 + 12 * (n % 24), 20 + 12 * (n // 24), 10, 10) for n in range(made)], YELLOW)
    return f"buffers made: {made} ({made * BUFFER_MEGABYTES:.1f} MB)"


def _threads(screen: Screen, time: float, faulty: bool) -> str:
    """Drawing walks a list by index. `update` removes A: halfway through, or once it is done."""
    bullets, drawn, turns = list("ABCDE"), "", int(time * 1.3)
    for index in range(turns):
        if index == (2 if faulty else len("ABCDE")):
            bullets.remove("A")
        if index < len(bullets):
            drawn += bullets[index]
    for index, name in enumerate(bullets):
        x = 62 + 45 * index
        screen.sprite(picture("orb"), (x, 92), scale=2 * SCALE)
        screen.text(name, (x, 60), WHITE, size=kit.NORMAL, align="center")
    if 0 < turns <= len(bullets):
        x = 62 + 45 * (turns - 1)
        kit.arrow(screen, (x, 150), (x, 114), YELLOW)
        screen.text("draw", (x, 164), YELLOW, size=kit.NORMAL, align="center")
    if "A" not in bullets:
        screen.text("update removed A", (MIDDLE, 24), MUTED, size=kit.NORMAL, align="center")
    return f"drawn in this frame: {' '.join(drawn)}"


def _shared(screen: Screen, time: float, faulty: bool) -> str:
    """Only the first game fires, but each game moves and draws whatever is in its list."""
    updates = 2 if faulty else 1
    heights = [170 - updates * 60 * (time - shot) for shot in range(int(time) + 1)]
    for left, name, sees_them in ((12, "game 1", True), (158, "game 2", faulty)):
        screen.rect((left, 26, 135, 190), NIGHT)
        screen.text(name, (left + 67, 14), MUTED, size=kit.SMALL, align="center")
        screen.sprite(
            picture("plane"), (left + (40 if name == "game 1" else 100), 192), scale=SCALE
        )
        bullets = [(left + 40, y) for y in heights if y > 34 and sees_them]
        screen.sprites(picture("shot"), bullets, scale=SCALE)
    return f"updates a step, for each bullet: {updates}"


SCENES: dict[str, Scene] = {
    "1. Zigzagging is quicker": _diagonal,
    "2. Blasts are brief on my new monitor": _burst,
    "3. The sky jumps": _seam,
    "4. It stutters now and then": _buffers,
    "5. Bullets blink": _threads,
    "6. A second game is haunted": _shared,
}


class BugReports(Figure):
    """A piece of a shooter runs twice: as a player reported it, and repaired."""

    size = (640, 310)
    poster_steps = 130
    report = Choice(list(SCENES), restart=True)

    def start(self) -> None:
        self.time = 0.0

    def update(self, dt: float, controls: Controls) -> None:
        self.time = (self.time + dt) % LOOP_SECONDS

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        sides = [("as reported", ORANGE, True), ("repaired", GREEN, False)]
        for box, (heading, color, faulty) in zip(kit.columns(screen, 2), sides, strict=True):
            with kit.pane(screen, box, heading, color):
                with screen.clip((0, 0, WIDTH, WINDOW_HEIGHT)):
                    caption = SCENES[self.report](screen, self.time, faulty)
                screen.text(caption, (MIDDLE, WINDOW_HEIGHT + 21), WHITE, size=13, align="center")


class OneWorld(Figure):
    """A World made in the class body is shared by two games. Made in start, each has its own."""

    size = (640, 190)
    still = True

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        sides = [("world = World()", ORANGE, True), ("self.world = World()", GREEN, False)]
        for box, (heading, color, shared) in zip(kit.columns(screen, 2), sides, strict=True):
            with kit.pane(screen, box, heading, color):
                games = {"1": MIDDLE - 75, "2": MIDDLE + 75}
                for name, x in games.items():
                    kit.label(screen, f"game {name}", (x, 24))
                    kit.arrow(screen, (x, 40), ((x + 3 * MIDDLE) / 4 if shared else x, 88), color)
                    if not shared:
                        self._world(screen, x, f"[plane {name}]")
                if shared:
                    self._world(screen, MIDDLE, "[plane 1, plane 2]")

    def _world(self, screen: Screen, x: float, things: str) -> None:
        kit.label(screen, things, (x, 106), YELLOW)
