"""A generic quadrotor for 10-inch propellers. Every number is an estimate."""

MASS = 1.4  # kg
INERTIA = (0.02, 0.02, 0.035)  # kg·m²
DRAG_AREAS = (0.015, 0.015, 0.03)  # m², along the body axes
MOTOR_LAG = 0.03  # s, from the speed asked for to the speed reached

# Each hub, in metres forward, right and down from the centre of mass, and its spin from above.
MOTORS = [
    ((0.16, 0.16, -0.04), "ccw"),
    ((-0.16, 0.16, -0.04), "cw"),
    ((-0.16, -0.16, -0.04), "ccw"),
    ((0.16, -0.16, -0.04), "cw"),
]
NAMES = ["front_right", "rear_right", "rear_left", "front_left"]
