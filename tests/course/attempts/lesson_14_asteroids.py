import math
from itertools import product

import numpy as np

from arcadelib import Vec2
from arcadelib.collision import point_in_polygon, polygons_overlap
from arcadelib.matrix import rotation, transform_points
from arcadelib.vector import length, normalize, polar, rotate
from arcadelib.viewport import wrap
from tests.course.proofs import right, wrong


@right("asteroid_outline")
def plain_tuples(radii):
    angles = [2 * math.pi * i / len(radii) for i in range(len(radii))]
    return [(r * math.cos(a), r * math.sin(a)) for r, a in zip(radii, angles, strict=True)]


@wrong("asteroid_outline", "in degrees")
def degrees_apart(radii):
    return [polar(i * 360 / len(radii), radius) for i, radius in enumerate(radii)]


@wrong("asteroid_outline", "on top of the first")
def with_linspace(radii):
    return list(map(polar, np.linspace(0, math.tau, len(radii)), radii, strict=False))


@wrong("asteroid_outline", "equal spokes")
def by_index(radii):
    return [polar(radii.index(radius) * math.tau / len(radii), radius) for radius in radii]


@right("ship_velocity")
def by_hand(velocity, heading, thrust, dt, top_speed, friction):
    velocity += polar(heading, thrust * dt)
    return normalize(velocity) * min(length(velocity), top_speed) * (1 - friction * dt)


@wrong("ship_velocity", "Cap first")
def only_the_division(velocity, heading, thrust, dt, top_speed, friction):
    velocity = (velocity + polar(heading, thrust * dt)) * (1 - friction * dt)
    return normalize(velocity) * min(length(velocity), top_speed)


@wrong("ship_velocity", "divides by it")
def only_the_order(velocity, heading, thrust, dt, top_speed, friction):
    velocity += polar(heading, thrust * dt)
    return velocity / length(velocity) * min(length(velocity), top_speed) * (1 - friction * dt)


@wrong("ship_velocity", "no longer set off")
def guards_too_early(velocity, heading, thrust, dt, top_speed, friction):
    if length(velocity) == 0:
        return velocity
    velocity += polar(heading, thrust * dt)
    return normalize(velocity) * min(length(velocity), top_speed) * (1 - friction * dt)


@right("copies_overlap")
def counts_pairs(copies_a, copies_b):
    return sum(polygons_overlap(b, a) for a, b in product(copies_a, copies_b)) > 0


@wrong("copies_overlap", "inside a loop")
def returns_early(copies_a, copies_b):
    for a, b in product(copies_a, copies_b):
        return polygons_overlap(a, b)
    return False


@wrong("copies_overlap", "`zip`")
def zipped(copies_a, copies_b):
    return any(polygons_overlap(a, b) for a, b in zip(copies_a, copies_b, strict=False))


@wrong("copies_overlap", "no corner inside")
def corners_only(copies_a, copies_b):
    pairs = [*product(copies_a, copies_b), *product(copies_b, copies_a)]
    return any(point_in_polygon(corner, b) for a, b in pairs for corner in a.tolist())


@right("split_velocities")
def by_matrix(velocity, spread, boost):
    return [transform_points(rotation(turn), [velocity])[0] * boost for turn in (spread, -spread)]


@wrong("split_velocities", "around +x")
def forgets_the_course(velocity, spread, boost):
    return polar(spread, length(velocity) * boost), polar(-spread, length(velocity) * boost)


@wrong("split_velocities", "Multiply by `boost`")
def no_boost(velocity, spread, boost):
    return rotate(velocity, spread), rotate(velocity, -spread)


@right("safest_spot")
def nine_worlds(spots, rocks, world_size):
    shifts = list(product(*[(-side, 0, side) for side in world_size]))

    def room(spot):
        gaps = [math.dist(spot, at + shift) - radius for at, radius in rocks for shift in shifts]
        return min(gaps, default=0)

    return list(max(spots, key=room))


@wrong("safest_spot", "measure the short way")
def flat_world(spots, rocks, world_size):
    return max(spots, key=lambda s: min((length(at - s) - r for at, r in rocks), default=0))


@wrong("safest_spot", "radius off")
def to_centers(spots, rocks, world_size):
    def room(spot):
        return min((length(wrap(at - spot, world_size)) for at, _ in rocks), default=0)

    return max(spots, key=room)


@wrong("safest_spot", "not 0")
def starts_at_zero(spots, rocks, world_size):
    best, most = Vec2(*spots[0]), 0
    for spot in spots:
        room = min((length(wrap(at - spot, world_size)) - r for at, r in rocks), default=0)
        if room > most:
            best, most = spot, room
    return best


@wrong("asteroid_outline", "swapped")
def length_first(radii):
    return [polar(radius, i * math.tau / len(radii)) for i, radius in enumerate(radii)]


@wrong("copies_overlap", "list of polygons")
def whole_lists(copies_a, copies_b):
    return polygons_overlap(copies_a, copies_b)


@wrong("split_velocities", "transform_point")
def straight_through_the_matrix(velocity, spread, boost):
    return rotation(spread) @ velocity * boost, rotation(-spread) @ velocity * boost


@wrong("safest_spot", "afresh")
def room_carried_over(spots, rocks, world_size):
    best, most, room = spots[0], -math.inf, math.inf
    for spot in spots:
        for position, radius in rocks:
            room = min(room, length(wrap(position - spot, world_size)) - radius)
        if room > most:
            best, most = spot, room
    return best
