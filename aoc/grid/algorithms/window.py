"""The part of a grid that a search works in, so that a short search does not prepare every cell.

A search is tried in a small window round its starts. If it stays clear of the window's edge, it
has seen all that it could. Otherwise it starts again in a larger one. The windows grow so quickly
that the failed tries add at most a few percent.
"""

from collections.abc import Collection, Iterator
from typing import Any

from aoc.grid.bits.frame import Frame
from aoc.grid.mask import Mask
from aoc.grid.plane.box import Box
from aoc.grid.plane.position import Pair
from aoc.picture.canvas import check_area

_FIRST_RADIUS = 8
_GROWTH = 4
_LEAST_SAVING = 32


class Window:
    """A box within the `bounds` of a search, on a frame where no step lands in another row."""

    def __init__(self, box: Box, bounds: Box, reach: int, grid: Frame | None) -> None:
        self.box = box
        self.bounds = bounds
        self._padding = reach - 1
        self.is_whole = box is bounds
        padded = box.grow(self._padding)
        if grid and padded == grid.box:
            self.frame = grid
        else:
            check_area(padded.width, padded.height)
            self.frame = Frame(padded.left, padded.top, padded.width, padded.height)

    def surrounds(self, indexes: Collection[int], reach: int) -> bool:
        """Whether it has every cell that is within that reach of the given ones."""
        if self.is_whole or not indexes:
            return True
        return self.frame.box_around(indexes).grow(reach).overlap(self.bounds) in self.box

    def bits(self, mask: Mask) -> int:
        """The mask's cells in the box."""
        if self.frame is mask._known_frame and not self._padding:
            return mask._bits
        return self.frame.from_rows(mask._rows.within(self.box))

    def open_cells(self, mask: Mask) -> bytearray:
        """Nonzero at the index of each of those cells. It can be read one step off any edge."""
        digits = self.frame.digits(self.bits(mask)).encode()
        return bytearray(digits.replace(b"0", b"\0")) + bytes(self.frame.margin)

    def flat(self, rows: list[Any]) -> list[Any]:
        """The box's rows as one list, with None all round. It can be read one step off any edge."""
        if padding := self._padding:
            side = [None] * padding
            blank = [[None] * self.frame.width] * padding
            rows = [*blank, *([*side, *row, *side] for row in rows), *blank]
        flat = self.frame.flat(rows, None)
        flat += [None] * self.frame.margin
        return flat


def whole_window(floor: Mask, starts: Collection[Pair] = (), reach: int = 1) -> Window:
    """The window that has all of the floor, and the starts."""
    bounds = bounds_of(floor, starts)
    return Window(bounds, bounds, reach, floor._grid)


def bounds_of(floor: Mask, starts: Collection[Pair]) -> Box:
    """A box that has the floor and the starts, which need not be on the floor."""
    if grid := floor._grid:
        grid.indexes(starts)  # This refuses a start that is off the grid.
        if not floor._is_small:
            return grid.box
    return Box.around([*floor._rows.box.corners, *starts]) or Box((0, 0), (0, 0))


def windows(
    bounds: Box, grid: Frame | None, starts: Collection[Pair], reach: int, run: int = 1
) -> Iterator[Window]:
    """Ever larger windows, and last the whole. A move is at most `run` steps of that `reach`."""
    core = Box.around(starts)
    radius = _FIRST_RADIUS * reach * run
    while core:
        box = core.grow(radius).overlap(bounds)
        if box.area * _LEAST_SAVING > bounds.area:
            break
        yield Window(box, bounds, reach, None)
        radius *= _GROWTH
    yield Window(bounds, bounds, reach, grid)
