"""Joins Asteroids' rules, view and autopilot, and adds the sounds and sparks."""

from arcadelib.engine import palette
from arcadelib.engine.controls import Intent
from arcadelib.engine.screen import Screen
from arcadelib.engine.sound import Sound
from arcadelib.engine.timers import Timer
from arcadelib.games.asteroids import pilot, view
from arcadelib.games.asteroids.bodies import NOSE, Rock
from arcadelib.games.asteroids.debris import Debris
from arcadelib.games.asteroids.rules import AsteroidsRules
from arcadelib.games.asteroids.settings import CLASSIC, Settings
from arcadelib.games.asteroids.sky import draw_sky
from arcadelib.games.shell import ArcadeGame, Event, Meter, Readout, hearts, sounds, with_hud
from arcadelib.matrix import transform_point
from arcadelib.vector import Vec2, polar

SOUNDS = {
    "fired": sounds.SHOOT,
    "crashed": sounds.BIG_EXPLOSION,
    "respawned": sounds.WHOOSH,
    "extra life": sounds.POWER_UP,
    "cleared": sounds.CLEARED,
    "arrived": sounds.ALARM,
}
# From the largest asteroid to the smallest: the smaller, the higher and shorter.
CRUNCHES = [
    Sound(pitch, seconds=seconds, wave="noise", slide=0.2, volume=0.2)
    for pitch, seconds in ((800, 0.45), (1500, 0.3), (2800, 0.16))
]
PUFF_SECONDS = 0.05
PUFFS_PER_RUMBLE = 2


class Asteroids(ArcadeGame[AsteroidsRules]):
    """A small green ship shoots tumbling asteroids to pieces, in a space whose edges are joined."""

    title = "Asteroids"
    tagline = "No brakes. No edges. Make every shot count."
    accent = palette.BLUE
    title_dim = 0.3
    size = with_hud(view.FIELD, view.FIELD)
    instructions = (("Left Right", "turn"), ("Up", "thrust"), ("Space", "fire"))
    touch_keys = ("left", "right", "up", "space", "enter")
    uses = (
        *("length", "polar"),
        *("translation", "rotation", "scaling", "transform_points", "placement"),
        *("fit_viewport", "wrap", "wrapped_copies"),
        *("cap_speed", "muzzle", "point_in_polygon", "segment_hits_polygon"),
        *("ship_velocity", "split_velocities", "asteroid_outline", "copies_overlap"),
    )
    settings = Settings()
    classic = CLASSIC
    sounds = SOUNDS
    poster_steps = 1045

    def new_rules(self) -> AsteroidsRules:
        return AsteroidsRules(self.settings, self.parts, self.random)

    def new_round(self) -> None:
        super().new_round()
        self.debris = Debris()
        self.puff_timer = Timer(PUFF_SECONDS)
        self.puffs = 0

    def pixel(self, position: Vec2) -> Vec2:
        return transform_point(view.viewport(self.parts), position)

    def react(self, event: Event) -> None:
        effects, place = self.effects, self.pixel(event.position)
        match event.kind:
            case "fired":
                effects.particles.burst(place, 3, palette.YELLOW, speed=(10, 60), radius=(1, 2))
            case "scored":
                color = palette.YELLOW if self.rules.multiplier > 1 else palette.WHITE
                effects.popup(f"+{event.detail}", place, color)
            case "shattered":
                self.break_up(event.detail, place)
            case "crashed":
                for color in (palette.RED, palette.ORANGE, palette.WHITE):
                    effects.particles.burst(place, 30, color, speed=(60, 480))
                for hull in self.rules.ship.copies(self.parts):
                    self.debris.scatter(hull, self.rules.ship.velocity, palette.RED)
                effects.ring(place, 110, palette.RED)
                effects.shake(9)
                effects.flash(palette.RED)
            case "respawned":
                effects.ring(place, 90, palette.GREEN)
            case "extra life":
                effects.popup("extra life", place, palette.GREEN)
            case "cleared":
                effects.ring(place, view.FIELD / 2, palette.YELLOW)
                effects.banner("clear!", f"wave {event.detail} of {self.settings.waves}")
            case "arrived":
                color = view.wave_color(event.detail)
                effects.banner(f"wave {event.detail}", color=color)
                for rock in self.rules.rocks:
                    effects.ring(self.pixel(rock.position), 90, color)

    def break_up(self, rock: Rock, place: Vec2) -> None:
        color, pixels = view.wave_color(self.rules.wave), rock.radius * view.FIELD / 2
        for outline in rock.copies(self.parts):
            self.debris.scatter(outline, rock.velocity, color)
        for dust in (color, palette.WHITE):
            self.effects.particles.burst(
                place, round(pixels / 3), dust, speed=(30, 120 + 4 * pixels), radius=(1, 3.5)
            )
        self.effects.ring(place, 1.3 * pixels, color)
        self.effects.shake(pixels / 15)
        self.play_sound(CRUNCHES[rock.splits])

    def animate(self, dt: float) -> None:
        self.debris.update(dt)
        ship = self.rules.ship
        if not self.puff_timer.tick(dt) or self.rules.outcome:
            return
        if ship.damage.running:
            place = self.pixel(ship.position)
            self.effects.particles.burst(place, 4, palette.ORANGE, speed=(20, 120), radius=(1, 3))
        elif ship.thrusting:
            tail = self.pixel(ship.position - polar(ship.heading, 1.5 * NOSE))
            # On the screen y is down, so angles run the other way. A negative speed is backwards.
            cone = (-ship.heading - 0.3, -ship.heading + 0.3)
            self.effects.particles.burst(
                tail, 3, palette.ORANGE, speed=(-160, -60), radius=(1, 2.2), angle=cone
            )
            self.puffs += 1
            if self.puffs % PUFFS_PER_RUMBLE == 0:
                self.play_sound(sounds.THRUST)

    def readouts(self) -> list[Readout | Meter]:
        rules = self.rules
        bonus_color = palette.YELLOW if rules.multiplier > 1 else palette.MUTED
        return [
            Readout("bonus", f"x{rules.multiplier}", bonus_color),
            Readout("wave", rules.wave, view.wave_color(rules.wave)),
            hearts(rules.lives),
        ]

    def verdict(self) -> tuple[str, str]:
        if self.rules.outcome == "won":
            return "you win!", "Not a pebble is left."
        return "game over", f"Your last ship broke up in wave {self.rules.wave}."

    def draw_backdrop(self, screen: Screen) -> None:
        with view.world_units(screen, self.parts):
            draw_sky(screen, self.time)
            view.draw_drifting(screen, self.rules, self.time)
        view.draw_frame(screen, self.accent)

    def draw_field(self, screen: Screen) -> None:
        with view.world_units(screen, self.parts):
            draw_sky(screen, self.time)
            self.debris.draw(screen)
            view.draw_round(screen, self.rules, self.time)
        view.draw_frame(screen, view.wave_color(self.rules.wave))
        view.draw_controls(screen)

    def draw_overlay(self, screen: Screen) -> None:
        if self.phase != "title":
            shot = pilot.plan(self.rules)
            view.draw_overlay(screen, self.rules, shot.aim if shot else None)

    def pilot(self) -> Intent:
        return pilot.steer(self.rules)
