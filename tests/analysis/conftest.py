import pytest

import dynbem


@pytest.fixture(scope="session")
def uh1():
    return dynbem.create_aero("uh1_main")
