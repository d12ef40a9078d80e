"""A sweep's results, and that no executor changes them."""

import csv
import subprocess
import sys
import tracemalloc
from concurrent.futures import Executor, Future, ThreadPoolExecutor

import numpy as np
import pytest

import dynbem
from support.rotors import OMEGA, flight, model


@pytest.fixture(scope="module")
def alone(uh1):
    """Four batches of trims, of which the heaviest fail."""
    grid = {"speed": np.linspace(0, 60, 13), "thrust": [*np.linspace(2e4, 5e4, 9), 2e5]}
    return dynbem.sweep(uh1, grid, workers=1)


def again(alone, **options):
    other = dynbem.sweep(alone.job.aero, alone.grid.axes, **options)
    assert np.array_equal(other.rows, alone.rows, equal_nan=True) and other.notes == alone.notes


def test_each_point_is_the_settled_rotor():
    aero, held = model(), flight(tilt_lon=0.02)
    found = dynbem.sweep(aero, {"climb": [-5, 0, 5], "collective_deg": [4, 9]}, held)
    assert found.shape == (3, 2) and found.ok.all()
    inputs = held.replace(collective_rad=np.radians(4), v_hub_world=(0, 0, -5))
    result = aero.settle(inputs)[0]
    assert found["thrust"][2, 0] == result.thrust == found.point(4)["thrust"]
    assert found["CP"][2, 0] == pytest.approx(result.power / (1.225 * np.pi * 25 * 200**3))
    assert found["J"][2, 0] == pytest.approx(5 / (OMEGA / (2 * np.pi) * 10))
    assert found["collective"][2] == pytest.approx(np.radians([4, 9]))


def test_paired_axes_are_taken_row_by_row(uh1):
    axes = {"speed": [0, 10, 20], "collective_deg": [8, 7, 6]}
    paired, crossed = dynbem.sweep(uh1, axes, paired=True), dynbem.sweep(uh1, axes)
    assert np.array_equal(paired["power"], crossed["power"].diagonal())


def test_a_turbine_stays_under_the_betz_limit():
    aero = model("oye", rotor={"linear_twist_deg": 20.0})
    found = dynbem.sweep(aero, {"tip_speed_ratio": np.arange(2.0, 13.0)}, {"wind_z": -8.0})
    assert found["omega"] == pytest.approx(found["tip_speed_ratio"] * 8.0 / 5.0)
    assert 0.3 < found["CP_wind"].max() < 16 / 27


def test_failed_points_are_marked_and_the_rest_kept(alone, tmp_path):
    assert alone.ok[:, :-1].all() and not alone.ok[:, -1].any()
    assert np.isnan(alone["power"][:, -1]).all() and np.isfinite(alone["power"][:, :-1]).all()
    alone.write_csv(tmp_path / "sweep.csv")
    with (tmp_path / "sweep.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == 130 and len(rows[0]) == len(alone.columns) + 2
    assert (rows[9]["status"], rows[9]["thrust"], rows[9]["power"]) == ("failed", "200000", "")
    assert rows[9]["note"] == alone.notes[9] and "upper limit of 15.5°" in rows[9]["note"]
    written = [float(row["collective_deg"] or "nan") for row in rows]
    assert written == pytest.approx(alone["collective_deg"].ravel(), rel=1e-8, nan_ok=True)


def test_a_bad_condition_fails_only_its_own_point(uh1):
    found = dynbem.sweep(uh1, {"rho": [1.0, -1.0, 1.2]})
    assert found.ok.tolist() == [True, False, True]
    assert found.notes == {1: "rho must not be negative"}


def test_threads_give_the_same(alone):
    with ThreadPoolExecutor(3) as executor:
        again(alone, executor=executor)
        assert executor.submit(abs, -1).result() == 1  # it is the caller's, and stays open


def test_a_dask_cluster_gives_the_same(alone):
    distributed = pytest.importorskip("distributed")
    on_loopback = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": "127.0.0.1:0"}
    with (
        distributed.LocalCluster(n_workers=2, threads_per_worker=1, **on_loopback) as cluster,
        distributed.Client(cluster) as client,
    ):
        again(alone, executor=client.get_executor())


def test_a_script_needs_no_main_guard_to_use_processes(uh1, tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        f"import sys; sys.path[:] = {sys.path!r}\n"
        "import dynbem\n"
        "grid = {'speed': range(60), 'climb': range(-25, 25)}\n"
        "print(dynbem.sweep(dynbem.create_aero('uh1_main'), grid, workers=2)['Q'].sum())\n"
    )
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=120)
    expected = dynbem.sweep(uh1, {"speed": range(60), "climb": range(-25, 25)}, workers=1)
    assert done.stderr == "" and float(done.stdout) == expected["Q"].sum()


class Instant(Executor):
    """Gives every task the first one's loads, so that a large sweep costs nothing."""

    first = None

    def submit(self, run, job, start, points):
        self.first = self.first or run(job, start, points)
        future = Future()
        future.set_result(self.first._replace(start=start, rows=self.first.rows.copy()))
        return future


def test_memory_beyond_the_results_does_not_grow(uh1):
    def spare(count):
        tracemalloc.start()
        grid = {"rho": np.linspace(1, 1.2, count), "speed": np.linspace(0, 50, 1000)}
        found = dynbem.sweep(uh1, grid, executor=Instant(), workers=2)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak - found.rows.nbytes

    assert spare(200) < 1.1 * spare(20)


@pytest.mark.parametrize(
    ("axes", "options", "cause"),
    [
        ({}, {}, "at least one axis"),
        ({"speed": []}, {}, "one or more finite"),
        ({"speed": [0, np.nan]}, {}, "one or more finite"),
        ({"sped": [0]}, {}, "did you mean speed"),
        ({"speed": [0]}, {"flight": {"speed": 1}}, "both swept and held"),
        ({"collective": [0]}, {"targets": {"thrust": 1}}, "swept and varied"),
        ({"thrust": [1]}, {"targets": {"thrust": 1}}, "given twice"),
        ({"speed": [0], "climb": [0, 1]}, {"paired": True}, "equal lengths"),
        ({"speed": range(10**4), "climb": range(10**4)}, {}, "too many"),
        ({"speed": [0]}, {"workers": 0}, "workers"),
    ],
)
def test_refuses_before_any_work(uh1, axes, options, cause):
    with pytest.raises(dynbem.DynbemError, match=cause):
        dynbem.sweep(uh1, axes, **options)
