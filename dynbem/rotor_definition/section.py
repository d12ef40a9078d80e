"""What every section of a rotor file has in common."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal, get_args, get_origin

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    field_validator,
    model_validator,
)

# Far beyond any rotor in SI units, and far enough inside a double that products stay finite.
LARGEST = 1e12
SMALLEST = 1e-30

Fault = tuple[str, str]
"""A dotted key, and what is wrong with it."""


class Section(BaseModel):
    """A frozen group of keys. The docstring under a key is its entry in the reference."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
        use_attribute_docstrings=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _blank_is_left_out(cls, given: Any) -> Any:
        """A required section that is left out counts as empty, so that its keys are listed."""
        if not isinstance(given, dict):
            return given
        fields = cls.model_fields
        empty: dict[str, Any] = {
            key: {} for key, field in fields.items() if field.is_required() and cls.subsection(key)
        }
        return empty | {k: v for k, v in given.items() if v is not None or k not in fields}

    @field_validator("*", mode="before")
    @classmethod
    def _booleans_are_not_numbers(cls, value: Any, info: ValidationInfo) -> Any:
        kind = cls.model_fields[str(info.field_name)].annotation
        takes_booleans = {bool, Any} & {kind, *get_args(kind)}
        if not takes_booleans and any(isinstance(leaf, bool) for leaf in _leaves(value)):
            raise ValueError("cannot be true or false")
        return value

    @field_validator("*", mode="before")
    @classmethod
    def _choices_take_any_letter_case(cls, value: Any, info: ValidationInfo) -> Any:
        kind = cls.model_fields[str(info.field_name)].annotation
        literals = [each for each in (kind, *get_args(kind)) if get_origin(each) is Literal]
        choices = {str(choice): choice for each in literals for choice in get_args(each)}
        return (
            choices.get(value.lower().removesuffix(".0"), value)
            if isinstance(value, str)
            else value
        )

    @field_validator("*")
    @classmethod
    def _is_not_absurd(cls, value: Any) -> Any:
        if any(isinstance(leaf, float) and abs(leaf) > LARGEST for leaf in _leaves(value)):
            raise ValueError(f"is beyond the limit of {LARGEST:g}")
        if isinstance(value, float) and 0 < abs(value) < SMALLEST:
            raise ValueError(f"is below the limit of {SMALLEST:g}")
        return value

    @classmethod
    def subsection(cls, key: str) -> "type[Section] | None":
        """The kind of section that a key holds, alone or in a list."""
        return _section_in(cls.model_fields[key].annotation) if key in cls.model_fields else None


def _section_in(kind: Any) -> type[Section] | None:
    if isinstance(kind, type) and issubclass(kind, Section):
        return kind
    return next(filter(None, map(_section_in, get_args(kind))), None)


def _leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, list | tuple):
        for item in value:
            yield from _leaves(item)
    else:
        yield value


def _with_forward_slashes(name: Any) -> Any:
    """A rotor file written on Windows opens everywhere."""
    return str(name).replace("\\", "/") if isinstance(name, str | int) else name


def _beside_rotor_file(path: Path, info: ValidationInfo) -> Path:
    if "\0" in str(path):
        raise ValueError("is not a file name")
    return ((info.context or {}).get("folder", Path()) / path).absolute()


Positive = Annotated[float, Field(gt=0)]
NonNegative = Annotated[float, Field(ge=0)]
Fraction = Annotated[float, Field(ge=0, le=1)]
Degrees = Annotated[float, Field(ge=-360, le=360)]
NearbyFile = Annotated[
    Path, BeforeValidator(_with_forward_slashes), AfterValidator(_beside_rotor_file)
]
