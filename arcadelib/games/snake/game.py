"""Joins Snake's rules, view and autopilot, and adds the sounds and sparks."""

from arcadelib.engine import palette
from arcadelib.engine.controls import Intent
from arcadelib.engine.screen import Screen
from arcadelib.games.shell import ArcadeGame, Event, Meter, Readout, sounds, with_hud
from arcadelib.games.snake import pilot, view
from arcadelib.games.snake.rules import SnakeRules
from arcadelib.games.snake.settings import CLASSIC, Settings
from arcadelib.matrix import transform_points

MILESTONE = 25
"""A fanfare greets each length that is a multiple of this."""

SOUNDS = {"turned": sounds.TICK, "ate": sounds.PICKUP, "crashed": sounds.HURT}


class Snake(ArcadeGame[SnakeRules]):
    """A green snake on a chequered board grows longer with each red apple that it eats."""

    title = "Snake"
    tagline = "Eat. Grow. Mind your tail."
    accent = palette.GREEN
    title_dim = 0.1
    size = with_hud(view.FIELD, view.FIELD)
    instructions = (("Arrows", "turn"),)
    touch_keys = ("left", "right", "up", "down", "enter")
    uses = ("step_cell", "advance_snake", "snake_crashed", "free_cells", "queue_turn", "bfs")
    settings = Settings()
    classic = CLASSIC
    sounds = SOUNDS
    poster_steps = 2410

    def new_rules(self) -> SnakeRules:
        return SnakeRules(self.settings, self.parts, self.random)

    def react(self, event: Event) -> None:
        effects = self.effects
        (place,) = transform_points(view.board_matrix(self.settings), [event.position]).tolist()
        match event.kind:
            case "ate":
                effects.particles.burst(place, 14, palette.RED, speed=(40, 170), radius=(1.5, 3))
                effects.popup(f"+{self.settings.food_score}", place, palette.YELLOW)
                if len(self.rules.body) % MILESTONE == 0:
                    effects.ring(place, view.FIELD / 3, palette.YELLOW)
                    self.play_sound(sounds.CLEARED)
            case "crashed":
                effects.particles.burst(place, 40, palette.GREEN)
                effects.ring(place, 50)
                effects.shake(7)
                effects.flash(palette.RED)
            case "cleared":
                for color in (palette.YELLOW, palette.PINK, palette.BLUE):
                    effects.particles.burst(place, 120, color, speed=(100, 1200), radius=(3, 7))

    def readouts(self) -> list[Readout | Meter]:
        return [
            Readout("length", len(self.rules.body), palette.GREEN),
            Readout("difficulty", self.settings.difficulty, palette.YELLOW),
        ]

    def verdict(self) -> tuple[str, str]:
        if self.rules.outcome == "won":
            return "you win!", "You filled the whole board."
        bitten = self.rules.crash in self.rules.body
        return "game over", "You bit yourself." if bitten else "You hit the wall."

    def draw_backdrop(self, screen: Screen) -> None:
        view.draw_parade(screen, self.time)

    def draw_field(self, screen: Screen) -> None:
        view.draw_round(screen, self.rules, self.time)

    def draw_overlay(self, screen: Screen) -> None:
        if self.phase != "title":
            view.draw_overlay(screen, self.rules, pilot.plan(self.rules))

    def pilot(self) -> Intent:
        return pilot.steer(self.rules)
