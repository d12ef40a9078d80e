"""The `dynbem` command. Each subcommand is the function `command` in the module of its name."""

import io
import sys
from importlib import import_module
from importlib.util import find_spec

import typer

from ..errors import DynbemError

COMMANDS = (
    "demo",
    "build",
    "check",
    "init",
    "import_",
    "polar",
    "trim",
    "sweep",
    "simulate",
    "wake",
)


def make_app() -> typer.Typer:
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    app.callback(help="Rotor aerodynamics as FMI 2.0 FMUs.")(lambda: None)
    for name in COMMANDS:
        if find_spec(f".{name}", __name__):
            app.command(name.rstrip("_"))(import_module(f".{name}", __name__).command)
    return app


def main(arguments: list[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a pipe on Windows has no Ω or γ
        sys.stdout.reconfigure(errors="replace")
    try:
        make_app()(arguments, prog_name="dynbem")
    except (DynbemError, OSError) as error:
        sys.exit(f"error: {error}")
