"""Airfoil coefficients from the packed table.

Each element has its own table, already blended along the span. A fine, even map from angle and
another from Mach number pick a cell, in which a coefficient is `a + b α + M (c + d α)`: the user's
piecewise linear data, with no search. Tables for two Reynolds numbers are then mixed.
"""

from math import pi
from typing import Any

from .compiling import Lanes, Record, inlined
from .constants import ANGLE_BINS, MACH_BIN_WIDTH
from .gathering import advanced, gather_rows, load_indices, through, whole_parts
from .lane_math import TINY, clamp, logarithm
from .lanes import load, splat, where
from .memory import address

Rows = Any  # a row number for each lane
Columns = tuple[Lanes, Lanes, Lanes, Lanes]


@inlined
def angle_position(alpha: Lanes) -> Lanes:
    """Where α, within ±π, falls in the map from angle to cell."""
    return alpha * (ANGLE_BINS / (2.0 * pi)) + 0.5 * ANGLE_BINS


@inlined
def _locate(polar: Record, first: int, angle_bins: Rows, mach: Lanes) -> tuple[Rows, Lanes]:
    """The cells at the lowest Reynolds number, and the Mach number held within the table."""
    rows = advanced(load_indices(polar.first_row, first), through(polar.angle_cell, angle_bins), 1)
    if polar.mach_stride:
        mach = clamp(mach, polar.mach_range[0], polar.mach_range[1])
        mach_cells = through(polar.mach_cell, whole_parts(mach * (1.0 / MACH_BIN_WIDTH)))
        rows = advanced(rows, mach_cells, polar.mach_stride)
    return rows, mach


@inlined
def _locate_reynolds(polar: Record, rows: Rows, reynolds: Lanes) -> tuple[Rows, Lanes]:
    """The cells at the Reynolds number below, and the weight of those at the one above."""
    log_reynolds = logarithm(reynolds + TINY)
    below, weight = splat(0.0), splat(0.0)
    for i in range(polar.n_reynolds - 1):
        beyond = (log_reynolds - polar.log_reynolds[i]) * polar.log_reynolds_density[i]
        below, weight = where(beyond > 0.0, i, below), where(beyond > 0.0, beyond, weight)
    return advanced(rows, whole_parts(below), polar.reynolds_stride), clamp(weight, 0.0, 1.0)


@inlined
def _lines(polar: Record, offset: int, rows: Rows, mach: Lanes) -> Columns:
    """Intercept and slope in α of lift, then of drag."""
    a, b, c, d = gather_rows(address(polar.rows, offset), rows)
    if polar.mach_stride:
        da, db, dc, dd = gather_rows(address(polar.rows, offset + polar.mach_plane), rows)
        return a + mach * da, b + mach * db, c + mach * dc, d + mach * dd
    return a, b, c, d


@inlined
def _mixed(low: Columns, high: Columns, weight: Lanes) -> Columns:
    return (
        low[0] + weight * (high[0] - low[0]),
        low[1] + weight * (high[1] - low[1]),
        low[2] + weight * (high[2] - low[2]),
        low[3] + weight * (high[3] - low[3]),
    )


@inlined
def _reynolds(rotor: Record, flow: Record, first: int, speed: Lanes) -> Lanes:
    return speed * load(rotor.grid.chord, first) * flow.reynolds_scale


@inlined
def table_lines(rotor: Record, flow: Record, first: int, angle_bins: Rows, speed: Lanes) -> Columns:
    """The straight pieces of cl and cd against α that hold in these bins."""
    polar = rotor.polar
    rows, mach = _locate(polar, first, angle_bins, speed * flow.slowness)
    if polar.n_reynolds == 1:
        return _lines(polar, 0, rows, mach)
    rows, weight = _locate_reynolds(polar, rows, _reynolds(rotor, flow, first, speed))
    above = _lines(polar, 4 * polar.reynolds_stride, rows, mach)
    return _mixed(_lines(polar, 0, rows, mach), above, weight)


@inlined
def plain_lines(polar: Record, angle_bins: Rows) -> Columns:
    """`table_lines` where the whole rotor has one polar."""
    return gather_rows(polar.rows, through(polar.angle_cell, angle_bins))


@inlined
def along_lines(rotor: Record, flow: Record, first: int, lines: Columns, alpha: Lanes) -> Columns:
    lift, lift_slope, drag, drag_slope = lines
    share = load(rotor.grid.lift_share, first)
    cl = share * (lift + lift_slope * alpha)
    return cl, drag + drag_slope * alpha + flow.drag_add, share * lift_slope, drag_slope


@inlined
def coefficients(rotor: Record, flow: Record, first: int, alpha: Lanes, speed: Lanes) -> Columns:
    """cl, cd and their slopes in α, for eight elements from `first`. α is within ±π."""
    lines = table_lines(rotor, flow, first, whole_parts(angle_position(alpha)), speed)
    return along_lines(rotor, flow, first, lines, alpha)


@inlined
def pitching_moment(rotor: Record, flow: Record, first: int, alpha: Lanes, speed: Lanes) -> Lanes:
    """cm about the quarter chord, nose up. Zero unless the rotor was packed with it."""
    polar = rotor.polar
    if not polar.moment_plane:
        return splat(0.0)
    rows, mach = _locate(polar, first, whole_parts(angle_position(alpha)), speed * flow.slowness)
    rows, weight = _locate_reynolds(polar, rows, _reynolds(rotor, flow, first, speed))
    low = gather_rows(address(polar.rows, polar.moment_plane), rows)
    high = gather_rows(address(polar.rows, polar.moment_plane + 4 * polar.reynolds_stride), rows)
    a, b, c, d = _mixed(low, high, weight)
    return a + b * alpha + mach * (c + d * alpha)
