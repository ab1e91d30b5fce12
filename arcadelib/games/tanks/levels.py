"""Levels are plain text, a character to a tile. Ours are in `maps/`."""

from importlib import resources
from pathlib import Path
from typing import NamedTuple

from arcadelib.tilemap import LevelError, Tiles, find_tiles, load_level, parse_level

GROUND, BRICK, STEEL, WATER, BUSH, BASE = ".B#~*H"
GATE = "E"
"""Where enemies arrive."""
STARTS = "12"
"""Where each player starts."""
KNOWN = GROUND + BRICK + STEEL + WATER + BUSH + BASE + GATE + STARTS

CAMPAIGN = (
    "1_outpost",
    "2_two_bridges",
    "3_old_town",
    "4_the_marsh",
    "5_crossfire",
    "6_the_citadel",
)
DUEL = "duel"
LONGEST_SIDE = 40

Source = str | Path  # not a `type` statement, which `isinstance` cannot take
"""A level's text, or the name of its file."""


class Level(NamedTuple):
    name: str
    tiles: Tiles


def our_level(file_stem: str) -> Level:
    text = (resources.files(__package__) / "maps" / f"{file_stem}.txt").read_text("utf-8-sig")
    return Level(file_stem.lstrip("0123456789").replace("_", " ").strip(), parse_level(text, KNOWN))


def your_level(source: Source) -> Level:
    r"""A level from its text, or from the name of a file. Text has more than one line.

    >>> your_level("1.B\n~.E").tiles.shape
    (2, 3)
    >>> your_level("1.B\n~..")
    Traceback (most recent call last):
    arcadelib.tilemap.LevelError: this level has no E. Put one wherever enemies should arrive.
    """
    if isinstance(source, str) and "\n" in source:
        tiles = parse_level(source, KNOWN)
    else:
        try:
            tiles = load_level(source, KNOWN)
        except OSError as error:
            raise LevelError(
                f"cannot read the level file {str(source)!r}: {error.strerror}. Give the name of "
                "a text file, or the level itself with one row on each line."
            ) from None
    _check_playable(tiles)
    return Level("your level", tiles)


def _check_playable(tiles: Tiles) -> None:
    rows, columns = tiles.shape
    if max(rows, columns) > LONGEST_SIDE:
        raise LevelError(
            f"this level is {columns} x {rows} tiles. Keep each side to {LONGEST_SIDE} or fewer."
        )
    for tile, purpose in ((STARTS[0], "player 1 should start"), (GATE, "enemies should arrive")):
        if not find_tiles(tiles, tile):
            raise LevelError(f"this level has no {tile}. Put one wherever {purpose}.")
    for tile in STARTS + BASE:
        if len(cells := find_tiles(tiles, tile)) > 1:
            raise LevelError(f"this level has a {tile} at {cells[0]} and at {cells[1]}. Keep one.")
