"""Checks for lesson 08, motion."""

from arcadelib import Vec2
from arcadelib.exercises import Exercise, Mistake, close
from arcadelib.exercises.cases import any_point
from arcadelib.exercises.drawing import (
    EXPECTED,
    FAINT,
    GIVEN,
    OTHER,
    YOURS,
    arrow,
    bars,
    circle,
    line,
    plot,
    point,
)
from arcadelib.motion import accelerate, apply_friction, cap_speed, decay, lerp
from arcadelib.vector import dot, length, normalize

ZERO = Vec2(0, 0)
RANDOM_CASES = 20
REACH = 90


def any_dt(random):
    return random.choice([0.01, 0.02, 0.05, 0.1, 0.25, 0.4])


def draw_accelerate(screen, got, expected, velocity, acceleration, dt):
    plot(
        screen,
        arrow(velocity, GIVEN, "velocity"),
        arrow(acceleration * dt, OTHER, "gained in dt", start=velocity),
        arrow(expected, EXPECTED),
        arrow(got, YOURS),
    )


@Exercise(
    "accelerate",
    hints=[
        "Acceleration is to velocity what velocity is to position.",
        "In a whole second the velocity gains `acceleration`. How much does it gain in `dt`?",
        "Scale `acceleration` by `dt`, and add that to `velocity`.",
    ],
    library=["ship_velocity"],
)
def test_accelerate(answer, random):
    answer.matches(
        accelerate,
        [(Vec2(4, 0), Vec2(0, 6), 0.5), (ZERO, Vec2(8, -4), 0.25), (Vec2(3, 2), ZERO, 0.5)]
        + [(Vec2(2, 0), Vec2(-10, 0), 0.5), (Vec2(3, 2), Vec2(5, 5), 0)]
        + [
            (any_point(random, REACH), any_point(random, REACH), any_dt(random))
            for _ in range(RANDOM_CASES)
        ],
        draw=draw_accelerate,
        mistakes=[
            Mistake(
                "This adds a whole second's gain on every step. Scale the acceleration by `dt`.",
                like=lambda velocity, acceleration, dt: velocity + acceleration,
            ),
            Mistake(
                "This is only the gain. Add it to the velocity that the ship already has.",
                like=lambda velocity, acceleration, dt: acceleration * dt,
            ),
            Mistake(
                "The old velocity has been scaled too. Multiply only the acceleration by `dt`.",
                like=lambda velocity, acceleration, dt: (velocity + acceleration) * dt,
            ),
            Mistake(
                "This is the formula for a distance. The velocity gains `acceleration * dt`.",
                like=lambda velocity, acceleration, dt: velocity + acceleration * dt**2 / 2,
            ),
        ],
    )


def divides_first(velocity, top_speed):
    speed = length(velocity)
    direction = velocity / speed
    return direction * min(speed, top_speed)


def draw_cap(screen, got, expected, velocity, top_speed):
    plot(
        screen,
        circle(ZERO, top_speed, FAINT, "top speed"),
        arrow(velocity, GIVEN, "velocity"),
        arrow(expected, EXPECTED),
        arrow(got, YOURS),
    )


@Exercise(
    "cap_speed",
    hints=[
        "What is the ship's velocity on the first step of the game? Follow it through the code.",
        "A velocity within the limit needs no change, so it needs no direction either.",
        "Before dividing: if `speed <= top_speed`, return `velocity`.",
    ],
    library=["ship_velocity"],
    starter=divides_first,
)
def test_cap_speed(answer, random):
    answer.matches(
        cap_speed,
        [(Vec2(6, 8), 5), (Vec2(1, -2), 5), (ZERO, 5), (Vec2(0, -9), 3), (Vec2(4, 4), 5)]
        + [(Vec2(3, 4), 5), (Vec2(0.003, 0), 5), (Vec2(3, 4), 0), (ZERO, 0)]
        + [(any_point(random, REACH), random.randint(20, 120)) for _ in range(RANDOM_CASES)],
        draw=draw_cap,
        mistakes=[
            Mistake(
                "A ship at rest has speed 0, and this divides by it. "
                "Divide only when the speed is over the limit; equal to it is not over.",
                raises=ZeroDivisionError,
            ),
            Mistake(
                "This caps `x` and `y` separately, which bends the course and lets diagonals "
                "speed. Shorten the whole vector.",
                like=lambda velocity, top: [max(-top, min(part, top)) for part in velocity],
            ),
            Mistake(
                "This speeds a slow ship up to the limit. Below the limit, change nothing.",
                like=lambda velocity, top: normalize(velocity) * top,
            ),
            Mistake(
                "A ship at rest stays at rest. Return its velocity, `Vec2(0, 0)`.",
                when=lambda got, _, velocity, top: velocity == ZERO,
            ),
            Mistake(
                "This velocity is within the limit, so it should come back unchanged.",
                when=lambda got, _, velocity, top: length(velocity) <= top,
            ),
            Mistake(
                "Close, but is something tiny being added to the speed? That hides the zero and "
                "spoils every other answer. Use an `if`.",
                when=lambda got, expected, *_: close(got, expected, 0.01),
            ),
        ],
    )


