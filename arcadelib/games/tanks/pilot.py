"""The autopilot. It shoots down what is coming at it, and hunts as the enemies do."""

from arcadelib.engine.clock import DT
from arcadelib.engine.controls import Intent
from arcadelib.games.tanks.levels import BRICK
from arcadelib.games.tanks.rules import TanksRules
from arcadelib.games.tanks.units import BULLET_SIZE, SAPPER, TILE, Tank, corner_of, heading_to
from arcadelib.grid import Cell, cell_at, step_cell
from arcadelib.search import manhattan
from arcadelib.tilemap import clear_shot
from arcadelib.vector import Point, cross, distance, dot

ALERT = 5 * TILE
"""How near a bullet must be to matter."""
CRATE_REACH = 7
"""How many cells it will go out of its way for a crate."""


def steer(rules: TanksRules) -> Intent:
    keys = []
    for player in rules.players:
        if player.tank:
            heading, fire = _decide(rules, player.tank)
            keys += [key for key, way in player.keys.directions.items() if way == heading]
            keys += player.keys.fire[:1] if fire else ()
    return Intent(keys)


def _decide(rules: TanksRules, tank: Tank) -> tuple[Cell | None, bool]:
    """Which way to drive, if any, and whether to fire."""
    foes = [other for other in rules.field.tanks if other.team != tank.team]
    foes.sort(key=lambda foe: distance(foe.center, tank.center))
    threats = [
        bullet.center
        for bullet in rules.bullets
        if bullet.team != tank.team and 0 < dot(tank.center - bullet.center, bullet.heading) < ALERT
    ]
    for point in [*threats, *(foe.center for foe in foes)]:
        if heading := _line_of_fire(rules, tank, point):
            return None if heading == tank.heading else heading, True
    step = rules.settings.tank_speed * TILE * DT
    if tank.moving and distance(tank.position, corner_of(tank.cell)) >= step:
        return tank.heading, False
    for goal in _goals(rules, tank, foes):
        path = rules.field.route(tank.cell, goal)
        if path and len(path) > 1:
            heading = heading_to(tank.cell, path[1])
            return heading, rules.field.tile(step_cell(tank.cell, heading)) == BRICK
    return None, False


def _line_of_fire(rules: TanksRules, tank: Tank, point: Point) -> Cell | None:
    """The way to face to hit a tank at this point, if there is one."""
    here = tank.cell
    x, y = cell_at(point, TILE)
    heading = heading_to(here, (x, y))
    lined_up = abs(cross(heading, point - tank.center)) < (TILE + BULLET_SIZE) / 2
    in_lane = (x, here[1]) if heading[0] else (here[0], y)
    return heading if lined_up and clear_shot(rules.field.shootable, here, in_lane) else None


def _goals(rules: TanksRules, tank: Tank, foes: list[Tank]) -> list[Cell]:
    """Where it might go, most urgent first. Player 2 leaves the sappers to player 1."""
    on_guard = tank is rules.players[0].tank
    sappers = [foe.cell for foe in foes if foe.kind == SAPPER and on_guard]
    crates = [c.cell for c in rules.crates if manhattan(c.cell, tank.cell) <= CRATE_REACH]
    return [*sappers, *crates, *(foe.cell for foe in foes)]
