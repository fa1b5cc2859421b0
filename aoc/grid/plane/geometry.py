"""Balls, lines and polygons on the integer plane."""

from collections.abc import Iterable, KeysView
from itertools import pairwise
from math import atan2, gcd, pi
from operator import index
from typing import TYPE_CHECKING

from aoc.grid.plane.position import Pair, Position, as_int_pair
from aoc.picture.canvas import check_area

if TYPE_CHECKING:
    from fractions import Fraction

_IN_ORDER = "list the corners in the order in which you pass them, and not in reading order"


def ball(radius: int, centre: Pair = (0, 0)) -> list[Position]:
    """Return every position within a Manhattan distance of the centre, the centre included.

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
    """Return the positions exactly on the straight line from `start` to `end`, both included.

    >>> segment((0, 0), (4, 2))
    [Position(x=0, y=0), Position(x=2, y=1), Position(x=4, y=2)]
    """
    x, y = as_int_pair(start)
    dx, dy = Position(*end) - start
    steps = gcd(dx, dy)
    further = (Position(x + dx // steps * i, y + dy // steps * i) for i in range(1, steps + 1))
    return [Position(x, y), *further]


def polygon_area(corners: Iterable[Pair]) -> "Fraction":
    """Return the exact area of a polygon that does not cross itself (shoelace formula).

    >>> print(polygon_area([(0, 0), (4, 0), (4, 3), (0, 3)]))
    12
    """
    from fractions import Fraction  # This is slow to import, and few days need it.

    return Fraction(_Loop(corners).twice_the_area(), 2)


def boundary_points(corners: Iterable[Pair]) -> int:
    """Count the positions that lie on the edges of a polygon.

    >>> boundary_points([(0, 0), (4, 0), (4, 3), (0, 3)])
    14
    """
    return _Loop(corners).boundary_points()


def interior_points(corners: Iterable[Pair]) -> int:
    """Count the positions that lie strictly inside a polygon (Pick's theorem).

    >>> interior_points([(0, 0), (4, 0), (4, 3), (0, 3)])
    6
    """
    loop = _Loop(corners)
    double_area = loop.twice_the_area()
    return (double_area - loop.boundary_points()) // 2 + 1 if double_area else 0


class _Loop:
    """The edges of a polygon. The corners must be in the order of a walk round it."""

    def __init__(self, corners: Iterable[Pair]) -> None:
        # A set, a Mask and a Box have `isdisjoint`. So have a dict's keys, which keep their order.
        if hasattr(corners, "isdisjoint") and not isinstance(corners, KeysView):
            raise TypeError(f"a {type(corners).__name__} has no order: {_IN_ORDER}")
        loop = [corner if type(corner) is Position else Position(*corner) for corner in corners]
        self._edges = [(start, end) for start, end in pairwise(loop + loop[:1]) if start != end]
        steps = [(bx - ax, by - ay) for (ax, ay), (bx, by) in self._edges]
        pairs = pairwise(steps + steps[:1])
        # The cross product and the dot product of the two edges at each corner.
        turns = [(ax * by - ay * bx, ax * bx + ay * by) for (ax, ay), (bx, by) in pairs]
        self._reversals = sum(cross == 0 and dot < 0 for cross, dot in turns)
        # A simple loop turns by two half turns in all. A reversal may count as one either way.
        half_turns = round(sum(atan2(cross, dot) for cross, dot in turns if cross) / pi)
        goes_round_once = not turns or abs(abs(half_turns) - 2) <= self._reversals
        if not goes_round_once or _has_crossing(self._edges):
            raise ValueError(f"the loop crosses itself: {_IN_ORDER}")

    def twice_the_area(self) -> int:
        return abs(sum(ax * by - bx * ay for (ax, ay), (bx, by) in self._edges))

    def boundary_points(self) -> int:
        if self._reversals or len({start for start, _ in self._edges}) < len(self._edges):
            raise ValueError(f"the loop passes a position twice: {_IN_ORDER}")
        return sum(gcd(bx - ax, by - ay) for (ax, ay), (bx, by) in self._edges)


def _has_crossing(edges: list[tuple[Position, Position]]) -> bool:
    """Return whether any two edges cross, by a sweep from the left. Edges of length 1 cannot."""
    long_edges = sorted(sorted(edge) for edge in edges if edge[0].manhattan(edge[1]) > 1)
    open_edges: list[list[Position]] = []
    for edge in long_edges:
        open_edges = [other for other in open_edges if other[1].x > edge[0].x]
        if any(_separates(edge, other) and _separates(other, edge) for other in open_edges):
            return True
        open_edges.append(edge)
    return False


def _separates(line: list[Position], ends: list[Position]) -> bool:
    """Return whether the two points in `ends` lie on opposite sides of the line."""
    (ax, ay), (bx, by) = line
    first, second = ((bx - ax) * (y - ay) - (by - ay) * (x - ax) for x, y in ends)
    return first * second < 0
