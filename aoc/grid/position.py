"""A point, or a step between points, on the integer plane."""

from collections.abc import Iterable, Iterator
from itertools import repeat
from typing import TYPE_CHECKING, NamedTuple, Union

if TYPE_CHECKING:
    from aoc.grid.direction import Direction

# A Direction is such a tuple, but mypy does not see that for a literal like Direction.UP.
Pair = Union[tuple[int, int], "Direction"]
"""What the toolkit accepts as a position or a step: any (x, y)."""

# Twice as fast as calling Position, whose generated constructor is Python code.
new = tuple.__new__


class Position(NamedTuple):
    """An (x, y) with vector arithmetic. y grows downward.

    >>> Position(1, 2) + (3, 4), (3, 4) - Position(1, 2), 2 * Position(1, 2)
    (Position(x=4, y=6), Position(x=2, y=2), Position(x=2, y=4))
    """

    x: int
    y: int

    def __add__(self, other: Pair) -> "Position":  # type: ignore[override]
        x, y = other
        return new(Position, (self.x + x, self.y + y))

    def __radd__(self, other: Pair) -> "Position":
        return self + other

    def __sub__(self, other: Pair) -> "Position":
        x, y = other
        return new(Position, (self.x - x, self.y - y))

    def __rsub__(self, other: Pair) -> "Position":
        return -self + other

    def __mul__(self, factor: int) -> "Position":  # type: ignore[override]
        # Unary plus refuses a tuple or a string, which `*` would repeat.
        return new(Position, (self.x * +factor, self.y * factor))

    def __rmul__(self, factor: int) -> "Position":  # type: ignore[override]
        return self * factor

    def __neg__(self) -> "Position":
        return new(Position, (-self.x, -self.y))

    def manhattan(self, other: Pair = (0, 0)) -> int:
        """The number of orthogonal steps to `other`.

        >>> Position(3, -4).manhattan(), Position(3, -4).manhattan((3, 0))
        (7, 4)
        """
        x, y = other
        return abs(self.x - x) + abs(self.y - y)


def positions(pairs: Iterable[Pair]) -> Iterator[Position]:
    """Each pair as a Position, with no Python call per pair."""
    return map(new, repeat(Position), pairs)
