"""The airfoils that a user names."""

import re
from pathlib import Path
from typing import get_args

from ..errors import DynbemError
from ..rotor_definition.airfoil import BuiltinName
from .source import Airfoil


def builtin_deck(name: str) -> str | None:
    """The built-in deck that a name such as `NACA 0012` means."""
    plain = re.sub(r"[\s_-]", "", name.lower())
    return plain if plain in get_args(BuiltinName) else None


def given_airfoil(name: str) -> Airfoil:
    if Path(name).is_file():
        return Path(name)
    if deck := builtin_deck(name):
        return deck
    raise DynbemError(f"--airfoil {name}: no such file or built-in airfoil")
