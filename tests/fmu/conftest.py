import pytest

from support.fmus import Driver, built


@pytest.fixture(params=["native", "python"])
def runtime(request):
    return request.param


@pytest.fixture
def fmu(runtime):
    """The demo rotor's Pitt-Peters FMU, in each runtime."""
    return built(runtime=runtime)


@pytest.fixture
def rotor(fmu):
    with Driver(fmu) as instance:
        yield instance


@pytest.fixture
def native():
    with Driver(built()) as instance:
        yield instance


@pytest.fixture
def exchange():
    with Driver(built(), model_exchange=True) as instance:
        yield instance
