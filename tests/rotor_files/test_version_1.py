"""Files of format version 1 keep loading, with the same meaning, in every release."""

from pathlib import Path

import pytest
import yaml

from dynbem.airfoils.span import span_decks
from dynbem.rotor_definition import load

FOLDER = Path(__file__).parent / "version_1"


def leaves(node, path=()):
    if isinstance(node, dict | list | tuple):
        for key, value in node.items() if isinstance(node, dict) else enumerate(node):
            yield from leaves(value, (*path, key))
    else:
        yield path, node.name if isinstance(node, Path) else node


@pytest.mark.parametrize("name", ["articulated", "teetering", "hingeless"])
def test_every_key_is_read_as_written(name):
    path = FOLDER / f"{name}.yaml"
    rotor = load(path)
    written = dict(leaves(yaml.safe_load(path.read_bytes())))
    assert dict(leaves(rotor.model_dump(exclude_unset=True))) == written
    assert span_decks(rotor)


def test_a_key_that_is_left_out_keeps_its_default():
    spelt_out = dict(leaves(yaml.safe_load((FOLDER / "hingeless_in_full.yaml").read_bytes())))
    ours = dict(leaves(load(FOLDER / "hingeless.yaml").model_dump()))
    assert {path: ours[path] for path in spelt_out} == spelt_out
