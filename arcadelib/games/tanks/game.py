"""Joins the rules, view and autopilot of Tanks, and adds the sounds and sparks."""

from arcadelib.engine import palette
from arcadelib.engine.controls import Intent
from arcadelib.engine.screen import Screen
from arcadelib.games.shell import ArcadeGame, Event, Meter, Readout, hearts, sounds, with_hud
from arcadelib.games.tanks import art, overlay, pilot, view
from arcadelib.games.tanks.rules import LEVEL_SCORE, MODES, TanksRules
from arcadelib.games.tanks.settings import CLASSIC, Settings
from arcadelib.games.tanks.traces import FLINCH_SECONDS, Traces
from arcadelib.games.tanks.units import TILE
from arcadelib.matrix import transform_points
from arcadelib.vector import angle_of

SOUNDS = {
    "fired": sounds.SHOOT,
    "enemy fired": sounds.ENEMY_SHOOT,
    "arrived": sounds.WHOOSH,
    "deflected": sounds.CLINK,
    "chipped": sounds.TICK,
    "demolished": sounds.HIT,
    "dented": sounds.HIT,
    "wrecked": sounds.EXPLOSION,
    "player wrecked": sounds.BIG_EXPLOSION,
    "base hit": sounds.ALARM,
    "base lost": sounds.BIG_EXPLOSION,
    "collected": sounds.POWER_UP,
    "cleared": sounds.CLEARED,
}
GIFT_NAMES = {"rapid": "rapid fire", "shield": "shield", "life": "extra life"}
MUZZLE_SPREAD = 0.5


class Tanks(ArcadeGame[TanksRules]):
    """A yellow tank guards its base among brick, steel, water and bushes, as enemies hunt it."""

    title = "Tanks"
    tagline = "They know the way to you. Hold the base."
    accent = palette.ORANGE
    title_dim = 0.8
    size = with_hud(*view.FIELD)
    modes = MODES
    instructions = (
        ("Arrows", "player 1 drives"),
        ("Shift Enter", "player 1 fires"),
        ("W A S D G", "player 2 drives, fires"),
    )
    touch_keys = ("left", "right", "up", "down", "enter")
    uses = (
        *("newest_direction", "rects_overlap", "neighbors", "bfs", "manhattan", "distance_field"),
        *("passable_cells", "tiles_under", "snap_to_lane", "clear_shot"),
    )
    settings = Settings()
    classic = CLASSIC
    sounds = SOUNDS
    poster_steps = 536

    def new_rules(self) -> TanksRules:
        self.traces = Traces()
        return TanksRules(self.settings, self.parts, self.random, self.mode)

    def animate(self, dt: float) -> None:
        self.traces.update(dt, self.rules.field.tanks, self.settings.tank_speed * TILE)

    def react(self, event: Event) -> None:
        effects, rules, burst = self.effects, self.rules, self.effects.particles.burst
        (place,) = transform_points(view.map_matrix(rules.field), [event.position]).tolist()
        match event.kind:
            case "began":
                self.traces = Traces()
                heading = "fight!" if rules.versus else f"level {rules.level}"
                effects.banner(heading, rules.field.name.upper())
            case "fired" | "enemy fired":
                ahead = angle_of(event.detail.heading)
                cone = (ahead - MUZZLE_SPREAD, ahead + MUZZLE_SPREAD)
                burst(place, 5, palette.YELLOW, speed=(40, 160), radius=(1, 2.5), angle=cone)
            case "arrived":
                effects.ring(place, TILE, view.color_of(rules, event.detail))
            case "deflected":
                burst(place, 6, palette.WHITE, speed=(40, 150), radius=(1, 2))
            case "chipped":
                burst(place, 8, art.CLAY, speed=(30, 130), radius=(1, 2.5))
            case "demolished":
                burst(place, 20, art.CLAY, speed=(30, 190), radius=(1.5, 3.5))
            case "dented":
                self.traces.look(event.detail).flinch.start(FLINCH_SECONDS)
                burst(place, 10, palette.YELLOW, radius=(1, 2.5))
            case "wrecked":
                self.traces.explode(event.position, TILE * 0.8)
                burst(place, 30, view.color_of(rules, event.detail))
                effects.popup(f"+{event.detail.kind.score}", place)
                effects.shake(3)
            case "player wrecked" | "base lost":
                self.traces.explode(event.position, TILE * 1.3)
                burst(place, 70, palette.YELLOW, speed=(60, 380))
                effects.ring(place, 3 * TILE)
                effects.shake(8)
                effects.flash(palette.RED)
            case "base hit":
                effects.ring(place, 4 * TILE, palette.RED)
                effects.popup("base hit!", place, palette.RED)
                effects.shake(5)
            case "collected":
                effects.ring(place, 1.5 * TILE, view.GIFT_COLORS[event.detail])
                effects.popup(GIFT_NAMES[event.detail], place, view.GIFT_COLORS[event.detail])
            case "cleared":
                effects.banner("cleared!", f"+{LEVEL_SCORE}", palette.GREEN)

    def readouts(self) -> list[Readout | Meter]:
        rules = self.rules
        enemies = Readout("enemies", rules.enemies_left, palette.ORANGE)
        if len(rules.players) == 1:
            return [hearts(rules.players[0].lives), Readout("level", rules.level), enemies]
        first, second = (
            hearts(player.lives, f"player {player.number + 1}", view.PLAYER_COLORS[player.number])
            for player in rules.players
        )
        return [first, second] if rules.versus else [first, enemies, second]

    def verdict(self) -> tuple[str, str]:
        rules = self.rules
        survivors = [player.number + 1 for player in rules.players if player.lives]
        if rules.versus and survivors:
            return f"player {survivors[0]} wins!", "The last tank rolling."
        if rules.versus:
            return "a draw", "The last two tanks went up together."
        if rules.outcome == "won":
            return "you win!", "Every enemy is scrap."
        return "game over", "The base has fallen." if survivors else "You have no tanks left."

    def draw_field(self, screen: Screen) -> None:
        view.draw_round(screen, self.rules, self.traces, self.time)

    def draw_overlay(self, screen: Screen) -> None:
        if self.phase != "title":
            overlay.draw_overlay(screen, self.rules, self.time)

    def pilot(self) -> Intent:
        return pilot.steer(self.rules)
