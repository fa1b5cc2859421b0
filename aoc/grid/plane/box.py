"""A rectangle of positions."""

from collections.abc import Iterable, Iterator
from itertools import chain, repeat
from operator import index

from aoc.grid.plane.direction import ORTHOGONAL
from aoc.grid.plane.position import Pair, Position, Steps, as_int_pair, as_steps, new, positions


class Box:
    """The cells from one corner to the opposite one, both included. It iterates in reading order.

    >>> box = Box((2, 1), (0, 0))
    >>> box.area, (2, 1) in box, box.overlap(Box((2, 0), (9, 9))), box.grow().top
    (6, True, Box((2, 0), (2, 1)), -1)
    """

    __slots__ = {
        "height": "The number of its rows.",
        "left": "The x of its first column.",
        "top": "The y of its first row.",
        "width": "The number of its columns.",
    }

    def __init__(self, corner: Pair, opposite: Pair) -> None:
        x, y = as_int_pair(corner)
        far_x, far_y = as_int_pair(opposite)
        self.left, self.top = min(x, far_x), min(y, far_y)
        self.width, self.height = abs(far_x - x) + 1, abs(far_y - y) + 1

    @staticmethod
    def at(corner: Pair, width: int, height: int) -> "Box":
        """From its top-left cell and its size. With no width or no height, it is empty."""
        box = object.__new__(Box)
        box.left, box.top = as_int_pair(corner)
        box.width, box.height = (index(width), index(height)) if width > 0 < height else (0, 0)
        return box

    @staticmethod
    def around(cells: Iterable[Pair]) -> "Box":
        """The smallest box that has all the cells."""
        if not (listed := list(cells)):
            return Box.at((0, 0), 0, 0)
        as_int_pair(listed[0])  # This says what to write for a cell that is no (x, y).
        xs, ys = zip(*listed, strict=True)
        return Box((min(xs), min(ys)), (max(xs), max(ys)))

    @property
    def right(self) -> int:
        """The x of its last column."""
        return self.left + self.width - 1

    @property
    def bottom(self) -> int:
        """The y of its last row."""
        return self.top + self.height - 1

    @property
    def xs(self) -> range:
        """The x of each column."""
        return range(self.left, self.left + self.width)

    @property
    def ys(self) -> range:
        """The y of each row."""
        return range(self.top, self.top + self.height)

    @property
    def area(self) -> int:
        """The number of its cells."""
        return self.width * self.height

    @property
    def corners(self) -> list[Position]:
        """Top left, top right, bottom left and bottom right."""
        xs, ys = (self.left, self.right), (self.top, self.bottom)
        return [Position(x, y) for y in ys for x in xs] if self else []

    @property
    def border(self) -> list[Position]:
        """The outermost cells, each once, in reading order."""
        xs = self.xs
        ys = self.ys
        sides = sorted({self.left, self.right})
        cells = []
        for y in ys:
            columns = sides if self.top < y < self.bottom else xs
            cells += [Position(x, y) for x in columns]
        return cells

    def grow(self, margin: int = 1) -> "Box":
        """Larger by `margin` on every side; smaller if that is negative."""
        margin = index(margin) if self else 0
        corner = self.left - margin, self.top - margin
        return Box.at(corner, self.width + 2 * margin, self.height + 2 * margin)

    def overlap(self, other: "Box") -> "Box":
        """The cells in both. An empty box is false."""
        left, top = max(self.left, other.left), max(self.top, other.top)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Box.at((left, top), right - left + 1, bottom - top + 1)

    def neighbours(self, position: Pair, directions: Steps = ORTHOGONAL) -> list[Position]:
        """The neighbouring positions that are in the box. Pass `Direction` for all eight."""
        x, y = as_int_pair(position)
        left, top, width, height = self.left - x, self.top - y, self.width, self.height
        return [
            new(Position, (x + dx, y + dy))
            for dx, dy in as_steps(directions)
            if 0 <= dx - left < width and 0 <= dy - top < height
        ]

    def __contains__(self, item: "Pair | Box") -> bool:
        if isinstance(item, Box):
            return not item.width or (
                0 <= item.left - self.left <= self.width - item.width
                and 0 <= item.top - self.top <= self.height - item.height
            )
        x, y = as_int_pair(item)
        return 0 <= x - self.left < self.width and 0 <= y - self.top < self.height

    def __iter__(self) -> Iterator[Position]:
        return positions(chain.from_iterable(zip(self.xs, repeat(y)) for y in self.ys))

    def __len__(self) -> int:
        return self.area

    def __bool__(self) -> bool:
        return self.width > 0

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Box) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def _key(self) -> tuple[int, ...]:
        return (self.left, self.top, self.width, self.height) if self.width else ()

    def __repr__(self) -> str:
        if not self:
            return "Box.around([])"
        return f"Box({self.left, self.top}, {self.right, self.bottom})"


Slices = Box | tuple[slice, slice | int] | tuple[int, slice]


def box_for(key: object, around: Box) -> Box | None:
    """The box that a subscript means, if it is one or has a slice. Open ends reach to `around`."""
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