def draw_friction(screen, got, expected, velocity, friction, dt):
    plot(screen, arrow(velocity, GIVEN, "before"), arrow(expected, EXPECTED), arrow(got, YOURS))


@Exercise(
    "apply_friction",
    hints=[
        "The fraction lost in this step is `friction * dt`. What fraction is kept?",
        "Multiply the velocity by the fraction kept. What does a negative fraction do to it?",
        "Use `max` to stop `1 - friction * dt` from going below 0, and scale the velocity by that.",
    ],
    library=["ship_velocity"],
)
def test_apply_friction(answer, random):
    moving = Vec2(80, 40)
    answer.matches(
        apply_friction,
        [(moving, 0.4, 0.5), (Vec2(-60, 30), 2, 0.1), (moving, 0, 0.5), (ZERO, 2, 0.1)]
        + [(moving, 3, 0.5), (moving, 2, 0.5)]
        + [
            (any_point(random, REACH), random.randint(1, 40) / 10, any_dt(random))
            for _ in range(RANDOM_CASES)
        ],
        draw=draw_friction,
        mistakes=[
            Mistake(
                "`dt` is missing, so this loses as much in a short step as in a long one: "
                "the friction is tied to the frame rate.",
                when=lambda got, _, velocity, friction, dt: close(got, velocity * (1 - friction)),
            ),
            Mistake(
                "This is the part that is lost. Return the part that is kept.",
                when=lambda got, _, velocity, friction, dt: (
                    friction * dt < 1 and close(got, velocity * friction * dt)
                ),
            ),
            Mistake(
                "Friction has thrown the ship backwards. The fraction kept must not go below 0.",
                when=lambda got, _, velocity, *rest: dot(got, velocity) < 0,
            ),
            Mistake(
                "Friction takes a fraction of the velocity, not a fixed amount. Multiply.",
                when=lambda got, _, velocity, friction, dt: (
                    close(got, velocity - normalize(velocity) * friction * dt)
                    or close(got, [part - friction * dt for part in velocity])
                ),
            ),
            Mistake(
                "This is a power of `dt`, which comes later. Here the fraction kept is "
                "`1 - friction * dt`.",
                when=lambda got, _, velocity, friction, dt: close(
                    got, velocity * (1 - friction) ** dt
                ),
            ),
            Mistake(
                "`x` and `y` may be negative: that is left, or up. "
                "It is the fraction kept that must not go below 0.",
                when=lambda got, expected, *_: close(got, [max(part, 0) for part in expected]),
            ),
            Mistake(
                "The brackets are in the wrong place: `dt` scales only `friction`.",
                when=lambda got, _, velocity, friction, dt: close(
                    got, velocity * (1 - friction) * dt
                ),
            ),
            Mistake(
                "This stops the ship too soon. It stops only when `friction * dt` is 1 or more.",
                when=lambda got, *_: close(got, ZERO),
            ),
        ],
    )


def draw_decay(screen, got, expected, *case):
    bars(screen, got, expected)


