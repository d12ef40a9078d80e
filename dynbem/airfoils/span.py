"""The decks that a rotor file's `airfoil` section asks for."""

import numpy as np

from ..rotor_definition import RotorDefinition
from .deck import Deck


def span_decks(definition: RotorDefinition) -> list[tuple[float, Deck]]:
    """Each section's radius in metres and its deck, root first. `profile_drag_add` is not in it."""
    airfoil = definition.airfoil
    if airfoil.polar_csv:
        degrees, cl, cd = np.loadtxt(airfoil.polar_csv, delimiter=",", skiprows=1).T[:3]
        alpha = np.radians(degrees)
    else:
        alpha = np.radians(np.arange(-180.0, 180.5, 0.5))
        plate = np.clip((np.abs(np.degrees(alpha)) - airfoil.alpha_stall_deg) / 25, 0, 1)
        linear = airfoil.CL0 + airfoil.CL_alpha_per_rad * alpha
        cl = (1 - plate) * linear + plate * np.sin(2 * alpha)
        cd = airfoil.CD0 + plate * 2 * np.sin(alpha) ** 2
    cl, cd = cl[None, None], cd[None, None]
    return [(0.0, Deck(alpha, np.zeros(1), np.ones(1), cl, cd, np.zeros_like(cl)))]
