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

_Edge = tuple[Position, Position]
_IN_ORDER = "list the corners in the order in which you pass them, and not in reading order"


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

    return Fraction(_twice_the_area(_edges(corners)), 2)


def boundary_points(corners: Iterable[Pair]) -> int:
    """How many positions lie on the loop.

    >>> boundary_points([(0, 0), (4, 0), (4, 3), (0, 3)])
    14
    """
    return _on_boundary(_edges(corners))


def interior_points(corners: Iterable[Pair]) -> int:
    """How many positions lie strictly inside the loop (Pick's theorem).

    >>> interior_points([(0, 0), (4, 0), (4, 3), (0, 3)])
    6
    """
    edges = _edges(corners)
    twice = _twice_the_area(edges)
    return (twice - _on_boundary(edges)) // 2 + 1 if twice else 0


def _twice_the_area(edges: list[_Edge]) -> int:
    return abs(sum(ax * by - bx * ay for (ax, ay), (bx, by) in edges))


def _on_boundary(edges: list[_Edge]) -> int:
    goes_back = any(cross == 0 and dot < 0 for cross, dot in _turns(edges))
    if goes_back or len({start for start, _ in edges}) < len(edges):
        raise ValueError(f"the loop passes a position twice: {_IN_ORDER}")
    return sum(gcd(bx - ax, by - ay) for (ax, ay), (bx, by) in edges)


def _edges(corners: Iterable[Pair]) -> list[_Edge]:
    """Return the loop's edges, or refuse corners that are not in the order of a walk round it."""
    # A set, a Mask and a Box have `isdisjoint`. So have a dict's keys, which keep their order.
    if hasattr(corners, "isdisjoint") and not isinstance(corners, KeysView):
        raise TypeError(f"a {type(corners).__name__} has no order: {_IN_ORDER}")
    loop = [corner if type(corner) is Position else Position(*corner) for corner in corners]
    edges = [(start, end) for start, end in pairwise(loop + loop[:1]) if start != end]
    if not _goes_round_once(edges) or _has_crossing(edges):
        raise ValueError(f"the loop crosses itself: {_IN_ORDER}")
    return edges


def _turns(edges: list[_Edge]) -> list[tuple[int, int]]:
    """Return the cross product and the dot product of the two edges at each corner."""
    steps = [(bx - ax, by - ay) for (ax, ay), (bx, by) in edges]
    pairs = pairwise(steps + steps[:1])
    return [(ax * by - ay * bx, ax * bx + ay * by) for (ax, ay), (bx, by) in pairs]


def _goes_round_once(edges: list[_Edge]) -> bool:
    """Return whether the turns add up to one full turn, as those of any simple loop do."""
    turns = _turns(edges)
    half_turns = round(sum(atan2(cross, dot) for cross, dot in turns if cross) / pi)
    reversals = sum(cross == 0 and dot < 0 for cross, dot in turns)  # Each may count either way.
    return not edges or abs(abs(half_turns) - 2) <= reversals


def _has_crossing(edges: list[_Edge]) -> bool:
    """Return whether two edges cross, by a sweep from the left. Single steps are left out."""
    long_edges = sorted(sorted(edge) for edge in edges if edge[0].manhattan(edge[1]) > 1)
    open_edges: list[list[Position]] = []
    for edge in long_edges:
        open_edges = [other for other in open_edges if other[1].x > edge[0].x]
        if any(_parts(edge, other) and _parts(other, edge) for other in open_edges):
            return True
        open_edges.append(edge)
    return False


def _parts(line: list[Position], ends: list[Position]) -> bool:
    """Return whether the two ends lie on opposite sides of the line."""
    (ax, ay), (bx, by) = line
    first, second = ((bx - ax) * (y - ay) - (by - ay) * (x - ax) for x, y in ends)
    return first * second < 0
