"""The `inflow` section."""

from typing import Literal

from pydantic import Field

from .section import NonNegative, Positive, Section

ModelName = Literal["pitt_peters", "oye", "quasi_static", "uniform", "vpm"]


class Inflow(Section):
    """The inflow model and its options."""

    model: ModelName = "pitt_peters"
    """The model used when none is asked for."""
    descent_curve: Literal["leishman", "buhl"] | None = None
    """Thrust law where momentum theory fails. Default `buhl` in `quasi_static`, else `leishman`."""
    wake_rotation: bool = True
    """Swirl, in `quasi_static`."""
    tau1_s: Positive | None = None
    """Fixes the slow time constant of `oye`."""
    ground_effect: bool = False
    """Cheeseman-Bennett ground effect, or in `vpm` an image wake."""
    ground_effect_gain: NonNegative = 1.0
    """Scales the loss of induced velocity near the ground."""
    ground_effect_floor: float = Field(0.6, gt=0, le=1)
    """The least fraction of the induced velocity that remains."""
