import pytest

from support.rotors import flight, model


@pytest.fixture(scope="session")
def coarse():
    return model("vpm", wake={"preset": "coarse"})


@pytest.fixture(scope="session")
def hovering(coarse):
    """A settled hover."""
    return coarse.settle(flight())[1]
