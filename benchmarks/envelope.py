"""Large sweeps of the UH-1 on every core: wall time, with the workers' start, and memory."""

import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from harness import Row, report

import dynbem


def settled(aero: dynbem.Aero, collectives: int, **options: Any) -> dynbem.Envelope:
    """A thousand points for each collective, from hover and the vortex ring to fast flight."""
    grid = {
        "collective_deg": np.linspace(0, 14, collectives),
        "speed": np.linspace(0, 70, 40),
        "climb": np.linspace(-25, 10, 25),
    }
    return dynbem.sweep(aero, grid, progress=False, **options)


def trimmed(aero: dynbem.Aero) -> dynbem.Envelope:
    grid = {"speed": np.linspace(0, 65, 100), "mass": np.linspace(2500, 4300, 20)}
    return dynbem.sweep(aero, grid, {"drag_area": 2.0}, dynbem.STEADY_FLIGHT, progress=False)


def timed(case: str, action: Callable[[], dynbem.Envelope]) -> tuple[Row, dynbem.Envelope]:
    began = time.perf_counter()
    envelope = action()
    seconds = time.perf_counter() - began
    return Row(case, seconds, note=f"{np.sum(~envelope.ok)} failed"), envelope


def spare_megabytes(aero: dynbem.Aero, collectives: int) -> float:
    """The most that the calling process held at once, beyond the results."""
    tracemalloc.start()
    envelope = settled(aero, collectives, workers=2)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return (peak - envelope.rows.nbytes) / 1e6


def main() -> None:
    aero = dynbem.create_aero("uh1_main")
    dynbem.steady_point(aero)
    with TemporaryDirectory() as folder:
        kept = Path(folder, "kept")
        first, envelope = timed("100,000 settled", lambda: settled(aero, 100, checkpoint=kept))
        began = time.perf_counter()
        envelope.write_csv(Path(folder, "sweep.csv"))
        writing = Row("Writing their CSV", time.perf_counter() - began)
    report([first, writing, timed("2,000 trims to five targets", lambda: trimmed(aero))[0]])
    print(f"\nResults take {envelope.rows.nbytes / len(envelope):.0f} bytes a point. Beyond them:")
    for collectives in (10, 100):
        print(f"{spare_megabytes(aero, collectives):.1f} MB for {collectives},000 points")


if __name__ == "__main__":
    main()
