"""Asteroids. Start reading at `rules.py`."""

from arcadelib.games.asteroids.game import Asteroids

__all__ = ["Asteroids"]
