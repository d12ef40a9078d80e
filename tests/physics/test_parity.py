"""Loads against tables that other programs computed."""

from functools import cache

import numpy as np
import pytest
import yaml
from scipy.spatial.transform import Rotation

import dynbem
from support.rotors import read_rows


@cache
def parity_model(folder, name, model="pitt_peters", feedback=True, plain_swashplate=False):
    document = yaml.safe_load((folder / f"{name}.yaml").read_text())
    document["rotor"]["tip_loss"] = model == "quasi_static"
    if "flap" in document:
        document["flap"]["feedback"] = feedback
    if plain_swashplate:
        document["control"] = {"swashplate_phase_deg": 0.0}
    return dynbem.create_aero(dynbem.rotor_definition.from_dict(document), model)


def columns(row, prefix, suffixes):
    return np.array([row.get(prefix + suffix, 0.0) for suffix in suffixes])


def prescribed(aero, row):
    inputs = dynbem.RotorInputs(
        row["collective_rad"],
        row["tilt_lon"],
        row["tilt_lat"],
        Rotation.from_euler(
            "ZYX", columns(row, "", ["yaw_rad", "pitch_rad", "roll_rad"])
        ).as_matrix(),
        columns(row, "v_", "ned"),
        columns(row, "wind_", "ned"),
        row["omega_rad_s"],
        row["rho_kg_m3"],
    )
    inflow = columns(row, "lambda_", "0cs") * row["omega_rad_s"] * aero.definition.rotor.radius_m
    return aero.compute_forces(inputs, aero.initial_rotor_state().from_array(inflow))[0]


def assert_hub_loads(result, row, force_tolerance, radius):
    forces = [result.thrust, *result.F_hub[:2]]
    assert forces == pytest.approx(columns(row, "", ["T_N", "Fx_N", "Fy_N"]), abs=force_tolerance)
    moments = columns(row, "", ["Q_Nm", "Mx_Nm", "My_Nm"])
    assert [result.Q_spin, *result.M_hub] == pytest.approx(moments, abs=force_tolerance * radius)


def test_loads_in_a_prescribed_inflow(shared):
    rows = read_rows(shared / "parity/prescribed_inflow.csv")
    assert len(rows) == 144
    for row in rows:
        aero = parity_model(shared / "parity", row["rotor"])
        result, radius = prescribed(aero, row), aero.definition.rotor.radius_m
        tolerance = 1e-5 * abs(row["T_N"])
        assert_hub_loads(result, row, tolerance, radius)
        assert result.F_world == pytest.approx(columns(row, "F_", "ned"), abs=tolerance)
        assert result.M_orbital == pytest.approx(columns(row, "M_", "ned"), abs=tolerance * radius)


def test_flapping_without_feedback(shared):
    rows = read_rows(shared / "parity/flap.csv")
    assert len(rows) == 40
    for row in rows:
        # The table's maker takes a missing swashplate phase as zero, even with flapping.
        aero = parity_model(shared / "parity", row["rotor"], feedback=False, plain_swashplate=True)
        result = prescribed(aero, row)
        assert_hub_loads(result, row, 1e-5 * abs(row["T_N"]), 5.0)
        flapping = columns(row, "beta_1", "cs")
        assert [result.beta_1c, result.beta_1s] == pytest.approx(flapping, abs=1e-6)


def test_settled_pitt_peters(shared):
    rows = read_rows(shared / "parity/settled_pitt_peters.csv")
    assert len(rows) == 39
    for row in rows:
        aero = parity_model(shared / "parity", row["rotor"], plain_swashplate=True)
        inputs = dynbem.RotorInputs(
            row["theta_0"],
            -row["theta_1c"],
            row["theta_1s"],
            wind_world=columns(row, "air_", "xyz"),
            rates_rad_s=columns(row, "rate_", "pqr"),
            omega_rad_s=40.0,
        )
        result, state = aero.settle(inputs)
        assert_hub_loads(result, row, 0.002 * abs(row["T_N"]), 1.0)
        inflow = columns(row, "inflow_", "0cs")
        assert state.values == pytest.approx(inflow, abs=0.002 * abs(inflow[0]))
        flapping = [result.beta_0, result.beta_1c, result.beta_1s]
        expected = columns(row, "beta_", ["0", "1c", "1s"])
        assert flapping == pytest.approx(expected, abs=np.radians(0.02))


def test_quasi_static_in_axial_flow(shared):
    rows = read_rows(shared / "parity/quasi_static_axial.csv")
    assert len(rows) == 77
    for row in rows:
        aero = parity_model(shared / "parity", row["rotor"], "quasi_static")
        inputs = dynbem.RotorInputs(
            row["collective_rad"],
            wind_world=(0, 0, row["v_climb"]),
            omega_rad_s=row["omega_rad_s"],
            rho_kg_m3=row["rho_kg_m3"],
        )
        result, _ = aero.settle(inputs)
        keys = ("ref_T_opposed_swirl", "ref_Q_opposed_swirl")
        thrust, torque = (row[key] for key in (("T_N", "Q_Nm") if row["v_climb"] < 0 else keys))
        assert result.thrust == pytest.approx(thrust, rel=0.01)
        assert result.Q_spin == pytest.approx(torque, abs=0.015 * max(abs(torque), 1000.0))
