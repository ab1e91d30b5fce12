"""Arena's autopilot. It circles the nearest bot, leads its shots and steps out of the way.

It keeps to the classic controls: right-click to walk, and Q then click to throw.
"""

from arcadelib.engine.clock import STEPS_PER_SECOND
from arcadelib.engine.controls import Intent
from arcadelib.games.arena.bots import meeting_point, nearest_rival, sidestep
from arcadelib.games.arena.fighters import Fighter
from arcadelib.games.arena.rules import ArenaRules
from arcadelib.games.arena.settings import CENTER
from arcadelib.motion import move_toward
from arcadelib.steering import aim
from arcadelib.vector import Vec2, rotate

# It takes turns at these, so that each button comes up before it is pressed again.
BEATS = ("walk", "rest", "arm", "rest", "throw", "rest")
FIGHTING_DISTANCE = 150
CIRCLING_ANGLE = 0.4
SHORE_SHARE = 0.7
"""It keeps within this much of the island's radius, except to dodge."""


def steer(rules: ArenaRules) -> Intent:
    you, target = rules.you, nearest_rival(rules.you)
    if target is None:
        return Intent()
    beat = BEATS[round(rules.clock * STEPS_PER_SECOND) % len(BEATS)]
    if beat == "walk":
        return Intent(["mouse_right"], sidestep(you) or _vantage_point(rules, target))
    ready = not you.cooldown.running
    wanted = {"q": beat == "arm", "mouse_left": beat == "throw" and you.armed and ready}
    return Intent([key for key in wanted if wanted[key]], meeting_point(you, target))


def _vantage_point(rules: ArenaRules, target: Fighter) -> Vec2:
    back = aim(target.position, rules.you.position, FIGHTING_DISTANCE)
    point = target.position + rotate(back, CIRCLING_ANGLE)
    return move_toward(CENTER, point, SHORE_SHARE * rules.island) if rules.settings.lava else point
