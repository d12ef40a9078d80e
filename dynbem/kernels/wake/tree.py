"""The flow at every particle: by a Barnes-Hut tree with quadrupoles, or directly if they are few.

A block of targets walks the tree together, and shares nothing with other blocks. So any range of
them may be summed by any thread, with the same result.
"""

import math

from ..compiling import Pointer, inlined, kernel
from ..rotation import dot, vector
from .biot_savart import (
    add_block,
    add_node,
    mirrored,
    plus_image,
    sum_blocks,
    zeros,
)
from .field import (
    block_count,
    flow_block,
    given_index,
    header_at,
    locate,
    sort_keys,
    sorted_block,
    tree_node,
)
from .moments import summarise
from .singles import BLOCK, any_below, summed
from .sorting import sort_particles
from .triples import Triple, get_block, get_lane, minus, put_block, put_lane

TREE_FROM = 600  # particles; the direct sum is quicker for fewer
_NODE_TOLERANCE = 1e-3  # the error bound of one node, over the particles' rms velocity


@inlined
def _typical_speed(field: Pointer) -> float:
    """The rms velocity of one block of particles, drawn evenly from the whole tree."""
    blocks, sample = block_count(field), flow_block(field, 0).velocity
    for lane in range(BLOCK):
        block, picked = locate(blocks * lane + blocks // 2)
        put_lane(sample, lane, get_lane(sorted_block(field, block).position, picked))
    velocity = sum_blocks(field, get_block(sample))
    return math.sqrt(summed(dot(velocity, velocity)) / BLOCK)


@kernel
def build_tree(field: Pointer, split: bool) -> None:
    """Make the given particles ready for `sum_flows`. Unsplit, the tree is one leaf."""
    sort_particles(field, split)
    if split:
        tolerance = _NODE_TOLERANCE * _typical_speed(field) + 1e-20
        for index in range(2 * block_count(field) - 1):
            summarise(field, tree_node(field, index), tolerance)
    header_at(field).split = split


@kernel
def _walk(field: Pointer, at: Triple) -> Triple:
    if not header_at(field).split:
        return sum_blocks(field, at)
    velocity, index, end = zeros(), 0, 2 * block_count(field) - 1
    while index < end:
        node = tree_node(field, index)
        r = minus(at, vector(node.centre))
        if not any_below(dot(r, r), node.reach - node.core_squared):
            velocity = add_node(node, r, velocity)
            index += 2 * node.blocks - 1
        else:
            if node.blocks == 1:
                velocity = add_block(sorted_block(field, node.first), at, velocity)
            index += 1
    return velocity


@inlined
def _wanted(field: Pointer, block: int) -> bool:
    unasked, wanted = header_at(field).unasked, False
    for place in range(block * BLOCK, (block + 1) * BLOCK):
        wanted |= not unasked[0] <= given_index(sort_keys(field), place) < unasked[1]
    return wanted


@kernel
def sum_flows(field: Pointer, first: int, last: int) -> None:
    """Fill a range of the flow blocks."""
    header = header_at(field)
    for block in range(first, last):
        if _wanted(field, block):
            at = get_block(sorted_block(field, block).position)
            velocity = _walk(field, at)
            if header.image_gain > 0.0:
                velocity = plus_image(header, velocity, _walk(field, mirrored(header, at)))
            put_block(flow_block(field, block).velocity, velocity)
