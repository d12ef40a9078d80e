"""The package works away from the checkout, from a wheel and from a git URL."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
SOURCES = ("dynbem", "fmu_src", "pyproject.toml", "README.md", "LICENSE", ".gitignore")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def pip(*arguments):
    run(sys.executable, "-m", "pip", *arguments, "--no-deps", "--no-build-isolation", "--no-index")


def wheel(folder):
    pip("wheel", ROOT, "--wheel-dir", folder)
    return next(folder.glob("dynbem_fmu-*.whl"))


def git_url(folder):
    if not shutil.which("git"):
        pytest.skip("needs git")
    run("git", "init", "-q", folder)
    git = ("git", "--git-dir", folder / ".git", "--work-tree", ROOT)
    run(*git, "add", *SOURCES, cwd=ROOT)
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
    run(*git, *identity, "commit", "-q", "--no-gpg-sign", "-m", "Snapshot")
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_builds_and_flies_an_fmu(source, tmp_path):
    site = tmp_path / "site"
    pip("install", source(tmp_path / "source"), "--target", site)
    packages = {path.name for path in site.iterdir() if (path / "__init__.py").exists()}
    assert packages == {"dynbem", "dynbem_fmu"}

    away = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": str(site)}}
    where = "import dynbem, dynbem_fmu; print(dynbem.__file__, dynbem_fmu.__file__)"
    assert run(sys.executable, "-c", where, **away).count(str(site)) == 2
    run(sys.executable, "-m", "dynbem", "build", "uh1_tail", "--runtime", "python", **away)
    assert "thrust" in run(sys.executable, "-m", "dynbem", "demo", **away).lower()
    assert list((tmp_path / "dynbem_demo").glob("*.png"))
