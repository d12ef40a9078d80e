"""The helicopter as a co-simulation: two rotor FMUs, the airframe and the autopilot."""

import math
from collections.abc import Iterator
from pathlib import Path

from dynbem_fmu.driver import Driver
from examples.common.logs import Row
from examples.common.rigid_body import RigidBody

from . import airframe
from .airframe import DOWN_THE_SHAFT, MAIN_HUB, TAIL_GEARING, TAIL_HUB
from .autopilot import ROTOR_SPEED, STOP_TIME, Autopilot, Controls

STEP = 0.01  # s
STEPS_A_ROW = 10


def fly(main_fmu: Path, tail_fmu: Path) -> Iterator[Row]:
    body, autopilot = airframe.parked(), Autopilot()
    controls = autopilot.controls(0.0, body, ROTOR_SPEED, 0.0)
    with Driver(main_fmu) as main, Driver(tail_fmu) as tail:
        main.initialize(omega_start=ROTOR_SPEED, stick_collective=controls.lever)
        tail.initialize(stick_collective=controls.pedals)
        for count in range(round(STOP_TIME / STEP) + 1):
            time = count * STEP
            controls = autopilot.controls(time, body, main["omega"], STEP)
            couple(body, main, tail, controls)
            airframe.apply_air_and_ground(body)
            if count % STEPS_A_ROW == 0:
                yield {"time": time} | instruments(body, main, tail) | controls._asdict()
            for part in (body, main, tail):
                part.step(STEP)


def couple(body: RigidBody, main: Driver, tail: Driver, controls: Controls) -> None:
    """Hand the airframe's motion to the rotors, and their loads to the airframe."""
    tail.set(
        **body.hub_motion(TAIL_HUB),
        omega=TAIL_GEARING * main["omega"],
        stick_collective=controls.pedals,
    )
    body.apply(TAIL_HUB, tail["F"], tail["M"] + tail["M_spin"])

    # The airframe feels the torque in the main shaft, which is not Q while the speed changes.
    shaft_torque = controls.engine_torque - TAIL_GEARING * tail["Q"]
    main.set(
        **body.hub_motion(MAIN_HUB),
        height=body.height_of(MAIN_HUB),
        motor_torque=shaft_torque,
        stick_collective=controls.lever,
        stick_lon=controls.stick_forward,
        stick_lat=controls.stick_right,
    )
    body.apply(MAIN_HUB, main["F"], main["M"] + shaft_torque * body.R @ DOWN_THE_SHAFT)


def instruments(body: RigidBody, main: Driver, tail: Driver) -> Row:
    roll, pitch, yaw = map(math.degrees, body.attitude())
    return {
        "height": airframe.skid_height(body),
        "speed": body.velocity[0],
        "climb": -body.velocity[2],
        "roll": roll,
        "pitch": pitch,
        "yaw": yaw,
        "rpm": main["omega"] * 30 / math.pi,
        "main_power": main["power"] / 1e3,
        "tail_power": tail["power"] / 1e3,
        "main_thrust": main["thrust"] / 1e3,
        "tail_thrust": tail["thrust"] / 1e3,
    }
