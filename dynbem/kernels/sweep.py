"""The sweep over azimuth and radius that every disc model shares."""

from .compiling import Lanes, Record, inlined, kernel
from .element import force_slopes, incidence, section_forces
from .lanes import WIDTH, load, splat, store, total
from .workspace import patch_at


@kernel
def place_blades(rotor: Record, work: Record, flapping: bool) -> None:
    """Fill `work.azimuths` from the flow, the inflow gradient and, if `flapping`, `disc.beta`."""
    grid, flow, disc, at = rotor.grid, work.flow, work.disc, work.azimuths
    beta_0, beta_c, beta_s = (disc.beta[0], disc.beta[1], disc.beta[2]) if flapping else (0.0,) * 3
    for k in range(0, grid.n_azimuths, WIDTH):
        sin, cos = load(grid.sin, k), load(grid.cos, k)
        beta = beta_0 + beta_c * cos + beta_s * sin
        beta_rate = flow.omega * (beta_s * cos - beta_c * sin)
        radial = flow.air[0] * cos - flow.air[1] * sin
        gradient = (flow.rate[1] + disc.gradient[0]) * cos + (flow.rate[0] + disc.gradient[1]) * sin
        pitch = flow.pitch[0] + flow.pitch[1] * cos + flow.pitch[2] * sin
        store(at.tangential, k, flow.air[0] * sin + flow.air[1] * cos)
        store(at.radial, k, radial)
        store(at.axial, k, flow.air[2] + beta * radial - rotor.flap.offset * beta_rate)
        store(at.axial_gradient, k, gradient + beta_rate)
        store(at.pitch, k, pitch - rotor.flap.pitch_coupling * beta)
        store(at.lean_x, k, -beta * cos)
        store(at.lean_y, k, beta * sin)


@inlined
def blade_velocity(work: Record, r: Lanes, k: int) -> tuple[Lanes, Lanes]:
    """`v_t` and `v_a` at radii `r` and azimuth `k`, before `disc.induced`."""
    at, spin = work.azimuths, work.flow.omega - work.flow.rate[2]
    return spin * r + at.tangential[k], at.axial[k] + r * at.axial_gradient[k]


@kernel
def sweep(rotor: Record, work: Record, stride: int, with_slopes: bool) -> None:
    """Fill the patches at every `stride`-th azimuth with the forces in the given inflow.

    Two short loops overlap in the processor far better than one long one.
    """
    grid = rotor.grid
    for first in range(0, grid.n_elements, WIDTH):
        r, twist = load(grid.r, first), load(grid.twist, first)
        induced = load(work.disc.induced, first)
        for k in range(0, grid.n_azimuths, stride):
            patch = patch_at(rotor, work, first, k)
            v_t, v_a = blade_velocity(work, r, k)
            speed, alpha = incidence(v_t, v_a + induced, twist + work.azimuths.pitch[k])
            store(patch.speed, 0, speed)
            store(patch.alpha, 0, alpha)
        for k in range(0, grid.n_azimuths, stride):
            patch = patch_at(rotor, work, first, k)
            v_t, v_a = blade_velocity(work, r, k)
            v_a += induced
            speed, alpha = load(patch.speed, 0), load(patch.alpha, 0)
            thrust, drag, scaled = section_forces(rotor, work.flow, first, v_t, v_a, speed, alpha)
            store(patch.thrust, 0, thrust)
            store(patch.drag, 0, drag)
            if with_slopes:
                thrust_by, drag_by = force_slopes(v_t, v_a, speed, thrust, drag, scaled)
                store(patch.thrust_by_axial, 0, thrust_by[1])
                store(patch.thrust_by_pitch, 0, thrust_by[2])
                store(patch.drag_by_axial, 0, drag_by[1])
                store(patch.drag_by_pitch, 0, drag_by[2])


@kernel
def sum_loads(rotor: Record, work: Record) -> None:
    """Average the patches round the disc, and add them along the blades."""
    grid, disc, at = rotor.grid, work.disc, work.azimuths
    per_azimuth = 1.0 / grid.n_azimuths
    thrust = roll = pitch = torque = force_x = force_y = splat(0.0)
    for first in range(0, grid.n_elements, WIDTH):
        lift = lift_sin = lift_cos = drag = along_x = along_y = speed = splat(0.0)
        for k in range(grid.n_azimuths):
            patch = patch_at(rotor, work, first, k)
            d_thrust, d_drag = load(patch.thrust, 0), load(patch.drag, 0)
            lift += d_thrust
            lift_sin += d_thrust * grid.sin[k]
            lift_cos += d_thrust * grid.cos[k]
            drag += d_drag
            along_x += d_drag * grid.sin[k] + d_thrust * at.lean_x[k]
            along_y += d_drag * grid.cos[k] + d_thrust * at.lean_y[k]
            speed += load(patch.speed, 0)
        loading = load(grid.loading, first) * (work.flow.chord_scale * per_azimuth)
        store(disc.annulus_load, first, loading * lift)
        store(disc.annulus_speed, first, speed * per_azimuth)
        area = load(grid.area, first)
        arm = area * load(grid.r, first)
        thrust, torque = thrust + area * lift, torque + arm * drag
        roll, pitch = roll + arm * lift_sin, pitch + arm * lift_cos
        force_x, force_y = force_x + area * along_x, force_y + area * along_y
    scale = 0.5 * grid.n_blades * work.flow.chord_scale * per_azimuth
    disc.thrust, disc.torque = scale * total(thrust), scale * total(torque)
    disc.moment[0], disc.moment[1] = scale * total(roll), scale * total(pitch)
    disc.force[0], disc.force[1] = scale * total(force_x), scale * total(force_y)
