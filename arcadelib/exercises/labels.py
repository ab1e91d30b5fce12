"""Finds each label of a drawing a place that is clear of the lines and of the other labels."""

import math
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from arcadelib.engine.frame import LETTER_WIDTH
from arcadelib.engine.screen import Screen
from arcadelib.vector import polar

TEXT_SIZE = 12
GAP = 8
SPECK_SPACING = 4
MOST_SPECKS = 200
"""For one line. Past this many they are spaced more widely."""
# Above first, then round the compass.
SIDES = np.array([polar(math.tau * (eighth / 8 - 1 / 4), 1) for eighth in (0, 4, 2, 6, 1, 7, 3, 5)])


class Labels:
    """Keeps track of the ink on a screen, as specks along every line."""

    def __init__(self, screen: Screen, lines: Iterable[NDArray[Any]]) -> None:
        self._screen = screen
        self._specks = np.concatenate([_specks(line) for line in lines])

    def write(self, text: str, anchors: Sequence[Any] | NDArray[Any], color: str) -> None:
        """Write the text beside whichever anchor has most room. Earlier ones win a tie."""
        half = np.array([len(text) * LETTER_WIDTH * TEXT_SIZE, TEXT_SIZE]) / 2
        places = (np.array(anchors)[:, None] + SIDES * (half + GAP)).reshape(-1, 2)
        places = places.clip(half, self._screen.size - half)
        covered = (abs(places[:, None] - self._specks) < half + GAP / 2).all(axis=2).sum(axis=1)
        # A later anchor has to be clearly better, or a label strays from its shape for nothing.
        place = places[(covered + np.arange(len(places)) // len(SIDES)).argmin()]
        self._screen.text(text, place, color, size=TEXT_SIZE, align="center")
        # Covering another label is worse than covering a line, so it counts as several.
        rows = [place + half * [(-1, row), (1, row)] for row in (-1, -0.5, 0, 0.5, 1)]
        self._specks = np.concatenate([self._specks, *map(_specks, rows)])


def _specks(line: NDArray[Any]) -> NDArray[Any]:
    along = np.concatenate([[0], np.hypot(*np.diff(line, axis=0).T).cumsum()])
    stops = np.linspace(0, along[-1], min(int(along[-1] / SPECK_SPACING) + 2, MOST_SPECKS))
    return np.column_stack([np.interp(stops, along, line[:, axis]) for axis in (0, 1)])
