"""Connected regions, with their area, perimeter and sides.

Each row is cut into runs of equal cells, and runs that touch between rows are joined. A run alone
is a rectangle; each contact then hides some fence and, where the ends line up, two corners.
"""

from collections.abc import Iterable, Iterator
from itertools import compress, pairwise
from operator import ne
from typing import Any

from aoc.grid.grid import Grid
from aoc.grid.listed import ListedMask
from aoc.grid.mask import Mask, finite_floor
from aoc.grid.plane.direction import Direction

_Run = tuple[int, int, object, int]
"""First index, index past the end, the cells' value, and the run's serial number."""


class Region(ListedMask):
    """A Mask of connected cells. Holes count toward its perimeter and sides."""

    perimeter = 0
    """The length of the fence around it."""
    sides = 0
    """The number of straight stretches of that fence."""

    @property
    def area(self) -> int:
        return len(self)


def regions(cells: Mask | Grid[Any], *, diagonal: bool = False) -> list[Region]:
    r"""A mask's connected parts, or a grid's patches of equal cells, in reading order.

    With `diagonal`, cells that touch at a corner are connected too.

    >>> [(r.area, r.perimeter, r.sides) for r in regions(Grid.parse("AAB\nABB"))]
    [(3, 8, 6), (3, 8, 6)]
    """
    frame = cells.frame if isinstance(cells, Grid) else finite_floor(cells).frame
    stride = frame.offset(Direction.DOWN)
    runs: list[_Run] = []
    leader: list[int] = []
    perimeter: list[int] = []
    sides: list[int] = []
    above: list[_Run] = []
    for row in _runs_by_row(cells):
        first = 0
        for start, end, value, number in row:
            leader.append(number)
            fence, corners = 2 * (end - start) + 2, 4
            start, end = start - stride, end - stride
            while first < len(above) and above[first][1] + diagonal <= start:
                first += 1
            for i in range(first, len(above)):
                upper_start, upper_end, upper_value, upper = above[i]
                if upper_start >= end + diagonal:
                    break
                if upper_value == value:
                    fence -= 2 * (min(end, upper_end) - max(start, upper_start))
                    corners -= 2 * ((start == upper_start) + (end == upper_end))
                    leader[_root(leader, number)] = _root(leader, upper)
            perimeter.append(fence)
            sides.append(corners)
        runs += row
        above = row

    found: dict[int, Region] = {}
    for start, end, _, number in runs:
        root = _root(leader, number)
        if root not in found:
            found[root] = Region(frame, [])
        region = found[root]
        region._indexes += range(start, end)
        region.perimeter += perimeter[number]
        region.sides += sides[number]
    return list(found.values())


def _runs_by_row(cells: Mask | Grid[Any]) -> Iterator[list[_Run]]:
    is_mask, frame = isinstance(cells, Mask), cells.frame
    rows: Iterable[Any] = frame.rows(cells.digits) if isinstance(cells, Mask) else cells.rows()
    width, count = frame.width, 0
    for y, row in enumerate(rows):
        cuts = [0, *compress(range(1, width), map(ne, row, row[1:])), width]
        spans = [(a, b) for a, b in pairwise(cuts) if not is_mask or row[a] == "1"]
        base = frame.offset((0, y))
        yield [(base + a, base + b, row[a], number) for number, (a, b) in enumerate(spans, count)]
        count += len(spans)


def _root(leader: list[int], run: int) -> int:
    while (up := leader[run]) != run:
        leader[run] = leader[up]
        run = leader[up]
    return run
