"""How the kernels are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable[..., Any])


class _Unloaded:
    """Numba's code generator, for code that is never loaded and so has no environment."""

    def __init__(self, codegen: Any) -> None:
        self._codegen = codegen

    def __getattr__(self, name: str) -> Any:
        return getattr(self._codegen, name)

    def set_env(self, name: str, environment: Any) -> None:
        pass


class _LinkedOnly(JITCodeLibrary):  # type: ignore[misc]
    """Leaves optimising and assembling until all the kernels are linked.

    Numba would do both for each kernel with all that it calls, which takes three times as long.
    """

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True

    def _get_module_for_linking(self) -> Any:
        # Numba links a copy, and keeping every original too takes much of the compile's memory.
        self._final_module = super()._get_module_for_linking()
        return self._final_module


class _KernelCompiler(Compiler):  # type: ignore[misc]
    def define_pipelines(self) -> Any:
        self.state.library = _LinkedOnly(_Unloaded(self.state.targetctx.codegen()), "kernel")
        return super().define_pipelines()


# Nothing allocates, so reference counting is off; nothing divides by zero, so that is unchecked.
_OPTIONS = {
    "_nrt": False,
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
    "pipeline_class": _KernelCompiler,
}


def kernel(function: Function) -> Function:
    """A function that other kernels may call."""
    return cast(Function, register_jitable(**_OPTIONS)(function))


def inlined(function: Function) -> Function:
    """A kernel that is always merged into its caller."""
    return cast(Function, register_jitable(forceinline=True, **_OPTIONS)(function))


def lowered(function: Callable[..., Any], signature: Any) -> Any:
    """Numba's result for a function: LLVM code with all that it calls, not yet optimised."""
    return njit(signature, no_cpython_wrapper=True, **_OPTIONS)(function).overloads[signature.args]
