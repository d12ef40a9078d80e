"""The free wake's long runs, whose figures are in docs/free-wake.md.

python -m validation.free_wake DATA [--only CASE]
"""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

import dynbem
from dynbem.wake.aero import WakeAero

from . import wake_measures as measures
from .cases.castles_gray_hover import model_rotor
from .data import rows
from .rotors import changed
from .wake_measures import Array, thrust_history, wake_model

RHO, RPM, COLLECTIVE_DEG = 1.225, 1200.0, 8.46  # Castles and Gray's run 15
Lines = Iterator[str]


def _inputs(
    aero: dynbem.Aero,
    degrees: float = COLLECTIVE_DEG,
    rpm: float = RPM,
    mu: float = 0.0,
    sink: float = 0.0,
) -> dynbem.RotorInputs:
    """`mu` and `sink` are the forward and downward speeds over the tip speed."""
    omega = rpm * np.pi / 30.0
    velocity = omega * aero.definition.rotor.radius_m * np.array([mu, 0.0, sink])
    return dynbem.RotorInputs(np.radians(degrees), v_hub_world=velocity, omega_rad_s=omega)


def _unit_thrust(aero: dynbem.Aero, inputs: dynbem.RotorInputs) -> float:
    return RHO * np.pi * aero.definition.rotor.radius_m**4 * inputs.omega_rad_s**2


def _ct(aero: WakeAero, inputs: dynbem.RotorInputs, revolutions: float = 8.0) -> float:
    return aero.mean_loads(inputs, None, revolutions)[0].thrust / _unit_thrust(aero, inputs)


def _rms(errors: Array | list[float]) -> str:
    return f"{np.sqrt(np.mean(np.square(errors))):.1%} rms, {np.mean(errors):+.1%} mean"


def closed_forms(data: Path) -> Lines:
    yield f"ring speed over theory: {measures.ring_speed_ratio():.4f}"
    ratios = measures.wing_downwash_ratios("normal")
    yield f"elliptic wing's downwash over Prandtl's: {ratios.min():.4f} to {ratios.max():.4f}"
    aero = wake_model(model_rotor(data))
    for name, mu in {"hover": 0.0, "advance ratio 0.2": 0.2}.items():
        wake = aero.wake(aero.settle(_inputs(aero, mu=mu))[1])
        direct = wake.velocities("direct")
        error = np.linalg.norm(wake.velocities("tree") - direct) / np.linalg.norm(direct)
        yield f"tree against direct sum, {name}, {len(wake)} particles: {error:.2%} rms"


def hover(data: Path) -> Lines:
    aero, points = (
        wake_model(model_rotor(data)),
        rows(data / "castles_gray" / "hover.csv", "rpm", "collective_deg", "ct"),
    )
    errors = [
        _ct(aero, _inputs(aero, degrees, rpm), 4) / ct - 1 for rpm, degrees, ct in points.tolist()
    ]
    yield f"{len(errors)} points: {_rms(errors)}"


def presets(data: Path) -> Lines:
    for degrees in (4.91, COLLECTIVE_DEG):
        for preset in ("coarse", "normal", "fine"):
            aero = wake_model(model_rotor(data), preset=preset)
            inputs = _inputs(aero, degrees)
            result, state = aero.mean_loads(inputs, None, 24)
            radius = (
                measures.tip_vortex_radius(aero.wake(state), 1, 2) / aero.definition.rotor.radius_m
            )
            ct = result.thrust / _unit_thrust(aero, inputs)
            case = f"{degrees}°, {preset}, {aero.max_particles} particles"
            yield f"{case}: CT {ct:.6f}, tip vortex at {radius:.2f} R"


def forward(data: Path) -> Lines:
    aero = wake_model(model_rotor(data))
    inputs = _inputs(aero, 6.0, mu=0.2)
    result, state = aero.mean_loads(inputs)
    disc = dynbem.create_aero(aero.definition, "pitt_peters").settle(inputs)[0]
    momentum = measures.momentum_skew_deg(result.thrust / _unit_thrust(aero, inputs), 0.2)
    yield f"thrust against Pitt-Peters: {result.thrust / disc.thrust - 1:+.1%}"
    yield f"skew {measures.skew_deg(aero.wake(state), 2):.1f}°, momentum theory {momentum:.1f}°"


