"""How a blade's mass is spread between its flap hinge and its tip."""

from dataclasses import dataclass

import numpy as np
from numpy.polynomial import Polynomial, legendre
from numpy.typing import NDArray

from .hub import BladeMass
from .schema import RotorDefinition

Array = NDArray[np.float64]

POWERS = np.arange(5)  # up to the square of a parabolic mode shape


@dataclass(frozen=True, eq=False)
class MassSpread:
    """`moments[n]` is ∫ xⁿ dm in kg, where x runs from 0 at the flap hinge to 1 at the tip."""

    offset_m: float
    length_m: float
    moments: Array

    def integral(self, shape: Polynomial) -> float:
        """∫ shape(x) dm."""
        return float(np.dot(shape.coef, self.moments[: len(shape.coef)]))

    def arm(self, radius_m: float) -> Polynomial:
        """The distance outboard of a radius, in metres."""
        return Polynomial([self.offset_m - radius_m, self.length_m])


def _table_moments(table: BladeMass, offset: float, length: float, start: float) -> Array:
    stations = (np.array(table.r_stations_m) - offset) / length
    edges = np.unique(np.clip([start, *stations, 1.0], start, 1.0))
    nodes, weights = legendre.leggauss(3)
    half = 0.5 * np.diff(edges)[:, None]
    x = (edges[:-1, None] + half * (nodes + 1.0)).ravel()
    masses = length * (half * weights).ravel() * np.interp(x, stations, table.stations_kg_per_m)
    return np.asarray(masses @ x[:, None] ** POWERS)


def _beta_moments(given: BladeMass, inertia: float | None, length: float, start: float) -> Array:
    """For a mass per length of x^(a-1) (1-x)^(b-1) that has the given figures.

    A mass or an inertia alone leaves a uniform blade, and one more figure a power of x.
    """
    mass, moment = given.mass_kg, given.static_moment_kgm
    centre = moment / (mass * length) if mass and moment else None
    square = inertia / (mass * length**2) if mass and inertia else None
    a = b = 1.0
    if centre and square:
        size = (centre - square) / (square - centre**2)
        a, b = centre * size, (1.0 - centre) * size
    elif centre:
        a = centre / (1.0 - centre)
    elif square:
        a = 2.0 * square / (1.0 - square)
    moments = np.cumprod([mass or 1.0, *((a + POWERS[:-1]) / (a + b + POWERS[:-1]))])
    if start:
        from scipy.special import betainc  # slow to import, and few rotors need it

        moments *= betainc(b, a + POWERS, 1.0 - start)
    return moments


def mass_spread(definition: RotorDefinition, outboard_of_m: float = 0.0) -> MassSpread:
    """The spread that has every figure in the file. A table is scaled to a given inertia."""
    hub, radius = definition.hub, definition.rotor.radius_m
    offset = hub.hinge_offset_fraction * radius if hub else 0.0
    length, given = radius - offset, (hub and hub.blade_mass) or BladeMass()
    inertia = definition.flap.I_blade_flap_kgm2 if definition.flap else None

    def moments(start: float) -> Array:
        if given.r_stations_m:
            return _table_moments(given, offset, length, start)
        return _beta_moments(given, inertia, length, start)

    own_inertia = moments(0.0)[2] * length**2
    scale = inertia / own_inertia if inertia and own_inertia else 1.0
    return MassSpread(offset, length, scale * moments(max(outboard_of_m - offset, 0.0) / length))
