"""The decorators that turn functions into kernels, and the types of their arguments."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

import numba

from .cache import SourceCache

Record: TypeAlias = Any  # a reference to one element of a structured dtype
Pointer: TypeAlias = Any  # to float64; indexed like an array, without bounds
Lanes: TypeAlias = Any  # see `lanes`; where a kernel takes Lanes, a float serves too
Function = TypeVar("Function", bound=Callable[..., Any])

# Only fused multiply-add is allowed: the other fast-math flags delete NaN checks, and let the
# order of a sum depend on the instruction set.
_OPTIONS = {"error_model": "numpy", "fastmath": {"contract"}, "_nrt": False}
_INNER = {**_OPTIONS, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """Compile a function that only other kernels call."""
    return cast(Function, numba.njit(**_INNER)(function))


def inlined(function: Function) -> Function:
    """As `kernel`, for code that must melt into its caller's loop."""
    return cast(Function, numba.njit(**_INNER, forceinline=True)(function))


def entry_point(*folders: str, nogil: bool = False) -> Callable[[Function], Function]:
    """Compile a function that Python calls, and cache it with all the kernels that it reaches.

    `folders` are the sub-packages of `kernels` whose source it depends on.
    """

    def decorate(function: Function) -> Function:
        dispatcher = numba.njit(**_OPTIONS, no_cfunc_wrapper=True, nogil=nogil)(function)
        dispatcher._cache = SourceCache(function, folders)
        return cast(Function, dispatcher)

    return decorate
