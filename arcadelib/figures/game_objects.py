"""Figures for the lesson on objects that are born, grow old and die."""

import math
from dataclasses import dataclass
from typing import Any

from arcadelib.engine.controls import Controls
from arcadelib.engine.game import Figure
from arcadelib.engine.knobs import Choice, Handle, Slider, button
from arcadelib.engine.palette import (
    GRID,
    MUTED,
    NIGHT,
    ORANGE,
    PANEL,
    RED,
    SLATE,
    TEAL,
    WHITE,
    YELLOW,
)
from arcadelib.engine.parts import is_stub
from arcadelib.engine.screen import Screen
from arcadelib.figures import kit
from arcadelib.figures.kit import NORMAL, SMALL, pair, short
from arcadelib.figures.timekeeping import BURST_SIDE
from arcadelib.figures.timekeeping import Blink as Blink
from arcadelib.figures.timekeeping import Filmstrip as Filmstrip
from arcadelib.figures.timekeeping import Guns as Guns
from arcadelib.games.shooter.art import explosion
from arcadelib.timing import animation_frame
from arcadelib.vector import Vec2, angle_of, polar

BURST_FRAME_TIME = 0.06


class Lifelines(Figure):
    """A turning ship fires. Beside it, each bullet's life is a bar that scrolls into the past."""

    period = Slider(0.25, 1, 0.25, step=0.25, unit="s", label="time between shots")
    lifetime = Slider(0.5, 1.5, 1, step=0.25, unit="s")
    rows, seconds_shown, speed, turn_rate = 18, 2.5, 70, 1.2

    def start(self) -> None:
        self.time = 10.1

    def update(self, dt: float, controls: Controls) -> None:
        self.time += dt

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        newest = int(self.time / self.period)
        ages = {n: self.time - n * self.period for n in range(newest - self.rows + 1, newest + 1)}
        flying = sum(age < self.lifetime for age in ages.values())
        left, right = kit.columns(screen, 2)
        with kit.pane(screen, left, f"bullets in flight: {flying}") as size:
            self._draw_sky(screen, size / 2, ages)
        with kit.pane(screen, right, "one bar for each life") as size:
            self._draw_lives(screen, size, ages)

    def _draw_sky(self, screen: Screen, center: Vec2, ages: dict[int, float]) -> None:
        kit.ship(screen, center, self.time * self.turn_rate, WHITE, 14)
        frames = explosion(BURST_SIDE)
        for age in ages.values():
            flown = 14 + self.speed * min(age, self.lifetime)
            place = center + polar((self.time - age) * self.turn_rate, flown)
            index = animation_frame(age - self.lifetime, BURST_FRAME_TIME, len(frames))
            if age < self.lifetime:
                screen.circle(place, 4, TEAL)
            elif index is not None:
                screen.sprite(frames[index], place, scale=2)

    def _draw_lives(self, screen: Screen, size: Vec2, ages: dict[int, float]) -> None:
        now, bottom = size.x - 24, size.y - 28
        zoom = now / self.seconds_shown
        burst_seconds = BURST_FRAME_TIME * len(explosion(BURST_SIDE))
        for number, age in ages.items():
            y = 10 + number % self.rows * (bottom - 12) / self.rows
            born = now - age * zoom
            died = min(born + self.lifetime * zoom, now)
            screen.line((born, y), (died, y), TEAL, width=3)
            screen.rect((died, y - 4, min(burst_seconds * zoom, now - died), 8), ORANGE)
        screen.line((now, 0), (now, bottom), WHITE)
        screen.text("now", (now, bottom + 14), WHITE, size=SMALL, align="center")
        screen.text("thin: bullet", (12, bottom + 14), TEAL, size=SMALL)
        screen.text("thick: burst", (120, bottom + 14), ORANGE, size=SMALL)


