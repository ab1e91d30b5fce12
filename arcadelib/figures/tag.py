"""The game of the lesson on input: Tag, with its keyboard working and with it taken out."""

from dataclasses import dataclass, field

from arcadelib.engine.controls import Controls, Intent
from arcadelib.engine.game import Game
from arcadelib.engine.knobs import Slider, Toggle
from arcadelib.engine.palette import BLUE, MUTED, NIGHT, PANEL, PINK, TEAL, WHITE, YELLOW
from arcadelib.engine.screen import Screen
from arcadelib.figures import kit
from arcadelib.figures.kit import NORMAL, SMALL
from arcadelib.grid import Cell
from arcadelib.steering import input_direction, newest_direction
from arcadelib.vector import Point, Vec2, distance, dot, normalize, polar

type Event = tuple[str, str | None]

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
WASD = dict(zip("adws", ARROWS.values(), strict=True))
REPEAT_DELAY, REPEAT_INTERVAL = 30, 2
"""The steps before a held key first repeats, and between repeats."""
GRASS, MOWN, HEDGE, LEAF = "#16302a", "#1a382f", "#1f6b45", "#2f8f5b"
WIDTH, TOP, BOTTOM = 640, 44, 340
MIDDLE = Vec2(WIDTH / 2, (TOP + BOTTOM) / 2)
BUSHES = [Vec2(190, 115), Vec2(450, 115), Vec2(320, 270), Vec2(110, 280), Vec2(530, 280)]
RADIUS, BUSH, PUDDLE = 13, 24, 36
RUNNER_SPEED, IT_SPEED, WADING = 150, 190, 0.4
LEAP, MOST_LEAPS, SECONDS_PER_LEAP = 60, 6, 2
HEAD_START, PUDDLE_SECONDS, WINNING_SECONDS, CHEER_SECONDS = 1, 4, 20, 3
TRAIL_STEPS = 24
ROBOT_EFFORT, ROBOT_WARINESS = 0.8, 45
STILL = Vec2(0, 0)


@dataclass
class Player:
    """A player goes the way that `direction` says, until it is changed."""

    name: str
    color: str
    bindings: dict[str, Cell]
    leap_key: str
    position: Vec2
    facing: Vec2
    is_it: bool
    direction: Vec2 = STILL
    leaps: float = MOST_LEAPS
    frozen_for: float = 0
    score: float = 0
    trail: list[Vec2] = field(default_factory=list)
    presses: list[tuple[int, str]] = field(default_factory=list)
    """Where an input layer can keep this player's (time, key) pairs."""

    def leap(self) -> None:
        if self.leaps >= 1 and self.frozen_for <= 0:
            self.leaps -= 1
            self._go((normalize(self.direction) if any(self.direction) else self.facing) * LEAP)

    def run(self, dt: float, wading: bool) -> None:
        self.frozen_for -= dt
        self.leaps = min(self.leaps + dt / SECONDS_PER_LEAP, MOST_LEAPS)
        if any(self.direction) and self.frozen_for <= 0:
            self.facing = normalize(self.direction)
            speed = (IT_SPEED if self.is_it else RUNNER_SPEED) * (WADING if wading else 1)
            self._go(Vec2(*self.direction) * speed * dt)
        self.trail = [*self.trail[-TRAIL_STEPS:], self.position]

    def _go(self, offset: Vec2) -> None:
        x, y = self.position + offset
        x, y = min(max(x, RADIUS), WIDTH - RADIUS), min(max(y, TOP + RADIUS), BOTTOM - RADIUS)
        self.position = Vec2(x, y)
        for bush in BUSHES:
            if distance(self.position, bush) < BUSH + RADIUS:
                self.position = bush + normalize(self.position - bush) * (BUSH + RADIUS)

    def draw(self, screen: Screen) -> None:
        at, across = self.position, Vec2(-self.facing.y, self.facing.x)
        sizes = [RADIUS * age / (TRAIL_STEPS + 1) for age in range(len(self.trail))]
        screen.circles(self.trail, sizes, self.color, alpha=0.12)
        if self.name == "circle":
            screen.circle(at, RADIUS, self.color)
        else:
            screen.rect((*(at - (RADIUS, RADIUS)), 2 * RADIUS, 2 * RADIUS), self.color, rounding=4)
        eyes = [at + self.facing * 4 + across * side for side in (-5, 5)]
        screen.circles(eyes, 4, WHITE)
        screen.circles([eye + self.facing * 1.5 for eye in eyes], 2, NIGHT)
        if self.is_it:
            screen.circle(at, RADIUS + 7, YELLOW, width=2.5)
            word = "counting..." if self.frozen_for > 0 else "It"
            above = at - (0, 31)
            place = above if above.y > TOP else at + Vec2(0, 31)
            screen.text(word, place, YELLOW, size=NORMAL, align="center", bold=True)


