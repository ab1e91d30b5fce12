"""Asteroids: each classic rule, each part of the finish, and each classic bug."""

import math

import numpy as np
import pytest

from arcadelib.engine import palette
from arcadelib.engine.clock import DT
from arcadelib.engine.colors import rgba
from arcadelib.engine.slips import Slip
from arcadelib.games import Asteroids
from arcadelib.games.asteroids import view
from arcadelib.games.asteroids.bodies import SHIP_RADIUS, SIZES, Bullet, Rock, gap_between
from arcadelib.games.asteroids.rules import DAMAGE_SECONDS, SAFE_ROOM, WAVE_BREAK_SECONDS
from arcadelib.games.shell import sounds
from arcadelib.geometry import side
from arcadelib.hosts.headless import render
from arcadelib.matrix import asteroid_outline, rotation, transform_points
from arcadelib.vector import Vec2, angle_of, cross, length, polar
from tests.games.playing import Player, state_of

ROUND = asteroid_outline([1] * 12)
NEEDLE = np.array([(0, 1), (-0.01, -1), (0.01, -1)])
SMALLEST = len(SIZES) - 1


def rock(x, y, splits=0, shape=ROUND, velocity=(0, 0)):
    return Rock(Vec2(x, y), Vec2(*velocity), shape, splits)


def scene(*rocks, ship=(0, 0), heading=0, classic=True, **options):
    """A round with just these asteroids, and a pebble out of the way to keep the wave going."""
    settings = {"settings": Asteroids.classic} if classic else {"shield_seconds": 0}
    player = Player(Asteroids, **settings | options).begin()
    player.rules.rocks = [rock(-0.6, -0.7, SMALLEST), *rocks]
    player.rules.ship.position, player.rules.ship.heading = Vec2(*ship), heading
    return player


def color_at(player, *points):
    picture = render(player.run.frame())
    pixels = transform_points(view.viewport(player.game.parts), points).astype(int)
    return [tuple(picture[y, x]) for x, y in pixels]


def shows(player, color):
    """Is this colour anywhere on the field?"""
    field = render(player.run.frame())[: view.FIELD].astype(int)
    return (abs(field - rgba(color)[:3]).sum(axis=2) < 30).any()


def shoot(player, target):
    player.rules.bullets.append(Bullet(target.position, Vec2(0, 0)))
    return player.hold()


# The classic rules.


def test_the_world_fills_nine_tenths_of_the_field_with_y_up():
    game = scene().game
    corners = transform_points(view.viewport(game.parts), [(0, 0), (-1, 1), (1, -1)])
    assert game.field == (640, 640)
    np.testing.assert_allclose(corners, [(320, 320), (32, 32), (608, 608)])


def test_the_ship_is_the_classic_dart():
    player = scene()
    dart = [(0.0325, 0), (-0.0325, -0.0325), (0, 0), (-0.0325, 0.0325)]
    np.testing.assert_allclose(player.rules.ship.copies(player.game.parts), [dart])


def test_the_ship_is_grey_with_a_green_outline_and_red_while_damaged():
    player = scene()
    assert color_at(player, (0.012, 0)) == [rgba(view.HULL)[:3]]
    assert shows(player, palette.GREEN) and not shows(player, palette.RED)
    player.rules.ship.damage.start(1)
    assert shows(player, palette.RED) and not shows(player, palette.GREEN)


@pytest.mark.parametrize(
    ("keys", "degrees"), [(["left"], 180), (["right"], -180), (["left", "right"], 0)]
)
def test_it_turns_half_a_circle_a_second_and_left_is_counter_clockwise(keys, degrees):
    assert math.degrees(scene().hold(*keys, seconds=1).rules.ship.heading) == pytest.approx(degrees)


@pytest.mark.parametrize("classic", [True, False])
@pytest.mark.parametrize(
    ("keys", "seconds", "coast", "expected"),
    [
        (["up"], 0.25, 0, (0.03256, 0, 0.24183)),
        (["up"], 1, 0, (0.37232, 0, 0.49792)),
        (["up"], 1, 2, (-0.84603, 0, 0.30169)),
        (["left", "up"], 1, 0, (0.16462, 0.28763, 0.49792)),
    ],
)
def test_the_ship_flies_by_the_table(keys, seconds, coast, expected, classic):
    ship = scene(classic=classic).hold(*keys, seconds=seconds).hold(seconds=coast).rules.ship
    assert (*ship.position, length(ship.velocity)) == pytest.approx(expected, abs=5e-6)


