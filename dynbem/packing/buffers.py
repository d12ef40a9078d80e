"""Flat float64 memory for the kernels, and named views of it."""

import numpy as np
from numpy.typing import NDArray

CACHE_LINE_SLOTS = 8


def aligned_zeros(count: int) -> NDArray[np.float64]:
    """Zeros that start on a cache line, so that no load of lanes straddles two."""
    padded = np.zeros(count + CACHE_LINE_SLOTS)
    start = -(padded.ctypes.data // 8) % CACHE_LINE_SLOTS
    return padded[start : start + count]


def record_view(memory: NDArray[np.float64], layout: np.dtype) -> np.void:
    """The start of `memory` as one record. Writing to its fields writes to `memory`."""
    return np.frombuffer(memory.data, layout, count=1)[0]
