"""Every fault is named, with its line, and all of them in one message."""

import math

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from dynbem.check import review
from dynbem.errors import DynbemError
from dynbem.rotor_definition import builtin_rotors, from_dict

SERVO = (
    "pitch_actuation: {servoflap: {I_theta_kgm2: 0.2, damper_Nms_per_rad: 60, "
    "flap: {C_M_delta_per_rad: -0.5, r_inner_m: %s, r_outer_m: %s}}}"
)


def test_an_empty_file_lists_all_that_is_required(refusal):
    message = refusal(text="")
    assert all(key in message for key in ("n_blades", "radius_m", "chord_m", "airfoil"))


def test_faults_of_every_kind_come_at_once(refusal, plain):
    text = plain.replace("  n_blades: 2\n", "").replace("cutout_m: 1.0", "cutout_m: 6")
    message = refusal("spin: left\nn_elemnts: 4", "mount: {shaft_axis: [0, 0, 0]}", text)
    assert message.splitlines()[1:] == [
        "  line 1: rotor.n_blades: is missing",
        "  line 3: rotor.root_cutout_m: is at or beyond the tip, at 5 m",
        "  line 5: rotor.spin: must be 'ccw' or 'cw', not 'left'",
        "  line 6: rotor.n_elemnts: is not a known key; did you mean `n_elements`?",
        "  line 12: mount.shaft_axis: is zero; give the direction of thrust, such as [0, 0, -1]",
    ]


def test_a_misspelt_key_does_not_hide_what_its_section_lacks(refusal, plain):
    message = refusal(text=plain.replace("CD0", "CDO").replace("alpha_stall_deg: 15", ""))
    assert "did you mean `CD0`" in message
    assert "alpha_stall_deg" in message


def test_a_faulty_key_brings_no_false_faults(refusal, plain):
    assert "has 1 fault:" in refusal(text=plain.replace("0.35", "wide"))
    assert "has 1 fault:" in refusal(more="  sections: [{r_m: x, builtin: naca0012}]")
    assert "has 1 fault:" in refusal(more="  table: {alpha_deg: [x], cl: [0], cd: [0]}")
    assert "sections: needs at least 1 item" in refusal(more="  sections: []")


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("twist_deg: .nan", "twist_deg: must be a number"),
        ("twist_deg: nan", "twist_deg: must be a finite number"),
        ("twist_deg: 1e999", "twist_deg: must be a finite number"),
        ("twist_deg: true", "twist_deg: must be a number"),
        ("twist_deg: 2,5", "write decimals with a point"),
        ("twist_deg: 8 deg", "the unit is in the key's name"),
        ("twist_deg: 1e5", "twist_deg: must be less than or equal to 360"),
        ("n_elements: 2.5", "n_elements: must be a whole number"),
        ("n_elements: 100000000", "n_elements: must be less than or equal to 512"),
        ("n_azimuths: 100000000", "n_azimuths: must be less than or equal to 720"),
        ("radius_m: 6", "line 6: rotor.radius_m: is given twice, first on line 3"),
        ("twist: 1", "did you mean `twist_deg`?"),
        ("Nominal_RPM: 300", "did you mean `nominal_rpm`?"),
        ("CD0: 0.01", "it belongs in `airfoil`"),
        ("zzz: 1", "the keys here are n_blades, radius_m"),
        ("root_cutout_fraction: 0.1", "cannot be given together with `root_cutout_m`"),
        ("r_stations_m: 3", "r_stations_m: must be a list"),
        ("r_stations_m: [1, x]", "r_stations_m[1]: must be a number"),
        ("r_stations_m: [1, 5]", "needs `chord_stations_m` or `twist_stations_deg`"),
        ("r_stations_m: [1, 4, 3]\nchord_stations_m: [1, 1, 1]", "but 3 follows 4"),
        ("r_stations_m: [1, 5]\nchord_stations_m: [1, 1, 1]", "chord_stations_m: has 3 values"),
        ("twist_stations_deg: [1, 1]", "has 2 values, but `r_stations_m` has 0"),
        ("r_stations_m: [1, 5]\nchord_stations_m: [0, 0]", "zero everywhere"),
        ("r_stations_m: [20, 100]\nchord_stations_m: [1, 1]", "far beyond the tip"),
    ],
)
def test_a_fault_in_the_blade(refusal, lines, expected):
    assert expected in refusal(lines)


