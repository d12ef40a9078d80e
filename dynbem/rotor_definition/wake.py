"""The `wake` section."""

from typing import Literal, NamedTuple

from pydantic import Field

from .section import Section

MAX_LINE_ELEMENTS = 64

Preset = Literal["coarse", "normal", "fine"]


class Resolution(NamedTuple):
    step_deg: float
    n_elements: int
    core_fraction: float
    revolutions: float


PRESETS: dict[str, Resolution] = {
    "coarse": Resolution(20.0, 8, 0.15, 8.0),
    "normal": Resolution(15.0, 16, 0.10, 16.0),
    "fine": Resolution(10.0, 24, 0.07, 20.0),
}


class Wake(Section):
    """Resolution of the free wake, in `vpm`."""

    preset: Preset = "normal"
    """Sets every value that is left out."""
    step_deg: float | None = Field(None, ge=0.25, le=30)
    """Azimuth that a blade turns in one step of the wake: 20, 15 or 10 in the presets."""
    n_elements: int | None = Field(None, ge=2, le=MAX_LINE_ELEMENTS)
    """Elements of a lifting line, in place of `rotor.n_elements`: 8, 16 or 24 in the presets."""
    core_fraction: float | None = Field(None, ge=0.01, le=0.5)
    """Core of a new particle over the radius, which sets their spacing: 0.15, 0.1 or 0.07."""
    revolutions: float | None = Field(None, ge=1, le=1000)
    """Age at which a particle has faded away: 8, 16 or 20 in the presets."""
    free_fraction: float = Field(0.5, ge=0.2, le=1)
    """Share of its life in which a particle follows the flow. After that it coasts."""
    stretching: bool = True
    """Whether the flow turns and stretches the particles. Without it, hover thrust is too low."""
    core_growth: float = Field(0.135, ge=0, le=1)
    """Growth of a core per length that the wake carries it. The default is a mixing layer's."""

    @property
    def resolution(self) -> Resolution:
        """The preset, with the values that were given in place of its own."""
        given = self.model_dump(include=set(Resolution._fields), exclude_none=True)
        return PRESETS[self.preset]._replace(**given)
