"""The things that move, and the keys that drive them. Lengths are in pixels of a full-size map."""

from dataclasses import dataclass, field
from typing import NamedTuple

from arcadelib.collision import Rect
from arcadelib.engine.timers import Countdown
from arcadelib.grid import DOWN, LEFT, RIGHT, UP, Cell, cell_at
from arcadelib.vector import Vec2

TILE = 30
BULLET_SIZE = 8


def corner_of(cell: Cell) -> Vec2:
    return Vec2(*cell) * TILE


def center_of(cell: Cell) -> Vec2:
    return corner_of(cell) + Vec2(TILE / 2, TILE / 2)


def heading_to(origin: Cell, target: Cell) -> Cell:
    """Whichever of the four directions points most nearly at the target.

    >>> heading_to((5, 5), (4, 1)) == UP
    True
    """
    dx, dy = target[0] - origin[0], target[1] - origin[1]
    if abs(dx) > abs(dy):
        return RIGHT if dx > 0 else LEFT
    return DOWN if dy > 0 else UP


class Kind(NamedTuple):
    name: str
    pace: float = 1
    """Its speed, as a multiple of the speed in the settings."""
    armor: int = 1
    score: int = 100


PLAYER = Kind("player", score=500)
HUNTER = Kind("hunter")
SCOUT = Kind("scout", pace=1.7, score=200)
SAPPER = Kind("sapper", pace=0.85, armor=2, score=300)
HEAVY = Kind("heavy", pace=0.7, armor=4, score=400)


@dataclass(eq=False)
class Tank:
    kind: Kind
    team: int
    """Bullets hurt only the tanks of other teams."""
    position: Vec2
    """Its top left corner. A tank is exactly one tile."""
    heading: Cell
    hits: int = 0
    moving: bool = False
    rapid_fire: bool = False
    reload: Countdown = field(default_factory=Countdown)
    shield: Countdown = field(default_factory=Countdown)

    @property
    def alive(self) -> bool:
        return self.hits < self.kind.armor

    @property
    def rect(self) -> Rect:
        return Rect(*self.position, TILE, TILE)

    @property
    def center(self) -> Vec2:
        return Vec2(self.position.x + TILE / 2, self.position.y + TILE / 2)

    @property
    def cell(self) -> Cell:
        """The cell that most of the tank is in."""
        return cell_at(self.center, TILE)


@dataclass(eq=False)
class Bullet:
    team: int
    center: Vec2
    heading: Cell
    speed: float
    alive: bool = True

    @property
    def rect(self) -> Rect:
        return Rect.around(self.center, (BULLET_SIZE, BULLET_SIZE))


class Crate(NamedTuple):
    gift: str
    cell: Cell
    life: Countdown


class Keys(NamedTuple):
    directions: dict[str, Cell]
    fire: tuple[str, ...]


KEYS = (
    # Enter fires too, because five presses of Shift open a dialog on Windows.
    Keys({"left": LEFT, "right": RIGHT, "up": UP, "down": DOWN}, fire=("shift", "enter")),
    Keys({"a": LEFT, "d": RIGHT, "w": UP, "s": DOWN}, fire=("g",)),
)


@dataclass(eq=False)
class Player:
    number: int
    """0 or 1."""
    team: int
    lives: int
    """Counting the tank in play."""
    tank: Tank | None = None
    respawn: Countdown = field(default_factory=Countdown)

    @property
    def keys(self) -> Keys:
        return KEYS[self.number]
