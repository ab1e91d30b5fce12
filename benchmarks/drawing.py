"""Frames presented and key-to-pixel delay in real JupyterLab, for five ways to draw.

python -m benchmarks.drawing
python -m benchmarks.drawing --scenes circles --sizes 3000 --round-trips
"""

import argparse
import statistics
from itertools import product
from urllib.parse import urlsplit

from benchmarks.crowd import SCENES, Crowd
from benchmarks.proxy import DelayingProxy
from benchmarks.table import print_heading, print_row
from benchmarks.watching import PROGRAMS, running_lab, script, typical, watch
from tests.browser.lab import Lab

CONTENDERS = ("per-object", "arrays", "documented", "pygame", "javascript")
SIZES = (100, 1000, 3000, 5000)
ROUND_TRIPS = (50, 100)
DISTANT_SCENE = ("mixed", 100)


def trial(notebook, contender, scene, count, seconds):
    call = f"contenders.show({contender!r}, {scene!r}, {count})"
    stages = notebook.show(f"from benchmarks import contenders\n{call}")
    output = notebook.page.locator(".jp-NotebookPanel .jp-OutputArea")
    picture = canvas = output.locator("canvas")
    if stages:
        stages[0].play()
    elif contender == "javascript":
        canvas.evaluate(script("plain.js"), Crowd(scene, count).as_data())
        canvas.focus()
    else:
        canvas.focus()
        notebook.value("contenders.start()")
        picture = output.locator("img") if contender == "pygame" else canvas
    seen = watch(picture, seconds)
    notebook.set_cells("")
    notebook.value("contenders.stop()")
    return seen


def compare_scenes(lab, options):
    title = "Frames presented a second (median ms from key to pixel)"
    print_heading(title, "scene", "objects", *options.contenders)
    largest = {}
    with lab.open("drawing.ipynb") as notebook:
        for scene, count in product(options.scenes, sorted(options.sizes)):
            # Taking turns, so that a slow spell of the machine's falls on every contender.
            trials = {contender: [] for contender in options.contenders}
            for _, contender in product(range(options.rounds), trials):
                trials[contender].append(trial(notebook, contender, scene, count, options.seconds))
            row = largest[scene] = {contender: typical(trials[contender]) for contender in trials}
            print_row(scene, f"{count:,}", *map(summary, row.values()))
    print_profile(largest, max(options.sizes))


def print_profile(rows, count):
    users = ("page", *PROGRAMS)
    title = f"With {count:,} objects: ms between frames, and ms of processor time in each"
    print_heading(title, "scene", "contender", "between frames", *users)
    for scene, row in rows.items():
        for contender, seen in row.items():
            figures = (1000 / seen.rate, *(seen.busy_ms[user] for user in users))
            print_row(scene, contender, *(f"{figure:.1f}" for figure in figures))


def compare_distances(lab, options):
    title = "Over a slow network: frames a second (ms from key to pixel, early and then late)"
    contenders = [name for name in options.contenders if name not in ("arrays", "javascript")]
    print_heading(title, "added round trip", *contenders)
    proxy = DelayingProxy(urlsplit(lab.url).port)
    with Lab(lab.root, proxy.url, lab.token, lab.browser).open("distant.ipynb") as notebook:
        for milliseconds in options.round_trips:
            proxy.round_trip = milliseconds / 1000
            row = [
                trial(notebook, contender, *DISTANT_SCENE, 2 * options.seconds)
                for contender in contenders
            ]
            print_row(f"{milliseconds} ms", *map(early_and_late, row))


def summary(seen):
    return f"{seen.rate:.1f} ({seen.delay:.0f})"


def early_and_late(seen):
    half = len(seen.delays) // 2
    early, late = map(statistics.median, (seen.delays[:half], seen.delays[half:]))
    return f"{seen.rate:.1f} ({early:.0f}, {late:.0f})"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--contenders", nargs="+", choices=CONTENDERS, default=CONTENDERS)
    parser.add_argument("--scenes", nargs="*", choices=SCENES, default=SCENES)
    parser.add_argument("--sizes", nargs="+", type=int, default=SIZES)
    parser.add_argument("--round-trips", nargs="*", type=int, default=ROUND_TRIPS, metavar="MS")
    parser.add_argument("--seconds", type=float, default=2, help="how long to watch each trial")
    parser.add_argument("--rounds", type=int, default=3, help="trials of each contender")
    options = parser.parse_args()
    with running_lab() as lab:
        if options.scenes:
            compare_scenes(lab, options)
        if options.round_trips:
            compare_distances(lab, options)


if __name__ == "__main__":
    main()
