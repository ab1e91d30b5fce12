"""What the fighting leaves in the picture and not in the rules: tracks, scorches and blasts."""

from collections import deque
from dataclasses import dataclass, field

from arcadelib.engine.timers import Countdown
from arcadelib.games.tanks.units import TILE, Tank
from arcadelib.motion import move_toward
from arcadelib.vector import Point, Vec2, distance

TRACK_SPACING = 6
TRACK_GAUGE = 11
MOST_TRACKS = 160
MOST_SCORCHES = 8
GLIDE_SPEED = 10 * TILE
BLAST_SECONDS = 0.4
FLINCH_SECONDS = 0.1


@dataclass
class Look:
    """Where a tank is drawn. It glides after the real one, which jumps when it snaps to a lane."""

    center: Vec2
    last_track: Vec2
    flinch: Countdown = field(default_factory=Countdown)


class Traces:
    def __init__(self) -> None:
        self.looks: dict[Tank, Look] = {}
        self.tracks: deque[tuple[float, float, float, float]] = deque(maxlen=MOST_TRACKS)
        self.scorches: deque[Point] = deque(maxlen=MOST_SCORCHES)
        self.blasts: list[tuple[Vec2, float, Countdown]] = []

    def look(self, tank: Tank) -> Look:
        return self.looks.get(tank) or Look(tank.center, tank.center)

    def explode(self, center: Vec2, radius: float) -> None:
        self.blasts.append((center, radius, Countdown(BLAST_SECONDS)))
        self.scorches.append(center)

    def update(self, dt: float, tanks: list[Tank], top_speed: float) -> None:
        self.looks = {tank: self.look(tank) for tank in tanks}
        for tank, look in self.looks.items():
            look.flinch.tick(dt)
            if tank.moving or look.center != tank.center:
                look.center = move_toward(look.center, tank.center, (GLIDE_SPEED + top_speed) * dt)
                if distance(look.center, look.last_track) >= TRACK_SPACING:
                    look.last_track = look.center
                    self._leave_track(tank)
        for _, _, life in self.blasts:
            life.tick(dt)
        self.blasts = [blast for blast in self.blasts if blast[2].running]

    def _leave_track(self, tank: Tank) -> None:
        (x, y), (dx, dy) = tank.center, tank.heading
        width, height = (2, 6) if dx else (6, 2)
        for side in (-TRACK_GAUGE, TRACK_GAUGE):
            self.tracks.append(
                (x + dy * side - width / 2, y + dx * side - height / 2, width, height)
            )
