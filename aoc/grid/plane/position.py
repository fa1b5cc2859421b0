"""A point, or a step between points, on the integer plane."""

import reprlib
from collections.abc import Callable, Iterable, Iterator
from itertools import repeat
from numbers import Integral, Number
from operator import floordiv, index, mod
from typing import Any, NamedTuple, Protocol, Self

from aoc.base.numbers import as_python_number, sign_of


class _Step(Protocol):
    """The type of a Direction. mypy does not see that a literal like Direction.UP is a tuple."""

    @property
    def x(self) -> int: ...
    @property
    def y(self) -> int: ...
    def __iter__(self) -> Iterator[int]: ...


Pair = tuple[int, int] | list[int] | _Step
"""What the toolkit accepts as a position or a step: any (x, y), such as a row of `int_rows`."""

# Twice as fast as calling Position, whose constructor is Python code.
new = tuple.__new__

Steps = Iterable[Pair] | Pair
"""What every `directions` takes: `ORTHOGONAL`, `Direction` for all eight, or any (dx, dy) steps."""

_ORTHOGONAL = (0, -1), (1, 0), (0, 1), (-1, 0)
_KNOWN_STEPS: dict[int, tuple[tuple[int, int], ...]] = {id(_ORTHOGONAL): _ORTHOGONAL}


class _Coordinates(NamedTuple):
    x: int
    y: int


