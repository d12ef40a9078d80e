"""Our errors against measurements and other codes, in per cent or degrees."""

import pytest

import dynbem
from validation import cases
from validation.codes import Ours

TARGETS = [
    (cases.castles_gray_hover, "quasi_static", {"CT": 9, "ΔCQ": 16}),
    (cases.castles_gray_hover, "oye", {"CT": 9, "ΔCQ": 16}),
    (cases.castles_gray_descent, "oye", {"Collective": 1.1, "Unsolved points, of 125": 0}),
    (cases.harrington, "quasi_static", {"CQ at equal CT": 8}),
    (cases.pca2_autorotation, "pitt_peters", {"CT to μ = 0.4": 8, "Shaft angle to μ = 0.4": 0.7}),
    (cases.pca2_flapping, "pitt_peters", {"a0": 1.3, "a1 to μ = 0.4": 0.4, "b1": 0.7}),
    (cases.phase_vi_ccblade, "quasi_static", {"Thrust, worst": 0.5, "Torque, worst": 1}),
    (
        cases.phase_vi_measured,
        "quasi_static",
        {"Torque to 10 m/s, station polars": 10, "Torque above, station polars": 15},
    ),
    (cases.nrel_5mw_step, "oye", {"Thrust, worst": 3, "Torque, worst": 3}),
]


def each(rows):
    names = [f"{case.TITLE}, {model}" for case, model, _ in rows]
    return pytest.mark.parametrize(("case", "model", "targets"), rows, ids=names)


@each(TARGETS)
def test_target_is_met(compared, case, model, targets):
    for label, target in targets.items():
        assert compared(case)[label][model] <= target, label


@each([row for row in TARGETS if row[0] is not cases.phase_vi_ccblade])
def test_target_is_met_with_twice_the_elements(data, case, model, targets):
    """CCBlade's figures are sums over its own 60 elements, so that case keeps its grid."""
    comparison = case.compare(data, [Ours(model, refinement=2)])
    for label, target in targets.items():
        assert comparison[label][model] <= target, label


@pytest.mark.parametrize("case", [cases.castles_gray_descent, cases.pca2_autorotation])
def test_every_model_solves_every_point(compared, case):
    assert set(compared(case).scores[-1].values.values()) == {0}


def test_longitudinal_flapping_misses_its_target_over_all_advance_ratios(compared):
    """The target is 0.4°."""
    assert compared(cases.pca2_flapping)["a1"]["pitt_peters"] == pytest.approx(0.70, abs=0.02)


def test_longitudinal_flapping_is_right_at_high_speed_once_the_thrust_is(data):
    test, points = cases.pca2_flapping.flights(data)
    for row, point in zip(test[-2:], points[-2:], strict=True):
        aero, targets = Ours("pitt_peters").aero(point.rotor), {"Q": 0, "CT": row["ct"]}
        trimmed = dynbem.trim(aero, point.flight, targets, ["attitude_pitch", "collective"])
        assert row["mu"] > 0.5
        assert trimmed["beta_1c_deg"] == pytest.approx(row["a1_deg"], abs=0.4)


def test_blade_element_thrust_reads_about_30_per_cent_high_on_caradonna_tung(compared):
    errors = compared(cases.caradonna_tung)["CT at 8°, mean"]
    for model in ("quasi_static", "oye", "pitt_peters", "uniform"):
        assert errors[model] == pytest.approx(30, abs=5)
