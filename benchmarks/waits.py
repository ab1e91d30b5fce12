"""Everything else that a student waits for, at its usual size and at ten times that.

python -m benchmarks.waits
python -m benchmarks.waits --parts search simulate
"""

import argparse
import gc
import json
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import nbformat
import numpy as np
from nbclient import NotebookClient
from pathfinding.core.grid import Grid
from pathfinding.finder.a_star import AStarFinder
from pathfinding.finder.breadth_first import BreadthFirstFinder
from pathfinding.finder.dijkstra import DijkstraFinder

from arcadelib import games, search, simulate
from arcadelib.exercises.course import Course
from arcadelib.exercises.key import solved_notebook
from arcadelib.exercises.workspace import write_key
from arcadelib.grid import on_map
from benchmarks.games import GAMES
from benchmarks.table import print_heading, print_times, seconds

ARCADELIB = Path(sys.executable).with_name("arcadelib")
SCALES = (1, 10)
SIMULATED_STEPS = 600
MAZE_SIDES = (201, 635)
SHORTCUTS = 0.05
"""The share of a maze's walls that are knocked through, so that there is a choice of ways."""
TIMER = "from time import perf_counter as clock; began = clock()"


def command_seconds(*command):
    return seconds(subprocess.run, command, check=True, capture_output=True)


def cell_seconds(folder, sources):
    """How long each cell takes in one new kernel."""
    cells = [
        nbformat.v4.new_code_cell(source)
        for timed in sources
        for source in (TIMER, timed, "clock() - began")
    ]
    notebook = nbformat.v4.new_notebook(cells=cells)
    run_all(notebook, folder)
    return [float(cell.outputs[0].data["text/plain"]) for cell in notebook.cells[2::3]]


def run_all(notebook, folder):
    """The seconds from the first cell's start to the last one's end, in a new kernel."""
    moments = []

    def note(**details):
        moments.append(time.perf_counter())

    NotebookClient(
        notebook,
        resources={"metadata": {"path": str(folder)}},
        store_widget_state=False,
        shutdown_kernel="immediate",
        on_cell_execute=note,
        on_cell_executed=note,
    ).execute(stderr=subprocess.DEVNULL)
    return moments[-1] - moments[0]


def solved_workspace(folder, copies):
    """Every lesson solved, and as many copies of each as a student who never tidies up has."""
    for path in write_key(folder, Course()):
        for number in range(1, copies):
            duplicate = json.loads(path.read_bytes())
            duplicate["cells"].append(nbformat.v4.new_code_cell(f"attempt = {number}"))
            path.with_stem(f"{path.stem}-Copy{number}").write_text(json.dumps(duplicate), "utf-8")
    return folder


def time_start(folder):
    print_heading("Starting, in seconds", "wait", "time")
    for code in ("import arcadelib", "from arcadelib import Game, play"):
        print_times(f"a new Python, and `{code}`", command_seconds(sys.executable, "-c", code))
    start = command_seconds(ARCADELIB, "start", folder / "new", "--no-launch")
    print_times("`arcadelib start --no-launch`, in a new folder", start)
    calls = [f"play({name})" for name in (GAMES[0], *GAMES)]
    imports = f"from arcadelib import play; from arcadelib.games import {', '.join(GAMES)}"
    _, first, *later = cell_seconds(folder, [imports, *calls])
    print_times(f"`{calls[0]}`, the kernel's first game", first)
    for call, taken in zip(calls[1:], later, strict=True):
        print_times(f"`{call}`", taken)


def time_lessons(folder):
    print_heading("Run All in a new kernel, in seconds", "lesson", "solved, with its checks")
    for name, lesson in Course().lessons_with_notebooks.items():
        print_times(name, run_all(nbformat.v4.to_notebook(solved_notebook(lesson)), folder))


def time_work(folder):
    title = "With every lesson solved, in seconds"
    print_heading(title, "wait", "one copy of each", "ten copies")
    calls = [
        *("check(polar)", "check(bfs)", "work = my_work()"),
        *("play(Asteroids, using=my_work())", "progress()"),
    ]
    imports = """from arcadelib import check, my_work, play, progress
from arcadelib.games import Asteroids
from arcadelib.search import bfs
from arcadelib.vector import polar"""
    columns = []
    for copies in SCALES:
        workspace = solved_workspace(folder / f"copies-{copies}", copies)
        _, *times = cell_seconds(workspace, [imports, *calls])
        times.append(command_seconds(ARCADELIB, "start", workspace, "--no-launch"))
        columns.append(times)
    for call, *times in zip([*calls, "arcadelib start --no-launch"], *columns, strict=True):
        print_times(f"`{call}`", *times)


def time_simulate(folder):
    lengths = [SIMULATED_STEPS * scale for scale in SCALES]
    print_heading(
        "simulate on the autopilot, in seconds", "game", *(f"{n:,} steps" for n in lengths)
    )
    for name in GAMES:
        game = getattr(games, name)
        print_times(name, *(seconds(simulate, game, steps, autopilot=True) for steps in lengths))


def maze(side):
    """Corridors dug by a random walk that backs out of dead ends."""
    luck = random.Random(side)
    open_cells = np.zeros((side, side), bool)
    open_cells[0, 0], trail = True, [(0, 0)]
    while trail:
        x, y = trail[-1]
        steps = [(x + 2, y), (x - 2, y), (x, y + 2), (x, y - 2)]
        undug = [(a, b) for a, b in steps if on_map(open_cells, (a, b)) and not open_cells[b, a]]
        if undug:
            a, b = luck.choice(undug)
            open_cells[b, a] = open_cells[(y + b) // 2, (x + a) // 2] = True
            trail.append((a, b))
        else:
            trail.pop()
    return open_cells | (np.random.default_rng(side).random(open_cells.shape) < SHORTCUTS)


def race(open_cells, ours, finder):
    """Our time and theirs from corner to corner. Theirs leaves out building their grid."""
    start, goal = (0, 0), (len(open_cells) - 1,) * 2
    ground = np.where(open_cells, 1, np.inf) if ours is search.dijkstra else open_cells
    gc.collect()  # so that neither pays to sweep up the other's objects
    began = time.perf_counter()
    our_path = ours(ground, start, goal)
    our_time = time.perf_counter() - began
    grid = Grid(matrix=open_cells.astype(int).tolist())
    gc.collect()
    began = time.perf_counter()
    their_path, _ = finder().find_path(grid.node(*start), grid.node(*goal), grid)
    their_time = time.perf_counter() - began
    assert len(our_path) == len(their_path), "the two found paths of different lengths"
    return our_time, their_time


def time_search(folder):
    columns = [f"{side} x {side}, {who}" for side in MAZE_SIDES for who in ("ours", "pathfinding")]
    print_heading("Across a maze, in seconds", "search", *columns)
    mazes = [maze(side) for side in MAZE_SIDES]
    rivals = {search.bfs: BreadthFirstFinder, search.dijkstra: DijkstraFinder}
    for ours, finder in (rivals | {search.astar: AStarFinder}).items():
        print_times(ours.__name__, *(time for cells in mazes for time in race(cells, ours, finder)))


PARTS = {
    "start": time_start,
    "lessons": time_lessons,
    "work": time_work,
    "simulate": time_simulate,
    "search": time_search,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    for name in parser.parse_args().parts:
        with tempfile.TemporaryDirectory() as folder:
            PARTS[name](Path(folder))


if __name__ == "__main__":
    main()
