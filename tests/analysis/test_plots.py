"""Each plot draws the sweep's own numbers."""

import numpy as np
import pytest

import dynbem
from support.rotors import definition, model


def test_power_has_a_curve_for_each_mass_and_a_gap_at_a_failure(uh1):
    grid = {"speed": [0, 20, 40, 150], "mass": [3000, 4000]}
    found = dynbem.sweep(uh1, grid, {"drag_area": 2.0}, {"net_force_z": 0, "net_force_x": 0})
    lines = found.plot("power").axes[0].lines
    assert [line.get_label() for line in lines] == ["mass = 3000", "mass = 4000"]
    assert lines[1].get_ydata() == pytest.approx(found["power"][:, 1] / 1e3, nan_ok=True)
    assert np.isnan(lines[1].get_ydata()[-1])


@pytest.mark.parametrize(
    ("axes", "held", "x", "y"),
    [
        ({"speed": [0, 20, 40]}, {"omega": 40, "collective": 0.1}, "advance_ratio", "CP"),
        ({"climb": [0, 5, 10]}, {"omega": 40, "collective": 0.2}, "J", "CP_propeller"),
        ({"wind_z": [-20, -25, -30]}, {"omega": 40}, "tip_speed_ratio", "CP_wind"),
    ],
)
def test_coefficients_follow_the_machines_convention(axes, held, x, y):
    found = dynbem.sweep(model(), axes, held)
    drawn = found.plot("coefficients").axes[1].lines[0].get_xydata()
    assert drawn == pytest.approx(np.transpose([found[x], found[y]]), abs=1e-8)


def test_the_descent_map_draws_the_line_of_autorotation(uh1):
    grid = {"climb": np.arange(0.0, -25.0, -2.0), "speed": [10.0, 20.0, 30.0]}
    figure = dynbem.sweep(uh1, grid, {"collective_deg": 3.0}).plot("descent")
    speed, climb = figure.axes[0].collections[1].get_paths()[0].vertices.T
    found = dynbem.trim(uh1, {"collective_deg": 3, "speed": 30}, {"Q": 0}, ["climb"])
    assert climb[speed.argmax()] == pytest.approx(found["climb"], abs=0.2)


def test_disc_maps_turn_with_the_rotor_and_keep_its_name_as_text(tmp_path):
    name = r"$\nonsense{$ <b>&"
    rotor = definition(rotor={"spin": "cw"}).model_copy(update={"name": name})
    found = dynbem.sweep(dynbem.create_aero(rotor), {"speed": [0, 40]}, {"omega": 40})
    figure = found.plot("disc", tmp_path / "disc.svg")
    assert figure.get_suptitle() == name and figure.axes[0].get_theta_direction() == -1
    assert [axes.get_title() for axes in figure.axes[:2]] == ["speed = 0", "speed = 40"]


@pytest.mark.parametrize(
    ("kind", "cause"), [("descent", "speed and climb"), ("power", "over speed"), ("pie", "not a")]
)
def test_says_why_a_plot_cannot_be_drawn(uh1, kind, cause):
    with pytest.raises(dynbem.DynbemError, match=cause):
        dynbem.sweep(uh1, {"rho": [1.0, 1.2]}).plot(kind)
