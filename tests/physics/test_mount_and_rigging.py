"""The shaft's place in the airframe, and the sticks."""

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

import dynbem
from support.rotors import FEATURES, definition, flight, loads, model, settled

RIGGING = {"collective_min_deg": 1.0, "collective_max_deg": 15.0}
RANGES = {**RIGGING, "cyclic_lon_deg": 8.0, "cyclic_lat_deg": 6.0}


@pytest.mark.parametrize("axis", [(0, 1, 0), (0, -2, 0), (1, 0, 0), (0, 0, 1), (1, 1, -1)])
@pytest.mark.parametrize("spin", ["ccw", "cw"])
def test_thrust_is_along_the_shaft_axis_and_torque_opposes_the_spin(axis, spin):
    result = settled(model(rotor={"spin": spin}, mount={"shaft_axis": axis}), flight())
    unit, plain = np.array(axis) / np.linalg.norm(axis), settled(model(), flight())
    assert result.F_world == pytest.approx(plain.thrust * unit, abs=1e-6)
    sense = 1 if spin == "ccw" else -1
    assert result.M_spin == pytest.approx(-sense * plain.Q_spin * unit, abs=1e-6)


def test_a_tilted_shaft_is_a_pitched_hub():
    lean = Rotation.from_euler("y", -5, degrees=True).as_matrix()
    inputs = flight(air=(-30, 4, 1), tilt_lon=0.03, rates_rad_s=(0.1, 0.2, 0.3))
    mounted = settled(model(mount={"shaft_tilt_deg": 5.0}, **FEATURES["hinged"]), inputs)
    by_hand = inputs.replace(R_hub=lean, rates_rad_s=lean.T @ inputs.rates_rad_s)
    expected = loads(settled(model(**FEATURES["hinged"]), by_hand))
    assert loads(mounted) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("spin", ["ccw", "cw"])
def test_a_rigid_rotor_answers_forward_tilt_nose_down_and_right_tilt_rolling_right(spin):
    aero = model(rotor={"spin": spin})
    forward, right = (
        settled(aero, flight(**{name: 0.02})).M_hub for name in ("tilt_lon", "tilt_lat")
    )
    assert forward / np.linalg.norm(forward) == pytest.approx([0, -1], abs=1e-6)
    assert right / np.linalg.norm(right) == pytest.approx([1, 0], abs=1e-6)


def angles_deg(aero, collective=0.0, lon=0.0, lat=0.0):
    """Collective, forward tilt and right tilt of a rigid rotor."""
    result = settled(aero, flight(stick_collective=collective, stick_lon=lon, stick_lat=lat))
    return np.degrees([result.theta_0, -result.theta_1c, result.theta_1s])


def test_sticks_span_their_ranges_and_stop_there():
    aero = model(stick=True, control=RANGES)
    assert angles_deg(aero, 0.5, -0.5, 0.5) == pytest.approx([8, -4, 3])
    assert angles_deg(aero, 2.0, 3.0, -3.0) == pytest.approx([15, 8, -6])
    flipped = model(stick=True, control={**RANGES, "cyclic_lon_sign": -1, "cyclic_lat_sign": -1})
    assert angles_deg(flipped, 0, 1, 1) == pytest.approx([1, -8, -6])


def test_the_collective_range_is_measured_at_the_reference_radius():
    blade = {"r_stations_m": [1, 5], "twist_stations_deg": [8, 0], "pitch_reference_fraction": 0.7}
    assert angles_deg(model(stick=True, rotor=blade, control=RANGES))[0] == pytest.approx(1 - 3)


def test_extra_forward_travel_leaves_the_gearing_round_centre_alone():
    aero = model(stick=True, control={**RANGES, "cyclic_lon_forward_deg": 12.0})
    tilts = [angles_deg(aero, lon=stick)[1] for stick in (-1, -0.01, 0.01, 1)]
    assert tilts == pytest.approx([-8, -0.08, 0.08, 12], rel=1e-4)


def test_cyclic_kinematics_replace_the_ranges():
    limits = {"tilt_forward_deg": 7, "tilt_aft_deg": 5, "tilt_right_deg": 4, "tilt_left_deg": 4.5}
    plate = {**limits, "linkage": [[1.5, 0.2], [-0.3, 1.4]]}
    aero = model(stick=True, control={**RIGGING, "cyclic_kinematics": plate})
    assert angles_deg(aero, lon=1)[1:] == pytest.approx([10.5, -2.1])
    assert angles_deg(aero, lon=-1, lat=-1)[1:] == pytest.approx([-7.5 - 0.9, 1.5 - 6.3])


@pytest.mark.parametrize("sections", [{}, FEATURES["hinged"], {"rotor": {"spin": "cw"}}])
def test_cyclic_coeffs_are_the_pitch_that_the_model_flies(sections):
    result = settled(model(**sections), flight(tilt_lon=0.02, tilt_lat=0.03))
    found = dynbem.cyclic_coeffs(0.02, 0.03, definition(**sections))
    assert found == pytest.approx((result.theta_1c, result.theta_1s))
