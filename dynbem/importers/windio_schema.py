"""The part of a windIO turbine that a rotor needs, under the names of versions 1 and 2."""

from itertools import pairwise
from typing import Annotated, Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pydantic import AliasChoices, AliasPath, BaseModel, ConfigDict, Field, model_validator


def _at(*paths: str, **options: Any) -> Any:
    """A field that is found at any of these dotted paths."""
    choices = AliasChoices(*(AliasPath(*path.split(".")) for path in paths))
    return Field(validation_alias=choices, **options)


class Part(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, coerce_numbers_to_str=True)


class Distribution(Part):
    grid: list[float] = Field(min_length=1)
    values: list[Annotated[float, Field(gt=-1e9, lt=1e9)]]

    @model_validator(mode="after")
    def _is_a_function(self) -> Self:
        if len(self.grid) != len(self.values):
            raise ValueError(f"has {len(self.values)} values on a grid of {len(self.grid)}")
        if any(after < before for before, after in pairwise(self.grid)):
            raise ValueError("has a grid that does not increase")
        return self

    def at(self, grid: ArrayLike) -> NDArray[np.float64]:
        return np.asarray(np.interp(np.asarray(grid), self.grid, self.values))


class PolarAtReynolds(Part):
    re: float = Field(gt=0)
    cl: Distribution = _at("cl", "c_l")
    cd: Distribution = _at("cd", "c_d")
    cm: Distribution | None = _at("cm", "c_m", default=None)


class Configuration(Part):
    configuration: str = "default"
    re_sets: list[PolarAtReynolds] = Field(min_length=1)

    @model_validator(mode="before")
    @classmethod
    def _version_1_has_one_set(cls, given: Any) -> Any:
        return {"re_sets": [given]} | given if isinstance(given, dict) else given


class Foil(Part):
    name: str
    polars: list[Configuration] = []


class Placement(Part):
    name: str
    spanwise_position: float
    configuration: list[str] = []
    weight: list[Annotated[float, Field(ge=0)]] = []


class Labels(Part):
    grid: list[float]
    labels: list[str]

    @model_validator(mode="after")
    def _one_label_a_position(self) -> Self:
        if len(self.grid) != len(self.labels):
            raise ValueError(f"has {len(self.labels)} labels on a grid of {len(self.grid)}")
        return self


class Shape(Part):
    chord: Distribution
    twist: Distribution
    airfoils: list[Placement] = []
    airfoil_position: Labels | None = None


class Axis(Part):
    x: Distribution | None = None
    y: Distribution | None = None
    z: Distribution


class Blade(Part):
    shape: Shape = _at("outer_shape", "outer_shape_bem")
    axis: Axis = _at("reference_axis", "outer_shape_bem.reference_axis")
    outer_shape_bem: Any = None
    """Present in version 1 alone."""


class Hub(Part):
    diameter: float | None = _at("diameter", "outer_shape_bem.diameter", default=None)
    cone_angle: float = _at("cone_angle", "outer_shape_bem.cone_angle", default=0.0)


class Turbine(Part):
    blade: Blade = _at("components.blade")
    hub: Hub = _at("components.hub", default=Hub())
    airfoils: list[Foil]
    n_blades: int | None = _at("assembly.number_of_blades", default=None)
    rated_speed: float | None = _at(
        "control.rated_rotor_speed", "control.torque.VS_maxspd", default=None
    )
