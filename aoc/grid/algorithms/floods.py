"""Spreading through a mask, breadth first.

The walk is over cell indexes. Growing a whole mask for each step would take quadratic time in
a long corridor.
"""

from collections.abc import Iterable, Iterator
from itertools import chain

from aoc.grid.field import Field
from aoc.grid.listed import ListedMask
from aoc.grid.mask import Mask, finite_floor, mask_on
from aoc.grid.plane.direction import ORTHOGONAL, Direction
from aoc.grid.plane.position import Pair, one_or_many

Cells = Iterable[Pair] | Pair
"""One position, or any number."""


def layers(
    floor: Mask, starts: Cells, directions: Iterable[Direction] = ORTHOGONAL
) -> Iterator[Mask]:
    """The starts, then the floor cells one step from them, then two steps, and so on.

    >>> [str(layer) for layer in layers(~Mask(4, 1), [(1, 0)])]
    ['.#..', '#.#.', '...#']
    """
    floor, first = _floor_and_starts(floor, starts)
    frame = floor.frame
    return (ListedMask(frame, indexes) for indexes in _walk(floor, first, directions))


def flood(floor: Mask, starts: Cells, directions: Iterable[Direction] = ORTHOGONAL) -> Mask:
    """The starts and every floor cell that can be reached from them.

    >>> print(flood(~Mask.of(4, 1, [(2, 0)]), [(0, 0)]))
    ##..
    """
    floor, first = _floor_and_starts(floor, starts)
    frame = floor.frame
    return mask_on(frame, frame.pack(chain.from_iterable(_walk(floor, first, directions))))


def distances(floor: Mask, starts: Cells, directions: Iterable[Direction] = ORTHOGONAL) -> Field:
    """The steps from the nearest start to each cell. Reading one with none raises Unreachable.

    >>> distances(~Mask(4, 3), (0, 0))[3, 2]
    5
    """
    floor, first = _floor_and_starts(floor, starts)
    frame = floor.frame
    steps_to, reached = [0] * frame.size, []
    for steps, indexes in enumerate(_walk(floor, first, directions)):
        reached += indexes
        for index in indexes:
            steps_to[index] = steps
    return Field(mask_on(frame, frame.pack(reached)), None, steps_to)


def _floor_and_starts(floor: Mask, starts: Cells) -> tuple[Mask, list[int]]:
    """The starts as indexes. They need not be on the floor, so an endless one makes room."""
    cells = list(one_or_many(starts))
    if finite_floor(floor).frame.is_endless:
        floor |= Mask.endless(cells)
    return floor, list(set(floor.frame.indexes(cells)))


def open_cells(floor: Mask) -> bytearray:
    """Nonzero at the index of each cell. It can be read one step off any edge."""
    return bytearray(floor.digits.encode().replace(b"0", b"\0")) + bytes(floor.frame.margin)


def _walk(floor: Mask, frontier: list[int], directions: Iterable[Pair]) -> Iterator[list[int]]:
    offsets, unseen = floor.frame.offsets(directions), open_cells(floor)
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
