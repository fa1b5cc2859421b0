"""A number on each cell: reading, writing and showing them. `arithmetic.py` has the operators."""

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
    """Integers on some or all cells of a grid. Comparing it gives a Mask.

    `+`, `-`, `*`, `//`, `%` and comparisons take a number, another Field, or a Mask (as 0 and 1).
    Between two fields, they keep only the cells on which both have a number, but `+=` and its like
    leave the other cells as they were. To work on a few cells, use a box or a mask as the
    subscript, which reads or writes those cells alone. Only such a write changes a field: as for
    a number, `field += 1` makes a new one.

    `field[box]` is a piece whose cells keep their positions, and whose `box` is that box. Written
    to another box of its size, it moves there. A write skips the cells that have no number.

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
        """A field with the same number in every cell."""
        frame = frame_of(width, height)
        planes = bitplanes.constant(as_integer(number), frame.everywhere)
        return Field._of_packed(PackedNumbers(frame, frame.everywhere, planes))

    @staticmethod
    def of(source: Container[Any] | Mapping[Any, int]) -> "Field":
        """The numbers of a grid or a dict of cells, or a Mask as 0 and 1. None is no number.

        A dict gives an endless field. A Counter has 0 on all other cells, and any other no number.
        """
        if isinstance(source, Mapping):
            source = SparseGrid(0 if isinstance(source, Counter) else None, source)
        return Field._of_container(checked_container(source))

    @property
    def cells(self) -> Mask:
        """The cells that have a number."""
        return from_bits(Mask, self._packed.frame, self._packed.cells)

    @property
    def _listed(self) -> Mask:
        """The same or, where endlessly many cells have one number, only the others."""
        return from_bits(Mask, self._packed.frame, self._packed.listed)

    @property
    def _grid(self) -> Frame | None:
        frame = self._stored.frame
        return None if frame.is_endless else frame

    @property
    def box(self) -> Box:
        """The field's grid, the box that it was cut from or else the box round its cells."""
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

    def values(self) -> Iterator[int]:
        """The numbers, in reading order."""
        return self._packed.values()

    def get(self, position: Pair, default: U | None = None) -> int | U | None:
        """The cell's number, or `default` if it has none."""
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
        """The cells that a subscript means, unless it is a single position."""
        if isinstance(key, Mask):
            shared_grid(self._grid, key._grid)
            return key
        if type(key) is tuple and slice not in map(type, key):
            return None
        box = key if isinstance(key, Box) else box_for(key, self.box)
        if box is not None and (grid := self._grid) and box not in grid.box:
            raise grid.off_grid(box)
        return box

    def _packed_place(self, place: Mask | Box) -> PackedNumbers:
        """A 0 on those of the place's cells that are on the field's grid or plane."""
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
                grid.index(cell)
            self._writes[cell] = as_integer(value)
        else:
            self._write(place, value)
        own = self._slice_box
        if own is not None and not (cell in own if place is None else self._listed <= own):
            self._slice_box = None  # The piece has outgrown its box.

    def _write(self, place: Mask | Box, value: Any) -> None:
        grid = self._grid
        if isinstance(place, Mask) and grid and place._grid is None:
            place = from_cells(Mask, grid, place)  # This refuses a cell that is off the grid.
        written = self._packed_place(place)
        if isinstance(value, Container):
            written = self._lined_up(Field.of(value), place).only_on(written)
        else:
            written = written.constant(as_integer(value))
        self._stored = self._packed.overlaid(written.carried(grid) if grid else written)

    def _lined_up(self, source: "Field", place: Mask | Box) -> PackedNumbers:
        """A piece or a smaller grid is moved to the box. Anything else is matched by position."""
        grid = self._grid
        own = source._grid
        is_same_grid = (grid and grid.key) == (own and own.key)
        if not isinstance(place, Box) or (
            source._slice_box is None and (is_same_grid or own is None)
        ):
            shared_grid(grid, own)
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
        """A field that can be written to without changing this one."""
        return self._with(self._packed)

    __copy__ = copy

    def clip(self, least: int | None = None, most: int | None = None) -> "Field":
        """With each number brought within the limits."""
        clipped = self.copy()
        if least is not None:
            clipped[self < least] = least
        if most is not None:
            clipped[self > most] = most
        return clipped

    def snapshot(self) -> Hashable:
        """The numbers as a hashable value, which `==` compares as a whole."""
        return self._packed.canonical()

    # Moving.

    def shift(
        self, direction: Pair, steps: int = 1, *, wrap: bool = False, fill: int | None = NO_FILL
    ) -> "Field":
        """Move every number, as `Mask.shift` moves cells. Give a `fill`, or else `wrap=True`.

        The edge that the numbers leave gets `fill`. With `fill=None` it has no number, so a sum
        drops those cells. A piece stays within its box, but with `fill=None` it moves across
        its grid. On the endless plane no number is lost, and a background takes `fill`'s place.

        >>> heights = Field.filled(3, 1, 7)
        >>> heights.shift((1, 0), fill=0).rows(), heights.shift((1, 0), fill=None).rows()
        ([[0, 7, 7]], [[None, 7, 7]])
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
            behind = from_cells(Mask, self._grid, self.box) - self.box.shift(step)
            moved = moved.overlaid(packed_mask(behind).constant(as_integer(fill)))
        return self._with(moved.only_on(self._packed_place(box)) if box else moved)

    def _stays_in_box(self, step: Position) -> bool:
        """Return whether all that leaves a piece's box leaves the grid, as from a whole row."""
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
        """Numbers beyond 0 to 9 are scaled to those, which a picture shows as brightness."""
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
