"""Grid, a mutable rectangle of cells."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from itertools import chain, islice, repeat
from operator import index
from typing import Any, Self, TypeVar, overload

from aoc.grid.bits.cell_set import from_bits
from aoc.grid.bits.codes import coded, codes_of
from aoc.grid.bits.frame import Frame, frame_of, shared_grid
from aoc.grid.container import NO_FILL, Container, check_fill, check_findable, checked_container
from aoc.grid.mask import Mask
from aoc.grid.plane.box import Box, Slices, box_for
from aoc.grid.plane.direction import ORTHOGONAL, Direction
from aoc.grid.plane.position import Pair, Position, Steps, as_int_pair, new
from aoc.grid.plane.ray import Ray
from aoc.grid.plane.turn import Turn, turn_rows
from aoc.grid.text import convert_rows, split_rows, symbol
from aoc.picture.canvas import check_area

T = TypeVar("T")
U = TypeVar("U")
Snapshot = tuple[tuple[T, ...], ...]


class Grid(Container[T]):
    r"""A mutable rectangle of cells. Like a dict, it iterates over its positions.

    With slices or a Box as the subscript, read a copy of that part, or write a value or grid to it.

    >>> grid = Grid.parse("123\n456", int)
    >>> grid.width, grid.height, grid[2, 0], grid.get((-1, 0), 0), (3, 0) in grid
    (3, 2, 3, 0, False)
    >>> grid[:2, 0] = 9
    >>> grid[1:, :].rows()
    [[9, 3], [5, 6]]
    """

    width = height = 0  # These hide Container's properties, since an attribute is quicker to read.

    def __init__(self, rows: Iterable[Iterable[T]]) -> None:
        listed = [] if isinstance(rows, str | Container | Mapping | Set | Box) else list(rows)
        _check_rows(rows, listed)
        self._set_rows([row if type(row) is str else list(row) for row in listed])

    def _set_rows(self, rows: list[Any]) -> Self:
        """Store `rows` without copying. For speed, a string row stays a string until written."""
        widths = set(map(len, rows))
        if len(widths) != 1 or 0 in widths:
            raise ValueError("a grid needs one or more rows of the same length, with cells in them")
        self._rows = rows
        self.width = widths.pop()
        self.height = len(rows)
        self._frame = frame_of(self.width, self.height)
        self._codes: list[Any] = [None] * self.height
        """Each row's codes for `mask`, or None if it has changed since they were made."""
        self._flat_codes = b""
        return self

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
        r"""Parse text into a grid with one cell for each character, passed through any `convert`.

        A character outside `alphabet` raises InputError. So does a ragged row, unless `pad` gives
        the character to fill short rows with.

        >>> Grid.parse("12\n3", int, pad="0").rows()
        [[1, 2], [3, 0]]
        """
        rows = split_rows(text, alphabet, pad)
        cells: list[Any] = rows[:] if convert is None else convert_rows(text, rows, convert)
        grid: Grid[Any] = _blank(Grid)._set_rows(cells)
        if convert is None and text.isascii() and (pad or "").isascii():
            grid._codes = rows  # ASCII rows are their own codes.
        return grid

    @staticmethod
    def filled(width: int, height: int, value: U) -> "Grid[U]":
        """Create a grid with `value` in every cell. A list, set or dict is copied for each cell.

        >>> Grid.filled(3, 2, 0).rows()
        [[0, 0, 0], [0, 0, 0]]
        """
        if is_mutable(value):
            return Grid(islice(copies_of(value), width) for _ in range(height))
        return Grid(repeat([value] * width, height))

    @staticmethod
    def from_function(width: int, height: int, function: Callable[[Position], U]) -> "Grid[U]":
        """Create a grid in which each cell holds `function(position)`.

        >>> Grid.from_function(3, 2, lambda p: p.x + p.y).rows()
        [[0, 1, 2], [1, 2, 3]]
        """
        values = map(function, Box.at((0, 0), width, height))
        return Grid(islice(values, width) for _ in range(height))

    @staticmethod
    def of(source: Container[U] | Mapping[Any, U], fill: U | None = None) -> "Grid[U]":
        """Create a grid from another container or a dict of cells. Its top left becomes (0, 0).

        `fill` goes in the cells that a dict lacks, or on which a Field has no number.

        >>> print(Grid.of({(5, 5): "a", (7, 5): "b"}, fill="."))
        a.b
        """
        if isinstance(source, Mapping):
            box = Box.around(source)
            check_area(box.width, box.height)
            grid: Grid[Any] = Grid([source.get((x, y)) for x in box.xs] for y in box.ys)
        else:
            grid = Grid(checked_container(source).rows())
        if fill is None:
            return grid
        fills = copies_of(fill)
        return grid.map(lambda value: next(fills) if value is None else value)

    @staticmethod
    def join(blocks: "Grid[Any] | Iterable[Iterable[Any]]") -> "Grid[Any]":
        """Join a grid, or rows, of blocks into one grid. A block is a Grid, a snapshot or rows.

        >>> print(Grid.join([[Grid(["ab"]), ["cd"]], [["e"], ["fgh"]]]))
        abcd
        efgh
        """
        rows: list[Any] = []
        bands = blocks._rows if isinstance(blocks, Grid) else blocks
        for band in bands:
            parts: list[Any] = [block._rows if isinstance(block, Grid) else block for block in band]
            if not set(map(type, parts)) <= {list, tuple} or len(set(map(len, parts))) != 1:
                raise ValueError("the blocks side by side must be grids or rows, of one height")
            rows += map(_joined, zip(*parts, strict=True))
        return _blank(Grid)._set_rows(rows)

    @property
    def _grid(self) -> Frame:
        return self._frame

    @property
    def box(self) -> Box:
        """Return the grid's rectangle, whose top left is (0, 0)."""
        return self._frame.box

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
        return self._part(key)

    def _part(self, key: object) -> "Grid[T]":
        return _blank(Grid)._set_rows(self._values_in(self._box_within(key)))

    def __setitem__(self, key: Any, value: "T | Grid[T]") -> None:
        if type(key) is Box:
            return self._paste(key, value)
        try:
            x, y = key
            if x >= 0 and y >= 0:
                row = self._rows[y]
                if type(row) is str:
                    row = self._rows[y] = list(row)
                row[x] = value
                self._codes[y] = None  # `mask` must encode this row again.
                return
        except (IndexError, TypeError, ValueError):
            pass
        if isinstance(key, Mask):
            shared_grid(self._frame, key._grid)  # Raises if the shapes differ.
            cells = key if key._grid else Mask.of(self.width, self.height, key)
            for position, cell in zip(cells, values_to_write(value), strict=False):
                self[position] = cell
        else:
            self._paste(key, value)

    def _paste(self, key: object, value: "T | Grid[T]") -> None:
        box = self._box_within(key)
        rows = self._rows
        left, end = box.left, box.right + 1
        for y, row_cells in enumerate(rows_to_write(value, box), box.top):
            row = rows[y]
            if type(row) is str:
                row = rows[y] = list(row)
            row[left:end] = row_cells
            self._codes[y] = None

    def _box_within(self, key: object) -> Box:
        whole = self._frame.box
        box = box_for(key, whole)
        if box is None or box not in whole:
            raise self._frame.off_grid(key if box is None else box)
        return box

    def _values_in(self, box: Box) -> list[Any]:
        left, end = box.left, box.right + 1
        return [row[left:end] for row in self._rows[box.top : box.bottom + 1]]

    @overload
    def get(self, position: Pair) -> T | None: ...

    @overload
    def get(self, position: Pair, default: U) -> T | U: ...

    def get(self, position: Pair, default: object = None) -> object:
        """Return the value at `position`, or `default` if that is off the grid.

        >>> Grid(["ab"]).get((1, 0)), Grid(["ab"]).get((-1, 0), "#")
        ('b', '#')
        """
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
        return self._frame.listed(self._frame.everywhere)

    def values(self) -> Iterator[T]:  # noqa: D102
        return chain.from_iterable(self._rows)

    def rows(self) -> list[list[T]]:  # noqa: D102
        return [list(row) for row in self._rows]

    def mask(self, *values: T) -> Mask:  # noqa: D102
        check_findable(values, self.values)
        codes = self._codes  # Each row as a byte a cell: None if stale, "" if it does not fit.
        if not (self._flat_codes and all(codes)):
            if None in codes:
                codes[:] = [
                    coded(r) if c is None else c for r, c in zip(self._rows, codes, strict=True)
                ]
            if not all(codes):
                return self.where(values.__contains__)
            self._flat_codes = self._frame.flat_codes(codes)
        return from_bits(
            Mask, self._frame, self._frame.pack_codes(self._flat_codes, codes_of(values))
        )

    def where(self, test: Callable[[T], object]) -> Mask:  # noqa: D102
        return from_bits(
            Mask, self._frame, self._frame.pack_flags(map(test, row) for row in self._rows)
        )

    def neighbours(self, position: Pair, directions: Steps = ORTHOGONAL) -> list[Position]:  # noqa: D102
        x, y = (position.x, position.y) if type(position) is Position else as_int_pair(position)
        if 0 < x < self.width - 1 and 0 < y < self.height - 1:
            cells = self._frame.cells
            stride = self.width + 1
            at = y * stride + x
            if directions is ORTHOGONAL:
                return [cells[at - stride], cells[at + 1], cells[at + stride], cells[at - 1]]
            if directions is Direction:
                return [cells[at + offset] for offset in self._frame.offsets_around]
        return self._frame.box.neighbours((x, y), directions)

    def ray(self, start: Pair, step: Pair) -> Ray:
        """Return the positions in a straight line from `start`, which is left out, to the edge.

        >>> Grid(["abc"]).ray((0, 0), Direction.RIGHT)
        [Position(x=1, y=0), Position(x=2, y=0)]
        """
        x, y = (start.x, start.y) if type(start) is Position else as_int_pair(start)
        dx, dy = (step.x, step.y) if isinstance(step, Position) else as_int_pair(step)
        if not (dx or dy):
            raise ValueError("a ray needs a step other than (0, 0)")
        return Ray(self._frame.line(x, y, dx, dy), self._frame.cells.__getitem__)

    def wrap(self, position: Pair) -> Position:
        """Return the position wrapped onto the grid, as if opposite edges were joined.

        >>> Grid.filled(3, 2, ".").wrap((-1, 2))
        Position(x=2, y=0)
        """
        x, y = (position.x, position.y) if type(position) is Position else as_int_pair(position)
        return new(Position, (x % self.width, y % self.height))

    def copy(self) -> "Grid[T]":
        """Return a shallow copy, which can be written to without changing this grid.

        >>> print(Grid(["ab"]).copy())
        ab
        """
        grid: Grid[T] = _blank(Grid)._set_rows([row[:] for row in self._rows])
        grid._codes = self._codes[:]
        grid._flat_codes = self._flat_codes
        return grid

    __copy__ = copy

    def map(self, convert: Callable[[T], U]) -> "Grid[U]":
        """Return a new grid with `convert` applied to every value.

        >>> print(Grid(["ab"]).map(str.upper))
        AB
        """
        return Grid(map(convert, row) for row in self._rows)

    def _turned(self, turn: Turn) -> Self:
        rows = self._rows
        # Convert lists of plain characters back to strings, which are quicker to turn and to mask.
        if any(type(row) is str for row in rows):
            rows = [row if type(row) is str else _as_text(row) for row in rows]
        turned = turn_rows(rows, turn)
        return _blank(type(self))._set_rows(
            [row if type(row) is str else list(row) for row in turned]
        )

    def shift(
        self, direction: Pair, steps: int = 1, *, wrap: bool = False, fill: T = NO_FILL
    ) -> "Grid[T]":
        """Return a copy with every cell moved. Give a `fill` for the edge, or else `wrap=True`.

        >>> row = Grid.parse("abc")
        >>> str(row.shift((1, 0), wrap=True)), str(row.shift((1, 0), 2, fill="."))
        ('cab', '..a')
        """
        check_fill(fill, wrap=wrap)
        step = Position(*as_int_pair(direction)) * index(steps)
        if wrap:
            x, y = -step % (self.width, self.height)
            return Grid(row[x:] + row[:x] for row in self._rows[y:] + self._rows[:y])
        moved = Grid.filled(self.width, self.height, fill)
        if kept := self.box & self.box.shift(step):
            moved[kept] = self[kept.shift(-step)]
        return moved

    def subgrid(self, corner: Pair, width: int, height: int) -> "Grid[T]":
        """Return a copy of the box whose top-left cell is `corner`. It must lie on the grid.

        >>> print(Grid(["abc", "def"]).subgrid((1, 1), 2, 1))
        ef
        """
        return self._part(Box.at(corner, width, height))

    def tile(self, across: int, down: int) -> "Grid[T]":
        """Return the grid repeated across and down. A list, set or dict is copied for each tile.

        >>> print(Grid(["ab"]).tile(3, 1))
        ababab
        """
        tiled: Grid[T] = Grid([row * across for row in self._rows] * down)
        one_of_each_type = {type(value): value for value in self.values()}.values()
        has_mutable = any(map(is_mutable, one_of_each_type))
        return tiled.map(lambda value: next(copies_of(value))) if has_mutable else tiled

    def blocks(self, width: int, height: int | None = None) -> "Grid[Snapshot[T]]":
        r"""Cut the grid into blocks of that size, and return a grid of their snapshots.

        A snapshot can be a dict's key, and `Grid(block)` makes a grid of it. `join` undoes the cut.

        >>> Grid.parse("abcd\nefgh").blocks(2)[1, 0]
        (('c', 'd'), ('g', 'h'))
        """
        width, height = index(width), index(width if height is None else height)
        if min(width, height) < 1 or self.width % width or self.height % height:
            raise ValueError(f"{self!r} does not divide into blocks of {width} x {height}")
        # Zipping n references to one iterator groups its items n at a time.
        cut_rows = (zip(*[iter(row)] * width, strict=True) for row in self._rows)
        return Grid(zip(*band, strict=True) for band in zip(*[cut_rows] * height, strict=True))

    def snapshot(self) -> Snapshot[T]:
        """Return the cells as a hashable value. `Grid(snapshot)` converts it back.

        >>> Grid(["ab", "cd"]).snapshot()
        (('a', 'b'), ('c', 'd'))
        """
        return tuple(map(tuple, self._rows))

    def _symbols(self, box: Box) -> list[str]:
        return [row if isinstance(row, str) else "".join(map(symbol, row)) for row in self._rows]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Grid):
            return NotImplemented
        pairs = zip(self._rows, other._rows, strict=True)
        return self.box == other.box and all(a == b or list(a) == list(b) for a, b in pairs)

    def __repr__(self) -> str:
        return f"<Grid {self.width} x {self.height}>"


