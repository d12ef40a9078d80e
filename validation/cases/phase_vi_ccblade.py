"""The NREL Phase VI turbine against CCBlade, on CCBlade's own grid and polar."""

from collections.abc import Sequence
from pathlib import Path

from ..codes import Code, Point, solve_all
from ..comparison import ByCode, Comparison, Panel, reading, relative, worst
from ..data import Array, rows
from ..rotors import Document, changed, one_polar, turbine

TITLE = "NREL Phase VI, CCBlade"
RPM, PITCH_TO_FEATHER_DEG = 72.0, 4.815


def one_polar_rotor(folder: Path) -> Document:
    stations = rows(folder / "blade.csv", "r_m", "chord_m", "twist_deg")
    rotor = turbine(2, stations, one_polar(folder / "polars" / "Mod_S809_600.csv"))
    return changed(rotor, "rotor", n_elements=len(rows(folder / "ccblade_stations.csv", "r_m")))


def loads(
    codes: Sequence[Code], rotor: Document, winds: Array, rho: float
) -> tuple[ByCode, ByCode]:
    """Thrust, and the torque that the rotor delivers."""
    flight = {"rpm": RPM, "collective_deg": -PITCH_TO_FEATHER_DEG, "rho": rho}
    solved = solve_all(codes, [Point(rotor, {**flight, "wind_z": -wind}) for wind in winds])
    return reading(solved, "thrust"), {code: -solved[code]["Q"] for code in solved}


def compare(data: Path, codes: Sequence[Code]) -> Comparison:
    folder, columns = data / "nrel_phase_vi", ("thrust_midpoint_N", "torque_midpoint_Nm")
    ccblade = rows(folder / "ccblade_reference.csv", "wind_m_s", *columns, options="full")
    wind, (its_thrust, its_torque) = ccblade["wind_m_s"], (ccblade[name] for name in columns)
    thrust, torque = loads(codes, one_polar_rotor(folder), wind, 1.225)
    return Comparison(
        [
            relative("Thrust, worst", thrust, its_thrust, worst, 0.5, "quasi_static"),
            relative("Torque, worst", torque, its_torque, worst, 1, "quasi_static"),
        ],
        [
            Panel("wind (m/s)", "thrust (N)", wind, its_thrust, thrust, source="CCBlade"),
            Panel("wind (m/s)", "torque (N·m)", wind, its_torque, torque, source="CCBlade"),
        ],
    )
