"""The bit layout. No other module knows how cells are numbered.

Written in binary, a mask's integer reads like the grid: row after row from the top left, with a
zero guard bit after each row. A cell's digit is its "index", and flat lists use the same numbers.

An endless frame is a window on the plane. Its outermost ring of cells always holds what all the
plane beyond it holds, so bitwise operations are right for the beyond at no extra cost.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any, TypeVar

from aoc.grid.plane.box import Box
from aoc.grid.plane.direction import unit_steps
from aoc.grid.plane.position import Pair, Position, as_int_pair, new
from aoc.grid.plane.turn import Turn, turn_rows
from aoc.picture.canvas import check_area

T = TypeVar("T")
Row = TypeVar("Row", str, list[Any])

_MOST_KEPT_POSITIONS = 70_000
_WINDOW_STEP = 16


class Frame:
    def __init__(self, width: int, height: int, window_corner: tuple[int, int] | None) -> None:
        self.width, self.height, self.is_endless = width, height, window_corner is not None
        self.box = Box.at(window_corner or (0, 0), width, height)
        self.key = (width, height, window_corner) if window_corner else (width, height)
        self._stride = width + 1
        self.size = self._stride * height
        self.margin = self._stride + 1
        """A flat list that is this much longer can be read one step off any edge."""

    def __reduce__(self) -> tuple[Any, ...]:
        return frame_of, self.key

    # Between positions and indexes.

    def index(self, position: Pair) -> int:
        if (found := self.find(position)) is None:
            raise self.off_grid(position)
        return found

    def find(self, position: Pair) -> int | None:
        """The index, or None off the frame."""
        x, y = (position.x, position.y) if type(position) is Position else as_int_pair(position)
        if self.is_endless:
            x, y = x - self.box.left, y - self.box.top
        return y * self._stride + x if 0 <= x < self.width and 0 <= y < self.height else None

    def indexes(self, cells: Iterable[Pair]) -> list[int]:
        width, height, stride = self.width * (not self.is_endless), self.height, self._stride
        return [
            y * stride + x
            if type(x) is int is type(y) and 0 <= x < width and 0 <= y < height
            else self.index((x, y))
            for x, y in cells
        ]

    def off_grid(self, place: object) -> IndexError:
        shown = place if isinstance(place, Box) else as_int_pair(place)
        return IndexError(f"{shown} is off the {self.width} x {self.height} grid")

    def position(self, index: int) -> Position:
        y, x = divmod(index, self._stride)
        return new(Position, (x + self.box.left, y + self.box.top))

    @cached_property
    def position_at(self) -> Callable[[int], Position]:
        """Like `position`, for many calls: a Position is much quicker to look up than to make."""
        if self.size > _MOST_KEPT_POSITIONS:
            return self.position
        corner = self.box.left, self.box.top
        return list(Box.at(corner, self._stride, self.height)).__getitem__

    def beside(self, x: int, y: int) -> list[Position]:
        """The four neighbours of a cell that is not on the border, clockwise from the top."""
        at, stride = self.position_at, self._stride
        index = y * stride + x
        return [at(index - stride), at(index + 1), at(index + stride), at(index - 1)]

    def positions(self, indexes: Iterable[int]) -> Iterator[Position]:
        stride, left, top = self._stride, self.box.left, self.box.top
        return (new(Position, (i % stride + left, i // stride + top)) for i in indexes)

    def positions_in(self, digits: str) -> Iterator[Position]:
        find, stride, index = digits.find, self._stride, -1
        if self.is_endless:
            yield from self.positions(found.start() for found in re.finditer("1", digits))
            return
        while (index := find("1", index + 1)) >= 0:
            yield new(Position, (index % stride, index // stride))

    def offset(self, step: Pair) -> int:
        """What a step adds to an index."""
        dx, dy = step
        return dy * self._stride + dx

    def offsets(self, directions: Iterable[Pair]) -> list[int]:
        return list(map(self.offset, unit_steps(directions)))

    def line(self, x: int, y: int, dx: int, dy: int) -> range:
        """The indexes beyond a cell in a straight line, up to the edge."""
        x, y, width, height = x + dx, y + dy, self.width, self.height
        if not (0 <= x < width and 0 <= y < height):
            return range(0)
        across = (width - 1 - x) // dx if dx > 0 else x // -dx if dx else height
        down = (height - 1 - y) // dy if dy > 0 else y // -dy if dy else width
        first, offset = y * self._stride + x, dy * self._stride + dx or 1
        return range(first, first + offset * ((across if across < down else down) + 1), offset)

    # Between rows, flat sequences and integers.

    def rows(self, flat: Row) -> list[Row]:
        return [flat[start : start + self.width] for start in range(0, self.size, self._stride)]

    def flat(self, rows: Iterable[Iterable[T]], guard: T) -> list[T]:
        flat: list[T] = []
        for row in rows:
            flat += row
            flat.append(guard)
        return flat

    def digits(self, bits: int) -> str:
        """Reading one bit of the integer itself would copy all of it."""
        return f"{bits:0{self.size}b}"

    def pack(self, indexes: Iterable[int]) -> int:
        digits = bytearray(b"0" * self.size)
        for index in indexes:
            digits[index] = 49  # "1"
        return int(digits, 2)

    def pack_rows(self, rows: Iterable[str]) -> int:
        return int("0".join(rows), 2) << 1

    def pack_flags(self, rows: Iterable[Iterable[object]]) -> int:
        """The cells whose entry is true."""
        return self.pack_codes(b"".join(bytes(map(bool, row)) + b"\0" for row in rows), [True])

    def flat_codes(self, rows: Iterable[str]) -> bytes:
        """From rows of one character a cell, each below 255."""
        return "\xff".join([*rows, ""]).encode("latin-1")

    def pack_codes(self, flat: bytes, codes: Iterable[int]) -> int:
        """The cells whose byte is one of the codes."""
        table = bytearray(b"0" * 256)
        for code in codes:
            table[code] = 49
        return int(flat.translate(table), 2)

    # Whole masks.

    @cached_property
    def _guards(self) -> int:
        return int(("0" * self.width + "1") * self.height, 2)

    @cached_property
    def everywhere(self) -> int:
        return (1 << self.size) - 1 - self._guards

    def box_bits(self, box: Box) -> int:
        """Those of its cells that are on the frame."""
        if not (box := box.overlap(self.box)):
            return 0
        ends = self._guards >> (self.height - box.height) * self._stride
        after = self.offset((self.box.right - box.right + 1, self.box.bottom - box.bottom))
        return (ends << box.width) - ends << after

    def moved(self, bits: int, offset: int) -> int:
        """With no clipping: what leaves a row lands on the guard, or further on in another row."""
        return bits >> offset if offset >= 0 else bits << -offset

    def shifted(self, bits: int, dx: int, dy: int, *, wrap: bool = False) -> int:
        width, height = self.width, self.height
        if wrap and self.is_endless:
            raise ValueError("an endless plane has no edges to wrap round")
        if wrap:
            across = self.shifted(bits, dx % width, 0) | self.shifted(bits, dx % width - width, 0)
            dy %= height
            return self.shifted(across, 0, dy) | self.shifted(across, 0, dy - height)
        if self.is_endless and self.is_lit_beyond(bits):
            return self.everywhere ^ self.shifted(self.everywhere ^ bits, dx, dy)
        if abs(dx) >= width or abs(dy) >= height:
            return 0
        landing = self.everywhere if -1 <= dx <= 1 else _landing(self, dx)
        return self.moved(bits, dy * self._stride + dx) & landing

    def turned(self, planes: Sequence[int], turn: Turn) -> tuple["Frame", list[int]]:
        """An endless frame turns about (0, 0)."""
        box = Box.around(turn.of(corner) for corner in self.box.corners)
        size = box.width, box.height
        frame = frame_of(*size, (box.left, box.top)) if self.is_endless else frame_of(*size)
        rows = (self.rows(self.digits(bits & self.everywhere)) for bits in planes)
        return frame, [frame.pack_rows(turn_rows(plane, turn)) for plane in rows]

    # Windows on the endless plane.

    def is_lit_beyond(self, bits: int) -> bool:
        return self.is_endless and bool(bits & 2)  # The last cell, which is on the ring.

    def unusual(self, planes: Iterable[int]) -> int:
        """The cells that differ from the beyond in any of the planes."""
        cells = 0
        for bits in planes:
            cells |= bits ^ self.everywhere if self.is_lit_beyond(bits) else bits
        return cells & self.everywhere

    def extent(self, bits: int) -> Box:
        lit = [(y, row) for y, row in enumerate(self.rows(self.digits(bits))) if "1" in row]
        ends = [(x, y) for y, row in lit for x in (row.find("1"), row.rfind("1"))]
        box = Box.around(ends)
        return Box.at((box.left + self.box.left, box.top + self.box.top), box.width, box.height)

    def translated(self, dx: int, dy: int) -> "Frame":
        return frame_of(self.width, self.height, (self.box.left + dx, self.box.top + dy))

    def with_room(self, planes: Sequence[int], reach: int) -> "Frame":
        """A frame in which the cells can move that far. A bounded one stays as it is."""
        if not self.is_endless or not (cells := self.unusual(planes)) & _rim(self, reach + 1):
            return self
        return window_on(self.extent(cells).grow(reach))

    def cropped(self, bits: int, box: Box) -> list[str]:
        """The digits in any box, as rows."""
        check_area(box.width, box.height)
        beyond, shared = "01"[self.is_lit_beyond(bits)], box.overlap(self.box)
        rows = [beyond * box.width] * box.height
        if shared:
            x, y = shared.left - self.box.left, shared.top - self.box.top
            before, after = beyond * (shared.left - box.left), beyond * (box.right - shared.right)
            own = self.rows(self.digits(bits & self.everywhere))[y : y + shared.height]
            first = shared.top - box.top
            rows[first : first + len(own)] = [
                before + row[x : x + shared.width] + after for row in own
            ]
        return rows

    def carried(self, bits: int, to: "Frame") -> int:
        return bits if to is self else to.pack_rows(self.cropped(bits, to.box))


@lru_cache(maxsize=32, typed=True)
def frame_of(width: int, height: int, window_corner: tuple[int, int] | None = None, /) -> Frame:
    """Mostly the very same frame for the same shape, which is the quickest to compare."""
    width, height = as_int_pair((width, height))
    if width < 1 or height < 1:
        raise ValueError(f"a grid of {width} x {height} has no cells")
    return Frame(width, height, window_corner)


def window_on(box: Box) -> Frame:
    """An endless frame with room to spare round the box. Its edges are round, so that it recurs."""
    check_area(box.width, box.height)
    box, step = (box or Box((0, 0), (0, 0))).grow(4), _WINDOW_STEP
    left, top = box.left // step * step, box.top // step * step
    right, bottom = (box.right // step + 1) * step, (box.bottom // step + 1) * step
    return frame_of(right - left, bottom - top, (left, top))


def shared_frame(one: Frame, its: Sequence[int], other: Frame, others: Sequence[int]) -> Frame:
    """The frame in which two sets of planes can meet."""
    if one.key == other.key:
        return one
    if not (one.is_endless or other.is_endless):
        sizes = " and ".join(f"{frame.width} x {frame.height}" for frame in (one, other))
        raise ValueError(f"the two differ in shape: {sizes}")
    extents = one.extent(one.unusual(its)), other.extent(other.unusual(others))
    return window_on(Box.around(corner for box in extents for corner in box.corners))


@lru_cache(maxsize=64)
def _landing(frame: Frame, dx: int) -> int:
    """The cells that a move by `dx` can reach. The guard bit alone stops only a move by one."""
    return frame.box_bits(Box.at((frame.box.left + dx, frame.box.top), frame.width, frame.height))


@lru_cache(maxsize=32)
def _rim(frame: Frame, depth: int) -> int:
    return frame.everywhere ^ frame.box_bits(frame.box.grow(-depth))
