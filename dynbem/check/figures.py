"""Figures that follow from a rotor file, at nominal speed in standard sea-level air."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..airfoils.span import span_decks
from ..rotor_definition import RotorDefinition
from ..rotor_definition.blade import Blade

DENSITY_KG_M3 = 1.225
SOUND_SPEED_M_S = 340.29
VISCOSITY_M2_S = 1.4607e-5
TYPICAL_SECTION = 0.75


class Figure(NamedTuple):
    key: str
    label: str
    value: float
    unit: str = ""


def figures(definition: RotorDefinition) -> Iterator[Figure]:
    blade = definition.rotor
    root_twist, tip_twist = np.degrees(blade.twist_rad_at([blade.root_m, blade.radius_m]))
    yield Figure("disc_area_m2", "Disc area", np.pi * blade.radius_m**2, "m²")
    yield Figure("solidity", "Solidity, thrust-weighted", solidity(blade))
    yield Figure("twist_deg", "Twist, cut-out to tip", tip_twist - root_twist, "°")
    yield Figure(
        "lift_slope_per_rad", "Lift slope at 0.75 R, Mach 0", lift_slope(definition), "/rad"
    )
    if omega := blade.nominal_omega_rad_s:
        yield Figure("omega_rad_s", "Rotor speed", omega, "rad/s")
        yield Figure("blade_passing_hz", "Blade passing", blade.n_blades * omega / 2 / np.pi, "Hz")
        yield Figure("tip_speed_m_s", "Tip speed", omega * blade.radius_m, "m/s")
        yield Figure("tip_mach", "Tip Mach number", tip_mach(blade))
        yield Figure("reynolds", "Reynolds number at 0.75 R", typical_reynolds(blade))


def mean_chord_m(blade: Blade) -> float:
    """The constant chord that gives the same thrust: the mean weighted by r²."""
    r = np.linspace(blade.root_m, blade.radius_m, 401)
    return float(np.trapezoid(blade.chord_at(r) * r**2, r) / np.trapezoid(r**2, r))


def solidity(blade: Blade) -> float:
    return blade.n_blades * mean_chord_m(blade) / (np.pi * blade.radius_m)


def tip_mach(blade: Blade) -> float:
    return blade.nominal_omega_rad_s * blade.radius_m / SOUND_SPEED_M_S


def typical_reynolds(blade: Blade) -> float:
    r = TYPICAL_SECTION * blade.radius_m
    return float(blade.nominal_omega_rad_s * r * blade.chord_at(r) / VISCOSITY_M2_S)


def lift_slope(definition: RotorDefinition) -> float:
    """Per radian, between ±2°, in the decks' lowest Mach and nearest Reynolds number."""
    reynolds = typical_reynolds(definition.rotor) or 1e6
    angles = np.radians([-2.0, 2.0])
    radii, slopes = [], []
    for r_m, deck in span_decks(definition):
        lift = deck.cl[np.abs(np.log(deck.reynolds / reynolds)).argmin(), 0]
        radii.append(r_m)
        slopes.append(np.diff(np.interp(angles, deck.alpha_rad, lift))[0] / np.ptp(angles))
    return float(np.interp(TYPICAL_SECTION * definition.rotor.radius_m, radii, slopes))
