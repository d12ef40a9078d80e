"""From another program's signs and origin to ours.

A turbine has α = φ − twist − pitch, with the wind coming at the blades' pressure side. Here the
thrust points downwind, the wind passes up through the disc, and α = φ + twist + collective. So
twist changes sign, while the polars, camber included, stay as they are. Seen from downwind, the
side that the thrust points to, the usual clockwise turbine turns counter-clockwise.
"""

from itertools import groupby
from typing import Any

from ..errors import DynbemError
from .source import Airfoil, Options, Source, Station

GRID = {"n_elements": 30, "quadrature": "gauss", "n_azimuths": 12}
TURBINE_INFLOW = {"model": "quasi_static", "descent_curve": "buhl"}


def rotor_sections(source: Source, options: Options) -> dict[str, dict[str, Any]]:
    """The `rotor` and `inflow` sections of the rotor file."""
    _refuse_what_is_unknown(source, options)
    stations = _root_to_tip(source.stations)
    radii = [station.position_m + origin_m(source, options) for station in stations]
    sign = -1 if source.turbine else 1
    rotor = {
        "n_blades": source.n_blades if options.n_blades is None else options.n_blades,
        "radius_m": _tip_m(radii[-1], options),
        "root_cutout_m": radii[0],
        "nominal_rpm": source.nominal_rpm if options.nominal_rpm is None else options.nominal_rpm,
        "spin": "ccw",
        "tip_loss": source.tip_loss,
        **GRID,
        "r_stations_m": radii,
        "chord_stations_m": [station.chord_m for station in stations],
        "twist_stations_deg": [sign * station.twist_deg for station in stations],
    }
    inflow = TURBINE_INFLOW | source.inflow if source.turbine else {"model": "pitt_peters"}
    return {"rotor": rotor, "inflow": inflow}


def origin_m(source: Source, options: Options) -> float:
    """The radius from which the source measures its positions."""
    return (source.hub_radius_m or 0.0) if options.hub_radius_m is None else options.hub_radius_m


def airfoil_changes(placed: list[tuple[float, Airfoil]]) -> list[tuple[float, Airfoil]]:
    """Where each airfoil starts and ends. Blending fills in the stations between."""
    by_position: dict[float, Airfoil] = {}
    for position, airfoil in placed:
        if by_position.setdefault(position, airfoil) != airfoil:
            raise DynbemError(f"two different airfoils are placed at {position:g} m")
    changes = []
    for _, group in groupby(sorted(by_position.items()), lambda place: place[1]):
        first, *later = group
        changes += [first, *later[-1:]]
    return changes


def _refuse_what_is_unknown(source: Source, options: Options) -> None:
    if options.hub_radius_m is not None and not source.from_root:
        raise DynbemError(
            "--hub-radius-m does not apply: the positions are already measured from the shaft "
            "(in a table, the title `span` measures from the blade root)"
        )
    needed = []
    if source.n_blades is None and options.n_blades is None:
        needed.append("--n-blades")
    if source.from_root and source.hub_radius_m is None and options.hub_radius_m is None:
        needed.append("--hub-radius-m (the span starts at the blade root)")
    if needed:
        other_way = ", or import the .dvr or .fst file" if source.kind == "AeroDyn" else ""
        raise DynbemError(
            f"this file is not enough by itself; give {' and '.join(needed)}{other_way}"
        )


def _root_to_tip(stations: list[Station]) -> list[Station]:
    by_position: dict[float, Station] = {}
    for station in stations:
        if station.position_m < 0 or station.chord_m < 0:
            raise DynbemError(f"{station.origin}: position and chord cannot be negative")
        first = by_position.setdefault(station.position_m, station)
        if first[1:] != station[1:]:
            raise DynbemError(
                f"{station.origin}: the station at {station.position_m:g} m differs from the one "
                f"at {first.origin}; delete one of them"
            )
    if len(by_position) < 2:
        raise DynbemError("a blade needs at least two stations; is the file cut short?")
    return [by_position[position] for position in sorted(by_position)]


def _tip_m(last_station_m: float, options: Options) -> float:
    if options.radius_m is None:
        return last_station_m
    if not 0.75 * options.radius_m <= last_station_m <= 1.02 * options.radius_m:
        raise DynbemError(
            f"--radius-m is {options.radius_m:g}, but the last station is at {last_station_m:g} m. "
            "In a table, title fractions r/R and c/R, and give other units as in `r [mm]`"
        )
    return options.radius_m
