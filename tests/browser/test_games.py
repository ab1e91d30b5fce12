"""Each of the five games, played with real keys and a real mouse.

A game runs on while a test looks at it, so each is set up to be harmless, and what a test waits
for stays true once it has happened.
"""

import pytest

from arcadelib.games.shell.phases import AFTERMATH_SECONDS
from arcadelib.grid import DOWN, LEFT, RIGHT, UP
from tests.browser.stage import wait_until

WATCHED = """
from collections import deque
from math import dist
from arcadelib import games, play
class Watched(games.{name}):
    poster_steps = 0
    def start(self):
        global game, events
        game, events = self, []
        super().start()
    def react(self, event):
        events.append(event)
        super().react(event)
play(Watched, seed=1, **{options!r})
"""


class Player:
    """Expressions are evaluated in the kernel, where `game` and its `events` so far are defined."""

    def __init__(self, notebook):
        self.notebook, self.value = notebook, notebook.value
        self.keyboard, self.mouse = notebook.page.keyboard, notebook.page.mouse

    def open(self, name, **options):
        [self.stage] = self.notebook.show(WATCHED.format(name=name, options=options))
        self.stage.play()
        assert self.value("game.phase") == "title"

    def begin(self):
        self.keyboard.press("Enter")
        self.wait_for("game.phase == 'playing'")

    def wait_for(self, expression):
        wait_until(lambda: self.value(f"bool({expression})"))

    def wait_for_event(self, kind):
        self.wait_for(f"any(event.kind == {kind!r} for event in events)")

    def hold(self, *keys, until):
        for key in keys:
            self.keyboard.down(key)
        self.wait_for(until)
        for key in keys:
            self.keyboard.up(key)

    def click(self, x, y, button="left"):
        self.mouse.click(*self.stage.point(x, y), button=button)


@pytest.fixture
def player(notebook):
    player = Player(notebook)
    yield player
    assert player.stage.state == "running"
    assert notebook.cells.count() == 1, "a key reached JupyterLab"


def test_snake_turns_eats_crashes_and_starts_again(player):
    player.open("Snake", ready_seconds=10)
    # Nobody could steer it through a slow machine, so it waits while both turns are queued.
    player.value(f"vars(game.rules).update(body=deque([(10, 10)]), heading={RIGHT}, food=(5, 9))")
    player.value("game.rules.ready.start(600)")
    player.begin()
    player.keyboard.press("ArrowUp")
    player.keyboard.press("ArrowLeft")
    player.wait_for(f"game.rules.turns == {[UP, LEFT]}")
    player.value("game.rules.ready.start(0)")
    player.wait_for("game.phase == 'over'")
    assert player.value("game.rules.crash") == (-1, 9)
    assert player.value("game.rules.score") >= 10
    player.wait_for(f"game.director.scene.age > {AFTERMATH_SECONDS}")
    player.begin()
    assert player.value("game.rules.score") == 0


def test_shooter_flies_diagonally_fires_and_pauses(player):
    player.open("Shooter", collisions=False)
    player.begin()
    x, y = player.value("tuple(game.rules.plane.position)")
    moved = f"game.rules.plane.position.x < {x - 30} and game.rules.plane.position.y < {y - 30}"
    player.hold("ArrowLeft", "ArrowUp", until=moved)
    player.wait_for_event("fired")
    player.keyboard.press("p")
    player.wait_for("game.phase == 'paused'")


def test_arena_throws_on_q_then_click_and_walks_on_right_click(player):
    player.open("Arena", bots=1, truce_seconds=600, bumping=False, easy_controls=False)
    player.begin()
    player.click(100, 100)
    player.keyboard.press("q")
    player.wait_for("game.rules.you.armed")
    assert player.value("[event for event in events if event.kind == 'thrown']") == []
    player.click(500, 100)
    player.wait_for_event("thrown")
    assert not player.value("game.rules.you.armed")
    x, y = player.value("tuple(game.rules.you.position)")
    goal = (x + 40 if x < 320 else x - 40, y)
    player.click(*goal, button="right")
    player.wait_for(f"dist(game.rules.you.position, {goal}) < 2")
    assert player.notebook.page.locator(".lm-Menu").count() == 0


def test_asteroids_turns_thrusts_and_fires(player):
    player.open("Asteroids", lives=9)
    player.begin()
    heading = player.value("game.rules.ship.heading")
    player.hold("ArrowLeft", until=f"game.rules.ship.heading != {heading}")
    player.hold("ArrowUp", until="game.rules.ship.thrusting and any(game.rules.ship.velocity)")
    player.wait_for("not game.rules.ship.thrusting")
    player.hold("Space", until="any(event.kind == 'fired' for event in events)")


def test_two_tanks_drive_and_fire_at_once(player):
    player.open("Tanks", lives=9)
    player.keyboard.press("ArrowDown")
    player.keyboard.press("ArrowDown")
    player.wait_for("game.mode == '2 player versus'")
    player.begin()
    tanks = "[player.tank for player in game.rules.players]"
    player.value(f"globals().update(tanks={tanks})")
    starts = player.value("[tuple(tank.position) for tank in tanks]")
    moved = f"all(tank.position != start for tank, start in zip(tanks, {starts}))"
    fired = "all(any(e.kind == 'fired' and e.detail is tank for e in events) for tank in tanks)"
    # With Shift down, player 2's keys arrive as capitals.
    player.hold("Shift", "ArrowUp", "KeyS", "KeyG", until=f"{moved} and {fired}")
    assert player.value("[tank.heading for tank in tanks]") == [UP, DOWN]
    player.wait_for("not any(tank.moving for tank in tanks)")
