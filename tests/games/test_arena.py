"""Arena's classic rules, its classic bugs and its finish."""

import math
from dataclasses import replace
from random import Random

import numpy as np
import pytest
from pytest import approx

from arcadelib.engine import palette
from arcadelib.engine.colors import rgba
from arcadelib.engine.controls import Controls
from arcadelib.engine.frame import Circles
from arcadelib.engine.parts import Parts
from arcadelib.engine.screen import Screen
from arcadelib.engine.slips import Slip
from arcadelib.games import Arena
from arcadelib.games.arena.bots import sidestep
from arcadelib.games.arena.fighters import Fireball
from arcadelib.games.arena.rules import BREAK_SECONDS, ISLAND_RADIUS, ArenaRules
from arcadelib.games.arena.settings import CENTER, FIELD
from arcadelib.games.arena.trails import Trails
from arcadelib.hosts.headless import render
from arcadelib.vector import Vec2, cross, distance, length, normalize
from tests.games.playing import Player

H = 600
RIGHT = Vec2(1, 0)
RATES = [30, 60, 144]


def classic(**changes):
    return Player(Arena, settings=replace(Arena.classic, **changes)).begin()


def duel(base=Arena.classic, bots=1, **changes):
    """You in the middle, and bots that stand 200 px to your right and do nothing."""
    player = Player(Arena, settings=replace(base, bots=bots, fire_rate=0, **changes)).begin()
    for bot in bots_of(player.rules):
        bot.position = CENTER + Vec2(200, 0)
        bot.choose_goal = lambda dt: None
    return player


def bots_of(rules):
    return rules.rivals_of(rules.you)


def fireballs(rules):
    return rules.world.all(Fireball)


def strike(rules, victim, attacker):
    """Land a fireball on the victim's left side."""
    fireball = Fireball(attacker, RIGHT)
    fireball.position = victim.position - (victim.radius, 0)
    victim.take_hit(fireball)


def run(rules, seconds, rate=60):
    return [e for _ in range(round(seconds * rate)) for e in rules.step(1 / rate, Controls())]


def rules_with(seed=0, **changes):
    return ArenaRules(replace(Arena.classic, **changes), Parts(), Random(seed))


# Classic rules


def test_you_and_five_bots_start_at_the_centre():
    fighters = classic().rules.fighters
    assert FIELD[1] == H
    assert [(f.position, f.radius) for f in fighters] == [(CENTER, 0.05 * H)] * 6


def test_bots_have_random_colours_that_are_nobody_elses():
    teams = [[fighter.color for fighter in rules_with(seed).fighters] for seed in range(2)]
    assert teams[0] != teams[1]
    assert all(len({*team, palette.ORANGE}) == 7 for team in teams)


def test_right_click_walks_at_the_classic_speed():
    player = duel().hold("mouse_right", mouse=(320, 100)).hold(steps=59)
    assert player.rules.you.position == approx(CENTER - (0, 0.15 * H))


def test_only_right_click_walks_in_the_classic_game():
    player = duel().hold("mouse_left", "a", "space", mouse=(10, 10), steps=5)
    assert (player.rules.you.position, fireballs(player.rules)) == (CENTER, [])


def test_q_arms_and_the_next_click_throws_and_disarms():
    player = duel().tap("q").hold(seconds=1)
    assert player.rules.you.armed and not fireballs(player.rules)
    player.tap("mouse_left", mouse=(320, 0)).tap("mouse_left")
    assert not player.rules.you.armed
    assert [fireball.direction for fireball in fireballs(player.rules)] == [(0, -1)]


def test_a_fireball_is_orange_and_flies_its_range_past_its_owner():
    player = duel().tap("q").hold("mouse_left", mouse=(0, 300)).hold(steps=29)
    (fireball,) = fireballs(player.rules)
    assert (fireball.radius, fireball.position) == (0.01 * H, approx(CENTER - (0.25 * H, 0)))
    red, green, blue = render(player.run.frame())[300, 170 + 5].tolist()
    assert red > 240 > green > blue
    assert player.hold(steps=89) and fireball.alive
    assert player.hold(steps=2) and not fireball.alive
    assert distance(fireball.position, CENTER) == approx(H)
    assert "hit" not in player.kinds


