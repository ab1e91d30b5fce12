"""Frames as a short listing and one block of raw numbers, which static/painter.js reads."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from arcadelib.engine.frame import (
    FONT_FAMILY,
    Batch,
    Circles,
    Clip,
    Frame,
    Paths,
    Pixels,
    Rects,
    Sprites,
    Text,
)
from arcadelib.engine.sprites import Sprite

MOST_SPRITES_KEPT = 1024


class Block:
    """The arrays of one reply, end to end.

    Every item of every array is four bytes long, be it a number or a colour, so each array
    starts where JavaScript can view it without copying.
    """

    def __init__(self) -> None:
        self.data = bytearray()

    def add(self, array: NDArray[Any]) -> int:
        """Where the array starts, in items."""
        start = len(self.data) // 4
        self.data += array.tobytes()
        return start


class FrameWriter:
    """Writes the frames of one painter, which keeps each sprite that it has been sent."""

    def __init__(self) -> None:
        self._sprite_numbers: dict[Sprite, int] = {}

    def write(self, frame: Frame, block: Block) -> dict[str, Any]:
        if len(self._sprite_numbers) > MOST_SPRITES_KEPT:
            self._sprite_numbers.clear()  # the painter's are replaced as the numbers are reused
        new_sprites: list[list[int]] = []
        batches = [self._batch(batch, block, new_sprites) for batch in frame.batches]
        return {"size": frame.size, "font": FONT_FAMILY, "sprites": new_sprites, "batches": batches}

    def _batch(self, batch: Batch, block: Block, new_sprites: list[list[int]]) -> list[Any]:
        add = block.add
        match batch:
            case Rects(boxes, colors):
                return ["rects", len(colors), add(boxes), add(colors)]
            case Circles(circles, colors, width):
                return ["circles", len(colors), add(circles), add(colors), width]
            case Paths(points, counts, colors, width, closed):
                return ["paths", len(colors), add(points), add(counts), add(colors), width, closed]
            case Text(text, x, _, color, size, align, bold):
                return ["text", text, x, batch.baseline, bytes(color).hex(), size, align, bold]
            case Sprites(sprites, placements, alphas):
                numbers = [self._number(sprite, block, new_sprites) for sprite in sprites]
                return ["sprites", numbers, add(placements), add(alphas)]
            case Pixels(pixels, box):
                return ["pixels", add(pixels), pixels.shape[1], pixels.shape[0], box]
            case Clip(box):
                return ["clip", box]

    def _number(self, sprite: Sprite, block: Block, new_sprites: list[list[int]]) -> int:
        number = self._sprite_numbers.get(sprite)
        if number is None:
            number = self._sprite_numbers[sprite] = len(self._sprite_numbers)
            new_sprites.append([number, block.add(sprite.pixels), *sprite.size])
        return number


def plain_number(number: np.generic) -> Any:
    """For `json.dumps`, which refuses numpy's own numbers."""
    return number.item()
