"""How the kernels are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit
from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable[..., Any])

# Nothing allocates, so reference counting is off; nothing divides by zero, so that is unchecked.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """A function that only other kernels call."""
    return cast(Function, register_jitable(**_OPTIONS)(function))


def inlined(function: Function) -> Function:
    """A kernel that is always merged into its caller."""
    return cast(Function, register_jitable(forceinline=True, **_OPTIONS)(function))


def entry_point(function: Function) -> Function:
    """A kernel that Python calls. Its machine code is cached on disk."""
    return cast(Function, njit(cache=True, nogil=True, **_OPTIONS)(function))