def test_a_fireball_hits_one_fighter_and_is_gone():
    player = duel(bots=2).tap("q").tap("mouse_left", mouse=(600, 300)).hold(seconds=1)
    assert sorted(bot.radius for bot in bots_of(player.rules)) == [24, 30]
    assert not fireballs(player.rules)


@pytest.mark.parametrize(("beside", "hits"), [(35.9, True), (36, False)])
def test_hits_are_circle_against_circle(beside, hits):
    player = duel()
    bots_of(player.rules)[0].position += (0, beside)
    player.tap("q").tap("mouse_left", mouse=(600, 300)).hold(seconds=1)
    assert ("hit" in player.kinds) == hits


@pytest.mark.parametrize(("radius", "alive"), [(7, True), (6.9, False)])
def test_under_one_pixel_you_are_out(radius, alive):
    rules = duel().rules
    rules.you.radius = radius
    strike(rules, rules.you, bots_of(rules)[0])
    assert (rules.you.radius, rules.you.alive) == (approx(radius - 6), alive)


def test_a_hit_knocks_you_away_and_the_knock_decays():
    player = duel()
    you = player.rules.you
    strike(player.rules, you, bots_of(player.rules)[0])
    assert you.knock == (600, 0)
    player.hold()
    assert (you.position, you.knock) == (approx(CENTER + Vec2(10, 0)), approx((480, 0)))


def test_a_hit_cancels_your_walk_and_you_cannot_steer_until_steady():
    player = duel().tap("mouse_right", mouse=(320, 0))
    you = player.rules.you
    strike(player.rules, you, bots_of(player.rules)[0])
    height = you.position.y
    player.hold(steps=36).tap("mouse_right")
    assert length(you.knock) == approx(600 * 0.8**38) and length(you.knock) > 0.1
    player.hold()
    assert not you.stunned
    assert player.hold(steps=5) and you.position.y == height
    assert player.tap("mouse_right") and you.position.y < height


def test_a_hit_throws_debris_in_the_victims_colour():
    player = duel()
    (bot,) = bots_of(player.rules)
    strike(player.rules, bot, player.rules.you)
    debris = player.hold().game.debris  # thrown in this step, and one step old
    assert {tuple(color) for color in debris.colors.tolist()} == {rgba(bot.color)}
    assert debris.radii == approx(30 / 3 * 0.8)
    assert np.hypot(*debris.velocities.T) == approx(10 * 90 * 0.8)
    assert len(np.unique(debris.velocities[:, 0])) == len(debris)
    assert player.hold(steps=9) and len(debris) >= 10
    assert player.hold() and len(debris) == 0


def test_debris_comes_in_ten_to_fifteen_pieces():
    rules = rules_with(damage=0.1)
    for _ in range(100):
        strike(rules, rules.you, bots_of(rules)[0])
    assert {e.detail.debris for e in run(rules, 1 / 60) if e.kind == "hit"} == set(range(10, 16))


def test_bots_wander_from_one_random_point_to_the_next():
    rules, goals = rules_with(fire_rate=0), set()
    for _ in range(15):
        run(rules, 1)
        goals |= {bot.goal for bot in bots_of(rules)} - {None}
    assert len(goals) > 15
    assert np.ptp(list(goals), axis=0) == approx(FIELD, rel=0.3)


def test_bots_hold_fire_for_five_seconds_and_then_throw_straight_at_you():
    rules = rules_with(fire_rate=10)
    assert "thrown" not in [event.kind for event in run(rules, 5)]
    run(rules, 0.1)
    misses = [cross(f.direction, rules.you.position - f.position) for f in fireballs(rules)]
    assert misses and misses == approx([0] * len(misses), abs=1e-6)


def test_trails_fade_by_a_fifth_each_step_and_are_forgotten():
    trails, screen = Trails(Arena.classic.trail_keep), Screen(FIELD)
    for x in range(100):
        trails.update(1 / 60, [(Vec2(x, 0), 5, "white")])
    trails.draw(screen)
    (batch,) = screen.frame().batches
    assert batch.colors[-3:, 3].tolist() == approx([255 * 0.64, 255 * 0.8, 255], abs=1)
    assert len(batch.colors) < 20


def test_only_moving_things_leave_trails():
    player = duel().hold(steps=3)
    assert not player.game.trails.marks
    assert len(player.hold("mouse_right", mouse=(0, 0), steps=3).game.trails.marks) == 3


