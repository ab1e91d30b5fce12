"""Shooter's classic rules, its finish, and the classic bugs that it must not have."""

import math
import threading
from itertools import pairwise
from random import Random

import numpy as np
import pytest
from pytest import approx

from arcadelib.engine.clock import DT
from arcadelib.engine.controls import Controls
from arcadelib.engine.frame import Pixels, Rects, Sprites
from arcadelib.engine.parts import Parts
from arcadelib.engine.slips import Slip
from arcadelib.games import Shooter
from arcadelib.games.shooter import art, sky
from arcadelib.games.shooter.enemies import Boss, Dart, Enemy, Flagship, Gunner, Swooper, Weaver
from arcadelib.games.shooter.rules import ShooterRules
from arcadelib.games.shooter.things import EnemyShot, PowerUp, Shot, Thing
from arcadelib.games.shooter.waves import Order, Squad
from arcadelib.vector import Vec2, angle_of, length, normalize, polar
from tests.games.playing import Player, state_of


def classic(seed=0, **options):
    return Player(Shooter, seed=seed, settings=Shooter.classic, **options).begin()


def empty_sky(**options):
    """The finished game with no waves, no bosses and a gun that waits for a minute."""
    player = Player(Shooter, **{"waves": 0, "fire_seconds": 60, **options}).begin()
    player.rules.boss_timer.remaining = math.inf
    return player


def put(player, kind, *arguments):
    return player.rules.world.add(kind(player.rules, *arguments))


def boss_at(player, position):
    boss = put(player, Boss, 0)
    boss.position = Vec2(*position)
    return boss


def times_of(player, kind, seconds):
    """The moments at which new objects of this kind appear."""
    seen, times = [], []
    for step in range(1, round(seconds / DT) + 1):
        new = [thing for thing in player.hold().rules.world.all(kind) if thing not in seen]
        seen += new
        times += [step * DT] * len(new)
    return times


def places_of(player, sprite):
    """The middle of each copy of a sprite in the picture."""
    return [
        tuple(placement[4:].tolist())
        for batch in player.run.frame().batches
        if isinstance(batch, Sprites)
        for drawn, placement in zip(batch.sprites, batch.placements, strict=True)
        if drawn is sprite
    ]


def within_a_step(times):
    return approx(times, abs=1.01 * DT)


# The classic rules.


def test_the_plane_starts_mid_width_100_pixels_above_the_bottom_of_a_400_pixel_square():
    player = classic()
    assert (player.game.field, player.rules.plane.position) == ((400, 400), (200, 300))


def test_the_star_field_is_one_image_drawn_twice_that_scrolls_at_50():
    player = classic()
    before = places_of(player, sky.stars())
    after = places_of(player.hold(seconds=2), sky.stars())
    assert np.subtract(after, before).tolist() == [[0, 100], [0, 100]]


@pytest.mark.parametrize(
    ("key", "moved"), [("left", (-50, 0)), ("right", (50, 0)), ("up", (0, -50)), ("down", (0, 50))]
)
def test_the_plane_moves_at_250_only_while_a_key_is_held(key, moved):
    player = classic().hold(key, seconds=0.2).hold(seconds=0.2)
    assert player.rules.plane.position - (200, 300) == approx(moved)


def test_the_plane_stays_on_the_screen():
    player = classic()
    assert player.hold("left", "up", seconds=2).rules.plane.position == (17, 17)
    assert player.hold("right", "down", seconds=3).rules.plane.position == (383, 383)


def test_the_plane_fires_straight_up_at_150_every_two_fifths_of_a_second():
    player = classic()
    assert times_of(player, Shot, 2.1) == within_a_step([0.4, 0.8, 1.2, 1.6, 2.0])
    assert player.rules.world.all(Shot)[0].velocity == approx((0, -150))


def test_a_boss_comes_at_once_and_then_every_ten_seconds():
    assert times_of(classic(), Boss, 21) == within_a_step([0, 10, 20])


