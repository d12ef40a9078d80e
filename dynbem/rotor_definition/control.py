"""The `control` and `mount` sections: from sticks to blade pitch, and from airframe to shaft."""

from typing import Annotated, Any, Literal

from pydantic import Field

from .section import Degrees, Section

Travel = Annotated[float, Field(ge=0, le=90)]


class CyclicKinematics(Section):
    """Swashplate travel and linkage, in place of the simple cyclic ranges."""

    tilt_forward_deg: Travel
    """Swashplate tilt at full forward stick."""
    tilt_aft_deg: Travel
    """Swashplate tilt at full aft stick."""
    tilt_right_deg: Travel
    """Swashplate tilt at full right stick."""
    tilt_left_deg: Travel
    """Swashplate tilt at full left stick."""
    linkage: tuple[tuple[float, float], tuple[float, float]] = ((1.0, 0.0), (0.0, 1.0))
    """Rows give `tilt_lon` and `tilt_lat` per unit of forward and right swashplate tilt."""


class Control(Section):
    """The swashplate, and the rigging that `--stick` uses."""

    swashplate_pitch_gain_rad: float = Field(1.0, ge=-100, le=100)
    """Cyclic pitch per radian of tilt."""
    swashplate_phase_deg: Degrees | None = None
    """Forward tilt is nose-down at 0 if rigid and at -90 if hinged. Defaults to whichever fits."""
    collective_min_deg: Degrees | None = None
    """Pitch at the reference radius with the lever down."""
    collective_max_deg: Degrees | None = None
    """Pitch at the reference radius with the lever up."""
    cyclic_lon_deg: Travel = 0.0
    """Longitudinal tilt at full stick."""
    cyclic_lon_forward_deg: Travel = 0.0
    """Tilt at full forward stick, if more. The gearing round centre stays the same."""
    cyclic_lat_deg: Travel = 0.0
    """Lateral tilt at full stick."""
    cyclic_lon_sign: Literal[1, -1] = 1
    """-1 reverses the longitudinal stick."""
    cyclic_lat_sign: Literal[1, -1] = 1
    """-1 reverses the lateral stick."""
    cyclic_kinematics: CyclicKinematics | None = None
    """Replaces the three cyclic ranges."""

    axle_attachment_length_m: Any = None
    K_cyc: Any = None
    servo_slew_rate_deg_s: Any = None
    servo_travel_deg: Any = None
    kaman_flap: Any = None


class Mount(Section):
    """How the shaft sits in the airframe. With it, `R_hub` and the rates are the airframe's."""

    shaft_axis: tuple[float, float, float] = (0.0, 0.0, -1.0)
    """Direction of positive thrust, in forward-right-down axes."""
    shaft_tilt_deg: Degrees = 0.0
    """A further forward lean of the shaft, about the airframe's y axis."""
