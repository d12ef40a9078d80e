"""Whole vehicles on rotor FMUs. Run one from the checkout, as `python -m examples.uh1`."""
