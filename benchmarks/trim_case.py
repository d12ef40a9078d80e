"""One cyclic trim, written so that it runs unchanged on this package or the peer.

As a script it is the peer's side: it reads a case, and prints the time and the answer.
"""

import json
import sys
from typing import Any

import numpy as np
from timing import best_time

import dynbem


def time_trim(rotor_file: str, model: str, speed: float, **options: Any) -> dict[str, Any]:
    """From a cold start, to no hub moment."""
    aero = dynbem.create_aero(dynbem.rotor_definition.load(rotor_file), model)
    flight = (np.eye(3), np.array([speed, 0.0, 0.0]), np.zeros(3), 40.0, 1.225)
    inputs, state = dynbem.RotorInputs(0.14, 0.0, 0.0, *flight), aero.initial_rotor_state()

    def solve() -> Any:
        return dynbem.solve_trim_cyclic(aero, state, inputs, **options)

    found = solve()
    answer = {name: getattr(found, name) for name in ("converged", "tilt_lon", "tilt_lat")}
    return {"seconds": best_time(solve), "iterations": found.iterations, **answer}


if __name__ == "__main__":
    print(json.dumps(time_trim(**json.load(sys.stdin))))
