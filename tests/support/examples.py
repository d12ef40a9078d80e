"""Running an example by its own command, and reading its log."""

import os
import subprocess
import sys

from support.hosts import CHECKOUT_PATH, ROOT


def run_example(name, *arguments, **environment):
    return subprocess.run(
        [sys.executable, "-m", f"examples.{name}", *map(str, arguments)],
        cwd=ROOT,
        env=os.environ | CHECKOUT_PATH | environment,
        capture_output=True,
        text=True,
        timeout=900,
    )


def completed(name, folder, *arguments, **environment):
    """Run an example that must succeed and save its plot, and return the path of its log."""
    done = run_example(name, *arguments, "--output", folder, **environment)
    assert done.returncode == 0, done.stdout + done.stderr
    assert (folder / f"{name}.png").read_bytes().startswith(b"\x89PNG")
    return folder / f"{name}.csv"


def during(log, start, end):
    """The rows from one time to another."""
    chosen = (start <= log["time"]) & (log["time"] <= end)
    return {name: values[chosen] for name, values in log.items()}


def mean(log, start, end):
    return {name: values.mean() for name, values in during(log, start, end).items()}
