"""The flat plate that every polar tends to beyond stall, and the angles at which we tabulate it."""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

BROADSIDE_DRAG = 2.0
"""Drag coefficient of a two-dimensional plate at 90°."""

ANGLES_DEG = np.concatenate(
    [np.arange(0, 30.0), np.arange(30, 60, 2.5), np.arange(60, 165.0, 5), np.arange(165, 181, 2.5)]
)
"""Few and round, since the kernels' table holds the angles of all the blade's polars."""


def smoothstep(x: Array, start: float, end: float) -> Array:
    """From 0 at `start` to 1 at `end`, with no slope at either."""
    t = np.clip((x - start) / (end - start), 0.0, 1.0)
    return t * t * (3 - 2 * t)


def lift(alpha_deg: Array | float) -> Array:
    return np.asarray(BROADSIDE_DRAG / 2 * np.sin(np.radians(2 * alpha_deg)).round(15))


def drag(alpha_deg: Array | float) -> Array:
    return np.asarray(BROADSIDE_DRAG * np.sin(np.radians(alpha_deg)) ** 2)


def moment(alpha_deg: Array) -> Array:
    """About the quarter chord, as the centre of pressure moves from there to three quarters."""
    return -BROADSIDE_DRAG * np.sin(np.radians(alpha_deg)) * np.abs(alpha_deg) / 360
