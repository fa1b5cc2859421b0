"""A set of cells as one integer for each row, so that a small operation reads only its own rows.

    y = 4   . # # . #       rows = {4: 0b1101, 6: 0b0100}
    y = 5   . . . . .       right = 9
    y = 6   . . # . .
        x = 5 6 7 8 9

A row with no cell has no entry. Bit 0 is the rightmost column that has a cell, so equal sets are
held in the same way, and moving sideways changes only `right`.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import reduce
from operator import and_, or_

from aoc.grid.plane.box import Box
from aoc.grid.plane.position import Pair, Position, new
from aoc.picture.canvas import check_area

Operation = Callable[[int, int], int]

_RUN = re.compile("1+")


class RowBits:
    """An immutable set. If `is_inverted`, the rows list the cells that the endless plane lacks."""

    __slots__ = ("_count", "bottom", "is_inverted", "left", "right", "rows", "top")

    def __init__(
        self,
        rows: dict[int, int],
        edges: tuple[int, int, int, int],
        is_inverted: bool = False,
        count: int | None = None,
    ) -> None:
        self.rows = rows
        self.is_inverted = is_inverted
        self._count = count
        self.left, self.top, self.right, self.bottom = edges

    @staticmethod
    def trimmed(rows: dict[int, int], right: int, is_inverted: bool = False) -> "RowBits":
        """Create a set from nonzero rows whose bit 0 is at x = `right`, and trim empty columns."""
        if not rows:
            return RowBits(rows, (0, 0, -1, -1), is_inverted)
        columns = reduce(or_, rows.values())
        if trailing_zeros := (columns & -columns).bit_length() - 1:
            rows = {y: row >> trailing_zeros for y, row in rows.items()}
        edges = right + 1 - columns.bit_length(), min(rows), right - trailing_zeros, max(rows)
        return RowBits(rows, edges, is_inverted)

    @staticmethod
    def of_cells(cells: Iterable[Pair]) -> "RowBits":
        """Create a set from (x, y) pairs of plain `int`."""
        by_row: defaultdict[int, list[int]] = defaultdict(list)
        for x, y in cells:
            by_row[y].append(x)
        right = max(map(max, by_row.values()), default=0)
        return RowBits.trimmed({y: _row_of(xs, right) for y, xs in by_row.items()}, right)

    @staticmethod
    def of_runs(runs: Sequence[tuple[int, int, int, object]]) -> "RowBits":
        """Create a set from stretches of a row, each (y, first x, x past its end, any value)."""
        rows: dict[int, int] = {}
        last_end = max([run[2] for run in runs])
        for y, start, end, _ in runs:
            rows[y] = rows.get(y, 0) | (1 << last_end - start) - (1 << last_end - end)
        return RowBits.trimmed(rows, last_end - 1)

    @staticmethod
    def of_box(box: Box) -> "RowBits":
        """Create the set of all the cells in a box."""
        if not box:
            return RowBits.trimmed({}, 0)
        rows = dict.fromkeys(box.ys, (1 << box.width) - 1)
        return RowBits(rows, (box.left, box.top, box.right, box.bottom))

    @property
    def box(self) -> Box:
        """Return the bounding box of the listed cells."""
        left, top = self.left, self.top
        return Box.at((left, top), self.right - left + 1, self.bottom - top + 1)

    @property
    def count(self) -> int:
        """Return the number of listed cells."""
        if self._count is None:
            self._count = sum(map(int.bit_count, self.rows.values()))
        return self._count

    def has(self, x: int, y: int) -> bool:
        """Return whether the set has the cell."""
        is_listed = x <= self.right and self.rows.get(y, 0) >> self.right - x & 1
        return is_listed != self.is_inverted

    def cells(self) -> Iterator[Position]:
        """Yield the listed cells in reading order."""
        for y in sorted(self.rows):
            digits = f"{self.rows[y]:b}"
            at = -1
            find = digits.find
            first = self.right + 1 - len(digits)
            while (at := find("1", at + 1)) >= 0:
                yield new(Position, (first + at, y))

    def runs(self) -> Iterator[tuple[int, int, int]]:
        """Yield each unbroken stretch of a row: its y, its first x and the x past its end."""
        for y in sorted(self.rows):
            digits = f"{self.rows[y]:b}"
            first = self.right + 1 - len(digits)
            yield from (
                (y, first + run.start(), first + run.end()) for run in _RUN.finditer(digits)
            )

    def fence(self) -> tuple[int, int]:
        """Return the perimeter of the listed cells, and the number of its straight sides."""
        rows = self.rows
        length = 0
        sides = 0
        for y, row in rows.items():
            tops, bottoms = row & ~rows.get(y - 1, 0), row & ~rows.get(y + 1, 0)
            length += tops.bit_count() + bottoms.bit_count() + (row ^ row << 1).bit_count()
            # A level side has two ends, and there are as many upright sides as level ones.
            sides += (tops ^ tops << 1).bit_count() + (bottoms ^ bottoms << 1).bit_count()
        return length, sides

    def digits(self, box: Box) -> list[str]:
        """Return the rows of the box as strings of "0" and "1"."""
        check_area(box.width, box.height)
        part = self._listed_in(box)
        flip = (1 << box.width) - 1 if self.is_inverted else 0
        return [f"{part.get(y, 0) ^ flip:0{box.width}b}" for y in box.ys]

    def within(self, box: Box) -> "RowBits":
        """Return the part of the set that is in the box."""
        if self.is_inverted:
            return self.combined(RowBits.of_box(box), and_)
        return self if self.box in box else RowBits.trimmed(self._listed_in(box), box.right)

    def _listed_in(self, box: Box) -> dict[int, int]:
        """Return the listed cells in the box as rows, with bit 0 at the box's right edge."""
        if not (shared := box.overlap(self.box)):
            return {}
        rows = self.rows
        full = (1 << shared.width) - 1
        shift_right, shift_left = self.right - shared.right, box.right - shared.right
        ys = shared.ys if shared.height < len(rows) else rows.keys()
        top, bottom = shared.top, shared.bottom
        return {
            y: row << shift_left
            for y in ys
            if top <= y <= bottom and (row := rows.get(y, 0) >> shift_right & full)
        }

    def inverted(self) -> "RowBits":
        """Return the set's complement on the endless plane."""
        edges = self.left, self.top, self.right, self.bottom
        return RowBits(self.rows, edges, not self.is_inverted, self._count)

    def shifted(self, dx: int, dy: int) -> "RowBits":
        """Return the set with every cell moved by (dx, dy)."""
        if not self.rows:
            return self
        rows = {y + dy: row for y, row in self.rows.items()} if dy else self.rows
        edges = self.left + dx, self.top + dy, self.right + dx, self.bottom + dy
        return RowBits(rows, edges, self.is_inverted, self._count)

    def combined(self, other: "RowBits", operation: Operation) -> "RowBits":
        """Combine two sets with a bitwise operation. Too large a result raises an error."""
        if len(self.rows) > len(other.rows):
            return other.combined(self, lambda second, first: operation(first, second))
        # A fill is the bits outside the stored cells: all ones (-1) for an inverted set.
        self_fill = -1 if self.is_inverted else 0
        other_fill = -1 if other.is_inverted else 0
        result_fill = operation(self_fill, other_fill)
        # Whether the result stores a cell that only this operand stores.
        keeps_self = operation(~self_fill, other_fill) != result_fill
        keeps_other = operation(self_fill, ~other_fill) != result_fill
        if not self.rows or (
            (self.right < other.left or other.right < self.left)
            and not (keeps_self and keeps_other)
        ):
            if keeps_other:
                kept = other
            elif keeps_self:
                kept = self
            else:
                kept = RowBits.trimmed({}, 0)
            return kept if kept.is_inverted == bool(result_fill) else kept.inverted()

        def combine_rows(self_row: int, other_row: int) -> int:
            return operation(self_row ^ self_fill, other_row ^ other_fill) ^ result_fill

        if keeps_other:
            return other._patched(self, combine_rows, keeps_self, is_inverted=bool(result_fill))
        shift_left, shift_right = max(self.right - other.right, 0), max(other.right - self.right, 0)
        other_row_at = other.rows.get
        rows = {
            y: row
            for y, self_row in self.rows.items()
            if (row := combine_rows(self_row, other_row_at(y, 0) << shift_left >> shift_right))
        }
        return RowBits.trimmed(rows, self.right, bool(result_fill))

    def _patched(
        self, patch: "RowBits", combine_rows: Operation, grows: bool, is_inverted: bool
    ) -> "RowBits":
        """Return a copy with only the rows of `patch` recomputed, reusing the edges if possible."""
        left, top, right, bottom = self.left, self.top, self.right, self.bottom
        if grows:
            left, right = min(left, patch.left), max(right, patch.right)
            top, bottom = min(top, patch.top), max(bottom, patch.bottom)
            check_area(right - left + 1, bottom - top + 1)
        growth = right - self.right
        rows = {y: row << growth for y, row in self.rows.items()} if growth else self.rows.copy()
        shift_left, shift_right = max(right - patch.right, 0), max(patch.right - right, 0)
        removed = 0
        gain = 0
        for y, row in patch.rows.items():
            old = rows.get(y, 0)
            if updated := combine_rows(row << shift_left >> shift_right, old):
                rows[y] = updated
            elif old:
                del rows[y]
            removed |= old & ~updated
            gain += updated.bit_count() - old.bit_count()
        # The box may have shrunk if an outermost column lost a cell, or an outermost row emptied.
        if removed & 1 or removed >> right - left or top not in rows or bottom not in rows:
            result = RowBits.trimmed(rows, right, is_inverted)
        else:
            result = RowBits(rows, (left, top, right, bottom), is_inverted)
        result._count = None if self._count is None else self._count + gain
        return result

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, RowBits):
            return NotImplemented
        is_alike = self.right == other.right and self.is_inverted == other.is_inverted
        return is_alike and self.rows == other.rows


def _row_of(xs: list[int], right: int) -> int:
    """Return an integer with a bit set for each x, where bit 0 is at x = `right`."""
    if len(xs) < 32:
        return reduce(or_, [1 << right - x for x in xs])
    left = min(xs)  # Setting one bit copies the whole integer, so many are set as digits.
    digits = bytearray(b"0" * (right - left + 1))
    for x in xs:
        digits[x - left] = ord("1")
    return int(digits, 2)