@Exercise(
    "decay",
    hints=[
        "After two periods the value has been multiplied by `keep` twice. And after half of one?",
        "The number of periods that have passed is `dt / period`. It need not be whole.",
        "Raise `keep` to that power with `**`, and multiply by `value`. Mind the brackets.",
    ],
    library=["step_particles"],
)
def test_decay(answer, random):
    def any_case():
        value, keep = random.randint(-200, 200), random.randint(5, 99) / 100
        return value, keep, any_dt(random), random.choice([0.1, 0.25, 0.5, 2])

    answer.matches(
        decay,
        [(80, 0.5, 6, 2), (100, 0.25, 0.5, 1), (100, 0.5, 0.05), (100, 0.8, 0, 1)]
        + [(-40, 0.5, 1, 1), (100, 1, 3, 1), (100, 0, 0.5, 1)]
        + [any_case() for _ in range(RANDOM_CASES)],
        draw=draw_decay,
        mistakes=[
            Mistake(
                "This keeps the same fraction however much time has passed: "
                "the decay is tied to the frame rate.",
                like=lambda value, keep, dt, period=1 / 60: value * keep,
            ),
            Mistake(
                "`**` is done before `/`. Put brackets round `dt / period`.",
                like=lambda value, keep, dt, period=1 / 60: value * keep**dt / period,
            ),
            Mistake(
                "`keep` is what remains after one `period`, not after one second. "
                "Count the periods: `dt / period`.",
                like=lambda value, keep, dt, period=1 / 60: value * keep**dt,
            ),
            Mistake(
                "Three periods multiply by `keep` three times over. That is a power, `**`.",
                like=lambda value, keep, dt, period=1 / 60: value * keep * dt / period,
            ),
            Mistake(
                "The power is upside down. The number of periods is `dt / period`.",
                when=lambda got, _, value, keep, dt, period: close(
                    got, value * keep ** (period / dt)
                ),
            ),
            Mistake(
                "Part of a period counts too. A loop, or `//`, sees only whole ones.",
                when=lambda got, _, value, keep, dt, period: close(
                    got, value * keep ** (dt // period)
                ),
            ),
            Mistake(
                "Only `keep` is raised to the power. Multiply by `value` afterwards.",
                when=lambda got, _, value, keep, dt, period: close(
                    got, (value * keep) ** (dt / period)
                ),
            ),
        ],
    )


def eased(camera, target, half_life, dt):
    return lerp(target, camera, decay(1, 0.5, dt, half_life))


def draw_camera(screen, got, expected, camera, target, half_life, dt):
    plot(
        screen,
        line([camera, target], FAINT),
        point(camera, GIVEN, "camera"),
        point(target, OTHER, "target"),
        point(expected, EXPECTED),
        point(got, YOURS),
    )


@Exercise(
    "ease_camera",
    hints=[
        "Something here loses the same fraction in every equal time. It is not the position.",
        "The gap is `camera - target`. It keeps 0.5 of itself in each period of `half_life`.",
        "Scale the gap by `decay(1, 0.5, dt, half_life)`, and add what is left to `target`.",
    ],
)
def test_ease_camera(answer, random):
    camera, target = Vec2(20, 10), Vec2(100, 50)
    answer.matches(
        eased,
        [(camera, target, 0.5, dt) for dt in (1, 0.5, 0.25, 0, 10)]
        + [(target, target, 0.5, 0.25)]
        + [
            (
                any_point(random, REACH),
                any_point(random, REACH),
                random.randint(1, 9) / 10,
                any_dt(random),
            )
            for _ in range(RANDOM_CASES)
        ],
        draw=draw_camera,
        mistakes=[
            Mistake(
                "`half_life` is the `period` of the decay. The fraction kept in that time is 0.5.",
                like=lambda camera, target, half_life, dt: lerp(
                    target, camera, decay(1, half_life, dt)
                ),
            ),
            Mistake(
                "This is what is left of the gap. Add it to `target` to get a position.",
                when=lambda got, expected, camera, target, *_: close(got, expected - target),
            ),
            Mistake(
                "The decayed gap is how far there is still to go, not how far to move. "
                "Measure it back from the target.",
                like=lambda camera, target, half_life, dt: eased(target, camera, half_life, dt),
            ),
            Mistake(
                "This decays the position, which drags the camera towards `(0, 0)`. "
                "It is the gap to the target that shrinks.",
                like=lambda camera, target, half_life, dt: eased(camera, ZERO, half_life, dt),
            ),
            Mistake(
                "This closes half the gap on every call, however short `dt` is.",
                like=lambda camera, target, half_life, dt: lerp(camera, target, 0.5),
            ),
            Mistake(
                "Two half-lives leave a quarter of the gap, and this leaves none. "
                "Halving again and again takes a power of `dt`, not a multiple.",
                when=lambda got, _, camera, target, half_life, dt: close(got, target),
            ),
            Mistake(
                "The camera has jumped past the target. The gap is `camera - target`.",
                like=lambda camera, target, half_life, dt: (
                    target * 2 - eased(camera, target, half_life, dt)
                ),
            ),
        ],
    )
