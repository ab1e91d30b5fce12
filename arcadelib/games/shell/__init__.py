"""What the five games share: title, pause, mute, HUD, feedback, best score and game over.

A game is a package of five files. `arcadelib.games.snake` is the smallest one to copy.

`settings.py`
    A frozen dataclass of the game's numbers, checked by `require_between`, and `CLASSIC`, a copy
    with every addition to the classic rules turned off.
`rules.py`
    A subclass of `Rules`: one round, with no drawing and no sound. Its `update` changes `score`,
    sets `outcome` to "won" or "lost", and calls `report(kind, position, detail)` when something
    happens. A finished level or wave is reported as "cleared". Only the rules use `game.random`.
`view.py`
    Functions that draw the rules and their overlay, and change nothing. They animate by
    `game.time`, and take any luck that they need from a seed of their own.
`pilot.py`
    A function from the rules to the `Intent` of a good player. It changes nothing either.
`game.py`
    A subclass of `ArcadeGame` that joins these, and turns events into `sounds` and `Effects`:
    sparks, shake, flash, rings, floating scores and banners.

The HUD is a strip under the field: write `size = with_hud(width, height)`, with the field's size.
The field's top left corner is the screen's, so the mouse needs no converting. Enter, P and M are
the shell's keys. Games are deep-copied to rewind them, so keep no closures or generators in one.

>>> from arcadelib.engine.controls import Intent
>>> class TapRules(Rules):
...     def update(self, dt, controls):
...         if controls.pressed("space"):
...             self.score += 1
...             self.report("tapped", (200, 150))
...         if self.score == 10:
...             self.outcome = "won"
>>> class Tap(ArcadeGame[TapRules]):
...     title = "Tap"
...     size = with_hud(400, 400)
...     instructions = [("Space", "tap")]
...     sounds = {"tapped": sounds.PICKUP}
...     def new_rules(self):
...         return TapRules()
...     def react(self, event):
...         self.effects.popup("+1", event.position)
...     def draw_field(self, screen):
...         screen.circle((200, 200), 10 + 10 * self.rules.score, "orange")
...     def pilot(self):
...         return Intent([] if self.events else ["space"])
>>> from arcadelib.hosts.headless import simulate
>>> game = simulate(Tap, steps=60, autopilot=True).game
>>> game.phase, game.rules.outcome, game.best_score
('over', 'won', 10)
"""

from arcadelib.games.shell import lettering, sounds
from arcadelib.games.shell.effects import Effects
from arcadelib.games.shell.game import ArcadeGame
from arcadelib.games.shell.hud import Meter, Readout, hearts, with_hud
from arcadelib.games.shell.limits import require_between
from arcadelib.games.shell.rules import Event, Rules

__all__ = [
    "ArcadeGame",
    "Effects",
    "Event",
    "Meter",
    "Readout",
    "Rules",
    "hearts",
    "lettering",
    "require_between",
    "sounds",
    "with_hud",
]
