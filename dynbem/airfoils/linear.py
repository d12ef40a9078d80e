"""The linear polar: exact up to its stall angle, then blended to a flat plate."""

import numpy as np

from . import flat_plate
from .flat_plate import smoothstep
from .polars import Curve, Polars

ROUNDING_DEG = 1.0
"""The lift slope dies away over this angle past stall."""
LIFT_BLEND_DEG = 70.0
"""Wide, because a sharp loss of lift gives the quasi-static model several roots."""
DRAG_BLEND_DEG = 25.0


def linear_polars(cl0: float, slope_per_rad: float, cd0: float, stall_deg: float) -> Polars:
    """Lift is exactly odd in angle where `cl0` is zero, and drag is always even."""
    stalled = flat_plate.ANGLES_DEG[stall_deg < flat_plate.ANGLES_DEG]
    half = np.concatenate([[stall_deg], stalled])
    alpha = np.concatenate([-half[::-1], [0.0], half])
    size, sign = np.abs(alpha), np.sign(alpha)

    past_stall = np.maximum(size - stall_deg, 0.0)
    lifting_deg = np.minimum(size, stall_deg) + ROUNDING_DEG * np.tanh(past_stall / ROUNDING_DEG)
    attached = cl0 + sign * slope_per_rad * np.radians(lifting_deg)
    plate = smoothstep(size, stall_deg, min(stall_deg + LIFT_BLEND_DEG, 180.0))
    cl = (1 - plate) * attached + plate * sign * flat_plate.lift(size)
    cd = cd0 + smoothstep(past_stall, 0.0, DRAG_BLEND_DEG) * flat_plate.drag(size)
    curves = Curve("cl", 0.0, 0.0, alpha, cl), Curve("cd", 0.0, 0.0, alpha, cd)
    return Polars("the linear polar", curves)
