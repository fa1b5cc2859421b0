"""Field, an integer on each cell. Its operators are in `arithmetic.py`."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from operator import index
from typing import Any, Self, TypeVar, overload

from aoc.grid.arithmetic import Arithmetic, packed_mask
from aoc.grid.bits import bitplanes
from aoc.grid.bits.bitplanes import as_integer
from aoc.grid.bits.cell_set import from_bits, from_cells
from aoc.grid.bits.frame import Frame, frame_of, shared_grid, window_on
from aoc.grid.bits.packed_numbers import PackedNumbers
from aoc.grid.container import NO_FILL, Container, check_fill, checked_container
from aoc.grid.mask import Mask
from aoc.grid.plane.box import Box, Slices, box_for
from aoc.grid.plane.position import Pair, Position, as_int_pair
from aoc.grid.plane.turn import Turn
from aoc.grid.sparse import SparseGrid
from aoc.grid.text import join_rows
from aoc.picture.canvas import check_area
from aoc.search import Unreachable

U = TypeVar("U")
Place = Mask | Slices


class Field(Arithmetic):
    """Integers on some or all cells of a grid. Comparing a field gives a Mask.

    `+`, `-`, `*`, `//`, `%` and comparisons take a number, another Field, or a Mask (as 0 and 1).
    Between two fields, they keep only the cells on which both have a number, but `+=` and the like
    leave the other cells as they were. To read or write only some cells, use a box or a mask as the
    subscript. Only a write to a subscript changes a field: `field += 1` makes a new one.

    `field[box]` is a slice: its cells keep their positions, and its `box` is that box. Written to
    another box of the same size, a slice moves there. A write skips the cells that have no number.

    >>> field = Field.filled(4, 2, 1)
    >>> field[1:3, 0] += 2
    >>> field[:, 1] = field[:, 0] * 2
    >>> field.rows(), field.sum(), len(field == 3)
    ([[1, 3, 3, 1], [2, 6, 6, 2]], 24, 2)
    """

    def __init__(self, *_: object) -> None:
        raise TypeError("write Field.of(grid), or Field.filled(width, height, number)")

    @staticmethod
    def filled(width: int, height: int, number: int = 0) -> "Field":
        """Create a field with the same number in every cell.

        >>> Field.filled(3, 1, 7).rows()
        [[7, 7, 7]]
        """
        frame = frame_of(width, height)
        planes = bitplanes.constant(as_integer(number), frame.everywhere)
        return Field._of_packed(PackedNumbers(frame, frame.everywhere, planes))

    @staticmethod
    def of(source: Container[Any] | Mapping[Any, int]) -> "Field":
        """Create a field from a grid, a dict of cells, or a Mask (as 0 and 1). None is no number.

        A dict gives an endless field. Its other cells have no number, but hold 0 for a Counter.

        >>> Field.of({(0, 0): 5, (2, 0): 7}).rows()
        [[5, None, 7]]
        """
        if isinstance(source, Mapping):
            source = SparseGrid(0 if isinstance(source, Counter) else None, source)
        return Field._of_container(checked_container(source))

    @property
    def cells(self) -> Mask:
        """Return a Mask of the cells that have a number."""
        return from_bits(Mask, self._packed.frame, self._packed.cells)

    @property
    def _listed(self) -> Mask:
        """Return the cells that iteration visits: those with a number other than the background."""
        return from_bits(Mask, self._packed.frame, self._packed.listed)

    @property
    def _grid(self) -> Frame | None:
        frame = self._stored.frame
        return None if frame.is_endless else frame

    @property
    def box(self) -> Box:
        """Return a slice's own box, or else the grid, or else the bounding box of the cells."""
        if self._slice_box is not None:
            return self._slice_box
        return (self._grid or self._listed).box

    # Reading.

    def __len__(self) -> int:
        return self._packed.listed.bit_count()

    def __iter__(self) -> Iterator[Position]:
        return iter(self._listed)

    def __contains__(self, position: Pair) -> bool:
        return self._number_at(position) is not None

    def values(self) -> Iterator[int]:  # noqa: D102
        return self._packed.values()

    def get(self, position: Pair, default: U | None = None) -> int | U | None:
        """Return the number at `position`, or `default` if that cell has none.

        >>> Field.filled(2, 1, 7).get((1, 0)), Field.filled(2, 1, 7).get((5, 0), -1)
        (7, -1)
        """
        number = self._number_at(position)
        return default if number is None else number

    def _number_at(self, position: Pair) -> int | None:
        x, y = (position.x, position.y) if type(position) is Position else as_int_pair(position)
        if self._writes and (number := self._writes.get((x, y))) is not None:
            return number
        return self._stored.get(x, y)

    @overload
    def __getitem__(self, key: Pair) -> int: ...

    @overload
    def __getitem__(self, key: Place) -> "Field": ...

    def __getitem__(self, key: Any) -> Any:
        if type(key) is not Position and (place := self._place(key)) is not None:
            box = place if isinstance(place, Box) else self._slice_box
            return Field._of_packed(self._packed.only_on(self._packed_place(place)), box)
        if (number := self._number_at(key)) is None:
            cell = as_int_pair(key)
            raise Unreachable(f"{cell} has no number: it is unreachable or off the grid")
        return number

    def _place(self, key: object) -> Mask | Box | None:
        """Return the Mask or Box that a subscript selects, or None for a single position."""
        if isinstance(key, Mask):
            shared_grid(self._grid, key._grid)  # Raises if the shapes differ.
            return key
        if type(key) is tuple and slice not in map(type, key):
            return None
        box = key if isinstance(key, Box) else box_for(key, self.box)
        if box is not None and (grid := self._grid) and box not in grid.box:
            raise grid.off_grid(box)
        return box

    def _packed_place(self, place: Mask | Box) -> PackedNumbers:
        """Return numbers with a 0 on each cell of `place` that is on the field's grid or plane."""
        grid = self._grid
        if isinstance(place, Box):
            return packed_mask(from_cells(Mask, grid, place))
        return packed_mask(place).carried(grid) if grid else packed_mask(place)

    def _values_in(self, box: Box) -> list[list[Any]]:
        check_area(box.width, box.height)
        return self._packed.rows_in(box)

    # Writing.

    def __setitem__(self, key: Pair | Place, value: "Container[Any] | int") -> None:
        place = None if type(key) is Position else self._place(key)
        if place is None:
            cell = as_int_pair(key)
            if grid := self._grid:
                grid.index(cell)  # Raises for a cell that is off the grid.
            self._writes[cell] = as_integer(value)
        else:
            self._write(place, value)
        box = self._slice_box
        if box is not None and not (cell in box if place is None else self._listed <= box):
            self._slice_box = None  # The slice has outgrown its box.

    def _write(self, place: Mask | Box, value: Any) -> None:
        grid = self._grid
        if isinstance(place, Mask) and grid and place._grid is None:
            place = from_cells(Mask, grid, place)  # Raises for a cell that is off the grid.
        written = self._packed_place(place)
        if isinstance(value, Container):
            written = self._lined_up(Field.of(value), place).only_on(written)
        else:
            written = written.constant(as_integer(value))
        self._stored = self._packed.overlaid(written.carried(grid) if grid else written)

    def _lined_up(self, source: "Field", place: Mask | Box) -> PackedNumbers:
        """Return the numbers of `source`, aligned for a write to `place`.

        A slice or a grid of another shape moves to the box. Anything else keeps its positions.
        """
        grid = self._grid
        source_grid = source._grid
        is_same_grid = (grid and grid.key) == (source_grid and source_grid.key)
        if not isinstance(place, Box) or (
            source._slice_box is None and (is_same_grid or source_grid is None)
        ):
            shared_grid(grid, source_grid)  # Raises if the shapes differ.
            return source._packed
        box = source.box
        if (box.width, box.height) != (place.width, place.height):
            sizes = f"{box.width} x {box.height} cells does not fit {place.width} x {place.height}"
            raise ValueError(f"a slice of {sizes}")
        dx, dy = place.left - box.left, place.top - box.top
        packed = source._packed if is_same_grid else source._packed.carried(window_on(box))
        moved = packed.shifted(dx, dy, wrap=False) if dx or dy else packed
        return moved.carried(grid) if grid else moved

    def copy(self) -> "Field":
        """Return a copy, which can be written to without changing this field.

        >>> Field.filled(2, 1, 7).copy().rows()
        [[7, 7]]
        """
        return self._with(self._packed)

    __copy__ = copy

    def clip(self, least: int | None = None, most: int | None = None) -> "Field":
        """Return a copy with lower numbers raised to `least`, and higher ones lowered to `most`.

        >>> Field.of({(0, 0): -4, (1, 0): 5, (2, 0): 12}).clip(0, 9).rows()
        [[0, 5, 9]]
        """
        clipped = self.copy()
        if least is not None:
            clipped[self < least] = least
        if most is not None:
            clipped[self > most] = most
        return clipped

    def snapshot(self) -> Hashable:
        """Return the numbers as a hashable value, for comparing whole fields or as a dict's key.

        >>> (Field.filled(2, 1, 3) + 4).snapshot() == Field.filled(2, 1, 7).snapshot()
        True
        """
        return self._packed.canonical()

    # Moving.

    def shift(
        self, direction: Pair, steps: int = 1, *, wrap: bool = False, fill: int | None = NO_FILL
    ) -> "Field":
        """Return a copy with every number moved. Give a `fill`, or else `wrap=True`.

        On a grid, numbers that cross the edge are dropped, or with `wrap=True` come back on the
        opposite side. The vacated cells get `fill`. With `fill=None` they have no number, so adding
        the result to another field drops those cells.

        >>> heights = Field.filled(3, 1, 7)
        >>> heights.shift((1, 0), fill=0).rows(), heights.shift((1, 0), fill=None).rows()
        ([[0, 7, 7]], [[None, 7, 7]])

        A slice, `field[box]`, shifts in the same way within its box. With `fill=None`, its numbers
        can leave the box and move across the whole grid or plane.

        The endless plane has no edge, so no number is dropped, and only a slice can wrap. The
        vacated part of the old `box` gets `fill`. But a field made from a Counter or a SparseGrid
        may have a background, a number on every other cell. Then the vacated cells get the
        background, and `fill` is required but ignored.

        >>> dict(Field.of({(0, 0): 7}).shift((1, 0), fill=9))
        {Position(x=0, y=0): 9, Position(x=1, y=0): 7}
        >>> moved = Field.of(SparseGrid(0, {(0, 0): 7})).shift((1, 0), fill=9)
        >>> moved[0, 0], moved[1, 0]
        (0, 7)
        """
        check_fill(fill, wrap=wrap)
        step = Position(*as_int_pair(direction)) * index(steps)
        box = self._slice_box
        if wrap and box:
            return self._with(self._packed.wrapped_in(self._packed_place(box), box, *step))
        moved = self._packed.shifted(step.x, step.y, wrap=wrap)
        if wrap or fill is None:
            return Field._of_packed(moved, box if self._stays_in_box(step) else None)
        if moved.background is None:
            vacated = from_cells(Mask, self._grid, self.box) - self.box.shift(step)
            moved = moved.overlaid(packed_mask(vacated).constant(as_integer(fill)))
        return self._with(moved.only_on(self._packed_place(box)) if box else moved)

    def _stays_in_box(self, step: Position) -> bool:
        """Return whether every cell that a shift takes out of the slice also leaves the grid."""
        box = self._slice_box
        grid = self._grid
        return bool(box and grid and (box.shift(step) & grid.box) in box)

    def _turned(self, turn: Turn) -> Self:
        box = self._slice_box
        if box is not None:
            grid = self._grid.box if self._grid else None
            box = Box.around(turn.on_grid(corner, grid) for corner in box.corners)
        return self._of_packed(self._packed.turned(turn), box)

    # Showing.

    def _symbols(self, box: Box) -> list[str]:
        """Return the box as rows of numbers scaled to 0-9, which a picture shows as brightness."""
        rows = self._values_in(box)
        numbers = {0, 9, *(number for row in rows for number in row if number is not None)}
        least = min(numbers)
        most = max(numbers)
        return [
            "".join(["." if n is None else str((n - least) * 9 // (most - least)) for n in row])
            for row in rows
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
        suffix = "" if self._slice_box is None else f", a slice at {self._slice_box!r}"
        return f"<Field on {self.cells!r}{suffix}>"
