"""From the forces on the elements to the loads on the disc."""

from .compiling import Record, kernel
from .lanes import WIDTH, load, splat, store, total
from .workspace import patch_at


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
