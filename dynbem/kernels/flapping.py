"""Quasi-static flapping: the coning and tilt at which the blades' loads and motion agree."""

from .azimuths import place_blades
from .compiling import Record, inlined, kernel
from .constants import QUASI_STATIC
from .disc_sums import sum_loads
from .flap_balance import attached_damping, balanced_flapping
from .flap_moment import follow_flapping, sum_flap_moment
from .lanes import maximum, minimum
from .memory import address, fill
from .quasi_static import balanced_sweep
from .rotation import put
from .sweep import sweep

MOST_SWEEPS, MOST_COARSE_SWEEPS = 80, 5
# Steps of β in radians.
LONGEST_STEP = 0.15
LAST_COARSE_STEP = 0.01
LAST_STEP = 2e-5  # the forces follow it linearly, which leaves an error of about 1e-8 rad


@inlined
def sweep_disc(
    rotor: Record, work: Record, flapping: bool, stride: int, with_slopes: bool, warm: bool
) -> None:
    place_blades(rotor, work, flapping)
    if rotor.inflow.model == QUASI_STATIC:
        balanced_sweep(rotor, work, stride, with_slopes, warm)
    else:
        sweep(rotor, work, stride, with_slopes)


@kernel
def flap_with_feedback(rotor: Record, work: Record, share: float) -> None:
    """Newton's method on the sweep, from the blade at rest and on a coarse grid at first."""
    disc, stride = work.disc, rotor.grid.coarse_stride
    warm, caution, previous = False, 0.0, 1e9
    for count in range(1, MOST_SWEEPS + 1):
        sweep_disc(rotor, work, True, stride, True, warm)
        sum_flap_moment(rotor, work, stride)
        goal = balanced_flapping(rotor, work.flow, disc, share, caution)
        step = (goal[0] - disc.beta[0], goal[1] - disc.beta[1], goal[2] - disc.beta[2])
        length = maximum(maximum(abs(step[0]), abs(step[1])), abs(step[2]))
        if stride == 1 and length < (1e-10 if caution else LAST_STEP):
            follow_flapping(rotor, work, step, 1)
            put(disc.beta, goal)
            break
        if count == MOST_SWEEPS:
            break
        # In stall the blades lose their damping and Newton's steps stop shrinking: lend them some.
        if length > 0.9 * previous:
            caution = minimum(maximum(2.0 * caution, 0.25), 8.0)
        else:
            caution = 0.5 * caution if caution > 0.01 else 0.0
        part = minimum(LONGEST_STEP / length, 1.0)
        for i in range(3):
            disc.beta[i] += part * step[i]
        warm, previous = length < LAST_COARSE_STEP, length
        if stride > 1 and (warm or count == MOST_COARSE_SWEEPS):
            stride, warm, caution, previous = 1, False, 0.0, 1e9
        elif warm and rotor.inflow.model == QUASI_STATIC:
            follow_flapping(rotor, work, step, stride)
    place_blades(rotor, work, True)
    sum_loads(rotor, work)


@kernel
def flap_without_feedback(rotor: Record, work: Record, share: float) -> tuple[float, float]:
    """One step with hover's damping, which the elements never see.

    Returns the rolling and pitching moment of that damping on the hub, in N·m.
    """
    disc, blades = work.disc, rotor.grid.n_blades
    sweep_disc(rotor, work, False, 1, True, False)
    sum_loads(rotor, work)
    sum_flap_moment(rotor, work, 1)
    damping = attached_damping(rotor, work.flow)
    fill(address(disc.flap_slopes, 0), 0.0, 9)
    disc.flap_slopes[1, 2], disc.flap_slopes[2, 1] = -damping, damping
    beta = balanced_flapping(rotor, work.flow, disc, share, 0.0)
    put(disc.beta, beta)
    disc.force[0] -= 0.5 * disc.thrust * beta[1]
    disc.force[1] += 0.5 * disc.thrust * beta[2]
    return 0.5 * blades * damping * beta[1], -0.5 * blades * damping * beta[2]
