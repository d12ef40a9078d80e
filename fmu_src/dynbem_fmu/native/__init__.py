"""The native runtime: the numba kernels compiled ahead of time, behind a C shim."""

from collections.abc import Callable

from ..blueprint import Blueprint
from .linker import shared_library, universal_binary
from .targets import choose_platforms


def native_files(
    blueprint: Blueprint, platform_names: list[str], progress: Callable[[str], object]
) -> dict[str, bytes]:
    """The archive's binaries, by path."""
    files = {}
    for platform in choose_platforms(platform_names):
        name = blueprint.identifier + platform.suffix
        parts = [shared_library(blueprint, target, name, progress) for target in platform.targets]
        binary = universal_binary(parts) if len(parts) > 1 else parts[0]
        files[f"binaries/{platform.folder}/{name}"] = binary
    return files
