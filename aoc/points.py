"""Points of any dimension, as plain tuples of integers."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, product
from operator import index

__all__ = ["bounds", "neighbour_counts", "neighbours"]

Point = tuple[int, ...]


def neighbours(point: Sequence[int], *, diagonal: bool = False) -> list[Point]:
    """The points one step along an axis or, with `diagonal`, all that touch it.

    >>> len(neighbours((0, 0, 0))), len(neighbours((0, 0, 0), diagonal=True))
    (6, 26)
    """
    at = tuple(map(index, point))
    if not diagonal:
        return [(*at[:i], at[i] + step, *at[i + 1 :]) for i in range(len(at)) for step in (-1, 1)]
    around = list(product(*[(n - 1, n, n + 1) for n in at]))
    del around[len(around) // 2]
    return around


def neighbour_counts(points: Iterable[Point], *, diagonal: bool = True) -> Counter[Point]:
    """For each point, how many of the given ones touch it. One that none touches is not listed.

    >>> neighbour_counts({(0, 0, 0), (2, 0, 0)})[1, 1, 1]
    2
    """
    return Counter(chain.from_iterable(neighbours(point, diagonal=diagonal) for point in points))


def bounds(points: Iterable[Sequence[int]]) -> tuple[Point, Point]:
    """The least and the greatest coordinate on each axis.

    >>> bounds([(1, 5, 0), (3, 2, 0)])
    ((1, 2, 0), (3, 5, 0))
    """
    axes = list(zip(*points, strict=True))
    if not axes:
        raise ValueError("there are no cells, so there are no bounds")
    return tuple(map(min, axes)), tuple(map(max, axes))
