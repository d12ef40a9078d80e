"""The NREL 5 MW rotor through a step in pitch, against AeroDyn's dynamic inflow."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np

import dynbem

from ..codes import Code, ours
from ..comparison import Comparison, Panel, Score, worst
from ..data import Array, Rows, rows
from .nrel_5mw_steady import WIND_M_S, reference_rotor

TITLE = "NREL 5 MW, pitch step"
RPM = 9.16
LOADS = {"Thrust": "thrust_N_dbemt2", "Torque": "torque_Nm_dbemt2"}


def history(aero: dynbem.Aero, schedule: Rows) -> Array:
    """Thrust and torque at each sample, over their starting values."""

    def inputs(pitch_deg: float) -> dynbem.RotorInputs:
        flight = {"wind_world": (0.0, 0.0, -WIND_M_S), "omega_rad_s": RPM * np.pi / 30}
        return dynbem.RotorInputs(-np.radians(pitch_deg)).replace(**flight)

    result, state = aero.settle(inputs(schedule["pitch_deg"][0]))
    loads = [(result.thrust, result.Q_spin)]
    for (then, before), (now, pitch) in pairwise(schedule[["time_s", "pitch_deg"]].tolist()):
        state = aero.step(inputs(0.5 * (before + pitch)), state, now - then)[1]
        result = aero.compute_forces(inputs(pitch), state)[0]
        loads.append((result.thrust, result.Q_spin))
    return np.transpose(np.divide(loads, loads[0]))


def compare(data: Path, codes: Sequence[Code]) -> Comparison:
    aerodyn = rows(data / "nrel_5mw" / "pitch_step.csv", "time_s", "pitch_deg", *LOADS.values())
    rotor = reference_rotor(data)
    histories = {code.name: history(code.aero(rotor), aerodyn) for code in ours(codes)}
    scores, panels = [], []
    for index, (name, column) in enumerate(LOADS.items()):
        truth = aerodyn[column] / aerodyn[column][0]
        found = {code: loads[index] for code, loads in histories.items()}
        misses = {code: 100.0 * worst(curve - truth) for code, curve in found.items()}
        scores.append(Score(f"{name}, worst", "%", misses, 3, "oye"))
        labels = ("time (s)", f"{name.lower()} over its start")
        panels.append(Panel(*labels, aerodyn["time_s"], truth, found, source="AeroDyn"))
    return Comparison(scores, panels)
