"""What reaches the hub in steady flight."""

import numpy as np
import pytest

from support.blades import (
    ARTICULATED,
    DEGREE,
    ELASTIC,
    PERIOD,
    RADIUS,
    fly,
    harmonics,
    revolution,
    rotor,
)
from support.rotors import FLAP_INERTIA, OMEGA, flight, loads

CRUISE = flight(0.13, (-50, 5, 4), tilt_lon=0.04, rates_rad_s=(0.02, 0.03, 0))
SEESAW = {"type": "teetering", "precone_deg": 2.75, "flap_stop_up_deg": 6.0}


def hub_loads(run):
    return np.column_stack([run.F, run.M / RADIUS, run.Q / RADIUS])


@pytest.mark.parametrize(
    ("hub", "n_blades"),
    [
        (SEESAW, 2),
        (ARTICULATED, 3),
        (ARTICULATED | ELASTIC, 4),
        (ARTICULATED, 5),
        ({"type": "simple"}, 3),
    ],
)
def test_only_multiples_of_the_blade_count_get_through(hub, n_blades):
    run = revolution(rotor(hub, n_blades), CRUISE)
    spectrum = harmonics(hub_loads(run)) / run.thrust.mean()
    passing = np.arange(len(spectrum)) % n_blades == 0
    assert spectrum[~passing].max() < min(2e-5, 0.01 * spectrum[n_blades].max())


@pytest.mark.parametrize(
    ("hub", "n_blades"), [(ARTICULATED, n) for n in (2, 3, 4, 5)] + [(ARTICULATED | ELASTIC, 2)]
)
def test_relief_keeps_the_mean_and_lowers_the_vertical_shake(hub, n_blades):
    on, off = (
        revolution(rotor({**hub, "inertia_relief": it}, n_blades), CRUISE) for it in (True, False)
    )
    for name in ("F", "M", "Q"):
        relieved, whole = getattr(on, name).mean(0), getattr(off, name).mean(0)
        assert np.linalg.norm(relieved - whole) < 1e-3 * np.linalg.norm(whole)
    assert on.thrust.std() < 0.8 * off.thrust.std()
    assert on.F + on.inertia_relief == pytest.approx(off.F, abs=1e-6)
    assert not off.inertia_relief.any()


def test_the_relief_is_the_blades_mass_times_its_acceleration():
    """In vacuum, against the path of the centre of mass."""
    aero, dt = rotor({**ARTICULATED, "gravity": False}, 3), PERIOD / 400
    state = aero.initial_rotor_state().replace(flap_1=0.05, lag_2=0.04, flap_rate_3=1.0)
    run = fly(aero, flight(rho_kg_m3=0.0), state, dt, 400)
    centre = 0.0
    for k in range(3):
        flap, lag = getattr(run, f"flap_{k + 1}"), getattr(run, f"lag_{k + 1}")
        psi = run.azimuth + 2 * np.pi * k / 3 - lag
        centre += np.array([np.cos(flap) * np.cos(psi), -np.cos(flap) * np.sin(psi), -np.sin(flap)])
    force = -1.5 * FLAP_INERTIA / (0.95 * RADIUS) * np.diff(centre, 2).T / dt**2
    assert run.F[1:-1] == pytest.approx(force, abs=3e-3 * np.abs(force).max())


def test_without_relief_the_loads_are_those_of_blades_with_no_mass():
    aero = rotor({"hinge_offset_fraction": 0.05, "gravity": False, "inertia_relief": False}, 3)
    inputs = CRUISE.replace(rates_rad_s=(0, 0, 0))
    heavy, state = aero.settle(inputs)
    aero.parameters.flap_inertia = 1e-6
    assert loads(heavy) == pytest.approx(loads(aero.compute_forces(inputs, state)[0]), abs=1e-3)


def test_a_lone_blade_is_balanced():
    result = rotor(n_blades=1).settle(flight(rho_kg_m3=0.0))[0]
    assert np.abs(result.F_world).max() < 1.0


def test_a_spring_hub_passes_its_springs_moment():
    run = revolution(rotor(flap={"omega_nr_rad_s": 15.0}), CRUISE)
    tilt = np.column_stack([run.beta_1s, run.beta_1c])
    assert run.M_hub == pytest.approx(2 * FLAP_INERTIA * 15.0**2 * tilt, abs=1e-6)


def test_an_offset_hub_passes_the_shears_moment():
    run = revolution(rotor({"hinge_offset_fraction": 0.02}), flight(0.1, tilt_lon=2 * DEGREE))
    stiffness = 2 * FLAP_INERTIA * OMEGA**2 * 1.5 * 0.02 / 0.98
    assert run.M_hub[:, 1] == pytest.approx(stiffness * run.beta_1c, rel=0.03)


@pytest.mark.parametrize("relief", [True, False])
def test_a_seesaw_passes_no_moment_until_it_meets_its_stop(relief):
    aero = rotor({**SEESAW, "inertia_relief": relief}, 2)
    free = revolution(aero, CRUISE)
    assert DEGREE < np.abs(free.teeter).max() < 6 * DEGREE
    assert np.abs(free.M).max() < 1e-6
    assert free.beta_0 == pytest.approx(2.75 * DEGREE)

    bumping = revolution(aero, flight(0.1, tilt_lon=9 * DEGREE))
    touching = np.abs(bumping.teeter) > 6 * DEGREE
    assert np.abs(bumping.M[~touching]).max() < 1e-6
    assert bumping.M[:, 1].mean() < -1000.0
    assert np.abs(bumping.teeter).max() < 7 * DEGREE


def test_a_clockwise_rotor_is_the_mirror_image():
    def run(spin, side):
        aero = rotor(ARTICULATED | ELASTIC, 3, blade={"spin": spin})
        lean = np.array([[1, 0, 0], [0, 0.8, -0.6 * side], [0, 0.6 * side, 0.8]])
        rates = (0.1 * side, 0.05, 0.2 * side)
        inputs = flight(
            0.1, (-30, 8 * side, 2), tilt_lat=0.02 * side, rates_rad_s=rates, R_hub=lean
        )
        return fly(aero, inputs, aero.initial_rotor_state(), 0.01, 30)

    left, right = run("ccw", 1), run("cw", -1)
    for name, signs in {"F": 1, "inertia_relief": 1, "M": -1, "M_spin": -1}.items():
        mirrored = getattr(left, name) * signs * np.array([1, -1, 1])
        assert getattr(right, name) == pytest.approx(mirrored, abs=1e-6)