def collective_step(data: Path) -> Lines:
    aero = wake_model(model_rotor(data))
    before, after = _inputs(aero, 4.91), _inputs(aero)
    state = aero.settle(before)[1]
    peak = max(result.thrust for _, result, _ in aero.march(after, state, 1))
    thrust = thrust_history(aero, after, state, 24)[0]
    final = thrust[-8:].mean()
    settled = np.flatnonzero(np.abs(thrust / final - 1) > 0.03).max() + 1
    yield f"overshoot {peak / final - 1:.0%}; within 3 % after {settled} revolutions"


def ground(data: Path) -> Lines:
    aero = wake_model(changed(model_rotor(data), "inflow", ground_effect=True))
    inputs = _inputs(aero)
    revolutions = 48  # near the ground, thrust drifts over tens of them
    free = _ct(aero, inputs, revolutions)
    for height in (0.5, 1.0, 2.0):
        low = inputs.replace(height_m=height * aero.definition.rotor.radius_m)
        near = _ct(aero, low, revolutions)
        yield f"at {height} R: thrust {near / free - 1:+.1%}"


def _spread(thrust: Array) -> str:
    return f"{thrust.min() / thrust.mean() - 1:+.2%} to {thrust.max() / thrust.mean() - 1:+.2%}"


def long_runs(data: Path) -> Lines:
    aero = wake_model(model_rotor(data))
    for name, mu in {"hover": 0.0, "advance ratio 0.2": 0.2}.items():
        thrust = thrust_history(aero, _inputs(aero, mu=mu), aero.initial_rotor_state(), 100)[0]
        yield f"{name}, revolutions 21 to 100 from rest: {_spread(thrust[20:])}"


def late_divergence(_data: Path) -> Lines:
    """At the reported steps of 1°, and for twice as long as the other code lasted."""
    aero, inputs = measures.late_divergence_case(step_deg=1.0, revolutions=4.0)
    thrust = thrust_history(aero, inputs, aero.initial_rotor_state(), 8)[0]
    yield f"{aero.max_particles} particles; thrust of each revolution, N: {thrust.round().tolist()}"


def descent(data: Path) -> Lines:
    aero = wake_model(model_rotor(data), preset="coarse")
    disc = dynbem.create_aero(aero.definition, "pitt_peters")
    points = rows(
        data / "castles_gray" / "descent.csv", "rpm", "collective_deg", "descent_ratio", "ct"
    )
    errors = np.empty((len(points), 2))
    for index, (rpm, degrees, sink, ct) in enumerate(points.tolist()):
        inputs = _inputs(aero, degrees, rpm, sink=sink)
        errors[index] = (
            _ct(aero, inputs, 12),
            disc.settle(inputs)[0].thrust / _unit_thrust(aero, inputs),
        )
        errors[index] = errors[index] / ct - 1
    bands = np.minimum(points["descent_ratio"] / np.sqrt(points["ct"] / 2) // 0.5, 4)
    for band in np.unique(bands):
        ours, theirs = errors[bands == band].T
        yield f"V/v_h from {band / 2}, {len(ours)} points: {_rms(ours)}; Pitt-Peters {_rms(theirs)}"


CASES: dict[str, Callable[[Path], Lines]] = {
    case.__name__: case
    for case in (
        *(closed_forms, hover, presets, forward, collective_step, ground),
        *(long_runs, late_divergence, descent),
    )
}


def command(
    data: Annotated[Path, typer.Argument(help="The data folder.", exists=True, file_okay=False)],
    only: Annotated[list[str] | None, typer.Option(help=f"Any of {', '.join(CASES)}.")] = None,
) -> None:
    """Run the free wake's validation cases, and print their figures."""
    for name in set(only or ()) - set(CASES):
        raise typer.BadParameter(f"{name} is not one of {', '.join(CASES)}")
    try:
        for name in only or CASES:
            for line in CASES[name](data):
                print(f"{name}: {line}", flush=True)
    except dynbem.DynbemError as error:
        raise SystemExit(f"error: {error}") from None


if __name__ == "__main__":
    typer.run(command)
