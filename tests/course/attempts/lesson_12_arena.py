import math

import numpy as np

from arcadelib import Vec2
from arcadelib.motion import decay
from arcadelib.steering import aim
from arcadelib.vector import dot, length, normalize
from tests.course.proofs import right, wrong


@right("knock_back")
def by_angle(victim, source, speed):
    if victim == source:
        return [0, 0]
    angle = math.atan2(victim.y - source.y, victim.x - source.x)
    return speed * math.cos(angle), speed * math.sin(angle)


@wrong("knock_back", "towards the source")
def pulls(victim, source, speed):
    return normalize(source - victim) * speed


@wrong("knock_back", "Normalise")
def raw_offset(victim, source, speed):
    return (victim - source) * speed


@wrong("knock_back", "positions are equal")
def unguarded(victim, source, speed):
    return (victim - source) / length(victim - source) * speed


@right("slide_distance")
def geometric_series(speed, keep, dt):
    return speed * (1 - keep ** (60 * dt)) / (60 - 60 * keep)


@wrong("slide_distance", "holds the speed steady")
def steady(speed, keep, dt):
    return speed * dt


@wrong("slide_distance", "still to go after")
def what_is_left(speed, keep, dt):
    return decay(speed, keep, dt) / 60 / (1 - keep)


@right("step_particles")
def on_copies(positions, velocities, keep, dt):
    positions, velocities = positions.copy(), velocities.copy()
    for row in range(len(positions)):
        positions[row] += velocities[row] * dt
        velocities[row] *= keep ** (60 * dt)
    return [positions, velocities]


@wrong("step_particles", "once per step")
def per_step(positions, velocities, keep, dt):
    return positions + velocities * dt, velocities * keep


@wrong("step_particles", "before they move")
def slows_first(positions, velocities, keep, dt):
    velocities = velocities * decay(1, keep, dt)
    return positions + velocities * dt, velocities


@wrong("step_particles", "takes one number")
def decays_an_array(positions, velocities, keep, dt):
    return positions + velocities * dt, decay(velocities, keep, dt)


@right("sparks_within")
def with_a_loop(positions, center, reach):
    return [(x, y) for x, y in positions if math.dist((x, y), center) < reach]


@wrong("sparks_within", "This is the mask")
def only_the_mask(positions, center, reach):
    return np.linalg.norm(positions - center, axis=1) < reach


@wrong("sparks_within", "left out")
def with_the_edge(positions, center, reach):
    return positions[np.linalg.norm(positions - center, axis=1) <= reach]


@wrong("sparks_within", "picks a square")
def in_a_square(positions, center, reach):
    offsets = abs(positions - center)
    return positions[(offsets[:, 0] < reach) & (offsets[:, 1] < reach)]


@right("chance_in")
def as_a_power(rate, dt):
    return 1 - (math.e**-rate) ** dt


@wrong("chance_in", "average number")
def straight_line(rate, dt):
    return rate * dt


@wrong("chance_in", "nothing happens")
def chance_of_nothing(rate, dt):
    return math.exp(-rate * dt)


@right("lead_target")
def by_roots(origin, target, target_velocity, shot_speed):
    offset, v = target - origin, target_velocity
    roots = np.roots([dot(v, v) - shot_speed**2, 2 * dot(offset, v), dot(offset, offset)])
    times = [float(root.real) for root in roots if root.imag == 0 and root.real >= 0]
    return target + v * min(times, default=0)


@wrong("lead_target", "it will have moved")
def first_guess(origin, target, target_velocity, shot_speed):
    return target + target_velocity * length(target - origin) / shot_speed


@wrong("lead_target", "under the root")
def always_catches(origin, target, target_velocity, shot_speed):
    offset, v = target - origin, target_velocity
    a, b, c = dot(v, v) - shot_speed**2, 2 * dot(offset, v), dot(offset, offset)
    return target + v * (2 * c / (math.sqrt(b * b - 4 * a * c) - b))


@wrong("lead_target", "root of a negative number")
def takes_a_complex_root(origin, target, target_velocity, shot_speed):
    offset, v = target - origin, target_velocity
    a, b, c = dot(v, v) - shot_speed**2, 2 * dot(offset, v), dot(offset, offset)
    return target + v * (2 * c / ((b * b - 4 * a * c) ** 0.5 - b))


