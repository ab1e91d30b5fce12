"""Figures for the lesson on Tanks."""

import math
from collections import deque
from collections.abc import Iterable, Sequence

import numpy as np

from arcadelib.engine.controls import Controls
from arcadelib.engine.game import Figure
from arcadelib.engine.knobs import Choice, Handle, Slider
from arcadelib.engine.palette import GREEN, MUTED, NIGHT, ORANGE, RED, SLATE, WHITE, YELLOW
from arcadelib.engine.screen import Screen
from arcadelib.figures import kit
from arcadelib.figures.kit import BLANK
from arcadelib.games.tanks import art
from arcadelib.games.tanks.units import TILE
from arcadelib.grid import DOWN, LEFT, RIGHT, UP, Cell, OpenCells, on_map, step_cell
from arcadelib.matrix import placement
from arcadelib.search import bfs, trace_path
from arcadelib.tilemap import Tiles, clear_shot, find_tiles, parse_level, passable_cells
from arcadelib.vector import Point, Vec2, angle_of

DRIVE, SHOOT, ROUTE = ".*", ".*~", ".*B"


class _Map(kit.Squares):
    """A level on the screen, with its top left at `corner` and tiles `side` pixels wide."""

    def __init__(self, tiles: Tiles, corner: Point, side: float) -> None:
        super().__init__(corner, side)
        self.tiles = tiles

    def nearest_cell(self, point: Point) -> Cell:
        x, y = np.clip(point, 0, np.array(self.tiles.shape[::-1]) - 1).tolist()
        return round(x), round(y)

    def draw(self, screen: Screen) -> None:
        rows, columns = self.tiles.shape
        for layer in art.scenery(tuple("".join(row) for row in self.tiles)):
            middle = Vec2(columns, rows) * self.side / 2 + self.corner
            screen.sprite(layer, middle, scale=self.side / art.SIDE)
        screen.rect((*self.corner, columns * self.side, rows * self.side), SLATE, width=1.5)

    def shade(self, screen: Screen, cells: Iterable[Cell], color: str, alpha: float) -> None:
        for cell in cells:
            x, y = self.middle(cell) - Vec2(self.side, self.side) / 2
            screen.rect((x + 1, y + 1, self.side - 2, self.side - 2), color, alpha=alpha)

    def tank(self, screen: Screen, cell: Point, enemy: bool = False, heading: Cell = UP) -> None:
        picture = art.picture("hunter", RED) if enemy else art.picture("player", YELLOW)
        angle = angle_of(heading) + math.pi / 2
        screen.sprite(picture, self.middle(cell), angle=angle, scale=self.side / art.SIDE)

    def chase(self, screen: Screen, enemy: Cell, player: Cell, path: Sequence[Cell] | None) -> None:
        if path:
            screen.polyline([self.middle(cell) for cell in path], WHITE, width=3)
            screen.circle(self.middle(path[-1]), self.side / 4, WHITE)
        self.tank(screen, enemy, enemy=True, heading=DOWN)
        self.tank(screen, player)


def _level(rows: str) -> Tiles:
    return parse_level("\n".join(rows.split()))


def _describe(path: Sequence[Cell] | None) -> str:
    return f"{len(path) - 1} steps, ending at {kit.pair(path[-1])}" if path else f"{path}: no path"


class ThreeMaps(Figure):
    """One level, and three maps made from it: where tanks, bullets and plans can go."""

    size = (640, 340)
    still = True
    uses = ("passable_cells",)
    CYCLE = ".B#~*"
    QUESTIONS = (("a tank can drive", DRIVE), ("a bullet can fly", SHOOT), ("a plan can go", ROUTE))

    def start(self) -> None:
        self.map = _Map(_level("..B..~~.. .#B*.~~B. .#.**..B. ...BB.##."), (185, 26), TILE)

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
                grid = _Map(self.map.tiles, (5, 32), 21)
                open_cells = self.parts.passable_cells(grid.tiles.copy(), passable)
                for (row, column), is_open in np.ndenumerate(open_cells):
                    if is_open:
                        grid.shade(screen, [(column, row)], GREEN, 0.55)
                    else:
                        grid.shade(screen, [(column, row)], NIGHT, 1)
                        screen.text("x", grid.middle((column, row)), MUTED, size=12, align="center")


class Footprint(Figure):
    """A tank on a grid, with the one, two or four cells that it overlaps shaded."""

    still = True
    uses = ("tiles_under",)
    map = _Map(_level("..... ...#. ..... ....."), (70, 50), 2 * TILE)
    view = placement(map.corner, 0, 2)
    corner = Handle((50, 30), snap=2)

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        self.map.draw(screen)
        left, top = self.map.corner
        for index in range(6):
            x, y = left + index * self.map.side, top + index * self.map.side
            screen.line((x, top), (x, top + 240), SLATE)
            screen.text(index * TILE, (x, top - 14), MUTED, size=kit.SMALL, align="center")
            if index < 5:
                screen.line((left, y), (left + 300, y), SLATE)
                screen.text(index * TILE, (left - 12, y), MUTED, size=kit.SMALL, align="right")
        x, y = self.corner
        cells = self.parts.tiles_under((x, y, TILE, TILE), TILE)
        self.map.shade(screen, cells, GREEN, 0.4)
        self.map.tank(screen, self.corner / TILE)
        lines = [
            (f"left  {x:3} / 30 = {x / TILE:.2f}", WHITE),
            (f"right {x + TILE:3} / 30 = {x / TILE + 1:.2f}", WHITE),
            (f"top   {y:3} / 30 = {y / TILE:.2f}", MUTED),
            (f"foot  {y + TILE:3} / 30 = {y / TILE + 1:.2f}", MUTED),
            BLANK,
        ]
        for cell in cells:
            tile = self.map.tiles[cell[::-1]] if on_map(self.map.tiles, cell) else ""
            note = {".": "", "#": "  steel", "": "  off the map"}[tile]
            lines.append((f"{cell}{note}", ORANGE if note else GREEN))
        kit.readout(screen, (420, 44), lines)


class Gap(Figure):
    """Two tanks turn for a gap equally late. One catches the corner, and one snaps into lane."""

    size = (640, 250)
    uses = ("snap_to_lane",)
    poster_steps = 95
    late = Slider(-20, 20, 6, step=2, unit="pixels", label="turn late by", restart=True)
    TILES = _level("...... ###.## ......")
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
                yard = _Map(self.TILES, (17, 12), 3 * art.SIDE)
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
    map = _Map(
        _level(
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
    map = _Map(
        _level(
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
                _describe(path),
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


MOAT = _level(
    """.....#....... .##..#..~~~~. .#...B..~..~. .#.###..~..~. ........~~~~.
    ..#..##...... ..#.........."""
)
MOAT_ENEMY = (0, 0)


class Moat(Figure):
    """Two searches look for a player on an island. One finds a path to somewhere else."""

    size = (640, 250)
    still = True
    map = _Map(MOAT, (19, 46), 22)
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
                island = _Map(MOAT, (9, 8), self.map.side)
                island.draw(screen)
                island.chase(screen, MOAT_ENEMY, goal, path)
                astray = path and tuple(path[-1]) != goal
                kit.label(screen, _describe(path), (space.x / 2, 182), ORANGE if astray else WHITE)


class FiringPosts(Figure):
    """The cells from which a player on an island can be shot, and an enemy's way to one."""

    size = (640, 280)
    still = True
    map = _Map(MOAT, (125, 16), TILE)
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
            note = f"your path: {_describe(path)}"
        self.map.chase(screen, MOAT_ENEMY, goal, path)
        kit.label(screen, note, (320, 252))
