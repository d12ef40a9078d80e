"""The `flap` and `hub` sections: how the blades are held, and how they move."""

from typing import Literal

from pydantic import Field

from .section import NonNegative, Positive, Section


class Flap(Section):
    """Makes the blades flap."""

    I_blade_flap_kgm2: Positive | None = None
    """Inertia of one blade about its flap hinge. Derived from the hub's blade mass if left out."""
    omega_nr_rad_s: NonNegative = 0.0
    """Flap frequency with the rotor stopped: the root spring."""
    feedback: bool = True
    """False leaves the elements unaware of the flapping, which under-tilts a hinged rotor."""


class BellBar(Section):
    """A stabiliser bar, which lags the shaft and feeds its tilt into the cyclic."""

    mixing_ratio: NonNegative
    """Cyclic pitch per unit of bar tilt."""
    time_constant_s: Positive
    """How slowly the bar follows the shaft."""


class Hub(Section):
    """The hinges and the blades' mass."""

    type: Literal["articulated", "hingeless", "teetering", "simple"] = "articulated"
    """`teetering` is a two-blade seesaw; in `simple` all blades share one flap angle."""
    blade_motion: Literal["quasi_static", "individual"] = "quasi_static"
    """Solve for the steady flapping of the disc, or follow each blade in time."""
    precone_deg: float = 0.0
    """Built-in coning: the rest angle of a flap spring, and the coning of a seesaw."""
    hinge_offset_fraction: float = Field(0.0, ge=0, lt=0.5)
    """Shaft to flap hinge, over the radius."""
    flap_stop_up_deg: float = Field(30.0, gt=0, le=60)
    """Highest flap angle. For a seesaw, the greatest teeter angle either way."""
    flap_stop_down_deg: float = Field(30.0, ge=0, le=60)
    """Lowest flap angle, below the hub plane."""
    pitch_flap_coupling_deg: float = Field(0.0, gt=-80, lt=80)
    """The angle δ3: flapping up by β takes β tan δ3 off the pitch."""
    bell_bar: BellBar | None = None
