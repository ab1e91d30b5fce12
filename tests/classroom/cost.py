"""What one playing student costs a JupyterHub."""

import time
from collections import Counter

import psutil

from tests.classroom.endurance import MEGABYTE, play_for

GAMES = ("Snake", "Asteroids", "Arena")
SECONDS = 15
COLUMNS = (
    *("game", "frames/s", "kernel ms", "server ms", "proxy ms", "kB down", "kB up"),
    *("kernel MB", "server MB"),
)


def measure_cost(hub):
    """Print each game's processor time and traffic for one frame."""
    with hub.open("cost.ipynb") as notebook:
        traffic = _count_traffic(notebook)
        kernel = psutil.Process(notebook.value("__import__('os').getpid()"))
        server = kernel.parent()
        [proxy] = set(psutil.Process(hub.pid).children()) - {server}

        def totals():
            milliseconds = [1000 * sum(each.cpu_times()[:2]) for each in (kernel, server, proxy)]
            return [*milliseconds, traffic["down"] / 1000, traffic["up"] / 1000]

        print(*(f"{name:>10}" for name in COLUMNS))
        for game in GAMES:
            [stage] = notebook.show(f"from arcadelib import games, play\nplay(games.{game})")
            play_for(stage, 1)
            traffic.clear()
            before, began = totals(), time.monotonic()
            play_for(stage, SECONDS)
            frames = traffic["requests"]
            row = [frames / (time.monotonic() - began)]
            row += [(now - then) / frames for now, then in zip(totals(), before, strict=True)]
            row += [process.memory_info().rss / MEGABYTE for process in (kernel, server)]
            print(f"{game:>10}", *(f"{value:>10.1f}" for value in row), flush=True)


def _count_traffic(notebook):
    """The bytes that the page's websockets carry each way, and the requests among them."""
    traffic = Counter()

    def watch(socket):
        socket.on("framereceived", lambda message: traffic.update(down=len(message)))
        socket.on("framesent", lambda message: traffic.update(up=len(message), requests=1))

    notebook.page.on("websocket", watch)
    notebook.reload()
    return traffic
