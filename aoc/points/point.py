"""Points of any dimension, and functions that take either Points or plain tuples."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, combinations, permutations, product
from math import prod
from numbers import Number
from operator import add, floordiv, index, mod, mul, neg, sub
from typing import Any, Self, TypeVar

from aoc.base.numbers import as_python_number, sign_of
from aoc.grid import ORTHOGONAL, Direction
from aoc.search.arguments import OneState

Coordinates = tuple[int, ...]
P = TypeVar("P", bound=Coordinates)

# Much quicker than calling Point, whose constructor checks each coordinate.
new = tuple.__new__


class Point(tuple[int, ...]):
    """A tuple of any length with vector arithmetic. Any tuple or list serves as the other point.

    >>> Point(1, 2, 3) + (0, 0, 1), 2 * Point(1, 2, 3) - Point(1, 1, 1)
    (Point(1, 2, 4), Point(1, 3, 5))
    >>> Point(1, 2, 3).z
    3
    """

    __slots__ = ()

    def __new__(cls, *coordinates: int) -> Self:
        """Create a point. NumPy numbers are converted to Python's, which cannot overflow."""
        return new(cls, map(_as_coordinate, coordinates))

    def __getnewargs__(self) -> tuple[int, ...]:
        return tuple(self)

    def __repr__(self) -> str:
        return f"Point({', '.join(map(repr, self))})"

    @property
    def x(self) -> int:
        """Return the first coordinate."""
        return self[0]

    @property
    def y(self) -> int:
        """Return the second coordinate."""
        return self[1]

    @property
    def z(self) -> int:
        """Return the third coordinate."""
        return self[2]

    def _matching(self, other: Any) -> "Point":
        if type(other) is Point:
            point = other
        elif isinstance(other, Iterable) and not isinstance(other, OneState):
            point = Point(*other)
        else:
            raise TypeError(f"expected a point or a step of {len(self)} numbers, not {other!r}")
        if len(point) != len(self):
            raise ValueError(f"expected {len(self)} dimensions, and {point} has {len(point)}")
        return point

    def __add__(self, other: Iterable[int]) -> "Point":  # type: ignore[override]
        return new(Point, map(add, self, self._matching(other)))

    def __radd__(self, other: Iterable[int] | int) -> "Point":
        is_start_of_sum = type(other) is int and other == 0
        return self if is_start_of_sum else self + other  # type: ignore[operator]

    def __sub__(self, other: Iterable[int]) -> "Point":
        return new(Point, map(sub, self, self._matching(other)))

    def __rsub__(self, other: Iterable[int]) -> "Point":
        return self._matching(other) - self

    def __mul__(self, factor: int) -> "Point":  # type: ignore[override]
        if not isinstance(factor, Number):
            advice = "for each axis, write Point(*map(operator.mul, a, b))"
            raise TypeError(f"a point is multiplied by a number, not {factor!r}: {advice}")
        return self._on_each_axis(mul, factor)

    __rmul__ = __mul__  # type: ignore[assignment]

    def __floordiv__(self, divisor: Iterable[int] | int) -> "Point":
        return self._on_each_axis(floordiv, divisor)

    def __mod__(self, divisor: Iterable[int] | int) -> "Point":
        return self._on_each_axis(mod, divisor)

    def _on_each_axis(self, operation: Callable[[int, int], int], operand: Any) -> "Point":
        numbers = operand if isinstance(operand, Iterable) else [operand] * len(self)
        return new(Point, map(operation, self, self._matching(numbers)))

    def __neg__(self) -> "Point":
        return new(Point, map(neg, self))

    def manhattan(self, other: Iterable[int] | None = None) -> int:
        """Return the number of steps along the axes to `other`, or to the origin.

        >>> Point(1, -2, 3).manhattan()
        6
        """
        return sum(map(abs, self if other is None else map(sub, self, self._matching(other))))

    def chebyshev(self, other: Iterable[int] | None = None) -> int:
        """Return the number of steps to `other`, or to the origin, if diagonal steps are allowed.

        >>> Point(1, -2, 3).chebyshev()
        3
        """
        return max(map(abs, self if other is None else self - other))

    def sign(self) -> "Point":
        """Return the sign of each coordinate, as -1, 0 or 1.

        >>> Point(4, -2, 0).sign()
        Point(1, -1, 0)
        """
        return new(Point, map(sign_of, self))

    def neighbours(self, directions: Any = ORTHOGONAL) -> list["Point"]:
        """Return the points one step away. Pass `Direction` to add diagonals, or your own steps.

        >>> Point(0, 0, 0).neighbours()[:2]
        [Point(-1, 0, 0), Point(1, 0, 0)]
        """
        return [new(Point, near) for near in _tuples_around(self, directions)]


