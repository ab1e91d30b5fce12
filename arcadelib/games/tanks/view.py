"""Draws Tanks. The whole map is two sprites; damage is painted over them in one batch."""

import math
from functools import lru_cache

import numpy as np

from arcadelib.engine import palette
from arcadelib.engine.colors import mix, rgba
from arcadelib.engine.frame import Bytes
from arcadelib.engine.screen import Screen
from arcadelib.games.shell import lettering
from arcadelib.games.tanks import art, levels
from arcadelib.games.tanks.battlefield import Battlefield
from arcadelib.games.tanks.rules import ENEMY_TEAM, WARNING_SECONDS, TanksRules
from arcadelib.games.tanks.traces import Traces
from arcadelib.games.tanks.units import TILE, Tank, center_of
from arcadelib.grid import Cell
from arcadelib.matrix import scaling, translation
from arcadelib.vector import Floats, Vec2, angle_of

FIELD = (19 * TILE, 15 * TILE)
ZOOM = TILE / art.SIDE
PLAYER_COLORS = (palette.YELLOW, palette.TEAL)
ENEMY_COLORS: dict[str, art.Paint] = {
    "hunter": palette.RED,
    "scout": palette.PINK,
    "sapper": mix(palette.ORANGE, palette.RED, 0.35),
    "heavy": palette.PURPLE,
}
GIFT_COLORS = {"rapid": palette.YELLOW, "shield": palette.BLUE, "life": palette.RED}

BUSH_ALPHA = 0.78
LINK_LENGTH = 4
RECOIL_SECONDS = 0.08
RECOIL = 2
BLINK_RATE = 6
LAST_CALL_SECONDS = 3
"""A crate blinks for this long before it goes."""

# Rectangles within one tile, in the art's pixels.
CRACKS = np.array(
    [
        (6, 0, 2, 3),
        (5, 3, 2, 2),
        (5, 5, 5, 4),
        (2, 6, 3, 1),
        (10, 8, 2, 2),
        (12, 9, 3, 1),
        (6, 9, 1, 4),
        (0, 0, 2, 2),
        (12, 0, 3, 2),
    ]
)
RUBBLE = np.array(
    [(0, 0, 15, 15), (2, 3, 2, 1), (10, 2, 1, 1), (7, 7, 2, 1), (3, 11, 1, 1), (11, 11, 2, 1)]
)
CRACK_COLORS = [rgba(art.EARTH)] * len(CRACKS)
RUBBLE_COLORS = [rgba(art.EARTH)] + [mix(art.CLAY, art.EARTH, 0.55)] * (len(RUBBLE) - 1)
SPARKLE = np.array([(4, 0), (1, 1), (0, 4), (-1, 1), (-4, 0), (-1, -1), (0, -4), (1, -1)]) / 4
PUFFS = np.array([(0, 0), (-0.5, -0.2), (0.2, -0.5), (0.55, 0.15), (-0.1, 0.5), (-0.65, 0.5)])
PUFF_SIZES = np.array([1.25, 0.8, 0.65, 0.9, 0.6, 0.35])
BLAST_COLORS = np.repeat(
    [rgba(c) for c in (palette.RED, palette.ORANGE, palette.WHITE)], len(PUFFS), axis=0
)


def map_matrix(field: Battlefield) -> Floats:
    """From the map to the screen. A map of any size is scaled to fit, and centred."""
    return _fitted(*field.tiles.shape)


@lru_cache(maxsize=8)
def _fitted(rows: int, columns: int) -> Floats:
    width, height = FIELD
    zoom = min(width / columns, height / rows) / TILE
    to_middle = translation(-columns * TILE / 2, -rows * TILE / 2)
    matrix: Floats = translation(width / 2, height / 2) @ scaling(zoom, zoom) @ to_middle
    return matrix


def color_of(rules: TanksRules, tank: Tank) -> art.Paint:
    if tank.team == ENEMY_TEAM:
        return ENEMY_COLORS[tank.kind.name]
    return next((PLAYER_COLORS[p.number] for p in rules.players if p.tank is tank), palette.WHITE)


def draw_round(screen: Screen, rules: TanksRules, traces: Traces, time: float) -> None:
    field = rules.field
    ground, bushes = art.scenery(field.layout)
    middle = Vec2(*ground.size) * (ZOOM / 2)
    if middle * 2 != FIELD:
        screen.clear(palette.GRID)  # so that the edge of a student's map shows
    with screen.transform(map_matrix(field)):
        screen.sprite(ground, middle, scale=ZOOM)
        _draw_damage(screen, field)
        _draw_traces(screen, traces)
        _draw_glints(screen, field, time)
        if field.base:
            color = palette.GREEN if rules.base_health else palette.GRID
            screen.sprite(art.picture("base", color), center_of(field.base), scale=ZOOM)
        for tank in field.tanks:
            _draw_tank(screen, tank, color_of(rules, tank), traces)
        screen.sprite(bushes, middle, scale=ZOOM, alpha=BUSH_ALPHA)
        for crate in rules.crates:
            if crate.life.remaining > LAST_CALL_SECONDS or int(time * BLINK_RATE) % 2:
                picture = art.picture(f"crate_{crate.gift}", GIFT_COLORS[crate.gift])
                screen.sprite(picture, center_of(crate.cell), scale=ZOOM * 0.9)
        _draw_signals(screen, rules, traces, time)
        _draw_bullets(screen, rules)
        _draw_blasts(screen, traces)


def _draw_damage(screen: Screen, field: Battlefield) -> None:
    tiles = tuple((cell, field.tile(cell)) for cell in field.hits if cell != field.base)
    if tiles:
        screen.rects(*_damage(tiles))


