"""The names that Grid, SparseGrid, Mask and Field all answer to."""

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
    """Cells with values. Like a dict, it iterates over its positions."""

    @property
    @abstractmethod
    def box(self) -> Box:
        """The grid's rectangle or, on the endless plane, the smallest around the cells."""

    @abstractmethod
    def __iter__(self) -> Iterator[Position]: ...

    @abstractmethod
    def __contains__(self, position: Pair) -> bool: ...

    @abstractmethod
    def values(self) -> Iterator[T]:
        """The value of each of its cells, in the order of iteration."""

    @abstractmethod
    def _values_in(self, box: Box) -> list[list[T]]: ...

    def rows(self) -> list[list[T]]:
        """The values in its box, row by row. A Field has None where it has no number."""
        return self._values_in(self.box)

    @property
    def width(self) -> int:
        """The number of columns in its box."""
        return self.box.width

    @property
    def height(self) -> int:
        """The number of rows in its box."""
        return self.box.height

    @abstractmethod
    def mask(self, *values: T) -> "Mask":
        """The Mask of the cells that hold any of the values."""

    def find_all(self, *values: T) -> list[Position]:
        """The positions of any of the values, in reading order. It reads every cell."""
        return list(self._cells_with(values))

    def find(self, *values: T) -> Position:
        """The one position that holds any of the values. None, or several, raise InputError.

        It reads every cell, so in a loop, keep track of the position.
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
        """How many cells hold any of the values. It reads every cell."""
        self._check_given(values)
        return len(self._cells_with(values))

    def _check_given(self, values: tuple[T, ...]) -> None:
        if not values:
            raise TypeError('name the value to look for, as in grid.find("S") or grid.count("#")')

    def _cells_with(self, values: tuple[T, ...]) -> "Mask | list[Position]":
        return self.mask(*values)

    def neighbours(self, position: Pair, directions: Steps = ORTHOGONAL) -> list[Position]:
        """The neighbouring positions that are `in` it. Pass `Direction` for all eight."""
        return list(
            filter(self.__contains__, Position(*as_int_pair(position)).neighbours(directions))
        )

    @abstractmethod
    def _turned(self, turn: Turn) -> Self: ...

    def keys(self) -> Iterator[Position]:
        """The positions, as iteration gives them."""
        return iter(self)

    def items(self) -> Iterator[tuple[Position, T]]:
        """Each position with its value."""
        return zip(self, self.values(), strict=True)

    def columns(self) -> list[list[T]]:
        """The values in its box, column by column."""
        return [list(column) for column in zip(*self.rows(), strict=True)]

    @property
    def corners(self) -> list[Position]:
        """The top left, top right, bottom left and bottom right of its box."""
        return self.box.corners

    @property
    def border(self) -> list[Position]:
        """The outermost cells of its box, each once, in reading order."""
        return self.box.border

    def transpose(self) -> Self:
        """With x and y swapped, so that rows become columns."""
        return self._turned(Turn(transposes=True))

    def flip_left_right(self) -> Self:
        """Mirrored, so that each row is reversed."""
        return self._turned(Turn(flips_x=True))

    def flip_up_down(self) -> Self:
        """Mirrored, so that each column is reversed."""
        return self._turned(Turn(flips_y=True))

    def rotate(self, turns: int = 1) -> Self:
        """Turned clockwise by quarter turns; anticlockwise if negative.

        What is endless turns and flips about (0, 0).
        """
        if (turns := index(turns)) and turns % 45 == 0:
            raise ValueError(
                f"rotate counts quarter turns, and {turns} looks like degrees: "
                "write rotate(degrees // 90), or rotate(turns % 4)"
            )
        return self._turned(Turn(turns % 2 == 1, turns % 4 in (1, 2), turns % 4 in (2, 3)))

    def orientations(self) -> list[Self]:
        """The four rotations, and then the four of the mirror image. Some may be equal."""
        return [side.rotate(turns) for side in (self, self.transpose()) for turns in range(4)]

    def draw(self, *highlights: Iterable[Pair], rest: Rest = "dim") -> Picture:
        """A picture with each set of cells in its own colour, and the `rest` "dim" or "blank"."""
        sets = [list(one_or_many(cells)) for cells in highlights]
        box = self._box_to_draw(sets) or Box((0, 0), (0, 0))
        return Picture(self._symbols(box), sets, rest, origin=(box.left, box.top))

    def _box_to_draw(self, highlights: list[list[Pair]]) -> Box:
        """What is endless takes in the highlighted cells too."""
        if self._grid:
            return self.box
        return Box.around([*self.corners, *(cell for cells in highlights for cell in cells)])

    @property
    @abstractmethod
    def _grid(self) -> Frame | None:
        """The frame of its grid, or None on the endless plane."""

    @abstractmethod
    def _symbols(self, box: Box) -> list[str]:
        """The box as rows of one character a cell."""

    def _repr_png_(self) -> bytes | None:
        try:
            return self.draw()._repr_png_()
        except TooLarge:  # A notebook then shows the plain repr.
            return None

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        import numpy  # Only NumPy calls this method, so it is there.

        if copy is False:
            raise ValueError(f"a {type(self).__name__} cannot become an array without a copy")
        return numpy.array(self.rows(), dtype=dtype)

    def __str__(self) -> str:
        return join_rows(self.rows())


def checked_container(source: Container[T]) -> Container[T]:
    """The argument of `of`, or an error that says how to make a container of it."""
    if isinstance(source, Container):
        return source
    advice = "Grid.parse(text), Grid(rows) or Mask.endless(cells)"
    raise TypeError(f"expected a grid or a dict, not {type(source).__name__}: write {advice}")


def check_findable(values: Iterable[object], cells: Callable[[], Iterable[object]]) -> None:
    """Refuse a value that could be in no such cell, and so would quietly find nothing."""
    for value in values:
        kind = _kind(value)
        kinds = set()
        for cell in cells():
            kinds.add(_kind(cell))
            if kind in kinds or len(kinds) > 1 or "other" in (kind, *kinds):
                break
        if kind in kinds:
            continue
        if kinds == {"character"} and kind == "number":
            raise TypeError(f"the cells are text, so {value!r} is in none: write {str(value)!r}")
        if kinds == {"number"} and isinstance(value, str):
            raise TypeError(f"the cells are numbers, so {value!r} is in none: drop the quotes")
        if kinds in ({"character"}, {"number"}) and kind == "several":
            raise TypeError(f"no cell holds {value!r}: for any of those, write *{value!r}")
        if kinds in ({"character"}, {"number"}) and kind == "test":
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
"""The default of a shift's `fill`, for which None is a value."""


def check_fill(fill: object, *, wrap: bool) -> None:
    """Refuse a shift that does not say what it leaves behind, since no default suits every use."""
    if fill is NO_FILL and not wrap:
        raise TypeError(
            "say what the shift leaves behind: fill=0 or another value, fill=None for no number, "
            "or wrap=True to wrap around"
        )
