"""The `airfoil` section of a rotor file."""

import numpy as np
import pytest

import dynbem
import polar_samples as samples
from dynbem.airfoils.span import span_decks, span_polars
from dynbem.errors import DynbemError
from dynbem.rotor_definition import from_dict
from dynbem.sections import section_coefficients

LINEAR = {"CL0": 0.1, "CL_alpha_per_rad": 5.7, "CD0": 0.01, "alpha_stall_deg": 12}
HALF = {"alpha_deg": [0, 10], "cl": [0, 1], "cd": [0.01, 0.02]}


def test_files_make_one_deck_over_mach_and_reynolds(deck_of, tmp_path):
    for index, (mach, millions) in enumerate([(0.5, 2), (0.0, 2), (0.25, 0.5)]):
        rows = [(-5, -0.5, 0.01, 0), (5, 0.5 + index / 10, 0.01, 0)]
        (tmp_path / f"{index}.pol").write_text(samples.xfoil(rows, mach, millions))
    deck = deck_of(file=[str(path) for path in tmp_path.iterdir()])
    assert (list(deck.mach), list(deck.reynolds)) == ([0, 0.25, 0.5], [5e5, 2e6])
    lift = deck.cl[..., list(deck.alpha_rad).index(np.radians(5))]
    assert lift == pytest.approx(np.array([[0.7, 0.7, 0.7], [0.6, 0.55, 0.5]]))


def test_a_table_wins_over_the_linear_law_and_added_drag_stays_out(deck_of, tmp_path):
    (path := tmp_path / "polar.csv").write_text(samples.plain(samples.ROWS))
    deck = deck_of(polar_csv=str(path), profile_drag_add=0.1, **LINEAR)
    assert list(deck.cd[0, 0]) == [row[2] for row in samples.ROWS]


def test_sections_inherit_options_and_share_decks(rotor_with):
    sections = [
        {"r_m": 1, "table": HALF},
        {"r_fraction": 0.5, "table": HALF},
        {"r_m": 5, "compressibility": "none", **LINEAR},
    ]
    rotor = rotor_with(sections=sections, symmetric=True, compressibility="prandtl_glauert")
    sections[2]["CL0"] = 0
    with pytest.raises(DynbemError, match="not symmetric"):
        span_decks(rotor)
    rotor = rotor_with(sections=sections, symmetric=True, compressibility="prandtl_glauert")
    radii, (root, middle, tip) = zip(*span_decks(rotor), strict=True)
    assert radii == (1, 2.5, 5)
    assert root is middle and len(root.mach) > 1 and len(tip.mach) == 1
    assert list(span_polars(rotor)[0][1].of("cl")[0].alpha_deg) == [0, 10]
    assert from_dict(rotor.model_dump(mode="json")) == rotor


def test_elements_blend_sections_that_have_different_axes(rotor_with):
    """The elements are at 1.5, 2.5, 3.5 and 4.5 m."""
    cylinder = {"r_m": 2, "table": {"alpha_deg": [0], "cl": [0], "cd": [0.5]}}
    rotor = rotor_with(sections=[cylinder, {"r_m": 4, "builtin": "naca0012"}])
    aero, point = dynbem.create_aero(rotor, "uniform"), (4.3, 0.63, 2e6)
    root = np.array([0, 0.5])
    tip = np.array([span_polars(rotor)[1][1].at(name, *point) for name in ("cl", "cd")])
    for element, part in enumerate([0, 0.25, 0.75, 1]):
        found = section_coefficients(aero, np.radians(point[0]), *point[1:], element)
        assert found == pytest.approx(root + part * (tip - root))


@pytest.mark.parametrize("machs", [[0.0], [0.1, 0.35, 0.8]])
@pytest.mark.parametrize(
    "numbers",
    [([1e6], [1e6]), ([1e5, 1e6], [1e5 + 1e-9, 1e6]), ([3e5, 2e6], [4e4, 3e5, 3.1e5, 9e6])],
)
def test_the_kernels_read_decks_as_given_within_and_beyond_their_axes(rotor_with, machs, numbers):
    random = np.random.default_rng(0)

    def tables(reynolds_numbers):
        return [
            {"mach": mach, "reynolds": reynolds, "alpha_deg": [-10, 0, 10]}
            | {"cl": (random.random(3) - 0.5).tolist(), "cd": (0.1 * random.random(3)).tolist()}
            for mach in machs
            for reynolds in reynolds_numbers
        ]

    root, tip = map(tables, numbers)
    rotor = rotor_with(sections=[{"r_m": 2, "table": root}, {"r_m": 4, "table": tip}])
    aero, polars = dynbem.create_aero(rotor, "uniform"), span_polars(rotor)
    for degrees, mach, exponent in random.uniform([-10, 0, 4], [10, 1, 8], (40, 3)):
        for element, (_, polar) in zip((0, 3), polars, strict=True):
            given = [polar.at(name, degrees, mach, 10**exponent) for name in ("cl", "cd")]
            found = section_coefficients(aero, np.radians(degrees), mach, 10**exponent, element)
            assert found == pytest.approx(np.array(given), abs=1e-5)  # 3e-7 in log, over 0.03


@pytest.mark.parametrize(
    ("airfoil", "message"),
    [
        ({"CL0": "x", "CD0": 0.01}, "(?s)CL0: must.*CL_alpha_per_rad: is missing.*stall_deg: is"),
        ({"file": "a.csv", "builtin": "naca0012"}, "builtin: cannot be given together with `file`"),
        ({"builtin": "naca9999"}, "builtin: must be 'naca0012'"),
        ({"table": HALF | {"cl": [0]}}, "cl has 1 values but alpha_deg has 2"),
        ({"sections": [{"table": HALF}]}, r"sections\[0\]: needs one of `r_m`"),
        ({"sections": [{"r_m": 1, "CL0": 0}]}, r"sections\[0\]: `CL_alpha_per_rad` is missing"),
        ({"sections": [{"r_m": r, **LINEAR} for r in (3, 2)]}, "2 m follows 3 m"),
        ({"sections": [{"r_m": 6, **LINEAR}]}, "beyond the tip"),
        ({"file": "absent.csv"}, "absent.csv: No such file"),
    ],
)
def test_faults_name_the_key(deck_of, airfoil, message):
    with pytest.raises(DynbemError, match=message):
        deck_of(**airfoil)
