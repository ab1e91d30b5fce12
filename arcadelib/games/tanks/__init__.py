"""Tanks. Start reading at `rules.py`, then see how the enemies think in `crew.py`."""

from arcadelib.games.tanks.game import Tanks

__all__ = ["Tanks"]