@pytest.mark.parametrize(
    ("section", "expected"),
    [
        ("flap: {omega_nr_rad_s: 3}", "I_blade_flap_kgm2"),
        ("flap: {I_blade_flap_kgm2: 1e300}", "beyond the limit"),
        ("flap: {I_blade_flap_kgm2: 1e-300}", "below the limit"),
        ("control: 3", "control: must be a section"),
        ("control: {collective_min_deg: 1}", "collective_max_deg: is missing"),
        ("control: {collective_min_deg: 9, collective_max_deg: 1}", "must be above"),
        ("control: {cyclic_lon_deg: 9, cyclic_lon_forward_deg: 2}", "whole forward travel"),
        ("control: {cyclic_lon_sign: 2}", "must be 1 or -1"),
        ("mount: {shaft_axis: [0, 1]}", "shaft_axis[2]: is missing"),
        (SERVO % (4, 3), "r_outer_m: must be beyond"),
        (SERVO % (4, 6), "r_outer_m: is beyond the tip"),
        (SERVO % (0.5, 3), "r_inner_m: is inside the root cut-out"),
        ("format_version: 2\nnew_section: 1", "reads up to 1; upgrade"),
        ("description: a rotor: mine", "line 11: not valid YAML"),
        ("mount:\n\tshaft_tilt_deg: 3", "spaces, not tabs"),
        ("---\nname: other", "a second YAML document"),
    ],
)
def test_a_fault_elsewhere(refusal, section, expected):
    assert expected in refusal(more=section)


def test_a_seesaw_has_two_blades(refusal, plain):
    hub = "flap: {I_blade_flap_kgm2: 200}\nhub: {type: teetering}"
    assert "seesaw" in refusal(more=hub, text=plain.replace("n_blades: 2", "n_blades: 3"))


@pytest.mark.parametrize(("key", "value"), [("n_blades", True), ("r_stations_m", [True, 5])])
def test_python_booleans_are_not_numbers(plain, key, value):
    document = yaml.safe_load(plain)
    document["rotor"][key] = value
    with pytest.raises(DynbemError, match=f"{key}: cannot be true or false"):
        from_dict(document)


BOMB = "a0: &a0 [1, 1, 1, 1]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 10}]\n" for n in range(12)
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        pytest.param("[" * 21 + "]" * 21, "limit of 20 levels", id="deep"),
        pytest.param("[" * 500_000, "nest", id="bottomless"),
        pytest.param("inertia: &loop [*loop]", "limit of 20 levels", id="circular"),
        pytest.param(BOMB, "limit of 200,000 values", id="aliases"),
        pytest.param("#" * 4_000_001, "limit of 4 MB", id="large"),
        pytest.param("alpha,cl,cd\n0,0,0.01", "not a rotor file", id="table"),
        pytest.param("name: \0", "not valid YAML", id="binary"),
    ],
)
def test_limits(refusal, text, expected):
    assert expected in refusal(text=text)


@given(st.sampled_from(list(builtin_rotors().values())), st.data())
def test_a_damaged_file_is_checked_without_a_crash(tmp_path_factory, path, data):
    lines = path.read_text(encoding="utf-8").splitlines()
    for row in data.draw(st.lists(st.integers(0, len(lines) - 1), max_size=4)):
        junk = data.draw(st.sampled_from(["", " 0", " -1", " []", " {}", " x", " [[1]]", " 1e400"]))
        lines[row] = f"{lines[row].split(':')[0]}:{junk}"
    damaged = tmp_path_factory.mktemp("damaged") / "rotor.yaml"
    damaged.write_text("\n".join(lines), encoding="utf-8")
    try:
        found = review(damaged)
    except DynbemError as error:
        assert str(error).startswith(str(damaged))
    else:
        assert found.faults or all(math.isfinite(figure.value) for figure in found.figures)
