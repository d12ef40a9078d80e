"""From YAML to a validated definition."""

from pathlib import Path
from typing import Any

import yaml

from ..files import read_text
from .schema import RotorDefinition


def load(source: str | Path) -> RotorDefinition:
    """Read a rotor file."""
    path = Path(source)
    return from_dict(yaml.safe_load(read_text(path)), path.parent)


def from_dict(document: Any, folder: str | Path = ".") -> RotorDefinition:
    """Validate a rotor file's content. The files that it names are relative to `folder`."""
    return RotorDefinition.model_validate(document, context={"folder": Path(folder)})
