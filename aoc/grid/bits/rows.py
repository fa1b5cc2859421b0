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
        if spare := (columns & -columns).bit_length() - 1:
            rows = {y: row >> spare for y, row in rows.items()}
        edges = right + 1 - columns.bit_length(), min(rows), right - spare, max(rows)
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
        """Create a set from horizontal runs: each has its y, its first x and the x past its end."""
        rows: dict[int, int] = {}
        past = max([run[2] for run in runs])
        for y, start, end, _ in runs:
            rows[y] = rows.get(y, 0) | (1 << past - start) - (1 << past - end)
        return RowBits.trimmed(rows, past - 1)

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
        """Yield each horizontal run of listed cells: its y, its first x and the x past its end."""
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
        down, up = self.right - shared.right, box.right - shared.right
        ys = shared.ys if shared.height < len(rows) else rows.keys()
        top, bottom = shared.top, shared.bottom
        return {
            y: row << up
            for y in ys
            if top <= y <= bottom and (row := rows.get(y, 0) >> down & full)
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
            return other.combined(self, lambda theirs, mine: operation(mine, theirs))
        # An inverted row is its complement, which Python's integers extend without end.
        mine = -1 if self.is_inverted else 0
        theirs = -1 if other.is_inverted else 0
        beyond = operation(mine, theirs)
        keeps_mine = operation(~mine, theirs) != beyond
        keeps_theirs = operation(mine, ~theirs) != beyond
        if not self.rows or (
            (self.right < other.left or other.right < self.left)
            and not (keeps_mine and keeps_theirs)
        ):
            if keeps_theirs:
                kept = other
            elif keeps_mine:
                kept = self
            else:
                kept = RowBits.trimmed({}, 0)
            return kept if kept.is_inverted == bool(beyond) else kept.inverted()

        def listed(my_row: int, their_row: int) -> int:
            return operation(my_row ^ mine, their_row ^ theirs) ^ beyond

        if keeps_theirs:
            return other._patched(self, listed, keeps_mine, bool(beyond))
        up, down = max(self.right - other.right, 0), max(other.right - self.right, 0)
        their_row = other.rows.get
        rows = {
            y: row
            for y, my_row in self.rows.items()
            if (row := listed(my_row, their_row(y, 0) << up >> down))
        }
        return RowBits.trimmed(rows, self.right, bool(beyond))

    def _patched(
        self, patch: "RowBits", listed: Operation, grows: bool, is_inverted: bool
    ) -> "RowBits":
        """Return a copy with only the rows of `patch` recomputed, reusing the edges if possible."""
        left, top, right, bottom = self.left, self.top, self.right, self.bottom
        if grows:
            left, right = min(left, patch.left), max(right, patch.right)
            top, bottom = min(top, patch.top), max(bottom, patch.bottom)
            check_area(right - left + 1, bottom - top + 1)
        wider = right - self.right
        rows = {y: row << wider for y, row in self.rows.items()} if wider else self.rows.copy()
        up, down = max(right - patch.right, 0), max(patch.right - right, 0)
        removed = 0
        gain = 0
        for y, row in patch.rows.items():
            old = rows.get(y, 0)
            if fresh := listed(row << up >> down, old):
                rows[y] = fresh
            elif old:
                del rows[y]
            removed |= old & ~fresh
            gain += fresh.bit_count() - old.bit_count()
        if removed & 1 or removed >> right - left or top not in rows or bottom not in rows:
            result = RowBits.trimmed(rows, right, is_inverted)
        else:
            result = RowBits(rows, (left, top, right, bottom), is_inverted)
        result._count = None if self._count is None else self._count + gain
        return result

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, RowBits):
            return NotImplemented
        mine, theirs = (self.right, self.is_inverted), (other.right, other.is_inverted)
        return mine == theirs and self.rows == other.rows


def _row_of(xs: list[int], right: int) -> int:
    if len(xs) < 32:
        return reduce(or_, [1 << right - x for x in xs])
    left = min(xs)  # Setting one bit copies the whole integer, so many are set as digits.
    digits = bytearray(b"0" * (right - left + 1))
    for x in xs:
        digits[x - left] = ord("1")
    return int(digits, 2)
