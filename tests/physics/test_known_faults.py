"""Cases on which users of other rotor codes reported faults."""

import numpy as np
import pytest

import dynbem
from support.rotors import MODELS, flight, loads, model, settled

OMEGA = 1500 * np.pi / 30
SMALL = {"radius_m": 0.9, "root_cutout_m": 0.1, "chord_m": 0.06}

pytestmark = pytest.mark.parametrize("name", MODELS)


def small(name, **sections):
    return model(name, rotor=SMALL, airfoil={"builtin": "naca0012"}, **sections)


def at(air=(0, 0, 0), omega=OMEGA, **others):
    return flight(np.radians(8), air, omega_rad_s=omega, **others)


def test_thrust_keeps_its_sign_when_air_enters_from_behind(name):
    aero, angles = small(name), np.radians(np.arange(361))
    axial = [(0, 0, w) for w in np.linspace(2, -2, 401)]
    for airs in (axial, 2 * np.column_stack([np.sin(angles), 0 * angles, np.cos(angles)])):
        thrust = np.array([settled(aero, at(air)).thrust for air in airs])
        assert thrust.min() > 0
        assert np.abs(np.diff(thrust)).max() < 0.005 * thrust.mean()


def test_loads_tend_to_hover_from_both_sides(name):
    aero = small(name)
    hover = loads(settled(aero, at()))
    for speed in (1e-12, 1e-6, 1e-3, 0.01):
        for sign in (1, -1):
            found = loads(settled(aero, at((0, 0, sign * speed))))
            assert found == pytest.approx(hover, abs=(0.1 * speed + 1e-7) * abs(hover[2]))


@pytest.mark.parametrize(
    "axial, tangential, radius, pitch",
    [(10.907, -0.93201, 11.73, 0.7679), (3.7991, -28.02, 28.125, 0.13605)],
)
def test_an_element_in_reversed_tangential_flow(name, axial, tangential, radius, pitch):
    element = {"radius_m": radius + 1, "root_cutout_m": radius - 1, "n_elements": 1, "chord_m": 4.0}
    aero = model(name, rotor={**element, "tip_loss": False}, inflow={"descent_curve": "buhl"})

    def largest_step(points):
        speeds = np.linspace(tangential, 3 * axial, points)
        found = [
            settled(aero, flight(-pitch, (0, 0, -axial), omega_rad_s=v / radius)) for v in speeds
        ]
        return np.abs(np.diff([loads(result, radius) for result in found], axis=0)).max()

    assert largest_step(801) < 0.35 * largest_step(201)


def test_a_stopped_rotor(name):
    aero = small(name)
    for air in [(0, 0, 0), (0, 0, -10), (0, 0, 10), (10, 0, 0)]:
        stopped = loads(settled(aero, at(air, 0.0)))
        for omega in (0.0, 1e-9, -1e-9, 1.0, -1.0):
            result, rates = aero.compute_forces(at(air, omega), aero.initial_rotor_state())
            assert np.isfinite([*result.values, *rates.values]).all()
            nearby = loads(settled(aero, at(air, omega)))
            assert nearby == pytest.approx(stopped, abs=2 * abs(omega) + 1e-7)
    assert not loads(settled(aero, at(omega=0.0))).any()


def test_thrust_falls_as_the_hub_rises(name):
    aero = small(name, inflow={"ground_effect": True})
    thrusts = [settled(aero, at(height_m=0.5 + offset)).thrust for offset in (0.0, 0.4, 0.8)]
    assert thrusts[0] > thrusts[1] > thrusts[2] > settled(aero, at()).thrust


def test_each_thrust_coefficient_gives_back_the_newtons(name):
    aero, rho, revolutions = small(name), 1.225, 1500 / 60
    point, result = dynbem.steady_point(aero, at()), settled(aero, at())
    assert point["CT"] * rho * np.pi * 0.9**2 * (OMEGA * 0.9) ** 2 == pytest.approx(result.thrust)
    assert point["CT_propeller"] * rho * revolutions**2 * 1.8**4 == pytest.approx(result.thrust)
    assert point["CP_propeller"] * rho * revolutions**3 * 1.8**5 == pytest.approx(result.power)
