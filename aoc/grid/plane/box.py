"""A rectangle of positions."""

from collections.abc import Iterable, Iterator
from itertools import chain, repeat
from operator import index

from aoc.grid.plane.direction import ORTHOGONAL
from aoc.grid.plane.position import Pair, Position, Steps, as_int_pair, as_steps, new, positions

_MOST_HASHED_CELLS = 1024
"""A box equals a mask, which equals a frozenset, so all three must hash as the frozenset does. That
takes a step for each cell, and a box can have billions, so a larger one is hashed by its edges."""


class Box:
    """A rectangle of cells that includes both of its corners. It iterates in reading order.

    >>> box = Box((2, 1), (0, 0))
    >>> box.area, (2, 1) in box, box & Box((2, 0), (9, 9)), box.right, box.ys
    (6, True, Box((2, 0), (2, 1)), 2, range(0, 2))
    """

    __slots__ = ("_bottom", "_height", "_left", "_right", "_top", "_width")

    def __init__(self, corner: Pair, opposite: Pair) -> None:
        x, y = as_int_pair(corner)
        far_x, far_y = as_int_pair(opposite)
        self._left, self._right = (x, far_x) if x < far_x else (far_x, x)
        self._top, self._bottom = (y, far_y) if y < far_y else (far_y, y)
        self._width = self._right - self._left + 1
        self._height = self._bottom - self._top + 1

    @staticmethod
    def at(corner: Pair, width: int, height: int) -> "Box":
        """Return the box with this top-left cell and size. A width or height of 0 makes it empty.

        >>> Box.at((1, 1), 3, 2)
        Box((1, 1), (3, 2))
        """
        box = object.__new__(Box)
        box._left, box._top = as_int_pair(corner)
        box._width, box._height = (index(width), index(height)) if width > 0 < height else (0, 0)
        box._right = box._left + box._width - 1
        box._bottom = box._top + box._height - 1
        return box

    @staticmethod
    def around(cells: Iterable[Pair]) -> "Box":
        """Return the smallest box that contains all the cells.

        >>> Box.around([(4, 0), (1, 2), (2, 5)])
        Box((1, 0), (4, 5))
        """
        if not (listed := list(cells)):
            return _EMPTY
        as_int_pair(listed[0])  # This raises a helpful error if the cells are not (x, y) pairs.
        xs, ys = zip(*listed, strict=True)
        return Box((min(xs), min(ys)), (max(xs), max(ys)))

    @property
    def left(self) -> int:
        """Return the x of the first column."""
        return self._left

    @property
    def top(self) -> int:
        """Return the y of the first row."""
        return self._top

    @property
    def right(self) -> int:
        """Return the x of the last column."""
        return self._right

    @property
    def bottom(self) -> int:
        """Return the y of the last row."""
        return self._bottom

    @property
    def width(self) -> int:
        """Return the number of columns."""
        return self._width

    @property
    def height(self) -> int:
        """Return the number of rows."""
        return self._height

    @property
    def xs(self) -> range:
        """Return the x of each column."""
        return range(self._left, self._left + self._width)

    @property
    def ys(self) -> range:
        """Return the y of each row."""
        return range(self._top, self._top + self._height)

    @property
    def area(self) -> int:
        """Return the number of cells."""
        return self._width * self._height

    @property
    def corners(self) -> list[Position]:
        """Return the top-left, top-right, bottom-left and bottom-right cells."""
        xs, ys = (self._left, self._right), (self._top, self._bottom)
        return [Position(x, y) for y in ys for x in xs] if self else []

    @property
    def border(self) -> list[Position]:
        """Return the outermost cells, each once, in reading order."""
        sides = sorted({self._left, self._right})
        cells = []
        for y in self.ys:
            columns = sides if self._top < y < self._bottom else self.xs
            cells += [Position(x, y) for x in columns]
        return cells

    def grow(self, margin: int = 1) -> "Box":
        """Return a box that is larger by `margin` on every side, or smaller if that is negative.

        >>> Box((0, 0), (4, 4)).grow(-1)
        Box((1, 1), (3, 3))
        """
        margin = index(margin) if self else 0
        corner = self._left - margin, self._top - margin
        return Box.at(corner, self._width + 2 * margin, self._height + 2 * margin)

    def shift(self, direction: Pair, steps: int = 1) -> "Box":
        """Return the box moved by `steps` times the direction.

        >>> Box((0, 0), (1, 1)).shift((1, 0), 5)
        Box((5, 0), (6, 1))
        """
        dx, dy = as_int_pair(direction)
        corner = self._left + dx * index(steps), self._top + dy * index(steps)
        return Box.at(corner, self._width, self._height)

    def isdisjoint(self, other: Iterable[Pair]) -> bool:
        """Return whether the box shares no cell with another box or collection of cells.

        >>> Box((0, 0), (2, 2)).isdisjoint([(3, 0), (0, 3)])
        True
        """
        if not isinstance(other, Box):
            return not any(map(self.__contains__, other))
        return (
            other._right < self._left
            or self._right < other._left
            or other._bottom < self._top
            or self._bottom < other._top
            or not (self._width and other._width)
        )

    def overlap(self, other: "Box") -> "Box":
        """Return the box of the cells in both boxes, as `&` does. An empty box is false.

        >>> Box((0, 0), (2, 2)).overlap(Box((1, 1), (9, 9)))
        Box((1, 1), (2, 2))
        """
        if self.isdisjoint(other):
            return _EMPTY
        left, top = max(self._left, other._left), max(self._top, other._top)
        return Box((left, top), (min(self._right, other._right), min(self._bottom, other._bottom)))

    def __and__(self, other: "Box") -> "Box":
        return self.overlap(other) if isinstance(other, Box) else NotImplemented

    def neighbours(self, position: Pair, directions: Steps = ORTHOGONAL) -> list[Position]:
        """Return a position's neighbours that are in the box. Pass `Direction` for all eight.

        >>> Box((0, 0), (2, 2)).neighbours((0, 0))
        [Position(x=1, y=0), Position(x=0, y=1)]
        """
        x, y = as_int_pair(position)
        left, top, width, height = self._left - x, self._top - y, self._width, self._height
        return [
            new(Position, (x + dx, y + dy))
            for dx, dy in as_steps(directions)
            if 0 <= dx - left < width and 0 <= dy - top < height
        ]

    def __contains__(self, item: "Pair | Box") -> bool:
        if isinstance(item, Box):
            return not item._width or (
                self._left <= item._left <= item._right <= self._right
                and self._top <= item._top <= item._bottom <= self._bottom
            )
        x, y = (item.x, item.y) if type(item) is Position else as_int_pair(item)
        return self._left <= x <= self._right and self._top <= y <= self._bottom

    def __iter__(self) -> Iterator[Position]:
        return positions(chain.from_iterable(zip(self.xs, repeat(y)) for y in self.ys))

    def __len__(self) -> int:
        return self.area

    def __bool__(self) -> bool:
        return self._width > 0

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Box) else NotImplemented

    def __hash__(self) -> int:
        return hash(frozenset(self) if self.area <= _MOST_HASHED_CELLS else self._key())

    def _key(self) -> tuple[int, ...]:
        return (self._left, self._top, self._width, self._height) if self._width else ()

    def __repr__(self) -> str:
        if not self:
            return "Box.around([])"
        return f"Box({self._left, self._top}, {self._right, self._bottom})"


_EMPTY = Box.at((0, 0), 0, 0)

Slices = Box | tuple[slice, slice | int] | tuple[int, slice]


def box_for(key: object, around: Box) -> Box | None:
    """Return the box that a subscript selects, or None if it is not a Box and has no slice.

    A slice with an open end reaches to that edge of `around`.
    """
    if isinstance(key, Box):
        return key
    if not (isinstance(key, tuple) and len(key) == 2 and slice in map(type, key)):
        return None
    xs, ys = _span(key[0], around.xs), _span(key[1], around.ys)
    if xs.start > xs.stop or ys.start > ys.stop:
        raise IndexError("a slice never wraps: to drop the border, write grid[grid.box.grow(-1)]")
    return Box.at((xs.start, ys.start), len(xs), len(ys))


def _span(key: slice | int, whole_span: range) -> range:
    if not isinstance(key, slice):
        return range(key, index(key) + 1)
    if key.step not in (None, 1):
        raise IndexError("a slice of a grid has no step: see flip_left_right and from_function")
    start = whole_span.start if key.start is None else key.start
    return range(start, whole_span.stop if key.stop is None else key.stop)
