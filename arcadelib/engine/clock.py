"""The fixed step that every game runs at."""

from arcadelib.timing import fixed_steps

STEPS_PER_SECOND = 60
DT = 1 / STEPS_PER_SECOND
MAX_CATCH_UP = 5
"""The most steps run for one frame. Past that, a game slows down instead of falling behind."""


class Clock:
    """Saves up real time and spends it in whole steps.

    >>> clock = Clock()
    >>> [clock.steps(seconds) for seconds in (1 / 60, 1 / 30, 10.0)]
    [1, 2, 5]
    """

    def __init__(self) -> None:
        # Starting half a step ahead keeps a 60 Hz display's jitter from giving 0 steps, then 2.
        self._saved = DT / 2

    def steps(self, elapsed: float) -> int:
        """How many steps to run, now that `elapsed` more seconds have passed."""
        count, self._saved = fixed_steps(self._saved, max(elapsed, 0), DT, MAX_CATCH_UP)
        if count == MAX_CATCH_UP:
            self._saved = DT / 2
        return count
