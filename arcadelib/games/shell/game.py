"""The base class of the five games. The package's docstring tells how to build on it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, cast

from arcadelib.engine import palette
from arcadelib.engine.colors import Color
from arcadelib.engine.controls import Controls, Intent
from arcadelib.engine.game import Game
from arcadelib.engine.scenes import Director
from arcadelib.engine.screen import Screen
from arcadelib.engine.sound import Sound
from arcadelib.games.shell.effects import Effects
from arcadelib.games.shell.hud import HUD_HEIGHT, MARGIN, Meter, Readout, draw_hud
from arcadelib.games.shell.phases import Phase, Title
from arcadelib.games.shell.rules import Event, Rules
from arcadelib.matrix import translation


class ArcadeGame[AnyRules: Rules](Game, ABC):
    """A game with a title screen, pause, mute, a HUD, a best score and a game-over screen."""

    tagline = ""
    """One short line under the logo."""
    accent: Color = palette.BLUE
    """The colour of the logo."""
    title_dim = 0.55
    """How much the title screen darkens the backdrop, from 0 to 1."""
    instructions: Sequence[tuple[str, str]] = ()
    """Rows of (keys, what they do). Each word of the keys is drawn as a key cap."""
    modes: Sequence[str] = ()
    """The title screen's menu, if the game has one."""
    mode = ""
    """The chosen one of `modes`: by default, the first."""
    muted = False
    sounds: ClassVar[Mapping[str, Sound]] = {}
    """The sound that each kind of event plays."""
    classic: Any = None
    """Settings with the classic rules alone: `play(Snake, settings=Snake.classic)`."""

    # What each game writes.

    @abstractmethod
    def new_rules(self) -> AnyRules:
        """A fresh round, made from `self.settings`, `self.parts`, `self.random` and `self.mode`."""

    @abstractmethod
    def draw_field(self, screen: Screen) -> None:
        """Draw `self.rules`, changing nothing. The screen is already cleared."""

    @abstractmethod
    def pilot(self) -> Intent:
        """What a good player would do now. The shell handles the title and game-over screens."""

    def react(self, event: Event) -> None:
        """Turn something that the rules reported into `self.effects`."""

    def animate(self, dt: float) -> None:
        """Move on any decoration that the game keeps itself. It runs on after the round ends."""

    def readouts(self) -> list[Readout | Meter]:
        """What the HUD shows between the score and the best score: up to three items."""
        return []

    def verdict(self) -> tuple[str, str]:
        """The game-over screen's headline, and a line that says why."""
        return "you win!" if self.rules.outcome == "won" else "game over", ""

    def draw_backdrop(self, screen: Screen) -> None:
        """What is behind the title: by default, the round that Enter will start."""
        self.draw_field(screen)

    # What the shell does with it.

    @property
    def field(self) -> tuple[int, int]:
        """The size of the picture without the HUD."""
        width, height = self.size
        return width, height - HUD_HEIGHT

    @property
    def phase(self) -> str:
        """One of "title", "playing", "paused" and "over"."""
        return cast(Phase, self.director.scene).name

    def start(self) -> None:
        self.time = 0.0
        """Seconds for the view to animate by. It stands still during a pause."""
        self.events: list[Event] = []
        """What the rules reported in the latest step."""
        if self.modes and not self.mode:
            self.mode = self.modes[0]
        self.director = Director(Title(self))
        self.new_round()

    def new_round(self) -> None:
        self.effects = Effects(self.field)
        self.rules = self.new_rules()

    def update(self, dt: float, controls: Controls) -> None:
        self.events = []
        if controls.pressed("m"):
            self.muted = not self.muted
        self.director.update(dt, controls)

    def advance(self, dt: float, controls: Controls) -> None:
        """Step the rules, and let the player see and hear what happened."""
        self.time += dt
        self.effects.update(dt)
        self.events = self.rules.step(dt, controls)
        self.best_score = max(self.best_score, self.rules.score)
        # Ten hits in one step make one sound, and not one ten times as loud.
        for kind in dict.fromkeys(event.kind for event in self.events):
            if kind in self.sounds:
                self.play_sound(self.sounds[kind])
        for event in self.events:
            self.react(event)
        self.animate(dt)

    def play_sound(self, sound: Sound) -> None:
        if not self.muted:
            super().play_sound(sound)

    def autopilot(self) -> Intent:
        return cast(Phase, self.director.scene).autopilot()

    def draw(self, screen: Screen) -> None:
        screen.clear(palette.NIGHT)
        self.director.draw(screen)
        score = Readout("score", self.rules.score)
        best = Readout("best", self.best_score, palette.MUTED)
        draw_hud(screen, [score, *self.readouts(), best])
        if self.muted:
            corner = (screen.width - MARGIN, self.field[1] - MARGIN)
            screen.text("muted (M)", corner, palette.MUTED, size=11, align="right")

    def draw_action(self, screen: Screen) -> None:
        """The field, shaken if need be, with the effects on top."""
        offset = self.effects.offset
        if any(offset):
            with screen.transform(translation(*offset)):
                self.draw_field(screen)
        else:
            self.draw_field(screen)
        self.effects.draw(screen)
