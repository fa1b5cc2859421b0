"""The base class with the methods that Grid, SparseGrid, Mask and Field share."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator
from numbers import Number
from operator import index
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from aoc.grid.bits.frame import Frame
from aoc.grid.plane.box import Box
from aoc.grid.plane.direction import ORTHOGONAL
from aoc.grid.plane.position import Pair, Position, Steps, as_int_pair, one_or_many
from aoc.grid.plane.turn import Turn
from aoc.grid.text import join_rows
from aoc.parse import InputError
from aoc.picture import Picture, Rest
from aoc.picture.canvas import TooLarge

if TYPE_CHECKING:
    from aoc.grid.mask import Mask

T = TypeVar("T")


class Container(Generic[T]):
    """Cells that hold values. Like a dict, a container iterates over its positions."""

    @property
    @abstractmethod
    def box(self) -> Box:
        """Return the grid's rectangle or, on the endless plane, the bounding box of the cells."""

    @abstractmethod
    def __iter__(self) -> Iterator[Position]: ...

    @abstractmethod
    def __contains__(self, position: Pair) -> bool: ...

    @abstractmethod
    def values(self) -> Iterator[T]:
        """Iterate over the values in reading order or, in a SparseGrid, in the order stored.

        >>> from aoc.grid import Grid
        >>> list(Grid(["ab", "cd"]).values())
        ['a', 'b', 'c', 'd']
        """

    @abstractmethod
    def _values_in(self, box: Box) -> list[list[T]]: ...

    def rows(self) -> list[list[T]]:
        """Return the values in `box` as a new list for each row. A Field's gaps are None.

        >>> from aoc.grid import Grid
        >>> Grid(["ab", "cd"]).rows()
        [['a', 'b'], ['c', 'd']]
        """
        return self._values_in(self.box)

    @property
    def width(self) -> int:
        """Return the number of columns in `box`."""
        return self.box.width

    @property
    def height(self) -> int:
        """Return the number of rows in `box`."""
        return self.box.height

    @abstractmethod
    def mask(self, *values: T) -> "Mask":
        """Return a Mask of the cells that hold any of the values. A SparseGrid's is endless.

        >>> from aoc.grid import Grid
        >>> print(Grid(["abca"]).mask("a", "b"))
        ##.#
        """

    @abstractmethod
    def where(self, test: Callable[[T], object]) -> "Mask":
        """Return a Mask of the cells whose value passes the test. A SparseGrid's is endless.

        >>> from aoc.grid import Grid
        >>> print(Grid(["a1b2"]).where(str.isdigit))
        .#.#
        """

    def find_all(self, *values: T) -> list[Position]:
        """Return the positions that hold any of the values, in reading order. Reads every cell.

        >>> from aoc.grid import Grid
        >>> Grid(["#.#"]).find_all("#")
        [Position(x=0, y=0), Position(x=2, y=0)]
        """
        return list(self._cells_with(values))

    def find(self, *values: T) -> Position:
        """Return the one position that holds any of the values, or raise InputError.

        Several matches are an error too. Each call reads every cell, so avoid it in a loop.

        >>> from aoc.grid import Grid
        >>> Grid(["..S"]).find("S")
        Position(x=2, y=0)
        """
        self._check_given(values)
        found = self.find_all(*values)
        if len(found) == 1:
            return found[0]
        problem = (
            f"expected exactly one {' or '.join(map(repr, values)) or 'cell'}, found {len(found)}"
        )
        raise InputError(f"{problem}; the second is at {tuple(found[1])}" if found else problem)

    def count(self, *values: T) -> int:
        """Count the cells that hold any of the values. Each call reads every cell.

        >>> from aoc.grid import Grid
        >>> Grid(["#.#"]).count("#")
        2
        """
        self._check_given(values)
        return len(self._cells_with(values))

    def _check_given(self, values: tuple[T, ...]) -> None:
        if not values:
            raise TypeError('name the value to look for, as in grid.find("S") or grid.count("#")')

    def _cells_with(self, values: tuple[T, ...]) -> "Mask | list[Position]":
        return self.mask(*values)

    def neighbours(self, position: Pair, directions: Steps = ORTHOGONAL) -> list[Position]:
        """Return the adjacent positions that are `in` this container. `Direction` gives all eight.

        >>> from aoc.grid import Grid
        >>> Grid(["ab", "cd"]).neighbours((0, 0))
        [Position(x=1, y=0), Position(x=0, y=1)]
        """
        return list(
            filter(self.__contains__, Position(*as_int_pair(position)).neighbours(directions))
        )

    @abstractmethod
    def _turned(self, turn: Turn) -> Self: ...

    def keys(self) -> Iterator[Position]:
        """Iterate over the positions, as a `for` loop does.

        >>> from aoc.grid import Grid
        >>> list(Grid(["ab"]).keys())
        [Position(x=0, y=0), Position(x=1, y=0)]
        """
        return iter(self)

    def items(self) -> Iterator[tuple[Position, T]]:
        """Iterate over the pairs of a position and its value.

        >>> from aoc.grid import Grid
        >>> list(Grid(["ab"]).items())
        [(Position(x=0, y=0), 'a'), (Position(x=1, y=0), 'b')]
        """
        return zip(self, self.values(), strict=True)

    def columns(self) -> list[list[T]]:
        """Return the values in `box` as a list for each column.

        >>> from aoc.grid import Grid
        >>> Grid(["ab", "cd"]).columns()
        [['a', 'c'], ['b', 'd']]
        """
        return [list(column) for column in zip(*self.rows(), strict=True)]

    @property
    def corners(self) -> list[Position]:
        """Return the top-left, top-right, bottom-left and bottom-right cells of `box`."""
        return self.box.corners

    @property
    def border(self) -> list[Position]:
        """Return the outermost cells of `box`, each once, in reading order."""
        return self.box.border

    def transpose(self) -> Self:
        """Return a copy with x and y swapped, so that rows become columns.

        >>> from aoc.grid import Grid
        >>> Grid(["ab", "cd"]).transpose().rows()
        [['a', 'c'], ['b', 'd']]
        """
        return self._turned(Turn(transposes=True))

    def flip_left_right(self) -> Self:
        """Return a mirrored copy, in which each row is reversed.

        >>> from aoc.grid import Grid
        >>> print(Grid(["abc"]).flip_left_right())
        cba
        """
        return self._turned(Turn(flips_x=True))

    def flip_up_down(self) -> Self:
        """Return a mirrored copy, in which each column is reversed.

        >>> from aoc.grid import Grid
        >>> Grid(["ab", "cd"]).flip_up_down().rows()
        [['c', 'd'], ['a', 'b']]
        """
        return self._turned(Turn(flips_y=True))

    def rotate(self, turns: int = 1) -> Self:
        """Return a copy rotated clockwise by `turns` quarter turns, or anticlockwise if negative.

        On the endless plane, rotations and flips are about (0, 0).

        >>> from aoc.grid import Grid
        >>> Grid(["ab", "cd"]).rotate().rows()
        [['c', 'a'], ['d', 'b']]
        """
        if (turns := index(turns)) and turns % 45 == 0:
            raise ValueError(
                f"rotate counts quarter turns, and {turns} looks like degrees: "
                "write rotate(degrees // 90), or rotate(turns % 4)"
            )
        turns %= 4
        turn = Turn(transposes=turns in (1, 3), flips_x=turns in (1, 2), flips_y=turns in (2, 3))
        return self._turned(turn)

    def orientations(self) -> list[Self]:
        """Return the four rotations, and then the four of the mirror image. Some may be equal.

        >>> from aoc.grid import Grid
        >>> ["".join(grid.values()) for grid in Grid(["ab", "cd"]).orientations()]
        ['abcd', 'cadb', 'dcba', 'bdac', 'acbd', 'badc', 'dbca', 'cdab']
        """
        return [side.rotate(turns) for side in (self, self.transpose()) for turns in range(4)]

    def draw(self, *highlights: Iterable[Pair], rest: Rest = "dim") -> Picture:
        """Return a Picture with each set of cells in its own colour. `rest` is "dim" or "blank".

        >>> from aoc.grid import Grid
        >>> print(Grid(["S...E"]).draw([(1, 0), (2, 0)]))
        Soo.E
        """
        sets = [list(one_or_many(cells)) for cells in highlights]
        box = self._box_to_draw(sets) or Box((0, 0), (0, 0))
        return Picture(self._symbols(box), sets, rest, origin=(box.left, box.top))

    def _box_to_draw(self, highlights: list[list[Pair]]) -> Box:
        """Return the box to draw, which on the endless plane includes the highlighted cells."""
        if self._grid:
            return self.box
        return Box.around([*self.corners, *(cell for cells in highlights for cell in cells)])

    @property
    @abstractmethod
    def _grid(self) -> Frame | None:
        """Return the grid's frame, or None on the endless plane."""

    @abstractmethod
    def _symbols(self, box: Box) -> list[str]:
        """Return the rows of the box as text, with one character for each cell."""

    def _repr_png_(self) -> bytes | None:
        try:
            return self.draw()._repr_png_()
        except TooLarge:  # A notebook then shows the plain repr.
            return None

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        import numpy  # Only NumPy calls this method, so it is installed.

        if copy is False:
            raise ValueError(f"a {type(self).__name__} cannot become an array without a copy")
        return numpy.array(self.rows(), dtype=dtype)

    def __str__(self) -> str:
        return join_rows(self.rows())


