"""Spreading through a mask by breadth-first search.

The walk is over cell indexes. Growing a whole mask for each step would take quadratic time in
a long corridor.
"""

from collections.abc import Iterator
from itertools import chain, count, repeat

from aoc.grid.algorithms.window import Window, bounds_of, windows
from aoc.grid.bits.cell_set import from_any_bits, from_rows
from aoc.grid.bits.frame import Frame, window_on
from aoc.grid.bits.packed_numbers import PackedNumbers
from aoc.grid.bits.rows import RowBits
from aoc.grid.field import Field
from aoc.grid.mask import Cells, Mask, finite_floor
from aoc.grid.plane.direction import ORTHOGONAL
from aoc.grid.plane.position import Position, Steps, as_int_pair, as_steps, one_or_many, reach_of

_MOST_LOOSE = 4096
"""Up to this many distances are quicker to list than to pack on a large grid."""


def layers(floor: Mask, starts: Cells, directions: Steps = ORTHOGONAL) -> Iterator[Mask]:
    """The starts, then the floor cells one step from them, then two steps, and so on.

    >>> [str(layer) for layer in layers(~Mask(4, 1), (1, 0))]
    ['.#..', '#.#.', '...#']
    """
    return _Spread(floor, starts, directions).layers()


def flood(floor: Mask, starts: Cells, directions: Steps = ORTHOGONAL) -> Mask:
    """The starts and every floor cell that can be reached from them (flood fill).

    >>> print(flood(~Mask.of(4, 1, [(2, 0)]), (0, 0)))
    ##..
    """
    frame, reached, _ = _Spread(floor, starts, directions).finished()
    if frame is floor._grid:
        return from_any_bits(Mask, frame, frame.pack(reached))
    return from_rows(Mask, floor._grid, frame.to_rows(frame.pack(reached)))


def distances(floor: Mask, starts: Cells, directions: Steps = ORTHOGONAL) -> Field:
    """The steps from the nearest start to each cell. Reading one with none raises Unreachable.

    >>> distances(~Mask(4, 3), (0, 0))[3, 2]
    5
    """
    frame, reached, sizes = _Spread(floor, starts, directions).finished()
    steps = chain.from_iterable(map(repeat, count(), sizes))
    if frame is not floor._grid and len(reached) <= _MOST_LOOSE:
        return Field._of_numbers(
            floor._grid, dict(zip(frame.positions(reached), steps, strict=True))
        )
    steps_to = [0] * frame.size
    for index, number in zip(reached, steps, strict=True):
        steps_to[index] = number
    packed = PackedNumbers(frame, frame.pack(reached), flat=steps_to)
    return Field._of_packed(packed.carried(floor._grid or window_on(frame.box)))


class _Spread:
    """One search, in as small a window as it needs."""

    def __init__(self, floor: Mask, starts: Cells, directions: Steps) -> None:
        self.floor = finite_floor(floor)
        self.steps = as_steps(directions)
        self.starts = list(dict.fromkeys(map(as_int_pair, one_or_many(starts))))
        self.reach = reach_of(self.steps)
        self.windows = windows(bounds_of(floor, self.starts), floor._grid, self.starts, self.reach)

    def layers(self) -> Iterator[Mask]:
        """A layer is right as long as those before it were clear of the window's edge."""
        given = 0
        grid = self.floor._grid
        for window in self.windows:
            for number, indexes in enumerate(self._walk(window)):
                if number == given:
                    given += 1
                    yield _Layer(grid, window.frame, indexes)
                if not window.surrounds(indexes, self.reach):
                    break
            else:
                return

    def finished(self) -> tuple[Frame, list[int], list[int]]:
        """The frame, the indexes of all the layers in one list, and the size of each layer."""
        for window in self.windows:
            reached = []
            sizes = []
            for layer in self._walk(window):
                reached += layer
                sizes.append(len(layer))
            if window.surrounds(reached, self.reach):
                break
        return window.frame, reached, sizes

    def _walk(self, window: Window) -> Iterator[list[int]]:
        offsets = window.frame.offsets(self.steps)
        unseen = window.open_cells(self.floor)
        frontier = window.frame.indexes(self.starts)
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
    """A mask that packs its cells only when an operation needs that. Many are only counted."""

    def __init__(self, grid: Frame | None, source: Frame, indexes: list[int]) -> None:
        self._known_frame = grid
        self._known_len = len(indexes)
        self._source = source
        self._indexes = indexes

    def _make_rows(self) -> RowBits:
        return RowBits.of_cells(self)

    def __iter__(self) -> Iterator[Position]:
        return self._source.positions(sorted(self._indexes))
