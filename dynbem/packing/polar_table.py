"""The airfoil table that `kernels.polar` reads: each element's deck, cell by cell."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..airfoils.deck import Deck
from ..errors import DynbemError
from ..kernels.constants import ANGLE_BINS, MACH_BIN_WIDTH, MACH_BINS, MAX_REYNOLDS_NUMBERS
from ..kernels.lanes import WIDTH

Array = NDArray[np.floating]

ANGLE_BIN_WIDTH = 2.0 * np.pi / ANGLE_BINS
MAX_TABLE_BYTES = 400_000_000
SLOPE_SPAN = np.radians(2.0)  # the attached-flow lift slope is a secant this far each side of zero


def _bin_edges(nodes: Sequence[Array], width: float, last: int) -> NDArray[np.int64]:
    """The bin edges on or either side of any node, so that no cell hides a corner of the data."""
    position = np.concatenate(nodes) / width
    edges = np.concatenate([np.floor(position + 1e-6), np.ceil(position - 1e-6)])
    return np.unique(np.clip(edges, 0, last)).astype(np.int64)


def _resampled(values: Array, axis: int, old: Array, new: Array) -> Array:
    position = np.interp(new, old, np.arange(len(old)))
    below = np.minimum(position.astype(int), max(len(old) - 2, 0))
    low, high = (np.take(values, i, axis) for i in (below, np.minimum(below + 1, len(old) - 1)))
    return low + (high - low) * (position - below).reshape(-1, *[1] * (-1 - axis))


def _lines(values: Array, axis: int, nodes: Array) -> tuple[Array, Array]:
    """Intercept and slope in each cell of an axis, counted from the end."""
    if len(nodes) == 1:
        return values, np.zeros_like(values)
    shape = (-1, *[1] * (-1 - axis))
    slope = np.diff(values, axis=axis) / np.diff(nodes).reshape(shape)
    return np.delete(values, -1, axis) - slope * nodes[:-1].reshape(shape), slope


def _cells(edges: NDArray[np.int64], bins: int) -> NDArray[np.int64]:
    found = np.searchsorted(edges, np.arange(bins), side="right") - 1
    return np.clip(found, 0, max(len(edges) - 2, 0))


@dataclass(frozen=True, eq=False)
class PolarTable:
    """`planes` is indexed [plane, distinct deck, Reynolds, Mach cell, angle cell, column]."""

    angle_edges: NDArray[np.int64]
    mach_edges: NDArray[np.int64]
    log_reynolds: Array
    planes: Array
    has_moment: bool
    deck_of_element: NDArray[np.int64]
    lift_slopes: Array  # per radian, of each element in attached flow at the lowest Mach number

    def pack(self, polar: np.void) -> None:
        """Fill the POLAR record. The caller puts `planes` in memory from its `rows` on."""
        _, _, n_reynolds, n_mach, n_angles, _ = self.planes.shape
        count, plane = len(self.deck_of_element), self.planes[0].size
        decks = np.pad(self.deck_of_element, (0, -count % WIDTH), "edge")
        polar["first_row"][: len(decks)] = decks * n_reynolds * n_mach * n_angles
        polar["angle_cell"][: ANGLE_BINS + 1] = _cells(self.angle_edges, ANGLE_BINS + 1)
        polar["mach_cell"] = _cells(self.mach_edges, MACH_BINS)
        polar["mach_range"] = self.mach_edges[[0, -1]] * MACH_BIN_WIDTH
        polar["log_reynolds"][:n_reynolds] = self.log_reynolds
        polar["log_reynolds_density"][: n_reynolds - 1] = 1.0 / np.diff(self.log_reynolds)
        polar["n_reynolds"] = n_reynolds
        polar["plain"] = plane == 4 * n_angles and len(self.mach_edges) == 1
        polar["mach_stride"] = n_angles if len(self.mach_edges) > 1 else 0
        polar["reynolds_stride"] = n_mach * n_angles if n_reynolds > 1 else 0
        polar["mach_plane"] = plane
        polar["moment_plane"] = plane * (len(self.planes) - 1) if self.has_moment else 0


def polar_table(sections: list[tuple[float, Deck]], r: Array, with_moment: bool) -> PolarTable:
    """Put all decks on common axes, and blend them linearly in radius for each element."""
    radii, decks = [radius for radius, _ in sections], [deck for _, deck in sections]
    angles = [np.array([0.0, 2.0 * np.pi]), *(deck.alpha_rad + np.pi for deck in decks)]
    angle_edges = _bin_edges(angles, ANGLE_BIN_WIDTH, ANGLE_BINS)
    machs = [deck.mach for deck in decks if len(deck.mach) > 1] or [np.zeros(1)]
    mach_edges = _bin_edges(machs, MACH_BIN_WIDTH, MACH_BINS - 1)
    numbers = [deck.reynolds for deck in decks if len(deck.reynolds) > 1] or [np.ones(1)]
    log_reynolds = np.log(np.unique(np.concatenate(numbers)))
    alpha, mach = angle_edges * ANGLE_BIN_WIDTH - np.pi, mach_edges * MACH_BIN_WIDTH

    places, deck_of_element = np.unique(np.interp(r, radii, range(len(decks))), return_inverse=True)
    size = 96 * max(len(places), len(decks)) * len(log_reynolds) * len(mach) * len(alpha)
    if len(log_reynolds) > MAX_REYNOLDS_NUMBERS or size > MAX_TABLE_BYTES:
        raise DynbemError(
            f"airfoil: the tables together have {len(alpha)} angles, {len(mach)} Mach and "
            f"{len(log_reynolds)} Reynolds numbers, which is over the limit of "
            f"{MAX_REYNOLDS_NUMBERS} Reynolds numbers or {MAX_TABLE_BYTES / 1e6:g} MB for "
            f"{len(r)} elements; give them common grids, or use fewer elements"
        )

    def on_common_axes(deck: Deck) -> Array:
        values = _resampled(np.stack([deck.cl, deck.cd, deck.cm]), -1, deck.alpha_rad, alpha)
        values = _resampled(values, -2, deck.mach, mach)
        return _resampled(values, -3, np.log(np.maximum(deck.reynolds, 1.0)), log_reynolds)

    values = np.stack([on_common_axes(deck) for deck in decks], axis=1)
    values = _resampled(values, -4, np.arange(len(decks), dtype=float), places)
    ends = _resampled(values[0, :, -1, 0], -1, alpha, np.array([-SLOPE_SPAN, SLOPE_SPAN]))
    lift_slopes = (ends[:, 1] - ends[:, 0])[deck_of_element] / (2.0 * SLOPE_SPAN)

    (a, b), (c, d) = (_lines(part, -1, alpha) for part in _lines(values, -2, mach))
    planes = [[a[0], b[0], a[1], b[1]]]
    if len(mach) > 1:
        planes.append([c[0], d[0], c[1], d[1]])
    if with_moment:
        planes.append([a[2], b[2], c[2], d[2]])
    table = np.moveaxis(np.array(planes), 1, -1)
    return PolarTable(
        angle_edges, mach_edges, log_reynolds, table, with_moment, deck_of_element, lift_slopes
    )
