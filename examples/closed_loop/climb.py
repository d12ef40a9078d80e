"""A mass that climbs to a height and settles there: Climb.mo, as an FMPy co-simulation.

dynbem build uh1_main -o rotor.fmu
python climb.py rotor.fmu
"""

import sys
from tempfile import TemporaryDirectory

import fmpy

MASS = 3500.0  # kg
START, TARGET = 5.0, 10.0  # m, height of the hub
HOVER = 0.09  # rad, a guess of the collective in hover
KP, KD, KI = 0.008, 0.014, 0.002
GRAVITY = 9.81


def fly(path, stop_time=20.0, step=0.001):
    """Rows of time (s), height (m), climb rate (m/s) and lift (N)."""
    description = fmpy.read_model_description(path)
    reference = {variable.name: variable.valueReference for variable in description.modelVariables}
    inputs = [reference[name] for name in ("collective", "v_hub_z", "height")]
    height, climb, trim = START, 0.0, 0.0

    def lift():
        """Hand the vehicle's state to the rotor, and read its upward force. The axes are NED."""
        collective = HOVER + KP * (TARGET - height) - KD * climb + trim
        rotor.setReal(inputs, [collective, -climb, height])
        return -rotor.getReal([reference["F_z"]])[0]

    with TemporaryDirectory() as folder:
        rotor = fmpy.instantiate_fmu(fmpy.extract(path, folder), description, "CoSimulation")
        rotor.setupExperiment()
        rotor.setReal([reference["chord_scale"], reference["omega"]], [1.1, 34.0])
        rotor.enterInitializationMode()
        rows = [(0.0, height, climb, lift())]  # the inflow settles at these inputs
        rotor.exitInitializationMode()

        for count in range(round(stop_time / step)):
            rotor.doStep(count * step, step)
            climb += step * (rows[-1][3] / MASS - GRAVITY)
            height += step * climb
            trim += step * KI * (TARGET - height)
            rows.append(((count + 1) * step, height, climb, lift()))

        rotor.terminate()
        rotor.freeInstance()
    return rows


if __name__ == "__main__":
    print("time (s)  height (m)  climb (m/s)  lift (N)")
    for row in fly(sys.argv[1] if sys.argv[1:] else "rotor.fmu")[::2000]:
        print("{:8.0f}  {:10.3f}  {:11.3f}  {:8.0f}".format(*row))
