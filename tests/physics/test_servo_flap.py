"""The servo-flap's steady feathering."""

import numpy as np
import pytest
from scipy.integrate import quad

from support.rotors import BLADE, LIFT_SLOPE, OMEGA, RHO, SERVO_FLAP, flight, loads, model, settled

CHORD = BLADE["chord_m"]
INERTIA, DAMPER = SERVO_FLAP["I_theta_kgm2"], SERVO_FLAP["damper_Nms_per_rad"]
HOVER_MOMENT = 0.5 * RHO * OMEGA**2 * CHORD**2 * 0.4 * (4.4**3 - 3.0**3) / 3  # per radian of flap


def feathering(**changes):
    actuation = {"servoflap": {**SERVO_FLAP, **changes}}
    return model(rotor={"tip_loss": False}, pitch_actuation=actuation)


def pitch(result):
    return np.array([result.theta_0, result.theta_1c, result.theta_1s])


def test_in_hover_the_pitch_lags_the_flap_by_a_quarter_turn():
    # With no phase, forward tilt commands -cos ψ and right tilt +sin ψ.
    result = settled(feathering(), flight(0.1, tilt_lon=0.02, tilt_lat=0.03))
    per_cyclic = HOVER_MOMENT / (DAMPER * OMEGA)
    expected = [0.1 * HOVER_MOMENT / (INERTIA * OMEGA**2), -0.03 * per_cyclic, -0.02 * per_cyclic]
    assert pitch(result) == pytest.approx(expected)


def test_an_aft_aerodynamic_centre_is_a_spring():
    spring = 0.5 * RHO * OMEGA**2 * LIFT_SLOPE * 0.004 * CHORD * (5.0**3 - 1.0) / 3
    result = settled(feathering(ac_offset_m=0.004), flight(0.1, tilt_lat=0.03))
    cyclic = 0.03 * HOVER_MOMENT / np.hypot(spring, DAMPER * OMEGA)
    assert result.theta_0 == pytest.approx(0.1 * HOVER_MOMENT / (INERTIA * OMEGA**2 + spring), 1e-3)
    assert np.hypot(result.theta_1c, result.theta_1s) == pytest.approx(cyclic, rel=1e-3)


def test_in_wind_the_moment_is_the_integral_round_the_disc():
    air, camber = (-30.0, 18.0, 0.0), -0.004
    result = settled(feathering(blade_Cm_AC=camber), flight(0.1, air, tilt_lon=0.02, tilt_lat=0.03))
    psi = np.linspace(0, 2 * np.pi, 12, endpoint=False)

    def pressure(inner, outer):
        winds = air[0] * np.sin(psi) + air[1] * np.cos(psi)
        squares = [quad(lambda r, w=w: (OMEGA * r + w) ** 2, inner, outer)[0] for w in winds]
        return 0.5 * RHO * CHORD**2 * np.array(squares)

    flap = 0.1 - 0.02 * np.cos(psi) + 0.03 * np.sin(psi)
    moment = 0.4 * flap * pressure(3.0, 4.4) + camber * pressure(1.0, 5.0)
    cosine, sine = (2 * np.mean(moment * part(psi)) / (DAMPER * OMEGA) for part in (np.cos, np.sin))
    assert pitch(result) == pytest.approx([moment.mean() / (INERTIA * OMEGA**2), -sine, cosine])


def test_the_blades_fly_at_the_feathered_pitch():
    inputs = flight(0.05, (-20, 0, 0), tilt_lon=0.01)
    result = settled(feathering(), inputs)
    mean, cosine, sine = pitch(result)
    direct = inputs.replace(collective_rad=mean, tilt_lon=-cosine, tilt_lat=sine)
    expected = loads(settled(model(rotor={"tip_loss": False}), direct))
    assert loads(result) == pytest.approx(expected, abs=1e-4)
