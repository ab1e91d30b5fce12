"""Refuses settings that a game cannot be played with."""

from numbers import Integral, Real

from arcadelib.engine.slips import Slip


def require_between(settings: object, **limits: tuple[float, float]) -> None:
    """Check each named setting against its (lowest, highest). Two ints ask for a whole number."""
    for name, (lowest, highest) in limits.items():
        value = getattr(settings, name)
        whole = isinstance(lowest, int) and isinstance(highest, int)
        is_right_type = isinstance(value, Integral if whole else Real)
        if not (is_right_type and lowest <= value <= highest):
            kind = "a whole number" if whole else "a number"
            raise Slip(f"{name} must be {kind} from {lowest:g} to {highest:g}, not {value!r}.")
