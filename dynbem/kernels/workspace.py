"""The layout of the scratch memory in which one evaluation passes results from kernel to kernel.

Everything here is in shaft axes as a counter-clockwise rotor sees them. Loads are per unit of air
density, so that the inflow stays defined in a vacuum.
"""

import numpy as np

from .compiling import Record, inlined
from .constants import F8, MAX_AZIMUTHS, MAX_ELEMENTS
from .lanes import WIDTH
from .memory import address, slots, viewer

# The operating point.
FLOW = np.dtype(
    [
        ("shaft_to_world", F8, (3, 3)),  # not mirrored
        ("air", F8, 3),  # relative to the hub; z is the climb speed
        ("rate", F8, 3),
        ("edge_speed", F8),
        ("air_speed", F8),
        ("omega", F8),
        ("rho", F8),
        ("slowness", F8),  # one over the speed of sound
        ("reynolds_scale", F8),  # Reynolds number per unit of speed and of chord as packed
        ("height", F8),
        ("command", F8, 3),  # mean, cosine and sine of the swashplate's pitch
        ("pitch", F8, 3),  # the same, after the stabiliser bar and the servo-flap
        ("motor_torque", F8),
        ("chord_scale", F8),
        ("drag_add", F8),
        ("ground_gain", F8),
        ("flap_inertia", F8),
    ]
)

# What passes between an inflow model and the blades.
DISC = np.dtype(
    [
        ("induced", F8, MAX_ELEMENTS),  # as the blades see it, before the gradient
        ("annulus_load", F8, MAX_ELEMENTS),  # azimuth mean of thrust per unit area and density
        ("annulus_speed", F8, MAX_ELEMENTS),  # azimuth mean of the section's air speed
        ("balanced", F8, MAX_ELEMENTS),  # Øye's quasi-static induced velocity
        ("gradient", F8, 2),  # of induced velocity, per metre of r cos ψ and r sin ψ
        ("induced_mean", F8),
        ("ground_factor", F8),
        ("thrust", F8),
        ("moment", F8, 2),  # of the thrust about the hub: roll right, nose up
        ("torque", F8),
        ("force", F8, 2),  # in the hub plane
        ("hub_moment", F8, 2),  # what reaches the airframe; in N·m, since inertia is part of it
        ("beta", F8, 3),  # mean, cosine and sine of the flap angle
        ("flap_moment", F8, 3),  # the same of one blade's aerodynamic moment about its hinge
        ("flap_slopes", F8, (3, 3)),  # its change with `beta`
    ]
)

# A blade's motion at each azimuth. At radius r, v_t = (Ω - r_z) r + tangential, and
# v_a = induced velocity + axial + r axial_gradient. `lean` is the in-plane part of a unit thrust.
_BY_AZIMUTH = ("tangential", "radial", "axial", "axial_gradient", "pitch", "lean_x", "lean_y")
AZIMUTHS = np.dtype([*((name, F8, MAX_AZIMUTHS) for name in _BY_AZIMUTH), ("steepest_pitch", F8)])

# Eight neighbouring elements at one azimuth. Forces are per unit of ½ρ c dr.
PATCH = np.dtype(
    [
        (name, F8, WIDTH)
        for name in (
            *("v_t", "v_a", "alpha", "angle_bin", "speed", "thrust", "drag"),
            *("mach", "mach_bin", "reynolds_weight", "reynolds_bin"),
            *("thrust_by_axial", "thrust_by_pitch", "drag_by_axial", "drag_by_pitch"),
            *(
                "induced",
                "swirl",
                "induced_by_axial",
                "induced_by_pitch",
            ),  # of the quasi-static model
        )
    ]
)
PATCH_SLOTS = slots(PATCH)

WORK = np.dtype(
    [
        ("disc", DISC),
        ("azimuths", AZIMUTHS),
        ("flow", FLOW),
        ("padding", F8, -sum(map(slots, (DISC, AZIMUTHS, FLOW))) % WIDTH),  # aligns the patches
        ("patches", F8, 1),  # open-ended: a patch for each group of elements and azimuth follows
    ]
)

as_work = viewer(WORK)
_as_patch = viewer(PATCH)


@inlined
def next_patch(patch: Record, azimuths: int) -> Record:
    """The same elements, so many azimuths on."""
    return _as_patch(address(patch, azimuths * PATCH_SLOTS))


@inlined
def patch_at(rotor: Record, work: Record, first: int, azimuth: int) -> Record:
    """The patch whose innermost element is `first`."""
    index = (first >> 3) * rotor.grid.n_azimuths + azimuth
    return _as_patch(address(work.patches, index * PATCH_SLOTS))


def patch_slots(n_elements: int, n_azimuths: int) -> int:
    """How many float64s must follow the work record."""
    return -(-n_elements // WIDTH) * n_azimuths * PATCH_SLOTS
