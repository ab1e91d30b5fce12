"""Arena. Start reading at `rules.py`, then `fighters.py` and `bots.py`."""

from arcadelib.games.arena.game import Arena

__all__ = ["Arena"]
