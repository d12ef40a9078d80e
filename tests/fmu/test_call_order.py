"""Hosts set inputs early and parameters late, and expect right answers before the first step."""

from ctypes import c_double

import numpy as np
import pytest

from support.fmus import Driver, built

FLIGHT = {"collective": 0.14, "v_hub": (20, 0, -1)}
LOADS = ("F_x", "F_y", "F_z", "M_x", "M_y", "Q", "inflow_mean")


def states_of(rotor):
    count = rotor.description.numberOfContinuousStates
    states = (c_double * count)()
    rotor.fmi.getContinuousStates(states, count)
    return states


def test_loads_follow_the_inputs_during_initialization(rotor):
    rotor.fmi.enterInitializationMode()
    rotor.set(collective=0.1)
    lower = rotor["thrust"]
    rotor.set(**FLIGHT)
    before = rotor.get(*LOADS)
    rotor.fmi.exitInitializationMode()
    rotor.step(30.0)
    assert 0 < lower < rotor["thrust"]
    assert rotor.get(*LOADS) == pytest.approx(before, abs=1e-7 * lower)


def test_inputs_may_come_before_initialization(rotor):
    rotor.initialize(**FLIGHT)
    expected = rotor.get(*LOADS)
    rotor.reset()
    rotor.set(**FLIGHT)
    rotor.initialize()
    assert rotor.get(*LOADS) == expected


@pytest.mark.parametrize(
    "parameters",
    [
        {"chord_scale": 1.3},
        {"profile_drag_add": 0.01},
        {"flap_inertia": 900.0},
        {"ground_effect_gain": 0.5},
        {"start_settled": False, "inflow_0_start": 3.0},
    ],
    ids=lambda parameters: next(iter(parameters)),
)
def test_a_parameter_after_initialization_counts_as_before(rotor, parameters):
    inputs = {"collective": 0.14, "v_hub_x": 5.0, "height": 6.0, "rate_q": 0.1}
    rotor.initialize(**inputs, **parameters)
    expected = rotor.get(*LOADS)
    rotor.reset()
    rotor.initialize(**inputs)
    assert rotor.get(*LOADS) != expected
    rotor.set(**parameters)
    assert rotor.get(*LOADS) == expected


def test_a_late_parameter_settles_at_the_initial_inputs_not_the_next_ones(rotor):
    rotor.initialize(collective=0.1, chord_scale=1.2)
    expected = rotor["inflow_0"]
    rotor.reset()
    rotor.initialize(collective=0.1)
    rotor.set(chord_scale=1.2, collective=0.2)
    assert rotor["inflow_0"] == expected


def test_a_parameter_in_flight_leaves_the_state_alone(rotor):
    rotor.initialize(**FLIGHT)
    rotor.step(0.01)
    inflow, thrust = rotor.get("inflow_0", "thrust")
    rotor.set(chord_scale=1.2, inflow_0_start=1.0)
    assert rotor["inflow_0"] == inflow
    assert rotor["thrust"] > 1.15 * thrust


def test_a_control_step_shows_after_one_step_with_the_inflow_still_behind(rotor):
    rotor.initialize(collective=0.1)
    before = rotor["thrust"]
    rotor.set(collective=0.15)
    rotor.step(1e-3)
    overshoot = rotor["thrust"]
    rotor.step(10.0)
    assert overshoot > rotor["thrust"] > 1.3 * before


def test_a_control_step_shows_at_once_in_model_exchange(exchange):
    exchange.initialize(collective=0.1)
    exchange.fmi.newDiscreteStates()
    exchange.fmi.enterContinuousTimeMode()
    thrust, inflow = exchange.get("thrust", "inflow_0")
    exchange.set(collective=0.15)
    assert exchange["thrust"] > 1.3 * thrust
    assert exchange["inflow_0"] == inflow
    assert exchange["der(inflow_0)"] > 0


def test_echoing_the_start_state_does_not_fix_it(exchange, native):
    exchange.initialize(**FLIGHT)
    echo = states_of(exchange)
    exchange.fmi.setContinuousStates(echo, len(echo))
    exchange.set(chord_scale=1.2)
    native.initialize(chord_scale=1.2, **FLIGHT)
    assert exchange.get(*LOADS) == native.get(*LOADS)


def test_evaluation_is_free_of_history(exchange):
    exchange.initialize(**FLIGHT)
    exchange.fmi.enterContinuousTimeMode()
    start, first = states_of(exchange), exchange.get(*LOADS, "der(inflow_0)")
    random = np.random.default_rng(1)
    for time in (5.0, 1.0, 3.0):
        exchange.fmi.setTime(time)
        exchange.set(collective=random.uniform(-0.3, 0.3), v_hub=random.normal(0, 20, 3))
        exchange.set(inflow_0=random.normal(0, 10))
        assert np.isfinite(exchange.get(*LOADS)).all()
    exchange.set(**FLIGHT)
    exchange.fmi.setContinuousStates(start, len(start))
    assert exchange.get(*LOADS, "der(inflow_0)") == first


def test_reset_restores_every_default_and_repeats_the_bits(rotor):
    def fly():
        rotor.initialize(collective=0.1)
        rotor.set(**FLIGHT)
        rotor.step(0.05)
        return rotor.get(*LOADS)

    first = fly()
    rotor.set(chord_scale=2.0, start_settled=False, inflow_0_start=1.0, rho=1.0)
    rotor.fmi.terminate()
    rotor.reset()
    reals = [v for v in rotor.variables.values() if v.start and v.type == "Real"]
    assert rotor.get(*(v.name for v in reals)) == [float(v.start) for v in reals]
    assert rotor.fmi.getBoolean(rotor.references("start_settled")) == [True]
    assert fly() == first


def test_a_free_rotor_keeps_its_start_speed_and_then_answers_the_motor(runtime):
    with Driver(built(runtime=runtime, free_spin=True)) as rotor:
        rotor.initialize(collective=0.1, omega_start=30.0)
        assert rotor["omega"] == 30.0
        assert rotor["der(inflow_0)"] == pytest.approx(0, abs=1e-6)
        assert rotor["der(omega)"] < 0
        rotor.set(motor_torque=2 * rotor["Q"])
        rotor.step(0.5)
        assert rotor["omega"] > 30.0


def test_sticks_stand_for_the_angles_of_the_rigging(runtime, native):
    native.initialize(collective=np.radians(8.0), tilt_lat=np.radians(5.0))
    with Driver(built(runtime=runtime, stick=True)) as rotor:
        rotor.initialize(stick_collective=0.5, stick_lat=0.5)
        assert rotor["F"] == pytest.approx(native["F"], abs=1e-9 * native["thrust"])
