"""The `airfoil` section: where the polars come from."""

from itertools import pairwise
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from .section import Fraction, NearbyFile, NonNegative, Positive, Section

MAX_SECTIONS = 512
MAX_TABLES = 256
LINEAR_KEYS = ("CL0", "CL_alpha_per_rad", "CD0", "alpha_stall_deg")
TABLE_KEYS = ("polar_csv", "file", "builtin", "table", "sections")

BuiltinName = Literal["naca0012"]


class PolarTable(Section):
    """A polar written in the rotor file, at one Mach and Reynolds number."""

    alpha_deg: tuple[float, ...] = Field(min_length=1)
    """Angles of attack."""
    cl: tuple[float, ...]
    """Lift coefficient at each angle."""
    cd: tuple[NonNegative, ...]
    """Drag coefficient at each angle."""
    cm: tuple[float, ...] | None = None
    """Moment coefficient about the quarter chord at each angle, nose up."""
    mach: NonNegative = 0.0
    """Mach number of the table."""
    reynolds: Positive | None = None
    """Reynolds number of the table."""

    @model_validator(mode="after")
    def _one_value_an_angle(self) -> Self:
        for key in ("cl", "cd", "cm"):
            values = getattr(self, key)
            if values is not None and len(values) != len(self.alpha_deg):
                raise ValueError(
                    f"{key} has {len(values)} values but alpha_deg has {len(self.alpha_deg)}"
                )
        return self


def _listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


Files = Annotated[
    tuple[NearbyFile, ...],
    Field(min_length=1, max_length=MAX_TABLES),
    BeforeValidator(_listed, json_schema_input_type=str | list[str]),
]
Tables = Annotated[
    tuple[PolarTable, ...],
    Field(min_length=1, max_length=MAX_TABLES),
    BeforeValidator(_listed, json_schema_input_type=PolarTable | list[PolarTable]),
]


class PolarSource(Section):
    """One airfoil: a linear law or a table. A table wins over the law."""

    CL0: float | None = Field(None, ge=-10, le=10)
    """Linear polar: lift coefficient at zero angle of attack."""
    CL_alpha_per_rad: float | None = Field(None, ge=0, le=100)
    """Linear polar: lift slope."""
    CD0: float | None = Field(None, ge=0, le=10)
    """Linear polar: drag coefficient up to stall."""
    alpha_stall_deg: float | None = Field(None, gt=0, le=170)
    """Linear polar: the law is exact up to this angle, then blends to a flat plate."""
    polar_csv: NearbyFile | None = None
    """A table of angle, cl and cd. The same as `file` with one name."""
    file: Files | None = None
    """A polar file in any supported format, or a list that covers Mach and Reynolds numbers."""
    builtin: BuiltinName | None = None
    """A deck over angle, Mach and Reynolds number that comes with the package."""
    table: Tables | None = None
    """A polar written here, or a list of them that covers Mach and Reynolds numbers."""
    symmetric: bool | None = None
    """The section has no camber, so angles that its table lacks are mirrored from the others."""
    compressibility: Literal["none", "prandtl_glauert"] | None = None
    """Corrects the lift of a Mach 0 polar. Data at any other Mach number is left as it is."""

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        allowed = [key for key in TABLE_KEYS if key in type(self).model_fields]
        tables = [key for key in allowed if getattr(self, key) is not None]
        missing = [key for key in LINEAR_KEYS if getattr(self, key) is None]
        if len(tables) > 1:
            raise ValueError(f"give only one of {' and '.join(tables)}")
        if missing and not tables:
            raise ValueError(
                f"the linear polar lacks {', '.join(missing)}; "
                f"or give one of {', '.join(allowed)} instead"
            )
        return self


class SpanSection(PolarSource):
    """The airfoil at one radius. `symmetric` and `compressibility` default to the blade's."""

    r_m: NonNegative | None = None
    """Distance from the shaft. Give this or `r_fraction`."""
    r_fraction: Fraction | None = None
    """Distance from the shaft over the rotor's radius."""

    @model_validator(mode="after")
    def _one_position(self) -> Self:
        if (self.r_m is None) == (self.r_fraction is None):
            raise ValueError("give one of r_m and r_fraction")
        return self

    def radius_m(self, tip_m: float) -> float:
        """Distance from the shaft, whichever way it was given."""
        return (self.r_fraction or 0.0) * tip_m if self.r_m is None else self.r_m


class Airfoil(PolarSource):
    """Lift and drag of the blade sections."""

    sections: tuple[SpanSection, ...] | None = Field(None, min_length=1, max_length=MAX_SECTIONS)
    """Airfoils from root to tip, blended linearly between their radii and held beyond them."""
    profile_drag_add: float = 0.0
    """Added to every drag coefficient."""

    designation: Any = None
    source: Any = None
    Re_design: Any = None
    Re_operating: Any = None
    CD_structural: Any = None

    @model_validator(mode="after")
    def _sections_run_outward(self) -> Self:
        sections = self.sections or ()
        if len({section.r_m is None for section in sections}) > 1:
            raise ValueError("sections mix r_m and r_fraction; use one of them throughout")
        for inner, outer in pairwise(section.radius_m(1.0) for section in sections):
            if outer <= inner:
                raise ValueError(
                    f"sections must go from root to tip, but {outer:g} follows {inner:g}"
                )
        return self
