"""The JSON Schema and the manual say what the loader does."""

import json
import re
import runpy
from functools import reduce
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from dynbem.rotor_definition import RotorDefinition, builtin_rotors, load

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "rotor_reference.py"))


@pytest.fixture(scope="module")
def editor():
    schema = json.loads(SCRIPT["SCHEMA_FILE"].read_bytes())
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


def test_the_schema_and_the_manual_are_fresh():
    for path, text in SCRIPT["fresh_files"]().items():
        is_fresh = path.read_text(encoding="utf-8") == text
        assert is_fresh, f"{path.name} is stale: run `python scripts/rotor_reference.py`"


@pytest.mark.parametrize("name", builtin_rotors())
def test_an_editor_accepts_the_built_in_rotors(editor, name):
    assert not list(editor.iter_errors(yaml.safe_load(builtin_rotors()[name].read_bytes())))


@pytest.mark.parametrize(
    "line", ["n_elemnts: 4", "n_elements: 0", "spin: left", "nominal_rpm: 2.0e+6"]
)
def test_an_editor_flags_a_fault(editor, rotor_file, line):
    assert not editor.is_valid(yaml.safe_load(rotor_file(line).read_bytes()))


def test_the_manuals_example_loads(rotor_file):
    manual = SCRIPT["MANUAL_FILE"].read_text(encoding="utf-8")
    example = re.search(r"```yaml\n(.*?)```", manual, re.DOTALL)[1]
    assert load(rotor_file(text=example)).rotor.linear_twist_deg == -8


def test_the_helicopter_manual_names_real_keys():
    manual = SCRIPT["MANUAL_FILE"].with_name("helicopters.md").read_text(encoding="utf-8")
    paths = re.findall(r"`(\w+(?:\.\w+)+)`", manual)
    assert len(paths) > 50
    for path in paths:
        *sections, key = path.split(".")
        assert (
            key
            in reduce(
                lambda outer, name: outer.subsection(name), sections, RotorDefinition
            ).model_fields
        )
