"""Finding and running the programs that .ci/install-hosts installs."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest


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
