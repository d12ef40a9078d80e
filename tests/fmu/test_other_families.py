"""Individual blades and the free wake, through the same FMU layer as the disc models."""

from ctypes import byref

import fmpy
import numpy as np
import pytest
from fmpy.fmi2 import fmi2ModelExchange
from fmpy.validation import validate_fmu

import dynbem
from dynbem.rotor_definition import changed, load
from support.fmus import Driver, built

FAMILIES = {
    "blades": (changed(load("uh1_main"), hub={"blade_motion": "individual"}), "pitt_peters"),
    "wake": (changed(load("uh1_main"), wake={"preset": "coarse"}), "vpm"),
}
STEPS, STEP = 20, 0.01


@pytest.fixture(params=FAMILIES)
def case(request):
    return FAMILIES[request.param]


def fly(rotor):
    for _ in range(STEPS):
        rotor.step(STEP)
    return np.array([*rotor["F"], *rotor["M"], rotor["Q"], *rotor["inertia_relief"]])


def start(rotor):
    rotor.initialize(collective=0.14, v_hub_x=20.0, start_settled=False)


def test_the_description_is_valid(case, runtime):
    assert validate_fmu(str(built(*case, runtime))) == []


def test_it_agrees_with_the_python_api(case, runtime):
    aero = dynbem.create_aero(*case)
    omega = case[0].rotor.nominal_omega_rad_s
    inputs = dynbem.RotorInputs(0.14, v_hub_world=(20, 0, 0), omega_rad_s=omega)
    state = aero.initial_rotor_state()
    for _ in range(STEPS):
        result, state = aero.step(inputs, state, STEP)
    expected = [*result.F_world, *result.M_orbital, result.Q_spin, *result.inertia_relief]
    with Driver(built(*case, runtime)) as rotor:
        start(rotor)
        assert fly(rotor) == pytest.approx(expected, rel=0, abs=1e-9 * result.thrust)


def test_bytes_and_reset_carry_the_whole_memory(case, runtime):
    with Driver(built(*case, runtime)) as rotor, Driver(built(*case, runtime)) as other:
        start(rotor)
        first = fly(rotor)
        state = rotor.fmi.getFMUstate()
        copy = other.fmi.deSerializeFMUstate(rotor.fmi.serializeFMUstate(state))
        other.fmi.setFMUstate(copy)
        assert (fly(other) == fly(rotor)).all()
        rotor.fmi.freeFMUstate(state)
        other.fmi.freeFMUstate(copy)
        rotor.reset()
        start(rotor)
        assert (fly(rotor) == first).all()


def test_the_wake_has_no_model_exchange():
    with Driver(built(*FAMILIES["wake"])) as rotor:
        assert rotor.description.modelExchange is None
        guid, callbacks = rotor.description.guid.encode(), byref(rotor.fmi.callbacks)
        assert not rotor.fmi.fmi2Instantiate(b"", fmi2ModelExchange, guid, b"", callbacks, 0, 0)
        assert "use co-simulation" in rotor.log[-1]


def test_windows_has_every_function_that_the_kernels_call(case):
    """The link fails for a function that `native.windows.IMPORTS` lacks."""
    assert fmpy.supported_platforms(str(built(*case, platforms="win64"))) == ["win64"]
