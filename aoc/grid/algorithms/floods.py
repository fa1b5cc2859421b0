"""Spreading through a mask by breadth-first search.

The walk is over cell indexes. Growing a whole mask for each step would take quadratic time in
a long corridor.
"""

from collections.abc import Iterable, Iterator
from itertools import chain

from aoc.grid.algorithms.search_area import SearchArea
from aoc.grid.bits.bitplanes import encoded
from aoc.grid.bits.cell_set import from_bits, from_rows
from aoc.grid.bits.frame import Frame, window_on
from aoc.grid.bits.packed_numbers import PackedNumbers
from aoc.grid.bits.rows import RowBits
from aoc.grid.field import Field
from aoc.grid.mask import Cells, Mask, finite_floor
from aoc.grid.plane.direction import ORTHOGONAL
from aoc.grid.plane.position import (
    Pair,
    Position,
    Steps,
    as_int_pair,
    as_steps,
    one_or_many,
    reach_of,
)


def layers(floor: Iterable[Pair], starts: Cells, directions: Steps = ORTHOGONAL) -> Iterator[Mask]:
    """Yield the starts, then the floor cells one step from them, then two steps, and so on.

    Each layer is worked out only when it is asked for. The floor is a Mask or any set of cells.

    >>> [str(layer) for layer in layers(~Mask(4, 1), (1, 0))]
    ['.#..', '#.#.', '...#']
    """
    floor = finite_floor(floor)
    frame, index_layers = _spread(floor, starts, directions)
    return (_Layer(floor._grid, frame, indexes) for indexes in index_layers)


def flood(floor: Iterable[Pair], starts: Cells, directions: Steps = ORTHOGONAL) -> Mask:
    """Return the starts and every floor cell that can be reached from them (flood fill).

    The floor is a Mask or any set of cells.

    >>> print(flood(~Mask.of(4, 1, [(2, 0)]), (0, 0)))
    ##..
    """
    floor = finite_floor(floor)
    frame, index_layers = _spread(floor, starts, directions)
    reached = frame.pack(list(chain.from_iterable(index_layers)))
    if frame is floor._grid:
        return from_bits(Mask, frame, reached)
    return from_rows(Mask, floor._grid, frame.to_rows(reached))


def distances(floor: Iterable[Pair], starts: Cells, directions: Steps = ORTHOGONAL) -> Field:
    """Return a Field of the number of steps from the nearest start to each floor cell.

    The floor is a Mask or any set of cells. Reading a cell that cannot be reached raises
    Unreachable. To stop after some steps, see `layers`.

    >>> distances(~Mask(4, 3), (0, 0))[3, 2]
    5
    """
    floor = finite_floor(floor)
    frame, index_layers = _spread(floor, starts, directions)
    reached = []
    steps_to = [0] * frame.size
    for steps, indexes in enumerate(index_layers):
        reached += indexes
        for index in indexes:
            steps_to[index] = steps
    packed = PackedNumbers(frame, frame.pack(reached), encoded(steps_to))
    return Field._of_packed(packed.carried(floor._grid or window_on(frame.box)))


def _spread(floor: Mask, starts: Cells, directions: Steps) -> tuple[Frame, Iterator[list[int]]]:
    """Check the arguments now, and return a frame and a lazy iterator over each layer's indexes."""
    steps = as_steps(directions)
    origins = list(dict.fromkeys(map(as_int_pair, one_or_many(starts))))
    area = SearchArea.of(floor, origins, reach_of(steps))
    frame = area.frame
    return frame, _bfs_layers(area.open_cells(floor), frame.indexes(origins), frame.offsets(steps))


def _bfs_layers(unseen: bytearray, frontier: list[int], offsets: list[int]) -> Iterator[list[int]]:
    for index in frontier:
        unseen[index] = 0
    while frontier:
        yield frontier
        previous = frontier
        frontier = []
        for index in previous:
            for offset in offsets:
                near = index + offset
                if unseen[near]:
                    unseen[near] = 0
                    frontier.append(near)


class _Layer(Mask):
    """A mask that packs its cells only on demand, since many layers are only counted."""

    def __init__(self, grid: Frame | None, source: Frame, indexes: list[int]) -> None:
        self._known_frame = grid
        self._source = source
        self._indexes = indexes

    def _make_rows(self) -> RowBits:
        return RowBits.of_cells(self)

    def __len__(self) -> int:
        return len(self._indexes)

    def __iter__(self) -> Iterator[Position]:
        return self._source.positions(sorted(self._indexes))
