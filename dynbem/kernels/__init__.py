"""The physics, as numba kernels that allocate nothing, raise nothing and keep no state.

This package imports nothing else of ours and only by relative imports, so that a Python FMU can
carry it. `interface` says how the outside calls it.
"""
