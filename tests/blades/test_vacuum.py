"""Without air, the blades are the oscillators of the textbook (Johnson, Helicopter Theory)."""

import numpy as np
import pytest

from support.blades import DEGREE, ELASTIC, GRAVITY, PERIOD, RADIUS, fly, pole, rotor
from support.rotors import FLAP_INERTIA, OMEGA, SERVO_FLAP, flight

VACUUM = flight(0.0, rho_kg_m3=0.0)
E = 0.06
OFFSET_STIFFNESS = 1.5 * E / (1 - E)
HINGED = {"hinge_offset_fraction": E, "gravity": False}
UNDAMPED = {key: {**mode, "damping_ratio": 0.0} for key, mode in ELASTIC.items()}


def ring(aero, name, inputs=VACUUM, dt=PERIOD / 17):
    """The decay rate and frequency of one plucked state, per nominal revolution."""
    state = aero.initial_rotor_state().replace(**{name: 0.01})
    return np.array(pole(getattr(fly(aero, inputs, state, dt, 100), name), dt)) / OMEGA


@pytest.mark.parametrize(
    ("hub", "name", "per_rev"),
    [
        ({}, "flap_2", 1.0),
        (HINGED, "flap_1", np.sqrt(1 + OFFSET_STIFFNESS)),
        ({**HINGED, "type": "hingeless", "flap_frequency_per_rev": 1.12}, "flap_1", 1.12),
        ({"type": "teetering", "precone_deg": 3}, "teeter", 1.0),
        ({**HINGED, "type": "simple"}, "flap", np.sqrt(1 + OFFSET_STIFFNESS)),
        ({**HINGED, "lag": {}}, "lag_1", np.sqrt(OFFSET_STIFFNESS)),
        ({"gravity": False, "lag": {"hinge_offset_fraction": E}}, "lag_2", OFFSET_STIFFNESS**0.5),
        ({**HINGED, "lag": {"omega_nr_rad_s": 20}}, "lag_1", np.sqrt(OFFSET_STIFFNESS + 0.25)),
        ({**HINGED, "lag": {"frequency_per_rev": 1.4}}, "lag_1", 1.4),
        ({**HINGED, **UNDAMPED}, "bending_1", 4.0),
        ({**HINGED, **UNDAMPED}, "torsion_2", 6.5),
    ],
)
def test_frequencies_match_their_closed_forms(hub, name, per_rev):
    decay, frequency = ring(rotor(hub, n_blades=2), name)
    assert frequency == pytest.approx(per_rev, rel=1e-3)
    assert -1e-6 < decay / frequency < 2e-4


def test_a_root_spring_adds_its_square():
    aero = rotor(HINGED, flap={"omega_nr_rad_s": 0.5 * OMEGA})
    assert ring(aero, "flap_3")[1] == pytest.approx(np.sqrt(1.25 + OFFSET_STIFFNESS), rel=1e-3)


def test_a_free_feathering_blade_rings_once_a_revolution():
    servo = {"servoflap": {**SERVO_FLAP, "damper_Nms_per_rad": 0.0}}
    aero = rotor({"type": "rigid"}, pitch_actuation=servo)
    assert ring(aero, "feathering_1")[1] == pytest.approx(1.0, rel=1e-3)


@pytest.mark.parametrize(("name", "ratio"), [("bending_1", 0.015), ("torsion_1", 0.02)])
def test_elastic_modes_have_their_damping_ratio(name, ratio):
    decay, frequency = ring(rotor(ELASTIC), name)
    assert decay / np.hypot(decay, frequency) == pytest.approx(ratio, rel=0.01)


def test_bending_softens_as_the_rotor_slows():
    """Southwell's coefficient of the mode 4x² - 3x on a uniform blade is 19/3."""
    slow = VACUUM.replace(omega_rad_s=0.5 * OMEGA)
    expected = np.sqrt(16 - 0.75 * 19 / 3)
    assert ring(rotor(UNDAMPED), "bending_1", slow)[1] == pytest.approx(expected, rel=1e-3)


@pytest.mark.parametrize("heavier", [1.0, 2.0])
def test_the_lag_damper_decays_at_c_over_2i(heavier):
    aero = rotor({**HINGED, "lag": {"damper_Nms_per_rad": 500}})
    aero.parameters.flap_inertia *= heavier
    expected = 500 / (2 * heavier * FLAP_INERTIA * OMEGA)
    assert ring(aero, "lag_1")[0] == pytest.approx(expected, rel=1e-3)


