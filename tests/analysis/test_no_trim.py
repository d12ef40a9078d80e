"""A trim that cannot be had says why."""

import math
import pickle

import pytest

import dynbem
from support.rotors import FEATURES, flight, model


def failure(*arguments, **options):
    with pytest.raises(dynbem.TrimError) as raised:
        dynbem.trim(*arguments, **options)
    return raised.value


def test_the_rigging_limits_the_collective(uh1):
    error = failure(uh1, None, {"thrust": 2e5})
    assert "collective is at its upper limit of 15.5°" in str(error)
    assert error.nearest["collective_deg"] == pytest.approx(15.5)
    assert error.nearest.residuals["thrust"] == error.nearest["thrust"] - 2e5
    assert pickle.loads(pickle.dumps(error)).nearest["thrust"] == error.nearest["thrust"]


@pytest.mark.parametrize(("force", "limit"), [(3e4, "upper limit of 12°"), (-3e4, "lower.*-11°")])
def test_the_rigging_limits_each_side_of_the_cyclic(uh1, force, limit):
    with pytest.raises(dynbem.TrimError, match=f"tilt_lon is at its {limit}"):
        dynbem.trim(uh1, {"collective_deg": 7}, {"F_hub_x": force})


def test_given_limits_replace_the_riggings(uh1):
    assert "lower limit of 0.5°" in str(failure(uh1, None, {"thrust": -1e4}))
    found = dynbem.trim(uh1, None, {"thrust": -1e4}, limits={"collective": (-math.inf, 0.1)})
    assert found["collective"] < 0.0


def test_stall(uh1):
    error = failure(uh1, None, {"thrust": 2e5}, limits={"collective_deg": (0, 40)})
    assert "the blades stall" in str(error) and 14 < error.nearest["collective_deg"] < 35


def test_a_least_power_is_not_called_stall():
    assert "turn back short" in str(failure(model(), flight(), {"power": 100.0}))


def test_a_flap_stop():
    error = failure(model(**FEATURES["teetering"]), flight(), {"beta_1c_deg": -15.0})
    assert "flap stop" in str(error)


@pytest.mark.parametrize(
    ("targets", "free", "cause"),
    [
        ({"thrust": 4e4}, ["attitude_yaw"], "thrust does not depend on attitude_yaw"),
        ({"thrust": 4e4, "Q": 0}, ["collective", "mass"], "mass has no effect"),
        ({"thrust": 4e4, "CT": 1e-3}, ["collective", "climb"], "cannot be set independently"),
        ({"M_hub_y": 500.0}, None, "pass no moment"),
    ],
)
def test_a_singular_pairing(uh1, targets, free, cause):
    assert cause in str(failure(uh1, None, targets, free))


@pytest.mark.parametrize(
    ("conditions", "targets", "options", "cause"),
    [
        ({}, {"thrust": 1.0, "Q": 0.0}, {"free": ["collective"]}, "2 to meet.*1 to vary"),
        ({}, {}, {}, "at least one target"),
        ({}, {"trust": 1.0}, {}, "did you mean thrust"),
        ({}, {"torque": 0.0}, {}, "did you mean Q"),
        ({}, {"thrust": "heavy"}, {}, "finite number"),
        ({}, {"thrust": 1e300}, {}, "physical size"),
        ({}, ["thrust"], {}, "as a dict"),
        ({}, {"net_torque": 0.0}, {}, "free-spinning"),
        ({}, {"inflow_mean": 5.0}, {}, "name the conditions to vary"),
        ({}, {"CP_wind": 0.4}, {}, "no meaning"),
        ({"pitch_deg": 5.0}, {"Q": 0.0}, {}, "collective or attitude_pitch"),
        ({"rpm": 300, "omega": 30}, {"thrust": 1.0}, {}, "omega is given twice"),
        ({"speed": 3, "advance_ratio": 0.1}, {"thrust": 1.0}, {}, "cannot both be set"),
        ({"stick_lon": 0.2}, {"thrust": 1.0}, {}, "without sticks"),
        ({"rho": -1.0}, {"thrust": 1.0}, {}, "rho must not be negative"),
        ({"mass": -1.0}, {"thrust": 1.0}, {}, "mass must not be negative"),
        ({"tip_speed_ratio": 7}, {"thrust": 1.0}, {}, "needs a wind"),
        ({}, {"thrust": 1.0}, {"limits": {"rpm": (1, 2)}}, "is not varied"),
        ({}, {"thrust": 1.0}, {"limits": {"collective": (0.2, 0.1)}}, "below the upper"),
        ({}, {"thrust": 1.0}, {"tolerance": 0.0}, "above zero"),
    ],
)
def test_a_request_that_makes_no_sense(uh1, conditions, targets, options, cause):
    with pytest.raises(dynbem.DynbemError, match=cause):
        dynbem.trim(uh1, conditions, targets, **options)


def test_a_rotor_with_no_speed_asks_for_one():
    with pytest.raises(dynbem.DynbemError, match="set rpm or omega"):
        dynbem.trim(model(), {"speed": 10.0}, {"thrust": 1e4})
