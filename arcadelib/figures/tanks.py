"""Figures for the lesson on Tanks."""

import math
from collections import deque

import numpy as np

from arcadelib.engine.controls import Controls
from arcadelib.engine.game import Figure
from arcadelib.engine.knobs import Choice, Handle, Slider
from arcadelib.engine.palette import GREEN, MUTED, NIGHT, ORANGE, RED, WHITE, YELLOW
from arcadelib.engine.screen import Screen
from arcadelib.figures import kit
from arcadelib.figures.kit import BLANK
from arcadelib.figures.tank_cells import Addresses as Addresses
from arcadelib.figures.tank_cells import Footprint as Footprint
from arcadelib.figures.tank_kit import DRIVE, ROUTE, SHOOT, LevelMap, describe_route, level_of
from arcadelib.games.tanks import art
from arcadelib.games.tanks.units import TILE
from arcadelib.grid import DOWN, LEFT, RIGHT, UP, Cell, OpenCells, on_map, step_cell
from arcadelib.search import bfs, trace_path
from arcadelib.tilemap import clear_shot, find_tiles, passable_cells
from arcadelib.vector import Vec2


class ThreeMaps(Figure):
    """One level, and three maps made from it: where tanks, bullets and plans can go."""

    size = (640, 340)
    still = True
    uses = ("passable_cells",)
    CYCLE = ".B#~*"
    QUESTIONS = (("a tank can drive", DRIVE), ("a bullet can fly", SHOOT), ("a plan can go", ROUTE))

    def start(self) -> None:
        self.map = LevelMap(level_of("..B..~~.. .#B*.~~B. .#.**..B. ...BB.##."), (185, 26), TILE)

    def update(self, dt: float, controls: Controls) -> None:
        tiles = self.map.tiles
        x, y = cell = self.map.cell_at(controls.mouse)
        if controls.pressed("mouse_left") and on_map(tiles, cell):
            tiles[y, x] = self.CYCLE[(self.CYCLE.index(tiles[y, x]) + 1) % len(self.CYCLE)]

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        self.map.draw(screen)
        for y, row in enumerate(self.map.tiles):
            screen.text(" ".join(row), (92, self.map.middle((0, y)).y), size=14, align="center")
        screen.text("click a tile\nto change it", (490, 76), MUTED, size=kit.NORMAL)
        for (x, _, width, _), (question, passable) in zip(
            kit.columns(screen, 3), self.QUESTIONS, strict=True
        ):
            with kit.pane(screen, (x, 170, width, 160), question):
                screen.text(f'"{passable}"', (width / 2, 12), YELLOW, size=14, align="center")
                grid = LevelMap(self.map.tiles, (5, 32), 21)
                open_cells = self.parts.passable_cells(grid.tiles.copy(), passable)
                for (row, column), is_open in np.ndenumerate(open_cells):
                    if is_open:
                        grid.shade(screen, [(column, row)], GREEN, 0.55)
                    else:
                        grid.shade(screen, [(column, row)], NIGHT, 1)
                        screen.text("x", grid.middle((column, row)), MUTED, size=12, align="center")


class Gap(Figure):
    """Two tanks turn for a gap equally late. One catches the corner, and one snaps into lane."""

    size = (640, 250)
    uses = ("snap_to_lane",)
    poster_steps = 95
    late = Slider(-20, 20, 6, step=2, unit="pixels", label="turn late by", restart=True)
    TILES = level_of("...... ###.## ......")
    GAP, STEP, LOOP = 3 * TILE, 1, 210

    def start(self) -> None:
        self.steps = 0

    def update(self, dt: float, controls: Controls) -> None:
        self.steps = (self.steps + 1) % self.LOOP

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        turn = Vec2(self.GAP + self.late, 0)
        beyond = TILE + self.steps * self.STEP - turn.x
        headings = ("turn where you are", "snap to the lane")
        for snaps, box in enumerate(kit.columns(screen, 2)):
            with kit.pane(screen, box, headings[snaps]) as space:
                yard = LevelMap(self.TILES, (17, 12), 3 * art.SIDE)
                yard.draw(screen)
                if beyond < 0:
                    yard.tank(screen, (turn + Vec2(beyond, 0)) / TILE, heading=RIGHT)
                    continue
                x, y = self.parts.snap_to_lane(turn, DOWN, TILE) if snaps else turn
                fits = x == self.GAP
                yard.tank(screen, Vec2(x, y + fits * min(beyond, 2 * TILE)) / TILE, heading=DOWN)
                verdict = f"x = {kit.short(x)}: {'through' if fits else 'stuck'}"
                kit.label(screen, verdict, (space.x / 2, 174), GREEN if fits else ORANGE)


