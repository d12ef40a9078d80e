"""Pictures, ParaView files, probes and the progress bar, through `dynbem wake` and from Python."""

import re
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from dynbem.cli import main
from dynbem.errors import DynbemError
from dynbem.wake import progress
from dynbem.wake.pictures import draw_wake
from dynbem.wake.vtk import write_vtk
from support.rotors import flight

QUICK = ["wake", "uh1_main", "--preset", "coarse", "--set", "collective_deg=8"]


def test_the_command_probes_draws_animates_and_exports(tmp_path, capsys):
    files = [tmp_path / name for name in ("a.png", "a.gif", "a.vtp", "<a&b>.pvd")]
    outputs = [word for path in files for word in ("-o", str(path))]
    main_exit([*QUICK, "--revolutions", "0.2", "--at", "-4,0,2", *outputs])
    down = float(re.search(r"down (\S+) m/s", capsys.readouterr().out)[1])
    assert 8 < down < 25
    with Image.open(files[0]) as picture, Image.open(files[1]) as animation:
        assert np.asarray(picture).std() > 10
        assert animation.n_frames == 4
    frames = ElementTree.parse(files[3]).findall("Collection/DataSet")
    assert len(frames) == 4
    assert (tmp_path / frames[-1].get("file")).read_bytes() == files[2].read_bytes()


def main_exit(arguments):
    with pytest.raises(SystemExit) as stop:
        main(arguments)
    return stop.value.code


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-o", "wake.txt"], "must end in"),
        (["-o", "mine.png"], "exists"),
        (["--at", "1,2"], "three numbers"),
        (["--revolutions", "nan"], "--revolutions"),
        (["--set", "rpm=0", "--from-rest"], "stopped rotor"),
    ],
)
def test_the_command_names_what_is_wrong(tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.png").write_text("kept")
    assert message in main_exit([*QUICK, *arguments])
    assert [path.read_text() for path in tmp_path.iterdir()] == ["kept"]


def test_a_vtk_file_holds_the_particles_and_the_blades(coarse, hovering, tmp_path):
    wake = coarse.wake(hovering)
    write_vtk(wake, tmp_path / "wake.vtp")
    piece = ElementTree.parse(tmp_path / "wake.vtp").find("PolyData/Piece")

    def array(path):
        return np.array(piece.find(path).text.split(), float)

    points = array("Points/DataArray").reshape(int(piece.get("NumberOfPoints")), 3)
    strengths = array("PointData/DataArray[@Name='strength']").reshape(-1, 3)
    assert points[: len(wake)] == pytest.approx(wake.positions, rel=1e-6)
    assert strengths[: len(wake)] == pytest.approx(wake.strengths, rel=1e-6)
    on_blades = array("Lines/DataArray[@Name='connectivity']").astype(int)
    assert points[on_blades] == pytest.approx(wake.blades.reshape(-1, 3), rel=1e-6)


def test_a_state_with_no_wake_induces_nothing_and_says_so(coarse):
    state = coarse.initial_rotor_state()
    assert not coarse.induced_velocity(state, [0, 0, 1]).any()
    with pytest.raises(DynbemError, match="no wake to draw"):
        draw_wake(coarse.wake(state))


def test_spanwise_thrust_adds_up_to_the_thrust(coarse, hovering):
    widths = np.linalg.norm(np.diff(coarse.wake(hovering).blades[0], axis=0), axis=1)
    total = 2 * coarse.spanwise_thrust(flight(), hovering)[1] @ widths
    assert total == pytest.approx(coarse.compute_forces(flight(), hovering)[0].thrust)


@pytest.mark.parametrize("terminal", [True, False])
def test_a_long_run_shows_a_bar_only_on_a_terminal(coarse, hovering, monkeypatch, capsys, terminal):
    monkeypatch.setattr(progress, "PATIENCE", 0.0)
    monkeypatch.setattr("rich.console.Console.is_terminal", terminal)
    monkeypatch.setenv("TERM", "xterm")
    coarse.step(flight(), hovering, 0.05)
    assert ("Free wake" in capsys.readouterr().err) == terminal
