"""The scratch vectors, each as long as the state, that stepping and settling use."""

import numpy as np

from .compiling import Pointer, Record, inlined
from .constants import F8, MAX_ELEMENTS
from .lanes import maximum
from .memory import address, viewer
from .workspace import WORK

MAX_STATES = 2 * MAX_ELEMENTS + 8
HISTORY = 4  # past iterates that settling combines

_VECTORS = ("state", "rates", "decay", "trial", "trial_rates", "trial_decay", "correction", "scale")
VECTORS = np.dtype(
    [
        *((name, F8, MAX_STATES) for name in (*_VECTORS, "gains")),
        ("past_steps", F8, (HISTORY, MAX_STATES)),
        ("past_misses", F8, (HISTORY, MAX_STATES)),
    ]
)
DISC_WORK = np.dtype([("vectors", VECTORS), ("work", WORK)])

as_disc_work = viewer(DISC_WORK)

LEAST_SPEED = 1e-3  # m/s


@inlined
def measure_states(rotor: Record, flow: Record, state: Pointer, scale: Pointer) -> None:
    """The size against which an error in each state counts: a typical inflow, tilt or spin."""
    omega = state[rotor.shaft.state] if rotor.shaft.free else flow.omega
    turning = abs(omega) + abs(flow.rate[0]) + abs(flow.rate[1]) + abs(flow.rate[2])
    speed = maximum(turning * rotor.grid.radius + flow.air_speed, LEAST_SPEED)
    for i in range(rotor.n_states):
        scale[i] = 0.05 * (speed if i < rotor.inflow.n_states else 1.0)
    if rotor.shaft.free:
        scale[rotor.shaft.state] = 0.05 * maximum(speed, 1.0) / rotor.grid.radius


@inlined
def current(vectors: Record) -> tuple[Pointer, Pointer, Pointer]:
    return address(vectors.state, 0), address(vectors.rates, 0), address(vectors.decay, 0)


@inlined
def trial(vectors: Record) -> tuple[Pointer, Pointer, Pointer]:
    rates, decay = address(vectors.trial_rates, 0), address(vectors.trial_decay, 0)
    return address(vectors.trial, 0), rates, decay