class Sights(Figure):
    """A tank on a map, with every cell from which it could be shot marked."""

    still = True
    uses = ("clear_shot",)
    map = LevelMap(
        level_of(
            """...#.....B....~~.. .B.#..~~.B.**.~~.. .B....~~...**..... ....B.....#....BB.
            ##..B.~~.....~.... ......~~.BB..~.#.. .**..........~.#.. .**.#..B.#........"""
        ),
        (50, 20),
        TILE,
    )
    view = map.matrix
    tank = Handle((5, 5), snap=1)

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        self.map.draw(screen)
        target = self.map.nearest_cell(self.tank)
        shootable = passable_cells(self.map.tiles, SHOOT)
        posts = [
            cell
            for cell in find_tiles(self.map.tiles, DRIVE)
            if cell != target and self.parts.clear_shot(shootable, cell, target)
        ]
        self.map.shade(screen, posts, RED, 0.3)
        screen.circles([self.map.middle(cell) for cell in posts], 6, WHITE, width=2)
        self.map.tank(screen, target)
        kit.label(screen, f"cells with a clear shot at you: {len(posts)}", (320, 290))


class Mind(Figure):
    """An enemy asks three questions in turn: has it a clear shot, is there a path, and is the
    next cell brick? The answers decide whether it fires, drives or waits."""

    size = (640, 230)
    still = True
    map = LevelMap(
        level_of("....#...... .~~.#..~~~. ..B....~.~. ....#..~~~. ....#......"), (20, 25), 36
    )
    view = map.matrix
    player = Handle((6, 4), snap=1)
    ENEMY = (1, 2)

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        self.map.draw(screen)
        target, tiles = self.map.nearest_cell(self.player), self.map.tiles
        path = None
        if clear_shot(passable_cells(tiles, SHOOT), self.ENEMY, target):
            kit.dashed(screen, self.map.middle(self.ENEMY), self.map.middle(target), RED, width=3)
            answers, action = ["yes"], "stand and fire"
        elif (path := bfs(passable_cells(tiles, ROUTE), self.ENEMY, target)) is None:
            answers, action = ["no", "no"], "wait"
        elif path[1] in find_tiles(tiles, "B"):
            answers, action = ["no", "yes", "yes"], "fire, and drive on"
        else:
            answers, action = ["no", "yes", "no"], "drive on"
        self.map.chase(screen, self.ENEMY, target, path)
        questions = zip(("a clear shot?", "a path?", "path[1] is brick?"), answers, strict=False)
        lines = [(f"{question:18}{answer}", WHITE) for question, answer in questions]
        kit.readout(screen, (436, 50), [*lines, BLANK, (action, YELLOW)])


FAULTS = ("none", "test inverted", "no check for -1", "[x, y] for [y, x]", "reached in a list")


def _faulty_search(
    open_cells: OpenCells, start: Cell, goal: Cell, fault: str = "none"
) -> tuple[dict[Cell, Cell | None], int]:
    """The parents that a search with one fault finds, and how many stored cells it looks at."""
    rows, columns = open_cells.shape
    lowest = -math.inf if fault == "no check for -1" else 0
    parents: dict[Cell, Cell | None] = {start: None}
    frontier, looks = deque([start]), 0
    while frontier and goal not in parents:
        current = frontier.popleft()
        for x, y in (step_cell(current, way) for way in (RIGHT, DOWN, LEFT, UP)):
            if not (lowest <= x < columns and lowest <= y < rows):
                continue
            is_open = open_cells[x, y] if fault == "[x, y] for [y, x]" else open_cells[y, x]
            if is_open == (fault == "test inverted"):
                continue
            if fault == "reached in a list":
                looks += list(parents).index((x, y)) + 1 if (x, y) in parents else len(parents)
            else:
                looks += 1
            if (x, y) not in parents:
                parents[x, y] = current
                frontier.append((x, y))
    return parents, looks


