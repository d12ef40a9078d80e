"""One steady point as a flat row of numbers, which a table of points repeats."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ..kernels.interface import F8, INPUTS, OUTPUTS, PARAMETERS
from ..kernels.memory import slots
from ..named_memory import Field
from ..packing.control import shaft_to_mount
from ..system import System

Array = NDArray[np.float64]

VEHICLE = np.dtype([("mass", F8), ("drag_area", F8)])
SAMPLE = np.dtype(
    [
        ("inputs", INPUTS),
        ("parameters", PARAMETERS),
        ("vehicle", VEHICLE),
        ("outputs", OUTPUTS),
        ("spin_acceleration", F8),
    ]
)
SAMPLE_SLOTS = slots(SAMPLE)


def _span(part: str) -> slice:
    return Field(SAMPLE, part).span


INPUT_SPAN, PARAMETER_SPAN, VEHICLE_SPAN, OUTPUT_SPAN = map(
    _span, ("inputs", "parameters", "vehicle", "outputs")
)
LOAD_SPAN = slice(OUTPUT_SPAN.start, SAMPLE_SLOTS)


def named(rows: Array) -> NDArray[np.void]:
    """A row, or a table of rows, by field. Writing to a field writes to `rows`."""
    return rows.view(SAMPLE)[..., 0]


@lru_cache(maxsize=16)
def shaft_axes(system: System) -> Array:
    """The rotation from shaft axes to mount axes."""
    return shaft_to_mount(system.definition.mount)
