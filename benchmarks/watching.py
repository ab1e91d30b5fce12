"""Real JupyterLab in Chromium, and what a player would see there."""

import random
import statistics
import tempfile
import time
from collections import Counter
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import psutil
from playwright.sync_api import sync_playwright

from benchmarks.crowd import STAMP_LEVELS, STAMP_SIDE
from benchmarks.devtools import unobserved_chromium
from tests.browser.lab import HOW_TO_GET_CHROMIUM, find_chromium, jupyter_lab

WARM_UP_FRAMES, WARM_UP_SECONDS = 2, 0.6
# Uneven, so that presses fall at every point of a frame.
SECONDS_BETWEEN_PRESSES = (0.1, 0.2)
# A word from each program's command line.
PROGRAMS = {"browser": "chrom", "server": "jupyterlab", "kernel": "ipykernel_launcher"}


class Seen(NamedTuple):
    """Frames presented a second, and the milliseconds from each key press to its pixel."""

    rate: float
    delays: list[float]
    busy_ms: dict[str, float]
    """Processor time for each frame presented: the `PROGRAMS`, and the "page"'s main thread."""

    @property
    def delay(self):
        return statistics.median(self.delays)


def script(name):
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


@contextmanager
def running_lab():
    with (
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
    ):
        chromium = find_chromium(playwright)
        if chromium is None:
            raise SystemExit(HOW_TO_GET_CHROMIUM)
        with (
            unobserved_chromium(playwright, chromium, Path(folder)) as browser,
            jupyter_lab(Path(folder), browser) as lab,
        ):
            yield lab


def busy_seconds(devtools):
    """The processor time used so far. The page's is not counted again in the browser's."""
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    page = next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime")
    seconds = Counter(page=page, browser=-page)
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            command, times = " ".join(process.cmdline()), process.cpu_times()
            for name, word in PROGRAMS.items():
                seconds[name] += (times.user + times.system) * (word in command)
    return seconds


def watch(picture, seconds):
    """Watch a canvas or an image that has the counting squares, and press K now and then."""
    page = picture.page
    log = picture.evaluate_handle(script("watcher.js"), [STAMP_SIDE, STAMP_LEVELS])
    page.wait_for_function(f"log => log.frames.length >= {WARM_UP_FRAMES}", arg=log, polling=50)
    time.sleep(WARM_UP_SECONDS)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable")
    before = busy_seconds(devtools)
    began, deadline = page.evaluate("performance.now()"), time.monotonic() + seconds
    while time.monotonic() < deadline:
        page.keyboard.press("k")
        time.sleep(random.uniform(*SECONDS_BETWEEN_PRESSES))
    page.wait_for_function("log => log.delays.length === log.presses.length", arg=log, polling=50)
    after = busy_seconds(devtools)
    seen = log.json_value()
    devtools.detach()
    frames = [moment for moment in seen["frames"] if moment >= began]
    rate = 1000 * (len(frames) - 1) / (frames[-1] - frames[0])
    busy_ms = {name: 1000 * (after[name] - before[name]) / len(frames) for name in after}
    return Seen(rate, seen["delays"], busy_ms)


def typical(trials):
    """Several trials as one: the median of each figure, and all of the delays."""
    return Seen(
        statistics.median(seen.rate for seen in trials),
        [delay for seen in trials for delay in seen.delays],
        {
            name: statistics.median(seen.busy_ms[name] for seen in trials)
            for name in trials[0].busy_ms
        },
    )
