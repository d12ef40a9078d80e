"""The `airfoil` section: where the polars come from."""

from typing import Any

from .section import NearbyFile, NonNegative, Positive, Section


class Airfoil(Section):
    """Lift and drag of the blade sections."""

    CL0: float | None = None
    """Linear polar: lift coefficient at zero angle of attack."""
    CL_alpha_per_rad: NonNegative | None = None
    """Linear polar: lift slope."""
    CD0: NonNegative | None = None
    """Linear polar: drag coefficient up to stall."""
    alpha_stall_deg: Positive | None = None
    """Linear polar: the law is exact up to this angle, then blends to a flat plate."""
    polar_csv: NearbyFile | None = None
    """A table of angle, cl and cd. Wins over the linear polar."""
    profile_drag_add: float = 0.0
    """Added to every drag coefficient."""

    designation: Any = None
    source: Any = None
    Re_design: Any = None
    Re_operating: Any = None
    CD_structural: Any = None
