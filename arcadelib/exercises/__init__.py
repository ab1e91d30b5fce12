"""Exercises: declaring them, checking answers, and reading answers out of notebooks.

The names here are those that an author of checks needs. See docs/writing-exercises.md.
"""

from arcadelib.exercises.comparing import any_order, close
from arcadelib.exercises.exercise import Exercise, Mistake

__all__ = ["Exercise", "Mistake", "any_order", "close"]
