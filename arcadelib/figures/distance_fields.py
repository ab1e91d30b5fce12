"""Figures of a distance field: one search from the goal, which any number of chasers can read."""

import numpy as np

from arcadelib.engine.controls import Controls
from arcadelib.engine.knobs import Choice, Slider, button
from arcadelib.engine.palette import BLUE, MUTED, ORANGE, WHITE
from arcadelib.engine.screen import Screen
from arcadelib.figures.maze_kit import Board, MapFigure
from arcadelib.grid import is_open


class Field(MapFigure):
    """Every cell shows its distance to G, or an arrow to the neighbour that is nearer."""

    still = True
    level = """
        ....#..........#...
        ....#..........#...
        ....#...####...####
        ...........#.......
        ....#......#.G.....
        ##.##......#.......
        ....#...####...##.#
        ....#..........#...
        ...............#...
    """
    show = Choice(["distances", "downhill"])

    def rethink(self) -> None:
        self.field = self.parts.distance_field(self.open_cells, self.markers["G"])
        cells = [(x, y) for y, x in np.argwhere(np.isfinite(self.field)).tolist()]
        self.distances = {(x, y): float(self.field[y, x]) for x, y in cells}
        self.next_cells = {cell: self.parts.downhill(self.field, cell) for cell in cells}

    def draw_pane(self, screen: Screen, board: Board, index: int) -> list[str]:
        farthest = max([1, *self.distances.values()])
        for steps in set(self.distances.values()):
            ring = [cell for cell, distance in self.distances.items() if distance == steps]
            board.shade(screen, ring, BLUE, alpha=0.5 * min(1, 1 - steps / farthest))
        if self.show == "distances":
            board.numbers(screen, self.distances)
        else:
            board.arrows(screen, self.next_cells, WHITE)
        return [f"one search, {len(self.distances)} cells that know the way"]


class Horde(Field):
    """A crowd of chasers streams round the walls towards G, all reading one distance field."""

    still = False
    poster_steps = 30
    show = Choice(["downhill", "distances"])
    chasers = Slider(1, 500, 200)
    slowest, fastest = 2.0, 5.0

    @button("Scatter")
    def scatter(self) -> None:
        self._scatter()

    def start(self) -> None:
        super().start()
        self._scatter()

    def update(self, dt: float, controls: Controls) -> None:
        super().update(dt, controls)
        self.walked += self.speeds * dt
        open_cells = self.open_cells
        for index in np.flatnonzero(self.walked >= 1):
            here = self.heading_for[index]
            ahead = self.next_cells.get(here) or here
            if here == self.markers["G"] or not is_open(open_cells, here):
                here = ahead = self.random.choice(list(self.distances) or [here])
            self.coming_from[index], self.heading_for[index] = here, ahead
        self.walked %= 1

    def draw_pane(self, screen: Screen, board: Board, index: int) -> list[str]:
        if self.show == "distances":
            board.numbers(screen, self.distances)
        else:
            board.arrows(screen, self.next_cells, MUTED)
        behind, ahead = board.centers(self.coming_from), board.centers(self.heading_for)
        places = behind + (ahead - behind) * self.walked[:, None] + self.offsets * board.side
        screen.circles(places[: self.chasers], 3, ORANGE)
        return [f"chasers: {self.chasers}    searches each time G moves: 1"]

    def _scatter(self) -> None:
        most = int(Horde.chasers.high)
        luck = np.random.default_rng(self.random.getrandbits(32))
        self.coming_from = self.random.choices(list(self.distances) or [self.markers["G"]], k=most)
        self.heading_for = list(self.coming_from)
        self.walked = luck.random(most)
        self.speeds = luck.uniform(self.slowest, self.fastest, most)
        self.offsets = luck.uniform(-0.3, 0.3, (most, 2))
