"""The UH-1H without its rotors. Points are in metres from the centre of mass, in body axes.

[B] is NASA CR-3144, second-hand. Its positions are taken from an estimated centre of mass, 0.1 m
behind and 2 m below the main hub.
"""

import math

import numpy as np

from examples.common.rigid_body import GRAVITY, RigidBody

MASS = 3500.0  # kg, estimate
INERTIA = (3500.0, 14000.0, 12000.0)  # kg·m², estimate

MAIN_HUB = (0.1, 0.0, -2.0)
TAIL_HUB = (-8.69, -0.39, -2.03)  # [B]
SHAFT_TILT = math.radians(5)  # [B] forward, as in the rotor file
DOWN_THE_SHAFT = np.array([-math.sin(SHAFT_TILT), 0.0, math.cos(SHAFT_TILT)])
TAIL_GEARING = 5.123  # [B]

# A point and its drag areas in m². That of a lifting surface is its area times its lift slope.
SURFACES = [
    ((0.0, 0.0, 0.0), (2.0, 10.0, 8.0)),  # fuselage: estimates
    ((-5.73, 0.0, -0.18), (0.0, 0.0, 2.03 * 2.0)),  # tailplane: [B], with an estimated slope
    ((-7.95, 0.0, -1.19), (0.0, 1.04 * 2.0, 0.0)),  # fin: the same
]

# The skids are estimates: a damped spring at each corner.
SKID_DROP = 1.5  # m
SKIDS = [(x, y, SKID_DROP) for x in (1.4, -1.4) for y in (1.3, -1.3)]
SKID_STIFFNESS = 1e5  # N/m
SKID_DAMPING = 1.5  # s/m, the share of the spring's force that each m/s of sink adds
FRICTION = 0.5
SLIP_SPEED = 0.3  # m/s; friction builds up over this


def parked() -> RigidBody:
    sag = MASS * GRAVITY / (len(SKIDS) * SKID_STIFFNESS)
    return RigidBody(MASS, INERTIA, position=(0.0, 0.0, sag - SKID_DROP))


def skid_height(body: RigidBody) -> float:
    return -body.position[2] - SKID_DROP


def apply_air_and_ground(body: RigidBody) -> None:
    for point, areas in SURFACES:
        body.apply_drag(point, areas)
    for point in SKIDS:
        if (depth := -body.height_of(point)) > 0:
            north, east, sink = body.velocity_of(point)
            load = SKID_STIFFNESS * depth * max(1 + SKID_DAMPING * sink, 0)
            grip = FRICTION / math.hypot(north, east, SLIP_SPEED)
            body.apply(point, -load * np.array([grip * north, grip * east, 1]))
