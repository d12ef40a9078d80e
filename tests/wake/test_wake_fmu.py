"""The free wake through built FMUs of both runtimes."""

import numpy as np
import pytest

import dynbem
from dynbem.errors import DynbemError
from support.fmus import Driver, built
from support.rotors import FEATURES, OMEGA, definition, flight

ROTOR = definition(
    wake={"preset": "coarse", "revolutions": 4},
    inflow={"ground_effect": True},
    **FEATURES["hinged"],
)


@pytest.fixture(scope="module", params=["native", "python"])
def fmu(request):
    return built(ROTOR, "vpm", request.param)


def start(rotor):
    rotor.initialize(collective=0.12, omega=OMEGA, wind=(-25, 0, 0), height=6.0)


def manoeuvre(rotor):
    rotor.set(collective=0.16, omega=0.9 * OMEGA)
    for _ in range(20):
        rotor.step(0.004)
    return [*rotor["F"], rotor["Q"]]


def test_it_gives_the_loads_of_the_python_api(fmu):
    aero, inputs = dynbem.create_aero(ROTOR, "vpm"), flight(0.12, air=(-25, 0, 0), height_m=6.0)
    result, state = aero.settle(inputs)
    with Driver(fmu) as rotor:
        start(rotor)
        assert rotor["thrust"] == pytest.approx(result.thrust, rel=1e-3)
        result = aero.step(
            inputs.replace(collective_rad=0.16, omega_rad_s=0.9 * OMEGA), state, 0.08
        )[0]
        expected = [*result.F_world, result.Q_spin]
        assert manoeuvre(rotor) == pytest.approx(expected, abs=1e-3 * result.thrust)


def test_a_saved_state_carries_the_wake_into_a_new_instance(fmu):
    with Driver(fmu) as rotor, Driver(fmu) as other:
        start(rotor)
        rotor.step(0.003)
        saved = rotor.fmi.getFMUstate()
        serialized = rotor.fmi.serializeFMUstate(saved)
        first = manoeuvre(rotor)
        rotor.fmi.setFMUstate(saved)
        assert manoeuvre(rotor) == first
        other.initialize(omega=OMEGA)
        other.fmi.setFMUstate(other.fmi.deSerializeFMUstate(serialized))
        assert manoeuvre(other) == first
        assert len(rotor.fmi.serializeFMUstate(rotor.fmi.getFMUstate())) == pytest.approx(
            len(serialized), rel=0.01
        )


def test_a_bad_input_is_named(fmu):
    with Driver(fmu) as rotor:
        start(rotor)
        with pytest.raises(DynbemError, match="collective"):
            rotor.set(collective=np.nan)
            rotor.step(0.01)
