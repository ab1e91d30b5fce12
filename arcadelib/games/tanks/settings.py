"""The numbers of Tanks. Change any of them by name: `play(Tanks, lives=5, level=3)`."""

from dataclasses import dataclass

from arcadelib.games.shell import require_between
from arcadelib.games.tanks.levels import CAMPAIGN, Source


@dataclass(frozen=True)
class Settings:
    level: int | Source = 1
    """The number of the level to start on, or a level of your own: its text, or its file."""

    # Speeds are in tiles a second.
    tank_speed: float = 4
    bullet_speed: float = 12
    enemy_speed: float = 2
    enemy_bullet_speed: float = 8
    reload_seconds: float = 0.4
    enemy_reload_seconds: float = 1.3
    aim_seconds: float = 0.45
    """How long an enemy stands still, with its gun glowing, before it fires at a player."""

    enemies: int = 8
    """How many attack on the first level."""
    extra_enemies: int = 2
    """How many more attack on each level than on the one before."""
    enemies_at_once: int = 4
    arrival_seconds: float = 2.2
    """The time between one enemy's arrival and the next."""
    detour_chance: float = 0.1
    """The chance, at each cell, that an enemy leaves its path. It spreads a column out."""
    enemy_kinds: bool = True
    """Do scouts, sappers and heavies join the hunters?"""

    lives: int = 3
    shield_seconds: float = 2.5
    """How long a player's new tank cannot be hurt."""
    brick_hits: int = 2
    base_hits: int = 4
    """How many hits the base takes to destroy. With 0 there is no base."""
    crate_every: int = 4
    """One wreck in this many leaves a crate. With 0, none does."""
    lane_snapping: bool = True

    def __post_init__(self) -> None:
        if not isinstance(self.level, Source):
            require_between(self, level=(1, len(CAMPAIGN)))
        require_between(
            self,
            tank_speed=(0.5, 15.0),
            bullet_speed=(1.0, 60.0),
            enemy_speed=(0.5, 10.0),
            enemy_bullet_speed=(1.0, 60.0),
            reload_seconds=(0.05, 10.0),
            enemy_reload_seconds=(0.05, 60.0),
            aim_seconds=(0.0, 10.0),
            enemies=(1, 500),
            extra_enemies=(0, 100),
            enemies_at_once=(1, 12),
            arrival_seconds=(0.1, 60.0),
            detour_chance=(0.0, 1.0),
            lives=(1, 99),
            shield_seconds=(0.0, 600.0),
            brick_hits=(1, 10),
            base_hits=(0, 99),
            crate_every=(0, 100),
        )


CLASSIC = Settings(
    enemy_bullet_speed=12,
    aim_seconds=0,
    detour_chance=0,
    enemy_kinds=False,
    lives=1,
    shield_seconds=0,
    brick_hits=1,
    base_hits=0,
    crate_every=0,
    lane_snapping=False,
)