@lru_cache(maxsize=4)
def _damage(tiles: tuple[tuple[Cell, str], ...]) -> tuple[Floats, Bytes]:
    """Rectangles, and their colours, that crack the bricks still standing and hide the rest."""
    rects, colors = [], []
    for (x, y), tile in tiles:
        standing = tile == levels.BRICK
        rects.append((CRACKS if standing else RUBBLE) * ZOOM + (x * TILE, y * TILE, 0, 0))
        colors += CRACK_COLORS if standing else RUBBLE_COLORS
    return np.vstack(rects), np.array(colors, np.uint8)


def _draw_traces(screen: Screen, traces: Traces) -> None:
    if traces.tracks:
        fading = np.linspace(0, 0.4, len(traces.tracks))
        screen.rects(np.array(traces.tracks), palette.SLATE, alpha=fading)
    for center in traces.scorches:
        screen.circle(center, TILE * 0.42, "black", alpha=0.22)


def _draw_glints(screen: Screen, field: Battlefield, time: float) -> None:
    rows, columns = np.nonzero(field.tiles == levels.WATER)
    if len(rows):
        phase = 2 * time + 2.4 * columns + 1.7 * rows
        x = columns * TILE + ZOOM * np.round(6 + 3 * np.sin(phase / 2))
        y = rows * TILE + ZOOM * (4 + 5 * (columns % 2))
        glints = np.column_stack([x, y, np.full((len(x), 2), (3 * ZOOM, ZOOM))])
        screen.rects(glints, palette.WHITE, alpha=0.3 + 0.3 * np.sin(phase))


def _just_fired(tank: Tank) -> bool:
    return tank.reload.running and tank.reload.seconds - tank.reload.remaining < RECOIL_SECONDS


def _draw_tank(screen: Screen, tank: Tank, color: art.Paint, traces: Traces) -> None:
    look = traces.look(tank)
    rolled = int(sum(tank.position) / LINK_LENGTH) % 2 == 1
    picture = art.picture(tank.kind.name, palette.WHITE if look.flinch.running else color, rolled)
    x, y = look.center - Vec2(*tank.heading) * (RECOIL * _just_fired(tank))
    # The art faces up, which is a quarter turn short of angle 0.
    screen.sprite(
        picture, (round(x), round(y)), angle=angle_of(tank.heading) + math.pi / 2, scale=ZOOM
    )


def _draw_signals(screen: Screen, rules: TanksRules, traces: Traces, time: float) -> None:
    """Everything that warns the player: arrivals, guns about to fire, armour and shields."""
    if rules.gate and rules.arrival.remaining < WARNING_SECONDS:
        size = TILE * (0.45 + 0.15 * math.sin(18 * time))
        screen.polygon(SPARKLE * size + center_of(rules.gate), palette.RED)
        screen.polygon(SPARKLE * size / 2 + center_of(rules.gate), palette.WHITE)
    for crew in rules.crews:
        if crew.aiming:
            muzzle = crew.tank.center + Vec2(*crew.tank.heading) * (TILE / 2)
            charge = 1 - crew.aiming.fraction_left
            screen.circle(muzzle, 4 + 6 * charge, palette.RED, alpha=0.5)
            screen.circle(muzzle, 2 + 3 * charge, palette.WHITE)
    for tank in rules.field.tanks:
        if tank.hits:
            _draw_health(screen, traces.look(tank).center, 1 - tank.hits / tank.kind.armor)
    if rules.field.base and 0 < rules.base_health < rules.settings.base_hits:
        _draw_health(
            screen, center_of(rules.field.base), rules.base_health / rules.settings.base_hits
        )
    for player in rules.players:
        if player.tank and player.tank.shield.running:
            center, color = traces.look(player.tank).center, PLAYER_COLORS[player.number]
            strength = min(player.tank.shield.remaining + 0.2, 1)
            radius = TILE * 0.72 + math.sin(12 * time)
            screen.circle(center, radius, color, alpha=0.15 * strength)
            screen.circle(center, radius, color, width=2, alpha=strength)
            if len(rules.players) > 1:
                label = center + Vec2(*player.tank.heading) * (TILE * 1.1)
                lettering.write(screen, f"P{player.number + 1}", label, color)


def _draw_health(screen: Screen, center: Vec2, fraction: float) -> None:
    x, y = center.x - TILE * 0.4, max(center.y - TILE * 0.66, 1)
    screen.rect((x - 1, y - 1, TILE * 0.8 + 2, 5), palette.NIGHT)
    screen.rect((x, y, TILE * 0.8 * fraction, 3), palette.WHITE)


def _draw_bullets(screen: Screen, rules: TanksRules) -> None:
    for bullet in rules.bullets:
        color = palette.RED if bullet.team == ENEMY_TEAM else PLAYER_COLORS[bullet.team]
        back = Vec2(*bullet.heading) * -5
        screen.circle(bullet.center + back * 2, 2, color, alpha=0.35)
        screen.circle(bullet.center + back, 3, color, alpha=0.6)
        screen.circle(bullet.center, 4.5, color)
        screen.circle(bullet.center, 2.5, palette.WHITE)


def _draw_blasts(screen: Screen, traces: Traces) -> None:
    for center, radius, life in traces.blasts:
        left = life.fraction_left
        puffs = PUFFS * radius * (1.3 - left**2) + center
        radii = PUFF_SIZES * radius * math.sqrt(left)
        layers = np.outer((0.7, 0.55, 0.4 * left), radii).ravel()
        screen.circles(np.vstack([puffs] * 3), layers, BLAST_COLORS)
