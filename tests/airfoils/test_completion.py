"""Polars made whole: the linear law, Viterna's extension, mirroring and compressibility."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dynbem.errors import DynbemError

LINEAR = {"CL0": 0.0, "CL_alpha_per_rad": 5.7, "CD0": 0.01, "alpha_stall_deg": 12.0}


def table(alpha_deg, cl0=0.0, **condition):
    alpha = np.asarray(alpha_deg, dtype=float)
    columns = {"alpha_deg": alpha, "cl": cl0 + 0.1 * alpha, "cd": 0.008 + 1e-4 * alpha**2}
    return {name: column.tolist() for name, column in columns.items()} | condition


def at(deck, name, alpha_deg, mach_index=0):
    return np.interp(np.radians(alpha_deg), deck.alpha_rad, getattr(deck, name)[0, mach_index])


def slopes_per_deg(deck, name):
    return np.diff(getattr(deck, name)[0, 0]) / np.diff(np.degrees(deck.alpha_rad))


def assert_closed(deck):
    assert (deck.alpha_rad[0], deck.alpha_rad[-1]) == (-np.pi, np.pi)
    assert (np.diff(deck.alpha_rad) > 0).all()
    for values in (deck.cl, deck.cd, deck.cm):
        assert np.isfinite(values).all()
        assert (values[..., 0] == values[..., -1]).all()


def assert_symmetric(deck):
    assert (deck.alpha_rad == -deck.alpha_rad[::-1]).all()
    assert (deck.cl == -deck.cl[..., ::-1]).all()
    assert (deck.cd == deck.cd[..., ::-1]).all()


@given(stall=st.floats(1, 170), cl0=st.sampled_from([-0.3, 0, 0.8]))
def test_linear_polar_is_exact_up_to_stall(deck_of, stall, cl0):
    deck = deck_of(**LINEAR | {"alpha_stall_deg": stall, "CL0": cl0})
    alpha = np.linspace(-stall, stall, 21)
    assert at(deck, "cl", alpha) == pytest.approx(cl0 + 5.7 * np.radians(alpha), abs=1e-12)
    assert at(deck, "cd", alpha) == pytest.approx(0.01, abs=1e-12)
    assert_closed(deck)


@pytest.mark.parametrize("stall", [8, 12.34, 20])
def test_linear_polar_stalls_gently_into_a_plate(deck_of, stall):
    deck = deck_of(**LINEAR | {"alpha_stall_deg": stall})
    assert_symmetric(deck)
    attached = np.radians(5.7)
    assert slopes_per_deg(deck, "cl")[np.abs(deck.alpha_rad[1:]) < 0.5].min() > -attached / 5
    assert at(deck, "cl", [90, 135]) == pytest.approx([0, -1], abs=1e-12)
    assert at(deck, "cd", [90, 180]) == pytest.approx([2.01, 0.01])


def test_extension_is_viternas_beyond_the_blend(deck_of):
    deck = deck_of(table=table(range(-10, 16)))
    stall, alpha = np.radians(15), np.radians([25, 30, 45, 60, 90])
    a2 = (1.5 - 2 * np.sin(stall) * np.cos(stall)) * np.sin(stall) / np.cos(stall) ** 2
    b2 = (0.0305 - 2 * np.sin(stall) ** 2) / np.cos(stall)
    lift = np.sin(2 * alpha) + a2 * np.cos(alpha) ** 2 / np.sin(alpha)
    drag = 2 * np.sin(alpha) ** 2 + b2 * np.cos(alpha)
    assert at(deck, "cl", np.degrees(alpha)) == pytest.approx(lift)
    assert at(deck, "cd", np.degrees(alpha)) == pytest.approx(drag)


@given(low=st.floats(-14, -0.5), high=st.floats(0.5, 14), cl0=st.floats(-0.2, 0.6))
def test_short_tables_extend_smoothly(deck_of, low, high, cl0):
    given = table(np.linspace(low, high, 9).round(2), cl0)
    deck = deck_of(table=given)
    assert_closed(deck)
    assert at(deck, "cl", given["alpha_deg"]) == pytest.approx(given["cl"])
    assert deck.cd.min() >= min(given["cd"])
    assert np.abs(slopes_per_deg(deck, "cl")).max() < 0.2
    assert np.abs(np.diff(slopes_per_deg(deck, "cl"))).max() < 0.1
    # The lift does not collapse where the table happens to end.
    assert at(deck, "cl", 8) > min(cl0 + 0.75, 1.1)
    assert len(deck.alpha_rad) < 150


@pytest.mark.parametrize(("low", "high"), [(-90, 90), (-20, 180), (-65, 150), (-175, 175)])
def test_long_tables_close_the_circle(deck_of, low, high):
    alpha = np.arange(low, high + 1, 5.0)
    cl, cd = 0.8 * np.sin(np.radians(2 * alpha)), 0.02 + 1.6 * np.sin(np.radians(alpha)) ** 2
    columns = {"alpha_deg": alpha, "cl": cl, "cd": cd, "cm": -0.1 * cl}
    deck = deck_of(table={name: column.round(6).tolist() for name, column in columns.items()})
    assert_closed(deck)
    assert max(np.abs(slopes_per_deg(deck, name)).max() for name in ("cl", "cd", "cm")) < 0.1


@pytest.mark.parametrize("alpha", [[0], [-180, 180], [-180, 0, 180], [0, 5, 10]])
def test_cylinder_has_constant_coefficients(deck_of, alpha):
    deck = deck_of(table={"alpha_deg": alpha, "cl": [0] * len(alpha), "cd": [0.5] * len(alpha)})
    assert_closed(deck)
    assert (deck.cl == 0).all() and (deck.cd == 0.5).all()


@pytest.mark.parametrize("alpha", [range(13), range(2, 13), range(-12, 1), range(-3, 13)])
def test_symmetric_sections_are_mirrored(deck_of, alpha):
    deck = deck_of(table=table(alpha), symmetric=True)
    assert_symmetric(deck)
    assert at(deck, "cl", [-11, 1, 11]) == pytest.approx([-1.1, 0.1, 1.1])


@pytest.mark.parametrize(
    ("airfoil", "message"),
    [
        ({"table": table(range(13))}, "covers only 0° to 12°.*symmetric: true"),
        ({"table": table(range(13), cl0=0.4), "symmetric": True}, "is not symmetric"),
        ({"table": table([5])}, "one angle only"),
        ({"table": table([-10, 0, 10]) | {"alpha_deg": [-0.17, 0, 0.17]}}, "like radians"),
        ({"table": [table([-5, 5]), table([-5, 5], reynolds=1e6)]}, "no Reynolds number"),
    ],
)
def test_tables_that_cannot_be_completed(deck_of, airfoil, message):
    with pytest.raises(DynbemError, match=message):
        deck_of(**airfoil)


@pytest.mark.parametrize("airfoil", [LINEAR, {"table": table([-10, 0, 10])}])
def test_prandtl_glauert(deck_of, airfoil):
    plain, deck = deck_of(**airfoil), deck_of(**airfoil, compressibility="prandtl_glauert")
    index = list(deck.mach).index(0.6)
    assert at(deck, "cl", 5, index) == pytest.approx(at(plain, "cl", 5) / 0.8)
    assert at(deck, "cl", 60, index) == at(plain, "cl", 60)
    assert (deck.cd == plain.cd).all()


@pytest.mark.parametrize(
    "airfoil",
    [
        {"table": table([-10, 10], mach=0.5)},
        {"table": [table([-10, 10]), table([-10, 10], mach=0.5)]},
        {"builtin": "naca0012"},
    ],
)
def test_compressibility_is_never_applied_twice(deck_of, airfoil):
    corrected = deck_of(**airfoil, compressibility="prandtl_glauert")
    assert np.array_equal(corrected.cl, deck_of(**airfoil).cl)


def test_builtin_naca0012(deck_of):
    deck = deck_of(builtin="naca0012")
    assert_closed(deck)
    assert_symmetric(deck)
    assert [*deck.mach[[0, -1]], *deck.reynolds[[0, -1]]] == [0, 1, 5e4, 2e7]
    zero_lift_drag = deck.cd[..., len(deck.alpha_rad) // 2]
    assert (zero_lift_drag[0] > zero_lift_drag[-1]).all()
    assert (zero_lift_drag[:, -1] > 5 * zero_lift_drag[:, 0]).all()
    # Apart from the laminar dead band at Reynolds 5e4, lift never falls in the working range.
    assert (np.diff(deck.cl[1:, :, np.abs(deck.alpha_rad) < np.radians(8.5)]) >= 0).all()
