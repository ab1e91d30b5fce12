"""How an enemy thinks. Each time it reaches a cell it searches afresh, and takes one step."""

from random import Random

from arcadelib.engine.timers import Countdown
from arcadelib.games.tanks.battlefield import Battlefield
from arcadelib.games.tanks.levels import BASE, BRICK, BUSH
from arcadelib.games.tanks.settings import Settings
from arcadelib.games.tanks.units import SAPPER, TILE, Tank, corner_of, heading_to
from arcadelib.grid import Cell, step_cell
from arcadelib.vector import dot

SIGHT = 9
SIGHT_INTO_BUSHES = 2
"""How many cells away an enemy notices a player in the open, and one in a bush."""
PATIENCE_SECONDS = 0.4
"""How long it waits in a traffic jam before it tries another way."""


class Crew:
    """Drives one enemy tank."""

    def __init__(self, tank: Tank, field: Battlefield, settings: Settings, random: Random) -> None:
        self.tank, self.field, self.settings, self.random = tank, field, settings, random
        self.parts = field.parts
        self.path: list[Cell] | None = None
        """What the latest search found: None if nothing could be reached."""
        self.next_cell = tank.cell
        self.aiming: Countdown | None = None
        self.jammed_for = 0.0

    def update(self, dt: float) -> bool:
        """Drive or aim for `dt` seconds, and say whether to fire."""
        tank = self.tank
        if self.aiming:
            self.aiming.tick(dt)
            if self.aiming.running:
                return False
            self.aiming, self.next_cell = None, tank.cell
            return True
        arrived = self.distance_left() <= 0
        if (arrived or not tank.moving) and not tank.reload.running and self.take_aim():
            return False
        if self.jammed_for > PATIENCE_SECONDS:
            self.wander()
        elif arrived:
            self.hunt()
        speed = self.settings.enemy_speed * tank.kind.pace * TILE
        self.field.drive(tank, max(min(speed * dt, self.distance_left()), 0))
        ahead = self.field.tile(step_cell(tank.cell, tank.heading))
        digging = not tank.moving and ahead in (BRICK, BASE)
        self.jammed_for = 0 if tank.moving or digging else self.jammed_for + dt
        return digging

    def distance_left(self) -> float:
        return dot(corner_of(self.next_cell) - self.tank.position, self.tank.heading)

    def players(self) -> list[Cell]:
        """The players' cells, nearest first."""
        cells = [tank.cell for tank in self.field.tanks if tank.team != self.tank.team]
        return sorted(cells, key=lambda cell: self.parts.manhattan(self.tank.cell, cell))

    def take_aim(self) -> bool:
        """Stop and turn to face a player, if one is in sight."""
        here = self.tank.cell
        for cell in self.players():
            sight = SIGHT_INTO_BUSHES if self.field.tile(cell) == BUSH else SIGHT
            in_range = self.parts.manhattan(here, cell) <= sight
            if in_range and self.parts.clear_shot(self.field.shootable, here, cell):
                self.field.turn(self.tank, heading_to(here, cell))
                self.tank.moving = False
                self.aiming = Countdown(self.settings.aim_seconds)
                return True
        return False

    def hunt(self) -> None:
        """Head for the first target that can be reached. With none, patrol."""
        base = [self.field.base] if self.field.base else []
        targets = base + self.players() if self.tank.kind == SAPPER else self.players()
        paths = (self.field.route(self.tank.cell, target) for target in targets)
        self.path = next(filter(None, paths), None)
        if self.path and len(self.path) > 1 and self.random.random() >= self.settings.detour_chance:
            self.head_for(self.path[1])
        else:
            self.wander()

    def wander(self) -> None:
        self.jammed_for = 0
        here = self.tank.cell
        choices = self.parts.neighbors(self.field.drivable, here)
        # Turning back is the last resort, or a patrol would only dither.
        onward = [cell for cell in choices if heading_to(cell, here) != self.tank.heading]
        if choices:
            self.head_for(self.random.choice(onward if onward and self.tank.moving else choices))

    def head_for(self, cell: Cell) -> None:
        self.next_cell = cell
        self.field.turn(self.tank, heading_to(self.tank.cell, cell))
