"""The `pitch_actuation` section."""

from .section import NonNegative, Positive, Section


class TrailingFlap(Section):
    """The flap that twists the blade."""

    C_M_delta_per_rad: float
    """Section pitching moment per radian of flap, nose up."""
    r_inner_m: NonNegative
    """Inner end."""
    r_outer_m: Positive
    """Outer end."""


class ServoFlap(Section):
    """A free-feathering blade. Collective and cyclic then command the flap."""

    I_theta_kgm2: Positive
    """Inertia of one blade about its feathering axis."""
    damper_Nms_per_rad: NonNegative
    """Feathering damper."""
    ac_offset_m: float = 0.0
    """Aerodynamic centre aft of the feathering axis."""
    blade_Cm_AC: float = 0.0
    """Section pitching moment with the flap neutral."""
    flap: TrailingFlap


class PitchActuation(Section):
    """Left out, the swashplate sets the pitch directly."""

    servoflap: ServoFlap | None = None