def test_a_boss_starts_200_pixels_up_at_a_random_x_and_descends_at_50():
    bosses = [classic(seed).hold().rules.world.all(Boss)[0] for seed in range(20)]
    assert {(boss.position.y, boss.velocity) for boss in bosses} == {(-200, (0, 50))}
    assert len({boss.position.x for boss in bosses}) == 20
    assert all(Boss.radius <= boss.position.x <= 400 - Boss.radius for boss in bosses)


def test_a_boss_fires_straight_down_every_two_seconds():
    player = classic()
    assert np.diff(times_of(player, EnemyShot, 8.5)) == within_a_step([2, 2])
    assert player.rules.world.all(EnemyShot)[0].velocity == approx((0, 150))


def test_a_boss_is_removed_only_past_the_bottom():
    player = classic().hold()
    (boss,) = player.rules.world.all(Boss)
    while boss.alive:
        player.hold()
    assert boss.position.y == approx(400 + Boss.radius, abs=1)


@pytest.mark.parametrize("kind", [Shot, EnemyShot])
def test_after_a_second_a_bullet_bursts_in_eight_frames_still_moving(kind):
    player = classic(fire_seconds=60)
    bullet = put(player, kind, (20, 200), (150, 0))
    assert player.hold(steps=59) and not bullet.bursting
    shown = []
    while player.hold() and bullet.alive:
        shown += [n for n, frame in enumerate(art.burst(kind.look)) if places_of(player, frame)]
    assert shown == sorted(shown) and set(shown) == set(range(8))
    assert bullet.age == within_a_step(1.32)
    assert bullet.position.x == approx(20 + 150 * bullet.age)


@pytest.mark.parametrize("velocity", [(600, 0), (-600, 0), (0, 600), (0, -600)])
def test_what_leaves_the_screen_is_removed(velocity):
    player = classic()
    bullet = put(player, Shot, (200, 200), velocity)
    assert player.hold(steps=20) and bullet in player.rules.world
    assert player.hold() and bullet not in player.rules.world


def test_a_new_kind_of_thing_moves_draws_and_goes_through_the_one_interface():
    class Comet(Thing):
        look, radius = "life", 5

        def finished(self):
            return self.age > 1.5

    player = classic()
    put(player, Comet, (10, 10), (60, 0))
    assert places_of(player.hold(seconds=1), art.picture("life")) == [approx((70, 10))]
    assert player.hold(seconds=1).rules.world.all(Comet) == []


def test_the_classic_game_has_no_hits_no_waves_and_one_layer_of_sky():
    player = classic()
    player.autoplay(20)
    assert set(player.kinds) == {"fired", "enemy fired"}
    assert places_of(player, sky.clouds()) == []


# The finish.


def test_shots_wear_a_boss_down_and_it_explodes_scores_and_leaves_a_prize():
    player = empty_sky()
    boss = boss_at(player, (100, 100))
    for health in (4, 3, 2, 1, 0):
        shot = put(player, Shot, boss.position + Vec2(30, 0))
        assert player.hold() and (boss.health, shot.alive) == (health, False)
    assert (boss.alive, player.rules.score) == (False, 200)
    assert len(player.game.explosions) and len(player.rules.world.all(PowerUp)) == 1


def test_a_health_bar_shrinks_with_the_health():
    def widths():
        batches = player.run.frame().batches
        return [box[2] for batch in batches if isinstance(batch, Rects) for box in batch.boxes]

    player = empty_sky(boss_health=4)
    boss = boss_at(player, (100, 100))
    full = widths()
    boss.health = 1
    assert [now / was for was, now in zip(full, widths(), strict=True) if now != was] == approx(
        [0.25]
    )


def test_one_shot_kills_one_enemy_and_one_enemy_stops_one_shot():
    for enemies, shots in [(2, 1), (1, 2)]:
        player = empty_sky()
        for kind in [Weaver] * enemies + [Shot] * shots:
            put(player, kind, (100, 100))
        assert (player.hold().rules.score, len(player.rules.world.all(Thing))) == (10, 2)


