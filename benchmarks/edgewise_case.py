"""One evaluation in edgewise flight, written so that it runs unchanged on this package or the peer.

As a script it is the peer's side: it reads a rotor file, a model and a method, and prints the time.
"""

import json
import sys
from typing import Any

import numpy as np
from timing import best_time

import dynbem


def settled_case(rotor_file: str, model: str) -> tuple[Any, Any, Any]:
    """The model, its inputs and its state at an advance ratio of 0.15."""
    aero = dynbem.create_aero(dynbem.rotor_definition.load(rotor_file), model)
    flight = (np.eye(3), np.array([30.0, 0.0, 0.0]), np.zeros(3), 40.0, 1.225)
    inputs, state = dynbem.RotorInputs(0.14, 0.02, 0.01, *flight), aero.initial_rotor_state()
    for _ in range(100):
        state = aero.step(inputs, state, 0.01)[1]
    return aero, inputs, state


def time_method(rotor_file: str, model: str, method: str = "compute_forces") -> float:
    aero, inputs, state = settled_case(rotor_file, model)
    if method == "step":
        return best_time(lambda: aero.step(inputs, state, 0.001))
    return best_time(lambda: aero.compute_forces(inputs, state))


if __name__ == "__main__":
    print(time_method(**json.load(sys.stdin)))
