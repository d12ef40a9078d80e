"""Extending a curve to ±180° by the method of Viterna and Corrigan.

Their lift and drag are a flat plate's, plus a term that matches the table at stall and is gone
at 90°. We leave the table along its tangent and blend into their curve, so there is no corner.
Each side is worked out as if it were the positive one.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from . import flat_plate
from .flat_plate import Array, smoothstep
from .polars import NEARLY_REVERSED_DEG, Curve

# A table that ends in attached flow is first carried on along its tangent to an assumed stall.
STALL_LIFT = 1.1
EARLIEST_STALL_DEG = 5.0
LATEST_STALL_DEG = 10.0
TANGENT_SPAN_DEG = 2.0
MAX_SLOPE_PER_DEG = 0.2
BLEND_DEG = 6.0
# Viterna's matching term is singular at 90°, so a table that ends near there fades to the plate.
LAST_MATCH_DEG = 60.0
FADE_DEG = 30.0
# With the trailing edge first, a section stalls early and has more drag.
REVERSED_STALL_DEG = 10.0
REVERSED_STALL_LIFT = 0.7
REVERSED_DRAG = 0.02


class _End(NamedTuple):
    """Where a table stops."""

    alpha_deg: float
    value: float
    slope_per_deg: float

    def tangent(self, alpha_deg: Array | float) -> Array:
        return np.asarray(self.value + self.slope_per_deg * (alpha_deg - self.alpha_deg))


def extended(curve: Curve) -> Curve:
    """The curve from -180° to 180°, equal at both. It must have angles on both sides of zero."""
    below, above = reflected(_extension(reflected(curve))), _extension(curve)
    alpha = np.concatenate([below.alpha_deg, curve.alpha_deg, above.alpha_deg])
    values = np.concatenate([below.values, curve.values, above.values])
    # The angles ±180° are one, which lies between the last point and the first.
    before, after = 180 - alpha[-1], alpha[0] + 180
    part = before / (before + after) if before + after else 0.5
    seam = (1 - part) * values[-1] + part * values[0]
    inside = np.abs(alpha) < 180
    return replace(
        curve,
        alpha_deg=np.concatenate([[-180.0], alpha[inside], [180.0]]),
        values=np.concatenate([[seam], values[inside], [seam]]),
    )


def reflected(curve: Curve) -> Curve:
    """The curve of the same section upside down."""
    sign = 1.0 if curve.coefficient == "cd" else -1.0
    return replace(curve, alpha_deg=-curve.alpha_deg[::-1], values=sign * curve.values[::-1])


def _extension(curve: Curve) -> Curve:
    """The points to add between the curve's greatest angle and 180°."""
    last, value = curve.alpha_deg[-1], curve.values[-1]
    if last >= NEARLY_REVERSED_DEG:
        return replace(curve, alpha_deg=np.empty(0), values=np.empty(0))
    span = min(TANGENT_SPAN_DEG, last - curve.alpha_deg[0])
    slope = (value - float(curve.at(last - span))) / span
    end = _End(last, value, np.clip(slope, -MAX_SLOPE_PER_DEG, MAX_SLOPE_PER_DEG))
    alpha = flat_plate.ANGLES_DEG[:-1]
    alpha = alpha[alpha > last]
    if curve.coefficient == "cl":
        values = _lift(alpha, end)
    elif curve.coefficient == "cd":
        values = _drag(alpha, end, least=curve.values.min())
    else:
        values = _faded(alpha, end, flat_plate.moment(np.append(alpha, last)))
    return replace(curve, alpha_deg=alpha, values=values)


def _lift(alpha: Array, end: _End) -> Array:
    if end.alpha_deg > LAST_MATCH_DEG:
        return _faded(alpha, end, _separated_lift(np.append(alpha, end.alpha_deg)))
    stall = end.alpha_deg
    if stall < LATEST_STALL_DEG:
        end = end._replace(slope_per_deg=max(end.slope_per_deg, 1e-9))
        reached = end.alpha_deg + (STALL_LIFT - end.value) / end.slope_per_deg
        stall = max(stall, np.clip(reached, EARLIEST_STALL_DEG, LATEST_STALL_DEG))
    # Matched at a few degrees, Viterna's lift would fall off a cliff.
    matched = max(stall, LATEST_STALL_DEG)
    forward = _viterna_lift(np.maximum(alpha, matched), matched, float(end.tangent(stall)))
    stalled = np.where(alpha < 90, forward, _separated_lift(alpha))
    return _leaving(alpha, end, stalled, stall, matched + BLEND_DEG)


def _drag(alpha: Array, end: _End, least: float) -> Array:
    def plate(angle: Array) -> Array:
        rear = np.maximum(-np.cos(np.radians(angle)), 0.0)
        return flat_plate.drag(angle) + max(least, REVERSED_DRAG) * rear

    if end.alpha_deg > LAST_MATCH_DEG:
        return np.maximum(_faded(alpha, end, plate(np.append(alpha, end.alpha_deg))), least)
    end = end._replace(slope_per_deg=max(end.slope_per_deg, 0.0))
    stall = max(end.alpha_deg, LATEST_STALL_DEG)
    match = (end.tangent(stall) - flat_plate.drag(stall)) / np.cos(np.radians(stall))
    viterna = plate(alpha) + match * np.maximum(np.cos(np.radians(alpha)), 0.0)
    return np.maximum(_leaving(alpha, end, viterna, stall, stall + BLEND_DEG), least)


def _viterna_lift(alpha: Array, stall_deg: float, stall_lift: float) -> Array:
    def shape(angle_deg: Array | float) -> Array:
        angle = np.radians(angle_deg)
        return np.asarray(np.cos(angle) ** 2 / np.sin(angle))

    match = (stall_lift - flat_plate.lift(stall_deg)) / shape(stall_deg)
    return flat_plate.lift(alpha) + match * shape(alpha)


def _separated_lift(alpha: Array) -> Array:
    """A plate up to 90°; beyond, a section that flies backwards."""
    backwards = np.minimum(180 - alpha, 90.0)
    stalled = _viterna_lift(backwards, REVERSED_STALL_DEG, REVERSED_STALL_LIFT)
    attached = _End(0.0, 0.0, REVERSED_STALL_LIFT / REVERSED_STALL_DEG)
    start = REVERSED_STALL_DEG - BLEND_DEG / 2
    rear = -_leaving(backwards, attached, stalled, start, start + BLEND_DEG)
    return np.where(alpha < 90, flat_plate.lift(alpha), rear)


def _leaving(alpha: Array, end: _End, stalled: Array, from_deg: float, to_deg: float) -> Array:
    """The table's tangent, blended into the values `stalled` between two angles."""
    weight = smoothstep(alpha, from_deg, to_deg)
    return (1 - weight) * end.tangent(alpha) + weight * stalled


def _faded(alpha: Array, end: _End, plate: Array) -> Array:
    """`plate`, whose extra last value is at the table's end, plus the fading gap to the table."""
    gone = min(end.alpha_deg + FADE_DEG, 180.0)
    return plate[:-1] + (end.value - plate[-1]) * (1 - smoothstep(alpha, end.alpha_deg, gone))
