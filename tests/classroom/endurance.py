"""Long use of one notebook, with what the kernel and the page hold measured as it goes."""

import itertools
import time
from typing import NamedTuple

from tests.browser.probe import PLAY_PROBE

PLAY_SNAKE = "from arcadelib import games, play\nplay(games.Snake, seed=1)"
KEYS = ("Enter", "ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight")
KEY_MS = 300
RERUNS, WARM_UP_RERUNS = 200, 20
MINUTES, WARM_UP_MINUTES = 20, 4
READINGS = 4
# Some seconds after it opens, JupyterLab adds over 100 listeners, even with no game on the page.
LAB_SETTLES_MS = 15_000
MEGABYTE = 1e6
GAUGES = """
import gc, ipywidgets, psutil
def gauges():
    gc.collect()
    widgets = len(ipywidgets.widgets.widget._instances)
    return psutil.Process().memory_info().rss, len(gc.get_objects()), widgets
"""


class Reading(NamedTuple):
    kernel_mb: float
    objects: int
    widgets: int
    heap_mb: float
    dom_nodes: int
    listeners: int


# Allocators and JupyterLab's own caches wander by this much with nothing wrong.
WANDER = Reading(kernel_mb=15, objects=20_000, widgets=0, heap_mb=5, dom_nodes=150, listeners=50)


def read_gauges(notebook):
    memory, objects, widgets = notebook.value("gauges()")
    devtools = notebook.page.context.new_cdp_session(notebook.page)
    for _ in range(2):  # The first collection frees the wrappers that keep DOM nodes alive.
        devtools.send("HeapProfiler.collectGarbage")
    heap = devtools.send("Runtime.getHeapUsage")
    dom = devtools.send("Memory.getDOMCounters")
    devtools.detach()
    heap_bytes = heap["usedSize"] + heap["backingStorageSize"]
    return Reading(
        *(round(memory / MEGABYTE, 1), objects, widgets),
        *(round(heap_bytes / MEGABYTE, 1), dom["nodes"], dom["jsEventListeners"]),
    )


def assert_no_growth(notebook, use, unit, warm_up, total):
    """Call `use(amount)` until `total` is used. Nothing may grow once `warm_up` has been."""
    print(*(f"{name:>10}" for name in (unit, *Reading._fields)))
    readings, used = [], 0
    for mark in range(warm_up, total + 1, (total - warm_up) // READINGS):
        use(mark - used)
        used = mark
        readings.append(read_gauges(notebook))
        print(*(f"{value:>10}" for value in (mark, *readings[-1])), flush=True)
    gauges = zip(Reading._fields, readings[0], readings[-1], WANDER, strict=True)
    leaks = [name for name, first, last, wander in gauges if last - first > wander]
    assert not leaks, f"These grew: {leaks}"
    assert notebook.errors == []


def play_for(stage, seconds):
    """Press keys as a player does, with Enter to start each new round."""
    stage.play()
    end = time.monotonic() + seconds
    for key in itertools.takewhile(lambda _: time.monotonic() < end, itertools.cycle(KEYS)):
        stage.page.keyboard.press(key, delay=KEY_MS)
    assert stage.state == "running"


def rerun_one_cell(notebook):
    [stage] = notebook.show(GAUGES, PLAY_PROBE)
    notebook.page.wait_for_timeout(LAB_SETTLES_MS)

    def rerun(times):
        for _ in range(times):
            notebook.run(1)
            stage.wait_for("ready")
            stage.play()

    assert_no_growth(notebook, rerun, "re-runs", WARM_UP_RERUNS, RERUNS)


def play_on_and_on(notebook):
    [stage] = notebook.show(GAUGES, PLAY_SNAKE)

    def play(minutes):
        play_for(stage, minutes * 60)

    assert_no_growth(notebook, play, "minutes", WARM_UP_MINUTES, MINUTES)
    print(f"The game ran {stage.step:,} steps.")
