"""Loads that some setting of the controls gives must be found again from a cold start."""

import numpy as np
import pytest

import dynbem

FLAP = {"I_blade_flap_kgm2": 220.0}
HUBS = {
    "rigid": ({}, ("M_hub_x", "M_hub_y")),
    "spring": ({"flap": {**FLAP, "omega_nr_rad_s": 14.0}}, ("M_hub_x", "M_hub_y")),
    "teetering": ({"flap": FLAP, "hub": {"type": "teetering"}}, ("beta_1c", "beta_1s")),
}
BLADE = {
    "n_blades": 2,
    "radius_m": 5,
    "root_cutout_m": 0.8,
    "chord_m": 0.35,
    "linear_twist_deg": -8,
}
CONDITIONS = {
    "v_hub_x": (-15, 70),
    "v_hub_y": (-15, 15),
    "climb": (-20, 10),
    "attitude_pitch_deg": (-10, 10),
    "rpm": (340, 420),
    "rho": (0.9, 1.3),
    "rate_p": (-0.2, 0.2),
    "rate_q": (-0.2, 0.2),
}
CONTROLS = {"collective_deg": (-2, 12), "tilt_lon_deg": (-6, 6), "tilt_lat_deg": (-6, 6)}


def drawn(random, ranges):
    return {name: random.uniform(*ends) for name, ends in ranges.items()}


@pytest.mark.parametrize("hub", HUBS)
@pytest.mark.parametrize(
    ("model", "count"), [("pitt_peters", 1000), ("oye", 100), ("quasi_static", 100)]
)
def test_at_least_99_in_100_converge(hub, model, count):
    sections, moments = HUBS[hub]
    document = {"rotor": BLADE, "airfoil": {"builtin": "naca0012"}, **sections}
    aero = dynbem.create_aero(dynbem.rotor_definition.from_dict(document), model)
    random, failures = np.random.default_rng(5), []
    for i in range(count):
        flight = drawn(random, CONDITIONS) | ({} if i % 8 else {"v_hub_x": 0.0, "v_hub_y": 0.0})
        point = dynbem.steady_point(aero, flight | drawn(random, CONTROLS))
        targets = {name: point[name] for name in ("thrust", *moments)}
        try:
            found = dynbem.trim(aero, flight, targets)
        except dynbem.TrimError as error:
            failures.append((flight, str(error)))
            continue
        result = aero.compute_forces(found.inputs, found.state)[0]
        wanted = [targets[name] for name in moments]
        assert result.thrust == pytest.approx(point.result.thrust, abs=0.1)
        if hub == "teetering":
            assert [result.beta_1c, result.beta_1s] == pytest.approx(wanted, abs=1e-6)
        else:
            assert result.M_hub == pytest.approx(wanted, abs=0.05)
    assert len(failures) <= 0.01 * count, failures
