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


def _table_moments(table: BladeMass, offset: float, length: float) -> Array:
    stations = (np.array(table.r_stations_m) - offset) / length
    edges = np.unique(np.clip([0.0, *stations, 1.0], 0.0, 1.0))
    nodes, weights = legendre.leggauss(3)
    half = 0.5 * np.diff(edges)[:, None]
    x = (edges[:-1, None] + half * (nodes + 1.0)).ravel()
    masses = length * (half * weights).ravel() * np.interp(x, stations, table.stations_kg_per_m)
    return np.asarray(masses @ x[:, None] ** POWERS)


def _beta_moments(centre: float | None, square: float | None) -> Array:
    """The means of xⁿ for a mass per length of x^(a-1) (1-x)^(b-1), given those of x and x².

    Knowing neither leaves a uniform blade, and knowing one a power of x.
    """
    a = b = 1.0
    if centre and square:
        size = (centre - square) / (square - centre**2)
        a, b = centre * size, (1.0 - centre) * size
    elif centre:
        a = centre / (1.0 - centre)
    elif square:
        a = 2.0 * square / (1.0 - square)
    return np.cumprod([1.0, *((a + POWERS[:-1]) / (a + b + POWERS[:-1]))])


def mass_spread(definition: RotorDefinition) -> MassSpread:
    """The spread that has every figure in the file. A table is scaled to a given inertia."""
    hub, radius = definition.hub, definition.rotor.radius_m
    offset = hub.hinge_offset_fraction * radius if hub else 0.0
    length, given = radius - offset, (hub and hub.blade_mass) or BladeMass()
    inertia = definition.flap.I_blade_flap_kgm2 if definition.flap else None
    if given.r_stations_m:
        moments = _table_moments(given, offset, length)
    elif mass := given.mass_kg:
        centre = given.static_moment_kgm and given.static_moment_kgm / (mass * length)
        moments = mass * _beta_moments(centre, inertia and inertia / (mass * length**2))
    else:
        moments = _beta_moments(None, None)
    if inertia and moments[2]:
        moments = moments * (inertia / (moments[2] * length**2))
    return MassSpread(offset, length, moments)
