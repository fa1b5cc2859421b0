"""A point, or a step between points, on the integer plane."""

from collections.abc import Iterable, Iterator
from itertools import repeat
from operator import index
from typing import Any, NamedTuple, Protocol, Self


class _Step(Protocol):
    """A Direction is a tuple, but mypy does not see that for a literal like Direction.UP."""

    @property
    def x(self) -> int: ...
    @property
    def y(self) -> int: ...
    def __iter__(self) -> Iterator[int]: ...


Pair = tuple[int, int] | _Step
"""What the toolkit accepts as a position or a step: any (x, y)."""

# Twice as fast as calling Position, whose constructor is Python code.
new = tuple.__new__


class _Coordinates(NamedTuple):
    x: int
    y: int


class Position(_Coordinates):
    """An (x, y) with vector arithmetic. y grows downward.

    >>> Position(1, 2) + (3, 4), (3, 4) - Position(1, 2), 2 * Position(1, 2)
    (Position(x=4, y=6), Position(x=2, y=2), Position(x=2, y=4))
    """

    __slots__ = ()

    def __new__(cls, x: int, y: int) -> Self:
        return new(
            cls, (x, y) if type(x) is int is type(y) else (as_python_number(x), as_python_number(y))
        )

    def __add__(self, other: Pair) -> "Position":  # type: ignore[override]
        if isinstance(other, Position):  # Its fields are quicker to read than it is to unpack.
            return new(Position, (self.x + other.x, self.y + other.y))
        x, y = other
        if not type(x) is int is type(y):
            x, y = as_python_number(x), as_python_number(y)
        return new(Position, (self.x + x, self.y + y))

    __radd__ = __add__

    def __sub__(self, other: Pair) -> "Position":
        other = other if isinstance(other, Position) else Position(*other)
        return new(Position, (self.x - other.x, self.y - other.y))

    def __rsub__(self, other: Pair) -> "Position":
        return -self + other

    def __mul__(self, factor: int) -> "Position":  # type: ignore[override]
        # Unary plus refuses a tuple or a string, which `*` would repeat.
        factor = factor if type(factor) is int else +as_python_number(factor)
        return new(Position, (self.x * factor, self.y * factor))

    __rmul__ = __mul__  # type: ignore[assignment]

    def __neg__(self) -> "Position":
        return new(Position, (-self.x, -self.y))

    def manhattan(self, other: Pair = (0, 0)) -> int:
        """The number of orthogonal steps to `other`.

        >>> Position(3, -4).manhattan(), Position(3, -4).manhattan((3, 0))
        (7, 4)
        """
        x, y = other
        if not type(x) is int is type(y):
            x, y = as_python_number(x), as_python_number(y)
        return abs(self.x - x) + abs(self.y - y)

    def chebyshev(self, other: Pair = (0, 0)) -> int:
        """The number of a king's steps to `other`."""
        return max(map(abs, self - other))

    def sign(self) -> "Position":
        """Each coordinate as -1, 0 or 1: a king's step this way."""
        return new(Position, ((self.x > 0) - (self.x < 0), (self.y > 0) - (self.y < 0)))

    def turn_right(self, degrees: int = 90) -> "Position":
        """Turned clockwise about (0, 0), by a multiple of 90 degrees.

        >>> Position(10, -4).turn_right()
        Position(x=4, y=10)
        """
        if degrees % 90:
            raise ValueError(f"a position turns by a multiple of 90 degrees, not {abs(degrees)}")
        x, y = self
        return new(Position, [(x, y), (-y, x), (-x, -y), (y, -x)][degrees // 90 % 4])

    def turn_left(self, degrees: int = 90) -> "Position":
        return self.turn_right(-degrees)


def as_python_number(number: Any) -> Any:
    """A NumPy number as Python's, which cannot overflow."""
    return number.item() if hasattr(number, "item") else number


def as_int_pair(position: Any) -> tuple[int, int]:
    """The position as two of Python's integers, or an error that says what to write."""
    try:
        x, y = position
        return index(x), index(y)
    except (TypeError, ValueError):
        is_value = isinstance(position, str)
        advice = (
            f"`{position!r} in grid.values()` looks for a value" if is_value else "write grid[x, y]"
        )
        raise TypeError(
            f"expected a position (x, y) of integers, not {position!r}: {advice}"
        ) from None


def one_or_many(cells: Any) -> Iterable[Pair]:
    """Positions, where a lone one may stand without a list."""
    is_lone = isinstance(cells, tuple) and len(cells) == 2 and hasattr(cells[0], "__index__")
    return [cells] if is_lone else cells


def positions(pairs: Iterable[Pair]) -> Iterator[Position]:
    """Each pair as a Position, with no Python call per pair."""
    return map(new, repeat(Position), pairs)
