"""A rectangle of cells."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, repeat
from typing import Any, Generic, TypeVar, overload

from aoc.grid.direction import ORTHOGONAL
from aoc.grid.mask import Mask, off_grid
from aoc.grid.position import Pair, Position, new, positions
from aoc.grid.rows import convert_rows, join_rows, split_rows, symbol_rows
from aoc.parse import InputError
from aoc.picture import Picture, Rest

T = TypeVar("T")
U = TypeVar("U")

_BINARY = bytes.maketrans(b"\0\1", b"01")


class Grid(Generic[T]):
    r"""A mutable rectangle of cells. Like a dict, it iterates over its positions.

    >>> grid = Grid.parse("123\n456", int)
    >>> grid.width, grid.height, grid[2, 0], grid.get((-1, 0), 0), (3, 0) in grid
    (3, 2, 3, 0, False)
    """

    def __init__(self, rows: Iterable[Iterable[T]]) -> None:
        # A row of text stays a string until it is written to, which makes parsing and masks fast.
        self._rows: list[Any] = [row if type(row) is str else list(row) for row in rows]
        self._ascii: bytes | None = None
        widths = set(map(len, self._rows))
        if len(widths) != 1 or 0 in widths:
            raise ValueError("a grid needs one or more rows of the same length, with cells in them")
        self.width = widths.pop()
        self.height = len(self._rows)

    @overload
    @staticmethod
    def parse(text: str, *, alphabet: str | None = ..., pad: str | None = ...) -> "Grid[str]": ...

    @overload
    @staticmethod
    def parse(
        text: str, convert: Callable[[str], U], *, alphabet: str | None = ..., pad: str | None = ...
    ) -> "Grid[U]": ...

    @staticmethod
    def parse(
        text: str,
        convert: Callable[[str], Any] | None = None,
        *,
        alphabet: str | None = None,
        pad: str | None = None,
    ) -> "Grid[Any]":
        """One cell a character, passed through `convert` if that is given.

        A character outside `alphabet` raises InputError. So does a ragged row, unless `pad` gives
        the character to fill short rows with.
        """
        rows = split_rows(text, alphabet, pad)
        return Grid(rows if convert is None else convert_rows(text, rows, convert))

    @staticmethod
    def filled(width: int, height: int, value: U) -> "Grid[U]":
        """A grid with the same value in every cell."""
        return Grid(repeat([value] * width, height))

    def __getitem__(self, position: Pair) -> T:
        x, y = position
        if 0 <= x < self.width and 0 <= y < self.height:
            return self._rows[y][x]  # type: ignore[no-any-return]
        raise off_grid(self.width, self.height, x, y)

    def __setitem__(self, position: Pair, value: T) -> None:
        x, y = position
        if not (0 <= x < self.width and 0 <= y < self.height):
            raise off_grid(self.width, self.height, x, y)
        row = self._rows[y]
        if type(row) is str:
            row = self._rows[y] = list(row)
            self._ascii = None
        row[x] = value

    @overload
    def get(self, position: Pair) -> T | None: ...

    @overload
    def get(self, position: Pair, default: U) -> T | U: ...

    def get(self, position: Pair, default: object = None) -> object:
        """The cell, or `default` off the grid."""
        x, y = position
        return self._rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else default

    def __contains__(self, position: Pair) -> bool:
        x, y = position
        return 0 <= x < self.width and 0 <= y < self.height

    def __len__(self) -> int:
        return self.width * self.height

    def __iter__(self) -> Iterator[Position]:
        return positions((x, y) for y in range(self.height) for x in range(self.width))

    def values(self) -> Iterator[T]:
        return chain.from_iterable(self._rows)

    def items(self) -> Iterator[tuple[Position, T]]:
        return zip(self, self.values(), strict=True)

    def rows(self) -> list[list[T]]:
        return [list(row) for row in self._rows]

    def columns(self) -> list[list[T]]:
        return [list(column) for column in zip(*self._rows, strict=True)]

    def mask(self, *values: T) -> Mask:
        r"""The cells that hold any of the values.

        >>> print(Grid.parse("ab\nca").mask("a", "b"))
        ##
        .#
        """
        if self._ascii is None:
            rows = self._rows
            # Byte 128 is the guard, so the fast path is for cells below it.
            is_ascii = set(map(type, rows)) == {str} and all(map(str.isascii, rows))
            self._ascii = "\x80".join([*rows, ""]).encode("latin-1") if is_ascii else b""
        if not self._ascii:
            return self.where(values.__contains__)
        table = bytearray(b"0" * 256)
        for value in values:
            if isinstance(value, str) and len(value) == 1 and value.isascii():
                table[ord(value)] = ord("1")
        return Mask(self.width, self.height, int(self._ascii.translate(table), 2))

    def where(self, test: Callable[[T], object]) -> Mask:
        """The cells whose value passes the test."""
        flags = b"".join(bytes(map(bool, map(test, row))) + b"\0" for row in self._rows)
        return Mask(self.width, self.height, int(flags.translate(_BINARY), 2))

    def find_all(self, *values: T) -> list[Position]:
        """The positions of any of the values, in reading order."""
        return list(self.mask(*values))

    def find(self, *values: T) -> Position:
        """The one position that holds any of the values. None, or several, raise InputError."""
        return only_one(self.find_all(*values), values)

    def neighbours(self, position: Pair, directions: Iterable[Pair] = ORTHOGONAL) -> list[Position]:
        """The neighbouring positions on the grid. Pass `Direction` for all eight."""
        x, y = position
        return [
            new(Position, (x + dx, y + dy))
            for dx, dy in directions
            if 0 <= x + dx < self.width and 0 <= y + dy < self.height
        ]

    def ray(self, start: Pair, step: Pair) -> list[Position]:
        """The positions beyond `start` in a straight line, up to the edge."""
        (x, y), (dx, dy) = start, step
        if not (dx or dy):
            raise ValueError("a ray needs a step other than (0, 0)")
        found = []
        while 0 <= (x := x + dx) < self.width and 0 <= (y := y + dy) < self.height:
            found.append(new(Position, (x, y)))
        return found

    def wrap(self, position: Pair) -> Position:
        """Where a position falls if opposite edges are joined."""
        x, y = position
        return new(Position, (x % self.width, y % self.height))

    def copy(self) -> "Grid[T]":
        return Grid(self._rows)

    __copy__ = copy

    def map(self, convert: Callable[[T], U]) -> "Grid[U]":
        return Grid(map(convert, row) for row in self._rows)

    def transpose(self) -> "Grid[T]":
        return Grid(zip(*self._rows, strict=True))

    def flip_left_right(self) -> "Grid[T]":
        return Grid(row[::-1] for row in self._rows)

    def flip_up_down(self) -> "Grid[T]":
        return Grid(reversed(self._rows))

    def rotate(self, turns: int = 1) -> "Grid[T]":
        r"""Turned clockwise by quarter turns; anticlockwise if negative.

        >>> print(Grid.parse("abc\ndef").rotate())
        da
        eb
        fc
        """
        rows: Sequence[Sequence[T]] = self._rows
        for _ in range(turns % 4):
            rows = list(zip(*reversed(rows), strict=True))
        return Grid(rows)

    def subgrid(self, corner: Pair, width: int, height: int) -> "Grid[T]":
        """A copy of the box whose top-left cell is `corner`. All of it must be on the grid."""
        x, y = corner
        for extreme in (x, y), (x + width - 1, y + height - 1):
            if extreme not in self:
                raise off_grid(self.width, self.height, *extreme)
        return Grid(row[x : x + width] for row in self._rows[y : y + height])

    def tile(self, across: int, down: int) -> "Grid[T]":
        """The grid repeated."""
        return Grid([row * across for row in self._rows] * down)

    def snapshot(self) -> tuple[tuple[T, ...], ...]:
        """The cells as a hashable value. `Grid(snapshot)` turns it back."""
        return tuple(map(tuple, self._rows))

    def draw(self, *highlights: Iterable[Pair], rest: Rest = "dim") -> Picture:
        r"""A picture with each set of cells in its own colour, and the `rest` "dim" or "blank".

        >>> print(Grid.parse("ab\ncd").draw([(0, 0), (1, 1)], rest="blank"))
        a.
        .d
        """
        return Picture(symbol_rows(self._rows), highlights, rest)

    def __eq__(self, other: object) -> bool:
        return self.snapshot() == other.snapshot() if isinstance(other, Grid) else NotImplemented

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        import numpy  # Only NumPy calls this method, so it is there.

        if copy is False:
            raise ValueError("a Grid cannot become an array without a copy")
        return numpy.array(self.rows(), dtype=dtype)

    def __str__(self) -> str:
        return join_rows(self._rows)

    def __repr__(self) -> str:
        return f"<Grid {self.width} x {self.height}>"


def only_one(found: list[Position], values: Iterable[object]) -> Position:
    if len(found) == 1:
        return found[0]
    problem = f"expected exactly one {' or '.join(map(repr, values))}, found {len(found)}"
    raise InputError(f"{problem}; the second is at {tuple(found[1])}" if found else problem)