class Tag(Game):
    """A blue circle and a pink square chase each other round the bushes on a lawn."""

    size = (WIDTH, 384)
    touch_keys = (*ARROWS, "enter")
    poster_steps = 50
    match = True
    """A match is scored, and a robot plays the square until somebody touches its keys."""

    def start(self) -> None:
        self.robot = self.match
        self._new_round()

    def _new_round(self) -> None:
        self.players = [
            Player("circle", BLUE, ARROWS, "enter", Vec2(70, 180), Vec2(1, 0), is_it=True),
            Player("square", PINK, WASD, "space", Vec2(400, 200), Vec2(-1, 0), is_it=False),
        ]
        self.puddles: list[tuple[Vec2, float]] = []
        self.over_for = 0.0

    def splash(self, point: Point) -> None:
        """Leave a puddle, which slows whoever runs through it."""
        self.puddles.append((Vec2(*point), PUDDLE_SECONDS))

    def listen(self, controls: Controls) -> None:
        for player in self.players:
            if player.is_it:
                way = newest_direction(controls.held_keys, player.bindings)
                player.direction = Vec2(*way) if way else STILL
            else:
                player.direction = input_direction(*map(controls.held, player.bindings))
            if controls.pressed(player.leap_key):
                player.leap()
        if controls.pressed("mouse_left"):
            self.splash(controls.mouse)

    def update(self, dt: float, controls: Controls) -> None:
        self.listen(controls)
        self.robot = self.robot and not any(map(controls.held, WASD))
        if self.robot:
            self._steer_robot()
        chaser, runner = sorted(self.players, key=lambda player: not player.is_it)
        if runner.score >= WINNING_SECONDS:
            self.over_for += dt
            if self.over_for > CHEER_SECONDS:
                self._new_round()
            return
        self.puddles = [(at, left - dt) for at, left in self.puddles if left > dt]
        for player in self.players:
            player.run(dt, any(distance(player.position, at) < PUDDLE for at, _ in self.puddles))
        if chaser.frozen_for <= 0 and distance(chaser.position, runner.position) < 2 * RADIUS:
            chaser.is_it, runner.is_it, runner.frozen_for = False, True, HEAD_START
        elif self.match:
            runner.score += dt

    def _steer_robot(self) -> None:
        person, robot = self.players
        if robot.is_it:
            robot.direction = Vec2(*ARROWS[_key_towards(robot, person)]) * ROBOT_EFFORT
            return
        away, inwards = normalize(robot.position - person.position), MIDDLE - robot.position
        # Fleeing in a straight line ends in a corner, so it also circles the middle of the lawn.
        around = normalize((-inwards.y, inwards.x))
        around *= 1 if dot(around, away) >= 0 else -1
        robot.direction = normalize(away + around + inwards / MIDDLE.y) * ROBOT_EFFORT
        if distance(robot.position, person.position) < ROBOT_WARINESS and robot.leaps >= MOST_LEAPS:
            robot.leap()

    def autopilot(self) -> Intent:
        return Intent([_key_towards(*self.players)])

    def draw(self, screen: Screen) -> None:
        screen.clear(GRASS)
        screen.rects([(x, TOP, 40, BOTTOM - TOP) for x in range(0, WIDTH, 80)], MOWN)
        for at, left in self.puddles:
            screen.circle(at, PUDDLE, TEAL, alpha=0.4 * min(left, 1))
            screen.circle(at, PUDDLE * (-left % 1), TEAL, width=1.5, alpha=left % 1)
        screen.circles([bush + polar(n * 0.9, 15) for bush in BUSHES for n in range(7)], 11, HEDGE)
        screen.circles([bush + polar(n * 2.1, 7) for bush in BUSHES for n in range(3)], 10, LEAF)
        screen.rect((0, 0, WIDTH, TOP), NIGHT)
        screen.rect((0, BOTTOM, WIDTH, screen.height - BOTTOM), NIGHT)
        for left, player in zip((12, 338), self.players, strict=True):
            self._draw_score(screen, left, player)
            player.draw(screen)
        for row, line in enumerate(self.captions()):
            screen.text(line, (12, BOTTOM + 13 + 18 * row), MUTED, size=SMALL)
        if self.over_for:
            winner = max(self.players, key=lambda player: player.score)
            kit.label(screen, f"The {winner.name} wins!", MIDDLE, winner.color, size=32)

    def _draw_score(self, screen: Screen, left: float, player: Player) -> None:
        name = "robot" if self.robot and player is self.players[1] else player.name
        screen.text(name, (left, 16), player.color, size=NORMAL, bold=True)
        screen.text("leaps", (left + 150, 16), MUTED, size=SMALL)
        for index in range(MOST_LEAPS):
            ready = index + 1 <= player.leaps
            screen.circle((left + 204 + 16 * index, 16), 5, player.color, width=0 if ready else 1)
        if self.match:
            screen.rect((left, 29, 290, 7), PANEL)
            screen.rect((left, 29, 290 * min(player.score / WINNING_SECONDS, 1), 7), player.color)

    def captions(self) -> tuple[str, str]:
        return (
            "Circle: arrows, Enter to leap.   Square: W A S D, Space to leap.   Click: a puddle.",
            f"Your bar fills while you are not It. The first to {WINNING_SECONDS} seconds wins.",
        )