def test_space_fires_once_for_each_press():
    player = scene().hold("space", seconds=0.3)
    assert len(player.rules.bullets) == 1
    assert len(player.hold().tap("space").rules.bullets) == 2


def test_a_bullet_leaves_from_the_nose_along_the_heading():
    player = scene(ship=(0.2, 0.1), heading=2).hold("space")
    (bullet,) = player.rules.bullets
    nose = Vec2(0.2, 0.1) + polar(2, 0.0325)
    assert bullet.position - bullet.velocity * DT == pytest.approx(nose)
    assert angle_of(bullet.velocity) == pytest.approx(2)


def test_a_nose_across_the_edge_fires_from_the_other_side():
    (bullet,) = scene(ship=(0.99, 0)).hold("space").rules.bullets
    assert -1 < bullet.position.x < -0.9


def test_bullets_outrun_the_ship_and_go_when_they_leave_the_world():
    player = scene().hold("up", seconds=1).hold("up", "space", steps=6)
    (bullet,) = player.rules.bullets
    assert bullet.position.x > player.rules.ship.position.x + 0.1
    assert player.hold(seconds=0.5).rules.bullets == []


@pytest.mark.parametrize(("place", "count"), [((0, 0), 1), ((0.99, 0), 2), ((0.99, -0.99), 4)])
def test_a_polygon_has_a_copy_across_each_edge(place, count):
    player = scene(ship=place)
    for body in (player.rules.ship, rock(*place)):
        assert len(body.copies(player.game.parts)) == count


def test_an_asteroid_in_a_corner_is_drawn_in_all_four_and_not_in_the_margin():
    points = [(x, y) for x in (-0.97, 0.97) for y in (-0.97, 0.97)] + [(1.05, 0.97)]
    bare, covered = color_at(scene(), *points), color_at(scene(rock(0.99, 0.99)), *points)
    assert [a != b for a, b in zip(bare, covered, strict=True)] == [True] * 4 + [False]


@pytest.mark.parametrize("classic", [True, False])
@pytest.mark.parametrize(
    ("ship", "place", "hit"),
    [
        ((0, 0), (0.21, 0), True),
        ((0, 0), (0.23, 0), False),
        ((0.99, 0), (-0.8, 0), True),
        ((-0.95, 0), (0.9, 0), True),
        ((0.95, 0.95), (-0.97, -0.97), True),
        ((0.9, 0), (-0.85, 0), False),
    ],
)
def test_a_corner_inside_an_asteroid_is_a_hit_on_either_side_of_an_edge(ship, place, hit, classic):
    assert ("crashed" in scene(rock(*place), ship=ship, classic=classic).hold().kinds) == hit


def test_a_bullet_hits_the_copy_of_an_asteroid_across_the_edge():
    player = scene(rock(-0.9, 0), ship=(0.6, 0)).tap("space").hold(seconds=0.3)
    assert "scored" in player.kinds


def test_the_controls_are_on_screen_during_play():
    texts = " ".join(getattr(batch, "text", "") for batch in scene().run.frame().batches)
    assert all(key in texts for key in ("Left", "Right", "Up", "Space"))


def test_classic_asteroids_vanish_whole_and_one_hit_ends_the_game():
    target = rock(0.5, 0)
    assert len(shoot(scene(target), target).rules.rocks) == 1
    assert scene(rock(0.1, 0)).hold().rules.outcome == "lost"


# The finish.


@pytest.mark.parametrize("seed", range(5))
def test_asteroids_are_different_concave_and_within_their_radius(seed):
    rocks = Player(Asteroids, seed=seed, rocks=12).rules.rocks
    assert len({each.shape.tobytes() for each in rocks}) == 12
    for shape in (each.shape for each in rocks):
        assert min(map(side, np.roll(shape, 1, 0), shape, np.roll(shape, -1, 0), strict=False)) < 0
        assert np.hypot(*shape.T).max() <= 1


