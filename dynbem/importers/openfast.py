"""The files above AeroDyn's, which hold the hub radius and the number of blades.

That is an AeroDyn driver's `.dvr`, or OpenFAST's `.fst` with the ElastoDyn file that it names.
"""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ..errors import DynbemError
from .aerodyn import read_primary
from .settings import Settings
from .source import Source

AERODYN_FILE = ("AeroFile", "AD_InputFile")


def read_model(model: Settings) -> Source:
    source = read_primary(Settings(_aerodyn_file(model)))
    _add_hub(source, _structure(model))
    return source


def read_primary_with_hub(primary: Settings) -> Source:
    """Takes the hub from the models beside the file that name it, if they agree."""
    source = read_primary(primary)
    structures = list(_structures_naming(primary.path))
    if len(set(map(_hub, structures))) == 1:
        _add_hub(source, structures[0])
        source.notes.append(f"Hub radius, blades and speed default to {structures[0].path.name}.")
    return source


def _structures_naming(primary: Path) -> Iterator[Settings]:
    for path in sorted(primary.parent.iterdir()):
        if path.suffix.lower() in (".dvr", ".fst"):
            with suppress(DynbemError):  # the user did not ask for this file
                model = Settings(path)
                if _aerodyn_file(model).resolve() == primary.resolve():
                    _hub(structure := _structure(model))
                    yield structure


def _aerodyn_file(model: Settings) -> Path:
    return model.file(model.first_of(*AERODYN_FILE) or AERODYN_FILE[0])


def _structure(model: Settings) -> Settings:
    return Settings(model.file("EDFile")) if "EDFile" in model else model


def _hub(structure: Settings) -> tuple[int, float]:
    blades = structure.first_of("NumBlades", "NumBl") or "NumBlades"
    radius = structure.first_of("HubRad", "BldHubRad_bl") or "HubRad"
    return structure.count(blades), structure.number(radius)


def _add_hub(source: Source, structure: Settings) -> None:
    source.n_blades, source.hub_radius_m = _hub(structure)
    source.nominal_rpm = abs(structure.number("RotSpeed", 0)) or None
    for name, what in (("Precone", "cone"), ("ShftTilt", "shaft tilt")):
        if angle := structure.number(name, 0):
            source.notes.append(f"The {what} of {abs(angle):g}° is left out.")
