"""Stepping and settling at any rotor speed and any host step."""

import re

import numpy as np
import pytest

import dynbem
from dynbem.errors import DynbemError
from support.blades import ARTICULATED, DEGREE, ELASTIC, PERIOD, built_in, fly, rotor
from support.rotors import DYNAMIC_MODELS, FLAP_INERTIA, OMEGA, SERVO_FLAP, flight

BUILT_IN = ["uh1_main", "mi8_main", "hingeless", "servo_flap", "uh1_tail", "mi8_tail"]
CRUISE = flight(0.13, (-40, 0, 3), tilt_lon=0.03)


def named(aero, pattern):
    return [i for i, name in enumerate(aero.state_names) if re.fullmatch(pattern, name)]


def everything(model="pitt_peters", **others):
    hub = {**ARTICULATED, **ELASTIC, "bell_bar": {"mixing_ratio": 0.1, "time_constant_s": 3}}
    return rotor(hub, 3, model, pitch_actuation={"servoflap": SERVO_FLAP}, **others)


@pytest.mark.parametrize("name", BUILT_IN)
def test_run_up_and_shut_down_in_a_wind(name):
    aero = dynbem.create_aero(built_in(name))
    nominal, hub = aero.definition.rotor.nominal_omega_rad_s, aero.definition.hub
    inputs = dynbem.RotorInputs(0.05, wind_world=(-15, 0, 0))
    state, flaps = aero.settle(inputs)[1], named(aero, r"flap(_\d)?|teeter")
    for time in np.arange(0, 60, 1 / 60):
        inputs.omega_rad_s = np.interp(time, [0, 20, 25, 50], [0, nominal, nominal, 0])
        result, state = aero.step(inputs, state, 1 / 60)
        assert np.abs(state.values[flaps]).max() < (hub.flap_stop_up_deg + 2) * DEGREE
    assert np.abs(result.F_world).max() < 1e4


def test_a_stopped_blade_comes_to_rest_on_its_droop_stop():
    aero, parked = dynbem.create_aero("mi8_main"), dynbem.RotorInputs()
    fallen = aero.step(parked, aero.initial_rotor_state(), 30.0)[1]
    for state in (fallen, aero.settle(parked)[1]):
        assert state.flap == pytest.approx(-4.15 * DEGREE, abs=0.15 * DEGREE)
        assert np.abs(state.flap_rate).max() < 1e-3


def test_a_motor_runs_a_free_rotor_up_with_the_blades_trailing():
    hub = {"hinge_offset_fraction": 0.05, "gravity": False, "lag": {"damper_Nms_per_rad": 3000}}
    aero = rotor(hub, free_spin=True, autorotation={"I_ode_kgm2": 1200.0})
    inputs = flight(rho_kg_m3=0.0, motor_torque_Nm=1200.0)
    run = fly(aero, inputs, aero.initial_rotor_state(), 0.1, 40)
    assert run.omega[-1] == pytest.approx(OMEGA + 4.0, rel=1e-3)
    offset_stiffness = 1.5 * 0.05 / 0.95
    trail = (1 + offset_stiffness) / (offset_stiffness * run.omega[-1] ** 2)
    assert run.lag_1[-1] == pytest.approx(trail, rel=0.03)


def test_the_shaft_obeys_the_torque_that_it_reports():
    aero = everything(free_spin=True, autorotation={"I_ode_kgm2": 4 * FLAP_INERTIA})
    inputs = CRUISE.replace(motor_torque_Nm=3000.0)
    state = aero.settle(inputs)[1]
    assert state.omega == OMEGA
    result, rates = aero.compute_forces(inputs, state)
    assert 4 * FLAP_INERTIA * rates.omega == pytest.approx(3000.0 - result.Q_spin)


@pytest.mark.parametrize("model", DYNAMIC_MODELS)
def test_one_long_step_is_many_short_ones(model):
    aero = everything(model)
    start = aero.initial_rotor_state()
    fine = fly(aero, CRUISE, start, 1e-4, 5000)
    result, state = aero.step(CRUISE, start, 0.5)
    assert result.thrust == pytest.approx(fine.thrust[-1], rel=2e-3)
    assert state.flap == pytest.approx(fine.state.flap, abs=1e-4)


