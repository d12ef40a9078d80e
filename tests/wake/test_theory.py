"""The free wake against closed forms, momentum theory and measurement."""

import numpy as np
import pytest

from support.rotors import OMEGA, RHO, flight, model, read_rows
from validation import wake_measures as measures
from validation.cases.castles_gray_hover import model_rotor

RADIUS = 5.0
THRUST_SCALE = RHO * np.pi * RADIUS**4 * OMEGA**2


def test_a_ring_travels_at_the_speed_of_theory():
    assert measures.ring_speed_ratio() == pytest.approx(1, abs=0.01)


def test_convection_is_of_second_order():
    rings = measures.ring(1.0, 10.0, 0.2, 48), measures.ring(1.0, 10.4, 0.2, 48)
    start = [np.vstack(part) for part in zip(*rings, strict=True)]
    ends = [measures.drift_freely(*start, np.pi, step) for step in (20, 10, 5)]
    coarse, fine = (np.abs(change).max() for change in np.diff(ends, axis=0))
    assert coarse / fine == pytest.approx(4, abs=0.5)


def test_an_elliptic_wing_has_prandtls_downwash():
    ratios = measures.wing_downwash_ratios("normal")
    assert ratios == pytest.approx(1, abs=0.03)


def castles_gray(shared, preset):
    return measures.wake_model(model_rotor(shared / "data"), preset=preset)


def test_hover_thrust_follows_castles_and_gray(shared):
    folder = shared / "data" / "castles_gray"
    aero = castles_gray(shared, "coarse")
    errors = []
    for row in (row for row in read_rows(folder / "hover.csv") if not row["flag"]):
        omega = row["rpm"] * np.pi / 30
        thrust = aero.mean_loads(flight(np.radians(row["collective_deg"]), omega_rad_s=omega))[
            0
        ].thrust
        errors.append(thrust / (RHO * np.pi * 0.9144**4 * omega**2 * row["ct"]) - 1)
    assert len(errors) > 10
    assert np.sqrt(np.mean(np.square(errors))) < 0.10


def test_hover_thrust_has_converged_from_normal_to_fine(shared):
    inputs = flight(np.radians(8.46), omega_rad_s=40 * np.pi)
    normal, fine = (
        castles_gray(shared, preset).mean_loads(inputs, None, 8)[0].thrust
        for preset in ("normal", "fine")
    )
    assert fine == pytest.approx(normal, rel=0.03)


def test_hover_thrust_hardly_depends_on_the_preset(coarse, hovering):
    normal = model("vpm").mean_loads(flight())[0].thrust
    assert coarse.mean_loads(flight(), hovering)[0].thrust == pytest.approx(normal, rel=0.03)


def test_a_hovering_wake_contracts_and_speeds_up(coarse, hovering):
    assert 0.72 < measures.tip_vortex_radius(coarse.wake(hovering), 1, 2) / RADIUS < 0.88
    result = coarse.mean_loads(flight(), hovering, 1)[0]
    ideal = np.sqrt(result.thrust / (2 * RHO * np.pi * RADIUS**2))
    assert 1 < result.inflow_mean / ideal < 1.2
    circle = measures.ring(0.55 * RADIUS, 0.0, 0.0, 24)[0]
    above, below = (
        coarse.induced_velocity(hovering, circle + [0, 0, depth])[:, 2].mean() for depth in (-3, 3)
    )
    assert 0 < above < 0.6 * ideal and 1.2 * ideal < below < 2 * ideal


def test_forward_flight_agrees_with_pitt_peters_and_momentum_theory(coarse):
    inputs = flight(0.1, air=(-0.2 * OMEGA * RADIUS, 0, 0))
    result, state = coarse.mean_loads(inputs, revolutions=1)
    assert result.thrust == pytest.approx(model().settle(inputs)[0].thrust, rel=0.07)
    expected = measures.momentum_skew_deg(result.thrust / THRUST_SCALE, 0.2)
    assert measures.skew_deg(coarse.wake(state), 2) == pytest.approx(expected, abs=3)


def test_a_collective_step_overshoots_and_settles(coarse, hovering):
    raised = flight(0.18)
    thrust, _ = measures.thrust_history(coarse, raised, hovering, 20)
    steady = coarse.mean_loads(raised, revolutions=8)[0].thrust
    peak = max(result.thrust for _, result, _ in coarse.march(raised, hovering, 1))
    assert peak > 1.05 * steady
    assert thrust[-8:].mean() == pytest.approx(steady, rel=0.03)


def test_thrust_rises_near_the_ground_and_no_particle_passes_it(coarse, hovering):
    aero = model("vpm", wake={"preset": "coarse"}, inflow={"ground_effect": True})
    free = coarse.mean_loads(flight(), hovering)[0].thrust
    assert aero.mean_loads(flight(), hovering)[0].thrust == free
    gains = []
    for height in (0.5 * RADIUS, RADIUS):
        result, state = aero.mean_loads(flight(height_m=height), revolutions=8)
        gains.append(result.thrust / free)
        assert aero.wake(state).positions[:, 2].max() <= height * (1 + 1e-6)
    assert 1.35 > gains[0] > gains[1] > 1.02


@pytest.mark.parametrize(
    "air", [(0, 0, 0), (-40, 0, 0), (0, 0, -11)], ids=["hover", "fast", "ring"]
)
def test_a_hundred_revolutions_stay_bounded(coarse, air):
    thrust, state = measures.thrust_history(
        coarse, flight(air=air), coarse.initial_rotor_state(), 100
    )
    assert thrust[20:] == pytest.approx(thrust[20:].mean(), rel=0.6 if air[2] else 0.06)
    assert len(coarse.wake(state)) < 1.01 * coarse.max_particles


def test_a_rotor_that_diverged_late_in_another_code_becomes_periodic():
    aero, inputs = measures.late_divergence_case(step_deg=6, revolutions=4, core_fraction=0.15)
    thrust, _ = measures.thrust_history(aero, inputs, aero.initial_rotor_state(), 12)
    assert thrust[-3:] == pytest.approx(thrust[-1], rel=0.01)
