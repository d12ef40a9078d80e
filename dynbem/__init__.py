"""Rotor aerodynamics for vehicle models.

The names below load on first use, so that the command line starts without importing numba.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from . import rotor_definition as rotor_definition
    from .aero import Aero as Aero
    from .api import create_aero as create_aero
    from .api import cyclic_coeffs as cyclic_coeffs
    from .api import relax_inflow as relax_inflow
    from .envelope.results import Envelope as Envelope
    from .envelope.sweeping import sweep as sweep
    from .errors import DynbemError as DynbemError
    from .inputs import RotorInputs as RotorInputs
    from .linear_model import LinearModel as LinearModel
    from .linear_model import linearise as linearise
    from .result import AeroResult as AeroResult
    from .rotor_definition import RotorDefinition as RotorDefinition
    from .state import RotorState as RotorState
    from .steady.bench import SteadyPoint as SteadyPoint
    from .steady.bench import steady_point as steady_point
    from .steady.readings import STEADY_FLIGHT as STEADY_FLIGHT
    from .trimming.cyclic import TrimResult as TrimResult
    from .trimming.cyclic import solve_trim_cyclic as solve_trim_cyclic
    from .trimming.solver import Trim as Trim
    from .trimming.solver import TrimError as TrimError
    from .trimming.solver import trim as trim

_MODULE_OF = {
    "Aero": "aero",
    "AeroResult": "result",
    "DynbemError": "errors",
    "RotorDefinition": "rotor_definition",
    "RotorInputs": "inputs",
    "RotorState": "state",
    "create_aero": "api",
    "cyclic_coeffs": "api",
    "relax_inflow": "api",
    "SteadyPoint": "steady.bench",
    "steady_point": "steady.bench",
    "TrimResult": "trimming.cyclic",
    "solve_trim_cyclic": "trimming.cyclic",
    "Trim": "trimming.solver",
    "TrimError": "trimming.solver",
    "trim": "trimming.solver",
    "STEADY_FLIGHT": "steady.readings",
    "Envelope": "envelope.results",
    "sweep": "envelope.sweeping",
    "LinearModel": "linear_model",
    "linearise": "linear_model",
}
__all__ = ["rotor_definition", *_MODULE_OF]


def __getattr__(name: str) -> Any:
    if name == "rotor_definition":
        return import_module(".rotor_definition", __name__)
    if name not in _MODULE_OF:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = getattr(import_module(f".{_MODULE_OF[name]}", __name__), name)
    return globals()[name]


def __dir__() -> list[str]:
    return __all__
