"""A number on each cell: reading, writing and showing them. `arithmetic.py` has the operators."""

from collections.abc import Iterator
from typing import Any, Self, TypeVar, overload

from aoc.grid.arithmetic import Arithmetic, as_integer, packed_mask, packed_of
from aoc.grid.bits.bitplanes import plane_count
from aoc.grid.bits.cell_set import from_bits, from_cells
from aoc.grid.bits.frame import Frame, check_has_edges, frame_of, shared_grid
from aoc.grid.bits.packed_numbers import PackedNumbers
from aoc.grid.container import Container
from aoc.grid.mask import Mask
from aoc.grid.plane.box import Box, Slices, box_for
from aoc.grid.plane.position import Pair, Position, as_int_pair, reading_order
from aoc.grid.plane.turn import Turn
from aoc.grid.text import join_rows
from aoc.picture.canvas import check_area
from aoc.search import Unreachable

U = TypeVar("U")
Place = Mask | Slices


class Field(Arithmetic):
    """Integers on some or all cells of a grid. Comparing it gives a Mask.

    `+`, `-`, `*`, `//`, `%` and comparisons take a number, another Field, or a Mask (as 0 and 1).
    They work on every cell. To work on a few, use a box or a mask as the subscript, which reads or
    writes those cells alone.

    `field[box]` is a piece whose cells keep their positions, and whose `box` is that box. Written
    to another box of its size, it moves there.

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
        return Field._of_packed(PackedNumbers(frame, frame.everywhere).constant(as_integer(number)))

    @staticmethod
    def of(source: Container[Any]) -> "Field":
        """The numbers of a Grid or a SparseGrid, or a Mask as 0 and 1. None is no number."""
        return source.copy() if isinstance(source, Field) else Field._of_packed(packed_of(source))

    @property
    def cells(self) -> Mask:
        """The cells that have a number."""
        return self._store.masks()[0]

    @property
    def _listed(self) -> Mask:
        return self._store.masks()[1]

    @property
    def box(self) -> Box:
        """The field's grid, the box that it was cut from or else the box round its cells."""
        if self._source_box is not None:
            return self._source_box
        return (self._store.grid or self._listed).box

    # Reading.

    def __len__(self) -> int:
        return len(self._listed if self._store.packed else self._store.loose)

    def __iter__(self) -> Iterator[Position]:
        return iter(self._listed)

    def __contains__(self, position: Pair) -> bool:
        if type(position) is Position:
            return self._store.get(position.x, position.y) is not None
        return self._store.get(*as_int_pair(position)) is not None

    def values(self) -> Iterator[int]:
        """The numbers, in reading order."""
        store = self._store.for_each_cell()
        if store.packed:
            return iter(store.whole().values())
        return iter([store.loose[cell] for cell in sorted(store.loose, key=reading_order)])

    def get(self, position: Pair, default: U | None = None) -> int | U | None:
        """The cell's number, or `default` if it has none."""
        number = self._store.get(*as_int_pair(position))
        return default if number is None else number

    @overload
    def __getitem__(self, key: Pair) -> int: ...

    @overload
    def __getitem__(self, key: Place) -> "Field": ...

    def __getitem__(self, key: Any) -> Any:
        if type(key) is Position:
            number = self._store.get(key.x, key.y)
        elif (place := self._place(key)) is not None:
            return self._piece(place)
        else:
            number = self.get(key)
        if number is None:
            cell = as_int_pair(key)
            raise Unreachable(f"{cell} has no number: it is unreachable or off the grid")
        return number

    def _place(self, key: object) -> Mask | Box | None:
        """The cells that a subscript means, unless it is a single position."""
        if isinstance(key, Mask):
            shared_grid(self._store.grid, key._grid)
            return key
        if type(key) is tuple and slice not in map(type, key):
            return None
        box = key if isinstance(key, Box) else box_for(key, self.box)
        if box is not None and (grid := self._store.grid) and box not in grid.box:
            raise grid.off_grid(box)
        return box

    def _piece(self, place: Mask | Box) -> "Field":
        store = self._store
        source_box = place if isinstance(place, Box) else self._source_box
        if store.is_few(place):
            return Field._of_numbers(store.grid, store.read(place), source_box)
        if store.packed is None:
            inside = {cell: number for cell, number in store.loose.items() if cell in place}
            return Field._of_numbers(store.grid, inside, source_box)
        return Field._of_packed(store.whole().only_on(self._packed_place(place)), source_box)

    def _packed_place(self, place: Mask | Box) -> PackedNumbers:
        grid = self._store.grid
        if isinstance(place, Box) or (grid and place._is_endless):
            place = from_cells(Mask, grid, place if isinstance(place, Box) else place & grid.box)  # type: ignore[union-attr]
        return packed_mask(place)

    def _values_in(self, box: Box) -> list[list[Any]]:
        store = self._store
        if store.packed and store.grid and box == store.grid.box:
            return store.whole().rows()
        check_area(box.width, box.height)
        get = store.get
        xs = box.xs
        return [[get(x, y) for x in xs] for y in box.ys]

    # Writing.

    def __setitem__(self, key: Pair | Place, value: "Container[Any] | int") -> None:
        store = self._store
        place = None if type(key) is Position else self._place(key)
        if place is None:
            cell = as_int_pair(key)
            if store.grid:
                store.grid.index(cell)
            store.write({cell: as_integer(value)})
        else:
            self._write(place, value)
        if self._source_box is not None and not (
            cell in self._source_box if place is None else self._listed <= self._source_box
        ):
            self._source_box = None  # The piece has outgrown the box that it was cut from.

    def _write(self, place: Mask | Box, value: Any) -> None:
        store = self._store
        if isinstance(place, Mask) and store.grid and place._is_endless:
            place = from_cells(Mask, store.grid, place)
        if not isinstance(value, Container):
            if store.is_few(place):
                return store.write(dict.fromkeys(place, as_integer(value)))
            written = self._packed_place(place).constant(as_integer(value))
        else:
            source = self._lined_up(value if isinstance(value, Field) else Field.of(value), place)
            piece = source if source._source_box == place else source._piece(place)
            if piece._store.packed is None:
                return store.write(piece._store.loose)
            written = piece._store.whole()
        store.overlay(written)

    def _lined_up(self, source: "Field", place: Mask | Box) -> "Field":
        """A piece or a smaller grid is moved to the box. Anything else is matched by position."""
        grid = self._store.grid
        own = source._store.grid
        is_same_grid = (grid and grid.key) == (own and own.key)
        if not isinstance(place, Box) or (
            source._source_box is None and (is_same_grid or own is None)
        ):
            shared_grid(grid, own)
            return source
        box = source.box
        if (box.width, box.height) != (place.width, place.height):
            sizes = f"{box.width} x {box.height} cells does not fit {place.width} x {place.height}"
            raise ValueError(f"a piece of {sizes}")
        dx, dy = place.left - box.left, place.top - box.top
        if is_same_grid:
            return source.shift((dx, dy)) if dx or dy else source
        return Field._of_numbers(grid, {(x + dx, y + dy): n for (x, y), n in source.items()}, place)

    def copy(self) -> "Field":
        """A field that can be written to without changing this one."""
        if self._store.packed is None:
            return Field._of_numbers(self._store.grid, self._store.loose.copy(), self._source_box)
        return Field._of_packed(self._store.whole(), self._source_box)

    __copy__ = copy

    def clip(self, least: int | None = None, most: int | None = None) -> "Field":
        """With each number brought within the limits."""
        clipped = self.copy()
        if least is not None:
            clipped[self < least] = least
        if most is not None:
            clipped[self > most] = most
        return clipped

    def snapshot(self) -> tuple[Mask, ...]:
        """The numbers as a hashable value, which `==` compares as a whole."""
        if self._store.packed is None:
            numbers = self._store.loose
            planes = (
                [cell for cell, number in numbers.items() if number >> bit & 1]
                for bit in range(plane_count(numbers.values()))
            )
            return tuple(from_cells(Mask, self._grid, cells) for cells in [numbers, *planes])
        packed = self._store.whole()
        return tuple(from_bits(Mask, packed.frame, bits) for bits in packed.canonical())

    # Moving.

    def shift(self, direction: Pair, steps: int = 1, *, wrap: bool = False) -> "Field":
        """Every number moved, as by `Mask.shift`."""
        dx, dy = as_int_pair(Position(*direction) * steps)
        store = self._store
        if store.packed:
            return Field._of_packed(store.whole().shifted(dx, dy, wrap))
        moved = {(x + dx, y + dy): number for (x, y), number in store.loose.items()}
        if (grid := store.grid) is None:
            check_has_edges(wrap)
        elif wrap:
            moved = {(x % grid.width, y % grid.height): n for (x, y), n in moved.items()}
        else:
            moved = {cell: number for cell, number in moved.items() if cell in grid.box}
        return Field._of_numbers(grid, moved)

    def _turned(self, turn: Turn) -> Self:
        store = self._store.for_each_cell()
        source_box = self._source_box
        box = store.grid.box if store.grid else None
        if source_box is not None:
            source_box = Box.around(turn.on_grid(corner, box) for corner in source_box.corners)
        if store.packed:
            return self._of_packed(store.whole().turned(turn), source_box)
        grid = frame_of(box.height, box.width) if box and turn.transposes else store.grid
        numbers = {turn.on_grid(cell, box): number for cell, number in store.loose.items()}
        return self._of_numbers(grid, numbers, source_box)

    # Showing.

    @property
    def _grid(self) -> Frame | None:
        return self._store.grid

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
        return f"<Field on {self.cells!r}>"
