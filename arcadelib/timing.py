"""Clocks, timers and chances that behave alike at every frame rate. Times are in seconds."""

import math


def fixed_steps(saved: float, elapsed: float, step: float, max_steps: int) -> tuple[int, float]:
    """How many whole steps fit into the saved and elapsed time, and what to save for next frame.

    Whole steps beyond `max_steps` are dropped, so the time saved is always less than one step.

    >>> fixed_steps(saved=0.125, elapsed=0.5, step=0.25, max_steps=5)
    (2, 0.125)
    >>> fixed_steps(saved=0.125, elapsed=60, step=0.25, max_steps=5)
    (5, 0.125)
    """
    if step <= 0 or elapsed < 0:
        raise ValueError(f"step must be above 0 and elapsed at least 0, not {step} and {elapsed}")
    steps, left_over = divmod(saved + elapsed, step)
    return min(int(steps), max_steps), left_over


def tick_timer(remaining: float, dt: float, period: float) -> tuple[int, float]:
    """Run a repeating timer for `dt`: how many times it fired, and the time until it next does.

    It fires on reaching zero. Lateness comes off the next wait, so the timer never drifts.

    >>> tick_timer(remaining=1.0, dt=0.25, period=2)
    (0, 0.75)
    >>> tick_timer(remaining=0.25, dt=2.5, period=2)
    (2, 1.75)
    """
    if period <= 0:
        raise ValueError(f"a timer's period must be above 0 seconds, not {period}")
    remaining -= dt
    if remaining > 0:
        return 0, remaining
    extra_times, late = divmod(-remaining, period)
    return 1 + int(extra_times), period - late


def animation_frame(age: float, frame_time: float, frame_count: int) -> int | None:
    """Which frame an animation shows at this age, counting from 0, or None once it is over.

    Before it starts (a negative age) it shows its first frame.

    >>> animation_frame(age=0.1, frame_time=0.04, frame_count=8)
    2
    >>> animation_frame(age=0.5, frame_time=0.04, frame_count=8) is None
    True
    """
    if frame_time <= 0:
        raise ValueError(f"frame_time must be above 0 seconds, not {frame_time}")
    index = int(max(age, 0) / frame_time)
    return index if index < frame_count else None


def chance_in(rate: float, dt: float) -> float:
    """The chance that something which happens `rate` times a second on average happens in `dt`.

    For a short `dt` this is close to `rate * dt`, but it never passes 1.

    >>> round(chance_in(rate=0.2, dt=1 / 60), 5)
    0.00333
    >>> round(chance_in(rate=0.2, dt=10), 2)
    0.86
    """
    return 1 - math.exp(-rate * dt)
