"""What is left of a faulty file, so that the checks across keys can still run on it."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, TypeVar, cast

from pydantic import TypeAdapter, ValidationError

from .section import Section
from .yaml_text import Location

AnySection = TypeVar("AnySection", bound=Section)


def remainder(
    kind: type[AnySection], given: dict[str, Any], faulty: list[Location], folder: Path
) -> AnySection:
    """A section that lacks its faulty keys altogether: reading one raises AttributeError."""
    section = cast(AnySection, kind.model_construct())
    for key, field in kind.model_fields.items():
        value, inner = given.get(key), kind.subsection(key)
        inside = [location[1:] for location in faulty if location[:1] == (key,)]
        if value is None and not inside and not field.is_required():
            continue
        vars(section).pop(key, None)
        if not inside and value is not None:
            annotated: Any = Annotated[field.annotation, field]
            with suppress(ValidationError):  # a spelling that only the section itself reads
                adapter = TypeAdapter(annotated)
                vars(section)[key] = adapter.validate_python(value, context={"folder": folder})
        elif inner and () not in inside and isinstance(value, dict | None):
            vars(section)[key] = remainder(inner, value or {}, inside, folder)
    return section


def is_whole(section: Section) -> bool:
    return vars(section).keys() == type(section).model_fields.keys()
