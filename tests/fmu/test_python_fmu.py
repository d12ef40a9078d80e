"""What is particular to the FMU on pythonfmu."""

import math

import fmpy
import pytest
from fmpy.fmi1 import FMICallException
from fmpy.fmi2 import fmi2Discard

from support.hosts import run_python

ALONE = """
import sys
sys.modules.update(dict.fromkeys(sys.argv[2:]))  # so that importing these fails
import fmpy
try:
    run = fmpy.simulate_fmu(sys.argv[1], start_values={"collective": 0.1}, stop_time=0.1)
    print(run["thrust"][-1])
except Exception as error:
    print(error)
"""
OURS = ("dynbem", "dynbem_fmu", "pythonfmu", "pydantic", "scipy", "yaml")


@pytest.fixture
def runtime():
    return "python"


def test_it_needs_only_numpy_and_numba_and_compiles_once_wherever_unpacked(fmu, native):
    native.initialize(collective=0.1)
    assert float(run_python(ALONE, fmu, *OURS)) == pytest.approx(native["thrust"], rel=1e-9)
    watched = "import os; os.environ['NUMBA_DEBUG_CACHE'] = '1'" + ALONE
    again = run_python(watched, fmu, *OURS)
    assert "data loaded" in again
    assert "data saved" not in again


def test_without_numba_it_says_what_is_missing(fmu):
    printed = run_python("import sys; sys.stderr = sys.stdout" + ALONE, fmu, "numba")
    assert "needs numpy and numba" in printed
    assert "Failed to instantiate" in printed


def test_a_failure_stops_the_run_and_is_told_with_logging_off(fmu, tmp_path, capsys):
    folder = fmpy.extract(fmu, tmp_path / "with a space")
    rotor = fmpy.instantiate_fmu(folder, fmpy.read_model_description(fmu))
    rotor.enterInitializationMode()
    rotor.exitInitializationMode()
    rotor.setReal([0], [math.nan])
    assert "collective is NaN or infinite" in capsys.readouterr().err
    assert math.isnan(rotor.getReal([210])[0])
    with pytest.raises(FMICallException) as failure:
        rotor.doStep(0.0, 0.1)
    assert failure.value.status == fmi2Discard
    rotor.freeInstance()
