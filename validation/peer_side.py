"""Runs in the peer's environment, where `dynbem` is the peer: points in, readings out, as JSON."""

import json
import math
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

import dynbem

Values = dict[str, float]

# The peer's format requires a linear polar even where a table replaces it.
UNUSED_POLAR = {"CL0": 0, "CL_alpha_per_rad": 6, "CD0": 0, "alpha_stall_deg": 12, "Re_design": 1}
SEARCH_SPAN_DEG, SEARCH_STEP_DEG, BISECTIONS = 20.0, 1.0, 12
# Its loads move in steps. A miss within these counts as solved: 5 % of the smallest thrust that is
# sought, and 1 % of a powered rotor's torque.
SOLVED_WITHIN = {"CT": 1e-4, "CP": 4e-6}


def model(rotor: dict[str, Any]) -> Any:
    airfoil = {**UNUSED_POLAR, **rotor["airfoil"]}
    with TemporaryDirectory() as folder:
        path = Path(folder, "rotor.yaml")
        path.write_text(json.dumps({**rotor, "name": "case", "airfoil": airfoil}))
        return dynbem.create_aero(dynbem.rotor_definition.load(str(path)), "quasi_static")


def readings(aero: Any, radius: float, flight: Values) -> Values:
    at = {"collective_deg": 0.0, "attitude_pitch_deg": 0.0, "rho": 1.225, **flight}
    omega, pitch = at["rpm"] * math.pi / 30.0, math.radians(at["attitude_pitch_deg"])
    cos, sin = math.cos(pitch), math.sin(pitch)
    turn = np.array([[cos, 0.0, sin], [0.0, 1.0, 0.0], [-sin, 0.0, cos]])
    hub = np.array([at.get("advance_ratio", 0.0) * omega * radius / cos, 0.0, 0.0])
    wind = np.array([0.0, 0.0, at.get("wind_z", 0.0)])
    collective = math.radians(at["collective_deg"])
    inputs = dynbem.RotorInputs(collective, 0.0, 0.0, turn, hub, wind, omega, at["rho"])
    result = aero.compute_forces(inputs, aero.initial_rotor_state())[0]
    thrust, torque = -float(turn[:, 2] @ result.F_world), result.Q_spin
    force = at["rho"] * math.pi * radius**4 * omega**2
    return {
        **at,
        "thrust": thrust,
        "Q": torque,
        "CT": thrust / force,
        "CP": torque / force / radius,
    }


def nearest_root(miss: Callable[[float], float], start: float, tolerance: float) -> float | None:
    """Look outwards from `start` for a change of sign that bisection shows to be a root."""
    for distance in np.arange(0.0, SEARCH_SPAN_DEG, SEARCH_STEP_DEG):
        for low in (start + distance, start - distance - SEARCH_STEP_DEG):
            high, sign = low + SEARCH_STEP_DEG, miss(low)
            if sign * miss(high) > 0.0:
                continue
            for _ in range(BISECTIONS):
                middle = 0.5 * (low + high)
                low, high = (middle, high) if sign * miss(middle) > 0.0 else (low, middle)
            if abs(miss(best := min(low, high, key=lambda x: abs(miss(x))))) < tolerance:
                return best
    return None


def solve(rotor: dict[str, Any], flight: Values, target: Values | None, free: str) -> Values:
    aero, radius = model(rotor), rotor["rotor"]["radius_m"]
    if not target:
        return readings(aero, radius, flight)
    ((name, goal),) = target.items()

    @cache
    def at(value: float) -> Values:
        return readings(aero, radius, {**flight, free: value})

    root = nearest_root(lambda value: at(value)[name] - goal, flight[free], SOLVED_WITHIN[name])
    return dict.fromkeys(at(flight[free]), math.nan) if root is None else at(root)


if __name__ == "__main__":
    json.dump([solve(*point) for point in json.load(sys.stdin)["points"]], sys.stdout)
