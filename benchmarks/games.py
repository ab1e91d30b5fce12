"""Each game's presented frames and Python time in real JupyterLab.

python -m benchmarks.games
python -m benchmarks.games --games Arena --seconds 20
"""

import argparse

from benchmarks.table import print_heading, print_row
from benchmarks.watching import running_lab, watch

GAMES = ("Snake", "Shooter", "Arena", "Asteroids", "Tanks")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument("--seconds", type=float, default=8, help="how long to watch each game")
    options = parser.parse_args()
    columns = ("frames a second", "key to pixel, ms", "Python, ms a frame", "with ipykernel")
    print_heading("Games in the notebook", "game", *columns, "page, ms a frame")
    with running_lab() as lab, lab.open("games.ipynb") as notebook:
        for name in options.games:
            call = f"recorded.show({name!r}, {options.seconds})"
            [stage] = notebook.show(f"from benchmarks import recorded\n{call}")
            stage.play()
            seen = watch(stage.canvas, options.seconds)
            costs = [*notebook.value("recorded.milliseconds_a_frame()"), seen.page_ms]
            print_row(name, f"{seen.rate:.1f}", f"{seen.delay:.0f}", *(f"{ms:.1f}" for ms in costs))


if __name__ == "__main__":
    main()
