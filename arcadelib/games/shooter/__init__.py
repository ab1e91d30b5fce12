"""Shooter. Start reading at `rules.py`, then `things.py`, `enemies.py` and `waves.py`."""

from arcadelib.games.shooter.game import Shooter

__all__ = ["Shooter"]
