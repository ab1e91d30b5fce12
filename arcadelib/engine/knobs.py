"""The sliders, switches, buttons and drag handles of a live figure.

Declare a knob in the class; read its value as an ordinary attribute.

>>> class Dial:
...     speed = Slider(0, 10, 4)
>>> Dial().speed
4
"""

from collections.abc import Callable, Sequence
from typing import Any, Self, overload

from arcadelib.engine import palette
from arcadelib.engine.arguments import number, point
from arcadelib.engine.colors import Color
from arcadelib.engine.slips import Slip
from arcadelib.vector import Point, Vec2


class Knob[Value]:
    """Something that the reader can change. With `restart`, a change calls `start` again."""

    def __init__(self, default: Value, label: str | None, restart: bool) -> None:
        self.default = default
        self.restart = restart
        self.name = ""
        self._label = label

    @property
    def label(self) -> str:
        return self.name.replace("_", " ") if self._label is None else self._label

    def accept(self, value: Any) -> Value:
        """The value as the knob stores it, or an error if the knob cannot take it."""
        raise NotImplementedError

    def describe(self) -> dict[str, Any]:
        """Plain data from which a host builds the control."""
        return {"kind": type(self).__name__.lower(), "name": self.name, "label": self.label}

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, game: None, owner: type) -> Self: ...
    @overload
    def __get__(self, game: object, owner: type) -> Value: ...
    def __get__(self, game: object, owner: type) -> Any:
        return self if game is None else vars(game).get(self.name, self.default)

    def __set__(self, game: object, value: Value) -> None:
        vars(game)[self.name] = self.accept(value)


class Slider(Knob[Any]):
    """A number from `low` to `high`. It is an int if the ends and the `step` all are."""

    def __init__(
        self,
        low: float,
        high: float,
        default: float | None = None,
        *,
        step: float | None = None,
        unit: str = "",
        label: str | None = None,
        restart: bool = False,
    ) -> None:
        super().__init__(low if default is None else default, label, restart)
        whole = all(isinstance(end, int) for end in (low, high, self.default)) and high - low > 1
        self.low, self.high, self.unit = low, high, unit
        self.step = step or (1 if whole else (high - low) / 100)
        self._whole = whole and isinstance(self.step, int)

    def accept(self, value: Any) -> float:
        value = min(max(number(value, self.label), self.low), self.high)
        return round(value) if self._whole else float(value)

    def describe(self) -> dict[str, Any]:
        extent = {"low": self.low, "high": self.high, "step": self.step, "unit": self.unit}
        return super().describe() | extent


class Toggle(Knob[bool]):
    """On or off."""

    def __init__(
        self, default: bool = False, *, label: str | None = None, restart: bool = False
    ) -> None:
        super().__init__(default, label, restart)

    def accept(self, value: Any) -> bool:
        return bool(value)


class Choice(Knob[str]):
    """One of a few words. The first is chosen to begin with."""

    def __init__(
        self, options: Sequence[str], *, label: str | None = None, restart: bool = False
    ) -> None:
        super().__init__(options[0], label, restart)
        self.options = list(options)

    def accept(self, value: Any) -> str:
        if value not in self.options:
            raise Slip(f"{self.name} must be one of {self.options}, not {value!r}.")
        return str(value)

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"options": self.options}


class Handle(Knob[Vec2]):
    """A point that the reader drags, in the coordinates of the game's `view`.

    `snap` is the spacing of the grid that it jumps to, if any.
    """

    def __init__(
        self,
        default: Point,
        color: Color = palette.YELLOW,
        *,
        snap: float = 0,
        restart: bool = False,
    ) -> None:
        super().__init__(Vec2(*default), None, restart)
        self.color, self.snap = color, snap

    def accept(self, value: Any) -> Vec2:
        x, y = point(value, self.label)
        if self.snap:
            return Vec2(round(x / self.snap) * self.snap, round(y / self.snap) * self.snap)
        return Vec2(float(x), float(y))


class Button(Knob[None]):
    """Calls a method of the game when it is clicked. Make one with `@button("Label")`."""

    def __init__(self, label: str, action: Callable[[Any], None]) -> None:
        super().__init__(None, label, restart=False)
        self.action = action

    def accept(self, value: Any) -> None:
        return None


def button(label: str) -> Callable[[Callable[[Any], None]], Button]:
    """Turn a method that takes only `self` into a button."""
    return lambda action: Button(label, action)


def knobs_of(game: type) -> dict[str, Knob[Any]]:
    """A class's knobs by name, in the order they were declared."""
    members = {name: item for base in reversed(game.__mro__) for name, item in vars(base).items()}
    return {name: item for name, item in members.items() if isinstance(item, Knob)}
