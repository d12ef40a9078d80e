"""Ground effect, and rotor speed as a state."""

import numpy as np
import pytest
from scipy.optimize import brentq
from scipy.spatial.transform import Rotation

from support.rotors import BLADE, FEATURES, MODELS, flight, model, settled

RADIUS = BLADE["radius_m"]


def grounded(name, **options):
    return model(name, inflow={"ground_effect": True, **options})


def gain(aero, inputs):
    return settled(aero, inputs).thrust / settled(aero, inputs.replace(height_m=1e6)).thrust


@pytest.mark.parametrize("height", [0.5, 1.0, 2.0])
@pytest.mark.parametrize("name", MODELS)
def test_induced_power_in_hover_follows_cheeseman_and_bennett(name, height):
    blade = {"tip_loss": False, "linear_twist_deg": -12.0}
    inflow = {"ground_effect": True, "wake_rotation": False}
    aero = model(name, rotor=blade, airfoil={"CD0": 0.0}, inflow=inflow)
    free = settled(aero, flight())
    near = flight(height_m=height * RADIUS)
    pitch = brentq(
        lambda x: settled(aero, near.replace(collective_rad=x)).thrust - free.thrust, 0, 0.2
    )
    power = settled(aero, near.replace(collective_rad=pitch)).power
    assert power / free.power == pytest.approx(1 - (1 / (4 * height)) ** 2, abs=0.002)


@pytest.mark.parametrize("name", MODELS)
def test_ground_effect_fades_with_height_speed_and_tilt(name):
    aero = grounded(name)
    for flights in (
        [flight(height_m=z) for z in (2.5, 4.0, 8.0, 200.0)],
        [flight(air=(-u, 0, 0), height_m=2.5) for u in (0.0, 8.0, 16.0, 60.0)],
        [
            flight(R_hub=Rotation.from_euler("x", a).as_matrix(), height_m=2.5)
            for a in (0, 0.5, 1, 1.57)
        ],
    ):
        gains = [gain(aero, inputs) for inputs in flights]
        assert gains[0] > 1.1 and np.all(np.diff(gains) < 0)
        assert gains[-1] == pytest.approx(1.0, abs=1e-3)


@pytest.mark.parametrize("name", MODELS)
def test_the_floor_holds_at_and_below_the_ground(name):
    gains = [gain(grounded(name), flight(height_m=z)) for z in (1.0, 0.0, -3.0)]
    assert gains == pytest.approx([gains[0]] * 3) and 1.1 < gains[0] < 1.5
    assert gain(grounded(name, ground_effect_floor=1.0), flight(height_m=0.0)) == pytest.approx(1)
    assert gain(grounded(name, ground_effect_gain=0.0), flight(height_m=0.0)) == pytest.approx(1)


def spin_for(aero, inputs, seconds, dt):
    state = aero.initial_rotor_state()
    for _ in range(round(seconds / dt)):
        result, state = aero.step(inputs, state, dt)
    return result


def test_in_a_vacuum_the_motor_works_against_friction_alone():
    shaft = {"I_ode_kgm2": 400.0, "friction_Nms_per_rad": 20.0}
    aero = model(free_spin=True, autorotation=shaft)
    result = spin_for(aero, flight(rho_kg_m3=0.0, motor_torque_Nm=600.0), 10.0, 0.5)
    assert result.omega == pytest.approx(30.0 * (1 - np.exp(-0.5)), rel=1e-3)


def test_dry_friction_stops_a_rotor_and_does_not_turn_it_back():
    shaft = {"I_ode_kgm2": 40.0, "friction_Nm": 80.0}
    aero = model(free_spin=True, rotor={"nominal_rpm": 300 / np.pi}, autorotation=shaft)
    vacuum = flight(rho_kg_m3=0.0)
    assert spin_for(aero, vacuum, 2.0, 0.1).omega == pytest.approx(6.0, rel=1e-3)
    assert spin_for(aero, vacuum, 8.0, 0.1).omega == pytest.approx(0.0, abs=1e-6)


@pytest.mark.parametrize("name", MODELS)
def test_an_autogyro_finds_the_speed_of_zero_torque(name):
    sections = {**FEATURES["hinged"], "rotor": {"nominal_rpm": 250.0, "n_elements": 8}}
    inputs, driven = flight(0.04, (-25, 0, -5)), model(name, **sections)
    omega = brentq(lambda w: settled(driven, inputs.replace(omega_rad_s=w)).Q_spin, 15, 80)
    aero = model(name, free_spin=True, autorotation={"I_ode_kgm2": 100.0}, **sections)
    assert spin_for(aero, inputs, 60.0, 0.5).omega == pytest.approx(omega, rel=1e-4)


@pytest.mark.parametrize("name", MODELS)
def test_a_turbine_starts_from_rest(name):
    aero = model(
        name,
        free_spin=True,
        rotor={"linear_twist_deg": 15.0},
        inflow={"descent_curve": "buhl"},
        autorotation={"I_ode_kgm2": 60.0},
    )
    result = spin_for(aero, flight(-0.1, (0, 0, -8)), 60.0, 0.25)
    assert 7 < result.omega * RADIUS / 8 < 16
    assert result.Q_spin == pytest.approx(0.0, abs=0.1)