@pytest.mark.parametrize("model", DYNAMIC_MODELS)
@pytest.mark.parametrize("omega", [OMEGA, -OMEGA])
def test_the_settled_state_repeats_at_its_own_azimuth(model, omega):
    inputs = CRUISE.replace(omega_rad_s=omega, rates_rad_s=(0.02, 0, 0))
    aero = everything(model) if omega > 0 else rotor(ARTICULATED, 3, model)
    state = aero.settle(inputs, aero.initial_rotor_state().replace(azimuth=1.0))[1]
    assert state.azimuth == 1.0
    assert aero.step(inputs, state, PERIOD)[1].values == pytest.approx(state.values, abs=1e-3)


def test_blades_without_a_lag_damper_settle_too():
    aero = rotor({"hinge_offset_fraction": 0.05, "lag": {}})
    state = aero.settle(CRUISE)[1]
    assert aero.step(CRUISE, state, 7 * PERIOD)[1].lag == pytest.approx(state.lag, abs=1e-6)


@pytest.mark.parametrize("name", BUILT_IN)
def test_any_flight_settles_and_steps(name):
    random = np.random.default_rng(3)
    aero = dynbem.create_aero(built_in(name))
    for speed in (0.0, 1e-9, 0.003, 0.05, -0.3, 0.5, 1.0, 1.3):
        inputs = dynbem.RotorInputs(
            *random.normal(0, [0.25, 0.1, 0.1]),
            wind_world=random.normal(0, 25, 3),
            omega_rad_s=speed * aero.definition.rotor.nominal_omega_rad_s,
            rates_rad_s=random.normal(0, 0.5, 3),
        )
        state = aero.step(inputs, aero.settle(inputs)[1], 2.0)[1]
        angles = named(aero, r"(flap|teeter|lag|bending|torsion|feathering)(_\d)?")
        assert np.abs(state.values[angles]).max() < 1.0


def test_loads_and_rates_are_continuous_through_the_stops_and_a_whole_turn():
    aero = everything()
    start = aero.settle(CRUISE)[1]
    sweeps = {"flap_1": 0.53, "lag_2": 0.53, "bending_1": 0.04, "azimuth": 2 * np.pi + 0.01}
    for name, end in sweeps.items():

        def greatest_jump(count, name=name, end=end):
            moving = start.replace(flap_rate_1=2.0, lag_rate_2=1.0)
            states = (moving.replace(**{name: x}) for x in np.linspace(end - 0.02, end, count))
            found = (aero.compute_forces(CRUISE, state) for state in states)
            return np.abs(np.diff([[*a.values, *b.values] for a, b in found], axis=0)).max(0)

        assert np.all(greatest_jump(400) <= 0.3 * greatest_jump(100) + 1e-6)


def test_the_azimuth_stays_within_a_turn_and_keeps_time():
    aero = rotor({"type": "rigid"}, 2, "uniform")
    state = aero.step(CRUISE, aero.initial_rotor_state(), 1000.25 * PERIOD)[1]
    assert state.azimuth == pytest.approx(np.pi / 2, abs=1e-7)
    far = aero.compute_forces(CRUISE, state.replace(azimuth=np.pi / 2 + 2e6 * np.pi))[0]
    assert far.M_orbital == pytest.approx(aero.compute_forces(CRUISE, state)[0].M_orbital, abs=0.01)


@pytest.mark.parametrize("model", DYNAMIC_MODELS)
def test_nothing_is_remembered_in_the_scratch_memory(model):
    aero = everything(model)

    def answers(junk):
        aero.work[:] = junk
        state = aero.settle(CRUISE)[1]
        aero.work[:] = junk
        return aero.step(flight(), state, 0.05)[0].values.tolist()

    assert answers(np.nan) == answers(0.0)


def test_what_cannot_be_done_is_refused():
    with pytest.raises(DynbemError, match="need an inflow with states"):
        rotor(inflow_model="quasi_static")
    aero = rotor()
    state = aero.initial_rotor_state()
    with pytest.raises(DynbemError, match="no time constants"):
        aero.inflow_taus(CRUISE, state)
    with pytest.raises(DynbemError, match="too long"):
        aero.step(CRUISE, state, 1e9)
    with pytest.raises(DynbemError, match="a state is NaN"):
        aero.step(CRUISE, state.replace(flap_rate_4=np.nan), 0.01)
    with pytest.raises(DynbemError, match="overflow"):
        aero.step(CRUISE, state.replace(flap_rate_4=1e200), 0.01)
