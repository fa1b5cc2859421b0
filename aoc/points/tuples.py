"""Functions on points of any dimension. They give plain tuples, which are the quickest to make."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, product
from operator import add, index
from typing import Any

from aoc.grid import ORTHOGONAL, Direction

Coordinates = tuple[int, ...]


def neighbours(
    point: Sequence[int], directions: Any = ORTHOGONAL, *, diagonal: bool = False
) -> list[Coordinates]:
    """The points one step away. The directions are any steps with the point's dimensions.

    In any dimension, `ORTHOGONAL` is the steps along one axis, and `Direction` is those to all the
    points that touch it. `diagonal=True` is short for passing `Direction`.

    >>> len(neighbours((0, 0, 0))), len(neighbours((0, 0, 0), Direction))
    (6, 26)
    """
    at = tuple(map(index, point))
    if diagonal or directions is Direction:
        around = list(product(*[(n - 1, n, n + 1) for n in at]))
        del around[len(around) // 2]
        return around
    if directions is ORTHOGONAL:
        return [(*at[:i], at[i] + step, *at[i + 1 :]) for i in range(len(at)) for step in (-1, 1)]
    steps = list(dict.fromkeys(tuple(map(index, step)) for step in directions))
    if any(len(step) != len(at) for step in steps):
        raise ValueError(f"{at} has {len(at)} dimensions, so each step needs as many")
    return [tuple(map(add, at, step)) for step in steps]


def neighbour_counts(
    points: Iterable[Coordinates], directions: Any = Direction, *, diagonal: bool = True
) -> Counter[Coordinates]:
    """For each point, how many of its neighbours are among the given ones. A 0 is not listed.

    `diagonal=False` is short for passing `ORTHOGONAL`.

    >>> neighbour_counts({(0, 0, 0), (2, 0, 0)})[1, 1, 1]
    2
    """
    back = directions if diagonal else ORTHOGONAL
    if back is not ORTHOGONAL and back is not Direction:
        back = [tuple(-distance for distance in step) for step in directions]
    return Counter(chain.from_iterable(neighbours(point, back) for point in points))


def bounds(points: Iterable[Sequence[int]]) -> tuple[Coordinates, Coordinates]:
    """The least and the greatest coordinate on each axis.

    >>> bounds([(1, 5, 0), (3, 2, 0)])
    ((1, 2, 0), (3, 5, 0))
    """
    axes = list(zip(*points, strict=True))
    if not axes:
        raise ValueError("there are no cells, so there are no bounds")
    return tuple(map(min, axes)), tuple(map(max, axes))