def checked_container(source: Container[T]) -> Container[T]:
    """Return `source` if it is a container, or raise a TypeError that says how to make one."""
    if isinstance(source, Container):
        return source
    advice = "Grid.parse(text), Grid(rows) or Mask.endless(cells)"
    raise TypeError(f"expected a grid or a dict, not {type(source).__name__}: write {advice}")


def check_findable(values: Iterable[object], cells: Callable[[], Iterable[object]]) -> None:
    """Raise TypeError for a value of a kind that no cell holds, which would silently match none."""
    for value in values:
        kind = _kind(value)
        kinds_held = set()
        for cell in cells():
            kinds_held.add(_kind(cell))
            if kind in kinds_held or len(kinds_held) > 1 or "other" in (kind, *kinds_held):
                break  # No error below can apply, so the other cells need not be read.
        if kind in kinds_held:
            continue
        if kinds_held == {"character"} and kind == "number":
            raise TypeError(f"the cells are text, so {value!r} is in none: write {str(value)!r}")
        if kinds_held == {"number"} and isinstance(value, str):
            raise TypeError(f"the cells are numbers, so {value!r} is in none: drop the quotes")
        if kinds_held in ({"character"}, {"number"}) and kind == "several":
            raise TypeError(f"no cell holds {value!r}: for any of those, write *{value!r}")
        if kinds_held in ({"character"}, {"number"}) and kind == "test":
            advice = "where takes a test, and a Field takes a Mask as its subscript"
            raise TypeError(f"this looks for a value, not for {value!r}: {advice}")


def _kind(value: object) -> str:
    if isinstance(value, str):
        return "character" if len(value) == 1 else "several"
    if isinstance(value, list | tuple | set | frozenset | range | dict):
        return "several"
    if callable(value) or isinstance(value, Container):
        return "test"
    return "number" if isinstance(value, Number) else "other"


class _NotGiven:
    def __repr__(self) -> str:
        return "<needed unless wrap=True>"


NO_FILL: Any = _NotGiven()
"""The default of a shift's `fill`. None cannot be the default, since it is a valid fill."""


def check_fill(fill: object, *, wrap: bool) -> None:
    """Raise TypeError if a shift has neither `fill` nor `wrap`. No default suits every use."""
    if fill is NO_FILL and not wrap:
        raise TypeError(
            "say what the shift leaves behind: fill=0 or another value, fill=None for no number, "
            "or wrap=True to wrap around"
        )
