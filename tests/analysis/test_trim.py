"""Trims against closed forms, and against the same rotor flown in time."""

import math

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

import dynbem
from support.fmus import Driver, built
from support.rotors import BLADE, FEATURES, LIFT_SLOPE, OMEGA, RHO, definition, flight, model

WEIGHT = 4000 * 9.80665


def test_hover_collective_follows_blade_element_momentum_theory():
    aero = model("uniform", rotor={"tip_loss": False, "root_cutout_m": 0.0, "n_elements": 40})
    found = dynbem.trim(aero, {"omega": OMEGA}, {"CT": 0.003})
    solidity = 2 * BLADE["chord_m"] / (math.pi * BLADE["radius_m"])
    expected = 6 * 0.003 / (solidity * LIFT_SLOPE) + 1.5 * math.sqrt(0.003 / 2)
    assert found["collective"] == pytest.approx(expected, rel=0.01)
    assert found["collective_deg"] == pytest.approx(math.degrees(found.inputs.collective_rad))


def test_a_propellers_speed_goes_as_the_root_of_its_thrust():
    aero = dynbem.create_aero("propeller")
    one, four = (dynbem.trim(aero, None, {"thrust": t}, ["rpm"])["rpm"] for t in (2.0, 8.0))
    assert four == pytest.approx(2.0 * one, rel=1e-5)


@pytest.mark.parametrize("speed", [0.0, 55.0])
def test_the_uh1_carries_4000_kg_within_its_sticks(speed):
    aero = dynbem.create_aero("uh1_main", stick=True)
    vehicle = {"speed": speed, "mass": 4000, "drag_area": 2.0}
    found = dynbem.trim(aero, vehicle, dynbem.STEADY_FLIGHT)
    assert 0.2 < found["stick_collective"] < 0.8
    assert max(abs(found["stick_lon"]), abs(found["stick_lat"])) < 0.6
    drag = 0.5 * RHO * 2.0 * speed**2
    assert aero.settle(found.inputs)[0].F_world == pytest.approx([drag, 0, -WEIGHT], abs=0.5)
    assert found["attitude_pitch"] == pytest.approx(-math.atan(drag / WEIGHT), abs=1e-5)


def test_the_uh1_has_a_helicopters_power_curve(uh1):
    speeds = np.arange(0.0, 66.0, 5.0)
    vehicle = {"mass": 4000, "drag_area": 2.0}
    curve = dynbem.sweep(uh1, {"speed": speeds}, vehicle, dynbem.STEADY_FLIGHT)
    power, lowest = curve["power"], curve["power"].argmin()
    ideal = WEIGHT**1.5 / math.sqrt(2 * RHO * math.pi * 7.315**2)
    assert curve["figure_of_merit"][0] == pytest.approx(ideal / power[0], rel=0.01)
    assert 0.6 < curve["figure_of_merit"][0] < 0.8 and 25 <= speeds[lowest] <= 35
    assert (np.diff(power[: lowest + 1]) < 0).all() and (np.diff(power[lowest:]) > 0).all()


@pytest.mark.parametrize("friction", [0.0, 60.0])
def test_an_autogyro_spins_up_to_its_torque_trim(friction):
    shaft = {"I_ode_kgm2": 440.0, "friction_Nm": friction}
    rotor = definition(**FEATURES["teetering"], autorotation=shaft)
    aero = dynbem.create_aero(rotor, "pitt_peters", free_spin=True)
    gliding = {"speed": 25.0, "attitude_pitch_deg": 12.0, "collective_deg": 3.0}
    found = dynbem.trim(aero, gliding, {"net_torque" if friction else "Q": 0.0})
    assert found.free == ("omega",) and found["Q"] == pytest.approx(-friction, abs=0.02)
    inputs, state = found.inputs, aero.initial_rotor_state().replace(omega=0.7 * found["omega"])
    for _ in range(800):
        state = aero.step(inputs, state, 0.25)[1]
    assert state.omega == pytest.approx(found["omega"], rel=1e-4)


def test_the_fmu_finds_the_same_autorotation():
    gliding = {"speed": 30.0, "attitude_pitch_deg": 20.0, "collective_deg": 3.0}
    found = dynbem.trim(dynbem.create_aero("uh1_main"), gliding, {"Q": 0.0})
    with Driver(built("uh1_main", free_spin=True)) as rotor:
        inputs = found.inputs
        attitude = {f"R_hub_{i + 1}{j + 1}": inputs.R_hub[i, j] for i, j in np.ndindex(3, 3)}
        rotor.initialize(
            collective=inputs.collective_rad, v_hub=(30, 0, 0), omega_start=28.0, **attitude
        )
        for _ in range(600):
            rotor.step(0.25)
        assert rotor["omega"] == pytest.approx(found["omega"], rel=1e-4)


def test_a_slow_guess_still_finds_the_stable_rotor_speed(uh1):
    gliding = {"speed": 30.0, "attitude_pitch_deg": 20.0, "collective_deg": 3.0}
    slow, usual = (dynbem.trim(uh1, gliding | {"omega": w}, {"Q": 0.0}) for w in (3.0, 34.0))
    assert slow["omega"] == pytest.approx(usual["omega"], rel=1e-4)


def test_shaft_angle_for_autorotation_at_an_advance_ratio():
    aero, held = model(**FEATURES["hinged"]), {"omega": OMEGA, "collective_deg": 4.0}
    found = dynbem.trim(aero, held | {"advance_ratio": 0.25}, {"Q": 0.0}, ["attitude_pitch"])
    angle, speed = found["attitude_pitch"], found.inputs.v_hub_world[0]
    assert angle > 0.0 and speed * math.cos(angle) == pytest.approx(0.25 * OMEGA * 5.0)
    by_hand = flight(math.radians(4), (-speed * math.cos(angle), 0, -speed * math.sin(angle)))
    assert aero.settle(by_hand)[0].Q_spin == pytest.approx(0.0, abs=0.02)


def test_power_and_in_plane_force():
    aero, inputs = model(**FEATURES["hinged"]), flight(0.0, (-20.0, 5.0, 0.0))
    found = dynbem.trim(aero, inputs, {"power": 1e5, "F_hub_x": 300.0, "F_hub_y": -200.0})
    result = aero.settle(found.inputs)[0]
    assert [result.power, *result.F_hub[:2]] == pytest.approx([1e5, 300, -200], rel=1e-4)


def test_attitude_turns_the_given_hub_by_yaw_pitch_and_roll(uh1):
    angles = {"attitude_yaw": 0.7, "attitude_pitch": -0.3, "attitude_roll": 0.2}
    expected = Rotation.from_euler("ZYX", [*angles.values()]).as_matrix()
    assert dynbem.steady_point(uh1, angles).inputs.R_hub == pytest.approx(expected)
    heading = Rotation.from_euler("z", 0.7).as_matrix()
    given = dynbem.RotorInputs(0.1, R_hub=heading, omega_rad_s=34.0)
    found = dynbem.trim(uh1, given, {"F_x": 0.0}, ["attitude_pitch"])
    assert found["attitude_pitch_deg"] == pytest.approx(5.0, abs=1e-3)  # the mast's own lean


def test_a_parameter_can_be_varied_without_changing_the_model():
    aero = model()
    found = dynbem.trim(aero, flight(), {"thrust": 15e3}, ["chord_scale"])
    assert aero.parameters.chord_scale == 1.0 != found.aero.parameters.chord_scale
    assert found.aero.settle(found.inputs)[0].thrust == pytest.approx(15e3, abs=0.1)
