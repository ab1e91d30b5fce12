"""What the search lessons' figures share: a map to draw, to paint on and to drag markers over."""

import math
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from arcadelib.engine.colors import Color
from arcadelib.engine.controls import Controls
from arcadelib.engine.game import Figure
from arcadelib.engine.handles import ARROWS
from arcadelib.engine.knobs import button
from arcadelib.engine.palette import GREEN, MUTED, NIGHT, PINK, WHITE, YELLOW
from arcadelib.engine.screen import Screen
from arcadelib.figures.kit import HEADING, MARGIN, NORMAL, SMALL, Squares, columns
from arcadelib.grid import Cell, OpenCells, is_open, on_map, step_cell
from arcadelib.tilemap import Tiles, find_tiles, parse_level
from arcadelib.vector import Floats, Point, Vec2

GRASS, WALL, MUD, ROAD = ".", "#", ":", "="
TILE_COLORS = {GRASS: "#212a47", WALL: "#8792b4", MUD: "#80470f", ROAD: "#39445f"}
MUD_SPECK = "#e0ab6e"
MARKER_COLORS = {"S": PINK, "G": GREEN}
ROAD_COST = 0.25
CAPTION_LINE = 18
SIDEBAR = 190


class Board(Squares):
    """A map on the screen, and the ways of marking a search on it."""

    @property
    def _text_size(self) -> float:
        """Small enough for four letters to fit in a cell, unless that is too small to read."""
        return max(SMALL, round(self.side * 0.3))

    def shade(
        self,
        screen: Screen,
        cells: Iterable[Cell],
        color: Color,
        *,
        alpha: float = 1,
        outline: float = 0,
    ) -> None:
        """Fill the cells, or with `outline`, draw a border that wide just inside them."""
        side = self.side - 1 - outline
        corners = self.centers(cells) - side / 2
        boxes = np.hstack([corners, np.full_like(corners, side)])
        screen.rects(boxes, color, alpha=alpha, width=outline)

    def terrain(self, screen: Screen, tiles: Tiles) -> None:
        for tile, color in TILE_COLORS.items():
            self.shade(screen, find_tiles(tiles, tile), color)
        # Specks and kerbs tell the kinds of ground apart without their colours.
        mud, road = (self.centers(find_tiles(tiles, tile)) for tile in (MUD, ROAD))
        inset = self.side * 0.32
        screen.circles(np.vstack([mud - inset, mud + inset]), 1.2, MUD_SPECK)
        for edge in (-inset, inset):
            screen.lines(road[:, None] + np.array([(-inset, edge), (inset, edge)]), MUTED)

    def path(self, screen: Screen, cells: Sequence[Cell] | None, *, alpha: float = 1) -> None:
        screen.polyline(
            self.centers(cells or []), YELLOW, width=max(2.5, self.side / 8), alpha=alpha
        )

    def marker(self, screen: Screen, place: Point, letter: str) -> None:
        [center] = self.centers([place])
        screen.circle(center, max(8, self.side * 0.4), MARKER_COLORS[letter])
        screen.text(letter, center, NIGHT, size=self._text_size, align="center", bold=True)

    def numbers(self, screen: Screen, values: Mapping[Cell, float]) -> None:
        for center, value in zip(self.centers(values).tolist(), values.values(), strict=True):
            screen.text(f"{value:g}", center, WHITE, size=self._text_size, align="center")

    def arrows(self, screen: Screen, targets: Mapping[Cell, Cell | None], color: Color) -> None:
        """A dart in each cell, pointing at the neighbour that `targets` gives for it."""
        links = {cell: target for cell, target in targets.items() if target is not None}
        middles = self.centers(links)
        along = (self.centers(links.values()) - middles) * 0.22
        across = along[:, ::-1] * (0.6, -0.6)
        darts = [middles + along, middles - along + across, middles - along - across]
        screen.polygons(np.stack(darts, axis=1), color)


def draw_maze(screen: Screen, open_cells: OpenCells, side: float) -> None:
    """Walls and floor from the top left corner of the screen, for the games in the lessons."""
    screen.clear(NIGHT)
    Board((0, 0), side).terrain(screen, np.where(open_cells, GRASS, WALL))


def describe_path(path: Sequence[Cell] | None) -> str:
    return f"path: {len(path) - 1} steps" if path else "no path"