class Selves(Figure):
    """Two bullets, each with its own numbers. Updating one leaves the other where it was."""

    size = (640, 260)
    still = True
    last_x = 600

    def start(self) -> None:
        self.positions = {"a": Vec2(40, 40), "b": Vec2(40, 90)}
        self.velocities = {"a": Vec2(100, 0), "b": Vec2(160, 0)}
        self.updated = ""

    @button("a.update(0.5)")
    def update_a(self) -> None:
        self._move("a")

    @button("b.update(0.5)")
    def update_b(self) -> None:
        self._move("b")

    def _move(self, name: str) -> None:
        if self.positions[name].x + self.velocities[name].x / 2 > self.last_x:
            self.start()
        self.positions[name] += self.velocities[name] / 2
        self.updated = name

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        for (name, position), left, color in zip(
            self.positions.items(), (10, 325), (TEAL, ORANGE), strict=True
        ):
            screen.line((0, position.y), (screen.width, position.y), GRID)
            screen.circle(position, 12, color)
            screen.text(name, position, NIGHT, size=NORMAL, align="center", bold=True)
            box = (left, 130, 305, 120)
            with kit.pane(screen, box, f"{name}: a Bullet", color):
                lines = [
                    (f"position  {pair(position)}", WHITE),
                    (f"velocity  {pair(self.velocities[name])}", WHITE),
                    ("self was this one" if name == self.updated else "", YELLOW),
                ]
                kit.readout(screen, (20, 8), lines)
            if name == self.updated:
                screen.rect(box, YELLOW, width=2, rounding=6)


class Nose(Figure):
    """Two ships face a ring. One starts its shot at a fixed offset, the other at its nose."""

    size = (640, 280)
    still = True
    uses = ("muzzle",)
    target = Handle((590, 90))
    reach = 50

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        fixed, turned = Vec2(160, 150), Vec2(475, 150)
        heading = angle_of(self.target - turned)
        shots = [
            (f"position + Vec2({self.reach}, 0)", fixed, fixed + Vec2(self.reach, 0)),
            ("muzzle", turned, self.parts.muzzle(turned, heading, self.reach)),
        ]
        for box, (title, center, start) in zip(kit.columns(screen, 2), shots, strict=True):
            with kit.pane(screen, box, title):
                screen.text(f"offset {pair(start - center, 0)}", (12, 216), MUTED, size=NORMAL)
            screen.circle(center, self.reach, GRID, width=1.5)
            kit.ship(screen, center, heading, SLATE, self.reach)
            screen.circle(center, 3, WHITE)
            kit.arrow(screen, start, start + polar(heading, 45), TEAL)
            screen.circle(start, 6, TEAL)


class Fountain(Figure):
    """A fountain of the reader's own flares. Each is drawn for as long as it says it is alive."""

    size = (640, 240)
    poster_steps = 90
    lifetime = Slider(0.25, 2, 1, step=0.25, unit="s")
    kind: Any = None
    most = 200

    def start(self) -> None:
        self.flares: list[Any] = []
        self.written = self.kind is not None and not is_stub(self.kind.update)

    def update(self, dt: float, controls: Controls) -> None:
        if not self.written:
            return
        velocity = polar(self.random.uniform(-2.6, -0.55), self.random.uniform(70, 110))
        self.flares.append(self.kind(Vec2(320, 225), velocity, self.lifetime))
        for flare in self.flares:
            flare.update(dt)
        self.flares = [flare for flare in self.flares if flare.alive][-self.most :]

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        for flare in self.flares:
            screen.circle(flare.position, 3, YELLOW)
        screen.rect((308, 222, 24, 18), SLATE, rounding=3)
        note = f"{len(self.flares)} alive" if self.written else "Write Flare to light the fountain."
        screen.text(note, (14, 20), WHITE, size=NORMAL)


@dataclass(eq=False)
class _Runner:
    """A bullet that counts its updates, and dies at the last."""

    lifetime: float
    age: float = 0
    alive: bool = True

    def update(self, dt: float) -> None:
        self.age += dt
        self.alive = self.age < self.lifetime


def _remove_while_walking(things: list[_Runner], dt: float) -> list[_Runner]:
    for thing in things:
        thing.update(dt)
        if not thing.alive:
            things.remove(thing)
    return things


