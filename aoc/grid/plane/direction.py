"""The eight steps to a neighbouring cell."""

from enum import Enum, EnumType
from functools import cache, cached_property
from typing import TYPE_CHECKING

from aoc.grid.plane.position import Position, remember_steps
from aoc.parse import InputError


class _QuickEnumType(EnumType):
    if not TYPE_CHECKING:  # A type checker keeps Enum's signature, which names the members' type.

        def __iter__(cls):
            # Enum's `__iter__` is a generator, which is slow in a loop over each cell's neighbours.
            return iter(cls.__members__.values())


class Direction(Position, Enum, metaclass=_QuickEnumType):
    """A step of one cell. Iterating the class gives all eight, clockwise from UP.

    >>> Position(2, 2) + Direction.UP, Direction.LEFT * 3
    (Position(x=2, y=1), Position(x=-3, y=0))
    >>> Direction.UP.opposite
    Direction.DOWN
    """

    UP = 0, -1
    UP_RIGHT = 1, -1
    RIGHT = 1, 0
    DOWN_RIGHT = 1, 1
    DOWN = 0, 1
    DOWN_LEFT = -1, 1
    LEFT = -1, 0
    UP_LEFT = -1, -1

    def __repr__(self) -> str:
        return f"Direction.{self.name}"

    @staticmethod
    def parse(symbol: str) -> "Direction":
        """Return the direction for one of `^>v<`, `UDLR`, `NESW`, or a compass pair such as `NE`.

        >>> Direction.parse("v"), Direction.parse("L"), Direction.parse("ne")
        (Direction.DOWN, Direction.LEFT, Direction.UP_RIGHT)
        """
        try:
            return _BY_SYMBOL[symbol]
        except KeyError:
            raise InputError(f"{symbol!r} is not a direction: use ^>v<, UDLR or NESW") from None

    @cache
    def turn_right(self, degrees: int = 90) -> "Direction":
        """Return the direction turned clockwise by a multiple of 45 degrees.

        >>> Direction.UP.turn_right()
        Direction.RIGHT
        """
        if degrees % 45:
            raise ValueError(f"a turn is a multiple of 45 degrees, not {abs(degrees)}")
        return _CLOCKWISE[(_CLOCKWISE.index(self) + degrees // 45) % 8]

    @cache
    def turn_left(self, degrees: int = 90) -> "Direction":
        """Return the direction turned anticlockwise by a multiple of 45 degrees.

        >>> Direction.UP.turn_left(45)
        Direction.UP_LEFT
        """
        return self.turn_right(-degrees)

    @cached_property
    def opposite(self) -> "Direction":
        """Return the reverse direction, as `-direction` does."""
        return self.turn_right(180)

    def __neg__(self) -> "Direction":
        return self.opposite

    @cache
    def reflect(self, mirror: str) -> "Direction":
        r"""Return the direction of a beam after it hits a mirror: one of `/`, `\`, `|` and `-`.

        >>> Direction.RIGHT.reflect("/"), Direction.UP_LEFT.reflect("|")
        (Direction.UP, Direction.UP_RIGHT)
        """
        x, y = self
        ways = {"/": (-y, -x), "\\": (y, x), "|": (-x, y), "-": (x, -y)}
        if mirror not in ways:
            raise InputError(f"{mirror!r} is not a mirror: use / \\ | or -")
        return _CLOCKWISE[_CLOCKWISE.index(ways[mirror])]


_CLOCKWISE = tuple(Direction)
ORTHOGONAL = _CLOCKWISE[0::2]
"""Up, right, down and left."""
DIAGONAL = _CLOCKWISE[1::2]
"""The four steps to a corner, clockwise from UP_RIGHT."""
remember_steps(Direction, ORTHOGONAL, DIAGONAL)

_SYMBOLS = ["^ U N", "NE", "> R E", "SE", "V D S", "SW", "< L W", "NW"]
_BY_SYMBOL = {
    symbol: direction
    for direction, symbols in zip(_CLOCKWISE, _SYMBOLS, strict=True)
    for symbol in symbols.split() + symbols.lower().split()
}
