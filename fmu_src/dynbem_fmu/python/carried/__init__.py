"""The code that a Python FMU carries, beside copies of `kernels` and `pythonfmu`.

It imports only by relative names, since each FMU names the package after its content.
"""
