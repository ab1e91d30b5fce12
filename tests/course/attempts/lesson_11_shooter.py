import math

import numpy as np

from arcadelib import Vec2
from arcadelib.vector import length, normalize, polar
from tests.course.proofs import right, wrong


@right("tally_kinds")
def by_count(names):
    return {name: names.count(name) for name in sorted(set(names))}


@wrong("tally_kinds", "not in the dictionary yet")
def missing_key(names):
    counts = {}
    for name in names:
        counts[name] += 1
    return counts


@wrong("tally_kinds", "Every count is 1")
def replaced(names):
    return dict.fromkeys(names, 1)


@right("keep_inside")
def clipped(position, half_size, screen_size):
    return np.clip(position, half_size, screen_size - half_size)


@wrong("keep_inside", "needs the height")
def width_twice(position, half_size, screen_size):
    return np.clip(position, half_size, Vec2(screen_size.x, screen_size.x) - half_size)


@wrong("keep_inside", "hangs over")
def centre_only(position, half_size, screen_size):
    return np.clip(position, (0, 0), screen_size)


@wrong("keep_inside", "In a corner")
def early_return(position, half_size, screen_size):
    x, y = np.clip(position, half_size, screen_size - half_size).tolist()
    return (x, position.y) if x != position.x else (x, y)


@right("off_screen")
def from_the_middle(position, radius, screen_size):
    return any(
        abs(p - side / 2) >= side / 2 + radius
        for p, side in zip(position, screen_size, strict=True)
    )


@wrong("off_screen", "still showing")
def no_radius(position, radius, screen_size):
    return not (0 <= position.x <= screen_size.x and 0 <= position.y <= screen_size.y)


@wrong("off_screen", "only touches")
def strictly(position, radius, screen_size):
    return any(
        abs(p - side / 2) > side / 2 + radius for p, side in zip(position, screen_size, strict=True)
    )


@wrong("off_screen", "uses its width")
def square_screen(position, radius, screen_size):
    return any(p <= -radius or p >= screen_size.x + radius for p in position)


@right("fly_bullet")
def by_components(position, angle, speed, dt):
    return position.x + math.cos(angle) * speed * dt, position.y + math.sin(angle) * speed * dt


@wrong("fly_bullet", "Keep the fractions")
def rounded(position, angle, speed, dt):
    step = polar(angle, speed * dt)
    return position + Vec2(round(step.x), round(step.y))


@wrong("fly_bullet", "step alone")
def no_position(position, angle, speed, dt):
    return polar(angle, speed * dt)


@right("aim")
def by_angle(origin, target, speed):
    x, y = target - origin
    return polar(math.atan2(y, x), speed) if x or y else (0, 0)


@wrong("aim", "flies away")
def backwards(origin, target, speed):
    return normalize(origin - target) * speed


@wrong("aim", "Normalise")
def not_normalized(origin, target, speed):
    return (target - origin) * speed


@wrong("aim", "do not divide")
def divides_by_zero(origin, target, speed):
    return (target - origin) / length(target - origin) * speed


@right("fan_angles")
def spaced_by_numpy(middle, spread, count):
    return [middle] if count == 1 else middle + np.linspace(-spread / 2, spread / 2, count)


@wrong("fan_angles", "stops short")
def fence_posts(middle, spread, count):
    return [middle - spread / 2 + n * spread / count for n in range(count)]


@wrong("fan_angles", "One bullet has no gaps")
def forgets_one(middle, spread, count):
    return [middle - spread / 2 + n * spread / (count - 1) for n in range(count)]


@wrong("fan_angles", "starts at `middle`")
def lopsided(middle, spread, count):
    return [middle + n * spread / (count - 1) for n in range(count)]


@right("due_cues")
def cue_by_cue(timetable, period, before, now):
    found = []
    for time, name in timetable:
        while time < now:
            if time >= before:
                found.append((time, name))
            time += period
    return [name for _, name in sorted(found, key=lambda cue: cue[0])]


@wrong("due_cues", "only once")
def one_lap(timetable, period, before, now):
    return [name for time, name in timetable if before <= time < now]


@wrong("due_cues", "sent twice")
def both_ends(timetable, period, before, now):
    return [name for time, name in timetable if before <= time <= now]


@wrong("due_cues", "from one lap into another")
def remainders(timetable, period, before, now):
    return [name for time, name in timetable if before % period <= time < now % period]


@wrong("aim", "corner of the screen")
def ignores_the_origin(origin, target, speed):
    return normalize(target) * speed
