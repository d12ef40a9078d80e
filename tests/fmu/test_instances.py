"""Many instances, FMUs and threads in one process."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import fmpy
import pytest

from support.fmus import Driver, built
from support.hosts import run_python


def test_threads_give_the_answers_of_one_thread(rotor):
    """All instances come from one loaded library. ctypes lets go of the GIL during each call."""

    def in_new_instance(collective):
        instance = fmpy.instantiate_fmu(rotor.fmi.unzipDirectory, rotor.description, "CoSimulation")
        return instance, collective

    def thrust(job):
        instance, collective = job
        instance.reset()
        instance.enterInitializationMode()
        instance.exitInitializationMode()
        instance.setReal(rotor.references("collective"), [collective])
        for count in range(100):
            instance.doStep(0.01 * count, 0.01)
        return instance.getReal(rotor.references("thrust"))[0]

    jobs = [in_new_instance(0.02 * count) for count in range(1, 9)]
    with ThreadPoolExecutor(len(jobs)) as pool:
        together = list(pool.map(thrust, jobs))
    assert together == list(map(thrust, jobs)) == sorted(set(together))
    for instance, _ in jobs:
        instance.freeInstance()


ALTERNATE = """
import sys, fmpy
folders = [fmpy.extract(path, path + ".unpacked") for path in sys.argv[1:]]
descriptions = [fmpy.read_model_description(folder) for folder in folders]
before = list(sys.path)
for _ in range(50):
    for folder, description in zip(folders, descriptions):
        rotor = fmpy.instantiate_fmu(folder, description, "CoSimulation")
        rotor.enterInitializationMode()
        rotor.setReal([0], [0.1])
        rotor.exitInitializationMode()
        rotor.doStep(0, 0.01)
        print(rotor.getReal([210])[0])
        rotor.freeInstance()
assert sys.path == before
"""


def test_two_rotors_keep_their_own_answers_over_100_instantiations(runtime, tmp_path):
    paths, expected = [], []
    for name in ("uh1_main", "uh1_tail"):
        paths.append(shutil.copy(built(name, runtime=runtime), tmp_path))
        with Driver(built(name)) as rotor:
            rotor.initialize(collective=0.1)
            expected.append(rotor["thrust"])
    thrusts = list(map(float, run_python(ALTERNATE, *paths).split()))
    assert expected[0] > 5 * expected[1] > 0
    assert thrusts == pytest.approx(50 * expected, rel=1e-8)
