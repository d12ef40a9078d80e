import pytest

from dynbem.airfoils.formats import read_polars
from dynbem.airfoils.span import span_decks
from dynbem.rotor_definition import from_dict


@pytest.fixture(scope="session")
def read(tmp_path_factory):
    """Read text as the file `polar.txt`."""
    path = tmp_path_factory.mktemp("polars") / "polar.txt"

    def read(text):
        path.write_bytes(text.encode())
        return read_polars(path)

    return read


@pytest.fixture(scope="session")
def rotor_with():
    """A rotor of radius 5 m with the given `airfoil` keys."""
    rotor = {"n_blades": 2, "radius_m": 5, "root_cutout_m": 1, "chord_m": 0.3, "n_elements": 4}
    return lambda **airfoil: from_dict({"rotor": rotor, "airfoil": airfoil})


@pytest.fixture(scope="session")
def deck_of(rotor_with):
    return lambda **airfoil: span_decks(rotor_with(**airfoil))[0][1]
