"""A run of the free wake, kept for pictures and probes."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..errors import DynbemError
from ..inputs import RotorInputs
from ..result import AeroResult
from ..state import RotorState
from .aero import WakeAero
from .particles import Array
from .snapshot import WakeSnapshot


@dataclass(frozen=True, eq=False)
class Recording:
    loads: AeroResult  # the mean
    velocities: Array  # the mean induced velocity at each point, m/s
    frames: list[tuple[float, WakeSnapshot]]  # seconds and wake, ending with the last
    state: RotorState


def record(
    aero: WakeAero,
    inputs: RotorInputs,
    state: RotorState,
    revolutions: float,
    points: ArrayLike = (),
    most_frames: int = 120,
) -> Recording:
    """March with the inputs held. The frames are evenly spaced in azimuth."""
    if most_frames < 1:
        raise DynbemError(f"most_frames must be at least 1, not {most_frames}")
    points = points if np.size(points) else np.zeros((0, 3))
    steps = aero.steps_in(revolutions)
    stride = -(-steps // most_frames)
    loads, velocities, frames, before = np.zeros(()), np.zeros(()), [], 0.0
    for index, (time, result, last) in enumerate(aero.march(inputs, state, revolutions), start=1):
        wake = aero.wake(last)
        loads = loads + (time - before) * result.values
        velocities = velocities + (time - before) * wake.velocity_at(points, aero.threads)
        if (steps - index) % stride == 0:
            frames.append((time, wake))
        before = time
    return Recording(AeroResult(loads / before), velocities / before, frames, last)
