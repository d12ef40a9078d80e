"""The decks that come with the package, which scripts/make_naca_deck.py generates."""

from functools import cache
from importlib.resources import files

import numpy as np

from .completion import whole_circle
from .polars import COEFFICIENTS, Curve, Polars


@cache
def builtin_polars(name: str) -> Polars:
    """The sections are symmetric, so the archive holds 0° to 180°, as [Reynolds, Mach, angle]."""
    with (files(__package__) / "data" / f"{name}.npz").open("rb") as file:
        archive = dict(np.load(file))
    curves = tuple(
        Curve(coefficient, mach, reynolds, archive["alpha_deg"], counts / archive["counts_per_one"])
        for coefficient in COEFFICIENTS
        for reynolds, by_mach in zip(archive["reynolds"], archive[coefficient], strict=True)
        for mach, counts in zip(archive["mach"], by_mach, strict=True)
    )
    return whole_circle(Polars(name, curves), symmetric=True)
