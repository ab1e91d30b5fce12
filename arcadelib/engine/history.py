"""A run that remembers its recent past, so that the debugger can rewind it.

Looking back shows recorded frames, which is true to what happened whatever the game does.
Playing on from the past needs the game as it was: a snapshot, brought forward by the recorded
input. A game that keeps state outside itself will then differ, and `resume` reports it.
"""

import copy
import sys
from bisect import bisect_right
from collections import deque
from typing import Any, NamedTuple

import numpy as np

from arcadelib.engine.clock import STEPS_PER_SECOND
from arcadelib.engine.controls import Controls
from arcadelib.engine.frame import Frame
from arcadelib.engine.game import Figure, Game
from arcadelib.engine.replay import Inputs, Replay
from arcadelib.engine.run import Recipe, Run

REWIND_STEPS = 30 * STEPS_PER_SECOND
SNAPSHOT_EVERY = 2 * STEPS_PER_SECOND
MAX_FRAME_BYTES = 96_000_000
MAX_SNAPSHOT_BYTES = 32_000_000
MAX_INPUT_CHANGES = 100_000
BYTES_PER_BATCH = 400
"""What Python spends on a batch besides the numbers in it."""


class Moment[Item](NamedTuple):
    step: int
    item: Item
    size: int


class Shelf[Item]:
    """Moments in order. The oldest fall off when they are too old or take too many bytes."""

    def __init__(self, max_steps: int, max_bytes: int) -> None:
        self.moments: deque[Moment[Item]] = deque()
        self.size = 0
        self._max_steps, self._max_bytes = max_steps, max_bytes

    def add(self, moment: Moment[Item]) -> None:
        self.drop_after(moment.step - 1)
        self.moments.append(moment)
        self.size += moment.size
        while len(self.moments) > 1 and (
            self.size > self._max_bytes or moment.step - self.moments[0].step > self._max_steps
        ):
            self.size -= self.moments.popleft().size

    def drop_after(self, step: int) -> None:
        while self.moments and self.moments[-1].step > step:
            self.size -= self.moments.pop().size

    def at(self, step: int) -> Moment[Item] | None:
        """The latest moment that is not after `step`."""
        index = bisect_right(self.moments, step, key=lambda moment: moment.step)
        return self.moments[index - 1] if index else None


class History:
    """A run and its past. `position` is the step being looked at. Figures keep no pictures."""

    def __init__(self, recipe: Recipe, best_score: int = 0) -> None:
        self.run = recipe.run(best_score)
        self.position = 0
        self._recipe, self._best_score = recipe, best_score
        self._steps_begun = 0
        self._inputs = Inputs()
        self._has_all_input = True
        self._is_figure = issubclass(recipe.game, Figure)
        self._takes_snapshots = not self._is_figure
        self._frames: Shelf[Frame] = Shelf(REWIND_STEPS, MAX_FRAME_BYTES)
        self._snapshots: Shelf[Run[Game]] = Shelf(REWIND_STEPS + SNAPSHOT_EVERY, MAX_SNAPSHOT_BYTES)

    @property
    def span(self) -> tuple[int, int]:
        """The first and last steps that have a recorded frame."""
        frames = self._frames.moments
        return (frames[0].step, frames[-1].step) if frames else (0, 0)

    @property
    def rewound(self) -> bool:
        return self.position < self.span[1]

    def step(self, controls: Controls) -> None:
        # Noted first, so that the replay of a crash includes the step that crashed.
        self._note(controls)
        self._steps_begun = self.run.steps + 1
        self.run.step(controls)
        if self._takes_snapshots and self.run.steps % SNAPSHOT_EVERY == 0:
            self._take_snapshot()

    def set_knob(self, name: str, value: Any) -> None:
        self._inputs.knobs.setdefault(self.run.steps, []).append((name, value))
        self.run.set_knob(name, value)

    def draw(self, overlay: bool = False) -> Frame:
        """Draw the present, and record it without the overlay."""
        frame = self.run.frame()
        self.position = self.run.steps
        if not self._is_figure:
            if self._frames.moments:
                frame = _sharing_with(self._frames.moments[-1].item, frame)
            self._frames.add(Moment(self.position, frame, _size_of(frame)))
        return self.run.frame(overlay=True) if overlay else frame

    def seek(self, step: int) -> None:
        """Look at the recorded frame nearest before `step`."""
        if moment := self._frames.at(max(step, self.span[0])):
            self.position = moment.step

    def seek_next(self) -> None:
        later = (moment.step for moment in self._frames.moments if moment.step > self.position)
        self.position = next(later, self.position)

    def recorded(self, overlay: bool = False) -> Frame | None:
        """The frame at `position`. An overlay is drawn afresh, by the game as it then was."""
        moment = self._frames.at(self.position)
        if moment and overlay and (run := self._rebuild()).frame() == moment.item:
            return run.frame(overlay=True)
        return moment.item if moment else None

    def resume(self) -> bool:
        """Make `position` the present. False if the game did not come back as it was."""
        run = self._rebuild()
        faithful = run.frame() == self.recorded()
        run.take_sounds()
        self.run, self._steps_begun = run, run.steps
        self._inputs = self._inputs.between(0, run.steps)
        self._frames.drop_after(run.steps)
        self._snapshots.drop_after(run.steps)
        return faithful

    def replay(self) -> Replay | None:
        """Everything played so far, unless there has been too much to keep."""
        if not self._has_all_input:
            return None
        inputs = self._inputs.between(0, self._steps_begun)
        return Replay.of(self._recipe, self._best_score, self._steps_begun, inputs)

    def _rebuild(self) -> Run[Game]:
        snapshot = self._snapshots.at(self.position)
        run = copy.deepcopy(snapshot.item) if snapshot else self._recipe.run(self._best_score)
        self._inputs.play(run, self.position)
        return run

    def _note(self, controls: Controls) -> None:
        now = self.run.steps
        if controls != self._inputs.controls_at(now):
            self._inputs.controls[now] = controls
        if len(self._inputs.controls) > MAX_INPUT_CHANGES:
            self._has_all_input = False
            self._inputs = self._inputs.between(now - REWIND_STEPS - 2 * SNAPSHOT_EVERY, now + 1)

    def _take_snapshot(self) -> None:
        copies: dict[int, Any] = {}
        try:
            snapshot = copy.deepcopy(self.run, copies)
        except Exception:
            # A generator, say, cannot be copied. Such a game is rebuilt from its start instead.
            return
        size = sum(map(sys.getsizeof, copies.values()))
        self._takes_snapshots = size <= MAX_SNAPSHOT_BYTES
        if self._takes_snapshots:
            self._snapshots.add(Moment(self.run.steps, snapshot, size))


def _sharing_with(before: Frame, frame: Frame) -> Frame:
    """The same picture, made of the earlier one's batches wherever they have not changed."""
    pairs = zip(before.batches, frame.batches, strict=False)
    shared = tuple(old if old == new else new for old, new in pairs)
    return Frame(frame.size, shared + frame.batches[len(shared) :])


def _size_of(frame: Frame) -> int:
    fields = [value for batch in frame.batches for value in vars(batch).values()]
    contents = [value.nbytes for value in fields if type(value) is np.ndarray]
    contents += [sys.getsizeof(value) for value in fields if type(value) in (str, tuple)]
    return BYTES_PER_BATCH * len(frame.batches) + sum(contents)
