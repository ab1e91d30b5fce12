"""The strip under the field. It is underneath so that a field's pixels are the screen's too."""

from collections.abc import Sequence
from typing import NamedTuple

from arcadelib.engine import palette
from arcadelib.engine.colors import Color
from arcadelib.engine.frame import Align
from arcadelib.engine.screen import Screen
from arcadelib.games.shell import lettering

HUD_HEIGHT = 40
MARGIN = 12
LABEL_SIZE = 10
METER_SIZE = (56, 10)
MOST_HEARTS = 4


def with_hud(width: int, height: int) -> tuple[int, int]:
    """The `size` of a game whose field is this large."""
    return width, height + HUD_HEIGHT


class Readout(NamedTuple):
    """A labelled number, or a word or two."""

    label: str
    value: int | str
    color: Color = palette.WHITE


class Meter(NamedTuple):
    """A labelled bar, from 0 (empty) to 1 (full)."""

    label: str
    fraction: float
    color: Color = palette.WHITE


def hearts(lives: int, label: str = "lives", color: Color = palette.RED) -> Readout:
    """A readout of the lives left.

    >>> [hearts(lives).value for lives in (0, 3, 12)]
    ['-', '♥♥♥', '♥12']
    """
    return Readout(label, f"♥{lives}" if lives > MOST_HEARTS else "♥" * lives or "-", color)


def draw_hud(screen: Screen, items: Sequence[Readout | Meter]) -> None:
    """Spread two or more items along the strip, the first and last against its ends."""
    top = screen.height - HUD_HEIGHT
    screen.rect((0, top, screen.width, HUD_HEIGHT), palette.PANEL)
    screen.rect((0, top, screen.width, 2), palette.SLATE)
    first, *middle, last = items
    _draw_item(screen, first, MARGIN, top, "left")
    for place, item in enumerate(middle, start=1):
        _draw_item(screen, item, screen.width * (place + 0.5) / len(items), top, "center")
    _draw_item(screen, last, screen.width - MARGIN, top, "right")


def _draw_item(screen: Screen, item: Readout | Meter, x: float, top: float, align: Align) -> None:
    screen.text(item.label.upper(), (x, top + 11), palette.MUTED, size=LABEL_SIZE, align=align)
    y = top + 27
    if isinstance(item, Readout):
        lettering.write(screen, str(item.value), (x, y), item.color, align=align)
    else:
        width, height = METER_SIZE
        corner = (x - width / 2, y - height / 2)
        screen.rect((*corner, width, height), palette.GRID)
        screen.rect((*corner, width * min(max(item.fraction, 0), 1), height), item.color)
