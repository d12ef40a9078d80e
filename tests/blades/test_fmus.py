"""Individual blades through built FMUs."""

import fmpy
import numpy as np
import pytest

import dynbem
from support.blades import built_in, harmonics
from support.fmus import Driver, built
from support.openmodelica import simulate

RUNTIMES = ["native", "python"]
CRUISE = {"collective": 0.16, "tilt_lon": 0.04, "v_hub_x": 50.0}


def thrusts(fmu, rate):
    """Each twentieth of a second, after a collective step."""
    with Driver(fmu) as rotor:
        rotor.initialize(collective=0.1, v_hub_x=40.0)
        rotor.set(collective=0.16)
        found = []
        for _ in range(rate):
            rotor.step(1 / rate)
            found.append(rotor["thrust"])
    return np.array(found).reshape(20, -1)[:, -1]


@pytest.mark.parametrize("name", ["mi8_main", "uh1_main", "uh1_tail", "mi8_tail"])
def test_sixty_hertz_is_as_good_as_two_thousand(name):
    fmu = built(built_in(name))
    fine = thrusts(fmu, 2000)
    assert thrusts(fmu, 60) == pytest.approx(fine, abs=0.002 * fine.mean())


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_an_fmu_starts_periodic_and_agrees_with_the_api(runtime):
    aero, period = dynbem.create_aero("mi8_main"), 60 / 192
    inputs = dynbem.RotorInputs(0.16, 0.04, v_hub_world=(50, 0, 0), omega_rad_s=2 * np.pi / period)
    state, thrust = aero.settle(inputs)[1], []
    with Driver(built("mi8_main", runtime=runtime)) as rotor:
        rotor.initialize(**CRUISE)
        for _ in range(60):
            rotor.step(period / 60)
            result, state = aero.step(inputs, state, period / 60)
            assert rotor["F"] == pytest.approx(result.F_world, abs=0.01)
            assert rotor["inertia_relief"] == pytest.approx(result.inertia_relief, abs=0.01)
            assert rotor["lag_3"] == pytest.approx(state.lag_3, abs=1e-8)
            thrust.append(rotor["thrust"])
    spectrum = harmonics(np.array(thrust))
    assert spectrum[5] > 100 * spectrum[1:5].max()


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_a_saved_state_repeats_the_bits_in_another_instance(runtime):
    def carry_on(rotor):
        rotor.step(1 / 60)
        return rotor.get("F_x", "F_z", "M_y", "Q", "azimuth", "flap_5", "lag_rate_2")

    fmu = built("mi8_main", runtime=runtime)
    with Driver(fmu) as rotor, Driver(fmu) as other:
        rotor.initialize(collective=0.1)
        rotor.set(**CRUISE)
        rotor.step(0.123)
        state = rotor.fmi.getFMUstate()
        restored = other.fmi.deSerializeFMUstate(rotor.fmi.serializeFMUstate(state))
        other.fmi.setFMUstate(restored)
        first = carry_on(rotor)
        rotor.step(1.0)
        rotor.fmi.setFMUstate(state)
        assert carry_on(rotor) == first == carry_on(other)
        rotor.fmi.freeFMUstate(state)
        other.fmi.freeFMUstate(restored)


def assert_both_interfaces_agree(fmu, start, names):
    settings = {"stop_time": 4.0, "output_interval": 0.01, "relative_tolerance": 1e-7}
    exchange, stepped = (
        fmpy.simulate_fmu(str(fmu), fmi_type=kind, start_values=start, output=names, **settings)
        for kind in ("ModelExchange", "CoSimulation")
    )
    for name in names:
        assert exchange[name] == pytest.approx(stepped[name], abs=0.01 * max(abs(stepped[name])))


def test_model_exchange_follows_a_transient():
    start = {**CRUISE, "start_settled": False}
    assert_both_interfaces_agree(built("mi8_main"), start, ["thrust", "Q", "flap_1", "lag_4"])


def test_model_exchange_runs_up_from_the_stops():
    start = {"omega_start": 0.0, "wind_x": -15.0, "motor_torque": 3e4}
    fmu = built("mi8_main", free_spin=True)
    assert_both_interfaces_agree(fmu, start, ["omega", "flap_1", "lag_4"])


def test_openmodelica_integrates_the_blades(tmp_path):
    fmu, source = built("mi8_main"), tmp_path / "Cruise.mo"
    source.write_text("""
model Cruise
  mi8_main_pitt_peters main(start_settled = false, collective = 0.16, tilt_lon = 0.04, tilt_lat = 0,
    omega = 20, v_hub = {50, 0, 0}, wind = zeros(3), R_hub = identity(3), rate = zeros(3));
end Cruise;
""")
    results = simulate("Cruise", [source], [fmu], tmp_path, 1.0)
    with Driver(fmu) as rotor:
        rotor.initialize(**CRUISE, omega=20.0, start_settled=False)
        rotor.step(1.0)
        for name in ("thrust", "Q", "beta_1c"):
            assert results[f"main.{name}"][-1] == pytest.approx(rotor[name], rel=2e-3)