class MapFigure(Figure):
    """One map, shown in a pane for each heading. The reader can edit it in any of them.

    Dragging a marker moves it, and dragging anywhere else paints. The arrow keys move the last
    marker, or with Shift the first.
    """

    level = ""
    headings: tuple[str, ...] = ("",)
    has_sidebar = False
    caption_lines = 1

    def start(self) -> None:
        self.tiles = parse_level(self.level)
        self.markers = {
            letter: cell for letter in MARKER_COLORS for cell in find_tiles(self.tiles, letter)
        }
        self.tiles[np.isin(self.tiles, list(MARKER_COLORS))] = GRASS
        self.boards = self._lay_out()
        self._in_hand = ""  # the letter of the marker being dragged, or the tile being painted
        self._last_mouse = Vec2(0, 0)
        self.rethink()

    @button("Clear map")
    def clear_map(self) -> None:
        self.tiles[:] = GRASS
        self.rethink()

    def rethink(self) -> None:
        """Work out whatever depends on the map. Called whenever it changes."""

    def draw_pane(self, screen: Screen, board: Board, index: int) -> list[str]:
        """Draw what lies between the ground and the markers, and return the pane's caption."""
        raise NotImplementedError

    def paint_tile(self) -> str:
        return WALL

    def mud_cost(self) -> float:
        return 5

    @property
    def open_cells(self) -> OpenCells:
        return np.asarray(self.tiles != WALL)

    @property
    def costs(self) -> Floats:
        kinds = [self.tiles == tile for tile in (WALL, MUD, ROAD)]
        return np.select(kinds, [math.inf, self.mud_cost(), ROAD_COST], 1.0)

    @property
    def ends(self) -> tuple[Cell, Cell]:
        return self.markers["S"], self.markers["G"]

    @property
    def sidebar(self) -> Vec2:
        """The top left corner of the space beside the map, clear of the stage's buttons."""
        return Vec2(self.size[0] - SIDEBAR, MARGIN + HEADING)

    def knob_changed(self, name: str) -> None:
        self.rethink()

    def update(self, dt: float, controls: Controls) -> None:
        tiles, markers = self.tiles.copy(), dict(self.markers)
        if controls.pressed("mouse_left"):
            self._pick_up(controls.mouse)
        if controls.held("mouse_left"):
            self._drag(controls.mouse)
        letter = list(markers)[0 if controls.held("shift") else -1]
        for key, direction in ARROWS.items():
            if controls.pressed(key):
                self._move(letter, step_cell(self.markers[letter], direction))
        if markers != self.markers or (tiles != self.tiles).any():
            self.rethink()

    def draw(self, screen: Screen) -> None:
        screen.clear(NIGHT)
        width, height = (count * self.boards[0].side for count in self.tiles.shape[::-1])
        for index, (board, heading) in enumerate(zip(self.boards, self.headings, strict=True)):
            middle, top = board.corner.x + width / 2, board.corner.y
            board.terrain(screen, self.tiles)
            caption = self.draw_pane(screen, board, index)
            for letter, cell in self.markers.items():
                board.marker(screen, cell, letter)
            if heading:
                place = (middle, top - HEADING / 2)
                screen.text(heading, place, WHITE, size=NORMAL, align="center", bold=True)
            for row, line in enumerate(caption, start=1):
                place = (middle, top + height + row * CAPTION_LINE - 3)
                screen.text(line, place, WHITE, size=NORMAL, align="center")

    def cell_under(self, pixel: Point) -> Cell | None:
        cells = (board.cell_at(pixel) for board in self.boards)
        return next((cell for cell in cells if on_map(self.tiles, cell)), None)

    def _lay_out(self) -> list[Board]:
        rows, across = self.tiles.shape
        top = HEADING if any(self.headings) else MARGIN
        area = Screen((self.size[0] - SIDEBAR * self.has_sidebar, self.size[1]))
        panes = columns(area, len(self.headings))
        height = self.size[1] - top - self.caption_lines * CAPTION_LINE - MARGIN
        side = min(panes[0][2] // across, height // rows)
        return [Board((x + (width - side * across) // 2, top), side) for x, _, width, _ in panes]

    def _pick_up(self, mouse: Vec2) -> None:
        self._last_mouse, self._in_hand = mouse, ""
        if cell := self.cell_under(mouse):
            x, y = cell
            tile = GRASS if self.tiles[y, x] == self.paint_tile() else self.paint_tile()
            letters = {place: letter for letter, place in self.markers.items()}
            self._in_hand = letters.get(cell, tile)

    def _drag(self, mouse: Vec2) -> None:
        # A quick hand crosses several cells in one step, and a wall should have no gaps.
        samples = math.ceil(2 * math.dist(self._last_mouse, mouse) / self.boards[0].side) + 1
        for pixel in np.linspace(self._last_mouse, mouse, samples).tolist():
            if not (self._in_hand and (cell := self.cell_under(pixel))):
                continue
            if self._in_hand in self.markers:
                self._move(self._in_hand, cell)
            elif cell not in self.markers.values():
                self.tiles[cell[1], cell[0]] = self._in_hand
        self._last_mouse = mouse

    def _move(self, letter: str, cell: Cell) -> None:
        if is_open(self.open_cells, cell):
            self.markers[letter] = cell
