"""The rotor file as a whole."""

from typing import Any, Literal

from .airfoil import Airfoil
from .autorotation import Autorotation
from .blade import Blade
from .control import Control, Mount
from .hub import Flap, Hub
from .inflow import Inflow
from .pitch_actuation import PitchActuation
from .section import Section
from .wake import Wake

FORMAT_VERSION = 1


class RotorDefinition(Section):
    """A rotor. Units are in the key names."""

    format_version: Literal[1] = 1
    """Version of the rotor file format."""
    name: str = "rotor"
    """Names the FMU."""
    description: str = ""
    """Free text, shown in the FMU."""
    rotor: Blade
    airfoil: Airfoil
    inflow: Inflow = Inflow()
    control: Control = Control()
    mount: Mount = Mount()
    flap: Flap | None = None
    hub: Hub | None = None
    pitch_actuation: PitchActuation = PitchActuation()
    autorotation: Autorotation = Autorotation()
    wake: Wake = Wake()

    inertia: Any = None
