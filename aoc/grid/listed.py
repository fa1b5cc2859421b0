"""A mask for a few cells of a large grid."""

from collections.abc import Iterator
from functools import cached_property

from aoc.grid.bits.frame import Frame
from aoc.grid.mask import Mask
from aoc.grid.plane.position import Pair, Position


class ListedMask(Mask):
    """A mask that lists its cells, and builds its integer only for an operation that needs it.

    An integer is as large as the grid, so one for each layer or region would be quadratic.
    """

    def __init__(self, frame: Frame, indexes: list[int]) -> None:
        self.frame = frame
        self._indexes = indexes

    @cached_property
    def bits(self) -> int:  # type: ignore[override]
        return self.frame.pack(self._indexes)

    @cached_property
    def _members(self) -> frozenset[int]:
        return frozenset(self._indexes)

    def __len__(self) -> int:
        return len(self._indexes)

    def __bool__(self) -> bool:
        return bool(self._indexes)

    def __contains__(self, position: Pair) -> bool:
        return self.frame.find(position) in self._members

    def __iter__(self) -> Iterator[Position]:
        return self.frame.positions(sorted(self._indexes))
