"""The rules of Shooter. Each thing moves itself; here is what happens when two of them meet."""

from random import Random

from arcadelib.engine.controls import Controls
from arcadelib.engine.objects import World
from arcadelib.engine.parts import Parts
from arcadelib.engine.timers import Timer
from arcadelib.games.shell import Rules
from arcadelib.games.shooter.enemies import Boss, Enemy
from arcadelib.games.shooter.settings import FIELD, Settings
from arcadelib.games.shooter.things import EnemyShot, Plane, PowerUp, Shot
from arcadelib.games.shooter.waves import Squad, orders_for
from arcadelib.vector import Point, Vec2

ARROWS = ("left", "right", "up", "down")
RAM_DAMAGE = 4
SQUAD_BONUS = 100
LIFE_BONUS = 500


class ShooterRules(Rules):
    def __init__(
        self, settings: Settings, parts: Parts, random: Random, field: Point = FIELD
    ) -> None:
        super().__init__()
        self.settings, self.parts, self.random = settings, parts, random
        self.field = Vec2(*field)
        self.world = World()
        self.plane = self.world.add(Plane(self))
        self.boss_timer = Timer(settings.boss_seconds, delay=0, parts=parts)
        self.wave = 0

    def update(self, dt: float, controls: Controls) -> None:
        direction = self.parts.input_direction(*(controls.held(key) for key in ARROWS))
        self.plane.velocity = direction * self.settings.plane_speed
        self.world.update(dt)
        for _ in range(self.boss_timer.tick(dt)):
            x = self.random.uniform(Boss.radius, self.field.x - Boss.radius)
            self.world.add(Boss(self, x))
        if self.settings.collisions:
            self.land_shots()
            self.collect_power_ups()
            self.endanger_plane()
        if not self.plane.alive:
            self.outcome = "lost"
        elif self.settings.waves and not self.world.all(Squad):
            self.next_wave()

    def land_shots(self) -> None:
        """An enemy can be hit once its middle is on the screen."""
        shots = self.world.all(Shot)
        for enemy in [enemy for enemy in self.world.all(Enemy) if enemy.position.y > 0]:
            for shot in shots:
                # Either may have been destroyed earlier in this very loop.
                if shot.alive and enemy.alive and enemy.touches(shot):
                    shot.destroy()
                    self.report("hit", shot.position)
                    self.damage(enemy, 1)

    def collect_power_ups(self) -> None:
        for power_up in self.world.all(PowerUp):
            if power_up.reaches(self.plane):
                power_up.destroy()
                self.plane.collect(power_up.prize)
                self.report("collected", power_up.position, power_up.prize)

    def endanger_plane(self) -> None:
        """At most one thing hurts the plane in a step, because a hit makes it safe for a while."""
        if self.plane.safe.running:
            return
        for shot in self.world.all(EnemyShot):
            if not shot.bursting and shot.touches(self.plane):
                shot.destroy()
                self.plane.hurt()
                return
        for enemy in self.world.all(Enemy):
            if enemy.touches(self.plane):
                self.damage(enemy, RAM_DAMAGE)
                self.plane.hurt()
                return

    def damage(self, enemy: Enemy, amount: int) -> None:
        if not enemy.survives(amount):
            self.score += enemy.points
            self.report("destroyed", enemy.position, enemy)
            self.reward(enemy)

    def reward(self, enemy: Enemy) -> None:
        prize = enemy.prize()
        if squad := enemy.squad:
            squad.unbeaten -= 1
            if squad.unbeaten == 0 and len(squad.members) > 1:
                self.score += SQUAD_BONUS
                self.report("wiped out", enemy.position, SQUAD_BONUS)
                prize = squad.order.prize
        if prize and self.settings.power_ups:
            self.world.add(PowerUp(self, enemy.position, prize))

    def next_wave(self) -> None:
        if self.wave:
            self.report("cleared", self.plane.position, self.wave)
        if self.wave == self.settings.waves:
            self.score += LIFE_BONUS * self.plane.lives
            self.outcome = "won"
            return
        self.wave += 1
        self.report("wave", self.plane.position, self.wave)
        for order in orders_for(self.wave, self.settings.waves):
            self.world.add(Squad(self, order))
