"""The momentum law, against a published table and closed forms."""

import numpy as np
import pytest
from scipy.optimize import brentq

from dynbem.sections import disc_map
from support.rotors import BLADE, LIFT_SLOPE, OMEGA, RHO, flight, model, settled

RADIUS = BLADE["radius_m"]
AREA = np.pi * RADIUS**2

DESCENTS = (-1.0, 0.0, 0.5, 1.0, 1.5, 2.0, 2.5)
# Steady v/v_h at each V/v_h above, for an edgewise speed of 0, 1 and 2 v_h.
INDUCED = {
    "leishman": [
        (0.6180, 1.0, 1.3933, 1.8160, 2.0828, 1.0260, 0.5),
        (0.5437, 0.7862, 0.9530, 0.9515, 0.8215, 0.5742, 0.4360),
        (0.4088, 0.4859, 0.4984, 0.4845, 0.4420, 0.3894, 0.3397),
    ],
    "buhl": [
        (0.6180, 1.0, 1.2182, 1.3660, 1.3682, 0.8918, 0.5),
        (0.5437, 0.7862, 0.8850, 0.8995, 0.7912, 0.5742, 0.4360),
        (0.4088, 0.4859, 0.4962, 0.4829, 0.4420, 0.3894, 0.3397),
    ],
}


def wake_thrust(aero, air, v):
    """The thrust per unit area and density that would hold `v` steady."""
    result, rate = aero.compute_forces(flight(air=air), aero.initial_rotor_state().from_array([v]))
    return result.thrust / (RHO * AREA) - rate.inflow_0 * RADIUS * 8 / (3 * np.pi)


@pytest.mark.parametrize("curve", INDUCED)
def test_induced_velocity_table(curve):
    aero, hover = model("uniform", inflow={"descent_curve": curve}), 7.0
    for edge, expected in enumerate(INDUCED[curve]):
        airs = [hover * np.array([edge, 0, -descent]) for descent in DESCENTS]
        found = [brentq(lambda v, u=u: wake_thrust(aero, u, v) - 2 * hover**2, 0, 30) for u in airs]
        assert np.array(found) / hover == pytest.approx(expected, abs=5.1e-5)


@pytest.mark.parametrize("air", [(0, 0, -10), (0, 0, 10), (3, 0, -10), (0, 0, 0)])
@pytest.mark.parametrize("curve", INDUCED)
def test_the_law_only_rises(curve, air):
    aero = model("uniform", inflow={"descent_curve": curve})
    assert np.diff([wake_thrust(aero, air, v) for v in np.linspace(-30, 30, 601)]).min() > 0


def test_a_slow_sink_at_speed_changes_nothing():
    aero = model()
    level, sinking = (settled(aero, flight(0.1, (-40, 0, w))).thrust for w in (0.0, -0.01))
    assert sinking == pytest.approx(level, rel=1e-3)


def test_hover_inflow_along_the_blade_is_the_textbook_one():
    aero = model("quasi_static", rotor={"tip_loss": False}, inflow={"wake_rotation": False})
    inputs, pitch = flight(0.08), 0.08
    disc = disc_map(aero, inputs, aero.initial_rotor_state())
    slope = BLADE["n_blades"] * BLADE["chord_m"] / (np.pi * RADIUS) * LIFT_SLOPE
    ratio = slope / 16 * (np.sqrt(1 + 32 * pitch * disc.r_m / RADIUS / slope) - 1)
    assert disc.induced_m_s[0] == pytest.approx(ratio * OMEGA * RADIUS, rel=0.003)


def test_the_wake_alone_has_the_published_time_constant():
    aero = model(rotor={"chord_m": 1e-3}, airfoil={"CL_alpha_per_rad": 0.0, "CD0": 0.0})
    inputs, small = flight(air=(0, 0, 10.0)), aero.initial_rotor_state().replace(inflow_0=1e-6)
    rate = aero.compute_forces(inputs, small)[1].inflow_0
    assert -1e-6 / rate == pytest.approx(4 * RADIUS / (3 * np.pi * 10.0), rel=1e-5)


@pytest.mark.parametrize("quadrature, count", [("midpoint", 200), ("gauss", 6)])
def test_the_tip_loss_factor_removes_the_outer_lift(quadrature, count):
    def thrust(**rotor):
        aero = model("uniform", rotor={"quadrature": quadrature, "n_elements": count, **rotor})
        return aero.compute_forces(flight(0.1), aero.initial_rotor_state())[0].thrust

    kept = ((0.97 * RADIUS) ** 3 - 1.0) / (RADIUS**3 - 1.0)
    assert thrust() / thrust(tip_loss=False) == pytest.approx(kept, rel=1e-4)
