"""Snake. Start reading at `rules.py`."""

from arcadelib.games.snake.game import Snake

__all__ = ["Snake"]
