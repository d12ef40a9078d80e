"""The Python API: its call shapes, and what it says to bad input."""

import pickle

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

import dynbem
from dynbem.sections import disc_map
from support.rotors import FEATURES, MODELS, definition, flight, loads, model, settled


@pytest.mark.parametrize("name", MODELS)
def test_the_documented_calls_leave_their_arguments_alone(name):
    aero = dynbem.create_aero(definition(), name)
    inputs = dynbem.RotorInputs(0.14, 0.0, 0.0, np.eye(3), [10, 0, 0], np.zeros(3), 40, 1.225)
    state = aero.initial_rotor_state()
    first, derivative = aero.compute_forces(inputs, state)
    result, later = aero.step(inputs, state, 1)
    assert not state.to_array().any()
    assert derivative.values.shape == later.values.shape == aero.inflow_taus(inputs, state).shape
    assert np.array_equal(aero.compute_forces(inputs, later)[0].values, result.values)
    assert first.F_world[2] == -first.thrust < 0 < first.Q_spin == first.M_spin[2]
    assert result.power == result.Q_spin * 40


@pytest.mark.parametrize(
    "changes, words",
    [
        ({"collective_rad": np.nan}, "collective is NaN"),
        ({"wind_world": (0, np.inf, 0)}, "wind_y is NaN or infinite"),
        ({"stick_lat": np.nan}, "stick_lat"),
        ({"rho_kg_m3": -1.0}, "rho must not be negative"),
        ({"temperature_K": -5.0}, "temperature"),
        ({"R_hub": np.zeros((3, 3))}, "R_hub is not a rotation"),
        ({"R_hub": 1.1 * np.eye(3)}, "R_hub is not a rotation"),
        ({"R_hub": np.diag([1, 1, -1])}, "R_hub is not a rotation"),
        ({"R_hub": np.eye(2)}, "R_hub must be 3 × 3 numbers"),
        ({"v_hub_world": 3.0}, "v_hub_world must be 3 numbers"),
        ({"omega_rad_s": "fast"}, "omega_rad_s must be a number"),
        ({"omega_rad_s": 1e200}, "far beyond any physical size"),
        ({"colective_rad": 0.1}, "colective_rad is not an input"),
    ],
)
@pytest.mark.parametrize("name", ["pitt_peters", "quasi_static"])
def test_a_bad_input_is_named(name, changes, words):
    aero = model(name, **FEATURES["hinged"])
    with pytest.raises(dynbem.DynbemError, match=words):
        aero.step(flight().replace(**changes), aero.initial_rotor_state(), 0.01)
    assert settled(aero, flight()).thrust > 0


@pytest.mark.parametrize("dt", [0.0, -1.0, np.nan, np.inf])
def test_a_bad_step_is_refused(dt):
    aero = model()
    with pytest.raises(dynbem.DynbemError, match="time step"):
        aero.step(flight(), aero.initial_rotor_state(), dt)


def test_a_bad_state_is_refused():
    aero = model()
    with pytest.raises(dynbem.DynbemError, match="state is NaN"):
        aero.compute_forces(flight(), aero.initial_rotor_state().replace(inflow_c=np.nan))
    with pytest.raises(dynbem.DynbemError, match="initial_rotor_state"):
        aero.compute_forces(flight(), model("oye").initial_rotor_state())


@pytest.mark.parametrize(
    "options, words",
    [
        ({"name": "pitt-peters"}, "not one of pitt_peters"),
        ({"free_spin": True}, "I_ode_kgm2"),
        ({"stick": True}, "collective_min_deg"),
    ],
)
def test_an_impossible_model_says_what_it_lacks(options, words):
    with pytest.raises(dynbem.DynbemError, match=words):
        model(**options)


def test_drift_in_the_rotation_is_removed():
    rotation = Rotation.from_euler("xyz", [0.3, -0.2, 1.0]).as_matrix()
    stretch = np.eye(3) + 1e-3 * np.array([[1, 2, 0], [2, -1, 1], [0, 1, 3]])
    clean, drifted = (flight(air=(-20, 0, 0), R_hub=R) for R in (rotation, rotation @ stretch))
    assert loads(settled(model(), drifted)) == pytest.approx(loads(settled(model(), clean)))


@pytest.mark.parametrize("name", MODELS)
def test_parameters_act_as_the_same_change_in_the_file(name):
    shared = {"inflow": {"ground_effect": True}, "airfoil": {"builtin": "naca0012"}}
    aero = model(name, **shared, **FEATURES["offset_spring"])
    tuning = aero.parameters
    tuning.chord_scale, tuning.profile_drag_add = 1.2, 0.004
    tuning.ground_effect_gain, tuning.flap_inertia = 0.5, 300.0
    rebuilt = model(
        name,
        rotor={"chord_m": 0.35 * 1.2},
        airfoil={"builtin": "naca0012", "profile_drag_add": 0.004},
        inflow={"ground_effect": True, "ground_effect_gain": 0.5},
        flap={**FEATURES["offset_spring"]["flap"], "I_blade_flap_kgm2": 300.0},
        hub=FEATURES["offset_spring"]["hub"],
    )
    inputs = flight(air=(-8, 0, 0), height_m=3.0)
    copy = pickle.loads(pickle.dumps(aero))
    assert loads(settled(copy, inputs)) == pytest.approx(loads(settled(rebuilt, inputs)), abs=1e-3)


def test_the_air_temperature_sets_the_mach_number():
    def table(mach, slope):
        return {"mach": mach, "alpha_deg": [-10, 10], "cl": [-slope, slope], "cd": [0.01, 0.01]}

    blade = {"root_cutout_m": 4.8, "n_elements": 1, "tip_loss": False}
    aero = model("uniform", rotor=blade, airfoil={"table": [table(0, 1.0), table(1, 2.0)]})
    for kelvin, sound in ((288.15, 340.294), (216.65, 295.070)):
        result, _ = aero.compute_forces(
            flight(0.1, temperature_K=kelvin), aero.initial_rotor_state()
        )
        cl = np.degrees(0.1) / 10 * (1 + 196 / sound)
        assert result.thrust == pytest.approx(2 * 0.5 * 1.225 * 196**2 * 0.35 * 0.2 * cl, rel=1e-5)


@pytest.mark.parametrize("name", MODELS)
def test_a_disc_map_adds_up_to_the_loads(name):
    aero, inputs = model(name, **FEATURES["hinged"]), flight(air=(-30, 0, 0))
    result, state = aero.settle(inputs)
    disc = disc_map(aero, inputs, state)
    assert 2 * 0.2 * disc.thrust_N_m.mean(0).sum() == pytest.approx(result.thrust)
    assert 2 * 0.2 * disc.drag_N_m.mean(0) @ disc.r_m == pytest.approx(result.Q_spin)
    assert np.average(disc.induced_m_s.mean(0), weights=disc.r_m) == pytest.approx(
        result.inflow_mean
    )
