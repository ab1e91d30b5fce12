"""Sprite animation: a row of pictures, and a clock that says which one to show."""

from collections.abc import Sequence

from arcadelib.engine.parts import Parts
from arcadelib.engine.screen import Screen
from arcadelib.engine.slips import Slip
from arcadelib.engine.sprites import Sprite
from arcadelib.vector import Point


class Animation:
    """Shows each of its `frames` for `frame_time` seconds: once, or for ever with `loop`.

    Only `update` moves it on, so it plays at one speed however often it is drawn.
    Give it a game's `self.parts` and it runs on that game's `animation_frame`.

    >>> small, large = (Sprite.from_text(art, {"X": "orange"}) for art in ("X", "XX XX"))
    >>> burst = Animation([small, large], frame_time=0.1)
    >>> burst.update(0.15)
    >>> burst.sprite
    <Sprite 2 x 2>
    >>> burst.update(0.15)
    >>> burst.finished
    True
    """

    def __init__(
        self,
        frames: Sequence[Sprite],
        frame_time: float,
        loop: bool = False,
        parts: Parts | None = None,
    ) -> None:
        if not frames:
            raise Slip("An animation needs at least one frame: give it a list of sprites.")
        if not frame_time > 0:
            raise Slip(f"frame_time must be more than 0 seconds, not {frame_time}.")
        self.frames = tuple(frames)
        self.frame_time = frame_time
        self.loop = loop
        self.parts = parts or Parts()
        self.age = 0.0

    def update(self, dt: float) -> None:
        self.age += dt
        if self.loop:
            self.age %= self.frame_time * len(self.frames)

    @property
    def sprite(self) -> Sprite | None:
        """The picture to show now, or None when the animation is over."""
        count = len(self.frames)
        index: int | None = self.parts.animation_frame(self.age, self.frame_time, count)
        if index is not None and not 0 <= index < count:
            raise Slip(
                f"animation_frame gave {index}, but these {count} frames are numbered 0 to "
                f"{count - 1}. It should give None once the animation is over."
            )
        if index is None:
            # Rounding can put a loop's age on the very end of its last frame.
            return self.frames[0] if self.loop else None
        return self.frames[index]

    @property
    def finished(self) -> bool:
        return self.sprite is None

    def draw(self, screen: Screen, center: Point, angle: float = 0, scale: float = 1) -> None:
        if sprite := self.sprite:
            screen.sprite(sprite, center, angle=angle, scale=scale)
