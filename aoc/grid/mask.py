"""Mask, a set of cells that is stored as bits so that one operation moves or tests them all."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Set
from functools import cached_property
from itertools import repeat
from operator import and_, index, or_, xor
from typing import Self, TypeVar

from aoc.grid.bits import cell_set
from aoc.grid.bits.cell_set import CellSet, combined, from_bits, from_cells, from_rows, retyped
from aoc.grid.bits.frame import frame_of
from aoc.grid.container import Container, check_findable
from aoc.grid.plane.box import Box
from aoc.grid.plane.direction import ORTHOGONAL
from aoc.grid.plane.position import (
    Pair,
    Position,
    Steps,
    as_int_pair,
    as_steps,
    new,
    one_or_many,
)
from aoc.grid.plane.turn import Turn
from aoc.picture.canvas import check_area

U = TypeVar("U")
Cells = Iterable[Pair] | Pair
"""One position, or any number of them: a Mask, a Box, a set, a list and so on."""

_SYMBOLS = str.maketrans("01", ".#")
_SPARSE = 16
"""With fewer than one cell in this many, making each Position is quicker than a pass over all."""
_READS_BEFORE_ROWS = 64
"""Making a mask's rows takes about as long as reading this many cells from its integer."""


class Mask(CellSet, Container[bool]):
    """An immutable set of cells, on one grid shape or on the endless plane.

    It iterates in reading order. `&`, `|`, `^`, `-`, `<=` and `==` take another mask, a Box or any
    set of cells.

    >>> corners = Mask.of(3, 2, [(0, 0), (2, 1)])
    >>> print(corners | corners.shift((1, 0)))
    ##.
    ..#
    >>> len(~corners), (2, 1) in corners, corners <= {(0, 0), (2, 1), (9, 9)}
    (4, True, True)
    """

    _known_hash: int | None = None
    _reads = 0

    def __init__(self, width: int, height: int, *cells: object) -> None:
        """Create an empty mask on a grid of that size."""
        if cells:
            raise TypeError("Mask(width, height) is empty: Mask.of(width, height, cells) has cells")
        vars(self).update(vars(Mask.of(width, height, ())))

    @staticmethod
    def of(width: int, height: int, cells: Cells) -> "Mask":
        """Create a mask of the cells, or of a Box, on a grid. A cell off it raises IndexError.

        >>> print(Mask.of(4, 1, [(0, 0), (2, 0)]))
        #.#.
        """
        return from_cells(Mask, frame_of(width, height), cells)

    @staticmethod
    def endless(cells: Cells = ()) -> "Mask":
        """Create a mask on a plane with no edges, where cells can move to any position.

        >>> list(Mask.endless([(0, 0)]).shift((-1, 0), 100))
        [Position(x=-100, y=0)]
        """
        return from_cells(Mask, None, cells)

    @property
    def box(self) -> Box:  # noqa: D102
        return self._rows.box if (grid := self._grid) is None else grid.box

    # Reading.

    def _check_finite(self) -> None:
        if self._is_infinite:
            raise ValueError(
                "this mask has endlessly many cells: `&` it with a Box or another mask"
            )

    def __len__(self) -> int:
        if (frame := self._bits_frame) is None or frame.is_endless:
            self._check_finite()
        count: int = self._known_bits.bit_count() if frame else self._rows.count
        return count

    def __bool__(self) -> bool:
        return bool(self._known_bits if self._bits_frame else self._rows.rows or self._is_infinite)

    def __iter__(self) -> Iterator[Position]:
        self._check_finite()
        if (grid := self._grid) and len(self) * _SPARSE > grid.size:
            return grid.listed(self._bits)
        return self._rows.cells()

    def __contains__(self, position: Pair) -> bool:
        try:
            x, y = position
        except (TypeError, ValueError):
            x, y = as_int_pair(position)  # Raises a helpful error.
        if not type(x) is int is type(y):
            x, y = as_int_pair(position)
        if (rows := self._known_rows) is None:
            self._reads += 1
            if self._bits_frame and self._reads <= _READS_BEFORE_ROWS:
                return self._frame.has(self._known_bits, position)
            rows = self._rows
        # This repeats `RowBits.has`, since a call would add a third to the time of users' loops.
        return (x <= rows.right and rows.rows.get(y, 0) >> rows.right - x & 1) != rows.is_inverted

    def __getitem__(self, position: Pair) -> bool:
        if isinstance(position, Box):
            raise TypeError("for a mask's cells in a box, write mask & box")
        if (found := self.get(position)) is None:
            raise self._frame.off_grid(position)
        return found

    def get(self, position: Pair, default: U | None = None) -> bool | U | None:
        """Return whether the mask has the cell, or `default` if that is off the grid.

        >>> [Mask.of(2, 1, [(0, 0)]).get((x, 0)) for x in range(3)]
        [True, False, None]
        """
        is_on_grid = (grid := self._grid) is None or grid.find(position) is not None
        return position in self if is_on_grid else default

    def neighbours(self, position: Pair, directions: Steps = ORTHOGONAL) -> list[Position]:  # noqa: D102
        grid = self._grid
        if grid and directions is ORTHOGONAL and self._known_rows is not None:
            x, y = (position.x, position.y) if type(position) is Position else as_int_pair(position)
            if 0 <= x < grid.width and 0 <= y < grid.height:
                cells = grid.cells
                flags = self._flags
                stride = grid.width + 1
                at = y * stride + x
                return [cells[i] for i in (at - stride, at + 1, at + stride, at - 1) if flags[i]]
        return super().neighbours(position, directions)

    @cached_property
    def _flags(self) -> bytes:
        """Return a 0 or 1 byte for each index. Only a mask that is read often builds these."""
        frame = self._frame
        return frame.flags(self._bits, frame.box.ys) + bytes(frame.margin)

    def values(self) -> Iterator[bool]:
        """Yield True once for each of the mask's cells.

        >>> list(Mask.of(3, 1, [(0, 0), (2, 0)]).values())
        [True, True]
        """
        return repeat(True, len(self))

    def _values_in(self, box: Box) -> list[list[bool]]:
        return [[digit == "1" for digit in row] for row in self._rows.digits(box)]

    def where(self, test: Callable[[bool], object]) -> "Mask":
        """Return the cells that pass the test, which gets True for a member and False otherwise.

        >>> print(Mask.of(3, 1, [(0, 0)]).where(lambda is_member: not is_member))
        .##
        """
        inside = retyped(Mask, self) if test(True) else from_cells(Mask, self._grid, ())
        return inside | ~self if test(False) else inside

    def mask(self, *values: bool) -> "Mask":
        """Return the mask's own cells for True, and all the other cells for False.

        >>> print(Mask.of(3, 1, [(0, 0)]).mask(False))
        .##
        """
        check_findable(values, cells=lambda: [True])
        return self.where(values.__contains__)

    def _check_given(self, values: tuple[bool, ...]) -> None:
        """Accept a search with no value, which on a mask finds its own cells."""

    def _cells_with(self, values: tuple[bool, ...]) -> "Mask":
        return self.mask(*values) if values else self

    # Set operations. Each first tries the commonest case: two integers on the same frame.

    def __and__(self, other: Cells) -> "Mask":
        if (frame := self._bits_frame) and isinstance(other, Mask) and other._bits_frame is frame:
            return from_bits(Mask, frame, self._known_bits & other._known_bits)
        return combined(Mask, self, self._operand(other, clips=True), and_)

    def __or__(self, other: Cells) -> "Mask":
        if (frame := self._bits_frame) and isinstance(other, Mask) and other._bits_frame is frame:
            return from_bits(Mask, frame, self._known_bits | other._known_bits)
        return combined(Mask, self, self._operand(other), or_)

    def __xor__(self, other: Cells) -> "Mask":
        if (frame := self._bits_frame) and isinstance(other, Mask) and other._bits_frame is frame:
            return from_bits(Mask, frame, self._known_bits ^ other._known_bits)
        return combined(Mask, self, self._operand(other), xor)

    def __sub__(self, other: Cells) -> "Mask":
        if (frame := self._bits_frame) and isinstance(other, Mask) and other._bits_frame is frame:
            return from_bits(Mask, frame, _without(self._known_bits, other._known_bits))
        return combined(Mask, self, self._operand(other, clips=True), _without)

    def __rsub__(self, other: Cells) -> "Mask":
        try:
            return self._operand(other) - self
        except IndexError:  # A cell that is off the grid stays, so the result needs more room.
            return Mask.endless(other) - Mask.endless(self)

    __rand__ = __and__
    __ror__ = __or__
    __rxor__ = __xor__

    def __invert__(self) -> "Mask":
        if (frame := self._bits_frame or self._grid) is None:
            return from_rows(Mask, None, self._rows.inverted())
        return from_bits(Mask, frame, self._bits ^ frame.everywhere)

    def isdisjoint(self, other: Cells) -> bool:
        """Return whether the mask has no cell in common with `other`.

        >>> Mask.of(3, 1, [(0, 0)]).isdisjoint([(1, 0), (2, 0)])
        True
        """
        if isinstance(other, Mask) and other._bits_frame is self._bits_frame is not None:
            return not self._known_bits & other._known_bits
        return not self & other

    def _operand(self, other: Cells, clips: bool = False) -> "Mask":
        """Convert `other` to a Mask. With `clips`, cells that this mask lacks may be dropped."""
        if isinstance(other, Mask):
            return other
        _check_cells(other)
        grid = self._grid
        if clips and not isinstance(other, Box):
            other = list(filter(self.__contains__, one_or_many(other)))
        elif clips and isinstance(other, Box) and not self._is_infinite:
            other = other.overlap(grid.box if grid else self._rows.box)
        return from_cells(Mask, grid, other)

    def __le__(self, other: Cells) -> bool:
        return NotImplemented if _is_other_container(other) else not self - other

    def __ge__(self, other: Cells) -> bool:
        if _is_other_container(other):
            return NotImplemented
        if isinstance(other, Box):
            return len(self & other) == other.area
        if isinstance(other, Mask):
            return not other - self
        return all(cell in self for cell in one_or_many(other))

    def __lt__(self, other: Collection[Pair]) -> bool:
        return NotImplemented if _is_other_container(other) else self <= other and not self >= other

    def __gt__(self, other: Collection[Pair]) -> bool:
        return NotImplemented if _is_other_container(other) else self >= other and not self <= other

    def __eq__(self, other: object) -> bool:
        """Compare the cells. Masks of different grid shapes differ, so each can be a dict key."""
        if not isinstance(other, Mask):
            if not isinstance(other, Set | Box):
                return NotImplemented
            return not self._is_infinite and len(self) == len(other) and self >= other
        if other._bits_frame is self._bits_frame is not None:
            return bool(self._known_bits == other._known_bits)
        grid = self._grid
        other_grid = other._grid
        if grid and other_grid:
            return grid.key == other_grid.key and self._bits == other._bits
        return self._rows == other._rows

    def __hash__(self) -> int:
        """Return the same hash as the frozenset or the Box that equals this mask."""
        if self._known_hash is None:
            listed = ~self if self._is_infinite else self
            box = listed._rows.box
            self._known_hash = hash(box if len(listed) == box.area else frozenset(listed))
        return self._known_hash

    # Moving.

    def shift(self, direction: Pair, steps: int = 1, *, wrap: bool = False) -> "Mask":
        """Return a moved copy. Cells that leave the grid are dropped, unless `wrap` is true.

        >>> print(Mask.of(4, 1, [(0, 0), (3, 0)]).shift((1, 0), 2, wrap=True))
        .##.
        """
        if isinstance(direction, Position):
            dx, dy = direction.x, direction.y
        else:
            dx, dy = as_int_pair(direction)
        if steps != 1:
            dx, dy = dx * index(steps), dy * index(steps)
        if (frame := self._bits_frame) and not frame.is_endless:
            return from_bits(Mask, frame, frame.shifted(self._known_bits, dx, dy, wrap))
        return cell_set.shifted(Mask, self, dx, dy, wrap)

    def grow(self, margin: int | Steps = 1, directions: Steps = ORTHOGONAL) -> "Mask":
        """Return the mask plus every cell up to `margin` steps away. A negative margin shrinks it.

        With `Direction` as the directions, a rectangle grows just as a Box does. For a single step,
        the directions may stand alone, as in `grow(HEXAGONAL)`.

        >>> len(Mask.endless([(0, 0)]).grow(2)), len(Mask.endless([(0, 0)]).grow(2).grow(-1))
        (13, 5)
        """
        is_count = not isinstance(margin, Iterable)
        times = index(margin) if is_count else 1  # type: ignore[arg-type]
        steps = as_steps(directions if is_count else margin)
        if times == 1 and steps:
            return cell_set.grown(Mask, self, steps)
        mask = retyped(Mask, self)
        # An infinite mask stores the cells that it lacks, so shrinking it takes more room.
        if self._grid is None and times * (-1 if self._is_infinite else 1) > 0 and self.box:
            reach = [max(abs(step[axis]) for step in ((0, 0), *steps)) for axis in (0, 1)]
            check_area(2 * reach[0] * abs(times) + 1, 2 * reach[1] * abs(times) + 1)
        for _ in range(abs(times) if steps else 0):
            before = mask
            if times > 0:
                mask = cell_set.grown(Mask, mask, steps)
            else:
                for step in steps:
                    mask &= before.shift(step, steps=-1)
            if mask == before:
                break
        return mask

    def pad(self, margin: int) -> "Mask":
        """Return the mask on a grid that is `margin` larger on every side. Cells move by `margin`.

        >>> Mask.of(1, 1, [(0, 0)]).pad(1) == Mask.of(3, 3, [(1, 1)])
        True
        """
        box = (self._grid or self).box.grow(margin)
        return Mask.of(box.width, box.height, Mask.endless(self).shift((-box.left, -box.top)))

    def slide(self, start: Pair, step: Pair) -> Position:
        """Step from `start` while the next cell is in the mask, and return the final position.

        >>> Mask.of(5, 1, [(1, 0), (2, 0), (4, 0)]).slide((0, 0), (1, 0))
        Position(x=2, y=0)
        """
        x, y = as_int_pair(start)
        dx, dy = as_int_pair(step)
        if not (dx or dy):
            raise ValueError("a slide needs a step other than (0, 0)")
        self._check_finite()
        has = self._rows.has
        while has(x + dx, y + dy):
            x, y = x + dx, y + dy
        return new(Position, (x, y))

    def _turned(self, turn: Turn) -> Self:
        frame, [bits] = self._frame.turned([self._bits], turn)
        return from_bits(Mask, frame, bits)  # type: ignore[return-value]

    # Showing.

    def _symbols(self, box: Box) -> list[str]:
        return [row.translate(_SYMBOLS) for row in self._rows.digits(box)]

    def __str__(self) -> str:
        return "\n".join(self._symbols(self.box))

    def __repr__(self) -> str:
        count = "endlessly many" if self._is_infinite else len(self)
        grid = self._grid
        return f"<Mask of {count} cells, {f'{grid.width} x {grid.height}' if grid else 'endless'}>"


