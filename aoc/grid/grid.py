"""A rectangle of cells."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice, repeat
from typing import Any, Self, TypeVar, overload

from aoc.grid.bits.codes import coded, codes_of
from aoc.grid.bits.frame import frame_of
from aoc.grid.container import Container, check_findable
from aoc.grid.mask import Mask, mask_on
from aoc.grid.plane.box import Box, Slices, box_for
from aoc.grid.plane.direction import ORTHOGONAL
from aoc.grid.plane.position import Pair, Position, as_int_pair, new
from aoc.grid.plane.ray import Ray
from aoc.grid.plane.turn import Turn, turn_rows
from aoc.grid.text import convert_rows, split_rows, symbol_rows

T = TypeVar("T")
U = TypeVar("U")


class Grid(Container[T]):
    r"""A mutable rectangle of cells. Like a dict, it iterates over its positions.

    Slices or a Box as the subscript read a copy of that part, or write a value or a grid to it.

    >>> grid = Grid.parse("123\n456", int)
    >>> grid.width, grid.height, grid[2, 0], grid.get((-1, 0), 0), (3, 0) in grid
    (3, 2, 3, 0, False)
    >>> grid[:2, 0] = 9
    >>> grid[1:, :].rows()
    [[9, 3], [5, 6]]
    """

    width = height = 0  # Plain attributes here, for speed.

    def __init__(self, rows: Iterable[Iterable[T]]) -> None:
        if isinstance(rows, str):
            raise TypeError("Grid takes rows: for text, write Grid.parse(text)")
        if isinstance(rows, Container):
            raise TypeError(f"Grid takes rows: for a {type(rows).__name__}, write Grid.of(it)")
        # A row of text stays a string until it is written to, which makes parsing and masks fast.
        self._rows: list[Any] = [row if type(row) is str else list(row) for row in rows]
        widths = set(map(len, self._rows))
        if len(widths) != 1 or 0 in widths:
            raise ValueError("a grid needs one or more rows of the same length, with cells in them")
        if type(self._rows[0]) is str and self._rows[0].endswith(("\n", "\r")):
            raise ValueError("these rows still have their line ends: write Grid.parse(text)")
        self.width, self.height = widths.pop(), len(self._rows)
        self.frame = frame_of(self.width, self.height)
        self._codes: list[Any] = [None] * self.height
        """Each row's codes for `mask`, or None if it has changed since they were made."""
        self._flat_codes = b""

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
        grid: Grid[Any] = Grid(rows if convert is None else convert_rows(text, rows, convert))
        if convert is None and text.isascii() and (pad or "").isascii():
            grid._codes = rows  # Such rows are their own codes.
        return grid

    @staticmethod
    def filled(width: int, height: int, value: U) -> "Grid[U]":
        """A grid with the same value in every cell."""
        return Grid(repeat([value] * width, height))

    @staticmethod
    def from_function(width: int, height: int, function: Callable[[Position], U]) -> "Grid[U]":
        """A grid with the function's value for each position."""
        values = map(function, Box.at((0, 0), width, height))
        return Grid(islice(values, width) for _ in range(height))

    @staticmethod
    def of(source: Container[U], fill: U | None = None) -> "Grid[U]":
        """The values in the source's box, whose top left becomes (0, 0).

        `fill` is for the cells of a Field that have no number.
        """
        grid: Grid[Any] = Grid(source.rows())
        return grid if fill is None else grid.map(lambda value: fill if value is None else value)

    @property
    def box(self) -> Box:
        return self.frame.box

    @overload
    def __getitem__(self, key: Pair) -> T: ...

    @overload
    def __getitem__(self, key: Slices) -> "Grid[T]": ...

    def __getitem__(self, key: Any) -> Any:
        try:
            x, y = key
            if x >= 0 and y >= 0:
                return self._rows[y][x]
        except (IndexError, TypeError, ValueError):
            pass
        return Grid(self._values_in(self._box_within(key)))

    def __setitem__(self, key: Any, value: "T | Grid[T]") -> None:
        try:
            x, y = key
            if x >= 0 and y >= 0:
                if type(row := self._rows[y]) is str:
                    row = self._rows[y] = list(row)
                row[x], self._codes[y] = value, None
                return
        except (IndexError, TypeError, ValueError):
            pass
        if isinstance(key, Mask):
            for position in mask_on(self.frame, 0) | key:  # `|` refuses a mask of another shape.
                self[position] = one_value(value)
            return
        box = self._box_within(key)
        for y, cells in enumerate(rows_to_write(value, box), box.top):
            self._rows[y] = row = (
                list(self._rows[y]) if type(self._rows[y]) is str else self._rows[y]
            )
            row[box.left : box.right + 1], self._codes[y] = cells, None

    def _box_within(self, key: object) -> Box:
        box = box_for(key, self.box)
        if box is None or box not in self.box:
            raise self.frame.off_grid(key if box is None else box)
        return box

    def _values_in(self, box: Box) -> list[Any]:
        return [row[box.left : box.right + 1] for row in self._rows[box.top : box.bottom + 1]]

    @overload
    def get(self, position: Pair) -> T | None: ...

    @overload
    def get(self, position: Pair, default: U) -> T | U: ...

    def get(self, position: Pair, default: object = None) -> object:
        """The cell, or `default` off the grid."""
        try:
            x, y = position
            return self._rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else default
        except (TypeError, ValueError):
            return self.get(as_int_pair(position), default)

    def __contains__(self, position: Pair) -> bool:
        try:
            x, y = position
            return 0 <= x < self.width and 0 <= y < self.height
        except (TypeError, ValueError):
            return as_int_pair(position) in self

    def __len__(self) -> int:
        return self.width * self.height

    def __iter__(self) -> Iterator[Position]:
        return iter(self.box)

    def values(self) -> Iterator[T]:
        return chain.from_iterable(self._rows)

    def rows(self) -> list[list[T]]:
        return [list(row) for row in self._rows]

    def mask(self, *values: T) -> Mask:
        r"""The cells that hold any of the values.

        >>> print(Grid.parse("ab\nca").mask("a", "b"))
        ##
        .#
        """
        check_findable(values, self.values)
        codes = self._codes
        if not (self._flat_codes and all(codes)):
            if None in codes:
                codes[:] = [
                    coded(r) if c is None else c for r, c in zip(self._rows, codes, strict=True)
                ]
            if not all(codes):
                return self.where(values.__contains__)
            self._flat_codes = self.frame.flat_codes(codes)
        return mask_on(self.frame, self.frame.pack_codes(self._flat_codes, codes_of(values)))

    def where(self, test: Callable[[T], object]) -> Mask:
        """The cells whose value passes the test."""
        return mask_on(self.frame, self.frame.pack_flags(map(test, row) for row in self._rows))

    def neighbours(self, position: Pair, directions: Iterable[Pair] = ORTHOGONAL) -> list[Position]:
        """The neighbouring positions on the grid. Pass `Direction` for all eight."""
        x, y = (position.x, position.y) if type(position) is Position else as_int_pair(position)
        if directions is ORTHOGONAL and 0 < x < self.width - 1 and 0 < y < self.height - 1:
            return self.frame.beside(x, y)
        return [
            new(Position, (x + dx, y + dy))
            for dx, dy in directions
            if 0 <= x + dx < self.width and 0 <= y + dy < self.height
        ]

    def ray(self, start: Pair, step: Pair) -> Ray:
        """The positions beyond `start` in a straight line, up to the edge."""
        x, y = (start.x, start.y) if type(start) is Position else as_int_pair(start)
        dx, dy = (step.x, step.y) if isinstance(step, Position) else as_int_pair(step)
        if not (dx or dy):
            raise ValueError("a ray needs a step other than (0, 0)")
        return Ray(self.frame.line(x, y, dx, dy), self.frame.position_at)

    def wrap(self, position: Pair) -> Position:
        """Where a position falls if opposite edges are joined."""
        x, y = (position.x, position.y) if type(position) is Position else as_int_pair(position)
        return new(Position, (x % self.width, y % self.height))

    def copy(self) -> "Grid[T]":
        grid = Grid(self._rows)
        grid._codes, grid._flat_codes = self._codes[:], self._flat_codes
        return grid

    __copy__ = copy

    def map(self, convert: Callable[[T], U]) -> "Grid[U]":
        return Grid(map(convert, row) for row in self._rows)

    def _turned(self, turn: Turn) -> Self:
        rows = self._rows
        # Written rows of plain characters become text again, which is quicker to turn and to mask.
        if any(type(row) is str for row in rows):
            rows = [row if type(row) is str else _as_text(row) for row in rows]
        return type(self)(turn_rows(rows, turn))

    def subgrid(self, corner: Pair, width: int, height: int) -> "Grid[T]":
        """A copy of the box whose top-left cell is `corner`. All of it must be on the grid."""
        return self[Box.at(corner, width, height)]

    def tile(self, across: int, down: int) -> "Grid[T]":
        """The grid repeated."""
        return Grid([row * across for row in self._rows] * down)

    def snapshot(self) -> tuple[tuple[T, ...], ...]:
        """The cells as a hashable value. `Grid(snapshot)` turns it back."""
        return tuple(map(tuple, self._rows))

    def _symbols(self, box: Box) -> list[str]:
        return symbol_rows(self._rows)

    def __eq__(self, other: object) -> bool:
        return self.snapshot() == other.snapshot() if isinstance(other, Grid) else NotImplemented

    def __repr__(self) -> str:
        return f"<Grid {self.width} x {self.height}>"


def rows_to_write(value: Any, box: Box) -> Iterable[list[Any]]:
    """For a box: a grid's own rows, or one value in every cell."""
    if not isinstance(value, Grid):
        return repeat([one_value(value)] * box.width, box.height)
    if (value.width, value.height) != (box.width, box.height):
        raise ValueError(f"{value!r} does not fit {box.width} x {box.height} cells")
    return value.rows()


def one_value(value: Any) -> Any:
    """Refuse a row of values, all of which would quietly go into each cell."""
    is_row = isinstance(value, list | Container) or getattr(value, "ndim", 0) != 0
    if is_row or (isinstance(value, str) and len(value) > 1):
        raise TypeError("many cells take one value, or a box takes a Grid, such as Grid([row])")
    return value


def _as_text(row: list[Any]) -> Any:
    return "".join(row) if set(map(type, row)) == {str} and coded(row) else row
