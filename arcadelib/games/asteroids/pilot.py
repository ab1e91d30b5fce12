"""Asteroids' autopilot. It shoots whatever threatens it first, and runs when that is too late."""

import math
from typing import NamedTuple

from arcadelib.engine.clock import DT
from arcadelib.engine.controls import Intent
from arcadelib.games.asteroids.bodies import SHIP_RADIUS, Rock, in_world, offset_between
from arcadelib.games.asteroids.rules import AsteroidsRules
from arcadelib.steering import lead_target
from arcadelib.vector import Vec2, angle_of, distance, dot, length, polar

RELOAD_SECONDS = 0.2
"""It taps Space no faster than a person can."""
AIM_WITHIN = 0.5
"""It fires when the shot would pass within this fraction of an asteroid's radius."""
SOLID_CORE = 0.7
"""A bullet that will pass within this fraction of the radius is trusted to hit."""
WORRY_SECONDS = 2.0
PANIC_SECONDS = 0.9
ELBOW_ROOM = 0.05
CRUISE_SPEED = 0.22
CHASE_DISTANCE = 0.5
CHASE_ANGLE = 0.5
ESCAPE_BURN_SECONDS = 0.3


class Shot(NamedTuple):
    rock: Rock
    aim: Vec2
    """Where a bullet would meet it."""
    turn: float
    """How far the ship must turn first. Left is positive."""
    reach: float


def steer(rules: AsteroidsRules) -> Intent:
    shot, keys = plan(rules), []
    if shot:
        if abs(shot.turn) > rules.settings.turn_speed * DT / 2:
            keys.append("left" if shot.turn > 0 else "right")
        lined_up = abs(shot.turn) * shot.reach < AIM_WITHIN * shot.rock.radius
        if lined_up and rules.since_shot > RELOAD_SECONDS:
            keys.append("space")
    if _wants_thrust(rules, shot):
        keys.append("up")
    return Intent(keys)


def plan(rules: AsteroidsRules) -> Shot | None:
    """The shot at the most urgent threat or, with none, the shot that would land soonest."""
    ship, settings = rules.ship, rules.settings

    def urgency(shot: Shot) -> tuple[float, float]:
        impact = _seconds_to_impact(ship.position, ship.velocity, shot.rock)
        return impact, abs(shot.turn) / math.pi + shot.reach / settings.bullet_speed

    shots = []
    for rock in rules.rocks:
        aim = lead_target(ship.position, rock.position, rock.velocity, settings.bullet_speed)
        # Bullets do not wrap, so it is no use aiming beyond the edge.
        if in_world(aim) and not _doomed(rules, rock):
            turn = math.remainder(angle_of(aim - ship.position) - ship.heading, math.tau)
            shots.append(Shot(rock, aim, turn, distance(ship.position, aim)))
    return min(shots, key=urgency, default=None)


def _wants_thrust(rules: AsteroidsRules, shot: Shot | None) -> bool:
    ship = rules.ship
    boost = polar(ship.heading, rules.settings.thrust * ESCAPE_BURN_SECONDS)
    coasting = _safe_seconds(rules, ship.velocity)
    if coasting < PANIC_SECONDS:
        return _safe_seconds(rules, ship.velocity + boost) > coasting
    chasing = shot and shot.reach > CHASE_DISTANCE and abs(shot.turn) < CHASE_ANGLE
    if not chasing or length(ship.velocity) > CRUISE_SPEED:
        return False
    return _safe_seconds(rules, ship.velocity + boost) == WORRY_SECONDS


def _safe_seconds(rules: AsteroidsRules, velocity: Vec2) -> float:
    impacts = (_seconds_to_impact(rules.ship.position, velocity, rock) for rock in rules.rocks)
    return min(impacts, default=WORRY_SECONDS)


def _seconds_to_impact(position: Vec2, velocity: Vec2, rock: Rock) -> float:
    """When the ship would come too close to an asteroid, or WORRY_SECONDS if not before then."""
    offset = offset_between(position, rock.position)
    too_close = rock.radius + SHIP_RADIUS + ELBOW_ROOM
    return min(_seconds_to_reach(offset, velocity - rock.velocity, too_close), WORRY_SECONDS)


def _doomed(rules: AsteroidsRules, rock: Rock) -> bool:
    """Is a bullet on its way to this asteroid already?"""
    return any(
        _seconds_to_reach(
            rock.position - bullet.position,
            bullet.velocity - rock.velocity,
            rock.radius * SOLID_CORE,
        )
        < math.inf
        for bullet in rules.bullets
    )


def _seconds_to_reach(offset: Vec2, velocity: Vec2, radius: float) -> float:
    """When a point leaving the origin enters the circle at `offset`. Negative if it is inside."""
    closing, speed_squared = dot(offset, velocity), dot(velocity, velocity)
    discriminant = closing**2 - speed_squared * (dot(offset, offset) - radius**2)
    if closing <= 0 or discriminant < 0:
        return math.inf
    return (closing - math.sqrt(discriminant)) / speed_squared