def _key_towards(player: Player, other: Player) -> str:
    offset = other.position - player.position
    return max(ARROWS, key=lambda key: dot(ARROWS[key], offset))


def _ignoring_blur(held: set[str], events: list[Event]) -> set[str]:
    for kind, key in events:
        if key is not None:
            held = held | {key} if kind == "down" else held - {key}
    return held


def _from_two_looks(key: str, was_down: bool, events: list[Event]) -> int:
    return int(not was_down and key in _ignoring_blur(set(), events))


STAND_INS = {
    "keys_after": _ignoring_blur,
    "count_presses": _from_two_looks,
    "dash_times": lambda presses, window: [],
}
"""Each has the fault that its exercise mends, so Tag improves as the student writes them."""


class BareTag(Tag):
    """Tag with no `controls`. It is handed keys and clicks as a browser would send them."""

    match = False
    pop_ups = Toggle(False, label="pop-ups steal the focus")
    looks = Slider(2, 60, 60, step=2, unit="times a second", label="the game looks at the keys")
    box = (120, 70, 480, 288)
    """Where the stage is in an imaginary browser window."""
    STEPS_A_SECOND, POP_UP_EVERY, POP_UP_AT = 60, 240, 150
    EVENTS_SHOWN = 4

    def start(self) -> None:
        super().start()
        for name, stand_in in STAND_INS.items():
            if not self.parts.is_yours(name):
                setattr(self.parts, name, stand_in)
        self.held: set[str] = set()
        self.now = 0
        """The time, in whole milliseconds."""
        self._steps, self._focused = 0, True
        self._repeating, self._repeat_at = "", 0
        self._waiting: list[Event] = []
        self._heard: list[Event] = []

    def hear(self, events: list[Event]) -> None:
        """Called at each look, with the key events since the last one."""

    def click(self, pointer: Vec2) -> None:
        """Called for each click, with its place in the window."""

    def listen(self, controls: Controls) -> None:
        self._steps += 1
        self.now = self._steps * 1000 // self.STEPS_A_SECOND
        events, was_focused = self._key_events(controls), self._focused
        self._focused = not self.pop_ups or self._steps % self.POP_UP_EVERY < self.POP_UP_AT
        if self._focused:
            self._waiting += events
        elif was_focused:
            self._waiting.append(("blur", None))
        if self._steps * self.looks % self.STEPS_A_SECOND < self.looks:
            events, self._waiting = self._waiting, []
            self._heard = [*self._heard, *events][-self.EVENTS_SHOWN :]
            self.hear(events)
        if controls.pressed("mouse_left"):
            self.click(controls.mouse * self.box[2] / WIDTH + self.box[:2])

    def _key_events(self, controls: Controls) -> list[Event]:
        changes = [("up", key) for key in controls.released_keys]
        changes += [("down", key) for key in controls.pressed_keys]
        events: list[Event] = []
        for kind, key in changes:
            if not key.startswith("mouse"):
                events.append((kind, key))
                if kind == "down":
                    self._repeating, self._repeat_at = key, self._steps + REPEAT_DELAY
        if self._repeating in controls.held_keys and self._steps >= self._repeat_at:
            events.append(("down", self._repeating))
            self._repeat_at = self._steps + REPEAT_INTERVAL
        return events

    def draw(self, screen: Screen) -> None:
        super().draw(screen)
        if not self._focused:
            screen.rect((400, 54, 230, 54), WHITE, rounding=6)
            screen.text("Updates are ready!", (414, 72), NIGHT, size=NORMAL, bold=True)
            screen.text("This window has your keys.", (414, 92), NIGHT, size=SMALL)

    def captions(self) -> tuple[str, str]:
        return (
            "events: " + " ".join(map(str, self._heard)),
            "held:   " + ", ".join(sorted(map(str, self.held))),
        )
