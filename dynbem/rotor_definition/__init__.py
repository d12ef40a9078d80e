"""The rotor file: its schema, and loading it."""

from .loader import from_dict, load
from .schema import RotorDefinition

__all__ = ["RotorDefinition", "from_dict", "load"]
