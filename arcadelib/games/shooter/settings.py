"""Shooter's numbers. Change any of them by name: `play(Shooter, fire_seconds=0.1, lives=9)`.

Lengths are in pixels, and speeds in pixels a second.
"""

from dataclasses import dataclass

from arcadelib.games.shell import require_between

FIELD = (400, 400)


@dataclass(frozen=True)
class Settings:
    scroll_speed: float = 50
    plane_speed: float = 250
    fire_seconds: float = 0.4
    bullet_speed: float = 150
    fuse_seconds: float = 1
    """How long one of your bullets flies before it bursts."""
    burst_frame_seconds: float = 0.04
    boss_seconds: float = 10
    """The time from one boss to the next."""
    boss_speed: float = 50
    boss_fire_seconds: float = 2

    collisions: bool = True
    """Can anything be hit?"""
    lives: int = 3
    boss_health: int = 5
    """The hits that a boss takes in the first wave. Later ones take more."""
    enemy_fuse_seconds: float = 2.2
    waves: int = 6
    """How many waves there are. The flagship ends the last; with 0, only bosses come, for ever."""
    patterns: bool = True
    """Do bosses aim and fire fans, or only straight down?"""
    power_ups: bool = True
    parallax: bool = True
    """Are there layers of sky behind the star field and in front of it?"""

    def __post_init__(self) -> None:
        require_between(
            self,
            scroll_speed=(0.0, 1000.0),
            plane_speed=(10.0, 1000.0),
            fire_seconds=(0.05, 60.0),
            bullet_speed=(10.0, 600.0),
            fuse_seconds=(0.0, 10.0),
            burst_frame_seconds=(0.01, 0.5),
            boss_seconds=(1.0, 600.0),
            boss_speed=(10.0, 500.0),
            boss_fire_seconds=(0.2, 60.0),
            lives=(1, 99),
            boss_health=(1, 1000),
            enemy_fuse_seconds=(0.0, 10.0),
            waves=(0, 99),
        )


CLASSIC = Settings(
    collisions=False, enemy_fuse_seconds=1, waves=0, patterns=False, power_ups=False, parallax=False
)