def as_mask(cells: Iterable[Pair]) -> Mask:
    """Convert a function's argument to a Mask. Plain positions give an endless mask."""
    if isinstance(cells, Mask):
        return cells
    if isinstance(cells, Mapping):
        advice = 'pass its cells, such as {p for p in it if it[p] != "#"} or it.keys()'
        raise TypeError(f"expected a set of cells, not a dict: {advice}")
    _check_cells(cells)
    return Mask.endless(cells)


def finite_floor(cells: Iterable[Pair]) -> Mask:
    """Convert a search's walkable cells to a Mask, and raise ValueError if they are infinite."""
    floor = as_mask(cells)
    floor._check_finite()
    return floor


def _check_cells(cells: object) -> None:
    """Raise TypeError unless given cells. All of a grid's positions would count, walls included."""
    if isinstance(cells, Container | str) or not isinstance(cells, Iterable):
        advice = 'pass its cells, such as grid.mask("#"), ~grid.mask("#") or it.keys()'
        raise TypeError(f"expected a set of cells, not {type(cells).__name__}: {advice}")


def _without(bits: int, removed: int) -> int:
    return bits ^ bits & removed


def _is_other_container(other: object) -> bool:
    """Return whether `other` is a container but no Mask. A Field must do its own comparison."""
    return isinstance(other, Container) and not isinstance(other, Mask)
