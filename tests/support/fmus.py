"""Building FMUs in tests. `Driver` runs one by variable name."""

import atexit
import shutil
import tempfile
from pathlib import Path

import dynbem_fmu
from dynbem.rotor_definition import RotorDefinition, load
from dynbem_fmu.driver import Driver

__all__ = ["Driver", "built"]

_FOLDER = Path(tempfile.mkdtemp(prefix="dynbem-test-fmus-"))
atexit.register(shutil.rmtree, _FOLDER, ignore_errors=True)
_BUILT = {}


def built(rotor="uh1_main", model=None, runtime="native", **options):
    """The path of this FMU, built once a test process. The arguments are `dynbem_fmu.build`'s."""
    definition = rotor if isinstance(rotor, RotorDefinition) else load(rotor)
    key = repr((definition, model, runtime, sorted(options.items())))
    if key not in _BUILT:
        path = _FOLDER / f"{len(_BUILT)}.fmu"
        _BUILT[key] = dynbem_fmu.build(definition, path, model, runtime, **options)
    return _BUILT[key]
