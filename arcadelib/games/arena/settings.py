"""Arena's numbers, in pixels and seconds. Change any by name: `play(Arena, bots=9, damage=3)`."""

from dataclasses import dataclass

from arcadelib.games.shell import require_between
from arcadelib.vector import Vec2

WIDTH, HEIGHT = FIELD = (640, 600)
CENTER = Vec2(WIDTH / 2, HEIGHT / 2)


@dataclass(frozen=True)
class Settings:
    bots: int = 5
    radius: float = 0.05 * HEIGHT
    speed: float = 0.15 * HEIGHT
    fireball_radius: float = 0.01 * HEIGHT
    fireball_speed: float = 0.5 * HEIGHT
    fireball_range: float = 1.0 * HEIGHT
    damage: float = 0.01 * HEIGHT
    """How much radius a hit takes."""
    knock_back: float = 100
    """The speed that a hit gives, for each pixel of damage."""
    keep: float = 0.8
    """The fraction of a knock-back's speed that is left after 1/60 s."""
    trail_keep: float = 0.8
    """The fraction of a trail's strength that is left after 1/60 s."""
    truce_seconds: float = 5
    """How long the bots hold their fire."""
    fire_rate: float = 0.2
    """How many times a second a bot throws, on average."""

    rounds: int = 3
    cooldown: float = 0.9
    """The wait between your fireballs."""
    wind_up: float = 0.4
    """How long a bot shows its fireball before throwing it."""
    free_for_all: bool = True
    """Do the bots fight each other too?"""
    leading: bool = True
    """Do they aim at where a target will be?"""
    dodge_rate: float = 1.0
    """How many times a second a bot looks out for fireballs, on average."""
    fury: float = 0.3
    """Each bot that goes out adds this fraction to the others' rates, for the rest of the game."""
    bumping: bool = True
    """Do fighters shove each other, or pass through?"""
    lava: bool = True
    lava_speed: float = 4
    """How fast the island's radius shrinks, once the truce is over."""
    burn_rate: float = 6
    """How much radius a second in the lava takes."""
    reward: float = 0.01 * HEIGHT
    """How much radius you win back for putting a bot out."""
    sparks: int = 1200
    """How many sparks a fighter bursts into."""
    easy_controls: bool = True
    """Adds walking by left click, dragging and keys, and throwing with Space."""

    def __post_init__(self) -> None:
        require_between(
            self,
            bots=(1, 20),
            radius=(2.0, 100.0),
            speed=(1.0, 1000.0),
            fireball_radius=(1.0, 50.0),
            fireball_speed=(10.0, 1000.0),
            fireball_range=(10.0, 2000.0),
            damage=(0.1, 100.0),
            knock_back=(0.0, 1000.0),
            keep=(0.0, 0.99),
            trail_keep=(0.0, 0.95),
            truce_seconds=(0.0, 600.0),
            fire_rate=(0.0, 10.0),
            rounds=(1, 99),
            cooldown=(0.0, 10.0),
            wind_up=(0.0, 10.0),
            dodge_rate=(0.0, 60.0),
            fury=(0.0, 1.0),
            lava_speed=(0.0, 100.0),
            burn_rate=(0.0, 100.0),
            reward=(0.0, 100.0),
            sparks=(0, 10_000),
        )


CLASSIC = Settings(
    rounds=1,
    cooldown=0,
    wind_up=0,
    free_for_all=False,
    leading=False,
    dodge_rate=0,
    fury=0,
    bumping=False,
    lava=False,
    reward=0,
    sparks=0,
    easy_controls=False,
)
