"""The rules of Tanks, its additions, and the classic bugs that it must not have."""

import zipfile
from itertools import combinations, pairwise
from pathlib import Path
from random import Random
from subprocess import run
from sys import executable

import pytest

import arcadelib
from arcadelib import search
from arcadelib.collision import rects_overlap
from arcadelib.engine.frame import Sprites, Text
from arcadelib.games import Tanks
from arcadelib.games.tanks import levels
from arcadelib.games.tanks.crew import Crew
from arcadelib.games.tanks.rules import CO_OP, ENEMY_TEAM, ONE_PLAYER, VERSUS
from arcadelib.games.tanks.units import (
    HEAVY,
    HUNTER,
    SAPPER,
    SCOUT,
    TILE,
    Bullet,
    Tank,
    center_of,
    corner_of,
)
from arcadelib.grid import DOWN, LEFT, RIGHT, UP
from arcadelib.tilemap import LevelError, find_tiles
from tests.games.playing import Player

YARD = "......... ......... ......... ..1...2.. ......... ......... ........E"


def playing(rows=YARD, *, arrivals=False, settings=Tanks.classic, **options):
    """A round on a level whose rows are split by spaces. No enemy comes unless asked to."""
    player = Player(Tanks, settings=settings, level=rows.replace(" ", "\n") + "\n", **options)
    if not arrivals:
        player.rules.gate = None
    return player.begin()


def finished(rows=YARD, **options):
    """The same, with the additions on, but for those that would get in a test's way."""
    options = {"detour_chance": 0, "shield_seconds": 0, **options}
    return playing(rows, settings=Tanks.settings, **options)


def tank_of(player, number=0):
    return player.rules.players[number].tank


def add_enemy(player, cell=None, kind=HUNTER, crewed=True):
    rules = player.rules
    tank = Tank(kind, ENEMY_TEAM, corner_of(cell or rules.field.gates[0]), DOWN)
    crew = Crew(tank, rules.field, rules.settings, rules.random)
    rules.field.tanks.append(tank)
    if crewed:
        rules.crews.append(crew)
    return crew


def shoot(player, cell, team=ENEMY_TEAM):
    player.rules.bullets.append(Bullet(team, center_of(cell), RIGHT, speed=1))
    player.hold()


def cells_visited(player, crew, seconds):
    return {crew.tank.cell for _ in range(seconds * 10) if player.hold(seconds=0.1)}


def texts(frame):
    return [batch.text for batch in frame.batches if isinstance(batch, Text)]


# Classic rules


@pytest.mark.parametrize(("presses", "tanks"), [(0, 1), (1, 2), (2, 2)])
def test_the_menu_picks_one_player_or_two(presses, tanks):
    player = Player(Tanks)
    for _ in range(presses):
        player.tap("down")
    assert len(player.begin().rules.field.tanks) == tanks


@pytest.mark.parametrize(
    ("keys", "way"),
    [(("left", "a"), LEFT), (("right", "d"), RIGHT), (("up", "w"), UP), (("down", "s"), DOWN)],
)
def test_each_player_has_their_own_keys_and_drives_four_tiles_a_second(keys, way):
    for number, key in enumerate(keys):
        player = playing(mode=CO_OP).hold(key, seconds=0.5)
        expected = [corner_of((2, 3)), corner_of((6, 3))]
        expected[number] += corner_of(way) * 2
        assert [tank.position for tank in player.rules.field.tanks] == expected


@pytest.mark.parametrize(("key", "number"), [("shift", 0), ("enter", 0), ("g", 1)])
def test_fire_keys(key, number):
    player = playing(mode=CO_OP).hold(key)
    assert [e.detail for e in player.events if e.kind == "fired"] == [tank_of(player, number)]


def test_both_players_drive_and_fire_at_once():
    player = playing(mode=CO_OP).hold("up", "s", "shift", "g", steps=3)
    assert [tank_of(player, n).position.y - 3 * TILE for n in (0, 1)] == [-6, 6]
    assert [bullet.heading for bullet in player.rules.bullets] == [UP, DOWN]


def test_a_tank_is_one_tile_and_a_bullet_is_smaller_and_flies_twelve_tiles_a_second():
    player = playing().hold("right", "shift")
    (bullet,) = player.rules.bullets
    start = bullet.center
    player.hold(seconds=0.25)
    assert bullet.center - start == pytest.approx((3 * TILE, 0))
    assert bullet.rect.width < tank_of(player).rect.width == tank_of(player).rect.height == TILE


def test_a_held_key_moves_the_tank_at_once_and_evenly():
    player = playing()
    xs = [tank_of(player).position.x] + [
        tank_of(player.hold("right")).position.x for _ in range(40)
    ]
    assert {after - before for before, after in pairwise(xs)} == {2}


