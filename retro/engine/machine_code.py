"""Loads the compiled kernels and calls them.

Importing Numba takes most of a second, which would freeze the screen. So only the child process
that compiles imports it, and the object file that it leaves is loaded by LLVM alone.
"""

import ctypes
import functools
import subprocess
import sys
import tempfile
from pathlib import Path

from llvmlite import binding as llvm

from retro.engine import cache

# How many integers each function of kernels/entry.py takes after the state.
ENTRY_POINTS = {"load": 0, "start": 0, "run": 1, "perft": 1}


class CompileError(RuntimeError):
    """The kernels could not be compiled."""


def symbol_of(entry_point: str) -> str:
    return f"celestial_river_{entry_point}"


class Compile:
    """A child process that fills the cache."""

    def __init__(self) -> None:
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115 (it lives as long as the child)
        self._child = subprocess.Popen(
            [sys.executable, "-m", "retro.engine.kernels.build", str(cache.location())],
            cwd=Path(__file__).parents[2],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=self._errors,
        )

    @property
    def running(self) -> bool:
        return self._child.poll() is None

    def wait(self) -> None:
        """Raises CompileError, with the child's last words, if it failed."""
        status = self._child.wait()
        with self._errors:
            self._errors.seek(0)
            words = self._errors.read().decode(errors="replace").strip().splitlines()
        if status:
            cause = words[-1] if words else f"exit status {status}"
            raise CompileError(f"the engine could not be compiled: {cause}")

    def cancel(self) -> None:
        self._child.kill()
        self._child.wait()
        self._errors.close()


class Kernels:
    def __init__(self, code: bytes) -> None:
        llvm.initialize_native_target()
        llvm.initialize_native_asmprinter()
        triple = llvm.get_process_triple()
        machine = llvm.Target.from_triple(triple).create_target_machine(jit=True)
        self._linker = llvm.create_mcjit_compiler(llvm.parse_assembly(""), machine)
        self._linker.add_object_file(llvm.ObjectFileRef.from_data(code))
        self._linker.finalize_object()
        # Numba's convention: pointers for the result and for an exception, then the arguments.
        leading = ctypes.POINTER(ctypes.c_int64), ctypes.c_void_p, ctypes.c_void_p
        self._functions = {
            name: ctypes.CFUNCTYPE(ctypes.c_int32, *leading, *[ctypes.c_int64] * integers)(
                self._linker.get_function_address(symbol_of(name))
            )
            for name, integers in ENTRY_POINTS.items()
        }

    def call(self, entry_point: str, *arguments: int) -> int:
        """Calls a kernel. None of them raises."""
        result = ctypes.c_int64()
        self._functions[entry_point](result, None, *arguments)
        return result.value


def is_compiled() -> bool:
    return cache.read(cache.location()) is not None


@functools.cache
def kernels() -> Kernels:
    """The kernels, compiled first if need be. Raises CompileError."""
    if not is_compiled():
        Compile().wait()
    code = cache.read(cache.location())
    if code is None:
        raise CompileError(f"the compiled engine cannot be read from {cache.location()}")
    return Kernels(code)
