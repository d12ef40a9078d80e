"""`dynbem polar`."""

import json

import pytest
from matplotlib.image import imread

from dynbem.cli import main


@pytest.fixture
def polar(capsys, tmp_path, monkeypatch):
    """Run the command beside `half.csv`; give its exit code or message, and what it printed."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "half.csv").write_text("alpha,cl,cd\n0,0,0.01\n10,1,0.02\n")

    def polar(arguments):
        with pytest.raises(SystemExit) as stop:
            main(["polar", *arguments.split()])
        return stop.value.code, *capsys.readouterr()

    return polar


def test_values_as_read(polar):
    code, out, _ = polar("half.csv --alpha-deg 5 --json")
    assert (code, json.loads(out)) == (0, {"cl": 0.5, "cd": 0.015})


def test_outside_the_table_needs_symmetry_and_says_so(polar):
    assert "--symmetric" in polar("half.csv --alpha-deg -10")[0]
    code, out, err = polar("half.csv --alpha-deg -10 --symmetric")
    assert (code, out) == (0, "cl -1  cd 0.02\n")
    assert "outside the table" in err


def test_builtin_depends_on_mach(polar):
    slow, fast = (polar(f"naca0012 --alpha-deg 0 --mach {mach} --json")[1] for mach in (0.3, 0.9))
    assert json.loads(fast)["cd"] > 5 * json.loads(slow)["cd"]


def test_plot_and_summary(polar):
    code, out, _ = polar("half.csv --plot --symmetric")
    assert code == 0 and "10.00°" in out
    assert imread("half_polar.png").std() > 0.05


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("half.csv --alpha-deg nan", "finite"),
        ("half.csv --json", "--alpha-deg"),
        ("half.csv --symmetric -o half.csv", "must end in .png"),
        ("absent.csv", "absent.csv: No such file"),
    ],
)
def test_bad_requests(polar, arguments, message):
    assert message in polar(arguments)[0]
