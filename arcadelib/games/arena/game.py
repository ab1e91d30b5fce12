"""Joins Arena's rules, view and autopilot, and adds the sounds, debris, sparks and trails."""

from arcadelib.engine import palette
from arcadelib.engine.colors import Color
from arcadelib.engine.controls import Intent
from arcadelib.engine.particles import Particles
from arcadelib.engine.screen import Screen
from arcadelib.engine.timers import Timer
from arcadelib.games.arena import pilot, view
from arcadelib.games.arena.fighters import Fighter, Hit
from arcadelib.games.arena.rules import HIT_SCORE, ArenaRules
from arcadelib.games.arena.settings import CLASSIC, FIELD, Settings
from arcadelib.games.arena.trails import Trails
from arcadelib.games.shell import ArcadeGame, Event, Meter, Readout, sounds, with_hud
from arcadelib.vector import Vec2, angle_of

DEBRIS_KEEP = 0.8
DEBRIS_SIZE, DEBRIS_SPEED = 1 / 3, 10
"""As multiples of the victim's radius and walking speed."""
SIZZLE_SECONDS = 0.15

SOUNDS = {
    "thrown": sounds.WHOOSH,
    "hit": sounds.HIT,
    "out": sounds.EXPLOSION,
    "rewarded": sounds.POWER_UP,
    "fight": sounds.ALARM,
}
CLASSIC_INSTRUCTIONS = (("Right-click", "walk there"), ("Q Click", "arm, then throw"))
EASY_INSTRUCTIONS = (("Tap WASD", "also walk"), ("Space", "throw at pointer"))


class Arena(ArcadeGame[ArenaRules]):
    """Round fighters throw fireballs at each other on an island that is sinking into lava."""

    title = "Arena"
    tagline = "Hits shrink you. Outlast them all."
    accent = palette.ORANGE
    title_dim = 0.15
    size = with_hud(*FIELD)
    touch_keys = ("q", "enter")
    uses = (
        *("length", "normalize", "dot", "cross", "move_toward", "decay"),
        *("circles_overlap", "push_apart", "keep_inside"),
        *("chance_in", "knock_back", "lead_target", "step_particles"),
    )
    settings = Settings()
    classic = CLASSIC
    sounds = SOUNDS
    poster_steps = 637

    def start(self) -> None:
        extras = EASY_INSTRUCTIONS if self.settings.easy_controls else ()
        self.instructions = (*CLASSIC_INSTRUCTIONS, *extras)
        super().start()

    def new_rules(self) -> ArenaRules:
        return ArenaRules(self.settings, self.parts, self.random)

    def new_round(self) -> None:
        super().new_round()
        self.trails = Trails(self.settings.trail_keep)
        self.sizzle = Timer(SIZZLE_SECONDS)
        self.effects.particles = Particles(keep_speed=0.94, keep_radius=0.975, parts=self.parts)
        self.debris = Particles(
            keep_speed=DEBRIS_KEEP,
            keep_radius=DEBRIS_KEEP,
            min_radius=1,
            min_speed=1,
            parts=self.parts,
        )

    def react(self, event: Event) -> None:
        effects = self.effects
        match event.kind:
            case "hit":
                self._show_hit(event.position, event.detail)
            case "out":
                self._show_out(event.position, event.detail)
            case "rewarded":
                effects.popup(f"+{event.detail}", event.position - (0, 24), palette.YELLOW)
                effects.ring(self.rules.you.position, 70, palette.GREEN)
            case "round" if self.settings.rounds > 1:
                effects.banner(f"round {event.detail}", color=palette.ORANGE)
            case "cleared" if self.rules.outcome is None:
                effects.banner("last one left", f"+{event.detail}")
                self.play_sound(sounds.CLEARED)

    def _show_hit(self, place: Vec2, hit: Hit) -> None:
        speed, radius = DEBRIS_SPEED * self.settings.speed, DEBRIS_SIZE * hit.radius
        self.debris.burst(place, hit.debris, hit.victim.color, speed=speed, radius=radius)
        away = angle_of(hit.victim.knock)
        self._throw_sparks(place, 0.06, palette.ORANGE, 520, angle=(away - 0.7, away + 0.7))
        if hit.victim is self.rules.you:
            self.effects.shake(6)
            self.effects.flash(palette.RED)
            self.play_sound(sounds.HURT)
        elif hit.attacker is self.rules.you:
            self.effects.shake(2)
            self.effects.popup(f"+{HIT_SCORE}", place)

    def _show_out(self, place: Vec2, fighter: Fighter) -> None:
        self._throw_sparks(place, 0.75, fighter.color, 620)
        self._throw_sparks(place, 0.25, palette.WHITE, 260)
        self.effects.ring(place, 130, fighter.color)
        self.effects.shake(5)

    def _throw_sparks(
        self, place: Vec2, share: float, color: Color, speed: float, **options: tuple[float, float]
    ) -> None:
        count = round(share * self.settings.sparks)
        self.effects.particles.burst(
            place, count, color, speed=(0, speed), radius=(0.6, 2.6), **options
        )

    def animate(self, dt: float) -> None:
        self.debris.update(dt)
        rules = self.rules
        if rules.outcome:
            self.trails.update(dt, [])
            return
        self.trails.update(dt, view.trail_marks(rules))
        if self.sizzle.tick(dt):
            for fighter in rules.fighters:
                if rules.in_lava(fighter.position):
                    self._throw_sparks(fighter.position, 0.02, palette.YELLOW, 300)
                    if fighter is rules.you:
                        self.effects.shake(2)
                        self.play_sound(sounds.THRUST)

    def readouts(self) -> list[Readout | Meter]:
        you = self.rules.you
        state = "wait" if you.cooldown.running else "armed" if you.armed else "fireball"
        return [
            Meter("size", you.radius / self.settings.radius, palette.GREEN),
            Readout("round", f"{self.rules.round}/{self.settings.rounds}", palette.YELLOW),
            Meter(state, 1 - you.cooldown.fraction_left, palette.ORANGE),
        ]

    def verdict(self) -> tuple[str, str]:
        rules = self.rules
        if rules.outcome == "won":
            return "you win!", "The arena is yours."
        cause = "The lava" if rules.in_lava(rules.you.position) else "A fireball"
        return "game over", f"{cause} got you in round {rules.round}."

    def draw_backdrop(self, screen: Screen) -> None:
        view.draw_parade(screen, self.time)

    def draw_field(self, screen: Screen) -> None:
        view.draw_ground(screen, self.rules, self.time)
        self.trails.draw(screen)
        self.debris.draw(screen)
        view.draw_round(screen, self.rules, self.time)

    def draw_overlay(self, screen: Screen) -> None:
        if self.phase != "title":
            view.draw_overlay(screen, self.rules)

    def pilot(self) -> Intent:
        return pilot.steer(self.rules)
