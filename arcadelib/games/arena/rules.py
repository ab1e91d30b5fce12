"""The rules of Arena: rounds, the shrinking island and the score. Positions are in pixels."""

from itertools import combinations, cycle, islice
from random import Random

from arcadelib.engine import palette
from arcadelib.engine.controls import Controls
from arcadelib.engine.objects import World
from arcadelib.engine.parts import Parts
from arcadelib.engine.timers import Countdown
from arcadelib.games.arena.bots import Bot
from arcadelib.games.arena.fighters import Fighter, Fireball, Hit
from arcadelib.games.arena.orders import You
from arcadelib.games.arena.settings import CENTER, Settings
from arcadelib.games.shell import Rules
from arcadelib.vector import Point, distance

# Orange is for fireballs alone, and white for you.
BOT_COLORS = (
    *(palette.RED, palette.YELLOW, palette.GREEN, palette.TEAL),
    *(palette.BLUE, palette.PURPLE, palette.PINK),
)
ISLAND_RADIUS = 285
SHOVE_SPEED = 150
BREAK_SECONDS = 2.5
HIT_SCORE, OUT_SCORE, ROUND_SCORE = 10, 100, 500


class ArenaRules(Rules):
    def __init__(self, settings: Settings, parts: Parts, random: Random) -> None:
        super().__init__()
        self.settings, self.parts, self.random = settings, parts, random
        self.round = 0
        self.temper = 1.0
        """What the bots' rates are multiplied by."""
        self.rest = Countdown()
        """Runs between one round and the next."""
        self.next_round()

    def next_round(self) -> None:
        self.round += 1
        self.clock = 0.0
        self.island: float = ISLAND_RADIUS
        self.truce = Countdown(self.settings.truce_seconds)
        self.world = World()
        self.you = self.world.add(You(self, palette.WHITE))
        colors = cycle(self.random.sample(BOT_COLORS, len(BOT_COLORS)))
        bots = [self.world.add(Bot(self, color)) for color in islice(colors, self.settings.bots)]
        self.fighters: list[Fighter] = [self.you, *bots]
        """Those who are still in."""
        self.report("round", CENTER, self.round)

    def update(self, dt: float, controls: Controls) -> None:
        self.clock += dt
        self.you.obey(dt, controls)
        self.world.update(dt)
        if self.settings.bumping:
            self.shove(dt)
        if not self.you.alive:
            self.outcome = "lost"
        elif self.rest.running:
            self.rest.tick(dt)
            if not self.rest.running:
                self.next_round()
        elif self.fighters == [self.you]:
            self.finish_round()
        elif self.truce.running:
            self.truce.tick(dt)
            if not self.truce.running:
                self.report("fight")
        else:
            self.island = max(self.island - self.settings.lava_speed * dt, 0)

    def shove(self, dt: float) -> None:
        """Ease overlapping fighters apart. All at once, the pile at the start would explode."""
        parts = self.parts
        for a, b in combinations(self.fighters, 2):
            if parts.circles_overlap(a.position, a.radius, b.position, b.radius):
                places = parts.push_apart(a.position, a.radius, b.position, b.radius)
                for fighter, place in zip((a, b), places, strict=True):
                    eased = parts.move_toward(fighter.position, place, SHOVE_SPEED * dt)
                    fighter.position = fighter.on_field(eased)

    def finish_round(self) -> None:
        self.score += ROUND_SCORE * self.round
        self.report("cleared", self.you.position, ROUND_SCORE * self.round)
        for fireball in self.world.all(Fireball):
            fireball.destroy()
        if self.round == self.settings.rounds:
            self.outcome = "won"
        else:
            self.rest.start(BREAK_SECONDS)

    def rivals_of(self, fighter: Fighter) -> list[Fighter]:
        return [other for other in self.fighters if other is not fighter]

    def in_lava(self, point: Point) -> bool:
        """The lava is harmless between rounds, so that a round once won stays won."""
        hot = self.settings.lava and not self.rest.running
        return hot and distance(point, CENTER) > self.island

    def count_hit(self, hit: Hit) -> None:
        if hit.attacker is self.you:
            self.score += HIT_SCORE
        self.report("hit", hit.victim.position, hit)

    def count_out(self, fighter: Fighter) -> None:
        """Whoever hit a fighter last takes the credit, even if the lava finished the job."""
        self.fighters = self.rivals_of(fighter)
        self.temper += self.settings.fury
        self.report("out", fighter.position, fighter)
        if fighter.last_attacker is self.you and self.you.alive:
            self.score += OUT_SCORE
            self.you.radius = min(self.you.radius + self.settings.reward, self.settings.radius)
            self.report("rewarded", fighter.position, OUT_SCORE)