def test_your_burst_reaches_further_than_your_bullet_and_theirs_is_harmless():
    player = empty_sky(fuse_seconds=0.1, enemy_fuse_seconds=0)
    gunner = put(player, Gunner, (100, 100))
    put(player, Shot, (122, 105))
    put(player, EnemyShot, player.rules.plane.position)
    assert player.hold(steps=5) and gunner.health == gunner.full_health
    assert player.hold(steps=3) and gunner.health == gunner.full_health - 1
    assert player.rules.plane.lives == 3


def test_many_bullets_at_once_cost_one_life_and_the_last_life_ends_the_game():
    player = empty_sky(lives=2, enemy_fuse_seconds=10)
    for _ in range(3):
        put(player, EnemyShot, player.rules.plane.position)
    assert (player.hold(seconds=1.9).rules.plane.lives, player.rules.outcome) == (1, None)
    assert (player.hold(seconds=0.2).rules.plane.lives, player.rules.outcome) == (0, "lost")


def test_ramming_a_boss_hurts_both():
    player = empty_sky()
    boss = boss_at(player, player.rules.plane.position)
    assert (player.hold(seconds=0.5).rules.plane.lives, boss.health) == (2, 1)


def test_a_shield_takes_one_hit():
    player = empty_sky()
    plane = player.rules.plane
    put(player, PowerUp, plane.position, "shield")
    put(player, EnemyShot, plane.position)
    assert player.hold().kinds == ["collected", "blocked"]
    assert (plane.lives, plane.shielded) == (3, False)


def with_prizes(*prizes):
    player = empty_sky(fire_seconds=0.4)
    for prize in prizes:
        put(player, PowerUp, player.rules.plane.position + Vec2(25, 0), prize)
    return player.hold()


def test_each_power_up_does_what_it_says():
    (shot,) = with_prizes("range").hold(seconds=0.5).rules.world.all(Shot)
    assert length(shot.velocity) * shot.fuse == approx(195)
    fan = with_prizes("spread").hold(seconds=0.5).rules.world.all(Shot)
    assert [math.degrees(angle_of(shot.velocity)) for shot in fan] == approx([-100, -90, -80])
    assert np.diff(times_of(with_prizes("rapid"), Shot, 1)) == within_a_step([0.34])
    assert with_prizes("life").rules.plane.lives == 4


def test_power_ups_stop_at_their_top_level_and_a_hit_takes_some_rapid_fire():
    plane = with_prizes(*["spread", "rapid", "range"] * 5).rules.plane
    assert plane.levels == {"spread": 2, "rapid": 3, "range": 3}
    plane.hurt()
    assert plane.levels == {"spread": 2, "rapid": 2, "range": 3}


@pytest.mark.parametrize(
    ("kills", "power_ups", "score", "prizes"),
    [(2, True, 120, 1), (1, True, 10, 0), (2, False, 120, 0)],
)
def test_only_a_whole_squad_earns_the_bonus_and_the_prize(kills, power_ups, score, prizes):
    player = empty_sky(power_ups=power_ups)
    put(player, Squad, Order(0, Weaver, (0.1, 0.8), "life"))
    for enemy in player.hold(seconds=1).rules.world.all(Enemy)[:kills]:
        put(player, Shot, enemy.position)
    assert (player.hold().rules.score, len(player.rules.world.all(PowerUp))) == (score, prizes)


@pytest.mark.parametrize("kind", [Weaver, Dart, Swooper, Gunner])
@pytest.mark.parametrize("keys", [("left", "up"), ("right", "down")])
def test_every_squad_leaves_by_itself_so_that_no_wave_is_stuck(kind, keys):
    player = empty_sky(collisions=False).hold(*keys, seconds=2)
    squad = put(player, Squad, Order(0, kind, (0.05, 0.5, 0.95)))
    assert player.hold(seconds=1) and squad.alive
    assert player.hold(seconds=11) and not squad.alive


def test_a_gunner_aims_at_the_plane():
    player = empty_sky()
    gunner = put(player, Gunner, (40, 0))
    (shot,) = player.hold(seconds=1.5).rules.world.all(EnemyShot)
    assert shot.velocity == approx(normalize(player.rules.plane.position - gunner.position) * 150)