class Volley(Figure):
    """Six bullets set off abreast. Each time one is removed, the next in the list falls behind."""

    size = (640, 270)
    still = True
    uses = ("update_and_sweep",)
    steps = Slider(0, 8, 0)
    lifetimes = (math.inf, 2, math.inf, 4, 6, math.inf)
    left, stride = 60, 62

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        yours = self.parts.is_yours("update_and_sweep")
        sweep = self.parts.update_and_sweep if yours else _remove_while_walking
        everyone = [_Runner(lifetime) for lifetime in self.lifetimes]
        things = everyone.copy()
        for _ in range(self.steps):
            things = sweep(things, 1)
        front = self.left + self.steps * self.stride
        kit.dashed(screen, (front, 16), (front, 240))
        screen.text(
            "where they should be", (max(front, 84), 254), MUTED, size=SMALL, align="center"
        )
        for row, (name, runner) in enumerate(zip("ABCDEF", everyone, strict=True)):
            place = Vec2(self.left + runner.age * self.stride, 36 + 36 * row)
            late = self.steps - runner.age
            color = SLATE if not runner.alive else RED if late else TEAL
            screen.line((self.left, place.y), place, GRID, width=3)
            screen.circle(place, 12, color)
            screen.text(name, place, NIGHT, size=NORMAL, align="center", bold=True)
            if not runner.alive:
                note = "dead, still listed" if runner in things else "removed"
                kit.label(screen, note, place + Vec2(20, 0), MUTED, size=SMALL, align="left")
            elif late:
                note = f"{short(late)} behind"
                kit.label(screen, note, place + Vec2(20, 0), RED, size=SMALL, align="left")


class Finger(Figure):
    """A loop's finger moves along a list. After a removal, an item slides underneath it unseen."""

    size = (640, 230)
    still = True
    dying = Choice(["B", "B C", "A B C D E", "E"], label="these die")
    turns = Slider(0, 5, 0, label="turns of the loop")
    names = "ABCDE"

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        things, updated, finger = list(self.names), [], 0
        story = "The loop is about to begin."
        while finger < min(self.turns, len(things)):
            name = things[finger]
            updated.append(name)
            story = f"Slot {finger} held {name}, which was updated."
            if name in self.dying:
                things.remove(name)
                story = f"Slot {finger} held {name}, which was updated, died and was removed."
            finger += 1
        for slot in range(len(self.names)):
            center = Vec2(95 + 90 * slot, 90)
            screen.rect((center.x - 40, 55, 80, 70), PANEL, rounding=6)
            screen.text(f"slot {slot}", center - (0, 48), MUTED, size=SMALL, align="center")
            if slot < len(things):
                name = things[slot]
                note, color = ("skipped", RED) if slot < finger else ("waiting", WHITE)
                note, color = ("updated", TEAL) if name in updated else (note, color)
                screen.text(name, center - (0, 10), color, size=26, align="center", bold=True)
                screen.text(note, center + Vec2(0, 20), color, size=SMALL, align="center")
        x = 95 + 90 * finger
        kit.arrow(screen, (x, 166), (x, 132), YELLOW)
        where = "next" if finger < len(things) else "finished"
        screen.text(where, (x, 178), YELLOW, size=SMALL, align="center")
        screen.text(story, (320, 208), WHITE, size=NORMAL, align="center")


class LifeCycle(Figure):
    """The calls that two objects get. A shell's on_destroy adds a burst, which starts at once."""

    size = (640, 270)
    still = True
    LIVES = (
        ("shell", TEAL, ["start update draw", "update draw", "update on_destroy", "", ""]),
        ("burst", ORANGE, ["", "", "start draw", "update draw", "update on_destroy"]),
    )
    """The calls in each step, and in the frame that follows it."""
    ONCE = ("start", "on_destroy")
    LEFT, WIDTH = 70, 113

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        for step, _ in enumerate(self.LIVES[0][2]):
            box = (self.LEFT + step * self.WIDTH, 10, self.WIDTH - 6, 250)
            with kit.pane(screen, box, f"step {step + 1}") as space:
                for row, (_, color, calls) in enumerate(self.LIVES):
                    self.draw_calls(
                        screen, calls[step].split(), Vec2(space.x / 2, 130 * row), color
                    )
        for row, (name, color, _) in enumerate(self.LIVES):
            screen.text(name, (12, 60 + 130 * row), color, size=NORMAL, bold=True)
        x = self.LEFT + 2.5 * self.WIDTH - 3
        kit.arrow(screen, (x, 108), (x, 172), YELLOW, width=2)
        kit.label(screen, "world.add", (x, 134), YELLOW, size=SMALL)

    def draw_calls(self, screen: Screen, calls: list[str], top: Vec2, color: str) -> None:
        """A box for each call, filled in if it comes only once in a life."""
        for order, call in enumerate(calls):
            middle, once = top + Vec2(0, 22 + 32 * order), call in self.ONCE
            screen.rect((*(middle - (46, 13)), 92, 26), color, width=0 if once else 1, rounding=6)
            screen.text(call, middle, NIGHT if once else color, size=SMALL, align="center")