def test_asteroids_drift_spin_and_wrap():
    drifter = rock(0.9, 0.5, velocity=(0.2, 0))
    drifter.spin = 2
    scene(drifter).hold(seconds=1)
    assert (*drifter.position, drifter.angle) == pytest.approx((-0.9, 0.5, 2))


def test_an_asteroid_splits_twice_and_the_smaller_score_more():
    player = scene(rock(0.5, 0.5, velocity=(0.1, 0)), classic=False)
    history = []
    for _ in SIZES:
        player.rules.rocks[1:-1] = []
        shoot(player, player.rules.rocks[-1])
        history.append((player.rules.score, [each.splits for each in player.rules.rocks[1:]]))
    assert history == [(20, [1, 1]), (70, [2, 2]), (170, [])]


def test_fragments_fly_faster_to_either_side():
    parent = rock(0.5, 0.5, velocity=(0.1, 0))
    _, left, right = shoot(scene(parent, classic=False), parent).rules.rocks
    assert cross(parent.velocity, left.velocity) > 0 > cross(parent.velocity, right.velocity)
    assert length(left.velocity) == pytest.approx(0.14)


def test_a_bullet_breaks_only_the_first_asteroid_in_its_way():
    far, near = rock(0.6, 0, SMALLEST), rock(0.3, 0, SMALLEST)
    rules = scene(far, near, classic=False, bullet_speed=50).tap("space").rules
    assert rules.rocks[1:] == [far] and rules.bullets == []


@pytest.mark.parametrize("swept", [True, False])
def test_only_swept_bullets_cannot_tunnel(swept):
    player = scene(rock(0.3, 0, SMALLEST), bullet_speed=30, swept_bullets=swept).tap("space")
    assert ("scored" in player.kinds) == swept


def test_hits_in_a_row_multiply_the_points_until_a_miss():
    targets = [rock(0.15 * index - 0.9, 0.5, SMALLEST) for index in range(10)]
    player = scene(*targets, classic=False, top_multiplier=2)
    for target in targets[:-1]:
        shoot(player, target)
    shoot(player.tap("space").hold(seconds=1), targets[-1])
    points = [event.detail for event in player.events if event.kind == "scored"]
    assert points == [100] * 4 + [200] * 5 + [100]


def test_passing_a_multiple_of_the_extra_life_score_earns_a_life():
    targets = [rock(x, 0.5, SMALLEST) for x in (-0.5, 0, 0.5)]
    player = scene(*targets, classic=False, extra_life_score=150)
    assert [shoot(player, target).rules.lives for target in targets] == [3, 4, 5]


def test_each_wave_is_larger_and_arrives_clear_of_the_ship_and_the_last_one_wins():
    player = scene(ship=(0.9, -0.8), classic=False, waves=4)
    rules, counts = player.rules, []
    for _ in range(3):
        rules.rocks = []
        player.hold(seconds=WAVE_BREAK_SECONDS + 0.1)
        counts.append(len(rules.rocks))
        assert rules.room_at(rules.ship.position) > SAFE_ROOM
    rules.rocks = []
    player.hold()
    assert (counts, player.kinds.count("cleared"), rules.outcome) == ([5, 6, 7], 4, "won")


def test_a_crash_costs_one_life_and_the_wreck_ignores_the_keys():
    player = scene(rock(0.1, 0), classic=False).hold().hold("up", "space", seconds=1)
    assert (player.rules.lives, player.rules.score, player.rules.bullets) == (2, 0, [])
    assert player.rules.ship.velocity == (0, 0)


def test_crashing_the_last_ship_into_the_last_asteroid_is_a_loss():
    player = scene()
    player.rules.rocks = [rock(0.1, 0)]
    assert player.hold().rules.outcome == "lost"


@pytest.mark.parametrize("middle_is_clear", [True, False])
def test_a_new_ship_appears_in_the_middle_unless_an_asteroid_is_near(middle_is_clear):
    blocker = rock(0, 0.7 if middle_is_clear else 0.3)
    player = scene(blocker, rock(0.8, 0, SMALLEST), ship=(0.8, 0), classic=False)
    ship = player.hold(seconds=DAMAGE_SECONDS + 0.1).rules.ship
    assert not ship.damage.running and (ship.position == (0, 0)) == middle_is_clear
    assert gap_between(ship.position, blocker.position) > blocker.radius + 3 * SHIP_RADIUS