def orientations(cloud: Iterable[Sequence[int]]) -> list[list[Point]]:
    """Return the points under each rotation about the origin: 24 in three dimensions, 4 in two.

    No rotation is a mirror image. The first leaves the cloud unchanged, and the points keep their
    order. The rotations come in the same order for every cloud.

    >>> turned = orientations([(1, 2, 3), (0, 0, 5)])
    >>> len(turned), turned[1]
    (24, [Point(1, -2, -3), Point(0, 0, -5)])
    """
    points: list[Any] = list(cloud)
    if not (points and isinstance(points[0], Iterable)):
        raise ValueError("a cloud has one or more points: for one, write orientations([point])")
    first = Point(*points[0])
    columns = list(zip(*map(first._matching, points), strict=True))
    turned = []
    for order in permutations(range(len(first))):
        swaps = sum(before > after for before, after in combinations(order, 2))
        for signs in product((1, -1), repeat=len(first)):
            if prod(signs) == (-1) ** swaps:  # Each swap of two axes mirrors, as each minus does.
                pairs = zip(order, signs, strict=True)
                axes = [[sign * number for number in columns[axis]] for axis, sign in pairs]
                turned.append([new(Point, point) for point in zip(*axes, strict=True)])
    return turned


def neighbours(
    point: Sequence[int], directions: Any = ORTHOGONAL, *, diagonal: bool = False
) -> list[Coordinates]:
    """Return the points one step away, as Points for a Point and otherwise as plain tuples.

    `directions` is any steps with the point's dimensions. In any dimension, `ORTHOGONAL` means the
    steps along one axis, and `Direction` adds the diagonals, as `diagonal=True` does.

    >>> len(neighbours((0, 0, 0))), len(neighbours((0, 0, 0), Direction))
    (6, 26)
    """
    steps = Direction if diagonal else directions
    return list(point.neighbours(steps)) if type(point) is Point else _tuples_around(point, steps)


def neighbour_counts(
    points: Iterable[P], directions: Any = Direction, *, diagonal: bool = True
) -> Counter[P]:
    """Count, for each point, how many of its neighbours are among `points`. Zeros are left out.

    `diagonal=False` is short for passing `ORTHOGONAL`.

    >>> neighbour_counts({Point(0, 0, 0), Point(2, 0, 0)}).most_common(1)
    [(Point(1, -1, -1), 2)]
    """
    reverse_steps = directions if diagonal else ORTHOGONAL
    if reverse_steps is not ORTHOGONAL and reverse_steps is not Direction:
        reverse_steps = [tuple(-distance for distance in step) for step in directions]
    sources = list(points)
    around = (_tuples_around(point, reverse_steps) for point in sources)
    counts: Counter[Any] = Counter(chain.from_iterable(around))
    if Point in map(type, sources):
        counts = Counter({new(Point, point): count for point, count in counts.items()})
    return counts


def bounds(points: Iterable[Sequence[int]]) -> tuple[Coordinates, Coordinates]:
    """Return the least and the greatest coordinate on each axis, as two points.

    >>> bounds([(1, 5, 0), (3, 2, 0)])
    ((1, 2, 0), (3, 5, 0))
    """
    if not (listed := list(points)):
        raise ValueError("there are no cells, so there are no bounds")
    if not hasattr(listed[0], "__getitem__"):
        raise TypeError(f"expected points, not {listed[0]!r}: for a Cuboid, pass its corners")
    axes = list(zip(*listed, strict=True))
    kind = Point if Point in map(type, listed) else tuple
    return new(kind, map(min, axes)), new(kind, map(max, axes))


def _tuples_around(point: Iterable[int], directions: Any) -> list[tuple[int, ...]]:
    """Return a point's neighbours as plain tuples, which are the quickest to make."""
    at = tuple(map(index, point))
    if directions is Direction:
        around = list(product(*[(n - 1, n, n + 1) for n in at]))
        del around[len(around) // 2]  # The point itself.
        return around
    if directions is ORTHOGONAL:
        return [(*at[:i], at[i] + step, *at[i + 1 :]) for i in range(len(at)) for step in (-1, 1)]
    try:
        steps = list(dict.fromkeys(tuple(map(index, step)) for step in directions))
    except TypeError:
        advice = "pass ORTHOGONAL, Direction for all that touch it, or a list of steps"
        raise TypeError(f"{directions!r} is not a group of steps: {advice}") from None
    if any(len(step) != len(at) for step in steps):
        raise ValueError(f"{at} has {len(at)} dimensions, so each step needs as many")
    return [tuple(map(add, at, step)) for step in steps]


def _as_coordinate(number: Any) -> Any:
    if type(number) is int:
        return number
    if not isinstance(number, Number):
        raise TypeError(f"a coordinate is a number, not {number!r}: write Point(*ints(line))")
    return as_python_number(number)
