"""What the Windows DLL imports.

It links straight to the Universal C Runtime that is part of Windows. Going through zig's MinGW
runtime would add minutes to the first build, for nothing that the shim uses.
"""

from pathlib import Path

from .toolchain import zig

_MATHS = (
    "acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh erf erfc exp exp2 expm1 "
    "floor fma fmax fmin fmod llrint log log10 log1p log2 nearbyint pow rint round sin sinh sqrt "
    "tan tanh trunc"
)
_C_LIBRARY = "calloc free getenv memcmp memcpy memmove memset strcmp strlen hypot _hypotf ldexp"

IMPORTS = {
    "ucrtbase.dll": [*_C_LIBRARY.split(), *(f + end for f in _MATHS.split() for end in ("", "f"))],
    "ntdll.dll": ["__chkstk"],  # probes the stack under a large frame
}


def import_libraries(folder: Path, imports: dict[str, list[str]] = IMPORTS) -> list[str]:
    """Write a .lib for each DLL into `folder`, and return their names."""
    for dll, functions in imports.items():
        (folder / f"{dll}.def").write_text("\n".join([f"LIBRARY {dll}", "EXPORTS", *functions]))
        zig(folder, "dlltool", "-m", "i386:x86-64", "-d", f"{dll}.def", "-l", f"{dll}.lib")
    return [f"{dll}.lib" for dll in imports]
