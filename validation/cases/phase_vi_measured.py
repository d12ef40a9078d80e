"""The NREL Phase VI turbine's measured shaft torque, NREL/TP-500-43508, figure 6-7(a)."""

from collections.abc import Sequence
from pathlib import Path

from ..codes import Code
from ..comparison import Comparison, Panel, part, relative, rms
from ..data import rows
from ..rotors import station_polars, turbine
from .phase_vi_ccblade import loads, one_polar_rotor

TITLE = "NREL Phase VI, measured"
DENSITY = 1.246  # kg/m³, from the FAST model of this turbine
STALL_ONSET_M_S = 10.0


def compare(data: Path, codes: Sequence[Code]) -> Comparison:
    folder = data / "nrel_phase_vi"
    test = rows(folder / "measured_torque.csv", "wind_m_s", "torque_Nm")
    wind, measured = test["wind_m_s"], test["torque_Nm"]
    table = folder / "blade_multi_polar.csv"
    stations = rows(table, "r_m", "chord_m", "twist_deg")
    rotors = {
        "station polars": turbine(2, stations, station_polars(table, stations)),
        "one polar": one_polar_rotor(folder),
    }
    ranges = (("to 10 m/s", wind <= STALL_ONSET_M_S, 10), ("above", wind > STALL_ONSET_M_S, 15))
    scores, panels = [], []
    for name, rotor in rotors.items():
        torque = loads(codes, rotor, wind, DENSITY)[1]
        for span, chosen, target in ranges:
            judged = (target, "quasi_static") if name == "station polars" else (None, "")
            found, label = part(torque, chosen), f"Torque {span}, {name}"
            scores.append(relative(label, found, measured[chosen], rms, *judged))
        panels.append(Panel("wind (m/s)", "torque (N·m)", wind, measured, torque, name))
    return Comparison(scores, panels)