def test_a_boss_fires_an_even_fan():
    player = empty_sky()
    boss_at(player, (200, 0))
    shots = player.hold(seconds=2.1).rules.world.all(EnemyShot)
    assert [math.degrees(angle_of(shot.velocity)) for shot in shots] == approx([67.5, 90, 112.5])


def test_a_ring_has_equal_gaps_all_the_way_round():
    player = empty_sky()
    put(player, Flagship, (200, 100)).ring(8, turn=1)
    velocities = [shot.velocity for shot in player.rules.world.all(EnemyShot)]
    gaps = [length(a - b) for a, b in pairwise(velocities + velocities[:1])]
    assert gaps == approx([gaps[0]] * 8)


def test_the_far_layer_of_sky_moves_more_slowly_than_the_stars():
    player = empty_sky()
    before = places_of(player, sky.clouds())
    assert places_of(player.hold(seconds=2), sky.clouds())[0][1] - before[0][1] == 30


def test_the_autopilot_beats_every_wave_and_the_flagship():
    player = Player(Shooter, seed=1)
    player.autoplay(240, until=lambda: player.rules.outcome)
    assert player.rules.outcome == "won"
    cleared = [event.detail for event in player.events if event.kind == "cleared"]
    assert cleared == [1, 2, 3, 4, 5, 6]


def test_a_setting_out_of_range_is_refused():
    with pytest.raises(Slip, match="fire_seconds must be a number from"):
        Player(Shooter, fire_seconds=0)


# The classic bugs.


def test_a_15_degree_shot_does_not_fly_flat():
    player = classic()
    shot = put(player, Shot, (0, 0), polar(math.radians(15), 150))
    player.hold(seconds=1)
    assert shot.position == approx((144.89, 38.82), abs=0.01)


@pytest.mark.parametrize("field", [(400, 300), (300, 500)])
def test_the_bottom_edge_is_clamped_with_the_height(field):
    rules = ShooterRules(Shooter.classic, Parts(), Random(0), field)
    for _ in range(120):
        rules.step(DT, Controls(held_keys=("right", "down")))
    assert rules.plane.position + rules.plane.half_size == field


def test_diagonals_are_no_faster():
    plane = classic().hold("left", "up", seconds=0.4).rules.plane
    assert length(plane.position - (200, 300)) == approx(100)


def test_drawing_does_not_advance_a_burst():
    player = classic().hold(seconds=1.5)
    assert any(shot.bursting for shot in player.rules.world.all(Shot))
    first = player.run.frame()
    assert all(player.run.frame() == first for _ in range(10))


def test_the_sky_wraps_at_the_height_of_its_image_and_not_of_the_window():
    player, height = classic(scroll_speed=600), sky.stars().size[1] * art.SCALE
    assert height > 400
    tops = []
    for _ in range(70):
        (_, upper), (_, lower) = places_of(player.hold(), sky.stars())
        assert lower - upper == height and upper - height / 2 <= 0 and lower + height / 2 >= 400
        tops.append(upper)
    assert set(np.diff(tops) % height) == {10}


def test_no_picture_is_allocated_for_a_frame():
    def pictures():
        batches = player.run.frame().batches
        assert not any(isinstance(batch, Pixels) for batch in batches)
        return [s for batch in batches if isinstance(batch, Sprites) for s in batch.sprites]

    player = Player(Shooter)
    player.autoplay(6)
    assert all(a is b for a, b in zip(pictures(), pictures(), strict=True))


def test_no_thread_shares_the_objects_and_a_frame_outlives_them():
    threads = threading.active_count()
    player, twin = classic().hold(seconds=1), classic().hold(seconds=1)
    frame = player.run.frame()
    player.hold(seconds=2)
    assert frame == twin.run.frame() and threading.active_count() <= threads


def test_two_games_share_no_state():
    busy, idle = Player(Shooter), Player(Shooter).begin()
    before = state_of(idle.game), idle.run.frame()
    busy.autoplay(10)
    assert (state_of(idle.game), idle.run.frame()) == before
