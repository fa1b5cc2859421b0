"""Spreading through a mask, breadth first.

The walk is over cell indexes. Growing a whole mask for each step would take quadratic time in
a long corridor.
"""

import struct
from collections.abc import Iterable, Iterator
from itertools import chain

from aoc.grid.direction import ORTHOGONAL, Direction
from aoc.grid.field import Field
from aoc.grid.mask import ListedMask, Mask, bits_at, indexes_of
from aoc.grid.position import Pair

_BIT_OF_BYTE = [(b"0" * 2**bit + b"1" * 2**bit) * (128 >> bit) for bit in range(8)]


def layers(
    floor: Mask, starts: Iterable[Pair], directions: Iterable[Direction] = ORTHOGONAL
) -> Iterator[Mask]:
    """The starts, then the floor cells one step from them, then two steps, and so on.

    >>> [str(layer) for layer in layers(~Mask(4, 1), [(1, 0)])]
    ['.#..', '#.#.', '...#']
    """
    for indexes in _walk(floor, starts, directions):
        yield ListedMask(floor.width, floor.height, indexes)


def flood(
    floor: Mask, starts: Iterable[Pair], directions: Iterable[Direction] = ORTHOGONAL
) -> Mask:
    """The starts and every floor cell that can be reached from them.

    >>> print(flood(~Mask.of(4, 1, [(2, 0)]), [(0, 0)]))
    ##..
    """
    reached = chain.from_iterable(_walk(floor, starts, directions))
    return Mask(floor.width, floor.height, bits_at(floor.width, floor.height, reached))


def distances(
    floor: Mask, starts: Iterable[Pair], directions: Iterable[Direction] = ORTHOGONAL
) -> Field:
    """The steps from the nearest start to each cell. Reading an unreachable one raises KeyError.

    >>> distances(~Mask(4, 3), [(0, 0)])[3, 2]
    5
    """
    size = (floor.width + 1) * floor.height
    steps_to, reached, steps = [0] * size, bytearray(b"0" * size), 0
    for steps, indexes in enumerate(_walk(floor, starts, directions)):
        for index in indexes:
            steps_to[index] = steps
            reached[index] = 49  # "1"
    packed = struct.pack(f"<{size}I", *steps_to)
    planes = [
        int(packed[bit // 8 :: 4].translate(_BIT_OF_BYTE[bit % 8]), 2)
        for bit in range(steps.bit_length())
    ]
    return Field(Mask(floor.width, floor.height, int(reached, 2)), planes)


def _walk(floor: Mask, starts: Iterable[Pair], directions: Iterable[Pair]) -> Iterator[list[int]]:
    stride = floor.width + 1
    # Direction refuses a longer step, which would jump the guard column into another row.
    offsets = [dy * stride + dx for dx, dy in map(Direction, directions)]  # type: ignore[arg-type]
    # The added row stops a step off the bottom and, through negative indexes, off the top.
    unseen = bytearray(floor.digits.encode().replace(b"0", b"\0")) + bytes(stride + 1)
    frontier = list(set(indexes_of(floor.width, floor.height, starts)))
    for index in frontier:
        unseen[index] = 0
    while frontier:
        yield frontier
        previous, frontier = frontier, []
        for index in previous:
            for offset in offsets:
                if unseen[near := index + offset]:
                    unseen[near] = 0
                    frontier.append(near)