def test_objects_start_once_and_are_destroyed_once():
    player = duel(bots=2, damage=30).tap("q").tap("mouse_left", mouse=(600, 300))
    bot = bots_of(player.rules)[0]
    player.hold(seconds=1)
    bot.destroy()
    assert [player.hold().kinds.count(kind) for kind in ("thrown", "out")] == [1, 1]


# Classic bugs


@pytest.mark.parametrize("rate", RATES)
def test_a_knock_back_carries_fifty_pixels_at_any_frame_rate(rate):
    rules = rules_with()
    strike(rules, rules.you, bots_of(rules)[0])
    run(rules, 1, rate)
    assert rules.you.position.x - CENTER.x == approx(50, abs=0.01)


@pytest.mark.parametrize("rate", RATES)
def test_bots_throw_once_in_five_seconds_at_any_frame_rate(rate):
    rules = rules_with(bots=1)
    for _ in range(600 * rate):
        bots_of(rules)[0].attack(1 / rate)
    assert len(fireballs(rules)) == approx(0.2 * 600, rel=0.2)


def test_a_spent_fireball_does_not_make_the_next_one_skip_a_step():
    rules = duel().rules
    spent, following = (rules.world.add(Fireball(rules.you, -RIGHT)) for _ in range(2))
    spent.range_left = 1
    run(rules, 1 / 60)
    assert (spent.alive, following.position) == (False, CENTER - (5, 0))


def test_you_are_drawn_under_the_pixel_that_you_clicked():
    player = duel().tap("mouse_right", mouse=(250, 380)).hold(seconds=2)
    discs = [b.circles for b in player.run.frame().batches if isinstance(b, Circles)]
    assert [250, 380, 30] in np.vstack(discs).tolist()


def test_a_walk_stops_exactly_on_its_goal():
    player = duel().tap("mouse_right", mouse=(333.3, 277.7)).hold(seconds=1)
    assert (player.rules.you.position, player.rules.you.goal) == ((333.3, 277.7), None)


def test_fireballs_pass_through_debris_and_each_other():
    player = duel()
    rules = player.rules
    player.game.debris.burst(CENTER - (60, 0), 200, "red", speed=2, radius=100)
    for _ in range(2):
        rules.world.add(Fireball(rules.you, -RIGHT))
    assert len(fireballs(player.hold(seconds=0.5).rules)) == 2


# The finish


def finished(**changes):
    return duel(Arena.settings, **changes)


def test_the_last_one_left_scores_and_starts_the_next_round_whole():
    player = finished(damage=30)
    player.rules.you.radius = 10
    player.tap("space", mouse=(600, 300)).hold(seconds=1)
    assert (player.rules.score, player.rules.you.radius) == (10 + 100 + 500, 16)
    rules = player.hold(seconds=BREAK_SECONDS).rules
    assert (rules.round, len(rules.fighters), rules.you.radius) == (2, 2, 30)
    assert rules.temper == approx(1.3)


def test_clearing_the_last_round_wins():
    player = finished(damage=30, rounds=1).tap("space", mouse=(600, 300)).hold(seconds=1)
    assert (player.rules.outcome, player.game.verdict()[0]) == ("won", "you win!")


def test_going_out_with_the_last_bot_loses():
    player = finished()
    for fighter in player.rules.fighters:
        fighter.shrink(30)
    assert player.hold().rules.outcome == "lost"
    assert player.run.frame(overlay=True).batches


def test_the_cooldown_shows_and_a_click_during_it_leaves_you_armed():
    player = finished().tap("space", mouse=(0, 300)).tap("q").tap("mouse_left")
    assert player.rules.you.armed and player.kinds.count("thrown") == 1
    meter = player.game.readouts()[-1]
    assert (meter.label, meter.fraction) == ("wait", approx(5 / 60 / 0.9))
    assert player.hold(seconds=0.9).tap("mouse_left").kinds.count("thrown") == 2


def test_a_throw_at_your_own_centre_still_flies():
    player = finished().tap("space", mouse=CENTER)
    assert length(fireballs(player.rules)[0].direction) == 1


def test_a_finger_taps_and_drags_to_walk_but_a_throw_is_not_a_walk():
    player = finished().hold("mouse_left", mouse=(300, 300)).hold("mouse_left", mouse=(320, 310))
    assert player.hold(seconds=1).rules.you.position == (320, 310)
    player.tap("q").hold("mouse_left", mouse=(0, 0), steps=10)
    assert (player.rules.you.position, len(fireballs(player.rules))) == ((320, 310), 1)


