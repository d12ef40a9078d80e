"""The NREL 5 MW rotor spins freely under its torque law, as the wind steps from 8 to 10 m/s.

python -m examples.wind_turbine AERODYN_FILE
"""

import math
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import typer

from dynbem.rotor_definition import changed, load
from dynbem_fmu import build
from dynbem_fmu.driver import Driver
from examples.common.logs import Row, plot, read_log, write_log
from examples.common.rigid_body import AIR_DENSITY

# The turbine's published figures: NREL/TP-500-38060, second-hand.
RADIUS = 63.0  # m
INERTIA = 38_759_227 + 97**2 * 534.116  # kg·m²: the rotor, and the generator through its gearbox
BEST_CP, BEST_TIP_SPEED_RATIO = 0.482, 7.55

# A generator torque of TORQUE_GAIN Ω² balances the rotor's at its best point, in any wind.
TORQUE_GAIN = 0.5 * AIR_DENSITY * math.pi * RADIUS**5 * BEST_CP / BEST_TIP_SPEED_RATIO**3

WIND_BEFORE, WIND_AFTER = 8.0, 10.0  # m/s
GUST_TIME, STOP_TIME = 30, 120  # s
STEP = 0.05  # s
PANELS = {
    "Wind (m/s)": ["wind"],
    "Rotor speed (rpm)": ["rpm"],
    "Power (MW)": ["rotor", "generator"],
    "Thrust (kN)": ["thrust"],
    "Tip-speed ratio": ["tip_speed_ratio"],
    "Power coefficient": ["cp"],
}


def main(aerodyn_file: Path, output: Path = Path("build/wind_turbine")) -> None:
    """Import the rotor from its AeroDyn primary file or .fst, run it, and save a log and a plot."""
    output.mkdir(parents=True, exist_ok=True)
    write_log(run(build_turbine(aerodyn_file, output)), output / "wind_turbine.csv")
    figure = plot("NREL 5 MW in a wind step", PANELS, read_log(output / "wind_turbine.csv"))
    figure.savefig(output / "wind_turbine.png")
    print(f"wrote {output / 'wind_turbine.png'}")


def build_turbine(aerodyn_file: Path, folder: Path) -> Path:
    rotor_file = folder / "nrel_5mw.yaml"
    if subprocess.call([sys.executable, "-m", "dynbem", "import", aerodyn_file, "-o", rotor_file]):
        sys.exit(1)  # it has said why
    turbine = load(rotor_file)
    if abs(turbine.rotor.radius_m - RADIUS) > 0.5:
        sys.exit(f"{aerodyn_file} is another turbine: put its figures at the top of {__file__}")
    turbine = changed(turbine, autorotation={"I_ode_kgm2": INERTIA})  # AeroDyn has no inertia
    return build(turbine, folder, "oye", free_spin=True, progress=print)


def run(fmu: Path) -> Iterator[Row]:
    """The shaft points up, so the wind blows along -z. A generator's torque is negative."""
    with Driver(fmu) as rotor:
        rotor.initialize(
            wind_z=-WIND_BEFORE, omega_start=BEST_TIP_SPEED_RATIO * WIND_BEFORE / RADIUS
        )
        for count in range(round(STOP_TIME / STEP) + 1):
            time, omega = count * STEP, rotor["omega"]
            wind = WIND_BEFORE if time < GUST_TIME else WIND_AFTER
            generator_torque = TORQUE_GAIN * omega**2
            rotor.set(wind_z=-wind, motor_torque=-generator_torque)
            yield {
                "time": time,
                "wind": wind,
                "rpm": omega * 30 / math.pi,
                "rotor": -rotor["power"] / 1e6,
                "generator": generator_torque * omega / 1e6,
                "thrust": rotor["thrust"] / 1e3,
                "tip_speed_ratio": omega * RADIUS / wind,
                "cp": -rotor["power"] / (0.5 * AIR_DENSITY * math.pi * RADIUS**2 * wind**3),
            }
            rotor.step(STEP)


if __name__ == "__main__":
    typer.run(main)
