"""What comes when. A wave is a list of squads, and a squad is a few enemies in a row."""

from typing import TYPE_CHECKING, NamedTuple

from arcadelib.engine.objects import GameObject
from arcadelib.engine.timers import Timer
from arcadelib.games.shooter.enemies import Dart, Enemy, Flagship, Gunner, Swooper, Weaver

if TYPE_CHECKING:
    from arcadelib.games.shooter.rules import ShooterRules


class Order(NamedTuple):
    """One squad of a wave."""

    at: float
    """Seconds after the wave begins."""
    kind: type[Enemy]
    lanes: tuple[float, ...]
    """Where each enemy enters, from 0 (the left edge) to 1 (the right)."""
    prize: str | None = None
    """What you get for shooting down every one of them."""


GAP_SECONDS = 0.4
LEFT, MIDDLE, RIGHT = (0.25,) * 5, (0.5,) * 5, (0.75,) * 5
FAR_LEFT, FAR_RIGHT = (0.1,) * 5, (0.9,) * 5
SWEEP = (0.1, 0.3, 0.5, 0.7, 0.9)
PINCER = (0.05, 0.95, 0.2, 0.8, 0.35, 0.65)

WAVES = (
    (
        Order(0.5, Weaver, MIDDLE[:3], "range"),
        Order(3, Weaver, LEFT[:4]),
        Order(7, Weaver, RIGHT[:4]),
        Order(10, Dart, SWEEP[::2]),
    ),
    (
        Order(1, Swooper, FAR_LEFT[:4]),
        Order(4, Weaver, RIGHT, "spread"),
        Order(7, Swooper, FAR_RIGHT[:4]),
        Order(10, Dart, SWEEP),
        Order(11, Weaver, LEFT),
    ),
    (
        Order(1, Gunner, (0.3, 0.7), "shield"),
        Order(3, Weaver, MIDDLE),
        Order(6, Dart, PINCER),
        Order(9, Gunner, (0.15, 0.5, 0.85)),
        Order(11, Swooper, FAR_LEFT),
    ),
    (
        Order(1, Swooper, FAR_LEFT),
        Order(1.2, Swooper, FAR_RIGHT, "rapid"),
        Order(5, Weaver, SWEEP),
        Order(6, Dart, SWEEP[::-1]),
        Order(8, Gunner, (0.2, 0.4, 0.6, 0.8), "life"),
        Order(11, Dart, PINCER),
    ),
    (
        Order(1, Gunner, (0.1, 0.9, 0.5)),
        Order(2, Weaver, LEFT),
        Order(2.2, Weaver, RIGHT, "shield"),
        Order(6, Swooper, PINCER),
        Order(8, Dart, PINCER * 2),
        Order(11, Gunner, SWEEP, "rapid"),
        Order(13, Swooper, FAR_RIGHT),
    ),
)
FINALE = (Order(1.5, Flagship, (0.5,)),)


def orders_for(wave: int, last_wave: int) -> tuple[Order, ...]:
    """The squads of a wave, counting from 1. In a long game the list of waves starts again."""
    return FINALE if wave == last_wave else WAVES[(wave - 1) % len(WAVES)]


class Squad(GameObject):
    """Sends its enemies in one by one, and leaves the world with the last of them."""

    def __init__(self, rules: ShooterRules, order: Order) -> None:
        self.rules, self.order = rules, order
        self.timer = Timer(GAP_SECONDS, delay=order.at, parts=rules.parts)
        self.members: list[Enemy] = []
        self.unbeaten = len(order.lanes)

    def update(self, dt: float) -> None:
        kind, waiting = self.order.kind, self.order.lanes[len(self.members) :]
        for lane in waiting[: self.timer.tick(dt)]:
            enemy = kind(self.rules, (lane * self.rules.field.x, -kind.radius))
            enemy.squad = self
            self.members.append(self.world.add(enemy))
        if not waiting and not any(enemy.alive for enemy in self.members):
            self.destroy()
