"""Each built-in rotor does the job that its name promises."""

import csv
import re

import numpy as np
import pytest

from dynbem import RotorInputs, create_aero
from dynbem.rotor_definition import builtin_rotors, from_dict, load

MASS_KG = {"uh1_main": 4000, "mi8_main": 12000, "hingeless": 2400, "servo_flap": 2700}


def hover(name, **sticks):
    document = load(name).model_dump(exclude_unset=True)
    document["hub"]["blade_motion"] = "quasi_static"
    rotor = from_dict(document)
    inputs = RotorInputs(omega_rad_s=rotor.rotor.nominal_omega_rad_s, **sticks)
    return create_aero(rotor, stick=True).settle(inputs)[0]


@pytest.mark.parametrize("name", MASS_KG)
def test_a_main_rotor_lifts_its_helicopter_with_lever_to_spare(name):
    weight = 9.81 * MASS_KG[name]
    low, high = (-hover(name, stick_collective=lever).F_world[2] for lever in (0.3, 0.8))
    assert low < weight < high


@pytest.mark.parametrize("name", MASS_KG)
@pytest.mark.parametrize(("stick", "heading_deg"), [("stick_lon", 0), ("stick_lat", 90)])
def test_the_helicopter_leans_with_the_stick(name, stick, heading_deg):
    centred, pushed = (hover(name, stick_collective=0.5, **{stick: x}) for x in (0, 0.2))
    hub = [0, 0, -1.5]  # from the centre of mass
    force, moment = pushed.F_world - centred.F_world, pushed.M_orbital - centred.M_orbital
    roll_right, nose_up, _ = moment + np.cross(hub, force)
    assert np.degrees(np.arctan2(roll_right, -nose_up)) == pytest.approx(heading_deg, abs=5)


@pytest.mark.parametrize(("aircraft", "arm_m"), [("uh1", 8.8), ("mi8", 12.7)])
def test_the_tail_rotor_can_hold_the_main_rotors_torque(aircraft, arm_m):
    yaw_right = hover(f"{aircraft}_main", stick_collective=0.55).M_spin[2]
    least, most = (hover(f"{aircraft}_tail", stick_collective=x).F_world[1] for x in (0.3, 0.9))
    assert arm_m * least / yaw_right < 1 < arm_m * most / yaw_right


@pytest.mark.parametrize("name", builtin_rotors())
def test_every_physical_number_has_a_source_or_is_marked_as_an_estimate(name):
    choices = "format_version|n_blades|n_elements|n_azimuths|shaft_axis|pitch_reference_fraction"
    for line in builtin_rotors()[name].read_text(encoding="utf-8").splitlines():
        if re.match(rf"\s*(?!{choices})\w+:\s+\[*[-\d]", line):
            assert re.search(r"#.*(estimate|\[[A-E](, [A-E])*\])", line), line


@pytest.mark.parametrize(("name", "aircraft"), [("uh1_main", "UH-1H"), ("mi8_main", "Mi-8")])
def test_the_published_figures(shared, name, aircraft):
    with (shared / "data" / "helicopter_facts" / "facts.csv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if row["aircraft"] == aircraft]
    facts, rotor = {row["quantity"]: row["value"] for row in rows}, load(name)
    ours = {
        "blades": rotor.rotor.n_blades,
        "radius": rotor.rotor.radius_m,
        "chord": rotor.rotor.chord_at(0.75 * rotor.rotor.radius_m),
        "root_cutout": rotor.rotor.root_m,
        "nominal_speed": rotor.rotor.nominal_rpm,
        "shaft_tilt_forward": rotor.mount.shaft_tilt_deg,
    }
    assert ours == pytest.approx({key: float(facts[key]) for key in ours}, abs=1e-3)
