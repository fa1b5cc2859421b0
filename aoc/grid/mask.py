"""A set of cells held as one integer, so that one operation moves or tests them all.

Written in binary, the integer reads like the grid: row after row from the top left, with a zero
guard bit after each row. Cell (x, y) is digit number `y * (width + 1) + x`, its "index".
"""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache

from aoc.grid.direction import ORTHOGONAL
from aoc.grid.position import Pair, Position, new
from aoc.picture import Picture, Rest


class Mask:
    """An immutable set of cells of one grid shape. It iterates in reading order.

    >>> corners = Mask.of(3, 2, [(0, 0), (2, 1)])
    >>> print(corners | corners.shift((1, 0)))
    ##.
    ..#
    >>> len(~corners), (2, 1) in corners
    (4, True)
    """

    def __init__(self, width: int, height: int, bits: int = 0) -> None:
        self.width = width
        self.height = height
        self.bits = bits

    @staticmethod
    def of(width: int, height: int, cells: Iterable[Pair]) -> "Mask":
        """The mask of the given cells. One that is off the grid raises IndexError."""
        return Mask(width, height, bits_at(width, height, indexes_of(width, height, cells)))

    @cached_property
    def digits(self) -> str:
        """The integer in binary. Reading one bit of the integer itself would copy all of it."""
        return f"{self.bits:0{(self.width + 1) * self.height}b}"

    def __len__(self) -> int:
        return self.bits.bit_count()

    def __bool__(self) -> bool:
        return bool(self.bits)

    def __contains__(self, position: Pair) -> bool:
        x, y = position
        width = self.width
        return 0 <= x < width and 0 <= y < self.height and self.digits[y * width + y + x] == "1"

    def __iter__(self) -> Iterator[Position]:
        find, stride, index = self.digits.find, self.width + 1, -1
        while (index := find("1", index + 1)) >= 0:
            yield new(Position, (index % stride, index // stride))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Mask):
            return NotImplemented
        return (self.width, self.height, self.bits) == (other.width, other.height, other.bits)

    def __hash__(self) -> int:
        return hash(self.bits)

    def __and__(self, other: "Mask") -> "Mask":
        return Mask(self.width, self.height, self.bits & self._bits_of(other))

    def __or__(self, other: "Mask") -> "Mask":
        return Mask(self.width, self.height, self.bits | self._bits_of(other))

    def __xor__(self, other: "Mask") -> "Mask":
        return Mask(self.width, self.height, self.bits ^ self._bits_of(other))

    def __sub__(self, other: "Mask") -> "Mask":
        return Mask(self.width, self.height, self.bits ^ self.bits & self._bits_of(other))

    def __invert__(self) -> "Mask":
        return Mask(self.width, self.height, self.bits ^ _landing(self.width, self.height, 0))

    def isdisjoint(self, other: "Mask") -> bool:
        """Whether the masks share no cell."""
        return not self.bits & self._bits_of(other)

    def _bits_of(self, other: "Mask") -> int:
        if not isinstance(other, Mask):
            raise TypeError(f"expected a Mask, not {type(other).__name__}: Mask.of makes one")
        if other.width != self.width or other.height != self.height:
            raise ValueError(f"the masks differ in shape: {self!r} and {other!r}")
        return other.bits

    def shift(self, direction: Pair, steps: int = 1, *, wrap: bool = False) -> "Mask":
        """Every cell moved. Those that leave are dropped or, with `wrap`, come back opposite.

        >>> print(Mask.of(4, 1, [(0, 0), (3, 0)]).shift((1, 0), 2, wrap=True))
        .##.
        """
        width, height = self.width, self.height
        dx, dy = direction[0] * steps, direction[1] * steps
        if wrap:
            across = self.shift((dx % width, 0)) | self.shift((dx % width - width, 0))
            return across.shift((0, dy % height)) | across.shift((0, dy % height - height))
        if abs(dx) >= width or abs(dy) >= height:
            return Mask(width, height)
        offset = dy * (width + 1) + dx
        moved = self.bits >> offset if offset >= 0 else self.bits << -offset
        return Mask(width, height, moved & _landing(width, height, dx))

    def grow(self, directions: Iterable[Pair] = ORTHOGONAL) -> "Mask":
        """The cells and their neighbours."""
        grown = self
        for direction in directions:
            grown |= self.shift(direction)
        return grown

    def pad(self, margin: int) -> "Mask":
        """The same cells on a grid that is `margin` larger on every side."""
        moved = ((x + margin, y + margin) for x, y in self)
        return Mask.of(self.width + 2 * margin, self.height + 2 * margin, moved)

    def slide(self, start: Pair, step: Pair) -> Position:
        """Where repeating the step ends: just before the first cell that is not in the mask.

        >>> Mask.of(5, 1, [(1, 0), (2, 0), (4, 0)]).slide((0, 0), (1, 0))
        Position(x=2, y=0)
        """
        (x, y), (dx, dy) = start, step
        if not (dx or dy):
            raise ValueError("a slide needs a step other than (0, 0)")
        width, height, digits = self.width, self.height, self.digits
        index, offset = y * width + y + x, dy * width + dy + dx
        while 0 <= (x := x + dx) < width and 0 <= y + dy < height:
            if digits[index := index + offset] == "0":
                break
            y += dy
        return new(Position, (x - dx, y))

    def draw(self, *highlights: Iterable[Pair], rest: Rest = "dim") -> Picture:
        """A picture with each set of cells in its own colour; see `Grid.draw`."""
        return Picture(str(self).split("\n"), highlights, rest)

    def __str__(self) -> str:
        text = self.digits.replace("0", ".").replace("1", "#")
        return "\n".join(text[i : i + self.width] for i in range(0, len(text), self.width + 1))

    def __repr__(self) -> str:
        return f"<Mask of {len(self)} cells, {self.width} x {self.height}>"


class ListedMask(Mask):
    """A mask that lists its cells, and builds its integer only for an operation that needs it.

    An integer is as large as the grid, so one for each layer or region would be quadratic.
    """

    def __init__(self, width: int, height: int, indexes: list[int]) -> None:
        self.width = width
        self.height = height
        self._indexes = indexes

    @cached_property
    def bits(self) -> int:  # type: ignore[override]
        return bits_at(self.width, self.height, self._indexes)

    @cached_property
    def _members(self) -> frozenset[int]:
        return frozenset(self._indexes)

    def __len__(self) -> int:
        return len(self._indexes)

    def __bool__(self) -> bool:
        return bool(self._indexes)

    def __contains__(self, position: Pair) -> bool:
        x, y = position
        return 0 <= x < self.width and y * (self.width + 1) + x in self._members

    def __iter__(self) -> Iterator[Position]:
        stride = self.width + 1
        return (new(Position, (i % stride, i // stride)) for i in sorted(self._indexes))


def off_grid(width: int, height: int, x: int, y: int) -> IndexError:
    return IndexError(f"({x}, {y}) is off the {width} x {height} grid")


def indexes_of(width: int, height: int, cells: Iterable[Pair]) -> Iterator[int]:
    for x, y in cells:
        if not (0 <= x < width and 0 <= y < height):
            raise off_grid(width, height, x, y)
        yield y * (width + 1) + x


def bits_at(width: int, height: int, indexes: Iterable[int]) -> int:
    digits = bytearray(b"0" * ((width + 1) * height))
    for index in indexes:
        digits[index] = 49  # "1"
    return int(digits, 2)


@lru_cache(maxsize=64)
def _landing(width: int, height: int, dx: int) -> int:
    """The cells that a move by `dx` can reach. The guard bit alone stops only a move by one."""
    row = "0" * max(dx, 0) + "1" * (width - abs(dx)) + "0" * (max(-dx, 0) + 1)
    return int(row * height, 2)
