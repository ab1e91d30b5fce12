"""Joins Shooter's rules, view and autopilot, and adds the sounds and explosions."""

from arcadelib.engine import palette
from arcadelib.engine.controls import Intent
from arcadelib.engine.objects import World
from arcadelib.engine.screen import Screen
from arcadelib.games.shell import ArcadeGame, Event, Meter, Readout, hearts, sounds, with_hud
from arcadelib.games.shooter import pilot, view
from arcadelib.games.shooter.enemies import Enemy
from arcadelib.games.shooter.rules import LIFE_BONUS, ShooterRules
from arcadelib.games.shooter.settings import CLASSIC, FIELD, Settings
from arcadelib.games.shooter.sky import draw_sky
from arcadelib.games.shooter.things import TOP_LEVELS
from arcadelib.vector import Vec2, polar

SOUNDS = {
    "fired": sounds.SHOOT,
    "enemy fired": sounds.ENEMY_SHOOT,
    "hit": sounds.HIT,
    "destroyed": sounds.EXPLOSION,
    "wiped out": sounds.PICKUP,
    "collected": sounds.POWER_UP,
    "blocked": sounds.CLINK,
    "hurt": sounds.HURT,
    "cleared": sounds.CLEARED,
}
TIPS = {
    1: "Down a whole squad for a bonus",
    2: "Only your cockpit can be hit",
    3: "Keep moving: gunners aim",
}
CHAIN_SECONDS, CHAIN_TURN = 0.07, 2.4
"""A big ship goes up in a chain of explosions, each a little later and further round."""


class Shooter(ArcadeGame[ShooterRules]):
    """A small plane flies up a starry sky, dodging fans of bullets and shooting down invaders."""

    title = "Shooter"
    tagline = "Your gun fires itself. Stay alive."
    accent = palette.ORANGE
    title_dim = 0.0
    settings = Settings()
    size = with_hud(*FIELD)
    instructions = (("Arrows", "fly"),)
    touch_keys = ("left", "right", "up", "down", "enter")
    uses = (
        *("polar", "scroll_offsets", "input_direction", "tick_timer", "animation_frame", "muzzle"),
        *("circles_overlap", "rects_overlap", "circle_rect_overlap"),
        *("keep_inside", "aim", "fan_angles", "off_screen"),
    )
    classic = CLASSIC
    sounds = SOUNDS
    poster_steps = 1504

    def new_rules(self) -> ShooterRules:
        self.explosions = World()
        return ShooterRules(self.settings, self.parts, self.random)

    def react(self, event: Event) -> None:
        effects, place = self.effects, event.position
        match event.kind:
            case "hit":
                effects.particles.burst(place, 3, palette.TEAL, speed=(40, 140), radius=(1, 2))
            case "destroyed":
                self.blow_up(event.detail)
            case "wiped out":
                effects.popup(f"+{event.detail}", place, palette.YELLOW)
            case "collected":
                effects.popup(event.detail, place, view.COLORS[event.detail])
                effects.ring(place, 40, view.COLORS[event.detail])
            case "blocked":
                effects.ring(place, 70, palette.BLUE)
                effects.shake(3)
            case "hurt":
                self.chain(place, 10 if self.rules.plane.alive else 30)
                effects.particles.burst(place, 40, palette.BLUE)
                effects.shake(8)
                effects.flash(palette.RED)
            case "wave" if event.detail == self.settings.waves:
                effects.banner("warning", "The flagship is coming", palette.RED)
                self.play_sound(sounds.ALARM)
            case "wave":
                effects.banner(f"wave {event.detail}", TIPS.get(event.detail, ""))

    def blow_up(self, enemy: Enemy) -> None:
        place, color = enemy.position, view.COLORS[enemy.look]
        self.effects.particles.burst(place, round(enemy.radius), color, radius=(1, 3))
        if enemy.box_size:
            self.chain(place, enemy.radius)
            self.effects.ring(place, 3 * enemy.radius, palette.YELLOW)
            self.effects.popup(f"+{enemy.points}", place)
            self.effects.shake(enemy.radius / 6)
            self.play_sound(sounds.BIG_EXPLOSION)
        else:
            self.explosions.add(view.Explosion(place, 1.8 * enemy.radius))

    def chain(self, center: Vec2, radius: float) -> None:
        self.explosions.add(view.Explosion(center, radius + 14))
        for link in range(1, round(radius / 5)):
            place = center + polar(CHAIN_TURN * link, 0.75 * radius)
            self.explosions.add(view.Explosion(place, 23, delay=CHAIN_SECONDS * link))

    def animate(self, dt: float) -> None:
        self.explosions.update(dt)

    def readouts(self) -> list[Readout | Meter]:
        rules, settings = self.rules, self.settings
        power = sum(rules.plane.levels.values()) / sum(TOP_LEVELS.values())
        shown: list[tuple[int, Readout | Meter]] = [
            (settings.collisions, hearts(rules.plane.lives)),
            (settings.power_ups, Meter("gun", power, palette.TEAL)),
            (settings.waves, Readout("wave", f"{rules.wave or 1}/{settings.waves}")),
        ]
        return [item for wanted, item in shown if wanted]

    def verdict(self) -> tuple[str, str]:
        if self.rules.outcome == "won":
            return "you win!", f"The flagship is down. +{LIFE_BONUS} for each life."
        return "game over", f"Shot down in wave {self.rules.wave}." if self.rules.wave else ""

    def draw_backdrop(self, screen: Screen) -> None:
        draw_sky(screen, self.settings, self.parts, self.time)
        view.draw_escort(screen, self.field, self.time)

    def draw_field(self, screen: Screen) -> None:
        draw_sky(screen, self.settings, self.parts, self.time)
        # Explosions go underneath, so that they never hide a bullet.
        self.explosions.draw(screen)
        view.draw_round(screen, self.rules, self.time)

    def draw_overlay(self, screen: Screen) -> None:
        if self.phase != "title":
            with screen.clip((0, 0, *self.field)):
                view.draw_overlay(screen, self.rules, pilot.goal(self.rules))

    def pilot(self) -> Intent:
        return pilot.steer(self.rules)
