"""The rules of Tanks: players, arrivals, bullets, crates, and who has won."""

import math
from itertools import cycle, islice
from random import Random

from arcadelib.engine.controls import Controls
from arcadelib.engine.parts import Parts
from arcadelib.engine.timers import Countdown
from arcadelib.games.shell import Rules
from arcadelib.games.tanks import levels
from arcadelib.games.tanks.battlefield import Battlefield
from arcadelib.games.tanks.crew import Crew
from arcadelib.games.tanks.settings import Settings
from arcadelib.games.tanks.units import (
    BULLET_SIZE,
    HEAVY,
    HUNTER,
    PLAYER,
    SAPPER,
    SCOUT,
    TILE,
    Bullet,
    Crate,
    Player,
    Tank,
    center_of,
    corner_of,
)
from arcadelib.grid import DOWN, UP, Cell
from arcadelib.vector import Vec2

ONE_PLAYER, CO_OP, VERSUS = MODES = ("1 player", "2 player co-op", "2 player versus")
ENEMY_TEAM = -1
ROSTERS = (
    (HUNTER, HUNTER, SCOUT, HUNTER, SAPPER, SCOUT, HUNTER, HEAVY),
    (HUNTER, SCOUT, SAPPER, HUNTER, HEAVY),
    (SCOUT, SAPPER, HEAVY, HUNTER, SCOUT, HEAVY),
)
"""The order in which enemies come. Each roster serves for two levels."""
GIFTS = ("rapid", "shield", "life")

WARNING_SECONDS = 0.9
"""How long a gate sparkles before an enemy comes through it."""
RESPAWN_SECONDS = 1.2
VICTORY_LAP_SECONDS = 2.2
CRATE_SECONDS = 12
CRATE_SHIELD_SECONDS = 8
RAPID_RELOAD = 0.55
"""The fraction of the usual time that a rapid gun takes to reload."""
CRATE_SCORE = 250
LEVEL_SCORE = 1000


