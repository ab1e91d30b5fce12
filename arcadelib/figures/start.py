"""Figures for the first lesson."""

import math

from arcadelib.engine.controls import Controls
from arcadelib.engine.game import Figure, Game
from arcadelib.engine.knobs import Handle, Slider, button
from arcadelib.engine.palette import BLUE, GREEN, MUTED, NIGHT, ORANGE, PINK, SLATE, WHITE, YELLOW
from arcadelib.engine.screen import Screen
from arcadelib.figures import kit
from arcadelib.vector import Point, Vec2, polar


def _star(screen: Screen, center: Point) -> None:
    spikes = [polar((n / 5 - 0.5) * math.pi, 5 if n % 2 else 12) + center for n in range(10)]
    screen.polygon(spikes, YELLOW)


def _basket(screen: Screen, x: float, y: float, width: float, color: str = BLUE) -> None:
    left, right = x - width / 2, x + width / 2
    screen.polygon([(left, y), (right, y), (right - 8, y + 18), (left + 8, y + 18)], color)


class Pixels(Figure):
    """A point's x counts pixels from the left edge, and its y counts pixels down from the top."""

    size = (400, 300)
    still = True
    spot = Handle((250, 100), snap=10)

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        kit.Paper((0, 0), 50).draw(screen, numbered=0)
        x, y = self.spot
        kit.arrow(screen, (0, y), (x, y), BLUE, f"x = {x}")
        kit.arrow(screen, (x, 0), (x, y), PINK, f"y = {y}")
        screen.text("(0, 0)", (6, 14), MUTED, size=kit.NORMAL)
        screen.text("(400, 300)", (394, 286), MUTED, size=kit.NORMAL, align="right")


class ByHand(Figure):
    """A game with the clock taken out: update changes a number, and draw changes the picture."""

    size = (640, 200)
    still = True

    def start(self) -> None:
        self.star_y = self.drawn_y = 30
        self.last = "start"

    @button("Call update")
    def call_update(self) -> None:
        self.star_y += 20
        self.last = "update"

    @button("Call draw")
    def call_draw(self) -> None:
        self.drawn_y = self.star_y
        self.last = "draw"

    @button("Call start")
    def call_start(self) -> None:
        self.star_y = 30
        self.last = "start"

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        memory, picture = kit.columns(screen, 2)
        with kit.pane(screen, memory, "what the game remembers") as space:
            memo = f"star_y = {self.star_y}"
            screen.text(memo, (space.x / 2, 55), YELLOW, size=24, align="center")
            screen.text(f"last call: {self.last}", (space.x / 2, 105), MUTED, align="center")
        with kit.pane(screen, picture, "what the player sees") as space:
            _star(screen, (space.x / 2, self.drawn_y))


class Strides(Figure):
    """One second of movement, cut into steps. However many, they end in the same place."""

    size = (640, 170)
    still = True
    speed = Slider(60, 540, 300, step=30, unit="pixels a second")
    steps = Slider(1, 60, 4, label="steps in a second")

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        home, stride = Vec2(40, 115), self.speed / self.steps
        screen.line(home, home + Vec2(560, 0), SLATE)
        for mark in range(0, 600, 100):
            screen.text(mark, home + Vec2(mark, 28), MUTED, size=kit.SMALL, align="center")
        screen.circles([home + Vec2(stride * n, 0) for n in range(self.steps + 1)], 3, BLUE)
        kit.arrow(screen, home - (0, 16), home + Vec2(stride, -16), GREEN)
        _star(screen, home + Vec2(self.speed, 0))
        working = f"speed * dt = {self.speed} * 1/{self.steps} = {kit.short(stride)} pixels a step"
        kit.readout(
            screen, (34, 18), [(f"dt = 1/{self.steps} of a second", WHITE), (working, GREEN)]
        )


class Subclass(Figure):
    """Each of Catching's three methods calls on Falling's for the star, and adds the basket."""

    size = (640, 200)
    still = True
    METHODS = (
        ("start", "put the star at the top", "then place the basket"),
        ("update", "move the star down", "then steer the basket"),
        ("draw", "paint the sky and star", "then paint the basket"),
    )

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        classes = [("class Falling(Game)", 10, YELLOW), ("class Catching(Falling)", 390, BLUE)]
        for column, (heading, left, color) in enumerate(classes):
            with kit.pane(screen, (left, 10, 240, 180), heading, color):
                for row, (method, *jobs) in enumerate(self.METHODS):
                    kit.readout(screen, (16, 48 * row), [(method, WHITE), (jobs[column], color)])
        for row, (method, *_) in enumerate(self.METHODS):
            y = 68 + 48 * row
            kit.arrow(screen, (384, y), (256, y), MUTED, width=2)
            screen.text(f"super().{method}", (320, y - 16), WHITE, size=kit.SMALL, align="center")


class Basket(Figure):
    """A basket reaches half its width to each side of its middle."""

    size = (400, 170)
    still = True
    star_x = Slider(120, 280, 170, step=5, label="star_x")
    width = Slider(40, 140, 80, step=20)

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        _basket(screen, 200, 100, self.width)
        for edge in (200 - self.width // 2, 200 + self.width // 2):
            kit.dashed(screen, (edge, 40), (edge, 125))
            screen.text(edge, (edge, 136), WHITE, size=kit.NORMAL, align="center")
        screen.text("basket_x = 200", (200, 158), BLUE, size=kit.NORMAL, align="center")
        _star(screen, (self.star_x, 70))
        caught = abs(self.star_x - 200) <= self.width / 2
        verdict, color = ("caught", GREEN) if caught else ("missed", ORANGE)
        screen.text(verdict, (200, 20), color, align="center", bold=True)


class Starfall(Game):
    """Stars fall and a basket catches them, once the student has written the two rules."""

    uses = ("position_after", "is_caught")
    touch_keys = ("left", "right")
    BASKET_Y, BASKET_WIDTH, BASKET_SPEED = 270, 80, 300

    def start(self) -> None:
        self.basket_x, self.score, self.missed = 200.0, 0, 0
        self.star = Vec2(120, 70)
        self.sky = [(self.random.uniform(0, 400), self.random.uniform(0, 260)) for _ in range(40)]

    def update(self, dt: float, controls: Controls) -> None:
        parts = self.parts
        if not parts.is_yours("position_after"):
            return
        speed = (controls.held("right") - controls.held("left")) * self.BASKET_SPEED
        self.basket_x = min(max(parts.position_after(self.basket_x, speed, dt), 0), 400)
        self.star = Vec2(self.star.x, parts.position_after(self.star.y, 150 + 10 * self.score, dt))
        if self.star.y > self.BASKET_Y:
            caught = parts.is_yours("is_caught") and parts.is_caught(
                self.star.x, self.basket_x, self.BASKET_WIDTH
            )
            self.score += bool(caught)
            self.missed += not caught
            self.star = Vec2(self.random.uniform(30, 370), 0)

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        screen.circles(self.sky, 1, SLATE)
        _basket(screen, self.basket_x, self.BASKET_Y, self.BASKET_WIDTH)
        _star(screen, self.star)
        screen.text(f"caught {self.score}   missed {self.missed}", (12, 20), WHITE, bold=True)
        if not self.parts.is_yours("position_after"):
            kit.label(screen, "Nothing moves without position_after", (200, 110), ORANGE)
        elif not self.parts.is_yours("is_caught"):
            kit.label(screen, "Nothing is caught without is_caught", (200, 110), ORANGE)
