"""The peer's side of `free_wake`: reads a case as JSON, and prints each mode's time a step."""

import json
import os
import sys

import numpy as np
from timing import best_time

os.environ["RAYON_NUM_THREADS"] = "1"  # more threads would only add to its CPU time

import dynbem  # noqa: E402


def time_modes(rotor_file: str, particles: int, flight: dict, dt: float) -> dict[str, float]:
    definition = dynbem.rotor_definition.load(rotor_file)
    modes = {
        name: dynbem.VpmRotor(definition, max_particles=particles, barnes_hut=tree)
        for name, tree in (("Barnes-Hut", True), ("direct", False))
    }
    motion = np.eye(3), np.array([flight["speed"], 0.0, 0.0]), np.zeros(3)
    inputs = dynbem.RotorInputs(flight["collective"], 0.0, 0.0, *motion, flight["omega"], 1.225)
    state = modes["Barnes-Hut"].initial_rotor_state()
    while state.n_particles < particles:
        state = modes["Barnes-Hut"].step(inputs, state, dt)[1]
    return {
        name: best_time(lambda aero=aero: aero.step(inputs, state, dt))
        for name, aero in modes.items()
    }


if __name__ == "__main__":
    print(json.dumps(time_modes(**json.load(sys.stdin))))
