"""The sweep over azimuth and radius in a given inflow: where nearly all the time goes.

It is `element.incidence` and `element.section_forces`, cut into stages. Each stage is a long chain
of dependent instructions, and the processor can overlap only chains that sit close together.
"""

from math import pi

from .azimuths import blade_velocity
from .compiling import Lanes, Record, inlined, kernel
from .disc_sums import added, close_ring, empty_ring
from .element import acting_speed, force_slopes, resolved
from .gathering import WHOLE_PART_SHIFT, load_whole_parts
from .lane_math import doubled_arctangent, half_tangent, magnitude, unfolded, wrapped
from .lanes import WIDTH, any_of, load, store, where
from .polar import (
    Columns,
    along_lines,
    angle_position,
    cell_rows,
    mach_position,
    plain_lines,
    reynolds_position,
    table_lines,
)
from .workspace import next_patch, patch_at

LEAD = 2  # azimuths by which the root and division run ahead of the arctangent


@inlined
def start_incidence(patch: Record, v_t: Lanes, v_a: Lanes) -> None:
    speed = magnitude(v_t, v_a)
    store(patch.v_t, 0, v_t)
    store(patch.v_a, 0, v_a)
    store(patch.speed, 0, speed)
    store(patch.alpha, 0, half_tangent(v_a, v_t, speed))


@inlined
def finish_incidence(patch: Record, pitch: Lanes, least_v_t: Lanes) -> None:
    v_t, inflow_angle = load(patch.v_t, 0), doubled_arctangent(load(patch.alpha, 0))
    alpha = pitch - inflow_angle
    if any_of(v_t < least_v_t):
        alpha = wrapped(pitch - unfolded(inflow_angle, v_t))
    store(patch.alpha, 0, alpha)
    store(patch.angle_bin, 0, angle_position(alpha) + WHOLE_PART_SHIFT)


@inlined
def _incidences(rotor: Record, work: Record, first: int, stride: int) -> None:
    r, twist = load(rotor.grid.r, first), load(rotor.grid.twist, first)
    induced, start = load(work.disc.induced, first), patch_at(rotor, work, first, 0)
    # α can leave ±π only in reverse flow, or if the pitch passes a right angle.
    least_v_t = where(abs(twist) + work.azimuths.steepest_pitch < 0.5 * pi, 0.0, 1e300)
    count, k = rotor.grid.n_azimuths, 0
    while k < count + LEAD * stride:
        if k < count:
            v_t, v_a = blade_velocity(work, r, k)
            start_incidence(next_patch(start, k), v_t, v_a + induced)
        behind = k - LEAD * stride
        if behind >= 0:
            pitch = twist + work.azimuths.pitch[behind]
            finish_incidence(next_patch(start, behind), pitch, least_v_t)
        k += stride


@inlined
def place_in_deck(rotor: Record, flow: Record, first: int, patch: Record) -> None:
    mach, mach_bin = mach_position(rotor.polar, flow, load(patch.speed, 0))
    weight, below = reynolds_position(rotor, flow, first, load(patch.speed, 0))
    store(patch.mach, 0, mach)
    store(patch.mach_bin, 0, mach_bin + WHOLE_PART_SHIFT)
    store(patch.reynolds_weight, 0, weight)
    store(patch.reynolds_bin, 0, below + WHOLE_PART_SHIFT)


@inlined
def _place_in_decks(rotor: Record, work: Record, first: int, stride: int) -> None:
    start, count, k = patch_at(rotor, work, first, 0), rotor.grid.n_azimuths, 0
    while k < count:
        place_in_deck(rotor, work.flow, first, next_patch(start, k))
        k += stride


@inlined
def _deck_lines(polar: Record, first: int, patch: Record) -> Columns:
    angle_bins, mach_bins = load_whole_parts(patch.angle_bin), load_whole_parts(patch.mach_bin)
    rows = cell_rows(polar, first, angle_bins, mach_bins, load_whole_parts(patch.reynolds_bin))
    return table_lines(polar, rows, load(patch.mach, 0), load(patch.reynolds_weight, 0))


@inlined
def patch_forces(
    rotor: Record, work: Record, first: int, patch: Record, with_slopes: bool, plain: bool
) -> None:
    speed = load(patch.speed, 0)
    if plain:
        lines, acting = plain_lines(rotor.polar, load_whole_parts(patch.angle_bin)), speed
    else:
        lines = _deck_lines(rotor.polar, first, patch)
        acting = acting_speed(rotor, load(patch.v_t, 0), speed)
    found = along_lines(rotor, work.flow, first, lines, load(patch.alpha, 0))
    v_t, v_a = load(patch.v_t, 0), load(patch.v_a, 0)
    thrust, drag, scaled = resolved(v_t, v_a, acting, found)
    store(patch.thrust, 0, thrust)
    store(patch.drag, 0, drag)
    if with_slopes:
        thrust_by, drag_by = force_slopes(v_t, v_a, speed, thrust, drag, scaled)
        store(patch.thrust_by_axial, 0, thrust_by[1])
        store(patch.thrust_by_pitch, 0, thrust_by[2])
        store(patch.drag_by_axial, 0, drag_by[1])
        store(patch.drag_by_pitch, 0, drag_by[2])


@inlined
def _forces(
    rotor: Record, work: Record, first: int, stride: int, with_slopes: bool, plain: bool
) -> None:
    start, count, k = patch_at(rotor, work, first, 0), rotor.grid.n_azimuths, 0
    while k < count:
        patch_forces(rotor, work, first, next_patch(start, k), with_slopes, plain)
        k += stride


@inlined
def is_plain(rotor: Record) -> bool:
    return rotor.polar.plain != 0 and not rotor.grid.zero_reverse_flow


@kernel
def sweep(rotor: Record, work: Record, stride: int, with_slopes: bool) -> None:
    """Fill the patches at every `stride`-th azimuth with their forces."""
    plain = is_plain(rotor)
    for first in range(0, rotor.grid.n_elements, WIDTH):
        _incidences(rotor, work, first, stride)
        if plain:  # a constant flag gives the common case a loop of its own
            _forces(rotor, work, first, stride, with_slopes, True)
        else:
            _place_in_decks(rotor, work, first, stride)
            _forces(rotor, work, first, stride, with_slopes, False)


@kernel
def sweep_and_sum(rotor: Record, work: Record) -> None:
    """`sweep` and `sum_loads` in one pass, for a rigid rotor of which `is_plain` holds."""
    for first in range(0, rotor.grid.n_elements, WIDTH):
        _incidences(rotor, work, first, 1)
        ring, start = empty_ring(), patch_at(rotor, work, first, 0)
        for k in range(rotor.grid.n_azimuths):
            patch_forces(rotor, work, first, next_patch(start, k), False, True)
            ring = added(ring, rotor, work, k, next_patch(start, k), False)
        close_ring(ring, rotor, work, first)
