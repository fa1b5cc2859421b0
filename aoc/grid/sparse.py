"""A grid with no edges, which stores only the cells that differ from its background."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import count
from typing import Generic, TypeVar

from aoc.grid.direction import ORTHOGONAL
from aoc.grid.geometry import bounds
from aoc.grid.grid import Grid, only_one
from aoc.grid.position import Pair, Position, positions
from aoc.grid.rows import join_rows, symbol_rows
from aoc.picture import Picture, Rest

T = TypeVar("T")
U = TypeVar("U")


class SparseGrid(Generic[T]):
    """An unbounded grid. `in`, `len` and iteration see the stored cells; reading never inserts.

    >>> cave = SparseGrid(".", {(-1, 0): "#"})
    >>> cave[1, 1] = "o"
    >>> cave[9, 9], len(cave), cave.bounds
    ('.', 2, (Position(x=-1, y=0), Position(x=1, y=1)))
    >>> print(cave)
    #..
    ..o
    """

    def __init__(
        self, background: T, cells: Mapping[Pair, T] | Iterable[tuple[Pair, T]] = ()
    ) -> None:
        self.background = background
        self._cells: dict[Pair, T] = {}
        given: dict[Pair, T] = dict(cells)
        for position, value in given.items():
            self[position] = value

    @staticmethod
    def parse(
        text: str, background: str = ".", *, alphabet: str | None = None
    ) -> "SparseGrid[str]":
        """One cell a character, from (0, 0). Rows may be ragged."""
        return SparseGrid(background, Grid.parse(text, alphabet=alphabet, pad=background).items())

    def __getitem__(self, position: Pair) -> T:
        return self._cells.get(position, self.background)

    def __setitem__(self, position: Pair, value: T) -> None:
        """Store a cell. Writing the background removes it."""
        if value == self.background:
            self._cells.pop(position, None)
        else:
            self._cells[Position(*position)] = value

    def get(self, position: Pair, default: U | None = None) -> T | U | None:
        """The stored cell, or `default`."""
        return self._cells.get(position, default)

    def __contains__(self, position: Pair) -> bool:
        return position in self._cells

    def __len__(self) -> int:
        return len(self._cells)

    def __iter__(self) -> Iterator[Position]:
        return positions(self._cells)

    def values(self) -> Iterator[T]:
        return iter(self._cells.values())

    def items(self) -> Iterator[tuple[Position, T]]:
        return zip(self, self.values(), strict=True)

    @property
    def bounds(self) -> tuple[Position, Position]:
        """The top-left and bottom-right of the stored cells. Each call looks at all of them."""
        return bounds(self._cells)

    @property
    def width(self) -> int:
        return len(self._spans()[0])

    @property
    def height(self) -> int:
        return len(self._spans()[1])

    def _spans(self) -> tuple[range, range]:
        low, high = self.bounds if self else (Position(0, 0), Position(-1, -1))
        return range(low.x, high.x + 1), range(low.y, high.y + 1)

    def rows(self) -> list[list[T]]:
        xs, ys = self._spans()
        return [[self[x, y] for x in xs] for y in ys]

    def columns(self) -> list[list[T]]:
        return self.transpose().rows()

    def find_all(self, *values: T) -> list[Position]:
        """The positions of any of the values, in reading order."""
        if self.background in values:
            raise ValueError(f"the background {self.background!r} is in endlessly many cells")
        return sorted((p for p, value in self.items() if value in values), key=lambda p: p[::-1])

    def find(self, *values: T) -> Position:
        """The one position that holds any of the values. None, or several, raise InputError."""
        return only_one(self.find_all(*values), values)

    def neighbours(self, position: Pair, directions: Iterable[Pair] = ORTHOGONAL) -> list[Position]:
        """The neighbouring positions, stored or not. Pass `Direction` for all eight."""
        return [Position(*position) + direction for direction in directions]

    def ray(self, start: Pair, step: Pair) -> Iterator[Position]:
        """The positions beyond `start` in a straight line, without end."""
        return (Position(*step) * steps + start for steps in count(1))

    def copy(self) -> "SparseGrid[T]":
        return SparseGrid(self.background, self._cells)

    __copy__ = copy

    def map(self, convert: Callable[[T], U]) -> "SparseGrid[U]":
        """Every cell converted, and the background too."""
        return SparseGrid(convert(self.background), ((p, convert(v)) for p, v in self.items()))

    def _moved(self, move: Callable[[int, int], Pair]) -> "SparseGrid[T]":
        return SparseGrid(self.background, ((move(*p), value) for p, value in self.items()))

    # Having no edges, a sparse grid turns and flips about (0, 0).
    def transpose(self) -> "SparseGrid[T]":
        return self._moved(lambda x, y: (y, x))

    def flip_left_right(self) -> "SparseGrid[T]":
        return self._moved(lambda x, y: (-x, y))

    def flip_up_down(self) -> "SparseGrid[T]":
        return self._moved(lambda x, y: (x, -y))

    def rotate(self, turns: int = 1) -> "SparseGrid[T]":
        """Turned clockwise by quarter turns; anticlockwise if negative."""
        return self._moved(lambda x, y: [(x, y), (-y, x), (-x, -y), (y, -x)][turns % 4])

    def subgrid(self, corner: Pair, width: int, height: int) -> Grid[T]:
        """The box whose top-left cell is `corner`, as an ordinary Grid."""
        x, y = corner
        return Grid([self[x + dx, y + dy] for dx in range(width)] for dy in range(height))

    def snapshot(self) -> frozenset[tuple[Pair, T]]:
        """The stored cells as a hashable value. `SparseGrid(background, snapshot)` undoes it."""
        return frozenset(self._cells.items())

    def draw(self, *highlights: Iterable[Pair], rest: Rest = "dim") -> Picture:
        """A picture of the box around the stored and highlighted cells; see `Grid.draw`."""
        sets = [list(cells) for cells in highlights]
        low, high = bounds([*self, *(cell for cells in sets for cell in cells)] or [(0, 0)])
        box = self.subgrid(low, *(high - low + (1, 1)))
        return Picture(symbol_rows(box.rows()), sets, rest, origin=low)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, SparseGrid):
            return NotImplemented
        return (self.background, self._cells) == (other.background, other._cells)

    def __str__(self) -> str:
        return join_rows(self.rows())

    def __repr__(self) -> str:
        return f"<SparseGrid of {len(self)} cells>"
