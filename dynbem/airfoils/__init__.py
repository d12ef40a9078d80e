"""Airfoil polars: reading them, and making them whole for the kernels."""