def energy(run):
    """Jacobi's integral of the first blade, over its inertia."""
    potential = (1 + OFFSET_STIFFNESS) * run.flap_1**2 + OFFSET_STIFFNESS * run.lag_1**2
    return 0.5 * (run.flap_rate_1**2 + run.lag_rate_1**2 + OMEGA**2 * potential)


@pytest.mark.parametrize("dt", [0.001, 1 / 60, 0.5])
def test_energy_does_not_grow_as_flap_and_lag_trade_it(dt):
    aero = rotor({**HINGED, "lag": {}})
    run = fly(aero, VACUUM, aero.initial_rotor_state().replace(flap_1=0.2), dt, 600)
    assert np.ptp(run.lag_1) > DEGREE
    assert np.all(np.diff(energy(run)) < 1e-6 * energy(run)[0])
    assert 0.9 * energy(run)[0] < energy(run)[-1] <= energy(run)[0]


@pytest.mark.parametrize("dt", [0.001, 1 / 60])
def test_the_stops_take_energy_out(dt):
    lag = {"stop_lag_deg": 2, "stop_lead_deg": 1}
    aero = rotor({**HINGED, "flap_stop_up_deg": 6, "flap_stop_down_deg": 3, "lag": lag})
    state = aero.initial_rotor_state().replace(flap_rate_1=8.0, lag_rate_1=2.0)
    run = fly(aero, VACUUM, state, dt, int(3 / dt))
    assert energy(run).max() <= 0.5 * (8.0**2 + 2.0**2)
    assert 6 * DEGREE < run.flap_1.max() < 7 * DEGREE
    assert run.flap_1[-20:].min() > -3.3 * DEGREE
    assert np.all((run.lag_1 > -1.5 * DEGREE) & (run.lag_1 < 2.5 * DEGREE))


def test_a_rising_blade_leads_and_keeps_its_angular_momentum():
    """On hinges at the shaft, (Ω - ζ̇) cos²β is constant."""
    aero = rotor({"gravity": False, "lag": {}})
    run = fly(aero, VACUUM, aero.initial_rotor_state().replace(flap_rate_1=3.0), PERIOD / 50, 50)
    assert -run.lag_rate_1 == pytest.approx(OMEGA * np.tan(run.flap_1) ** 2, rel=0.01, abs=1e-5)
    assert np.abs(run.Q).max() < 1e-6


def test_the_disc_stays_put_in_space_as_the_hub_pitches():
    inputs, aero = VACUUM.replace(rates_rad_s=(0, 0.1, 0)), rotor({"gravity": False})
    state = aero.initial_rotor_state().replace(flap_rate_1=-0.1, flap_rate_3=0.1)
    run = fly(aero, inputs, state, 0.01, 50)
    assert run.beta_1c == pytest.approx(-0.1 * run.time, abs=1e-5)
    assert np.abs(run.beta_1s).max() < 1e-5


@pytest.mark.parametrize("n_blades", [1, 2, 3])
def test_blades_in_a_tilted_plane_show_a_steady_tilt(n_blades):
    aero, psi = rotor({"gravity": False}, n_blades), 2 * np.pi * np.arange(n_blades) / n_blades
    state = aero.initial_rotor_state()
    state.values[-2 * n_blades :] = 0.03 * np.concatenate([np.cos(psi), -OMEGA * np.sin(psi)])
    run = fly(aero, VACUUM, state, PERIOD / 50, 50)
    assert np.abs([run.beta_0, run.beta_1c - 0.03, run.beta_1s]).max() < 1e-5


def test_weight_droops_the_blades_but_does_not_load_the_hub():
    result = rotor().settle(VACUUM)[0]
    assert result.beta_0 == pytest.approx(-1.5 * GRAVITY / (RADIUS * OMEGA**2), rel=1e-6)
    assert np.abs([*result.F_world, *result.M_orbital, result.Q_spin]).max() < 1e-4


def test_weight_swings_the_blades_of_a_level_shaft_once_a_revolution():
    aero = rotor({"hinge_offset_fraction": E, "lag": {}}, mount={"shaft_axis": [1, 0, 0]})
    run = fly(aero, VACUUM, aero.settle(VACUUM)[1], PERIOD / 72, 72)
    swing = 1.5 * GRAVITY / (RADIUS * (1 - E) * OMEGA**2 * (1 - OFFSET_STIFFNESS))
    assert np.abs(run.lag_1).max() == pytest.approx(swing, rel=5e-3)
