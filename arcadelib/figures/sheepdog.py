"""The game that opens the lesson on collision: a dog, a flock and a pen."""

from itertools import combinations

from arcadelib.collision import Rect
from arcadelib.engine.controls import Controls, Intent
from arcadelib.engine.game import Game
from arcadelib.engine.knobs import Toggle
from arcadelib.engine.palette import GREEN, MUTED, NIGHT, ORANGE, SLATE, WHITE, YELLOW
from arcadelib.engine.screen import Screen
from arcadelib.figures import kit
from arcadelib.matrix import asteroid_outline, placement
from arcadelib.motion import keep_inside
from arcadelib.steering import input_direction
from arcadelib.vector import Point, Vec2, angle_of, distance, normalize, polar

GRASS, WOOD = "#16302a", "#a9784a"
FLOCK, RADIUS = 9, 12
DOG_SPEED, SHEEP_SPEED, TROT, AMBLE = 170, 110, 70, 30
FRIGHT = 60
"""The radius of the circle round the dog that sheep run from."""
ELBOW_ROOM = 30
"""A sheep ambles away from anything that is nearer to its centre than this."""
HUDDLE = 35
"""A sheep that is further than this from the middle of the flock trots back."""
PEN = Rect(505, 125, 105, 130)
FENCES = [Rect(490, 115, 130, 10), Rect(490, 255, 130, 10), Rect(610, 125, 10, 130)]
BALES = [Rect(310, 75, 60, 40), Rect(350, 255, 40, 60)]
HEDGES = [Rect(0, 0, 640, 34), Rect(0, 354, 640, 6), Rect(0, 0, 6, 360), Rect(634, 0, 6, 360)]
WALLS = FENCES + BALES + HEDGES
FLEECE = asteroid_outline([0.84, 0.98, 1.02, 0.98] * 9)
HALF_HEAD = [(0.3, 0.18), (0.3, 0.62), (0.52, 0.55), (0.62, 0.3), (1.0, 0.24), (1.15, 0.1)]
HEAD = HALF_HEAD + [(x, -y) for x, y in reversed(HALF_HEAD)]


def draw_sheep(screen: Screen, center: Point, facing: Vec2, radius: float = RADIUS) -> None:
    with screen.transform(placement(center, angle_of(facing), radius)):
        screen.polygon(FLEECE, WHITE)
        screen.polygon(FLEECE, MUTED, width=1)
        screen.polygon(HEAD, SLATE)


class Sheepdog(Game):
    """A dog herds nine round sheep past two bales of hay and into a pen."""

    size = (640, 360)
    uses = (
        *("circles_overlap", "rects_overlap", "nearest_point"),
        *("circle_rect_overlap", "push_apart"),
    )
    touch_keys = ("left", "right", "up", "down")
    poster_steps = 45
    solid = Toggle(True, label="things are solid", restart=True)

    def start(self) -> None:
        self.dog, self.heading, self.time = Vec2(70, 190), Vec2(1, 0), 0.0
        self.sheep = [polar(2.4 * n, 19 * n**0.5) + Vec2(210, 190) for n in range(FLOCK)]
        self.penned = 0

    def update(self, dt: float, controls: Controls) -> None:
        direction = input_direction(*map(controls.held, self.touch_keys))
        self.heading = direction if any(direction) else self.heading
        before = [self.dog, *self.sheep]
        wanted = [self.dog + direction * DOG_SPEED * dt]
        wanted += [sheep + self._urge(sheep) * dt for sheep in self.sheep]
        if self.solid:
            for i, j in combinations(range(len(wanted)), 2):
                wanted[i], wanted[j] = self.parts.push_apart(wanted[i], RADIUS, wanted[j], RADIUS)
            wanted = [self._slide(old, new) for old, new in zip(before, wanted, strict=True)]
        self.dog, *self.sheep = [keep_inside(at, (RADIUS, RADIUS), self.size) for at in wanted]
        boxes = [Rect.around(sheep, (2 * RADIUS, 2 * RADIUS)) for sheep in self.sheep]
        self.penned = sum(self.parts.rects_overlap(box, PEN) for box in boxes)
        if self.penned < FLOCK:
            self.time += dt

    def _urge(self, sheep: Vec2) -> Vec2:
        velocity = Vec2(0, 0)
        if self.parts.circles_overlap(self.dog, FRIGHT, sheep, RADIUS):
            velocity += normalize(sheep - self.dog) * SHEEP_SPEED
        if distance(sheep, middle := self._middle()) > HUDDLE:
            velocity += normalize(middle - sheep) * TROT
        for wall in WALLS:
            nearest = self.parts.nearest_point(wall, sheep)
            if distance(sheep, nearest) < ELBOW_ROOM:
                velocity += normalize(sheep - nearest) * AMBLE
        return velocity

    def _slide(self, old: Vec2, new: Vec2) -> Vec2:
        """The whole move if it is clear, or else just its x or its y."""
        for at in (new, Vec2(new.x, old.y), Vec2(old.x, new.y)):
            if not any(self.parts.circle_rect_overlap(at, RADIUS, wall) for wall in WALLS):
                return at
        return old

    def _middle(self) -> Vec2:
        return sum(self.sheep, Vec2(0, 0)) / FLOCK

    def autopilot(self) -> Intent:
        middle = self._middle()
        # The more scattered the flock is, the further the dog hangs back to let it gather.
        spread = max(distance(sheep, middle) for sheep in self.sheep)
        behind = normalize(middle - (PEN.right, PEN.center.y))
        x, y = middle + behind * (spread + 2 * RADIUS) - self.dog
        wishes = (x < -3, x > 3, y < -3, y > 3)
        return Intent([key for key, wish in zip(self.touch_keys, wishes, strict=True) if wish])

    def draw(self, screen: Screen) -> None:
        screen.clear(GRASS)
        screen.rect(PEN, GREEN, alpha=0.15)
        screen.text("pen", PEN.center, GREEN, align="center")
        screen.circle(self.dog, FRIGHT, ORANGE, width=1, alpha=0.4)
        for boxes, color in ((FENCES, WOOD), (BALES, YELLOW), (HEDGES, NIGHT)):
            screen.rects(boxes, color)
        screen.rects([bale.grown(-7) for bale in BALES], WOOD, width=1.5)
        for sheep in self.sheep:
            draw_sheep(screen, sheep, normalize(sheep - self.dog))
        screen.circle(self.dog, RADIUS, ORANGE)
        across = Vec2(-self.heading.y, self.heading.x)
        face = [self.heading * 9, self.heading * 2 + across * 7, self.heading * 2 - across * 7]
        screen.circles([self.dog + spot for spot in face], 3, NIGHT)
        score = "all in!" if self.penned == FLOCK else f"{self.penned} of {FLOCK} penned"
        screen.text(f"{score}   {self.time:.0f} s", (14, 18), WHITE, bold=True)
        screen.text("arrow keys to run", (626, 18), MUTED, size=kit.NORMAL, align="right")

    def draw_overlay(self, screen: Screen) -> None:
        for wall in FENCES + BALES:
            screen.line(self.dog, self.parts.nearest_point(wall, self.dog), YELLOW)
