"""The rotor file: its schema, and loading it."""

from .builtin import builtin_rotors
from .loader import RotorFileError, changed, from_dict, load
from .schema import RotorDefinition

__all__ = ["RotorDefinition", "RotorFileError", "builtin_rotors", "changed", "from_dict", "load"]
