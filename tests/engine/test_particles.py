import numpy as np
import pytest

from arcadelib.engine.particles import MAX_PARTICLES, Particles
from arcadelib.engine.parts import Parts
from arcadelib.engine.screen import Screen
from arcadelib.engine.slips import Slip


def sparks(count=50, seed=0, **options):
    particles = Particles(seed, **options)
    particles.burst((10, 20), count, "red", speed=(100, 200), radius=8)
    return particles


def test_a_burst_starts_at_one_point_and_flies_every_way_within_its_speeds():
    particles = sparks(2000)
    speeds = np.linalg.norm(particles.velocities, axis=1)
    assert (particles.positions == (10, 20)).all()
    assert 100 <= speeds.min() < 105 and 195 < speeds.max() <= 200
    assert np.abs(particles.velocities.mean(axis=0)).max() < 10


def test_the_seed_decides_the_burst():
    assert np.array_equal(sparks(seed=1).velocities, sparks(seed=1).velocities)
    assert not np.array_equal(sparks(seed=1).velocities, sparks(seed=2).velocities)


@pytest.mark.parametrize("rate", [2, 30, 144])
def test_they_end_up_in_the_same_place_at_any_frame_rate(rate):
    def after_half_a_second(rate):
        particles = sparks()
        for _ in range(rate // 2):
            particles.update(1 / rate)
        return np.column_stack([particles.positions, particles.radii])

    assert np.array_equal(after_half_a_second(rate), after_half_a_second(60))


def test_speed_and_radius_each_keep_their_fraction():
    particles = sparks(keep_speed=0.8, keep_radius=0.5)
    before = particles.velocities
    particles.update(1 / 60)
    assert np.allclose(particles.velocities, before * 0.8) and np.allclose(particles.radii, 4)


@pytest.mark.parametrize("slight", [{"radius": 1, "speed": 99}, {"radius": 9, "speed": 1}])
def test_the_small_and_the_slow_are_dropped_and_the_rest_keep_their_colour(slight):
    particles = Particles(min_radius=1, min_speed=1)
    particles.burst((0, 0), 5, "blue", **slight)
    particles.burst((0, 0), 2, "red", radius=9, speed=99)
    particles.update(1 / 60)
    assert particles.colors.tolist() == [[255, 0, 0, 255]] * 2


def test_thousands_are_drawn_as_two_batches_and_none_as_nothing():
    screen = Screen((100, 100))
    sparks(0).draw(screen)
    many = sparks(5000)
    many.radii = np.repeat([1.0, 4.0], [3000, 2000])
    many.draw(screen)
    specks, discs = screen.frame().batches
    assert (len(specks.boxes), len(discs.circles)) == (3000, 2000)
    assert specks.boxes[0, 2:].prod() == pytest.approx(np.pi)


def test_the_oldest_make_way_when_there_are_too_many():
    particles = sparks(MAX_PARTICLES)
    particles.burst((0, 0), 1, "blue")
    assert (len(particles), particles.colors[-1].tolist()) == (MAX_PARTICLES, [0, 0, 255, 255])


def test_they_run_on_the_students_parts():
    using = {"step_particles": lambda p, v, keep, dt: (p + 1, v), "decay": lambda *_: 2}
    particles = sparks(1, parts=Parts(using))
    particles.update(1 / 60)
    assert (particles.positions.tolist(), particles.radii.tolist()) == ([[11, 21]], [16])


def test_impossible_numbers_are_refused():
    with pytest.raises(Slip, match="from 0 to 20000 particles"):
        sparks(10**9)
    with pytest.raises(Slip, match="at most 1"):
        Particles(keep_speed=80)