class TanksRules(Rules):
    def __init__(self, settings: Settings, parts: Parts, random: Random, mode: str) -> None:
        super().__init__()
        self.settings, self.parts, self.random = settings, parts, random
        self.versus = mode == VERSUS
        self.players = [
            Player(number, team=number if self.versus else 0, lives=settings.lives)
            for number in range(2 if mode in (CO_OP, VERSUS) else 1)
        ]
        self.wrecks = 0
        self.begin_level(1 if isinstance(settings.level, levels.Source) else settings.level)

    def begin_level(self, number: int) -> None:
        settings = self.settings
        if isinstance(settings.level, levels.Source):
            level = levels.your_level(settings.level)
        else:
            level = levels.our_level(levels.DUEL if self.versus else levels.CAMPAIGN[number - 1])
        self.level = number
        self.field = Battlefield(level, self.parts, settings.base_hits > 0 and not self.versus)
        roster = ROSTERS[(number - 1) // 2] if settings.enemy_kinds else (HUNTER,)
        count = 0 if self.versus else settings.enemies + settings.extra_enemies * (number - 1)
        self.waiting = list(islice(cycle(roster), count))
        self.crews: list[Crew] = []
        self.bullets: list[Bullet] = []
        self.crates: list[Crate] = []
        self.gate = self.random.choice(self.field.gates) if self.waiting else None
        """Where the next enemy will arrive."""
        self.arrival = Countdown(WARNING_SECONDS)
        self.victory_lap: Countdown | None = None
        for player in self.players:
            # A partner who was out comes back for the new level.
            player.lives = max(player.lives, 1)
            self.deploy(player)
        self.report("began")

    @property
    def enemies_left(self) -> int:
        return len(self.waiting) + len(self.crews)

    @property
    def base_health(self) -> int:
        return self.settings.base_hits - self.field.hits[self.field.base] if self.field.base else 0

    def update(self, dt: float, controls: Controls) -> None:
        for tank in self.field.tanks:
            tank.reload.tick(dt)
            tank.shield.tick(dt)
        for player in self.players:
            self.obey(player, dt, controls)
        self.admit_enemy(dt)
        for crew in self.crews:
            if crew.update(dt):
                self.fire(crew.tank)
        for bullet in self.bullets:
            self.fly(bullet, dt)
        self.bullets = [bullet for bullet in self.bullets if bullet.alive]
        self.open_crates(dt)
        self.judge(dt)

    # Tanks

    def deploy(self, player: Player) -> None:
        player.tank = None
        if cell := self.field.parking_near(self.field.start_of(player.number)):
            heading = UP if cell[1] >= len(self.field.tiles) / 2 else DOWN
            player.tank = Tank(PLAYER, player.team, corner_of(cell), heading)
            player.tank.shield.start(self.settings.shield_seconds)
            self.field.tanks.append(player.tank)

    def obey(self, player: Player, dt: float, controls: Controls) -> None:
        tank = player.tank
        if tank is None:
            player.respawn.tick(dt)
            if player.lives and not player.respawn.running:
                self.deploy(player)
            return
        # Ask which keys are down now. Waiting for key events would stutter, and could stick.
        heading = self.parts.newest_direction(controls.held_keys, player.keys.directions)
        tank.moving = False
        if heading:
            self.field.turn(tank, heading, snap=self.settings.lane_snapping)
            self.field.drive(tank, self.settings.tank_speed * TILE * dt)
        if any(controls.held(key) for key in player.keys.fire):
            self.fire(tank)

    def admit_enemy(self, dt: float) -> None:
        if self.gate is None or len(self.crews) >= self.settings.enemies_at_once:
            return
        self.arrival.tick(dt)
        # Parking on a gate does not shut it: the enemy arrives alongside.
        if self.arrival.running or (cell := self.field.parking_near(self.gate)) is None:
            return
        tank = Tank(self.waiting.pop(0), ENEMY_TEAM, corner_of(cell), DOWN)
        tank.reload.start(self.settings.enemy_reload_seconds)
        self.field.tanks.append(tank)
        self.crews.append(Crew(tank, self.field, self.settings, self.random))
        self.gate = self.random.choice(self.field.gates) if self.waiting else None
        self.arrival.start(self.settings.arrival_seconds)
        self.report("arrived", tank.center, tank)

    # Bullets

    def fire(self, tank: Tank) -> None:
        if tank.reload.running:
            return
        settings = self.settings
        if tank.team == ENEMY_TEAM:
            event, speed = "enemy fired", settings.enemy_bullet_speed
            tank.reload.start(settings.enemy_reload_seconds)
        else:
            event, speed = "fired", settings.bullet_speed
            tank.reload.start(settings.reload_seconds * (RAPID_RELOAD if tank.rapid_fire else 1))
        muzzle = tank.center + Vec2(*tank.heading) * ((TILE - BULLET_SIZE) / 2)
        self.bullets.append(Bullet(tank.team, muzzle, tank.heading, speed * TILE))
        self.report(event, muzzle, tank)

    def fly(self, bullet: Bullet, dt: float) -> None:
        # In hops no longer than itself, so that even the fastest cannot jump over anything.
        hops = math.ceil(bullet.speed * dt / BULLET_SIZE)
        for _ in range(hops):
            if bullet.alive:
                bullet.center += Vec2(*bullet.heading) * (bullet.speed * dt / hops)
                bullet.alive = not self.strike(bullet)

    def strike(self, bullet: Bullet) -> bool:
        """Damage whatever the bullet has run into, and say whether there was anything."""
        rect, overlap = bullet.rect, self.parts.rects_overlap
        if walls := self.field.walls_under(rect, self.field.shootable):
            for cell in walls:
                self.hit_wall(cell, bullet)
            return True
        for tank in self.field.tanks:
            if tank.team != bullet.team and overlap(rect, tank.rect):
                self.hit_tank(tank, bullet)
                return True
        for other in self.bullets:
            if other.alive and other.team != bullet.team and overlap(rect, other.rect):
                other.alive = False
                self.report("deflected", bullet.center)
                return True
        return False

    def hit_wall(self, cell: Cell, bullet: Bullet) -> None:
        tile = self.field.tile(cell)
        if tile == levels.BRICK:
            self.field.hits[cell] += 1
            if self.field.hits[cell] < self.settings.brick_hits:
                self.report("chipped", bullet.center)
            else:
                self.field.demolish(cell)
                self.report("demolished", center_of(cell))
        elif tile == levels.BASE and bullet.team == ENEMY_TEAM and self.base_health:
            self.field.hits[cell] += 1
            self.report("base hit" if self.base_health else "base lost", center_of(cell))
        else:
            self.report("deflected", bullet.center)

    def hit_tank(self, tank: Tank, bullet: Bullet) -> None:
        if tank.shield.running:
            self.report("deflected", bullet.center)
            return
        tank.hits += 1
        if tank.alive:
            self.report("dented", bullet.center, tank)
            return
        self.field.tanks.remove(tank)
        self.crews = [crew for crew in self.crews if crew.tank is not tank]
        for player in self.players:
            if player.tank is tank:
                player.tank, player.lives = None, player.lives - 1
                player.respawn.start(RESPAWN_SECONDS)
        self.report("wrecked" if tank.team == ENEMY_TEAM else "player wrecked", tank.center, tank)
        if bullet.team != ENEMY_TEAM:
            self.score += tank.kind.score
            self.wrecks += 1
            self.drop_crate(tank.cell)

    # Crates

    def drop_crate(self, cell: Cell) -> None:
        every = self.settings.crate_every
        if every and self.wrecks % every == 0 and not self.versus:
            gift = GIFTS[(self.wrecks // every - 1) % len(GIFTS)]
            self.crates.append(Crate(gift, cell, Countdown(CRATE_SECONDS)))

    def open_crates(self, dt: float) -> None:
        for crate in self.crates:
            crate.life.tick(dt)
            for player in self.players:
                if player.tank and player.tank.cell == crate.cell:
                    player.tank.rapid_fire |= crate.gift == "rapid"
                    player.lives += crate.gift == "life"
                    if crate.gift == "shield":
                        player.tank.shield.start(CRATE_SHIELD_SECONDS)
                    crate.life.start(0)
                    self.score += CRATE_SCORE
                    self.report("collected", player.tank.center, crate.gift)
        self.crates = [crate for crate in self.crates if crate.life.running]

    # Winning and losing

    def judge(self, dt: float) -> None:
        survivors = [player for player in self.players if player.lives]
        if self.versus:
            if len(survivors) < len(self.players):
                self.outcome = "won"
        elif not survivors or (self.field.base and not self.base_health):
            self.outcome = "lost"
        elif self.victory_lap:
            self.victory_lap.tick(dt)
            if not self.victory_lap.running:
                self.begin_level(self.level + 1)
        elif not self.enemies_left:
            self.score += LEVEL_SCORE
            self.bullets = []
            self.report("cleared")
            if isinstance(self.settings.level, levels.Source) or self.level == len(levels.CAMPAIGN):
                self.outcome = "won"
            else:
                self.victory_lap = Countdown(VICTORY_LAP_SECONDS)
