"""Functions on points of any dimension. They give Points for Points, and otherwise plain tuples."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any, TypeVar

from aoc.grid import ORTHOGONAL, Direction
from aoc.points.point import Point, new, tuples_around

Coordinates = tuple[int, ...]
P = TypeVar("P", bound=Coordinates)


def neighbours(
    point: Sequence[int], directions: Any = ORTHOGONAL, *, diagonal: bool = False
) -> list[Coordinates]:
    """The points one step away. The directions are any steps with the point's dimensions.

    In any dimension, `ORTHOGONAL` is the steps along one axis, and `Direction` is those to all the
    points that touch it. `diagonal=True` is short for passing `Direction`.

    >>> len(neighbours((0, 0, 0))), len(neighbours((0, 0, 0), Direction))
    (6, 26)
    """
    steps = Direction if diagonal else directions
    return list(point.neighbours(steps)) if type(point) is Point else tuples_around(point, steps)


def neighbour_counts(
    points: Iterable[P], directions: Any = Direction, *, diagonal: bool = True
) -> Counter[P]:
    """For each point, how many of its neighbours are among the given ones. A 0 is not listed.

    `diagonal=False` is short for passing `ORTHOGONAL`.

    >>> neighbour_counts({Point(0, 0, 0), Point(2, 0, 0)}).most_common(1)
    [(Point(1, -1, -1), 2)]
    """
    back = directions if diagonal else ORTHOGONAL
    if back is not ORTHOGONAL and back is not Direction:
        back = [tuple(-distance for distance in step) for step in directions]
    listed = list(points)
    counts: Counter[Any] = Counter(chain.from_iterable(tuples_around(p, back) for p in listed))
    if Point in map(type, listed):
        counts = Counter({new(Point, point): count for point, count in counts.items()})
    return counts


def bounds(points: Iterable[Sequence[int]]) -> tuple[Coordinates, Coordinates]:
    """The least and the greatest coordinate on each axis.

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
