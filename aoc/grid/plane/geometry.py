"""Balls, lines and polygons on the integer plane."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import gcd
from operator import index
from typing import TYPE_CHECKING

from aoc.grid.plane.position import Pair, Position, as_int_pair
from aoc.picture.canvas import check_area

if TYPE_CHECKING:
    from fractions import Fraction


def ball(radius: int, centre: Pair = (0, 0)) -> list[Position]:
    """Every position within a Manhattan distance of the centre, the centre included.

    >>> len(ball(2))
    13
    """
    x, y = as_int_pair(centre)
    radius = index(radius)
    check_area(2 * max(radius, 0) + 1, 2 * max(radius, 0) + 1)
    return [
        Position(x + dx, y + dy)
        for dy in range(-radius, radius + 1)
        for dx in range(abs(dy) - radius, radius - abs(dy) + 1)
    ]


def segment(start: Pair, end: Pair) -> list[Position]:
    """The positions exactly on the straight line from `start` to `end`, both included.

    >>> segment((0, 0), (4, 2))
    [Position(x=0, y=0), Position(x=2, y=1), Position(x=4, y=2)]
    """
    x, y = as_int_pair(start)
    dx, dy = Position(*end) - start
    steps = gcd(dx, dy)
    further = (Position(x + dx // steps * i, y + dy // steps * i) for i in range(1, steps + 1))
    return [Position(x, y), *further]


def polygon_area(corners: Iterable[Pair]) -> "Fraction":
    """The exact area inside a loop of corners that does not cross itself (shoelace formula).

    >>> print(polygon_area([(0, 0), (4, 0), (4, 3), (0, 3)]))
    12
    """
    from fractions import Fraction  # This is slow to import, and few days need it.

    return Fraction(abs(sum(ax * by - bx * ay for (ax, ay), (bx, by) in _edges(corners))), 2)


def boundary_points(corners: Iterable[Pair]) -> int:
    """How many positions lie on the loop.

    >>> boundary_points([(0, 0), (4, 0), (4, 3), (0, 3)])
    14
    """
    return sum(gcd(bx - ax, by - ay) for (ax, ay), (bx, by) in _edges(corners))


def interior_points(corners: Iterable[Pair]) -> int:
    """How many positions lie strictly inside the loop (Pick's theorem).

    >>> interior_points([(0, 0), (4, 0), (4, 3), (0, 3)])
    6
    """
    loop = list(corners)
    area = polygon_area(loop)
    return int(2 * area - boundary_points(loop)) // 2 + 1 if area else 0


def _edges(corners: Iterable[Pair]) -> Iterator[tuple[Pair, Pair]]:
    loop = [corner if type(corner) is Position else Position(*corner) for corner in corners]
    return pairwise(loop + loop[:1])
