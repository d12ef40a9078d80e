"""A quadrotor holds its position through a gust of 8 m/s.

python -m examples.quadrotor
"""

from pathlib import Path

import typer

from dynbem.rotor_definition import changed, load
from dynbem_fmu import build
from examples.common.logs import plot, read_log, write_log

from .airframe import NAMES
from .flight import fly

PANELS = {
    "Wind (m/s)": ["wind"],
    "Position (m)": ["north", "east", "down"],
    "Attitude (°)": ["roll", "pitch", "yaw"],
    "Propeller speed (rpm)": NAMES,
    "Thrust of all four (N)": ["thrust"],
    "Shaft power of all four (W)": ["power"],
}


def main(output: Path = Path("build/quadrotor")) -> None:
    """Build the propeller's FMU in each spin, fly, and save the log and a plot."""
    output.mkdir(parents=True, exist_ok=True)
    fmus = {spin: build_propeller(spin, output) for spin in ("ccw", "cw")}
    write_log(fly(fmus), output / "quadrotor.csv")
    figure = plot("Quadrotor in a gust", PANELS, read_log(output / "quadrotor.csv"))
    figure.savefig(output / "quadrotor.png")
    print(f"wrote {output / 'quadrotor.png'}")


def build_propeller(spin: str, folder: Path) -> Path:
    propeller = changed(load("propeller"), rotor={"spin": spin})
    return build(propeller, folder / f"{spin}.fmu", progress=print)


if __name__ == "__main__":
    typer.run(main)
