"""SparseGrid, a grid with no edges that stores only the cells that differ from its background."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from itertools import chain, count
from typing import Any, Self, TypeVar, overload

from aoc.grid.container import Container, check_findable
from aoc.grid.grid import Grid, is_mutable, rows_to_write, values_to_write
from aoc.grid.mask import Mask
from aoc.grid.plane.box import Box, Slices, box_for
from aoc.grid.plane.direction import ORTHOGONAL
from aoc.grid.plane.position import (
    Pair,
    Position,
    Steps,
    as_int_pair,
    new,
    positions,
    reading_order,
)
from aoc.grid.plane.turn import Turn
from aoc.grid.text import symbol
from aoc.picture.canvas import check_area

T = TypeVar("T")
U = TypeVar("U")


class SparseGrid(Container[T]):
    """An unbounded grid. `in`, `len` and iteration see the stored cells; reading never inserts.

    A cell that is set to the background is no longer stored. To count every cell that was ever
    written, keep a set of them, or choose a background that you never write, such as None.

    >>> cave = SparseGrid(".", {(-1, 0): "#"})
    >>> cave[1, 1] = "o"
    >>> cave[9, 9], len(cave), cave.bounds
    ('.', 2, (Position(x=-1, y=0), Position(x=1, y=1)))
    >>> print(cave)
    #..
    ..o
    """

    _grid = None

    def __init__(
        self, background: T, cells: Mapping[Any, T] | Iterable[tuple[Pair, T]] | Container[T] = ()
    ) -> None:
        """Create a grid from `cells`: a dict, (position, value) pairs, a Grid, Mask or Field."""
        if isinstance(background, Container) or (isinstance(background, Mapping) and background):
            raise TypeError("the background comes first, as in SparseGrid('.', grid)")
        if is_mutable(background):
            raise TypeError(
                f"every cell would share that one {type(background).__name__}: "
                "write SparseGrid(()) and sparse[x, y] += (item,), or use a frozenset"
            )
        self.background = background
        """The value of every cell that is not stored."""
        self._cells: dict[Any, T] = {}
        self._extent: _Extent | None = None
        """Tracks the bounding box, but only after `box` is first read."""
        items = cells.items() if isinstance(cells, Mapping | Container) else cells
        for position, value in items:
            self[position] = value

    @staticmethod
    def parse(
        text: str, background: str = ".", *, alphabet: str | None = None
    ) -> "SparseGrid[str]":
        r"""Parse text with one cell for each character, starting at (0, 0). Rows may be ragged.

        >>> dict(SparseGrid.parse(".\n.#"))
        {Position(x=1, y=1): '#'}
        """
        return SparseGrid(background, Grid.parse(text, alphabet=alphabet, pad=background))

    @overload
    def __getitem__(self, key: Pair) -> T: ...

    @overload
    def __getitem__(self, key: Slices) -> Grid[T]: ...

    def __getitem__(self, key: Any) -> Any:
        if type(key) is not Position:
            try:
                key = as_int_pair(key)
            except TypeError:
                return Grid(self._values_in(self._box_for(key)))
        return self._cells.get(key, self.background)

    def __setitem__(self, key: Any, value: T) -> None:
        """Store a cell, or each cell of a box or a mask. Writing the background removes it."""
        if type(key) is not Position:
            try:
                key = new(Position, as_int_pair(key))
            except TypeError:
                self._fill(key if isinstance(key, Mask) else self._box_for(key), value)
                return
        if value == self.background:
            if self._extent and key in self._cells:
                self._extent.count(key, change=-1)
            self._cells.pop(key, None)
        else:
            if self._extent and key not in self._cells:
                self._extent.count(key, change=1)
            self._cells[key] = value

    def _fill(self, place: Mask | Box, value: Any) -> None:
        rows = rows_to_write(value, place) if isinstance(place, Box) else [values_to_write(value)]
        for position, cell in zip(place, chain.from_iterable(rows), strict=False):
            self[position] = cell

    def _box_for(self, key: Any) -> Box:
        box = box_for(key, self.box)
        return Box(key, key) if box is None else box  # Box raises a helpful error for a bad key.

    def get(self, position: Pair, default: U | None = None) -> T | U | None:
        """Return the value stored at `position`, or `default` for a background cell.

        >>> SparseGrid.parse(".#").get((1, 0)), SparseGrid.parse(".#").get((0, 0))
        ('#', None)
        """
        return self._cells.get(
            position if type(position) is Position else as_int_pair(position), default
        )

    def __contains__(self, position: Pair) -> bool:
        return (position if type(position) is Position else as_int_pair(position)) in self._cells

    def __len__(self) -> int:
        return len(self._cells)

    def __iter__(self) -> Iterator[Position]:
        return iter(self._cells)

    def values(self) -> Iterator[T]:  # noqa: D102
        return iter(self._cells.values())

    @property
    def box(self) -> Box:
        """Return the bounding box of the stored cells."""
        self._extent = self._extent or _Extent(self._cells)
        return self._extent.box()

    @property
    def bounds(self) -> tuple[Position, Position]:
        """Return the top-left and bottom-right corners of `box`."""
        if not (corners := self.corners):
            raise ValueError("there are no cells, so there are no bounds")
        return corners[0], corners[-1]

    def _values_in(self, box: Box) -> list[list[T]]:
        check_area(box.width, box.height)
        xs = box.xs
        ys = box.ys
        cells = self._cells
        if box.area <= 4 * len(cells):  # A small or dense box is quicker to read cell by cell.
            return [[cells.get((x, y), self.background) for x in xs] for y in ys]
        rows = [[self.background] * box.width for _ in ys]
        for (x, y), value in cells.items():
            if x in xs and y in ys:
                rows[y - box.top][x - box.left] = value
        return rows

    def where(self, test: Callable[[T], object]) -> Mask:  # noqa: D102
        is_inverted = bool(test(self.background))
        listed = Mask.endless(p for p, value in self.items() if bool(test(value)) != is_inverted)
        return ~listed if is_inverted else listed

    def mask(self, *values: T) -> Mask:  # noqa: D102
        self._check_findable(values)
        return self.where(values.__contains__)

    def _cells_with(self, values: tuple[T, ...]) -> list[Position]:
        self._check_findable(values)
        if self.background in values:
            raise ValueError(f"the background {self.background!r} is in endlessly many cells")
        return sorted((p for p, value in self.items() if value in values), key=reading_order)

    def _check_findable(self, values: Iterable[T]) -> None:
        if self._cells:  # The background alone does not say what the cells will be.
            check_findable(values, lambda: chain([self.background], self.values()))

    def neighbours(self, position: Pair, directions: Steps = ORTHOGONAL) -> list[Position]:
        """Return the adjacent positions, stored or not. Pass `Direction` for all eight.

        >>> len(SparseGrid(".").neighbours((0, 0)))
        4
        """
        return new(Position, as_int_pair(position)).neighbours(directions)

    def ray(self, start: Pair, step: Pair) -> Iterator[Position]:
        """Iterate endlessly over the positions in a straight line from `start`, which is left out.

        >>> next(SparseGrid(".").ray((0, 0), (-1, 0)))
        Position(x=-1, y=0)
        """
        x, y = as_int_pair(start)
        dx, dy = as_int_pair(step)
        return positions(zip(count(x + dx, dx), count(y + dy, dy)))

    def copy(self) -> "SparseGrid[T]":
        """Return a shallow copy, which can be written to without changing this grid.

        >>> print(SparseGrid.parse("#.#").copy())
        #.#
        """
        grid = SparseGrid(self.background)
        grid._cells = dict(self._cells)
        return grid

    __copy__ = copy

    def map(self, convert: Callable[[T], U]) -> "SparseGrid[U]":
        """Return a new grid with `convert` applied to every value and to the background.

        >>> print(SparseGrid.parse("#.#").map(lambda cell: int(cell == "#")))
        101
        """
        return SparseGrid(convert(self.background), ((p, convert(v)) for p, v in self.items()))

    def _turned(self, turn: Turn) -> Self:
        return type(self)(self.background, ((turn.of(p), value) for p, value in self.items()))

    def snapshot(self) -> frozenset[tuple[Pair, T]]:
        """Return the stored cells as a hashable value, which `SparseGrid` accepts as `cells`.

        >>> SparseGrid.parse(".#").snapshot()
        frozenset({(Position(x=1, y=0), '#')})
        """
        return frozenset(self._cells.items())

    def _symbols(self, box: Box) -> list[str]:
        return list(map("".join, self.map(symbol)._values_in(box)))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, SparseGrid):
            return NotImplemented
        return (self.background, self._cells) == (other.background, other._cells)

    def __repr__(self) -> str:
        return f"<SparseGrid of {len(self)} cells>"


class _Extent:
    """The bounding box of a changing set of cells, kept by counting them by column and by row."""

    def __init__(self, cells: Collection[Position]) -> None:
        self._xs, self._ys = Counter(x for x, _ in cells), Counter(y for _, y in cells)
        self._box: Box | None = None

    def count(self, cell: Position, change: int) -> None:
        """Update the bounding box for a cell that was added (`change` is 1) or removed (-1)."""
        for counts, line in (self._xs, cell.x), (self._ys, cell.y):
            counts[line] += change
            if not counts[line]:
                del counts[line]
        if (box := self._box) is None:
            return
        if change > 0 and cell not in box:
            self._box = Box.around([*box.corners, cell])
        elif change < 0 and (cell.x in (box.left, box.right) or cell.y in (box.top, box.bottom)):
            self._box = None

    def box(self) -> Box:
        if self._box is None:
            xs, ys = self._xs, self._ys
            self._box = Box((min(xs), min(ys)), (max(xs), max(ys))) if xs else Box.around([])
        return self._box
