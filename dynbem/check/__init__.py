"""The authoring check: what is wrong, what is implausible, and what follows from a rotor file."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from ..airfoils.span import span_decks
from ..errors import DynbemError
from ..rotor_definition import RotorDefinition, RotorFileError, load
from ..rotor_definition.remainder import is_whole
from . import geometry, hinges, polars, units
from .figures import Figure, figures

CAUTIONS = (*units.CAUTIONS, *geometry.CAUTIONS, *polars.CAUTIONS, *hinges.CAUTIONS)


@dataclass
class Review:
    definition: RotorDefinition | None = None
    """None if the file has faults."""
    faults: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    figures: list[Figure] = field(default_factory=list)


def review(source: str | Path) -> Review:
    """Check a rotor file. Faults in some keys do not hide the warnings about the others."""
    found = Review()
    try:
        definition = load(source)
    except RotorFileError as error:
        definition, found.faults = error.remainder, error.faults
        if "airfoil" in vars(definition) and not is_whole(definition.airfoil):
            del vars(definition)["airfoil"]  # half an airfoil gives no polar to look at
    passed_over = (AttributeError,) if found.faults else ()
    with suppress(*passed_over):
        found.faults += _polar_faults(definition)
    for caution in CAUTIONS:
        with suppress(*passed_over, DynbemError):  # an unreadable polar is among the faults
            for key, why in caution(definition):
                found.warnings.append(f"{key}: {why}")
    if not found.faults:
        found.definition, found.figures = definition, list(figures(definition))
    return found


def _polar_faults(definition: RotorDefinition) -> list[str]:
    airfoil = definition.airfoil
    sources = airfoil.sections or (airfoil,)
    paths = [path for each in sources for path in each.file or [each.polar_csv] if path]
    if absent := [path for path in dict.fromkeys(paths) if not path.exists()]:
        more = [f"airfoil: {len(absent) - 5} more files are missing"] if len(absent) > 5 else []
        return [f"airfoil: {path}: no such file" for path in absent[:5]] + more
    try:
        span_decks(definition)
    except DynbemError as error:
        return [str(error)]
    return []
