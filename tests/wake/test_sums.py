"""The Biot-Savart sums, against the law in float64 and against closed forms."""

from dataclasses import replace

import numpy as np
import pytest

from dynbem.errors import DynbemError
from dynbem.wake.particles import Particles


def reference_velocity(particles, points):
    r = points[:, None] - particles.positions
    d2, core2 = (r**2).sum(-1), particles.cores**2
    kernel = (d2 + 2.5 * core2) / (d2 + core2) ** 2.5 / (4 * np.pi)
    return (kernel[..., None] * np.cross(particles.strengths, r)).sum(1)


def relative_rms(values, reference):
    return np.linalg.norm(values - reference) / np.linalg.norm(reference)


def cloud(count, scale=1.0, centre=0.0):
    random = np.random.default_rng(count)
    cores = random.uniform(0.5, 2, count) * count ** (-1 / 3)
    positions = centre + scale * random.random((count, 3))
    return Particles(positions, random.normal(size=(count, 3)), scale * cores)


def helix(count):
    angle = np.arange(count) * 0.02
    positions = np.column_stack([np.cos(angle), np.sin(angle), 0.04 * angle])
    return Particles(positions, np.gradient(positions, axis=0), np.full(count, 0.03))


def sheet(count):
    """Flat, so that the boxes of the far field have no thickness."""
    x, y = np.random.default_rng(count).random((2, count))
    strengths = np.column_stack([y - 0.5, np.ones(count), np.zeros(count)])
    return Particles(np.column_stack([x, y, np.ones(count)]), strengths, np.full(count, 0.02))


def thick_helix(count):
    """Like an old wake: cores grow along it, to cover thousands of neighbours."""
    return replace(helix(count), cores=np.linspace(0.03, 2.0, count))


@pytest.mark.parametrize("count", [2, 15, 16, 17, 700])
@pytest.mark.parametrize(("scale", "centre"), [(1, 0), (1e-4, 0), (1e4, 0), (1, 1e7)])
def test_the_direct_sum_is_the_law_in_float64(count, scale, centre):
    particles = cloud(count, scale, centre)
    expected = reference_velocity(particles, particles.positions)
    for velocity in (
        particles.velocities("direct"),
        particles.velocity_at(particles.positions),
    ):
        assert np.abs(velocity - expected).max() < 1e-5 * np.abs(expected).max()


@pytest.mark.parametrize(
    "particles",
    [
        *(cloud(37), cloud(3001), cloud(12_000), helix(9000), sheet(8000), thick_helix(10_000)),
        replace(helix(7000), ground=5.7, image_gain=1.0),
    ],
    ids=len,
)
def test_the_tree_is_within_half_a_percent_of_the_direct_sum(particles):
    tree, direct = particles.velocities("tree"), particles.velocities("direct")
    assert relative_rms(tree, direct) < 0.005


@pytest.mark.parametrize(("count", "method"), [(200, "direct"), (2000, "tree")])
def test_the_method_follows_the_size(count, method):
    assert np.array_equal(cloud(count).velocities(), cloud(count).velocities(method))


def test_the_tree_copes_with_particles_in_one_place_or_without_strength():
    stacked = Particles(np.ones((900, 3)), cloud(900).strengths, np.full(900, 0.1))
    idle = Particles(cloud(900).positions, np.zeros((900, 3)), np.full(900, 0.1))
    for particles in (stacked, idle):
        assert np.abs(particles.velocities("tree")).max() < 1e-9


def test_threads_change_no_digit():
    particles = cloud(2500)
    for threads in (2, 5):
        assert np.array_equal(
            particles.velocities(threads=threads), particles.velocities(threads=1)
        )
        points = particles.positions[:99]
        assert np.array_equal(
            particles.velocity_at(points, threads), particles.velocity_at(points, 1)
        )


def test_the_image_is_a_reflected_wake_and_keeps_air_out_of_the_ground():
    free, flip = cloud(800), np.array([1, 1, -1])
    grounded = Particles(free.positions, free.strengths, free.cores, ground=1.1, image_gain=1.0)
    doubled = Particles(
        np.vstack([free.positions, free.positions * flip + [0, 0, 2.2]]),
        np.vstack([free.strengths, -free.strengths * flip]),
        np.tile(free.cores, 2),
    )
    assert relative_rms(grounded.velocities("direct"), doubled.velocities("direct")[:800]) < 1e-5
    on_ground = grounded.velocity_at(free.positions * [1, 1, 0] + [0, 0, 1.1])
    assert np.abs(on_ground[:, 2]).max() < 1e-5 * np.abs(on_ground).max()


def test_points_keep_their_shape_however_few_or_far():
    particles = cloud(40)
    for shape in [(3,), (0, 3), (2, 5, 3)]:
        assert particles.velocity_at(np.zeros(shape)).shape == shape
    assert np.abs(particles.velocity_at([1e300, 0, -1e30])).max() < 1e-12


@pytest.mark.parametrize(
    ("points", "threads", "message"),
    [
        ([1, 2], 1, "shaped"),
        ([0, np.nan, 0], 1, "NaN"),
        ("tail", 1, "numbers"),
        ([0, 0, 0], 0, "threads"),
    ],
)
def test_bad_arguments_are_named(points, threads, message):
    with pytest.raises(DynbemError, match=message):
        cloud(40).velocity_at(points, threads)
