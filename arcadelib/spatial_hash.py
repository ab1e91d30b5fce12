"""Finding what overlaps what, without testing everything against everything."""

from collections.abc import Iterable
from itertools import combinations

from arcadelib.collision import Rect, RectLike, hash_cells, rects_overlap
from arcadelib.grid import Cell

MAX_CELLS_PER_RECT = 1_000_000


class SpatialHash[Item]:
    """Items of any kind, filed under the grid cells that their rectangles cover.

    Only items that share a cell need comparing. Choose cells about twice the size of a typical
    item, and fill a new hash each step. Results come in the order that the items were added.

    >>> space = SpatialHash(cell_size=50)
    >>> space.add("ship", (10, 10, 20, 20))
    >>> space.add("rock", (25, 25, 40, 40))
    >>> space.add("star", (300, 300, 5, 5))
    >>> space.query((60, 60, 2, 2))
    ['rock']
    >>> space.pairs()
    [('ship', 'rock')]
    """

    def __init__(self, cell_size: float) -> None:
        if cell_size <= 0:
            raise ValueError(f"cell_size must be above 0, not {cell_size}")
        self.cell_size = cell_size
        self._items: list[Item] = []
        self._rects: list[Rect] = []
        # Cells hold positions in those lists, so that items need not be hashable or distinct.
        self._cells: dict[Cell, list[int]] = {}

    def __len__(self) -> int:
        return len(self._items)

    def add(self, item: Item, rect: RectLike) -> None:
        """File an item under its bounding rectangle."""
        for cell in self._cells_under(rect):
            self._cells.setdefault(cell, []).append(len(self._items))
        self._items.append(item)
        self._rects.append(Rect(*rect))

    def query(self, rect: RectLike) -> list[Item]:
        """The items whose rectangles overlap this one, each once."""
        near = {index for cell in self._cells_under(rect) for index in self._cells.get(cell, [])}
        return [self._items[i] for i in sorted(near) if rects_overlap(rect, self._rects[i])]

    def pairs(self) -> list[tuple[Item, Item]]:
        """The pairs of items whose rectangles overlap, each once."""
        near = {pair for indices in self._cells.values() for pair in combinations(indices, 2)}
        return [
            (self._items[i], self._items[j])
            for i, j in sorted(near)
            if rects_overlap(self._rects[i], self._rects[j])
        ]

    def _cells_under(self, rect: RectLike) -> Iterable[Cell]:
        _, _, width, height = rect
        if width < 0 or height < 0:
            raise ValueError(f"{rect} has a negative size. A rectangle is (x, y, width, height).")
        if (width / self.cell_size + 1) * (height / self.cell_size + 1) > MAX_CELLS_PER_RECT:
            raise ValueError(
                f"{rect} covers over {MAX_CELLS_PER_RECT:,} cells. Use a larger cell_size."
            )
        return hash_cells(rect, self.cell_size)