@pytest.mark.parametrize("keys", [("w", "a"), ("up", "left")])
def test_keys_walk_no_faster_on_a_diagonal_and_stop_when_let_go(keys):
    you = finished().hold(*keys, seconds=1).hold(seconds=1).rules.you
    assert you.position == approx(CENTER + normalize((-1, -1)) * 90)


def test_an_order_given_while_stunned_waits():
    player = finished()
    strike(player.rules, player.rules.you, bots_of(player.rules)[0])
    assert player.tap("mouse_right", mouse=CENTER).hold(seconds=2).rules.you.position == CENTER


def test_nobody_leaves_the_field():
    player = duel().tap("mouse_right", mouse=(900, 900)).hold(seconds=5)
    assert player.rules.you.position == (610, 570)
    strike(player.rules, player.rules.you, bots_of(player.rules)[0])
    assert player.hold(seconds=1).rules.you.position == (616, 570)


def test_bots_fight_each_other_too():
    rules = rules_with(free_for_all=True, fire_rate=10, truce_seconds=2, wind_up=5)
    run(rules, 3)
    assert {bot.target for bot in bots_of(rules)} - {rules.you, None}
    assert not fireballs(rules), "they are still winding up"


@pytest.mark.parametrize("leading", [True, False])
def test_only_a_bot_that_leads_hits_a_walker(leading):
    player = duel(leading=leading).tap("mouse_right", mouse=(320, 0))
    (bot,) = bots_of(player.rules)
    bot.target = player.rules.you
    bot.attack(1 / 60)
    assert ("hit" in player.hold(seconds=1).kinds) == leading


def test_a_bot_dodges_what_is_coming_and_ignores_the_rest():
    player = duel(dodge_rate=60)
    (bot,) = bots_of(player.rules)
    player.rules.you.throw_at(Vec2(0, 300))
    bot.throw_at(Vec2(600, 300))
    assert sidestep(bot) is None
    player.rules.you.throw_at(bot.position)
    del bot.choose_goal
    assert "hit" not in player.hold(seconds=0.8).kinds


def test_fighters_shove_each_other_apart():
    player = finished()
    (bot,) = bots_of(player.rules)
    bot.position = CENTER
    assert distance(player.hold(seconds=0.5).rules.you.position, bot.position) == approx(60)


def test_the_island_shrinks_after_the_truce_and_the_lava_burns():
    player = finished(truce_seconds=1)
    assert player.hold(seconds=1).rules.island == ISLAND_RADIUS
    player.rules.you.position = Vec2(40, 40)
    rules = player.hold(seconds=2).rules
    assert (rules.island, rules.you.radius) == approx((ISLAND_RADIUS - 8, 18), abs=0.2)
    assert player.hold(seconds=3).game.verdict() == ("game over", "The lava got you in round 1.")


def test_knocking_a_bot_into_the_lava_earns_the_credit():
    player = finished(bots=2, bumping=False)
    bot = bots_of(player.rules)[0]
    bot.position = CENTER + Vec2(250, 0)
    strike(player.rules, bot, player.rules.you)
    assert player.hold(seconds=4.5).rules.score == 10 + 100


def test_a_fighter_bursts_into_over_a_thousand_sparks():
    player = finished(bots=2)
    bots_of(player.rules)[0].destroy()
    assert len(player.hold().game.effects.particles) == 1200


@pytest.mark.parametrize("options", [{"bots": 0}, {"keep": 1}, {"speed": math.nan}])
def test_unplayable_settings_are_refused_with_their_range(options):
    with pytest.raises(Slip, match=f"{next(iter(options))} must be .* from"):
        Player(Arena, **options)


@pytest.mark.parametrize(
    "options",
    [
        {"bots": 20, "radius": 100, "damage": 100, "fire_rate": 10, "knock_back": 1000},
        {"radius": 2, "keep": 0, "trail_keep": 0, "lava_speed": 100, "burn_rate": 0},
    ],
)
def test_extreme_settings_still_play(options):
    player = Player(Arena, truce_seconds=0, **options)
    for _ in range(8):
        player.autoplay(0.5)
        assert player.run.frame(overlay=True).batches
