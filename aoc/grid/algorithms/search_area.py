"""The cells that a search works on, laid out flat so that a step is one addition."""

from collections.abc import Collection
from typing import Any

from aoc.grid.bits.frame import Frame
from aoc.grid.mask import Mask
from aoc.grid.plane.box import Box
from aoc.grid.plane.position import Pair
from aoc.picture.canvas import check_area


class SearchArea:
    """A box on a frame that is padded so that no step of up to `reach` wraps into another row."""

    def __init__(self, box: Box, grid: Frame | None, reach: int = 1) -> None:
        self.box = box
        self._padding = reach - 1
        padded = box.grow(self._padding)
        if grid and padded == grid.box:
            self.frame = grid
        else:
            check_area(padded.width, padded.height)
            self.frame = Frame(padded.left, padded.top, padded.width, padded.height)

    @staticmethod
    def of(floor: Mask, starts: Collection[Pair], reach: int) -> "SearchArea":
        """Return the area of the floor's grid or, if it has none, around the floor and starts."""
        if grid := floor._grid:
            grid.indexes(starts)  # This refuses a start that is off the grid.
            return SearchArea(grid.box, grid, reach)
        box = Box.around([*floor.corners, *starts]) or Box((0, 0), (0, 0))
        return SearchArea(box, None, reach)

    def bits(self, mask: Mask) -> int:
        """Return the mask's cells in the box, as an integer on this frame."""
        if self.frame is mask._grid:
            return mask._bits
        return self.frame.from_rows(mask._rows.within(self.box))

    def open_cells(self, mask: Mask) -> bytearray:
        """Return a flag for each index, set on the mask's cells, and one step past each edge."""
        frame = self.frame
        return bytearray(frame.flags(self.bits(mask), frame.box.ys)) + bytes(frame.margin)

    def flat(self, rows: list[Any]) -> list[Any]:
        """Join the box's rows into one list, padded with None for a step past each edge."""
        if padding := self._padding:
            side = [None] * padding
            blank = [[None] * self.frame.width] * padding
            rows = [*blank, *([*side, *row, *side] for row in rows), *blank]
        flat = self.frame.flat(rows, None)
        flat += [None] * self.frame.margin
        return flat
