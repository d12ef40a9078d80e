"""A run's log is a CSV file with a column for each signal, whichever host wrote it."""

import csv
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

Row = dict[str, float]
Log = dict[str, np.ndarray]


def write_log(rows: Iterable[Row], path: Path) -> None:
    rows = list(rows)
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)


def read_log(path: Path) -> Log:
    table = np.genfromtxt(path, delimiter=",", names=True)
    return {name: table[name] for name in table.dtype.names}


def plot(title: str, panels: dict[str, list[str]], log: Log, twin: Log | None = None) -> Figure:
    """A panel for each title, with the signals named. Those of `twin` are dotted over them."""
    figure = Figure(figsize=(10, 1.1 * len(panels)), dpi=85, layout="constrained")
    figure.suptitle(title)
    grid = figure.subplots(len(panels) // 2, 2, sharex=True)
    for axes, (heading, names) in zip(grid.flat, panels.items(), strict=True):
        for name in names:
            axes.plot(log["time"], log[name], label=name.replace("_", " "))
            if twin:
                axes.plot(twin["time"], twin[name], "k:", linewidth=1)
        axes.set_title(heading, loc="left", fontsize="medium")
        axes.margins(x=0)
        axes.grid(alpha=0.3)
        if len(names) > 1:
            low, high = axes.get_ylim()
            axes.set_ylim(top=high + 0.2 * (high - low))  # room for the legend
            axes.legend(loc="upper center", ncols=4, fontsize="x-small", frameon=False)
    figure.supxlabel("Time (s)", fontsize="medium")
    return figure
