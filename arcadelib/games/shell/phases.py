"""The scenes that every game passes through: title, playing, paused and over."""

from typing import TYPE_CHECKING, Any

from arcadelib.engine import palette
from arcadelib.engine.controls import Controls, Intent
from arcadelib.engine.scenes import Menu, Scene
from arcadelib.engine.screen import Screen
from arcadelib.games.shell import sounds
from arcadelib.games.shell.cards import Stack

if TYPE_CHECKING:
    from arcadelib.games.shell.game import ArcadeGame

SHARED_KEYS = (("P", "pause"), ("M", "mute"))
AFTERMATH_SECONDS = 0.8
"""How long the last explosion has the screen. Keys do nothing: the player may still be firing."""
AUTOPILOT_RESTART_SECONDS = 3


class Phase(Scene):
    name: str

    def __init__(self, game: ArcadeGame[Any]) -> None:
        self.game = game

    def autopilot(self) -> Intent:
        return Intent()


class Choosing(Phase):
    """A phase that waits for Enter, and meanwhile offers the game's modes, if it has any."""

    def __init__(self, game: ArcadeGame[Any]) -> None:
        super().__init__(game)
        self.menu = Menu(game.modes, game.mode) if game.modes else None

    def change_mode(self, controls: Controls) -> bool:
        """Follow the menu's cursor, and say whether it moved."""
        if self.menu is None:
            return False
        self.menu.update(controls)
        if self.menu.selected == self.game.mode:
            return False
        self.game.mode = self.menu.selected
        self.game.play_sound(sounds.SELECT)
        return True

    def draw_menu(self, stack: Stack) -> None:
        if self.menu:
            stack.menu(self.menu, self.game.accent)
            stack.skip(8)


class Title(Choosing):
    name = "title"

    def update(self, dt: float, controls: Controls) -> Scene | None:
        self.game.time += dt
        if self.change_mode(controls):
            self.game.new_round()
        return Playing(self.game) if controls.pressed("enter") else None

    def draw(self, screen: Screen) -> None:
        game = self.game
        game.draw_backdrop(screen)
        rows = [*game.instructions, *SHARED_KEYS]
        # Start higher when there are more rows, to keep the whole stack near the middle.
        top = max(0.27 - 0.022 * (len(rows) + len(game.modes)), 0.02)
        stack = Stack(screen, game.field, top, dim=game.title_dim)
        stack.heading(game.title, game.accent, largest=9)
        stack.caption(game.tagline)
        stack.skip(10)
        self.draw_menu(stack)
        stack.instructions(rows)
        stack.skip(14)
        stack.prompt("press enter", self.age)

    def autopilot(self) -> Intent:
        return Intent(["enter"])


class Playing(Phase):
    name = "playing"

    def __init__(self, game: ArcadeGame[Any]) -> None:
        super().__init__(game)
        self.score_to_beat = game.best_score
        game.play_sound(sounds.START)

    def update(self, dt: float, controls: Controls) -> Scene | None:
        if controls.pressed("p"):
            self.game.play_sound(sounds.PAUSE)
            return Paused(self)
        self.game.advance(dt, controls)
        if self.game.rules.outcome:
            return Over(self.game, is_record=self.game.rules.score > self.score_to_beat)
        return None

    def draw(self, screen: Screen) -> None:
        self.game.draw_action(screen)
        self.game.effects.draw_banner(screen)

    def autopilot(self) -> Intent:
        return self.game.pilot()


class Paused(Phase):
    name = "paused"

    def __init__(self, playing: Playing) -> None:
        super().__init__(playing.game)
        self.playing = playing

    def update(self, dt: float, controls: Controls) -> Scene | None:
        return self.playing if controls.pressed("p") or controls.pressed("enter") else None

    def draw(self, screen: Screen) -> None:
        self.game.draw_action(screen)
        stack = Stack(screen, self.game.field, top=0.22, dim=0.6)
        stack.heading("paused", self.game.accent, largest=5)
        stack.skip(10)
        stack.instructions([*self.game.instructions, ("P", "play on"), ("M", "mute")])


class Over(Choosing):
    name = "over"

    def __init__(self, game: ArcadeGame[Any], is_record: bool) -> None:
        super().__init__(game)
        self.is_record = is_record
        self.won = game.rules.outcome == "won"
        game.play_sound(sounds.WIN if self.won else sounds.LOSE)

    def update(self, dt: float, controls: Controls) -> Scene | None:
        self.game.advance(dt, controls)
        if self.age < AFTERMATH_SECONDS:
            return None
        self.change_mode(controls)
        if not controls.pressed("enter"):
            return None
        self.game.new_round()
        return Playing(self.game)

    def draw(self, screen: Screen) -> None:
        game = self.game
        game.draw_action(screen)
        if self.age < AFTERMATH_SECONDS:
            return
        headline, reason = game.verdict()
        stack = Stack(screen, game.field, top=0.22 - 0.03 * len(game.modes), dim=0.78)
        stack.heading(headline, palette.YELLOW if self.won else palette.RED, largest=6)
        stack.caption(reason)
        stack.skip(14)
        stack.line(str(game.rules.score), palette.WHITE, scale=5)
        if self.is_record:
            stack.line("new best!", game.accent)
        else:
            stack.line(f"best {game.best_score}", palette.MUTED)
        stack.skip(22)
        self.draw_menu(stack)
        stack.prompt("enter to play again", self.age)

    def autopilot(self) -> Intent:
        return Intent(["enter"] if self.age >= AUTOPILOT_RESTART_SECONDS else [])
