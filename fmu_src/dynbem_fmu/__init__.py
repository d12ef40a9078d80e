"""Turns a rotor into an FMI 2.0 FMU."""

from .builder import build, export

__all__ = ["build", "export"]