_blank = object.__new__


def _check_rows(source: object, rows: list[Any]) -> None:
    first = rows[0] if rows else None
    if isinstance(source, str) or (type(first) is str and first.endswith(("\n", "\r"))):
        raise TypeError("Grid takes rows without line ends: for text, write Grid.parse(text)")
    if isinstance(source, Container):
        raise TypeError(f"Grid takes rows: for a {type(source).__name__}, write Grid.of(it)")
    if isinstance(source, Mapping) or isinstance(first, Mapping):
        raise TypeError("Grid takes rows: for a dict of cells, write Grid.of(it)")
    if isinstance(source, Set | Box) or isinstance(first, Position | Set):
        raise TypeError("Grid takes rows: for a set of cells, write Grid.of(Mask.endless(it))")


def rows_to_write(value: Any, box: Box) -> Iterable[Sequence[Any]]:
    """Return the rows to write into a box: those of a Grid, or one value in every cell."""
    if not isinstance(value, Grid):
        values = values_to_write(value)
        return (list(islice(values, box.width)) for _ in range(box.height))
    if value.width != box.width or value.height != box.height:
        raise ValueError(f"{value!r} does not fit {box.width} x {box.height} cells")
    return value._rows


def values_to_write(value: Any) -> Iterator[Any]:
    """Repeat one value for many cells. Refuse a row, since each cell would get all of it."""
    is_row = isinstance(value, list | Container) or getattr(value, "ndim", 0) != 0
    if is_row or (isinstance(value, str) and len(value) > 1):
        raise TypeError("many cells take one value, or a box takes a Grid, such as Grid([row])")
    return copies_of(value)


def is_mutable(value: object) -> bool:
    """Return whether the value is mutable, judging by whether its type is unhashable."""
    return type(value).__hash__ is None


def copies_of(value: T) -> Iterator[T]:
    """Repeat the value endlessly, as a new deep copy each time if it is mutable."""
    if not is_mutable(value):
        return repeat(value)
    from copy import deepcopy  # Few days need it, and start-up counts.

    return map(deepcopy, repeat(value))


def _joined(parts: Sequence[Any]) -> Any:
    try:
        return "".join(parts)
    except TypeError:
        return list(chain.from_iterable(parts))


def _as_text(row: list[Any]) -> Any:
    return "".join(row) if set(map(type, row)) == {str} and coded(row) else row
