"""The two representations of a set of cells.

On a grid, every operation is on one integer (`Frame`), which moves or tests all the cells at once.
An endless set has no such bound on its size, so it can also be worked on as rows (`RowBits`), where
an operation touches only the rows of its smaller operand. Single cells are read from the rows. A
set is created in one representation, and builds the other when that is first needed.
"""

from collections.abc import Iterable
from operator import or_
from typing import Any, TypeVar

from aoc.grid.bits.frame import Frame, check_has_edges, shared_grid, window_on
from aoc.grid.bits.rows import Operation, RowBits
from aoc.grid.plane.box import Box
from aoc.grid.plane.position import Pair, as_int_pair, one_or_many, reach_of
from aoc.picture.canvas import check_area

Kind = TypeVar("Kind", bound="CellSet")

_FEW_ROWS = 32
"""An endless set with at most this many rows is quicker to work on row by row."""


class CellSet:
    """The storage of a Mask. A set is immutable, so each representation is cached once built."""

    _bits_frame: Frame | None = None
    """The frame if operations should use the integer, or None if they should use the rows."""
    _known_frame: Frame | None = None
    _known_bits: Any = None
    _known_rows: RowBits | None = None

    @property
    def _grid(self) -> Frame | None:
        frame = self._known_frame
        return None if frame is None or frame.is_endless else frame

    @property
    def _frame(self) -> Frame:
        if self._known_frame is None:
            self._known_frame = window_on(self._rows.box)
        return self._known_frame

    @property
    def _bits(self) -> int:
        if self._known_bits is None:
            self._known_bits = self._frame.from_rows(self._rows)
        return self._known_bits  # type: ignore[no-any-return]

    @property
    def _rows(self) -> RowBits:
        if self._known_rows is None:
            self._known_rows = self._make_rows()
            if self._grid is None and len(self._known_rows.rows) <= _FEW_ROWS:
                self._bits_frame = None
        return self._known_rows

    def _make_rows(self) -> RowBits:
        return self._frame.to_rows(self._known_bits)

    @property
    def _is_small(self) -> bool:
        return self._bits_frame is None and self._grid is None and len(self._rows.rows) <= _FEW_ROWS

    @property
    def _is_infinite(self) -> bool:
        if self._bits_frame is None:
            return self._grid is None and self._rows.is_inverted
        return self._bits_frame.has_background(self._known_bits)


_blank = object.__new__


def from_bits(kind: type[Kind], frame: Frame, bits: int) -> Kind:
    """Create a set of class `kind` that is stored as one integer."""
    cells = _blank(kind)
    cells._bits_frame = cells._known_frame = frame
    cells._known_bits = bits
    return cells


def from_rows(kind: type[Kind], grid: Frame | None, rows: RowBits) -> Kind:
    """Create a set of class `kind` that is stored as rows."""
    cells = _blank(kind)
    cells._known_frame = grid
    cells._known_rows = rows
    return cells


def retyped(kind: type[Kind], cells: CellSet) -> Kind:
    """Return the same cells as an instance of class `kind`."""
    if cells._bits_frame is None:
        return from_rows(kind, cells._grid, cells._rows)
    return from_bits(kind, cells._bits_frame, cells._known_bits)


def from_cells(kind: type[Kind], grid: Frame | None, cells: Iterable[Pair] | Pair) -> Kind:
    """Create a set from a Box, positions or another set. A cell off the grid raises IndexError."""
    if isinstance(cells, Box):
        _check_fits(grid, cells)
        if grid:
            return from_bits(kind, grid, grid.box_bits(cells))
        return from_rows(kind, None, RowBits.of_box(cells))
    if isinstance(cells, CellSet) and (grid is None or not cells._is_infinite):
        _check_fits(grid, cells._rows.box)
        return from_rows(kind, grid, cells._rows)
    listed = list(one_or_many(cells))
    if grid is None:
        _check_fits(grid, Box.around(listed))
        return from_rows(kind, grid, RowBits.of_cells(map(as_int_pair, listed)))
    try:
        indexes = grid.indexes(listed)
    except (TypeError, ValueError):
        indexes = grid.indexes(map(as_int_pair, listed))  # Raises a helpful error.
    return from_bits(kind, grid, grid.pack(indexes))


def _check_fits(grid: Frame | None, box: Box) -> None:
    if grid is None:
        check_area(box.width, box.height)
    elif box not in grid.box:
        raise grid.off_grid(box)


def combined(kind: type[Kind], one: CellSet, other: CellSet, operation: Operation) -> Kind:
    """Combine two sets with a bitwise operation."""
    frame = shared_grid(one._grid, other._grid)
    if frame is None:
        frame = one._known_frame
        if frame is None or frame is not other._known_frame or one._is_small or other._is_small:
            return from_rows(kind, None, one._rows.combined(other._rows, operation))
    return from_bits(kind, frame, operation(one._bits, other._bits))


def shifted(kind: type[Kind], cells: CellSet, dx: int, dy: int, wrap: bool) -> Kind:
    """Return a moved copy of the set. Cells that leave a grid are dropped, unless they `wrap`."""
    if cells._grid is None:
        check_has_edges(is_endless=wrap)  # Raises if asked to wrap.
        if cells._bits_frame is None:
            return from_rows(kind, None, cells._rows.shifted(dx, dy))
        if abs(dx) > 1 or abs(dy) > 1:
            return from_bits(kind, cells._bits_frame.translated(dx, dy), cells._bits)
    frame, bits = with_room(cells, reach=1)
    return from_bits(kind, frame, frame.shifted(bits, dx, dy, wrap))


def grown(kind: type[Kind], cells: CellSet, steps: Iterable[tuple[int, int]]) -> Kind:
    """Return the set plus every cell that is one of the steps away from it."""
    if cells._is_small:
        result: Any = cells
        for dx, dy in steps:
            result = combined(kind, result, shifted(kind, cells, dx, dy, wrap=False), or_)
        return result  # type: ignore[no-any-return]
    frame, bits = with_room(cells, reach_of(steps) if cells._grid is None else 1)
    result = bits
    for dx, dy in steps:
        result |= frame.shifted(bits, dx, dy)
    return from_bits(kind, frame, result)


def with_room(cells: CellSet, reach: int) -> tuple[Frame, int]:
    """Return the set's frame and integer, enlarged if an endless set needs room to move `reach`."""
    frame = cells._frame
    bits = cells._bits
    if not frame.is_endless or (roomy := frame.with_room([bits], reach)) is frame:
        return frame, bits
    return roomy, roomy.from_rows(cells._rows)
