"""Loads the compiled kernels and calls them.

Importing Numba takes most of a second, which would freeze the screen. So only the child process
that compiles imports it, and the object file that it leaves is loaded by LLVM alone.
"""

import ctypes
import functools
import hashlib
from pathlib import Path

import llvmlite
from llvmlite import binding as llvm

# The functions of kernels/entry.py.
ENTRY_POINTS = ("load", "survey", "start", "run", "perft")
# Numba's convention: pointers for the result and for an exception, then the arguments.
KERNEL = ctypes.CFUNCTYPE(ctypes.c_int32, *[ctypes.c_uint64] * 4)


class KernelError(RuntimeError):
    """A kernel raised an error."""


def symbol_of(entry_point: str) -> str:
    return f"celestial_river_{entry_point}"


@functools.cache
def file_name(package: Path = Path(__file__).parent) -> str:
    """Names the code by all that it depends on: that of other sources or processors never runs."""
    try:
        features = llvm.get_host_cpu_features().flatten()
    except RuntimeError:
        features = ""
    machine = llvmlite.__version__, llvm.get_process_triple(), llvm.get_host_cpu_name(), features
    digest = hashlib.sha256(repr(machine).encode())
    shared = [package / f"{name}.py" for name in ("layout", "geometry", "homes", "machine_code")]
    for source in shared + sorted((package / "kernels").glob("*.py")):
        digest.update(source.read_bytes())
    return f"kernels-{digest.hexdigest()[:16]}.bin"


class Kernels:
    def __init__(self, code: bytes) -> None:
        llvm.initialize_native_target()
        llvm.initialize_native_asmprinter()
        triple = llvm.get_process_triple()
        machine = llvm.Target.from_triple(triple).create_target_machine(jit=True)
        empty = llvm.parse_assembly("")
        self._linker = llvm.create_mcjit_compiler(empty, machine)
        # Compiling even nothing would bring megabytes of LLVM's code generator into memory.
        self._linker.remove_module(empty)
        self._linker.add_object_file(llvm.ObjectFileRef.from_data(code))
        self._linker.finalize_object()
        self.functions = {
            name: KERNEL(self._linker.get_function_address(symbol_of(name)))
            for name in ENTRY_POINTS
        }

    def call(self, entry_point: str, state_address: int, argument: int = 0) -> int:
        """Calls a kernel. Raises KernelError if it does."""
        result, exception = ctypes.c_int64(), ctypes.c_void_p()
        places = ctypes.addressof(result), ctypes.addressof(exception)
        if status := self.functions[entry_point](*places, state_address, argument):
            raise KernelError(f"the engine failed in '{entry_point}', with status {status}")
        return result.value


_linked: list[Kernels] = []


def link(code: bytes) -> Kernels:
    """Makes the code part of this process, once."""
    if not _linked:
        _linked.append(Kernels(code))
    return linked()


def linked() -> Kernels:
    """Raises KernelError if no loader has yet finished."""
    if not _linked:
        raise KernelError("the engine has not been loaded")
    return _linked[0]
