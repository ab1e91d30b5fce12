"""Asteroids' numbers. Change any of them by name: `play(Asteroids, thrust=2, lives=5)`.

Lengths are in world units, of which the world is 2 across, and speeds are per second.
"""

import math
from dataclasses import dataclass

from arcadelib.engine.slips import Slip
from arcadelib.games.shell import require_between


@dataclass(frozen=True)
class Settings:
    turn_speed: float = math.pi
    thrust: float = 1.0
    top_speed: float = 0.5
    friction: float = 0.25
    bullet_speed: float = 1.8

    rocks: int = 4
    """How many asteroids the first wave has. Each later wave has one more."""
    rock_speed: float = 0.13
    rock_spin: float = 1.0
    sizes: int = 3
    """How many sizes of asteroid there are. All but the smallest split in two."""
    waves: int = 8
    """Clear this many to win."""

    lives: int = 3
    extra_life_score: int = 20_000
    """Each multiple of this score earns a life. 0 turns that off."""
    shield_seconds: float = 3.0
    top_multiplier: int = 5
    """The most that a run of hits with no miss can multiply their points by."""
    edge_hits: bool = True
    """Does any overlap hit the ship, or only one of its corners inside an asteroid?"""
    swept_bullets: bool = True
    """Is a bullet's whole step tested, or only the point where it lands?"""

    def __post_init__(self) -> None:
        require_between(
            self,
            turn_speed=(0.0, 20.0),
            thrust=(0.0, 20.0),
            top_speed=(0.0, 5.0),
            friction=(0.0, 20.0),
            bullet_speed=(0.5, 60.0),
            rocks=(1, 12),
            rock_speed=(0.0, 1.0),
            rock_spin=(0.0, 20.0),
            sizes=(1, 3),
            waves=(1, 20),
            lives=(1, 99),
            extra_life_score=(0, 1_000_000),
            shield_seconds=(0.0, 60.0),
            top_multiplier=(1, 10),
        )
        if self.bullet_speed <= self.top_speed:
            raise Slip(
                f"Bullets must outrun the ship: raise bullet_speed ({self.bullet_speed:g}) "
                f"above top_speed ({self.top_speed:g})."
            )


CLASSIC = Settings(
    rock_spin=0,
    sizes=1,
    waves=1,
    lives=1,
    extra_life_score=0,
    shield_seconds=0,
    top_multiplier=1,
    edge_hits=False,
    swept_bullets=False,
)
