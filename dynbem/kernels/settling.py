"""The steady state, found directly.

Moving each state by its derivative times its time constant is nearly a Newton step, and Anderson's
mixing of the last few such moves supplies the coupling that it lacks. Where stall defeats that,
spells of plain damped moves, which follow the rotor's own way to rest, come between the attempts.
"""

from . import status
from .compiling import Pointer, Record, inlined, kernel
from .disc_model import evaluate
from .lane_math import TINY
from .lanes import maximum, minimum, sqrt
from .memory import address, copy
from .state_space import HISTORY, MAX_STATES, current, measure_states

# Moves are relative to a state's typical size.
TOLERANCE, LOOSE_TOLERANCE = 1e-10, 1e-6  # the flap solve's own error can bar the first
LONGEST_MOVE = 1.0
MIXED_MOVES, DAMPED_MOVES, ROUNDS = 30, 30, 100
DAMPING = 0.5


@inlined
def _dot(a: Pointer, b: Pointer, count: int) -> float:
    product = 0.0
    for i in range(count):
        product += a[i] * b[i]
    return product


@inlined
def _subtract(target: Pointer, weight: float, source: Pointer, count: int) -> None:
    for i in range(count):
        target[i] -= weight * source[i]


@inlined
def _past(vectors: Record, j: int) -> tuple[Pointer, Pointer]:
    return address(vectors.past_steps, j * MAX_STATES), address(vectors.past_misses, j * MAX_STATES)


@kernel
def _mix(vectors: Record, count: int, kept: int, miss: Pointer, step: Pointer) -> int:
    """Turn `step`, the last one taken, into the next. Returns how many pairs are now kept.

    Each pair is a step and the change of miss that it made; `vectors.trial` is the last miss.
    """
    kept = min(kept + 1, HISTORY, count)
    for j in range(kept - 1, 0, -1):
        copy(_past(vectors, j)[0], _past(vectors, j - 1)[0], count)
        copy(_past(vectors, j)[1], _past(vectors, j - 1)[1], count)
    for i in range(count):
        vectors.past_steps[0, i], vectors.past_misses[0, i] = step[i], miss[i] - vectors.trial[i]
        step[i] = miss[i]
    for j in range(kept):  # least squares by Gram-Schmidt, the newest pair first
        moved, changed = _past(vectors, j)
        before = _dot(changed, changed, count)
        for newer in range(j):
            newer_moved, newer_changed = _past(vectors, newer)
            overlap = _dot(changed, newer_changed, count)
            _subtract(moved, overlap, newer_moved, count)
            _subtract(changed, overlap, newer_changed, count)
        after = _dot(changed, changed, count)
        if after <= 1e-4 * before + TINY:
            return j
        for i in range(count):
            moved[i], changed[i] = moved[i] / sqrt(after), changed[i] / sqrt(after)
        weight = _dot(changed, miss, count)
        _subtract(step, weight, moved, count)
        _subtract(step, weight, changed, count)
    return kept


@kernel
def settle(rotor: Record, work: Record, vectors: Record) -> int:
    """Settle `vectors.state` at its rotor speed, and leave its evaluation as `advance` does."""
    state, rates, decay = current(vectors)
    miss, step = address(vectors.trial_rates, 0), address(vectors.correction, 0)
    count, kept = rotor.n_states - rotor.shaft.free, 0
    measure_states(rotor, work.flow, state, address(vectors.scale, 0))
    for iteration in range(ROUNDS * (MIXED_MOVES + DAMPED_MOVES)):
        evaluate(rotor, work, state, rates, decay)
        for i in range(count):
            miss[i] = rates[i] / ((decay[i] + TINY) * vectors.scale[i])
        distance = sqrt(_dot(miss, miss, count))
        if distance < (TOLERANCE if iteration < MIXED_MOVES else LOOSE_TOLERANCE):
            return status.OK
        if not distance < 1e300:
            return status.LOADS_NOT_FINITE
        phase = iteration % (MIXED_MOVES + DAMPED_MOVES)
        if 0 < phase < MIXED_MOVES:
            kept = _mix(vectors, count, kept, miss, step)
        if not 0 < phase < MIXED_MOVES or _dot(step, miss, count) <= 0.0:
            kept = 0
            for i in range(count):
                step[i] = miss[i] * (DAMPING if phase else 1.0)
        longest = 0.0
        for i in range(count):
            longest = maximum(longest, abs(step[i]))
        for i in range(count):
            step[i] *= minimum(LONGEST_MOVE / longest, 1.0)
            state[i] += step[i] * vectors.scale[i]
        copy(address(vectors.trial, 0), miss, count)
    return status.NOT_SETTLED
