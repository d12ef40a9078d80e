"""One module a case. Each has a `TITLE` and `compare(data, codes)`, which gives a `Comparison`."""

from types import ModuleType

from ..codes import DISC_MODELS, Ours
from . import (
    caradonna_tung,
    castles_gray_descent,
    castles_gray_hover,
    harrington,
    nrel_5mw_steady,
    nrel_5mw_step,
    pca2_autorotation,
    pca2_flapping,
    phase_vi_ccblade,
    phase_vi_measured,
)

CASES = (
    castles_gray_hover,
    castles_gray_descent,
    harrington,
    caradonna_tung,
    pca2_autorotation,
    pca2_flapping,
    phase_vi_ccblade,
    phase_vi_measured,
    nrel_5mw_steady,
    nrel_5mw_step,
)


def models_of(case: ModuleType) -> list[Ours]:
    """A free wake takes seconds a point, so it runs only where there are few."""
    return [Ours(name) for name in DISC_MODELS] + [Ours("vpm")] * (case is caradonna_tung)
