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
    rates = ("sent a second", "presented a second", "key to pixel, ms")
    costs = ("Python, ms a frame", "with ipykernel", "page, ms a frame")
    print_heading("Games in the notebook", "game", *rates, *costs)
    with running_lab() as lab, lab.open("games.ipynb") as notebook:
        for name in options.games:
            call = f"recorded.show({name!r}, {options.seconds})"
            [stage] = notebook.show(f"from benchmarks import recorded\n{call}")
            stage.play()
            seen = watch(stage.canvas, options.seconds)
            sent = notebook.value("recorded.answers_a_second()")
            in_kernel = notebook.value("recorded.milliseconds_a_frame()")
            figures = (sent, seen.rate, seen.delay, *in_kernel, seen.busy_ms["page"])
            print_row(name, *(f"{figure:.1f}" for figure in figures))


if __name__ == "__main__":
    main()
