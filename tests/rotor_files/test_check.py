"""`dynbem check` on blades, polars and units."""

import json
import math

import pytest

from dynbem.check import review
from dynbem.rotor_definition import builtin_rotors


def table(alpha, cl, more=""):
    return f"  table: {{alpha_deg: {alpha}, cl: {cl}, cd: {[0.01] * len(alpha)}{more}}}\n"


STALLING = ([-10, 0, 12, 16], [-1.0, 0, 1.2, 1.0])


@pytest.mark.parametrize("name", builtin_rotors())
def test_the_built_in_rotors_are_clean(cli, name):
    code, said = cli("check", name, "--strict")
    assert (code, said.splitlines()[-1]) == (0, f"{name}: 0 errors, 0 warnings")


def test_figures_match_their_closed_forms(cli, rotor_file):
    _, said = cli("check", rotor_file("nominal_rpm: 390\nlinear_twist_deg: -10"), "--json")
    omega = 13 * math.pi
    assert json.loads(said)["figures"] == pytest.approx(
        {
            "disc_area_m2": 25 * math.pi,
            "solidity": 2 * 0.35 / (5 * math.pi),
            "twist_deg": -8,
            "lift_slope_per_rad": 5.73,
            "omega_rad_s": omega,
            "blade_passing_hz": 13,
            "tip_speed_m_s": 5 * omega,
            "tip_mach": 5 * omega / math.sqrt(1.4 * 287.053 * 288.15),
            "reynolds": 1.225 * 3.75 * omega * 0.35 / 1.7894e-5,
        },
        rel=1e-4,
    )


@pytest.mark.parametrize(
    ("rotor", "more", "expected"),
    [
        ("nominal_rpm: 700", "", "rotor.nominal_rpm: puts the tip at Mach 1.08"),
        ("nominal_rpm: 10", "", "rad/s"),
        ("r_stations_m: [1, 5]\nchord_stations_m: [35, 35]", "", "gives a solidity of 4.46"),
        ("r_stations_m: [0.2, 1]\nchord_stations_m: [0.3, 0.3]", "", "not fractions"),
        ("r_stations_m: [0, 3]\nchord_stations_m: [0.3, 0.3]", "", "but the tip is at 5 m"),
        ("twist_deg: -8", "", "write `linear_twist_deg: -8`"),
        ("twist_deg: 2\nr_stations_m: [1, 5]\ntwist_stations_deg: [8, 0]", "", "no effect"),
        ("linear_twist_deg: 8", "", "washout is negative"),
        ("linear_twist_deg: -8", "inflow: {descent_curve: buhl}", "must change sign"),
        ("linear_twist_deg: -0.14", "", "looks like radians; that would be 8.02°"),
        ("r_stations_m: [1, 5]\ntwist_stations_deg: [0.7, 0.2]", "", "looks like radians"),
        ("", "control: {cyclic_lat_deg: 0.17}", "control.cyclic_lat_deg: 0.17 looks like"),
        ("n_elements: 4", "", "is coarse"),
        ("", "mount: {shaft_axis: [0, 0, 1]}", "thrusts downward"),
        ("", "mount: {shaft_axis: [0, 1, 0]}\ncontrol: {cyclic_lon_deg: 9}", "up is [0, 0, -1]"),
        ("", "inflow: {ground_effect_gain: 2}", "without `ground_effect: true`"),
        ("", table([-5, 0, 8], [-0.5, 0, 0.8]), "ends at 8°, before stall"),
        ("", table([-10, 0, 12, 16], [-0.3, 0, 0.4, 0.3]), "the lift slope at 0.75 R is 1.81"),
        ("nominal_rpm: 300", table(*STALLING, ", reynolds: 5e4"), "nearest polar is at 5e+04"),
        ("nominal_rpm: 450", table(*STALLING, ", reynolds: 3e6"), "incompressible"),
    ],
)
def test_one_slip_gives_one_warning(rotor_file, rotor, more, expected):
    found = review(rotor_file(rotor, more))
    assert not found.faults
    (warning,) = found.warnings
    assert expected in warning


def test_a_linear_polar_in_the_wrong_units(rotor_file, plain):
    found = review(rotor_file(text=plain.replace("5.73", "0.1").replace("deg: 15", "deg: 0.26")))
    stall, slope = found.warnings
    assert "looks like radians" in stall
    assert "per degree" in slope


def test_faults_missing_polars_and_warnings_come_together(cli, rotor_file):
    code, said = cli("check", rotor_file("twist_deg: -8\nspin: left", "  file: gone.csv"))
    assert code == 1
    assert all(
        part in said for part in ("rotor.spin", "gone.csv", "washout", "2 errors, 1 warning")
    )


def test_a_warning_fails_only_when_strict(cli, rotor_file):
    path = rotor_file("twist_deg: -8")
    assert (cli("check", path)[0], cli("check", path, "--strict")[0]) == (0, 1)


def test_the_planform_picture(cli, tmp_path):
    assert cli("check", "servo_flap", "--plot", "blade.svg")[0] == 0
    assert "servo-flap" in (tmp_path / "blade.svg").read_text(encoding="utf-8")
    code, said = cli("check", "servo_flap", "--plot", "rotor.yaml")
    assert (code, (tmp_path / "rotor.yaml").exists()) == (1, False)
    assert ".png" in said