class Faults(Figure):
    """An enemy's path to the player, as found by a search with one classic fault."""

    size = (640, 340)
    still = True
    map = LevelMap(
        level_of(
            """....#.... ....#.... ....#.... ....#.... .##.#....
            ....~~~.. ....#.... ......... ........."""
        ),
        (60, 55),
        TILE,
    )
    view = map.matrix
    fault = Choice(FAULTS)
    player = Handle((7, 1), snap=1)
    ENEMY = (2, 1)

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        self.map.draw(screen)
        goal, routable = self.map.nearest_cell(self.player), passable_cells(self.map.tiles, ROUTE)
        try:
            parents, looks = _faulty_search(routable, self.ENEMY, goal, self.fault)
        except IndexError:
            path, lines = None, ["IndexError: it searched", "ten cells off the map"]
        else:
            path = trace_path(parents, goal)
            lines = [
                describe_route(path),
                f"cells reached: {len(parents)}",
                f"comparisons: {looks:,}",
            ]
            self.map.shade(screen, parents, WHITE, 0.1)
        self.map.chase(screen, self.ENEMY, goal, path)
        kit.readout(
            screen,
            (380, 120),
            [(f"fault: {self.fault}", YELLOW)] + [(line, WHITE) for line in lines],
        )


MOAT = level_of(
    """.....#....... .##..#..~~~~. .#...B..~..~. .#.###..~..~. ........~~~~.
    ..#..##...... ..#.........."""
)
MOAT_ENEMY = (0, 0)


class Moat(Figure):
    """Two searches look for a player on an island. One finds a path to somewhere else."""

    size = (640, 250)
    still = True
    map = LevelMap(MOAT, (19, 46), 22)
    view = map.matrix
    player = Handle((9, 3), snap=1)

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        goal, routable = self.map.nearest_cell(self.player), passable_cells(MOAT, ROUTE)
        if self.parts.is_yours("hunting_path"):
            name = "your hunting_path"
            suspect = self.parts.hunting_path(routable.copy(), MOAT_ENEMY, goal)
        else:
            name = "a hasty search"
            parents, _ = _faulty_search(routable, MOAT_ENEMY, goal)
            suspect = trace_path(parents, goal if goal in parents else list(parents)[-1])
        answers = {name: suspect, "the library's bfs": bfs(routable, MOAT_ENEMY, goal)}
        for box, (heading, path) in zip(kit.columns(screen, 2), answers.items(), strict=True):
            with kit.pane(screen, box, heading) as space:
                island = LevelMap(MOAT, (9, 8), self.map.side)
                island.draw(screen)
                island.chase(screen, MOAT_ENEMY, goal, path)
                astray = path and tuple(path[-1]) != goal
                kit.label(
                    screen, describe_route(path), (space.x / 2, 182), ORANGE if astray else WHITE
                )


class FiringPosts(Figure):
    """The cells from which a player on an island can be shot, and an enemy's way to one."""

    size = (640, 280)
    still = True
    map = LevelMap(MOAT, (125, 16), TILE)
    view = map.matrix
    player = Handle((9, 3), snap=1)

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        self.map.draw(screen)
        goal = self.map.nearest_cell(self.player)
        routable, shootable = passable_cells(MOAT, ROUTE), passable_cells(MOAT, SHOOT)
        posts = [cell for cell in find_tiles(MOAT, ROUTE) if clear_shot(shootable, cell, goal)]
        screen.circles([self.map.middle(cell) for cell in posts], 8, RED, width=2)
        path, note = None, "Each post has a clear shot. Which is the fewest steps away?"
        if self.parts.is_yours("path_to_firing_post"):
            path = self.parts.path_to_firing_post(routable, shootable, MOAT_ENEMY, goal)
            note = f"your path: {describe_route(path)}"
        self.map.chase(screen, MOAT_ENEMY, goal, path)
        kit.label(screen, note, (320, 252))
