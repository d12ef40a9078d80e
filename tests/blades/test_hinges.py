"""What a rotor file's hub implies, and what it may not say."""

import numpy as np
import pytest

from dynbem.errors import DynbemError
from dynbem.rotor_definition import load
from dynbem.rotor_definition.hinge import flap_hinge, lag_damper_estimate, lag_hinge
from support.rotors import definition

INERTIA = {"I_blade_flap_kgm2": 220.0}
ROOT_ONLY = {"r_stations_m": [0, 1], "stations_kg_per_m": [9, 0]}


def figures(blade_mass, **sections):
    hub = {"hinge_offset_fraction": 0.2, "blade_mass": blade_mass}
    hinge = flap_hinge(definition(hub=hub, **sections))
    return hinge.mass_kg, hinge.static_moment_kgm, hinge.inertia_kgm2


def test_a_uniform_blade_is_the_same_however_it_is_given():
    rod = pytest.approx((30.0, 60.0, 160.0))  # 4 m long
    assert figures({"mass_kg": 30}) == rod
    assert figures({"mass_kg": 30, "static_moment_kgm": 60}) == rod
    assert figures({"r_stations_m": [2, 3], "stations_kg_per_m": [7.5, 7.5]}) == rod
    assert figures(None, flap={"I_blade_flap_kgm2": 160}) == rod


def test_a_table_is_integrated_from_the_hinge():
    table = {"r_stations_m": [0, 5], "stations_kg_per_m": [10, 0]}
    assert figures(table) == pytest.approx((16.0, 16.0 * 4 / 3, 16.0 * 16 / 6))
    assert figures(table, flap={"I_blade_flap_kgm2": 128})[0] == pytest.approx(48.0)


@pytest.mark.parametrize(
    "given", [{"mass_kg": 30}, {"r_stations_m": [0], "stations_kg_per_m": [6]}]
)
def test_only_the_mass_beyond_the_lag_hinge_lags(given):
    hinge = lag_hinge(definition(hub={"blade_mass": given, "lag": {"hinge_offset_fraction": 0.2}}))
    assert (hinge.static_moment_kgm, hinge.inertia_kgm2) == pytest.approx((48.0, 128.0))


def test_every_figure_that_is_given_is_kept():
    given = {"mass_kg": 40, "static_moment_kgm": 75}
    assert figures(given, flap=INERTIA) == pytest.approx((40, 75, 220))
    assert figures({"mass_kg": 40}, flap=INERTIA)[::2] == pytest.approx((40, 220))


def test_the_mi8s_damper_is_near_the_estimate():
    mi8 = load("mi8_main")
    estimate = lag_damper_estimate(flap_hinge(mi8), lag_hinge(mi8), 192 * np.pi / 30)
    assert estimate == pytest.approx(8000, rel=0.1)


def mass(**keys):
    return {"blade_mass": keys}


@pytest.mark.parametrize(
    ("hub", "message"),
    [
        ({"type": "teetering", "hinge_offset_fraction": 0.1}, "on the shaft"),
        ({"type": "simple", "lag": {}}, "articulated or hingeless"),
        ({"type": "rigid"}, "is rigid"),
        ({"type": "hingeless"}, "a hingeless hub needs"),
        ({"precone_deg": 8, "flap_stop_up_deg": 5}, "outside the flap stops"),
        ({"elastic_flap": {"frequency_per_rev": 3}}, "nominal_rpm"),
        ({"hinge_offset_fraction": 0.2, "flap_frequency_per_rev": 1.05}, "below the 1.173"),
        ({"lag": {"frequency_per_rev": 0.7, "omega_nr_rad_s": 5}}, "together"),
        ({"lag": {"hinge_offset_fraction": 0.4}, **mass(**ROOT_ONLY)}, "none of the blade's mass"),
        (mass(static_moment_kgm=60), "mass_kg"),
        (mass(mass_kg=30, static_moment_kgm=600), "20 m along a blade of 5 m"),
        (mass(mass_kg=30, static_moment_kgm=90), "between 270 and 450"),
        (mass(mass_kg=30, r_stations_m=[1], stations_kg_per_m=[6]), "keep one"),
        (mass(r_stations_m=[1, 2], stations_kg_per_m=[6]), "has 1 values"),
        (mass(r_stations_m=[2, 1], stations_kg_per_m=[6, 6]), "must increase"),
        (mass(r_stations_m=[1, 2], stations_kg_per_m=[0, 0]), "has no mass"),
    ],
)
def test_an_impossible_hub_is_refused(hub, message):
    with pytest.raises(DynbemError, match=message):
        definition(flap=INERTIA, hub=hub)


def test_a_hub_needs_an_inertia_or_a_mass():
    with pytest.raises(DynbemError, match="needs it or `hub.blade_mass`"):
        definition(hub={"type": "articulated"})
