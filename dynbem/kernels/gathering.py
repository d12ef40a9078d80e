"""Table look-up for lanes.

Hardware gathers are slow. Eight plain loads of a four-number row, then a transpose, are not.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from .lanes import DOUBLES, INT32, LANES, WIDTH, shuffle
from .memory import raw_address

INDICES = types.UniTuple(types.intp, WIDTH)
INDEX_LIMIT = 1 << 16

# Adding 2^36 leaves a number's whole part in bits 16 to 31 of the float.
WHOLE_PART_SHIFT = float(1 << 36)
_INT16, _INT64 = ir.IntType(16), ir.IntType(64)


def _unpack(builder: Any, indices: Any) -> list[Any]:
    return [builder.extract_value(indices, i) for i in range(WIDTH)]


def _widened(context: Any, builder: Any, words: list[Any]) -> Any:
    return context.make_tuple(builder, INDICES, [builder.zext(word, _INT64) for word in words])


def _start(context: Any, builder: Any, signature: Any, arguments: Any, element: Any) -> Any:
    start = raw_address(context, builder, signature.args[0], arguments[0])
    return builder.bitcast(start, element.as_pointer())


@intrinsic
def whole_parts(_typing: Any, position: Any) -> Any:
    """Each lane rounded down. Whatever the lanes hold, NaN included, it is below INDEX_LIMIT."""

    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        shifted = builder.fadd(arguments[0], DOUBLES([WHOLE_PART_SHIFT] * WIDTH))
        words = builder.bitcast(shifted, ir.VectorType(_INT16, 4 * WIDTH))
        parts = [builder.extract_element(words, INT32(4 * i + 1)) for i in range(WIDTH)]
        return _widened(context, builder, parts)

    return INDICES(LANES), generate


@intrinsic
def load_whole_parts(_typing: Any, memory: Any) -> Any:
    """`whole_parts` of lanes that were stored with WHOLE_PART_SHIFT added, which is quicker."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        start = _start(context, builder, signature, arguments, _INT16)
        parts = [builder.load(builder.gep(start, [_INT64(4 * i + 1)])) for i in range(WIDTH)]
        return _widened(context, builder, parts)

    return INDICES(memory), generate


@intrinsic
def through(_typing: Any, mapping: Any, indices: Any) -> Any:
    """`mapping[index]` for each index, from an array of uint16."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        start = _start(context, builder, signature, arguments, _INT16)
        found = [builder.load(builder.gep(start, [i])) for i in _unpack(builder, arguments[1])]
        return _widened(context, builder, found)

    return INDICES(mapping, INDICES), generate


@intrinsic
def load_indices(_typing: Any, memory: Any, first: Any) -> Any:
    """The eight int64s of an array that start at `first`."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        start = builder.gep(_start(context, builder, signature, arguments, _INT64), [arguments[1]])
        found = [builder.load(builder.gep(start, [_INT64(i)])) for i in range(WIDTH)]
        return context.make_tuple(builder, INDICES, found)

    return INDICES(memory, types.intp), generate


@intrinsic
def advanced(_typing: Any, indices: Any, steps: Any, stride: Any) -> Any:
    """`index + step * stride` in each lane."""

    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        pairs = zip(_unpack(builder, arguments[0]), _unpack(builder, arguments[1]), strict=True)
        sums = [builder.add(index, builder.mul(step, arguments[2])) for index, step in pairs]
        return context.make_tuple(builder, INDICES, sums)

    return INDICES(INDICES, INDICES, types.intp), generate


@intrinsic
def gather_rows(_typing: Any, table: Any, rows: Any) -> Any:
    """The four columns of a table of four-float64 rows, at one row for each lane."""
    columns = types.UniTuple(LANES, 4)
    pair = ir.VectorType(DOUBLES.element, 2)

    def join(builder: Any, parts: list[Any]) -> Any:
        while len(parts) > 1:
            order = list(range(2 * parts[0].type.count))
            parts = [
                shuffle(builder, a, b, order) for a, b in zip(parts[::2], parts[1::2], strict=True)
            ]
        return parts[0]

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        start = _start(context, builder, signature, arguments, ir.ArrayType(pair, 2))
        indices = _unpack(builder, arguments[1])
        result = []
        for half in range(2):
            pairs = [builder.load(builder.gep(start, [i, INT32(half)]), align=8) for i in indices]
            even, odd = join(builder, pairs[::2]), join(builder, pairs[1::2])
            for column in range(2):
                order = [i - i % 2 + column + WIDTH * (i % 2) for i in range(WIDTH)]
                result.append(shuffle(builder, even, odd, order))
        return context.make_tuple(builder, columns, result)

    return columns(table, INDICES), generate
