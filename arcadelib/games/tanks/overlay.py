"""The debug overlay: hitboxes, each enemy's path, and one enemy's search as it spreads."""

import numpy as np

from arcadelib.engine import palette
from arcadelib.engine.screen import Screen
from arcadelib.games.tanks.crew import Crew
from arcadelib.games.tanks.rules import TanksRules
from arcadelib.games.tanks.units import TILE, center_of
from arcadelib.games.tanks.view import FIELD, color_of, map_matrix

RINGS_PER_SECOND = 8
PAUSE_RINGS = 4
"""How long the finished search stays on show."""
PATH_SPACING = 3


def draw_overlay(screen: Screen, rules: TanksRules, time: float) -> None:
    with screen.transform(map_matrix(rules.field)):
        if rules.crews:
            # The newest enemy is usually the furthest away, so its search has most to show.
            _draw_frontier(screen, rules.crews[-1], time)
        for place, crew in enumerate(rules.crews):
            color = color_of(rules, crew.tank)
            if crew.path:
                # Side by side, since paths to one target soon share their cells.
                aside = PATH_SPACING * (place - len(rules.crews) / 2)
                points = np.array([center_of(cell) for cell in crew.path]) + aside
                screen.polyline(points, color, width=2)
                screen.circle(points[-1], 4, color)
            else:
                x, y = crew.tank.center
                screen.text("no path", (x, y + TILE * 0.75), size=12, align="center")
        hitboxes = [tank.rect for tank in rules.field.tanks] + [b.rect for b in rules.bullets]
        screen.rects(hitboxes, palette.GREEN, width=1)
    if rules.crews and (path := rules.crews[-1].path):
        direct = rules.parts.manhattan(path[0], path[-1])
        note = f"path {len(path) - 1} steps, {direct} with no walls"
        screen.rect((0, FIELD[1] - 20, 230, 20), palette.NIGHT, alpha=0.8)
        screen.text(note, (6, FIELD[1] - 10), size=12)


def _draw_frontier(screen: Screen, crew: Crew, time: float) -> None:
    """The real search takes no time at all. This replays it, a ring of cells at a time."""
    steps = crew.parts.distance_field(crew.field.routable, crew.tank.cell)
    last_ring = len(crew.path) - 1 if crew.path else steps[np.isfinite(steps)].max(initial=0)
    longest = sum(steps.shape)
    ring = int(min(time * RINGS_PER_SECOND % (longest + PAUSE_RINGS), last_ring))
    reached = np.argwhere(steps <= ring)[:, ::-1]
    on_front = steps[steps <= ring] == ring
    squares = np.column_stack([reached * TILE + 1, np.full(reached.shape, TILE - 2)])
    screen.rects(squares, palette.BLUE, alpha=np.where(on_front, 0.7, 0.2))
    for x, y in reached[on_front].tolist():
        screen.text(ring, center_of((x, y)), size=12, align="center", bold=True)
