"""Quasi-static flapping against the classical closed forms (Johnson, Helicopter Theory)."""

import numpy as np
import pytest

from support.rotors import (
    BLADE,
    FLAP_INERTIA,
    LIFT_SLOPE,
    MODELS,
    OMEGA,
    RHO,
    flight,
    loads,
    model,
    settled,
)

RADIUS = BLADE["radius_m"]
TIP_SPEED = OMEGA * RADIUS
LOCK = RHO * LIFT_SLOPE * BLADE["chord_m"] * RADIUS**4 / FLAP_INERTIA
DEGREE = np.radians(1.0)


def hinged(name="uniform", flap=(), **sections):
    return model(name, flap={"I_blade_flap_kgm2": FLAP_INERTIA, **dict(flap)}, **sections)


def classical(flap=(), **hub):
    """The textbook's blade: it lifts from shaft to tip and has no drag."""
    blade = {"root_cutout_m": 0.0, "tip_loss": False, "n_elements": 60}
    return hinged(flap=flap, rotor=blade, airfoil={"CD0": 0.0}, hub={"gravity": False, **hub})


def at_inflow(aero, inputs, ratio):
    return aero.compute_forces(inputs, aero.initial_rotor_state().from_array([ratio * TIP_SPEED]))[
        0
    ]


@pytest.mark.parametrize("spin", ["ccw", "cw"])
@pytest.mark.parametrize("name", MODELS)
def test_a_degree_of_cyclic_tilts_the_force_a_degree(name, spin):
    aero = hinged(name, rotor={"spin": spin})
    for axis, control in enumerate(["tilt_lon", "tilt_lat"]):
        result = settled(aero, flight(**{control: DEGREE}))
        tilt = result.F_world[:2] / result.thrust / DEGREE
        assert tilt == pytest.approx(np.eye(2)[axis], abs=0.03)
        assert result.M_orbital == pytest.approx([0, 0, 0], abs=1e-6)


@pytest.mark.parametrize("mu", [0.0, 0.1, 0.2, 0.3])
def test_coning_and_flapping_in_forward_flight(mu):
    pitch, inflow = 0.1, 0.03
    result = at_inflow(classical(), flight(pitch, (-mu * TIP_SPEED, 0, 0)), inflow)
    coning = LOCK * (pitch / 8 * (1 + mu**2) - inflow / 6)
    backward = 2 * mu * (4 * pitch / 3 - inflow) / (1 - mu**2 / 2)
    sideways = 4 * mu * coning / 3 / (1 + mu**2 / 2)
    found = [result.beta_0, result.beta_1c, result.beta_1s]
    assert found == pytest.approx([coning, backward, sideways], abs=0.05 * DEGREE)


def test_the_disc_lags_a_pitch_rate():
    result = at_inflow(classical(), flight(0.06, rates_rad_s=(0, 0.1, 0)), 0.02)
    assert result.beta_1c == pytest.approx(-16 * 0.1 / (LOCK * OMEGA), rel=0.005)
    assert result.beta_1s == pytest.approx(-0.1 / OMEGA, rel=0.005)


def test_the_blades_weight_lowers_the_coning():
    light, heavy = (at_inflow(classical(gravity=on), flight(0.1), 0.03) for on in (False, True))
    assert light.beta_0 - heavy.beta_0 == pytest.approx(1.5 * 9.80665 / (RADIUS * OMEGA**2), 1e-4)


def test_a_spring_passes_its_own_moment():
    result = settled(hinged(flap={"omega_nr_rad_s": 14.0}), flight(air=(-20, 4, 0), tilt_lat=0.03))
    spring = BLADE["n_blades"] / 2 * FLAP_INERTIA * 14.0**2
    assert result.M_hub == pytest.approx(spring * np.array([result.beta_1s, result.beta_1c]))


def test_a_hinge_offset_stiffens_the_hub():
    offset = 0.02 * RADIUS
    result = at_inflow(classical(hinge_offset_fraction=0.02), flight(0.06, tilt_lon=DEGREE), 0.02)
    static_moment = 1.5 * FLAP_INERTIA / (RADIUS - offset)
    stiffness = BLADE["n_blades"] / 2 * offset * static_moment * OMEGA**2
    tilt = np.hypot(result.beta_1c, result.beta_1s)
    assert np.linalg.norm(result.M_hub) == pytest.approx(stiffness * tilt, rel=0.04)
    assert result.M_hub[1] < 0


