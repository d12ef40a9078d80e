"""Turns a packed rotor into an FMI 2.0 FMU."""
