"""The whole path of a student: a new workspace, a wrong answer, a right one, and a game on it."""

import shutil
import subprocess
import sysconfig
from itertools import count

import nbformat
from playwright.sync_api import expect

from arcadelib import simulate
from arcadelib.games import Snake
from arcadelib.games.snake.rules import DIRECTIONS
from arcadelib.grid import queue_turn, step_cell
from tests.browser.stage import Stage, wait_until

LESSON = "workspace/07_snake.ipynb"
NEVER_DROPS_THE_TAIL = """\
def advance_snake(body, direction, grow):
    head = (body[0][0] + direction[0], body[0][1] + direction[1])
    return [head, *body]
"""
# What it prints appears under the game, which shows whose function is moving the snake.
RIGHT_ANSWER = """\
def advance_snake(body, direction, grow):
    head = (body[0][0] + direction[0], body[0][1] + direction[1])
    print("ate at" if grow else "moved to", head)
    return [head, *body][: len(body) + grow]
"""
MOVES_TO_FOOD = 3
READY_SECONDS = 2


def rounds_with_one_turn():
    """Seeds whose food lies to one side, each with the key that turns to it and the way there."""
    for seed in count():
        rules = simulate(Snake, steps=0, seed=seed).game.rules
        for key, direction in DIRECTIONS.items():
            way = [rules.head]
            for _ in range(MOVES_TO_FOOD):
                way.append(step_cell(way[-1], direction))
            if way[-1] == rules.food and queue_turn([], rules.heading, direction):
                yield seed, f"Arrow{key.title()}", way[1:]


def run_cell(notebook, index, typing=None):
    """Run a cell from the keyboard, after typing over its code. Gives the cell."""
    notebook.select(index)
    cell = notebook.page.locator(f'.jp-NotebookPanel .jp-Cell[data-windowed-list-index="{index}"]')
    cell.locator(".cm-content").click()
    keyboard = notebook.page.keyboard
    if typing:
        keyboard.press("ControlOrMeta+a")
        keyboard.insert_text(typing)
    keyboard.press("ControlOrMeta+Enter")
    return cell


def turns_in_time(stage, key, first_cell):
    """Start a round and turn. A stall can make the key miss the first move, so say if it did."""
    stage.press("Restart")
    stage.wait_for("running")
    stage.page.keyboard.press("Enter")
    stage.page.keyboard.press(key)
    first_move = wait_until(lambda: stage.prints.text_content().strip()).splitlines()[0]
    return first_move.startswith(f"moved to {first_cell}")


def test_a_student_mends_an_answer_and_plays_snake_on_it(lab):
    command = shutil.which("arcadelib", path=sysconfig.get_path("scripts"))
    subprocess.run([command, "start", (lab.root / LESSON).parent, "--no-launch"], check=True)
    sources = [cell.source for cell in nbformat.read(lab.root / LESSON, as_version=4).cells]
    imports, answer, check, game = (
        next(index for index, source in enumerate(sources) if source.startswith(opening))
        for opening in [
            "from arcadelib import",
            "def advance_snake",
            "check(advance_snake)",
            "play(Snake, using=my_work())",
        ]
    )
    seed, key, way = next(rounds_with_one_turn())

    with lab.open(LESSON) as notebook:
        Stage(run_cell(notebook, imports).locator(".arcade-stage")).wait_until_loaded()

        run_cell(notebook, answer, NEVER_DROPS_THE_TAIL)
        feedback = run_cell(notebook, check).locator(".arcade-feedback")
        expect(feedback).to_have_attribute("data-status", "failed")
        expect(feedback.locator(".arcade-diagnosis")).to_contain_text("grows on every move")
        expect(feedback.get_by_role("img")).to_be_visible()

        run_cell(notebook, answer, RIGHT_ANSWER)
        run_cell(notebook, check)
        expect(feedback).to_have_attribute("data-status", "passed")

        play = f"play(Snake, using=my_work(), seed={seed}, ready_seconds={READY_SECONDS})"
        stage = Stage(run_cell(notebook, game, play).locator(".arcade-stage")).wait_until_loaded()
        expect(stage.parts).to_contain_text("1 of 6 parts are yours: advance_snake")
        stage.play()
        wait_until(lambda: turns_in_time(stage, key, way[0]))
        expect(stage.prints).to_contain_text(f"ate at {way[-1]}")
        notebook.page.wait_for_function("localStorage['arcadelib best score: Snake'] >= 10")
        assert stage.state == "running"
        assert notebook.errors == []