@wrong("lead_target", "root of a negative number")
def compares_a_complex_root(origin, target, target_velocity, shot_speed):
    offset, v = target - origin, target_velocity
    a, b, c = dot(v, v) - shot_speed**2, 2 * dot(offset, v), dot(offset, offset)
    bottom = (b * b - 4 * a * c) ** 0.5 - b
    return target if bottom <= 0 else target + v * (2 * c / bottom)


@wrong("lead_target", "in the past")
def looks_back(origin, target, target_velocity, shot_speed):
    offset, v = target - origin, target_velocity
    a, b, c = dot(v, v) - shot_speed**2, 2 * dot(offset, v), dot(offset, offset)
    if b * b < 4 * a * c:
        return Vec2(*target)
    return target + v * (2 * c / (math.sqrt(b * b - 4 * a * c) - b))


@wrong("lead_target", "time of the meeting")
def only_the_time(origin, target, target_velocity, shot_speed):
    offset, v = target - origin, target_velocity
    a, b, c = dot(v, v) - shot_speed**2, 2 * dot(offset, v), dot(offset, offset)
    return 2 * c / (math.sqrt(b * b - 4 * a * c) - b)


@right("knock_back")
def aimed_from_the_source(victim, source, speed):
    return aim(source, victim, speed)


@wrong("knock_back", "not fighters")
def takes_a_fighter(victim, source, speed):
    return normalize(victim.position - source) * speed


@wrong("sparks_within", "takes one vector")
def length_of_an_array(positions, center, reach):
    return positions[length(positions - center) < reach]


@wrong("sparks_within", "np.sqrt")
def root_of_an_array(positions, center, reach):
    offsets = positions - center
    return positions[math.sqrt(offsets[:, 0] ** 2 + offsets[:, 1] ** 2) < reach]


@wrong("sparks_within", "one for each row")
def masks_each_number(positions, center, reach):
    return positions[positions - center < reach]


@wrong("lead_target", "a few guesses")
def three_guesses(origin, target, target_velocity, shot_speed):
    point = target
    for _ in range(3):
        point = target + target_velocity * length(point - origin) / shot_speed
    return point


@wrong("lead_target", "too fast for guesses to settle")
def fifty_guesses(origin, target, target_velocity, shot_speed):
    point = target
    for _ in range(50):
        point = target + target_velocity * length(point - origin) / shot_speed
    return point


@right("walk_on")
def arrives_or_strides(position, direction, left, stride):
    if left <= stride:
        return [position + direction * left, 0]
    return [position + direction * stride, left - stride]


@wrong("walk_on", "past the goal")
def always_a_whole_stride(position, direction, left, stride):
    if left > 0:
        return position + direction * stride, left - stride
    return position, left


@wrong("walk_on", "below zero")
def takes_off_too_much(position, direction, left, stride):
    return position + direction * min(stride, left), left - stride


@wrong("walk_on", "stops short")
def only_whole_strides(position, direction, left, stride):
    if left < stride:
        return position, 0
    return position + direction * stride, left - stride


@wrong("walk_on", "stops short")
def needs_a_whole_stride(position, direction, left, stride):
    if left >= stride:
        return position + direction * stride, left - stride
    return position, left


@wrong("slide_distance", "whatever `dt` is")
def keeps_once(speed, keep, dt):
    return (speed - speed * keep) / 60 / (1 - keep)


@wrong("slide_distance", "only inside `decay`")
def first_step_of_dt(speed, keep, dt):
    return (speed - decay(speed, keep, dt)) * dt / (1 - keep)


@wrong("slide_distance", "counts whole steps")
def adds_up_whole_steps(speed, keep, dt):
    return sum(speed * keep**step / 60 for step in range(int(dt * 60)))


@wrong("sparks_within", "one for each row")
def masks_each_gap(positions, center, reach):
    return positions[abs(positions - center) < reach]


@wrong("chance_in", "not fine enough")
def sixty_rolls(rate, dt):
    return 1 - (1 - rate / 60) ** (60 * dt)


@wrong("lead_target", "wrong sign")
def here_minus_there(origin, target, target_velocity, shot_speed):
    return by_roots(2 * target - origin, target, target_velocity, shot_speed)


@wrong("lead_target", "brackets")
def divides_by_the_root_alone(origin, target, target_velocity, shot_speed):
    offset, v = target - origin, target_velocity
    a, b, c = dot(v, v) - shot_speed**2, 2 * dot(offset, v), dot(offset, offset)
    return target + v * (2 * c / math.sqrt(b * b - 4 * a * c) - b)
