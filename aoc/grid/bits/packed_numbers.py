"""Numbers on some cells of a frame, stored so that one operation applies to them all."""

from collections.abc import Callable, Hashable, Iterator
from functools import cached_property, reduce
from itertools import compress, product
from operator import add, eq, ge, gt, le, lt, mul, ne, sub
from typing import Any

from aoc.grid.bits import bitplanes
from aoc.grid.bits.frame import Frame, shared_grid, window_on
from aoc.grid.plane.box import Box
from aoc.grid.plane.turn import Turn

Numbers = dict[tuple[int, int], int]
_ON_PLANES: dict[object, Callable[[list[int], list[int], int], list[int]]] = {
    add: bitplanes.added,
    sub: bitplanes.subtracted,
    mul: bitplanes.multiplied,
}


class PackedNumbers:
    """Immutable numbers: `cells` has a bit for each cell with one, and `planes` has the values."""

    def __init__(self, frame: Frame, cells: int, planes: list[int]) -> None:
        self.frame = frame
        self.cells = cells
        self.planes = planes
        self._known_rows: dict[int, list[int | None]] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return PackedNumbers, (self.frame, self.cells, self.planes)

    @staticmethod
    def of_rows(frame: Frame, rows: list[list[Any]]) -> "PackedNumbers":
        """Pack one row of values for each row of the frame. None means no number."""
        cells = frame.everywhere
        if any(None in row for row in rows):
            cells = frame.pack_flags((value is not None for value in row) for row in rows)
            rows = [[0 if value is None else value for value in row] for row in rows]
        return PackedNumbers(frame, cells, bitplanes.encoded(frame.flat(rows, 0)))

    # Reading.

    @cached_property
    def listed(self) -> int:
        """Return the cells that have a number, without those that hold the background."""
        if self.frame.has_background(self.cells):
            return self.frame.foreground(self.planes) & self.cells
        return self.cells

    @cached_property
    def background(self) -> int | None:
        """Return the number on every cell outside an endless frame, or None if there is none."""
        frame = self.frame
        return self.get(frame.left, frame.top) if frame.has_background(self.cells) else None

    def get(self, x: int, y: int) -> int | None:
        """Return a cell's number, or None. Its whole row is decoded and cached."""
        frame = self.frame
        if 0 <= (x := x - frame.left) < frame.width:
            if row := self._known_rows.get(y):
                return row[x]
            if 0 <= y - frame.top < frame.height:
                [self._known_rows[y]] = self.rows_in(Box.at((frame.left, y), frame.width, 1))
                return self._known_rows[y][x]
        return self.background

    def rows_in(self, box: Box) -> list[list[int | None]]:
        """Return the rows of a box, with None for no number. No other row is decoded."""
        frame = self.frame
        if not box:
            return []
        if box not in frame.box:
            return self.carried(window_on(box, frame.box)).rows_in(box)
        present = frame.flags(self.cells, box.ys)
        numbers = self._decoded(box.ys)
        starts = range(box.left - frame.left, len(numbers), frame.offset((0, 1)))
        parts = (slice(start, start + box.width) for start in starts)
        return [_with_gaps(numbers[part], present[part]) for part in parts]

    def values(self) -> Iterator[int]:
        """Iterate over the numbers of the listed cells, in reading order."""
        ys = self.frame.occupied_rows(self.listed)
        return compress(self._decoded(ys), self.frame.flags(self.listed, ys))

    def _decoded(self, ys: range) -> list[int]:
        """Return the number at each index of the rows `ys`. A cell with none gives any value."""
        return bitplanes.decoded([self.frame.flags(plane, ys) for plane in self.planes])

    def compared(
        self, other: "PackedNumbers", test: Callable[[Any, Any], bool]
    ) -> tuple[Frame, int]:
        """Return the cells on which both have a number, and the two numbers pass the test."""
        first, second = self._on_one_frame(other)
        bits = cells = first.cells & second.cells
        # Find >=, <= or, for ==, both. Then <, > and != are their complements.
        if test in (ge, lt, eq, ne):
            bits = bitplanes.not_below(first.planes, second.planes, bits)
        if test in (le, gt, eq, ne):
            bits = bitplanes.not_below(second.planes, first.planes, bits)
        return first.frame, cells ^ bits if test in (lt, gt, ne) else bits

    # Arithmetic.

    def constant(self, number: int) -> "PackedNumbers":
        """Return the same cells, all holding `number`."""
        return PackedNumbers(self.frame, self.cells, bitplanes.constant(number, self.cells))

    def combined(
        self, other: "PackedNumbers", operation: Callable[[int, int], int]
    ) -> "PackedNumbers":
        """Apply the operation on each cell where both operands have a number."""
        first, second = self._on_one_frame(other)
        frame = first.frame
        cells = first.cells & second.cells
        if on_planes := _ON_PLANES.get(operation):
            return PackedNumbers(frame, cells, on_planes(first.planes, second.planes, cells))
        ys = frame.occupied_rows(cells)
        flags = frame.flags(cells, ys)
        operands = (compress(side._decoded(ys), flags) for side in (first, second))
        results = map(operation, *operands)
        planes = bitplanes.encoded([next(results) if flag else 0 for flag in flags])
        return PackedNumbers(frame, cells, [plane << frame.bits_below(ys) for plane in planes])

    # Writing, which returns a copy.

    def only_on(self, other: "PackedNumbers") -> "PackedNumbers":
        """Return only the numbers on the cells where `other` has one."""
        first, second = self._on_one_frame(other)
        return PackedNumbers(first.frame, first.cells & second.cells, first.planes)

    def overlaid(self, other: "PackedNumbers") -> "PackedNumbers":
        """Return a copy with the numbers of `other` written over these."""
        under, over = self._on_one_frame(other)
        cells = under.cells | over.cells
        planes = bitplanes.chosen(over.cells, over.planes, under.planes, cells)
        return PackedNumbers(under.frame, cells, planes)

    def written(self, numbers: Numbers) -> "PackedNumbers":
        """Return a copy with a few cells changed, without looping over the other cells."""
        frame = self.frame
        if frame.is_endless and (box := Box.around(numbers).grow()) not in frame.box:
            frame = window_on(box)
        indexes = frame.indexes(numbers)
        values = numbers.values()
        planes = [
            frame.pack(list(compress(indexes, [number >> bit & 1 for number in values])))
            for bit in range(bitplanes.plane_count(values))
        ]
        return self.overlaid(PackedNumbers(frame, frame.pack(indexes), planes))

    # Moving.

    def shifted(self, dx: int, dy: int, wrap: bool) -> "PackedNumbers":
        """Return a copy with every number moved, as `Frame.shifted` moves cells."""
        frame = self.frame
        if frame.is_endless and not wrap and (abs(dx) > 1 or abs(dy) > 1):
            return PackedNumbers(frame.translated(dx, dy), self.cells, self.planes)
        roomy = self.carried(frame.with_room(self._all_bits(), 1)) if frame.is_endless else self
        frame = roomy.frame
        cells = frame.shifted(roomy.cells, dx, dy, wrap)
        if wrap or frame.is_endless or not cells:
            planes = [frame.shifted(p & roomy.cells, dx, dy, wrap) for p in roomy.planes]
        else:
            offset = frame.offset((dx, dy))
            planes = [frame.moved(plane, offset) & cells for plane in roomy.planes]
        return PackedNumbers(frame, cells, planes)

    def wrapped_in(self, area: "PackedNumbers", box: Box, dx: int, dy: int) -> "PackedNumbers":
        """Return a copy shifted with wrapping inside `box`. `area` has the cells of that box."""
        dx, dy = dx % box.width, dy % box.height
        steps = product((dx, dx - box.width), (dy, dy - box.height))
        parts = (self.shifted(*step, wrap=False) for step in steps)
        return reduce(PackedNumbers.overlaid, parts).only_on(area)

    def turned(self, turn: Turn) -> "PackedNumbers":
        """Return a rotated or reflected copy."""
        frame, [cells, *planes] = self.frame.turned(self._all_bits(), turn)
        return PackedNumbers(frame, cells, planes)

    def canonical(self) -> Hashable:
        """Return a hashable key that is the same for equal numbers, however they are stored."""
        frame = self.frame
        if frame.is_endless:
            box = (self._extent() or Box((0, 0), (0, 0))).grow()
            frame = Frame(box.left, box.top, box.width, box.height, is_endless=True)
        cells, *planes = self.carried(frame)._all_bits()
        return frame.key, cells, *bitplanes.trimmed(planes, cells=-1)

    def _all_bits(self) -> list[int]:
        """Return `cells` and then the planes, cleared of stray bits outside the cells."""
        return [self.cells, *(plane & self.cells for plane in self.planes)]

    def carried(self, frame: Frame) -> "PackedNumbers":
        """Return the same numbers, at the same positions, on another frame."""
        if frame.key == self.frame.key:
            return self
        cells, *planes = (self.frame.carried(bits, frame) for bits in self._all_bits())
        return PackedNumbers(frame, cells, planes)

    def _on_one_frame(self, other: "PackedNumbers") -> tuple["PackedNumbers", "PackedNumbers"]:
        """Return these numbers and `other`, converted to a common frame."""
        if self.frame is other.frame or self.frame.key == other.frame.key:
            return self, other
        grids = (None if one.frame.is_endless else one.frame for one in (self, other))
        shared_grid(*grids)  # Raises if the shapes differ.
        small, large = sorted((self, other), key=lambda numbers: numbers.frame.size)
        frame = large.frame
        extent = small._extent()
        if not (frame.is_endless and extent.grow() in frame.box):
            frame = window_on(extent, large._extent())
        return self.carried(frame), other.carried(frame)

    def _extent(self) -> Box:
        return self.frame.extent(self._all_bits())


def _with_gaps(numbers: list[Any], present: bytes) -> list[int | None]:
    if 0 not in present:
        return numbers
    return [number if has else None for number, has in zip(numbers, present, strict=True)]
