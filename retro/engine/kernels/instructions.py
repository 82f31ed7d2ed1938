"""Vector and bit instructions, written as portable LLVM because Numba would widen them."""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import from_dtype, types
from numba.core import cgutils
from numba.extending import intrinsic

from retro.engine.layout import ACTIVATION_ONE, ENTRY, HIDDEN

LANES = 16
_INT32 = ir.IntType(32)
_SHORTS = ir.VectorType(ir.IntType(16), LANES)
_INTS = ir.VectorType(_INT32, LANES)
_HALF = ir.VectorType(_INT32, LANES // 2)


def _instruction(definition: Callable[..., Any]) -> Callable[..., int]:
    return cast(Callable[..., int], intrinsic(definition))


def _vectors(context: Any, builder: Any, signature: Any, arrays: Any) -> Any:
    """For each vector of a layer, a pointer into each of the arrays."""
    starts = [
        builder.bitcast(context.make_array(kind)(context, builder, a).data, _SHORTS.as_pointer())
        for kind, a in zip(signature.args, arrays, strict=True)
    ]
    for index in range(HIDDEN // LANES):
        yield [builder.gep(start, [_INT32(index)]) for start in starts]


@_instruction
def add_and_subtract(_: Any, out: Any, base: Any, plus: Any, minus: Any, also_minus: Any) -> Any:
    """out = base + plus - minus - also_minus, over one layer of int16."""

    def build(context: Any, builder: Any, signature: Any, arrays: Any) -> None:
        for target, *sources in _vectors(context, builder, signature, arrays):
            first, second, third, fourth = (builder.load(s, align=2) for s in sources)
            total = builder.sub(builder.add(first, second), builder.add(third, fourth))
            builder.store(total, target, align=2)

    return types.void(out, base, plus, minus, also_minus), build


@_instruction
def squared_dot(_: Any, sums: Any, weights: Any) -> Any:
    """The sum of clip(sums)² * weights. A weight times an activation must fit an int16."""

    def build(context: Any, builder: Any, signature: Any, arrays: Any) -> Any:
        floor, ceiling = _SHORTS([0] * LANES), _SHORTS([ACTIVATION_ONE] * LANES)
        total = _HALF([0] * (LANES // 2))
        for sums_at, weights_at in _vectors(context, builder, signature, arrays):
            value = builder.load(sums_at, align=2)
            value = builder.select(builder.icmp_signed(">", value, floor), value, floor)
            value = builder.select(builder.icmp_signed("<", value, ceiling), value, ceiling)
            scaled = builder.mul(value, builder.load(weights_at, align=2))
            products = builder.mul(builder.sext(scaled, _INTS), builder.sext(value, _INTS))
            # Adding neighbours is the shape that becomes one multiply-and-add instruction.
            even, odd = (
                builder.shuffle_vector(products, products, _HALF(list(range(start, LANES, 2))))
                for start in (0, 1)
            )
            total = builder.add(total, builder.add(even, odd))
        name = f"llvm.vector.reduce.add.v{LANES // 2}i32"
        add = cgutils.get_or_insert_function(builder.module, ir.FunctionType(_INT32, [_HALF]), name)
        return builder.sext(builder.call(add, [total]), ir.IntType(64))

    return types.int64(sums, weights), build


@_instruction
def entry_at(_: Any, address: Any, index: Any) -> Any:
    """An entry of the transposition table that starts at an address."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        table = builder.inttoptr(values[0], context.get_value_type(signature.return_type))
        return builder.gep(table, [values[1]])

    return from_dtype(ENTRY)(types.int64, types.int64), build


@_instruction
def prefetch(_: Any, record: Any) -> Any:
    """Starts to bring a record into the cache."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> None:
        address = builder.bitcast(values[0], cgutils.voidptr_t)
        shape = ir.FunctionType(ir.VoidType(), [address.type, _INT32, _INT32, _INT32])
        fetch = cgutils.get_or_insert_function(builder.module, shape, "llvm.prefetch.p0")
        for_reading, keep_close, as_data = _INT32(0), _INT32(3), _INT32(1)
        builder.call(fetch, [address, for_reading, keep_close, as_data])

    return types.void(record), build


@_instruction
def count_bits(_: Any, bits: Any) -> Any:
    return types.int64(types.int64), lambda _c, builder, _s, values: builder.ctpop(values[0])


@_instruction
def lowest_bit(_: Any, bits: Any) -> Any:
    """The index of the lowest bit that is set, or 64."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.cttz(values[0], cgutils.false_bit)

    return types.int64(types.int64), build


@_instruction
def highest_bit(_: Any, bits: Any) -> Any:
    """The index of the highest bit that is set, or -1."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.sub(ir.IntType(64)(63), builder.ctlz(values[0], cgutils.false_bit))

    return types.int64(types.int64), build


@_instruction
def as_int(_: Any, number: Any) -> Any:
    """Widens to int64. Numba's own int() leaves a byte unsigned, and so its differences too."""
    return types.int64(types.int64), lambda _c, _b, _s, values: values[0]
