"""Where a Field keeps its numbers.

Cells that were written one by one, or in a small box, are in a dict. The rest are packed, and
never changed. An operation on the whole field first packs the dict in with them, so a run of small
writes pays for that once. A small field, such as `field[box]`, has only the dict.
"""

from collections.abc import Iterable
from itertools import chain, repeat

from aoc.grid.bits.cell_set import from_any_bits, from_cells
from aoc.grid.bits.frame import Frame, window_on
from aoc.grid.bits.packed_numbers import Numbers, PackedNumbers
from aoc.grid.mask import Mask
from aoc.grid.plane.box import Box

_CELLS_PER_DICT_ENTRY = 2048
"""Working on one entry of a dict takes about as long as working on this many packed cells."""
_CELLS_PER_DECODED_CELL = 16
"""The same, where the packed cells have to be decoded, as for `*` and `values`."""
_FEW_CELLS = 64


class NumberStore:
    """Numbers on a grid or, if `grid` is None, on the endless plane."""

    __slots__ = ("_masks", "_unlisted", "grid", "loose", "packed")

    def __init__(self, grid: Frame | None, packed: PackedNumbers | None, loose: Numbers) -> None:
        self.grid = grid
        self.packed = packed
        self.loose = loose
        self._masks: tuple[Mask, Mask] | None = None
        self._unlisted: set[tuple[int, int]] = set()
        """The cells written since `_masks` was brought up to date."""

    @staticmethod
    def of_packed(packed: PackedNumbers) -> "NumberStore":
        """A store of just those numbers."""
        return NumberStore(None if packed.frame.is_endless else packed.frame, packed, {})

    def is_few(self, place: Mask | Box) -> bool:
        """Whether those cells are quicker to work on one by one than packed."""
        if isinstance(place, Mask) and (place._is_infinite or (place._whole and not self.loose)):
            return False
        frame = self.packed.frame if self.packed else self.grid
        size = frame.size if frame else 0
        count = place.area if isinstance(place, Box) else len(place)
        return count <= max(_FEW_CELLS, size // _CELLS_PER_DICT_ENTRY, len(self.loose))

    def for_each_cell(self) -> "NumberStore":
        """The same numbers, in the form that is quicker to go through one by one."""
        if self.packed is None:
            return self
        cells = self.masks()[0]
        if cells._is_infinite or len(cells) * _CELLS_PER_DECODED_CELL > self.packed.frame.size:
            return self
        return NumberStore(self.grid, None, self.read(cells))

    def overlay(self, numbers: PackedNumbers) -> None:
        """Set many cells that are on its grid."""
        self.packed = self.whole().overlaid(numbers.carried(self.grid) if self.grid else numbers)
        self._masks = None
        self._unlisted = set()

    def get(self, x: int, y: int) -> int | None:
        """The number of a cell, if it has one."""
        if self.loose and (number := self.loose.get((x, y))) is not None:
            return number
        return self.packed.get(x, y) if self.packed else None

    def read(self, place: Iterable[tuple[int, int]]) -> Numbers:
        """The numbers of those of the cells that have one."""
        packed = self.packed
        if isinstance(place, Box) and packed and place in packed.frame.box:
            start = place.left - packed.frame.left
            cells = list(chain.from_iterable(zip(place.xs, repeat(y)) for y in place.ys))
            below = chain.from_iterable(
                packed.row(y)[start : start + place.width] for y in place.ys
            )
            pairs = zip(cells, map(self.loose.get, cells, below), strict=True)
        else:
            pairs = ((cell, self.get(*cell)) for cell in place)  # type: ignore[assignment]
        return {cell: number for cell, number in pairs if number is not None}

    def write(self, numbers: Numbers) -> None:
        """Set cells that are on its grid."""
        self.loose.update(numbers)
        if self._masks:
            self._unlisted.update(numbers)

    def whole(self) -> PackedNumbers:
        """All its numbers, packed."""
        if self.packed is None:
            frame = self.grid or window_on(Box.around(self.loose))
            self.packed = PackedNumbers.of_numbers(frame, self.loose)
            self.loose = {}
        elif self.loose:
            self.packed = self.packed.written(self.loose)
            self.loose = {}
            self._masks = None
            self._unlisted = set()
        return self.packed

    def masks(self) -> tuple[Mask, Mask]:
        """The cells that have a number, and those of them that iteration lists.

        The two differ only where endlessly many cells have one number. As in a SparseGrid, only the
        others are listed then.
        """
        packed = self.packed
        if self._masks is None:
            if packed is None:
                self._masks = (from_cells(Mask, self.grid, ()),) * 2
            else:
                cells = from_any_bits(Mask, packed.frame, packed.cells)
                is_all = packed.listed is packed.cells
                self._masks = (
                    cells,
                    cells if is_all else from_any_bits(Mask, packed.frame, packed.listed),
                )
            self._unlisted = set(self.loose)
        if fresh := self._unlisted:
            cells = self._masks[0] | fresh
            listed = self._masks[1]
            if packed and packed.beyond is not None:
                listed = listed - fresh | [p for p in fresh if self.loose[p] != packed.beyond]
            else:
                listed = cells
            self._masks = (cells, listed)
            self._unlisted = set()
        return self._masks
