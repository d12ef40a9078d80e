"""The quadrotor as a co-simulation: two instances each of a propeller's FMU and its mirror's."""

import math
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

import numpy as np

from dynbem_fmu.driver import Driver
from examples.common.logs import Row
from examples.common.ramps import ramp
from examples.common.rigid_body import RigidBody

from .airframe import DRAG_AREAS, INERTIA, MASS, MOTOR_LAG, MOTORS, NAMES
from .autopilot import Autopilot

GUST = np.array([-6.4, -4.8, 0.0])  # m/s: 8 from ahead and to the right
GUST_RISES, GUST_FALLS = (3, 4), (9, 10)  # s
STOP_TIME = 15  # s
STEP = 0.005  # s


def fly(fmus: dict[str, Path]) -> Iterator[Row]:
    """`fmus` has an FMU for each spin."""
    body, autopilot = RigidBody(MASS, INERTIA), Autopilot()
    speeds = autopilot.motor_speeds(body, 0.0)
    with ExitStack() as opened:
        propellers = [opened.enter_context(Driver(fmus[spin])) for _, spin in MOTORS]
        for propeller, speed in zip(propellers, speeds, strict=True):
            propeller.initialize(omega=speed)

        for count in range(round(STOP_TIME / STEP) + 1):
            time = count * STEP
            wind = GUST * (ramp(time, *GUST_RISES) - ramp(time, *GUST_FALLS))
            for propeller, speed, (hub, _) in zip(propellers, speeds, MOTORS, strict=True):
                propeller.set(**body.hub_motion(hub), omega=speed, wind=wind)
                body.apply(hub, propeller["F"], propeller["M"] + propeller["M_spin"])
            body.apply_drag((0, 0, 0), DRAG_AREAS, wind)
            yield {"time": time, "wind": math.hypot(*wind)} | instruments(body, propellers)

            speeds += STEP / MOTOR_LAG * (autopilot.motor_speeds(body, STEP) - speeds)
            for part in (body, *propellers):
                part.step(STEP)


def instruments(body: RigidBody, propellers: list[Driver]) -> Row:
    north, east, down = body.position
    roll, pitch, yaw = map(math.degrees, body.attitude())
    row = {"north": north, "east": east, "down": down, "roll": roll, "pitch": pitch, "yaw": yaw}
    for name, propeller in zip(NAMES, propellers, strict=True):
        row[name] = propeller["omega"] * 30 / math.pi
    for total in ("thrust", "power"):
        row[total] = sum(propeller[total] for propeller in propellers)
    return row
