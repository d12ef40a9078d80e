"""A turbine past an induction of 0.4, where plain momentum theory would give too little thrust."""

import numpy as np
import pytest

import dynbem
from dynbem.sections import disc_map
from validation.cases import nrel_5mw_steady
from validation.codes import Ours

WIND_M_S = nrel_5mw_steady.WIND_M_S


def settled(aero, ratio):
    return dynbem.steady_point(aero, {"wind_z": -WIND_M_S, "tip_speed_ratio": ratio})


@pytest.mark.parametrize("model", ["quasi_static", "oye"])
def test_thrust_agrees_with_aerodyn(compared, model):
    """To 1.5 %, which is how far CCBlade is from AeroDyn on this rotor."""
    assert compared(nrel_5mw_steady)["Thrust, worst"][model] < 1.5


@pytest.mark.parametrize("model", ["quasi_static", "oye", "pitt_peters"])
def test_thrust_rises_smoothly_to_a_tip_speed_ratio_of_20(data, model):
    aero = Ours(model).aero(nrel_5mw_steady.reference_rotor(data))
    rises = np.diff([settled(aero, ratio)["CT_wind"] for ratio in np.arange(7.0, 20.01, 0.05)])
    assert rises.min() > 0
    assert np.abs(np.diff(rises)).max() < 0.1 * rises.max()


@pytest.mark.parametrize("ratio", [12, 16, 20])
def test_annuli_follow_buhls_curve(data, ratio):
    """NREL/TP-500-36834, with Prandtl's tip loss."""
    aero = Ours("quasi_static").aero(nrel_5mw_steady.reference_rotor(data))
    point = settled(aero, ratio)
    disc = disc_map(aero, point.inputs, point.state)
    r, a = disc.r_m, disc.induced_m_s[0] / WIND_M_S
    sine = WIND_M_S * np.abs(1 - a) / disc.speed_m_s[0]
    loss = 2 / np.pi * np.arccos(np.exp(-1.5 * (aero.definition.rotor.radius_m - r) / (r * sine)))
    buhl = 8 / 9 + (4 * loss - 40 / 9) * a + (50 / 9 - 4 * loss) * a**2
    found = 3 * disc.thrust_N_m[0] / (1.225 * WIND_M_S**2 * np.pi * r)
    turbulent = (a > 0.4) & (a < 1)
    assert turbulent.sum() >= 5
    assert found[turbulent] == pytest.approx(buhl[turbulent], rel=1e-3)