@pytest.mark.parametrize(("kept", "way"), [("right", RIGHT), ("up", UP)])
def test_the_newer_key_wins_and_letting_go_of_either_never_sticks(kept, way):
    player = playing().hold("right").hold("right", "up")
    tank = tank_of(player)
    assert tank.heading == UP
    assert (player.hold(kept) and tank.heading, tank.moving) == (way, True)
    assert not tank_of(player.hold()).moving


@pytest.mark.parametrize("wall", "B#~H")
def test_a_tank_stops_flush_against_a_wall_at_any_speed(wall):
    player = finished(f"1.{wall}E", tank_speed=3.7).hold("right", seconds=1)
    assert tank_of(player).position == (TILE, 0)


def test_collision_is_rectangle_against_rectangle():
    player = playing("1.. .#E").hold("right").hold("down", seconds=1)
    assert tank_of(player).position == (2, 0), "two pixels of the corner are enough to catch"
    player = playing("1..2E", mode=CO_OP).hold("right", "a", seconds=1)
    assert tank_of(player, 1).position.x - tank_of(player).position.x == TILE


def test_enemies_hunt_along_the_path_that_bfs_gives():
    player = playing("E.#1 #.#. #...", enemy_reload_seconds=60)
    crew = add_enemy(player)
    player.hold()
    assert crew.path == [(0, 0), (1, 0), (1, 1), (1, 2), (2, 2), (3, 2), (3, 1), (3, 0)]
    player.hold(seconds=4)
    assert player.rules.outcome == "lost"


def test_enemies_run_on_the_students_bfs():
    def bfs(open_cells, start, goal):
        return [start, (start[0] + 1, start[1])]

    player = playing("1#.E...", using=[bfs])
    crew = add_enemy(player)
    player.hold(seconds=1.5)
    assert crew.tank.cell == (6, 0)


def test_enemies_shoot_their_way_through_brick():
    player = playing("E.BB.1 .####. ......")
    add_enemy(player)
    player.hold(seconds=5)
    assert player.kinds.count("demolished") == 2
    assert player.rules.outcome == "lost"


def test_enemies_hunt_the_nearer_player():
    player = playing("1..#..... ...#...2. ......#.E", mode=CO_OP)
    crew = add_enemy(player)
    player.hold()
    assert crew.path[-1] == (7, 1)


