from random import Random

import pygame
import pytest

from arcadelib.tilemap import (
    MAX_LEVEL_CHARACTERS,
    LevelError,
    clear_shot,
    find_tiles,
    load_level,
    parse_level,
    passable_cells,
    snap_to_lane,
    tiles_under,
)

ROWS = [["#", ".", "B"], [".", "~", "."]]


@pytest.mark.parametrize(
    "text",
    [
        "#.B\n.~.",
        "#.B\r\n.~.\r\n",
        "#.B\r.~.\r",
        "\ufeff#.B\n.~.\n",
        "#.B  \n.~.\t\n\n \n\n",
        "\n    #.B\n    .~.\n    ",
        "\ufeff\r\n\t#.B\r\n\t.~.\r\n\r\n",
    ],
)
def test_a_level_loads_the_same_however_it_was_saved(text, tmp_path):
    path = tmp_path / "level.txt"
    path.write_bytes(text.encode("utf-8"))
    assert parse_level(text).tolist() == load_level(path, known="#.B~").tolist() == ROWS


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("###\n##\n###", "line 2, column 3: this row is 2 tiles long, not 3"),
        ("####\n###\n###", "line 1, column 4: this row is 4 tiles long, not 3"),
        ("###\n\n###", "line 2, column 1: this row is 0 tiles long"),
        ("\n\n  ###\n  #?#", r"line 4, column 4: '\?' is not a tile. Use one of: # \."),
        ("###\n ##", "line 2, column 1: ' ' is not a tile"),
        (" \n\n", "empty"),
        pytest.param("#" * (MAX_LEVEL_CHARACTERS + 1), "limit is 1,000,000", id="too big"),
    ],
)
def test_a_bad_level_says_where(text, message, tmp_path):
    path = tmp_path / "level.txt"
    path.write_text(text, encoding="utf-8")
    with pytest.raises(LevelError, match=rf"level\.txt: .*{message}"):
        load_level(path, known="#.")


@pytest.mark.parametrize("invisible", [" ", "\t", "\u00a0", "\u200b", "\0"])
def test_an_invisible_character_is_never_a_tile(invisible):
    with pytest.raises(LevelError, match=r"line 1, column 2: .* visible"):
        parse_level(f"#{invisible}#")


def test_another_encoding_is_explained(tmp_path):
    path = tmp_path / "level.txt"
    path.write_text("#.#", encoding="utf-16")
    with pytest.raises(LevelError, match="Save it again as UTF-8"):
        load_level(path)


def test_picking_out_tiles():
    tiles = parse_level("#.B\n.~.")
    assert find_tiles(tiles, {"B", "~"}) == [(2, 0), (1, 1)]
    assert passable_cells(tiles, ".B").tolist() == [[False, True, True], [True, False, True]]
    assert not passable_cells(tiles, "").any()


def test_the_tiles_under_a_rectangle_are_those_that_pygame_says_it_hits():
    random = Random(17)
    cells = [(x, y) for y in range(-3, 6) for x in range(-3, 6)]
    for _ in range(300):
        rect = pygame.Rect(random.choices(range(-9, 9), k=2), random.choices(range(1, 12), k=2))
        hit = [(x, y) for x, y in cells if rect.colliderect(4 * x, 4 * y, 4, 4)]
        assert tiles_under(rect, 4) == hit


@pytest.mark.parametrize(
    ("direction", "snapped"), [((-1, 0), (33, -20)), ((0, 1), (30, -18)), ((0, 0), (33, -18))]
)
def test_snapping_is_across_the_direction_of_travel(direction, snapped):
    assert snap_to_lane((33, -18), direction, 10) == snapped


@pytest.mark.parametrize(
    ("a", "b", "clear"),
    [
        ((0, 0), (3, 0), True),
        ((0, 0), (0, 2), True),
        ((0, 1), (3, 1), False),
        ((2, 0), (2, 2), False),
        ((0, 1), (2, 1), True),
        ((0, 0), (1, 1), False),
        ((1, 1), (1, 1), True),
        ((0, 0), (-1, 0), False),
        ((0, 0), (0, 9), False),
    ],
)
def test_clear_shots(a, b, clear):
    open_cells = passable_cells(parse_level("....\n..#.\n...."), ".")
    assert clear_shot(open_cells, a, b) is clear_shot(open_cells, b, a) is clear
