"""A rigid body in six degrees of freedom. World axes are NED, body axes forward, right, down."""

import math

import numpy as np
from scipy.spatial.transform import Rotation

GRAVITY = 9.81  # m/s²
AIR_DENSITY = 1.225  # kg/m³, which the FMUs assume too unless `rho` is set


def skew(vector) -> np.ndarray:
    """The matrix of a cross product: skew(a) @ b is a × b."""
    x, y, z = vector
    return np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])


class RigidBody:
    """Apply this instant's loads, then step. A `point` is in body axes, from the centre of mass."""

    def __init__(self, mass: float, inertia, position=(0, 0, 0)) -> None:
        self.mass = mass  # kg
        self.inertia = np.array(inertia)  # kg·m², about the body axes, which are principal
        self.position = np.array(position, dtype=float)  # m, world
        self.velocity = np.zeros(3)  # m/s, world
        self.R = np.eye(3)  # turns body axes into world axes
        self.rate = np.zeros(3)  # rad/s, body
        self._force, self._moment = np.zeros(3), np.zeros(3)  # world

    def attitude(self) -> tuple[float, float, float]:
        """Roll, pitch and yaw, in radians."""
        R = self.R
        return math.atan2(R[2, 1], R[2, 2]), -math.asin(R[2, 0]), math.atan2(R[1, 0], R[0, 0])

    def velocity_of(self, point) -> np.ndarray:
        return self.velocity + self.R @ skew(self.rate) @ point

    def height_of(self, point) -> float:
        return -self.position[2] - self.R[2] @ point

    def hub_motion(self, point) -> dict[str, np.ndarray]:
        """The inputs of a rotor FMU at this point. Its file's `mount` says where its shaft aims."""
        return {"v_hub": self.velocity_of(point), "R_hub": self.R, "rate": self.rate}

    def apply(self, point, force, moment=0.0) -> None:
        """Add a force and a moment, both in world axes, as the FMUs give them."""
        self._force += force
        self._moment += skew(self.R @ point) @ force + moment

    def apply_drag(self, point, areas, wind=0.0) -> None:
        """Add the air's force on a part that has these drag areas (m²) along the body axes."""
        air = self.R.T @ (wind - self.velocity_of(point))
        self.apply(point, self.R @ (0.5 * AIR_DENSITY * math.hypot(*air) * air * areas))

    def step(self, dt: float) -> None:
        """Advance by semi-implicit Euler, under gravity and the loads applied, and clear those."""
        gyroscopic = skew(self.rate) @ (self.inertia * self.rate)
        self.rate = self.rate + dt * (self.R.T @ self._moment - gyroscopic) / self.inertia
        self.velocity = self.velocity + dt * (self._force / self.mass + (0, 0, GRAVITY))
        self.R = self.R @ Rotation.from_rotvec(dt * self.rate).as_matrix()
        self.position = self.position + dt * self.velocity
        self._force, self._moment = np.zeros(3), np.zeros(3)
