"""Warnings of numbers that look as if they were typed in another unit."""

from collections.abc import Iterator
from math import degrees

import numpy as np

from ..rotor_definition import RotorDefinition
from ..rotor_definition.section import Fault, Section

SMALL_ANGLE_DEG = 0.45
"""Few rotors have a setting this small in degrees, and 26° in radians is still below it."""
SMALL_ANGLE_BY_KEY = {
    "twist_stations_deg": 1.2,
    "alpha_stall_deg": 1.6,
    "swashplate_phase_deg": 3.2,
    "pitch_flap_coupling_deg": 0.8,
    "collective_min_deg": 0.0,
    "alpha_deg": 0.0,  # the polar readers judge these by their lift
}


def angles_in_radians(definition: RotorDefinition) -> Iterator[Fault]:
    for path, key, value in _values(definition, ""):
        if key.endswith("_deg") and isinstance(value, float | tuple):
            largest = float(np.abs(np.array(value, dtype=float)).max(initial=0))
            if 0 < largest < SMALL_ANGLE_BY_KEY.get(key, SMALL_ANGLE_DEG):
                yield path, f"{largest:g} looks like radians; that would be {degrees(largest):.3g}°"


def slope_per_degree(definition: RotorDefinition) -> Iterator[Fault]:
    for path, key, value in _values(definition, ""):
        if key == "CL_alpha_per_rad" and isinstance(value, float) and 0 < value < 0.5:
            yield path, f"{value:g} looks like a slope per degree: {degrees(value):.3g} per radian"


def radius_in_millimetres(definition: RotorDefinition) -> Iterator[Fault]:
    if definition.rotor.radius_m > 200:
        yield "rotor.radius_m", "is larger than any rotor built; is it in millimetres?"


def stations_as_fractions(definition: RotorDefinition) -> Iterator[Fault]:
    blade = definition.rotor
    last = max(blade.r_stations_m, default=blade.radius_m)
    if last <= 1 and blade.radius_m > 1.1 * last:
        yield "rotor.r_stations_m", f"ends at {last:g} m; give metres, not fractions of the radius"
    elif not 0.75 * blade.radius_m <= last <= 1.02 * blade.radius_m:
        yield "rotor.r_stations_m", f"ends at {last:g} m, but the tip is at {blade.radius_m:g} m"


def _values(section: Section, prefix: str) -> Iterator[tuple[str, str, object]]:
    """The path, name and value of every key."""
    for key, value in section:
        items = value if isinstance(value, tuple) else ()
        if isinstance(value, Section):
            yield from _values(value, f"{prefix}{key}.")
        elif items and isinstance(items[0], Section):
            for index, item in enumerate(items):
                yield from _values(item, f"{prefix}{key}[{index}].")
        else:
            yield prefix + key, key, value


CAUTIONS = (angles_in_radians, slope_per_degree, radius_in_millimetres, stations_as_fractions)
