"""Shooter's autopilot. It picks a place to be, and then the safest keys that take it there."""

import numpy as np

from arcadelib.engine.controls import Intent
from arcadelib.games.shooter.enemies import Enemy
from arcadelib.games.shooter.rules import ARROWS, ShooterRules
from arcadelib.games.shooter.things import EnemyShot, PowerUp, Thing
from arcadelib.steering import input_direction
from arcadelib.vector import Floats, Vec2, distance

CHOICES = [
    (*across, *along)
    for across in ((), ("left",), ("right",))
    for along in ((), ("up",), ("down",))
]
DIRECTIONS = np.array([input_direction(*(key in keys for key in ARROWS)) for keys in CHOICES])
LOOK_AHEAD = np.array([0.03, 0.08, 0.14, 0.2, 0.28, 0.36, 0.45])
"""The moments, in seconds from now, at which it checks for a collision."""
HOLDS = np.array([0.04, 0.14, 0.3])
"""How long it imagines holding each choice of keys before it lets go."""
CLEARANCE = 16
FEAR = 60
"""A sure hit counts as much as being this many pixels further from the goal."""
STAND_OFF = 0.75
"""How far below its target it flies, as a fraction of the gun's range."""
HOME = (0.5, 0.8)


def steer(rules: ShooterRules) -> Intent:
    plane, settings = rules.plane, rules.settings
    # Where the plane would be, by [choice, hold, moment].
    seconds = np.minimum.outer(HOLDS, LOOK_AHEAD)[..., np.newaxis]
    paths = DIRECTIONS[:, np.newaxis, np.newaxis] * seconds * settings.plane_speed + plane.position
    paths = paths.clip(plane.half_size, rules.field - plane.half_size)
    detour = np.linalg.norm(paths[:, 0, 0] - goal(rules), axis=1)
    cost = detour + FEAR * _danger(rules, paths).min(axis=1)
    return Intent(CHOICES[int(cost.argmin())])


def goal(rules: ShooterRules) -> Vec2:
    """A power-up if there is one; otherwise a place from which a shot will meet an enemy."""
    plane, (width, height) = rules.plane, rules.field
    reach = plane.shot_speed * rules.settings.fuse_seconds
    places = [prize.position for prize in rules.world.all(PowerUp) if prize.position.y > height / 3]
    if not places:
        for enemy in rules.world.all(Enemy):
            gap = plane.position.y - enemy.position.y
            if enemy.position.y > -enemy.radius and gap > enemy.radius:
                flight = min(gap, reach) / (plane.shot_speed + abs(enemy.velocity.y))
                x = enemy.position.x + enemy.velocity.x * flight / 2
                y = enemy.position.y + STAND_OFF * reach + enemy.radius
                places.append(Vec2(x, min(y, height * HOME[1] + enemy.radius)))
    home = Vec2(width * HOME[0], height * HOME[1])
    return min(places, key=lambda place: distance(place, plane.position), default=home)


def _danger(rules: ShooterRules, paths: Floats) -> Floats:
    """How close each path comes to being hit, by [choice, hold]. Sooner is worse."""
    threats: list[Thing] = [*rules.world.all(Enemy)]
    threats += [shot for shot in rules.world.all(EnemyShot) if not shot.bursting]
    reach = LOOK_AHEAD[-1] * (rules.settings.plane_speed + rules.settings.bullet_speed)
    near = [threat for threat in threats if distance(threat.position, rules.plane.position) < reach]
    if not near:
        return np.zeros(paths.shape[:2])
    x, y, dx, dy, radius = np.array([(*t.position, *t.velocity, t.radius) for t in near]).T
    moments = LOOK_AHEAD[:, np.newaxis]
    gaps = np.hypot(paths[..., :1] - (x + dx * moments), paths[..., 1:] - (y + dy * moments))
    closeness = np.maximum(1 - (gaps - radius - rules.plane.radius) / CLEARANCE, 0)
    danger: Floats = (closeness**2 * (1 - moments)).sum(axis=(2, 3))
    return danger
