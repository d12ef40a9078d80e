"""Finding and running the programs that .ci/install-hosts installs."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
CHECKOUT_PATH = {"PYTHONPATH": f"{ROOT}{os.pathsep}{ROOT / 'fmu_src'}"}


def program(name):
    """A program's path, or a skip. OpenModelica's are looked for in $OPENMODELICA_BIN too."""
    path = shutil.which(name) or shutil.which(name, path=os.environ.get("OPENMODELICA_BIN", ""))
    if not path:
        pytest.skip(f"needs {name}, which .ci/install-hosts installs")
    return Path(path)


def run(*command, **options):
    """The output of a command that must succeed."""
    done = subprocess.run(
        list(map(str, command)), capture_output=True, text=True, timeout=900, **options
    )
    assert done.returncode == 0, f"exit {done.returncode}\n{done.stdout}\n{done.stderr}"
    return done.stdout


def run_python(source, *arguments, **options):
    """The output of a script, run in a new process that imports this checkout."""
    return run(sys.executable, "-c", source, *arguments, env=os.environ | CHECKOUT_PATH, **options)
