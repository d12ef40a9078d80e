"""The manual's rules for mounting and driving a turbine or a propeller."""

import re
from pathlib import Path

import numpy as np
import pytest

from dynbem import RotorInputs, create_aero
from dynbem.rotor_definition import from_dict, load

MANUAL = Path(__file__).parents[2] / "docs" / "turbines-and-propellers.md"


def loads(rotor, shaft_axis=(0, 0, -1), **inputs):
    mounted = from_dict(rotor.model_dump() | {"mount": {"shaft_axis": shaft_axis}})
    aero = create_aero(mounted, "quasi_static")
    return aero.settle(RotorInputs(omega_rad_s=rotor.rotor.nominal_omega_rad_s, **inputs))[0]


def test_an_imported_turbine_gives_power_and_sheds_thrust_when_feathered(imported, samples):
    turbine = imported(samples / "windio_2.yaml")
    fine = loads(turbine, (-1, 0, 0), wind_world=[-7, 0, 0])
    power_in_wind = 0.5 * 1.225 * np.pi * 6**2 * 7**3
    assert 0 < -fine.power / power_in_wind < 16 / 27
    assert fine.F_world == pytest.approx([-fine.thrust, 0, 0], abs=1e-6)
    assert fine.thrust == pytest.approx(loads(turbine, wind_world=[0, 0, -7]).thrust)
    feathered = loads(turbine, wind_world=[0, 0, -7], collective_rad=-0.1)
    assert 0 < feathered.thrust < fine.thrust


def test_the_propeller_pulls_forward_until_it_outruns_its_pitch():
    propeller = load("propeller")
    pitch_speed = 0.1143 * propeller.rotor.nominal_rpm / 60
    still, cruise, dive = (
        loads(propeller, (1, 0, 0), v_hub_world=[speed * pitch_speed, 0, 0])
        for speed in (0, 0.8, 1.8)
    )
    assert still.F_world[0] > cruise.F_world[0] > 0 > dive.F_world[0]
    assert 0.4 < cruise.thrust * 0.8 * pitch_speed / cruise.power < 0.85


def test_the_manuals_example_runs(cli, samples, capsys):
    cli("import", samples / "windio_1.yaml", "-o", "turbine.yaml")
    exec(re.search(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1])
    assert re.fullmatch(r"thrust \d+ N, power \d+ W\n", capsys.readouterr().out)
