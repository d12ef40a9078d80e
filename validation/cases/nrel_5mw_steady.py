"""The NREL 5 MW rotor against AeroDyn, from stall into the turbulent-wake state."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ..codes import Code, Point, solve_all
from ..comparison import Comparison, Panel, part, relative, worst
from ..data import rows
from ..rotors import Document, station_polars, turbine

TITLE = "NREL 5 MW, high induction"
WIND_M_S = 8.0
DESIGN_TIP_SPEED_RATIO = 7.0


def reference_rotor(data: Path) -> Document:
    table = data / "nrel_5mw" / "blade.csv"
    stations = rows(table, "r_m", "chord_m", "twist_deg")
    return turbine(3, stations, station_polars(table, stations))


def compare(data: Path, codes: Sequence[Code]) -> Comparison:
    columns = ("tsr", "rpm", "ct_wind", "cp_wind")
    aerodyn = rows(data / "nrel_5mw" / "steady_cp_ct.csv", *columns, pitch_deg="0")
    rotor, ratio = reference_rotor(data), aerodyn["tsr"]
    points = [Point(rotor, {"rpm": rpm, "wind_z": -WIND_M_S}) for rpm in aerodyn["rpm"]]
    solved = solve_all(codes, points)
    thrust = {code: 2 * ratio**2 * solved[code]["CT"] for code in solved}
    power = {code: -2 * ratio**3 * solved[code]["CP"] for code in solved}

    fast = np.flatnonzero(ratio >= DESIGN_TIP_SPEED_RATIO)
    scores, panels = [], []
    for name, found, column in (("Thrust", thrust, "ct_wind"), ("Power", power, "cp_wind")):
        scores.append(relative(f"{name}, worst", part(found, fast), aerodyn[column][fast], worst))
        labels = ("tip-speed ratio", f"{name.lower()} coefficient")
        panels.append(Panel(*labels, ratio, aerodyn[column], found, source="AeroDyn"))
    return Comparison(scores, panels)
