"""The flow at every particle: by a Barnes-Hut tree with quadrupoles, or directly if they are few.

A block of targets walks the tree together, and shares nothing with other blocks. So any range of
them may be summed by any thread, with the same result.
"""

import math

import numpy as np

from ..compiling import Pointer, inlined, kernel
from .biot_savart import (
    add_block,
    add_block_stretching,
    add_node,
    mirrored,
    plus_image,
    sum_blocks,
    zeros,
)
from .field import block_count, flow_block, header_at, locate, sorted_block, tree_node
from .moments import summarise
from .singles import BLOCK, any_below, summed
from .sorting import sort_particles
from .triples import Triple, dot, get, get_block, get_lane, minus, put_block, put_lane

TREE_FROM = 600  # particles; the direct sum is quicker for fewer
_NODE_TOLERANCE = 1.5e-3  # the error bound of one node, over the particles' rms velocity


@inlined
def _typical_speed(field: Pointer) -> float:
    """The rms velocity of one block of particles, drawn evenly from the whole tree."""
    blocks, sample = block_count(field), flow_block(field, 0).velocity
    for lane in range(BLOCK):
        block, picked = locate(blocks * lane + blocks // 2)
        put_lane(sample, lane, get_lane(sorted_block(field, block).position, picked))
    velocity = sum_blocks(field, np.int64(0), blocks, get_block(sample))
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
def _walk(field: Pointer, at: Triple, along: Triple) -> tuple[Triple, Triple]:
    header = header_at(field)
    stretching, split = header.stretching != 0, header.split != 0
    velocity, stretch = zeros(), zeros()
    index, end = 0, 2 * block_count(field) - 1
    while index < end:
        node = tree_node(field, index)
        r = minus(at, get(node.centre))
        if split and not any_below(dot(r, r), node.reach - node.core_squared):
            velocity, stretch = add_node(node, r, along, stretching, velocity, stretch)
        elif split and node.blocks > 1:
            index += 1
            continue
        else:
            for block in range(node.first, node.first + node.blocks):
                particles = sorted_block(field, block)
                if stretching:
                    velocity, stretch = add_block_stretching(
                        particles, at, along, velocity, stretch
                    )
                else:
                    velocity = add_block(particles, at, velocity)
        index += 2 * node.blocks - 1
    return velocity, stretch


@kernel
def sum_flows(field: Pointer, first: int, last: int) -> None:
    """Fill a range of the flow blocks."""
    header = header_at(field)
    for block in range(first, last):
        particles = sorted_block(field, block)
        at, along = get_block(particles.position), get_block(particles.strength)
        velocity, stretch = _walk(field, at, along)
        if header.image_gain > 0.0:
            image = _walk(field, mirrored(header, at), (along[0], along[1], 0.0 - along[2]))
            velocity = plus_image(header, velocity, image[0])
            stretch = plus_image(header, stretch, image[1])
        put_block(flow_block(field, block).velocity, velocity)
        put_block(flow_block(field, block).stretch, stretch)
