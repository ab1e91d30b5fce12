"""The kernel's side of the games benchmark: games that play themselves, and what they cost."""

import time
from collections import Counter
from functools import wraps

from ipywidgets import Widget

from arcadelib import games, play
from arcadelib.engine.clock import STEPS_PER_SECOND
from arcadelib.engine.controls import Keyboard
from arcadelib.engine.run import Run
from arcadelib.hosts.notebook.widget import StageWidget
from benchmarks.crowd import stamps

SEED = 0
LEAD_IN_SECONDS, SPARE_SECONDS = 6, 5
spent = Counter()


def timed(function, name):
    @wraps(function)
    def with_timer(*arguments, **options):
        spent.setdefault(f"first {name}", time.perf_counter())
        began = time.thread_time()
        function(*arguments, **options)
        spent[name] += time.thread_time() - began
        spent[f"{name} calls"] += 1

    return with_timer


StageWidget._answer = timed(StageWidget._answer, "answer")
Widget.send = timed(Widget.send, "send")


def autopilot_controls(game, seconds):
    """Worked out beforehand, because a player's thinking costs Python nothing."""
    run, keyboard = Run(game, seed=SEED), Keyboard()
    for _ in range(round(seconds * STEPS_PER_SECOND)):
        keyboard.follow(run.game.autopilot())
        run.step(controls := keyboard.next_step())
        yield controls


def show(name, seconds):
    """Play a game for this long, from a moment when the action is under way."""
    game = getattr(games, name)
    script = list(autopilot_controls(game, LEAD_IN_SECONDS + seconds + SPARE_SECONDS))

    class Recorded(game):
        poster_steps = 0

        def start(self):
            super().start()
            self.steps = self.presses = 0
            for controls in script[: LEAD_IN_SECONDS * STEPS_PER_SECOND]:
                self.update(1 / STEPS_PER_SECOND, controls)

        def update(self, dt, controls):
            super().update(dt, script[self.steps % len(script)])
            self.steps += 1
            self.presses += controls.pressed("k")

        def draw(self, screen):
            super().draw(screen)
            for rect, color in stamps(self.steps, self.presses):
                screen.rect(rect, color)

    play(Recorded, seed=SEED)
    spent.clear()
    spent["kernel"] = -time.process_time()


def answers_a_second():
    return spent["answer calls"] / (time.perf_counter() - spent["first answer"])


def milliseconds_a_frame():
    """Processor time to step, draw and encode a frame, and then with all the kernel's messaging."""
    totals = spent["answer"] - spent["send"], spent["kernel"] + time.process_time()
    return [1000 * total / spent["answer calls"] for total in totals]
