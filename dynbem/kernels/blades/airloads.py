"""The air's load on each blade, and its sum over the rotor."""

from math import pi

from ..compiling import Lanes, Pointer, Record, inlined, kernel
from ..element import incidence, section_forces
from ..lanes import WIDTH, load, splat, store, total
from ..polar import pitching_moment
from .kinematics import element_flow

PITCH_DAMPING = 0.25 * pi  # of a thin airfoil about its quarter chord: -cm per unit of c θ̇ / U


@inlined
def _twisting_moment(
    blades: Record, work: Record, k: int, first: int, speed: Lanes, alpha: Lanes, thrust: Lanes
) -> Lanes:
    """The sections' share of the torsion mode's moment, per unit of ½ρ c dr."""
    chord = load(blades.rotor.grid.chord, first) * work.flow.chord_scale
    shape = load(blades.torsion_shape, first)
    camber = speed * pitching_moment(blades.rotor, work.flow, first, alpha, speed)
    damping = chord * shape * (PITCH_DAMPING * work.torsion.rate[k])
    return shape * chord * (speed * (camber - damping) + blades.torsion_arm * thrust)


@inlined
def _load_blade(
    blades: Record, work: Record, k: int, down: Pointer, swirl: Pointer, stride: int
) -> None:
    rotor, flow, disc, loads = blades.rotor, work.flow, work.disc, work.airloads
    grid, scale, per_blade = rotor.grid, 0.5 * flow.chord_scale, 1.0 / rotor.grid.n_blades
    gradient = disc.gradient[0] * work.places.cos[k] + disc.gradient[1] * work.places.sin[k]
    thrust = thrust_moment = drag = torque = bending = lean = twisting = splat(0.0)
    for first in range(0, grid.n_elements, WIDTH):
        r, area = load(grid.r, first), load(grid.area, first) * scale
        v_t, v_a, pitch = element_flow(blades, work, k, first)
        v_a += load(down, k * stride + first)
        if stride:
            v_t -= load(swirl, k * stride + first)
        else:
            v_a += r * gradient
        speed, alpha = incidence(v_t, v_a, pitch)
        d_thrust, d_drag, _ = section_forces(rotor, flow, first, v_t, v_a, speed, alpha)
        loading = load(grid.loading, first) * (flow.chord_scale * per_blade)
        store(disc.annulus_load, first, load(disc.annulus_load, first) + loading * d_thrust)
        store(disc.annulus_speed, first, load(disc.annulus_speed, first) + speed * per_blade)
        if blades.torsion.count:
            twisting += area * _twisting_moment(blades, work, k, first, speed, alpha, d_thrust)
        d_thrust, d_drag = area * d_thrust, area * d_drag
        thrust, thrust_moment = thrust + d_thrust, thrust_moment + r * d_thrust
        drag, torque = drag + d_drag, torque + r * d_drag
        if blades.bending.count:
            bending += load(blades.bending_shape, first) * d_thrust
            lean += load(blades.bending_slope, first) * d_thrust
    loads.thrust[k], loads.thrust_moment[k] = total(thrust), total(thrust_moment)
    loads.drag[k], loads.torque[k] = total(drag), total(torque)
    loads.lean[k] = loads.thrust[k] * work.flap.angle[k]
    if blades.bending.count:
        loads.lean[k] += total(lean) * work.bending.angle[k]
        work.bending.moment[k] = flow.rho * total(bending)
    if blades.torsion.count:
        work.torsion.moment[k] = flow.rho * total(twisting)


@inlined
def _sum_blades(blades: Record, work: Record) -> None:
    disc, at, loads = work.disc, work.places, work.airloads
    thrust = torque = roll = pitch = force_x = force_y = 0.0
    for k in range(blades.rotor.grid.n_blades):
        sin, cos, moment = at.sin[k], at.cos[k], loads.thrust_moment[k]
        thrust, torque = thrust + loads.thrust[k], torque + loads.torque[k]
        roll, pitch = roll + moment * sin, pitch + moment * cos
        force_x += loads.drag[k] * sin - loads.lean[k] * cos
        force_y += loads.drag[k] * cos + loads.lean[k] * sin
    disc.thrust, disc.torque = thrust, torque
    disc.moment[0], disc.moment[1] = roll, pitch
    disc.force[0], disc.force[1] = force_x, force_y


@kernel
def load_blades(blades: Record, work: Record, down: Pointer, swirl: Pointer, stride: int) -> None:
    """Fill `work.airloads` and the loads of `work.disc`.

    At element `i` of blade `k`, `down[k * stride + i]` adds to `v_a` and the same of `swirl` comes
    off `v_t`; both are padded to whole lanes. A stride of zero is an inflow model's disc: no swirl,
    and the same `down` for every blade, with `disc.gradient` added.
    """
    grid, loads = blades.rotor.grid, work.airloads
    for first in range(0, grid.n_elements, WIDTH):
        store(work.disc.annulus_load, first, splat(0.0))
        store(work.disc.annulus_speed, first, splat(0.0))
    for sums in (loads.thrust, loads.thrust_moment, loads.drag, loads.torque):
        store(sums, (grid.n_blades - 1) & -WIDTH, splat(0.0))  # the padding
    for k in range(grid.n_blades):
        _load_blade(blades, work, k, down, swirl, stride)
    _sum_blades(blades, work)
