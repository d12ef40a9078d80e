"""A clean exit for the host's process.

If pythonfmu's Linux binary is still loaded at exit, it releases one object twice and corrupts the
heap. Having it release that object earlier, as Python shuts down, leaves nothing to release twice.
"""

import _ctypes
import atexit
import ctypes
import os
import sys
from contextlib import suppress
from pathlib import Path

_binaries: set[Path] = set()


def release_at_exit(resources: Path) -> None:
    if sys.platform != "linux":
        return
    for binary in set(resources.parent.glob("binaries/linux64/*.so")) - _binaries:
        with suppress(OSError):
            # Now the loader knows it by this name, even once the host has deleted the file.
            _ctypes.dlclose(ctypes.CDLL(str(binary), os.RTLD_NOLOAD)._handle)
            _binaries.add(binary)


@atexit.register
def _release() -> None:
    for binary in _binaries:
        with suppress(OSError):  # it was unloaded, which is safe
            ctypes.CDLL(str(binary), os.RTLD_NOLOAD).finalizePythonInterpreter()
