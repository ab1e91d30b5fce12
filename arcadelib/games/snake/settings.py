"""Snake's numbers. Change any of them by name: `play(Snake, difficulty=8, columns=12)`."""

from dataclasses import dataclass

from arcadelib.games.shell import require_between

BASE_SPEED = 3


@dataclass(frozen=True)
class Settings:
    columns: int = 20
    rows: int = 20
    difficulty: int = 5
    food_score: int = 10
    blink_seconds: float = 0.25
    """How long the food stays bright, and then how long it stays dim."""

    turn_queue: int = 2
    """How many turns can wait for the snake's next moves."""
    chase_tail: bool = True
    """May the head move into the cell that the tail is leaving?"""
    smooth: bool = True
    """Does the snake glide from cell to cell, or jump?"""
    ready_seconds: float = 0.75
    """A moment to find the snake before it sets off."""

    def __post_init__(self) -> None:
        require_between(
            self,
            columns=(4, 50),
            rows=(4, 50),
            difficulty=(1, 10),
            food_score=(0, 1000),
            blink_seconds=(0.1, 10.0),
            turn_queue=(1, 10),
            ready_seconds=(0.0, 10.0),
        )

    @property
    def board_size(self) -> tuple[int, int]:
        return self.columns, self.rows

    @property
    def speed(self) -> int:
        """In cells a second."""
        return BASE_SPEED + self.difficulty


CLASSIC = Settings(turn_queue=1, chase_tail=False, smooth=False, ready_seconds=0)
