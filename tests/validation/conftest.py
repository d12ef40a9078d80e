from functools import cache

import pytest

from validation.cases import models_of


@pytest.fixture(scope="session")
def data(shared):
    return shared / "data"


@pytest.fixture(scope="session")
def compared(data):
    """A case's comparison, with every model that the page shows and without the peer."""
    return cache(lambda case: case.compare(data, models_of(case)))