def test_pitch_flap_coupling_acts_as_a_spring():
    inputs = flight(0.1, tilt_lon=DEGREE)
    result = at_inflow(classical(pitch_flap_coupling_deg=45.0), inputs, 0.03)
    assert result.beta_0 == pytest.approx(LOCK * (0.1 / 8 - 0.03 / 6) / (1 + LOCK / 8), rel=0.005)
    assert [result.beta_1c, result.beta_1s] == pytest.approx([-DEGREE / 2, DEGREE / 2], rel=0.01)


@pytest.mark.parametrize("name", MODELS)
def test_a_very_stiff_blade_is_a_rigid_one(name):
    inputs = flight(air=(-25, 5, 1), tilt_lon=0.03, tilt_lat=-0.02)
    stiff = hinged(name, {"omega_nr_rad_s": 1e5}, control={"swashplate_phase_deg": 0.0})
    rigid = settled(model(name), inputs)
    assert loads(settled(stiff, inputs)) == pytest.approx(loads(rigid), abs=1e-6 * rigid.thrust)


def test_a_seesaw_keeps_its_precone_and_passes_no_moment_before_its_stop():
    aero = hinged(hub={"type": "teetering", "precone_deg": 2.75, "flap_stop_up_deg": 4.0})
    free, held = (settled(aero, flight(tilt_lon=angle * DEGREE)) for angle in (3.9, 6.0))
    assert free.beta_0 == held.beta_0 == pytest.approx(2.75 * DEGREE)
    assert free.M_hub == pytest.approx([0, 0], abs=1e-6)
    assert np.hypot(held.beta_1c, held.beta_1s) == pytest.approx(4 * DEGREE)
    assert held.M_hub[1] < -1000


def test_the_stops_bound_a_hinged_blade():
    aero = hinged(hub={"flap_stop_up_deg": 6.0, "flap_stop_down_deg": 2.0})
    for pitch in np.linspace(-0.25, 0.25, 21):
        result = settled(aero, flight(pitch, (-40, 0, 0), tilt_lat=0.05))
        swing = np.hypot(result.beta_1c, result.beta_1s)
        assert result.beta_0 - swing >= -2 * DEGREE - 1e-9
        assert result.beta_0 + swing <= 6 * DEGREE + 1e-9


def test_a_simple_hub_only_cones():
    result = settled(hinged(hub={"type": "simple"}), flight(tilt_lon=DEGREE))
    assert result.beta_0 > 0.05 and result.beta_1c == result.beta_1s == 0
    assert result.M_hub[1] < -1000


def test_flapping_is_gone_once_the_wind_outruns_the_tip():
    inputs = flight(air=(-13, 0, 0), omega_rad_s=2.0)
    assert loads(settled(hinged(), inputs)) == pytest.approx(
        loads(settled(model("uniform"), inputs))
    )


def test_the_bell_bar_adds_rate_damping():
    bar = {"mixing_ratio": 0.16, "time_constant_s": 3.3}
    inputs = flight(rates_rad_s=(0.01, 0.02, 0))
    plain, barred = settled(hinged(), inputs), settled(hinged(hub={"bell_bar": bar}), inputs)
    lag = [barred.beta_1s - plain.beta_1s, barred.beta_1c - plain.beta_1c]
    assert lag == pytest.approx(-0.16 * 3.3 * inputs.rates_rad_s[:2], rel=0.015)


@pytest.mark.parametrize("name", MODELS)
def test_the_answer_does_not_depend_on_earlier_calls(name):
    aero, inputs = hinged(name), flight(air=(-30, 0, -3), tilt_lon=0.05)
    first = settled(aero, inputs).values
    settled(aero, flight(0.35, (10, 50, -20), omega_rad_s=15.0))
    assert np.array_equal(settled(aero, inputs).values, first)


def test_a_wholly_stalled_disc_still_flaps_within_reason():
    aero = hinged("quasi_static", airfoil={"builtin": "naca0012"})
    for pitch in np.linspace(0.3, 0.5, 40):
        result = settled(aero, flight(pitch, (-4, 2, 3), tilt_lon=0.03))
        assert result.thrust > 0 and np.hypot(result.beta_1c, result.beta_1s) < 0.4
