"""The regularised Biot-Savart law of Winckelmans and Leonard, at sixteen points at once.

A particle of strength α and core σ induces u = f α × r, with f = (r² + 2.5 σ²) / (r² + σ²)^2.5.
`f1`, `f2` and `f3` are its derivatives, each taken with respect to r²/2. A *stretch* is the
derivative of u along the vector `along`, which for a particle is its own strength.
"""

import numpy as np

from ..compiling import Pointer, Record, inlined, kernel
from .field import block_count, given_block, header_at
from .singles import BLOCK, Singles, root, spread
from .triples import Triple, cross, dot, get, get_lane, minus, plus, plus_times, times


@inlined
def zeros() -> Triple:
    return spread(0.0), spread(0.0), spread(0.0)


@inlined
def _powers(r: Triple, core_squared: float) -> tuple[Singles, Singles, Singles]:
    """With q = r² + σ²: 1/q, 1/q^1.5 and σ²/q."""
    q = core_squared + r[0] * r[0] + r[1] * r[1] + r[2] * r[2]
    inverse = 1.0 / q
    return inverse, root(q) * (inverse * inverse), core_squared * inverse  # root and 1/q overlap


@inlined
def add_block(particles: Record, at: Triple, velocity: Triple) -> Triple:
    for lane in range(BLOCK):
        r = minus(at, get_lane(particles.position, lane))
        _, cube, inside = _powers(r, particles.core_squared[lane])
        swirl = cross(get_lane(particles.strength, lane), r)
        velocity = plus_times(velocity, cube * (1.0 + 1.5 * inside), swirl)
    return velocity


@inlined
def add_block_stretching(
    particles: Record, at: Triple, along: Triple, velocity: Triple, stretch: Triple
) -> tuple[Triple, Triple]:
    weighted = zeros()
    for lane in range(BLOCK):
        r = minus(at, get_lane(particles.position, lane))
        inverse, cube, inside = _powers(r, particles.core_squared[lane])
        f, f1 = cube * (1.0 + 1.5 * inside), cube * inverse * (-3.0 - 7.5 * inside)
        strength = get_lane(particles.strength, lane)
        swirl = cross(strength, r)
        velocity = plus_times(velocity, f, swirl)
        stretch = plus_times(stretch, f1 * dot(along, r), swirl)
        weighted = plus_times(weighted, f, strength)
    return velocity, plus(stretch, cross(weighted, along))


@inlined
def _apply(matrix: Record, a: Triple) -> Triple:
    return (
        matrix[0, 0] * a[0] + matrix[0, 1] * a[1] + matrix[0, 2] * a[2],
        matrix[1, 0] * a[0] + matrix[1, 1] * a[1] + matrix[1, 2] * a[2],
        matrix[2, 0] * a[0] + matrix[2, 1] * a[1] + matrix[2, 2] * a[2],
    )


@inlined
def _half_form(node: Record, a: Triple, b: Triple) -> Triple:
    """Σ α (a·y)(b·y) / 2."""
    mixed = a[1] * b[2] + a[2] * b[1], a[2] * b[0] + a[0] * b[2], a[0] * b[1] + a[1] * b[0]
    squares = _apply(node.squares, (a[0] * b[0], a[1] * b[1], a[2] * b[2]))
    return plus_times(squares, 0.5, _apply(node.products, mixed))


@inlined
def add_node(
    node: Record, r: Triple, along: Triple, stretching: bool, velocity: Triple, stretch: Triple
) -> tuple[Triple, Triple]:
    """Add a whole node, by the law's Taylor series: second order in y, and first in σ²."""
    inverse, cube, inside = _powers(r, node.core_squared)
    fifth = cube * inverse
    f, f1 = cube * (1.0 + 1.5 * inside), fifth * (-3.0 - 7.5 * inside)
    f2 = fifth * inverse * (15.0 + 52.5 * inside)
    first = minus(get(node.spread), _apply(node.dipole, r))
    second = plus(
        _apply(node.squares, (r[0] * r[0], r[1] * r[1], r[2] * r[2])),
        _apply(node.products, (r[1] * r[2], r[2] * r[0], r[0] * r[1])),
    )
    strength = plus_times(plus_times(times(f, get(node.total)), f1, first), f2, second)
    strength = plus_times(strength, -3.75 * fifth * inside, get(node.core_spread))
    twist = _apply(node.twist, r)
    velocity = plus_times(plus(velocity, cross(strength, r)), f1, twist)
    velocity = minus(velocity, times(f, get(node.moment)))
    if stretching:
        f3 = fifth * inverse * inverse * (-105.0 - 472.5 * inside)
        outward = dot(along, r)
        change = plus_times(plus_times(times(f1, get(node.total)), f2, first), f3, second)
        change = minus(times(outward, change), times(f1, _apply(node.dipole, along)))
        change = plus_times(change, 2.0 * f2, _half_form(node, r, along))
        stretch = plus(plus(stretch, cross(change, r)), cross(strength, along))
        stretch = plus_times(stretch, outward, minus(times(f2, twist), times(f1, get(node.moment))))
        stretch = plus_times(stretch, f1, _apply(node.twist, along))
    return velocity, stretch


@kernel
def sum_blocks(field: Pointer, first: int, last: int, at: Triple) -> Triple:
    """The velocity that a range of the given blocks induces, summed directly."""
    velocity = zeros()
    for block in range(first, last):
        velocity = add_block(given_block(field, block), at, velocity)
    return velocity


@inlined
def mirrored(header: Record, at: Triple) -> Triple:
    return at[0], at[1], 2.0 * header.ground - at[2]


@inlined
def plus_image(header: Record, flow: Triple, at_mirror: Triple) -> Triple:
    """The image wake's flow at a point is the reflection of the wake's own at the mirror point."""
    return plus_times(flow, header.image_gain, (at_mirror[0], at_mirror[1], 0.0 - at_mirror[2]))


@kernel
def velocity_at(field: Pointer, at: Triple) -> Triple:
    """The velocity that all particles and their images induce, summed directly."""
    header, first, last = header_at(field), np.int64(0), block_count(field)
    velocity = sum_blocks(field, first, last, at)
    if header.image_gain > 0.0:
        velocity = plus_image(
            header, velocity, sum_blocks(field, first, last, mirrored(header, at))
        )
    return velocity
