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
from .lane_math import TINY, clamp, logarithm, nearest_whole
from .lanes import load, splat
from .memory import address

Rows = Any  # a whole number for each lane
Columns = tuple[Lanes, Lanes, Lanes, Lanes]


@inlined
def angle_position(alpha: Lanes) -> Lanes:
    """Where α, within ±π, falls in the map from angle to cell."""
    return alpha * (ANGLE_BINS / (2.0 * pi)) + 0.5 * ANGLE_BINS


@inlined
def mach_position(polar: Record, flow: Record, speed: Lanes) -> tuple[Lanes, Lanes]:
    """The Mach number, held within the table, and where it falls in the map to cells."""
    mach = clamp(speed * flow.slowness, polar.mach_range[0], polar.mach_range[1])
    return mach, mach * (1.0 / MACH_BIN_WIDTH)


@inlined
def reynolds_position(rotor: Record, flow: Record, first: int, speed: Lanes) -> tuple[Lanes, Lanes]:
    """The weight of the table above the Reynolds number, and the number of the one below."""
    polar, position = rotor.polar, splat(0.0)
    if polar.n_reynolds == 1:
        return position, position
    log_reynolds = logarithm(speed * load(rotor.grid.chord, first) * flow.reynolds_scale + TINY)
    for i in range(polar.n_reynolds - 1):
        beyond = (log_reynolds - polar.log_reynolds[i]) * polar.log_reynolds_density[i]
        position += clamp(beyond, 0.0, 1.0)
    below = clamp(nearest_whole(position - 0.5), 0.0, polar.n_reynolds - 2.0)
    return position - below, below


@inlined
def cell_rows(polar: Record, first: int, angle_bins: Rows, mach_bins: Rows, below: Rows) -> Rows:
    rows = advanced(load_indices(polar.first_row, first), through(polar.angle_cell, angle_bins), 1)
    if polar.mach_stride:
        rows = advanced(rows, through(polar.mach_cell, mach_bins), polar.mach_stride)
    return advanced(rows, below, polar.reynolds_stride) if polar.reynolds_stride else rows


@inlined
def _locate(
    rotor: Record, flow: Record, first: int, alpha: Lanes, speed: Lanes
) -> tuple[Rows, Lanes, Lanes]:
    mach, mach_bins = mach_position(rotor.polar, flow, speed)
    weight, below = reynolds_position(rotor, flow, first, speed)
    bins = whole_parts(angle_position(alpha)), whole_parts(mach_bins), whole_parts(below)
    return cell_rows(rotor.polar, first, *bins), mach, weight


@inlined
def _lines(polar: Record, offset: int, rows: Rows, mach: Lanes) -> Columns:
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
def table_lines(polar: Record, rows: Rows, mach: Lanes, weight: Lanes) -> Columns:
    """Intercept and slope in α of cl, then of cd, in these cells."""
    below = _lines(polar, 0, rows, mach)
    if not polar.reynolds_stride:
        return below
    return _mixed(below, _lines(polar, 4 * polar.reynolds_stride, rows, mach), weight)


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
    if rotor.polar.plain:
        lines = plain_lines(rotor.polar, whole_parts(angle_position(alpha)))
    else:
        lines = table_lines(rotor.polar, *_locate(rotor, flow, first, alpha, speed))
    return along_lines(rotor, flow, first, lines, alpha)


@inlined
def pitching_moment(rotor: Record, flow: Record, first: int, alpha: Lanes, speed: Lanes) -> Lanes:
    """cm about the quarter chord, nose up. Zero unless the rotor was packed with it."""
    polar = rotor.polar
    if not polar.moment_plane:
        return splat(0.0)
    rows, mach, weight = _locate(rotor, flow, first, alpha, speed)
    low = gather_rows(address(polar.rows, polar.moment_plane), rows)
    high = gather_rows(address(polar.rows, polar.moment_plane + 4 * polar.reynolds_stride), rows)
    a, b, c, d = _mixed(low, high, weight)
    return a + b * alpha + mach * (c + d * alpha)
