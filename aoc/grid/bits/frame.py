"""The bit layout: a whole grid of cells as one integer.

Written in binary, the integer reads like the grid, with a zero guard bit after each row:

    # . #       1 0 1 0         0 1 2 3
    . # #       0 1 1 0         4 5 6 7
    cells       0b1010_0110     indexes

A cell's digit is its "index", and flat lists use the same numbers. A step adds the same offset to
every index, so one shift moves every cell. A step off either side lands on a guard, never in the
next row.

An endless frame is a window on the plane. Its outermost ring of cells always holds the background,
the value of every cell outside the window, so bitwise operations update that at no extra cost.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import compress
from typing import Any, TypeVar

from aoc.grid.bits.rows import RowBits
from aoc.grid.plane.box import Box
from aoc.grid.plane.direction import Direction
from aoc.grid.plane.position import Pair, Position, as_int_pair, new
from aoc.grid.plane.ray import Ray
from aoc.grid.plane.turn import Turn, turn_rows
from aoc.picture.canvas import check_area

T = TypeVar("T")
Row = TypeVar("Row", str, list[Any])

_MOST_KEPT_POSITIONS = 70_000
_WINDOW_STEP = 16
_FLAG_OF_DIGIT = bytes.maketrans(b"01", b"\0\1")


class Frame:
    """A rectangle of cells, which gives each cell an index and a bit."""

    def __init__(
        self, left: int, top: int, width: int, height: int, is_endless: bool = False
    ) -> None:
        self.left, self.top, self.width, self.height = left, top, width, height
        self.is_endless = is_endless
        self.box = Box.at((left, top), width, height)
        self.key = left, top, width, height, is_endless
        self._stride = width + 1
        self.size = self._stride * height
        self.margin = self._stride + 1
        """A flat list that is this much longer can be read one step off any edge."""

    def __reduce__(self) -> tuple[Any, ...]:
        is_grid = not (self.left or self.top or self.is_endless)
        return (frame_of, (self.width, self.height)) if is_grid else (Frame, self.key)

    # Between positions and indexes.

    def index(self, position: Pair) -> int:
        """Return a cell's index, or raise IndexError if it is off the frame."""
        if (found := self.find(position)) is None:
            raise self.off_grid(position)
        return found

    def find(self, position: Pair) -> int | None:
        """Return a cell's index, or None if it is off the frame."""
        x, y = (position.x, position.y) if type(position) is Position else as_int_pair(position)
        x, y = x - self.left, y - self.top
        return y * self._stride + x if 0 <= x < self.width and 0 <= y < self.height else None

    def indexes(self, cells: Iterable[Pair]) -> list[int]:
        """Return the index of each cell, or raise IndexError if one is off the frame."""
        if self.left or self.top:
            return list(map(self.index, cells))
        width = self.width
        height = self.height
        stride = self._stride
        return [
            y * stride + x
            if type(x) is int is type(y) and 0 <= x < width and 0 <= y < height
            else self.index((x, y))
            for x, y in cells
        ]

    def off_grid(self, place: object) -> IndexError:
        """Return the IndexError to raise for a position or a box that is off the frame."""
        shown = place if isinstance(place, Box) else as_int_pair(place)
        problem = f"{shown} is off the {self.width} x {self.height} grid"
        if min((shown.left, shown.top) if isinstance(shown, Box) else shown) < 0:
            problem += ", and no index wraps: the last are width - 1 and height - 1"
        return IndexError(problem)

    def position(self, index: int) -> Position:
        """Return the position at an index."""
        y, x = divmod(index, self._stride)
        return new(Position, (x + self.left, y + self.top))

    @cached_property
    def cells(self) -> Sequence[Position]:
        """Return a table of the position at each index. A lookup is much quicker than a new one."""
        if self.size > _MOST_KEPT_POSITIONS:
            return Ray(range(self.size), self.position)
        return list(self._box_with_guards)

    @property
    def _box_with_guards(self) -> Box:
        return Box.at((self.left, self.top), self._stride, self.height)

    def listed(self, bits: int) -> Iterator[Position]:
        """Iterate over the cells in `bits` in reading order, by scanning the whole frame."""
        cells = self.cells if self.size <= _MOST_KEPT_POSITIONS else self._box_with_guards
        return compress(cells, self.flags(bits, self.box.ys))

    @cached_property
    def offsets_around(self) -> list[int]:
        """Return the index offsets of the eight directions."""
        return self.offsets(Direction)

    def positions(self, indexes: Iterable[int]) -> Iterator[Position]:
        """Convert indexes to positions."""
        stride = self._stride
        left = self.left
        top = self.top
        return (new(Position, (i % stride + left, i // stride + top)) for i in indexes)

    def offset(self, step: Pair) -> int:
        """Return the amount that a step adds to an index."""
        dx, dy = step
        return dy * self._stride + dx

    def offsets(self, steps: Iterable[Pair]) -> list[int]:
        """Return the amount that each step adds to an index."""
        return list(map(self.offset, steps))

    def line(self, x: int, y: int, dx: int, dy: int) -> range:
        """Return the indexes in a straight line from (x, y), which is left out, to the edge."""
        x = x + dx
        y = y + dy
        width = self.width
        height = self.height
        if not (0 <= x < width and 0 <= y < height):
            return range(0)
        x_steps, y_steps = height, width  # No edge limits an axis on which the line stays.
        if dx:
            x_steps = (width - 1 - x) // dx if dx > 0 else x // -dx
        if dy:
            y_steps = (height - 1 - y) // dy if dy > 0 else y // -dy
        first = y * self._stride + x
        offset = dy * self._stride + dx or 1
        steps = x_steps if x_steps < y_steps else y_steps
        return range(first, first + offset * (steps + 1), offset)

    # Between rows, flat sequences and integers.

    def rows(self, flat: Row) -> list[Row]:
        """Split a flat list or string into rows, without the guards."""
        return [flat[start : start + self.width] for start in range(0, self.size, self._stride)]

    def flat(self, rows: Iterable[Iterable[T]], guard: T) -> list[T]:
        """Join the rows into one list, with `guard` after each row."""
        flat: list[T] = []
        for row in rows:
            flat += row
            flat.append(guard)
        return flat

    def flags(self, bits: int, ys: range) -> bytes:
        """Return the bit at each index of the rows `ys` as a byte. `ys` must not be empty."""
        size = len(ys) * self._stride
        band = bits >> self.bits_below(ys) & (1 << size) - 1
        return f"{band:0{size}b}".encode().translate(_FLAG_OF_DIGIT)

    def bits_below(self, ys: range) -> int:
        """Return how many bits of the integer come after the rows `ys`."""
        return (self.top + self.height - ys.stop) * self._stride

    def has(self, bits: int, position: Pair) -> bool:
        """Return whether a cell's bit is set. This copies the integer, so it suits few reads."""
        if (found := self.find(position)) is None:
            return self.has_background(bits)
        return bits >> self.size - 1 - found & 1 == 1

    def pack(self, indexes: Collection[int]) -> int:
        """Return the integer whose bits are set at the indexes."""
        if len(indexes) * 32 > self.size:  # A digit is quicker to set, but slower to convert.
            digits = bytearray(b"0" * self.size)
            for index in indexes:
                digits[index] = 49  # "1"
            return int(digits, 2)
        data = bytearray(self.size // 8 + 1)
        for index in indexes:
            data[index >> 3] |= 128 >> (index & 7)
        return int.from_bytes(data) >> 8 * len(data) - self.size

    def pack_flags(self, rows: Iterable[Iterable[object]]) -> int:
        """Return the integer whose bits are set where the rows have a true value."""
        return self.pack_codes(b"".join(bytes(map(bool, row)) + b"\0" for row in rows), [True])

    def flat_codes(self, rows: Iterable[str]) -> bytes:
        """Join rows of codes below 255 into one byte for each index, with 255 as the guard."""
        return "\xff".join([*rows, ""]).encode("latin-1")

    def pack_codes(self, flat: bytes, codes: Iterable[int]) -> int:
        """Return the integer whose bits are set where `flat` has one of the codes."""
        table = bytearray(b"0" * 256)
        for code in codes:
            table[code] = 49  # "1"
        return int(flat.translate(table), 2)

    # Between one integer and one for each row.

    def occupied_rows(self, bits: int) -> range:
        """Return the range of y from the first cell to the last, or the top row if `bits` is 0."""
        if not bits:
            return range(self.top, self.top + 1)
        above = (self.size - bits.bit_length()) // self._stride
        trailing_zeros = (bits ^ bits - 1).bit_length() - 1
        below = trailing_zeros // self._stride
        return range(self.top + above, self.top + self.height - below)

    def to_rows(self, bits: int) -> RowBits:
        """Convert one integer to one for each row."""
        if is_inverted := self.has_background(bits):
            bits ^= self.everywhere
        ys = self.occupied_rows(bits)
        stride = self._stride
        full = (1 << self.width) - 1
        # A shift would copy the whole integer for each row. A slice of bytes copies only that row.
        data = (bits >> self.bits_below(ys)).to_bytes(len(ys) * stride // 8 + 1, "little")
        rows = {}
        for y in ys:
            start = (ys.stop - 1 - y) * stride + 1
            chunk = int.from_bytes(data[start >> 3 : start + stride + 7 >> 3], "little")
            if row := chunk >> (start & 7) & full:
                rows[y] = row
        return RowBits.trimmed(rows, self.left + self.width - 1, is_inverted)

    def from_rows(self, cells: RowBits) -> int:
        """Convert rows to one integer, dropping the cells that are off the frame."""
        if cells.is_inverted:
            return self.everywhere ^ self.from_rows(cells.inverted())
        cells = cells.within(self.box)
        stride = self._stride
        # Joining neighbours pair by pair copies each bit only a few times.
        parts = sorted(cells.rows.items())
        while len(parts) > 1:
            pairs = zip(parts[::2], parts[1::2], strict=False)
            unpaired = parts[-1:] if len(parts) % 2 else []
            parts = [(y, upper << (y - at) * stride | lower) for (at, upper), (y, lower) in pairs]
            parts += unpaired
        return parts[0][1] << self._bits_after(cells.right, cells.bottom) if parts else 0

    def _bits_after(self, x: int, y: int) -> int:
        return self.size - 1 - self.offset((x - self.left, y - self.top))

    # Whole masks.

    @cached_property
    def _guards(self) -> int:
        return int(("0" * self.width + "1") * self.height, 2)

    @cached_property
    def everywhere(self) -> int:
        """Return the integer that has every cell's bit set."""
        return (1 << self.size) - 1 - self._guards

    def box_bits(self, box: Box) -> int:
        """Return the integer for the part of the box that is on the frame."""
        if not (box := box.overlap(self.box)):
            return 0
        row_ends = self._guards >> (self.height - box.height) * self._stride
        filled_rows = (row_ends << box.width) - row_ends
        return filled_rows << self._bits_after(box.right, box.bottom)

    def moved(self, bits: int, offset: int) -> int:
        """Move every bit by `offset`, unclipped: a cell may land on a guard or in another row."""
        return bits >> offset if offset >= 0 else bits << -offset

    def shifted(self, bits: int, dx: int, dy: int, wrap: bool = False) -> int:
        """Move every cell in `bits`. Cells that leave the frame are dropped, unless they `wrap`."""
        if wrap:
            check_has_edges(self.is_endless)
            dx, dy = dx % self.width, dy % self.height
            across = self.shifted(bits, dx, 0) | self.shifted(bits, dx - self.width, 0)
            return self.shifted(across, 0, dy) | self.shifted(across, 0, dy - self.height)
        if self.is_endless and self.has_background(bits):
            return self.everywhere ^ self.shifted(self.everywhere ^ bits, dx, dy)
        landing = self.everywhere if -1 <= dx <= 1 else _landing(self, dx)
        offset = dy * self._stride + dx
        if offset >= 0:
            return bits >> offset & landing
        return bits << -offset & landing if -offset < self.size else 0

    def turned(self, planes: Sequence[int], turn: Turn) -> tuple["Frame", list[int]]:
        """Rotate or reflect the frame and the planes. An endless frame turns about (0, 0)."""
        box = Box.around(turn.of(corner) for corner in self.box.corners)
        size = box.width, box.height
        frame = _window(box.left, box.top, *size) if self.is_endless else frame_of(*size)
        digits = (f"{bits & self.everywhere:0{self.size}b}" for bits in planes)
        rows = (turn_rows(self.rows(plane), turn) for plane in digits)
        return frame, [int("0".join(plane), 2) << 1 for plane in rows]

    # Windows on the endless plane.

    def has_background(self, bits: int) -> bool:
        """Return whether `bits` includes all of the endless plane outside the window."""
        return self.is_endless and bool(bits & 2)  # The last cell, which is on the ring.

    def foreground(self, planes: Iterable[int]) -> int:
        """Return the cells that differ from the background in any of the planes."""
        cells = 0
        for bits in planes:
            cells |= bits ^ self.everywhere if self.has_background(bits) else bits
        return cells & self.everywhere

    def extent(self, planes: Iterable[int]) -> Box:
        """Return the bounding box of the cells that differ from the background."""
        return self.to_rows(self.foreground(planes)).box

    def translated(self, dx: int, dy: int) -> "Frame":
        """Return this window moved by (dx, dy), which moves its cells without changing a bit."""
        return _window(self.left + dx, self.top + dy, self.width, self.height)

    def with_room(self, planes: Sequence[int], reach: int) -> "Frame":
        """Return a frame in which the cells can move by `reach` and stay off the outermost ring."""
        if not self.is_endless or not self.foreground(planes) & _rim(self, reach + 1):
            return self
        return window_on(self.extent(planes).grow(reach))

    def carried(self, bits: int, to: "Frame") -> int:
        """Convert `bits` to the same positions on another frame."""
        return bits if to is self else to.from_rows(self.to_rows(bits))


@lru_cache(maxsize=32, typed=True)
def frame_of(width: int, height: int, /) -> Frame:
    """Return the frame of a grid. Frames are cached by shape, so `is` usually compares them."""
    width, height = as_int_pair((width, height))
    if width < 1 or height < 1:
        raise ValueError(f"a grid of {width} x {height} has no cells")
    return Frame(0, 0, width, height)


def window_on(*boxes: Box) -> Frame:
    """Return an endless frame that contains the boxes, with room to spare.

    The edges are rounded outward, so that nearby masks share one frame.
    """
    box = Box.around(corner for box in boxes for corner in box.corners)
    check_area(box.width, box.height)
    box = (box or Box((0, 0), (0, 0))).grow(4)
    step = _WINDOW_STEP
    left, top = box.left // step * step, box.top // step * step
    right, bottom = (box.right // step + 1) * step, (box.bottom // step + 1) * step
    return _window(left, top, right - left, bottom - top)


def shared_grid(one: Frame | None, other: Frame | None) -> Frame | None:
    """Return the grid of two operands, or None if either is endless. Their shapes must match."""
    if one is None or other is None:
        return None
    if one.key != other.key:
        sizes = " and ".join(f"{frame.width} x {frame.height}" for frame in (one, other))
        raise ValueError(f"the two differ in shape: {sizes}")
    return one


def check_has_edges(is_endless: bool) -> None:
    """Raise ValueError for an attempt to wrap on the endless plane."""
    if is_endless:
        raise ValueError("an endless plane has no edges to wrap round")


@lru_cache(maxsize=32)
def _window(left: int, top: int, width: int, height: int) -> Frame:
    return Frame(left, top, width, height, is_endless=True)


@lru_cache(maxsize=64)
def _landing(frame: Frame, dx: int) -> int:
    """Return the cells that a move by `dx` can reach. The guard bit stops only a move by one."""
    return frame.box_bits(Box.at((frame.left + dx, frame.top), frame.width, frame.height))


@lru_cache(maxsize=32)
def _rim(frame: Frame, depth: int) -> int:
    return frame.everywhere ^ frame.box_bits(frame.box.grow(-depth))