def test_the_shield_protects_the_ship_until_it_runs_out():
    player = scene(rock(0, 0), classic=False, shield_seconds=1)
    assert player.hold(seconds=0.9).rules.lives == 3
    assert player.hold(seconds=0.2).rules.lives == 2


def test_thrust_shows_a_flame():
    player = scene()
    assert not shows(player, palette.ORANGE)
    assert shows(player.hold("up"), palette.ORANGE)


def test_each_edge_of_a_broken_asteroid_becomes_debris_that_fades():
    target = rock(0.5, 0)
    player = shoot(scene(target), target)
    assert len(player.game.debris.splinters) == len(ROUND)
    assert len(player.hold(seconds=1).game.debris.splinters) == 0


def test_firing_and_thrusting_are_heard():
    player, heard = scene(), []
    player.game.play_sound = heard.append
    player.hold("space", "up", seconds=0.2)
    assert set(heard) == {sounds.SHOOT, sounds.THRUST}


def test_a_wrong_polar_flies_the_wrong_way():
    def polar(angle, length):
        return length * math.sin(angle), length * math.cos(angle)

    position = scene(using=[polar]).hold("up", seconds=1).rules.ship.position
    assert position == pytest.approx((0, 0.37232), abs=1e-5)


def test_a_wrong_rotation_points_the_ship_away_from_its_course():
    player = scene(heading=math.pi / 2, using={"rotation": lambda angle: rotation(-angle)})
    ship = player.hold("up", seconds=0.5).rules.ship
    (nose, *_), *_ = ship.copies(player.game.parts)
    assert ship.velocity.y > 0 > nose[1] - ship.position.y


@pytest.mark.parametrize(
    ("options", "message"),
    [({"sizes": 4}, "sizes must be .* 1 to 3"), ({"top_speed": 2}, "raise bullet_speed")],
)
def test_unplayable_settings_are_refused(options, message):
    with pytest.raises(Slip, match=message):
        Player(Asteroids, **options)


@pytest.mark.parametrize("still", ["turn_speed", "thrust", "top_speed", "rock_speed"])
def test_the_autopilot_copes_with_a_setting_of_zero(still):
    player = Player(Asteroids, **{still: 0})
    player.autoplay(3)
    assert all(map(math.isfinite, player.rules.ship.position)) and player.game.phase == "playing"


# The classic bugs.


def test_the_speed_cap_leaves_a_ship_at_rest_alone():
    ship = scene().hold(seconds=0.5).rules.ship
    assert ship.position == ship.velocity == (0, 0)


def test_a_ship_away_from_the_origin_turns_on_the_spot():
    player = scene(ship=(0.5, 0.25)).hold("left", seconds=0.5)
    ((nose, _, middle, _),) = player.rules.ship.copies(player.game.parts)
    np.testing.assert_allclose([nose, middle], [(0.5, 0.2825), (0.5, 0.25)])


def test_drawing_leaves_the_polygons_in_world_units():
    player = scene(rock(0.6, 0, velocity=(-0.5, 0)))
    while not player.rules.outcome:
        before = state_of(player.rules)
        player.run.frame(overlay=True)
        assert state_of(player.rules) == before
        player.hold(steps=10)
    assert player.game.time < 1


def test_removing_a_bullet_skips_none_of_the_others():
    player = scene()
    player.rules.bullets = [Bullet(Vec2(x, 0.5), Vec2(6, 0)) for x in (0.95, 0.96, 0, 0.97, 0.2)]
    assert [bullet.position.x for bullet in player.hold().rules.bullets] == pytest.approx(
        [0.1, 0.3]
    )


@pytest.mark.parametrize("classic", [True, False])
def test_a_thin_spike_between_the_corners_hits_except_by_the_classic_rule(classic):
    player = scene(rock(0.015, 0, shape=NEEDLE), classic=classic).hold()
    assert ("crashed" in player.kinds) != classic
