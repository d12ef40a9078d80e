"""`solve_trim_cyclic`, checked by flying its answer in time."""

import numpy as np
import pytest

import dynbem
from support.rotors import FEATURES, MODELS, flight, model

FORWARD = flight(air=(-25.0, 0.0, 0.0))


def solve(aero, inputs=FORWARD, **options):
    return dynbem.solve_trim_cyclic(aero, aero.initial_rotor_state(), inputs, **options)


def flown(aero, found, inputs=FORWARD):
    """The loads after ten seconds from rest, which owe nothing to the settling solver."""
    inputs = inputs.replace(tilt_lon=found.tilt_lon, tilt_lat=found.tilt_lat)
    state = aero.initial_rotor_state()
    for _ in range(100):
        result, state = aero.step(inputs, state, 0.1)
    return result


@pytest.mark.parametrize("name", MODELS)
@pytest.mark.parametrize("feature", ["rigid", "offset_spring"])
def test_meets_the_moments(name, feature):
    aero = model(name, **FEATURES[feature])
    found = solve(aero, target_moment=(300.0, -500.0))
    assert found.converged and found.reason == "" and found.iterations < 10
    assert max(abs(found.Mx_residual), abs(found.My_residual)) < 0.02
    assert flown(aero, found).M_hub == pytest.approx([300.0, -500.0], abs=0.1)


def test_moments_are_in_shaft_axes():
    aero, heading_east = model(), FORWARD.replace(R_hub=[[0, -1, 0], [1, 0, 0], [0, 0, 1]])
    found = solve(aero, heading_east, target_moment=(100.0, 200.0))
    assert flown(aero, found, heading_east).M_orbital == pytest.approx([-200, 100, 0], abs=0.1)


@pytest.mark.parametrize("feature", ["hinged", "teetering", "servo_flap"])
def test_no_moment_on_a_free_hinge_means_no_flapping(feature):
    aero = model(**FEATURES[feature])
    found = solve(aero)
    result = flown(aero, found)
    assert found.converged and abs(found.tilt_lon) > 0.01
    assert [result.beta_1c, result.beta_1s] == pytest.approx([0, 0], abs=1e-6)


def test_a_free_hinge_says_why_it_has_no_moment():
    found = solve(model(**FEATURES["teetering"]), target_moment=(0.0, 200.0))
    assert not found.converged and "pass no moment" in found.reason
    assert found.My_residual == pytest.approx(-200.0)


def test_stops_at_the_tilt_limit():
    found = solve(model(), tilt_min=-0.02, tilt_max=0.02)
    assert not found.converged and "tilt_lat is at its upper limit" in found.reason
    assert found.tilt_lat == pytest.approx(0.02) and abs(found.tilt_lon) <= 0.02


def test_takes_every_keyword_of_the_peer_and_changes_no_argument():
    aero, before = model(), FORWARD.values.copy()
    state = aero.initial_rotor_state()
    relaxing = {"probe_rad": 0.01, "dt_relax": 0.005, "n_inflow_relax": 100, "n_settle": 0}
    found = dynbem.solve_trim_cyclic(
        aero, state, FORWARD, tilt_lon_init=0.1, tilt_lat_init=-0.1, tolerance_Nm=1e-3, **relaxing
    )
    assert found.tilt_lon == pytest.approx(solve(aero).tilt_lon, abs=1e-6)
    assert abs(found.Mx_residual) < 1e-3 and found.final_state.inflow_0 > 0.0
    assert np.array_equal(FORWARD.values, before) and not state.values.any()


def test_a_free_spinning_rotor_keeps_the_speed_of_its_state():
    aero = model(free_spin=True, autorotation={"I_ode_kgm2": 400.0})
    state = aero.initial_rotor_state().replace(omega=40.0)
    found = dynbem.solve_trim_cyclic(aero, state, FORWARD.replace(omega_rad_s=0.0))
    assert found.final_state.omega == 40.0
    assert found.tilt_lat == pytest.approx(solve(model()).tilt_lat)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"target_moment": (1.0, 2.0, 3.0)}, "two numbers"),
        ({"target_moment": (np.nan, 0.0)}, "finite"),
        ({"tilt_min": 0.3}, "lower limit"),
        ({"tolerance_Nm": 0.0}, "above zero"),
    ],
)
def test_refuses(options, cause):
    with pytest.raises(dynbem.DynbemError, match=cause):
        solve(model(), **options)
