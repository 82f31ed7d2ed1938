"""Compiles the kernels into one object file: python -m retro.engine.kernels.build FILE"""

import sys
from pathlib import Path
from typing import Any

from llvmlite import binding as llvm
from numba import from_dtype, types
from numba.core.registry import cpu_target
from numba.cpython import slicing

from retro.engine import cache
from retro.engine.kernels import entry
from retro.engine.kernels.jit import lowered
from retro.engine.layout import STATE
from retro.engine.machine_code import ENTRY_POINTS, symbol_of


def linked_module() -> Any:
    """All the kernels in one module, which shows only the entry points."""
    # No kernel uses a negative index, and the test for one would be on every access.
    slicing.fix_index = lambda builder, index, size: index
    modules, symbols = [], {}
    for name, integers in ENTRY_POINTS.items():
        signature = types.int64(from_dtype(STATE), *[types.int64] * integers)
        result = lowered(getattr(entry, name), signature)
        modules.append(result.library._get_module_for_linking())
        symbols[result.fndesc.mangled_name] = symbol_of(name)
        modules[-1].get_function(result.fndesc.mangled_name).linkage = "external"
    module, *others = modules
    for other in others:
        module.link_in(other, preserve=True)
    for value in [*module.functions, *module.global_variables]:
        if value.name in symbols:
            value.name = symbols[value.name]
        elif not value.is_declaration:
            value.linkage = "internal"
    return module


def object_code() -> bytes:
    module = linked_module()
    machine = cpu_target.target_context.codegen()._tm
    tuning = llvm.create_pipeline_tuning_options(speed_level=2)
    # The network's vectors are spelt out, and every other loop is too short to gain.
    tuning.loop_vectorization = tuning.loop_interleaving = False
    builder = llvm.create_pass_builder(machine, tuning)
    builder.getModulePassManager().run(module, builder)
    return bytes(machine.emit_object(module))


if __name__ == "__main__":
    cache.write(Path(sys.argv[1]), object_code())