class Position(_Coordinates):
    """An (x, y) with vector arithmetic. y grows downward.

    >>> Position(1, 2) + (3, 4), (3, 4) - Position(1, 2), 2 * Position(1, 2)
    (Position(x=4, y=6), Position(x=2, y=2), Position(x=2, y=4))
    >>> Position(7, -1) // 2, Position(7, -1) % (5, 3)
    (Position(x=3, y=-1), Position(x=2, y=2))
    """

    __slots__ = ()

    def __new__(cls, x: int, y: int) -> Self:
        """Create a position. NumPy numbers are converted to Python's, which cannot overflow."""
        if type(x) is int is type(y):
            return new(cls, (x, y))
        return new(cls, (as_python_number(x), as_python_number(y)))

    def __add__(self, other: Pair) -> "Position":  # type: ignore[override]
        if isinstance(other, Position):  # Reading the fields is quicker than unpacking them.
            return new(Position, (self.x + other.x, self.y + other.y))
        try:
            x, y = other
            if not type(x) is int is type(y):
                x, y = as_python_number(x), as_python_number(y)
            return new(Position, (self.x + x, self.y + y))
        except (TypeError, ValueError):
            raise _step_error(other) from None

    def __radd__(self, other: Pair | int) -> "Position":
        is_start_of_sum = type(other) is int and other == 0
        return self + ((0, 0) if is_start_of_sum else other)  # type: ignore[operator]

    def __sub__(self, other: Pair) -> "Position":
        if isinstance(other, Position):
            return new(Position, (self.x - other.x, self.y - other.y))
        try:
            x, y = other
            if not type(x) is int is type(y):
                x, y = as_python_number(x), as_python_number(y)
            return new(Position, (self.x - x, self.y - y))
        except (TypeError, ValueError):
            raise _step_error(other) from None

    def __rsub__(self, other: Pair) -> "Position":
        return -self + other

    def __mul__(self, factor: int) -> "Position":  # type: ignore[override]
        if type(factor) is not int:
            if not isinstance(factor, Number):
                advice = "for each axis, write Position(a.x * b.x, a.y * b.y)"
                raise TypeError(f"a position is multiplied by a number, not {factor!r}: {advice}")
            factor = as_python_number(factor)
        return new(Position, (self.x * factor, self.y * factor))

    __rmul__ = __mul__  # type: ignore[assignment]

    def __floordiv__(self, divisor: Pair | int) -> "Position":
        return self._divided(floordiv, divisor)

    def __mod__(self, divisor: Pair | int) -> "Position":
        return self._divided(mod, divisor)

    def _divided(self, divide: Callable[[int, int], int], divisor: Any) -> "Position":
        if isinstance(divisor, Iterable):
            x, y = _ORIGIN + tuple(divisor)
        else:
            x, y = Position(divisor, divisor)
        return new(Position, (divide(self.x, x), divide(self.y, y)))

    def __neg__(self) -> "Position":
        return new(Position, (-self.x, -self.y))

    def manhattan(self, other: Pair = (0, 0)) -> int:
        """Return the number of orthogonal steps to `other`.

        >>> Position(3, -4).manhattan(), Position(3, -4).manhattan((3, 0))
        (7, 4)
        """
        x, y = other
        if not type(x) is int is type(y):
            x, y = as_python_number(x), as_python_number(y)
        own_x, own_y = self  # Unlike reading the fields, this refuses a Point of more dimensions.
        return abs(own_x - x) + abs(own_y - y)

    def chebyshev(self, other: Pair = (0, 0)) -> int:
        """Return the number of steps to `other`, if diagonal steps are allowed too.

        >>> Position(3, -4).chebyshev()
        4
        """
        return max(map(abs, self - other))

    def sign(self) -> "Position":
        """Return the sign of each coordinate, as -1, 0 or 1. That is one step in this direction.

        >>> Position(3, -4).sign()
        Position(x=1, y=-1)
        """
        return new(Position, (sign_of(self.x), sign_of(self.y)))

    def turn_right(self, degrees: int = 90) -> "Position":
        """Return the position turned clockwise about (0, 0), by a multiple of 90 degrees.

        >>> Position(10, -4).turn_right()
        Position(x=4, y=10)
        """
        if degrees % 90:
            raise ValueError(f"a position turns by a multiple of 90 degrees, not {abs(degrees)}")
        x, y = self
        return new(Position, [(x, y), (-y, x), (-x, -y), (y, -x)][degrees // 90 % 4])

    def turn_left(self, degrees: int = 90) -> "Position":
        """Return the position turned anticlockwise about (0, 0), by a multiple of 90 degrees.

        >>> Position(10, -4).turn_left()
        Position(x=-4, y=-10)
        """
        return self.turn_right(-degrees)

    def neighbours(self, directions: "Steps" = _ORTHOGONAL) -> list["Position"]:
        """Return the positions one step away. Pass `Direction` for all eight.

        >>> Position(0, 0).neighbours()[:2]
        [Position(x=0, y=-1), Position(x=1, y=0)]
        """
        x, y = self
        return [new(Position, (x + dx, y + dy)) for dx, dy in as_steps(directions)]


_ORIGIN = Position(0, 0)


def reading_order(position: Pair) -> tuple[int, int]:
    """Return a key that sorts positions as text is read: top to bottom, and then left to right.

    >>> min([(0, 5), (9, 2)], key=reading_order)
    (9, 2)
    """
    x, y = position
    return y, x


def as_int_pair(position: Any) -> tuple[int, int]:
    """Convert a position to two Python integers, or raise a TypeError that says what to write."""
    try:
        x, y = position
        return index(x), index(y)
    except (TypeError, ValueError):
        advice = "write (x, y) or a Direction, and index a grid as grid[x, y]"
        is_cell_list = isinstance(position, list) and all(isinstance(p, tuple) for p in position)
        if isinstance(position, str):
            advice = f"`{position!r} in grid.values()` looks for a value"
        elif isinstance(position, set | frozenset) or is_cell_list:
            advice = "for several cells, pass Mask.of(width, height, cells)"
        elif isinstance(position, tuple | list) and len(position) > 2:
            advice = "for more dimensions, see aoc.points, and search with bfs or components"
        problem = f"expected a position (x, y) of integers, not {reprlib.repr(position)}"
        raise TypeError(f"{problem}: {advice}") from None


def as_steps(directions: Any) -> tuple[tuple[int, int], ...]:
    """Convert a `directions` argument to distinct (dx, dy) pairs of Python integers."""
    if (known := _KNOWN_STEPS.get(id(directions))) is not None:
        return known
    if isinstance(directions, str) or not isinstance(directions, Iterable):
        advice = "pass ORTHOGONAL, Direction for all eight, or a list of (dx, dy)"
        raise TypeError(f"{directions!r} is not a group of steps: {advice}")
    return tuple(dict.fromkeys(map(as_int_pair, one_or_many(directions))))


def remember_steps(*constants: Any) -> None:
    """Cache the result of `as_steps` for groups of steps that never change and are never freed."""
    _KNOWN_STEPS.update({id(constant): as_steps(constant) for constant in constants})


def reach_of(steps: Iterable[tuple[int, int]]) -> int:
    """Return the longest distance that any of the steps moves along one axis, and at least 1."""
    return max([1, *(abs(distance) for step in steps for distance in step)])


def one_or_many(cells: Any) -> Iterable[Pair]:
    """Wrap a single position in a list, and return a collection of positions unchanged."""
    is_lone = isinstance(cells, tuple | list) and len(cells) == 2 and isinstance(cells[0], Integral)
    return [cells] if is_lone else cells


def positions(pairs: Iterable[Pair]) -> Iterator[Position]:
    """Convert each pair to a Position, with no Python call per pair."""
    return map(new, repeat(Position), pairs)


def _step_error(step: object) -> TypeError:
    return TypeError(f"a position moves by a step (dx, dy), not by {step!r}")
