"""A number on each cell, added and compared for the whole grid at once."""

from collections.abc import Callable, Iterator
from itertools import compress
from math import ceil, floor
from numbers import Real
from operator import floordiv, index, mod, mul
from typing import Any, NoReturn, Self, TypeVar, overload

from aoc.grid.bits import bitplanes
from aoc.grid.bits.frame import Frame, frame_of, shared_frame, window_on
from aoc.grid.container import Container, check_findable
from aoc.grid.mask import Mask, mask_for, mask_on
from aoc.grid.plane.box import Box, Slices, box_for
from aoc.grid.plane.position import Pair, Position, as_int_pair
from aoc.grid.plane.turn import Turn
from aoc.grid.text import join_rows
from aoc.picture.canvas import check_area
from aoc.search import Unreachable

U = TypeVar("U")
Place = Mask | Slices


class Comparison(Mask):
    """The Mask that a comparison gives. It refuses to be true or false."""

    def __bool__(self) -> NoReturn:
        raise TypeError(
            "a comparison of a Field is a set of cells, not true or false: write "
            "field.between(2, 3), (a) & (b) for `and`, (a) | (b) for `or`, or len(a) > 0"
        )


class Field(Container[int]):
    """Integers on some or all cells of a grid. Comparing it gives a Mask.

    `+`, `-`, `*`, `//`, `%` and comparisons take a number, another Field, or a Mask (as 0 and 1).
    A box or a mask as the subscript reads or writes those cells.

    >>> field = Field.filled(4, 1, 1)
    >>> field[1:3, :] += 2
    >>> field.rows(), str(field == 3), field.sum()
    ([[1, 3, 3, 1]], '.##.', 8)
    """

    __array_ufunc__ = None  # Or a NumPy number on the left would make an array of it.

    def __init__(
        self, cells: Mask, planes: list[int] | None = None, numbers: list[int] | None = None
    ) -> None:
        if not (isinstance(cells, Mask) and (planes or numbers)):
            raise TypeError("write Field.of(grid), or Field.filled(width, height, number)")
        self.cells = cells
        """The cells that have a number."""
        # Planes serve for arithmetic, and a flat list for single cells. Each is made on demand.
        self._known_planes, self._known_numbers = planes, numbers

    @staticmethod
    def filled(width: int, height: int, number: int = 0) -> "Field":
        cells = ~Mask(width, height)
        return Field(cells, bitplanes.constant(index(number), cells.bits))

    @staticmethod
    def of(source: Container[Any]) -> "Field":
        """The numbers of a Grid or a SparseGrid, or a Mask as 0 and 1. None is no number."""
        if isinstance(source, Field):
            return source.copy()
        if isinstance(source, Mask):
            return Field(mask_on(source.frame, source.frame.everywhere), [source.bits, 0])
        frame = (
            window_on(source.box)
            if source._is_endless
            else frame_of(source.box.width, source.box.height)
        )
        rows = [list(row) for row in source._values_in(frame.box)]
        cells = frame.everywhere
        if any(None in row for row in rows):
            cells = frame.pack_flags((value is not None for value in row) for row in rows)
            rows = [[0 if value is None else value for value in row] for row in rows]
        return Field(mask_on(frame, cells), bitplanes.encoded(frame.flat(rows, 0)))

    @property
    def frame(self) -> Frame:
        return self.cells.frame

    @property
    def _planes(self) -> list[int]:
        if self._known_planes is None:
            self._known_planes = bitplanes.encoded(self._numbers)
        return self._known_planes

    @property
    def _numbers(self) -> list[int]:
        if self._known_numbers is None:
            digits = [self.frame.digits(plane & self.cells.bits) for plane in self._planes]
            self._known_numbers = bitplanes.decoded(digits)
        return self._known_numbers

    @property
    def _listed(self) -> Mask:
        """Of endlessly many cells, those that differ from the rest, as in a SparseGrid."""
        if self.frame.is_lit_beyond(self.cells.bits):
            return mask_on(self.frame, self.frame.unusual(self._planes) & self.cells.bits)
        return self.cells

    @property
    def box(self) -> Box:
        return self._listed.box

    # Reading and writing.

    def __len__(self) -> int:
        return len(self._listed)

    def __iter__(self) -> Iterator[Position]:
        return iter(self._listed)

    def __contains__(self, position: Pair) -> bool:
        return position in self.cells

    def values(self) -> Iterator[int]:
        return self._numbers_on(self._listed)

    def _numbers_on(self, cells: Mask) -> Iterator[int]:
        return compress(self._numbers, map("1".__eq__, cells.digits))

    def get(self, position: Pair, default: U | None = None) -> int | U | None:
        """The cell's number, or `default` if it has none."""
        found = self.frame.find(position)
        if found is None:
            return self._numbers[0] if position in self.cells else default
        return self._numbers[found] if self.cells.digits[found] == "1" else default

    @overload
    def __getitem__(self, key: Pair) -> int: ...

    @overload
    def __getitem__(self, key: Place) -> "Field": ...

    def __getitem__(self, key: Any) -> Any:
        if type(key) is Position:
            found = self.cells.frame.find(key)
            if found is not None and self.cells.digits[found] == "1":
                return (self._known_numbers or self._numbers)[found]
        elif (place := self._place(key)) is not None:
            mine, theirs = _together(self, Field(place, [0]))
            return Field(mine.cells & theirs.cells, mine._planes)
        if (number := self.get(key)) is None:
            raise Unreachable(
                f"{as_int_pair(key)} has no number: it is unreachable or off the grid"
            )
        return number

    def __setitem__(self, key: Pair | Place, value: "Field | int") -> None:
        place = self._place(key)
        if place is None:
            cell: Any = key
            if (
                (found := self.frame.find(cell)) is not None
                and not self.frame.is_endless
                and cell in self
            ):
                self._numbers[found], self._known_planes = index(value), None  # type: ignore[arg-type]
                return
            place = mask_for(self.frame, [as_int_pair(cell)])
        mine, theirs = _together(self, (Field(place, [0]) + value))
        self.cells = mine.cells | theirs.cells
        planes = bitplanes.chosen(theirs.cells.bits, theirs._planes, mine._planes, self.cells.bits)
        self._known_planes, self._known_numbers = planes, None

    def _place(self, key: object) -> Mask | None:
        if isinstance(key, Mask):
            return key
        if type(key) is tuple and slice not in map(type, key):
            return None
        box = box_for(key, self.box)
        return None if box is None else mask_for(self.frame, box)

    def _values_in(self, box: Box) -> list[list[Any]]:
        if box != self.frame.box:
            check_area(box.width, box.height)
            return [[self.get((x, y)) for x in box.xs] for y in box.ys]
        return self.frame.rows(self._flat())

    def _flat(self) -> list[int | None]:
        if self.cells.bits == self.frame.everywhere:
            return self.frame.flat(self.frame.rows(self._numbers), None)
        pairs = zip(self._numbers, self.cells.digits, strict=True)
        return [number if digit == "1" else None for number, digit in pairs]

    def copy(self) -> "Field":
        return Field(self.cells, self._planes)

    __copy__ = copy

    def snapshot(self) -> tuple[Mask, ...]:
        """The numbers as a hashable value, which `==` compares as a whole."""
        planes = bitplanes.trimmed([plane & self.cells.bits for plane in self._planes], -1)
        return self.cells, *(mask_on(self.frame, plane) for plane in planes)

    # Arithmetic.

    def _operands(self, other: "Field | Mask | int") -> tuple[Mask, list[int], list[int]]:
        """The cells where both have a number, and both sets of planes."""
        if not isinstance(other, Container):
            return self.cells, self._planes, bitplanes.constant(index(other), self.cells.bits)
        mine, theirs = _together(self, other if isinstance(other, Field) else Field.of(other))
        return mine.cells & theirs.cells, mine._planes, theirs._planes

    def __add__(self, other: "Field | Mask | int") -> "Field":
        cells, mine, theirs = self._operands(other)
        return Field(cells, bitplanes.added(mine, theirs, cells.bits))

    __radd__ = __add__

    def __sub__(self, other: "Field | Mask | int") -> "Field":
        cells, mine, theirs = self._operands(other)
        return Field(cells, bitplanes.subtracted(mine, theirs, cells.bits))

    def __rsub__(self, other: int) -> "Field":
        return -self + other

    def __neg__(self) -> "Field":
        return Field(self.cells, bitplanes.subtracted([0], self._planes, self.cells.bits))

    def __abs__(self) -> "Field":
        planes = bitplanes.chosen(self._planes[-1], (-self)._planes, self._planes, self.cells.bits)
        return Field(self.cells, planes)

    def _by_cell(
        self, operation: Callable[[int, int], int], other: "Field | Mask | int"
    ) -> "Field":
        cells, mine, theirs = self._operands(other)
        triples = zip(
            Field(cells, mine)._numbers, Field(cells, theirs)._numbers, cells.digits, strict=True
        )
        return Field(cells, None, [operation(a, b) if has == "1" else 0 for a, b, has in triples])

    def __mul__(self, other: "Field | Mask | int") -> "Field":
        return self._by_cell(mul, other)

    __rmul__ = __mul__

    def __floordiv__(self, other: "Field | int") -> "Field":
        return self._by_cell(floordiv, other)

    def __mod__(self, other: "Field | int") -> "Field":
        return self._by_cell(mod, other)

    def map(self, convert: Callable[[int], int]) -> "Field":
        return self._by_cell(lambda number, _: index(convert(number)), 0)

    def clip(self, least: int | None = None, most: int | None = None) -> "Field":
        """With each number brought within the limits."""
        clipped = self.copy()
        if least is not None:
            clipped[self < least] = least
        if most is not None:
            clipped[self > most] = most
        return clipped

    def sum(self) -> int:
        counts = [len(mask_on(self.frame, plane & self.cells.bits)) for plane in self._planes]
        return sum(count << bit for bit, count in enumerate(counts)) - (counts[-1] << len(counts))

    def min(self) -> int:
        return min(self._numbers_on(self.cells))

    def max(self) -> int:
        return max(self._numbers_on(self.cells))

    def shift(self, direction: Pair, steps: int = 1, *, wrap: bool = False) -> "Field":
        """Every number moved, as by `Mask.shift`."""
        dx, dy = as_int_pair(Position(*direction) * steps)
        frame = self.frame.with_room([self.cells.bits, *self._planes], max(abs(dx), abs(dy)))
        field = self._carried(frame)
        cells = mask_on(frame, frame.shifted(field.cells.bits, dx, dy, wrap=wrap))
        if wrap or frame.is_endless or not cells:
            planes = [frame.shifted(p & field.cells.bits, dx, dy, wrap=wrap) for p in field._planes]
        else:
            offset = frame.offset((dx, dy))
            planes = [frame.moved(plane, offset) & cells.bits for plane in field._planes]
        return Field(cells, planes)

    def _carried(self, frame: Frame) -> "Field":
        if frame.key == self.frame.key:
            return self
        cells = self.cells.bits
        cells, *planes = (
            self.frame.carried(bits & cells, frame) for bits in [cells, *self._planes]
        )
        return Field(mask_on(frame, cells), planes)

    # Comparisons.

    def between(self, least: "Field | float", most: "Field | float") -> Mask:
        """The cells whose number is from `least` to `most`, both included."""
        within = (self >= least) & (self <= most)
        return mask_on(within.frame, within.bits, Comparison)

    def __ge__(self, other: "Field | float") -> Mask:
        if isinstance(other, Container):
            return self - other >= 0
        bits = bitplanes.at_least(self._planes, _rounded(other, ceil), self.cells.bits)
        return mask_on(self.frame, bits, Comparison)

    def __gt__(self, other: "Field | float") -> Mask:
        return (
            self - other > 0 if isinstance(other, Container) else self >= _rounded(other, floor) + 1
        )

    def __lt__(self, other: "Field | float") -> Mask:
        return self - other < 0 if isinstance(other, Container) else self._all_but(self >= other)

    def __le__(self, other: "Field | float") -> Mask:
        return self - other <= 0 if isinstance(other, Container) else self._all_but(self > other)

    def __eq__(self, other: "Field | float") -> Mask:  # type: ignore[override]
        if isinstance(other, Container):
            return self - other == 0
        return mask_on(self.frame, (self >= other).bits ^ (self > other).bits, Comparison)

    def __ne__(self, other: "Field | float") -> Mask:  # type: ignore[override]
        return self - other != 0 if isinstance(other, Container) else self._all_but(self == other)

    def _all_but(self, mask: Mask) -> Mask:
        return mask_on(self.frame, self.cells.bits ^ mask.bits, Comparison)

    def mask(self, *values: int) -> Mask:
        """The cells that hold any of the numbers."""
        check_findable(values, lambda: [0])
        bits = 0
        for value in values:
            bits |= (self == value).bits
        return mask_on(self.frame, bits)

    def where(self, test: Callable[[int], object]) -> Mask:
        return self.map(lambda number: bool(test(number))).mask(1)

    # Showing.

    def _turned(self, turn: Turn) -> Self:
        frame, [cells, *planes] = self.frame.turned([self.cells.bits, *self._planes], turn)
        return type(self)(mask_on(frame, cells), planes)

    @property
    def _is_endless(self) -> bool:
        return self.frame.is_endless

    def _symbols(self, box: Box) -> list[str]:
        """Numbers beyond 0 to 9 are scaled to those, which a picture shows as brightness."""
        least, most = (min(self.min(), 0), max(self.max(), 9)) if self.cells.bits else (0, 9)
        return [
            "".join(["." if n is None else str((n - least) * 9 // (most - least)) for n in row])
            for row in self._values_in(box)
        ]

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        if any(None in row for row in self.rows()):
            raise ValueError("some cells have no number: write numpy.asarray(Grid.of(field, fill))")
        return super().__array__(dtype, copy)

    def __str__(self) -> str:
        return join_rows(
            ["." if number is None else number for number in row] for row in self.rows()
        )

    def __repr__(self) -> str:
        return f"<Field on {self.cells!r}>"


def _together(one: Field, other: Field) -> tuple[Field, Field]:
    if one.frame is other.frame:
        return one, other
    its, others = ([field.cells.bits, *field._planes] for field in (one, other))
    frame = shared_frame(one.frame, its, other.frame, others)
    return one._carried(frame), other._carried(frame)


def _rounded(number: Any, way: Callable[[float], int]) -> int:
    if hasattr(number, "__index__"):
        return index(number)
    if not isinstance(number, Real):
        raise TypeError(f"a Field compares with numbers, not with {number!r}")
    return way(max(min(float(number), 2.0**200), -(2.0**200)))  # Infinity cannot be rounded.
