"""The flap hinge's constants, derived from the `flap` and `hub` sections."""

from dataclasses import dataclass
from math import radians, tan

from .hub import Flap, Hub
from .schema import RotorDefinition


@dataclass(frozen=True)
class FlapHinge:
    """One blade's flap hinge. Moments are about the hinge, angles in radians, positive up."""

    inertia_kgm2: float
    static_moment_kgm: float
    offset_m: float
    spring_frequency_rad_s: float
    precone: float
    stop_up: float
    stop_down: float
    pitch_coupling: float
    teetering: bool
    coning_only: bool
    feedback: bool


def flap_hinge(definition: RotorDefinition) -> FlapHinge | None:
    """The hinge, or None for a rigid rotor."""
    if definition.flap is None and definition.hub is None:
        return None
    flap, hub = definition.flap or Flap(), definition.hub or Hub()
    radius = definition.rotor.radius_m
    offset = hub.hinge_offset_fraction * radius
    inertia = flap.I_blade_flap_kgm2
    assert inertia is not None
    precone, up = radians(hub.precone_deg), radians(hub.flap_stop_up_deg)
    teetering = hub.type == "teetering"
    return FlapHinge(
        inertia_kgm2=inertia,
        static_moment_kgm=1.5 * inertia / (radius - offset),  # a uniform blade
        offset_m=offset,
        spring_frequency_rad_s=flap.omega_nr_rad_s,
        precone=precone,
        stop_up=precone + up if teetering else up,
        stop_down=precone - up if teetering else -radians(hub.flap_stop_down_deg),
        pitch_coupling=tan(radians(hub.pitch_flap_coupling_deg)),
        teetering=teetering,
        coning_only=hub.type == "simple",
        feedback=flap.feedback,
    )
