"""From AeroDyn's input files to a native FMU, against AeroDyn's own output."""

import numpy as np
import pytest

from dynbem.cli import main
from dynbem.rotor_definition import load
from support.fmus import Driver, built

WIND_M_S = 8.0
FORCE_N = 0.5 * 1.225 * np.pi * 63**2 * WIND_M_S**2


def table(path):
    return np.genfromtxt(path, delimiter=",", names=True)


@pytest.fixture(scope="module")
def folder(shared):
    return shared / "data" / "nrel_5mw"


@pytest.fixture(scope="module")
def aerodyn(folder):
    return table(folder / "steady_cp_ct.csv")


@pytest.fixture(scope="module")
def ours(folder, aerodyn, tmp_path_factory):
    """Thrust and power at each of AeroDyn's points."""
    rotor = tmp_path_factory.mktemp("nrel_5mw") / "nrel_5mw.yaml"
    with pytest.raises(SystemExit, match="0"):
        main(["import", str(folder / "aerodyn_inputs" / "aerodyn_dbemt0.dat"), "-o", str(rotor)])
    loads = []
    with Driver(built(load(rotor))) as fmu:
        fmu.initialize(wind_z=-WIND_M_S)
        for point in aerodyn:
            fmu.set(collective=-np.radians(point["pitch_deg"]), omega=point["rpm"] * np.pi / 30)
            fmu.step(1.0)
            loads.append(fmu.get("thrust", "power"))
    return np.transpose(loads)


def tip_node_load_N_per_m(folder, rpm, pitch_deg):
    """AeroDyn sets a = 1 at the tip node, so that the air there meets the blade in its plane."""
    tip, polar = table(folder / "blade.csv")[-1], table(folder / "polars" / "NACA64_A17.csv")
    cl = np.interp(-tip["twist_deg"] - pitch_deg, polar["alpha_deg"], polar["cl"])
    return 0.5 * 1.225 * (rpm * np.pi / 30 * tip["r_m"]) ** 2 * tip["chord_m"] * cl


def test_power_coefficient(ours, aerodyn):
    assert -ours[1] / (FORCE_N * WIND_M_S) == pytest.approx(aerodyn["cp_wind"], abs=0.015)


def test_thrust_at_working_pitch(ours, aerodyn):
    working = aerodyn["pitch_deg"] < 10
    assert ours[0][working] == pytest.approx(aerodyn["thrust_N"][working], rel=0.025)


def test_thrust_through_zero_without_aerodyns_tip_node(ours, aerodyn, folder):
    """Prandtl's loss leaves no load at the tip, yet AeroDyn's trapezoidal sum counts one."""
    reported = table(folder / "steady_spanwise.csv")["normal_N_per_m"][-1]
    assert tip_node_load_N_per_m(folder, 9.16, 0) == pytest.approx(reported, rel=0.01)
    share_m = 3 * np.diff(table(folder / "blade.csv")["r_m"])[-1] / 2
    tip_N = share_m * tip_node_load_N_per_m(folder, aerodyn["rpm"], aerodyn["pitch_deg"])
    assert ours[0] == pytest.approx(aerodyn["thrust_N"] - tip_N, rel=0.025)
