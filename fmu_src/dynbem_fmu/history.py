"""Running an FMU through a schedule, and saving what it did."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from dynbem.errors import DynbemError

from .driver import Driver
from .schedule import Array, Schedule

MAX_STEPS = 5_000_000

_PANELS = {
    "force": ("F_x", "F_y", "thrust"),
    "moment": ("M_x", "M_y", "Q"),
    "inflow": ("inflow_mean",),
    "flapping": ("beta_0", "beta_1c", "beta_1s"),
}


@dataclass(frozen=True)
class History:
    """The scheduled inputs and every output, in SI units, at each time."""

    title: str
    times: Array
    inputs: dict[str, Array]
    outputs: dict[str, Array]
    units: dict[str, str]

    def write_csv(self, path: Path) -> None:
        columns = {"time": self.times} | self.inputs | self.outputs
        table = np.column_stack(list(columns.values()))
        np.savetxt(path, table, fmt="%.12g", delimiter=",", header=",".join(columns), comments="")

    def write_plot(self, path: Path) -> None:
        """The inputs that change, then the main outputs. Angles are shown in degrees."""
        changing: dict[str, list[str]] = {}
        for name, values in self.inputs.items():
            if np.ptp(values):
                changing.setdefault(self.units[name], []).append(name)
        panels = [("inputs", tuple(names)) for names in changing.values()]
        panels += [("rotor speed", ("omega",))] if "omega" in self.outputs else []
        panels += [p for p in _PANELS.items() if any(self.outputs[name].any() for name in p[1])]
        panels = panels or [("force", _PANELS["force"])]
        figure = Figure(figsize=(8, 0.8 + 1.5 * len(panels)), layout="constrained")
        figure.suptitle(self.title, parse_math=False)
        column = figure.subplots(len(panels), sharex=True, squeeze=False)[:, 0]
        for axes, (label, names) in zip(column, panels, strict=True):
            unit = self.units[names[0]]
            shown, scale = ("°", 180 / math.pi) if unit == "rad" else (unit.replace(".", "·"), 1.0)
            for name in names:
                axes.plot(self.times, scale * (self.inputs | self.outputs)[name], label=name)
            axes.set_ylabel(label if unit == "1" else f"{label} ({shown})")
            axes.legend(loc="center left", bbox_to_anchor=(1, 0.5), fontsize="small", frameon=False)
            axes.grid(alpha=0.3)
        column[-1].set_xlabel("time (s)")
        figure.savefig(path, dpi=100)


def record(
    fmu: Driver, schedule: Schedule, step: float, stop_time: float, settings: Mapping[str, float]
) -> History:
    """Co-simulate from the schedule's first row. `settings` are parameters and steady inputs.

    Each step holds the inputs of its middle, and the outputs belong to the inputs at its end.
    """
    times = _step_times(schedule.times, step, stop_time)
    inputs, held = schedule.at(times), schedule.at((times[:-1] + times[1:]) / 2)
    names = [name for name, variable in fmu.variables.items() if variable.causality == "output"]
    written, read = fmu.references(*inputs), fmu.references(*names)
    outputs = np.empty((len(times), len(names)))
    fmu.time = times[0]
    try:
        fmu.initialize(**settings, **{name: rows[0] for name, rows in schedule.columns.items()})
        for row, time in enumerate(times):
            if row:
                fmu.call(fmu.fmi.setReal, written, [values[row - 1] for values in held.values()])
                fmu.step(time - times[row - 1])
            fmu.call(fmu.fmi.setReal, written, [values[row] for values in inputs.values()])
            outputs[row] = fmu.call(fmu.fmi.getReal, read)
    except DynbemError as error:
        raise DynbemError(f"at {fmu.time:g} s: {error}") from None
    units = {name: variable.unit for name, variable in fmu.variables.items()}
    columns = dict(zip(names, outputs.T, strict=True))
    return History(fmu.description.modelName, times, inputs, columns, units)


def _step_times(rows: Array, step: float, stop_time: float) -> Array:
    """Even steps, with one more wherever a row of the schedule falls between two of them."""
    start = rows[0]
    if not 0 < step < math.inf:
        raise DynbemError("the step must be a finite number above zero")
    if not stop_time > start:
        raise DynbemError(f"the run must end after its start at {start:g} s: give a --stop-time")
    if (stop_time - start) / step > MAX_STEPS:
        raise DynbemError(f"the run has more than {MAX_STEPS:,} steps: give a longer --step")
    rows = np.unique([*rows[rows < stop_time], stop_time])
    even = start + step * np.arange(math.ceil((stop_time - start) / step))
    after = np.searchsorted(rows, even).clip(1, len(rows) - 1)
    clear = np.minimum(even - rows[after - 1], rows[after] - even) > 1e-6 * step
    return np.union1d(rows, even[clear])