def test_art_and_levels_load_from_an_archive_in_any_working_directory(tmp_path):
    package = Path(arcadelib.__file__).parent
    with zipfile.ZipFile(tmp_path / "wheel.zip", "w") as archive:
        for file in [*package.rglob("*.py"), *package.rglob("*.txt")]:
            archive.write(file, file.relative_to(package.parent))
    script = (
        "import sys; sys.path.insert(0, 'wheel.zip');"
        "from arcadelib import games; from arcadelib.engine.run import Run;"
        "assert 'wheel.zip' in games.__file__; Run(games.Tanks).frame()"
    )
    result = run([executable, "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


# Classic bugs


def test_a_search_looks_at_each_cell_once_and_only_when_an_enemy_reaches_a_cell(monkeypatch):
    compared = []

    class CountingCell(tuple):
        __hash__ = tuple.__hash__

        def __eq__(self, other):
            compared.append(other)
            return tuple(self) == tuple(other)

    neighbors = search.neighbors
    monkeypatch.setattr(
        search, "neighbors", lambda *args: list(map(CountingCell, neighbors(*args)))
    )
    player = playing(" ".join(["E" + "." * 29, *["." * 30] * 28, "." * 29 + "1"]))
    add_enemy(player)
    player.hold(steps=20)
    # With the visited cells in a list, one search would make over a million comparisons.
    assert 0 < len(compared) < 20 * 30 * 30


@pytest.mark.parametrize("wall", "#~")
def test_the_passable_test_is_the_right_way_round(wall):
    field = playing(f"E{wall}1 *B.").rules.field
    assert field.route((0, 0), (2, 0)) == [(0, 0), (0, 1), (1, 1), (2, 1), (2, 0)]


def test_nothing_wraps_round_the_edge_of_the_map():
    player = playing("1#EB").hold("left", "shift", seconds=1).hold("up", seconds=1)
    assert tank_of(player).position == (0, 0)
    assert (player.rules.field.tile((3, 0)), player.rules.bullets) == ("B", [])
    assert player.rules.field.route((2, 0), (0, 0)) is None


def test_an_unreachable_player_gives_no_path_and_the_enemy_patrols():
    player = playing("E..#1 ...## .....")
    crew = add_enemy(player)
    assert len(cells_visited(player, crew, 6)) > 4
    assert crew.path is None
    assert "no path" in texts(player.run.frame(overlay=True))


def test_x_and_y_are_not_swapped():
    player = playing("1.B...E #......").hold("right", "shift", seconds=0.3)
    assert ["".join(row) for row in player.rules.field.tiles] == ["1.....E", "#......"]


# The finish


@pytest.mark.parametrize(("tile", "passes"), [("B", False), ("#", False), ("~", True), ("*", True)])
def test_bullets_cross_water_and_bushes_but_not_walls(tile, passes):
    player = finished(f"1.{tile}.E")
    enemy = add_enemy(player, crewed=False).tank
    player.hold("right", "shift").hold(seconds=1)
    assert enemy.alive != passes


def test_brick_takes_two_hits_and_steel_any_number():
    player = finished("1B#E").hold("right", "shift", seconds=2)
    assert [k for k in player.kinds if k not in ("began", "fired")][:3] == [
        "chipped",
        "demolished",
        "deflected",
    ]
    assert tank_of(player).cell == (1, 0)


@pytest.mark.parametrize(("cover", "seen"), [(".", True), ("*", False)])
def test_a_bush_hides_a_player_from_across_the_water(cover, seen):
    player = finished(f"1{cover}~~~E").hold("right", seconds=0.5)
    add_enemy(player)
    assert ("enemy fired" in player.hold(seconds=1).kinds) == seen


def test_an_enemy_gives_warning_before_it_fires():
    player = finished("1~~~E")
    crew = add_enemy(player)
    assert "enemy fired" not in player.hold(seconds=0.4).kinds and crew.aiming
    assert "enemy fired" in player.hold(seconds=0.1).kinds


@pytest.mark.parametrize("speed", [1, 12, 37, 60])
def test_opposing_bullets_cancel_at_any_speed(speed):
    player = playing("1....2E", mode=VERSUS, bullet_speed=speed).hold("right", "a", "shift", "g")
    player.hold(seconds=2.5)
    assert (player.rules.bullets, player.rules.outcome) == ([], None)


def test_a_sapper_digs_to_the_base_and_losing_it_ends_the_game():
    player = finished("E.BH#1")
    add_enemy(player, kind=SAPPER)
    player.hold(seconds=10)
    assert (player.kinds.count("base hit"), player.rules.outcome) == (3, "lost")
    assert player.game.verdict()[1] == "The base has fallen."


def test_a_players_own_fire_spares_the_base_and_their_partner():
    player = finished("12HE", mode=CO_OP).hold("right", "shift", seconds=3)
    assert player.rules.base_health == 4 and tank_of(player, 1).alive


@pytest.mark.parametrize(("kind", "hits"), [(HUNTER, 1), (SCOUT, 1), (SAPPER, 2), (HEAVY, 4)])
def test_each_kind_has_its_own_armor_and_score(kind, hits):
    player = finished()
    enemy = add_enemy(player, kind=kind, crewed=False).tank
    for _ in range(hits):
        assert enemy.alive
        shoot(player, enemy.cell, team=0)
    assert (enemy.alive, player.rules.score) == (False, kind.score)


def test_scouts_outrun_hunters_and_heavies_lag():
    player = finished("E.......... ........... ........... ##########. 1..........")
    tanks = [add_enemy(player, (0, y), kind).tank for y, kind in enumerate((SCOUT, HUNTER, HEAVY))]
    player.hold(seconds=2)
    assert tanks[0].position.x > tanks[1].position.x > tanks[2].position.x


def test_a_wrecked_player_comes_back_shielded_until_the_lives_run_out():
    player = finished(shield_seconds=1)
    for lives in (3, 2, 1):
        shoot(player, (2, 3))
        assert player.rules.players[0].lives == lives
        player.hold(seconds=1)
        shoot(player, (2, 3))
        player.hold(seconds=1.3)
    assert player.rules.outcome == "lost"


def test_co_op_goes_on_while_either_player_lives():
    player = finished(mode=CO_OP, lives=1)
    shoot(player, (2, 3))
    assert player.hold(seconds=2).rules.outcome is None
    shoot(player, (6, 3))
    assert player.rules.outcome == "lost"


def test_versus_has_no_enemies_and_the_survivor_wins():
    player = finished("1...2HE", mode=VERSUS, arrivals=True, lives=2).hold("a").hold("g", seconds=4)
    assert (player.game.verdict()[0], player.rules.field.base) == ("player 2 wins!", None)
    assert "arrived" not in player.kinds


@pytest.mark.parametrize(("snapping", "row"), [(True, 2), (False, 0)])
def test_lane_snapping_finds_a_gap(snapping, row):
    player = finished("1.. #.# ..E", lane_snapping=snapping).hold("right", steps=10)
    assert tank_of(player.hold("down", seconds=1)).cell[1] == row


def test_crates_give_rapid_fire_a_shield_and_a_life():
    player = finished("1...E", crate_every=1)
    for x in (1, 2, 3):
        add_enemy(player, (x, 0), crewed=False)
        shoot(player, (x, 0), team=0)
    tank = tank_of(player.hold("right", seconds=1))
    assert (tank.rapid_fire, tank.shield.running, player.rules.players[0].lives) == (True, True, 4)
    assert player.hold("shift", seconds=1).kinds.count("fired") == 5


def test_enemies_arrive_up_to_the_limit_even_with_a_player_on_the_gate():
    player = finished("1E....", arrivals=True, shield_seconds=60, enemies_at_once=2)
    player.hold("right", seconds=0.25).hold(seconds=8)
    assert (len(player.rules.crews), player.rules.enemies_left) == (2, 8)


def test_tanks_never_overlap_each_other_or_a_wall():
    player = Player(
        Tanks,
        mode=CO_OP,
        level=3,
        enemies_at_once=8,
        arrival_seconds=0.2,
        tank_speed=5.3,
        shield_seconds=60,
    ).begin()
    random, field = Random(0), player.rules.field
    for _ in range(200):
        player.hold(*random.sample(["left", "right", "up", "down", *"wasd"], 3), steps=7)
        assert not any(rects_overlap(a.rect, b.rect) for a, b in combinations(field.tanks, 2))
        assert not any(field.walls_under(tank.rect, field.drivable) for tank in field.tanks)


def test_clearing_a_level_starts_the_next_and_the_last_wins():
    player = Player(Tanks, level=5, enemies=1, extra_enemies=0, lives=9)
    assert player.autoplay(60, until=lambda: player.rules.outcome)
    assert (player.kinds.count("cleared"), player.rules.level, player.rules.outcome) == (
        2,
        6,
        "won",
    )


@pytest.mark.parametrize("name", [*levels.CAMPAIGN, levels.DUEL])
def test_on_our_levels_everyone_can_reach_everyone(name):
    tiles = levels.our_level(name).tiles
    player = finished(" ".join(map("".join, tiles)).replace(".", "E", name == levels.DUEL))
    field = player.rules.field
    assert tiles.shape == (15, 19)
    assert all(field.route(field.start_of(0), cell) for cell in find_tiles(tiles, "2EH"))


def test_the_overlay_shows_the_frontier_spreading():
    player = playing("E......... .......... .........1", enemy_speed=0.5)
    add_enemy(player)
    for ring in ("2", "4"):
        overlay = player.hold(seconds=0.26).run.frame(overlay=True)
        assert texts(overlay)[-4:] == [ring, ring, ring, "path 11 steps, 11 with no walls"]


def test_the_terrain_is_two_sprites_however_much_is_shot_away():
    player = Player(Tanks, level=3)
    assert player.autoplay(30, until=lambda: player.kinds.count("demolished") > 3)
    batches = [batch for batch in player.run.frame().batches if isinstance(batch, Sprites)]
    others = len(player.rules.field.tanks) + len(player.rules.crates) + 1
    assert sum(len(batch.sprites) for batch in batches) <= 2 + others


# A level of your own


@pytest.mark.parametrize("as_given", [Path, str])
def test_a_level_loads_from_a_file_saved_on_windows(tmp_path, as_given):
    file = tmp_path / "mine.txt"
    file.write_bytes(b"\xef\xbb\xbf1.B\r\n~.E\r\n\r\n")
    assert Player(Tanks, level=as_given(file)).rules.field.layout == ("1.B", "~.E")


@pytest.mark.parametrize("mode", [ONE_PLAYER, CO_OP])
def test_your_level_can_be_won_and_needs_no_base_or_second_start(mode):
    player = finished("1.... .B.#. ....E", mode=mode, arrivals=True, enemies=2, lives=9)
    assert player.autoplay(30, until=lambda: player.rules.outcome == "won")
    assert player.run.frame(overlay=True)


@pytest.mark.parametrize(
    ("level", "message"),
    [
        ("..\n.E", "no 1"),
        ("1.\n..", "no E"),
        ("1.\n1E", r"1 at \(0, 0\) and at \(0, 1\)"),
        ("1?\n.E", "line 1, column 2"),
        ("1..\n...\n.E", "line 3"),
        ("1E" + "." * 39 + "\n", "40 or fewer"),
        ("no such file.txt", "cannot read the level file"),
    ],
)
def test_a_bad_level_says_what_to_change(level, message):
    with pytest.raises(LevelError, match=message):
        Player(Tanks, level=level)


@pytest.mark.parametrize("option", [{"level": 7}, {"level": None}, {"lives": 0}])
def test_a_bad_setting_is_refused_by_name(option):
    with pytest.raises(ValueError, match=f"{next(iter(option))} must be"):
        Player(Tanks, **option)
