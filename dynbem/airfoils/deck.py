"""An airfoil's coefficients over every angle, in the form that the kernels' table is made from."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True, eq=False)
class Deck:
    """Coefficients indexed [Reynolds, Mach, angle].

    They are linear in angle, in Mach number and in the logarithm of Reynolds number, and held
    beyond the ends of the last two. An axis of length one means no dependence. The angles run
    from -π to π, where the coefficients are equal.
    """

    alpha_rad: NDArray[np.float64]
    mach: NDArray[np.float64]
    reynolds: NDArray[np.float64]
    cl: NDArray[np.float64]
    cd: NDArray[np.float64]
    cm: NDArray[np.float64]
